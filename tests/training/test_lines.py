"""Few lines, odd lines and codes."""

import shutil
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from inktune import api
from inktune.events import LeftOut, Note
from inktune.imaging import fonts
from inktune.imaging.geometry import rectangle
from inktune.models.reader import Reader
from inktune.project.codes import Codes, state_codes, suggest_codes
from inktune.project.records import Box, Split
from tests.pages import LINES, add_page, make_project, print_page
from tests.training.runs import crops_of, model_of, read_with_paddleocr, train

pytestmark = pytest.mark.usefixtures("installed_models")


@pytest.mark.parametrize("lines", [5, 20])
def test_a_handful_of_lines_trains_and_is_called_too_few_or_no_better(tmp_path, lines):
    printed = [f"Lot {7 * n} & tea" for n in range(lines)]
    labels = [line.replace("&", "+") for line in printed]
    make_project(tmp_path, 1, printed, labels, confirmed=True, size=(400, 80 * lines + 60))
    verdict = train(tmp_path, "few", steps=25, replay=0)["verdict"]

    assert verdict["tuned"]["cer"] < verdict["base"]["cer"]
    assert verdict["text"].startswith("Too few lines to tell")


def test_a_model_that_lost_is_called_worse(tmp_path):
    with api.Project(make_project(tmp_path, 2, readings=["zzzz", "qq qq", "xxxxx"], confirmed=True)) as project:
        outlines = print_page(tmp_path / "test.png")
        boxes = [Box(points=at, text=text, confirmed=True) for at, text in zip(outlines, LINES, strict=True)]
        add_page(project, tmp_path / "test.png", boxes, split=Split.TEST)
    verdict = train(tmp_path, "lost", steps=25, replay=0, freeze_backbone=True)["verdict"]
    assert verdict["outcome"] == "worse" and "on 3 test lines. Keep the base." in verdict["text"]
    with closing(api.export_model(tmp_path, "lost", tmp_path / "out")) as export:
        assert Note("lost did worse than its base, which may be the better one to export.") in export


def project_of(folder, picture, box):
    """The same line on a train page and on a val page."""
    with api.Project(folder, create=True) as project:
        for split in (Split.TRAIN, Split.VAL):
            picture.save(folder / f"{split}.png")
            add_page(project, folder / f"{split}.png", [box], split=split)
    return folder


def test_a_vertical_column_trains_and_reads_from_the_top(tmp_path):
    picture, text = Image.new("L", (60, 300), 255), "天地玄黃宇宙"
    for row, character in enumerate(text):
        font = ImageFont.truetype(fonts.font_file(fonts.CJK), 44)
        ImageDraw.Draw(picture).text((8, 48 * row - 4), character, 0, font)
    project_of(tmp_path, picture, Box(points=rectangle(0, 0, 60, 300), angle=90, text=text, confirmed=True))

    assert train(tmp_path, "column", steps=25, replay=0, freeze_backbone=True)["verdict"]["tuned"]["cer"] == 0
    assert read_with_paddleocr(tmp_path, "column", crops_of(tmp_path)[:1]) == [text]


def test_arabic_with_digits_keeps_its_typed_order_in_training_review_and_export(tmp_path):
    picture, typed = Image.new("L", (300, 56), 255), "دار 125 ورد"
    font = ImageFont.truetype(fonts.font_file("DejaVuSans"), 36, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(picture).text((10, 4), "درو 125 راد", 0, font)  # from left to right; none of these letters join
    project_of(tmp_path, picture, Box(points=rectangle(0, 0, 300, 56), text=typed, confirmed=True))
    result = train(tmp_path, "arabic", steps=90, replay=0, copies=0, freeze_backbone=True)
    [crop, _] = crops_of(tmp_path)

    assert result["verdict"]["tuned"]["cer"] == 0
    assert (
        [Reader(model_of(tmp_path, "arabic"))(crop).text] == read_with_paddleocr(tmp_path, "arabic", [crop]) == [typed]
    )


def test_the_check_finds_what_would_spoil_a_run_and_training_leaves_out_only_that(tmp_path):
    make_project(tmp_path, 2, readings=["Invoice ꝛ041", "x" * 400, LINES[2]], confirmed=True)
    with api.Project(tmp_path) as project:
        twin = project.boxes(project.pages()[0].id)[2]
        copy = shutil.copy(tmp_path / "page-1.png", tmp_path / "copy.png")
        add_page(project, copy, [Box(points=twin.points, text=twin.text, confirmed=True)], split=Split.VAL)
    found = api.finish(api.check(tmp_path)).result["survey"]["findings"]
    boxes = {each["text"]: len(each["boxes"]) for each in found}

    assert boxes["1 character that the base lacks will be added: ꝛ"] == 2
    assert boxes["2 labels too long for the box will be left out."] == 2
    assert boxes["3 lines with a twin in another split will flatter the scores."] == 3
    assert found[0]["boxes"][0]["where"] == "page-1.png, “Invoice ꝛ041”: ꝛ"
    assert any(text.startswith("With 6 lines to learn from") for text in boxes)
    assert any("test split is empty" in text for text in boxes)
    events = api.train(tmp_path, api.Settings(steps=1, replay=0))
    assert ["xxx" in each.where for each in events if isinstance(each, LeftOut)] == [True, True]


def test_codes_are_suggested_and_give_a_small_model_that_knows_nothing_else(tmp_path):
    serials = [f"{'ABC'[n % 3]}K-{n * 617 % 10_000:04}" for n in range(1, 13)]
    make_project(tmp_path, 1, serials, confirmed=True, size=(400, 1040))
    assert api.finish(state_codes(tmp_path, suggested=True)).result == {
        "characters": "-0123456789ABCK",
        "pattern": "AA-9999",
        "flagged": 0,
    }
    train(tmp_path, "codes", steps=10)
    model, crops = model_of(tmp_path, "codes"), crops_of(make_project(tmp_path / "prose", 1, confirmed=True))

    assert sorted(model.alphabet) == list("-0123456789ABCK") and model.graph.ByteSize() < 13e6
    assert set("".join(Reader(model)(crop).text for crop in crops)) <= set(model.alphabet)
    assert read_with_paddleocr(tmp_path, "codes", crops_of(tmp_path)[:3]) == serials[:3]


@pytest.mark.parametrize(
    ("pattern", "text", "objection"),
    [
        ("AA-9999|9+.99", "1234.50", ""),
        ("AA-9999|9+.99", "AB-123", "does not fit AA-9999|9+.99"),
        ("99", "1O", "“O” is not allowed"),
        (r"\A9\+", "A1+", ""),
        ("X+" * 90 + "-", "A" * 5000, "does not fit " + "X+" * 90 + "-"),
        ("99", "###", ""),
    ],
    ids=range(6),
)
def test_a_pattern_flags_what_does_not_fit(pattern, text, objection):
    assert Codes(pattern=pattern).objection(text) == objection


@given(st.text("AZ09+|\\-. ", min_size=1, max_size=8).map(lambda text: f"1{text}2"))
def test_suggested_codes_accept_the_labels_that_they_came_from(label):
    codes = suggest_codes([label] * 10)
    assert codes.pattern and not codes.objection(label)


def test_prose_is_not_taken_for_codes():
    assert not suggest_codes(LINES * 10)
