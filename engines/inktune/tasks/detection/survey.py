"""The check before a detector trains."""

import time
from collections.abc import Iterator, Sequence

import numpy as np

from inktune.events import LeftOut
from inktune.imaging.decode import Pixels
from inktune.models.detector import Detector
from inktune.models.ink_map import to_input
from inktune.models.model import Model
from inktune.parallel import map_in_threads
from inktune.project.records import Split
from inktune.project.samples import Sample, cropped, evenly
from inktune.project.store import IS_GENERATED, Project
from inktune.tasks.detection.advice import MOST_VAL_PAGES
from inktune.tasks.detection.matching import Truth
from inktune.tasks.detection.patches import SIDE
from inktune.tasks.detection.scores import scores_of_boxes
from inktune.training.device import Device
from inktune.training.survey import Finding, Survey, finding
from inktune.training.surveying import surveyed
from inktune.translation import tr
from inktune.wording import count

_PAGES_TRIED, _PATCHES_TIMED = 4, 8


def survey(project: Project, base: Model, samples: Sequence[Sample], device: Device) -> Survey:
    detector = Detector(base, network := device.network(base.graph))
    network(blank := to_input(np.zeros((SIDE, SIDE), np.uint8)))
    started = time.monotonic()
    list(map_in_threads(network, [blank] * _PATCHES_TIMED))
    a_patch, started = (time.monotonic() - started) / _PATCHES_TIMED, time.monotonic()

    def counts(pair: tuple[Sample, Pixels | LeftOut]) -> tuple[int, int, int]:
        sample, page = pair
        return (0, 0, 0) if isinstance(page, LeftOut) else Truth(sample.parts).match(detector(page)).counts

    tried = evenly([each for each in samples if each.split is Split.TRAIN], _PAGES_TRIED)
    totals = sum(map_in_threads(counts, cropped(project, tried)), np.zeros(3))
    a_page = (time.monotonic() - started) / max(len(tried), 1)
    return surveyed(
        base,
        samples,
        device,
        base_error=1 - float(scores_of_boxes(*totals)["hmean"]),
        seconds=lambda pages: a_page * len(pages),
        unit=a_patch,
        findings=_findings(project, samples),
        most_validated=MOST_VAL_PAGES,
    )


def _findings(project: Project, samples: Sequence[Sample]) -> Iterator[Finding]:
    if blank := [each for each in samples if not each.parts]:
        yield finding(
            tr("{pages} without a box will teach that it has no text.", pages=count(len(blank), "complete page")), blank
        )
    sql = f"SELECT count(*) FROM page WHERE confirmed_boxes AND NOT complete AND NOT {IS_GENERATED}"
    if unfinished := project.db.value(sql):
        yield Finding(
            tr(
                "{pages} with confirmed boxes cannot be used, since not marked complete.",
                pages=count(unfinished, "page"),
            )
        )
