"""Pages and boxes, as immutable values."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum

import msgspec

from inktune.errors import InktuneError
from inktune.imaging.geometry import Outline
from inktune.limits import MAX_LABEL_LENGTH
from inktune.translation import term, tr
from inktune.wording import countable

UNREADABLE = "###"
NEW = 0  # the id of a page or box that is not stored yet
_FARTHEST = 1_000_000


class Split(StrEnum):
    TRAIN = term("train")
    VAL = term("val")
    TEST = term("test")


class Kind(StrEnum):
    TEXT = term("text")
    FORMULA = countable("formula")
    PICTURE = countable("picture")
    INK = term("ink")  # a character's pen path; see `project.ink`

    @property
    def noun(self) -> str:
        return countable("pen path") if self is Kind.INK else self.value


DRAWN_KINDS = (Kind.TEXT, Kind.FORMULA, Kind.PICTURE)  # the others are only imported


class Origin(StrEnum):
    """How a box got its present label."""

    MODEL = "model"
    TYPED = "typed"
    PASTED = "pasted"  # from a transcript
    ACCEPTED = "accepted"  # a suggestion that a person looked at and confirmed
    BULK = "bulk"  # a suggestion confirmed unseen: it trains, but never scores a model
    IMPORTED = "imported"
    GENERATED = "generated"  # drawn by Inktune: it only ever trains


class InvalidBox(InktuneError):
    pass


# Neither can be part of a cycle, and the collector would stall the window among a million of them.
class Page(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: int = NEW
    path: str  # with forward slashes, and relative to the project's folder where that is possible
    frame: int = 0  # which page of a PDF or TIFF
    width: int
    height: int
    dpi: float | None = None  # a PDF page is always rendered at this
    file_size: int = 0  # tells files of one name apart when relinking
    # Of the file and of its pixels, from when the page was first shown or read.
    file_checksum: int | None = None
    pixel_checksum: int | None = None
    turn: int = 0  # clockwise quarter turns, for viewing and reading; boxes stay in the scan's coordinates
    complete: bool = False
    split: Split = Split.TRAIN
    group: str = ""  # pages that must share a split, such as the crops of one source page

    @property
    def name(self) -> str:
        file_name = self.path.rpartition("/")[2]
        return f"{file_name}, page {self.frame + 1}" if self.frame or self.dpi else file_name

    @property
    def own_group(self) -> str:
        """The group that it is in unless it has another, and that the crops cut from it join."""
        return f"{self.path}#{self.frame}"


class Box(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: int = NEW
    page_id: int = NEW
    position: float = 0.0  # sorts a page's boxes into reading order
    points: Outline
    found_at: Outline = ()  # where it was before a person first moved it; no model or import puts it there again
    angle: float = 0.0  # the reading direction; see `inktune.imaging.geometry`
    kind: Kind = Kind.TEXT
    text: str = ""  # exactly as typed
    tag: str = ""
    confirmed: bool = False
    origin: Origin = Origin.TYPED
    model: str = ""  # which model suggested it, if any did
    score: float | None = None
    doubts: tuple[int, ...] = ()  # indices of the characters that the model was unsure of
    difficult: bool = False  # PPOCRLabel's flag, only carried through
    held_out: bool = False  # validates although its page trains, in a project of one page
    edited: float | None = None  # when a person last changed it here, in Unix time
    deleted: bool = False  # kept out of sight, so that neither reading nor an import brings it back

    def __post_init__(self) -> None:
        if len(self.text) > MAX_LABEL_LENGTH:
            raise InvalidBox(
                tr(
                    "A label may have at most {max_label_length:,} characters. Split the box.",
                    max_label_length=MAX_LABEL_LENGTH,
                )
            )
        if not (len(self.points) >= 3 and abs(self.angle) < _FARTHEST):
            raise InvalidBox(tr("A box needs at least three corners and a direction."))
        x0, y0 = self.points[0]
        px = py = spread = 0.0
        for x, y in self.points:
            if not (abs(x) < _FARTHEST and abs(y) < _FARTHEST):
                raise InvalidBox(tr("A corner of the box is far outside any page."))
            spread += abs(px * (y - y0) - py * (x - x0))
            px, py = x - x0, y - y0
        if spread < 1:
            raise InvalidBox(tr("A box needs both a width and a height."))

    def cuts_like(self, other: "Box") -> bool:
        """Whether the two have the same crop."""
        return (self.points, self.angle) == (other.points, other.angle)

    @property
    def unreadable(self) -> bool:
        return self.text.strip() == UNREADABLE

    @property
    def checked(self) -> bool:
        """Confirmed, and not merely in bulk."""
        return self.confirmed and self.origin is not Origin.BULK

    @property
    def replaceable(self) -> bool:
        """Whether this is a model's suggestion that nobody has touched."""
        return self.origin is Origin.MODEL and not (self.confirmed or self.edited or self.tag or self.deleted)


def only(kind: Kind, boxes: Iterable[Box]) -> list[Box]:
    return [box for box in boxes if box.kind is kind]


def as_line(text: str) -> str:
    """A label as it trains and scores: accents composed, and each run of white space one space."""
    return " ".join(unicodedata.normalize("NFC", text).split())
