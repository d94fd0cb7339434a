"""The Label workspace beside PPOCRLabel: `python -m tests.benchmarks.labelling PPOCRLABEL_PYTHON`.

Both paint off screen. They take turns, and each figure is the median of three processes.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from inktune.events import finish
from inktune.formats.importing import import_sources
from tests.benchmarks.material import printed_page, write_folder

ROUNDS = 3


def session(python, tool, task, *folder):
    command = [python, "-m", "tests.benchmarks.labelling_session", tool, task, *folder]
    launched = time.time()
    done = subprocess.run(command, capture_output=True, text=True, timeout=1800)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout.splitlines()[-1])
    return {**found, "launch": found["shown_at"] - launched}


def medians(pythons, task, *folder):
    """For each tool, in the order given."""
    rounds = [[session(python, tool, task, *folder) for tool, python in pythons.items()] for _ in range(ROUNDS)]
    return [{key: statistics.median(r[key] for r in runs) for key in runs[0]} for runs in zip(*rounds, strict=True)]


def report(title, key, ours, theirs, unit="s"):
    assert ours.get("boxes") == theirs.get("boxes")
    figures = f"Inktune {ours[key]:.4g} {unit}, PPOCRLabel {theirs[key]:.4g} {unit}"
    print(f"{title}: {figures}, {theirs[key] / ours[key]:.1f}x", flush=True)


def project(folder, pages, boxes_a_page):
    finish(import_sources(folder, [write_folder(folder, pages, printed_page(), boxes_a_page)]))
    return folder


def main(scratch, peer):
    os.environ.update(INKTUNE_SETTINGS=str(scratch / "settings.ini"), QT_QPA_PLATFORM="offscreen")
    ours = {"ours": sys.executable}
    both = {**ours, "peer": peer}
    report("Start", "launch", *medians(both, "launch"))

    large = write_folder(scratch / "large", 10_000, printed_page())
    print(f"Import 10,000 pages in the window, once: {session(sys.executable, 'ours', 'open', large)['open']:.3g} s")
    work = medians(both, "work", large)
    report("Open 10,000 pages", "open", *work)
    report("Save an edit", "edit", *work)
    report("Memory after eight pages", "memory", *work, unit="MB")
    report("From launch to the first of 10,000 pages", "launch", *medians(both, "launch", large))

    for boxes in (100, 2000):
        flips = medians(both, "flip", project(scratch / f"boxes{boxes}", 20, boxes))
        report(f"Flip after a second on the page, {boxes} boxes", "flip", *flips)
        report(f"Flip with no pause, {boxes} boxes", "leaf", *flips)

    [huge] = medians(ours, "open", project(scratch / "huge", 100_000, 40))
    print(f"Open 100,000 pages: {huge['open']:.3g} s, {huge['open'] / work[0]['open']:.1f} times as long as 10,000")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), sys.argv[1])
