"""One window, used for a long time: `python -m tests.benchmarks.soak DATA MINUTES`.

Each round reads receipts, proofreads them, draws, trains, reviews and exports, and then counts what the window holds.
The cache starts without a reader, and the user downloads one from a hub on loopback. Run it under
`strace -f --seccomp-bpf -e trace=connect,sendto,sendmmsg` to see that nothing else makes a connection.
"""

import ctypes
import gc
import os
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path

import numpy as np
import psutil
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QDialog

from inktune.events import finish
from inktune.models import catalog
from inktune.models.library import add_model
from inktune.models.model import load_model, save_model
from tests.benchmarks.desk import at_the_window, dialog, train
from tests.models.stand_in_hub import serving
from tests.weights import fetch_weights

PAGES = 8
WARM_ROUNDS = 3  # modules load and caches fill
DIALOGS = (
    "Keys",
    "Find and replace",
    "Export labels",
    "Export the text",
    "Hand pages",
    "Restore a backup",
    "Synthesise",
)


def download_the_reader(user, folder):
    name, weights = catalog.DEFAULT[catalog.Role.READER], fetch_weights()
    finish(add_model(weights["v6_det"]))
    with serving(folder) as hub:
        save_model(load_model(weights["v6_rec"], name), folder / f"PaddlePaddle/{name}_onnx/resolve/main")
        os.environ["HF_ENDPOINT"] = hub.address
        user.visit("Models")
        user.click("Download")
        user.wait_for_jobs()
    del os.environ["HF_ENDPOINT"]
    print(f"Downloaded {', '.join(hub.sent)} from {hub.address}")


def label(user, rng):
    user.visit("Label")
    user.choose("Read all pages")
    user.wait_for_jobs(600)
    user.label.edit_text()
    user.press(*["PgUp"] * PAGES)
    for _ in range(PAGES):
        user.wait_for_scan()
        for _ in range(8):
            text = user.label.field.text()
            user.retype(text.upper() if rng.random() < 0.5 else text + "x")
            user.press("Backspace" if user.label.field.text().endswith("x") else "F2", "Return")
            user.qtbot.wait(50)
        user.press("F3", "F6", "Ctrl+Z", "Ctrl+Y", "Ctrl+Z", "Ctrl++", "Ctrl+F", "Esc", "W")
        user.drag((40, top := rng.randrange(60, 400)), (300, top + 30))
        user.qtbot.wait(300)
        user.choose("Delete")
        user.press("Esc", "S", "F2", "PgDown")
    for entry in DIALOGS:
        user.choose(entry)
        user.qtbot.wait(500)
        close_dialogs(user)


def close_dialogs(user):
    for each in user.window.findChildren(QDialog):
        each.reject()


def tune(user):
    choices = user.visit("Train").choices
    user.wait(lambda: choices.survey and not choices.checking.job, 600)
    train(user, epochs=1)


def review(user, out):
    user.click("Review line by line")
    review = user.window.workspaces["Review"]
    for choice in (review.filters.which, review.filters.sort):
        for index in (*range(choice.count()), 0):
            choice.setCurrentIndex(index)
            choice.activated.emit(index)
            user.qtbot.wait(50)
    review.table.setFocus()
    user.press(*["Down"] * 12)
    for tab in (1, 0):
        review.tabs.setCurrentIndex(tab)
        user.qtbot.wait(200)
    user.will_answer(out / "report.xlsx")
    for job in ("Export to Excel", "Find my mistakes", "What to label next"):
        user.click(job)
        user.wait_for_jobs(600)
    close_dialogs(user)
    user.click("Compare models")
    user.click("Compare", dialog(user))
    user.wait_for_jobs(600)


def put_to_use(user, out, export):
    runs = user.visit("Models").runs
    runs.table.selectRow(0)
    if runs.use.isEnabled():
        user.click("Use for pre-labelling")
    if export:
        user.will_answer(out / "model")
        user.click("Export the model")
        user.wait_for_jobs(600)
    if len(runs.table.cells) > 3:
        runs.table.selectRow(3)
        user.will_answer("Delete")
        user.click("Delete")


def allocated_bytes():
    """By glibc's count. The rest of what the process holds is code, Python's small objects and gaps."""

    class Counts(ctypes.Structure):
        _fields_ = [("sizes", ctypes.c_size_t * 10)]

    (mallinfo := ctypes.CDLL(None).mallinfo2).restype = Counts
    _, _, _, _, mapped, _, _, in_heaps, _, _ = mallinfo().sizes
    return mapped + in_heaps


def held(user):
    """Always in Label, with its reader of single boxes at work."""
    user.visit("Label")
    user.choose("Read again")
    user.qtbot.wait(5000)
    user.wait_for_jobs()
    gc.collect()
    process = psutil.Process()
    return {
        "MB": process.memory_info().rss >> 20,
        "allocated KB": allocated_bytes() >> 10,
        "threads": process.num_threads(),
        "workers": len(process.children(recursive=True)),
        "workers' MB": sum(each.memory_info().rss for each in process.children(recursive=True)) >> 20,
        "files": process.num_fds(),
        "widgets": len(QApplication.allWidgets()),
        "Qt objects": len(user.window.findChildren(QObject)),
        "steps to undo": len(user.window.session.history.done),
        "Python objects": len(gc.get_objects()),
        "Python blocks": sys.getallocatedblocks(),  # also strings, numbers and boxes, which the collector does not see
    }


def main(data, minutes, folder):
    os.environ.update(INKTUNE_CACHE=str(folder / "cache"), INKTUNE_SETTINGS=str(folder / "settings.ini"))
    (scans := folder / "receipts").mkdir()
    for file in sorted((data / "receipts" / "img").iterdir())[:PAGES]:
        shutil.copy(file, scans)
    rounds, kinds, rng, start = [], Counter(), random.Random(0), time.monotonic()
    with at_the_window() as user:
        user.open(scans)
        download_the_reader(user, folder / "hub")
        for number in count(1):
            (out := folder / "out").mkdir()
            label(user, rng)
            tune(user)
            review(user, out)
            put_to_use(user, out, export=number % 4 == 1)
            shutil.rmtree(out)
            rounds.append({"minutes": round((time.monotonic() - start) / 60, 1)} | held(user))
            kinds, before = Counter(type(each).__name__ for each in gc.get_objects()), kinds
            print(number, rounds[-1], "most added:", (kinds - before).most_common(4), flush=True)
            if rounds[-1]["minutes"] >= minutes:
                break
    for name in list(rounds[0])[1:] if rounds[WARM_ROUNDS + 1 :] else ():
        times, values = ([each[key] for each in rounds[WARM_ROUNDS:]] for key in ("minutes", name))
        print(f"{name}: {min(values):,} to {max(values):,}, {60 * np.polyfit(times, values, 1)[0]:+,.1f} an hour")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), float(sys.argv[2]), Path(scratch))
