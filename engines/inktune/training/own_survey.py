"""The check before a network of our own trains."""

import time
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from inktune.evaluation.scoring import STRICT, mean_scores
from inktune.events import LeftOut
from inktune.models.model import Model
from inktune.parallel import map_in_threads
from inktune.project.records import Split
from inktune.project.samples import Sample, cropped, evenly
from inktune.project.store import Project
from inktune.tasks import task_for
from inktune.training.device import Device
from inktune.training.survey import Survey
from inktune.training.surveying import by_split, surveyed

_TRIED = 16
_GPU_SPEED = 30  # a guess, which only sets the first estimate of the time


def survey(project: Project, base: Model, samples: Sequence[Sample], device: Device) -> Survey:
    task = task_for(base.role)
    train = [each for each in samples if each.split is Split.TRAIN]
    tried = [
        (sample, crop) for sample, crop in cropped(project, evenly(train, _TRIED)) if not isinstance(crop, LeftOut)
    ]
    crops = [crop for _, crop in tried] or [np.zeros((64, 256, 3), np.uint8)]
    answer = task.answerer(base)
    answer(crops[0])
    started = time.monotonic()
    answers = list(map_in_threads(answer, crops))
    seconds = (time.monotonic() - started) / len(crops)
    tallies = [task.scoring.tally(sample, each, STRICT) for (sample, _), each in zip(tried, answers, strict=False)]
    score = mean_scores(task.scoring.from_tally, tallies)[task.scoring.metric] if tallies else 0
    return survey_at_speed(base, samples, device, seconds, score)


def survey_at_speed(base: Model, samples: Sequence[Sample], device: Device, seconds: float, score: float = 0) -> Survey:
    """Of a base that takes so many seconds for a sample on the CPU, where it also validates."""
    task, (train, val, test) = task_for(base.role), by_split(samples)
    found = surveyed(
        base,
        samples,
        device,
        base_error=task.scoring.main.shortfall(score),
        seconds=lambda some: seconds * len(some),
        unit=seconds,
        findings=task.findings(base.alphabet, train, [*val, *test]),
    )
    return replace(found, reading_train=found.reading_train / _GPU_SPEED) if device.all_in_paddle else found
