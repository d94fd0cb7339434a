"""The pictures of single characters from which an SDT model takes a hand. A project keeps them."""

from pathlib import Path

from inktune.errors import InktuneError
from inktune.files import write_file
from inktune.formats.png import encode_png
from inktune.imaging.crop import as_bgr, fit_within
from inktune.imaging.decode import Pixels, decode
from inktune.project.store import Project
from inktune.translation import tr

MOST_REFERENCES = 60
_SIDE, _LEAST_CONTRAST = 256, 30


def references(project: Project) -> list[Path]:
    """Oldest first."""
    return sorted((project.data_folder / "hand").glob("[0-9]" * 6 + ".png"))


def add_reference(project: Project, picture: Pixels) -> None:
    project.db.require_writable()
    check_number(len(kept := references(project)) + 1)
    number = int(kept[-1].stem) + 1 if kept else 1
    write_file(project.data_folder / "hand" / f"{number:06}.png", encode_png(_usable(picture, tr("The picture"))))


def remove_reference(project: Project, file: Path) -> None:
    project.db.require_writable()
    file.unlink(missing_ok=True)


def read_reference(file: Path) -> Pixels:
    return as_bgr(_usable(decode(file), str(file)))


def check_number(pictures: int) -> None:
    if not 0 < pictures <= MOST_REFERENCES:
        raise InktuneError(
            tr(
                "A hand needs 1 to {most_references} pictures, each of one character. About 15 will do.",
                most_references=MOST_REFERENCES,
            )
        )


def _usable(picture: Pixels, name: str) -> Pixels:
    if min(picture.shape[:2]) < 3 or (picture.max(axis=(0, 1)) - picture.min(axis=(0, 1))).max() < _LEAST_CONTRAST:
        raise InktuneError(tr("{name} shows no character. Give one with ink on it.", name=name))
    return fit_within(picture, _SIDE, _SIDE) if max(picture.shape[:2]) > _SIDE else picture
