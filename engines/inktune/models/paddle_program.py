"""The files of a Paddle inference model, read as plain data."""

import math
import struct
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np

from inktune.models.graph import Array
from inktune.translation import tr

_TYPES = {"0.t_f32": "<f4", "0.t_f64": "<f8", "0.t_i32": "<i4", "0.t_i64": "<i8"}


class Operation(NamedTuple):
    name: str
    inputs: list[int]  # values are numbered, and 0 is an input that is left out
    output: int  # the first; any others only serve training
    shape: list[int]  # of that, with -1 for a size that is free
    options: dict[str, Any]


def read_program(program: bytes, parameters: Path) -> tuple[list[Operation], dict[int, Array]]:
    """The operations, and the weights by their numbers. Damage raises a `LookupError` or a `ValueError`."""
    entries = msgspec.json.decode(program)["program"]["regions"][0]["blocks"][0]["ops"]
    declared = {each["A"][3]: each["O"] for each in entries if each["#"] == "p"}
    return [_operation(each) for each in entries if each["#"] != "p"], _weights(declared, parameters.read_bytes())


def _operation(entry: Mapping[str, Any]) -> Operation:
    first: Any = entry["O"][0] if entry["O"] else {"%": 0, "TT": {"#": ""}}
    shape = first["TT"]["D"][1] if first["TT"]["#"] == "0.t_dtensor" else []
    options = {each["N"]: _plain(each["AT"]) for each in entry["A"]}
    name = entry["#"].partition(".")[2].removesuffix("_")
    return Operation(name, [each["%"] for each in entry["I"]], first["%"], shape, options)


def _plain(attribute: Mapping[str, Any]) -> Any:
    return list(map(_plain, attribute["D"])) if attribute["#"] == "0.a_array" else attribute.get("D")


def _weights(declared: Mapping[str, Any], content: bytes) -> dict[int, Array]:
    """They lie in the order of their names, each after a header that ends with a description of its own length."""
    weights, offset = {}, 0
    for name in sorted(declared):
        kind, shape = declared[name]["TT"]["D"][:2]
        if offset + 20 > len(content):
            raise ValueError(tr("the weights end early"))
        offset += 20 + struct.unpack_from("<I", content, offset + 16)[0]
        values = np.frombuffer(content, _TYPES[kind["#"]], math.prod(shape), offset).reshape(shape)
        weights[declared[name]["%"]], offset = values, offset + values.nbytes
    if offset != len(content):
        raise ValueError(tr("the weights are not this program's"))
    return weights
