"""Phrases that say on which crossing: "on a return trip", "per load", "on the way back"."""

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    ACROSS,
    BACK,
    LOOSE,
    RIDE,
    TO_FAR,
    TO_START,
    TRIP,
    TRIPS,
)
from roundsmith.games.river.language.sentences.prose.tree import Repeat, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_OF_THE_CLAUSE = (
    "now",
    "is_occasion",
    "is_ordinal",
    "any_one",
    "repeat",
    "follows",
    "ago",
    "earlier",
    "always",
    "that_time",
    "is_previous",
    "together",
    "stretch",
    "when",
    "same_way",
)


def add_phrases(grammar: Grammar) -> None:
    _add_named_trips(grammar)
    _add_directions(grammar)


def _add_named_trips(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    add("mark", _on_nth_load, f"on {{ordinal}} {TRIP} [that] you (make|take) with {{goods}}")
    add("mark", _on_trip, "(on|in|into|inside|during|at|aboard|onto) {trip}")
    add("mark", _for_trip, "for {trip}")
    add("mark", lambda which: F(during=(which,)) if _is_regular(which) else None, "{which}")

    add("mark", _on_trip, "part of {trip:which}")
    add("mark", _without_a_preposition, "{trip}")
    add(
        "mark",
        lambda which: which.but(landed=True) if "stretch" in which else None,
        "after (any|either|one) of {which}",
    )
    add("mark", _after_each, "(after|at end of) {trip:trip_itself}")
    means(
        "mark",
        F(that_time=True, landed=True, is_after=True),
        "after ([one of|each of] those|such a crossing|that (landing|crossing|one))",
    )
    means("mark", F(trip=True), "[on] this one")
    means("mark", F(trip=True, loose=(1, 1)), f"on that same {TRIP}")
    means("mark", F(spots=BOAT, always=True, trip=True, loose=(1,)), f"with (every|each) {RIDE}")
    means("mark", F(spots=BOAT, per_trip=True), f"per (boat [ride|trip]|ride|load|boatload|{TRIP})")
    means("mark", F(that_time=True, is_faint=True, loose=(1, 1)), "(on|during|for) (one [of them]|it)|then")
    means(
        "mark",
        F(that_time=True),
        "(on|during|for) ([(one|any|either) of] those|(that|either) one|(either|any) of them)|[at] that time"
        "|at that (point|moment)|at time"
        "|when ((such a|that) (crossing|trip)|one of those|that one) (lands|ends)",
    )
    night = f"(at night|[a] night [time|{TRIP}|one]|in dark|dark)"
    add(
        "mark",
        lambda which: (
            F(timing=which["timing"]) if recurring(which) and not which.but("timing", "always") else None
        ),
        f"{{which:trip_itself}} (is|happens|happen|takes place|take place) {night}",
        "(it (is|'s) (night [time]|dark)|night falls) on {which:trip_itself}",
        "on {which:trip_itself} [,] it (is|'s) (night [time]|dark)",
    )
    add("mark", lambda which: which, "(at night|after dark) OPEN {which} CLOSE")
    add(
        "mark",
        lambda **_: F(that_time=True),
        "at {after_night} night",
    )
    add(
        "verb",
        lambda **_: F(spots=BOAT, moves=True, form="finite", that_time=True),
        "(ride|travel|cross|sail) (in|after) ({after_night}|{after_dark}) dark",
    )


def _add_directions(grammar: Grammar) -> None:
    means = grammar.means
    means(
        "mark",
        BACK.but(trip=True),
        f"on [its|his|her|their|your] way (back|home) [{TO_START}]|(going|coming|heading) back"
        "|in return direction",
    )
    means(
        "mark",
        ACROSS.but(trip=True),
        f"on [its|his|her|their|your] way ((across|over|there|out) [{TO_FAR}]|{TO_FAR})|going (across|over)",
    )
    means(
        "mark",
        BACK.but(moving=True),
        f"back [across [river]|over [river]] [{TO_START}]|backwards|{TO_START}",
    )
    means("heading", BACK.but(trip=True), f"way (back|home)|return ({TRIP}|{TRIPS}) [only]")
    means("heading", ACROSS.but(trip=True), f"way (over|across)|(outward|outbound) ({TRIP}|{TRIPS}) [only]")
    means(
        "mark",
        ACROSS.but(moving=True),
        f"({TO_FAR}|forward|forwards|in forward direction) [[,] [and] (never|not) (back|backwards)]",
    )
    means("mark", F(spots=BOAT, again=True, loose=(1,)), "back (in|into|on) boat")
    means(
        "mark",
        F(either_way=True),
        "[in] (either|any) direction|either way|(over|across) or back"
        "|(whichever|no matter which|regardless of) (way|direction)"
        " [(it|he|she|boat|you) (is|'s) (going|heading)]",
    )


def _on_nth_load(ordinal: int, goods: F) -> F | None:
    if not goods.has("full", "empty"):
        return None
    return _on_trip(goods.but("is_trip", "is_load", repeat=Repeat(ordinal, is_exact=True)))


def _for_trip(trip: F) -> F | None:
    """ "For three crossings" may be running, or in all."""
    repeat = trip.get("repeat")
    if repeat and not (repeat.in_a_row or repeat.is_exact):
        return None
    return fused(_on_trip(trip), LOOSE if trip.has("stretch") else F())


def _without_a_preposition(trip: F) -> F | None:
    """ "The goat rode last trip", "it rides every crossing"."""
    says_when = trip.has("ago", "follows", "always") and not trip.has("about", "is_load")
    return _on_trip(trip) if says_when else None


def _after_each(trip: F) -> F | None:
    """ "After every third crossing" and "after a return trip" are at its landing, and no later."""
    recurs = trip.keys() <= {"timing", "always"} and recurring(trip)
    return F(timing=trip["timing"], landed=True, is_after=True) if recurs else None


def recurring(trip: F) -> bool:
    """As "every third crossing" and "the way back" are."""
    return "timing" in trip and (_is_regular(trip) or isinstance(trip["timing"][0], c.Way))


def _is_regular(which: F) -> bool:
    claim = which["timing"][0]
    return isinstance(claim, c.Amount) and claim.range.divisor > 1


def _on_trip(trip: F) -> F:
    """How often and how long ago are said of the whole clause, and the rest of that one crossing."""
    is_nth_such = (
        "repeat" in trip
        and trip["repeat"].is_exact
        and trip.has("about", "empty", "full", "timing", "tests", "laden")
    )
    kept = ("repeat", "is_occasion") if is_nth_such else ()
    lifted = F({key: trip[key] for key in _OF_THE_CLAUSE if key in trip and key not in kept})
    rest = trip.but(*lifted, "is_load")
    if not trip:
        lifted = lifted.but(spots=BOAT, loose=(1,))
    elif trip.has("is_load", "together") or not trip.but("loose"):
        lifted = lifted.but(spots=BOAT)
    if rest.but("timing", "loose"):
        return lifted.but(during=(rest,))
    is_just_the_boat = "is_load" in trip and not rest
    return lifted if is_just_the_boat else F(rest, **lifted, trip=True)
