"""Loading an export in stock PaddleOCR, and comparing its text with ours."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import chdir
from pathlib import Path
from typing import Any

import msgspec

from inktune.errors import InktuneError
from inktune.events import Event, Progress
from inktune.imaging import geometry
from inktune.imaging.crop import as_bgr
from inktune.imaging.decode import Pixels
from inktune.models.catalog import Role
from inktune.models.reader import Reader
from inktune.models.snippets import Bundle, allow_wide_lines
from inktune.models.stock_paddleocr import stock_paddleocr
from inktune.parallel import map_in_threads
from inktune.project.records import as_line
from inktune.reading.pipeline import Pipeline
from inktune.translation import in_english, tr
from inktune.wording import count, percent
from inktune.writing import is_unspaced

_THEY_TURN_FROM = 1.5


class Check(msgspec.Struct):
    lines: int = 0
    same_lines: dict[str, int] = {}  # by engine
    pages: int = 0
    same_words: dict[str, float] = {}
    remaining: list[str] = []  # what the snippet cannot undo, in English

    def agreement(self) -> list[str]:
        lines, pages = count(self.lines, "line"), count(self.pages, "whole page")
        said = [
            tr(
                "Stock PaddleOCR's engine {engine} reads {same} of {lines} exactly as Inktune.",
                engine=engine,
                same=same,
                lines=lines,
            )
            for engine, same in self.same_lines.items()
        ]
        return said + [
            tr(
                "Stock PaddleOCR's engine {engine} finds {share} of Inktune's words on {pages}.",
                engine=engine,
                share=percent(share),
                pages=pages,
            )
            for engine, share in self.same_words.items()
        ]

    def concluded(self, remaining: Callable[[], list[str]]) -> "tuple[Check, list[str]]":
        self.remaining = in_english(remaining)
        return self, self.agreement() + remaining()


def check_export(
    bundle: Bundle, folder: Path, crops: Sequence[Pixels], pages: Sequence[Pixels]
) -> Generator[Event, None, tuple[Check, list[str]]]:
    """Returns the check, and what to tell the user of it."""
    yield Progress(tr("Loading stock PaddleOCR"))
    paddleocr, check, models = stock_paddleocr(), Check(), bundle.models
    for_lines, for_pages = bundle.for_lines(), bundle.for_pages()
    if bundle.main.role is Role.READER:
        yield Progress(tr("Comparing lines"))
        ours, check.lines = [as_line(each.text) for each in map_in_threads(Reader(bundle.main), crops)], len(crops)
        for engine in bundle.engines:
            theirs = _predicted(paddleocr.TextRecognition, folder, for_lines, engine, crops, "rec_text")
            check.same_lines[engine] = sum(a == as_line(b) for a, b in zip(ours, theirs, strict=True))
    if not (bundle.partner and pages):
        if bundle.main.role is Role.DETECTOR:
            for engine in bundle.engines:
                _predicted(paddleocr.TextDetection, folder, for_lines, engine, [*pages, *crops][:1], "dt_polys")
        return check.concluded(
            lambda: [
                tr("Whole pages were not compared, since the project has none that is more than a line.")
                if bundle.partner
                else tr("Whole pages were not compared, since their other model is not installed.")
            ]
        )
    yield Progress(tr("Comparing pages"))
    boxes = list(map(Pipeline(models[Role.DETECTOR], models[Role.READER]).read_page, pages))
    words, check.pages = [_words([box.text for box in page]) for page in boxes], len(pages)
    for engine in bundle.engines:
        theirs = _predicted(paddleocr.PaddleOCR, folder, for_pages, engine, pages, "rec_texts")
        common = sum((own & _words(other)).total() for own, other in zip(words, theirs, strict=True))
        check.same_words[engine] = common / max(sum(each.total() for each in words), 1)
    sizes = [(geometry.reading_size(box.points, 0), box.angle) for page in boxes for box in page]
    turned = sum(round(angle / 90) % 4 != (height >= _THEY_TURN_FROM * width) for (width, height), angle in sizes)
    return check.concluded(
        lambda: [
            tr(
                "It takes a line's direction from its shape, and so differs on {turned} of {lines}.",
                turned=turned,
                lines=count(len(sizes), "line"),
            ),
            tr(
                "It searches every page at up to {longest_side:,} pixels, where Inktune follows the size of the print.",
                longest_side=bundle.longest_side,
            ),
            tr("Its boxes therefore differ a little, which can change a doubtful word or a space."),
        ]
    )


def _predicted(
    kind: Any, folder: Path, arguments: dict[str, Any], engine: str, images: Sequence[Pixels], key: str
) -> list[Any]:
    try:
        with chdir(folder):  # as the card says; see also `save_as_paddle`
            # With more threads, Paddle crawls whenever something else, such as a training, uses a core.
            tool = kind(**arguments, engine=engine, cpu_threads=1)
            allow_wide_lines(tool)
            return [tool.predict(as_bgr(image))[0][key] for image in images]
    except Exception as error:  # its errors share no other base class
        cause = str(error).strip().rpartition("\n")[2]
        raise InktuneError(
            tr(
                "Stock PaddleOCR's engine {engine} fails on the export ({cause}). Nothing was kept.",
                engine=engine,
                cause=cause,
            )
        ) from error


def _words(lines: Sequence[str]) -> Counter[str]:
    return Counter("".join(f" {each} " if is_unspaced(each) else each for each in " ".join(lines)).split())
