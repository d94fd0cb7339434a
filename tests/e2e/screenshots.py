"""Screenshots of every workspace of some projects, light and dark, and of the dialogs with the first of them.

    INKTUNE_LANGUAGE=zh_CN python -m tests.e2e.screenshots OUT PROJECT...

LOOKS=light takes only that look. It prints what the inspection finds wrong. Give it copies, since opening a
project may change it.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QDeadlineTimer
from PySide6.QtWidgets import QApplication

from inktune.translation import language as current_language
from inktune_app.shell import language, theme
from inktune_app.shell.launch import prepare_process
from inktune_app.shell.window import MainWindow
from tests.e2e.inspection import SCREEN, faults
from tests.e2e.screens import Walk
from tests.e2e.user import Patience, User

_LOADING_MILLISECONDS = 700


def photograph(out, projects, look):
    theme.choose(look)
    window = MainWindow()
    window.setGeometry(0, 0, *SCREEN.toTuple())
    window.show()
    user = User(window, Patience())

    def shoot(name, top):
        user.wait(QDeadlineTimer(_LOADING_MILLISECONDS).hasExpired)
        if name in ("train", "synthesise-fonts"):  # the check, and the preview
            user.wait_for_jobs(600)
        project = window.session.project.folder.name if window.session.is_open else "no-project"
        file = out / f"{project}-{name}-{current_language()}-{look}.png"
        user.wait(QDeadlineTimer(100).hasExpired)
        top.grab().save(str(file))
        for fault in faults(top, SCREEN):
            print(file.stem, fault, flush=True)

    walk = Walk(user, shoot)
    for project in projects:
        user.open(project)
        walk.workspaces()
        if project is projects[0]:
            walk.dialogs()
        window.close_project()
    walk.look("welcome")
    window.close()


if __name__ == "__main__":
    out, *projects = map(Path, sys.argv[1:])
    out.mkdir(parents=True, exist_ok=True)
    prepare_process()
    language.apply(QApplication(["Inktune"]))
    with TemporaryDirectory() as settings:
        os.environ["INKTUNE_SETTINGS"] = str(Path(settings, "settings.ini"))
        for look in os.environ.get("LOOKS", "light dark").split():
            photograph(out, projects, look)
