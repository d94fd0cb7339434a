"""What a model says of one crop."""

import msgspec

from inktune.project.records import Box

PenPath = tuple[tuple[tuple[float, float], ...], ...]  # by stroke


class Prediction(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    score: float
    doubts: tuple[int, ...] = ()  # indices of the characters that the model was unsure of
    suspicion: float = 0  # of the crop's label, where that was examined
    boxes: tuple[Box, ...] = ()  # what a detector found in it
    maps: tuple[bytes, ...] = ()  # where the model looked; see `imaging.heat`
    runners_up: tuple[str, ...] = ()  # the next likeliest classes
    strokes: PenPath = ()  # what a writer made of its label
    references: PenPath = ()  # some of the hand that it was shown
    marks: tuple[float, ...] = ()  # its tally, where that takes more than the sample to work out
