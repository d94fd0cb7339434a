"""The merge job: a colleague's labels, back into the project that handed the pages out."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from inktune.errors import InktuneError
from inktune.events import Finished, Job, LeftOut, Note, Pace, Progress
from inktune.exchange import packs
from inktune.exchange.handouts import HandedPage, as_handed_out
from inktune.exchange.page_merge import Conflict, PageMerge, describe
from inktune.project.backups import back_up
from inktune.project.edits import Edit
from inktune.project.records import Page
from inktune.project.store import Project
from inktune.translation import term, tr
from inktune.wording import count, sentences

Side = Literal["mine", "theirs"]


def merge(project: Path, file: Path, choices: list[tuple[int, Side]] | None = None, keep: Side | None = None) -> Job:
    """Take every change that only the colleague made, and list the spots that both changed.

    Merging again is harmless. `choices` then settles conflicts by their keys, and `keep` all the others.
    """
    yield Progress(tr("Merging"))
    with Project(project) as store, Project(file) if file.is_dir() else packs.labels_in(file) as theirs:
        handed = as_handed_out(theirs, file)
        ours = [each for each in handed if _is_same_page(store.page(each.page.id), each.page)]
        if not ours:
            raise InktuneError(
                tr("None of the pages in {file} is in this project. Open the one they came from.", file=file)
            )
        back_up(store, term("before merging"))
        with store.db.transaction():
            edits, conflicts, chosen, pace = [], [], dict(choices or []), Pace(tr("Merging"), len(ours))
            for each in ours:
                edit, unsettled = _merge_page(store, theirs, each, chosen, keep)
                edits.append(store.apply(edit))
                conflicts += unsettled
                yield from pace.advance()
        merged, given = {each.page.id for each in ours}, {each.page.id for each in handed}
        for page in theirs.pages():
            if page.id not in merged:
                reason = tr("It is no longer in this project.") if page.id in given else tr("It was not handed out.")
                yield LeftOut(page.name, sentences(reason, tr("Have its labels exported, and import them.")))
    for conflict in conflicts:
        mine, other = describe(conflict.mine), describe(conflict.theirs)
        yield Note(
            tr(
                "Conflict {key}, on {page_name}. Mine: {mine}. Theirs: {other}.",
                key=conflict.key,
                page_name=conflict.page_name,
                mine=mine,
                other=other,
            )
        )
    boxes = sum(after is not None for edit in edits for _, after in edit.boxes)
    summary = tr(
        "Merged {boxes} on {pages}.", boxes=count(boxes, "box", "boxes"), pages=count(sum(map(bool, edits)), "page")
    )
    if conflicts:
        kept = tr("Yours are kept in {conflicts} until you choose.", conflicts=count(len(conflicts), "conflict"))
        summary = sentences(summary, kept)
    yield Finished(summary, {"boxes": boxes, "conflicts": msgspec.json.decode(msgspec.json.encode(conflicts))})


def _is_same_page(page: Page | None, handed: Page) -> bool:
    return page is not None and (page.name, page.width, page.height) == (handed.name, handed.width, handed.height)


def _merge_page(
    project: Project, colleague: Project, base: HandedPage, choices: Mapping[int, Side], keep: Side | None
) -> tuple[Edit, list[Conflict]]:
    mine, theirs = project.page(base.page.id), colleague.page(base.page.id)
    if not (mine and theirs):
        return Edit(tr("Merge")), []
    versions = (side.boxes(mine.id, with_deleted=True) for side in (project, colleague))
    joined = PageMerge(mine, base.boxes, *versions)
    changes, unsettled = joined.changes, []
    for conflict in joined.conflicts:
        match choices.get(conflict.key, keep):
            case "theirs":
                changes += joined.taking_theirs(conflict)
            case None:
                unsettled.append(conflict)
    after = mine
    for field in ("turn",) if unsettled else ("turn", "complete"):
        if getattr(mine, field) == getattr(base.page, field):
            after = replace(after, **{field: getattr(theirs, field)})
    # A suggestion may be both updated and displaced by a neighbour; the update must come last.
    changes.sort(key=lambda change: change[1] is not None)
    return Edit(tr("Merge"), tuple(changes), ((mine, after),) if after != mine else ()), unsettled
