"""Finding a model's graph, and reading it as data. Nothing in its files is run as code."""

from pathlib import Path

import onnx
from google.protobuf.message import DecodeError

from inktune.errors import InktuneError
from inktune.models import graph as graphs
from inktune.models.catalog import GRAPH_FILE, PADDLE_FILES
from inktune.models.from_paddle import graph_from_paddle
from inktune.translation import tr


def find_graph(path: Path) -> Path:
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


def read_graph(file: Path) -> tuple[onnx.ModelProto, dict[str, str]]:
    """With its metadata."""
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
