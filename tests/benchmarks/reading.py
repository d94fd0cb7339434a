"""Reading pages beside the peers, as whole commands: `python -m tests.benchmarks.reading DATA RAPID JOB...`.

RAPID is the Python of an environment with rapidocr, onnxruntime and openvino. `settings` tries each peer's settings on
a few pages. `sets` is the comparison, `first` the time to one page's result, and `memory` the peak over 1,000 pages.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import product
from pathlib import Path

from inktune import api
from inktune.project.samples import labelled_samples
from tests.benchmarks.tuning import imported, peak_megabytes

SETS = {"receipts": "receipts", "forms": "forms", "chinese": "chinese/modern/Label.txt"}
ENGINES = ("rapidocr openvino", "rapidocr onnxruntime", "paddleocr onnxruntime", "paddleocr paddle")
# Tool, engine, lines in a batch, longest side of a page.
FASTEST = ("rapidocr openvino 6 2000", "paddleocr onnxruntime 6 2000")
os.environ["PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK"] = "True"


def words(lines):
    """Each Chinese character is one. Case and punctuation are ignored."""
    return Counter(re.findall(r"[一-鿿]|[^\W一-鿿]+", " ".join(lines).lower()))


def labelled_pages(scratch, source):
    pages = {}
    with api.Project(imported(scratch, source)) as project:
        for sample in labelled_samples(project):
            pages.setdefault(project.locate(sample.page.path), []).append(sample.box.text)
    return pages


def command(tool, peers, images):
    if tool == "inktune":
        return [Path(sys.executable).with_name("inktune"), "read", "--json", *images]
    rapid, models = peers
    python = rapid if tool.startswith("rapidocr") else sys.executable
    return [python, Path(__file__).with_name("reading_peer.py"), tool, models / "detector", models, *images]


def measure(tool, peers, pages):
    """Seconds, and the share of the labels' words that were found."""
    started = time.perf_counter()
    printed = subprocess.run(command(tool, peers, pages), capture_output=True, check=True).stdout
    seconds, read = time.perf_counter() - started, json.loads(printed.splitlines()[-1])
    if tool == "inktune":
        read = [[box["text"] for box in page["boxes"]] for page in read]
    found = sum((words(lines) & words(truth)).total() for lines, truth in zip(read, pages.values(), strict=True))
    return seconds, found / sum(words(truth).total() for truth in pages.values())


def compare(title, tools, peers, pages, rounds=1):
    results = [[measure(tool, peers, pages) for tool in ("inktune", *tools)] for _ in range(rounds)]
    medians = [(statistics.median(s for s, _ in runs), runs[0][1]) for runs in zip(*results, strict=True)]
    for tool, (seconds, found) in zip(("inktune", *tools), medians, strict=True):
        print(f"{title}, {tool}: {seconds:.2f} s ({seconds / medians[0][0]:.2f}x), {found:.2%} of words", flush=True)


def memory(peers, images):
    for number in (100, 1000):
        many = [images[index % len(images)] for index in range(number)]
        with subprocess.Popen(command("inktune", peers, many), stdout=subprocess.DEVNULL) as process:
            print(f"{number:,} pages: {peak_megabytes(process):.0f} MB at most", flush=True)


def main(scratch, data, rapid, jobs):
    sets = {name: labelled_pages(scratch, data / source) for name, source in SETS.items()}
    api.finish(api.export_model(imported(scratch, data / "forms"), "PP-OCRv6_small_rec", scratch / "stock"))
    peers = rapid, scratch / "stock"
    if "settings" in jobs:
        few = {image: pages[image] for pages in sets.values() for image in list(pages)[: 1 + len(pages) // 12]}
        tools = [" ".join(map(str, each)) for each in product(ENGINES, (1, 6), (2000,))]
        compare("settings", [*tools, "rapidocr openvino 1 960"], peers, few)
    for name, pages in sets.items() if "sets" in jobs else ():
        compare(name, FASTEST, peers, pages)
    if "first" in jobs:
        compare("one receipt", FASTEST, peers, dict(list(sets["receipts"].items())[:1]), rounds=3)
    if "memory" in jobs:
        memory(peers, list(sets["receipts"]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), Path(sys.argv[1]), sys.argv[2], sys.argv[3:])
