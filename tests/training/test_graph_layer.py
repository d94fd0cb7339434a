import numpy as np
import paddle
import pytest

from inktune.demo import demo_page
from inktune.errors import InktuneError
from inktune.imaging.crop import crop, resize
from inktune.models import ink_map
from inktune.models.model import load_model
from inktune.models.reader import to_input
from inktune.models.runtime import onnx_network
from inktune.tasks.recognition.anatomy import Anatomy
from inktune.training.graph_layer import GraphLayer


@pytest.mark.parametrize("name", ["v4_rec", "v6_rec"])
@pytest.mark.parametrize("cpu_kernels", [False, True])
def test_paddle_gives_what_onnx_runtime_gives(weights, name, cpu_kernels):
    graph = load_model(weights[name], name).graph
    layer, theirs = GraphLayer(graph, cpu_kernels), onnx_network(graph)
    picture, boxes = demo_page(1)
    lines = [crop(np.asarray(picture), box.points, box.angle) for box in boxes[:2]]
    for width in (32, 320, 333, 1000):
        batch = np.concatenate([to_input(resize(line, width, 48))[..., :width] for line in lines])
        np.testing.assert_allclose(layer(paddle.to_tensor(batch)).numpy(), theirs(batch), rtol=0, atol=1e-4)


@pytest.mark.parametrize("name", ["v4_rec", "v6_rec"])
def test_our_kernels_give_paddles_gradients(weights, name):
    anatomy = Anatomy(load_model(weights[name], name))
    picture, [box, *_] = demo_page(1)
    batch = to_input(resize(crop(np.asarray(picture), box.points, box.angle), 331, 48))
    layers = [GraphLayer(anatomy.section(anatomy.picture, anatomy.frames), kernels) for kernels in (False, True)]
    for layer in layers:
        layer(paddle.to_tensor(np.concatenate([batch, -batch]))).square().mean().backward()
    for theirs, ours in zip(*(layer.trainable.values() for layer in layers), strict=True):
        assert np.linalg.norm(ours.grad - theirs.grad) <= 2e-3 * np.linalg.norm(theirs.grad) + 1e-7


def test_an_operator_that_is_lacking_is_named(weights):
    graph = load_model(weights["v4_rec"], "").graph
    graph.graph.node[0].op_type = "DeformConv"
    with pytest.raises(InktuneError, match="DeformConv"):
        GraphLayer(graph)


@pytest.mark.parametrize("name", ["v4_det", "v6_det"])
def test_a_detector_runs_and_learns_alike_on_paddle_and_on_our_kernels(weights, name):
    graph = load_model(weights[name], name).graph
    batch = ink_map.to_input(np.asarray(demo_page(1)[0])[64:192, 64:224])
    layers = [GraphLayer(graph, kernels) for kernels in (False, True)]
    for layer in layers:
        (chances := layer(paddle.to_tensor(batch))).square().mean().backward()
        np.testing.assert_allclose(chances.numpy(), onnx_network(graph)(batch), rtol=0, atol=1e-3)
    for theirs, ours in zip(*(layer.trainable.values() for layer in layers), strict=True):
        assert np.linalg.norm(ours.grad - theirs.grad) <= 1e-2 * np.linalg.norm(theirs.grad) + 1e-7
