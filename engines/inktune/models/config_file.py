"""The `inference.yml` beside a graph, which tells PaddleOCR its name, its alphabet and how to run it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from inktune.errors import InktuneError
from inktune.limits import MAX_BOXES_PER_PAGE
from inktune.translation import tr

FORMAT_VERSION = 1
_DECODE = {"DecodeImage": {"img_mode": "BGR", "channel_first": False}}


class Config(NamedTuple):
    model_name: str = ""
    alphabet: tuple[str, ...] = ()
    format: int = 0


def read_config(file: Path) -> Config:
    if not file.is_file():
        return Config()
    try:
        config = _parsed(file.read_bytes())
    except (yaml.YAMLError, AttributeError, TypeError, ValueError) as error:
        raise InktuneError(tr("{file} is damaged. Download or export the model again.", file=file)) from error
    if config.format > FORMAT_VERSION:
        raise InktuneError(
            tr(
                "{file} was saved by a newer Inktune (format {version}). Update Inktune.",
                file=file,
                version=config.format,
            )
        )
    return config


@lru_cache(maxsize=4)  # a large alphabet is slow to parse, and a base and its runs mostly share one
def _parsed(content: bytes) -> Config:
    # The base loader builds nothing but strings, so the character 1 is no number.
    config = yaml.load(content, yaml.CBaseLoader)
    general, after, own = (dict(config.get(key, {})) for key in ("Global", "PostProcess", "Inktune"))
    return Config(str(general.get("model_name", "")), tuple(after.get("character_dict", ())), int(own.get("format", 0)))


def reader_config(model_name: str, height: int, alphabet: Sequence[str]) -> bytes:
    steps = [_DECODE, {"RecResizeImg": {"image_shape": [3, height, 320]}}]
    return _dumped(model_name, steps, {"name": "CTCLabelDecode", "character_dict": list(alphabet)})


def detector_config(model_name: str, thresholds: Mapping[str, float]) -> bytes:
    resize, normalise = {"DetResizeForTest": {"resize_long": 960}}, {"NormalizeImage": {"order": "hwc"}}
    after = {"name": "DBPostProcess", "max_candidates": MAX_BOXES_PER_PAGE, **thresholds}
    return _dumped(model_name, [_DECODE, resize, normalise, {"ToCHWImage": None}], after)


def _dumped(model_name: str, steps: list[Any], after: dict[str, Any]) -> bytes:
    config = {
        "Global": {"model_name": model_name},
        "PreProcess": {"transform_ops": steps},
        "PostProcess": after,
        "Inktune": {"format": FORMAT_VERSION},
    }
    return yaml.dump(config, Dumper=yaml.CSafeDumper, encoding="utf-8")
