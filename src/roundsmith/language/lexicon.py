"""Words with features. A phrase has the features of its words, and a reading must use them all up."""

from collections.abc import Hashable
from typing import Any


class _Bag(dict[str, Any]):
    __slots__ = ()

    def has(self, *keys: str) -> bool:
        """Whether any of them is there."""
        return not self.keys().isdisjoint(keys)


class Features(_Bag):
    """Never changed once it is made, so that the matcher can tell equal readings."""

    __slots__ = ("_hash",)

    def __hash__(self) -> int:  # type: ignore[override]
        try:
            return self._hash
        except AttributeError:
            self._hash: int = hash(frozenset(self.items()))
            return self._hash

    def but(self, *dropped: str, **changed: Hashable) -> "Features":
        return Features({key: value for key, value in self.items() if key not in dropped}, **changed)


def merged(**parts: Features) -> Features | None:
    """The features of a phrase, or None if its words contradict each other.

    Tuples are lists that grow, and frozensets are options that narrow. Any other feature has one value.
    """
    if len(parts) == 1:
        return next(iter(parts.values()))
    whole = Features()
    for part in parts.values():
        for key, value in part.items():
            if key not in whole:
                whole[key] = value
            elif type(value) is tuple:
                whole[key] += value
            elif isinstance(value, frozenset):
                whole[key] &= value
            elif whole[key] != value or key == "negated":
                return None
    return whole


class Unspent(_Bag):
    """Features while they are being interpreted. Each is popped as it is used, and none may be left."""

    def any_of(self, *keys: str) -> bool:
        """Uses them all, and says whether any was there."""
        return bool([key for key in keys if self.pop(key, None)])


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
