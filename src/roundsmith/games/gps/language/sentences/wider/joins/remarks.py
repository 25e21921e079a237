"""Remarks that settle what a statement counts, or that only say it again."""

from collections.abc import Callable

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, HERE, rewritten
from roundsmith.games.gps.language.sameness import same
from roundsmith.games.gps.language.sentences.counted import narrowed, sources
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.shapes import is_one, line_of, may_hold_me
from roundsmith.games.gps.language.spotting import subject_of_every
from roundsmith.language.grammar import Grammar

Remark = Callable[[m.Statement], m.Statement | None]
_SELF = f"(me|myself|mine|my own|{MY_SQUARE}|the (square|one) (under|beneath) (me|my feet))"


def _without_me(statement: m.Statement) -> m.Statement | None:
    counted = sources(statement)
    if not counted or any(HERE in m.overlapping(squares) for squares in counted):
        return None
    return narrowed(statement, lambda squares: squares & ~HERE)


def _with_me(statement: m.Statement) -> m.Statement | None:
    counted = sources(statement)
    # My own square never stops a route, unless the statement counts it.
    routes = [term.colours for term in statement.walk() if isinstance(term, m.Patch) and term.colours]
    if routes:
        match statement:
            case m.Fits(m.Size(goal), m.SOME) if len(routes) == 1:
                return idioms.count(m.Coloured(routes[0]) & HERE) & idioms.count(goal)
            case m.Not():
                return (way := _with_me(~statement)) and ~way
    return statement if counted and all(map(may_hold_me, counted)) else None


def _with_contact(statement: m.Statement, contact: m.Squares) -> m.Statement | None:
    """Neighbours and patches are joined by sides unless a remark says otherwise."""
    terms = statement.walk()
    is_plain = not any(
        isinstance(term, m.Patch | m.Line | m.Named) or term == m.Steps(2, 2) for term in terms
    )
    if contact == ADJACENT:
        return (
            statement
            if any(isinstance(term, m.Steps | m.Patch | m.Extreme) for term in terms)
            and ~idioms.CROSS not in terms
            else None
        )
    if contact != idioms.RING or not is_plain or terms.count(ADJACENT) == 0:
        return None
    changed: m.Statement = rewritten(statement, lambda term: contact if term == ADJACENT else None)
    return changed


def _only_if(test: Callable[[m.Term], bool]) -> Remark:
    """A remark that only says again what the statement already means."""
    return lambda statement: statement if any(map(test, statement.walk())) else None


def _not_zero(statement: m.Statement) -> m.Statement | None:
    match statement:
        case m.Compare(m.Size(some), "equal", _) | m.Fits(m.Size(m.Overlap((some, m.Outside()))), m.NONE):
            return statement & idioms.count(some)
        case m.Fits(m.Size(some), quantity) if quantity.least == 0 < quantity.most:
            return statement & idioms.count(some)
    return None


def _if_there_is_one(statement: m.Statement) -> m.Statement | None:
    match statement:
        case m.All(
            (m.Fits(m.Size(some), m.SOME), m.Fits(m.Size(m.Overlap((again, m.Outside()))), m.NONE) as every)
        ):
            return every if some == again else None
        case m.Fits(m.Size(m.Overlap((m.Coloured() as colours, *place))), m.SOME) if is_one(
            idioms.overlap(place)
        ):
            return idioms.every(idioms.overlap(place), colours)
    return None


def _is_exact(statement: m.Statement) -> m.Statement | None:
    fits = [term.quantity for term in statement.walk() if isinstance(term, m.Fits)]
    is_equal = isinstance(statement, m.Compare) and statement.relation == "equal"
    return statement if is_equal or (fits and all(fit.least == fit.most for fit in fits)) else None


def add_remarks(grammar: Grammar) -> None:
    grammar.means(
        "remark",
        _without_me,
        f"(not (counting|including)|excluding|other than|besides|apart from|aside from|ignoring|leaving out|"
        f"except [for]) {_SELF} [itself]",
        f"{_SELF} (excluded|aside|not (included|counted)|do not count)",
    )
    grammar.means(
        "remark",
        _with_me,
        f"(counting|including) {_SELF} [itself|too]",
        f"{_SELF} (included|counts [too]|counted)",
    )
    grammar.add("remark", lambda contact: lambda statement: _with_contact(statement, contact), "{contact}")
    grammar.means(
        "remark", _is_exact, "no more [,] [and] no (less|fewer)", "and no more [of either]", "exactly"
    )
    grammar.add("remark", lambda by_sides: _only_if(lambda term: isinstance(term, m.Patch)), "{by_sides}")
    grammar.add(
        "remark",
        lambda numbering: _only_if(lambda term: isinstance(term, m.Measure) and term.scale == "column"),
        "{numbering}",
    )
    grammar.means(
        "remark",
        _only_if(lambda term: isinstance(term, m.Fits) and term.quantity == idioms.EVEN),
        "[and] (zero|none) (counts as|is) even",
        "counting zero as even",
    )
    grammar.add(
        "remark",
        lambda number: (
            _only_if(
                lambda term: (
                    isinstance(term, m.Fits) and term.quantity.period > 1 and term.quantity.remainder == 0
                )
            )
            if number == 0
            else None
        ),
        "[and] {number} (counts [as even]|is even|included)",
    )
    grammar.means(
        "remark",
        _only_if(lambda term: isinstance(term, m.Steps | m.Extreme) or getattr(term, "scale", "") == "steps"),
        "(in|by|counting [in]|measured in) steps",
    )
    grammar.means(
        "remark",
        _only_if(lambda term: isinstance(term, m.Patch)),
        "(moving|walking|going) (only by steps|by steps only|one step at a time|only (orthogonally|through "
        "sides))",
    )
    grammar.means(
        "remark",
        lambda it: it if {m.Line, m.Steps} & {*map(type, it.walk())} == {m.Line} else None,
        "at (any|some) distance",
        "however far [away]",
    )
    grammar.means(
        "remark",
        _only_if(lambda term: getattr(term, "direction", "") in m.SIDES),
        "(from my point of view|as i see it|the way i am facing|from my perspective)",
    )
    grammar.add(
        "remark",
        lambda first, second: _only_if(
            lambda term: isinstance(term, m.Overlap) and {m.Toward(first), m.Toward(second)} <= {*term.sets}
        ),
        "(meaning|that is [,]|so|like|as in|i . e . [,]|counting (everything|every square|all squares) that "
        "is) "
        "[anywhere|somewhere] both {first:point} and {second:point} [of me]",
    )
    grammar.means(
        "remark",
        _not_zero,
        "[and|but] [it is|that is|that number is] not zero",
        "[and|but] [there is] at least one [of each|on each side|of them|[such] square [there]]",
        "[and|but] zero do not count",
    )
    grammar.means(
        "remark",
        _if_there_is_one,
        "if (there is (one|such a square)|it exists) [at all]",
        "or (there is (none|not one|no such square)|it do not exist)",
    )
    grammar.add("remark", lambda steps: _only_if(lambda term: term == steps), "{steps} [away]")
    anywhere = (
        "(do not have to be|not necessarily|need not be|not just|not only) (in [a straight] line [with me]|"
        "directly|in my (row|column))|[in] any (row|column)"
    )
    grammar.means(
        "remark",
        lambda it: it if {m.Toward, m.Line} & {*map(type, it.walk())} == {m.Toward} else None,
        anywhere,
    )
    grammar.means(
        "remark",
        _only_if(lambda term: term in (idioms.SLANT, idioms.CROSS)),
        "it can jump [over] (things|stuff|squares)|ignoring (blockers|anything in the way)|nothing blocks "
        "(it|me)|jumping over (anything|whatever is|everything) in (the|its) way|[even] if it can jump",
    )
    grammar.add(
        "remark",
        lambda place: lambda it: it if it.walk().count(place) > 1 else None,
        "both [of them] {place}",
    )
    grammar.means(
        "remark",
        _only_if(lambda term: isinstance(term, m.Line)),
        "[somewhere|anywhere] (along|in) (my|that|the) line",
    )
    grammar.means(
        "remark",
        _only_if(lambda term: isinstance(term, m.Not) or getattr(term, "quantity", None) == m.NONE),
        "at all|whatsoever",
    )
    grammar.add(
        "remark",
        lambda landmark: lambda it: it if same(it, idioms.i_am(landmark)) else None,
        "(meaning|that is [,]|so|i . e . [,]) [in] {landmark}",
    )
    grammar.means(
        "remark",
        lambda it: (
            it
            if m.Line in {*map(type, it.walk())} and HERE not in it.walk() and idioms.MY_ROW not in it.walk()
            else None
        ),
        "not counting (where i (start|started)|the square i (start|started) on)",
    )
    grammar.means(
        "remark",
        _only_if(lambda term: isinstance(term, m.Extreme)),
        "(going|measuring|judging) (by|to) the nearest (of each|one of each|square of each [colour])",
        "(all|each) of them if (it is a tie|there is a tie|tied|several tie|they tie)",
    )
    grammar.means(
        "remark",
        lambda it: it if isinstance(it, m.Fits) and isinstance(it.number, m.Size | m.Hues) else None,
        "altogether|in total|in all|all told",
    )
    grammar.means(
        "remark",
        _only_if(lambda term: isinstance(term, m.Steps | m.Extreme | m.Patch) and term != HERE),
        "[starting] from (here|where i (am|stand) [standing]|my [own|current] square)",
    )
    grammar.means("remark", _only_if(lambda term: subject_of_every(term) is not None), "without exception")
    grammar.add(
        "remark",
        lambda number: lambda it: it if getattr(it, "quantity", None) == idioms.exactly(number) else None,
        "(and|but) no more than {number}",
    )
    lights = {m.Coloured(frozenset([colour])) for colour in ("red", "yellow", "green")}
    grammar.means("remark", lambda it: it if lights <= {*it.walk()} else None, "[just] like a traffic light")
    grammar.add(
        "remark",
        lambda leg: _only_if(
            lambda term: isinstance(term, m.Overlap) and {*idioms.spot(*leg).parts()} <= {*term.sets}
        ),
        "{leg}",
    )
    grammar.means(
        "remark",
        _only_if(lambda term: isinstance(term, m.Extreme) and line_of(term.squares) is not None),
        "and (i am not (on it|standing on it)|it is not (mine|my [own] square|the (one|square) i am on))",
    )
