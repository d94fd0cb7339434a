"""Projects whose labels are codes, such as serial numbers and meter readings."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import msgspec

from inktune.errors import InktuneError
from inktune.events import Finished, Job
from inktune.patterns import CLASSES, alternatives, matches
from inktune.project.records import UNREADABLE, as_line
from inktune.project.store import ON_OWN_PAGE, Project
from inktune.translation import tr

_SETTING = "codes"
LONGEST_PATTERN = 200
PATTERN_HELP = tr(
    "9 is a digit, A a capital, a a small letter and X a digit or capital. "
    "+ repeats the one before, | separates patterns, and \\ takes the next character as it is. "
    "For example: AA-9999|9+.99"
)


class Codes(msgspec.Struct, frozen=True):
    characters: str = ""  # empty for any
    pattern: str = ""

    def __post_init__(self) -> None:
        if len(self.pattern) > LONGEST_PATTERN:
            raise InktuneError(
                tr("A pattern may have at most {longest_pattern} characters.", longest_pattern=LONGEST_PATTERN)
            )

    def __bool__(self) -> bool:
        return bool(self.characters or self.pattern)

    @property
    def alphabet(self) -> set[str]:
        """Without stated characters, those that the pattern can match."""
        return set(self.characters or "".join(slot for each in alternatives(self.pattern) for slot, _ in each))

    def objection(self, text: str) -> str:
        """Why a label or a reading cannot be one of these codes, if it cannot."""
        if not self or (text := as_line(text)) in ("", UNREADABLE):
            return ""
        if strangers := sorted(set(text) - self.alphabet):
            return tr("“{strangers}” is not allowed", strangers="".join(strangers[:10]))
        if self.pattern and not any(matches(each, text) for each in alternatives(self.pattern)):
            return tr("does not fit {pattern}", pattern=self.pattern)
        return ""


def codes_of(project: Project) -> Codes:
    return msgspec.convert(project.setting(_SETTING, {}), Codes)


def set_codes(project: Project, codes: Codes) -> None:
    project.set_setting(_SETTING, Codes("".join(sorted(set(codes.characters))), codes.pattern.strip()))


def state_codes(
    project: Path, characters: str | None = None, pattern: str | None = None, suggested: bool = False
) -> Job:
    """Whatever is not given stays as it is."""
    with Project(project) as opened:
        sql = "SELECT text FROM box WHERE confirmed AND kind = 'text' AND NOT deleted"
        labels = [text for (text,) in opened.db.execute(f"{sql} AND {ON_OWN_PAGE}")]
        old = suggest_codes(labels) if suggested else codes_of(opened)
        if suggested and not old:
            raise InktuneError(tr("The labels do not look like codes. State the characters or a pattern yourself."))
        codes = Codes(old.characters if characters is None else characters, old.pattern if pattern is None else pattern)
        if codes != codes_of(opened):
            set_codes(opened, codes)
    flagged = sum(bool(codes.objection(label)) for label in labels)
    allowed = "".join(sorted(codes.alphabet)) or tr("any")
    summary = tr(
        "Characters: {characters}\nPattern: {pattern}\nLabels that do not fit: {flagged:,}",
        characters=allowed,
        pattern=codes.pattern or tr("any"),
        flagged=flagged,
    )
    yield Finished(summary, {**msgspec.structs.asdict(codes), "flagged": flagged})


def suggest_codes(labels: Sequence[str]) -> Codes:
    """Empty unless nearly all are short, hold a digit and have no word in small letters."""
    labels = [line for line in map(as_line, labels) if line not in ("", UNREADABLE)]
    like = [each for each in labels if len(each) <= 24 and any(map(str.isdigit, each)) and each.upper() == each]
    if len(labels) < 10 or len(like) < 0.95 * len(labels):
        return Codes()
    shapes = Counter("".join(map(_slot_for, each)) for each in like).most_common(3)
    used = set("".join(labels))
    # A digit that happens not to have occurred yet still will.
    characters = "".join(sorted(used.union(*(CLASSES[key] for key in "9A" if len(used & set(CLASSES[key])) > 6))))
    regular = sum(number for _, number in shapes) >= 0.9 * len(labels)
    return Codes(characters, "|".join(shape for shape, number in shapes if number > 1) if regular else "")


def _slot_for(character: str) -> str:
    escaped = f"\\{character}" if character in "+|\\" else character
    return next((key for key in "9A" if character in CLASSES[key]), escaped)
