"""What holds for every format that is read."""

import importlib
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inktune.errors import InktuneError
from inktune.formats.catalogue import READERS
from inktune.formats.importing import import_sources
from inktune.project.records import Origin
from tests.formats import samples
from tests.formats.material import boxes, bring_in, change, contents, files, scan, slot, texts

TEXTS = ["007", 'annulled, "true"; <b> & =1+1', "Straße cafe\u0301 发票 𡨸"]
OF_OTHER_KINDS = ("cub", "cars", "aircraft", "class_names", "captions", "inkml")  # these have tests of their own
OF_OTHER_KINDS += ("pot", "strokes_json", "inkml_characters")


@pytest.fixture(params=samples.ALL, ids=lambda sample: sample.__name__)
def sample(request):
    return request.param


@pytest.fixture
def label_file(sample, source):
    return sample(source, TEXTS)


def test_every_reader_has_a_sample(tmp_path):
    for sample in samples.ALL:
        sample(tmp_path / "all" / sample.__name__, TEXTS)
    titles = {
        importlib.import_module(f"inktune.formats.{name}").TITLE for name in READERS if name not in OF_OTHER_KINDS
    }
    assert bring_in(tmp_path / "project", tmp_path / "all").result["formats"].keys() == titles


def test_labels_come_in_as_typed_and_the_source_is_untouched(sample, label_file, source, home):
    before = files(source)
    assert bring_in(home, source).left_out == []
    assert texts(home) == TEXTS
    assert {(box.confirmed, box.origin, box.angle) for box in boxes(home)} == {(True, Origin.IMPORTED, 0)}
    if sample in samples.OF_PAGES:
        assert [box.points for box in boxes(home)] == [slot(0), slot(1), slot(2)]
    assert files(source) == before


def test_the_label_file_alone_finds_its_scan(label_file, home):
    bring_in(home, label_file)
    assert texts(home)[-1] == TEXTS[-1]


def test_a_zip_gives_the_same_once(label_file, source, home):
    archive = Path(shutil.make_archive(source, "zip", source.parent, source.name))
    shutil.rmtree(source)
    bring_in(home, archive)
    bring_in(home, archive)
    assert texts(home) == TEXTS


def test_importing_twice_adds_nothing(label_file, source, home):
    bring_in(home, source)
    before = contents(home)
    assert bring_in(home, source).result["unchanged"] == 3
    assert contents(home) == before


def test_corrections_and_deletions_outlive_an_import_unless_overwriting_is_asked_for(label_file, source, home):
    bring_in(home, source)
    change(home, TEXTS[0], text="008", origin=Origin.TYPED)
    change(home, TEXTS[1], deleted=True)
    again = bring_in(home, source)
    assert texts(home) == ["008", TEXTS[2]]
    assert again.result["kept"] == len(again.left_out) == 2
    bring_in(home, source, overwrite=True)
    assert texts(home) == TEXTS


def test_a_corrected_file_updates_labels_that_nobody_touched(sample, label_file, source, home):
    bring_in(home, source)
    sample(source, ["008", *TEXTS[1:]])
    assert bring_in(home, source).result["replaced"] == 1
    assert texts(home) == ["008", *TEXTS[1:]]


def test_a_file_as_windows_saves_it_in_a_renamed_folder(label_file, source, home):
    if label_file.suffix != ".xlsx":
        content = label_file.read_bytes().replace(b"\n", b"\r\n\r\n")
        for folder in (b"source", b"images", b"lines"):
            content = content.replace(folder + b"/", b"C:\\Users\\me\\" + folder + b"\\")
        label_file.write_bytes(b"\xef\xbb\xbf" + content)
    for file in [file for file in source.rglob("*") if file.is_file()]:
        file.rename(file.with_suffix(file.suffix.upper()))
    assert bring_in(home, source.rename(source.with_name("新 name"))).left_out == []
    assert texts(home) == TEXTS


def test_a_missing_scan_is_in_the_account(label_file, source, home):
    for image in source.rglob("*.png"):
        image.unlink()
    outcome = bring_in(home, source, scan(source.with_name("other") / "b.png"))
    assert texts(home) == []
    assert any(str(label_file) in entry and "scan" in entry for entry in outcome.left_out)


def test_a_cancelled_import_leaves_no_trace(label_file, source, home, tmp_path):
    bring_in(home, samples.ppocrlabel(tmp_path / "earlier", ["earlier"]))
    before = contents(home)
    for project in (home, tmp_path / "new"):
        job = import_sources(project, [source])
        next(event for event in job if getattr(event, "stage", "") == "Saving")
        job.close()
    assert contents(home) == before
    assert not (tmp_path / "new").exists()


SPLINTERS = [b"", b"\t", b"\n", b",", b'"', b"[", b"]", b"{", b"<", b"-", b"9" * 30, b"1e999", b"nan", b"null", b"\xff"]
SPLINTERS += [b"\0", b"\\ud800", b"../", b"0", b" ", b".", b"1e-320"]
DAMAGE = st.lists(
    st.tuples(st.integers(0, 9999), st.integers(0, 6), st.sampled_from(SPLINTERS)), min_size=1, max_size=3
)


def test_a_damaged_file_is_read_or_refused_and_never_crashes(label_file, source, home):
    clean = label_file.read_bytes()

    @settings(max_examples=25)
    @given(DAMAGE)
    def fuzz(damage):
        content = clean
        for place, length, splinter in damage:
            start = place * 7919 % len(content)
            content = content[:start] + splinter + content[start + length :]
        label_file.write_bytes(content)
        with suppress(InktuneError):
            outcome = bring_in(home, source)
            assert outcome.left_out or outcome.result["formats"]

    fuzz()
