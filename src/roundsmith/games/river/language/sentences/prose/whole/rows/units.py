"""What a row is made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from roundsmith.games.river.language.claims import Since
from roundsmith.games.river.language.sentences.prose.tree import is_a_range
from roundsmith.language.lexicon import Features, word_set
from roundsmith.language.tokens import Token

Kind = Literal[
    "limit", "setting", "relative", "target", "fact", "act", "demand", "breach", "aside", "event", "gloss"
]
# The kinds that say what happens, and the kinds that add to the words of an event.
HEADS = ("event", "demand", "gloss")
TAILS = ("setting", "relative", "target")
_OF_A_DATE = word_set("timing rides trip is_ordinal stretch always")


@dataclass(frozen=True)
class Unit:
    kind: Kind
    start: int
    end: int
    value: Any
    cost: int
    link: str = ""
    link_start: int = 0


Row = tuple[Unit, ...]


def has_kind(units: Iterable[Unit], *kinds: str) -> bool:
    return any(unit.kind in kinds for unit in units)


def end_of(row: Row) -> int:
    return row[-1].end if row else 0


def is_a_stray_noun(unit: Unit) -> bool:
    """A noun by itself is an event only after "=" or a long pause."""
    if unit.kind != "event" or not unit.value.is_a_noun:
        return False
    return is_a_range(unit.value.subject) or unit.link not in ("=", ":")


def is_a_date(setting: object) -> bool:
    if not isinstance(setting, Features) or not setting.has("timing", "rides"):
        return False
    keys = setting.keys() - {"loose"} if setting.has("stretch") else setting.keys()
    return keys <= _OF_A_DATE and not any(isinstance(claim, Since) for claim in setting.get("timing", ()))


def is_over(tokens: Sequence[Token], at: int) -> bool:
    rest = [token.word for token in tokens[at:] if token.word not in (")", ".", "!")]
    return rest in ([], ["though"], [",", "though"])


def is_a_plural_deed(event: Unit, before: Unit) -> bool:
    """The last word of "they are fine on land but fight"."""
    return before.kind == "aside" and event.link == "but" and event.end == event.start + 1
