"""The text of source documents, and its plain forms: text, JSON and Excel."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

import msgspec

from inktune.events import Job, Pace
from inktune.imaging import geometry
from inktune.project.records import Box, Kind, Page


class TextPage(msgspec.Struct, frozen=True):
    page: Page
    boxes: list[Box]  # in reading order
    withheld: int = 0  # suggestions that are not among them

    @property
    def number(self) -> int:
        return self.page.frame + 1

    @property
    def lines(self) -> list[Box]:
        return [b for b in self.boxes if b.text.strip() and not b.unreadable and b.kind in (Kind.TEXT, Kind.FORMULA)]

    @property
    def checked(self) -> bool:
        all_seen = not self.withheld and all(box.checked for box in self.boxes)
        return all_seen and (self.page.complete or bool(self.lines))

    @property
    def status(self) -> str:
        if self.checked:
            return "checked"
        if not (self.lines or self.withheld):
            return "no text read, not checked"
        return "partly checked" if any(box.checked for box in self.lines) else "not checked"


class Document(msgspec.Struct, frozen=True):
    scan: Path
    pages: list[TextPage]


class Volume(msgspec.Struct, frozen=True):
    """What one file holds: a document, or a collection of them whose pages go by their scans' names."""

    documents: list[Document]
    is_collection: bool = False

    @property
    def pages(self) -> list[TextPage]:
        return [page for document in self.documents for page in document.pages]

    def heading(self, page: TextPage) -> str:
        """Nothing for a checked page of a single document."""
        if page.checked:
            return page.page.name if self.is_collection else ""
        return f"{page.page.name if self.is_collection else f'Page {page.number}'}: {page.status}"


def write_txt(volume: Volume, file: Path, pace: Pace) -> Job:
    """A form feed parts the pages, as other programs expect of extracted text."""
    texts = []
    for page in volume.pages:
        heading = volume.heading(page)
        texts.append((f"[{heading}]\n" if heading else "") + "".join(_flowing(page.lines)))
        yield from pace.advance()
    file.write_text("\f".join(texts), "utf-8", newline="\n")


def _flowing(lines: list[Box]) -> Iterator[str]:
    for box, following in zip_longest(lines, lines[1:]):
        yield box.text + (" " if following and _continues(box, following) else "\n")


def _continues(box: Box, following: Box) -> bool:
    """Whether two boxes stand side by side, like an item and its price."""
    _, top, _, bottom = geometry.bounds(geometry.rotate(box.points, -box.angle))
    _, next_top, _, next_bottom = geometry.bounds(geometry.rotate(following.points, -box.angle))
    return top < (next_top + next_bottom) / 2 < bottom and next_top < (top + bottom) / 2 < next_bottom


def write_json(volume: Volume, file: Path, pace: Pace) -> Job:
    entries = []
    for document in volume.documents:
        pages = [
            {"page": each.number, "width": each.page.width, "height": each.page.height, "checked": each.checked}
            | {"boxes": [_described(box) for box in each.boxes]}
            for each in document.pages
        ]
        entries.append({"image": document.scan.name, "pages": pages})
        yield from pace.advance(len(pages))
    file.write_bytes(msgspec.json.encode(entries if volume.is_collection else entries[0]) + b"\n")


def _described(box: Box) -> dict[str, object]:
    fields = {name: getattr(box, name) for name in ("points", "text", "score", "angle", "tag")}
    return fields | {"checked": box.checked}


def write_xlsx(volume: Volume, file: Path, pace: Pace) -> Job:
    from inktune.evaluation.cells import Cell, Column, Sheet, new_book  # late, since it is slow to import

    def numbers(*titles: str) -> list[Column]:
        return [Column(title, 13, "number") for title in titles]

    with new_book(file) as book:
        lines, pages = Sheet(book, "Text"), Sheet(book, "Pages")
        place = [Column("File", 30), *numbers("Page")] if volume.is_collection else numbers("Page")
        columns = [*place, *numbers("Line"), Column("Text", 70), Column("Checked", 11), *numbers("Confidence")]
        columns += [Column("Tag", 12), *numbers("Left", "Top", "Right", "Bottom")]
        lines.start_table(columns, sum(len(page.lines) for page in volume.pages))
        pages.start_table([*place, *numbers("Lines"), Column("Status", 26)], len(volume.pages))
        for document in volume.documents:
            for page in document.pages:
                where: list[Cell] = [document.scan.name, page.number] if volume.is_collection else [page.number]
                pages.add(*where, len(page.lines), page.status)
                for number, box in enumerate(page.lines, 1):
                    edges = map(round, geometry.bounds(box.points))
                    lines.add(*where, number, box.text, "yes" if box.checked else "no", box.score, box.tag, *edges)
                yield from pace.advance()
