"""Clauses about where I stand."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ALIKE,
    EVERYWHERE,
    HERE,
    count,
)
from roundsmith.games.gps.language.sentences.phrases import Noun, related
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.shapes import denied, is_anchored, is_relative
from roundsmith.games.gps.language.sentences.wider.predicates import MIXED
from roundsmith.games.gps.language.sentences.wider.words import (
    APPEARS,
    IS,
    itself,
)
from roundsmith.language.grammar import Grammar

I = f"(i|mine|this square|{MY_SQUARE})"  # noqa: E741


def _of_me(squares: m.Squares) -> m.Statement | None:
    """ "I am on the left" has no meaning as a place seen from me, and "I am behind it" has two."""
    if is_relative(squares):
        return None
    if isinstance(squares, m.Such):
        anchored = (term.squares for term in squares.walk() if isinstance(term, m.From))
        if any(getattr(part, "direction", "") in m.SIDES for region in anchored for part in region.walk()):
            return None
    return idioms.i_am(squares)


def _has_a_colour(trait: m.Squares) -> bool:
    return any(isinstance(part, m.Coloured) and part != EVERYWHERE for part in m.overlapping(trait))


def _is_numbered(squares: m.Squares) -> bool:
    """As "D4" is. That I am not on it is true of a grid that has no such square, too."""
    match m.overlapping(squares):
        case (m.Such(_, m.Fits(m.Measure(_, "column"))), m.Such(_, m.Fits(m.Measure(_, "row")))):
            return True
    return False


def add_myself(grammar: Grammar) -> None:
    on = "[currently] [standing|sitting] (on|on top of)"
    grammar.add("stance", itself, "{it:state}")
    grammar.add(
        "stance",
        lambda trait: None if _has_a_colour(trait) else _of_me(trait),
        "[currently] [standing|sitting|located] [somewhere] {trait}",
    )
    grammar.add(
        "stance",
        lambda trait: None if _has_a_colour(trait) or is_anchored(trait) else _of_me(trait),
        "[currently] [standing|sitting|located] right {trait}",
    )
    # Not after "and": in "I am next to red and blue", the blue is no colour of mine.
    grammar.add(
        "deed", lambda trait: _of_me(trait) if _has_a_colour(trait) else None, f"{IS} [currently] {{trait}}"
    )
    grammar.add(
        "deed",
        lambda trait: _of_me(denied(trait)) if _has_a_colour(trait) else None,
        f"{IS} not [currently] {{trait}}",
    )
    grammar.add(
        "stance",
        lambda trait: _of_me(trait),
        f"{on} a {{trait:a_kind}}",
        f"{on} one of {{trait:group}}",
        f"{on} a square {{trait:trait_of_square}}",
    )
    grammar.add("trait_of_square", lambda object: related(ALIKE, object), "[of] the same colour as {object}")
    grammar.add("stance", lambda definite: definite.within(HERE), f"{on} {{definite}}")
    grammar.add("stance", lambda object: object.within(ALIKE), f"{on} the same colour as {{object}}")
    grammar.add(
        "stance",
        lambda first, second: count((first | second) & HERE, m.NONE),
        f"{on} neither [a] {{first:head}} nor [a] {{second:head}}",
    )
    grammar.add(
        "stance",
        lambda first, second, third: count((first | second | third) & HERE, m.NONE),
        f"{on} neither {{first:colour}} (,|nor) {{second:colour}} [,] nor {{third:colour}}",
    )
    grammar.add(
        "clause",
        lambda relation, first, second: (
            first.within(relation) & ~second.within(relation)
            if relation == idioms.converse(relation)
            else None
        ),
        f"{I} ({IS} {{relation}}|{{relation:link}}) {{first:some_of_a_colour}} [,] (but|and) not"
        " [to|of|with|as|from] {second:some_of_a_colour}",
    )
    grammar.add("stance", lambda colours: count(colours & HERE), f"either {on} {{colours:colours_to_choose}}")
    grammar.add(
        "stance",
        lambda colours: count(colours & HERE, m.NONE),
        f"{on} (anything|any colour|something|a colour) (but|except|other than) {{colours}}",
    )
    grammar.add(
        "stance",
        _only,
        "[standing] [on] the only {head:single} [{description}]",
        "[standing] [on] the only {head:colours} {description}",
    )
    grammar.add(
        "stance",
        lambda place: _only(ALIKE, place),
        "the only one {place} (of|with|on) my colour",
        "the only (square|one) of (its|this|that) colour {place}",
    )
    grammar.add("some_of_a_colour", lambda it: Noun("some", it), "{it:some}", "{it:colours} [squares]")
    grammar.add("stance_not", lambda stance: ~stance, "{stance:state}")
    grammar.add(
        "stance_not",
        lambda trait: None if _has_a_colour(trait) else _of_me(denied(trait)),
        "[currently] [standing|sitting|located] [anywhere] {trait}",
    )
    grammar.add(
        "stance_not",
        lambda trait: _of_me(denied(trait)),
        f"{on} a {{trait:a_kind}}",
    )
    grammar.add(
        "stance_not",
        lambda definite: None if _is_numbered(definite.squares) else definite.within(~HERE),
        f"{on} {{definite}}",
    )
    grammar.add(
        "stance_not",
        lambda **parts: (only := _only(**parts)) and ~only,
        "the only {head:single} [{description}]",
    )
    grammar.add("deed", itself, f"{IS} {{it:stance}}", f"{IS} not {{it:stance_not}}", "face {it:facing}")
    grammar.add("deed", lambda it: ~it, "do not face {it:facing}")
    grammar.add("deed", lambda verb: _of_me(verb), "{verb}", "(land|end up|finish|arrive) {verb:arrival}")
    grammar.add("arrival", itself, "{it:place}", "[standing] on {it:colours}", "[standing] on a {it:a_kind}")
    grammar.add(
        "deed",
        lambda verb: _of_me(denied(verb)),
        "do not {verb}",
        "do not (land|end up|stand) {verb:arrival}",
    )
    grammar.add("clause", itself, f"{I} {{it:deed}}")
    grammar.add("also", itself, "{it:stance}", "not {it:stance_not}", "{it:deed}")
    grammar.add(
        "clause",
        lambda deed, also: deed & also,
        f"{I} {{deed}} [,] (and|but|while|yet) [also] {{also}}",
        f"{I} {IS} both {{deed:stance}} and {{also}}",
        f"{I} {{deed}} , {{also:state}}",
        f"{I} {IS} {{deed:state}} , {{also:close_by}}",
        f"{I} {{deed}} (, not|[,] rather than) {{also:stance_not}}",
    )
    grammar.add(
        "clause",
        lambda deed, second, also: m.All((deed, second, also)),
        f"{I} {{deed}} , {{second:also}} [,] (and|but) {{also}}",
    )
    grammar.add(
        "clause", lambda first, also: first | also, f"{I} {IS} [either] {{first:stance}} [,] or {{also}}"
    )
    grammar.add(
        "clause",
        lambda first, also: idioms.just_one(first, also),
        f"[either] {I} {IS} [either] {{first:stance}} ([,] or {{also}} [,] (but|and) not both|xor {{also}})",
    )
    grammar.add(
        "clause",
        lambda first, second: first & second,
        f"{I} {IS} (neither|not) {{first:stance_not}} [,] nor {{second:stance_not}}",
    )
    grammar.add(
        "clause",
        lambda state, amounts, place: state & amounts.within(place),
        "i am {state:stance} [,] with {amounts} {place}",
    )
    grammar.add(
        "clause",
        lambda first, second, place: count((first | second) & place, m.NONE),
        f"neither {{first:colour}} nor {{second:colour}} ({APPEARS}|{IS}) {{place}}",
    )
    grammar.add(
        "deed",
        lambda region, universal: (
            universal.within(region)
            if universal.kind == "every" and region == idioms.converse(region)
            else None
        ),
        f"({IS} {{region:relation}}|{{region:link}}) {{universal}}",
    )
    grammar.add(
        "clause",
        lambda **_: MIXED,
        f"{I} {{deed}} [,] ((and|but) {{also}} [,] or|or {{also}} [,] (and|but)) {{last:placed_stance}}",
    )
    grammar.add(
        "stance",
        lambda first, second: idioms.i_am(first) & idioms.i_am(second),
        "(in|on) {first:fixed_line} and {second:fixed_line}",
    )
    grammar.add(
        "stance",
        lambda some: count(some & m.Steps(0, 1)),
        "[either] on or (next to|adjacent to|beside) {some}",
    )
    grammar.add(
        "arrival",
        lambda some: m.Such("s", count(some & m.From("s", m.Steps(0, 1)))),
        "on or (next to|adjacent to|beside) {some}",
    )
    grammar.add("close_by", lambda near, amount: amount.within(near), "{near} {amount}")
    grammar.add("placed_stance", itself, "{it:state}")
    grammar.add("placed_stance", lambda place: _of_me(place), "{place}")


def _only(head: m.Squares, description: m.Squares = EVERYWHERE) -> m.Statement | None:
    if is_relative(head) and head != ALIKE:
        return None
    others = count(head & description & ~HERE, m.NONE)
    own = [part for part in m.overlapping(head & description) if not is_relative(part)]
    return idioms.all_of([*map(idioms.i_am, own), others])
