"""An evaluation: the predictions of one or more models on one set of samples.

What scoring, sorting and filtering need is held in columns. A whole row is unpacked only when it is looked at.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from inktune.evaluation.metrics import slips
from inktune.evaluation.scoring import STRICT, Leniency
from inktune.models.prediction import Prediction
from inktune.project.records import Box, Kind, Split, as_line
from inktune.project.samples import Sample, is_labelled
from inktune.project.splits import group_of
from inktune.project.store import Project
from inktune.tasks import get_task

FORMAT_VERSION = 2
_MOST_SPLIT = 20_000  # texts whose units are remembered
Derived = TypeVar("Derived")


class Row(msgspec.Struct, frozen=True, omit_defaults=True):
    sample: Sample
    predictions: tuple[Prediction, ...]  # one a model
    trained: tuple[bool, ...] = ()  # whether each model, or an ancestor of it, trained on this sample


class Heading(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT_VERSION
    task: str
    created: datetime
    split: str
    leniency: Leniency = STRICT
    models: tuple[str, ...]
    runs: tuple[datetime | None, ...] = ()  # when each model's run was created, which outlasts a renaming
    untraced: tuple[str, ...] = ()  # tuned models of which nobody knows what they trained on
    left_out: tuple[tuple[str, str], ...] = ()  # where and why
    seeks_mistakes: bool = False

    @property
    def names(self) -> list[str]:
        """The models' names, without folders unless two would be alike."""
        short = [Path(model).name for model in self.models]
        return [name if short.count(name) == 1 else model for name, model in zip(short, self.models, strict=True)]


class Texts:
    """The columns of text. Those that only a search or a report needs are unpacked when first used."""

    def __init__(self, arrays: dict[str, NDArray[Any]]) -> None:
        self._arrays = arrays
        self.truths = msgspec.json.decode(arrays["truths"].data, type=list[str])
        self.splits = msgspec.json.decode(arrays["splits"].data, type=list[Split])
        self.tags = msgspec.json.decode(arrays["tags"].data, type=list[str])

    @cached_property
    def answers(self) -> list[list[str]]:
        """By model."""
        return msgspec.json.decode(self._arrays["answers"].data, type=list[list[str]])

    @cached_property
    def pages(self) -> list[str]:
        return msgspec.json.decode(self._arrays["pages"].data, type=list[str])


_decode_row = msgspec.json.Decoder(Row).decode


def _packed(content: bytes) -> NDArray[np.uint8]:
    return np.frombuffer(content, np.uint8)


class Evaluation:
    def __init__(self, heading: Heading, arrays: dict[str, NDArray[Any]]) -> None:
        self.heading, self.arrays, self.task = heading, arrays, get_task(heading.task)
        self.texts = Texts(arrays)
        self.tallies = arrays["tallies"].astype(np.float64)  # rows x models x counts
        self.confidences, self.trained = arrays["confidences"], arrays["trained"]  # rows x models
        self.suspicions, self.scored = arrays["suspicions"].copy(), arrays["scored"].copy()
        self.groups = arrays["groups"]  # the rows of one source page share a number
        self.corrected: dict[int, Box] = {}  # by row: boxes whose label has changed since
        self.of_classes = self.task.kind is Kind.PICTURE
        self.has_confidence = [bool(each.any()) for each in self.confidences.T]  # by model
        units = self.task.columns.units
        self.units = lru_cache(_MOST_SPLIT)(lambda text: units(text, heading.leniency))
        self._derived: dict[Hashable, Any] = {}

    @classmethod
    def of(cls, heading: Heading, rows: Sequence[Row]) -> Self:
        task, models, samples = get_task(heading.task), range(len(heading.models)), [row.sample for row in rows]
        texts = {
            "truths": [task.columns.truth(each) for each in samples],
            "answers": [[row.predictions[model].text for row in rows] for model in models],
            "pages": [each.page.name for each in samples],
            "splits": [each.split for each in samples],
            "tags": [each.box.tag for each in samples],
        }
        groups: dict[str, int] = {}
        encoded = [msgspec.json.encode(row) for row in rows]
        tallies = [[task.scoring.tally(row.sample, each, heading.leniency) for each in row.predictions] for row in rows]
        arrays = {
            **{name: _packed(msgspec.json.encode(column)) for name, column in texts.items()},
            "rows": _packed(b"".join(encoded)),
            "row_starts": np.cumsum([0, *map(len, encoded)]),
            "boxes": np.array([each.box.id for each in samples]),
            "groups": np.array([groups.setdefault(group_of(each.page), len(groups)) for each in samples]),
            "tallies": np.array(tallies, np.float32),
            "confidences": np.array([[each.score for each in row.predictions] for row in rows]),
            "trained": np.array([row.trained or [False] * len(models) for row in rows]),
            "suspicions": np.array([row.predictions[-1].suspicion for row in rows], np.float32),
            "scored": np.array([each.can_score for each in samples]),
        }
        return cls(heading, arrays)

    def __len__(self) -> int:
        return len(self.scored)

    def __getitem__(self, index: int) -> Row:
        index = range(len(self))[index]  # from the end if negative, and an IndexError past it
        row, box = self._as_kept(index), self.corrected.get(index)
        return replace(row, sample=replace(row.sample, box=box)) if box else row

    def rows(self, indices: Iterable[int] | None = None) -> Iterator[Row]:
        return map(self.__getitem__, range(len(self)) if indices is None else indices)

    def _as_kept(self, index: int) -> Row:
        start, end = self.arrays["row_starts"][index : index + 2].tolist()
        return _decode_row(self.arrays["rows"][start:end].data)

    @property
    def errors(self) -> NDArray[Any]:
        """Rows x models."""
        return self.tallies[..., 0]

    def scores(self, rows: NDArray[np.bool_] | None = None) -> list[dict[str, float]]:
        """One a model. `rows` is a mask."""
        totals = np.tensordot(self.scored if rows is None else self.scored & rows, self.tallies, 1)
        return [{key: float(x) for key, x in self.task.scoring.from_tally(each).items()} for each in totals]

    def metric(self, rows: int | slice, model: int) -> NDArray[Any]:
        """Of single rows."""
        return self.task.scoring.from_tally(self.tallies[rows, model].T)[self.task.scoring.metric]

    def confidence(self, index: int, model: int) -> float | None:
        return float(self.confidences[index, model]) if self.has_confidence[model] else None

    def slips(self, index: int, model: int) -> Iterator[tuple[str, str]]:
        return slips(self.units(self.texts.truths[index]), self.units(self.texts.answers[model][index]))

    def classes(self, index: int, model: int) -> tuple[str, str]:
        """The true one and the answer."""
        return as_line(self.texts.truths[index]), as_line(self.texts.answers[model][index])

    def derived(self, make: Callable[..., Derived], *arguments: Hashable) -> Derived:
        """`make(self, *arguments)`, worked out once for as long as the labels stay."""
        if (key := (make, arguments)) not in self._derived:
            self._derived[key] = make(self, *arguments)
        found: Derived = self._derived[key]
        return found

    def follow_labels(self, project: Project, box_ids: Collection[int] | None = None) -> None:
        """Score against the labels as they are now. A box that has moved or gone keeps the label that it had."""
        if not self.task.columns.is_label:
            return
        ids = self.arrays["boxes"]
        rows = np.arange(len(self)) if box_ids is None else np.flatnonzero(np.isin(ids, list(box_ids)))
        for index, text in zip(rows.tolist(), project.labels(ids[rows].tolist()), strict=True):
            if text != self.texts.truths[index]:
                self._relabel(index, project.box(int(ids[index])))

    def _relabel(self, index: int, box: Box | None) -> None:
        kept = self._as_kept(index).sample.box
        if box and box.text != kept.text and box.kind is kept.kind and box.cuts_like(kept):
            self.corrected[index] = box
        else:
            self.corrected.pop(index, None)
        row = self[index]
        self._derived.clear()
        self.texts.truths[index] = row.sample.box.text
        self.tallies[index] = [self.task.scoring.tally(row.sample, p, self.heading.leniency) for p in row.predictions]
        self.scored[index] = row.sample.can_score and is_labelled(row.sample.box)
        self.suspicions[index] = 0 if index in self.corrected else row.predictions[-1].suspicion
