"""Tests of whether a statement was read in a way that its words may not mean."""

import re
from collections.abc import Callable
from itertools import combinations

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE
from roundsmith.games.gps.language.sentences.counted import counted_sets
from roundsmith.games.gps.language.sentences.shapes import (
    alternatives,
    is_one,
    is_region,
    may_hold_me,
    only_meet_at_me,
)

Test = Callable[[str, m.Statement], bool]
_STRAIGHT = r"\b(?:direct|directly|straight|due|dead|line|immediate|immediately)\b"
PRESENT = r"(?:\b(?:is|are|am)\b|'[ms]\b|'re\b)"


def _colours(squares: m.Squares) -> m.Colours:
    every = [part.colours for part in m.overlapping(squares) if isinstance(part, m.Coloured)]
    return m.ANY_COLOUR.intersection(*every)


def _place(squares: m.Squares) -> list[m.Squares]:
    return [part for part in m.overlapping(squares) if not isinstance(part, m.Coloured | m.Alike | m.Hued)]


def _is_a_direction(part: m.Squares) -> bool:
    return isinstance(part, m.Line) or (isinstance(part, m.Toward) and (part.least, part.most) == (1, m.FAR))


def _are_lopsided(text: str, first: m.Squares, second: m.Squares) -> bool:
    """Whether each has a direction, and only one has some further limit."""
    ways = [[*filter(_is_a_direction, _place(squares))] for squares in (first, second)]
    if any(len(way) != 1 for way in ways) or re.search(r"\b(?:anywhere|somewhere)\b", text):
        return False
    limits = [{*_place(squares)} - {*way} for squares, way in zip((first, second), ways, strict=True)]
    is_one_straight = type(ways[0][0]) is m.Line and type(ways[1][0]) is m.Toward
    if is_one_straight and not any(limits):
        return len(re.findall(_STRAIGHT, text)) == 1
    return type(ways[0][0]) is type(ways[1][0]) and bool(limits[0]) != bool(limits[1])


def limits_one_side(text: str, statement: m.Statement) -> bool:
    counted = counted_sets(statement)
    if len(counted) == 1:
        choice = next((part for part in m.overlapping(counted[0]) if isinstance(part, m.Union)), None)
        return bool(choice and _is_a_direction(choice.sets[0]) and _are_lopsided("", *choice.sets[::-1][:2]))
    if len(counted) != 2 or not _are_lopsided(text, *counted):
        return False
    is_one_kind = _colours(counted[0]) == _colours(counted[1])
    if any(isinstance(term, m.Compare) for term in (statement, *statement.parts())):
        return is_one_kind or not {*_place(counted[0])}.isdisjoint(_place(counted[1]))
    is_one_clause = len(re.findall(PRESENT, text)) == 1 and "," not in text
    ends_with_a_line = not {idioms.MY_ROW, idioms.MY_COLUMN}.isdisjoint(_place(counted[1]))
    return is_one_clause and (is_one_kind or ends_with_a_line)


def has_one_line_of_two(text: str, statement: m.Statement) -> bool:
    ways = [type(part) for squares in counted_sets(statement) for part in _place(squares)]
    return ways == [m.Toward, m.Line]


def matches_itself(text: str, statement: m.Statement) -> bool:
    if re.search(r"\b(?:counting|includ\w+|counts|counted)\b", text) or m.Hued() in statement.walk():
        return False
    is_a_likeness = bool(re.search(r"\b(?:shar(?:e|es|ing)|match\w*|same|different)\b", text))
    for term in statement.walk():
        if isinstance(term, m.Fits) and isinstance(term.number, m.Size) and term.free == {m.ME}:
            parts = m.overlapping(term.number.squares)
            is_settled = term.quantity in (m.SOME, m.NONE)
            is_mine = ALIKE in parts or m.Outside(~ALIKE) in parts
            if is_mine and (is_a_likeness or is_settled) and _surely_holds_me(term.number.squares):
                return True
    return False


def _surely_holds_me(squares: m.Squares) -> bool:
    place = [part for part in _place(squares) if part != m.Outside(~ALIKE)]
    return _colours(squares) == m.ANY_COLOUR and all(map(is_region, place)) and may_hold_me(squares)


def may_be_other_than_that(text: str, statement: m.Statement) -> bool:
    """Whether "other" follows a square, not mine, that it could be other than."""
    says_another = bool(re.search(r"\b(?:another|every other|all (?:the )?other)\b", text))
    for first, second in combinations(counted_sets(statement), 2):
        leaves_me_out = says_another or ~HERE in m.overlapping(second)
        is_named = not {HERE, ~HERE, ALIKE} & {*m.overlapping(first)} and ALIKE not in m.overlapping(second)
        are_akin = _colours(first) <= _colours(second) or isinstance(m.overlapping(second)[-1], m.Outside)
        here, there = (idioms.overlap(filter(is_region, _place(it))) for it in (first, second))
        if leaves_me_out and is_named and are_akin and not only_meet_at_me(here, there):
            return True
    return False


def pools_a_choice(text: str, statement: m.Statement) -> bool:
    counted = counted_sets(statement)
    if not counted:
        return False
    is_pooled = any(
        isinstance(part, m.Union) for whole in m.overlapping(counted[-1]) for part in m.overlapping(whole)
    )
    if isinstance(statement, m.Compare) and len(counted) == 2:
        sides = [m.overlapping(squares) for squares in counted]
        is_of_one_side = is_pooled and not any(isinstance(part, m.Union) for part in sides[0])
        return is_of_one_side or len(_colours(counted[0])) == 1 < len(_colours(counted[1]))
    return is_pooled and m.Hued() in statement.walk()


def may_be_of_those(text: str, statement: m.Statement) -> bool:
    counted = counted_sets(statement)
    if len(counted) != 2 or _colours(counted[0]) != _colours(counted[1]):
        return False
    here, there = (idioms.overlap(_place(squares)) for squares in counted)
    return not only_meet_at_me(here, there)


def would_count_me(statement: m.Statement) -> bool:
    """Whether to leave my square out does anything."""
    places = [
        part
        for squares in counted_sets(statement)
        for whole in _place(squares)
        for part in m.overlapping(whole)
    ]
    return all(may_hold_me(part) for part in places if part != ~HERE)


def always(text: str, statement: m.Statement) -> bool:
    return True


def has_parts(text: str, statement: m.Statement) -> bool:
    return len(counted_sets(statement)) > 1


def is_one_count(text: str, statement: m.Statement) -> bool:
    return len(counted_sets(statement)) == 1


def counts_colours_apart(text: str, statement: m.Statement) -> bool:
    counted = counted_sets(statement)
    is_pooled = any(1 < len(_colours(squares)) < len(m.COLOURS) - 1 for squares in counted)
    return (
        len(counted) > 1
        and not is_pooled
        and not any(isinstance(term, m.Compare) for term in statement.walk())
    )


def supposes(text: str, statement: m.Statement) -> bool:
    return moves_me(text, statement) or any(isinstance(term, m.Turned) for term in statement.walk())


def moves_me(text: str, statement: m.Statement) -> bool:
    return any(isinstance(term, m.Such) and term.square == m.ME for term in statement.walk())


def counts_blockers(text: str, statement: m.Statement) -> bool:
    return any(
        _colours(squares) == m.ANY_COLOUR
        and any(getattr(part, "words", "").startswith("not hidden") for part in m.overlapping(squares))
        for squares in counted_sets(statement)
    )


def looks_elsewhere(text: str, statement: m.Statement) -> bool:
    parts = [part for squares in counted_sets(statement)[:1] for part in m.overlapping(squares)]
    return any(isinstance(part, m.Outside) and part != ~HERE for part in parts)


def is_an_equality(text: str, statement: m.Statement) -> bool:
    return any(isinstance(term, m.Compare) and term.relation == "equal" for term in statement.walk())


def counts_colours(text: str, statement: m.Statement) -> bool:
    """Whether it counts to "some" or to none, which is settled for the colours of any squares."""
    return any(
        isinstance(term, m.Fits)
        and term.quantity in (m.SOME, m.NONE, idioms.exactly(0))
        and any(
            term.number == idioms.variety(part)
            for whole in counted_sets(term)
            for part in m.overlapping(whole)
        )
        for term in statement.walk()
    )


def is_far_off(text: str, statement: m.Statement) -> bool:
    parts = [part for squares in counted_sets(statement) for part in m.overlapping(squares)]
    return any(isinstance(part, m.Steps) and part.most == m.FAR for part in parts)


def overfills_a_square(text: str, statement: m.Statement) -> bool:
    return any(
        isinstance(term, m.Fits)
        and isinstance(term.number, m.Size)
        and term.quantity.least > 1
        and is_one(term.number.squares)
        for term in statement.walk()
    )


def is_of_a_whole_side(text: str, statement: m.Statement) -> bool:
    return any(not is_one(squares) for squares in counted_sets(statement))


def is_a_condition_on_sides(text: str, statement: m.Statement) -> bool:
    """Whether a turn would change what the statement says."""
    has_sides = any(getattr(term, "direction", "") in m.SIDES for term in statement.walk())
    return (
        has_sides
        and any(isinstance(term, m.Facing) for term in statement.walk())
        and not supposes(text, statement)
    )


def counts_just_one(text: str, statement: m.Statement) -> bool:
    return any(isinstance(term, m.Fits) and term.quantity == idioms.exactly(1) for term in statement.walk())


def compares_places(text: str, statement: m.Statement) -> bool:
    return not any(isinstance(term, m.Gap) for term in statement.walk())


def measures_to_a_square(text: str, statement: m.Statement) -> bool:
    return any(
        isinstance(part, m.Coloured) or is_region(part)
        for term in statement.walk()
        if isinstance(term, m.Extreme) and term.scale == "steps"
        for part in m.overlapping(term.squares)
    )


def measures_to_the_nearer(text: str, statement: m.Statement) -> bool:
    """To be near to the nearer of two lines is to be near to either, so only being far is in doubt."""
    for term in statement.walk():
        match term:
            case m.Fits(number, quantity) if quantity.least or quantity.period > 1 or quantity.listed:
                measured = [number]
            case m.Compare(number, relation, other):
                measured = {"more": [number], "less": [other], "equal": [number, other]}[relation]
            case _:
                continue
        if any(isinstance(it, m.Extreme) and alternatives(it.squares) for it in measured):
            return True
    return False


def shares_a_place(text: str, statement: m.Statement) -> bool:
    places = [_place(squares) for squares in counted_sets(statement)]
    return len(places) == 2 and bool(places[0]) and places[0] == places[1]


def is_a_condition(text: str, statement: m.Statement) -> bool:
    return isinstance(statement, m.Either) or not moves_me(text, statement)


def walks_to_the_edge(text: str, statement: m.Statement) -> bool:
    kinds = {*map(type, statement.walk())}
    return m.Line in kinds and kinds.isdisjoint({m.Steps, m.Extreme, m.From})


def denies_a_number(text: str, statement: m.Statement) -> bool:
    return any(
        isinstance(term, m.Not) and isinstance(term.statement, m.Fits) and term.statement.quantity != m.SOME
        for term in statement.walk()
    )


def swallows_a_part(text: str, statement: m.Statement) -> bool:
    """Whether the last of several squares that place another has a place of its own from me."""
    for term in statement.walk():
        match term:
            case m.Such(_, m.All((first, *_, m.Fits(m.Size(last))))):
                is_seen = isinstance(m.overlapping(last)[-1], m.From) and not is_one(last)
                if is_seen and any(map(is_region, _place(last))) and _is_seen_from(first, term.square):
                    return True
    return False


def _is_seen_from(statement: m.Statement, square: str) -> bool:
    return any(isinstance(term, m.From) and term.square == square for term in statement.walk())


def mentions(*kinds: m.Term) -> Test:
    return lambda _, statement: not {*statement.walk()}.isdisjoint(kinds)
