"""What the Help menu tells."""

from importlib import metadata

from PySide6.QtWidgets import QWidget

from inktune.translation import tr, translated
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import STRETCH, label, show_dialog
from inktune_app.shell.workspace import WORKSPACES

_STEPS = (
    tr("Open a folder of scans and click “Read all pages”. Correct about fifty lines, and confirm each with Enter."),
    tr("Click Train. It learns from the confirmed lines, and ends by saying whether the new model is better."),
    tr("See line by line what it fixed and what it broke, and export that to Excel."),
    tr("Let the new model read your next pages, or export it for PaddleOCR. The File menu exports the text itself."),
)


def show_first_steps(window: QWidget) -> None:
    dialog, parts = Dialog(window, tr("First steps")), []
    for number, (name, step) in enumerate(zip(WORKSPACES, _STEPS, strict=True), start=1):
        parts += [label(f"{number}  {translated(name)}", "heading"), label(step, wrap=True)]
    dialog.lay_out(*parts, STRETCH, dialog.last_row(), size=(560, 360))
    show_dialog(dialog)


def show_about(window: QWidget) -> None:
    dialog = Dialog(window, tr("About Inktune"))
    about = label(tr("It works on this computer, and connects only to download a model that you ask for."), wrap=True)
    version = label(tr("Inktune {version}", version=metadata.version("inktune")), "heading")
    dialog.lay_out(version, about, STRETCH, dialog.last_row(), size=(440, 150))
    show_dialog(dialog)
