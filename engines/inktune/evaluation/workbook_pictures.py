"""The workbook's pictures: crops with what a model made of them, and rendered labels."""

import io
from collections.abc import Iterable
from itertools import groupby

import cv2
import numpy as np

from inktune.evaluation.cells import Book, Column, Sheet
from inktune.evaluation.results import Evaluation, Row
from inktune.events import Job, LeftOut, Pace
from inktune.imaging.crop import fit_within
from inktune.imaging.decode import Pixels
from inktune.parallel import map_in_threads
from inktune.project.samples import cropped
from inktune.project.store import Project
from inktune.translation import tr, translated

_WIDE, _NARROW, _MARGIN, _SHARPNESS = 380, 200, 3, 2
_RENDERED_WIDTH = 260
_POINTS_PER_PIXEL = 0.75


class Pictures:
    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation, self._own = evaluation, evaluation.task.columns
        self._width = _NARROW if evaluation.of_classes else _WIDE
        self.crops: dict[int, bytes] = {}  # by row
        self.rendered: dict[str, bytes | None] = {}  # by text; None if it cannot be drawn

    def cut(self, project: Project, rows: Iterable[int]) -> Job:
        """Pages are spread over the cores, since decoding them is most of the work."""
        kept = {index: self._evaluation[index] for index in sorted(rows)}
        by_page = [list(on_page) for _, on_page in groupby(kept, key=lambda index: kept[index].sample.page)]

        def cut_page(indices: list[int]) -> dict[int, bytes | LeftOut]:
            crops = zip(indices, cropped(project, (kept[index].sample for index in indices)), strict=True)
            return {i: crop if isinstance(crop, LeftOut) else self._shown(crop, kept[i]) for i, (_, crop) in crops}

        pace = Pace(tr("Cutting the pictures"), len(kept))
        for pictures in map_in_threads(cut_page, by_page):
            for index, picture in pictures.items():
                if isinstance(picture, LeftOut):
                    yield picture
                else:
                    self.crops[index] = picture
            yield from pace.advance(len(pictures))

    def _shown(self, crop: Pixels, row: Row) -> bytes:
        illustrate = self._own.illustrate
        return self._encoded(illustrate(crop, row.sample, row.predictions[-1]) if illustrate else crop, self._width)

    def render(self, rows: Iterable[int]) -> Job:
        """Each text once, since it is slow."""
        if render := self._own.render:
            texts = self._evaluation.texts
            wanted = {column[index] for index in rows for column in (texts.truths, *texts.answers)}
            pace = Pace(tr("Rendering the {noun}s", noun=translated(self._own.noun)), len(wanted))
            for text in wanted:
                drawn = render(text)
                self.rendered[text] = None if drawn is None else self._encoded(self._centred(drawn), _RENDERED_WIDTH)
                yield from pace.advance()

    def _centred(self, drawn: Pixels) -> Pixels:
        """On white of the cell's shape, so that a short one is not enlarged."""
        height = max(drawn.shape[1] * self._own.picture_height // _RENDERED_WIDTH, 3 * self._own.picture_height // 2)
        margin = max(0, height - len(drawn)) // 2
        return np.pad(drawn, ((margin, margin), (0, 0), (0, 0)), constant_values=255)

    def _encoded(self, pixels: Pixels, width: int) -> bytes:
        sharp = fit_within(pixels, _SHARPNESS * width, _SHARPNESS * self._own.picture_height)
        return cv2.imencode(".jpg", sharp, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()

    def column(self, title: str, rendered: bool = False) -> Column:
        return Column(title, ((_RENDERED_WIDTH if rendered else self._width) + 2 * _MARGIN) // 7 + 1)

    def sheet(self, book: Book, name: str) -> Sheet:
        sheet = Sheet(book, name)
        sheet.native.set_default_row(_POINTS_PER_PIXEL * (self._own.picture_height + 2 * _MARGIN + 2))
        sheet.native.set_row(0, 48 if self._own.legend else 33)
        return sheet


def place(sheet: Sheet, column: int, picture: bytes | None) -> None:
    """Wholly inside its cell, and moved and sized with it, so that it follows a sort or a filter."""
    if picture:
        options = {"x_offset": _MARGIN, "y_offset": _MARGIN, "x_scale": 1 / _SHARPNESS, "y_scale": 1 / _SHARPNESS}
        options |= {"image_data": io.BytesIO(picture), "object_position": 1, "decorative": True}  # type: ignore[dict-item]
        sheet.native.insert_image(sheet.row, column, "crop.jpg", options)
