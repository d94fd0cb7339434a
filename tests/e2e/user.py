"""Someone at the window, with a keyboard and a mouse."""

import time

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from inktune.translation import tr, translated
from tests.e2e.inspection import faults

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Patience:
    """What a `User` needs of pytest-qt's `qtbot`. It waits in a real event loop, so that Qt deletes what is due."""

    def wait(self, milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop, lambda: loop.quit())  # given `loop.quit` itself, PySide leaks its name
        loop.exec()

    def waitUntil(self, condition, timeout):
        deadline = time.monotonic() + timeout / 1000
        while not condition():
            assert time.monotonic() < deadline, "the window did not get there"
            self.wait(10)


class User:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.messages = []
        window.session.message.connect(lambda text, problem, details: self.messages.append(" ".join([text, *details])))

    @property
    def label(self):
        return self.window.workspaces["Label"]

    @property
    def place(self):
        return self.label.place

    def open(self, folder):
        self.window.open_folder(folder)
        self.wait_for_jobs()
        self.wait_for_scan()

    def visit(self, name):
        tabs = self.window.tabs
        index = next(i for i in range(tabs.count()) if tabs.tabText(i) == translated(name))
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())
        return self.window.workspaces[name]

    def wait(self, condition, seconds=60):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=seconds * 1000)

    def wait_for_scan(self):
        self.wait(lambda: self.place.page is None or self.place.scan or self.place.problem)
        QApplication.processEvents()

    def wait_for_jobs(self, seconds=120):
        """All but the reader of single boxes, which waits for work."""
        self.wait(lambda: all(job.title == tr("Reading the box") for job in self.window.session.jobs), seconds)

    def press(self, *keys):
        if QApplication.activeModalWidget() is None and not self.window.isActiveWindow():
            self.window.activateWindow()
            self.wait(self.window.isActiveWindow)
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(QApplication.focusWidget(), combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()
        self._wait_for_batch()

    def type(self, text):
        for character in text:
            if " " <= character <= "~":
                QTest.keyClicks(QApplication.focusWidget(), character)
            else:
                event = QInputMethodEvent()
                event.setCommitString(character)
                QApplication.sendEvent(QApplication.focusWidget(), event)
        self._wait_for_batch()

    def _wait_for_batch(self):
        """A disk that is kept busy gets its keystrokes a moment later."""
        if "Label" in self.window.workspaces and (timer := self.label.field._batch).isActive():
            self.wait(lambda: not timer.isActive())

    def retype(self, text):
        self.press("F2", "Ctrl+A", "Del")
        self.type(text)

    def click(self, text, within=None):
        """The one visible button whose text starts so."""
        buttons = (within or self.window).findChildren(QAbstractButton)
        [button] = [each for each in buttons if each.isVisible() and each.text().startswith(text)]
        assert button.isEnabled()
        QTest.mouseClick(button, LEFT)

    def choose(self, text):
        """A menu's entry."""
        [action] = [each for each in self.window.findChildren(QAction) if each.text().startswith(text)]
        assert action.isEnabled()
        action.trigger()

    def will_answer(self, answer):
        """The next question, with a button's text; or the next file dialog, with a path."""

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog is None:
                QTimer.singleShot(10, self.window, look)
            elif isinstance(dialog, QFileDialog):
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
                dialog.accept()
            else:
                self.click(answer, dialog)

        QTimer.singleShot(0, self.window, look)

    def inspect(self):
        """What is on top has nothing clipped, nameless or out of the keyboard's reach."""
        found = faults(QApplication.activeModalWidget() or self.window)
        assert not found, found

    def work_with(self, kind):
        """Turns "formula" or "picture" on."""
        if kind not in self.window.session.kinds:
            self.choose(f"Work with {kind}s")

    def box_formula(self, start, end, latex):
        """Draws from corner to corner, types and confirms. The page stays."""
        self._box("formula", start, end)
        self.type(latex)
        self.press("Return")

    def box_picture(self, start, end, name):
        """Likewise. `name` is a class, or the number key of one."""
        self._box("picture", start, end)
        self.give_class(name)

    def label_whole_page(self, name):
        """As a picture. The next page then shows."""
        self.work_with("picture")
        self.press("F12")
        self.give_class(name)
        self.wait_for_scan()

    def give_class(self, name):
        if isinstance(name, int):
            self.press(f"Alt+{name}")
        else:
            self.type(name)
            self.press("Return")

    def open_grid(self):
        self.work_with("picture")
        self.press("Ctrl+Shift+G")
        return self.label.sheets.grid

    def _box(self, kind, start, end):
        self.work_with(kind)
        self.choose(f"Draw {kind}s")
        QApplication.processEvents()
        self.drag(start, end)

    def at(self, point) -> QPoint:
        return self.label.canvas.view.to_screen(point).toPoint()

    def click_on(self, *points, modifiers=PLAIN):
        """In the scan's coordinates."""
        for point in points:
            QTest.mouseClick(self.label.canvas, LEFT, modifiers, self.at(point))

    def drag(self, start, end, modifiers=PLAIN):
        canvas, start, end = self.label.canvas, self.at(start), self.at(end)
        QTest.mousePress(canvas, LEFT, modifiers, start)
        QTest.mouseMove(canvas, (start + end) / 2)
        canvas.repaint()
        QTest.mouseRelease(canvas, LEFT, modifiers, end)
