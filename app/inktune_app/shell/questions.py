"""Asking the user for a decision, a text or a path."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from inktune.translation import tr
from inktune_app.shell import preferences
from inktune_app.shell.widgets import show_dialog


def ask_which(parent: QWidget, question: str, answers: Sequence[str], no: str = "", default: str = "") -> str:
    """One of the answers, or nothing for `no`, which is the default unless another is named."""
    box = QMessageBox(QMessageBox.Icon.Question, "Inktune", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = {answer: box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers}
    buttons[""] = box.addButton(no or tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(buttons[default])
    box.exec()
    box.deleteLater()
    return next((answer for answer, each in buttons.items() if each is box.clickedButton()), "")


def confirm(parent: QWidget, question: str, yes: str, no: str = "") -> bool:
    return bool(ask_which(parent, question, [yes], no))


def ask_text(
    parent: QWidget, title: str, question: str, text: str, on_answer: Callable[[str], object], known: Sequence[str] = ()
) -> None:
    """`known` answers are offered in a list."""
    dialog = QInputDialog(parent)
    if known:
        dialog.setComboBoxEditable(True)
        dialog.setComboBoxItems(known)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    dialog.setTextValue(text)
    dialog.textValueSelected.connect(lambda answer: on_answer(answer.strip()))
    show_dialog(dialog)


def ask_folder(parent: QWidget, title: str) -> Path | None:
    return _remembered(QFileDialog.getExistingDirectory(parent, title, _last_folder()))


def ask_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    return _remembered(QFileDialog.getOpenFileName(parent, title, _last_folder(), kinds)[0])


def ask_files(parent: QWidget, title: str, kinds: str) -> list[Path]:
    names = QFileDialog.getOpenFileNames(parent, title, _last_folder(), kinds)[0]
    _remembered(names[0] if names else "")
    return [Path(name) for name in names]


def ask_new_path(parent: QWidget, title: str, suggested_name: str, kinds: str = "") -> Path | None:
    """A file or folder to write. With `kinds`, it gets the suggested name's extension if it has none."""
    dialog = QFileDialog(parent, title, _last_folder(), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(suggested_name).suffix if kinds else "")
    dialog.selectFile(suggested_name)
    chosen = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return _remembered(chosen)


def _last_folder() -> str:
    return str(preferences.recall("last_folder", str(Path.home())))


def _remembered(name: str) -> Path | None:
    if not name:
        return None
    preferences.remember("last_folder", str(Path(name).parent))
    return Path(name)
