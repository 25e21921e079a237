"""Colours that are worth points, and what a place then scores."""

from typing import TypeAlias

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import Comparison, Figure
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar

Tariff: TypeAlias = tuple[tuple[m.Coloured, int], ...]
_POINTS = "[point|points] [each|apiece]"
_SCORES = (
    "(score|scores|hold|holds|total|totals|(add|adds) up to|(sum|sums|come|comes) to|(come|comes) out [at]|"
    "(is|am) "
    "worth|makes|make|have a "
    "(score|total) of|"
    "(get|gets|earn|earns) [me])"
)


def add_scores(grammar: Grammar) -> None:
    grammar.add("points_worth", lambda number: number if number < 100 else None, "[+|plus] {number}")
    grammar.add(
        "points_worth", lambda number: -number if number < 100 else None, "(-|–|−|minus|negative) {number}"
    )
    grammar.means("points_worth", 0, "nothing")
    grammar.means("points_worth", 1, "a point")
    grammar.add(
        "price",
        lambda colours, points_worth: (colours, points_worth),
        f"([a|each|every] {{colours}} [square|squares]|{{colours:families}}) [[is|were|was|being] worth|"
        f"(count|counts|counting) "
        f"[as|for]|as|is|score|"
        f"scores|scoring|=|at|gives|earns] {{points_worth}} {_POINTS}",
        f"{{points_worth}} {_POINTS} (for [a|each|every]|per) {{colours}} [square|squares]",
    )
    grammar.add(
        "price",
        lambda colours, points_worth: (colours, points_worth),
        f"(each|every|a) {{colours}} [square] (gave|gives|earned|earns|scored) [me] {{points_worth}} "
        f"{_POINTS}",
        f"add {{points_worth}} {_POINTS} for (each|every) {{colours}} [square]",
    )
    grammar.add(
        "price",
        lambda colours, points_worth: (colours, -points_worth),
        f"(take away|subtract|lose|deduct) {{points_worth}} {_POINTS} for (each|every) {{colours}} [square]",
        f"[each|every|a] {{colours}} [square|squares] ((cost|costs|lost|loses) [me] {{points_worth}} "
        f"{_POINTS}|(took|takes) {{points_worth}} {_POINTS} away)",
    )
    rest = (
        "(, [and]|and|, with) (everything else|anything else|the rest|[all] [the] (others|other (colours|"
        "squares))) "
        "[[is] worth|as|is|scores|score|counts [as]] (zero|nothing) [points]"
    )
    grammar.add("prices", lambda price: (price,), f"{{price}} [{rest}]")
    grammar.add("prices", lambda price, more: (price, *more), "{price} (, [and]|and|but|while) {more:prices}")
    grammar.add(
        "tariff",
        lambda prices: prices if _are_apart(prices) else None,
        "[if|with|where|counting|scoring|at|taking|giving|say|suppose|when|[if (i|you)] (count|score|get|"
        "give)] {prices}",
    )
    grammar.add(
        "scorer",
        itself,
        "{it:holder}",
        "the (score|total|value|sum) (of|for) {it:holder}",
        "(the|my) (score|total) {it:place}",
    )
    grammar.add(
        "scored",
        lambda scorer, numerical: lambda tariff: _score(tariff, scorer).fits(numerical),
        f"{{scorer}} [together] ({_SCORES}|is) {{numerical:signed}} [point|points] [in total|altogether]",
        "i (score|get|collect) {numerical:signed} [point|points] ({scorer:place}|from {scorer:holder})",
        "there is {numerical:signed} (point|points) {scorer:place}",
    )
    for relation, wording in (
        ("more", "(more|higher) [points] than"),
        ("less", "(less|fewer|lower) [points] than"),
        ("equal", "(the same [number of points]|as much|as many points) as"),
    ):
        grammar.add(
            "scored",
            lambda scorer, other, relation=relation: (
                lambda tariff: _score(tariff, scorer).against(Comparison(relation), _score(tariff, other))
            ),
            f"{{scorer}} {_SCORES} {wording} {{other:scorer}} [do|is]",
        )
    grammar.add(
        "whole",
        lambda tariff, scored: scored(tariff),
        "{tariff} (,|:|;|.|, (and|then|so)|and|then) {scored}",
        "{scored} ([,] {tariff}|OPEN {tariff} CLOSE)",
    )
    grammar.add(
        "whole",
        lambda first, colours, place, second, others, signed: (
            _score(((colours, first), (others, second)), place).fits(signed) if colours != others else None
        ),
        "(score|count|give|add) {first:points_worth} [point|points] for (each|every) {colours:colour} "
        "([square] {place}|{place:neighbour}) [,] and {second:points_worth} [point|points] for "
        "(each|every) {others:colour} [square|one] (,|:) [and] (the (total|score|sum) is|(i|you) "
        "(get|score)) {signed} [points]",
    )
    per = "(for|per) [each|every] {kind:described}"
    grammar.add(
        "whole",
        lambda kind, other, signed: Figure(m.Sum((m.Size(kind), m.Size(other)), (1, -1))).fits(signed),
        f"if (i|you) (gave|got|scored|gained|score|get|add|added) (a|one) point {per} and (took one away|"
        f"lost one|lose one|subtracted one|subtract one) "
        f"{per.replace('kind', 'other')} , (i|you) (end up|finish|score|get|have) [with|on|at] {{signed}} "
        f"[points]",
    )
    grammar.add(
        "scored",
        lambda scorer: lambda tariff: _score(tariff, scorer).fits(m.SOME),
        "{scorer} (leave|leaves|put|puts) me in profit",
    )
    grammar.add(
        "scored",
        lambda way, numerical: (
            lambda tariff: (
                _score(tuple((colours, -n) for colours, n in tariff), m.Line(way)).fits(numerical)
                if all(n < 0 for _, n in tariff)
                else None
            )
        ),
        "walking ([straight] to {way:edge_way}|{way:heading} to the edge) (cost|costs) [me] {numerical} "
        "(point|points)",
    )


def _are_apart(tariff: Tariff) -> bool:
    colours = [colour for priced, _ in tariff for colour in priced.colours]
    return len(colours) == len({*colours})


def _score(tariff: Tariff, place: m.Squares) -> Figure:
    return Figure(m.Sum(tuple(m.Size(colours & place) for colours, _ in tariff), tuple(n for _, n in tariff)))
