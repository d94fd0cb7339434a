import re

import cv2
import numpy as np
import paddle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inktune import api
from inktune.latex.render import render
from inktune.latex.tokens import tokenise
from inktune.models import graph as graphs
from inktune.models.runtime import onnx_function
from inktune.tasks.formula import network
from inktune.tasks.formula.cleaning import cleaned, to_input
from inktune.tasks.formula.reader import FormulaReader
from inktune.tasks.formula.scores import formula_tally
from inktune.training.graph_layer import GraphLayer
from inktune.training.learning_ops import Practice
from tests.training.material import FORMULAS, formula_project
from tests.training.runs import model_of


def train(folder, name, **given):
    return api.finish(api.train(folder, api.Settings(task="formula", **given), name)).result


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = formula_project(tmp_path_factory.mktemp("formulas"))
    return folder, train(folder, "mine", steps=70, distort=0)


@pytest.fixture(scope="module")
def reader(trained):
    return FormulaReader(model_of(trained[0], "mine"))


@pytest.mark.parametrize("beam", [1, 3])
def test_it_learns_to_read_its_formulas_freely(trained, beam):
    files = [trained[0] / f"{number}.png" for number in range(len(FORMULAS))]
    read = api.finish(api.read_formulas(files, "mine", project=trained[0], beam=beam)).result

    assert trained[1]["verdict"]["tuned"]["exprate"] == 1
    assert [tokenise(each["text"]) for each in read] == list(map(tokenise, FORMULAS))


@settings(max_examples=12)
@given(st.sampled_from(FORMULAS), st.lists(st.integers(0, 150), min_size=4, max_size=4), st.booleans())
def test_a_result_depends_neither_on_the_paper_round_it_nor_on_polarity(reader, latex, margins, negative):
    picture = render(latex, 64)
    padded = cv2.copyMakeBorder(picture, *margins, cv2.BORDER_REPLICATE)
    assert reader(255 - padded if negative else padded).text == reader(picture).text


@pytest.mark.parametrize("latex", ["a+b=2", "x-1"])
@pytest.mark.parametrize("rule", [255, 200, 140])
def test_a_photograph_of_squared_paper_gives_the_ink_of_a_clean_picture(latex, rule):
    paper = np.full((200, 480, 3), 255, np.uint8)
    ink = cv2.putText(paper.copy(), latex, (40, 130), cv2.FONT_HERSHEY_SIMPLEX, 3.5, (0, 0, 0), 5)
    paper[np.arange(len(paper)) % 45 < 3] = paper[:, np.arange(paper.shape[1]) % 45 < 3] = rule
    light = np.linspace(0.95, 0.7, ink.shape[1])[:, None]
    photo = np.minimum(ink.clip(min=30), paper) * light + np.random.default_rng(0).normal(0, 3, ink.shape)
    found, wanted = (cleaned(each).ink for each in (cv2.GaussianBlur(photo, (3, 3), 0).astype(np.uint8), ink))
    assert (*found.shape, np.count_nonzero(found)) == pytest.approx((*wanted.shape, np.count_nonzero(wanted)), rel=0.2)


def test_attention_ignores_the_padding_of_a_batch(trained):
    layout, graph = network.LAYOUTS["can"], model_of(trained[0], "mine").graph
    image = to_input(cleaned(render("a+b", 64)).ink, layout.shrink, layout.stride)[None, None]
    [features] = onnx_function(graphs.section(graph, ["image"], ["features"]))(image)
    step = onnx_function(graphs.section(graph, ["features", "mask", "coverage", "tokens", "state"], ["logits"]))
    alone, state = np.ones_like(features[:, :1]), np.zeros((1, 1, layout.state), np.float32)
    features_padded, mask = (np.pad(each, ((0, 0), (0, 0), (0, 3), (0, 5))) for each in (features, alone))

    expected = step(features, alone, 0 * alone, np.array([[network.START]]), state)
    np.testing.assert_allclose(step(features_padded, mask, 0 * mask, np.array([[1]]), state), expected, atol=1e-3)


@pytest.mark.parametrize("size", [(1, 1), (3, 9000), (5000, 40), (2500, 2500)])
def test_no_image_is_refused_for_its_size(reader, size):
    picture = cv2.resize(render("a+b", 64), size[::-1])
    assert len(reader.search(reader.encoded(cleaned(picture).ink), 2).tokens) in (1, 2)


def test_the_code_in_an_exports_readme_gives_the_same_tokens(trained, tmp_path, monkeypatch, capsys):
    api.finish(api.export_model(trained[0], "mine", out := tmp_path / "out"))
    cv2.imwrite(str(out / "formula.png"), render(r"\frac12", 64))
    monkeypatch.chdir(out)
    exec(re.search(r"```python\n(.*?)```", (out / "README.md").read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out == "\\frac { 1 } { 2 }\n"


def test_new_symbols_extend_a_trained_model_which_still_reads_the_old(trained, tmp_path):
    base = trained[0] / "inktune-data" / "runs" / "mine"
    train(formula_project(tmp_path, [r"\alpha", "x^2"]), "more", base=str(base), steps=1, learning_rate=1e-7)
    more = model_of(tmp_path, "more")

    assert more.alphabet == (*model_of(trained[0], "mine").alphabet, r"\alpha")
    assert FormulaReader(more)(render("a+b", 64)).text.replace(" ", "") == "a+b"


def test_the_papers_network_has_its_published_sizes():
    model = network.built(network.LAYOUTS["can-paper"], [str(each) for each in range(111)], {}, ())
    weights = {name: each for name, each in graphs.weights(model.graph).items() if not name.startswith(graphs.FIXED)}

    assert weights["keys.weight"].shape == (684, 512)
    assert sum(each.size for name, each in weights.items() if "running" not in name) == 16_838_280


def test_our_kernels_give_paddles_gradients_with_a_batchs_own_statistics():
    graph = network.built(network.LAYOUTS["can"], "abcd", {}, ()).graph
    random = np.random.default_rng(0)
    given = {"image": random.random((2, 1, 16, 32)), "mask": np.ones((2, 1, 2, 4)), "state": np.zeros((1, 2, 192))}
    given |= {"coverage": random.random((2, 1, 2, 4)), "positions": random.random((2, 8, 96))}
    given = {name: paddle.to_tensor(each, "float32") for name, each in given.items()}
    given["tokens"] = paddle.to_tensor([[1, 2]])
    layers = [GraphLayer(graphs.section(graph, list(given), ["attention", "counts"]), k) for k in (False, True)]
    for layer in layers:
        found = layer.run(given, ["attention", "counts"], lambda each: each, Practice(random, 1))
        sum(each.square().sum() for each in found).backward()
    for theirs, ours in zip(*(layer.trainable.values() for layer in layers), strict=True):
        assert np.linalg.norm(ours.grad - theirs.grad) <= 1e-2 * np.linalg.norm(theirs.grad) + 1e-6


def test_the_check_says_when_validation_repeats_what_trains(trained):
    summary = api.finish(api.check(trained[0], api.Settings(task="formula"))).summary
    assert "4 formulas of val or test with the LaTeX of one in train will flatter the scores." in summary


def test_errors_are_counted_in_tokens_however_they_were_typed():
    assert formula_tally(r"x^2+\frac12", r"x ^ { 2 } + \frac { 1 } { 2 }") == (0, True, True, True, 1, 1)
    assert formula_tally(r"\sin x+1", r"\cos x-1") == (2, False, False, True, 0.5, 1)
