import shutil
import tempfile
from contextlib import suppress
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inktune.errors import InktuneError
from inktune.imaging import geometry
from inktune.project import drawing, labelling, shaping
from inktune.project.edits import change_boxes, change_pages
from inktune.project.history import History
from inktune.project.records import Split
from inktune.project.splits import move_to_split
from inktune.project.store import Project
from tests.pages import make_project

# Each takes the project, a page, its boxes, one of them and a number from 0 to 99.
EDITS = [
    lambda _, page, boxes, box, n: drawing.draw(page, boxes, geometry.rectangle(n, n, n + 90, n + 30)),
    lambda _, page, boxes, box, n: labelling.type_text(box, f"{box.text} {n}"),
    lambda _, page, boxes, box, n: labelling.confirm([box], {box.id} if n % 2 else ()),
    lambda _, page, boxes, box, n: labelling.confirm_page(page, boxes, ()),
    lambda _, page, boxes, box, n: labelling.mark_unreadable([box]),
    lambda _, page, boxes, box, n: labelling.move_in_order(boxes, box, n % len(boxes)),
    lambda _, page, boxes, box, n: labelling.reorder(boxes[::-1]),
    lambda _, page, boxes, box, n: shaping.move(boxes[n % 2 :], n, -n),
    lambda _, page, boxes, box, n: shaping.move_corner(box, n % 4, (n, 3 * n), alone=n > 50),
    lambda _, page, boxes, box, n: shaping.rotate([box], n),
    lambda _, page, boxes, box, n: shaping.turn_direction([box]),
    lambda _, page, boxes, box, n: shaping.make_rectangles(boxes),
    lambda _, page, boxes, box, n: shaping.duplicate([box]),
    lambda _, page, boxes, box, n: shaping.split_at_character(box, n % 8),
    lambda _, page, boxes, box, n: shaping.merge(boxes[:2]),
    lambda _, page, boxes, box, n: shaping.delete([box]),
    lambda _, page, boxes, box, n: change_boxes("Tag", [box], tag=str(n)),
    lambda _, page, boxes, box, n: change_pages("Turn", [page], turn=n % 4),
    lambda project, page, boxes, box, n: move_to_split(project, [page], list(Split)[n % 3]),
    lambda project, page, boxes, box, n: labelling.remove_pages(project, [page]),
    lambda project, page, boxes, box, n: labelling.confirm_pages_unseen(project, [p.id for p in project.pages()]),
]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = make_project(tmp_path_factory.mktemp("history"), pages=3)
    with Project(folder) as project:
        project.set_transcript(project.pages()[0].id, "The page's whole text")
    return folder


def contents(project):
    pages = project.pages()
    return project.counts(), [(p, project.boxes(p.id, with_deleted=True), project.transcript(p.id)) for p in pages]


@given(st.lists(st.tuples(st.sampled_from(EDITS), st.integers(0, 99), st.booleans()), min_size=1, max_size=25))
def test_any_edits_undo_to_the_start_and_redo_to_the_end(original, steps):
    with tempfile.TemporaryDirectory() as scratch, Project(shutil.copytree(original, f"{scratch}/copy")) as project:
        history, start = History(project), contents(project)
        for make, number, joins_the_last in steps:
            if pages := [page for page in project.pages() if project.boxes(page.id)]:
                boxes = project.boxes((page := pages[number % len(pages)]).id)
                with suppress(InktuneError):  # such as a box that would have no width
                    edit = make(project, page, boxes, boxes[number % len(boxes)], number)
                    history.apply(edit, key="joined" if joins_the_last else None)
        end = contents(project)

        while history.done:
            history.undo()
        assert contents(project) == start
        while history.undone:
            history.redo()
        assert contents(project) == end


def test_a_typed_word_is_one_step_that_holds_only_its_two_ends(original, tmp_path):
    with Project(shutil.copytree(original, tmp_path / "copy")) as project:
        history, page = History(project), project.pages()[0].id
        first = project.boxes(page)[0]
        for text in accumulate("Kew Gardens"):
            history.apply(labelling.type_text(project.boxes(page)[0], text), key="typing")
        last = project.boxes(page)[0]

        assert [step.boxes for step in history.done] == [((first, last),)]
        history.undo()
        assert project.boxes(page)[0] == first
        history.redo()
        assert project.boxes(page)[0] == last and last.text == "Kew Gardens"
