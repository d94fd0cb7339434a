"""What an export holds, and that it is whole or absent."""

import csv
import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from inktune.errors import InktuneError
from inktune.formats.catalogue import EXPORTS, Detail
from inktune.formats.exporting import export_labels
from inktune.imaging import geometry
from inktune.imaging.crop import crop
from inktune.imaging.decode import decode
from inktune.project.records import Box, Split, as_line
from tests.formats.material import Outcome, add_page, boxes, bring_in, contents, files, scan, slot, texts, typed, write

LETTERS = st.characters(exclude_categories=["Cs", "Cc", "Cn"]) | st.sampled_from(
    " \t\n\r,;'\"\\<&=-:{}7ſ\u0301\u2028𡨸"
)
WORDS = st.sampled_from(["annulled", "true", "007", "=1+1", "'quoted", "text", "Title", "1", "*", "a.png", "default"])
LABELS = (st.text(LETTERS, min_size=1, max_size=12) | WORDS).filter(lambda text: text.strip() not in ("", "###"))


@st.composite
def any_box(draw):
    x, y = draw(st.integers(130, 470)), draw(st.integers(130, 270))
    width, height = draw(st.integers(6, 110)), draw(st.integers(6, 40))
    angle = draw(st.sampled_from([0, 90, 180, 270]) | st.integers(0, 359))
    points = geometry.rectangle(x - width, y - height, x + width, y + height)
    if draw(st.booleans()):
        points = (*points, (x - width - 10, y))
    points = [(round(a), round(b)) for a, b in geometry.rotate(points, angle, (x, y))]
    start, winding = draw(st.integers(0, 3)), draw(st.sampled_from([1, -1]))
    points = tuple((points[start:] + points[:start])[::winding])
    return Box(points=points, angle=angle, text=draw(LABELS), tag=draw(st.just("") | LABELS), confirmed=True)


PAGES = st.lists(
    st.tuples(st.lists(any_box(), min_size=1, max_size=3), st.sampled_from(Split), st.booleans()),
    min_size=1,
    max_size=2,
)


def cut_angle(box):
    return geometry.quad_angle(geometry.reading_corners(box.points, box.angle))


@pytest.mark.parametrize("format", EXPORTS)
@settings(max_examples=12)
@given(PAGES)
def test_export_then_import_keeps_all_that_the_format_can_hold(format, pages):
    lacks = EXPORTS[format].lacks
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for index, (on_page, split, complete) in enumerate(pages):
            add_page(folder / "a", scan(folder / f"p{index}.png"), on_page, split=split, complete=complete)
        Outcome(export_labels(folder / "a", folder / "out", format))
        assert bring_in(folder / "b", folder / "out").left_out == []
        before = [(page, box) for page, on_page in contents(folder / "a").items() for box in on_page]
        returned = sorted(contents(folder / "b").items(), key=lambda item: item[0].name)
        after = [(page, box) for page, on_page in returned for box in on_page]
        for (old_page, old), (new_page, new) in zip(before, after, strict=True):
            assert new.confirmed
            assert new.text == (as_line(old.text) if Detail.LINE_BREAK in lacks else old.text)
            assert Detail.TAG in lacks or new.tag == old.tag
            assert Detail.SPLIT in lacks or new_page.split == old_page.split
            assert Detail.COMPLETE in lacks or new_page.complete == old_page.complete
            if Detail.OUTLINE in lacks:
                was = crop(decode(folder / "a" / old_page.path), old.points, old.angle)
                now = crop(decode(folder / "b" / new_page.path), new.points, new.angle)
                assert np.array_equal(now, was)
            else:
                assert set(new.points) == set(old.points)
                assert abs(math.remainder(cut_angle(new) - cut_angle(old), 360)) < 0.1


@pytest.fixture
def filled(home, source):
    add_page(
        home, scan(source / "a.png"), [*typed("annulled", "a\tb\nc", "###", ""), Box(points=slot(5), text="guess")]
    )
    add_page(home, scan(source / "a.jpg"), typed("007", "=1+1", "@x", "发票"), split=Split.VAL)
    return home


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.mark.parametrize("format", EXPORTS)
def test_an_export_says_what_it_left_out_and_cannot_hold(filled, out, format):
    outcome = Outcome(export_labels(filled, out, format))
    assert "1 suggestion" in outcome.notes and EXPORTS[format].caveat in outcome.notes
    assert not any(b"guess" in content for content in files(out).values())


@pytest.mark.parametrize("format", EXPORTS)
def test_an_export_overwrites_nothing_and_a_cancelled_one_leaves_nothing(filled, out, format):
    job = export_labels(filled, out, format)
    next(event for event in job if getattr(event, "done", 0))
    job.close()
    assert sorted(each.name for each in out.parent.iterdir()) == ["project", "source"]
    write(out / "Label.txt", "precious")
    with pytest.raises(InktuneError, match="not empty"):
        Outcome(export_labels(filled, out, format))
    assert files(out) == {"Label.txt": b"precious"}


def test_a_recognition_set_has_one_row_a_crop_and_only_real_text(filled, out):
    outcome = Outcome(export_labels(filled, out, "rec"))
    rows = dict(row.split("\t") for row in (out / "rec_gt.txt").read_text("utf-8").splitlines())
    assert list(rows.values()) == ["annulled", "a b c", "007", "=1+1", "@x", "发票"]
    assert all(Image.open(out / file).size == (300, 30) for file in rows)
    assert (out / "dict.txt").read_text("utf-8").split() == sorted(set("annulledbc007=1+@x发票"))
    assert len((out / "val.txt").read_text("utf-8").splitlines()) == 4
    assert "Left out 2 boxes" in outcome.notes and "In 1 label" in outcome.notes


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
@pytest.mark.parametrize("channels", [(), (3,)], ids=["grey", "colour"])
def test_an_exported_crop_has_exactly_the_pixels_that_train(home, tmp_path, out, name, channels):
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (400, 600, *channels), np.uint8)).save(tmp_path / name)
    outlines = [slot(0), geometry.rotate(slot(3), 7), geometry.rectangle(5, 5, 6, 6)]
    add_page(home, tmp_path / name, [Box(points=points, text="x", confirmed=True) for points in outlines])
    Outcome(export_labels(home, out, "rec"))
    for file, points in zip(sorted((out / "crop_img").iterdir()), outlines, strict=True):
        Image.open(file).verify()  # its checksums
        assert np.array_equal(
            cv2.imdecode(np.fromfile(file, np.uint8), cv2.IMREAD_COLOR), crop(decode(tmp_path / name), points, 0)
        )


def test_ppocrlabel_gets_every_page_listed_and_no_word_that_it_would_replace(filled, out):
    Outcome(export_labels(filled, out, "ppocrlabel"))
    rows = dict(row.split("\t") for row in (out / "Label.txt").read_text("utf-8").splitlines())
    assert [row.split("\t")[0] for row in (out / "fileState.txt").read_text("utf-8").splitlines()] == list(rows)
    assert "null" not in rows["out/a.png"]
    assert [entry["transcription"] for entry in json.loads(rows["out/a.png"])] == ["annulled", "a\tb\nc", "###", ""]


def test_ppocrlabel_is_said_to_crop_no_polygon(home, source, out):
    add_page(home, scan(source / "a.png"), [*typed("quad"), Box(points=(*slot(1), (5, 75)), text="x", confirmed=True)])
    assert "four corners (1 here)" in Outcome(export_labels(home, out, "ppocrlabel")).notes


def test_csv_opens_in_excel_with_its_labels_as_text(filled, out, tmp_path):
    Outcome(export_labels(filled, out, "csv"))
    assert (out / "labels.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (out / "labels.csv").open(encoding="utf-8-sig", newline="") as stream:
        assert [row["text"] for row in csv.DictReader(stream)][4:] == ["'007", "'=1+1", "'@x", "发票"]
    bring_in(tmp_path / "back", out)
    assert sorted(texts(tmp_path / "back")) == sorted(set(texts(filled)) - {"guess"})


@pytest.mark.parametrize("format", ["page", "alto"])
def test_markup_and_control_characters_cannot_break_xml(home, source, out, tmp_path, format):
    attack = '"/></Unicode><!DOCTYPE x>&amp;]]>'
    add_page(home, scan(source / "a.png"), typed(attack, "bell\a", tag=attack))
    assert "control characters" in Outcome(export_labels(home, out, format)).notes
    bring_in(tmp_path / "back", out)
    assert [(box.text, box.tag) for box in boxes(tmp_path / "back")] == [(attack, attack), ("bell\ufffd", attack)]


def test_a_turned_photo_is_exported_as_it_is_seen(home, source, out):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.open(scan(source / "plain.png")).save(source / "photo.jpg", exif=exif)
    add_page(home, source / "photo.jpg", typed("text"))
    Outcome(export_labels(home, out, "ppocrlabel"))
    assert np.array_equal(Image.open(out / "photo.png"), decode(source / "photo.jpg"))


def test_a_missing_scan_costs_its_own_page(filled, source, out):
    (source / "a.png").unlink()
    outcome = Outcome(export_labels(filled, out, "det"))
    assert outcome.result["boxes"] == 4 and "missing" in outcome.left_out[0]


PADDLEX_CHECK = """
import sys
from paddlex.modules.text_detection.dataset_checker.dataset_src import check as detection
from paddlex.modules.text_recognition.dataset_checker.dataset_src import check as recognition
for check, folder in zip((detection, recognition), sys.argv[1:]):
    found = check(folder, folder + "-checked")
    print(found["train_samples"], found["val_samples"])
"""


def test_paddlex_passes_both_data_sets(filled, tmp_path):
    for format in ("det", "rec"):
        Outcome(export_labels(filled, tmp_path / format, format))
    printed = subprocess.check_output([sys.executable, "-c", PADDLEX_CHECK, tmp_path / "det", tmp_path / "rec"])
    assert printed.split()[-4:] == [b"1", b"1", b"2", b"4"]
