"""Names that are made from users' text, or come in a zip, hold on Windows too."""

import zipfile
from pathlib import PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inktune.formats import archives
from inktune.formats.exporting import export_labels
from inktune.formats.file_names import Names
from tests.formats.material import Outcome, add_page, bring_in, contents, scan, texts, typed

PARTS = st.sampled_from(["con", "NUL", "Com1", "a", "A", ".", " ", ":", "?", "\t", "\\", "-2", "发" * 90])


@given(st.lists(st.lists(PARTS, max_size=3).map("".join), max_size=6))
def test_names_differ_in_more_than_case_and_windows_takes_each_as_a_file_or_a_folder(wanted):
    given_out = list(map(Names().new, wanted))
    assert len({name.lower() for name in given_out}) == len(wanted)
    for name in given_out:
        assert name.partition(".")[0].rstrip().upper() not in ("CON", "NUL", "COM1")
        assert PureWindowsPath(name).name == name == name.strip(". ") and not {*name} & {*":?\t"}
        assert len(f"{name}_crop_099999.gt.txt".encode()) <= 255


def test_a_scan_with_the_longest_name_is_exported_as_crops(source, home, tmp_path):
    add_page(home, scan(source / f"{'发' * 83}.png"), typed("a"))
    Outcome(export_labels(home, tmp_path / "out", "pairs"))
    bring_in(tmp_path / "back", tmp_path / "out")
    assert texts(tmp_path / "back") == ["a"]


@pytest.mark.parametrize(
    ("other", "cause"), [("A/1.png", "one name on this computer"), ("12:30.png", "forbids"), ("aux/1.png", "forbids")]
)
def test_a_zip_that_windows_cannot_unpack_whole_is_refused_there(source, home, monkeypatch, other, cause):
    picture = scan(source / "1.png")
    with zipfile.ZipFile(file := source / "set.zip", "w") as archive:
        for name in ("a/1.png", other):
            archive.write(picture, name)
    for system in ("_ON_WINDOWS", "_IGNORES_CASE"):
        monkeypatch.setattr(archives, system, True)
    outcome = bring_in(home, file, picture)
    assert len(outcome.left_out) == len(contents(home)) == 1 and cause in outcome.left_out[0]
