import numpy as np
import pytest

from inktune.demo import demo_page
from inktune.errors import InktuneError
from inktune.imaging.crop import crop, resize
from inktune.models.model import load_model
from inktune.models.reader import to_input
from inktune.models.runtime import onnx_network
from inktune.training.device import Device
from inktune.training.graph_layer import GraphLayer


@pytest.mark.parametrize("name", ["v4_rec", "v6_rec"])
def test_paddle_gives_what_onnx_runtime_gives(weights, name):
    graph = load_model(weights[name], name).graph
    ours, theirs = Device("", paddle_infers=True).network(graph), onnx_network(graph)
    picture, boxes = demo_page(1)
    lines = [crop(np.asarray(picture), box.points, box.angle) for box in boxes[:2]]
    for width in (32, 320, 333, 1000):
        batch = np.concatenate([to_input(resize(line, width, 48))[..., :width] for line in lines])
        np.testing.assert_allclose(ours(batch), theirs(batch), rtol=0, atol=1e-4)


def test_an_operator_that_is_lacking_is_named(weights):
    graph = load_model(weights["v4_rec"], "").graph
    graph.graph.node[0].op_type = "DeformConv"
    with pytest.raises(InktuneError, match="DeformConv"):
        GraphLayer(graph)
