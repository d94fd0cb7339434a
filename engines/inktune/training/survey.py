"""What a look at the labels and the base model finds before training, and the settings that follow from it."""

import math
from typing import NamedTuple

import msgspec

from inktune.errors import InktuneError
from inktune.project.codes import Codes
from inktune.tasks import get_task
from inktune.training.settings import Settings
from inktune.wording import duration

MOST_BOXES_LISTED = 200


class Place(msgspec.Struct, frozen=True):
    page_id: int
    box_id: int
    where: str


class Finding(msgspec.Struct, frozen=True):
    text: str
    boxes: tuple[Place, ...] = ()  # the first few hundred


class Survey(msgspec.Struct, frozen=True, kw_only=True):
    device: str
    on_gpu: bool
    lines: int  # that train
    base_error: float  # the task's metric, on a sample of them
    # Seconds to read these once, with all cores busy.
    reading_train: float
    reading_val: float
    reading_general_line: float
    reading_verdict: float
    codes: Codes = Codes()
    suggested_codes: Codes = Codes()
    findings: tuple[Finding, ...] = ()


class Advice(NamedTuple):
    settings: Settings  # with nothing left open
    reason: str  # for the choice of what learns
    seconds: float  # that the whole schedule would take, if no budget cut it short
    least_seconds: float  # for the fewest steps and the verdict
    verdict_seconds: float


def advise(survey: Survey, settings: Settings) -> Advice:
    """What the user has set wins, then the preset, then the task's own advice."""
    task = get_task(settings.task)
    if settings.preset not in (None, *task.presets):
        raise InktuneError(f"There is no preset “{settings.preset}”. Choose from: {', '.join(task.presets)}.")
    return task.advise(survey, settings.filled(task.presets.get(settings.preset or "", {})))


def describe_time(survey: Survey, advice: Advice) -> str:
    seconds = min(advice.seconds, 60 * (advice.settings.minutes or math.inf))
    return f"About {duration(seconds)} on {survey.device}."
