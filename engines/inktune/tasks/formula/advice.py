"""The check before CAN trains, and its settings."""

from collections.abc import Iterator, Sequence
from typing import Any

from inktune.latex.tokens import objection
from inktune.project.samples import Sample
from inktune.tasks.formula.scores import units
from inktune.training.settings import Settings
from inktune.training.survey import Advice, Finding, Plan, Survey, advise_plan, finding
from inktune.translation import tr
from inktune.wording import count

CPU: dict[str, Any] = {
    "optimiser": "adamw",
    "learning_rate": 1.5e-3,
    "batch_size": 8,
    "weight_decay": 0.05,
    "warm_up_epochs": 0.2,
    "schedule": "hold",
    "clip": 3.0,
    "distort": 0.8,
}
PAPER: dict[str, Any] = {
    "base": "can-paper",
    "optimiser": "adadelta",
    "learning_rate": 1.0,
    "batch_size": 8,
    "weight_decay": 1e-4,
    "warm_up_epochs": 1.0,
    "schedule": "cosine-tail",
    "clip": 100.0,
    "distort": 0.0,
    "epochs": 240,
}
OPTIONS = ("counting", *CPU)
_ENOUGH = 2000  # formulas, to start from scratch
_FEW = 200  # of which the backbone would only learn the noise


def advise(survey: Survey, settings: Settings) -> Advice:
    recipe, freezes = CPU | {"counting": survey.layout["counts"]}, not survey.untrained and survey.lines < _FEW
    if survey.untrained:
        reason = tr("It starts from scratch, so all of it must learn.")
        if survey.lines < _ENOUGH:
            reason += tr(" That takes some thousands of formulas: import the public CROHME set, or go on from a model.")
        return advise_plan(survey, settings, Plan(recipe, False, reason, 60, 400, 3, 1.5))
    reason = (
        tr("{formulas} cannot teach the backbone.", formulas=count(survey.lines, "formula"))
        if freezes
        else tr("{formulas} can teach the backbone.", formulas=count(survey.lines, "formula"))
    )
    return advise_plan(survey, settings, Plan(recipe | {"learning_rate": 4e-4}, freezes, reason, 15, 200, 3, 1.5))


def findings(known: Sequence[str], train: Sequence[Sample], held_out: Sequence[Sample]) -> Iterator[Finding]:
    if malformed := [each for each in (*train, *held_out) if objection(each.box.text)]:
        yield finding(
            tr("{formulas} with unbalanced braces or a missing part.", formulas=count(len(malformed), "formula")),
            malformed,
        )
    taught = {tuple(units(each.box.text)) for each in train}
    if copies := [each for each in held_out if tuple(units(each.box.text)) in taught]:
        text = tr(
            "{formulas} of val or test with the LaTeX of one in train will flatter the scores.",
            formulas=count(len(copies), "formula"),
        )
        yield finding(text, copies)
    learnt = {*known, *(token for label in taught for token in label)}
    if lost := [each for each in held_out if not learnt.issuperset(units(each.box.text))]:
        yield finding(
            tr("{formulas} of val or test with a symbol that train lacks.", formulas=count(len(lost), "formula")), lost
        )
