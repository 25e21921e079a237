"""Figures of speech about a colour or a line, each accepted only beside words that bear it out."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE, MY_COLUMN, all_different, count, margin, spot
from roundsmith.games.gps.language.sameness import same
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.wider.colours import hued_in
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.joins.reminders import only_if
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, HAS, itself
from roundsmith.language.grammar import Grammar

_THAT_IS = "(that is [,]|so|meaning|namely|i . e . [,]|in other words [,]|which is to say|or)"
EXPLAINED = "(:|,|;|-|–|.|[,] (since|because|as|in that|meaning [that]))"


def _bounds(statement: m.Statement) -> list[m.Quantity]:
    """What each part of a plain "and" says of a count. Empty if some part is no count."""
    match statement:
        case m.All(parts):
            found = [*map(_bounds, parts)]
            return [bound for bounds in found for bound in bounds] if all(found) else []
        case m.Fits(m.Size(), quantity):
            return [quantity]
        case m.Not(m.Fits(m.Size(), m.SOME)):
            return [m.NONE]
    return []


def _is_scarce(statement: m.Statement) -> bool:
    return max((bound.most for bound in _bounds(statement)), default=m.FAR) < 4


def _is_plentiful(statement: m.Statement) -> bool:
    return min((bound.least for bound in _bounds(statement)), default=0) > 1


def _is_all_round(statement: m.Statement) -> bool:
    bounds = _bounds(statement)
    return len(bounds) == 4 and all(bound.least for bound in bounds)


def is_shy(statement: m.Statement) -> bool:
    return {*_bounds(statement)} == {m.NONE}


def add_glosses(grammar: Grammar) -> None:
    for test, wording in (
        (
            is_shy,
            "(keeps|is keeping) (its distance [from me]|away [from me]|clear of me)|(stays|steers) (away|"
            "clear) [(from|of) me]|avoids me|is [camera] shy|is (avoiding me|nowhere near me)|gives me a "
            "wide berth",
        ),
        (
            _is_all_round,
            "(have [got] me surrounded|surrounds me|is (all (around|round) me|everywhere [i look]|on (all "
            "sides|every side) [of me]))",
        ),
    ):
        grammar.means("manner", test, wording)
    grammar.add(
        "whole",
        lambda colour, manner, echoes: it if manner(it := echoes(colour)) else None,
        f"{{colour}} {{manner}} {EXPLAINED} {{echoes}}",
    )
    grammar.add(
        "headline", lambda colour, manner: lambda it: manner(it) and _is_of(colour, it), "{colour} {manner}"
    )
    grammar.means(
        "supply", _is_scarce, "in short supply|scarce|rare|thin on the ground|hard to (find|come by)|a rarity"
    )
    grammar.means("supply", _is_plentiful, "plentiful|abundant|common|in good supply|easy to (find|come by)")
    grammar.add(
        "whole",
        lambda colour, supply, place, reply: it if supply(it := count(colour & place, reply)) else None,
        f"{{colour}} [squares] is {{supply}} {{place}} {EXPLAINED} [there is] {{reply}}",
    )
    grammar.add(
        "headline",
        lambda colour, supply, place: (
            lambda it: supply(it) and _is_of(colour, it) and {*m.overlapping(place)} <= {*it.walk()}
        ),
        "{colour} [squares] is {supply} {place}",
    )
    _add_lines(grammar)
    _add_appositions(grammar)
    grammar.add(
        "whole",
        lambda first, second: first & second,
        "{first:part} [,] (because|since) {second:part}",
        "{first:part} , (that is ,|which is to say [that]) {second:part}",
    )
    grammar.add(
        "placed_echo",
        lambda pronoun, ways: (
            tuple((pronoun, m.Toward(way)) for way in ways) if {*ways} == {*m.FACINGS} else None
        ),
        "{pronoun} [to (the|my)] {ways:all_points} [of me]",
    )
    grammar.add(
        "all_points", lambda a, b, c, d: (a, b, c, d), "{a:point} , {b:point} , {c:point} [,] and {d:point}"
    )
    grammar.add(
        "each_place",
        lambda ways: tuple(map(m.Toward, ways)) if {*ways} == {*m.FACINGS} else None,
        "[to (the|my)] {ways:all_points} [of me]",
    )
    opening = f"(there is not|{WE} (do|can) not (find|see)|i (do not have|have not got)|not) a"
    speck = "(speck|trace|hint|drop|scrap|shred|sign|dot|splash|bit) of {colours}"
    grammar.add(
        "clause",
        lambda colours, place: count(colours & place, m.NONE),
        f"{opening} [single] {speck} {{place}}",
        f"{{place}} [,] {opening} [single] {speck}",
    )
    grammar.add(
        "along",
        lambda amount: lambda way: amount.within(m.Line(way)) if amount.quantity == m.NONE else None,
        "{amount}",
    )


def _is_of(colour: m.Coloured, statement: m.Statement) -> bool:
    return {term.colours for term in statement.walk() if isinstance(term, m.Coloured)} == {colour.colours}


def _add_lines(grammar: Grammar) -> None:
    no_repeats = (
        "(no (repeats|duplicates)|no colour (repeats|is repeated|appears (twice|more than once)) [in it]|"
        "it (have no (repeats|repeated colours)|never repeats a colour)|(every|each) colour [in it] is "
        "different)"
    )
    sudoku = (
        "(pass|passes) (a|the) sudoku (check|test)|is (legal|valid|allowed|fine) in [a] sudoku|(obey|obeys|"
        "follow|follows) (the sudoku rule|sudoku rules)|is sudoku (legal|valid|friendly)|(make|makes) a "
        "(legal|valid) sudoku (row|column|line)"
    )
    grammar.add("clause", all_different, f"{{squares:line}} ({sudoku}) {EXPLAINED} {no_repeats}")
    grammar.means("poker_hand", 3, "three of a kind")
    grammar.means("poker_hand", 4, "four of a kind")
    grammar.means("poker_hand", 2, "a pair")
    grammar.add(
        "clause",
        lambda holder, poker_hand, times: (
            m.Fits(m.Hues(hued_in(holder, times)), m.SOME) if times.least == poker_hand else None
        ),
        f"[in poker terms [,]] {{holder}} {HAS} {{poker_hand}} {EXPLAINED} (some|one|a) colour {APPEARS} "
        "([in it|there] {times}|{times} (in it|there))",
    )
    for words, side in (("hat", "north"), ("(shoes|boots|socks)", "south")):
        grammar.add(
            "clause",
            lambda colour, end, again, side=side: (
                count(colour & MY_COLUMN & margin(side)) if (end, again) == (side, colour) else None
            ),
            f"my column (wears|is wearing|have) [a] {{colour}} {words} {EXPLAINED} its {{end:side}} square "
            "is {again:colour}",
        )
    grammar.add(
        "clause",
        lambda holder, colours: count(holder & colours, m.NONE),
        "({holder}|{holder:described_area}) is a ({colours} free|no {colours}) (zone|area)",
    )
    grammar.add("described_area", itself, "everything {it:place}")
    grammar.means(
        "remark",
        only_if(lambda term: isinstance(term, m.Hues)),
        f"(going by|judging by|counting|measured by|by|in terms of) [the number of|how many] {COLOURS} [(it|"
        "each) have]",
    )


def _add_appositions(grammar: Grammar) -> None:
    """The same thing, named twice over."""
    for symbol in ("area", "facing"):
        grammar.add(
            f"twice_{symbol}",
            lambda first, second: first if _are_one(first, second) else None,
            f"{{first:{symbol}}} (, [{_THAT_IS}] {{second:{symbol}}} [,]|OPEN [{_THAT_IS}] "
            f"{{second:{symbol}}} CLOSE)",
        )
    grammar.add(
        "clause",
        lambda first, second: first if same(first, second) else None,
        f"i am {{first:stance}} (, [{_THAT_IS}]|:|-|–) {{second:stance}}",
    )
    grammar.add(
        "clause",
        lambda first, colours: first if same(first, count(~colours & HERE)) else None,
        "i am {first:stance} , (so|that is [,]|meaning) (not|anything but) [on] {colours}",
    )
    grammar.add("zone", itself, "{it:twice_area}")
    grammar.add("state", itself, "(facing|looking|heading|walking) {it:twice_facing}")
    grammar.means("area", spot("front"), "right (under|in front of) my nose")
    for side, word in (("north", "upstairs"), ("south", "downstairs")):
        grammar.add(
            "line",
            lambda next_line, side=side: next_line if next_line.squares == m.Toward(side, 1, 1) else None,
            f"my {word} neighbours , {{next_line}} ,",
        )
    grammar.add(
        "amount",
        lambda: Noun("some", ALIKE, is_other=True),
        "a (twin|double|lookalike|match) (, a square of my [own] colour ,|OPEN a square of my [own] colour "
        "CLOSE|of my [own] colour)",
    )


def _are_one(first: m.Term, second: m.Term) -> bool:
    if isinstance(first, m.Squares) and isinstance(second, m.Squares):
        return {*m.overlapping(first)} == {*m.overlapping(second)}
    return first == second
