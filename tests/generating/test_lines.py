import json
import re
from collections import Counter
from datetime import datetime
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inktune import api
from inktune.generating.look import look_of
from inktune.generating.text import Pieces
from inktune.patterns import alternatives, filled, matches
from inktune.project.codes import Codes, set_codes
from inktune.project.samples import cropped, labelled_samples
from inktune_app.cli.main import main
from tests.generating.material import TRAIN, font_with_gaps, generate, generated, generated_text, scribbler


def test_a_preview_changes_nothing_and_lines_are_added_on_request(folder, tmp_path, capsys):
    def synth(*words):
        assert main(["synth", str(folder), *map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    rows = synth("--preview", tmp_path / "look.png")["rows"]
    assert [row["text"] for row in rows if not row["generated"]] == list(TRAIN)
    assert len(cv2.imread(str(tmp_path / "look.png"))) > rows[-1]["box"][3]
    assert not generated(folder)
    assert synth("--lines", 5)["added"] == len(generated(folder)) == 5
    main(["info", str(folder), "--json"])
    info = json.loads(capsys.readouterr().out)
    assert (info["generated"], info["pages"], info["splits"]["train"]["confirmed"]) == (5, 3, 3)
    assert synth("--remove")["removed"] == 5


def test_the_words_come_from_train_alone(folder):
    generate(folder, 40)
    assert set(generated_text(folder).split()) == set(" ".join(TRAIN).split())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_a_text_file_gives_its_rows_but_no_held_out_label(folder, tmp_path, encoding):
    (file := tmp_path / "text.txt").write_bytes("Crème 4.10\r\n\r\nQuince jam 6.80\r\n Rye  2.00".encode(encoding))
    generate(folder, 20, text_file=file, encoding=None if "utf" in encoding else encoding)
    assert {each.box.text for each in generated(folder)} == {"Crème 4.10", "Rye 2.00"}


def test_codes_and_dates_have_their_form(folder):
    generate(folder, pattern="AA-9+")
    generate(folder, dates="DD.MM.YYYY")
    texts = generated_text(folder).split()
    assert all(re.fullmatch(r"[A-Z]{2}-\d+", each) for each in texts[:12])
    assert len({datetime.strptime(each, "%d.%m.%Y") for each in texts[12:]}) > 8


@given(st.text("9AaX+|\\-z", max_size=12), st.integers(0, 99))
def test_what_a_pattern_makes_fits_it(pattern, seed):
    assert all(matches(each, filled(each, np.random.default_rng(seed))) for each in alternatives(pattern))


def test_rare_and_misread_characters_come_up_more_often():
    random, uses = np.random.default_rng(0), Counter(a=400, b=400, c=400, z=1)
    pieces = Pieces(list("abcz"), uses, misread=Counter(b=30))
    picked = Counter(pieces.pick(random) for _ in range(2000))
    assert min(picked["z"], picked["b"]) > 2 * max(picked["a"], picked["c"])


def test_a_character_that_a_font_only_claims_is_reported_and_never_drawn(folder, tmp_path):
    (file := tmp_path / "text.txt").write_text("ab ba\nac\nbd\nae bb")
    done = generate(folder, 30, text_file=file, fonts=(font_with_gaps(tmp_path / "gaps.ttf"),))
    assert set(done.result["missing"]) == set("cde")
    assert "3 characters (c d e)" in done.summary
    assert set(generated_text(folder)) == set("ab ")


@pytest.mark.parametrize(("paper", "ink"), [((170, 210, 230), (120, 40, 30)), ((30, 30, 30), (235, 235, 235))])
def test_paper_ink_and_height_are_those_of_the_scans(folder, paper, ink):
    white = cv2.imread(str(folder / "train.png")) / 255
    cv2.imwrite(str(folder / "train.png"), (white * paper + (1 - white) * ink).astype(np.uint8))
    generate(folder)
    with api.Project(folder) as project:
        [(_, real)] = cropped(project, labelled_samples(project)[:1])
        for sample, crop in cropped(project, generated(folder)):
            assert len(crop) == len(real)
            assert np.median(crop, axis=(0, 1)) == pytest.approx(paper, abs=10)
            assert look_of(crop, sample.box.text).ink == pytest.approx(ink, abs=30)


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ({"pattern": "ธง"}, "None of the text can be drawn"),
        ({"pattern": "9", "dates": "YY"}, "one place"),
        ({"pattern": "9" * 201}, "200 characters"),
        ({"dates": "today"}, "no form of a date"),
        ({"pattern": "AAA"}, "against the project's codes"),
        ({"model": "sdt"}, "A hand needs"),
    ],
)
def test_a_bad_recipe_is_refused_by_its_cause(folder, recipe, cause):
    with api.Project(folder) as project:
        set_codes(project, Codes(pattern="99"))
    with pytest.raises(api.InktuneError, match=cause):
        generate(folder, **recipe)
    assert not generated(folder)


def test_a_file_that_is_no_font_is_named_and_not_remembered(folder):
    with pytest.raises(api.InktuneError, match=r"val\.png cannot be read as a font"):
        generate(folder, fonts=(folder / "val.png",))
    assert generate(folder).result["added"] == 12


def test_a_hand_writes_what_it_has_learnt_and_gives_its_pen_paths(folder, tmp_path):
    cv2.imwrite(str(letter := tmp_path / "letter.png"), cv2.imread(str(folder / "train.png"), 0)[130:175, 58:88])
    recipe = api.Recipe(model=str(scribbler(tmp_path / "model", "12.50")), hand=(letter,))
    done = api.finish(api.synthesise(folder, recipe, 3, svg := tmp_path / "paths"))

    rows = [row.split("\t") for row in (svg / "labels.txt").read_text("utf-8").splitlines()]
    assert [text for _, text in rows] == [each.box.text for each in generated(folder)]
    assert set(generated_text(folder).split()) == {"12.50"}
    assert done.result["missing"]["G"] == "The model has not learnt to write it."
    assert all(len(ElementTree.parse(svg / name).getroot()) >= len(text.replace(" ", "")) for name, text in rows)
