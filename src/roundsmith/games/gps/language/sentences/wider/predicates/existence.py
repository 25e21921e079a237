"""Clauses that say what there is in a place."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    CROSS,
    EVERYWHERE,
    MY_COLUMN,
    MY_ROW,
    count,
)
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns
from roundsmith.games.gps.language.sentences.shapes import may_hold_me, only_meet_at_me
from roundsmith.games.gps.language.sentences.wider.leanings import leaning
from roundsmith.games.gps.language.sentences.wider.predicates import SEE, THERE_IS
from roundsmith.games.gps.language.sentences.wider.predicates.breakdowns import broken_down
from roundsmith.games.gps.language.sentences.wider.words import (
    HAS,
    IS,
    ROW_AND_COLUMN,
    SQUARES,
    itself,
)
from roundsmith.language.grammar import Doubt, Doubtful, Grammar

THERE_IS_NOT = f"(there is not|i (do not have|have not got)|(i|you) (do|can) not {SEE})"
_NOT_IN_EACH = Doubt(
    "may deny it of each place, or only of some",
    advice='Say "There is no ...", or "It is not true that there is a ...".',
)
_PLACED_TWICE = Doubt(
    "may or may not mean its last place for both kinds of square. It is read as for both",
    advice='Write a part for each: "There is ..., and there is ...".',
)


def add_existence(grammar: Grammar) -> None:
    grammar.add("amounts", itself, "{it:amount}")
    grammar.add(
        "clause",
        lambda clause: clause,
        "(between them|in total|altogether|together) [,] {clause:cross_holds}",
    )
    grammar.add(
        "cross_holds",
        lambda amounts: amounts.within(CROSS),
        f"my row and [my] column ({HAS}|show) {{amounts}}",
    )
    grammar.add(
        "clause",
        lambda amounts: amounts.within(CROSS),
        f"(between|across) {ROW_AND_COLUMN} [,] {THERE_IS} {{amounts}}",
    )
    grammar.add(
        "clause",
        lambda amounts, line, directions: (
            amounts.within(line & m.Toward(directions[0]))
            if line in (MY_ROW, MY_COLUMN) and len(directions) == 1 and amounts.quantity == m.SOME
            else None
        ),
        f"{THERE_IS} {{amounts:amount}} in {{line}} , [somewhere] {{directions}}",
    )
    grammar.add(
        "cross_holds",
        lambda so_many_colours: m.Fits(idioms.variety(CROSS), so_many_colours),
        f"my row and [my] column ({HAS}|show|cover) {{so_many_colours}}",
    )
    grammar.add("clause", itself, "{it:cross_holds} (between them|combined|together|in total)")
    grammar.add(
        "more_amounts",
        lambda last: (last,),
        "[,] (and [also]|but [also]|plus|as well as) {last:amount} [too|as well]",
    )
    grammar.add("more_amounts", lambda first, rest: (first, *rest), ", {first:amount} {rest:more_amounts}")
    grammar.add(
        "amounts",
        lambda first, rest: Nouns((first, *rest), True),
        "[both] {first:amount} {rest:more_amounts}",
    )
    grammar.add(
        "amounts",
        lambda first, second: (
            None
            if m.NONE in (first.quantity, second.quantity)
            or (second.is_bare and isinstance(first.squares, m.Coloured) and not first.is_bare)
            else Nouns((first, second), False)
        ),
        "[either] {first:amount} or {second:amount}",
    )
    grammar.add(
        "amounts",
        lambda quantity, first, second: Nouns(
            (Noun("some", first, quantity), Noun("some", second, quantity)), True
        ),
        f"{{quantity}} [{SQUARES}] each of {{first:colour}} and {{second:colour}}",
    )
    grammar.add(
        "clause",
        lambda amounts, region: amounts.within(region),
        f"{THERE_IS} {{amounts}} [at all|located|lying|sitting|to be (found|seen)] {{region}} [in total"
        "|altogether|in all]",
        f"{{region}} [,] ({THERE_IS}|{IS}) {{amounts}} [in total|altogether]",
        f"({{region:line}}|{{region:group}}) [also|together] {HAS} {{amounts}} [[somewhere|anywhere] "
        "(in|along) it|in total|altogether|at all|between them|somewhere|anywhere]",
    )
    grammar.add(
        "clause",
        lambda first, last, region: (
            _PLACED_TWICE.despite(Nouns((first, last), True).within(region))
            if any(isinstance(it, m.Such | m.Steps) for it in first.squares.walk())
            else None
        ),
        f"{THERE_IS} {{first:amount}} [,] (and|but) {{last:amount}} {{region}}",
    )
    grammar.add(
        "clause",
        lambda denied, region: ~denied.within(region),
        f"{THERE_IS_NOT} {{denied}} [to be (seen|found)] {{region}}",
        f"{{region}} [,] {THERE_IS_NOT} {{denied}}",
        f"({{region:line}}|{{region:group}}) do not {HAS} {{denied}} [in it] [at all]",
    )
    grammar.add(
        "clause",
        lambda line, colours: count(line & colours, m.NONE),
        "{line} is [completely|entirely|totally] (free of|clear of|without|missing) {colours} [squares]",
        "{line} lacks {colours} [squares]",
        "{line} is {colours} free",
    )
    grammar.add(
        "clause",
        lambda line, colours: idioms.every(line, colours),
        f"{{line}} ({HAS} (only|nothing but)|only {HAS}|is (made|made up) (only|entirely) of|consists (only|"
        f"entirely) of|is (all|entirely|completely|solid|nothing but)) {{colours}} [squares]",
        f"{{line:region}} [,] {THERE_IS} (only|nothing but) {{colours}} [squares]",
    )
    grammar.add(
        "clause",
        lambda holder, colours: m.Compare(m.Size(colours & holder), "more", m.Size(~colours & holder)),
        "{holder} is mostly {colours}",
    )
    grammar.add(
        "clause",
        lambda holder, half, colours: Noun("share", holder, share=half).within(colours),
        "{holder:line} is {half} {colours}",
    )
    grammar.add(
        "clause",
        lambda place, amount: amount.within(place) if amount.quantity == m.SOME else None,
        f"somewhere {{place:joint_place}} [,] ({THERE_IS}|{IS}) {{amount}}",
    )
    grammar.add("clause", lambda placed_noun: placed_noun.within(EVERYWHERE), f"{THERE_IS} {{placed_noun}}")
    grammar.add(
        "clause",
        lambda place, placed_noun: placed_noun.within(place),
        f"{{place}} [,] ({THERE_IS}|{IS}) {{placed_noun}}",
        f"{{place:line}} {HAS} {{placed_noun}}",
    )
    for joiner, join in (("and [also]|but [also]|plus|as well as", idioms.all_of), ("or", idioms.any_of)):
        tail = f"placed_{joiner[:2]}"
        grammar.add(tail, lambda last: (last,), f"[,] ({joiner}) {{last:placed_item}}")
        grammar.add(tail, lambda first, rest: (first, *rest), f", {{first:placed_item}} {{rest:{tail}}}")
        grammar.add(
            "clause",
            lambda first, rest, join=join: broken_down(_listed(join, first, rest), first, rest),
            f"{THERE_IS} [either|both] {{first:placed_item}} {{rest:{tail}}}",
        )
    grammar.add(
        "clause",
        lambda first, place, second, there: (
            first.within(place) & second.within(there) if _are_unlike(first.squares, second.squares) else None
        ),
        f"{THERE_IS} {{first:amount}} {{place:area}} , {{second:amount}} {{there:area}}",
    )
    grammar.add("placed_item", lambda amount, place: (amount, place), "{amount} {place}")
    grammar.add(
        "placed_item",
        lambda place, quantity=None: ("another" if quantity is None else quantity, place),
        "({quantity:anaphor}|another [one]) {place}",
    )
    grammar.add("anaphor", itself, "{it:bounded}", "{it:number}")
    grammar.means("anaphor", m.NONE, "none")
    grammar.add(
        "clause",
        lambda amounts, each_place: idioms.all_of(map(amounts.within, each_place)),
        f"{THERE_IS} {{amounts}} {{each_place}}",
        f"{{each_place}} [,] {THERE_IS} {{amounts}}",
    )
    # Elsewhere "not a" is "no", but here the "not" usually covers "every" or "both".
    grammar.add(
        "clause",
        lambda **_: _NOT_IN_EACH,
        "there is not {some} ({each_place}|in (every|each) (row|column))",
    )
    grammar.add(
        "clause",
        lambda first, second, amount, other: amount.within(first) & other.within(second),
        f"{{first:line}} {HAS} {{amount}} [,] (and|but|while) {{second:line}} {{other:amount}}",
    )
    grammar.add(
        "clause",
        lambda first, second, amount, anaphor: _listed(idioms.all_of, (amount, first), ((anaphor, second),)),
        f"{{first:line}} {HAS} {{amount}} [,] (and|but|while) {{second:line}} {HAS} {{anaphor}}",
    )
    grammar.add(
        "clause",
        lambda first, second, amount: (
            None if amount.quantity == m.NONE else amount.within(first) & ~amount.within(second)
        ),
        f"{{first:line}} {HAS} {{amount}} [in it] [,] (and|but|while) {{second:line}} do not",
        f"{THERE_IS} {{amount}} {{first:place}} [,] but not {{second:in_line}}",
    )
    grammar.add("in_line", itself, "in {it:line}")
    grammar.add(
        "clause",
        lambda first, second, amount: amount.within(first) & amount.within(second),
        f"{{first:line}} {HAS} {{amount}} [in it] [,] and so do {{second:line}}",
    )
    grammar.add(
        "clause",
        lambda amount, first, second: (
            amount.within(first) & ~amount.within(second)
            if amount.quantity == m.SOME
            and only_meet_at_me(first, second)
            and first not in (MY_ROW, MY_COLUMN)
            else None
        ),
        f"{THERE_IS} {{amount}} {{first:area}} [,] but not {{second:area}}",
    )
    grammar.add(
        "clause",
        lambda amount, place, other: amount.within(place) & other.within(place),
        f"{THERE_IS} {{amount}} {{place}} [,] (but|and) {{other:amount}} [there]",
    )
    grammar.add(
        "clause",
        lambda amount: amount.within(CROSS) if amount.quantity == m.SOME else None,
        f"my row or [my] column {HAS} {{amount}} [in it]",
    )
    grammar.add(
        "whole",
        _clear_to_the_edge,
        "i can (walk|go|move) to the edge {area} without ((stepping|landing) on|crossing|touching) [a|any]"
        " {colours} [square|squares]",
    )


def _are_unlike(first: m.Squares, second: m.Squares) -> bool:
    """If one square could be of both kinds, the second part may pick from the first."""
    return (
        isinstance(first, m.Coloured)
        and isinstance(second, m.Coloured)
        and not first.colours & second.colours
    )


def _listed(
    join: object, first: tuple[Noun, m.Squares], rest: tuple[tuple[object, m.Squares], ...]
) -> m.Statement | None:
    """A later part may give only a number, as in "two red squares to my left and one to my right"."""
    (noun, place), parts = first, []
    if not isinstance(noun, Noun) or (join is idioms.any_of and noun.quantity == m.NONE):
        return None
    for amount, where in (first, *rest):
        if isinstance(amount, Noun):
            noun = amount
        elif amount == "another" and not only_meet_at_me(place, where):
            return None
        elif isinstance(amount, int):
            # After "a red square", "one" only stands for "a red square". After "at least 2", it is unclear.
            if (noun.quantity, amount) != (m.SOME, 1) and noun.quantity.least != noun.quantity.most:
                return None
            amount = m.SOME if noun.quantity == m.SOME else idioms.exactly(amount)
        parts.append(
            count(noun.squares & where, amount) if isinstance(amount, m.Quantity) else noun.within(where)
        )
    places = [where for amount, where in rest if amount == "another"]
    if join is idioms.all_of and places and all(map(may_hold_me, (place, *places))):
        # My own square is in both, and cannot be the one and the other.
        parts.append(count(noun.squares & idioms.union((place, *places)), m.Quantity(least=len(places) + 1)))
    return join(parts)  # type: ignore[operator, no-any-return]


def _clear_to_the_edge(area: m.Squares, colours: m.Squares) -> Doubtful | None:
    if not isinstance(area, m.Toward) or area != m.Toward(area.direction):
        return None
    why = "may mean in a straight line, or by any route. It is read as in a straight line"
    advice = 'Type "walk straight to" for this reading, or "reach" for the other.'
    return leaning(idioms.every(m.Line(area.direction), ~colours), why, advice=advice)
