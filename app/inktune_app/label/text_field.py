"""The field in which a label is typed. Each keystroke is stored; text that could not be stays on screen."""

import time

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QTextEdit

from inktune.project.labelling import type_text
from inktune.project.records import Box
from inktune.translation import tr
from inktune_app.label.place import Place
from inktune_app.shell.painting import character_index, mark_format, qt_length
from inktune_app.shell.theme import colours

# Where a commit takes longer than this, as on some network shares, keystrokes are stored a few at a time.
_SLOW_SECONDS, _BATCH_MILLISECONDS = 0.05, 400


class TextField(QTextEdit):
    entered = Signal(object)  # the key event
    stepped = Signal(int)  # to the line before or after
    escaped = Signal()

    def __init__(self, place: Place) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True, undoRedoEnabled=False)
        self.setObjectName("label")
        self.setAccessibleName(tr("Label"))
        self._place, self._session = place, place.session
        self._box: Box | None = None
        self._shown = ""  # what the field held when it last agreed with the store
        self._filling = self._slow_disk = False
        self._batch = QTimer(self, singleShot=True, interval=_BATCH_MILLISECONDS)
        self._batch.timeout.connect(self.save)
        self.setAcceptDrops(False)  # dropped files go to the window
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setReadOnly(self._session.project.read_only)
        self.textChanged.connect(self._typed)
        self.document().documentLayout().documentSizeChanged.connect(self._fit_height)

    def text(self) -> str:
        return self.document().toRawText().replace("\u2029", "\n")  # toPlainText would lose no-break spaces

    @property
    def caret(self) -> int:
        return character_index(self.text(), self.textCursor().position())

    def put_caret(self, index: int) -> None:
        self.setTextCursor(self._span(index, index))

    def show_box(self, box: Box | None) -> None:
        if self.text() != self._shown:
            return
        before, self._box = self._box, box
        same = bool(box and before and box.id == before.id)
        if not (box and before and same and box.text == before.text):
            caret, self._filling = self.caret, True
            self.setPlainText(box.text if box else "")
            self._shown, self._filling = self.text(), False
            if box and before and same and not before.text:
                self.selectAll()  # a reading has just arrived, and someone about to type should replace it
            elif box:
                self.put_caret(caret if same else box.doubts[0] + 1 if box.doubts else len(box.text))
        self.mark_doubts()

    def mark_doubts(self) -> None:
        marks = []
        for index in self._box.doubts if self._box else ():
            marks.append(mark := QTextEdit.ExtraSelection())
            mark.cursor, mark.format = self._span(index, index + 1), mark_format(colours().doubt, colours().doubt_fill)
        self.setExtraSelections(marks)

    def settle(self) -> bool:
        if self.hasFocus():
            QGuiApplication.inputMethod().commit()  # a half-composed word belongs to this box, not the next
        return self.save()

    def save(self) -> bool:
        self._batch.stop()
        text, box = self.text(), self._box
        if box is None or text == self._shown:
            return True
        started = time.monotonic()
        edit = self._session.result_of(lambda: type_text(self._place.find(box.id) or box, text))
        if edit is None or (stored := self._session.edit(edit, key=("type", box.id))) is None:
            return False
        self._slow_disk = time.monotonic() - started > _SLOW_SECONDS
        self._shown, self._box = text, stored.boxes[0][1] if stored else box
        self.mark_doubts()
        return True

    def _typed(self) -> None:
        if self._filling:
            return
        if not self._slow_disk:
            self.save()
        elif not self._batch.isActive():
            self._batch.start()

    def _span(self, start: int, end: int) -> QTextCursor:
        cursor, text = QTextCursor(self.document()), self.text()
        cursor.setPosition(qt_length(text[:start]))
        cursor.setPosition(qt_length(text[:end]), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    @property
    def one_line_height(self) -> int:
        return self.fontMetrics().height() + 18

    def _fit_height(self) -> None:
        needed = int(min(self.document().size().height(), 4 * self.fontMetrics().height())) + 6
        self.setFixedHeight(max(needed, self.one_line_height))

    def _leaves_by(self, key: Qt.Key) -> bool:
        """Up and Down move within a label that wraps, and from its first or last row to another line."""
        move = {Qt.Key.Key_Up: QTextCursor.MoveOperation.Up, Qt.Key.Key_Down: QTextCursor.MoveOperation.Down}
        return key in move and not self.textCursor().movePosition(move[key])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit(event)
        elif key is Qt.Key.Key_Escape:
            self.escaped.emit()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._session.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._session.redo()
        elif self._leaves_by(key) and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.stepped.emit(-1 if key is Qt.Key.Key_Up else 1)
        else:
            super().keyPressEvent(event)
