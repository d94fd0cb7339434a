"""Reading text boxes, by fine-tuning a PP-OCR inference model."""

from inktune.evaluation.metrics import comparable, marked, scores_of_text, text_tally
from inktune.evaluation.scoring import Columns, Score, Scoring
from inktune.models.catalog import Role
from inktune.project.samples import labelled_samples
from inktune.tasks.recognition.advice import OPTIONS, PAPER, advise
from inktune.training.task import Task
from inktune.translation import term, tr
from inktune.wording import countable

TASK = Task(
    name="recognition",
    role=Role.READER,
    about=tr("Reader: reads a line"),
    samples=labelled_samples,
    how_to_get_samples=tr("Confirm some lines one by one, or import labels."),
    trains_on=term("lines"),
    scoring=Scoring(
        scores={
            "cer": Score(term("Character errors")),
            "wer": Score(term("Word errors")),
            "accuracy": Score(term("Exact lines"), higher_is_better=True),
            "similarity": Score(term("Similarity"), higher_is_better=True),
        },
        metric="cer",
        tally=lambda sample, answer, leniency: text_tally(sample.box.text, answer.text, leniency),
        from_tally=scores_of_text,
    ),
    columns=Columns(
        noun=countable("line"),
        truth=lambda sample: sample.box.text,
        answer=lambda sample, answer, leniency: marked(sample.box.text, answer.text, leniency),
        unit=term("character"),
        units=comparable,
    ),
    options=OPTIONS,
    presets={"paper": PAPER},
    advise=advise,
    predictor="inktune.models.reader:Reader",
    survey="inktune.tasks.recognition.survey:survey",
    lesson="inktune.tasks.recognition.lesson:lesson_for",
    examiner="inktune.tasks.recognition.examiner:Examiner",
    general="inktune.tasks.recognition.general:read_general_text",
)
