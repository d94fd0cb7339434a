import random
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from inktune.latex.render import render
from inktune.latex.tokens import objection, tokenise, written

TYPED = {
    r"$x^2+\frac12$": r"x ^ { 2 } + \frac { 1 } { 2 }",
    r"\[\left(\dfrac{a}{b}\right) \le \left. c \right|\]": r"( \frac { a } { b } ) \leq c |",
    r"\sum\limits^n_{i=1}\, a\quad\mathrm{d}x": r"\sum _ { i = 1 } ^ { n } a d x",
    r"\sqrt[3]x+\sqrt2": r"\sqrt [ 3 ] { x } + \sqrt { 2 }",
    r"{{a}+{b}}^{{2}}": "a + b ^ { 2 }",
    r"{x^2}^3": "{ x ^ { 2 } } ^ { 3 }",
    r"x^23": "x ^ { 2 } 3",
    r"f''(x_0')": r"f ^ { \prime \prime } ( x _ { 0 } ^ { \prime } )",
    r"{a \over b+1} \not= \operatorname{sin} 1...": r"\frac { a } { b + 1 } \neq \sin 1 \ldots",
    "\ufeff𝛼x¹²−y₁\u00a0≤\u200b½×（５%）": r"\alpha x ^ { 1 2 } - y _ { 1 } \leq \frac { 1 } { 2 } \times ( 5 \% )",
    r"\{ \hat x \in \mathbb R \}": r"\{ \hat { x } \in \mathbb { R } \}",
}
MALFORMED = {
    r"\frac{a}{b": "never closed",
    "a}": "closes nothing",
    r"\frac{a}": r"\frac lacks",
    r"\sqrt[3": "never closed",
    "x^": "^ lacks",
    "x_{}": "_ lacks",
    "x^2^3": "two superscripts",
    "x\\": "backslash",
}
PIECES = r"{ } { } ^ _ ' x 2 . [ ] \sqrt \frac \over \not = \left \mathrm sin \ $ ² ≤ \begin \begin{array} c \\"


@pytest.mark.parametrize("typed", TYPED)
def test_ordinary_latex_becomes_crohmes_tokens_and_can_be_drawn(typed):
    assert " ".join(tokenise(typed)) == TYPED[typed]
    assert objection(typed) == ""
    assert render(typed) is not None


@pytest.mark.parametrize("typed", MALFORMED)
def test_a_malformed_formula_is_objected_to_and_keeps_its_tokens(typed):
    assert MALFORMED[typed] in objection(typed)
    assert written(tokenise(typed)) == typed
    assert render(typed) is None


def test_tokens_are_written_compactly():
    assert written(tokenise(r"\sin x ^ 2 + \alpha")) == r"\sin x^{2}+\alpha"


def test_any_text_tokenises_once_and_for_all():
    chance = random.Random(0)
    for _ in range(3000):
        tokens = tokenise("".join(chance.choices([*PIECES.split(), " "], k=chance.randint(1, 10))))
        assert tokenise(" ".join(tokens)) == tokenise(written(tokens)) == tokens


@pytest.mark.parametrize("typed", ["{" * 5000 + "}" * 5000, "x^{" * 3333, r"\sqrt" * 2000, r"a\over " * 1400], ids=len)
def test_the_deepest_label_is_refused_quickly(typed):
    start = time.process_time()
    assert written(tokenise(typed)) == typed.strip()
    assert "nested" in objection(typed)
    assert render(typed) is None
    assert time.process_time() - start < 1


def test_crohmes_captions_change_only_in_the_order_of_their_scripts(public_data):
    rows = zipfile.Path(public_data / "formulas/train.zip", "labels.txt").read_text("utf-8").splitlines()
    captions = [row.split()[1:] for row in rows]
    changed = [(old, new) for old in captions if (new := tokenise(" ".join(old))) != old]
    assert len(changed) < len(captions) / 200
    assert all(sorted(old) == sorted(new) for old, new in changed)


def test_a_formula_is_black_on_white_at_the_height_asked_for():
    for height in (24, 96):
        picture = render("a+b", height)
        assert picture.shape[::2] == (height, 3) and picture[0, 0, 0] == 255 and picture.min() < 60
    assert render(r"\nosuchcommand") is None and render(" $ $ ") is None


def test_threads_draw_what_one_would():
    formulas = [rf"\frac{{{number}}}{{x^2}}" for number in range(60)]  # more than mathtext remembers
    with ThreadPoolExecutor(4) as pool:
        assert all(map(np.array_equal, list(pool.map(render, formulas)), map(render, formulas)))


def test_importing_loads_no_matplotlib():
    subprocess.check_call(
        [sys.executable, "-c", "import sys, inktune.latex.render; sys.exit('matplotlib' in sys.modules)"]
    )
