"""The jobs that preview generated lines and add them to a project."""

from collections.abc import Generator, Sequence
from contextlib import ExitStack
from pathlib import Path

from inktune.errors import InktuneError
from inktune.events import Event, Finished, Job, LeftOut, Note, Pace, Progress
from inktune.files import new_folder
from inktune.generating import sheets
from inktune.generating.fonts import choose_fonts
from inktune.generating.lines import Line, Lines, named
from inktune.generating.recipe import MOST_LINES, USUAL_LINES, Recipe
from inktune.imaging import geometry
from inktune.imaging.strokes import as_svg
from inktune.project.records import Split
from inktune.project.samples import evenly, labelled_samples
from inktune.project.splits import ensure_validation
from inktune.project.store import Project
from inktune.translation import tr
from inktune.wording import count, sentences

_REAL_SHOWN, _GENERATED_SHOWN = 3, 9


def preview_lines(project: Path, recipe: Recipe | None = None, out: Path | None = None) -> Job:
    """Write a picture of a few of the project's lines above a few generated ones. The project stays as it is."""
    if out and out.suffix.lower() != ".png":
        raise InktuneError(tr("The preview is a PNG picture. Give a name that ends in .png, not {out}.", out=out.name))
    yield Progress(tr("Getting ready"))
    with Project(project) as opened:
        out, lines = out or opened.data_folder / "synth-preview.png", Lines(opened, recipe or Recipe())
        if any(opened.locate(page.path) == out.resolve() for page in opened.pages(with_generated=True)):
            raise InktuneError(tr("{out} is one of the project's scans. Choose another name.", out=out))
        yield from lines.prepare(_GENERATED_SHOWN)
        made = yield from _made(lines, _GENERATED_SHOWN, Pace(tr("Generating"), _GENERATED_SHOWN))
    real = evenly(lines.real, _REAL_SHOWN)
    outlines = sheets.write_pictures(out, [each.picture for each in (*real, *made)])
    rows = [
        {"text": line.text, "generated": row >= len(real), "box": geometry.bounds(outline)}
        for row, (line, outline) in enumerate(zip((*real, *made), outlines, strict=True))
    ]
    summary = [
        tr("{out} shows {number} of your lines, and below them these:", out=out, number=len(real)),
        *(f"    {each.text}" for each in made),
        _about_missing(lines),
    ]
    yield Finished("\n".join(summary).strip(), {"preview": str(out), "rows": rows, "missing": lines.missing})


def synthesise(project: Path, recipe: Recipe | None = None, lines: int = USUAL_LINES, svg: Path | None = None) -> Job:
    """Add so many generated lines, all or none. The new or empty folder `svg` gets a hand's pen paths."""
    recipe = recipe or Recipe()
    if not 0 < lines <= MOST_LINES:
        raise InktuneError(tr("Between 1 and {most_lines:,} lines can be generated at a time.", most_lines=MOST_LINES))
    if svg and not recipe.model:
        raise InktuneError(tr("Only an SDT model's lines have pen paths to save as SVG. Give one (--model)."))
    yield Progress(tr("Getting ready"))
    with Project(project) as opened, ExitStack() as stack:
        opened.db.require_writable()
        folder = stack.enter_context(new_folder(svg)) if svg else None
        yield from _settle_validation(opened)
        source = Lines(opened, recipe)
        yield from source.prepare(lines)
        added = yield from _add(opened, source, lines, folder)
        if recipe.fonts is not None and not recipe.model:
            choose_fonts(opened, recipe.fonts)
        total = opened.generated_lines()
    new = count(added, "generated line")
    summary = sentences(
        tr("Added {lines}, which makes {total:,}.", lines=new, total=total)
        if total > added
        else tr("Added {lines}.", lines=new),
        tr("Their pen paths are in {svg}.", svg=svg) if svg else "",
        _about_missing(source),
    )
    yield Finished(summary, {"added": added, "generated": total, "missing": source.missing})


def _settle_validation(project: Project) -> Job:
    """Now, since a line that training moved to val later would already have given its words."""
    own = labelled_samples(project)
    can_spare = sum(each.page.split is Split.TRAIN and each.can_score for each in own) > 1
    if can_spare and (moved := ensure_validation(project, own)):
        yield Note(moved)


def _made(source: Lines, number: int, pace: Pace) -> Generator[Event, None, list[Line]]:
    made = []
    for line in source.make(number):
        if isinstance(line, LeftOut):
            yield line
        else:
            made.append(line)
        yield from pace.advance()
    if not made:
        raise InktuneError(tr("The model wrote no line whole. Train it for longer, or use fonts."))
    return made


def _add(project: Project, source: Lines, number: int, svg: Path | None) -> Generator[Event, None, int]:
    pace, files, written, added = Pace(tr("Generating"), number), [], [], 0
    yield pace.start()
    try:
        for start in range(0, number, sheets.LINES_A_SHEET):
            made = yield from _made(source, min(sheets.LINES_A_SHEET, number - start), pace)
            files.append(file := sheets.new_file(project))
            written.append(sheets.write_sheet(project, file, [e.picture for e in made], [e.text for e in made]))
            if svg:
                _save_paths(svg, made, added)
            added += len(made)
        sheets.store(project, written, source.lenders)
    finally:
        stored = {page.name for page in project.pages(with_generated=True)}
        for file in files:
            if file.name not in stored:
                file.unlink(missing_ok=True)
    return added


def _save_paths(folder: Path, lines: Sequence[Line], before: int) -> None:
    with (folder / "labels.txt").open("a", encoding="utf-8", newline="\n") as labels:
        for number, line in enumerate(lines, before + 1):
            (folder / f"{number:05}.svg").write_text(as_svg(line.strokes), "utf-8")
            labels.write(f"{number:05}.svg\t{line.text}\n")


def _about_missing(source: Lines) -> str:
    return tr("Left out {missing} that cannot be drawn.", missing=named(list(source.missing))) if source.missing else ""
