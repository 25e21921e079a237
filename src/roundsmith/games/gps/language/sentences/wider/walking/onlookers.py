"""What someone else would see, from another square or with another facing."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, count
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import line_of
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.moves import in_each_facing
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar


def add_onlookers(grammar: Grammar) -> None:
    grammar.add(
        "whole",
        _standing,
        "if i (stood|were standing|was standing|were|teleported to|moved to|jumped to|went to) [on|at|in] "
        "{definite} [instead] [[,] {turn:looking}] [,] [then] {part}",
    )
    grammar.means(
        "looking",
        "same",
        "[and] [still] (facing|faced) (the same (way|direction) [as (me|now|i am|i do)]|my way|the way i "
        "(am|do|face))",
    )
    grammar.means(
        "looking", "back", "[and] (facing|faced|looking [back] at|facing back at) (me|here|back this way)"
    )
    grammar.add("looking", itself, "[and] (facing|faced) {it:point}")
    grammar.add("post", itself, "(on|at) {it:definite}")
    grammar.add(
        "post", lambda leg: Noun("one", idioms.spot(*leg)) if leg[1] else None, f"{{leg}} [(of|from) {ME}]"
    )
    grammar.add("theirs", itself, "{it:from_it}")
    grammar.add(
        "theirs",
        lambda hand: idioms.spot(hand),
        "([right] (by|at|beside|next to) their {hand} hand|at their immediate {hand})",
    )
    grammar.add(
        "clause",
        _seen_by,
        "(someone|somebody|a person|a friend|my twin) [standing] {post} [,] {turn:looking} [,] "
        "(have|see|sees) {amounts} {theirs}",
    )
    _add_spins(grammar)
    grammar.add(
        "clause",
        _placed_at,
        "(someone|somebody|a (person|friend|twin)|my twin) [standing] {post} is [standing] ({arrival}|on "
        "{arrival:my_colour}|on {arrival:other_colour})",
    )
    grammar.means("other_colour", ~ALIKE, "a different colour (from|to|than) me")


def _seen_by(post: Noun, turn: str, amounts: Noun | Nouns, theirs: m.Squares) -> m.Statement | None:
    """What they see must not be described by way of me."""
    return (
        None
        if m.ME in amounts.within(idioms.EVERYWHERE).free
        else _standing(post, amounts.within(theirs), turn)
    )


def _placed_at(post: Noun, arrival: m.Squares) -> m.Statement | None:
    """With no word on their facing, nothing can be to their left or right."""
    has_sides = any(getattr(term, "direction", "") in m.SIDES for term in arrival.walk())
    return None if has_sides else post.within(arrival)


def _in_so_many(part: m.Statement, facings: m.Quantity, turning: int = 1) -> m.Statement:
    return m.Fits(m.Truths(in_each_facing(part)), facings)


def _add_spins(grammar: Grammar) -> None:
    spinning = (
        f"(spinning|turning|if {WE} (spun|spin|turned|turn)) [a full circle|[all the way] (round|around)] "
        "[{turning}] (on the square|in place) ,"
    )
    grammar.add(
        "whole",
        _in_so_many,
        f"{spinning} {{part}} [,] (for|in) ({{facings}}|{{facings:four_ways}})",
    )
    grammar.add("four_ways", lambda ways: ways[0], "{ways}")
    grammar.add(
        "whole",
        lambda amounts, facings, turning=1: _in_so_many(amounts.within(m.Line("front")), facings),
        f"{spinning} {WE} (see|find) {{amounts}} in a straight line in {{facings:four_ways}}",
    )
    grammar.add(
        "faced", itself, "a ({it:colours} neighbour|(adjacent|neighbouring) {it:colours} (square|one))"
    )
    grammar.add(
        "clause",
        lambda first, second, turning=None, then=None: (
            idioms.any_of(
                count(first & idioms.spot(way))
                & count(second & idioms.spot(m.FACINGS[(at + (turning or then)) % 4]))
                for at, way in enumerate(m.FACINGS)
            )
            if len({turning, then} - {None}) == 1
            else None
        ),
        f"{spinning} {WE} face {{first:faced}} and then [,] a quarter turn [{{then:turning}}] later [,] "
        "({second:faced}|a {second:colours} one)",
        f"{spinning} {WE} face {{second:faced}} (immediately|right|just|straight) after "
        "({first:faced}|a {first:colours} one)",
    )
    grammar.add(
        "clause",
        lambda quantity, turning=1: m.Fits(idioms.variety(ADJACENT), quantity),
        f"{spinning} {WE} come face to face with {{quantity}} {COLOURS}",
    )


def _standing(definite: Noun, part: m.Statement, turn: str = "same") -> m.Statement | None:
    way = line_of(definite.squares)
    # From there, "my colour" may be the old square's or the new one's.
    if ALIKE in part.walk() or (turn == "back" and not way):
        return None
    if turn == "back" and way:
        turn = idioms.OPPOSITE[way]
    if turn in m.SIDES:
        part = m.Turned(m.SIDES.index(turn), part)
    elif turn in m.FACINGS:
        part = idioms.facing_instead(turn, part)
    return definite.within(m.Such(m.ME, part))
