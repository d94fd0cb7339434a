"""The layers of a pre-norm Transformer, on batch x tokens x width."""

import math

from inktune.models.builder import Builder, Input


class Transformer:
    def __init__(self, net: Builder, width: int, heads: int, hidden: int, dropout: float) -> None:
        self._net, self._width, self._heads, self._hidden, self._dropout = net, width, heads, hidden, dropout

    def norm(self, name: str, x: str, result: str = "") -> str:
        scale, bias = (
            self._net.weight(f"{name}.{part}", [self._width], mean=part == "scale") for part in ("scale", "bias")
        )
        return self._net.op("LayerNormalization", x, scale, bias, name=result)

    def mlp(self, name: str, x: str, sizes: tuple[int, int, int], result: str = "") -> str:
        hidden = self._net.op("Relu", self._net.linear(f"{name}.0", x, *sizes[:2]))
        return self._net.linear(f"{name}.1", hidden, *sizes[1:], result=result)

    def encoder(self, name: str, x: str, layers: int) -> str:
        for layer in range(layers):
            x = self.feed_forward(f"{name}{layer}", self.self_attention(f"{name}{layer}", x))
        return x

    def feed_forward(self, name: str, x: str) -> str:
        sizes = (self._width, self._hidden, self._width)
        return self._added(x, self.mlp(f"{name}.feed", self.norm(f"{name}.feed.norm", x), sizes))

    def self_attention(self, name: str, x: str, mask: Input = 0.0, cached: bool = False) -> str:
        """With a cache, `x` is the newest token, and `{name}.past_keys` grows into `{name}.keys`; values likewise."""
        normed = self.norm(f"{name}.self.norm", x)
        queries, *pair = (self._linear(f"{name}.self.{part}", normed) for part in ("queries", "keys", "values"))
        if cached:
            pair = [
                self._net.op("Concat", f"{name}.past_{part}", new, axis=1, name=f"{name}.{part}")
                for part, new in zip(("keys", "values"), pair, strict=True)
            ]
        return self._added(x, self._linear(f"{name}.self.out", self._attention(queries, pair[0], pair[1], mask)))

    def remember(self, name: str, memory: str) -> None:
        for part in ("keys", "values"):
            self._linear(f"{name}.cross.{part}", memory, result=f"{name}.memory_{part}")

    def cross_attention(self, name: str, x: str) -> str:
        """There may be fewer memories than rows: a run of rows then shares one, which is never copied."""
        net, keys = self._net, f"{name}.memory_keys"
        queries = self._linear(f"{name}.cross.queries", self.norm(f"{name}.cross.norm", x))
        queries = net.op("Reshape", queries, net.op("Concat", net.op("Shape", keys, end=1), [-1, self._width], axis=0))
        found = self._attention(queries, keys, f"{name}.memory_values", 0.0)
        return self._added(x, self._linear(f"{name}.cross.out", net.op("Reshape", found, net.op("Shape", x))))

    def _linear(self, name: str, x: str, result: str = "") -> str:
        return self._net.linear(name, x, self._width, self._width, result=result)

    def _added(self, x: str, change: str) -> str:
        return self._net.op("Add", x, self._net.dropout(change, self._dropout))

    def _attention(self, queries: str, keys: str, values: str, mask: Input) -> str:
        """`training.fusing` knows these operators in this order."""
        net, size = self._net, self._width // self._heads

        def by_head(x: str, *order: int) -> str:
            return net.op("Transpose", net.op("Reshape", x, [0, 0, self._heads, size]), perm=order)

        energies = net.op("MatMul", by_head(queries, 0, 2, 1, 3), by_head(keys, 0, 2, 3, 1))
        shares = net.op("Softmax", net.op("Add", net.op("Div", energies, math.sqrt(size)), mask), axis=-1)
        found = net.op("Transpose", net.op("MatMul", shares, by_head(values, 0, 2, 1, 3)), perm=[0, 2, 1, 3])
        return net.op("Reshape", found, [0, 0, self._width])
