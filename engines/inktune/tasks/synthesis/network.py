"""SDT: a style encoder with a writer and a glyph head, a content encoder, and a decoder of pen points.

The graph holds the decoder twice over the same weights: for whole paths, and for one step with cached keys and values.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np

from inktune.models.backbones import resnet
from inktune.models.builder import Builder, Input
from inktune.models.catalog import Role
from inktune.models.graph import Array
from inktune.models.model import Model
from inktune.models.positions import sines
from inktune.tasks.synthesis.paths import MOST_POINTS, MOVE
from inktune.tasks.synthesis.transformer import Transformer
from inktune.translation import term

NETWORK = "SDT"
HEADS = (term("writer"), term("glyph"))
TOKENS = 4  # of a picture
_BARRED = -1e4


class Layout(msgspec.Struct, frozen=True, kw_only=True):
    side: int  # of the pictures
    stem: tuple[int, int, int]  # kernel, channels, and the pooling after it
    stages: tuple[int, ...]  # the ResNets' channels; the last is the Transformers' width
    blocks: int  # in a stage
    heads: int
    hidden: int
    dropout: float
    shared_layers: int
    content_layers: int
    decoder_layers: int  # for each of the style's heads
    point_hidden: int
    knows_place: bool  # whether the decoder is told where the pen is, or must add up its moves
    mixtures: int = 20
    projection: tuple[int, int]  # for the contrastive losses
    references: int  # that the decoder sees in training
    contrasted: int  # references in all, of which the writer loss makes two halves
    sharing: int  # characters in a batch that share their references

    @property
    def width(self) -> int:
        return self.stages[-1]

    @property
    def layers(self) -> list[tuple[str, str]]:
        """The decoder's, each with the head that it attends to."""
        return [(f"{head}_decoder{layer}", head) for head in HEADS for layer in range(self.decoder_layers)]

    def of_layers(self, prefix: str = "") -> list[str]:
        return [f"{name}.{prefix}{part}" for name, _ in self.layers for part in ("keys", "values")]


LAYOUTS = {
    "sdt": Layout(
        side=32, stem=(5, 24, 2), stages=(24, 48, 96), blocks=1, heads=4, hidden=256, dropout=0.1,
        shared_layers=1, content_layers=1, decoder_layers=2, point_hidden=128, knows_place=True,
        projection=(128, 64), references=16, contrasted=16, sharing=6,
    ),
    "sdt-paper": Layout(
        side=64, stem=(7, 64, 3), stages=(64, 128, 256, 512), blocks=2, heads=8, hidden=2048, dropout=0.1,
        shared_layers=2, content_layers=3, decoder_layers=2, point_hidden=256, knows_place=False,
        projection=(4096, 256), references=15, contrasted=30, sharing=1,
    ),
}  # fmt: skip


def untrained(name: str, _: Path) -> Model:
    return built(LAYOUTS[name], (), {})


def built(layout: Layout, alphabet: Sequence[str], weights: Mapping[str, Array]) -> Model:
    """`alphabet` is what it has learnt to write."""
    net, width = Builder(weights), layout.width
    parts = Transformer(net, width, layout.heads, layout.hidden, layout.dropout)
    _encoders(net, parts, layout)
    for name, head in layout.layers:
        parts.remember(name, f"{head}_memory")

    def embedded(moves: str) -> str:
        moves, size = (moves, MOVE) if layout.knows_place else (net.op("Slice", moves, [0], [5], [2]), 5)
        return parts.mlp("point", moves, (size, layout.point_hidden, width))

    def decode(x: str, places: str, mask: Input, cached: bool, result: str) -> None:
        x = net.op("Add", x, places)
        for number, (name, head) in enumerate(layout.layers, start=1):
            x = parts.feed_forward(name, parts.cross_attention(name, parts.self_attention(name, x, mask, cached)))
            x = x if number % layout.decoder_layers else parts.norm(f"{head}_decoder.norm", x)
        parts.mlp("output", x, (width, layout.point_hidden, 3 + 6 * layout.mixtures), result)

    places = net.op("Identity", sines(MOST_POINTS, width))
    tokens = net.op("Concat", "content", embedded("moves"), axis=1)
    length, ahead = net.op("Shape", tokens, start=1, end=2), np.triu(np.full((MOST_POINTS,) * 2, _BARRED), 1)
    mask = net.op("Slice", ahead, [0, 0], net.op("Concat", length, length, axis=0))
    decode(tokens, net.op("Slice", places, [0], length), mask, False, "mixtures")

    past = layout.of_layers("past_")
    step = net.op("Shape", past[0], start=1, end=2)
    token = net.op("Where", net.op("Equal", step, [0]), "content", embedded("move"))
    decode(token, net.op("Gather", places, step), 0.0, True, "mixture")

    picture, cache, outputs = (1, layout.side, layout.side), ("characters", "past", width), 3 + 6 * layout.mixtures
    inputs = {"references": ("references", *picture), "glyphs": ("characters", *picture)}
    inputs |= {"moves": ("characters", "moves", MOVE), "move": ("characters", 1, MOVE)}  # type: ignore[dict-item]
    results = {"mixtures": ("characters", "points", outputs), "mixture": ("characters", 1, outputs)}
    graph = net.graph({**inputs, **dict.fromkeys(past, cache)}, results)  # type: ignore[arg-type]
    return Model.of_our_own(Role.WRITER, NETWORK, graph, layout, alphabet)


def _encoders(net: Builder, parts: Transformer, layout: Layout) -> None:
    width, places = layout.width, sines(TOKENS, layout.width)
    for name, source in (("style", "references"), ("content", "glyphs")):
        *_, (x, _) = resnet(net, source, f"{name}.", 1, layout.stem, layout.stages, layout.blocks)
        net.op("Reshape", net.op("Transpose", x, perm=[0, 2, 3, 1]), [0, TOKENS, width], name=f"{name}_features")
    net.op("Concat", "style_features", "content_features", axis=0, name="features")  # where freezing ends
    x = parts.encoder("content", net.op("Add", "content_features", places), layout.content_layers)
    net.op("ReduceMean", parts.norm("content.norm", x), axes=[1], name="content")
    shared = parts.encoder("style", net.op("Add", "style_features", places), layout.shared_layers)
    for head in HEADS:
        tokens = parts.norm(f"{head}.norm", parts.encoder(head, shared, 1), f"{head}_tokens")
        net.op("Reshape", tokens, [1, -1, width], name=f"{head}_memory")
        pooled = net.op("ReduceMean", tokens, axes=[1], keepdims=0, name=f"{head}_pooled")
        parts.mlp(f"{head}.projection", pooled, (width, *layout.projection), f"{head}_projected")
