"""Review and its workbook at scale: `python -m tests.benchmarks.reviewing`."""

import gc
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
from PySide6.QtWidgets import QApplication

from inktune import api
from inktune.evaluation.kept import keep
from inktune.evaluation.view_options import Sort
from inktune.models.prediction import Prediction
from inktune.project.samples import labelled_samples
from inktune_app.shell import theme
from inktune_app.shell.launch import prepare_process
from inktune_app.shell.window import MainWindow
from tests.benchmarks.material import printed_page, write_folder
from tests.benchmarks.tuning import peak_megabytes
from tests.evaluation.material import evaluation_of


def reviewed(folder, rows):
    """Two models, which get every second and every tenth line wrong."""
    write_folder(folder, rows // 40, cv2.resize(printed_page(), None, fx=0.5, fy=0.5))
    api.finish(api.import_sources(folder, [folder]))
    rng = random.Random(0)

    def answer(text, share):
        at = rng.randrange(len(text))
        return Prediction(
            text[:at] + rng.choice("il1") + text[at + 1 :] if rng.random() < share else text, rng.random()
        )

    with api.Project(folder) as project:
        samples = labelled_samples(project)
        keep(project, evaluation_of(samples, [[answer(s.box.text, share) for share in (0.5, 0.1)] for s in samples]))
    return folder


def time_window(folder):
    times = {}

    def timed(title, act):
        started = time.perf_counter()
        act()
        window.repaint()
        times.setdefault(title, []).append(time.perf_counter() - started)

    for _ in range(5):
        (window := MainWindow()).show()
        window.open_folder(folder)
        QApplication.processEvents()
        timed("open", lambda window=window: window.visit("Review"))
        review = window.workspaces["Review"]
        for sort in (Sort.TRUTH, Sort.LEAST_SURE, Sort.WORST):
            timed(f"sort: {sort}", lambda sort=sort, review=review: review.filters.sort_by(sort, toggle=False))
        timed("search", lambda review=review: review.filters.search.setText("straße"))
        review.filters.search.clear()
        timed("filter: fixed", lambda review=review: review.filters.which.setCurrentText("Fixed"))
        timed("where it fails", lambda review=review: review.tabs.setCurrentIndex(1))
        window.close()
        del review
        gc.collect()
    for title, seconds in times.items():
        print(f"{title}: {statistics.median(seconds):.3f} s, and {seconds[0]:.3f} s the first time")


def time_workbook(folder, rows):
    command = [Path(sys.executable).with_name("inktune"), "eval", folder, "--kept", "--xlsx", folder / "report.xlsx"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        megabytes = peak_megabytes(process)
    assert process.returncode == 0
    print(f"workbook of {rows:,} rows: {time.perf_counter() - started:.1f} s, {megabytes:.0f} MB at most", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ.update(QT_QPA_PLATFORM="offscreen", INKTUNE_SETTINGS=f"{temporary}/settings.ini")
        prepare_process()
        application = QApplication([])
        theme.apply_saved()
        folders = {rows: reviewed(Path(temporary, str(rows)), rows) for rows in (25_000, 50_000, 100_000)}
        time_window(folders[100_000])
        for rows, folder in folders.items():
            time_workbook(folder, rows)
