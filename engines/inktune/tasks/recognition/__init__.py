"""Reading text boxes, by fine-tuning a PP-OCR inference model."""

from inktune.evaluation.metrics import text_errors, text_scores
from inktune.models.catalog import Role
from inktune.project.samples import labelled_samples
from inktune.tasks.recognition.advice import PAPER, advise
from inktune.training.task import Task

TASK = Task(
    name="recognition",
    role=Role.READER,
    samples=labelled_samples,
    scores=text_scores,
    errors=text_errors,
    score_titles={"cer": "Character errors", "wer": "Word errors", "accuracy": "Exact lines"},
    metric="cer",
    presets={"paper": PAPER},
    advise=advise,
    predictor="inktune.models.reader:Reader",
    survey="inktune.tasks.recognition.survey:survey",
    lesson="inktune.tasks.recognition.lesson:ReadingLesson",
    general="inktune.tasks.recognition.general:general_lines",
)
