"""Telling look-alike pictures apart, with WS-DAN."""

from functools import partial

from inktune.evaluation.scoring import Columns, Score, Scoring
from inktune.imaging.heat import overlaid
from inktune.models.catalog import Role
from inktune.project.records import Kind, as_line
from inktune.project.samples import labelled_samples
from inktune.tasks.classification.advice import CPU, OPTIONS, PAPER, advise, findings
from inktune.tasks.classification.scores import class_tally, scores_of_classes
from inktune.training.task import Task
from inktune.translation import term, tr
from inktune.wording import countable

TASK = Task(
    name="classification",
    role=Role.CLASSIFIER,
    kind=Kind.PICTURE,
    about=tr("Classifier: tells pictures apart"),
    samples=partial(labelled_samples, kind=Kind.PICTURE),
    how_to_get_samples=tr("Give some pictures a class, or import a folder for each class, as pictures."),
    trains_on=term("pictures"),
    scoring=Scoring(
        scores={"top1": Score("Top-1", higher_is_better=True), "top5": Score("Top-5", higher_is_better=True)},
        metric="top1",
        tally=lambda sample, answer, _: class_tally(sample.box.text, answer),
        from_tally=scores_of_classes,
    ),
    columns=Columns(
        noun=countable("picture"),
        truth=lambda sample: sample.box.text,
        answer=lambda sample, answer, _: [(answer.text, answer.text != as_line(sample.box.text))],
        unit=term("class"),
        units=lambda label, _: [as_line(label)],
        illustrate=lambda crop, _, answer: overlaid(crop, answer.maps[0]) if answer.maps else crop,
        legend=tr("its attention, strongest where it is red"),
        picture_height=96,
    ),
    options=OPTIONS,
    presets={"cpu": CPU, "paper": PAPER},
    advise=advise,
    findings=findings,
    predictor="inktune.tasks.classification.classifier:Classifier",
    survey="inktune.training.own_survey:survey",
    lesson="inktune.tasks.classification.lesson:ClassLesson",
    exporter="inktune.tasks.classification.classifier:ClassifierExport",
)
