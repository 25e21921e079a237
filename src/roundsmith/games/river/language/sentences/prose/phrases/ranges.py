"""Phrases that bound a number: "at least two", "between 3 and 5", "odd"."""

from roundsmith.games.river.language.claims import Range
from roundsmith.language.grammar import Grammar


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    most = "{most:number}"
    for numbers, words in (
        (lambda number: Range(number, number), "(exactly|precisely) {number}|{number} exactly"),
        (lambda number: Range(number, number, is_only=True), "(only|just) {number}"),
        (lambda number: Range(number), "(at least|(no|not) (fewer|less) than|a minimum of) {number}"),
        (
            lambda number: Range(number),
            "{number} ((or|and) (more|over|above|higher|greater|up)|+)|> = {number}",
        ),
        (
            lambda number: Range(number + 1),
            "([anything] (more|greater|higher) than|over|above|past|>) {number}",
        ),
        (
            lambda number: Range(0, number),
            "(at most|(no|not) more than|up to|max [.|:]|[a] maximum [of]) {number}",
        ),
        (
            lambda number: Range(0, number),
            "{number} (or (less|fewer|under|below|lower)|at most|max|tops)",
        ),
        (lambda number: Range(0, number - 1), "((less|fewer|lower) than|under|below|<) {number}"),
        (lambda number, most: Range(number, most), f"between {{number}} and {most} [inclusive]"),
        (lambda number, most: Range(number, most), f"[from] {{number}} to {most} [inclusive]"),
        (
            lambda number, most: Range(number, most) if most == number + 1 else None,
            f"[exactly] {{number}} or {most}",
        ),
        (lambda number: Range(divisor=number) if number else None, "(a multiple of|divisible by) {number}"),
    ):
        add("range", numbers, words)
    grammar.means("parity", Range(divisor=2, remainder=1), "odd")
    grammar.means("parity", Range(divisor=2), "even")
    add("range", lambda parity: parity, "[a|any] {parity} (number|amount|total)")
    add("amount", lambda range: range, "{range}", "{range:parity}")
    add("amount", lambda number: Range(number, number), "{number}")
