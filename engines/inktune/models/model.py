"""A model: weights, alphabet and preprocessing. On disk it is a folder in PaddleOCR's own layout."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

import msgspec
import onnx
import yaml
from google.protobuf.message import DecodeError

from inktune.errors import InktuneError
from inktune.files import make_folder, write_file
from inktune.limits import MAX_BOXES_PER_PAGE
from inktune.models import graph as graphs
from inktune.models.catalog import CONFIG_FILE, DICTIONARY_FILE, GRAPH_FILE, PADDLE_FILES, Role
from inktune.models.from_paddle import graph_from_paddle
from inktune.translation import tr

FORMAT_VERSION = 1
PP_OCR = "PP-OCR"
_OWN = "inktune"
Layout = TypeVar("Layout")

RIGHT_TO_LEFT_NAME = "arabic_PP-OCRv5_mobile_rec"  # only under this name does PaddleOCR give typed order

# A bare graph's official name, by its role, its number of convolutions and its number of classes.
_KNOWN_STRUCTURES = {
    (Role.READER, 57, 18710): "PP-OCRv6_small_rec",
    (Role.READER, 38, 6625): "PP-OCRv4_mobile_rec",
    (Role.DETECTOR, 83, 0): "PP-OCRv6_small_det",
    (Role.DETECTOR, 62, 0): "PP-OCRv4_mobile_det",
}
# PaddleOCR runs any ONNX graph of the right role under these names.
_FALLBACK_NAMES = {Role.READER: "PP-OCRv5_mobile_rec", Role.DETECTOR: "PP-OCRv5_mobile_det"}


class Thresholds(NamedTuple):
    """How a detector's map becomes boxes, under PaddleOCR's names. Its pipeline's 0.6 drops faint lines."""

    thresh: float = 0.3  # from which a pixel is text
    box_thresh: float = 0.5  # the least mean inside a box
    unclip_ratio: float = 1.6  # how far a box grows


@dataclass(frozen=True)
class Model:
    name: str  # what the user calls it
    role: Role
    official_name: str  # the architecture, which PaddleOCR must be told beside the folder
    graph: onnx.ModelProto  # tidied
    alphabet: tuple[str, ...] = ()  # without the blank before it and the space after it
    height: int = 48
    tuned_from: str = ""  # its base's name; empty for a stock model
    recognised: bool = True  # False if `official_name` only stands in for an unknown architecture
    thresholds: Thresholds = Thresholds()  # noqa: RUF009
    network: str = PP_OCR
    layout: Mapping[str, Any] = field(default_factory=dict)  # the sizes from which a network of our own is built
    untrained: bool = False

    @classmethod
    def of_our_own(
        cls, role: Role, network: str, graph: onnx.ModelProto, layout: object, alphabet: Sequence[str]
    ) -> Self:
        return cls(
            *("", role, _FALLBACK_NAMES.get(role, network), graph, tuple(alphabet)),
            height=graphs.declared_shape(graph.graph.input[0])[2],
            recognised=False,
            network=network,
            layout=msgspec.to_builtins(layout),
        )

    def layout_as(self, kind: type[Layout]) -> Layout:
        try:
            return msgspec.convert(self.layout, kind)
        except msgspec.ValidationError as error:
            raise InktuneError(
                tr("{name} is damaged, or from a newer Inktune ({error}).", name=self.name, error=error)
            ) from error

    def is_stock(self, *names: str) -> bool:
        """Whether it is an official model as published; and one of these, if any are named."""
        return self.recognised and not self.tuned_from and (not names or self.official_name in names)

    @property
    def classes(self) -> tuple[str, ...]:
        return ("", *self.alphabet, " ")


def load_model(path: Path, name: str) -> Model:
    """From a folder or a file, in ONNX or in Paddle's format. Nothing in either is run as code."""
    file = _graph_file(path)
    graph, metadata = _read_graph(file)
    if _OWN in metadata:
        return _own_model(file, graph, metadata, name)
    graph = graphs.tidied(graph)
    source, result = (graphs.declared_shape(value) for value in (graph.graph.input[0], graph.graph.output[0]))
    if len(source) != 4 or source[1] != 3 or len(result) not in (3, 4):
        raise InktuneError(
            tr("{file} is neither a PP-OCR reader nor a detector. Choose another model file.", file=file)
        )
    role, classes = (Role.READER, result[2]) if len(result) == 3 else (Role.DETECTOR, 0)
    config = _read_config(file.with_name(CONFIG_FILE)) if path.is_dir() or file.stem == Path(GRAPH_FILE).stem else {}
    convolutions = sum(node.op_type == "Conv" for node in graph.graph.node)
    official = (
        config.get("Global", {}).get("model_name")
        or metadata.get("model_name")
        or _KNOWN_STRUCTURES.get((role, convolutions, classes))
    )
    if not re.fullmatch(r"[\w.-]*", str(official or "")):
        raise InktuneError(tr("{file} comes with a model name that is no name. Export the model again.", file=file))
    alphabet = _alphabet(file, config, metadata, classes) if role is Role.READER else ()
    return Model(
        name=name,
        role=role,
        official_name=official or _FALLBACK_NAMES[role],
        graph=graph,
        alphabet=alphabet,
        height=source[2] or 48,
        tuned_from=metadata.get("tuned_from", ""),
        recognised=bool(official),
        thresholds=_thresholds(file, metadata),
    )


class _Description(msgspec.Struct):
    """Of a network of our own, which keeps it in its graph's metadata."""

    role: Role
    network: str
    layout: dict[str, Any]
    alphabet: list[str]
    format: int = FORMAT_VERSION


def _own_model(file: Path, graph: onnx.ModelProto, metadata: dict[str, str], name: str) -> Model:
    try:
        its = msgspec.json.decode(metadata[_OWN], type=_Description)
    except msgspec.DecodeError as error:
        raise InktuneError(
            tr("{file} is damaged, or from a newer Inktune ({error}).", file=file, error=error)
        ) from error
    if its.format > FORMAT_VERSION:
        raise InktuneError(
            tr(
                "{parent} was saved by a newer Inktune (format {format}). Update Inktune.",
                parent=file.parent,
                format=its.format,
            )
        )
    model = Model.of_our_own(its.role, its.network, graph, its.layout, its.alphabet)
    return replace(model, name=name, tuned_from=metadata.get("tuned_from", ""))


def _thresholds(file: Path, metadata: dict[str, str]) -> Thresholds:
    try:
        return Thresholds(**{name: float(metadata[name]) for name in Thresholds._fields if name in metadata})
    except ValueError as error:
        raise InktuneError(
            tr("{file} has a threshold that is not a number. Export the model again.", file=file)
        ) from error


def _graph_file(path: Path) -> Path:
    """An ONNX graph, or a Paddle program."""
    if not path.is_dir():
        return path.with_suffix(".json") if path.suffix == ".pdiparams" else path
    programs = [each.with_suffix(".json") for each in path.glob("*.pdiparams")]
    for files in (list(path.glob(GRAPH_FILE)), list(path.glob("*.onnx")), programs, list(path.glob(PADDLE_FILES[0]))):
        if len(files) == 1:
            return files[0]
    raise InktuneError(
        tr(
            "{path} holds no {graph_file} or {paddle_files}. Choose a model's folder, or its file.",
            path=path,
            graph_file=GRAPH_FILE,
            paddle_files=PADDLE_FILES[0],
        )
    )


def _read_graph(file: Path) -> tuple[onnx.ModelProto, dict[str, str]]:
    if file.suffix == ".pdmodel" or (not file.exists() and file.with_suffix(".pdmodel").exists()):
        raise InktuneError(
            tr(
                "{parent} is in the format of Paddle 2, which Inktune cannot read. "
                "Use the model's ONNX version, or export it with Paddle 3.",
                parent=file.parent,
            )
        )
    damaged = InktuneError(tr("{file} is not an ONNX model, or is damaged. Download or export it again.", file=file))
    try:
        model = graph_from_paddle(file) if file.suffix == ".json" else onnx.load_model_from_string(file.read_bytes())
    except DecodeError as error:
        raise damaged from error
    if not (model.graph.node and model.graph.input and model.graph.output):
        raise damaged
    if graphs.refers_to_other_files(model):
        raise InktuneError(
            tr("{file} points to data in other files, which Inktune never follows. Use one whole file.", file=file)
        )
    if unknown := sorted({node.op_type for node in model.graph.node if not onnx.defs.has(node.op_type, node.domain)}):
        raise InktuneError(
            tr(
                "{file} uses the unknown operator {unknown}. Choose a standard ONNX model.",
                file=file,
                unknown=", ".join(unknown),
            )
        )
    return model, {entry.key: entry.value for entry in model.metadata_props}


def _read_config(file: Path) -> dict[str, Any]:
    if not file.is_file():
        return {}
    try:
        # The base loader builds nothing but strings, so the character 1 is no number.
        config = dict(yaml.load(file.read_bytes(), yaml.CBaseLoader))
        sections = {key: dict(config.get(key, {})) for key in ("Global", "PostProcess", "Inktune")}
        version = int(sections["Inktune"].get("format", 0))
    except (yaml.YAMLError, TypeError, ValueError) as error:
        raise InktuneError(tr("{file} is damaged. Download or export the model again.", file=file)) from error
    if version > FORMAT_VERSION:
        raise InktuneError(
            tr(
                "{parent} was saved by a newer Inktune (format {version}). Update Inktune.",
                parent=file.parent,
                version=version,
            )
        )
    return sections


def _alphabet(file: Path, config: dict[str, Any], metadata: dict[str, str], classes: int) -> tuple[str, ...]:
    alphabet = config.get("PostProcess", {}).get("character_dict")
    if not alphabet and "character" in metadata:
        alphabet = metadata["character"].removesuffix("\n").split("\n")
    if not alphabet and (listed := file.with_name(DICTIONARY_FILE)).is_file():
        alphabet = listed.read_text("utf-8-sig").removesuffix("\n").split("\n")
    if not alphabet:
        raise InktuneError(
            tr(
                "{file} comes without its dictionary. Choose its whole folder, with {config_file} or "
                "{dictionary_file}.",
                file=file,
                config_file=CONFIG_FILE,
                dictionary_file=DICTIONARY_FILE,
            )
        )
    if classes and classes != len(alphabet) + 2:
        raise InktuneError(
            tr(
                "{file} knows {classes:,} characters, but its dictionary lists {number:,}. "
                "Put the model's own {config_file} beside it.",
                file=file,
                classes=classes - 2,
                number=len(alphabet),
                config_file=CONFIG_FILE,
            )
        )
    return tuple(alphabet)


def save_model(model: Model, folder: Path) -> None:
    graph = onnx.ModelProto()
    graph.CopyFrom(model.graph)
    # The graph describes itself too, for RapidOCR and for whoever copies the one file.
    properties = {
        "character": "\n".join(model.alphabet),
        "model_name": model.official_name,
        "tuned_from": model.tuned_from,
    }
    if model.role is Role.DETECTOR:
        properties |= {name: str(value) for name, value in model.thresholds._asdict().items()}
    if model.network != PP_OCR:
        description = _Description(model.role, model.network, dict(model.layout), list(model.alphabet))
        properties[_OWN] = msgspec.json.encode(description).decode()
    onnx.helper.set_model_props(graph, {key: value for key, value in properties.items() if value})
    make_folder(folder)
    if model.role in _FALLBACK_NAMES:
        write_file(folder / CONFIG_FILE, yaml.dump(_config(model), Dumper=yaml.CSafeDumper, encoding="utf-8"))
    write_file(folder / GRAPH_FILE, graph.SerializeToString())


def _config(model: Model) -> dict[str, Any]:
    decode = {"DecodeImage": {"img_mode": "BGR", "channel_first": False}}
    steps: list[dict[str, Any]]
    after: dict[str, Any]
    if model.role is Role.READER:
        steps = [decode, {"RecResizeImg": {"image_shape": [3, model.height, 320]}}]
        after = {"name": "CTCLabelDecode", "character_dict": list(model.alphabet)}
    else:
        steps = [decode, {"DetResizeForTest": {"resize_long": 960}}, {"NormalizeImage": {"order": "hwc"}}]
        steps.append({"ToCHWImage": None})
        after = {"name": "DBPostProcess", "max_candidates": MAX_BOXES_PER_PAGE, **model.thresholds._asdict()}
    return {
        "Global": {"model_name": model.official_name},
        "PreProcess": {"transform_ops": steps},
        "PostProcess": after,
        "Inktune": {"format": FORMAT_VERSION},
    }
