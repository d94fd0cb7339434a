"""Stating that a project's labels are codes."""

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from inktune.project.codes import LONGEST_PATTERN, PATTERN_HELP, Codes, codes_of, set_codes
from inktune_app.shell.session import Session
from inktune_app.shell.widgets import STRETCH, button, column, label, row

_ABOUT = (
    "For serial numbers, meters and the like. Labels and readings that do not fit are flagged, and training gives a "
    "smaller, faster model that answers only with these characters. Leave both empty for ordinary text."
)


class CodesDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, suggested: Codes) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle("Codes")
        codes = codes_of(session.project) or suggested
        self.characters = QLineEdit(codes.characters, placeholderText="those of the pattern")
        self.pattern = QLineEdit(codes.pattern, placeholderText="any", maxLength=LONGEST_PATTERN)
        form = QFormLayout()
        form.addRow("Allowed characters", self.characters)
        form.addRow("Pattern", self.pattern)
        ending = row(STRETCH, button("Cancel", self.reject), button("Use these", self._accept, "primary"))
        self.setLayout(column(label(_ABOUT, wrap=True), form, label(PATTERN_HELP, "quiet", True), ending, margin=14))
        self.setMinimumWidth(560)

    def _accept(self) -> None:
        session, codes = self._session, Codes(self.characters.text(), self.pattern.text())
        if session.attempt(lambda: set_codes(session.project, codes)):
            self.accept()
            session.changed.emit(None)
