"""What would be so on a changed grid, or from someone else's square."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, HERE, IT, rewritten
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.shapes import line_of
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.moves import after
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID, itself
from roundsmith.games.gps.language.wording import region_words
from roundsmith.language.grammar import Grammar
from roundsmith.text.phrasing import counted

Change: TypeAlias = Callable[[m.Statement], m.Statement | None]
_BOARD = "(the|this) (grid|board|map)"
_MOST_STEPS = 26


def add_suppositions(grammar: Grammar) -> None:
    grammar.add(
        "whole",
        lambda changed, whole: changed(whole),
        "{changed} (,|, then|, and|:) {whole:under_change}",
        "{whole:part} [,] {changed}",
    )
    grammar.add("under_change", itself, "{it:part}", "{it:after_moves}")
    wraps = "(wrap|wraps|wrapped|wrapping|loop|loops|looped) [around|round]"
    grammar.means(
        "changed",
        _wrapped,
        f"([if|with|suppose|imagine|assuming] ({_BOARD}|the edges {OF_GRID}) {wraps} [(at|over) (the|its) "
        f"edges]|if {_BOARD} (were|was) a (torus|doughnut|donut)|"
        f"(wrapping|looping) (around|round) [[at] the (edge|edges)] [if (needed|necessary|need be)]|with "
        f"(wraparound|wrap around)) "
        "[[,] (like|as in) [in] (pac man|pacman|a torus)|[,] (pac man|pacman) style]",
    )
    these = "[the|all [the]|every|each] {old:colours} [square|squares]"
    grammar.add(
        "changed",
        lambda old, new: _repainted(dict.fromkeys(old.colours, min(new.colours))),
        f"if {these} ((were|was) (painted|repainted|recoloured|turned|changed to)|turned|became) "
        f"{{new:colour}}",
        f"[if (i|you)] (paint|painted|repaint|repainted|recolour|recoloured) {these} {{new:colour}}",
    )
    grammar.add(
        "changed",
        lambda one, other: _repainted(
            {min(one.colours): min(other.colours), min(other.colours): min(one.colours)}
        ),
        "if [all] [the] {one:colour} [squares] and [the] {other:colour} [squares] [were] (swapped|switched|"
        "traded) [colours|places]",
        "[if (i|you)] (swap|swapped|switch|switched|exchange|exchanged) [all] [the|every] {one:colour} "
        "[square|squares] (and|with|for) [all] [the|every] "
        "{other:colour} [square|squares|ones]",
    )
    grammar.add(
        "changed",
        lambda colour: partial(_with_my_square, colour),
        "([if (i|you)] (paint|painted|repaint|repainted|recolour|recoloured) my [own] square|if my [own] "
        "square "
        "((were|was) (painted|repainted|recoloured)|were|turned|became)) {colour} [instead]",
    )
    grammar.add(
        "clause",
        lambda other: other.within(ALIKE),
        "[if (i|you)] (swap|swapped|switch|switched) my square (with|and) {other:definite} (,|[,] and) (the "
        "(grid|"
        "board|map) (look|looks) (no different|[exactly] the same)|nothing (change|changes))",
    )
    # A walk that says in passing that it wraps.
    round_the_edge = (
        "[,] (and (wrap|wrapped)|wrapping) (around|round) [[at] the (edge|edges)] [if (needed|necessary)] "
        "[like (pac man|pacman)]"
    )
    grammar.add(
        "whole",
        lambda moves, outcome: (there := after(moves, outcome)) and _wrapped(there),
        f"if {WE} {{moves}} {round_the_edge} , {{outcome}}",
    )
    grammar.add(
        "whole",
        lambda heading, stride, arrival: _wrapped(idioms.count(arrival & idioms.spot(heading, stride))),
        f"if {WE} (walk|walked|went|slid|kept (going|walking)) {{heading}} {round_the_edge} , {{stride}} "
        "(put|land|"
        "bring|take) me {arrival}",
    )
    grammar.add(
        "whole",
        lambda heading, amounts: amounts.within(m.Line(heading) | m.Line(idioms.OPPOSITE[heading])),
        f"if {WE} (walk|walked|went|kept (going|walking)) {{heading}} {round_the_edge} , {WE} (cross|pass|"
        "meet) "
        "{amounts} before (getting|coming|returning) (home|back [here|to my square])",
    )
    grammar.add(
        "whole",
        lambda way, arrival: idioms.count(
            arrival & (m.Line(back := idioms.OPPOSITE[way]) | HERE) & idioms.margin(back)
        ),
        f"if {WE} (walk|walked|went) off {{way:edge_way}} and ((wrap|wrapped) (around|round)|(reappeared|"
        "came back) (on|at) the "
        f"(opposite|other) (side|edge)) , {WE} (arrive|reappear|land|am|come back) {{arrival}}",
    )
    grammar.add(
        "whole",
        _slid,
        f"if (my|every|each) {{line:sliding}} (slid|shifted|moved) {{leg}} {round_the_edge} , "
        "{arrival:landing} (is|end up|land) under (me|my feet)",
    )
    grammar.means("sliding", ("east", "west"), "row")
    grammar.means("sliding", ("north", "south"), "column")

    grammar.add(
        "whole",
        _standing,
        "if i (stood|were standing|was standing|were|teleported to|moved to|jumped to|went to) [on|at|in] "
        "{definite} [instead] [[,] {turn:looking}] [,] [then] {part}",
    )
    grammar.means(
        "looking", "same", "[and] [still] (facing|faced) the same (way|direction) [as (me|now|i am|i do)]"
    )
    grammar.means("looking", "back", "[and] (facing|faced|looking at) (me|here|back this way)")
    grammar.add("looking", itself, "[and] (facing|faced) {it:point}")


def _wrapped(statement: m.Statement) -> m.Statement | None:
    """Only squares at a known offset are wrapped. A direction would have no end."""

    def change(term: m.Term) -> m.Term | None:
        if term == ADJACENT:
            return idioms.union(_round_the_edge(way, 1) for way in m.FACINGS)
        if not isinstance(term, m.Overlap):
            return None
        way, steps = line_of(term), next((part for part in term.sets if isinstance(part, m.Steps)), None)
        if not way or not steps or not 0 < steps.least == steps.most <= _MOST_STEPS:
            return None
        rest = rewritten(tuple(part for part in term.sets if part not in (m.Line(way), steps)), change)
        return idioms.overlap([*rest, _round_the_edge(way, steps.least)])

    changed: m.Statement = rewritten(statement, change)
    left: list[m.Term] = []
    rewritten(changed, left.append)
    is_whole = not any(
        isinstance(term, m.Region | m.Patch | m.Extreme | m.Gap) and term != HERE for term in left
    )
    return changed if is_whole and changed != statement else None


def _round_the_edge(way: str, steps: int) -> m.Squares:
    """The square is that many steps on, less a whole number of lengths of the line."""
    back = idioms.OPPOSITE[way]
    parts = (m.Measure(IT, way), m.Gap(m.ME, way), m.Gap(m.ME, back))
    laps = (m.Fits(m.Sum(parts, (1, lap, lap)), idioms.exactly(steps - lap)) for lap in range(steps + 1))
    words = f"{counted(steps, 'step')} {region_words(m.Line(way), '{}')}, going round the edge if need be"
    return m.Named(words, (m.Line(way) | m.Line(back) | HERE) & m.Such(IT, idioms.any_of(laps)))


def _repainted(paints: dict[str, str]) -> Change:
    def change(term: m.Term) -> m.Term | None:
        if not isinstance(term, m.Coloured):
            return None
        return replace(term, colours=frozenset(c for c in m.COLOURS if paints.get(c, c) in term.colours))

    def repainted(statement: m.Statement) -> m.Statement | None:
        # Which squares match would change too.
        terms = statement.walk()
        if any(
            isinstance(term, m.Alike | m.Patch | m.Hued | m.Named) or getattr(term, "assumed", "")
            for term in terms
        ):
            return None
        changed: m.Statement = rewritten(statement, change)
        return changed

    return repainted


def _slid(line: tuple[str, str], leg: tuple[str, int], arrival: m.Squares) -> m.Statement | None:
    there = idioms.count(arrival & idioms.spot(idioms.OPPOSITE[leg[0]], leg[1]))
    return _wrapped(there) if leg[0] in line else None


def _with_my_square(colour: m.Coloured, statement: m.Statement) -> m.Statement | None:
    """Only plain counts of colours are changed."""
    terms = statement.walk()
    if any(
        isinstance(term, m.Alike | m.Patch | m.Hued | m.Named | m.Such | m.From | m.Among | m.Extreme)
        or getattr(term, "assumed", "")
        for term in terms
    ):
        return None

    def change(term: m.Term) -> m.Term | None:
        if not isinstance(term, m.Coloured):
            return None
        return term | HERE if colour.colours <= term.colours else term & ~HERE

    changed: m.Statement = rewritten(statement, change)
    return changed


def _standing(definite: Noun, part: m.Statement, turn: str = "same") -> m.Statement | None:
    way = line_of(definite.squares)
    # From there, "my colour" may be the old square's or the new one's.
    if ALIKE in part.walk() or (turn == "back" and not way):
        return None
    if turn == "back" and way:
        turn = idioms.OPPOSITE[way]
    if turn in m.SIDES:
        part = m.Turned(m.SIDES.index(turn), part)
    elif turn in m.FACINGS:
        part = idioms.facing_instead(turn, part)
    return definite.within(m.Such(m.ME, part))
