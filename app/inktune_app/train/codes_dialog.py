"""Stating that a project's labels are codes."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from inktune.project.codes import LONGEST_PATTERN, PATTERN_HELP, Codes, codes_of, set_codes
from inktune.translation import tr
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import button, label

_ABOUT = tr(
    "For serial numbers, meters and the like. Labels and readings that do not fit are flagged, and training gives a "
    "smaller, faster model that answers only with these characters. Leave both empty for ordinary text."
)


class CodesDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, suggested: Codes) -> None:
        super().__init__(parent, tr("Codes"))
        self._session = session
        codes = codes_of(session.project) or suggested
        self.characters = QLineEdit(codes.characters, placeholderText=tr("those of the pattern"))
        self.pattern = QLineEdit(codes.pattern, placeholderText=tr("any"), maxLength=LONGEST_PATTERN)
        form = QFormLayout()
        form.addRow(tr("Allowed characters"), self.characters)
        form.addRow(tr("Pattern"), self.pattern)
        ending = self.closing_row(button(tr("Use these"), self._accept, "primary"))
        self.lay_out(label(_ABOUT, wrap=True), form, label(PATTERN_HELP, "quiet", True), ending)
        self.setMinimumWidth(560)

    def _accept(self) -> None:
        session, codes = self._session, Codes(self.characters.text(), self.pattern.text())
        if session.attempt(lambda: set_codes(session.project, codes)):
            self.accept()
            session.changed.emit(None)
