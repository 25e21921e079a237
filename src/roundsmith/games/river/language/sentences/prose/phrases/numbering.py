"""Phrases that pick crossings by number: "crossing 3", "every third trip", "the first two"."""

from itertools import pairwise

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import Range, on_crossing
from roundsmith.games.river.language.sentences.prose.phrases.words import ACROSS, BACK, TRIP, TRIPS, timed
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_FIRST = f"[boat 's|your] (opening|maiden) {TRIP}|[very] first boat"
_AND_SO_ON = "(. . .|…|and so on|etc [.])"
# No rule of bounded memory knows every prime. This one is right below 11 times 11.
_FACTORS = (2, 3, 5, 7)
_PRIME = c.either(
    *(on_crossing(Range(factor, factor)) for factor in _FACTORS),
    c.both(on_crossing(Range(2)), *(c.Not(on_crossing(Range(divisor=factor))) for factor in _FACTORS)),
)


def add_phrases(grammar: Grammar) -> None:
    _add_single(grammar)
    _add_series(grammar)
    _add_stretches(grammar)


def _add_single(grammar: Grammar) -> None:
    add = grammar.add
    add("nth", lambda number: number, f"{TRIP} [number|no .|#] {{number}}", "# {number}")
    add("date", lambda number: timed(Range(number, number)), f"{TRIP} [number] {{number}}")
    add("nth", lambda ordinal: ordinal, f"[your|a] [very] {{ordinal}} [ever] ({TRIP}|landing|boatload|load)")
    add(
        "which",
        lambda ordinal: timed(Range(ordinal, ordinal)).but(is_ordinal=True),
        f"[your|a] [very] {{ordinal}} [ever] ({TRIP}|landing|boatload|load)",
    )
    grammar.means("nth", 1, _FIRST)
    add(
        "which",
        lambda number: timed(Range(number, number)),
        f"{TRIP} [number|no .|#] {{number}}",
        "# {number}",
    )
    grammar.means("which", timed(Range(1, 1)), _FIRST)
    add("which", lambda nth: timed(Range(nth, nth)).but(loose=(1,)), "its {nth}")


def _add_series(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "which",
        lambda nth: timed(Range(nth)),
        f"{{nth}} [,] (or [any [{TRIP}]] (later [one]|(after|past) [that|it])|and (later|after|beyond)"
        "|onwards|onward|+)",
        f"{TRIPS} {{nth:number}} (and (up|later|after|beyond)|onwards|onward|+)",
    )
    add(
        "which",
        lambda number, **_: timed(Range(divisor=number)) if number else None,
        f"(every|each) ({{number:ordinal}} {TRIP}|{{number}} {TRIPS}) [OPEN {{series}} CLOSE]",
        f"(a|any) {TRIP} (whose number|that) is (a multiple of|divisible by) {{number}}",
        f"{TRIPS} (whose number is|that is|numbered) (a multiple of|multiples of|divisible by) {{number}}",
    )
    add(
        "which",
        lambda **_: F(timing=(_PRIME,), is_prime=True),
        f"[a|any|every] (prime [numbered] ({TRIP}|{TRIPS}|one)"
        f"|{TRIP} whose number is [a] prime) [OPEN {{numbers}} [,] {_AND_SO_ON} CLOSE]",
    )
    add(
        "which",
        _every_nth_one_way,
        f"(every|each) {{ordinal}} ({{way:quality}} {TRIP}|{TRIP} {{way:trip_is}})",
    )
    add(
        "series",
        _series,
        f"{{numbers}} [,] ({_AND_SO_ON}|and every {{ordinal}} (one|{TRIP}) (after that|thereafter))",
    )
    add("which", lambda series: series, f"({TRIP}|{TRIPS}) {{series}}")


def _add_stretches(grammar: Grammar) -> None:
    add = grammar.add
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
    add("which", lambda ordinal: timed(Range(ordinal + 1)), f"(a|any) {TRIP} after {{ordinal}}")
    add("numbers", lambda number, rest=(): (number, *rest), "{number} [[,] [or|and] {rest:numbers}]")
    add("ordinals", lambda ordinal, rest=(): (ordinal, *rest), "{ordinal} [[,] [or|and] {rest:ordinals}]")
    add("nths", lambda nth, rest=(): (nth, *rest), "{nth} [[,] [or|and] {rest:nths}]")
    add("which", _one_of, "{numbers:nths}")
    add("which", _one_of, f"({TRIP}|{TRIPS}) {{numbers}}", f"{{numbers:ordinals}} ({TRIP}|{TRIPS})")


def is_every_nth(trip: F) -> bool:
    return any(isinstance(claim, c.Amount) and claim.range.divisor > 2 for claim in trip.get("timing", ()))


def _every_nth_one_way(ordinal: int, way: F) -> F | None:
    """Every second return trip is every fourth crossing."""
    if way not in (ACROSS, BACK):
        return None
    return timed(Range(divisor=2 * ordinal, remainder=0 if way == BACK else 2 * ordinal - 1))


def _series(numbers: tuple[int, ...], ordinal: int = 0) -> F | None:
    """ "3, 6, 9 and so on"."""
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    if len(steps) != 1 or (step := steps.pop()) < 1 or ordinal not in (0, step):
        return None
    return timed(Range(numbers[0] if numbers[0] > step else None, None, step, numbers[0] % step))


def _one_of(numbers: tuple[int, ...]) -> F | None:
    if len(numbers) < 2:
        return None
    crossings = (on_crossing(Range(number, number)) for number in numbers)
    return F(timing=(c.either(*crossings),), stretch=True)
