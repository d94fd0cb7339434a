"""Pages and boxes to and from table rows."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import astuple

from inktune.imaging.geometry import Outline
from inktune.project.records import Box, Page

PAGE_COLUMNS = ", ".join(f'page."{name}"' for name in Page.__struct_fields__)
BOX_COLUMNS = ", ".join(f'box."{name}"' for name in Box.__struct_fields__)


def _values(names: Sequence[str]) -> str:
    return "({}) VALUES ({})".format(", ".join(f'"{name}"' for name in names), ", ".join("?" * len(names)))


# Replacing a page would delete its boxes, so it is updated in place.
PUT_PAGE = f"INSERT INTO page {_values(Page.__struct_fields__)} ON CONFLICT (id) DO UPDATE SET " + ", ".join(
    f'"{name}" = excluded."{name}"' for name in Page.__struct_fields__[1:]
)
PUT_BOX = f"REPLACE INTO box {_values(Box.__struct_fields__)}"

_decode_points = msgspec.json.Decoder(Outline).decode
_decode_doubts = msgspec.json.Decoder(tuple[int, ...]).decode
_JSON_FIELDS = [Box.__struct_fields__.index(name) for name in ("points", "found_at", "doubts")]


def page_row(page: Page) -> Sequence[object]:
    return astuple(page)


def box_row(box: Box) -> Sequence[object]:
    row = list(astuple(box))
    for index in _JSON_FIELDS:
        row[index] = msgspec.json.encode(row[index]).decode()
    return row


def to_page(row: Sequence[Any]) -> Page:
    fields = dict(zip(Page.__struct_fields__, row, strict=True))
    return msgspec.convert(fields, Page, strict=False)


def to_box(row: Sequence[Any]) -> Box:
    fields = dict(zip(Box.__struct_fields__, row, strict=True))
    fields["points"] = _decode_points(fields["points"])
    fields["found_at"] = _decode_points(fields["found_at"])
    fields["doubts"] = _decode_doubts(fields["doubts"])
    return msgspec.convert(fields, Box, strict=False)
