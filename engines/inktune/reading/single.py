"""When a fresh reading of one box may replace its text."""

from msgspec.structs import replace

from inktune.project.records import Box, Origin


def takes_a_reading(box: Box) -> bool:
    """Never over text that a person typed, pasted or confirmed."""
    return not box.text or (box.origin is Origin.MODEL and not box.confirmed)


def with_reading(box: Box, read: Box) -> Box:
    return replace(
        box,
        angle=read.angle,
        text=read.text,
        confirmed=False,
        origin=Origin.MODEL,
        model=read.model,
        score=read.score,
        doubts=read.doubts,
    )
