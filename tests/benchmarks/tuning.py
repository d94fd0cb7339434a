"""What default training achieves and forgets: `python -m tests.benchmarks.tuning DATA JOB...`.

DATA holds the public sets `fraktur`, `handwriting`, `receipts` and `chinese`. Besides the `JOBS`, `recipe` measures
what each advanced option is worth, and `scale` what ten times the lines cost. Receipts 26 to 50 are scored; the first
25 are for choosing settings.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from functools import cache, partial
from pathlib import Path

import numpy as np
import psutil

from inktune import api
from inktune.events import Stepped
from inktune.project.edits import change_pages
from inktune.project.labelling import remove_pages
from inktune.training.runs import Run

BASE = "PP-OCRv6_small_rec"
HELD_OUT_BOOKS = ("menzel", "zedlitz")
OPTIONS = [
    {},
    {"seed": 1},
    {"wear": 0},
    {"distort": 0.5},
    {"degrade": 1},
    {"concatenate": 0.5},
    {"multi_scale": True},
    {"focal": True},
    {"guide": "with-ctc"},
    {"schedule": "cosine", "warm_up_epochs": 1},
]


def imported(scratch, *sources, **options):
    api.finish(api.import_sources(project := Path(tempfile.mkdtemp(dir=scratch)), list(sources), **options))
    return project


def thinned(folder, train, val=None):
    """Evenly, to so many lines."""
    with api.Project(folder) as project:
        for split, number in ((api.Split.TRAIN, train), (api.Split.VAL, val)):
            pages = [page for page in project.pages() if page.split is split]
            kept = {pages[i * len(pages) // number] for i in range(number)} if number else set(pages)
            project.apply(remove_pages(project, [page for page in pages if page not in kept]))
    return folder


def fraktur(scratch, data):
    return imported(scratch, data / "fraktur" / "train.txt", data / "fraktur" / "val.txt")


def books(scratch, data):
    with api.Project(folder := fraktur(scratch, data)) as project:
        pages = [page for page in project.pages() if any(book in page.path for book in HELD_OUT_BOOKS)]
        project.apply(change_pages("Hold out", pages, split=api.Split.TEST))
    return folder


def handwriting(scratch, data):
    return imported(scratch, data / "handwriting" / "lines")


JOBS = {  # how its project is made, its settings, and what else is scored
    "fraktur": (fraktur, {"minutes": 8}, ["receipts", "chinese"]),
    "unfrozen": (fraktur, {"minutes": 2, "freeze_backbone": False}, []),
    "books": (books, {"minutes": 8}, []),
    "fifty": (lambda scratch, data: thinned(fraktur(scratch, data), 50), {"minutes": 2}, []),
    "handwriting": (handwriting, {"minutes": 60}, ["receipts"]),
}


@cache
def other_text(scratch, data, name):
    if name == "chinese":
        return imported(scratch, data / "chinese" / "modern" / "Label.txt")
    (folder := scratch / "receipts").mkdir()
    for image in sorted((data / "receipts" / "img").iterdir())[25:]:
        for file in (image, data / "receipts" / "box" / f"{image.stem}.csv"):
            shutil.copy(file, folder)
    return imported(scratch, folder)


def run_job(scratch, data, name):
    make, settings, others = JOBS[name]
    done = api.finish(api.train(project := make(scratch, data), api.Settings(**settings), name))
    print(f"{name}: {done.summary} {done.result['seconds']:.0f} s, {done.result['settings']}", flush=True)
    for other in others:
        models = [BASE, str(project / "inktune-data" / "runs" / name)]
        job = api.evaluate(other_text(scratch, data, other), models, "all", ignore_case=other == "receipts")
        print(
            f"  on {other}:", " to ".join(f"{each['cer']:.2%}" for each in api.finish(job).result["models"]), flush=True
        )


def try_options(scratch, data):
    project = thinned(handwriting(scratch, data), train=96, val=120)
    for option in OPTIONS:
        result = api.finish(
            api.train(
                project, api.Settings(**{"stages": 1, "epochs": 8, "replay": 0, "wear": 0.8, "distort": 0} | option)
            )
        ).result
        print(f"{option}: CER {result['verdict']['tuned']['cer']:.1%} in {result['seconds']:.0f} s", flush=True)


def scale_up(scratch, data):
    for lines in (270, 2700):
        command = [Path(sys.executable).with_name("inktune"), "train", thinned(handwriting(scratch, data), lines, 20)]
        command += ["--epochs=1", "--freeze-backbone", "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            megabytes = peak_megabytes(process)
            run = json.load(process.stdout)["run"]
        with api.Project(command[2]) as project:
            seconds = training_seconds(Run(project, run).events()[0], batch_size=8)
        print(f"{lines} lines: {seconds:.1f} s an epoch, {megabytes:.0f} MB at most", flush=True)


def peak_megabytes(process):
    """Sampled, since the kernel's own peak for a child starts from its parent's."""
    watched, peak = psutil.Process(process.pid), 0
    while process.poll() is None:
        peak = max(peak, watched.memory_info().rss)
        time.sleep(0.05)
    return peak / 1e6


def training_seconds(events, batch_size):
    reports = [event for event in events if isinstance(event, Stepped)]
    lines = batch_size * np.diff([0, *(each.step for each in reports)])
    return (lines / [each.samples_per_second for each in reports]).sum()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for job in sys.argv[2:]:
            arguments = Path(temporary), Path(sys.argv[1])
            {"recipe": try_options, "scale": scale_up}.get(job, partial(run_job, name=job))(*arguments)
