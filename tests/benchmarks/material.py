"""Generated folders for the benchmarks, laid out as PPOCRLabel saves them."""

import json
import math
import os
import random

import cv2
import numpy as np

WORDS = ["invoice", "total", "annulled", "12.50", "Straße", "发票", "金额", "2024-05-01", "order", "No."]
_MOST_LINKS = 1000  # to one file, on any file system


def printed_page():
    """A4 at 300 dpi, in colour, with a scanner's grain."""
    rng = np.random.default_rng(0)
    page = np.full((3508, 2480, 3), (228, 238, 242), np.uint8)
    for top in range(60, 3480, 85):
        cv2.putText(page, "Invoice total 12.50, order No. 4711 annulled " * 2, (30, top), 0, 1.6, (40, 30, 30), 3)
    return cv2.GaussianBlur(page, (3, 3), 0) + rng.integers(0, 8, page.shape, np.uint8)


def boxes(rng, number, width, height):
    """Columns of up to 100 lines. Half are slightly askew, as a detector's are."""
    columns = math.ceil(number / 100)
    width, step = width // columns, height // (min(number, 100) + 1)
    for index in range(number):
        column, row = divmod(index, 100)
        left, top = column * width + rng.randrange(width // 100, width // 10), 20 + row * step
        length, tall = rng.randrange(width // 5, width * 3 // 4), min(48, step - 6)
        skew = rng.choice([0, 0, 0, -3, 2, 4])
        points = [[left, top], [left + length, top + skew], [left + length, top + tall + skew], [left, top + tall]]
        yield {"transcription": " ".join(rng.choices(WORDS, k=3)), "points": points, "difficult": False}


def write_folder(folder, pages, image, boxes_a_page=40):
    """Every page is the same JPEG, linked so that it takes no room."""
    folder.mkdir()
    rng, content = random.Random(0), cv2.imencode(".jpg", image)[1].tobytes()
    with (
        (folder / "Label.txt").open("w", encoding="utf-8") as labels,
        (folder / "fileState.txt").open("w", encoding="utf-8") as states,
    ):
        for number in range(pages):
            if number % _MOST_LINKS:
                os.link(folder / f"{number - 1}.jpg", folder / f"{number}.jpg")
            else:
                (folder / f"{number}.jpg").write_bytes(content)
            entries = list(boxes(rng, boxes_a_page, image.shape[1], image.shape[0]))
            labels.write(f"{folder.name}/{number}.jpg\t{json.dumps(entries, ensure_ascii=False)}\n")
            states.write(f"{folder.name}/{number}.jpg\t1\n")
    return folder
