"""Phrases that put one crossing before or after another."""

from functools import partial

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BACK,
    RIDE,
    RIDES,
    RIGHT,
    RUNNING,
    THEM,
    TRIP,
    TRIPS,
    pronoun,
    unsaid_subject,
)
from roundsmith.games.river.language.sentences.prose.sense.frames import is_on_one_crossing
from roundsmith.games.river.language.sentences.prose.tree import Joined, Logic, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_LAST_RIDE = f"(its|his|her) (last|previous) {RIDE}"
_OF_REST = (
    f"([in] between [(its|his|her) [two|those two] {RIDES}|that and {_LAST_RIDE}]"
    f"|(off|['s|of] rest) [in between|since {_LAST_RIDE}]|since {_LAST_RIDE})"
)


_NO_TURN = (
    "without {noun} (riding|crossing|having (ridden|crossed)|(having [had]|getting|taking) a (ride|turn))"
    " [on a crossing] in between"
)


def add_phrases(grammar: Grammar) -> None:
    _add_causes(grammar)
    _add_order(grammar)


def _add_causes(grammar: Grammar) -> None:
    add = grammar.add
    add("cause", lambda facts: facts, "{facts}")
    add("cause", lambda trip: trip.but(actor="boat", spots=BOAT, is_trip=True), "{trip}")
    add("cause", lambda ride: ride, "{ride}", "{ride:own_ride}")
    add(
        "cause", lambda noun: F(subject=noun, spots=BOAT, loose=(1,), is_rider=True), "{noun} [do|did|is|was]"
    )
    add("cause", _doing, "{predicate} {at}")
    for relation, words in (
        (
            "right after",
            f"({RIGHT}|[on] [[very] (next|following)] {TRIP} [{RIGHT}]) (after|following)",
        ),
        ("after", "after|following"),
        (
            "ever after",
            f"([at] any (time|point)|on (a|any) [later] {TRIP}|some time|sometime) after"
            f"|on (a|any) (later {TRIP}|{TRIP} later) than",
        ),
        ("before", f"before|ahead of|on a earlier {TRIP} than"),
    ):
        grammar.means("relation", relation, words)
    add("order", _order, "{relation} {cause}")


def _add_order(grammar: Grammar) -> None:
    add = grammar.add
    mates = "(companions|(fellow|other) (passengers|objects)|boat (mates|companions))"
    for margins, words in (
        ((Range(0, 0),), f"[exactly] same number of {mates} as"),
        ((Range(1), Range(most=-1)), f"a different number of {mates} (than|from)"),
        ((Range(1),), f"more {mates} than"),
        ((Range(most=-1),), f"fewer {mates} than"),
    ):
        than_before = f"{words} [(it|he|she) (had|did)] on {_LAST_RIDE}"
        grammar.means("mark", F(spots=BOAT, than_last_ride=margins), f"with {than_before}")
        grammar.means("verb", F(spots=BOAT, than_last_ride=margins), f"have {than_before}")
    add("mark", lambda order: order, "{order}")
    add(
        "mark",
        lambda noun, predicate: _in_order("before", predicate.but(subject=noun, have=True, finite=True)),
        "without {noun} having {predicate}",
    )
    add(
        "mark",
        partial(_soon_after, is_exact=True),
        f"(exactly {{number}} {TRIPS}|on {TRIP} [exactly] {{number}} [{TRIPS}]) after {{cause}}",
    )
    add(
        "mark",
        lambda amount: F(rested=amount),
        f"(with|after [sitting out]) {{amount}} ({TRIP}|{TRIPS}) {_OF_REST}",
        f"after (sitting out|skipping|missing) {{amount}} ({TRIP}|{TRIPS})",
    )
    add(
        "mark",
        lambda range: F(rested=Range(0, range.least - 1)) if range.least and range.most is None else None,
        f"without {{range}} {TRIPS} {_OF_REST}",
    )
    add("mark", lambda number: F(idle=number), f"(in|for) {{number}} {TRIPS} [{RUNNING}]")
    add(
        "mark",
        _soon_after,
        f"(within|on (either|any|one) of) [those] {{number}} {TRIPS} (after|following|that follow) {{cause}}",
    )
    add(
        "mark",
        lambda at: BACK.but(
            moving=True, when=(("right after", F(subject=pronoun("unsaid", at), spots=BOAT)),)
        ),
        f"{RIGHT} back after (you [have] just (took|taken|brought|carried)|taking|bringing|carrying)"
        f" {THEM} {{at}} (over|across) [on (previous|last) {TRIP}]",
    )
    add("mark", lambda noun: F(uninterrupted=noun), _NO_TURN)
    add(
        "mark",
        lambda noun: F(uninterrupted=noun, nor_beside_it=True),
        f"{_NO_TURN} [,] or (alongside|with {THEM}|[alongside|with {THEM}] on (one|either) ({RIDE}"
        f"|of (them|those [two] [{RIDES}])))",
    )
    add(
        "mark",
        lambda noun: F(ago=1, now=(F(subject=noun, spots=BOAT),)),
        f"on {TRIP} [{RIGHT}] before {{noun}} [do]",
    )
    add("mark", lambda ride: F(ago=1, now=(ride,)), f"on {TRIP} [{RIGHT}] before {{ride:own_ride}}")


def _soon_after(number: int, cause: Logic, is_exact: bool = False) -> F | None:
    if isinstance(cause, Joined) or cause.get("spots") != BOAT or cause.has("negated"):
        return None
    if "repeat" in cause and not cause["repeat"].is_exact:
        return None
    return F(trip=True, when=((Range(number if is_exact else 1, number), cause),))


def _order(relation: str, cause: Logic) -> F | None:
    """ "After the sixth crossing" is a time, and has a phrase of its own."""
    is_a_date = (
        isinstance(cause, F)
        and cause.keys() - {"is_ordinal"} == {"timing", "actor", "spots", "is_trip"}
        and is_on_one_crossing(cause)
    )
    return None if relation == "after" and is_a_date else _in_order(relation, cause)


def _in_order(relation: str, cause: Logic) -> F:
    return F(when=((relation, cause),))


def _doing(predicate: F, at: int) -> F | None:
    """ "After having been left alone" has the subject of its clause."""
    is_gerund = predicate.get("form") == "ing" or "is_gerund" in predicate
    return fused(predicate, F(subject=unsaid_subject(predicate, at), loose=(1,))) if is_gerund else None
