"""Exports in other programs: `python -m tests.benchmarks.exports DATA RAPID OLD`.

RAPID and OLD are the Pythons of environments with rapidocr and with paddleocr 2.x, each with onnxruntime. For v4 and
v6, a reader is tuned briefly on Fraktur, which gives it new characters, and a detector on receipts.
"""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import cv2
import numpy as np
import paddle

from inktune import api
from inktune.models import catalog, ink_map
from inktune.models.model import load_model
from inktune.models.reader import Reader, scale_line, to_input
from inktune.models.runtime import onnx_network
from inktune.models.snippets import allow_wide_lines
from inktune.parallel import map_in_threads
from inktune.project.samples import cropped, labelled_samples
from tests.benchmarks.reading import words
from tests.benchmarks.tuning import fraktur, imported, thinned
from tests.models.test_export import code_in

os.environ["PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK"] = "True"


def some_crops(folder, step):
    with api.Project(folder) as project:
        return [scale_line(crop, 48) for _, crop in cropped(project, labelled_samples(project)[::step])]


def compare_lines(out, kinds):
    from paddleocr import TextRecognition

    model = load_model(out, "")
    theirs = TextRecognition(model_name=model.official_name, model_dir=str(out), engine="onnxruntime")
    allow_wide_lines(theirs)
    for kind, crops in kinds.items():
        ours = [each.text for each in map_in_threads(Reader(model), crops)]
        changed = sum(
            text != theirs.predict(crop)[0]["rec_text"].strip() for text, crop in zip(ours, crops, strict=True)
        )
        print(f"  {kind} lines: their preprocessing changes {changed} of {len(crops)}", flush=True)


def compare_outputs(folder, batch):
    config = paddle.inference.Config(str(folder / "inference.json"), str(folder / "inference.pdiparams"))
    config.disable_glog_info()
    theirs = paddle.inference.create_predictor(config).run([paddle.to_tensor(batch)])[0].numpy()
    return abs(theirs - onnx_network(load_model(folder, "").graph)(batch)).max()


def run_snippets(out, page, pythons):
    cv2.imwrite(out / "page.png", cv2.imread(page))
    [read] = api.finish(api.read([page], str(out / "detector"), str(out))).result
    ours = words([box["text"] for box in read["boxes"]])
    for title, code in code_in(out).items():
        if python := next((path for name, path in pythons.items() if name in title), None):
            printed = subprocess.run([python, "-c", code], cwd=out, capture_output=True, text=True, check=True).stdout
            same = (ours & words(ast.literal_eval(printed.splitlines()[-1]))).total()
            print(f"  {title}: {same} of our {ours.total()} words", flush=True)


def main(scratch, data, rapid, old):
    lines = thinned(fraktur(scratch, data), 100, 60)
    pages = thinned(imported(scratch, data / "receipts", complete=True), 6)
    usual = some_crops(lines, 2)
    kinds = {"short": some_crops(imported(scratch, data / "forms"), 40), "usual": usual}
    kinds["very wide"] = [np.hstack(usual[start : start + 5]) for start in range(0, 75, 5)]
    for base in ("PP-OCRv4_mobile", "PP-OCRv6_small"):
        reader = api.Settings(base=f"{base}_rec", steps=80, replay=0, copies=0, freeze_backbone=True)
        api.finish(api.train(lines, reader, f"{base}-r"))
        api.finish(api.train(pages, api.Settings(task="detection", base=f"{base}_det", steps=8), f"{base}-d"))
        shutil.copytree(lines / "inktune-data" / "runs" / f"{base}-r" / "model", tuned := scratch / f"{base}-reader")
        with api.Project(pages) as project:
            catalog.choose(project, catalog.Role.DETECTOR, f"{base}-d")
            page = project.locate(project.pages()[0].path)
        print(base, api.finish(api.export_model(pages, str(tuned), out := scratch / base)).result["check"], flush=True)
        batches = {out: to_input(usual[0]), out / "detector": ink_map.to_input(cv2.imread(page)[256:576, 256:576])}
        print("  largest differences, Paddle to ONNX Runtime:", [compare_outputs(*each) for each in batches.items()])
        run_snippets(out, page, {"3.7": sys.executable, "RapidOCR": rapid, "2.x": old})
        compare_lines(out, kinds)
        print(
            " ",
            *api.finish(api.export_model(lines, f"{base}-r", scratch / f"{base}-8", int8=True)).result["facts"][-2:],
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), Path(sys.argv[1]), *sys.argv[2:])
