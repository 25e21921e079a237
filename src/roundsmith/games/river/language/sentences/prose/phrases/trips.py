"""Phrases that name a crossing, the boat or its load: "a return trip", "two full loads in a row"."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Range, on_crossing
from roundsmith.games.river.language.sentences.prose.phrases import words as w
from roundsmith.games.river.language.sentences.prose.phrases.words import RIDE, RIGHT, THAT, TRIP, TRIPS, plus
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    NEXT,
    PLAYER,
    Compare,
    Noun,
    Repeat,
    fused,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

ACROSS, BACK = F(timing=(c.Way(False),)), F(timing=(c.Way(True),))
_LOAD = "(boat|ferry|boatload|load|cargo|haul|[boat] ride|boat trip|sailing)"
_LOADS = "(boats|boatloads|loads|cargoes|cargos|[boat] rides|boat trips|sailings)"
_TO_START = "(to|towards) (start|(starting|start|near|original|home) bank|(starting|start|near) side)"
_TO_FAR = "(to|towards) (far|destination|goal) (bank|side)"


def timed(numbers: Range) -> F:
    return F(timing=(on_crossing(numbers),))


def add_phrases(grammar: Grammar) -> None:
    _add_numbers(grammar)
    _add_qualities(grammar)
    _add_trips(grammar)
    _add_rides(grammar)


def _add_numbers(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    add("nth", lambda number: number, f"{TRIP} [number|no .|#] {{number}}", "# {number}")
    add("nth", lambda ordinal: ordinal, f"[your|a] [very] {{ordinal}} [ever] ({TRIP}|landing|boatload|load)")
    add(
        "which",
        lambda ordinal: timed(Range(ordinal, ordinal)).but(is_ordinal=True),
        f"[your|a] [very] {{ordinal}} [ever] ({TRIP}|landing|boatload|load)",
    )
    means("nth", 1, f"(opening|maiden) {TRIP}|[very] first boat")
    add(
        "which",
        lambda number: timed(Range(number, number)),
        f"{TRIP} [number|no .|#] {{number}}",
        "# {number}",
    )
    means("which", timed(Range(1, 1)), f"(opening|maiden) {TRIP}|[very] first boat")
    add("which", lambda nth: timed(Range(nth, nth)).but(loose=(1,)), "its {nth}")
    add(
        "which",
        lambda nth: timed(Range(nth)),
        f"{{nth}} [,] (or [any [{TRIP}]] (later [one]|(after|past) [that|it])|and (later|after|beyond)|onwards|onward|+)",
    )
    add(
        "which",
        lambda number, **_: timed(Range(divisor=number)) if number else None,
        f"(every|each) ({{number:ordinal}} {TRIP}|{{number}} {TRIPS}) [{{example}}]",
        f"(a|any) {TRIP} (whose number|that) is (a multiple of|divisible by) {{number}}",
        f"{TRIPS} (whose number is|that is|numbered) (a multiple of|multiples of|divisible by) {{number}}",
    )
    add(
        "example",
        lambda **_: True,
        "OPEN {number} , {a:number} [, {b:number}] [,] (. . .|…|and so on|etc [.]) CLOSE",
    )
    add(
        "which",
        lambda number, most: timed(Range(number, most)).but(stretch=True),
        f"[any of] {TRIPS} {{number}} (to|through|-) {{most:number}}",
    )
    add(
        "which",
        lambda number: timed(Range(most=number)).but(stretch=True),
        f"[any of|one of|either of] first {{number}} {TRIPS}",
        "any of first {number}",
    )
    add(
        "which",
        lambda range: timed(Range(range.least, range.most, range.divisor, range.remainder)),
        f"(a|any) {TRIP} numbered {{range}}",
    )
    add("numbers", lambda number, rest=(): (number, *rest), "{number} [[,] [or|and] {rest:numbers}]")
    add("ordinals", lambda ordinal, rest=(): (ordinal, *rest), "{ordinal} [[,] [or|and] {rest:ordinals}]")
    add("which", _one_of, f"({TRIP}|{TRIPS}) {{numbers}}", f"{{numbers:ordinals}} ({TRIP}|{TRIPS})")


def _add_qualities(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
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
        means("quality", features, words)
    add("quality", lambda parity: timed(parity), "{parity} numbered")
    add("quality", lambda parity: F(tests=(Compare("weight", parity),)), "{parity} (weight|weighted)")
    add(
        "quality",
        lambda number: F(tests=(Compare("count", Range(number, number)),)),
        "{number} (object|passenger)",
    )
    add(
        "quality",
        lambda group, at: F(
            about=(F(has=(replace(group, at=at),), alone=True, together=True, is_just=True),)
        ),
        "(all {group}|{group} only) {at}",
    )
    add("qualities", fused, "{quality} [[,] {qualities}]")
    add("of_trip", lambda trip_is: trip_is, "{trip_is}")
    # What follows "with two objects" is more likely said of those.
    add(
        "of_trip",
        lambda trip_is, of_trip: fused(trip_is, of_trip, w.LOOSE if "about" in trip_is else F()),
        "{trip_is} [,] [and|but] {of_trip}",
    )
    means("trip_is", BACK, f"[going|heading|coming] (back [{_TO_START}]|{_TO_START}|home)")
    means("trip_is", ACROSS, f"[going|heading] (over|across|out|{_TO_FAR})")
    means("trip_is", F(), "(of|in) (game|round|trial|attempt)")
    means("trip_is", F(is_made=True), "[that] you (make|take|carry|row)")
    means("trip_is", F(ago=1), f"[{RIGHT}] before [it|that|this [one]]")
    means("trip_is", F(follows=NEXT), f"[{RIGHT}] after (that|it)")
    means("trip_is", F(follows=LATER), "later than that|afterwards")
    means("trip_is", F(same_way=True), "in same direction|(going|that went) (that|same) way")
    add("trip_is", lambda contents: F(about=(contents,)), "{contents}")
    add(
        "trip_is",
        lambda goods: F(about=(w.in_role("has", goods),), loose=(1,)),
        "with {goods} [aboard|on board|in boat]",
    )
    add(
        "trip_is",
        lambda goods: (
            None
            if goods.get("object", PLAYER).kind == "pronoun" or goods.get("object", PLAYER).is_of_those
            else F(about=(w.in_role("has", goods),))
        ),
        "[full] of {goods}",
    )
    add(
        "trip_is",
        lambda noun: F(about=(F(absent=(noun,)),), loose=(1,)),
        "without {noun} [aboard|on board|in boat|in it|on it]",
    )
    add(
        "trip_is",
        lambda amount: F(about=(F(tests=(Compare("size", amount),)),)),
        "of {amount}",
        "{amount:range}",
    )
    add(
        "trip_is",
        lambda noun: F(about=(F(has=(noun,)),)),
        f"[{THAT}] {{noun}} ({w.BE} (on|in|aboard [for])|rode [on]|took)",
    )
    add("trip_is", lambda facts: F(now=(facts,)), "(where|(on|in|during) which) {facts}")
    add(
        "trip_is",
        lambda number: F(about=(F(tests=(Compare("count", Range(number, number)),)),)),
        "OPEN {number} (objects|passengers) [each] CLOSE|, {number} (objects|passengers) ,",
    )
    add("trip_is", lambda order: order, "{order}")


def _add_trips(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    means("trip_word", F(), f"{TRIP}|landing")
    means("trip_word", F(is_load=True), _LOAD)
    means("trips_word", F(), f"{TRIPS}|landings")
    means("trips_word", F(is_load=True), _LOADS)
    means("which_trip", F(), "a|any|your|some|any (one|single)|boat 's")
    means("which_trip", F(always=True), "(every|each) [single]")
    means("which_trip", F(that_time=True), "that [same]|this|those|such [a]")
    means("which_trip", F(together=True), "same|one")
    add(
        "trip_itself",
        fused,
        "[{which_trip}] [{qualities}] {trip_word}",
        "[{which_trip}] [{qualities}] {trips_word}",
    )
    add(
        "trip_itself",
        plus(is_load=True),
        "(its|this|your|boat 's) [total] (load|cargo)",
        "total (load|cargo)",
    )
    add("trip_itself", fused, "(a|any) {qualities} one", "{qualities} one")
    add(
        "trip_itself",
        lambda parity: timed(parity),
        f"[a|any|every] {{parity}} ({TRIP}|{TRIPS})",
        "a {parity} one",
    )
    add(
        "trip_itself",
        lambda number: F(is_load=True, full=True, tests=(Compare("count", Range(number, number)),)),
        "[a] full (load|boat|boatload) of {number} [objects|passengers]",
    )
    add(
        "trip_itself",
        lambda ordinal: F(is_load=True, repeat=Repeat(ordinal, is_exact=True)),
        "a {ordinal} [boat] ride",
    )
    add(
        "trip_itself",
        lambda trip_itself: trip_itself.but(any_one=True) if "repeat" in trip_itself else None,
        "(each|every one|all) of {trip_itself}",
    )
    add(
        "trip_itself",
        lambda ordinal, **parts: _running(ordinal, **parts),
        f"[your|a] {{ordinal}} {{qualities}} {{trip_word}} {w.RUNNING}",
        f"[your|a] {{ordinal}} {w.CONSECUTIVE} {{qualities}} {{trip_word}}",
    )
    add(
        "trip_itself",
        lambda amount: F(is_load=True, tests=(Compare("count", amount),)),
        "[a|any] (boat|boatload) of {amount}",
    )
    add("trip_itself", lambda which: which, "{which}")
    add("trip_itself", _nth_such, "[your|a] {ordinal} {qualities} ({trip_word}|one) [" + w.IN_ALL + "]")
    add(
        "trip_itself",
        _running,
        f"[any] {{number}} [or more] [{{qualities}}] {{word:trips_word}} {w.RUNNING}",
        f"[any] {{number}} [or more] {w.CONSECUTIVE} [{{qualities}}] {{word:trips_word}}",
    )
    add(
        "trip_itself",
        lambda **parts: _running(2, **parts),
        f"{w.CONSECUTIVE} [{{qualities}}] {{word:trips_word}}",
        "this (load|cargo) and (previous|last) {word:trip_word}",
    )
    add(
        "trip_itself",
        lambda number, **parts: fused(F(repeat=Repeat(number, is_plain=True)), **parts),
        f"{{number}} [different|separate] [{{qualities}}] {{trips_word}} [{w.IN_ALL}]",
    )
    add("trip_itself", plus(repeat=Repeat(1, is_plain=True), loose=(1,)), "(one|1) [{qualities}] {trip_word}")
    add(
        "trip_itself",
        lambda number, **parts: fused(F(repeat=Repeat(number + 1)), **parts),
        f"more than {{number}} [{{qualities}}] ({{trips_word}}|{{trip_word}}) [{w.IN_ALL}]",
    )
    add(
        "trip",
        lambda **parts: (
            None
            if "is_ordinal" in parts["trip_itself"] and parts.get("of_trip", F()).has("is_made", "about")
            else fused(**parts)
        ),
        "{trip_itself} [{of_trip}]",
    )
    add("trip", lambda of_trip: of_trip if of_trip.has("about", "ago") else None, "one {of_trip}")
    add(
        "trip",
        lambda ordinal, of_trip: (
            of_trip.but("loose", repeat=Repeat(ordinal, is_exact=True), is_occasion=True)
            if "about" in of_trip and (ordinal > 1 or "loose" not in of_trip)
            else None
        ),
        f"[your|a] [very] {{ordinal}} ({TRIP}|boatload|load) {{of_trip}}",
    )
    add(
        "mark",
        lambda ordinal, goods: (
            _on_trip(goods.but("is_trip", "is_load", repeat=Repeat(ordinal, is_exact=True)))
            if goods.has("full", "empty")
            else None
        ),
        f"on {{ordinal}} {TRIP} [that] you (make|take) with {{goods}}",
    )
    add("mark", _on_trip, "(on|in|into|inside|during|for|at|aboard|onto) {trip}")
    add(
        "mark",
        lambda which: (
            F(during=(which,))
            if which["timing"][0] != on_crossing(Range(1, 1)) and _is_regular(which)
            else None
        ),
        "{which}",
    )
    add(
        "mark",
        lambda trip: (
            _on_trip(trip)
            if trip.has("ago", "follows", "always") and not trip.has("about", "is_load")
            else None
        ),
        "{trip}",
    )
    add(
        "mark",
        lambda trip: (
            F(timing=trip["timing"], landed=True, is_after=True)
            if trip.keys() <= {"timing", "always"}
            and "timing" in trip
            and (_is_regular(trip) or isinstance(trip["timing"][0], c.Way))
            else None
        ),
        "(after|at end of) {trip:trip_itself}",
    )
    means(
        "mark",
        F(that_time=True, landed=True, is_after=True),
        "after ([one of|each of] those|such a crossing|that (landing|crossing|one))",
    )
    means("mark", F(spots=BOAT, per_trip=True), f"per (boat [ride|trip]|ride|load|boatload|{TRIP})")
    means("mark", F(that_time=True, is_faint=True, loose=(1, 1)), "(on|during|for) (one [of them]|it)|then")
    means(
        "mark",
        F(that_time=True),
        "(on|during|for) ([one of] those|that one)|at that (time|point|moment)|at time|when (such a|that) (crossing|trip) (lands|ends)",
    )
    means(
        "mark", BACK.but(trip=True), "on [its|his|her|their|your] way (back|home)|(going|coming|heading) back"
    )
    means(
        "mark",
        ACROSS.but(trip=True),
        "on [its|his|her|their|your] way (across|over|there|out)|going (across|over)",
    )
    means(
        "mark",
        BACK.but(moving=True),
        f"back [across [river]|over [river]] [{_TO_START}]|backwards|{_TO_START}",
    )
    means("mark", ACROSS.but(moving=True), _TO_FAR)
    means("mark", F(spots=BOAT, again=True, loose=(1,)), "back (in|into|on) boat")
    means("mark", F(either_way=True), "in (either|any) direction|either way|(over|across) or back")


def _add_rides(grammar: Grammar) -> None:
    """One object's own crossings: "the goat's third ride"."""
    add = grammar.add
    add(
        "ride",
        lambda owner: F(subject=owner, spots=BOAT),
        f"{{owner}} {RIDE}",
        f"[a|any] {{owner:thing}} {RIDE}",
    )
    add("ride", _nth_ride, f"{{owner}} [very] {{ordinal}} [ever] [{{how}}] {RIDE} [in boat|across]")
    add("ride", _nth_ride, "{owner} {ordinal} [one]")
    add("ride", lambda owner: _nth_ride(owner, 1), "{owner} maiden voyage")
    add("ride", lambda owner: F(subject=owner, spots=BOAT, follows=LATER), f"{{owner}} (next|later) {RIDE}")
    grammar.means("how", F(alone=True), "solo")
    grammar.means("how", F(together=True), "joint|shared")
    add("how", lambda quality: quality if "timing" in quality else None, "{quality}")
    for word, spellings in (("him", "his [own]"), ("her", "hers|her own"), ("it", "its own")):
        add(
            "own_ride",
            lambda at, word=word: F(subject=w.pronoun(word, at), spots=BOAT),
            f"[one of] ({spellings}) {{at}}",
        )
    add("own_ride", lambda thing: F(subject=thing, spots=BOAT, loose=(1, 1)), "{thing} 's")
    add("mark", lambda ride: F(rides=(ride,)), "(on|during|for|at) {ride}")
    add(
        "mark",
        lambda owner, ordinal: F(
            now=(F(subject=owner, spots=BOAT, have=True, be=True, with_this=True, repeat=Repeat(ordinal)),)
        ),
        f"from {{owner}} {{ordinal}} {RIDE} (on|onward|onwards)",
    )
    add(
        "mark",
        lambda owner, ordinal: F(rides=(F(subject=owner, spots=BOAT, repeat=Repeat(ordinal)),)),
        f"on {{owner}} {{ordinal}} {RIDE} (or|and) (later|after|any later one)",
        f"on {{owner}} {{ordinal}} (or|and) [any|every] later {RIDE}",
    )
    add("mark", lambda ride: F(rides=(ride,)), "(on|during) {ride:any_ride}")
    add(
        "any_ride",
        lambda noun, **parts: fused(F(subject=noun, spots=BOAT), **parts),
        f"(a|any|every) [{{qualities}}] {RIDE} [that] {{noun}} (takes|makes|take|make)",
    )


def _one_of(numbers: tuple[int, ...]) -> F | None:
    return (
        F(timing=(c.either(*(on_crossing(Range(n, n)) for n in numbers)),), stretch=True)
        if len(numbers) > 1
        else None
    )


def _is_regular(which: F) -> bool:
    claim = which["timing"][0]
    return isinstance(claim, c.Amount) and claim.range.divisor > 1


def _nth_such(ordinal: int, **parts: F) -> F | None:
    return fused(F(repeat=Repeat(ordinal, is_exact=True)), **parts)


def _running(number: int, **parts: F) -> F | None:
    return fused(F(repeat=Repeat(number, in_a_row=True)), **parts)


def _nth_ride(owner: Noun, ordinal: int, how: F | None = None) -> F | None:
    return fused(F(subject=owner, spots=BOAT, repeat=Repeat(ordinal, is_exact=True)), how or F())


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


def _on_trip(trip: F) -> F:
    """How often and how long ago are said of the whole clause, and the rest of that one crossing."""
    is_nth_such = (
        "repeat" in trip
        and trip["repeat"].is_exact
        and trip.has("about", "empty", "full", "timing", "tests", "laden")
    )
    lifted = F(
        {
            key: trip[key]
            for key in _OF_THE_CLAUSE
            if key in trip and not (is_nth_such and key in ("repeat", "is_occasion"))
        }
    )
    rest = trip.but(*lifted, "is_load")
    if trip.has("is_load", "together") or not trip.but("loose"):
        lifted = lifted.but(spots=BOAT, **({} if trip else {"loose": (1,)}))
    if rest.keys() <= {"timing", "loose"}:
        return F(rest, **lifted, trip=True) if rest or "is_load" not in trip else lifted
    return lifted.but(during=(rest,))
