"""A file's conditions have few shapes, such as "A and B are left together". Each shape is parsed once."""

from collections.abc import Hashable, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from roundsmith.games.river.language.claims import Party
from roundsmith.games.river.language.sentences.rule import Rule
from roundsmith.games.river.language.terms import Held
from roundsmith.language.tokens import Token

_MOST_SHAPES = 2_000
_Value = TypeVar("_Value")
_known: dict[Hashable, Rule] = {}


class Shape:
    """A condition with its objects numbered in the order in which it names them."""

    def __init__(self, tokens: Sequence[Token], weights: Sequence[int], boat: int) -> None:
        parties = [token.value for token in tokens if isinstance(token.value, Party)]
        named = [thing for party in parties if not party.name for thing in party.members]
        self._columns = list(dict.fromkeys([*named, *range(len(weights))]))
        self._numbers = sorted(range(len(weights)), key=self._columns.__getitem__)
        words = tuple([(token.word, token.kind, _renamed(token.value, self._numbers)) for token in tokens])
        # A rule keeps where its first word ends, if that is "if".
        opener = tokens[0].end if tokens and not tokens[0].kind else 0
        self._key = words, opener, tuple([weights[column] for column in self._columns]), boat

    def recall(self) -> Rule | None:
        return _renamed(_known.get(self._key), self._columns)

    def remember(self, rule: Rule) -> None:
        if len(_known) == _MOST_SHAPES:
            _known.clear()
        _known[self._key] = _renamed(rule, self._numbers)


def _renamed(value: _Value, names: Sequence[int]) -> _Value:
    changed: Any = value
    if isinstance(value, Held):
        changed = Held(
            value.place, tuple(sorted([(names[thing], weight) for thing, weight in value.weights]))
        )
    elif isinstance(value, Party):
        changed = replace(value, members=frozenset([names[thing] for thing in value.members]))
    elif isinstance(value, tuple):
        changed = tuple([_renamed(part, names) for part in value])
    elif is_dataclass(value) and not isinstance(value, type):
        changed = type(value)(*[_renamed(getattr(value, field.name), names) for field in fields(value)])
    result: _Value = changed
    return result
