"""One timed sitting at either tool: `python -m tests.benchmarks.labelling_session ours|peer TASK [FOLDER]`.

Each action counts as done when the window has been painted with its result.
"""

import json
import os
import statistics
import sys
import time
from pathlib import Path


class Inktune:
    def __init__(self, then, folder=None):
        """Starts by the real command, and takes over where that would wait for the user."""
        from PySide6.QtWidgets import QApplication

        from inktune_app.cli.main import main

        def take_over(application):
            self.application = application
            [self.window] = [each for each in application.topLevelWidgets() if hasattr(each, "session")]
            then(self)

        QApplication.exec = take_over
        main([folder] if folder else [])

    def ready(self):
        if not self.window.session.is_open:
            return True
        return not self.window.session.jobs and self.window.workspaces["Label"].place.scan is not None

    def open(self, folder):
        self.window.open_folder(Path(folder))

    def flip(self):
        assert self.window.workspaces["Label"].place.flip(1)

    def edit(self):
        field = self.window.workspaces["Label"].field
        field.insertPlainText("x")
        assert field.settle()

    def boxes(self):
        return len(self.window.workspaces["Label"].place.boxes)


class Peer:
    def __init__(self, then, folder=None):
        from tests.benchmarks.peer_window import start_peer

        self.application, self.window = start_peer()
        if folder:
            self.open(folder)
        then(self)

    def ready(self):
        return True  # it does all its work on the window's thread

    def open(self, folder):
        self.window.importDirImages(folder)

    def flip(self):
        self.window.openNextImg()

    def edit(self):
        item = self.window.labelList.item(0)
        item.setText(item.text() + "x")
        self.window.saveLabels(self.window.getImglabelidx(self.window.filePath), mode="Manual")
        self.window.setClean()
        self.window.saveLabelFile()

    def boxes(self):
        return len(self.window.canvas.shapes)


def paint(tool):
    while not (tool.ready() and tool.window.windowHandle().isExposed()):
        time.sleep(0.0005)
        tool.application.processEvents()
    tool.application.processEvents()


def pause(tool, seconds):
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        tool.application.processEvents()
        time.sleep(0.005)


def timed(tool, action, times=1, pause_before=0):
    seconds = []
    for _ in range(times):
        pause(tool, pause_before)
        started = time.perf_counter()
        action()
        paint(tool)
        seconds.append(time.perf_counter() - started)
    return statistics.mean(seconds)


def megabytes():
    import psutil

    process = psutil.Process()
    return sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) / 1e6


def sit(tool, task, folder):
    paint(tool)
    found = {"shown_at": time.time()}
    if task != "launch":
        tool.window.resize(1366, 740)
        found["open"] = timed(tool, lambda: tool.open(folder), pause_before=0.5)
        found["boxes"] = tool.boxes()
    if task == "work":
        found["edit"] = timed(tool, tool.edit, 5, pause_before=0.3)
        timed(tool, tool.flip, 8, pause_before=0.3)
        found["memory"] = megabytes()
    if task == "flip":
        found["flip"] = timed(tool, tool.flip, 6, pause_before=1)
        found["leaf"] = timed(tool, tool.flip, 12)
    print(json.dumps(found), flush=True)
    os._exit(0)  # PPOCRLabel would ask about saving


if __name__ == "__main__":
    name, task, folder = [*sys.argv[1:], None][:3]
    {"ours": Inktune, "peer": Peer}[name](lambda tool: sit(tool, task, folder), folder if task == "launch" else None)
