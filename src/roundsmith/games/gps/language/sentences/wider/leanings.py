"""Words with two fair readings, of which hosts all but always mean one. That one is taken, with a warning.

A leaning gives way to any reading of the sentence that needs none.
"""

from collections.abc import Hashable
from typing import Any

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.amounts import doubted_range
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import quadrant
from roundsmith.games.gps.language.sentences.wider.colours import hued_in
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import EACH_OTHER, IS
from roundsmith.language.grammar import Doubt, Doubtful, Grammar


def leaning(meaning: Hashable, why: str, *rewordings: str, advice: str = "") -> Doubtful:
    return Doubt(why, rewordings, advice, gives_way=True).despite(meaning)


def firmest(readings: list[Any]) -> list[Any]:
    """The readings that lean on nothing, if there are any."""
    return [
        reading
        for reading in readings
        if not (isinstance(reading, Doubtful) and any(doubt.gives_way for doubt in reading.doubts))
    ] or readings


def add_leanings(grammar: Grammar) -> None:
    grammar.add(
        "bounded",
        lambda low, high: doubted_range(low, high).despite(m.Quantity(low, high)) if low < high else None,
        "[somewhere] between {low:number} and {high:number}",
    )
    inclusive = "([,] inclusive|OPEN inclusive CLOSE)"
    between = "between {low:number} and {high:number} {things}"
    grammar.add(
        "clause",
        lambda low, high, things, place: (
            idioms.count(things & place, m.Quantity(low, high)) if low <= high else None
        ),
        f"({{place}} [,] {THERE_IS} {between}|({THERE_IS} {between}|{between} {IS}) {{place}}|"
        f"{{place:holder}} (have|contains) {between}) {inclusive}",
    )
    grammar.means(
        "one_of_many",
        leaning(
            m.SOME,
            "may mean at least one, or just one. It is read as at least one",
            "at least one of",
            "exactly one of",
        ),
        "one of",
    )
    grammar.add("subject", lambda one_of_many, group: Noun("some", group), "{one_of_many} {group}")
    grammar.add(
        "clause",
        lambda number, group: (
            leaning(
                m.Fits(m.Hues(hued_in(group, m.Quantity(least=number))), m.SOME),
                "may mean at least so many, or just so many. It is read as at least",
                advice='Put "at least" before the number.',
            )
            if number == 2
            else None
        ),
        f"{{number}} of {{group}} (share a|(is|have|share) the same) colour [as {EACH_OTHER}]",
    )
    grammar.add(
        "directions",
        lambda loose_behind: leaning(
            ("behind",), "may mean behind me, or behind another square. It is read as behind me", "behind me"
        ),
        "{loose_behind}",
    )
    _add_quadrants(grammar)


def _add_quadrants(grammar: Grammar) -> None:
    """Only what is counted leans. "There is red ahead and to my left" may well be two squares."""
    grammar.add("counted", lambda quantity, things: Noun("some", things, quantity), "{quantity} {things}")
    grammar.add(
        "both_ways",
        _overlapping,
        f"[somewhere] {{first:way}} and {{second:way}} [of {ME}]",
    )
    grammar.add(
        "clause",
        lambda counted, both_ways: counted.within(both_ways),
        f"({THERE_IS} {{counted}}|{{counted}} {IS}) {{both_ways}}",
        f"{{both_ways}} [,] ({THERE_IS}|{IS}) {{counted}}",
    )


def _overlapping(first: tuple[str, ...], second: tuple[str, ...]) -> Doubtful | None:
    squares = quadrant(first[0], second[0]) if len(first + second) == 2 else None
    if squares is None:
        return None
    return leaning(
        squares,
        "may mean where the two overlap, or each side. It is read as where they overlap",
        "both {first} and {second}",
        "{first} or {second}",
    )
