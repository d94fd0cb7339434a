import shutil

import numpy as np
import onnx
import paddle
import pytest
from onnx.external_data_helper import set_external_data
from paddle import nn

from inktune.demo import demo_page
from inktune.errors import InktuneError
from inktune.imaging.crop import crop, resize
from inktune.models import ink_map, reader
from inktune.models.catalog import Role
from inktune.models.from_paddle import graph_from_paddle
from inktune.models.library import obtain
from inktune.models.model import load_model, save_model
from inktune.models.runtime import onnx_network
from inktune.training.graph_layer import GraphLayer
from inktune.training.to_paddle import save_as_paddle


def in_paddles_format(file, folder):
    save_model(model := load_model(file, ""), folder)
    save_as_paddle(model.graph, folder)
    (folder / "inference.onnx").unlink()
    return model


@pytest.mark.parametrize("name", ["v4_rec", "v6_rec", "v4_det", "v6_det"])
def test_paddles_format_gives_the_same_in_paddle_and_when_read_back(weights, name, tmp_path):
    model, (picture, [box, *_]) = in_paddles_format(weights[name], tmp_path), demo_page(1)
    line = reader.to_input(resize(crop(np.asarray(picture), box.points, box.angle), 400, 48))
    batch = line if model.alphabet else ink_map.to_input(np.asarray(picture)[64:192, 64:224])
    expected, back = onnx_network(model.graph)(batch), load_model(tmp_path, "")
    predictor = paddle.inference.create_predictor(
        paddle.inference.Config(*(str(tmp_path / f"inference.{each}") for each in ("json", "pdiparams")))
    )

    assert (back.official_name, back.alphabet) == (model.official_name, model.alphabet)
    for found in (
        predictor.run([paddle.to_tensor(batch)])[0].numpy(),
        onnx_network(back.graph)(batch),
        GraphLayer(back.graph, cpu_kernels=True)(paddle.to_tensor(batch)).numpy(),
    ):
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-3)


class Mixed(nn.Layer):
    """The kinds of layer in PP-OCR's own exports."""

    def __init__(self):
        super().__init__()
        self.front = nn.Sequential(
            nn.Conv2D(3, 8, 3, 2, 1), nn.BatchNorm2D(8), nn.Hardswish(), nn.Conv2D(8, 8, 2, padding="SAME", groups=8)
        )
        self.middle = nn.Sequential(
            nn.GELU(), nn.MaxPool2D(2), nn.Upsample(scale_factor=2), nn.Conv2DTranspose(8, 8, 2, 2)
        )
        self.back = nn.Sequential(nn.LayerNorm(16), nn.Dropout(), nn.Swish(), nn.Linear(16, 5), nn.Softmax())

    def forward(self, x):
        x = self.middle(self.front(x))
        x = paddle.concat([x, x * nn.functional.hardsigmoid(nn.functional.adaptive_avg_pool2d(x, 1))], 1)
        rows = nn.functional.avg_pool2d(x, [8, 2]).flatten(2).transpose([0, 2, 1])
        return self.back(rows.reshape([0, 1, paddle.shape(rows)[1], 16])[:, 0] * 0.5 + 1)


def test_what_paddle_itself_exports_is_read(tmp_path):
    paddle.seed(0)
    (network := Mixed()).eval()
    spec = [paddle.static.InputSpec([None, 3, 8, None])]
    paddle.jit.save(paddle.jit.to_static(network, spec, full_graph=True), str(tmp_path / "inference"))
    batch = np.random.default_rng(0).normal(size=(2, 3, 8, 24)).astype(np.float32)
    found = onnx_network(graph_from_paddle(tmp_path / "inference.json"))(batch)
    np.testing.assert_allclose(found, paddle.jit.load(str(tmp_path / "inference"))(paddle.to_tensor(batch)), atol=1e-5)


def change_graph(change):
    def spoil(folder):
        change(model := onnx.load(folder / "inference.onnx"))
        (folder / "inference.onnx").write_bytes(model.SerializeToString())

    return spoil


def replace_in(name, old, new):
    return lambda folder: (folder / name).write_bytes((folder / name).read_bytes().replace(old, new))


def drop_dictionary(folder):
    change_graph(lambda model: model.ClearField("metadata_props"))(folder)
    (folder / "inference.yml").unlink()


def dictionary_in_gbk(folder):
    drop_dictionary(folder)
    (folder / "dict.txt").write_text("天\n地\n", "gbk")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (drop_dictionary, "without its dictionary"),
        (dictionary_in_gbk, "dict.txt is not in UTF-8"),
        (replace_in("inference.yml", b"format: 1", b"format: 2"), "newer Inktune"),
        (change_graph(lambda model: setattr(model.graph.node[0], "op_type", "Teleport")), "unknown operator Teleport"),
        (change_graph(lambda model: set_external_data(model.graph.initializer[0], "../secret")), "data in other files"),
        (replace_in("inference.yml", b"PP-OCRv4_mobile_rec", b"x'); print('"), "no name"),
    ],
)
def test_a_faulty_onnx_model_is_refused_by_its_cause(weights, tmp_path, spoil, cause):
    save_model(load_model(weights["v4_rec"], ""), tmp_path)
    spoil(tmp_path)
    with pytest.raises(InktuneError, match=cause):
        load_model(tmp_path, "")


@pytest.fixture(scope="module")
def paddle_folder(weights, tmp_path_factory):
    in_paddles_format(weights["v4_det"], folder := tmp_path_factory.mktemp("paddle"))
    return folder


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (replace_in("inference.json", b'"1.sigmoid"', b'"1.py_func"'), "operator py_func"),
        (lambda folder: (folder / "inference.pdiparams").write_bytes(b"\0" * 9999), "damaged"),
        (lambda folder: (folder / "inference.pdiparams").unlink(), "without its weights"),
        (lambda folder: (folder / "inference.json").rename(folder / "inference.pdmodel"), "format of Paddle 2"),
    ],
)
def test_a_faulty_paddle_model_is_refused_by_its_cause(paddle_folder, tmp_path, spoil, cause):
    shutil.copytree(paddle_folder, tmp_path, dirs_exist_ok=True)
    spoil(tmp_path)
    with pytest.raises(InktuneError, match=cause):
        load_model(tmp_path, "")


def test_a_detector_is_no_reader(weights):
    with pytest.raises(InktuneError, match="is a detector, where a reader is needed"):
        list(obtain(str(weights["v6_det"]), Role.READER))
