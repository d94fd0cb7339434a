"""Folders to import for each task, generated to any size."""

import io
import json
import os

import cv2

from inktune.demo import demo_page
from inktune.latex.render import render
from tests.synthesis.material import pot_files
from tests.training.material import STAMPS, stamp

_DIFFERENT_PAGES = 40  # further ones are links to these


def ledger(folder, pages, rng):
    """Pages of 15 lines with PPOCRLabel's files. The last third has no labels."""
    folder.mkdir()
    lines = []
    for number in range(pages):
        file = folder / f"{number:04}.jpg"
        if number < _DIFFERENT_PAGES:
            picture, boxes = demo_page(int(rng.integers(1000, 2**31)))
            picture.save(content := io.BytesIO(), "JPEG", quality=85)
            file.write_bytes(content.getvalue())
            lines.append(json.dumps([{"transcription": box.text, "points": box.points} for box in boxes]))
        else:
            os.link(folder / f"{number % _DIFFERENT_PAGES:04}.jpg", file)
    labelled = [f"scans/{number:04}.jpg" for number in range(2 * pages // 3)]
    (folder / "Label.txt").write_text("".join(f"{name}\t{lines[n % len(lines)]}\n" for n, name in enumerate(labelled)))
    (folder / "fileState.txt").write_text("".join(f"{name}\t1\n" for name in labelled))


def formulas(folder, number, rng):
    folder.mkdir()
    forms = (r"{}^{{{}}}+{}", r"\frac{{{}}}{{{}}}-{}", r"\sqrt{{{}{}}}={}")
    labels = [str(rng.choice(forms)).format(*rng.choice([*"abxyz2357"], 3)) for _ in range(number)]
    for index, latex in enumerate(labels):
        cv2.imwrite(str(folder / f"{index}.png"), render(latex, 64))
    (folder / "captions.txt").write_text("".join(f"{index}.png\t{latex}\n" for index, latex in enumerate(labels)))


def stamps(folder, number, rng):
    for index in range(number):
        name = [*STAMPS][index % len(STAMPS)]
        (folder / name).mkdir(parents=True, exist_ok=True)
        cv2.imwrite(str(folder / name / f"{index}.png"), stamp(name, rng))


def pen_paths(folder, writers, _rng):
    pot_files(folder, writers)
