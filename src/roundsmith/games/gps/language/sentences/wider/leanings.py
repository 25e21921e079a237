"""Words with two fair readings, of which hosts all but always mean one. That one is taken, with a warning.

A leaning gives way to any reading of the sentence that needs none.
"""

from collections.abc import Hashable
from typing import Any

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.wider.colours import hued_in, unbeaten
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, EACH_OTHER, GRID, IS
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
        "clause",
        lambda hue: leaning(
            unbeaten(hue, "less", idioms.EVERYWHERE),
            "may or may not count a colour that the grid lacks. It is read as leaving it out",
            advice='Start with "No colour on the grid".',
        ),
        f"no [other] colour is (rarer|less common) ((on|in) {GRID} {{hue:than_hue}}|{{hue:than_hue}} (on|in) "
        f"{GRID})",
    )
    grammar.add(
        "directions",
        lambda loose_behind: leaning(
            ("behind",), "may mean behind me, or behind another square. It is read as behind me", "behind me"
        ),
        "{loose_behind}",
    )
    grammar.add(
        "clause",
        lambda line, times: (
            leaning(
                m.Fits(m.Hues(hued_in(line) & ~hued_in(line, times)), m.NONE),
                "may count in that line, or on the whole grid. It is read as in that line",
                advice='End with "in it".',
            )
            if line in (idioms.MY_ROW, idioms.MY_COLUMN)
            else None
        ),
        f"(every|each) colour in {{line}} {APPEARS} {{times}}",
    )
