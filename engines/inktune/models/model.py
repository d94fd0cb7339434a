"""A model: weights, alphabet and preprocessing. On disk it is a folder in PaddleOCR's own layout."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

import msgspec
import onnx

from inktune.errors import InktuneError
from inktune.files import make_folder, write_file
from inktune.models import graph as graphs
from inktune.models.catalog import CONFIG_FILE, DICTIONARY_FILE, GRAPH_FILE, Role
from inktune.models.config_file import FORMAT_VERSION, Config, detector_config, read_config, reader_config
from inktune.models.graph_file import find_graph, read_graph
from inktune.translation import tr
from inktune.versioned import decode_versioned

PP_OCR, NO_NETWORK = "PP-OCR", "MSER"  # values of `Model.network`, beside the names of our own networks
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
            name="",
            role=role,
            official_name=_FALLBACK_NAMES.get(role, network),
            graph=graph,
            alphabet=tuple(alphabet),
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

    @cached_property
    def classes(self) -> tuple[str, ...]:
        return ("", *self.alphabet, " ")


def load_model(path: Path, name: str) -> Model:
    """From a folder or a file, in ONNX or in Paddle's format."""
    file = find_graph(path)
    graph, metadata = read_graph(file)
    if _OWN in metadata:
        return _own_model(file, graph, metadata, name)
    graph = graphs.tidied(graph)
    source, result = (graphs.declared_shape(value) for value in (graph.graph.input[0], graph.graph.output[0]))
    if len(source) != 4 or source[1] != 3 or len(result) not in (3, 4):
        raise InktuneError(
            tr("{file} is neither a PP-OCR reader nor a detector. Choose another model file.", file=file)
        )
    role, classes = (Role.READER, result[2]) if len(result) == 3 else (Role.DETECTOR, 0)
    owns_its_folder = path.is_dir() or file.stem == Path(GRAPH_FILE).stem
    config = read_config(file.with_name(CONFIG_FILE)) if owns_its_folder else Config()
    convolutions = sum(node.op_type == "Conv" for node in graph.graph.node)
    official = config.model_name or metadata.get("model_name") or _KNOWN_STRUCTURES.get((role, convolutions, classes))
    if not re.fullmatch(r"[\w.-]*", official or ""):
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
    its = decode_versioned(metadata[_OWN], file, _Description, FORMAT_VERSION)
    model = Model.of_our_own(its.role, its.network, graph, its.layout, its.alphabet)
    return replace(model, name=name, tuned_from=metadata.get("tuned_from", ""))


def _thresholds(file: Path, metadata: dict[str, str]) -> Thresholds:
    try:
        return Thresholds(**{name: float(metadata[name]) for name in Thresholds._fields if name in metadata})
    except ValueError as error:
        raise InktuneError(
            tr("{file} has a threshold that is not a number. Export the model again.", file=file)
        ) from error


def _alphabet(file: Path, config: Config, metadata: dict[str, str], classes: int) -> tuple[str, ...]:
    alphabet = config.alphabet or _lines(metadata.get("character", "")) or _dictionary(file.with_name(DICTIONARY_FILE))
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
    return alphabet


def _lines(text: str) -> tuple[str, ...]:
    return tuple(text.removesuffix("\n").split("\n")) if text else ()


def _dictionary(file: Path) -> tuple[str, ...]:
    try:
        return _lines(file.read_text("utf-8-sig")) if file.is_file() else ()
    except UnicodeDecodeError as error:
        raise InktuneError(tr("{file} is not in UTF-8. Save it so, as PaddleOCR needs it.", file=file)) from error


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
    if model.role is Role.READER:
        write_file(folder / CONFIG_FILE, reader_config(model.official_name, model.height, model.alphabet))
    elif model.role is Role.DETECTOR:
        write_file(folder / CONFIG_FILE, detector_config(model.official_name, model.thresholds._asdict()))
    write_file(folder / GRAPH_FILE, graph.SerializeToString())


def save_alphabet(model: Model, file: Path) -> None:
    """A line for each of its answers."""
    file.write_text("".join(f"{each}\n" for each in model.alphabet), "utf-8", newline="\n")
