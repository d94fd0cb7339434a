"""Writing characters in a writer's hand, with SDT."""

from functools import partial

from inktune.evaluation.scoring import Columns, Score, Scoring
from inktune.models.catalog import Role
from inktune.project.ink import character_of
from inktune.project.kinds import NEEDS
from inktune.project.records import Kind
from inktune.project.samples import labelled_samples
from inktune.tasks.synthesis.advice import CPU, OPTIONS, PAPER, advise, findings
from inktune.tasks.synthesis.scores import scores_of_characters, side_by_side
from inktune.training.task import Task
from inktune.translation import term, tr
from inktune.wording import countable

TASK = Task(
    name="synthesis",
    role=Role.WRITER,
    kind=Kind.INK,
    about=tr("Writer: imitates a hand"),
    samples=partial(labelled_samples, kind=Kind.INK),
    how_to_get_samples=NEEDS[Kind.INK],
    trains_on=term("characters"),
    scoring=Scoring(
        scores={
            "dtw": Score("DTW", is_share=False),
            "content": Score(term("Content"), higher_is_better=True),
            "content_real": Score(term("Content of real ink"), higher_is_better=True),
            "style": Score(term("Style"), higher_is_better=True),
            "style_real": Score(term("Style of real ink"), higher_is_better=True),
        },
        metric="dtw",
        tally=lambda _sample, answer, _: answer.marks,
        from_tally=scores_of_characters,
    ),
    columns=Columns(
        noun=countable("character"),
        truth=character_of,
        answer=lambda sample, answer, _: [(tr("reads as "), False), (answer.text, answer.text != character_of(sample))],
        illustrate=side_by_side,
        legend=tr("four of the references, the real character, and the generated one"),
        picture_height=96,
    ),
    options=OPTIONS,
    presets={"cpu": CPU | {"base": "sdt"}, "paper": PAPER},
    advise=advise,
    findings=findings,
    predictor="",
    jury="inktune.tasks.synthesis.jury:convene",
    survey="inktune.tasks.synthesis.survey:survey",
    lesson="inktune.tasks.synthesis.lesson:WritingLesson",
    exporter="inktune.tasks.synthesis.export:WriterExport",
)
