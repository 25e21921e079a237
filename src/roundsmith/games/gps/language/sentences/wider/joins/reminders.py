"""Remarks that only say again what a statement means. Each is accepted only where that is so."""

from collections.abc import Callable

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE
from roundsmith.games.gps.language.sameness import same
from roundsmith.games.gps.language.sentences.counted import sources
from roundsmith.games.gps.language.sentences.shapes import is_one, line_of
from roundsmith.games.gps.language.spotting import subject_of_every
from roundsmith.language.grammar import Grammar

Remark = Callable[[m.Statement], m.Statement | None]


def only_if(test: Callable[[m.Term], bool]) -> Remark:
    return lambda statement: statement if any(map(test, statement.walk())) else None


def is_exact(statement: m.Statement) -> m.Statement | None:
    fits = [term.quantity for term in statement.walk() if isinstance(term, m.Fits)]
    is_equal = isinstance(statement, m.Compare) and statement.relation == "equal"
    fits = fits[:1] if isinstance(statement, m.Fits) else fits
    return statement if is_equal or (fits and all(fit.least == fit.most for fit in fits)) else None


def add_reminders(grammar: Grammar) -> None:
    grammar.means(
        "remark",
        is_exact,
        "no more [,] [and] no (less|fewer)",
        "and no more [of either]",
        "exactly",
    )
    grammar.add("remark", lambda by_sides: only_if(lambda term: isinstance(term, m.Patch)), "{by_sides}")
    grammar.add(
        "remark",
        lambda numbering: only_if(lambda term: isinstance(term, m.Measure) and term.scale == "column"),
        "{numbering}",
    )
    grammar.means(
        "remark",
        only_if(lambda term: isinstance(term, m.Fits) and term.quantity == idioms.EVEN),
        "[and] (zero|none) (counts as|is) even",
        "counting zero as even",
    )
    grammar.add(
        "remark",
        lambda number: (
            only_if(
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
        only_if(
            lambda term: (
                isinstance(term, m.Steps | m.Extreme | m.Gap) or getattr(term, "scale", "") == "steps"
            )
        ),
        "(in|by|counting [in]|measured in) steps",
    )
    grammar.means(
        "remark",
        only_if(lambda term: isinstance(term, m.From) and isinstance(term.squares, m.Toward)),
        "(counting|measured|going) [by|in] (rows or columns|columns or rows) [only]",
    )
    grammar.means(
        "remark",
        only_if(lambda term: isinstance(term, m.Patch)),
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
        only_if(lambda term: getattr(term, "direction", "") in m.SIDES),
        "(from my point of view|as i see it|the way i am facing|from my perspective)",
    )
    grammar.add(
        "remark",
        lambda first, second: only_if(
            lambda term: isinstance(term, m.Overlap) and {m.Toward(first), m.Toward(second)} <= {*term.sets}
        ),
        "(meaning|that is [,]|so|like|as in|i . e . [,]|counting (everything|every square|all squares) that "
        "is) "
        "[anywhere|somewhere] both {first:point} and {second:point} [of me]",
    )
    grammar.add("remark", lambda steps: only_if(lambda term: term == steps), "{steps} [away|each way|on]")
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
        only_if(lambda term: term in (idioms.SLANT, idioms.CROSS)),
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
        only_if(lambda term: isinstance(term, m.Line)),
        "[somewhere|anywhere] (along|in) (my|that|the) line",
    )
    grammar.means(
        "remark",
        only_if(lambda term: isinstance(term, m.Not) or getattr(term, "quantity", None) == m.NONE),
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
        only_if(lambda term: isinstance(term, m.Extreme)),
        "(going|measuring|judging) (by|to) the nearest (of each|one of each|square of each [colour])",
        "[or] (all|each) of them if (it is a tie|there is a tie|tied|several tie|they tie)",
    )
    grammar.means(
        "remark",
        lambda it: it if isinstance(it, m.Fits) and isinstance(it.number, m.Size | m.Hues) else None,
        "altogether|in total|in all|all told",
    )
    grammar.means(
        "remark",
        only_if(lambda term: isinstance(term, m.Steps | m.Extreme | m.Patch) and term != HERE),
        "[starting] from (here|where i (am|stand) [standing]|my [own|current] square)",
    )
    grammar.means("remark", only_if(lambda term: subject_of_every(term) is not None), "without exception")
    grammar.means("remark", lambda it: it if subject_of_every(it) else None, "if (any|there is any)")
    grammar.add(
        "remark",
        lambda number: lambda it: it if getattr(it, "quantity", None) == idioms.exactly(number) else None,
        "((and|but) no more than|and only) {number}",
    )
    grammar.means(
        "remark",
        only_if(
            lambda term: (
                isinstance(term, m.Overlap) and sum(isinstance(part, m.Toward) for part in term.sets) > 1
            )
        ),
        "(counting|meaning) the (whole|entire) quadrant",
    )
    grammar.means(
        "remark",
        only_if(lambda term: isinstance(term, m.Extreme) and term.scale in m.FACINGS),
        "as (you|i) look at the (grid|board|map)",
    )
    grammar.means(
        "remark",
        only_if(lambda term: term in [*map(idioms.half, m.FACINGS)]),
        "[and] not (on|in) (a|any|the) middle (row|column|line) [that splits it]|[the] middle "
        "(row|rows|column|columns|line|lines) "
        "do "
        "not count",
    )
    grammar.means(
        "remark",
        lambda it: (
            it if isinstance(it, m.Fits) and it.quantity == m.SOME and any(map(is_one, sources(it))) else None
        ),
        "and (that square|it) exists",
    )
    lights = {m.Coloured(frozenset([colour])) for colour in ("red", "yellow", "green")}
    grammar.means("remark", lambda it: it if lights <= {*it.walk()} else None, "[just] like a traffic light")
    grammar.add(
        "remark",
        lambda leg: only_if(
            lambda term: isinstance(term, m.Overlap) and {*idioms.spot(*leg).parts()} <= {*term.sets}
        ),
        "{leg}",
    )
    grammar.means(
        "remark",
        only_if(lambda term: isinstance(term, m.Extreme) and line_of(term.squares) is not None),
        "and (i am not (on it|standing on it)|it is not (mine|my [own] square|the (one|square) i am on))",
    )
    grammar.means(
        "remark",
        lambda it: is_exact(it) if isinstance(it, m.Fits) and isinstance(it.number, m.Size) else None,
        "and no (other|others)",
    )
    _add_echoes(grammar)


def _add_echoes(grammar: Grammar) -> None:
    """Remarks that give a part of the statement in other words."""
    grammar.means(
        "remark",
        lambda it: (
            it
            if isinstance(it, m.Compare) and it.relation == "more" and isinstance(it.number, m.Hues)
            else None
        ),
        "it (have|contains|holds|shows) more [different|distinct] colours [in it]",
    )
    grammar.add(
        "remark",
        lambda number: lambda it: it if getattr(it, "quantity", None) == m.Quantity(most=number) else None,
        "({number} at [the] most|at most {number}|{number} or fewer)",
    )
    grammar.means(
        "remark",
        lambda it: it if {getattr(term, "direction", "") for term in it.walk()} == {"", "behind"} else None,
        "[glancing|looking] in (my|the) rear view mirror",
    )
    grammar.means("remark", only_if(_is_at_my_corner), "touching (my corner|me at (a|the) corner)")
    grammar.means(
        "remark",
        lambda it: (
            it if isinstance(it, m.Fits) and it.quantity == m.SOME and idioms.PATCH in it.walk() else None
        ),
        "or i am (there already|already there)",
    )


def _is_at_my_corner(term: m.Term) -> bool:
    parts = term.sets if isinstance(term, m.Overlap) else ()
    return sum(isinstance(part, m.Toward) and part.least == part.most == 1 for part in parts) == 2
