"""The check before WS-DAN trains, and its settings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from inktune.errors import InktuneError
from inktune.project.records import as_line
from inktune.project.samples import Sample
from inktune.training.settings import Settings
from inktune.training.survey import Advice, Finding, Plan, Survey, advise_plan, finding
from inktune.translation import tr
from inktune.wording import count, listed

_METHOD: dict[str, Any] = {
    "pooling": "attention",
    "mirror": False,
    "optimiser": "sgd",
    "learning_rate": 1e-3,
    "weight_decay": 1e-5,
    "warm_up_epochs": 0.0,
    "clip": 1e9,
}
CPU: dict[str, Any] = _METHOD | {"stages": 2, "batch_size": 8, "schedule": "hold", "distort": 0.7, "whiten": True}
PAPER: dict[str, Any] = _METHOD | {"side": 448, "stages": 99, "batch_size": 12, "schedule": "stepwise", "distort": 0.0}
PAPER |= {"whiten": False, "base": "inception_v3", "freeze_backbone": False, "epochs": 160}
OPTIONS = ("side", "views", *CPU)
_FEW = 200  # pictures, of which the backbone would only learn the noise


def advise(survey: Survey, settings: Settings) -> Advice:
    if settings.pooling == "mean" and settings.views == "attention":
        raise InktuneError(tr("A plain mean has no attention to crop and drop by. Choose random or off."))
    freezes = survey.lines < _FEW
    reason = (
        tr("{pictures} cannot teach the backbone.", pictures=count(survey.lines, "picture"))
        if freezes
        else tr("{pictures} can teach the backbone.", pictures=count(survey.lines, "picture"))
    )
    if survey.layout["backbone"] == "dinov2_small":
        freezes, reason = True, tr("This backbone sees fine differences as it is, and tuning it is slow.")
    recipe: dict[str, Any] = CPU | {"side": survey.layout["side"]}
    settings = settings.filled({"views": "off" if settings.pooling == "mean" else "attention"})
    work = (1 if settings.views == "off" else 3) * ((settings.side or recipe["side"]) / recipe["side"]) ** 2
    learning = min(1, (settings.stages or CPU["stages"]) / 8)
    return advise_plan(
        survey, settings, Plan(recipe, freezes, reason, 12, 100, work * (0.6 + 2 * learning), work * 0.6)
    )


def findings(_: Sequence[str], train: Sequence[Sample], held_out: Sequence[Sample]) -> Iterator[Finding]:
    sizes = Counter(as_line(each.box.text) for each in (*train, *held_out))
    learnt = {as_line(each.box.text) for each in train}
    if len(learnt) == 1:
        raise InktuneError(
            tr(
                "Every picture that trains has the class “{learnt}”, so there is nothing to tell apart. "
                "Label some pictures of another class.",
                learnt=min(learnt),
            )
        )

    def about(classes: set[str], text: str) -> Finding:
        pictures = [each for each in (*train, *held_out) if as_line(each.box.text) in classes]
        return finding(text + listed(sorted(classes)[:10]), pictures)

    if lone := {name for name in learnt if sizes[name] == 1}:
        yield about(
            lone,
            tr(
                "{classes} with one picture cannot be both learnt and checked: ",
                classes=count(len(lone), "class", "classes"),
            ),
        )
    if unseen := sizes.keys() - learnt:
        yield about(
            unseen,
            tr("{classes} only in val or test cannot be learnt: ", classes=count(len(unseen), "class", "classes")),
        )
