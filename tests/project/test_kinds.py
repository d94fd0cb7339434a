import pytest
from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.imaging.geometry import rectangle
from inktune.project.drawing import whole_page
from inktune.project.edits import add_boxes, change_boxes
from inktune.project.kinds import kinds_in_use, turn_off, turn_on
from inktune.project.records import Kind, Origin, Split
from inktune.project.store import Project
from inktune.reading.suggestions import store_suggestions
from inktune.reading.transcript import align_transcript
from tests.pages import make_project, suggestion


@pytest.fixture(autouse=True, params=[0, 20_000], ids=["as a large project", "as a small one"])
def _size(request, monkeypatch):
    monkeypatch.setattr("inktune.project.first_boxes._QUICK_TO_SEARCH", request.param)


def test_a_kind_is_in_use_while_it_is_turned_on_or_a_box_has_it(tmp_path):
    with Project(make_project(tmp_path, confirmed=True)) as project:
        boxes = project.boxes(project.pages()[0].id)
        lines = project.confirmed_by_split()[Split.TRAIN]
        assert kinds_in_use(project) == [Kind.TEXT]
        turn_on(project, Kind.PICTURE)
        later = project.apply(change_boxes("", boxes[1:2], kind=Kind.FORMULA))
        earlier = project.apply(change_boxes("", boxes[:1], kind=Kind.FORMULA))
        assert kinds_in_use(project) == [Kind.TEXT, Kind.FORMULA, Kind.PICTURE]
        assert [project.confirmed_by_split(kind)[Split.TRAIN] for kind in Kind] == [lines - 2, 2, 0, 0]
        with pytest.raises(InktuneError, match="has formula boxes"):
            turn_off(project, Kind.FORMULA)

        project.apply((later + earlier).inverse())
        turn_off(project, Kind.PICTURE)
        assert kinds_in_use(project) == [Kind.TEXT]


@pytest.mark.parametrize("read_only_because", ["", "It is open elsewhere."])
def test_the_kinds_of_an_earlier_releases_project_are_found(tmp_path, read_only_because):
    with Project(make_project(tmp_path)) as project:
        project.db.execute("UPDATE box SET kind = 'picture' WHERE id = 2")
        project.db.read_only_because = read_only_because
        assert kinds_in_use(project) == [Kind.TEXT, Kind.PICTURE]


def test_a_transcript_fills_lines_of_text_alone():
    boxes = [suggestion(rectangle(0, 50 * i, 200, 50 * i + 40), "Tota1", kind=kind) for i, kind in enumerate(Kind)]
    alignment = align_transcript(boxes, "Total\nTotal\nTotal")
    assert [(after.kind, after.text) for _, after in alignment.edit().boxes] == [(Kind.TEXT, "Total")]
    assert not alignment.unmatched


def test_reading_a_page_again_keeps_other_kinds_suggestions_and_reads_within_a_picture(tmp_path):
    with Project(make_project(tmp_path, pages=1, readings=())) as project:
        [page], first, second = project.pages(), rectangle(0, 0, 99, 40), rectangle(0, 50, 99, 90)
        formula = suggestion(first, "x^2", page_id=page.id, kind=Kind.FORMULA)
        project.apply(add_boxes("", [replace(whole_page(page), text="form", origin=Origin.MODEL), formula]))
        store_suggestions(project, page.id, [suggestion(first, "x2"), suggestion(second, "Total")], "a reader")
        assert [box.text for box in project.boxes(page.id)] == ["form", "x^2", "Total"]
