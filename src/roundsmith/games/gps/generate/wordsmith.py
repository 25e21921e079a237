"""Filling in a shape of sentence for one grid."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from functools import cache, lru_cache
from itertools import permutations, product
from typing import Any

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.language.wording import direction_words
from roundsmith.games.gps.puzzle import Clue
from roundsmith.games.gps.search.board import Board
from roundsmith.games.gps.show.views import ColourName
from roundsmith.games.kit.chance import Chance

_SIDES = [direction_words(side) for side in m.SIDES]
_FILLINGS: dict[str, Sequence[str]] = {
    "n": ("1", "2", "3"),
    "several": ("2", "3", "4"),
    "side": _SIDES,
    "way": [*_SIDES, *map(direction_words, m.FACINGS)],
    "along": _SIDES[::2],
    "aside": _SIDES[1::2],
    "onward": ("forward", "backward", *_SIDES[1::2]),
    "corner": ("northeast of me", "northwest of me", "southeast of me", "southwest of me"),
    "line": ("in my row", "in my column"),
    "point": m.FACINGS,
}
# Reading is slow, so each form is read once in these colours, and its meaning is then recoloured.
_STAND_INS: dict[str, ColourName] = {"a": "red", "b": "blue", "lone": "black"}


class Wordsmith:
    def __init__(self, board: Board, chance: Chance) -> None:
        self._chance = chance
        counts = {colour: board.count(frozenset([colour])) for colour in m.COLOURS}
        self._lone = [colour for colour in m.COLOURS if counts[colour] == 1]
        self._common = [colour for colour in m.COLOURS if counts[colour] > 1]
        self._common += self._lone if len(self._common) < 2 else []

    def clues(self, shape: str) -> Iterator[Clue]:
        """Every sentence of the shape that suits the grid's colours, in a random order."""
        for form, colours in self._chance.shuffled(product(_forms(shape), self._colourings(shape))):
            yield _clue(form, colours)

    def _colourings(self, shape: str) -> Iterator[tuple[tuple[str, ColourName], ...]]:
        slots = [slot for slot in ("a", "b") if f"<{slot}>" in shape.lower()]
        for colours in permutations(self._common, len(slots)):
            named = tuple(zip(slots, colours, strict=True))
            if "<lone>" not in shape:
                yield named
            else:
                yield from ((*named, ("lone", lone)) for lone in self._lone if lone not in colours)


@cache
def _forms(shape: str) -> list[str]:
    """The shape with all but its colours filled in, in every way."""
    forms = [shape]
    for slot, fillings in _FILLINGS.items():
        if f"<{slot}>" in shape:
            forms = [_filled(form, slot, filling) for form in forms for filling in fillings]
    return forms


def _filled(form: str, slot: str, filling: str) -> str:
    if slot == "n":
        verb, ending = ("is", "") if filling == "1" else ("are", "s")
        form = form.replace("is/are", verb).replace("(s)", ending)
    return form.replace(f"<{slot}>", filling)


@lru_cache(maxsize=16384)
def _clue(form: str, colours: tuple[tuple[str, ColourName], ...]) -> Clue:
    swaps = {_STAND_INS[slot]: colour for slot, colour in colours}
    return Clue(_coloured(form, dict(colours)), _recoloured(_meaning(form), swaps))


@cache
def _meaning(form: str) -> m.Statement:
    return STATEMENTS.understand(_coloured(form, _STAND_INS))


def _coloured(form: str, colours: Mapping[str, ColourName]) -> str:
    for slot, colour in colours.items():
        form = form.replace(f"<{slot}>", colour).replace(f"<{slot.upper()}>", colour.title())
    return with_an(form)


def _recoloured(term: Any, swaps: Mapping[ColourName, ColourName]) -> Any:
    if isinstance(term, m.Coloured):
        # "Not red" is held as the six other colours.
        named = min(term.colours, m.ANY_COLOUR - term.colours, key=len)
        swapped = frozenset(swaps[colour] for colour in named)
        return replace(term, colours=swapped if named == term.colours else m.ANY_COLOUR - swapped)
    if isinstance(term, m.Term):
        return type(term)(*(_recoloured(getattr(term, f.name), swaps) for f in fields(term)))  # type: ignore[arg-type]
    return tuple(_recoloured(part, swaps) for part in term) if isinstance(term, tuple) else term


def with_an(sentence: str) -> str:
    """Orange is the one word put in a sentence that needs "an"."""
    return re.sub(r"\b([Aa]) orange", r"\1n orange", sentence)
