"""Pen paths come in by writer, and go out as SVG."""

import json

import numpy as np
import pytest
from lxml import etree

from inktune import api
from inktune.imaging.strokes import fitted
from inktune.project.ink import character_of, with_paths, writer_of
from inktune.project.records import Kind, Split
from inktune.project.samples import labelled_samples
from inktune.project.splits import ensure_validation
from tests.formats.material import Outcome, bring_in, write
from tests.synthesis.material import CHINESE, pot_files, pot_record, written

WRITERS = range(3)


def as_pot(folder):
    pot_files(folder, len(WRITERS))


def as_json(folder):
    samples = {text: [[each.tolist() for each in written(text, writer)] for writer in WRITERS] for text in CHINESE}
    write(folder / "hands.json", "\ufeff" + json.dumps(samples, ensure_ascii=False))


def traces(text, writer):
    """With a time for each point."""
    strokes = (", ".join(f"{x} {y} 7" for x, y in each) for each in written(text, writer))
    return "".join(f'<trace xml:id="{text}{number}">{each}</trace>' for number, each in enumerate(strokes))


def truth(text):
    return f'<annotation type="truth">{text}</annotation>'


def inkml(content):
    return f'<ink xmlns="http://www.w3.org/2003/InkML">{content}</ink>'


def as_inkml_in_a_folder_a_writer(folder):
    for writer in WRITERS:
        for number, text in enumerate(CHINESE):
            write(folder / str(writer) / f"{number}.inkml", inkml(truth(text) + traces(text, writer)))


def as_inkml_groups(folder):
    for writer in WRITERS:
        content = f'<annotation type="writer">{writer}</annotation>'
        for text, strokes in CHINESE.items():
            views = "".join(f'<traceView traceDataRef="#{text}{number}"/>' for number in range(len(strokes)))
            content += f"{traces(text, writer)}<traceGroup>{truth(text)}{views}</traceGroup>"
        write(folder / f"{writer}.inkml", inkml(content))


def paths_in(home):
    with api.Project(home) as project:
        found = with_paths(project, labelled_samples(project, Kind.INK))
        return {(writer_of(sample), character_of(sample)): path for sample, path in found}


@pytest.mark.parametrize("save", [as_pot, as_json, as_inkml_in_a_folder_a_writer, as_inkml_groups])
def test_every_stroke_comes_in_under_its_writer_and_only_once(save, source, home):
    save(source)
    first, again = (bring_in(home, source, kind=Kind.INK) for _ in range(2))
    assert (first.result["boxes"], first.left_out, again.result["boxes"]) == (len(WRITERS) * len(CHINESE), [], 0)

    paths = paths_in(home)
    for writer, name in zip(WRITERS, sorted({name for name, _ in paths}), strict=True):
        for text in CHINESE:
            for found, wanted in zip(fitted(paths[name, text], 1), fitted(written(text, writer), 1), strict=True):
                np.testing.assert_allclose(found, wanted, atol=1e-3)


def test_validation_holds_out_whole_writers(source, home):
    as_inkml_in_a_folder_a_writer(source)
    bring_in(home, source, kind=Kind.INK)
    with api.Project(home) as project:
        ensure_validation(project, labelled_samples(project, Kind.INK))
        samples = labelled_samples(project, Kind.INK)
    train, val = ({writer_of(each) for each in samples if each.split is split} for split in (Split.TRAIN, Split.VAL))
    assert len(train) == 2 and len(val) == 1 and not train & val


def test_a_pot_file_is_read_as_casia_describes_it_and_a_cut_one_keeps_what_is_whole(source, home):
    described = bytes.fromhex("1800 c7bd0000 0100 0a001400 1e002800 ffff0000 ffffffff")
    nameless = described.replace(b"\xc7\xbd", b"\xff\xff", 1)
    letter = pot_record("A", [[(1, 2)]])
    outcome = bring_in(home, write(source / "007-c.pot", described + nameless + letter + described[:-5]))
    assert list(paths_in(home)) == [("writer 007", "角"), ("writer 007", "A")]
    assert "1 record" in outcome.left_out[0] and "cut short or damaged from byte 68" in outcome.left_out[1]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.pot", 'msgid "a translation template"\n', "no character in CASIA's POT format"),
        ("a.pot", bytes(64), "no character in CASIA's POT format"),
        ("a.json", '{"a": [[[[0, 0]]]], "b": []}', "different numbers of samples"),
        ("a.json", '{"a": [[], null]}', "no pen strokes"),
        ("a.inkml", inkml(truth("word") + "<trace>0 0, 1 1</trace>"), "one character"),
    ],
)
def test_a_file_without_usable_paths_is_named_with_its_fault(name, content, reason, source, home):
    write(source / "good.pot", pot_record("十", written("十", 0)))
    write(source / name, content)
    outcome = bring_in(home, source, kind=Kind.INK)
    assert outcome.result["boxes"] == 1 and name in outcome.left_out[0] and reason in outcome.left_out[0]


def test_paths_go_out_as_svg_with_a_path_for_each_stroke(source, home, tmp_path):
    bring_in(home, write(source / "7-c.pot", b"".join(pot_record(each, written("口", 0)) for each in "aA/")))
    assert not Outcome(api.export_labels(home, tmp_path / "out", "svg")).left_out
    files = list((tmp_path / "out").glob("*/*.svg"))
    assert len({each.name.lower() for each in files}) == 3
    assert all(len(etree.parse(each).findall("{*}path")) == 3 for each in files)


def test_prelabelling_passes_over_sheets_of_ink(source, home):
    bring_in(home, pot_files(source, 1))
    assert api.finish(api.prelabel(home, "mser", "starter")).result["pages"] == 0


def test_a_lost_sheet_is_reported(source, home, tmp_path):
    bring_in(home, pot_files(source, 2))
    with api.Project(home) as project:
        project.locate(project.pages()[0].path).write_bytes(b"no picture")
    left_out = Outcome(api.export_labels(home, tmp_path / "out", "svg")).left_out
    assert len(left_out) == len(CHINESE) and "Import its pen paths again" in left_out[0]
