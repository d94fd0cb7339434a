"""What tuning a detector achieves: `python -m tests.benchmarks.detecting DATA METRICS letters|receipts...`.

METRICS is the folder `ppocr/metrics` of a PaddleOCR checkout, whose evaluator scores the same boxes.
"""

import runpy
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from inktune import api
from inktune.models.catalog import installed_folder
from inktune.models.detector import Detector
from inktune.models.model import Thresholds, load_model, save_model
from inktune.project.edits import change_pages
from inktune.project.samples import cropped
from inktune.tasks.detection.matching import Truth
from inktune.tasks.detection.pages import complete_pages
from inktune.tasks.detection.thresholds import best_thresholds
from tests.benchmarks.tuning import imported

BASE = "PP-OCRv6_small_det"
SOURCES = {"letters": "handwriting/pages", "receipts": "receipts"}
TRAIN, VAL, TEST = api.Split


def split_project(scratch, data, name):
    """Whole letters, or receipts, are dealt out in the order of their names."""
    with api.Project(folder := imported(scratch, data / SOURCES[name], complete=True)) as project:
        pages = project.pages()
        groups = [page.name.split("_")[3] if name == "letters" else page.name for page in pages]
        deal = [TEST, TRAIN, TRAIN, VAL] if name == "letters" else [TRAIN, TRAIN, TEST, TRAIN, VAL]
        for page, group in zip(pages, groups, strict=True):
            split = deal[sorted(set(groups)).index(group) % len(deal)]
            project.apply(change_pages("Split", [page], split=split))
    return folder


def stock_variants(folder):
    """With PaddleOCR's thresholds, with ours, and with those that suit the val pages."""
    base = load_model(installed_folder(BASE), BASE)
    with api.Project(folder) as project:
        val, detector = [each for each in complete_pages(project) if each.split is VAL], Detector(base)
        tuned, _ = best_thresholds([(detector.look(page), Truth(each.parts)) for each, page in cropped(project, val)])
    for name, thresholds in (("paddleocr", Thresholds(0.3, 0.6, 1.5)), ("thresholds", tuned)):
        save_model(replace(base, thresholds=thresholds), folder / name)
    return [str(folder / "paddleocr"), BASE, str(folder / "thresholds")]


def their_hmean(metrics, rows, model):
    evaluator = runpy.run_path(metrics / "eval_det_iou.py")["DetectionIoUEvaluator"]()
    sides = ((row.sample.parts, row.predictions[model].boxes) for row in rows)
    pages = ([[{"points": box.points, "ignore": box.unreadable} for box in side] for side in both] for both in sides)
    return evaluator.combine_results([evaluator.evaluate_image(*page) for page in pages])["hmean"]


def tune(scratch, data, metrics, name):
    folder = split_project(scratch, data, name)
    done = api.finish(api.train(folder, api.Settings(task="detection", minutes=30), "tuned"))
    print(
        f"{name}: {done.summary} {done.result['seconds']:.0f} s on {done.result['device']}, {done.result['settings']}"
    )
    print((scored := api.finish(api.evaluate(folder, [*stock_variants(folder), "tuned"], "test"))).summary)
    with api.Project(folder) as project:
        rows = list(api.load_evaluation(project).rows())
    for index, each in enumerate(scored.result["models"]):
        print(f"{each['model']}: H-mean {each['hmean']:.4f}, by PaddleOCR {their_hmean(metrics, rows, index):.4f}")
    together = api.evaluate(folder, [BASE, "tuned"], "test", ignore_case=True, reader="PP-OCRv6_small_rec")
    print(api.finish(together).summary, flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for job in sys.argv[3:]:
            tune(Path(temporary), Path(sys.argv[1]), Path(sys.argv[2]), job)
