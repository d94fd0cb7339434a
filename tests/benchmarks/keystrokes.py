"""Keys and clicks needed to proofread one page, counted while driving each tool at 1366x768.

python -m tests.benchmarks.keystrokes PPOCRLABEL_PYTHON IMAGE SROIE_BOXES

Both get the default reader's suggestions for the same boxes, and make the same corrections: a click after each
wrong stretch, Backspace over it, and the right characters. Case is ignored, since SROIE's labels are upper case.
"""

import difflib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path


def corrections(reading, truth):
    """(end, characters to delete, text to type), from the right so that no position shifts."""
    steps = difflib.SequenceMatcher(None, reading.upper(), truth.upper(), autojunk=False).get_opcodes()
    return [(end, end - start, truth[a:b]) for kind, start, end, a, b in reversed(steps) if kind != "equal"]


class Hands:
    def __init__(self, test, qt, application):
        self.test, self.qt, self.application, self.count = test, qt, application, Counter()

    def click(self, widget, at):
        self.test.mouseClick(widget, self.qt.LeftButton, self.qt.NoModifier, at)
        self.count["clicks"] += 1
        self.application.processEvents()

    def press(self, key, modifier=None):
        self.test.keyClick(self.application.focusWidget(), key, modifier or self.qt.NoModifier)
        self.count["keys"] += 1 + bool(modifier)
        self.application.processEvents()

    def correct(self, deleted, text):
        for key in [self.qt.Key_Backspace] * deleted + list(text):
            self.press(key)


def in_inktune(folder, truths):
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtGui import QFontMetrics
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from inktune_app.shell.window import MainWindow

    application, window = QApplication([]), MainWindow()
    window.resize(1366, 768)
    window.show()
    window.open_folder(folder)
    label, hands = window.workspaces["Label"], Hands(QTest, Qt, application)
    while window.session.jobs or not label.place.scan:
        QTest.qWait(20)
    while not all(box.confirmed for box in label.place.boxes):
        for box in label.lines.boxes_in_view():
            row = [each.id for each in label.place.boxes].index(box.id)
            for end, deleted, text in corrections(box.text, truths[row]):
                area = label.lines.text_area(row)
                x = QFontMetrics(label.lines.text_font()).horizontalAdvance(box.text[:end])
                hands.click(label.lines.viewport(), QPoint(area.left() + x, area.center().y()))
                hands.correct(deleted, text)
        hands.press(Qt.Key_Return, Qt.ShiftModifier)
    texts = [box.text for box in label.place.boxes]
    window.close()
    return hands.count, texts


def in_ppocrlabel(folder, truths):
    from PyQt5.QtCore import QPoint, Qt
    from PyQt5.QtTest import QTest

    from tests.benchmarks.peer_window import start_peer

    application, window = start_peer()
    window.importDirImages(str(folder))
    QTest.qWait(200)
    window.showNormal()
    window.resize(1366, 768)
    QTest.qWait(200)
    window.labelList.scrollToTop()  # it opens at the bottom; this is not counted
    lines, hands = window.labelList, Hands(QTest, Qt, application)
    for row, truth in enumerate(truths):
        item, bar = lines.item(row), lines.verticalScrollBar()
        while lines.visualItemRect(item).bottom() > lines.viewport().height():
            bar.setValue(bar.value() + bar.pageStep())  # the cheapest way down: a click on the scroll bar's track
            hands.count["clicks"] += 1
        if fixes := corrections(item.text(), truth):
            hands.click(lines.viewport(), lines.visualItemRect(item).topLeft() + QPoint(30, 5))
            editor = lines.indexWidget(lines.indexFromItem(item))
            for end, deleted, text in fixes:
                editor.setFocus()
                editor.setCursorPosition(end)  # as a click there would
                hands.count["clicks"] += 1
                hands.correct(deleted, text)
    window.canvas.setFocus()  # closes the last editor; not counted either
    hands.click(window.SaveButton, window.SaveButton.rect().center())
    [boxes] = window.PPlabel.values()
    return hands.count, [box["transcription"] for box in boxes]


def main(scratch, peer, image, boxes):
    from inktune import api

    (source := scratch / "source").mkdir()
    for file in (image, boxes):
        shutil.copy(file, source)
    api.finish(api.import_sources(source, [source]))
    kept = api.finish(api.evaluate(source, ["PP-OCRv6_small_rec"])).result["evaluation"]
    with api.Project(source) as project:
        rows = list(api.load_evaluation(project, kept).rows())
    truths = [row.sample.box.text for row in rows]
    read = [
        {"transcription": row.predictions[0].text, "points": row.sample.box.points, "difficult": False} for row in rows
    ]
    wrong = sum(bool(corrections(row.predictions[0].text, row.sample.box.text)) for row in rows)
    print(f"{len(rows)} lines, {wrong} wrong")
    for python, tool in ((sys.executable, "in_inktune"), (peer, "in_ppocrlabel")):
        (folder := scratch / tool).mkdir()
        shutil.copy(image, folder)
        (folder / "Cache.cach").write_text(f"{tool}/{Path(image).name}\t{json.dumps(read)}\n")
        command = [python, "-m", "tests.benchmarks.keystrokes", tool, folder, json.dumps(truths)]
        count, texts = json.loads(subprocess.check_output(command, text=True).splitlines()[-1])
        assert list(map(str.upper, texts)) == list(map(str.upper, truths))
        print(f"{tool}: {count}, {sum(count.values())} in all")


if __name__ == "__main__":
    if sys.argv[1] in ("in_inktune", "in_ppocrlabel"):
        print(json.dumps(globals()[sys.argv[1]](Path(sys.argv[2]), json.loads(sys.argv[3]))), flush=True)
        os._exit(0)  # PPOCRLabel would ask about saving
    with tempfile.TemporaryDirectory() as temporary:
        os.environ.update(QT_QPA_PLATFORM="offscreen", INKTUNE_SETTINGS=f"{temporary}/settings.ini")
        main(Path(temporary), *sys.argv[1:])
