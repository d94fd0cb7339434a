"""Pen paths as JSON: for each character a list of samples, in which a sample's place is its writer."""

import msgspec
import numpy as np

from inktune.formats.label_file import LabelFile, parse_json
from inktune.formats.labels import BadLabels, Reading
from inktune.formats.pen_paths import sheets
from inktune.project.records import as_line
from inktune.translation import term, tr

TITLE = term("Pen paths in JSON")
_Sample = list[list[tuple[float, float]]] | None
_SAMPLES = msgspec.json.Decoder(list[_Sample])
_FARTHEST = 1e12


def recognises(file: LabelFile) -> bool:
    members = file.members
    return bool(members) and all(len(as_line(key)) == 1 and memoryview(members[key])[0] == ord("[") for key in members)


def read(file: LabelFile) -> Reading:
    characters = {key: parse_json(samples, _SAMPLES) for key, samples in file.members.items()}
    writers, *other_lengths = {len(samples) for samples in characters.values()}
    if other_lengths:
        raise BadLabels(
            tr(
                "Its characters have different numbers of samples, so a sample's place cannot tell its writer. "
                "Put [] where a writer lacks a character."
            )
        )
    if not any(stroke for samples in characters.values() for sample in samples for stroke in sample or ()):
        raise BadLabels(tr("It has no pen strokes."))
    for writer in range(writers):
        paths = {key: [np.array(each) for each in samples[writer] or () if each] for key, samples in characters.items()}
        if any(np.abs(stroke).max() > _FARTHEST for path in paths.values() for stroke in path):
            yield file.left_out(0, tr("A point is far outside any page."), tr("writer {writer}", writer=writer + 1))
            continue
        name = f"{file.path.parent.name}/{file.path.stem} {writer + 1}"
        yield from sheets(name, ((as_line(key), path) for key, path in paths.items() if path))
