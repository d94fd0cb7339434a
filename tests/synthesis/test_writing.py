"""From POT files to scores and to a generated line."""

import re

import cv2
import numpy as np
import pytest

from inktune import api
from inktune.events import Progress, Stepped
from inktune.imaging.strokes import drawn
from inktune.project.edits import change_boxes
from inktune.tasks.synthesis import TASK
from inktune.tasks.synthesis.hand import Hand
from inktune.tasks.synthesis.pictures import of_crop, of_path
from inktune.tasks.synthesis.scribe import Scribe
from inktune.tasks.synthesis.trials import by_writer, trials_of
from tests.formats.material import Outcome
from tests.pages import make_project
from tests.synthesis.material import CHINESE, ink_project, written
from tests.training.runs import model_of

PICTURES = [cv2.cvtColor(drawn(written(each, 2), 96), cv2.COLOR_GRAY2BGR) for each in CHINESE]


@pytest.fixture(scope="module")
def model(tiny_run):
    return model_of(tiny_run[0], "hand")


def relabel(folder, old, new):
    with api.Project(folder) as project:
        held_out = (each.box for each in TASK.samples(project) if each.split == "val" and each.box.text == old)
        project.apply(change_boxes("", held_out, text=new))


def stages(job):
    return {event.stage for event in job if isinstance(event, Progress)}


def test_it_learns_to_write_for_a_writer_it_never_saw(tiny_run):
    first, *_, last = (each.losses for each in tiny_run[1] if isinstance(each, Stepped))
    assert list(last) == ["points", "pen", "writer", "glyph"] and all(last[name] < first[name] for name in last)
    verdict = tiny_run[1][-1].result["verdict"]
    assert verdict["tuned"].keys() == {"dtw", "content", "style", "content_real", "style_real"}
    # With room for a character or two to go wrong, since the number of cores changes the run.
    assert verdict["tuned"]["dtw"] < 1.5 < verdict["base"]["dtw"]
    assert verdict["tuned"]["content_real"] == 1 and verdict["tuned"]["content"] > 0.6 > verdict["base"]["content"]


def test_cached_uncached_and_lone_decoding_give_the_same_points(model):
    scribe, references = Scribe(model), [of_crop(each, 16) for each in PICTURES]
    together = scribe.write(list(CHINESE), references)
    assert len({len(np.concatenate(each)) for each in together}) > 1  # so some leave the batch early
    alone = [scribe.write([each], references)[0] for each in CHINESE]
    for others in (scribe.write(list(CHINESE), references, cached=False), alone):
        for ours, theirs in zip(together, others, strict=True):
            assert [*map(len, ours)] == [*map(len, theirs)]
            np.testing.assert_allclose(np.concatenate(ours), np.concatenate(theirs), atol=1e-4)


def test_a_scanned_reference_looks_as_a_pen_path_does():
    thick = cv2.erode(cv2.resize(PICTURES[2], None, fx=3, fy=3), np.ones((7, 7)))
    for scan in (thick // 2 + 90, 255 - thick):
        assert np.corrcoef(of_crop(scan, 32).ravel(), of_path(written("口", 2), 32).ravel())[0, 1] > 0.8


def test_no_character_is_among_its_own_references(tiny_run):
    with api.Project(tiny_run[0]) as project:
        own = by_writer(TASK.samples(project))["writer 1003"]
        trials, left_out = trials_of(project, own, own)
    assert not left_out and sum(len(each.real) for each in trials) == len(CHINESE)
    for trial in trials:
        assert len(trial.real) + len(trial.references) == len(CHINESE)
        assert not any(np.array_equal(path[0], other[0]) for _, path in trial.real for other in trial.references)


def test_the_classifiers_are_kept_until_the_ink_changes_and_never_learn_from_what_they_judge(taught):
    assert "Training the scoring classifiers" not in stages(api.evaluate(taught, ["hand"]))
    relabel(taught, "山", "出")  # which no other writer has
    events = list(api.evaluate(taught, ["hand"]))
    assert "Training the scoring classifiers" in stages(events)
    assert events[-1].result["models"][0]["content_real"] == pytest.approx(5 / 6)


@pytest.mark.parametrize("label", ["\ue123", "two"])
def test_a_character_with_no_glyph_is_reported_and_not_scored(taught, label):
    relabel(taught, "山", label)
    result = api.finish(api.evaluate(taught, ["hand"])).result
    assert result["models"][0]["samples"] == 5 and "fonts can print" in result["left_out"][0]["reason"]


def test_a_hand_refuses_what_it_has_not_learnt_and_blank_references(model):
    with pytest.raises(api.InktuneError, match="not learnt to write 水"):
        Hand(model, PICTURES).write("十水", np.random.default_rng(0))
    with pytest.raises(api.InktuneError, match="shows any ink"):
        Hand(model, [np.full((40, 40, 3), 250, np.uint8)])


def test_the_exports_own_code_writes_what_inktune_does(taught, model, tmp_path, monkeypatch):
    api.finish(api.export_model(taught, "hand", tmp_path / "out"))
    monkeypatch.chdir(tmp_path / "out")
    cv2.imwrite("reference.png", PICTURES[0])
    exec(re.search("```python\n(.*?)```", (tmp_path / "out" / "README.md").read_text("utf-8"), re.S)[1], names := {})
    [ours] = Scribe(model).write(model.alphabet[:1], [of_crop(PICTURES[0], 16)])
    np.testing.assert_allclose(np.array(names["path"])[:, :2], np.concatenate(ours), atol=1e-4)


def test_a_model_from_pot_files_writes_chinese_lines_for_another_project(tiny_run, tmp_path):
    scans, hand = make_project(tmp_path / "scans", confirmed=True), [tmp_path / f"{i}.png" for i in range(3)]
    for file, picture in zip(hand, PICTURES, strict=False):
        cv2.imwrite(str(file), picture)
    (text := tmp_path / "text.txt").write_text("二十人\n人工山口\n山水\n", "utf-8")
    recipe = api.Recipe(text_file=text, model=str(tiny_run[0] / "inktune-data/runs/hand"), hand=tuple(hand))
    outcome = Outcome(api.synthesise(scans, recipe, 6, svg=tmp_path / "svg"))
    with api.Project(scans) as project:
        boxes = [box for page in project.pages(with_generated=True) for box in project.boxes(page.id)]
    labels = [box.text for box in boxes if box.origin == "generated"]
    assert len(labels) == 6 == len(list((tmp_path / "svg").glob("*.svg"))) and {*"".join(labels)} <= {*CHINESE, " "}
    assert "水" in " ".join([outcome.notes, *outcome.left_out])


def test_one_writer_is_refused_and_a_writer_reads_nothing(taught, tmp_path):
    with pytest.raises(api.InktuneError, match="no hands to tell apart"):
        api.finish(api.train(ink_project(tmp_path / "few", 2), api.Settings(task="synthesis")))
    with pytest.raises(api.InktuneError, match="has no beam"):
        api.finish(api.evaluate(taught, ["hand"], beam=3))
