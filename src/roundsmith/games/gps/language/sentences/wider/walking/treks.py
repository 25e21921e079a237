"""Journeys with a leg that goes as far as the edge."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import NamedTuple

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count, far_end
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.moves import after
from roundsmith.games.gps.language.sentences.wider.walking.strolls import AS_FAR, STROLL
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar


class Leg(NamedTuple):
    """What is said of its end becomes what is said `from_its_start`."""

    way: str
    from_its_start: Callable[[m.Statement], m.Statement | None]


def add_treks(grammar: Grammar) -> None:
    then = "(, [and] [then]|and [then]|then)"
    grammar.add(
        "long_leg",
        lambda heading="front": Leg(heading, partial(_at_the_edge, heading)),
        f"{STROLL} [{{heading}}|straight] {AS_FAR} [again]",
        f"{STROLL} [straight] to {{heading:edge_way}}",
    )
    grammar.add("short_leg", lambda move: Leg(move[0], partial(after, (move,))), "{move}")
    grammar.add("any_leg", itself, "{it:long_leg}", "{it:short_leg}")
    grammar.add("legs", lambda any_leg, rest=(): (any_leg, *rest), f"{{any_leg}} [{then} {{rest:legs}}]")
    grammar.add("trek", lambda long_leg, legs=(): (long_leg, *legs), f"{{long_leg}} [{then} {{legs}}]")
    grammar.add("trek", lambda short_leg, trek: (short_leg, *trek), f"{{short_leg}} {then} {{trek}}")
    ends = f"{WE} (finish|end up|stop|land|end|am|is) [standing] {{arrival}}"
    grammar.add("whole", _ending, f"(if {WE}|after) {{trek}} [,] {ends}", f"{{trek}} [,] and {ends}")


def _at_the_edge(way: str, there: m.Statement) -> m.Statement:
    return count(far_end(way) & m.Such(m.ME, there))


def _ending(trek: tuple[Leg, ...], arrival: m.Squares) -> m.Statement | None:
    # After a walk north or to my left, I may or may not have turned that way.
    may_have_turned = (
        first.way not in ("front", "turn") and later.way not in m.FACINGS
        for first, later in combinations(trek, 2)
    )
    if m.ME in arrival.free or any(may_have_turned):
        return None
    so_far: m.Statement | None = m.Among(m.ME, arrival)
    for leg in reversed(trek):
        so_far = so_far and leg.from_its_start(so_far)
    return so_far
