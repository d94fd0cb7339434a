"""Drives PPOCRLabel, in its own Python, with its models stubbed. The exchange benchmarks call this.

PYTHON -m tests.benchmarks.exchange_peer show FOLDER     prints the boxes on its canvas for each page, and saves
PYTHON -m tests.benchmarks.exchange_peer crops FOLDER    exports the crops for each line of input, and prints the time
"""

import json
import os
import sys
import time
from pathlib import Path

from tests.benchmarks.peer_window import start_peer


def main(task, folder):
    os.environ.update(QT_QPA_PLATFORM="offscreen")
    _app, window = start_peer("--kie", str(task == "show"))
    window.importDirImages(folder)
    if task == "show":
        pages = {}
        for image in window.mImgList:
            window.loadFile(image)
            pages[Path(image).name] = [
                [shape.label, [[point.x(), point.y()] for point in shape.points], shape.key_cls]
                for shape in window.canvas.shapes
            ]
        window.saveLabelFile()
        print(json.dumps(pages))
    else:
        print("ready", flush=True)
        for _ in sys.stdin:
            started = time.perf_counter()
            window.saveRecResult()
            print(time.perf_counter() - started, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
