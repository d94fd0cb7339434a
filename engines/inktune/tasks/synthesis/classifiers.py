"""The classifiers that tell a character and its writer: linear discriminants, trained on a project's real ink alone.

Each is trained several times, less one *fold* of the ink, and judges only that fold. So the one for content never
saw the writer whom it judges, and the one for style never saw the character.
"""

import hashlib
import zlib
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress

import msgspec
import numpy as np
import safetensors.numpy

from inktune.events import Event, LeftOut, Pace
from inktune.files import write_file
from inktune.imaging.strokes import Strokes
from inktune.models.graph import Array
from inktune.project.ink import character_of, with_paths, writer_of
from inktune.project.samples import Sample
from inktune.project.store import Project
from inktune.tasks.synthesis.features import shape_and_manner
from inktune.tasks.synthesis.paths import simplified
from inktune.translation import tr

FOLDS = 4
_FILE, _VERSION = "ink-classifiers.safetensors", 1
_MOST_SAMPLES = 200_000
_SHRINKAGE = 0.3  # of a covariance, towards a sphere
_NEVER = -1e6  # the score of a class with no ink


def fold_of(character: str) -> int:
    return zlib.crc32(character.encode()) % FOLDS


class Classifiers:
    def __init__(self, samples: Sequence[Sample], arrays: Mapping[str, Array]) -> None:
        self.characters, self.writers = _numbered(samples)
        self._arrays, self._alphabet = arrays, list(self.characters)

    def judge(self, strokes: Strokes, character: str, writer: str) -> tuple[str, Array]:
        """What the path reads as, and each writer's log-likelihood. The labels pick the folds and the usual manner."""
        shape, manner = shape_and_manner(simplified(strokes))
        read = self._arrays["content"][self.writers[writer] % FOLDS] @ np.append(shape, 1).astype(np.float32)
        unusual = manner - self._arrays["usual"][self.characters[character]]
        return self._alphabet[read.argmax()], self._arrays["style"][fold_of(character)] @ np.append(unusual, 1)


def _numbered(samples: Sequence[Sample]) -> list[dict[str, int]]:
    return [{name: i for i, name in enumerate(sorted({*map(of, samples)}))} for of in (character_of, writer_of)]


def classifiers_of(project: Project, samples: Sequence[Sample]) -> Generator[Event, None, Classifiers]:
    """Of all the project's ink. They are kept until that changes."""
    facts = [(each.page.path, writer_of(each), each.box.points, each.box.text) for each in samples]
    key, file = hashlib.sha256(msgspec.msgpack.encode((_VERSION, facts))).digest(), project.data_folder / _FILE
    with suppress(OSError, KeyError, safetensors.SafetensorError):
        if (kept := safetensors.numpy.load(file.read_bytes()))["key"].tobytes() == key:
            return Classifiers(samples, kept)
    arrays, whole = yield from _trained(project, samples)
    if whole and not project.read_only:
        write_file(file, safetensors.numpy.save(arrays | {"key": np.frombuffer(key, np.uint8)}))
    return Classifiers(samples, arrays)


def _trained(project: Project, samples: Sequence[Sample]) -> Generator[Event, None, tuple[dict[str, Array], bool]]:
    """And whether every path could be read."""
    some = [samples[i] for i in np.sort(np.random.default_rng(0).permutation(len(samples))[:_MOST_SAMPLES])]
    (characters, writers), pace = _numbered(samples), Pace(tr("Training the scoring classifiers"), len(some))
    shapes, manners = (np.zeros((len(some), len(each)), np.float32) for each in shape_and_manner([np.eye(2)]))
    labels, found = np.zeros((len(some), 3), int), 0
    yield pace.start()
    for sample, path in with_paths(project, some):
        if not isinstance(path, LeftOut):
            shapes[found], manners[found] = shape_and_manner(simplified(path))
            labels[found] = characters[text := character_of(sample)], writers[writer_of(sample)], fold_of(text)
            found += 1
        yield from pace.advance()
    shapes, manners, (character, writer, fold) = shapes[:found], manners[:found], labels[:found].T
    usual = _means(manners, character, len(characters))
    unusual = manners - usual[character]
    spread = np.sqrt(np.square(unusual).sum(axis=0) / max(found, 1) + 1e-6)
    style = _discriminants(unusual / spread, writer, len(writers), fold) / np.append(spread, np.float32(1))
    content = _discriminants(shapes, character, len(characters), writer % FOLDS)
    return {"content": content, "style": style, "usual": usual}, found == len(some)


def _means(features: Array, labels: Array, classes: int) -> Array:
    np.add.at(sums := np.zeros((classes, features.shape[1]), np.float32), labels, features)
    return np.asarray(sums / np.bincount(labels, minlength=classes).clip(min=1)[:, None], np.float32)


def _discriminants(features: Array, labels: Array, classes: int, folds: Array) -> Array:
    """Folds x classes x (features + 1)."""
    found = []
    for fold in range(FOLDS):
        seen, named = features[folds != fold], labels[folds != fold]
        seen -= (means := _means(seen, named, classes))[named]
        covariance = seen.T @ seen / max(len(seen), 1)
        sphere = np.eye(len(covariance)) * (_SHRINKAGE * covariance.diagonal().mean() + 1e-6)
        weights = np.linalg.solve(covariance + sphere, means.T).T
        biases = np.where(np.isin(range(classes), named), -0.5 * (weights * means).sum(axis=1), _NEVER)
        found.append(np.column_stack([weights, biases]))
    return np.ascontiguousarray(found, np.float32)
