"""How each feature is reached from Python, from the command line and in the window."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QDialog

from inktune import api
from inktune.formats.catalogue import EXPORTS, TEXT_OUTPUTS
from inktune.project.records import Kind
from inktune_app.exchange.importing import start_import
from tests.benchmarks import desk, inputs


class Place(NamedTuple):
    project: Path  # it starts as a folder of scans and label files
    out: Path


class Feature(NamedTuple):
    name: str
    api: Callable | None
    command: str | None
    window: Callable | None


class Chain(NamedTuple):
    """Each feature works on what those before it left."""

    make: Callable
    sizes: tuple[int, int]
    unit: str
    features: list[Feature]


def pressing(workspace, text, answer=None):
    """A button of a workspace or, without one, a menu's entry. `answer` names the file that it asks for."""

    def press(user, place):
        if workspace:
            user.visit(workspace)
        if answer:
            user.will_answer(place.out / answer)
        user.click(text) if workspace else user.choose(text)

    return press


def importing(kind):
    def in_window(user, place):
        if kind is Kind.TEXT:
            user.open(place.project)
        else:
            api.Project(place.project, create=True).close()
            user.open(place.project)
            start_import(user.window, user.window.session, [place.project], kind)

    return Feature(
        "Import",
        lambda at: api.import_sources(at.project, [at.project], kind=kind),
        f"import {{project}} {{project}} --kind {kind}",
        in_window,
    )


def exporting(name, format):
    is_text = format in TEXT_OUTPUTS

    def in_window(user, _place):
        user.choose("Export the text" if is_text else "Export labels")
        desk.dialog(user).formats.setCurrentRow([*(TEXT_OUTPUTS if is_text else EXPORTS)].index(format))
        user.click("Export", desk.dialog(user))

    export = api.export_text if is_text else api.export_labels
    command = f"export {{project}} {{out}}/{format} --format {format}"
    return Feature(name, lambda at: export(at.project, at.out / format, format), command, in_window)


def choose(user, task, base):
    choices = user.visit("Train").choices
    choices.kind.setCurrentIndex(choices.kind.findData(task))
    choices.set_base(base)
    return choices


def training(name, task, base):
    def in_window(user, _place):
        choose(user, task, base)
        desk.train(user, epochs=1)

    return Feature(
        name,
        lambda at: api.train(at.project, api.Settings(task=task, base=base, epochs=1)),
        f"train {{project}} --task {task} --base {base} --epochs 1",
        in_window,
    )


def _reopen(user, place):
    user.window.close_project()
    user.open(place.project)


def _replace(user, _place):
    user.choose("Find and replace")
    (dialog := desk.dialog(user)).old.setText("casks")
    dialog.new.setText("tuns")
    user.wait(dialog.go.isEnabled)
    dialog.go.click()


def _remove_and_undo(user, _place):
    user.choose("Select all pages")
    user.will_answer("Remove")
    user.choose("Remove from the project")
    user.window.session.undo()


def _hand_out(user, place):
    user.choose("Hand pages")
    (dialog := desk.dialog(user)).pages.selectAll()
    user.will_answer(place.out / "pages.inktune")
    user.click("Hand out", dialog)


def _all_pages(folder):
    with api.Project(folder) as project:
        return [page.id for page in project.pages()]


def _unpack(user, place):
    user.will_answer(place.out / "theirs")
    user.window.open_folder(place.out / "pages.inktune")
    user.wait(lambda: "theirs" in user.window.windowTitle(), 600)


def _merge(user, place):
    user.open(place.project)
    pressing(None, "Merge a colleague", "back.inktune")(user, place)


def _check(user, _place):
    choices = user.visit("Train").choices
    user.wait(lambda: choices.survey, 600)


def _compare(user, _place):
    user.visit("Review")
    user.click("Compare models")
    (dialog := desk.dialog(user)).split.setCurrentIndex(dialog.split.findData("all"))
    user.click("Compare", dialog)


def _what_next(user, _place):
    user.click("What to label next")
    user.wait_for_jobs(600)
    for dialog in user.window.findChildren(QDialog):
        dialog.reject()


def _synthesise(user, _place):
    user.choose("Synthesise")
    user.wait((dialog := desk.dialog(user)).go.isEnabled, 600)
    dialog.number.setValue(200)
    user.click("Add them", dialog)


READER = "PP-OCRv6_small_rec"
CHECK = Feature("Check the labels", lambda at: api.check(at.project, api.Settings()), "check {project}", _check)
REPORT = Feature(
    "Excel report",
    lambda at: api.export_report(at.project, None, at.out / "report.xlsx"),
    "eval {project} --kept --xlsx {out}/report.xlsx",
    pressing("Review", "Export to Excel", "report.xlsx"),
)
EXPORT_MODEL = Feature(
    "Export the model",
    lambda at: api.export_model(at.project, "run-1", at.out / "model"),
    "export-model {project} run-1 {out}/model",
    pressing("Models", "Export the model", "model"),
)
ARCHIVE = [
    importing(Kind.TEXT),
    Feature("Open", None, "info {project}", _reopen),
    Feature("Find and replace", None, None, _replace),
    Feature("Remove all pages, and undo it", None, None, _remove_and_undo),
    exporting("Export PAGE XML", "page"),
    exporting("Export crops", "rec"),
    exporting("Export the text", "txt"),
    exporting("Export searchable PDFs", "pdf"),
    Feature(
        "Pack",
        lambda at: api.pack(at.project, at.out / "all.inktune"),
        "pack {project} {out}/all.inktune",
        pressing(None, "Pack the project", "all.inktune"),
    ),
    Feature(
        "Hand out",
        lambda at: api.hand_out(at.project, at.out / "pages.inktune", _all_pages(at.project)),
        "hand-out {project} {out}/pages.inktune --pages *",
        _hand_out,
    ),
    Feature(
        "Unpack",
        lambda at: api.unpack(at.out / "pages.inktune", at.out / "theirs"),
        "unpack {out}/pages.inktune {out}/theirs",
        _unpack,
    ),
    Feature(
        "Hand back",
        lambda at: api.hand_back(at.out / "theirs", at.out / "back.inktune"),
        "hand-back {out}/theirs {out}/back.inktune",
        pressing(None, "Hand labels back", "back.inktune"),
    ),
    Feature(
        "Merge", lambda at: api.merge(at.project, at.out / "back.inktune"), "merge {project} {out}/back.inktune", _merge
    ),
    CHECK,
]
MAIN_JOB = [
    importing(Kind.TEXT),
    Feature("Pre-label", lambda at: api.prelabel(at.project), "prelabel {project}", pressing("Label", "Read all")),
    training("Train a reader", "recognition", READER),
    Feature(
        "Compare two readers",
        lambda at: api.evaluate(at.project, [READER, "run-1"], "all"),
        f"eval {{project}} --model {READER} run-1 --split all",
        _compare,
    ),
    REPORT,
    Feature(
        "Read corrections",
        lambda at: api.read_corrections(at.project, at.out / "report.xlsx"),
        "corrections {project} {out}/report.xlsx",
        pressing(None, "Read corrections", "report.xlsx"),
    ),
    Feature(
        "Find my mistakes",
        lambda at: api.find_mistakes(at.project),
        "mistakes {project}",
        pressing("Review", "Find my mistakes"),
    ),
    Feature("What to label next", lambda at: api.what_next(at.project), "next {project}", _what_next),
    EXPORT_MODEL,
    Feature(
        "Generate 200 lines",
        lambda at: api.synthesise(at.project, lines=200),
        "synth {project} --lines 200",
        _synthesise,
    ),
    training("Train a detector", "detection", "PP-OCRv6_small_det"),
]


def _task(kind, name, task, base):
    return [importing(kind), training(f"Train {name}", task, base), REPORT, EXPORT_MODEL]


CHAINS = {
    "archive": Chain(inputs.ledger, (6, 1500), "pages", ARCHIVE),
    "job": Chain(inputs.ledger, (6, 36), "pages", MAIN_JOB),
    "formulas": Chain(inputs.formulas, (20, 400), "formulas", _task(Kind.FORMULA, "CAN", "formula", "can")),
    "stamps": Chain(inputs.stamps, (15, 90), "stamps", _task(Kind.PICTURE, "WS-DAN", "classification", "resnet18")),
    "hands": Chain(inputs.pen_paths, (5, 60), "writers", _task(Kind.INK, "SDT", "synthesis", "sdt")),
}
