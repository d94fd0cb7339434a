"""What the formats of pen paths share, and their export as SVG."""

from collections.abc import Iterable
from itertools import islice

from inktune.events import Job, LeftOut, Pace
from inktune.formats.file_names import Names
from inktune.formats.labels import Labels, Reading, Shape
from inktune.formats.writing import Destination
from inktune.imaging.strokes import Strokes, as_svg
from inktune.project.ink import PER_SHEET, sheet_of, with_paths
from inktune.project.records import Kind
from inktune.project.splits import group_of
from inktune.translation import tr


def sheets(writer: str, characters: Iterable[tuple[str, Strokes]]) -> Reading:
    remaining, name = iter(characters), writer.rpartition("/")[2]
    while some := list(islice(remaining, PER_SHEET)):
        picture, outlines = sheet_of([path for _, path in some])
        shapes = [Shape(outline, text) for outline, (text, _) in zip(outlines, some, strict=True)]
        image = f"{Names().new(name[:80])}.png"
        yield Labels(image=image, shapes=shapes, embedded=picture, is_drawn=True, kind=Kind.INK, writer=writer)


def write_svg(out: Destination) -> Job:
    """A folder for each writer. A file's name has its character's code too, since `a` and `A` are one on Windows."""
    samples, names, folders = out.samples(), Names(), dict[str, tuple[str, Names]]()
    pace, pages = Pace(tr("Writing pen paths"), len(samples)), set()
    for sample, path in with_paths(out.project, samples):
        if isinstance(path, LeftOut):
            yield path
            continue
        if (writer := group_of(sample.page)) not in folders:
            folders[writer] = names.new(writer), Names()
            (out.folder / folders[writer][0]).mkdir()
        (folder, files), text = folders[writer], sample.box.text.strip()[:8]
        name = files.new(" ".join([*(f"{ord(each):04X}" for each in text), text]))
        (out.folder / folder / f"{name}.svg").write_text(as_svg(path), "utf-8")
        pages.add(sample.page.id)
        out.pages, out.boxes = len(pages), out.boxes + 1
        yield from pace.advance()
