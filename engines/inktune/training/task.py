"""What a task tells the rest of Inktune about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from inktune.models.catalog import Role
from inktune.project.samples import Sample
from inktune.project.store import Project

if TYPE_CHECKING:
    from inktune.training.settings import Settings
    from inktune.training.survey import Advice, Survey


@dataclass(frozen=True)
class Task:
    """Light enough for the window: the parts that need a model runtime are named, not imported."""

    name: str
    role: Role
    samples: Callable[[Project], list[Sample]]
    scores: Callable[[Sequence[tuple[str, str]], bool], dict[str, float]]  # (truth, answer) pairs, ignore case
    errors: Callable[[str, str, bool], int]  # of one answer
    score_titles: Mapping[str, str]
    metric: str  # the score that picks the best checkpoint; lower is better
    presets: Mapping[str, Mapping[str, Any]]  # training settings by name
    advise: "Callable[[Survey, Settings], Advice]"  # fills in every setting that is still open
    predictor: str  # Model -> (crop -> Prediction)
    survey: str  # (Project, base Model, samples, Device) -> training.survey.Survey
    lesson: str  # a training.lesson.Lesson
    general: str  # base Model -> (crop, label) pairs unlike the user's, on which a tuned model must not get worse
