"""Scores in which each price names its own squares, such as "2 for each blue neighbour"."""

from typing import TypeAlias

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, exactly
from roundsmith.games.gps.language.sentences.shapes import line_of
from roundsmith.games.gps.language.sentences.wider.leanings import leaning
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Doubtful, Grammar

Prices: TypeAlias = tuple[tuple[m.Squares, int], ...]

_UNIT = "(point|points|coin|coins|dollar|dollars|pound|pounds|penny|pennies|sweet|sweets)"


def add_earnings(grammar: Grammar) -> None:
    grammar.add("fee", itself, f"{{it:points_worth}} [{_UNIT}]")
    grammar.means("fee", 1, f"a {_UNIT}")
    grammar.add(
        "paid_for",
        lambda colours, place: (colours, place),
        "{colours} ([square|one] {place}|{place:neighbour})",
    )
    grammar.add("paid_for", lambda colours: (colours, None), "{colours} [square|one]")
    grammar.add(
        "fees",
        lambda fee, paid_for, rest=(): ((*paid_for, fee), *rest),
        "{fee} (for (each|every)|per) {paid_for} [(, [and]|and|plus) {rest:fees}]",
    )
    grammar.add(
        "fees",
        lambda fee, paid_for, loss, other: ((*paid_for, fee), (*other, -loss)),
        "{fee} (for (each|every)|per) {paid_for} [,] (and|but) (lose|losing|lost|take away|taking away|"
        "subtract|subtracting|deduct) {loss:fee} (for (each|every)|per) {other:paid_for}",
    )
    grammar.add("rates", _rates, "{fees}")
    score = (
        f"(scoring|counting|at|with|paying|earning|getting|[if {WE}] (score|scored|count|get|got|earn|"
        "earned|pay|paid)|(give|pay) me|if you (gave|paid) me)"
    )
    total = f"{{signed}} [{_UNIT}] [in (all|total)|altogether]"
    ends = (
        f"({WE} (score|get|earn|collect|make|have|spend|pay|owe|end up with|total)|(my|the) (score|total) "
        "(is|comes to)|(it|that) (comes to|makes))"
    )
    grammar.add(
        "clause",
        lambda rates, signed: m.Fits(_total(rates), signed),
        f"{score} {{rates}} (,|:|[,] and) {ends} {total}",
        f"{{rates}} (earn|earns|give|gives|get|gets|make|makes|cost|costs) me {total}",
    )
    grammar.add(
        "clause",
        lambda rates, signed, way="front": (
            m.Fits(_total(rates), signed) if all(line_of(it) == way for it, _ in rates) else None
        ),
        f"{score} {{rates}} , {ends} {total} walking [{{way:heading}}] to the edge",
    )
    grammar.add(
        "clause",
        lambda fee, paid_for, loss, other, signed: (
            (rates := _placed(((*paid_for, fee), (*other, -loss)))) and m.Fits(_total(rates), signed)
        ),
        "(pay|give) me {fee} for (each|every) {paid_for} [,] and (fine|charge|dock) me {loss:fee} "
        "for (each|every) {other:paid_for} [,] and "
        f"(i (am|end up|finish) {{signed:profit}} [{_UNIT}] (up|ahead|in profit)|i (end up with|have|make) "
        f"{{signed}} [{_UNIT}])",
    )
    grammar.add("profit", lambda range: range if range.least else None, "{range}")
    grammar.add(
        "fees",
        lambda paid_for, fee, rest=(): ((*paid_for, fee), *rest),
        "(each|every) {paid_for} (scores|earns|gives|pays|is worth) [me] {fee} [(, [and]|and) {rest:fees}]",
    )
    grammar.add(
        "clause",
        lambda rates, signed: m.Fits(_total(rates), signed),
        f"[if] {{rates}} (,|, and|:) {ends} {total}",
    )
    grammar.add(
        "clause", lambda rates: m.Fits(_total(rates), exactly(0)), f"{score} {{rates}} , i break even"
    )
    grammar.means("fee", -1, f"minus a {_UNIT}")


def _placed(fees: tuple[tuple[m.Squares, m.Squares | None, int], ...]) -> Prices | None:
    """A place that is named just once is meant of every price."""
    places = [place for _, place, _ in fees if place]
    if len(places) not in (1, len(fees)):
        return None
    return tuple((colours & (place or places[0]), fee) for colours, place, fee in fees)


def _rates(fees: tuple[tuple[m.Squares, m.Squares | None, int], ...]) -> Prices | Doubtful | None:
    prices = _placed(fees)
    if not prices or fees[-1][1] or fees[0][1] == ADJACENT:
        return prices
    why = "may mean its place for every colour, or for one. It is read as for every colour"
    return leaning(prices, why, advice="Give each colour its place.")


def _total(rates: Prices) -> m.Number:
    return m.Sum(tuple(m.Size(squares) for squares, _ in rates), tuple(fee for _, fee in rates))
