"""Faults of PPOCRLabel 3.1.6 that must never be ours. Its loss of work to `kill -9` is in test_crashes.py."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image

from inktune.formats.catalogue import EXPORTS
from inktune.imaging.decode import decode
from inktune_app.exchange.exporting import ExportDialog
from inktune_app.shell.painting import to_image
from tests.pages import LINES, make_project, print_page, stored, texts


def export(user, format, out):
    user.choose("Export labels")
    dialog = next(each for each in user.window.findChildren(ExportDialog) if each.isVisible())
    dialog.formats.setCurrentRow(list(EXPORTS).index(format))
    dialog.folder.setText(str(out))
    user.click("Export", dialog)
    user.wait_for_jobs()
    return out


def crops_and_texts(folder):
    rows = [row.split("\t") for row in (folder / "rec_gt.txt").read_text("utf-8").split("\n")[:-1]]
    return [(decode(folder / path), text) for path, text in rows]


def ppocrlabel_folder(folder, labels):
    outlines = print_page(folder / "a.png", labels)
    boxes = [
        {"transcription": text, "points": at, "difficult": False} for text, at in zip(labels, outlines, strict=True)
    ]
    (folder / "Label.txt").write_text(f"{folder.name}/a.png\t{json.dumps(boxes)}\n", "utf-8")
    return folder


def test_words_like_null_and_true_survive_reopening(user, tmp_path):
    user.open(folder := ppocrlabel_folder(tmp_path / "scans", ["annulled", "true or false"]))
    user.type(" null")
    user.choose("Close project")
    user.open(folder)

    assert [box.text for box in user.place.boxes] == ["annulled null", "true or false"]


def test_labels_without_a_file_state_are_kept_and_we_write_both(user, tmp_path):
    before = (ppocrlabel_folder(tmp_path / "scans", LINES) / "Label.txt").read_bytes()
    user.open(tmp_path / "scans")
    out = export(user, "ppocrlabel", tmp_path / "out")

    assert [box.text for box in user.place.boxes] == list(LINES)
    assert (tmp_path / "scans" / "Label.txt").read_bytes() == before
    assert "a.png" in (out / "fileState.txt").read_text("utf-8")


@pytest.mark.usefixtures("installed_models")
def test_an_upright_1_is_exported_upright(user, tmp_path):
    user.open(make_project(tmp_path / "scans", 1, ["1"], readings=()))
    user.press("W")
    user.drag((58, 48), (84, 94))
    user.wait(lambda: user.label.field.text())
    user.press("Return")

    [(crop, text)] = crops_and_texts(export(user, "rec", tmp_path / "out"))
    assert text == "1"
    assert crop.shape[0] > 1.5 * crop.shape[1]


@pytest.mark.usefixtures("no_models")
def test_a_box_begun_at_any_corner_gives_the_crop_that_was_previewed(user, tmp_path):
    user.open(make_project(tmp_path / "scans", 1, readings=()))
    corners, previews = [(50, 44), (300, 52), (298, 100), (48, 94)], []
    for start in range(4):
        user.press("Esc", "Q")
        user.click_on(*(corners[start:] + corners[:start])[:: -1 if start % 2 else 1])
        user.type("x")
        previews.append(user.label.editor.crop.image)
        user.press("Return")

    crops = [crop for crop, _ in crops_and_texts(export(user, "rec", tmp_path / "out"))]
    assert [to_image(crop) for crop in crops] == previews == previews[:1] * 4
    assert abs(stored(tmp_path / "scans")[0].angle - 1.6) < 1


def test_a_renamed_folder_keeps_its_labels(user, tmp_path):
    user.open(ppocrlabel_folder(tmp_path / "first", LINES).rename(tmp_path / "second"))
    assert [box.text for box in user.place.boxes] == list(LINES)

    user.choose("Close project")
    user.open(shutil.move(tmp_path / "second", tmp_path / "third"))
    assert user.place.scan and [box.text for box in user.place.boxes] == list(LINES)


def test_a_tab_or_newline_in_a_label_costs_no_row_and_is_reported(user, tmp_path, qapp):
    user.open(folder := make_project(tmp_path / "scans", 1, confirmed=True))
    qapp.clipboard().setText("a\tb\nc")
    user.press("Ctrl+A", "Ctrl+V")

    assert [text for _, text in crops_and_texts(export(user, "rec", tmp_path / "out"))] == ["a b c", *LINES[1:]]
    assert texts(folder)[0] == "a\tb\nc"
    assert "tab" in user.messages[-1].lower()


def test_placeholders_train_no_reader_and_are_counted(user, tmp_path):
    user.open(ppocrlabel_folder(tmp_path / "scans", ["smudge", "TEMPORARY", "Total"]))
    user.press("F4")

    assert [text for _, text in crops_and_texts(export(user, "rec", tmp_path / "rec"))] == ["Total"]
    assert "Left out 2 boxes" in user.messages[-1]
    assert '"###"' in (export(user, "ppocrlabel", tmp_path / "det") / "Label.txt").read_text("utf-8")


@pytest.mark.usefixtures("installed_models")
def test_reading_again_keeps_a_correction_and_can_be_undone(user, tmp_path):
    user.open(folder := make_project(tmp_path / "scans", 1, readings=["x", "y", "z"]))
    user.retype("Invoice No. 2041")
    user.press("Ctrl+R")
    user.wait(lambda: user.messages)
    assert "Your text is kept" in user.messages[-1]

    user.press("Down", "Ctrl+R")
    user.wait(lambda: texts(folder)[1] == LINES[1])
    user.press("Ctrl+Z")
    assert texts(folder) == ["Invoice No. 2041", "y", "z"]

    user.press("Ctrl+Shift+R")
    user.wait_for_jobs()
    assert texts(folder) == ["Invoice No. 2041", *LINES[1:]]


@pytest.mark.usefixtures("installed_models")
def test_one_corrupt_image_is_named_and_the_rest_are_read(user, tmp_path):
    for name in "abc":
        print_page(tmp_path / "scans" / f"{name}.jpg")
    (cut := tmp_path / "scans" / "b.jpg").write_bytes(cut.read_bytes()[:4000])
    (tmp_path / "scans" / "d.jpg").write_text("not a picture")
    user.open(tmp_path / "scans")
    assert "d.jpg is damaged" in user.messages[-1]

    user.click("Read all pages")
    user.wait_for_jobs()
    assert "b.jpg cannot be read" in user.messages[-1]
    assert [texts(tmp_path / "scans", page) for page in range(3)] == [list(LINES), [], list(LINES)]


@pytest.mark.usefixtures("installed_models")
def test_turning_a_page_leaves_the_scan_alone_and_its_boxes_follow(user, tmp_path):
    print_page(file := tmp_path / "scans" / "a.png")
    Image.open(file).rotate(90, expand=True).save(file)
    before = file.read_bytes()
    user.open(file.parent)
    user.press("Ctrl+Alt+R", "Ctrl+Shift+R")
    user.wait_for_jobs()
    boxes, crop = stored(file.parent), user.label.editor.crop.image
    assert [box.text for box in boxes] == list(LINES)
    on_screen = np.array([user.at(point).toTuple() for point in boxes[0].points])
    assert np.ptp(on_screen[:, 0]) > 3 * np.ptp(on_screen[:, 1])

    user.press("Ctrl+Alt+R")
    assert (stored(file.parent), user.label.editor.crop.image, file.read_bytes()) == (boxes, crop, before)
    on_screen = np.array([user.at(point).toTuple() for point in boxes[0].points])
    assert np.ptp(on_screen[:, 1]) > 3 * np.ptp(on_screen[:, 0])
