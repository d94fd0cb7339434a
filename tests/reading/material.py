"""Pages for the tests of reading."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from inktune.imaging import geometry
from inktune.imaging.fonts import font_file


def printed(size, lines, font="DejaVuSans"):
    """Each line is a place, a size in pixels and a text."""
    pen = ImageDraw.Draw(picture := Image.new("L", size, "white"))
    for at, pixels, text in lines:
        pen.text(at, text, "black", ImageFont.truetype(font_file(font), pixels))
    return np.asarray(picture)


def askew(page, degrees, corners=255):
    """A grey page, turned clockwise on a sheet that holds all of it."""
    return np.asarray(Image.fromarray(page).rotate(-degrees, Image.Resampling.BICUBIC, True, fillcolor=corners))


def askew_points(points, degrees, page, turned):
    """Where `askew` takes them."""
    centred = geometry.translate(points, -page.shape[1] / 2, -page.shape[0] / 2)
    return geometry.translate(geometry.rotate(centred, degrees), turned.shape[1] / 2, turned.shape[0] / 2)
