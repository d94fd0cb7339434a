"""Text from a file, a pattern or dates."""

import re
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np

from inktune.errors import InktuneError
from inktune.formats.label_file import LabelFile, Setting, check_encoding
from inktune.formats.labels import BadLabels
from inktune.patterns import alternatives, filled
from inktune.project.records import as_line
from inktune.project.samples import evenly
from inktune.translation import tr

_MOST_CHARACTERS = 1_000_000  # that are taken from a file, evenly
_LONGEST_ROW = 2000
_FIRST_DAY, _SECONDS = datetime(1950, 1, 1), 100 * 365 * 24 * 3600
_DATE_PARTS = {"YYYY": "%Y", "YY": "%y", "MMM": "%b", "MM": "%m", "DD": "%d", "hh": "%H", "mm": "%M", "ss": "%S"}
_DATE_PART = re.compile("|".join(_DATE_PARTS))
_STRETCH_OF_A_ROW = re.compile(rf".{{1,{_LONGEST_ROW}}}(?:\s|$)|.{{1,{_LONGEST_ROW}}}")


def rows_of(file: Path, encoding: str | None) -> list[str]:
    try:
        check_encoding(encoding or "utf-8")
        rows = [row for _, row in LabelFile(file, Setting(encoding)).rows()]
    except BadLabels as error:
        raise InktuneError(tr("{file}: {error}", file=file, error=error)) from error
    if not rows:
        raise InktuneError(tr("{file} holds no text. Choose another file.", file=file))
    rows = [part for row in rows for part in ([row] if len(row) <= _LONGEST_ROW else _STRETCH_OF_A_ROW.findall(row))]
    return [as_line(row) for row in evenly(rows, max(1, len(rows) * _MOST_CHARACTERS // sum(map(len, rows))))]


def codes_like(pattern: str, number: int, random: np.random.Generator) -> list[str]:
    forms = [each for each in alternatives(pattern.strip()) if each]
    return [as_line(filled(forms[index % len(forms)], random)) for index in range(number)]


def dates_like(pattern: str, number: int, random: np.random.Generator) -> list[str]:
    forms = [each for each in pattern.split("|") if each.strip()]
    if not all(map(_DATE_PART.search, forms)):
        raise InktuneError(tr("“{pattern}” is no form of a date. Write one such as DD.MM.YYYY.", pattern=pattern))

    def dated(form: str) -> str:
        moment = _FIRST_DAY + timedelta(seconds=int(random.integers(_SECONDS)))
        return as_line(_DATE_PART.sub(lambda part: moment.strftime(_DATE_PARTS[part[0]]), form))

    return [dated(forms[index % len(forms)]) for index in range(number)]
