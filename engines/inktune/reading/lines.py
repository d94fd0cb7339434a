"""Reading one box, and finding out which way it reads."""

from collections.abc import Callable
from pathlib import Path

from inktune.imaging import geometry
from inktune.imaging.crop import crop
from inktune.imaging.decode import Pixels
from inktune.imaging.geometry import Outline
from inktune.models.prediction import Prediction
from inktune.project.records import Box, Origin

_TALL = 1.5
_TALLER_THAN_ANY_CHARACTER = 5
_DOUBTFUL, _CONVINCING = 0.7, 0.9


class LineReader:
    def __init__(self, reader: Callable[[Pixels], Prediction], name: str, try_upside_down: bool) -> None:
        self._reader, self._name = reader, Path(name).name
        self._try_upside_down = try_upside_down

    def read(self, page: Pixels, outline: Outline, angle: float) -> Box:
        prediction = self._reader(crop(page, outline, angle))
        return Box(
            points=outline,
            angle=angle,
            text=prediction.text,
            origin=Origin.MODEL,
            model=self._name,
            score=prediction.score,
            doubts=prediction.doubts,
        )

    def read_any_way(self, page: Pixels, outline: Outline, upright: float) -> Box:
        """For a box of four corners whose direction nobody has set. The readings themselves are the evidence."""

        def read(roughly: float) -> Box:
            corners = geometry.reading_corners(outline, roughly)
            return self.read(page, corners, round(geometry.quad_angle(corners), 2) % 360)

        length, height = geometry.reading_size(outline, upright)
        if height < _TALL * length:
            box = read(upright)
        else:
            box = read(upright + 90)
            if height < _TALLER_THAN_ANY_CHARACTER * length and (len(box.text) < 2 or _score(box) < _DOUBTFUL):
                # Most likely one narrow character, such as a 1, which on its side would read as a dash.
                standing = read(upright)
                if standing.text and (len(box.text) < 2 or _score(standing) > _score(box)):
                    return standing
        if self._try_upside_down and _score(box) < _DOUBTFUL:
            turned = read(box.angle + 180)
            if _score(turned) > _CONVINCING and len(turned.text) > 2:
                return turned
        return box


def _score(box: Box) -> float:
    return box.score or 0.0
