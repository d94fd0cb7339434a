"""Reading handwritten formulas as LaTeX, with CAN."""

from functools import partial

import numpy as np

from inktune.evaluation.scoring import Columns, Score, Scoring
from inktune.imaging.decode import Pixels
from inktune.imaging.heat import overlaid
from inktune.latex.render import render
from inktune.models.catalog import Role
from inktune.models.prediction import Prediction
from inktune.project.records import Kind
from inktune.project.samples import Sample, labelled_samples
from inktune.tasks.formula.advice import CPU, OPTIONS, PAPER, advise, findings
from inktune.tasks.formula.scores import formula_tally, marked_tokens, scores_of_formulas, units
from inktune.training.task import Task
from inktune.translation import term, tr
from inktune.wording import countable


def _with_maps(crop: Pixels, _: Sample, answer: Prediction) -> Pixels:
    return np.vstack([overlaid(crop, each) for each in answer.maps] or [crop])


TASK = Task(
    name="formula",
    role=Role.FORMULA,
    kind=Kind.FORMULA,
    about=tr("Formula reader: writes LaTeX"),
    samples=partial(labelled_samples, kind=Kind.FORMULA),
    how_to_get_samples=tr("Box some formulas and type their LaTeX, or import some, as formulas."),
    trains_on=term("formulas"),
    scoring=Scoring(
        scores={
            "exprate": Score("ExpRate", higher_is_better=True),
            "exprate_1": Score(term("≤1 error"), higher_is_better=True),
            "exprate_2": Score(term("≤2 errors"), higher_is_better=True),
            "wordrate": Score("WordRate", higher_is_better=True),
        },
        metric="exprate",
        tally=lambda sample, answer, _: formula_tally(sample.box.text, answer.text),
        from_tally=scores_of_formulas,
    ),
    columns=Columns(
        noun=countable("formula"),
        truth=lambda sample: sample.box.text,
        answer=lambda sample, answer, _: marked_tokens(sample.box.text, answer.text),
        unit=term("symbol"),
        units=units,
        illustrate=_with_maps,
        legend=tr("its attention, from blue at the start to red at the end; below, where it counts symbols"),
        render=render,
        picture_height=110,
    ),
    options=OPTIONS,
    presets={"cpu": CPU | {"base": "can"}, "paper": PAPER},
    advise=advise,
    findings=findings,
    predictor="inktune.tasks.formula.reader:FormulaReader",
    answering_options=("beam",),
    survey="inktune.training.own_survey:survey",
    lesson="inktune.tasks.formula.lesson:FormulaLesson",
    stock="inktune.tasks.formula.stock:StockFormulas",
    exporter="inktune.tasks.formula.export:FormulaExport",
)
