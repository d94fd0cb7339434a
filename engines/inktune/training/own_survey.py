"""The check before a network of our own trains."""

import time
from collections.abc import Sequence

import numpy as np

from inktune.evaluation.scoring import STRICT, mean_scores
from inktune.events import LeftOut
from inktune.models.model import Model
from inktune.parallel import map_in_threads
from inktune.project.records import Split
from inktune.project.samples import Sample, cropped, evenly
from inktune.project.splits import validation_size
from inktune.project.store import Project
from inktune.tasks import task_for
from inktune.training.device import Device
from inktune.training.survey import MOST_VAL_SAMPLES, Survey, empty_splits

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
    return surveyed(base, samples, device, seconds, score)


def surveyed(base: Model, samples: Sequence[Sample], device: Device, seconds: float, score: float = 0) -> Survey:
    """Of a base that takes so many seconds for a sample."""
    task = task_for(base.role)
    train, val, test = ([each for each in samples if each.split is split] for split in Split)
    validating = len(val) or validation_size(len(train))
    return Survey(
        device=device.description,
        on_gpu=device.all_in_paddle,
        lines=len(train),
        base_error=task.scoring.main.shortfall(score),
        reading_train=seconds * len(train) / (_GPU_SPEED if device.all_in_paddle else 1),
        reading_val=seconds * min(validating, MOST_VAL_SAMPLES),
        reading_unit=seconds,
        reading_verdict=seconds * (len(test) or validating),
        layout=dict(base.layout),
        untrained=base.untrained,
        findings=(
            *task.findings(base.alphabet, train, [*val, *test]),
            *empty_splits(train, val, test, task.columns.noun),
        ),
    )
