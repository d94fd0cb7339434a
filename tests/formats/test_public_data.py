"""Folders as their owners saved them, against counts that are taken without Inktune's parsers."""

import re

import pytest

from tests.formats.material import boxes, bring_in

LABEL_TXT = "Label.txt", '"transcription"'
XML_LINES = "*.xml", "<TextLine[ >]"
ROWS = r"(?m)^.*\S"

COUNTED_BY = {
    "label-files/alto-handwritten": XML_LINES,
    "label-files/alto-print": XML_LINES,
    "label-files/icdar2015": ("gt_*.txt", ROWS),
    "label-files/labelme-embedded": ("*.json", '"shape_type"'),
    "label-files/labelme-text": ("*.json", '"shape_type"'),
    "label-files/page-alto-ocrd": ("*_PAGE.xml", XML_LINES[1]),
    "label-files/ppocrlabel-linux": LABEL_TXT,
    "label-files/ppocrlabel-renamed-folder": LABEL_TXT,
    "label-files/ppocrlabel-vertical": LABEL_TXT,
    "label-files/ppocrlabel-windows-table": LABEL_TXT,
    "label-files/x-anylabeling": ("*.json", '"shape_type"'),
    "fraktur": ("*.txt", ROWS),
    "handwriting/lines": ("*.txt", ROWS),
    "handwriting/pages": XML_LINES,
    "receipts": ("*.csv", ROWS),
    "forms": (
        "*.json",
        r'"box": \[[^]]*\],\s*"text": "(?:[^"\\]|\\.)*"\s*\}|\{\s*"text": "(?:[^"\\]|\\.)*",\s*"box": \[[^]]*\]\s*\}',
    ),
    "chinese/modern": LABEL_TXT,
    "chinese/traditional": LABEL_TXT,
    "chinese/vertical": ("*.txt", ROWS),
}


@pytest.mark.parametrize("name", COUNTED_BY)
def test_every_box_comes_in(public_data, home, name):
    pattern, one_box = COUNTED_BY[name]
    expected = sum(len(re.findall(one_box, file.read_text("utf-8"))) for file in (public_data / name).rglob(pattern))
    bring_in(home, public_data / name)
    assert len(boxes(home)) == expected > 0


def test_columns_are_read_downwards(public_data, home):
    bring_in(home, public_data / "chinese/vertical", public_data / "label-files/ppocrlabel-vertical")
    assert all(80 < box.angle < 100 for box in boxes(home) if len(box.text) > 1)
