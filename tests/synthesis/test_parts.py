"""SDT's losses, scores and sizes, against their definitions."""

import numpy as np
import paddle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import softmax
from scipy.stats import multivariate_normal

from inktune.models import graph as graphs
from inktune.models.runtime import onnx_function
from inktune.tasks.synthesis.features import shape_and_manner
from inktune.tasks.synthesis.losses import contrast, surprise
from inktune.tasks.synthesis.network import built, untrained
from inktune.tasks.synthesis.paths import MOST_POINTS, MOVE, simplified
from inktune.tasks.synthesis.pictures import of_path
from inktune.tasks.synthesis.scores import dtw
from inktune.training.graph_layer import GraphLayer
from tests.synthesis.conftest import TINY

STROKES = st.lists(st.tuples(*[st.integers(-50, 50)] * 2), min_size=1, max_size=9).map(
    lambda each: np.array(each, float)
)


@given(STROKES, STROKES)
def test_dtw_is_the_cheapest_pairing_by_the_real_length(made, real):
    best = np.full((len(made) + 1, len(real) + 1), np.inf)
    best[0, 0] = 0
    for i, j in np.ndindex(len(made), len(real)):
        best[i + 1, j + 1] = np.hypot(*made[i] - real[j]) + min(best[i, j], best[i, j + 1], best[i + 1, j])
    assert dtw([made], [real]) == pytest.approx(best[-1, -1] / len(real))


@given(st.lists(STROKES, min_size=1, max_size=4), st.sampled_from([1, 40]))
def test_any_path_down_to_a_dot_can_be_learnt_shown_and_judged(strokes, times):
    path = simplified(strokes * times)
    assert 0 < len(np.concatenate(path)) <= MOST_POINTS and abs(np.concatenate(path)).max() <= 8.001
    assert of_path(path, 32).any() and all(np.isfinite(each).all() for each in shape_and_manner(path))


def test_the_points_loss_is_a_mixture_of_slanted_gaussians():
    parts, shift = np.random.default_rng(0).normal(0, 0.5, (6, 4)), [0.3, -0.8]
    parts[3:5] += 3  # far above the least spread
    density = 0
    for weight, (_, x, y, wide, high, slant) in zip(softmax(parts[0]), parts.T, strict=True):
        spreads, slant = np.exp([wide, high]), 0.99 * np.tanh(slant)
        density += weight * multivariate_normal([x, y], np.outer(spreads, spreads) * [[1, slant], [slant, 1]]).pdf(
            shift
        )
    row = paddle.to_tensor([[0, 0, 0, *parts.ravel()]], "float32")
    assert surprise(row, np.float32([shift])).item() == pytest.approx(-np.log(density), abs=0.005)


def test_contrast_is_small_only_where_pairs_lie_together():
    rows = paddle.to_tensor([[1.0, 0], [2, 0], [0, 1], [0, 3]])
    assert float(contrast(rows, np.array([0, 0, 1, 1]))) < 1e-4
    assert float(contrast(rows, np.array([0, 1, 0, 1]))) == pytest.approx(1 / 0.07, abs=1e-3)


def test_the_cpus_kernels_give_onnx_runtimes_answers_and_paddles_gradients():
    graph, random = (
        graphs.section(built(TINY, (), {}).graph, ["references", "glyphs", "moves"], "mixtures"),
        np.random.default_rng(0),
    )
    shapes = {"references": (3, 1, 16, 16), "glyphs": (2, 1, 16, 16), "moves": (2, 5, MOVE)}
    inputs, gradients = {name: random.random(shape, np.float32) for name, shape in shapes.items()}, []
    for layer in (GraphLayer(graph), GraphLayer(graph, cpu_kernels=True)):
        [found] = layer.run({name: paddle.to_tensor(each) for name, each in inputs.items()}, ["mixtures"], lambda x: x)
        np.testing.assert_allclose(found.numpy(), onnx_function(graph)(*inputs.values())[0], atol=1e-4)
        found.square().mean().backward()
        gradients.append(np.concatenate([each.grad.numpy().ravel() for each in layer.trainable.values()]))
    np.testing.assert_allclose(*gradients, atol=1e-4)


def test_the_paper_preset_has_the_published_sizes():
    shapes = {each.name: tuple(each.dims) for each in untrained("sdt-paper", None).graph.graph.initializer}
    wanted = {"point.0": (5, 256), "point.1": (256, 512), "output.0": (512, 256), "output.1": (256, 123)}
    wanted |= {"writer.projection.0": (512, 4096), "glyph.projection.1": (4096, 256)}
    wanted |= {f"{part}.layer4.1.conv2": (512, 512, 3, 3) for part in ("style", "content")}
    assert {name: shapes[f"{name}.weight"] for name in wanted} == wanted
    layers = {name.split(".")[0] for name, shape in shapes.items() if shape == (512, 2048)}
    assert layers == {
        *("style0", "style1", "writer0", "glyph0", "content0", "content1", "content2"),
        *("writer_decoder0", "writer_decoder1", "glyph_decoder0", "glyph_decoder1"),
    }
