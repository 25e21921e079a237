"""What is said of a crossing, before its noun ("empty", "return") or after it ("with the goat")."""

from dataclasses import replace

from roundsmith.games.river.language.claims import Range
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    ACROSS,
    BACK,
    IS,
    LOOSE,
    RIGHT,
    THAT,
    TO_FAR,
    TO_START,
    TRIPS,
    in_role,
    tested,
    timed,
)
from roundsmith.games.river.language.sentences.prose.tree import LATER, NEXT, PLAYER, Noun, fused, is_numbered
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    _add_qualities(grammar)
    _add_directions_and_times(grammar)
    _add_loads(grammar)


def _add_qualities(grammar: Grammar) -> None:
    add = grammar.add
    for features, words in (
        (F(empty=True), "[completely|totally] empty|empty handed"),
        (F(laden=True), "non empty|nonempty|loaded"),
        (F(full=True), "[completely|totally] full|fully loaded"),
        (F(), "single|such|free"),
        (F(together=True), "shared|joint"),
        (BACK, "return|backward|homeward|back"),
        (ACROSS, "outward|outbound|forward"),
        (F(follows=NEXT), "[very] (next|following)"),
        (F(follows=LATER), "later|subsequent|future|further"),
        (F(ago=1, is_previous=True), "previous|last|preceding"),
        (F(earlier=True), "earlier|prior"),
    ):
        grammar.means("quality", features, words)
    add("quality", lambda parity: timed(parity), "{parity} numbered")
    add("quality", lambda parity: tested("weight", parity), "{parity} (weight|weighted)")
    add("quality", _of_so_many, "{number} (object|passenger)")
    add("quality", _only_of, "(all {group}|{group} only) {at}")
    add("qualities", fused, "{quality} [[,] {qualities}]")


def _add_directions_and_times(grammar: Grammar) -> None:
    means = grammar.means
    grammar.add("of_trip", lambda trip_is: trip_is, "{trip_is}")
    # What follows "with two objects" is more likely said of those.
    grammar.add(
        "of_trip",
        lambda trip_is, of_trip: fused(trip_is, of_trip, LOOSE if "about" in trip_is else F()),
        "{trip_is} [,] [and|but] {of_trip}",
    )
    means("trip_is", BACK, f"[going|heading|coming] (back [{TO_START}]|{TO_START}|home)")
    means("trip_is", ACROSS, f"[going|heading] (across|out|{TO_FAR})")
    grammar.add("trip_is", lambda **_: ACROSS, "[going|heading] over {no_weight}")
    means("trip_is", F(), "(of|[[,] at any point] in) (game|round|trial|attempt|run)")
    means("trip_is", F(is_made=True), "[that] you (make|take|carry|row)")
    means("trip_is", F(ago=1), f"[that came] [{RIGHT}] before [it|that|this [one]]")
    means("trip_is", F(follows=NEXT), f"{RIGHT} after (that [one]|it)")
    means("trip_is", F(follows=NEXT, loose=(1,)), "after (that [one]|it)")
    means("trip_is", F(full=True), "with boat full")
    means("trip_is", F(empty=True), "with boat empty")
    grammar.add("trip_is", lambda series: series, f"OPEN [{TRIPS}] {{series}} CLOSE")
    means("trip_is", F(follows=LATER), "later than that|afterwards")
    means("trip_is", F(same_way=True), "in (same|that) direction|(going|that went) (that|same) way")
    grammar.add("trip_is", lambda way: way, "that (went|came) {way:one_way}")
    grammar.add(
        "trip_is", lambda way: way.but(ago=1, is_previous=True), "that last (went|came) {way:one_way}"
    )


def _add_loads(grammar: Grammar) -> None:
    add = grammar.add
    add("trip_is", lambda contents: F(about=(contents,)), "{contents}")
    add(
        "trip_is",
        lambda goods: None if "is_trip" in goods else F(about=(in_role("has", goods),), loose=(1,)),
        "[loaded|laden] with {goods} [aboard|on board|in boat]",
    )
    add("trip_is", _load_of, "[full] of {goods}", "made [up] of {goods:nothing_but}")
    add("nothing_but", lambda goods: goods if "is_just" in goods else None, "{goods}")
    add(
        "trip_is",
        lambda goods: _load_of(goods.but(alone=True, together=True)),
        "(made up|consisting) [entirely|only] of {goods}",
    )
    add(
        "trip_is",
        lambda noun: F(about=(F(absent=(noun,)),), loose=(1,)),
        "without {noun} [aboard|on board|in boat|in it|on it]",
    )
    add("trip_is", lambda amount: F(about=(tested("size", amount),)), "of {amount}")
    # "Crossing 5 or 6" is no load of 5 or 6.
    add(
        "trip_is",
        lambda range: None if range.least and range.most else F(about=(tested("size", range),)),
        "{range}",
    )
    add(
        "trip_is",
        lambda noun: F(about=(F(has=(noun,)),)),
        f"[{THAT}] {{noun}} (was ([riding] (on|in)|riding|aboard [for])|rode [on|in]|took)",
    )
    add(
        "trip_is",
        lambda noun: F(about=(F(has=(noun,), is_current=True),)),
        f"[{THAT}] {{noun}} ({IS} ([riding|taken|carried] (on|in)|riding|aboard [for])|(rides|ride) [on|in])",
    )
    add("trip_is", lambda facts: F(now=(facts,)), "(where|(on|in|during) which) {facts}")
    add(
        "trip_is",
        lambda number, **_: F(about=(_of_so_many(number),)),
        "OPEN {number} (objects|passengers) [each|{included}] CLOSE"
        "|, [meaning|that is] {number} (objects|passengers) [of any kind] ,",
    )
    add("trip_is", lambda order: order, "{order}")


def _of_so_many(number: int) -> F:
    return tested("count", Range(number, number))


def _only_of(group: Noun, at: int) -> F:
    return F(about=(F(has=(replace(group, at=at),), alone=True, together=True, is_just=True),))


def _load_of(goods: F) -> F | None:
    noun = goods.get("object", PLAYER)
    refers_back = noun.kind == "pronoun" or noun.is_of_those
    if refers_back or "repeat" in goods:
        return None
    may_be_all = is_numbered(noun) and noun.members is not None and "alone" not in goods
    return F(about=(in_role("has", goods.but(may_be_all=True) if may_be_all else goods),))
