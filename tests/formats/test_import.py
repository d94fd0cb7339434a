"""The account of an import, and other tools' traps."""

import json
import os

import numpy as np
import pytest
from PIL import Image

from inktune.errors import InktuneError
from inktune.events import finish
from inktune.formats.importing import import_sources, rescan
from inktune.imaging import geometry
from inktune.imaging.crop import crop
from inktune.imaging.geometry import rectangle
from inktune.project.records import Split, as_line
from inktune.project.scans import page_pixels
from inktune.project.splits import group_of
from inktune.project.store import Project
from tests.formats import samples
from tests.formats.material import (
    boxes,
    bring_in,
    change,
    contents,
    label_row,
    labelled_folder,
    line_image,
    scan,
    slot,
    texts,
    write,
)


def test_a_bad_row_or_box_costs_itself_alone_and_is_named_with_its_line(source, home):
    labelled_folder(source, a=[], b=[], c=[])
    half_bad = label_row("x/c.png", "three", "four").replace("[20, 60]", '"?"')
    write(source / "Label.txt", label_row("x/a.png", "one") + "\nx/b.png\t[{oops\n" + half_bad)
    write(source / "broken.jpg", b"not an image")
    outcome = bring_in(home, source)
    assert texts(home) == ["one", "three"]
    places = [entry["where"].removeprefix(f"{source}{os.sep}") for entry in outcome.result["left_out"]]
    assert places == ["Label.txt, line 3", "Label.txt, line 4, box 2", "broken.jpg"]


def test_an_import_that_brings_nothing_fails_and_makes_no_project(source, home):
    write(source / "notes.docx", "hello")
    with pytest.raises(InktuneError, match=r"notes\.docx"):
        bring_in(home, source)
    assert not home.exists()


def test_only_a_persons_labels_are_confirmed_and_only_listed_pages_complete(source, home):
    labelled_folder(source, a=["checked"], b=["typed"], c=[], d=[])
    rows = label_row("s/a.png", "checked", difficult=True, key_cls="total") + label_row("s/b.png", "x", key_cls="None")
    write(source / "Label.txt", rows + label_row("s/d.png", "scored", score=0.9))
    write(source / "Cache.cach", label_row("s/a.png", "older") + label_row("s/c.png", "guess"))
    write(source / "fileState.txt", "C:\\scans\\s\\a.png\t1\r\n")
    outcome = bring_in(home, source)
    assert [(box.text, box.confirmed, box.tag, box.difficult) for box in boxes(home)] == [
        ("checked", True, "total", True),
        ("x", True, "", False),
        ("guess", False, "", False),
        ("scored", False, "", False),
    ]
    assert [page.complete for page in contents(home)] == [True, False, False, False]
    assert "Label.txt is used and Cache.cach is not" in outcome.notes


def test_an_export_of_a_models_output_does_not_pass_for_a_persons_work(source, home):
    file = samples.x_anylabeling(source / "scans", ["guess"])
    write(file, file.read_text("utf-8").replace('"score": null', '"score": 0.8'))
    write(source / "export" / "Label.txt", label_row("scans/a.png", "guess"))
    bring_in(home, source)
    assert [(box.text, box.confirmed) for box in boxes(home)] == [("guess", False)]


def test_labels_without_scans_are_for_the_pages_in_the_project(source, home, tmp_path):
    bring_in(home, scan(source / "a.png"))
    bring_in(home, write(tmp_path / "mail" / "Label.txt", label_row("their folder/a.png", "from a colleague")))
    assert texts(home) == ["from a colleague"]


def test_a_moved_box_does_not_come_in_again(source, home):
    bring_in(home, labelled_folder(source, a=["one"]))
    change(home, "one", points=slot(5))
    bring_in(home, source)
    assert [box.points for box in boxes(home)] == [slot(5)]


def test_label_txt_wins_over_its_crops_and_page_over_alto(source, home):
    labelled_folder(source / "p", a=["whole"])
    line_image(source / "p" / "crop_img" / "a_crop_0.jpg")
    write(source / "p" / "rec_gt.txt", "crop_img/a_crop_0.jpg\twhole\n")
    samples.page_xml(source / "x", ["page"]).rename(source / "x" / "a.page.xml")
    samples.alto(source / "x", ["alto"])
    outcome = bring_in(home, source)
    assert texts(home) == ["whole", "page"]
    assert "1 crop of pages in Label.txt" in outcome.notes
    assert "PAGE XML is used and ALTO is not" in outcome.notes


def test_crops_that_a_script_scattered_share_their_pages_split(source, home):
    listed = {"train": ["a_crop_0", "a_crop_1", "c_crop_0"], "val": ["a_crop_2", "b_crop_0"]}
    for split, names in listed.items():
        rows = (f"{split}/{line_image(source / split / f'{name}.jpg').name}\ttext\n" for name in names)
        write(source / f"{split}.txt", "".join(rows))
    outcome = bring_in(home, source)
    pages = {page.name[:-4]: page for page in contents(home)}
    assert [name for name, page in pages.items() if page.split is Split.VAL] == ["b_crop_0"]
    assert len({group_of(page) for page in pages.values()}) == 3
    assert "not used for 1 image" in outcome.notes


def test_a_character_that_ppocrlabel_laid_on_its_side_is_set_upright(source, home):
    upright = np.full((48, 16), 255, np.uint8)
    upright[:16] = 0
    for index in range(3):
        Image.fromarray(np.rot90(upright)).save(write(source / "crop_img" / f"a_crop_{index}.jpg", b""))
    write(
        source / "rec_gt.txt",
        "".join(f"crop_img/a_crop_{i}.jpg\t{text}\n" for i, text in enumerate(["1", "abc", "一"])),
    )
    bring_in(home, source)
    page, (one,) = next(iter(contents(home).items()))
    with Project(home) as project:
        cut = crop(page_pixels(project, page), one.points, one.angle)
    assert np.abs(cut[..., 0].astype(int) - upright).max() < 30
    assert [box.angle for box in boxes(home)[1:]] == [0, 0]


@pytest.mark.parametrize("start", range(4))
@pytest.mark.parametrize("winding", [1, -1])
def test_direction_comes_from_the_text_and_never_from_the_first_corner(source, home, start, winding):
    outlines = {
        "1": rectangle(10, 10, 20, 50),
        "a line": rectangle(30, 10, 230, 40),
        "天地玄黄": rectangle(300, 10, 330, 130),
        "askew": geometry.rotate(rectangle(30, 200, 230, 230), -20, (130, 215)),
    }
    entries = [{"transcription": text, "points": (p[start:] + p[:start])[::winding]} for text, p in outlines.items()]
    write(labelled_folder(source, a=[]) / "Label.txt", f"s/a.png\t{json.dumps(entries)}\n")
    bring_in(home, source)
    assert [round(box.angle) for box in boxes(home)] == [0, 0, 90, 340]


def test_a_line_is_levelled_along_its_baseline(source, home):
    file = samples.page_xml(source, ["sloping", "upside down"])
    slope, backwards = '<Baseline points="20,25 170,35 320,46"/>', '<Baseline points="320,65 20,65"/>'
    write(file, file.read_text("utf-8").replace('"l0">', f'"l0">{slope}').replace('"l1">', f'"l1">{backwards}'))
    bring_in(home, source)
    cut_along = [geometry.quad_angle(geometry.reading_corners(box.points, box.angle)) for box in boxes(home)]
    assert cut_along == pytest.approx([4, 180], abs=0.1)


def test_page_follows_its_reading_order_and_takes_the_lines_own_text(source, home):
    def region(name, index):
        word = "<Word><TextEquiv><Unicode>word</Unicode></TextEquiv></Word>"
        coords = '<Coords points="{}"/>'.format(" ".join(f"{x},{y}" for x, y in slot(index)))
        line = f"<TextLine>{coords}{word}<TextEquiv><Unicode>{name}</Unicode></TextEquiv></TextLine>"
        return f'<TextRegion id="{name}" type="heading">{line}</TextRegion>'

    order = '<RegionRefIndexed index="1" regionRef="last"/><RegionRefIndexed index="0" regionRef="first"/>'
    page = f"<ReadingOrder><OrderedGroup>{order}</OrderedGroup></ReadingOrder>{region('last', 0)}{region('first', 1)}"
    scan(source / "a.png")
    write(source / "a.xml", f'<PcGts><Page imageFilename="a.png">{page}</Page></PcGts>')
    bring_in(home, source)
    assert [(box.text, box.tag) for box in boxes(home)] == [("first", "heading"), ("last", "heading")]


def test_labels_made_for_another_size_are_scaled_and_for_another_shape_refused(source, home):
    samples.page_xml(source / "half", ["half"])
    scan(source / "half" / "a.png", (300, 200))
    samples.page_xml(source / "turned", ["turned"])
    scan(source / "turned" / "a.png", (400, 600))
    outcome = bring_in(home, source)
    assert [box.points for box in boxes(home)] == [rectangle(10, 10, 160, 25)]
    assert "made for an image of 600 x 400" in outcome.left_out[0]


def test_layout_classes_are_tags_and_never_training_text(source, home):
    samples.labelme(source, ["Header", "Figure caption", "Text", "my own class"])
    assert "came in as tags" in bring_in(home, source).notes
    assert [(box.text, box.tag) for box in boxes(home)][::3] == [("", "Header"), ("", "my own class")]


def test_ppocrlabels_table_files_are_named_for_what_they_are(source, home):
    write(labelled_folder(source, a=["cell"]) / "gt.txt", '{"filename": "a.png", "html": {"cells": []}}\n')
    write(source / "tableRec_excel_output" / "a.xlsx", b"")
    assert ["rows and columns" in entry for entry in bring_in(home, source).left_out] == [True, True]
    assert texts(home) == ["cell"]


def test_a_placeholder_is_no_text(source, home):
    assert "placeholder" in bring_in(home, labelled_folder(source, a=["TEMPORARY", "###"])).notes
    assert texts(home) == ["", "###"]


def test_accents_are_kept_as_typed_and_train_as_the_same(source, home):
    bring_in(home, labelled_folder(source, a=["cafe\u0301", "caf\u00e9"]))
    assert texts(home) == ["cafe\u0301", "caf\u00e9"]
    assert set(map(as_line, texts(home))) == {"caf\u00e9"}


def test_a_pages_text_file_is_a_transcript(source, home):
    scan(source / "letter.png")
    write(source / "letter.txt", "Dear Sir,\r\n\r\nI write, in haste.\r\n")
    assert bring_in(home, source).result["transcripts"] == 1
    with Project(home) as project:
        assert project.transcript(project.pages()[0].id) == "Dear Sir,\nI write, in haste."
    assert boxes(home) == []


@pytest.mark.parametrize("text", ["see a.jpg, above", "a.png is it", "file,text", "1,2,3,4,5,6,7,8,9"])
def test_ground_truth_is_text_whatever_it_looks_like(source, home, text):
    write(line_image(source / "line.png").with_suffix(".gt.txt"), f"{text}\n")
    bring_in(home, source)
    assert texts(home) == [text]


def test_a_transcript_may_mention_a_file_and_yolo_boxes_are_no_transcript(source, home):
    write(scan(source / "letter.png").with_suffix(".txt"), "Dear Sir,\nI enclose photo.jpg, and\nremain yours\n")
    write(scan(source / "photo.png").with_suffix(".txt"), "0 0.5 0.5 0.2 0.1\n")
    outcome = bring_in(home, source)
    assert outcome.result["transcripts"] == 1
    assert ["YOLO" in entry for entry in outcome.left_out] == [True]


def test_icdars_training_and_test_folders_side_by_side_are_told_apart(source, home):
    for split, labels in (("training", "ch4_training_localization_transcription_gt"), ("test", "Challenge4_Test_GT")):
        scan(source / f"ch4_{split}_images" / "img_1.jpg")
        write(source / labels / "gt_img_1.txt", f"0,0,99,0,99,30,0,30,{split}\n")
    bring_in(home, source)
    found = {(page.path.split("/")[-2], page.split, box.text) for page, (box,) in contents(home).items()}
    assert found == {("ch4_training_images", Split.TRAIN, "training"), ("ch4_test_images", Split.TEST, "test")}


def test_looking_for_new_scans_adds_only_those(source, home):
    bring_in(home, labelled_folder(source, page2=["one"], page10=["two"]))
    scan(source / "later.png")
    finish(rescan(home))
    assert [page.name for page in contents(home)] == ["page2.png", "page10.png", "later.png"]
    assert texts(home) == ["one", "two"]


def test_the_account_tells_the_pages_without_labels_and_those_not_marked_complete(source, home):
    labelled_folder(source, a=["one"], b=["two"])
    write(source / "fileState.txt", "b.png\t1\n")
    scan(source / "c.png")
    line_image(source / "d.png")
    write(source / "d.gt.txt", "a line")
    done = finish(import_sources(home, [source]))
    assert done.summary.endswith(". 1 page came without labels.")
    assert [page.name for page in contents(home) if page.id in done.result["incomplete"]] == ["a.png"]
