"""Finding text boxes, by fine-tuning a PP-OCR detector on complete pages."""

from inktune.evaluation.scoring import Columns, Score, Scoring
from inktune.models.catalog import Role
from inktune.tasks.detection.advice import OPTIONS, advise
from inktune.tasks.detection.pages import complete_pages
from inktune.tasks.detection.scores import LEGEND, describe, draw, page_tally, scores_of_pages, wanted
from inktune.training.task import Task
from inktune.translation import term, tr
from inktune.wording import count, countable

TASK = Task(
    name="detection",
    role=Role.DETECTOR,
    about=tr("Detector: finds the lines"),
    samples=complete_pages,
    how_to_get_samples=tr(
        "Box and confirm all the text on some pages, and mark them complete in the Page menu or on import."
    ),
    trains_on=term("patches"),
    scoring=Scoring(
        scores={
            "precision": Score(term("Precision"), higher_is_better=True),
            "recall": Score(term("Recall"), higher_is_better=True),
            "hmean": Score(term("H-mean"), higher_is_better=True),
            "read_hmean": Score(term("Found and read exactly"), higher_is_better=True),
            "cer": Score(term("Character errors")),
        },
        metric="hmean",
        tally=page_tally,
        from_tally=scores_of_pages,
    ),
    columns=Columns(
        noun=countable("page"),
        truth=lambda sample: count(len(wanted(sample.parts)), "box", "boxes"),
        answer=describe,
        illustrate=draw,
        legend=LEGEND,
        picture_height=400,
    ),
    options=OPTIONS,
    presets={},
    advise=advise,
    predictor="inktune.tasks.detection.finder:Finder",
    survey="inktune.tasks.detection.survey:survey",
    lesson="inktune.tasks.detection.lesson:FindingLesson",
)
