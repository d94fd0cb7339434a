"""An evaluation as a file: an Excel workbook, CSV or JSON."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from inktune.evaluation.failures import failures_of
from inktune.evaluation.kept import load_evaluation, name_of
from inktune.evaluation.results import Evaluation
from inktune.evaluation.summary import Summary
from inktune.evaluation.view import View
from inktune.events import Finished, Job, Pace
from inktune.files import replacing
from inktune.formats.tables import csv_writer, guarded
from inktune.project.store import Project
from inktune.translation import tr
from inktune.wording import count


def export_report(project: Path, evaluation: str | None, out: Path, view: View | None = None) -> Job:
    """Write a kept evaluation, or the newest, without running a model. It is a workbook unless named .csv or .json."""
    with Project(project) as opened:
        yield from write_report(opened, load_evaluation(opened, evaluation), out, view or View())
    yield Finished(tr("Wrote {out}.", out=out), {"file": str(out)})


def reopen(project: Path, evaluation: str | None, reports: Sequence[Path] = (), view: View | None = None) -> Job:
    """Give what `evaluate` gave for a kept evaluation, or the newest, but against the labels as they are now."""
    with Project(project) as opened:
        loaded = load_evaluation(opened, evaluation)
        for out in reports:
            yield from write_report(opened, loaded, out, view or View())
    yield concluded(loaded, name_of(loaded))


def concluded(evaluation: Evaluation, name: str | None) -> Finished:
    summary, extras = evaluation.derived(Summary), {"evaluation": name, "failures": failures_of(evaluation).as_data()}
    return Finished(summary.as_text(), summary.as_data() | extras)


def write_report(project: Project, evaluation: Evaluation, out: Path, view: View) -> Job:
    rows, suffix = view.of(evaluation), out.suffix.lower()
    with replacing(out) as partial:
        if suffix == ".csv":
            yield from _write_csv(evaluation, rows, partial)
        elif suffix == ".json":
            yield from _write_json(evaluation, rows, partial)
        else:
            from inktune.evaluation.workbook import write_workbook  # late, since it is slow to import

            yield from write_workbook(project, evaluation, rows, partial)


def _answers(evaluation: Evaluation, index: int) -> list[dict[str, object]]:
    return [
        {
            "text": answers[index],
            "errors": int(evaluation.errors[index, model]),
            "confidence": evaluation.confidence(index, model),
            "trained_on": bool(evaluation.trained[index, model]),
        }
        for model, answers in enumerate(evaluation.texts.answers)
    ]


def _facts(evaluation: Evaluation, index: int) -> dict[str, object]:
    texts, box = evaluation.texts, int(evaluation.arrays["boxes"][index])
    facts = {"page": texts.pages[index], "box": box, "split": texts.splits[index], "tag": texts.tags[index]}
    return facts | {"scored": bool(evaluation.scored[index]), "truth": texts.truths[index]}


def _pace(evaluation: Evaluation, rows: Sequence[int]) -> Pace:
    return Pace(tr("Writing {samples}", samples=count(len(rows), evaluation.task.columns.noun)), len(rows))


def _write_csv(evaluation: Evaluation, rows: Sequence[int], file: Path) -> Job:
    pace, fields = _pace(evaluation, rows), _answers(evaluation, 0)[0]
    with csv_writer(file) as writer:
        titles = (f"{name} {field}" for name in evaluation.heading.names for field in fields)
        writer.writerow(map(guarded, [*_facts(evaluation, 0), *titles]))
        for index in rows:
            cells = (
                cell for part in (_facts(evaluation, index), *_answers(evaluation, index)) for cell in part.values()
            )
            writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in cells)
            yield from pace.advance()
        for where, reason in evaluation.heading.left_out:
            writer.writerow([guarded(where), "", "", "", False, guarded(reason)])


def _write_json(evaluation: Evaluation, rows: Sequence[int], file: Path) -> Job:
    pace, failures = _pace(evaluation, rows), failures_of(evaluation).as_data()
    with file.open("wb") as stream:
        stream.write(
            msgspec.json.encode(evaluation.derived(Summary).as_data() | {"failures": failures})[:-1] + b',"rows":['
        )
        for number, index in enumerate(rows):
            row = _facts(evaluation, index) | {"predictions": _answers(evaluation, index)}
            stream.write(b"," * bool(number) + b"\n" + msgspec.json.encode(row))
            yield from pace.advance()
        stream.write(b"]}\n")
