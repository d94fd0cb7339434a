import shutil
from pathlib import Path

import openpyxl
import pytest

from inktune import api
from inktune.project.edits import change_boxes
from inktune.project.labelling import mark_unreadable, type_text
from inktune.training.lineage import trained_on
from inktune.training.runs import Run
from tests.evaluation.material import reviewed_project
from tests.pages import add_page, print_page, suggestion


def test_scores_follow_a_corrected_label_but_not_a_moved_box(tmp_path):
    folder = reviewed_project(tmp_path, ["tee", "rum", "oak", "ash"], [["tea"], ["run"], ["oat"], ["ash"]])
    with api.Project(folder) as project:
        tee, rum, oak, _ = project.boxes(1)
        project.apply(type_text(tee, "tea") + change_boxes("Turn", [rum], angle=180, text="x") + mark_unreadable([oak]))
    done = api.finish(api.reopen(folder, None))

    assert (done.result["models"][0]["samples"], done.result["models"][0]["cer"]) == (3, 1 / 9)
    assert "follow 2 labels corrected since" in done.summary


def test_a_project_of_the_first_release_opens_whole(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "released" / "format-1", tmp_path / "project")
    with api.Project(folder) as project:
        on_all, of_the_run = (api.load_evaluation(project, name) for name in api.kept_evaluations(project))
        run = Run(project, "run-1")
        assert len(trained_on(project, run)) == 3
        assert of_the_run.scores()[0]["cer"] == run.record().verdict.base["cer"] == 8 / 32
    assert (len(on_all), on_all.scores()[0]["cer"]) == (6, 7 / 32)  # case was ignored

    done = api.finish(api.reopen(folder, None, [tmp_path / "report.xlsx"]))
    assert "not known whether run-1 trained on these" in done.summary
    assert "Training" in openpyxl.load_workbook(tmp_path / "report.xlsx").sheetnames


def test_a_damaged_evaluation_is_named(tmp_path):
    [file] = (reviewed_project(tmp_path, ["tea"], [["tea"]]) / "inktune-data" / "evaluations").iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    with pytest.raises(api.InktuneError, match="is damaged"):
        api.finish(api.reopen(tmp_path, None))


def test_what_to_label_next_prefers_doubt_and_variety(project, tmp_path):
    lines = [("the same", 0.99, ()), ("ßßß ßßß", 0.7, (0, 1, 2)), ("ßßß ßßß", 0.7, (0, 1, 2)), ("øø øø", 0.8, (0, 1))]
    for number, (text, score, doubts) in enumerate([*lines, ("held out", 0.1, (0, 1, 2, 3))]):
        [outline] = print_page(file := tmp_path / f"{number}.png", ["x"])
        split = api.Split.TRAIN if number < len(lines) else api.Split.VAL
        add_page(project, file, [suggestion(outline, text, score, doubts=doubts)], split=split)
    found = api.finish(api.what_next(project.folder)).result

    assert [each["page"] for each in found["lines"]][:2] == [each["page"] for each in found["pages"]][:2]
    assert {each["box"]["text"] for each in found["lines"][:2]} == {"ßßß ßßß", "øø øø"}
    assert len(found["lines"]) == 4
