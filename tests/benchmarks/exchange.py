"""Import against a bare JSON parse, and crop export against PPOCRLabel.

python -m tests.benchmarks.exchange import
python -m tests.benchmarks.exchange crops PPOCRLABEL_PYTHON [FOLDER_OF_LABELLED_SCANS...]
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from inktune.events import finish
from inktune.formats.exporting import export_labels
from inktune.formats.importing import import_sources
from tests.benchmarks.material import printed_page, write_folder


def timed(work):
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def bare_parse(file):
    """The least that a reader does: nothing is kept, so the garbage collector costs it nothing."""
    with file.open(encoding="utf-8") as rows:
        return sum(len(json.loads(row.partition("\t")[2])) for row in rows)


def time_import(scratch):
    for pages in (2_500, 10_000):
        folder, project = scratch / f"scans{pages}", scratch / "project"
        write_folder(folder, pages, np.full((1400, 1000), 255, np.uint8))
        parses, imports = [], []
        for _ in range(3):
            parse, expected = timed(lambda folder=folder: bare_parse(folder / "Label.txt"))
            seconds, done = timed(lambda folder=folder, project=project: finish(import_sources(project, [folder])))
            assert done.result["boxes"] == expected
            parses.append(parse)
            imports.append(seconds)
            shutil.rmtree(project)
        parse, seconds = statistics.median(parses), statistics.median(imports)
        print(f"{expected:,} boxes: parse {parse:.2f} s, import {seconds:.2f} s, {seconds / parse:.1f} times")


def time_crops(scratch, python, *folders):
    write_folder(scratch / "A4 at 300 dpi", 25, printed_page())
    for index, source in enumerate([scratch / "A4 at 300 dpi", *map(Path, folders)]):
        project, theirs, ours = scratch / f"project{index}", scratch / f"theirs{index}", scratch / "ours"
        finish(import_sources(project, [source]))
        finish(export_labels(project, theirs, "ppocrlabel"))
        command = [python, "-m", "tests.benchmarks.exchange_peer", "crops", theirs]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
            assert peer.stdout.readline() == "ready\n"
            their_times, our_times = [], []
            for _ in range(5):
                print(file=peer.stdin, flush=True)
                their_times.append(float(peer.stdout.readline()))
                seconds, done = timed(lambda project=project, ours=ours: finish(export_labels(project, ours, "rec")))
                our_times.append(seconds)
                their_crops = len(list((theirs / "crop_img").iterdir()))
                shutil.rmtree(ours)
                shutil.rmtree(theirs / "crop_img")
        slow, fast = statistics.median(their_times), statistics.median(our_times)
        print(
            f"{source.name}: PPOCRLabel {their_crops:,} crops in {slow:.2f} s, "
            f"Inktune {done.result['boxes']:,} in {fast:.2f} s, {slow / fast:.2f} times as fast"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        {"import": time_import, "crops": time_crops}[sys.argv[1]](Path(temporary), *sys.argv[2:])
