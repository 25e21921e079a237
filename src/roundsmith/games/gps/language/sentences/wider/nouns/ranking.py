"""Squares that are picked out by their rank: the second nearest, or the next in reading order."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE, IT, count
from roundsmith.games.gps.language.sentences.phrases import Noun, further
from roundsmith.games.gps.language.sentences.shapes import is_region, may_hold_me
from roundsmith.games.gps.language.sentences.wider.patterns import AXES, EARLIER, LATER
from roundsmith.games.gps.language.sentences.wider.words import NO_TIES, OF_GRID, TIES_COUNT
from roundsmith.language.grammar import Grammar

_ACROSS_AND_DOWN = "[from] left to right [and|,|and then|, then] top to bottom"
_BOOK = (
    "(((reading|read) [the (grid|board|map)] (like a book|row by row)|in reading order) "
    f"[[,] {_ACROSS_AND_DOWN}]|reading [the (grid|board|map)] {_ACROSS_AND_DOWN})"
)


def add_ranking(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        nth_nearest,
        "(the|my) {ordinal} nearest {kind} [to me] is {steps:distance}",
    )
    grammar.add(
        "clause",
        lambda foremost: count(foremost, idioms.exactly(1)),
        "{foremost} is (unique|not tied|the only one at (that|its) distance)",
    )
    grammar.add(
        "clause",
        _so_many_best,
        "(there is|i have) {quantity} [equally] {selector:by_steps} ({single}|{single:plural}) [to me] [[,] "
        "and (it|they) {predicate:plain_predicate}]",
    )
    grammar.add(
        "clause",
        lambda group, selector, predicate: (
            idioms.each(m.Foremost(m.Extreme(group, *selector)), predicate)
            if selector[0] != "distance"
            and (selector != ("steps", True) or m.ME not in group.free)
            and not (group == idioms.EVERYWHERE or (is_region(group) and may_hold_me(group)))
            else None
        ),
        "(of|among) [all] {group} , the ([one] {selector}|{selector} one) [(to|from) me] "
        "{predicate:plain_predicate}",
    )
    grammar.add("remark", lambda: _untied, NO_TIES)
    grammar.add(
        "indefinite",
        lambda quantity, selector, plural: Noun("some", m.Foremost(m.Extreme(plural, *selector)), quantity),
        "{quantity:share} (the|my) {selector:by_steps} {plural}",
    )
    for tail, is_strict in ((f"[{NO_TIES}]", True), (TIES_COUNT, False)):

        def utmost(way: str, kind: m.Squares = ALIKE, is_strict: bool = is_strict) -> m.Statement:
            rivals = kind & ~HERE & ~m.Toward(idioms.OPPOSITE[way]) if is_strict else kind & m.Toward(way)
            return idioms.all_of([*[m.Among(m.ME, kind)] * (kind != ALIKE), count(rivals, m.NONE)])

        # With no word on ties, "the northernmost" may or may not allow them.
        ending = tail.strip("[]") if is_strict else tail
        grammar.add(
            "clause",
            utmost,
            f"(i am [standing] [on]|my square is|mine is) the {{way:utmost}} ({{kind}}|of [all] "
            f"{{kind:group}}|[square|one] of (its|my|that) colour) {OF_GRID} {ending}",
            f"of [all] {{kind:group}} , (i am|mine is) the {{way:utmost}} [one] {ending}",
            *[
                "of [all] {kind:group} , ((i am|mine is) strictly|i alone am|mine alone is) the {way:utmost} "
                "[one]"
            ]
            * is_strict,
        )
    grammar.add(
        "clause",
        lambda first, second: count(
            first & LATER & m.Such(IT, count(second & LATER & m.From(IT, EARLIER), m.NONE))
        ),
        f"{_BOOK} , the next {{first:head}} [after (me|mine)] comes before the next {{second:head}}",
    )
    for words, side in (("after", LATER), ("before", EARLIER)):
        grammar.means("book_side", side, f"{words} (me|mine|my square)")
    grammar.add(
        "clause",
        lambda amounts, book_side: amounts.within(book_side),
        f"{_BOOK} , ({{amounts}} (come|comes|is)|there is {{amounts}}) {{book_side}}",
        f"({{amounts}} (come|comes|is)|there is {{amounts}}) {{book_side}} [,] {_BOOK}",
    )
    grammar.add("rank", lambda ordinal: (ordinal, True), "{ordinal}")
    grammar.means("rank", (1, False), "last|final")
    my_rank = "(i am [standing] [on]|mine is|my square is) the {rank} ({kind:single}|{kind:colours})"
    grammar.add(
        "clause",
        lambda rank, kind: ranked_among(kind, rank[0], EARLIER if rank[1] else LATER),
        f"({_BOOK} , {my_rank} {OF_GRID}|{my_rank} {OF_GRID} [,] {_BOOK})",
    )
    grammar.add(
        "clause",
        lambda rank, kind, line, side: (
            ranked_among(kind, rank[0], m.Line(side if rank[1] else idioms.OPPOSITE[side]))
            if side in AXES.get(line, ())
            else None
        ),
        f"{my_rank} in {{line}} [,] [counting|reading] from the {{side}}",
    )
    grammar.add(
        "clause",
        lambda amounts: amounts.within(EARLIER),
        f"{_BOOK} , (i|you) (pass|meet) {{amounts}} before ((i|you) (get to|reach)|reaching|getting to) "
        "(me|mine|my square)",
    )
    grammar.add(
        "clause",
        _among,
        "((of|among) ({group}|{group:described})|{group:place}|looking {group:side_looked}) , "
        "{subject:noun} is {placed} "
        "({other:noun}|{other:any_at_all}) [is]",
    )
    grammar.add(
        "clause",
        _among,
        "{group:setting} , (there is {subject:indefinite} [that is]|{subject:noun} is) {placed} "
        "({other:any_at_all}|{other:noun}) [on that side]",
    )
    grammar.add(
        "clause",
        lambda group, subject, other, way: (
            _among(group, subject, ("equal", way[0]), other) if len(way) == 1 else None
        ),
        "{group:setting} , {subject:indefinite} and {other:indefinite} is the same distance {way}",
    )
    grammar.add("side_looked", m.Toward, "{direction:point}")
    following = m.Named(
        "next after {} in reading order",
        idioms.spot("east")
        | (m.Toward("south", 1, 1) & idioms.margin("west") & m.Such(IT, m.Fits(m.Gap(m.ME, "east"), m.NONE))),
    )
    grammar.add(
        "clause",
        lambda predicate: count(following & predicate),
        f"{_BOOK} , the (next square [after (me|mine)]|(square|one) [that comes] "
        "[right|just|immediately|directly] after (me|mine)) {predicate:plain_predicate}",
    )
    preceding = m.Named(
        "just before {} in reading order",
        idioms.spot("west")
        | (m.Toward("north", 1, 1) & idioms.margin("east") & m.Such(IT, m.Fits(m.Gap(m.ME, "west"), m.NONE))),
    )
    grammar.add(
        "clause",
        lambda predicate: count(preceding & predicate),
        f"{_BOOK} , the (previous square|(square|one) [that comes] [right|just|immediately|directly] before "
        "(me|mine)) {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda kind: count(m.Foremost(idioms.nearest(kind)), m.Quantity(least=2)),
        "(the|my) two nearest {kind:plural} [to me] is (the same distance|equally far|tied) [away] [from me]",
    )


def ranked_among(kind: m.Squares, place: int, before: m.Squares) -> m.Statement:
    earlier = count(kind & before, idioms.exactly(place - 1))
    return earlier if kind in (ALIKE, idioms.EVERYWHERE) else m.Among(m.ME, kind) & earlier


def nth_nearest(ordinal: int, kind: m.Squares, steps: m.Steps) -> m.Statement:
    """Squares that tie take a place each."""
    reached, short = (
        count(kind & m.Steps(0, steps.most), m.Quantity(least=ordinal)),
        m.Quantity(most=ordinal - 1),
    )
    return reached & count(kind & m.Steps(0, steps.least - 1), short) if steps.least else reached


def _untied(statement: m.Statement) -> m.Statement | None:
    picked = {term for term in statement.walk() if isinstance(term, m.Foremost)}
    is_plain = len(picked) == 1 and isinstance(statement, m.All)
    return statement & count(picked.pop(), idioms.exactly(1)) if is_plain else None


def _among(
    group: m.Squares, subject: Noun, placed: tuple[m.Relation, str], other: Noun
) -> m.Statement | None:
    relation, direction = placed
    # Among the squares in a direction, "nearest" may be by steps, or by rows or columns.
    is_unclear = any(
        isinstance(term, m.Extreme) and term.scale == "steps"
        for noun in (subject, other)
        for term in noun.squares.walk()
    )
    if is_unclear or group != m.Toward(direction) or (other.kind == "any" and relation == "equal"):
        return None
    subject = subject.narrowed(group) if subject.kind == "every" else subject
    return subject.within(
        further(relation, direction, Noun("every", other.squares) if other.kind == "any" else other)
    )


def _so_many_best(
    quantity: m.Quantity, selector: tuple[str, bool], single: m.Squares, predicate: m.Squares | None = None
) -> m.Statement | None:
    best = m.Foremost(m.Extreme(single, *selector))
    said = [idioms.every(best, predicate)] if predicate else []
    return None if quantity == m.SOME else idioms.all_of([count(best, quantity), *said])
