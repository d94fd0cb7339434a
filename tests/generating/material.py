"""Projects and fonts for tests of generated lines."""

from dataclasses import replace

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from onnx import numpy_helper

from inktune import api
from inktune.models.model import save_model
from inktune.project.records import Box, Split
from inktune.project.samples import generated_samples
from inktune.tasks.synthesis.network import untrained
from tests.pages import add_page, print_page

TRAIN = ("Invoice 2041", "Green tea 12.50", "Total 12.50")
HELD_OUT = {Split.VAL: ("Walnut bread 3.90",), Split.TEST: ("Quince jam 6.80",)}


def labelled_project(folder, train=TRAIN):
    with api.Project(folder, create=True) as project:
        for split, lines in {Split.TRAIN: train, **HELD_OUT}.items():
            outlines = print_page(file := folder / f"{split}.png", lines)
            boxes = [
                Box(points=points, text=text, confirmed=True) for points, text in zip(outlines, lines, strict=True)
            ]
            add_page(project, file, boxes, split=split, complete=True)
    return folder


def generate(folder, lines=12, **recipe):
    return api.finish(api.synthesise(folder, api.Recipe(**recipe), lines))


def generated(folder):
    with api.Project(folder) as project:
        return generated_samples(project)


def generated_text(folder):
    return " ".join(each.box.text for each in generated(folder))


def font_with_gaps(file):
    """It draws a and b. It claims c, which is blank, and d, which is the box of a missing glyph. It lacks e."""

    def block(width, height):
        pen = TTGlyphPen(None)
        if width:
            pen.moveTo((50, 0))
            for corner in ((50, height), (width, height), (width, 0)):
                pen.lineTo(corner)
            pen.closePath()
        return pen.glyph()

    sizes = {".notdef": (500, 700), "space": (0, 0), "a": (300, 400), "b": (200, 700), "c": (0, 0), "d": (500, 700)}
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(list(sizes))
    font.setupCharacterMap({32: "space"} | {ord(name): name for name in "abcd"})
    font.setupGlyf({name: block(*size) for name, size in sizes.items()})
    font.setupHorizontalMetrics(dict.fromkeys(sizes, (600, 50)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupPost()
    font.save(file)
    return file


def scribbler(folder, alphabet="0123456789"):
    """A real SDT network that claims these characters. Its output layer is zero, so its pen wanders at random."""
    model = untrained("sdt", None)
    for each in model.graph.graph.initializer:
        if each.dims[-1:] == [3 + 6 * model.layout["mixtures"]]:
            each.CopyFrom(numpy_helper.from_array(0 * numpy_helper.to_array(each), each.name))
    folder.mkdir()
    save_model(replace(model, alphabet=tuple(alphabet)), folder)
    return folder
