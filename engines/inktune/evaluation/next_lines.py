"""What to label next: the suggestions that would teach a reader most. It runs no model."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from pathlib import Path

import msgspec

from inktune.errors import InktuneError
from inktune.events import Finished, Job, Progress
from inktune.project import rows
from inktune.project.records import Box
from inktune.project.store import ON_OWN_PAGE, Project
from inktune.translation import tr
from inktune.wording import count

_MOST_CANDIDATES, _MOST_LABELS = 20_000, 50_000
_LEAST_DOUBT = 0.02  # a model is often sure of a character that it has never met
_Doubts = Mapping[str, float]  # by character, and by pair of characters


class Choice(msgspec.Struct, frozen=True):
    page: str
    box: Box  # for a page, the line on it that would teach most
    worth: float  # 1 for the first choice
    doubted: str  # the characters that weigh most in it


class Choices(msgspec.Struct, frozen=True):
    lines: list[Choice]
    pages: list[Choice]


def what_next(project: Path, most: int = 100) -> Job:
    """Rank the unconfirmed lines of train pages, and those pages. Each choice counts on the ones before it."""
    yield Progress(tr("Ranking the suggestions"))
    with Project(project) as opened:
        if not (boxes := _candidates(opened)):
            raise InktuneError(tr("No train page has a suggestion to rank. Read the pages first, or add more."))
        labels = opened.db.execute(
            f"SELECT text FROM box WHERE confirmed AND kind = 'text' AND NOT deleted AND {ON_OWN_PAGE} "
            "ORDER BY id DESC LIMIT ?",
            (_MOST_LABELS,),
        )
        names = {page.id: page.name for page in opened.pages()}
    known = Counter(part for (text,) in labels for part in (*text, *map("".join, pairwise(text))))
    doubts = [_doubts(box) for box in boxes]
    by_page: dict[int, list[int]] = defaultdict(list)
    for index, box in enumerate(boxes):
        by_page[box.page_id].append(index)

    def ranked(groups: Sequence[Sequence[int]]) -> list[Choice]:
        merged = [_merged([doubts[index] for index in group]) for group in groups]
        picks = list(islice(_greedily(merged, known), most))
        firsts = (boxes[max(groups[pick], key=lambda index: sum(doubts[index].values()))] for pick, _ in picks)
        return [
            Choice(names[box.page_id], box, round(gain / picks[0][1], 3), _most_doubted(merged[pick]))
            for box, (pick, gain) in zip(firsts, picks, strict=True)
        ]

    choices = Choices(ranked([[index] for index in range(len(boxes))]), ranked(list(by_page.values())))
    lines = [
        tr("The {pages} that would teach most:", pages=count(len(choices.pages), "page")),
        *(c.page for c in choices.pages),
    ]
    lines += [
        "",
        tr("The {lines}:", lines=count(len(choices.lines), "line")),
        *(tr("{page}: {text}", page=c.page, text=c.box.text) for c in choices.lines),
    ]
    yield Finished("\n".join(lines), msgspec.to_builtins(choices))


def _candidates(project: Project) -> list[Box]:
    found = project.db.execute(
        f"SELECT {rows.BOX_COLUMNS} FROM box JOIN page ON page.id = page_id WHERE split = 'train' AND kind = 'text' "
        "AND NOT confirmed AND NOT deleted AND score IS NOT NULL AND text != '' "
        "ORDER BY (1 - score) * length(text) DESC, box.id LIMIT ?",
        (_MOST_CANDIDATES,),
    )
    return [rows.to_box(row) for row in found]


def _doubts(box: Box) -> _Doubts:
    doubts: dict[str, float] = defaultdict(float)
    overall = _LEAST_DOUBT + 1 - min(box.score or 0, 1)
    weights = [overall + (index in box.doubts) for index in range(len(box.text))]
    for character, weight in zip(box.text, weights, strict=True):
        doubts[character] += weight
    for pair, both in zip(pairwise(box.text), pairwise(weights), strict=True):
        doubts["".join(pair)] += max(both) / 2
    return doubts


def _merged(parts: Sequence[_Doubts]) -> _Doubts:
    merged = Counter[str]()
    for each in parts:
        merged.update(each)
    return merged


def _most_doubted(doubts: _Doubts) -> str:
    characters = (part for part in doubts if len(part) == 1 and not part.isspace())
    return " ".join(heapq.nlargest(5, characters, key=doubts.__getitem__))


def _greedily(items: Sequence[_Doubts], known: Mapping[str, int]) -> Iterator[tuple[int, float]]:
    """Each item's index and gain. The more examples of a character there are, the less another one adds."""
    covered = defaultdict(float, {part: _LEAST_DOUBT * times for part, times in known.items()})

    def gain(index: int) -> float:
        return sum(math.log1p(weight / (0.1 + covered[part])) for part, weight in items[index].items())

    # Gains only fall, so one that still leads after its update leads all.
    heapq.heapify(queue := [(-gain(index), index) for index in range(len(items))])
    while queue:
        index = heapq.heappop(queue)[1]
        if (current := gain(index)) < (-queue[0][0] if queue else 0):
            heapq.heappush(queue, (-current, index))
            continue
        yield index, current
        for part, weight in items[index].items():
            covered[part] += weight
