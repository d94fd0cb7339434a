"""Pen paths of made-up writers, and the files that hold them."""

import struct

import numpy as np

from inktune import api
from inktune.project.records import Split
from inktune.project.splits import move_to_split

CHINESE = {
    "十": [[(0, 5), (10, 5)], [(5, 0), (5, 10)]],
    "二": [[(2, 2), (8, 2)], [(0, 8), (10, 8)]],
    "口": [[(1, 1), (1, 9)], [(1, 1), (9, 1), (9, 9)], [(1, 9), (9, 9)]],
    "人": [[(5, 0), (4, 6), (0, 10)], [(5, 4), (10, 10)]],
    "工": [[(2, 1), (8, 1)], [(5, 1), (5, 9)], [(0, 9), (10, 9)]],
    "山": [[(5, 0), (5, 9)], [(1, 4), (1, 9), (9, 9)], [(9, 4), (9, 9)]],
}


def written(character, writer):
    """Each writer has a slant of their own, and writes somewhere on a large page."""
    random = np.random.default_rng([writer, ord(character)])
    slant, place = [[1, 0], [0.2 * writer - 0.4, 1]], random.integers(500, 9000, 2)
    strokes = (np.dot(each, slant) + random.normal(0, 0.1, (len(each), 2)) for each in CHINESE[character])
    return [np.rint(40 * each + place).astype(int) for each in strokes]


def pot_record(character, strokes):
    points = [*(point for stroke in strokes for point in [*stroke, (-1, 0)]), (-1, -1)]
    code = character.encode("gb2312").rjust(2, b"\0")[::-1]
    return struct.pack("<H4sH", 8 + 4 * len(points), code, len(strokes)) + np.array(points, "<i2").tobytes()


def pot_files(folder, writers=5):
    folder.mkdir(parents=True, exist_ok=True)
    for writer in range(writers):
        records = (pot_record(each, written(each, writer)) for each in CHINESE)
        (folder / f"{1001 + writer}-c.pot").write_bytes(b"".join(records))
    return folder


def ink_project(folder, writers=5):
    """The middle writer is in val."""
    api.finish(api.import_sources(folder, [pot_files(folder / "pot", writers)]))
    with api.Project(folder) as project:
        middle = [page for page in project.pages() if page.group.endswith(str(1001 + writers // 2))]
        project.apply(move_to_split(project, middle, Split.VAL))
    return folder
