"""Drives PPOCRLabel, in its own Python, with its models stubbed. The exchange benchmarks call this.

PYTHON exchange_peer.py show FOLDER     prints the boxes that its canvas holds for each page, then saves them
PYTHON exchange_peer.py crops FOLDER    exports the crops once for each line of input, and prints the seconds
"""

import json
import os
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import MagicMock


def main(task, folder):
    os.environ.update(
        HOME=tempfile.mkdtemp(), QT_QPA_PLATFORM="offscreen", PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK="True"
    )
    import PPOCRLabel.PPOCRLabel as peer

    os.environ.pop("QT_QPA_PLATFORM_PLUGIN_PATH", None)  # cv2 points it at its own Qt
    peer.PaddleOCR = peer.TextRecognition = peer.TextDetection = peer.PPStructureV3 = MagicMock()
    peer.QMessageBox.information = MagicMock()
    # It moves corners that lie off the page, and then asks whether to save.
    peer.QMessageBox.warning = MagicMock(return_value=peer.QMessageBox.No)
    _app, window = peer.get_main_app(["PPOCRLabel", "--lang", "en", "--kie", str(task == "show")])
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
