"""Cutting a lesson's samples out of their pages."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

from inktune.errors import InktuneError
from inktune.events import Event, LeftOut, Pace
from inktune.imaging.decode import Pixels
from inktune.parallel import map_in_threads
from inktune.project.samples import Sample, cropped
from inktune.project.store import Project
from inktune.translation import tr

Item = TypeVar("Item")


def cut_samples(
    project: Project, samples: Sequence[Sample], prepare: Callable[[Sample, Pixels], Item | LeftOut]
) -> Generator[Event, None, list[Item]]:
    """What `prepare` makes of each crop, in order. It runs in several threads. What is left out is reported."""

    def prepared(pair: tuple[Sample, Pixels | LeftOut]) -> Item | LeftOut:
        sample, crop = pair
        return crop if isinstance(crop, LeftOut) else prepare(sample, crop)

    pace, items, problem = Pace(tr("Preparing your samples"), len(samples)), list[Item](), ""
    yield pace.start()
    for item in map_in_threads(prepared, cropped(project, samples)):
        if isinstance(item, LeftOut):
            problem = item.reason
            yield item
        else:
            items.append(item)
        yield from pace.advance()
    if not items:
        raise InktuneError(tr("Nothing is left to train or to validate on. {problem}", problem=problem))
    return items
