"""Which square a direction is taken from, where only the rest of the statement shows it."""

import re

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.counted import counted_sets
from roundsmith.games.gps.language.sentences.shapes import is_one
from roundsmith.language.grammar import Doubt

_WAY = "(north|south|east|west|left|right|front|ahead|behind)"
_FURTHEST = rf"\bf[ua]rthest (?:away )?(?:(?:to|on) my {_WAY}|(?:to the |in )?{_WAY} (?:of |from )?me)\b"
_BARE_ENDING = rf"\b(?:than|as|and|but|or|while) (?:(?!\b(?:i|me|my|mine|here)\b).)*\b{_WAY}(?: side)?\W*$"
_FROM_ME = Doubt(
    "may take its last direction from me, or from the square that it names. It is read as from me",
    advice='Add "of me" for this reading, or name that square again for the other.',
    code="doubtful-sentence",
)


def with_furthest_on_its_side(text: str, statement: m.Statement) -> m.Statement:
    """The square that is "furthest behind me" is behind me."""
    ways = {"".join(found).replace("ahead", "front") for found in re.findall(_FURTHEST, text)}

    def on_its_side(term: m.Term) -> m.Term | None:
        match term:
            case m.Extreme(squares, way, True) if way in ways and m.Toward(way) not in m.overlapping(squares):
                return m.Extreme(squares & m.Toward(way), way, True)
        return None

    placed: m.Statement = idioms.rewritten(statement, on_its_side) if ways else statement
    return placed


def with_landmark_kept(text: str, statement: m.Statement) -> tuple[m.Statement, list[Doubt]]:
    """In "to the left of the black square than to the right", both are sides of that square."""
    counted = counted_sets(statement)
    if len(counted) < 2 or not re.search(_BARE_ENDING, text):
        return statement, []
    last = m.overlapping(counted[-1])
    ways = [part for part in last if isinstance(part, m.Toward | m.Line)]
    if not ways or not any(map(_is_a_way_from_another, counted[0].walk())):
        return statement, []
    for part in m.overlapping(counted[0]) if len(counted) == 2 else ():
        match part:
            case m.Such(name, m.Fits(m.Size(m.Overlap((*landmark, m.From(_, back)))), m.SOME)):
                one, other_side = idioms.overlap(landmark), idioms.converse(back)
                if ways == [back] and is_one(one) and other_side:
                    there = m.Such(name, idioms.count(one & m.From(name, other_side)))
                    kept = idioms.overlap(there if it == back else it for it in last)
                    change: dict[m.Term, m.Term] = {m.Size(counted[-1]): m.Size(kept)}
                    return idioms.rewritten(statement, change.get), []
    return statement, [_FROM_ME]


def _is_a_way_from_another(term: m.Term) -> bool:
    way = term.squares if isinstance(term, m.From) else None
    return isinstance(way, m.Line) or (isinstance(way, m.Toward) and way.least > 0)
