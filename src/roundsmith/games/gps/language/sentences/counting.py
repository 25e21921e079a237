"""Wordings of statements that count squares or colours."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    CROSS,
    EVERYWHERE,
    MY_COLUMN,
    MY_ROW,
    count,
    every,
)
from roundsmith.games.gps.language.sentences.phrases import (
    Noun,
    the,
)
from roundsmith.games.gps.language.sentences.regions import STEP
from roundsmith.games.gps.language.sentences.shapes import is_two_places_apart
from roundsmith.language.grammar import Doubt, Grammar

IS = "(is|lies|lie|sits|sit|is located|can be found)"
THERE_IS = "(there (is|exists|exist)|i (have [got]|[can] see))"
_HOLDS = "(have|contains|contain|holds|includes)"
_SQUARES = "(square|squares)"
_COLOURS = "[different|distinct|unique] (colour|colours)"
_NEIGHBOURS = "(neighbour|neighbours|(neighbouring|adjacent) (square|squares))"


def add_counts(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        lambda amount, region: None if _is_in_each(amount, region) else amount.within(region),
        f"{THERE_IS} {{amount}} {{region}}",
        f"{{region}} [,] {THERE_IS} {{amount}}",
    )
    grammar.add(
        "clause",
        lambda amount, first, second: (
            amount.within(first) & amount.within(second) if _is_in_each(amount, first & second) else None
        ),
        f"{THERE_IS} {{amount}} both {{first:area}} and {{second:area}}",
        f"both {{first:area}} and {{second:area}} [,] {THERE_IS} {{amount}}",
    )
    grammar.add(
        "clause",
        lambda amount, region: amount.within(region),
        f"{THERE_IS} {{amount}} ((located|that is|lying) {{region}} [in total|combined]|{{region}} (in total|"
        "combined))",
        f"{{region}} [,] {IS} {{amount}}",
        f"{{amount}} {IS} {{region}}",
        f"({{region:line}}) {_HOLDS} {{amount}} [in it]",
    )
    grammar.add(
        "clause",
        lambda denied, region: m.Not(denied.within(region)),
        "i (do not (have|see)|can not see|have not got) {denied} {region}",
        "{region} [,] i (do not (have|see)|can not see) {denied}",
        f"{{region:line}} do not {_HOLDS} {{denied}} [in it]",
    )
    grammar.add(
        "clause",
        lambda exactly, things, region: ~count(things & region, exactly),
        "there is not {exactly} {things} {region}",
    )
    grammar.add(
        "clause",
        lambda amount, other, region: m.All((amount.within(region), other.within(region))),
        f"{THERE_IS} [both] {{amount}} [,] (and|but) {{other:amount}} {{region}}",
        f"{{region}} [,] ({THERE_IS}|{IS}) [both] {{amount}} [,] (and|but) {{other:amount}}",
        f"{{region:line}} {_HOLDS} [both] {{amount}} [,] (and|but) {{other:amount}}",
    )
    for joiner, join in (("and|but", m.All), ("or", m.Either)):
        grammar.add(
            "clause",
            lambda amount, region, other, there, join=join: _two_counts(join, amount, region, other, there),
            f"{THERE_IS} [either] {{amount}} {{region}} [,] ({joiner}) {{other:amount}} {{there:region}}",
        )
    grammar.add(
        "clause",
        lambda things, region, quantity: count(things & region, quantity),
        "{region} [,] the [total] (number|count) of {things} is ({quantity:range}|{quantity:parity})",
        "the [total] (number|count|amount) of {things} {region} is ({quantity:range}|{quantity:parity}|a "
        "{quantity:parity} number)",
    )
    grammar.add(
        "clause",
        lambda quantity, things, region: count(things & region, quantity),
        f"{{quantity:share}} the {{things:colours}} squares {IS} {{region}}",
    )
    grammar.add(
        "clause",
        lambda low, high, things, region: (
            count(things & region, m.Quantity(low, high)) if low <= high else None
        ),
        f"{THERE_IS} between {{low:number}} and {{high:number}} {{things}} {{region}} ([,] inclusive|OPEN "
        "inclusive CLOSE)",
    )
    for noun, points in (("row|rows", ("north", "south")), ("column|columns", ("east", "west"))):
        grammar.add(
            "clause",
            lambda quantity, directions, points=points: _lines_beyond(quantity, directions, points),
            f"{THERE_IS} {{quantity}} ({noun}) {{directions}}",
        )
    grammar.add(
        "clause",
        lambda region: idioms.all_different(region),
        "({region:each} (is|have)|{region:squares} (is all|all have)) (different colours|a different colour)",
        "no (two|2) [of] {region:squares} (is|have|share) (the same|a) colour",
    )
    _add_shares(grammar)
    _add_neighbours(grammar)
    grammar.add(
        "clause",
        lambda quantity, region: m.Fits(idioms.variety(region), quantity),
        f"{THERE_IS} {{quantity}} {_COLOURS} [of {_SQUARES}] {{region}}",
        f"{{region}} [,] {THERE_IS} {{quantity}} {_COLOURS}",
        f"({{region:line}}|{{region:squares}}) ({_HOLDS}|is|show|come in) {{quantity}} {_COLOURS} [in it]",
    )
    appear = f"{{quantity}} {_COLOURS} (is|appear|appears)"
    grammar.add(
        "clause",
        lambda quantity, region: None if _is_both_apart(region) else m.Fits(idioms.variety(region), quantity),
        f"{appear} {{region}}",
    )
    grammar.add("clause", _in_common, f"{appear} both {{first:area}} and {{second:area}}")
    grammar.add(
        "clause",
        idioms.all_alike,
        "(all [of] {squares} is|{squares} is all) the same colour",
    )


def _lines_beyond(
    quantity: m.Quantity, directions: tuple[str, ...], points: tuple[str, ...]
) -> m.Statement | None:
    """There are as many rows north of me as there are squares directly north of me."""
    if len(directions) > 1 or directions[0] not in points:
        return None
    return count(m.Line(directions[0]), quantity)


def _is_both_apart(region: m.Squares) -> bool:
    """No one square is "both to my left and to my right", so that can only mean on each side."""
    parts, lines = m.overlapping(region), (MY_ROW, MY_COLUMN)
    is_narrowed = parts[-1] in lines and parts[0] not in lines
    return not is_narrowed and idioms.HERE not in parts and is_two_places_apart(region)


def _is_in_each(amount: Noun, region: m.Squares) -> bool:
    return amount.quantity != m.NONE and _is_both_apart(region)


def _in_common(quantity: m.Quantity, first: m.Squares, second: m.Squares) -> m.Statement | None:
    """One colour can be in two places that no one square is in."""
    if not _is_both_apart(first & second):
        return None
    return m.Fits(m.Hues(m.All(tuple(count(m.Overlap((m.Hued(), it))) for it in (first, second)))), quantity)


def _in_neither(line: m.Squares, other: m.Squares, denied: Noun) -> m.Statement:
    if denied.quantity == m.SOME:
        return m.Not(denied.within(line | other))
    return ~denied.within(line) & ~denied.within(other)


def _two_counts(
    join: type[m.All | m.Either], amount: Noun, region: m.Squares, other: Noun, there: m.Squares
) -> m.Statement | None:
    # In "there is not a ... or a ...", the "not" may cover both parts.
    if amount.quantity == m.NONE and other.quantity == m.SOME and join is m.Either:
        return None
    return join((amount.within(region), other.within(there)))


def _add_shares(grammar: Grammar) -> None:
    """Statements whose subject is the squares of a region, such as "two of my neighbours are red"."""
    grammar.add("squares", lambda region: region, "[the] squares [that is] {region}")
    grammar.means("squares", ADJACENT, f"[my|the] {_NEIGHBOURS}")
    grammar.add("squares", lambda steps: steps, "[the] squares {steps}")
    grammar.add("so_many", lambda share, squares: (share, squares), "{share} {squares}")
    grammar.add(
        "so_many",
        lambda quantity, region: (quantity, region),
        f"{{quantity}} {_SQUARES} [that is] {{region}}",
    )
    grammar.add("so_many", lambda quantity: (quantity, ADJACENT), f"{{quantity}} {_NEIGHBOURS} [of mine]")
    grammar.add(
        "clause",
        lambda so_many, coloured: count(coloured & so_many[1], so_many[0]),
        "{so_many} is {coloured}",
    )
    grammar.add(
        "clause",
        lambda so_many, my_colour: count(my_colour & so_many[1], so_many[0]),
        "{so_many} (is [of]|have|share|shares|match|matches) {my_colour}",
    )
    grammar.add("each", lambda squares: squares, "(all [of]|(each|every one) of) {squares}")
    grammar.add("each", lambda region: region, "((every [single]|each) square|everything) [that is] {region}")
    grammar.means("each", ADJACENT, f"(every|each) {_NEIGHBOURS} [of mine]")
    grammar.add(
        "clause",
        lambda each, colours: every(each, colours),
        "{each} is [either] {colours}",
        "({each:squares}|{each:line}) is (all|entirely) {colours}",
        f"{THERE_IS} (only|nothing but) {{colours}} [squares] {{each:region}}",
    )
    grammar.add(
        "clause",
        lambda each, colours: count(~colours & each),
        "not {each} is {colours}",
    )
    grammar.add(
        "clause", lambda region, colours: count(colours & region, m.NONE), "nothing {region} is {colours}"
    )
    grammar.add(
        "clause",
        lambda region, quantity, coloured: count(coloured & region, quantity),
        f"{{region}} [,] ({{quantity}} {_SQUARES}|{{quantity:share}} the squares) is {{coloured}}",
    )
    grammar.add(
        "clause",
        lambda region, colours: every(region, colours),
        "{region} [,] ((every|each) square|all [the] squares|everything) is {colours}",
    )
    grammar.add(
        "clause",
        _in_neither,
        f"neither {{line}} nor {{other:line}} {_HOLDS} {{denied}}",
    )
    grammar.add("clause", lambda region: count(region, m.NONE), "there is nothing {region}")


def _add_neighbours(grammar: Grammar) -> None:
    """Statements that put me in relation to some squares, such as "I am next to a blue square"."""
    grammar.means("near", ADJACENT, "[directly|right] (next to|adjacent to|beside|touching|bordering)")
    grammar.add("near", lambda reach: reach, "{reach} (of|from)")
    grammar.add("near", lambda number: m.Steps(number, number), f"[exactly] {{number}} {STEP} [away] from")
    grammar.means("near", MY_ROW, "(in|on) the same row as")
    grammar.means("near", MY_COLUMN, "(in|on) the same column as")
    grammar.means("near", CROSS, "(in|on) the same row or column as")
    grammar.add("near", lambda point: m.Toward(idioms.OPPOSITE[point]), "[somewhere] [to the] {point} of")
    grammar.add("near", lambda point: m.Line(idioms.OPPOSITE[point]), "(directly|due) [to the] {point} of")
    grammar.add("i_am", lambda near: near, "(i am [standing]|i stand|my [current] square is) {near}")
    grammar.means(
        "i_am", ADJACENT, "(i|my square) (touch|touches|border|borders|(share|shares) a (edge|side) with)"
    )
    grammar.add("i_am_not", lambda near: near, "(i am|my [current] square is) not [standing] {near}")
    grammar.means("i_am_not", ADJACENT, "(i|my square) do not (touch|border|share a (edge|side) with)")
    for noun, line in (("row", MY_ROW), ("column", MY_COLUMN), ("row or column", CROSS)):
        for symbol, share, has in (("i_am", "share", "has"), ("i_am_not", "do not share", "does not have")):
            options = (f"My {noun} {has}", f"Not counting me, my {noun} {has}")
            doubt = Doubt("may or may not count my own square", options)
            grammar.means(
                symbol, doubt.despite(line), f"i {share} (a|my) {noun.replace(' or ', ' or [a] ')} with"
            )

    grammar.add(
        "clause",
        lambda some, steps: count(some & steps) if steps.least == 0 else None,
        "i can (reach|get to) {some} (in {steps}|{steps:reach})",
    )
    grammar.add("clause", lambda i_am, amount: amount.within(i_am), "{i_am} {amount}")
    grammar.add("clause", lambda i_am_not, denied: m.Not(denied.within(i_am_not)), "{i_am_not} {denied}")
    grammar.add(
        "clause",
        lambda i_am, amount, other: m.All((amount.within(i_am), other.within(i_am))),
        "{i_am} [both] {amount} [,] (and|but) {other:amount}",
    )
    grammar.add(
        "clause", lambda i_am, colours: count(the(colours) & i_am), "{i_am} the [only] {colours} [square]"
    )
    grammar.add(
        "clause",
        lambda i_am_not, colours: m.Not(count(the(colours) & i_am_not)),
        "{i_am_not} the [only] {colours} [square]",
    )
    grammar.add(
        "clause",
        lambda quantity, colours=EVERYWHERE: count(colours & ADJACENT, quantity),
        f"i have {{quantity}} [{{colours}}] {_NEIGHBOURS}",
        "i have {quantity} (adjacent|neighbouring) {colours} (square|squares)",
    )
    grammar.add(
        "clause",
        lambda colours: count(colours & ADJACENT, m.NONE),
        f"i do not have (a|any) {{colours}} {_NEIGHBOURS}",
    )
