"""Keeps what this release stores, for every later one to open: `python -m tests.released.make NAME`.

It writes a project, an exported model and a pack, and beside them what this release reads out of each.
"""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PIL import Image

from inktune import api
from inktune.models import catalog
from inktune.project.edits import change_boxes, change_pages
from inktune.project.labelling import confirm, mark_unreadable, type_text
from inktune.project.records import Kind, Origin, Split
from inktune.tasks.recognition import cnn_lstm
from inktune.training.runs import list_runs
from tests.pages import add_page, print_page, suggestion
from tests.synthesis.material import pot_files

TINY = cnn_lstm.Layout(32, (8, 8, 8, 16), 16, 1)  # so that its files belong in git
NUMBERS = [["2041", "1250", "907"], ["368", "5514", "72"], ["8093", "46", "1127"], ["1250", "368", "46"]]


def contents(folder):
    """All that a user can get out of a project."""
    with api.Project(folder) as project:
        pages = project.pages(with_generated=True)
        found = {
            "pages": pages,
            "boxes": [box for page in pages for box in project.boxes(page.id, with_deleted=True)],
            "transcripts": [project.transcript(page.id) for page in pages],
            "reader": catalog.chosen(project, catalog.Role.READER),
            "runs": {
                run.name: [run.status(), run.record(), len(run.samples()), len(run.events()[0])]
                for run in list_runs(project)
            },
            "scores": {name: api.load_evaluation(project, name).scores() for name in api.kept_evaluations(project)},
        }
    return msgspec.json.decode(msgspec.json.encode(found))


def readings(project, model):
    evaluated = api.finish(api.evaluate(project, [str(model)], split="all")).result
    with api.Project(project) as opened:
        rows = api.load_evaluation(opened, evaluated["evaluation"])
    return [rows[index].predictions[0].text for index in range(len(rows))]


def label(folder):
    with api.Project(folder, create=True) as project:
        for number, lines in enumerate(NUMBERS):
            outlines = print_page(file := folder / f"Seite {number}.png", lines, (240, 280))
            boxes = [
                api.Box(points=points, text=text, confirmed=True) for points, text in zip(outlines, lines, strict=True)
            ]
            add_page(project, file, boxes, complete=True, split=Split.VAL if number == 3 else Split.TRAIN)


def label_the_unusual(folder):
    with api.Project(folder) as project:
        outlines = print_page(file := folder / "odd.png", ["1"] * 8, (240, 700))
        boxes = [suggestion(each, "1", doubts=(0,), model="reader") for each in outlines]
        page = add_page(project, file, [*boxes[:7], replace(boxes[7], origin=Origin.IMPORTED, difficult=True)])
        typed, bulk, unreadable, deleted, formula, picture, *_ = project.boxes(page.id)
        project.apply(type_text(typed, "Straße 发票 =1") + confirm([bulk], seen=()) + mark_unreadable([unreadable]))
        project.apply(change_boxes("", [deleted], deleted=True) + change_pages("", [page], turn=1, split=Split.TEST))
        project.apply(change_boxes("", [formula], kind=Kind.FORMULA, text=r"\frac12", confirmed=True, angle=90.0))
        project.apply(change_boxes("", [picture], kind=Kind.PICTURE, text="seal", confirmed=True, tag="stamp"))
        project.set_transcript(page.id, "one\ntwo")
        catalog.choose(project, catalog.Role.READER, "reader")
    Image.open(folder / "Seite 0.png").convert("1").save(folder / "letter.pdf", resolution=150)
    api.finish(api.import_sources(folder, [folder / "letter.pdf", pot_files(folder / "pen", 1)]))
    api.finish(api.synthesise(folder, api.Recipe(pattern="999"), 2))


def train(folder):
    cnn_lstm._LAYOUTS["cnn-lstm"] = TINY
    api.finish(api.train(folder, api.Settings(base="cnn-lstm", steps=900, learning_rate=0.01, batch_size=9), "reader"))
    control = api.Control()
    job = api.train(folder, api.Settings(base="reader", steps=4, replay=0), "stopped", control=control)
    api.finish(job, lambda event: getattr(event, "step", None) == 0 and control.stop.set())


def forget_this_computer(folder):
    shutil.rmtree(folder / "inktune-data" / "backups")
    for lock in folder.rglob("*.lock"):
        lock.unlink()
    with closing(sqlite3.connect(folder / "inktune.sqlite")) as database:
        database.executescript("""UPDATE setting SET value = '""' WHERE key = 'home'; VACUUM""")


if __name__ == "__main__":
    out = Path(__file__).parent / sys.argv[1]
    label(project := out / "project")
    api.finish(api.pack(project, out / "pack.inktune"))
    train(project)
    api.finish(api.export_model(project, "reader", out / "model"))
    label_the_unusual(project)
    expected = {"readings": readings(project, "reader"), "contents": contents(project)}
    (out / "expected.json").write_text(json.dumps(expected) + "\n")
    forget_this_computer(project)
