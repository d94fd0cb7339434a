import tempfile
from pathlib import Path

import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from inktune.events import finish
from inktune.formats.exporting import export_labels
from inktune.imaging import geometry
from inktune.imaging.crop import crop
from inktune.imaging.decode import decode
from inktune.project import drawing
from inktune.project.edits import change_boxes
from inktune.project.samples import cropped, labelled_samples
from inktune.project.scans import page_pixels
from inktune.project.store import Project
from inktune_app.label.editor import crop_of
from tests.pages import add_page

WIDTH, HEIGHT = 300, 260
CENTRE = (WIDTH / 2, HEIGHT / 2)
COLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)]  # clockwise from the text's top left
STORED_AS = {  # what a camera writes for each EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}
sides, starts = st.integers(10, 80), st.integers(0, 3)


def marked_page(half_length, half_height, angle):
    """A page with one box whose four quarters differ in colour, and that box's outline."""
    x, y = CENTRE
    corners = geometry.rectangle(x - half_length, y - half_height, x + half_length, y + half_height)
    page = np.full((HEIGHT, WIDTH, 3), 255, np.uint8)
    for (a, b), colour in zip(corners, COLOURS, strict=True):
        quarter = geometry.rotate(geometry.rectangle(a, b, x, y), angle, CENTRE)
        cv2.fillPoly(page, [np.round(quarter).astype(np.int32)], colour)
    return page, geometry.rotate(corners, angle, CENTRE)


def quarters(line):
    height, width = line.shape[:2]
    spots = ((1, 1), (1, 3), (3, 3), (3, 1))
    return [tuple(255 * (line[height * row // 4, width * column // 4] > 127)) for row, column in spots]


def begun_at(outline, start, backwards):
    return (outline[start:] + outline[:start])[:: -1 if backwards else 1]


@given(sides, sides, st.floats(0, 360), starts, st.booleans())
def test_the_direction_alone_decides_which_way_up_a_crop_is(half_length, half_height, angle, start, backwards):
    page, outline = marked_page(half_length, half_height, angle)
    line = crop(page, begun_at(outline, start, backwards), angle)

    assert quarters(line) == COLOURS
    assert line.shape == (2 * half_height, 2 * half_length, 3)
    assert np.array_equal(line, crop(page, outline, angle))


@given(
    sides,
    sides,
    st.one_of(st.just(0), st.floats(-30, 30)),
    starts,
    st.booleans(),
    st.integers(0, 3),
    st.integers(1, 8),
    st.sampled_from(["jpg", "png", "tif", "webp"]),
)
def test_a_drawn_box_is_upright_and_the_same_in_preview_training_and_export(
    half_length, half_height, slant, start, backwards, turn, orientation, suffix
):
    pixels, outline = marked_page(half_length, half_height, slant - 90 * turn)  # upright once the page is turned
    picture, exif = Image.fromarray(pixels[..., ::-1]), Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    with tempfile.TemporaryDirectory() as scratch, Project(Path(scratch, "project"), create=True) as project:
        file, out = project.folder / f"scan.{suffix}", Path(scratch, "out")
        (picture.transpose(STORED_AS[orientation]) if orientation > 1 else picture).save(file, exif=exif)
        page = add_page(project, file, turn=turn)
        clicked = drawing.four_corners(begun_at(outline, start, backwards))
        [(_, box)] = project.apply(drawing.draw(page, [], clicked)).boxes
        project.apply(change_boxes("Type", [box], text="x", confirmed=True))

        preview = crop_of(page_pixels(project, page), box)
        [(_, trained)] = cropped(project, labelled_samples(project))
        finish(export_labels(project.folder, out, "rec"))
        exported = decode(out / (out / "rec_gt.txt").read_text("utf-8").split("\t")[0])

    assert quarters(preview) == COLOURS
    assert np.array_equal(preview, trained) and np.array_equal(preview, exported)
