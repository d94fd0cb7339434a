"""A detector's answer for a page: counted, put in words, and drawn."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np
from numpy.typing import NDArray

from inktune.evaluation.metrics import ratio, text_tally
from inktune.evaluation.scoring import Leniency, Pieces
from inktune.imaging.crop import fit_within
from inktune.imaging.decode import Pixels
from inktune.models.prediction import Prediction
from inktune.project.records import Box
from inktune.project.samples import Sample
from inktune.translation import tr

if TYPE_CHECKING:
    from inktune.tasks.detection.matching import Matching

LEGEND = tr("thin green is matched, thick red is missed, thick blue is false")
_GREEN, _RED, _BLUE, _GREY = (60, 150, 20), (30, 30, 220), (230, 110, 0), (150, 150, 150)  # BGR
_DRAWN_SIDE = 1400


def wanted(boxes: Sequence[Box]) -> list[Box]:
    return [box for box in boxes if not box.unreadable]


def _matching(sample: Sample, answer: Prediction) -> "Matching":
    from inktune.tasks.detection.matching import Truth  # late, since few windows ever need its library

    return Truth(sample.parts).match([box.points for box in answer.boxes])


def page_tally(sample: Sample, answer: Prediction, leniency: Leniency) -> tuple[float, ...]:
    """Where the boxes were read too, every character of a missed or a false one is an error."""
    found, truth = answer.boxes, sample.parts
    pairs, missed, false = matching = _matching(sample, answer)
    texts = [(truth[a].text, found[b].text) for a, b in pairs]
    texts += [(truth[index].text, "") for index in missed] + [("", found[index].text) for index in false]
    errors, sizes = np.reshape([text_tally(*each, leniency)[:2] for each in texts], (-1, 2)).T
    reading = (errors[: len(pairs)] == 0).sum(), errors.sum(), sizes.sum(), any(box.text for box in found)
    return len(missed) + len(false), *matching.counts, *map(float, reading)


def scores_of_boxes(matched: Any, labelled: Any, found: Any) -> dict[str, NDArray[Any]]:
    hmean = ratio(2 * matched, labelled + found)
    return {"precision": ratio(matched, found), "recall": ratio(matched, labelled), "hmean": hmean}


def scores_of_pages(tally: NDArray[Any]) -> dict[str, NDArray[Any]]:
    _, matched, labelled, found, exact, errors, characters, was_read = tally
    together = {"read_hmean": ratio(2 * exact, labelled + found), "cer": ratio(errors, characters)}
    return scores_of_boxes(matched, labelled, found) | (together if was_read.any() else {})


def describe(sample: Sample, answer: Prediction, _: Leniency) -> Pieces:
    pairs, missed, false = _matching(sample, answer)
    faults = (
        (tr("{number} missed", number=len(missed)), bool(missed)),
        (", ", False),
        (tr("{number} false", number=len(false)), bool(false)),
    )
    return [(tr("{number} matched, ", number=len(pairs)), False), *faults]


def draw(page: Pixels, sample: Sample, answer: Prediction) -> Pixels:
    pairs, missed, false = _matching(sample, answer)
    picture = fit_within(page, _DRAWN_SIDE, _DRAWN_SIDE)
    for boxes, colour, thickness in (
        ([box for box in sample.parts if box.unreadable], _GREY, 2),
        ([answer.boxes[index] for _, index in pairs], _GREEN, 2),
        ([answer.boxes[index] for index in false], _BLUE, 5),
        ([sample.parts[index] for index in missed], _RED, 5),
    ):
        outlines = [np.multiply(box.points, len(picture) / len(page)).round().astype(np.int32) for box in boxes]
        cv2.polylines(picture, outlines, True, colour, thickness, cv2.LINE_AA)
    return picture
