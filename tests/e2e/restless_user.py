"""A window in a process of its own, for tests that kill it: `python -m tests.e2e.restless_user PROJECT edit|train`."""

import json
import os
import random
import sys
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from inktune_app.shell.window import MainWindow

KEYS = ("x", "y", "z", "Return", "Down", "Up", "F6", "Backspace", "Ctrl+Z")


def tell(what):
    os.write(1, json.dumps(what).encode() + b"\n")


def on_screen(label):
    label.field.settle()  # a disk that the other tests keep busy gets its keystrokes in batches
    place = label.place
    return [[label.field.text() if box is place.box else box.text, box.confirmed, box.angle] for box in place.boxes]


def edit_for_ever(label):
    """Reports what each key left on screen and, just before each commit, what that commit will hold."""
    project = label.session.project
    apply = project.apply

    def reporting(edit):
        applied = apply(edit)
        tell({"storing": [[box.text, box.confirmed, box.angle] for box in project.boxes(label.place.page.id)]})
        return applied

    project.apply = reporting
    while True:
        tell({"shown": on_screen(label)})
        key = random.choice(KEYS)
        QTest.keyClicks(label.field, key) if len(key) == 1 else QTest.keySequence(label.field, QKeySequence(key))
        QApplication.processEvents()


def train(window):
    QTest.keyClicks(window.workspaces["Label"].field, " kept")
    window.visit("Train")
    window.workspaces["Train"].train.click()
    while not window.workspaces["Train"].runs.count():
        QTest.qWait(20)
    window.visit("Review")
    window.visit("Models")
    tell(sorted({"paddle", "paddleocr", "onnxruntime"} & sys.modules.keys()))
    QApplication.exec()


if __name__ == "__main__":
    application = QApplication([])
    window = MainWindow()
    window.show()
    window.open_folder(Path(sys.argv[1]))
    assert not window.session.project.read_only
    QTest.qWaitForWindowActive(window)
    random.seed(sys.argv[2])
    train(window) if sys.argv[2] == "train" else edit_for_ever(window.workspaces["Label"])
