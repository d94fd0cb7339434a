"""Names for the files that Inktune writes, which hold on every system."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePosixPath

from inktune.formats.naming import folded
from inktune.project.records import Page

_MOST_BYTES = 220  # of the usual 255, which leaves room for a crop's number and a suffix
_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
_DEVICE = re.compile(r"^(CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(COM|LPT)[0-9¹²³])(?= *(\.|$))", re.IGNORECASE)


def windows_forbids(name: str) -> bool:
    return bool(_FORBIDDEN.search(name) or _DEVICE.match(name)) or name.endswith((".", " "))


class Names:
    """Gives out file stems that differ on every system, though the scans' own may not."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(map(folded, taken))
        self._tried: Counter[str] = Counter()

    def new(self, wanted: str) -> str:
        name = wanted = _allowed(wanted) or "page"
        while folded(name) in self._taken:
            self._tried[wanted] += 1
            name = f"{wanted}-{self._tried[wanted] + 1}"
        self._taken.add(folded(name))
        return name


def page_stem(page: Page) -> str:
    stem = PurePosixPath(page.path).stem
    return f"{stem}-p{page.frame + 1}" if page.frame or page.dpi else stem


def _allowed(name: str) -> str:
    short = _FORBIDDEN.sub("_", name).encode()[:_MOST_BYTES].decode(errors="ignore")
    return _DEVICE.sub(r"\1_", short.strip(". "))
