import json
from importlib import resources

import numpy as np
import onnx
import paddle
import pytest

from inktune import api
from inktune.events import Validated
from inktune.models import graph as graphs
from inktune.models.model import load_model
from inktune.models.reader import Reader, to_input
from inktune.models.runtime import onnx_function, onnx_network
from inktune.tasks.recognition import cnn_lstm
from inktune.training import kernels, learning_ops
from inktune.training.graph_layer import GraphLayer
from inktune_app.cli.main import main
from tests.pages import LINES, make_project, print_page
from tests.training.runs import crops_of, model_of, obtained, train


@pytest.fixture(scope="module")
def binary(tmp_path_factory):
    """The starter, made binary and partly taught three lines."""
    folder = make_project(tmp_path_factory.mktemp("binary"), confirmed=True)
    settings = api.Settings(base="starter", binary=True, steps=70, replay=0, wear=0, distort=0, learning_rate=3e-3)
    validations = [each for each in api.train(folder, settings, "bits") if isinstance(each, Validated)]
    return folder, [each for each in validations if each.best][-1]


def test_binarised_layers_hold_two_values_a_filter_and_pass_on_only_signs(binary):
    model = model_of(binary[0], "bits")
    convolutions = [node.input for node in model.graph.graph.node if node.op_type == "Conv"][1:]
    inside = onnx_function(graphs.section(model.graph, ["x"], [name for pair in convolutions for name in pair]))
    found = inside(to_input(np.random.default_rng(0).integers(256, size=(32, 90, 3), dtype=np.uint8)))

    assert len(convolutions) == 3
    for signs, filters in zip(found[::2], found[1::2], strict=True):
        assert set(np.unique(signs)) == {-1, 1}
        assert all(np.unique(each).tolist() == [-each.max(), each.max()] and each.max() > 0 for each in filters)


def test_binary_weights_are_stored_as_bits(binary):
    stored, floats = (graphs.weights(each.graph) for each in (model_of(binary[0], "bits"), obtained("starter")))
    assert "conv2.weight" not in stored
    assert 32 * stored["conv2.weight.bits"].nbytes == floats["conv2.weight"].nbytes


def test_the_exported_model_gives_the_text_of_the_trained_one(binary, tmp_path):
    folder, best = binary
    api.finish(api.export_model(folder, "bits", tmp_path / "out"))
    exported, crops = load_model(tmp_path / "out", ""), crops_of(folder)[:3]
    layout, weights = exported.layout_as(cnn_lstm.Layout), cnn_lstm.weights_of(exported)
    learning = cnn_lstm.built(layout, exported.alphabet, weights, exported.classes, packed=False).graph
    batch = to_input(np.ascontiguousarray(crops[0][6:38]))

    assert best.scores["cer"] < 0.8
    assert {text for _, text in best.examples} == {Reader(exported)(crop).text for crop in crops}
    in_training = GraphLayer(learning, cpu_kernels=True)(paddle.to_tensor(batch)).numpy()
    np.testing.assert_allclose(onnx_network(exported.graph)(batch), in_training, atol=1e-3)


@pytest.mark.parametrize("binarised", [kernels.binarised, learning_ops.binarised])
def test_gradients_pass_straight_through_the_sign_between_minus_one_and_one(binarised):
    x = paddle.to_tensor([[-2, -1, -0.5, 0, 0.5, 1.5]], stop_gradient=False)
    (signs := binarised(x)).sum().backward()
    assert (signs.tolist(), x.grad.tolist()) == ([[-1, -1, -1, 1, 1, 1]], [[0, 1, 1, 1, 1, 0]])


def test_our_kernels_give_paddles_gradients():
    graph = cnn_lstm.built(cnn_lstm.Layout(32, (8, 8, 8, 8), 8, 2), "abc", {}, ()).graph
    batch = np.random.default_rng(0).normal(size=(2, 3, 32, 44)).astype(np.float32)
    layers = [GraphLayer(graph, ours) for ours in (False, True)]
    for layer in layers:
        layer(paddle.to_tensor(batch)).log().mean().backward()
    for theirs, ours in zip(*(layer.trainable.values() for layer in layers), strict=True):
        assert 0 < np.linalg.norm(theirs.grad) > 100 * np.linalg.norm(ours.grad - theirs.grad)


def test_it_trains_from_scratch_on_the_characters_of_the_labels(tmp_path):
    train(make_project(tmp_path, confirmed=True), "new", base="cnn-lstm", steps=2, replay=0, copies=0)
    assert set(model_of(tmp_path, "new").alphabet) == set("".join(LINES)) - {" "}


@pytest.mark.usefixtures("no_models")
def test_the_starter_is_small_and_reads_a_page_with_no_download(tmp_path):
    print_page(file := tmp_path / "page.png")
    [page] = api.finish(api.read([file], "mser", "starter")).result
    shipped = (resources.files("inktune_resources") / "starter.onnx").read_bytes()

    assert [box["text"] for box in page["boxes"]] == list(LINES)
    assert len(shipped) <= 3_000_000 and onnx.load_model_from_string(shipped).graph.node


@pytest.mark.usefixtures("no_models")
def test_with_no_network_the_demo_halves_its_errors_and_writes_its_report(tmp_path, capsys):
    folder = tmp_path / "demo"
    assert main(["demo", str(folder), "--headless", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)

    assert result["verdict"]["tuned"]["cer"] < result["verdict"]["base"]["cer"] / 2
    assert (folder / "report.xlsx").is_file()
    with api.Project(folder) as project:
        assert project.counts()["suggested"] == 30
