"""How a file's text looks in an encoding, for a person to judge."""

from pathlib import Path

from inktune.formats import archives
from inktune.formats.label_file import LabelFile, Setting
from inktune.formats.labels import BadLabels

_ROWS = 30


def preview(file: Path, encoding: str) -> str:
    """The first rows that depend on the encoding, or the names in a zip. Empty if it cannot be read so."""
    try:
        if file.suffix.lower() == ".zip":
            with archives.opened(file, encoding) as archive:
                rows = archive.namelist()
        else:
            rows = [row for _, row in LabelFile(file, Setting(encoding)).rows()]
    except (BadLabels, OSError):
        return ""
    return "\n".join(row[:300] for row in sorted(rows, key=str.isascii)[:_ROWS])
