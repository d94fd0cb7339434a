"""Keeping training and validation apart."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.project.edits import Edit, change_pages
from inktune.project.records import NEW, Kind, Page, Split, as_line
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.translation import tr, translated
from inktune.wording import count, listed

_VAL_SHARE = 0.15
_ENOUGH_VAL_SAMPLES = 500
_MOST_NAMED = 4  # pages


def group_of(page: Page) -> str:
    return page.group or page.own_group


def move_to_split(project: Project, pages: Iterable[Page], split: Split) -> Edit:
    """An edit that moves the pages, and the rest of their groups with them."""
    groups = {group_of(page) for page in pages}
    return change_pages(
        tr("Move to {split}", split=translated(split)),
        (p for p in project.pages() if group_of(p) in groups),
        split=split,
    )


def validation_size(train: int) -> int:
    """How many of so many samples move to an empty val."""
    return max(1, min(round(train * _VAL_SHARE), _ENOUGH_VAL_SAMPLES))


def ensure_validation(project: Project, samples: Sequence[Sample]) -> str:
    """If nothing can validate, move some of train into val, in the project. Returns what was done, if any."""
    if any(sample.page.split is Split.VAL and sample.can_score for sample in samples):
        return ""
    train = [sample for sample in samples if sample.page.split is Split.TRAIN]
    groups: dict[str, list[Sample]] = defaultdict(list)
    for sample in train:
        groups[group_of(sample.page)].append(sample)
    if not any(sample.can_score for sample in train):
        raise InktuneError(
            tr(
                "Every confirmed box was accepted in bulk, so none can tell whether training helps. "
                "Check some one by one and confirm them, then train again."
            )
        )
    wanted = validation_size(len(train))
    pages = _pages_to_hold_out(groups, wanted, at_most=len(train) // 2)
    if pages:
        project.apply(move_to_split(project, pages, Split.VAL) + _hold_out_lines(train, []))
        moved = listed(sorted(page.name for page in pages)) if len(pages) <= _MOST_NAMED else count(len(pages), "page")
        return tr("There was no validation set, so {pages} moved from train to val.", pages=moved)
    if train[0].box.id == NEW:  # whole pages, of which no part can be held out
        raise InktuneError(tr("No complete page can be spared to validate on. Complete another, or move one to val."))
    lines = [sample for sample in train if sample.box.held_out and sample.can_score]
    if not lines or len(lines) == len(train):
        scorable = (sample for sample in train if sample.can_score)
        lines = sorted(scorable, key=lambda sample: _shuffled(str(sample.box.id)))[:wanted]
        project.apply(_hold_out_lines(train, lines))
    return tr(
        "No whole page can be spared, so validation uses {lines} from a page that also trains. "
        "Such scores flatter the model; label another page for a fair one.",
        lines=count(len(lines), "line"),
    )


def _pages_to_hold_out(groups: dict[str, list[Sample]], wanted: int, at_most: int) -> set[Page]:
    chosen: list[Sample] = []
    scorable = 0
    spare = _classes([sample for group in groups.values() for sample in group])
    spare = Counter({name: pictures // 2 for name, pictures in spare.items()})  # every class must still train
    for name in sorted(groups, key=_shuffled):
        group = groups[name]
        fits = scorable < wanted and len(chosen) + len(group) <= at_most and _classes(group) <= spare
        if fits and any(sample.can_score for sample in group):
            spare -= _classes(group)
            chosen += group
            scorable += sum(sample.can_score for sample in group)
    return {sample.page for sample in chosen}


def _classes(samples: Iterable[Sample]) -> Counter[str]:
    return Counter(as_line(each.box.text) for each in samples if each.box.kind is Kind.PICTURE)


def _hold_out_lines(train: Sequence[Sample], lines: Sequence[Sample]) -> Edit:
    ids = {sample.box.id for sample in lines}
    changed = (sample.box for sample in train if sample.box.held_out != (sample.box.id in ids))
    return Edit(tr("Hold out lines"), tuple((box, replace(box, held_out=box.id in ids)) for box in changed))


def _shuffled(name: str) -> bytes:
    """An order that looks random and is the same on every computer."""
    return hashlib.sha256(name.encode()).digest()
