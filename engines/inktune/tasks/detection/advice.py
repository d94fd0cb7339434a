"""Settings that fit the job. The measurements behind these choices are in docs/figures.md."""

import math
from typing import Any

from inktune.training.schedule import FEWEST_STEPS
from inktune.training.settings import Settings
from inktune.training.survey import Advice, Survey, concluded
from inktune.translation import tr
from inktune.wording import count, percent

PATCHES_A_PAGE, MOST_VAL_PAGES = 8, 40
_COMMON: dict[str, Any] = {
    "learning_rate": 7e-4,
    "batch_size": 4,
    "weight_decay": 0.01,
    "warm_up_epochs": 0.0,
    "schedule": "hold",
    "wear": 0.5,
}
OPTIONS = tuple(_COMMON)
_FEWEST_PAGES_FOR_THE_BACKBONE = 5
_EPOCHS, _FEWEST_STEPS, _MOST_STEPS = 40, 1000, 20_000
_COSTS = {True: 5.0, False: 7.0}  # of training on a patch as a multiple of searching it, by whether it is frozen
_START_SECONDS = 4


def advise(survey: Survey, settings: Settings) -> Advice:
    frozen = survey.lines < _FEWEST_PAGES_FOR_THE_BACKBONE
    score, pages = percent(1 - survey.base_error), count(survey.lines, "page")
    if frozen:
        reason = tr("The base's H-mean is {score}, and {pages} cannot teach the backbone.", score=score, pages=pages)
    else:
        reason = tr("The base's H-mean is {score}, and {pages} can teach the backbone too.", score=score, pages=pages)
    settings = settings.filled(_COMMON | {"freeze_backbone": frozen})
    per_epoch = math.ceil(PATCHES_A_PAGE * max(survey.lines, 1) / (settings.batch_size or 1))
    epochs = math.ceil(min(max(_EPOCHS * per_epoch, _FEWEST_STEPS), _MOST_STEPS) / per_epoch)
    steps = settings.steps or (settings.epochs or epochs) * per_epoch
    a_step = (settings.batch_size or 1) * survey.reading_unit * _COSTS[bool(settings.freeze_backbone)]
    verdict = 3 * survey.reading_verdict + _START_SECONDS

    def seconds(steps: int) -> float:
        return steps * a_step + (4 + steps / max(per_epoch, 50)) * 2.5 * survey.reading_val + verdict

    whole, least = seconds(steps), seconds(FEWEST_STEPS)
    advice = Advice(
        settings, reason if survey.lines else tr("No page is complete yet."), whole, min(least, whole), verdict
    )
    return concluded(advice, frozen, epochs)
