"""What a task tells the rest of Inktune about itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from inktune.evaluation.scoring import Columns, Scoring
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
    how_to_get_samples: str
    trains_on: str  # what a batch is made of
    scoring: Scoring
    columns: Columns
    options: tuple[str, ...]  # the advanced settings that it has
    presets: Mapping[str, Mapping[str, Any]]  # training settings by name
    advise: "Callable[[Survey, Settings], Advice]"  # fills in every setting that is still open
    predictor: str  # Model -> (crop -> Prediction)
    survey: str  # (Project, base Model, samples, Device) -> training.survey.Survey
    lesson: str  # a training.lesson.Lesson
    examiner: str = ""  # Model, earlier states -> ((crop, Sample) -> Prediction), with its suspicion of the label
    general: str = ""  # base Model -> (crop, label) pairs unlike the user's, on which a tuned model must not get worse
