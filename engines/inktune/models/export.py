"""Handing a model to other programs."""

import statistics
import string
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from inktune.errors import InktuneError
from inktune.evaluation.evaluate import pick_split, predict, predictor
from inktune.evaluation.summary import Summary
from inktune.events import Event, Finished, Job, LeftOut, Note, Progress
from inktune.files import disk_space, new_folder
from inktune.imaging import geometry
from inktune.imaging.decode import Pixels
from inktune.imaging.frame import UnreadableScan
from inktune.imaging.synthesise import GeneralText
from inktune.models import catalog
from inktune.models.catalog import DICTIONARY_FILE, GRAPH_FILE, Role
from inktune.models.detector import Detector
from inktune.models.export_check import check_export
from inktune.models.library import obtain
from inktune.models.model import NO_NETWORK, PP_OCR, Model, save_alphabet, save_model
from inktune.models.plain_export import export_plainly
from inktune.models.quantise import quantised
from inktune.models.snippets import Bundle, snippets
from inktune.project.samples import cropped, evenly, labelled_samples
from inktune.project.scans import page_pixels
from inktune.project.store import Project
from inktune.tasks import task_for
from inktune.training.lineage import run_of
from inktune.translation import in_english, tr, translated
from inktune.wording import megabytes, percent

_LINES_COMPARED, _PAGES_COMPARED, _MOST_SCORED = 40, 2, 400
_LOWEST_PAGE, _USUAL_SIDE, _THEIR_LONGEST_SIDE = 200, 1600, 4000


def export_model(project: Path, run: str, out: Path, int8: bool = False) -> Job:
    """Write a folder for PaddleOCR and RapidOCR, and check it in stock PaddleOCR. `int8` makes it smaller."""
    yield Progress(tr("Exporting the model"))
    with Project(project) as opened, new_folder(out) as folder:
        model = yield from obtain(run, None, opened)
        if model.network == NO_NETWORK:
            raise InktuneError(tr("{run} is no network, so there is nothing to export.", run=run))
        if (its_run := run_of(opened, model)) and its_run.lost:
            yield Note(tr("{run} did worse than its base, which may be the better one to export.", run=run))
        if task_for(model.role).exporter:
            if int8:
                raise InktuneError(tr("A {role} has no 8-bit form. Export it without.", role=translated(model.role)))
            checked = yield from export_plainly(opened, model, folder, _origin(opened, model))
            result: dict[str, Any] = {"check": checked}
        else:
            result = yield from _export_for_paddleocr(opened, model, folder, int8)
            checked = result["check"].conclusion()
    summary = tr("Exported {run} to {out}. {checked}", run=run, out=out, checked=checked)
    result |= {"folder": str(out), "bytes": disk_space(out)}
    yield Finished(tr("{summary} Its README.md has code to paste.", summary=summary), msgspec.to_builtins(result))


def _export_for_paddleocr(
    opened: Project, model: Model, folder: Path, int8: bool
) -> Generator[Event, None, dict[str, Any]]:
    name = Path(model.name).name
    facts, crops, pages = _origin(opened, model), _some_lines(opened), _some_pages(opened)
    partner = yield from _partner(opened, model)
    remarks: list[Callable[[], str]] = []  # each is said in English in the card, and to the user of 8 bits
    if int8:
        small = replace(model, name="int8", graph=quantised(model.graph), tuned_from=model.official_name)
        remarks.append((yield from _cost_of_int8(opened, model, small)))
        model = small
    bundle = Bundle(model, partner, _USUAL_SIDE)
    if pages and (detector := bundle.models.get(Role.DETECTOR)):
        side = statistics.median_high(max(Detector(detector).look(page).chances.shape) for page in pages)
        bundle = bundle._replace(longest_side=min(side, _THEIR_LONGEST_SIDE))
    with_paddle = not int8 and all(each.network == PP_OCR for each in bundle.models.values())
    yield Progress(tr("Writing the model"))
    bundle = yield from _write(bundle, folder, with_paddle)
    check, said = yield from check_export(bundle, folder, crops, pages)
    remarks.append(lambda: tr("Its ONNX file takes {size}.", size=megabytes((folder / GRAPH_FILE).stat().st_size)))
    facts += map(in_english, remarks)
    (folder / "README.md").write_text(
        _card(name, bundle, facts, [in_english(check.conclusion), *in_english(check.agreement), *check.remaining]),
        "utf-8",
    )
    if int8:
        yield from (Note(say()) for say in remarks)
    yield from map(Note, said)
    return {"model_name": model.official_name, "check": check, "facts": facts}


def _origin(project: Project, model: Model) -> list[str]:
    kind = f"A {model.network} {model.role}" + f" ({model.official_name})" * (model.network == PP_OCR)
    facts = [f"{kind}, tuned with Inktune." if model.tuned_from else f"{kind}."]
    if model.role is Role.READER:
        facts.append(f"It knows {len(model.alphabet):,} characters, listed in `{DICTIONARY_FILE}`.")
    if (run := run_of(project, model)) and (verdict := run.record().verdict):
        facts.append(f"Trained on {run.record().created:%Y-%m-%d}. {verdict.text.removeprefix('Trained. ')}")
    return facts


def _some_lines(project: Project) -> list[Pixels]:
    """Of all widths, from the widest down. Generated ones, if the project has none."""
    samples = sorted(
        labelled_samples(project), key=lambda s: -np.divide(*geometry.reading_size(s.box.points, s.box.angle))
    )
    chosen = sorted(evenly(samples, _LINES_COMPARED), key=lambda each: each.page.id)
    if crops := [crop for _, crop in cropped(project, chosen) if not isinstance(crop, LeftOut)]:
        return crops
    text, random = GeneralText(string.ascii_letters + string.digits), np.random.default_rng(0)
    return [text.picture(48, random)[0] for _ in range(_LINES_COMPARED)]


def _some_pages(project: Project) -> list[Pixels]:
    pages = []
    for page in evenly([each for each in project.pages() if each.height >= _LOWEST_PAGE], _PAGES_COMPARED):
        with suppress(UnreadableScan):
            pages.append(np.ascontiguousarray(np.rot90(page_pixels(project, page), -page.turn)))
    return pages


def _partner(project: Project, model: Model) -> Generator[Event, None, Model | None]:
    """The model of the other role that pre-labels the project, unless it would have to be downloaded."""
    [role] = catalog.DEFAULT.keys() - {model.role}
    name = catalog.chosen(project, role)
    if catalog.needs_download(name) or name == catalog.MSER:
        return None
    return (yield from obtain(name, role, project))


def _cost_of_int8(project: Project, model: Model, small: Model) -> Generator[Event, None, Callable[[], str]]:
    task = task_for(model.role)
    try:
        split, samples = pick_split(task, task.samples(project), None)
    except InktuneError as error:
        raise InktuneError(tr("The cost of 8 bits cannot be measured. {error}", error=error)) from error
    both, scored = [model, small], evenly(samples, _MOST_SCORED)
    evaluation = yield from predict(project, task, both, [predictor(task, each) for each in both], scored, split)
    summary, metric = Summary(evaluation), task.scoring.metric
    before, after = (percent(each[metric]) for each in summary.scores)

    def cost() -> str:
        noise = "" if summary.differences[0, 1].is_real else tr(", which is within noise")
        where = tr(
            "on {samples:,} {noun}s of {split}",
            samples=summary.samples,
            noun=translated(task.columns.noun),
            split=translated(split),
        )
        return tr(
            "In 8 bits. {title} {where}: {after}, against {before} in full{noise}.",
            title=task.scoring.main.title,
            where=where,
            after=after,
            before=before,
            noise=noise,
        )

    return cost


def _write(bundle: Bundle, root: Path, with_paddle: bool) -> Generator[Event, None, Bundle]:
    from inktune.training.to_paddle import save_as_paddle  # late, so that bad input is refused before Paddle loads

    for role, model in bundle.models.items():
        save_model(model, folder := root / bundle.path(role))
        if model.alphabet:
            save_alphabet(model, folder / DICTIONARY_FILE)
        if with_paddle:
            try:
                save_as_paddle(model.graph, folder)
            except InktuneError as error:
                with_paddle = False
                yield Note(tr("The export is for ONNX Runtime only. {error}", error=error))
    return bundle if with_paddle else bundle._replace(engines=("onnxruntime",))


def _card(name: str, bundle: Bundle, facts: Sequence[str], checks: Sequence[str]) -> str:
    parts = [f"# {name}", " ".join(facts)]
    if partner := bundle.partner:
        parts.append(f"The folder `{partner.role}` holds the {partner.role} that it was checked with.")
    parts.append(f"Run the code below in this folder. PaddleOCR's engine may be: {', '.join(bundle.engines)}.")
    parts += [f"## {title}\n\n```python\n{code}\n```" for title, code in snippets(bundle).items()]
    return "\n\n".join([*parts, "## The check", "\n".join(f"- {each}" for each in checks)]) + "\n"
