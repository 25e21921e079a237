"""More things that are sent along a straight line, and more ways to send them."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count, far_end, variety
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.sights import comes_before
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar

_THING = (
    "a (ball|bowling ball|marble|puck|arrow|dart|laser [beam]|beam [of light]|bullet|stone|pebble|rock|"
    "coin|torch|flashlight|cannonball|paper plane|raindrop)"
)
_SEND = (
    "(fire|fired|shoot|shot|roll|rolled|throw|threw|thrown|kick|kicked|shine|shone|send|sent|aim|aimed|"
    "point|pointed|drop|dropped|bowl|bowled|slide|slid)"
)
_CROSSES = (
    "(cross|hit|strike|strikes|(pass|fly|flies|roll|rolls|sail|sails|run|go|fall|travel|shine|shines) "
    "(over|across|through)|pass|(light|"
    "lights) up|illuminate|illuminates)"
)


def add_throws(grammar: Grammar) -> None:
    grammar.add(
        "course",
        itself,
        "[all the way] {it:heading} [to the edge]",
        "[straight] (to|at|toward) {it:edge_way}",
    )
    grammar.add(
        "course",
        lambda hand: hand if hand in m.SIDES else None,
        "(straight|directly) (out of|from) my {hand} (ear|hand|side|shoulder)",
    )
    grammar.means("course", "south", "[straight] down my column")
    grammar.means("course", "north", "[straight] up my column")
    course = f"[from {ME}] {{it:course}} [from {ME}]"
    grammar.add(
        "thrown",
        itself,
        f"({_SEND} {_THING} {course} [,] and|if {WE} {_SEND} {_THING} {course} [,]) (it|the beam)",
        f"{_THING} {_SEND} {course}",
    )
    grammar.add(
        "clause",
        lambda thrown, amounts: amounts.within(m.Line(thrown)),
        f"{{thrown}} {_CROSSES} {{amounts}} [on (its|the) way]",
    )
    grammar.add(
        "clause",
        lambda thrown, so_many_colours: m.Fits(variety(m.Line(thrown)), so_many_colours),
        f"{{thrown}} {_CROSSES} {{so_many_colours}} [on (its|the) way]",
    )
    grammar.add(
        "clause",
        lambda thrown, denied: ~denied.within(m.Line(thrown)),
        f"{{thrown}} (never|do not) {_CROSSES} {{denied}} [on (its|the) way]",
    )
    grammar.add(
        "clause",
        lambda thrown, first, second: comes_before(first, second)(thrown),
        f"{{thrown}} {_CROSSES} {{first:met}} before [it {_CROSSES}] {{second:met}}",
    )
    grammar.add(
        "clause",
        lambda thrown, arrival: count(arrival & far_end(thrown)),
        "{thrown} (end up|ends up|stop|finish|(come|comes) to (rest|a (stop|halt))) {arrival}",
    )
