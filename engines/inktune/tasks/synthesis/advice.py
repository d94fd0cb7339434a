"""The check before SDT trains, and its settings."""

from collections.abc import Iterator, Sequence
from typing import Any

from inktune.errors import InktuneError
from inktune.project.ink import character_of, writer_of
from inktune.project.samples import Sample
from inktune.training.settings import Settings
from inktune.training.survey import Advice, Finding, Plan, Survey, advise_plan, finding
from inktune.translation import tr
from inktune.wording import count

CPU: dict[str, Any] = {
    "optimiser": "adamw",
    "learning_rate": 2e-3,
    "batch_size": 48,
    "weight_decay": 0.1,
    "schedule": "hold",
    "clip": 5.0,
    "distort": 0.8,
}
PAPER: dict[str, Any] = {
    "base": "sdt-paper",
    "optimiser": "adamw",
    "learning_rate": 2e-4,
    "batch_size": 64,
    "weight_decay": 0.0,
    "warm_up_epochs": 0.0,
    "schedule": "constant",
    "clip": 5.0,
    "distort": 0.0,
}
OPTIONS = (*CPU, "warm_up_epochs")
_PAPER_STEPS, _CPU_STEPS = 200_000, 30_000
_FEW = 1000  # characters, of which the backbones would only learn the noise
_MOST_WARM_UP = 5000  # characters


def advise(survey: Survey, settings: Settings) -> Advice:
    if settings.preset == "paper" and not (settings.minutes or settings.epochs):
        settings = settings.filled({"steps": _PAPER_STEPS})
    recipe = CPU | {"warm_up_epochs": round(min(2, _MOST_WARM_UP / max(survey.lines, 1)), 4)}
    if survey.untrained:
        plan = Plan(recipe, False, tr("It starts from scratch, so all of it must learn."), 1, _CPU_STEPS, 5, 4)
    else:
        freezes = survey.lines < _FEW
        reason = (
            tr("{characters} cannot teach the backbones.", characters=count(survey.lines, "character"))
            if freezes
            else tr("{characters} can teach the backbones.", characters=count(survey.lines, "character"))
        )
        plan = Plan(recipe | {"learning_rate": 3e-4}, freezes, reason, 5, 1000, 5, 4)
    if settings.preset == "paper":
        plan = plan._replace(fewest_steps=_PAPER_STEPS)
    return advise_plan(survey, settings, plan)


def findings(known: Sequence[str], train: Sequence[Sample], held_out: Sequence[Sample]) -> Iterator[Finding]:
    if len(writers := {writer_of(each) for each in train}) == 1:
        raise InktuneError(
            tr(
                "Every character that trains has the same writer, so there are no hands to tell apart. "
                "SDT needs two writers to train on and another to validate on, and dozens to write well."
            )
        )
    if shared := [each for each in held_out if writer_of(each) in writers]:
        yield finding(
            tr("{characters} of val or test by a writer who also trains.", characters=count(len(shared), "character")),
            shared,
        )
    learnt = {*known, *map(character_of, train)}
    if new := [each for each in held_out if character_of(each) not in learnt]:
        yield finding(
            tr("{characters} of val or test that nobody in train writes.", characters=count(len(new), "character")), new
        )
