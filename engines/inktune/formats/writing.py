"""What every format's writer needs: the confirmed labels, their images and crops, and names that differ."""

import shutil
import threading
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from pathlib import Path

import msgspec

from inktune.errors import InktuneError
from inktune.events import Event, Job, LeftOut, Note, Pace
from inktune.formats.file_names import Names, page_stem
from inktune.formats.naming import crop_stem, source_of_crop
from inktune.formats.plain_images import is_plain_image
from inktune.formats.png import encode_png
from inktune.imaging import geometry
from inktune.imaging.crop import cut_out
from inktune.imaging.frame import UnreadableScan
from inktune.imaging.geometry import Outline
from inktune.parallel import map_in_threads
from inktune.project.records import UNREADABLE, Box, Kind, Page, Split, as_line
from inktune.project.samples import Sample
from inktune.project.scans import page_pixels
from inktune.project.splits import group_of
from inktune.project.store import Project
from inktune.translation import tr, translated
from inktune.wording import count

_CROPS_AT_ONCE = 100


class ExportedPage(msgspec.Struct, frozen=True):
    page: Page
    boxes: list[Box]
    file: str  # its image, relative to the export

    @property
    def stem(self) -> str:
        return self.file.rpartition(".")[0]


class ExportedLine(msgspec.Struct, frozen=True):
    file: str
    text: str
    split: Split


def outline(box: Box) -> Outline:
    """A quadrilateral starts at its text's top left, which is how other tools tell its direction."""
    return geometry.reading_corners(box.points, box.angle) if geometry.is_convex_quad(box.points) else box.points


def whole_pixels(box: Box) -> list[tuple[int, int]]:
    return [(round(x), round(y)) for x, y in outline(box)]


class Destination:
    """A folder being filled. Its name will be `name`."""

    def __init__(self, project: Project, folder: Path, name: str, kind: Kind) -> None:
        self.folder, self.name, self.kind = folder, name, kind
        self.pages = self.boxes = 0  # written so far
        self.project, self._disk = project, threading.Lock()
        self._labelled = [
            (page, [box for box in project.boxes(page.id) if box.confirmed and box.kind is kind])
            for page in project.pages()
        ]
        if not any(boxes for _, boxes in self._labelled):
            raise InktuneError(
                tr("The project has no confirmed {kind} box. Confirm some, then export again.", kind=translated(kind))
            )

    def samples(self) -> list[Sample]:
        return [Sample(page, box) for page, boxes in self._labelled for box in boxes]

    def write_rows(self, file: str, rows: Iterable[str]) -> None:
        with (self.folder / file).open("w", encoding="utf-8", newline="\n") as stream:
            stream.writelines(f"{row}\n" for row in rows)

    def write_split_lists(self, rows: Sequence[tuple[Split, str]]) -> Job:
        used = {split for split, _ in rows}
        for split in {Split.TRAIN, Split.VAL} | used:
            self.write_rows(f"{split}.txt", (row for its_split, row in rows if its_split is split))
        for split in sorted({Split.TRAIN, Split.VAL} - used):
            yield Note(
                tr(
                    "{file} is empty. To train elsewhere, move pages to {split} and export again.",
                    file=f"{split}.txt",
                    split=translated(split),
                )
            )

    def copy_pages(self, prefix: str = "", with_empty: bool = False) -> Generator[Event, None, list[ExportedPage]]:
        """Write the image of each labelled page. `with_empty` adds the complete pages that have no text."""
        (self.folder / prefix).mkdir(exist_ok=True)
        names = Names()
        wanted = [
            ExportedPage(page, boxes, prefix + names.new(page_stem(page)))
            for page, boxes in self._labelled
            if boxes or (with_empty and page.complete)
        ]
        return (yield from self._each(tr("Copying pages"), wanted, self._copy))

    def _copy(self, each: ExportedPage) -> ExportedPage:
        scan = self.project.locate(each.page.path)
        if is_plain_image(scan, each.page):
            file = each.file + scan.suffix.lower()
            shutil.copyfile(scan, self.folder / file)
        else:
            file = f"{each.file}.png"
            (self.folder / file).write_bytes(encode_png(page_pixels(self.project, each.page)))
        return ExportedPage(each.page, each.boxes, file)

    def cut_lines(self, folder_for: Callable[[Split], str]) -> Generator[Event, None, list[ExportedLine]]:
        """Write the crop of each box that has text. Crops of one group are named as those of one page."""
        names, stems, numbers = Names(), dict[str, str](), Counter[str]()
        wanted, lines = [], {}
        for page, all_boxes in self._labelled:
            boxes = [box for box in all_boxes if box.text.strip() and not box.unreadable]
            if boxes and (group := group_of(page)) not in stems:
                stems[group] = names.new(source_of_crop(page.path) or page_stem(page))
            for box in boxes:
                split = Sample(page, box).split
                file = f"{folder_for(split)}/{crop_stem(stems[group], numbers[group])}.png"
                lines[box.id] = ExportedLine(file, as_line(box.text), split)
                numbers[group] += 1
            wanted += [ExportedPage(page, boxes, "")] if boxes else []
        for split in {line.split for line in lines.values()}:
            (self.folder / folder_for(split)).mkdir(exist_ok=True)

        def cut(each: ExportedPage) -> ExportedPage:
            pixels = page_pixels(self.project, each.page)
            for start in range(0, len(each.boxes), _CROPS_AT_ONCE):
                batch = each.boxes[start : start + _CROPS_AT_ONCE]
                self._write_files({lines[b.id].file: encode_png(cut_out(pixels, b.points, b.angle)) for b in batch})
            return each

        done = [box for each in (yield from self._each(tr("Cutting lines"), wanted, cut)) for box in each.boxes]
        if textless := sum(len(boxes) for _, boxes in self._labelled) - len(lines):
            yield Note(
                tr(
                    "Left out {boxes} with no text or marked {unreadable}.",
                    boxes=count(textless, "box", "boxes"),
                    unreadable=UNREADABLE,
                )
            )
        if changed := sum(lines[box.id].text != box.text for box in done):
            yield Note(
                tr(
                    "In {labels}, white space became single spaces or accents were composed.",
                    labels=count(changed, "label"),
                )
            )
        return [lines[box.id] for box in done]

    def _write_files(self, contents: Mapping[str, bytes]) -> None:
        with self._disk:  # threads that make files in one folder at once only slow each other down
            for file, content in contents.items():
                with open(f"{self.folder}/{file}", "wb") as stream:
                    stream.write(content)

    def _each(
        self, stage: str, pages: Sequence[ExportedPage], write: Callable[[ExportedPage], ExportedPage]
    ) -> Generator[Event, None, list[ExportedPage]]:
        def attempt(each: ExportedPage) -> ExportedPage | LeftOut:
            try:
                return write(each)
            except UnreadableScan as error:
                return LeftOut(each.page.name, str(error))

        done = []
        pace = Pace(stage, len(pages))
        yield pace.start()
        for outcome in map_in_threads(attempt, pages):
            if isinstance(outcome, LeftOut):
                yield outcome
            else:
                done.append(outcome)
            yield from pace.advance()
        self.pages, self.boxes = len(done), sum(len(each.boxes) for each in done)
        if not self.boxes:
            raise InktuneError(tr("Nothing could be exported: the boxes have no text, or their scans are missing."))
        return done
