"""What a look at the labels and the base model finds before training, and the settings that follow from it."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import msgspec

from inktune.errors import InktuneError
from inktune.project.codes import Codes
from inktune.project.samples import Sample
from inktune.tasks import get_task
from inktune.training.schedule import FEWEST_STEPS
from inktune.training.settings import ADVANCED, Settings
from inktune.translation import tr
from inktune.wording import duration, listed

_MOST_BOXES_LISTED = 200
MOST_VAL_SAMPLES = 400  # for the curve and the choice of checkpoint; the verdict takes them all
START_SECONDS = 6  # for the process, and for loading the models of the verdict
_LONGEST_MINUTES = 60  # that are recommended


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
    lines: int  # the samples that train
    base_error: float  # how far the task's metric is from perfect, on a few of them
    # Seconds to read these once, with all cores busy.
    reading_train: float
    reading_val: float
    reading_unit: float  # a generated line, or a patch of a page
    reading_verdict: float
    layout: dict[str, Any] = {}  # of the base, if it is a network of our own
    untrained: bool = False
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
    refuse_unfit(settings)
    task = get_task(settings.task)
    return task.advise(survey, settings.filled(task.presets.get(settings.preset or "", {})))


def refuse_unfit(settings: Settings) -> None:
    """A preset or a setting that its task lacks."""
    task = get_task(settings.task)
    if settings.preset not in (None, *task.presets):
        raise InktuneError(
            tr(
                "There is no preset “{preset}”. This task has: {presets}.",
                preset=settings.preset,
                presets=listed(task.presets) or tr("none"),
            )
        )
    refuse_others(settings, task.options, tr("The {task} task", task=task.name))


def refuse_others(settings: Settings, options: Collection[str], who: str) -> None:
    if foreign := [o.title for name, o in ADVANCED.items() if name not in options and getattr(settings, name)]:
        raise InktuneError(tr("{who} has no setting “{foreign}”. Leave it out.", who=who, foreign=foreign[0]))


class Plan(NamedTuple):
    """How a network of our own trains best."""

    recipe: Mapping[str, Any]
    freezes: bool
    reason: str
    epochs: int
    fewest_steps: int
    cost: float  # of training on a sample, as a multiple of reading it
    frozen_cost: float


def advise_plan(survey: Survey, settings: Settings, plan: Plan) -> Advice:
    settings = settings.filled({"freeze_backbone": plan.freezes, **plan.recipe})
    per_epoch = math.ceil(max(survey.lines, 1) / (settings.batch_size or 1))
    epochs = max(plan.epochs, math.ceil(plan.fewest_steps / per_epoch))
    cost = (plan.frozen_cost if settings.freeze_backbone else plan.cost) * (1 + (settings.replay or 0))
    verdict = (2 if survey.untrained else 3) * survey.reading_verdict + START_SECONDS

    def seconds(steps: int) -> float:
        validating = (3 + steps / max(per_epoch, 50)) * (survey.reading_val + 0.2)
        return steps / per_epoch * survey.reading_train * cost + validating + verdict

    whole = seconds(settings.steps or (settings.epochs or epochs) * per_epoch)
    return concluded(
        Advice(settings, plan.reason, whole, min(seconds(FEWEST_STEPS), whole), verdict), plan.freezes, epochs
    )


def budget_of(settings: Settings) -> float:
    """In seconds."""
    return 60 * (settings.minutes or (math.inf if settings.steps or settings.epochs else _LONGEST_MINUTES))


def concluded(advice: Advice, advises_freezing: bool, epochs: int) -> Advice:
    """With a length and a time budget, unless the user has counted the steps."""
    settings, reason = advice.settings, advice.reason
    if settings.freeze_backbone != advises_freezing:
        reason = tr("Your choice stands, against this advice. {reason}", reason=reason)
    if not (settings.steps or settings.epochs):
        seconds = max(min(1.5 * advice.seconds, budget_of(settings)), 3 * advice.least_seconds)
        settings = settings.filled({"epochs": epochs, "minutes": math.ceil(seconds / 60)})
    return advice._replace(settings=settings, reason=reason)


def finding(text: str, samples: Sequence[Sample], where: Callable[[Sample], str] = attrgetter("where")) -> Finding:
    return Finding(text, tuple(Place(each.page.id, each.box.id, where(each)) for each in samples[:_MOST_BOXES_LISTED]))


def describe_time(survey: Survey, advice: Advice) -> str:
    seconds = min(advice.seconds, 60 * (advice.settings.minutes or math.inf))
    return tr("About {time} on {device}.", time=duration(seconds), device=survey.device)
