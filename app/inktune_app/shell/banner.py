"""Messages above the workspace. They never take the focus from someone who is typing."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame

from inktune.translation import tr
from inktune.wording import count
from inktune_app.shell.dialog import Dialog
from inktune_app.shell.widgets import button, by_tab, label, row, set_role, show_dialog, text_box

_NOTICE_MILLISECONDS = 12_000


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.details: list[str] = []
        self._more = by_tab(button("", self._show_details))
        self._remedy: Callable[[], object] = self.hide
        self._offer = by_tab(button("", self._take_offer, "primary"))
        layout = row(self.text, self._offer, self._more, by_tab(button(tr("Dismiss"), self.hide)), margin=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True, interval=_NOTICE_MILLISECONDS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def show_message(self, text: str, problem: bool, details: list[str], lasting: bool) -> None:
        """A `lasting` one stays until it is dismissed or replaced."""
        self.text.setText(f"⚠ {text}" if problem else text)
        self.details = details
        self._offer.hide()
        self._more.setText(tr("Show {notes}", notes=count(len(details), "note")))
        self._more.setVisible(bool(details))
        set_role(self, "problem" if problem else "notice")
        self.show()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
        if lasting:
            self._timer.stop()
        else:
            self._timer.start()

    def offer(self, caption: str, remedy: Callable[[], object]) -> None:
        """Beside the message on show."""
        self._remedy = remedy
        self._offer.setText(caption)
        self._offer.show()

    def _take_offer(self) -> None:
        self.hide()
        self._remedy()

    def _show_details(self) -> None:
        dialog = Dialog(self, tr("Notes"))
        (text := text_box(tr("Notes"))).setPlainText("\n".join(self.details))
        dialog.lay_out(text, dialog.last_row(), size=(820, 420), margin=12)
        show_dialog(dialog)
