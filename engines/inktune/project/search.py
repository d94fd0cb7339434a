"""Finding pages and labels, without loading the project."""

import re
import unicodedata
from collections import Counter
from enum import Enum
from typing import NamedTuple

from inktune.project import rows
from inktune.project.edits import Edit, by_hand
from inktune.project.records import Box, Origin, Page
from inktune.project.store import IS_GENERATED, ON_OWN_PAGE, Project
from inktune.translation import tr
from inktune.writing import is_hangul, is_unspaced

_RECENT_BOXES = 30_000


class PageFilter(Enum):
    """Each value is a title and its condition."""

    ALL = tr("All pages"), "1"
    UNTOUCHED = tr("Untouched"), "confirmed_boxes = 0 AND suggested_boxes = 0 AND NOT complete"
    SUGGESTED = tr("Has suggestions"), "suggested_boxes > 0"
    COMPLETE = tr("Complete"), "complete"
    INCOMPLETE = tr("Not complete"), "NOT complete"
    TRAIN = tr("Split: train"), "split = 'train'"
    VAL = tr("Split: val"), "split = 'val'"
    TEST = tr("Split: test"), "split = 'test'"
    GENERATED = tr("Generated lines"), IS_GENERATED


class PageSummary(NamedTuple):
    page: Page
    confirmed: int
    suggested: int


def _containing(text: str, match_case: bool) -> str:
    """A GLOB pattern, since LIKE knows the cases of ASCII alone."""

    def forms(character: str) -> str:
        cases = {character} if match_case else {character, character.lower(), character.upper()}
        found = "".join(sorted(each for each in cases if len(each) == 1))
        return f"[{found}]" if len(found) > 1 or found in "*?[" else found

    return f"*{''.join(map(forms, text))}*"


def find_pages(project: Project, which: PageFilter = PageFilter.ALL, text: str = "") -> list[int]:
    """The ids of the pages that have `text` in their name, in a label or in a tag."""
    sql = f"SELECT id FROM page WHERE {which.value[1]}"
    if which is not PageFilter.GENERATED:
        sql += f" AND NOT {IS_GENERATED}"
    if text:
        labelled = "SELECT page_id FROM box WHERE (text GLOB ?1 OR tag GLOB ?1) AND NOT deleted"
        file_name = "substr(path, length(rtrim(path, replace(path, '/', ''))) + 1)"
        sql += f" AND ({file_name} GLOB ?1 OR id IN ({labelled}))"
    return [row[0] for row in project.db.execute(f"{sql} ORDER BY id", [_containing(text, False)] if text else [])]


def summarise(project: Project, page_id: int) -> PageSummary | None:
    sql = f"SELECT {rows.PAGE_COLUMNS}, confirmed_boxes, suggested_boxes FROM page WHERE id = ?"
    found = project.db.execute(sql, (page_id,))
    return PageSummary(rows.to_page(found[0][:-2]), *found[0][-2:]) if found else None


def find_boxes(project: Project, text: str, match_case: bool = True, limit: int = -1) -> list[Box]:
    """Lines of text alone: the same letters mean something else in a formula or a class."""
    sql = f"SELECT {rows.BOX_COLUMNS} FROM box WHERE text GLOB ? AND kind = 'text' AND NOT deleted AND {ON_OWN_PAGE}"
    return [rows.to_box(row) for row in project.db.execute(f"{sql} LIMIT ?", (_containing(text, match_case), limit))]


def replace_text(boxes: list[Box], old: str, new: str, match_case: bool = True) -> Edit:
    """Nobody has looked at a suggestion because a word in it was replaced, so it stays unchecked."""
    pattern = re.compile(re.escape(old), 0 if match_case else re.IGNORECASE)
    pairs = []
    for box in boxes:
        if (text := pattern.sub(lambda _: new, box.text)) != box.text:
            origin = Origin.PASTED if box.origin is Origin.MODEL else box.origin
            pairs.append((box, by_hand(box, text=text, origin=origin, doubts=())))
    return Edit(tr("Replace"), tuple(pairs))


def _recent(project: Project, column: str, condition: str) -> list[str]:
    sql = f"SELECT {column} FROM box WHERE id > (SELECT max(id) FROM box) - ? AND NOT deleted AND {condition}"
    recent = _RECENT_BOXES + project.generated_lines()
    return [row[0] for row in project.db.execute(f"{sql} AND {ON_OWN_PAGE}", (recent,))]


def is_unusual(character: str) -> bool:
    """Hard to type. Chinese, Japanese and Korean have input methods for theirs."""
    common = character.isascii() or is_unspaced(character) or character.isspace() or is_hangul(character)
    return not common and unicodedata.category(character) not in ("Cc", "Cf")


def unusual_characters(project: Project) -> list[str]:
    """Those that people have put in labels, the commonest first."""
    counts = Counter("".join(_recent(project, "text", "origin != 'model' AND kind = 'text' AND text GLOB '*[^ -~]*'")))
    return [character for character, _ in counts.most_common() if is_unusual(character)]


def tags(project: Project) -> list[str]:
    return sorted(_recent(project, "DISTINCT tag", "tag != ''"))
