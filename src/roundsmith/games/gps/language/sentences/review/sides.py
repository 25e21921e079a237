"""A comparison whose first side has a place of its own, as in "more red corners than reds in my row"."""

import re

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.counted import counted_sets
from roundsmith.language.grammar import Doubt

_OWN_PLACE = (
    r"^(?:there(?: are| is|'s) (?:\w+ ){1,5}|(?:the )?\w+ )"
    r"(?:corners|neighbou?rs|(?:corner|edge|border) (?:square|cell|tile|space)s) (?:than|as|outnumber) "
)
_SECOND_ONLY = Doubt(
    "may mean its last place for both counts. It is read for the second only",
    advice='Give each count its place, as in "more reds in a corner than blues in my row".',
    code="doubtful-sentence",
)


def with_own_places(text: str, statement: m.Statement) -> tuple[m.Statement, list[Doubt]]:
    said = re.search(_OWN_PLACE, text)
    if not said or re.search(r"\b(?:me|my)\b", said[0]) or len(counted := counted_sets(statement)) != 2:
        return statement, []
    first, second = map(m.overlapping, counted)
    copied = [part for part in second if not isinstance(part, m.Coloured | m.Alike)]
    own = [part for part in first if part not in copied]
    if not copied or not {*copied} <= {*first} or all(isinstance(part, m.Coloured) for part in own):
        return statement, []
    change: dict[m.Term, m.Term] = {m.Size(counted[0]): m.Size(idioms.overlap(own))}
    placed = idioms.rewritten(statement, change.get)
    # Of one colour, the first count would otherwise be a mere part of the second.
    return placed, [] if {*second} <= {*first} else [_SECOND_ONLY]
