"""Formulas from caption lists and InkML, and the way out and back for every kind of box."""

import io
import shutil
import zipfile

import numpy as np
import pytest
from PIL import Image

from inktune.errors import InktuneError
from inktune.formats.catalogue import EXPORTS
from inktune.formats.exporting import export_labels
from inktune.formats.inkml import parse_ink
from inktune.formats.traces import strokes_of
from inktune.latex.tokens import tokenise
from inktune.project.records import Kind
from inktune.project.scans import page_pixels
from inktune.project.store import Project
from tests.formats.material import Outcome, add_page, boxes, bring_in, contents, line_image, scan, texts, typed, write

CAPTIONS = [r"f ( x , y ) = \frac { 1 } { 2 }", "- 1"]
INK = """<?xml version="1.0" encoding="UTF-8"?>
<ink xmlns="http://www.w3.org/2003/InkML">
<traceFormat><channel name="X"/><channel name="Y"/><channel name="T"/></traceFormat>
<annotation type="writer">Zoe</annotation><annotation type="truth"> $1 &lt;
 x$ </annotation><annotationXML type="truth"><mi xml:id="0:1:">x</mi></annotationXML>
<trace>0 0 5, 0 1000 6</trace><trace>2000 0 7, 3000 1000 8,</trace><trace>1000 500 9</trace>
<traceGroup><annotation type="truth">Segmentation</annotation></traceGroup></ink>"""


def ink_of(project):
    with Project(project) as opened:
        return {page.name: np.atleast_3d(page_pixels(opened, page))[..., 0] < 128 for page in opened.pages()}


@pytest.mark.parametrize("gap", ["\t", " "])
@pytest.mark.parametrize(("listed", "stored"), [("", "_0.bmp"), (".jpg", "_0.bmp"), ("_0.bmp", "_0.bmp"), ("", ".png")])
def test_caption_lists_as_wap_and_can_write_them(source, home, listed, stored, gap):
    for split, caption in zip(("test", "train"), CAPTIONS, strict=True):
        line_image(source / f"off_image_{split}" / f"18_em_{len(split)}{stored}")
        write(source / f"{split}_caption.txt", f"18_em_{len(split)}{listed}{gap}{caption} \r\n")
    assert bring_in(home, source, kind=Kind.FORMULA).left_out == []
    found = [(page.split, box.kind, box.text) for page, (box,) in contents(home).items()]
    assert found == [("test", "formula", CAPTIONS[0]), ("train", "formula", CAPTIONS[1])]


def test_a_formula_beside_its_image_is_no_list(source, home):
    line_image(source / "1.png")
    write(source / "1.txt", "1 + 2")
    bring_in(home, source, kind=Kind.FORMULA)
    assert texts(home) == ["1 + 2"]


@pytest.mark.parametrize("stray", [b"", b"\xb7\x01"])
def test_inkml_is_drawn_into_the_project_as_a_formula(source, home, stray):
    write(source / "a.inkml", INK.encode().replace(b"Zoe", b"Zoe" + stray))
    assert [bring_in(home, source).result["pages"] for _ in range(2)] == [1, 0]
    shutil.rmtree(source)
    assert [(box.kind, box.text) for box in boxes(home)] == [("formula", "1 < x")]
    ink = ink_of(home)["a.png"]
    assert abs(ink.shape[0] - 28 - 2 * 12) <= 3
    assert ink[26, :20].sum() == 3 and ink[26, 40] and not ink[:9].any()  # the pen, the dot and the margin


def test_inkml_never_labels_a_namesake(source, home):
    bring_in(home, line_image(source / "a.png"))
    bring_in(home, write(source / "a.inkml", INK))
    assert sorted(map(len, contents(home).values())) == [0, 1]


def test_traces_follow_their_channels_and_differences():
    channels = '<channel name="T"/><channel name="Y"/><channel name="X"/>'
    traces = """<trace>0 10 20, 1'1'-2, 2"1"0, 3 0-1, 4 !5 !6</trace><trace type="penUp">0 0 0</trace>"""
    (stroke,) = strokes_of(parse_ink(f"<ink>{channels}{traces}</ink>".encode()))
    assert stroke.tolist() == [[20, 10], [18, 11], [16, 13], [13, 15], [6, 5]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (INK[:-40], "XML"),
        ("<ink/>", "no pen strokes"),
        (INK.replace("1000 500 9", "7"), "lacks"),
        (INK.replace("3000", "1e999"), "far outside"),
    ],
    ids=range(4),
)
def test_bad_inkml_is_refused_by_its_cause(source, home, content, cause):
    with pytest.raises(InktuneError, match=cause):
        bring_in(home, write(source / "a.inkml", content))


@pytest.mark.parametrize("trace", ["5 5", "0 0, 90 0", "0 0, 1e9 0.001"])
def test_ink_without_height_still_gives_a_small_image(source, home, trace):
    bring_in(home, write(source / "a.inkml", f"<ink><trace>{trace}</trace></ink>"))
    ink = ink_of(home)["a.png"]
    assert ink.any() and ink.size < 200_000


def test_crohmes_inkml_gives_its_captions_and_its_images(public_data, home):
    folder = public_data / "formulas"
    assert bring_in(home, folder / "inkml").left_out == []
    captions = dict(row.split(".inkml\t") for row in (folder / "inkml/labels.txt").read_text("utf-8").splitlines())
    assert {page.name[:-4]: " ".join(tokenise(box.text)) for page, (box,) in contents(home).items()} == captions
    with zipfile.ZipFile(folder / "train.zip") as train:
        for name, ours in ink_of(home).items():
            theirs = np.array(Image.open(io.BytesIO(train.read(name))).convert("L")) < 128
            assert np.array_equal(ours, theirs)


@pytest.mark.parametrize("format", EXPORTS)
def test_each_kind_is_exported_alone_and_comes_back(source, home, tmp_path, format):
    labels = {Kind.FORMULA: [*CAPTIONS, r"\{a<b\}"], Kind.PICTURE: ["seal", "red stamp", "0"]}
    for kind, of_kind in labels.items():
        add_page(home, scan(source / f"{kind}.png", (340, 140)), typed(*of_kind, kind=kind))
    for kind, of_kind in labels.items():
        out, back = tmp_path / kind, tmp_path / f"{kind}-back"
        assert f"again, use --kind {kind}" in Outcome(export_labels(home, out, format, kind)).notes
        assert bring_in(back, out, kind=kind).left_out == []
        assert [(box.kind, box.text) for box in boxes(back)] == [(kind, text) for text in of_kind]
