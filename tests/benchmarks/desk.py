"""The real window with a scripted user at it, outside pytest."""

import time
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from inktune_app.shell import theme
from inktune_app.shell.launch import forget_opencvs_qt
from inktune_app.shell.window import MainWindow
from tests.e2e.user import User


class Clock:
    """What `User` needs of pytest-qt. It waits in a real event loop, so that Qt deletes what is due."""

    def wait(self, milliseconds):
        QTimer.singleShot(milliseconds, (loop := QEventLoop()).quit)
        loop.exec()

    def waitUntil(self, condition, timeout):
        deadline = time.monotonic() + timeout / 1000
        while not condition():
            assert time.monotonic() < deadline, "the window did not get there"
            self.wait(10)


@contextmanager
def at_the_window():
    if QApplication.instance() is None:
        forget_opencvs_qt()
        QApplication(["Inktune"])
    theme.apply_saved()
    (window := MainWindow()).resize(1366, 768)
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    user = User(window, Clock())
    try:
        yield user
    except Exception as error:
        error.add_note(f"The window last said: {user.messages[-2:]}")
        raise
    finally:
        for job in window.session.jobs:
            job.worth_waiting_for = False
        window.close()
        window.deleteLater()


def dialog(user):
    user.wait(QApplication.activeModalWidget)
    return QApplication.activeModalWidget()


def wait_for_the_work(user):
    """Not for what the window does unasked, such as the next check."""
    user.wait(lambda: not any(job.worth_waiting_for for job in user.window.session.jobs), 3600)


def train(user, epochs):
    """With the task and the base that Train shows."""
    user.click("Advanced")
    dialog(user).fields["epochs"].setText(str(epochs))
    user.click("Use these", dialog(user))
    user.click("Train")
    wait_for_the_work(user)
    assert user.window.workspaces["Train"].view.review.isVisible()
