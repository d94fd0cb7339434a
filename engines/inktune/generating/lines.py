"""From a recipe to lines, each with its label."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from inktune.errors import InktuneError
from inktune.events import Event, LeftOut, Note
from inktune.generating import references, sources
from inktune.generating.font_pen import FontPen
from inktune.generating.fonts import project_fonts
from inktune.generating.hand_pen import HandPen
from inktune.generating.look import look_of
from inktune.generating.matching import matched, steadied
from inktune.generating.needs import HeldOut, misreadings
from inktune.generating.pen import Pen
from inktune.generating.recipe import Recipe
from inktune.generating.text import Pieces, without_punctuation, words_of, wrapped
from inktune.imaging import fonts
from inktune.imaging.crop import resize
from inktune.imaging.decode import Pixels
from inktune.models.catalog import Role
from inktune.models.library import obtain
from inktune.project.codes import codes_of
from inktune.project.records import Split, as_line
from inktune.project.samples import cropped, evenly, labelled_samples
from inktune.project.store import Project
from inktune.translation import tr
from inktune.wording import count, sentences

_MOST_LABELS, _PAGES_MEASURED, _LINES_MEASURED = 20_000, 40, 80
_USUAL_LENGTH, _LONGEST = 40, 100  # characters
_FEWEST_CODES, _TRIES = 2000, 200
_MOST_NAMED = 40


class Line(NamedTuple):
    picture: Pixels
    text: str
    strokes: Sequence[NDArray[Any]] = ()


class Lines:
    def __init__(self, project: Project, recipe: Recipe) -> None:
        self._project, self._recipe, self._codes = project, recipe, codes_of(project)
        # So that generating again adds other lines.
        self._random = np.random.default_rng([recipe.seed, project.generated_lines()])
        own = labelled_samples(project)
        self._train = [each for each in own if each.split is Split.TRAIN]
        self._held_out = HeldOut(as_line(each.box.text) for each in own if each.split is not Split.TRAIN)
        self._test = {each.box.id for each in own if each.split is Split.TEST}
        self.lenders = evenly(self._train, _MOST_LABELS) if recipe.uses_labels else []  # of their words
        self.real: list[Line] = []  # the user's, which were measured
        self.missing: dict[str, str] = {}  # the characters that cannot be drawn, and why

    def prepare(self, number: int) -> Generator[Event, None, None]:
        labels = [as_line(each.box.text) for each in self._train]
        self._lengths = [min(len(each), _LONGEST) for each in labels] or [_USUAL_LENGTH]
        passages = self._passages(number)
        self._pen = yield from self._take_pen("".join(passages))
        uses = Counter("".join(passages))
        self.missing = {each: why for each, _ in uses.most_common() if (why := self._pen.objection(each))}
        pieces = self._pieces_of(passages)
        for character in sorted(uses.keys() - set("".join(pieces)) - {" ", *self.missing}):
            self.missing[character] = tr("It only occurs in words that cannot be drawn whole.")
        yield from self._report_missing()
        if not pieces:
            cause = next((f"“{each}”: {why}" for each, why in self.missing.items()), "")
            raise InktuneError(sentences(tr("None of the text can be drawn."), cause))
        self._pieces = Pieces(pieces, Counter("".join(labels)), misreadings(self._project, self._test))
        yield from self._measure()

    def make(self, number: int) -> Iterator[Line | LeftOut]:
        texts = [self._text() for _ in range(number)]
        for text, writing in zip(texts, self._pen.write(texts, self._random), strict=True):
            if writing is None:
                yield LeftOut(f"“{text}”", tr("The model wrote nothing for one of its characters."))
            else:
                yield Line(matched(writing, text, self._looks, self._random), text, writing.strokes)

    def _passages(self, number: int) -> list[str]:
        recipe, number = self._recipe, max(2 * number, _FEWEST_CODES)
        if recipe.text_file:
            return sources.rows_of(recipe.text_file, recipe.encoding)
        if recipe.pattern:
            return sources.codes_like(recipe.pattern, number, self._random)
        if recipe.dates:
            return sources.dates_like(recipe.dates, number, self._random)
        if not self.lenders:
            raise InktuneError(tr("No train line is confirmed yet. Confirm some, or give a text file or a pattern."))
        return [as_line(each.box.text) for each in self.lenders]

    def _take_pen(self, text: str) -> Generator[Event, None, Pen]:
        recipe, project = self._recipe, self._project
        if not recipe.model:
            chosen = project_fonts(project) if recipe.fonts is None else [str(each.resolve()) for each in recipe.fonts]
            return FontPen(chosen or fonts.UNICODE, text)
        references.check_number(len(files := recipe.hand or references.references(project)))
        pictures = [references.read_reference(file) for file in files]
        model = yield from obtain(recipe.model, Role.WRITER, project)

        from inktune.tasks.synthesis.hand import Hand  # late, since fonts need no model runtime

        return HandPen(Hand(model, pictures), self._random)

    def _report_missing(self) -> Iterator[LeftOut]:
        for why in dict.fromkeys(self.missing.values()):
            yield LeftOut(named([each for each in self.missing if self.missing[each] == why]), why)

    def _pieces_of(self, passages: Sequence[str]) -> list[str]:
        pieces, can_write = passages, self._pen.can_write
        if self._recipe.uses_labels:
            pieces = [word for line in without_punctuation(passages, self.missing) for word in words_of(line)]
        elif self._recipe.text_file:
            length = max(*self._lengths, _USUAL_LENGTH)
            lines = map(as_line, without_punctuation(passages, self.missing))
            pieces = [row for line in lines for row in wrapped(line, length, can_write)]
        usable = {piece for piece in set(pieces) if piece and can_write(piece)}
        return [piece for piece in pieces if piece in usable]

    def _text(self) -> str:
        random = self._random
        for _ in range(_TRIES):
            length = self._lengths[random.integers(len(self._lengths))] if self._recipe.uses_labels else 0
            text = self._pieces.line(length, self._pen.can_write, random)
            if not ((objection := self._codes.objection(text)) or self._held_out.shows_in(text)):
                return text
        cause = (
            tr("The text is against the project's codes: {objection}. Choose another text.", objection=objection)
            if objection
            else tr("The text repeats labels of val or test. Choose another text.")
        )
        raise InktuneError(cause)

    def _measure(self) -> Iterator[Event]:
        pages = set(evenly(list(dict.fromkeys(each.page.id for each in self._train)), _PAGES_MEASURED))
        chosen = evenly([each for each in self._train if each.page.id in pages], _LINES_MEASURED)
        looks = []
        for sample, crop in cropped(self._project, chosen):
            if not isinstance(crop, LeftOut) and (look := look_of(crop, text := as_line(sample.box.text))):
                looks.append(look)
                self.real.append(Line(resize(crop, crop.shape[1] * look.height // len(crop), look.height), text))
        self._looks = steadied(looks)
        if not looks:
            yield Note(tr("No confirmed train line could be measured, so paper, ink and wear are random."))


def named(characters: Sequence[str]) -> str:
    shown = (each if each.isprintable() and each.strip() else f"U+{ord(each):04X}" for each in characters[:_MOST_NAMED])
    return f"{count(len(characters), 'character')} ({' '.join(shown)}{' …' * (len(characters) > _MOST_NAMED)})"
