"""Import against a bare JSON parse, and crop export against PPOCRLabel.

python -m tests.benchmarks.exchange import
python -m tests.benchmarks.exchange crops PPOCRLABEL_PYTHON [FOLDER_OF_LABELLED_SCANS...]
"""

import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from inktune.events import finish
from inktune.formats.exporting import export_labels
from inktune.formats.importing import import_sources

PEER = Path(__file__).with_name("exchange_peer.py")
WORDS = ["invoice", "total", "annulled", "12.50", "Straße", "发票", "金额", "2024-05-01", "order", "No."]


def timed(work):
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def boxes(rng, number, width, height):
    """Lines down a page. Half are slightly askew, as a detector's are."""
    step = height // (number + 1)
    for index in range(number):
        left, top, length = rng.randrange(20, 200), 20 + index * step, rng.randrange(width // 5, width * 3 // 4)
        tall, skew = min(48, step - 6), rng.choice([0, 0, 0, -3, 2, 4])
        points = [[left, top], [left + length, top + skew], [left + length, top + tall + skew], [left, top + tall]]
        yield {"transcription": " ".join(rng.choices(WORDS, k=3)), "points": points, "difficult": False}


def write_folder(folder, pages, image):
    """A PPOCRLabel folder of 40 boxes a page, in which every page is the same JPEG."""
    folder.mkdir()
    rng, content, rows = random.Random(0), cv2.imencode(".jpg", image)[1].tobytes(), {}
    for number in range(pages):
        (folder / f"{number}.jpg").write_bytes(content)
        entries = list(boxes(rng, 40, image.shape[1], image.shape[0]))
        rows[f"{folder.name}/{number}.jpg"] = json.dumps(entries, ensure_ascii=False)
    (folder / "Label.txt").write_text("".join(f"{key}\t{row}\n" for key, row in rows.items()), "utf-8")
    (folder / "fileState.txt").write_text("".join(f"{key}\t1\n" for key in rows), "utf-8")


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


def printed_page():
    rng = np.random.default_rng(0)
    page = np.full((3508, 2480, 3), (228, 238, 242), np.uint8)
    for top in range(60, 3480, 85):
        cv2.putText(page, "Invoice total 12.50, order No. 4711 annulled " * 2, (30, top), 0, 1.6, (40, 30, 30), 3)
    return cv2.GaussianBlur(page, (3, 3), 0) + rng.integers(0, 8, page.shape, np.uint8)


def time_crops(scratch, python, *folders):
    write_folder(scratch / "A4 at 300 dpi", 25, printed_page())
    for index, source in enumerate([scratch / "A4 at 300 dpi", *map(Path, folders)]):
        project, theirs, ours = scratch / f"project{index}", scratch / f"theirs{index}", scratch / "ours"
        finish(import_sources(project, [source]))
        finish(export_labels(project, theirs, "ppocrlabel"))
        command = [python, PEER, "crops", theirs]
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
