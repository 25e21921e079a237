"""What is said of two lines or colours, and holds of each by itself, as after "both" or "neither"."""

from collections.abc import Callable
from typing import TypeAlias

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import DIAGONALS, MY_COLUMN, MY_ROW, SLANTS
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, HAS, itself
from roundsmith.language.grammar import Grammar

Contents: TypeAlias = Callable[[m.Squares], m.Statement]

MY_DIAGONALS = tuple(
    m.Named(f"on the {ends} diagonal from {{}}", DIAGONALS & slant)
    for ends, slant in zip(("southwest to northeast", "northwest to southeast"), SLANTS, strict=True)
)


def add_severally(grammar: Grammar) -> None:
    _add_contents(grammar)
    for symbol, joiner in (("lines_and", "and"), ("lines_or", "or"), ("lines_nor", "nor")):
        grammar.add(symbol, lambda first, second: (first, second), f"{{first:line}} {joiner} {{second:line}}")
        grammar.means(symbol, (MY_ROW, MY_COLUMN), f"my (row {joiner} column|column {joiner} row)")
    grammar.means(
        "two_diagonals",
        MY_DIAGONALS,
        f"of my [two] diagonals|[of the [two]] (diagonal|diagonals) through {ME}",
    )
    grammar.add(
        "both_lines",
        itself,
        "(both|each of) {it:lines_and}",
        "{it:lines_and} (both|each)",
        "both {it:two_diagonals}",
    )
    grammar.add(
        "clause",
        lambda lines, contents: idioms.all_of(map(contents, lines)),
        "{lines:both_lines} {contents}",
        "{lines:lines_and} {contents} (each|apiece)",
    )
    grammar.add(
        "clause",
        lambda lines, contents: idioms.any_of(map(contents, lines)),
        "either {lines:lines_or} {contents}",
    )
    grammar.add(
        "clause",
        lambda lines, contents: idioms.all_of(~contents(line) for line in lines),
        "neither ({lines:lines_nor}|{lines:two_diagonals}) {contents:exact_contents}",
    )
    grammar.add(
        "clause",
        lambda more, things, others, each_place: idioms.all_of(
            _compared(more, things, others)(place) for place in each_place
        ),
        f"{THERE_IS} {{more}} {{things}} (than|as) {{others:things}} {{each_place}}",
        f"{{each_place}} [,] {THERE_IS} {{more}} {{things}} (than|as) {{others:things}}",
    )
    grammar.add(
        "clause",
        lambda hue, times, each_place: idioms.all_of(idioms.count(hue & it, times) for it in each_place),
        f"{{hue}} {APPEARS} {{times:how_often}} {{each_place}}",
    )
    grammar.add(
        "clause",
        lambda hue, lines: idioms.count(hue & idioms.union(lines), m.NONE),
        "{hue} is (missing|absent) from both {lines:lines_and}",
    )
    _add_colours(grammar)


def _compared(more: Comparison, things: m.Squares, others: m.Squares) -> Contents:
    return lambda line: more.of(m.Size(things & line), m.Size(others & line))


def _add_contents(grammar: Grammar) -> None:
    """After "neither", a bare "two reds" may be just two or at least two, so it is not `exact_contents`."""
    in_it = "[in (it|them)]"
    grammar.add("contents", lambda amounts: amounts.within, f"{HAS} {{amounts}} {in_it}")
    grammar.add("exact_contents", lambda denied: denied.within, f"{HAS} {{denied}} [in it|at all|anywhere]")
    for symbol, quantity in (("contents", "quantity"), ("exact_contents", "bounded")):
        grammar.add(
            symbol,
            lambda quantity: lambda line: m.Fits(idioms.variety(line), quantity),
            f"{HAS} {{quantity:{quantity}}} [different|distinct] (colour|colours) {in_it}",
        )
        grammar.add(symbol, _compared, f"{HAS} {{more}} {{things}} (than|as) {{others:things}} {in_it}")
        grammar.add(
            symbol,
            lambda colours: lambda line: idioms.every(line, colours),
            "is (all|entirely|completely) {colours}",
        )
    grammar.add(
        "exact_contents",
        lambda parity, things: lambda line: idioms.count(things & line, parity),
        f"{HAS} a {{parity}} number of {{things}} {in_it}",
    )
    grammar.means(
        "contents",
        idioms.all_different,
        f"{HAS} no ((repeated|duplicate) (colour|colours)|repeats|duplicates)",
    )
    grammar.means(
        "exact_contents",
        lambda line: ~idioms.all_different(line),
        f"repeats a colour|{HAS} (a|any) (repeated|duplicate) (colour|colours)",
    )
    grammar.add(
        "contents",
        lambda colours: lambda line: idioms.count(colours & line, m.NONE),
        "(is (free|clear) of|lacks) {colours} [squares]",
    )
    grammar.add(
        "contents", lambda denied: lambda line: ~denied.within(line), f"do not {HAS} {{denied}} {in_it}"
    )


def _add_colours(grammar: Grammar) -> None:
    often = f"{APPEARS} ({{times}} {{place}}|{{place}} {{times}})"
    grammar.add(
        "clause",
        lambda colour_and, times, place: idioms.all_of(idioms.count(it & place, times) for it in colour_and),
        f"({{colour_and}} (both|each|all)|each of {{colour_and}}) {often}",
    )
    grammar.add(
        "clause",
        lambda first, second, times, place: idioms.any_of(
            idioms.count(it & place, times) for it in (first, second)
        ),
        f"either {{first:colour}} or {{second:colour}} {often}",
    )
    grammar.add(
        "clause",
        lambda first, second, times, place: idioms.all_of(
            ~idioms.count(it & place, times) for it in (first, second)
        ),
        f"neither {{first:colour}} nor {{second:colour}} {often}",
    )
