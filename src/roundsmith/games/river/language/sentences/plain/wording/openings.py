"""What can stand before an event and after it, and the sentences that have none."""

from dataclasses import dataclass
from typing import Literal

from roundsmith.games.river.language.sentences.plain.meaning.limits import Limit
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.language.grammar import Action, Grammar

# Whether a word marks the event off from what goes before, or only a comma.
Style = Literal["sure", "comma"]


@dataclass(frozen=True)
class Setting:
    """The parts of a rule on one side of its event."""

    style: Style
    main: Said | None = None
    lead: tuple[Limit, ...] = ()
    trail: tuple[Limit, ...] = ()


def _styled(style: Style) -> Action:
    return lambda **parts: Setting(style, **parts)


def add_openings(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "sentence", _styled("sure"), "[{lead:limits} [,] [then]] {main:conditions} [{trail}]", "{lead:limits}"
    )
    add("opening", _styled("sure"), "({lead:limits}|{main:conditions} [{trail}]) [,] then [,|:]")
    add("opening", _styled("comma"), "{lead:limits} (,|:|-|–|—)")
    add("closing", _styled("sure"), "{trail}")
