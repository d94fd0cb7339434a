"""Exporters spell one layer out as several small operators. Each costs a pass over the data, so they are rejoined."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple


class Step(NamedTuple):
    operator: str
    inputs: tuple[str, ...]
    attributes: dict[str, Any]
    output: str


class _Rule(NamedTuple):
    """In a pattern, `.` is the previous step's output, `name:` names an output, and a number is that constant."""

    pattern: str
    fused: str
    holds: Callable[[Sequence[Step], Mapping[str, Any]], bool] = lambda _steps, _constants: True


def _is_bias(_: Sequence[Step], constants: Mapping[str, Any]) -> bool:
    weight, bias = (tuple(getattr(constants.get(name), "shape", ())) for name in "wb")
    return (len(weight) == 4 and bias == (1, weight[0], 1, 1)) or (len(weight) == 2 and bias == weight[1:])


def _are_numbers(_: Sequence[Step], constants: Mapping[str, Any]) -> bool:
    return all(isinstance(constants.get(name), float) for name in "ab")


def _is_layer_norm(steps: Sequence[Step], constants: Mapping[str, Any]) -> bool:
    over_last = all(steps[i].attributes.get("axes") == [-1] for i in (0, 3))
    return over_last and isinstance(constants.get("e"), float) and all(constants[n].ndim == 1 for n in "wb")


def _is_attention(steps: Sequence[Step], constants: Mapping[str, Any]) -> bool:
    orders = [step.attributes["perm"][1:] for step in steps if step.operator == "Transpose"]
    return orders == [[2, 1, 3], [2, 3, 1], [2, 1, 3], [2, 1, 3]] and all(name in constants for name in "abcde")


# Later rules see what earlier ones have made.
_RULES = (
    _Rule("Conv x w; Add . b", "Conv x w b", _is_bias),
    _Rule("MatMul x w; Add . b", "Linear x w b", _is_bias),
    _Rule(f"Div x {math.sqrt(2)}; Erf .; Add . 1; Mul x .; Mul . 0.5", "Gelu x"),
    _Rule("Add x 3; Clip . 0 6; Mul x .; Div . 6", "HardSwish x"),
    _Rule("Mul x 1; Sigmoid .; Mul x .", "Silu x"),
    _Rule("Sigmoid x; Mul x .", "Silu x"),
    _Rule("Mul x a; Add . b", "Scale x a b", _are_numbers),
    _Rule("Scale x a b; HardSwish .; Scale . c d", "ScaledHardSwish x a b c d"),
    _Rule("GreaterOrEqual x 0; Where . 1 a", "Binarise x", lambda _, constants: constants.get("a") == -1),
    _Rule(
        "ReduceMean x; d: Sub x .; Pow . 2; ReduceMean .; Add . e; Sqrt .; Div d .; Mul . w; Add . b",
        "LayerNormalization x w b e",
        _is_layer_norm,
    ),
)
_WITH_KERNELS = (
    _Rule("BatchNormalization x w b m v; Relu .", "NormAndRelu x w b m v"),
    _Rule("Add k c; Add . q; Tanh .; MatMul . w", "TanhEnergies k c q w"),
    _Rule("LayerNormalization x w b", "PlainLayerNorm x w b", lambda steps, _: not steps[0].attributes),
    _Rule(
        "Reshape q a; h: Transpose .; Reshape k b; Transpose .; MatMul h .; Div . d; Add . m; s: Softmax .; "
        "Reshape v c; Transpose .; MatMul s .; Transpose .; Reshape . e",
        "Attention q k v a d m",
        _is_attention,
    ),
)


def fused(
    steps: Sequence[Step], constants: Mapping[str, Any], results: Collection[str], for_kernels: bool = False
) -> list[Step]:
    """The same function in fewer steps. `constants` holds the weights too."""
    steps = list(steps)
    for rule in _RULES + _WITH_KERNELS * for_kernels:
        pattern = [line.split() for line in rule.pattern.split(";")]
        operator, *arguments = rule.fused.split()
        uses = Counter(name for step in steps for name in step.inputs) + Counter(results)
        for start in range(len(steps) - len(pattern), -1, -1):
            run = steps[start : start + len(pattern)]
            if (names := _match(pattern, run, constants)) is None:
                continue
            inside = Counter(name for step in run for name in step.inputs)
            private = all(uses[step.output] == inside[step.output] for step in run[:-1])
            if private and rule.holds(run, {key: constants[n] for key, n in names.items() if n in constants}):
                attributes = run[0].attributes if run[0].operator in (operator, "BatchNormalization") else {}
                inputs = tuple(names[each] for each in arguments)
                steps[start : start + len(pattern)] = [Step(operator, inputs, attributes, run[-1].output)]
    return steps


def _match(pattern: list[list[str]], run: Sequence[Step], constants: Mapping[str, Any]) -> dict[str, str] | None:
    """The value that each of the pattern's names stands for."""
    names: dict[str, str] = {}
    if len(run) < len(pattern):
        return None
    for words, step in zip(pattern, run, strict=True):
        label, (operator, *wanted) = (words[0][:-1], words[1:]) if words[0].endswith(":") else (".", words)
        if step.operator != operator or len(step.inputs) != len(wanted):
            return None
        commutes = operator in ("Add", "Mul") and step.inputs[0] in constants
        for word, name in zip(wanted, step.inputs[:: -1 if commutes else 1], strict=True):
            if word[0].isdigit():
                value = constants.get(name)
                fits = isinstance(value, float) and math.isclose(value, float(word), rel_tol=1e-6)
            else:
                fits = names.setdefault(word, name) == name
            if not fits:
                return None
        names["."] = names[label] = step.output
    return names
