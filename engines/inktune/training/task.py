"""What a task tells the rest of Inktune about itself."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from inktune.errors import InktuneError
from inktune.evaluation.scoring import Columns, Scoring
from inktune.models.catalog import Role
from inktune.project.records import Kind
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.translation import tr, translated

if TYPE_CHECKING:
    from inktune.imaging.decode import Pixels
    from inktune.models.model import Model
    from inktune.models.prediction import Prediction
    from inktune.training.settings import Settings
    from inktune.training.survey import Advice, Finding, Survey


@dataclass(frozen=True)
class Task:
    """Light enough for the window: the parts that need a model runtime are named, not imported."""

    name: str
    role: Role
    about: str  # in a list of the tasks
    samples: Callable[[Project], list[Sample]]
    how_to_get_samples: str
    trains_on: str  # what a batch is made of
    scoring: Scoring
    columns: Columns
    options: tuple[str, ...]  # the advanced settings that it has
    presets: Mapping[str, Mapping[str, Any]]  # training settings by name
    advise: "Callable[[Survey, Settings], Advice]"  # fills in every setting that is still open
    predictor: str  # Model -> (crop -> Prediction), unless its models read nothing
    survey: str  # (Project, base Model, samples, Device) -> training.survey.Survey
    lesson: str  # a training.lesson.Lesson
    kind: Kind = Kind.TEXT  # of the boxes that it needs; it is out of sight in a project without them
    # Of the base's classes, the samples that train and those that do not. It may refuse them.
    findings: "Callable[[Sequence[str], Sequence[Sample], Sequence[Sample]], Iterable[Finding]]" = lambda *_: ()
    answering_options: tuple[str, ...] = ()  # that the predictor takes by name
    jury: str = ""  # a job: (Project, Models, samples) -> their predictors, where a crop is not enough to answer
    exporter: str = ""  # a models.plain_export.Export, unless PaddleOCR runs its models
    stock: str = ""  # a predictor with a `name`, which suggests labels where no model has been trained
    examiner: str = ""  # Model, earlier states -> ((crop, Sample) -> Prediction), with its suspicion of the label
    general: str = ""  # a job: (base, tuned Model) -> labels unlike the user's, each with both models' answers

    def answerer(self, *models: "Model", **options: Any) -> "Callable[[Pixels], Prediction]":
        if foreign := options.keys() - self.answering_options:
            raise InktuneError(
                tr("A {role} has no {foreign}. Leave it out.", role=translated(self.role), foreign=min(foreign))
            )
        if not self.predictor:
            raise InktuneError(
                tr(
                    "A {role} reads nothing. Give it to `inktune synth`, which generates lines.",
                    role=translated(self.role),
                )
            )
        answer: Callable[[Pixels], Prediction] = pkgutil.resolve_name(self.predictor)(*models, **options)
        return answer
