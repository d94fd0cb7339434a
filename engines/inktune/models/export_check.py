"""Loading an export in stock PaddleOCR, and comparing its text with ours."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from rapidfuzz.fuzz import partial_ratio

from inktune.errors import InktuneError
from inktune.events import Event, Job, Pace, Progress
from inktune.imaging import geometry
from inktune.imaging.crop import as_bgr
from inktune.imaging.decode import Pixels
from inktune.models.catalog import Role
from inktune.models.reader import Reader
from inktune.models.snippets import Bundle, allow_wide_lines
from inktune.models.stock_paddleocr import stock_paddleocr
from inktune.parallel import map_in_threads
from inktune.project.records import Box, as_line
from inktune.reading.pipeline import Pipeline
from inktune.translation import in_english, tr
from inktune.wording import count, percent
from inktune.writing import is_unspaced

_Readings = Sequence[tuple[Sequence[str], Sequence[str]]]  # of each page: our lines, and theirs
_THEY_TURN_FROM = 1.5
_LEAST_SAME_LINES, _LEAST_SAME_CHARACTERS = 0.95, 0.75


class Check(msgspec.Struct):
    lines: int = 0
    same_lines: dict[str, int] = {}  # by engine
    pages: int = 0
    same_words: dict[str, float] = {}
    same_characters: dict[str, float] = {}
    remaining: list[str] = []  # what the snippet cannot undo, in English
    passed: bool = True

    def conclusion(self) -> str:
        if self.passed:
            return tr("The export passed its check in stock PaddleOCR.")
        return tr("The export runs in stock PaddleOCR, but reads differently there. Try it before you rely on it.")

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
                "Stock PaddleOCR's engine {engine} gives {share} of Inktune's characters on {pages}.",
                engine=engine,
                share=percent(share),
                pages=pages,
            )
            for engine, share in self.same_characters.items()
        ]


def check_export(
    bundle: Bundle, folder: Path, crops: Sequence[Pixels], pages: Sequence[Pixels]
) -> Generator[Event, None, tuple[Check, list[str]]]:
    """Returns the check, and what to tell the user of it."""
    yield Progress(tr("Loading stock PaddleOCR"))
    stock, check, boxes = _Stock(folder, bundle.engines), Check(), list[Box]()
    if bundle.main.role is Role.READER:
        yield from _compare_lines(check, stock, bundle, crops)
    if bundle.partner and pages:
        boxes = yield from _compare_pages(check, stock, bundle, pages)
    elif bundle.main.role is Role.DETECTOR:
        yield from stock.run("TextDetection", bundle.for_lines(), [*pages, *crops][:1], tr("Checking the export"))
    if check.lines:  # whole pages also differ by how each program finds their lines
        check.passed = min(check.same_lines.values()) >= round(_LEAST_SAME_LINES * check.lines)
    else:
        check.passed = all(share >= _LEAST_SAME_CHARACTERS for share in check.same_characters.values())
    remaining = partial(_differences, bundle, boxes) if check.pages else partial(_why_no_pages, bundle)
    check.remaining = in_english(remaining)
    return check, check.agreement() + remaining()


class _Stock:
    def __init__(self, folder: Path, engines: Sequence[str]) -> None:
        self._paddleocr, self._folder, self._engines = stock_paddleocr(), folder, engines

    def run(
        self, tool: str, arguments: dict[str, Any], images: Sequence[Pixels], stage: str
    ) -> Generator[Event, None, dict[str, list[Any]]]:
        """Each engine's result for each image."""
        pace, results = Pace(stage, len(self._engines) * (1 + len(images))), defaultdict[str, list[Any]](list)
        yield pace.start()
        for engine in self._engines:
            with self._trying(engine):
                # With more threads, Paddle crawls whenever something else, such as a training, uses a core.
                loaded = getattr(self._paddleocr, tool)(**arguments, engine=engine, cpu_threads=1)
                allow_wide_lines(loaded)
            yield from pace.advance()
            for image in images:
                with self._trying(engine):
                    results[engine].append(loaded.predict(as_bgr(image))[0])
                yield from pace.advance()
        return results

    @contextmanager
    def _trying(self, engine: str) -> Iterator[None]:
        try:
            with chdir(self._folder):  # as the card says; see also `save_as_paddle`
                yield
        except Exception as error:  # its errors share no other base class
            cause = str(error).strip().rpartition("\n")[2]
            raise InktuneError(
                tr(
                    "Stock PaddleOCR's engine {engine} fails on the export ({cause}). Nothing was kept.",
                    engine=engine,
                    cause=cause,
                )
            ) from error


def _compare_lines(check: Check, stock: _Stock, bundle: Bundle, crops: Sequence[Pixels]) -> Job:
    results = yield from stock.run("TextRecognition", bundle.for_lines(), crops, tr("Comparing lines"))
    ours, check.lines = [as_line(each.text) for each in map_in_threads(Reader(bundle.main), crops)], len(crops)
    for engine, theirs in results.items():
        check.same_lines[engine] = sum(a == as_line(b["rec_text"]) for a, b in zip(ours, theirs, strict=True))


def _compare_pages(
    check: Check, stock: _Stock, bundle: Bundle, pages: Sequence[Pixels]
) -> Generator[Event, None, list[Box]]:
    """Returns the boxes that Inktune finds on them."""
    results = yield from stock.run("PaddleOCR", bundle.for_pages(), pages, tr("Comparing pages"))
    boxes = list(map(Pipeline(bundle.models[Role.DETECTOR], bundle.models[Role.READER]).read_page, pages))
    ours, check.pages = [[box.text for box in page] for page in boxes], len(pages)
    for engine, theirs in results.items():
        pairs = [(own, other["rec_texts"]) for own, other in zip(ours, theirs, strict=True)]
        check.same_words[engine], check.same_characters[engine] = _same_words(pairs), _same_characters(pairs)
    return [box for page in boxes for box in page]


def _same_characters(pages: _Readings) -> float:
    """Each of our lines is looked for anywhere on their page, since the two may order and join lines otherwise."""
    same = total = 0.0
    for ours, theirs in pages:
        page = "".join("".join(theirs).split())
        for line in ("".join(each.split()) for each in ours):
            same, total = same + min(len(line), len(page)) * partial_ratio(line, page) / 100, total + len(line)
    return same / total if total else 1


def _same_words(pages: _Readings) -> float:
    common = sum((_words(ours) & _words(theirs)).total() for ours, theirs in pages)
    return common / max(sum(_words(ours).total() for ours, _ in pages), 1)


def _words(lines: Sequence[str]) -> Counter[str]:
    return Counter("".join(f" {each} " if is_unspaced(each) else each for each in " ".join(lines)).split())


def _why_no_pages(bundle: Bundle) -> list[str]:
    if bundle.partner:
        return [tr("Whole pages were not compared, since the project has none that is more than a line.")]
    return [tr("Whole pages were not compared, since their other model is not installed.")]


def _differences(bundle: Bundle, boxes: Sequence[Box]) -> list[str]:
    said = [
        tr(
            "It searches every page at up to {longest_side:,} pixels, where Inktune follows the size of the print.",
            longest_side=bundle.longest_side,
        ),
        tr("So its boxes differ. That changes doubtful characters, and many where the writing is hard to read."),
    ]
    sizes = [(geometry.reading_size(box.points, 0), box.angle) for box in boxes]
    if turned := sum(round(angle / 90) % 4 != (height >= _THEY_TURN_FROM * width) for (width, height), angle in sizes):
        said.append(
            tr(
                "It takes a line's direction from its shape, and so differs on {turned} of {lines}.",
                turned=turned,
                lines=count(len(boxes), "line"),
            )
        )
    return said
