"""The real window with a scripted user at it, outside pytest."""

from contextlib import contextmanager

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from inktune_app.shell import theme
from inktune_app.shell.job_rows import JobRow
from inktune_app.shell.launch import prepare_process
from inktune_app.shell.window import MainWindow
from tests.e2e.user import Patience, User


@contextmanager
def at_the_window():
    if QApplication.instance() is None:
        prepare_process()
        QApplication(["Inktune"])
    theme.apply_saved()
    (window := MainWindow()).resize(1366, 768)
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    user = User(window, Patience())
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
    user.qtbot.wait(0)  # for the row to show
    user.wait(lambda: not any(row.isVisible() for row in user.window.findChildren(JobRow)), 3600)


def train(user, epochs):
    """With the task and the base that Train shows."""
    user.click("Advanced")
    dialog(user).fields["epochs"].setText(str(epochs))
    user.click("Use these", dialog(user))
    user.click("Train")
    wait_for_the_work(user)
    assert user.window.workspaces["Train"].view.review.isVisible()
