"""Starts the window as `inktune PROJECT` does, goes through it, and writes down what it showed.

`python -m tests.translation.tour PROJECT OUT` leaves seen.json in OUT.
"""

import json
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QFontMetrics
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QGraphicsScene, QTabBar, QWidget

from inktune_app.cli.main import main

PROPERTIES = "text toolTip placeholderText accessibleName windowTitle title prefix suffix specialValueText".split()  # noqa: SIM905


def texts_of(top):
    widgets = [each for each in (top, *top.findChildren(QWidget)) if each.isVisible()]
    # A plot's scene holds an action of pyqtgraph's, in a menu that never opens.
    actions = [each for each in top.findChildren(QAction) if not isinstance(each.parent(), QGraphicsScene)]
    found = [each.property(name) for each in (*widgets, *actions) for name in PROPERTIES]
    for each in widgets:
        if isinstance(each, QComboBox):
            found += map(each.itemText, range(each.count()))
        elif isinstance(each, QTabBar):
            found += map(each.tabText, range(each.count()))
        elif isinstance(each, QAbstractItemView) and (model := each.model()):
            cells = [model.index(0, 0).siblingAtColumn(column) for column in range(10)]
            cells = [cell for cell in cells if cell.isValid()]
            found += [model.headerData(cell.column(), Qt.Orientation.Horizontal) for cell in cells]
            found += [text for row in getattr(each, "cells", ()) for text in row]
    return sorted({text for text in found if isinstance(text, str) and text})


class Tour:
    def __init__(self, window, out):
        from tests.e2e.screens import Walk
        from tests.e2e.user import Patience, User

        self.window, self.user, self.out, self.stops = window, User(window, Patience()), out, {}
        self.walk = Walk(self.user, self._note)

    def _note(self, name, top):
        from tests.e2e.inspection import faults

        self.stops[name] = {"faults": faults(top), "texts": texts_of(top)}

    def go(self):
        from inktune.translation import tr
        from tests.e2e.screens import project_of_every_kind

        user, walk = self.user, self.walk
        user.wait_for_scan()
        user.will_answer(tr("Read them too"))
        user.choose(tr("Read all pages"))  # with no hub
        user.wait_for_jobs()
        walk.look("offline")
        user.click(tr("Dismiss"))
        self._train()
        user.will_answer(self.out / "report")
        user.click(tr("Export to Excel…"))
        user.wait_for_jobs()
        walk.look("compared")
        user.visit("Models")
        walk.look("with-a-run")

        user.open(project_of_every_kind(self.out / "票据"))
        walk.workspaces()
        walk.dialogs()
        user.choose("English")
        self.window.close_project()
        walk.look("welcome")

    def _train(self):
        from inktune.translation import tr

        user, train = self.user, self.user.visit("Train")
        train.choices.set_base("starter")
        user.wait(lambda: train.choices.survey, 300)
        user.click(tr("Advanced…"))
        dialog = self.walk.look_into("advised", close=False)
        dialog.fields["epochs"].setText("1")
        user.click(tr("Use these"), dialog)
        train.train.click()
        self.walk.look("starting")
        user.wait_for_jobs(300)
        user.wait(train.view.review.isVisible, 10)
        self.walk.look("trained")
        train.view.review.click()


def _take_tour(out):
    try:
        from inktune_app.shell.window import MainWindow

        [window] = [each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow)]
        (tour := Tour(window, out)).go()
        seen = {
            "stops": tour.stops,
            "messages": tour.user.messages,
            "has_glyphs": QFontMetrics(window.font()).inFontUcs4(ord("识")),
            "cancel": QApplication.translate("QPlatformTheme", "Cancel"),
        }
        (out / "seen.json").write_text(json.dumps(seen))
        window.close()
    except Exception:
        traceback.print_exc()
        QApplication.exit(1)


if __name__ == "__main__":
    event_loop = QApplication.exec

    def with_tour(_application):
        QTimer.singleShot(0, lambda: _take_tour(Path(sys.argv[2])))
        return event_loop()

    QApplication.exec = with_tour
    sys.exit(main(sys.argv[1:2]))
