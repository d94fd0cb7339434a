"""The check before a reader trains."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from inktune.evaluation.metrics import text_scores
from inktune.events import LeftOut
from inktune.generating.findings import about_generated
from inktune.imaging import geometry
from inktune.models.model import PP_OCR, Model
from inktune.models.reader import MAX_WIDTH, MIN_WIDTH, decode_line, scale_line, to_input
from inktune.models.runtime import onnx_network
from inktune.parallel import map_in_threads
from inktune.project.codes import Codes, codes_of, suggest_codes
from inktune.project.records import as_line
from inktune.project.samples import Sample, cropped, evenly
from inktune.project.store import Project
from inktune.tasks.recognition.advice import FEWEST_LINES_FOR_THE_BACKBONE
from inktune.tasks.recognition.examples import fits, generated_an_epoch
from inktune.training.device import Device
from inktune.training.survey import Finding, Survey, finding
from inktune.training.surveying import by_split, surveyed
from inktune.translation import tr
from inktune.wording import count

_PAGES_TRIED, _LINES_TRIED = 40, 48
_RARE = 3  # times or fewer
_THIN = 0.5  # of what is usual on a page
_FEW_ERRORS = 100  # in train; val then has about 15, of which even half going could be chance


def survey(project: Project, base: Model, samples: Sequence[Sample], device: Device) -> Survey:
    own, generated = [each for each in samples if not each.generated], [each for each in samples if each.generated]
    train, val, test = by_split(own)
    error, seconds_a_column = _try_base(project, base, train, device)

    def seconds(lines: Sequence[Sample]) -> float:
        return seconds_a_column * sum(min(max(_width(each, base), MIN_WIDTH), MAX_WIDTH) for each in lines)

    codes = codes_of(project)
    findings = [
        *_findings(base, train, generated, [*val, *test], codes),
        *about_generated(project, samples),
        *(() if base.untrained else _little_to_gain(error, train)),
    ]
    found = surveyed(
        base,
        [*own, *generated[: generated_an_epoch(len(train), len(generated))]],
        device,
        base_error=error,
        seconds=seconds,
        unit=seconds_a_column * MIN_WIDTH,
        findings=findings,
    )
    suggested = Codes() if codes else suggest_codes([each.box.text for each in own])
    return replace(found, codes=codes, suggested_codes=suggested)


def _size(sample: Sample) -> tuple[float, float]:
    return geometry.reading_size(sample.box.points, sample.box.angle)


def _width(sample: Sample, base: Model) -> float:
    length, height = _size(sample)
    return base.height * length / max(height, 1)


def _try_base(project: Project, base: Model, train: Sequence[Sample], device: Device) -> tuple[float, float]:
    """Its error rate, and the seconds that it takes for a column of pixels."""
    pages = list(dict.fromkeys(each.page.id for each in train))
    tried = set(evenly(pages, _PAGES_TRIED))
    chosen = [each for each in train if each.page.id in tried]
    crops = cropped(project, evenly(chosen, _LINES_TRIED))
    lines = [
        (s.box.text, to_input(scale_line(crop, base.height))) for s, crop in crops if not isinstance(crop, LeftOut)
    ]
    # Blank ones steady the timing where there are few lines.
    batches = [batch for _, batch in lines] + [np.zeros((1, 3, base.height, MIN_WIDTH), np.float32)] * 8
    network, classes = (device.network if base.network == PP_OCR else onnx_network)(base.graph), base.classes
    network(batches[-1])
    started = time.monotonic()
    readings = list(map_in_threads(lambda batch: decode_line(network(batch)[0], classes).text, batches))
    seconds = time.monotonic() - started
    error = text_scores([(text, reading) for (text, _), reading in zip(lines, readings, strict=False)])["cer"]
    return error, seconds / sum(batch.shape[-1] for batch in batches)


def _findings(
    base: Model, train: Sequence[Sample], generated: Sequence[Sample], held_out: Sequence[Sample], codes: Codes
) -> Iterator[Finding]:
    texts = {each.box.id: as_line(each.box.text) for each in (*train, *generated, *held_out)}
    uses = Counter(character for each in train for character in texts[each.box.id])
    known, taught = set(base.classes), set(uses).union(*(texts[each.box.id] for each in generated))

    def about(characters: set[str], text: str, lines: Sequence[Sample]) -> Iterator[Finding]:
        if characters:
            shown = " ".join(sorted(characters)[:30]) + " …" * (len(characters) > 30)
            having = [each for each in lines if not characters.isdisjoint(texts[each.box.id])]
            yield finding(
                tr(
                    "{characters} {predicate}: {shown}",
                    characters=count(len(characters), "character"),
                    predicate=text,
                    shown=shown,
                ),
                having,
                lambda each: f"{each.where}: {' '.join(sorted(characters.intersection(texts[each.box.id])))}",
            )

    added = set() if base.untrained else taught - known
    yield from about(added, tr("that the base lacks will be added"), [*train, *generated])
    yield from about(
        {c for c, n in uses.items() if n <= _RARE and not c.isascii()},
        tr("seen {rare} times or fewer, perhaps mistyped", rare=_RARE),
        train,
    )
    unseen = {character for each in held_out for character in texts[each.box.id]} - known - taught
    yield from about(unseen, tr("only in val or test cannot be learnt"), held_out)
    if long := [each for each in train if not fits(texts[each.box.id], _width(each, base))]:
        yield finding(tr("{labels} too long for the box will be left out.", labels=count(len(long), "label")), long)
    if thin := _thin([*train, *held_out]):
        text = tr(
            "{boxes} far thinner than the others on the page may cut the letters off.",
            boxes=count(len(thin), "box", "boxes"),
        )
        yield finding(text, thin)
    if wrong := [each for each in (*train, *held_out) if codes.objection(each.box.text)]:
        yield finding(tr("{labels} against the project's codes.", labels=count(len(wrong), "label")), wrong)
    if twins := _across_splits([*train, *held_out], texts):
        yield finding(
            tr("{lines} with a twin in another split will flatter the scores.", lines=count(len(twins), "line")), twins
        )


def _little_to_gain(base_error: float, train: Sequence[Sample]) -> Iterator[Finding]:
    if 0 < len(train) < FEWEST_LINES_FOR_THE_BACKBONE:
        yield Finding(
            tr(
                "With {lines} to learn from, a gain may not show. Confirm {least} or more, on several pages.",
                lines=count(len(train), "line"),
                least=FEWEST_LINES_FOR_THE_BACKBONE,
            )
        )
    elif 0 < (errors := round(base_error * sum(len(each.box.text) for each in train))) < _FEW_ERRORS:
        yield Finding(
            tr(
                "The base makes only about {errors} in your lines, so a gain may not show. "
                "Confirm more lines, above all those that it misreads.",
                errors=count(errors, "error"),
            )
        )


def _thin(samples: Sequence[Sample]) -> list[Sample]:
    """Small print is thin too, but has about as many characters to a square as the rest of its page."""
    by_page, found = defaultdict(list), []
    for each in samples:
        length, height = _size(each)
        by_page[each.page.id].append((each, height, len(each.box.text) * height / max(length, 1)))
    for lines in by_page.values():
        least_height, least_density = _THIN * np.median([line[1:] for line in lines], axis=0)
        found += [each for each, height, density in lines if height < least_height and density < least_density]
    return found


def _across_splits(samples: Sequence[Sample], texts: dict[int, str]) -> list[Sample]:
    """Alike in label, in size and in their scans' sizes, as copies are."""
    alike = defaultdict(list)
    for each in samples:
        alike[texts[each.box.id], *map(round, _size(each)), each.page.width, each.page.height].append(each)
    return [each for group in alike.values() if len({each.split for each in group}) > 1 for each in group]
