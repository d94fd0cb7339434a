"""Reading single boxes while the user draws them, with the model kept loaded."""

from functools import lru_cache
from pathlib import Path

import msgspec

from inktune.events import BoxRead, Control, Finished, Job, LeftOut, Progress
from inktune.imaging.decode import Pixels
from inktune.imaging.frame import UnreadableScan
from inktune.models.catalog import Role
from inktune.models.library import obtain
from inktune.models.reader import Reader
from inktune.project.records import Box, Page
from inktune.project.scans import page_pixels
from inktune.project.store import Project
from inktune.reading.lines import LineReader
from inktune.translation import tr


def read_on_request(project: Path, reader: str, control: Control) -> Job:
    """Each request is a number, a page, a box and whether to find the box's direction. None ends the job."""
    yield Progress(tr("Loading the reader"))
    with Project(project) as opened:
        lines = LineReader(Reader((yield from obtain(reader, Role.READER, opened))), reader, try_upside_down=False)

        @lru_cache(maxsize=1)
        def pixels_of(page: Page) -> Pixels:
            return page_pixels(opened, page)

        for request in iter(control.requests.get, None):
            number, page, box, find_direction = msgspec.convert(request, tuple[int, Page, Box, bool])
            read = lines.read_any_way if find_direction else lines.read
            try:
                yield BoxRead(number, read(pixels_of(page), box.points, box.angle))
            except UnreadableScan as error:
                yield LeftOut(page.name, str(error))
    yield Finished("")
