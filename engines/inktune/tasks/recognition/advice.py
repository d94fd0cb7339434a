"""Settings that fit the job. The measurements behind these choices are in docs/figures.md."""

import math
from typing import Any

from inktune.training.schedule import FEWEST_STEPS
from inktune.training.settings import ADVANCED, Settings
from inktune.training.survey import (
    START_SECONDS,
    Advice,
    Plan,
    Survey,
    advise_plan,
    budget_of,
    concluded,
    refuse_others,
)
from inktune.translation import tr
from inktune.wording import count, percent

GENERAL_LINES = 200  # in the verdict
_ALL_STAGES = 99
_COMMON: dict[str, Any] = {
    "learning_rate": 7e-4,
    "batch_size": 8,
    "weight_decay": 0.01,
    "warm_up_epochs": 0.0,
    "schedule": "hold",
    "wear": 0.8,
    "distort": 0.0,
    "degrade": 0.0,
    "concatenate": 0.0,
    "multi_scale": False,
    "freeze_neck": False,
    "guide": "off",
    "focal": False,
}
PAPER: dict[str, Any] = {
    "learning_rate": 5e-4,
    "batch_size": 96,
    "weight_decay": 3e-5,
    "warm_up_epochs": 5.0,
    "schedule": "cosine",
    "wear": 0.0,
    "distort": 0.4,
    "degrade": 1.0,
    "concatenate": 0.5,
    "multi_scale": True,
    "freeze_backbone": False,
    "stages": _ALL_STAGES,
    "guide": "alone",
    "focal": True,
    "replay": 0.0,
    "epochs": 50,
}
_FOREIGN = 0.2  # an error rate from which the backbone's features will not do
FEWEST_LINES_FOR_THE_BACKBONE = 50
# What training on a line costs, as a multiple of reading it, by the stages that learn.
_COSTS = {0: 0.6, 1: 3.5, 2: 6.5, _ALL_STAGES: 8.0}
_CNN_LSTM: dict[str, Any] = {
    "learning_rate": 2e-3,
    "batch_size": 16,
    "weight_decay": 0.02,
    "warm_up_epochs": 0.0,
    "schedule": "hold",
    "wear": 0.8,
    "distort": 0.3,
    "degrade": 0.0,
}
_FOR_PP_OCR = ("stages", "copies", "replay", "optimiser", "clip", *_COMMON)
OPTIONS = tuple(name for name in ADVANCED if name in (*_FOR_PP_OCR, "binary"))


def advise(survey: Survey, settings: Settings) -> Advice:
    settings = settings.filled({"characters": "".join(sorted(survey.codes.alphabet))})
    if survey.layout:
        return _advise_cnn_lstm(survey, settings)
    refuse_others(settings, _FOR_PP_OCR, tr("A PP-OCR reader"))
    if settings.characters:  # such a model is not meant to read general text
        settings = settings.overridden({"replay": 0.0})
    stages, reason = _choose_stages(survey, budget := budget_of(settings))
    settings = settings.filled({"freeze_backbone": not (stages or settings.stages)})
    settings = _completed(survey, settings, stages or _affordable_stages(survey, budget) or 1)

    per_epoch = math.ceil(max(survey.lines, 1) / (settings.batch_size or 1))
    epochs = max(12 if settings.freeze_backbone else 30, math.ceil(400 / per_epoch))
    steps = settings.steps or (settings.epochs or epochs) * per_epoch
    verdict = 2.5 * (survey.reading_verdict + 1.5 * GENERAL_LINES * survey.reading_unit) + START_SECONDS
    whole, least = (_seconds(survey, settings, each / per_epoch) + verdict for each in (steps, FEWEST_STEPS))
    return concluded(Advice(settings, reason, whole, min(least, whole), verdict), not stages, epochs)


def _advise_cnn_lstm(survey: Survey, settings: Settings) -> Advice:
    refuse_others(settings, (*_CNN_LSTM, "binary", "replay", "optimiser", "clip"), tr("The CNN+LSTM"))
    recipe = _CNN_LSTM | {"binary": survey.layout["binary"], "replay": 0.0}
    if survey.untrained:
        plan = Plan(recipe, False, tr("It starts from scratch, so all of it must learn."), 60, 1500, 5, 2.5)
    else:
        recipe |= {"learning_rate": 1e-3, "batch_size": 8, "replay": 0.0 if settings.characters else 0.5}
        reason = tr(
            "The base gets {base_error} of the characters wrong, and is small enough to learn whole.",
            base_error=percent(survey.base_error),
        )
        plan = Plan(recipe, False, reason, 20, 300, 5, 2.5)
    return advise_plan(survey, settings, plan)


def _completed(survey: Survey, settings: Settings, stages: int) -> Settings:
    if settings.freeze_backbone:
        return settings.filled(_COMMON | {"replay": 1.0, "copies": min(8, 3000 // max(survey.lines, 1))})
    return settings.filled(_COMMON | {"replay": 0.375, "copies": 0, "stages": stages})


def _choose_stages(survey: Survey, budget: float) -> tuple[int, str]:
    if not survey.lines:
        return 0, tr("No line is confirmed for training yet.")
    errs = tr("The base gets {base_error} of the characters wrong", base_error=percent(survey.base_error))
    if not survey.base_error:
        return 0, tr("The base already reads a sample of your lines as they are labelled, so expect little gain.")
    if survey.base_error < _FOREIGN:
        return 0, tr("{errs}. Tuning only its last layers can put that right, and is quick.", errs=errs)
    if survey.lines < FEWEST_LINES_FOR_THE_BACKBONE:
        return 0, tr(
            "{errs}, but {lines} cannot teach it new letter shapes. Only its last layers learn.",
            errs=errs,
            lines=count(survey.lines, "line"),
        )
    if not (stages := _affordable_stages(survey, budget)):
        return 0, tr(
            "{errs}, but the time is too short to teach it new letter shapes. Only its last layers learn.", errs=errs
        )
    return stages, tr("{errs}, so it should learn your letter shapes too. That takes its backbone.", errs=errs)


def _affordable_stages(survey: Survey, budget: float) -> int:
    """The most that the budget lets make enough passes over the lines. Its first stages are left to a GPU."""
    for stages, epochs in ((_ALL_STAGES if survey.on_gpu else 2, 2), (1, 0.5)):
        if _seconds(survey, _completed(survey, Settings(freeze_backbone=False), stages), epochs) < budget:
            return stages
    return 0


def _seconds(survey: Survey, settings: Settings, epochs: float) -> float:
    stages = settings.learning_stages
    general = survey.lines * (settings.replay or 0) * survey.reading_unit
    training = epochs * ((survey.reading_train + general) * _COSTS.get(stages, _COSTS[_ALL_STAGES]) + general / 3)
    caching = 0 if stages else survey.reading_train * min(epochs, 1 + (settings.copies or 0))
    passes = min(epochs, epochs * survey.lines / (settings.batch_size or 1) / 50)
    return training + caching + (4 + passes) * (survey.reading_val * (1 if stages else 0.3) + 0.5)
