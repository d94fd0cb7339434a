"""Reading text boxes, by fine-tuning a PP-OCR inference model."""

from inktune.evaluation.metrics import text_errors, text_scores
from inktune.models.catalog import Role
from inktune.project.samples import labelled_samples
from inktune.tasks.task import Task

TASK = Task(
    name="recognition",
    role=Role.READER,
    samples=labelled_samples,
    scores=text_scores,
    errors=text_errors,
    score_titles={"cer": "Character errors", "wer": "Word errors", "accuracy": "Exact lines"},
    metric="cer",
    presets={
        "frozen": {"freeze_backbone": True, "learning_rate": 7e-4, "batch_size": 8},
        "unfrozen": {"freeze_backbone": False, "learning_rate": 4e-4, "batch_size": 4},
    },
    predictor="inktune.models.reader:Reader",
    lesson="inktune.tasks.recognition.lesson:ReadingLesson",
)
