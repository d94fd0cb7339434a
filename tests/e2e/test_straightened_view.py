import numpy as np
import pytest
from PIL import Image

from inktune.imaging import geometry
from inktune.imaging.crop import crop
from inktune.imaging.decode import decode
from inktune.imaging.skew import skew_of
from inktune.project.store import Project
from tests.e2e.user import User
from tests.pages import add_page, print_page, stored

LINES = ["The quick brown fox jumps over"] * 5


def ink_height(pixels):
    return np.ptp(np.flatnonzero((pixels.min(axis=2) < 128).any(axis=1)))


@pytest.mark.parametrize("turn", [0, 1])
def test_a_rectangle_drawn_on_a_straightened_page_is_stored_turned_and_crops_level(user, new_window, tmp_path, turn):
    file = tmp_path / "scans" / "page.png"
    outline = print_page(file, LINES, (700, 700))[3]
    level = ink_height(crop(decode(file), outline, 0))
    angle = 6 - 90 * turn
    Image.open(file).rotate(-angle, Image.Resampling.BICUBIC, fillcolor="white").save(file)
    before = file.read_bytes()
    with Project(file.parent, create=True) as project:
        add_page(project, file, turn=turn)
    user.open(file.parent)
    user.work_with("formula")
    user.press("Ctrl+F", "Ctrl+Alt+S")
    user.wait_for_scan()

    corners = geometry.rotate(outline, angle, (350, 350))
    assert abs(user.at(corners[0]).y() - user.at(corners[1]).y()) <= 2
    user.box_formula(corners[2], corners[0], "x")
    [box] = stored(file.parent)
    assert box.angle == pytest.approx(angle % 360, abs=0.3) and geometry.is_rectangle(box.points)
    assert ink_height(crop(decode(file), box.points, box.angle)) == pytest.approx(level, abs=3)
    assert file.read_bytes() == before

    user.window.close_project()
    again = User(new_window(), user.qtbot)
    again.open(file.parent)
    assert again.label.canvas.view.skew == skew_of(decode(file))
    again.choose("Straighten the pages")
    again.wait_for_scan()
    assert again.label.canvas.view.skew == 0
