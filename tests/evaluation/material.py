"""Evaluations of given readings, without a model."""

from datetime import datetime

from inktune.evaluation.kept import keep
from inktune.evaluation.results import Evaluation, Heading, Row
from inktune.imaging.geometry import rectangle
from inktune.models.prediction import Prediction
from inktune.project.records import Box, Kind, Origin, Page
from inktune.project.samples import Sample, labelled_samples
from inktune.project.store import Project
from tests.pages import add_page, make_project, print_page

AWKWARD = (
    *("=1+1", "+49 30", "@SUM(A1)", "#N/A", "007", "1E5", "3/4", "<b>", "bell\x07", "𠀋𝔄", "שלום 12"),
    *("<r>a</r>", "_x0041_", "{=A1}", "https://example.org"),
)


def evaluation_of(samples, answers, task="recognition"):
    """`answers` has, for each sample, a text or a `Prediction` from each model."""
    rows = [
        Row(sample, tuple(Prediction(each, 0.9) if isinstance(each, str) else each for each in given))
        for sample, given in zip(samples, answers, strict=True)
    ]
    models = tuple(f"model-{number}" for number in range(len(rows[0].predictions)))
    return Evaluation.of(Heading(task=task, created=datetime.now().astimezone(), split="all", models=models), rows)


def of_lines(lines):
    """Each line is a page's number, a truth, and the models' readings."""
    samples = [
        Sample(Page(id=page, path=f"{page}.png", width=9, height=9), Box(points=rectangle(0, 0, 9, 9), text=truth))
        for page, truth, *_ in lines
    ]
    return evaluation_of(samples, [line[2:] for line in lines])


def reviewed_project(folder, labels, answers):
    """One page with these labels, and a kept evaluation."""
    make_project(folder, 1, [f"line {n}" for n in range(len(labels))], labels, True, (400, 60 + 80 * len(labels)))
    with Project(folder) as project:
        keep(project, evaluation_of(labelled_samples(project), answers))
    return folder


def reviewed_boxes(folder, task, kind: Kind, labels, answers):
    """Likewise, for boxes of another kind, which all lie on one line of print."""
    with Project(folder, create=True) as project:
        [outline] = print_page(file := folder / "page.png", ["x + 2"])
        boxes = [Box(points=outline, text=each, kind=kind, confirmed=True, origin=Origin.TYPED) for each in labels]
        add_page(project, file, boxes)
        keep(project, evaluation_of(labelled_samples(project, kind), answers, task))
    return folder
