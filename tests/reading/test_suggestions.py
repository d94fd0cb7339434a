from inktune.imaging.geometry import rectangle
from inktune.project.records import Box
from inktune.reading.suggestions import store_suggestions
from tests.pages import add_page, print_page, suggestion


def test_no_word_is_suggested_on_a_line_whose_box_is_a_thin_strip_but_its_neighbours_are(project, tmp_path):
    print_page(file := tmp_path / "page.png")
    page = add_page(project, file, [Box(points=rectangle(20, 120, 620, 130), text="a strip", confirmed=True)])
    places = {"above": (20, 60, 620, 110), "on it": (100, 100, 200, 150), "below": (100, 128, 200, 180)}
    store_suggestions(project, page.id, [suggestion(rectangle(*at), text) for text, at in places.items()], "")
    assert {box.text for box in project.boxes(page.id)} == {"above", "a strip", "below"}
