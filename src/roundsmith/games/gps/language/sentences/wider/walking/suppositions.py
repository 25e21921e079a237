"""What would be so on a changed grid."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, CROSS, HERE, rewritten
from roundsmith.games.gps.language.sentences.counted import sources
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.shapes import may_hold_me
from roundsmith.games.gps.language.sentences.wider.colours import hued_in
from roundsmith.games.gps.language.sentences.wider.words import GRID, OF_GRID, ROW_AND_COLUMN, itself
from roundsmith.language.grammar import Grammar

Change: TypeAlias = Callable[[m.Statement], m.Statement | None]


def add_suppositions(grammar: Grammar) -> None:
    grammar.add(
        "whole",
        lambda changed, whole: changed(whole),
        "{changed} (,|, then|, and|:) {whole:under_change}",
        "{whole:part} [,] {changed}",
    )
    grammar.add("under_change", itself, "{it:part}", "{it:after_moves}")
    _add_removals(grammar)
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
        swapped,
        "if [all] [the] {one:colour} [squares] and [the] {other:colour} [squares] [were] "
        "(swapped|switched|traded) [colours|places]",
        "[if (i|you)] (swap|swapped|switch|switched|exchange|exchanged) [all] [the|every] {one:colour} "
        "[square|squares] (and|with|for) [all] [the|every] {other:colour} [square|squares|ones]",
    )
    grammar.add(
        "changed",
        lambda colour: partial(_with_my_square, colour),
        "([if (i|you)] (paint|painted|repaint|repainted|recolour|recoloured) my [own] square|if my [own] "
        "square ((were|was) (painted|repainted|recoloured)|were|turned|became)) {colour} [instead]",
    )
    grammar.add(
        "clause",
        lambda other: other.within(ALIKE),
        "[if (i|you)] (swap|swapped|switch|switched) my square (with|and) ({other:definite}|"
        "{other:beside_it}) (,|[,] and) (the (grid|board|map) (look|looks) (no different|[exactly] the "
        "same)|nothing (change|changes))",
    )
    grammar.add(
        "beside_it",
        lambda preposition: Noun("one", idioms.spot(preposition)),
        "the (one|square) [just|right|directly|immediately] {preposition} it",
    )


def _add_removals(grammar: Grammar) -> None:
    grammar.add("taken", itself, "{it:line}")
    grammar.means("taken", CROSS, ROW_AND_COLUMN)
    grammar.add(
        "removal",
        itself,
        "([if (i|you)] (take away|took away|remove|removed|delete|deleted|erase|erased|strip out|cross "
        "out) {it:taken}|if {it:taken} (were|was) (removed|deleted|erased|taken away)) [,] [and]",
        "if {it:taken} (vanished|disappeared) ,",
    )
    grammar.add("taken", itself, "everything {it:place}")
    grammar.add(
        "whole",
        lambda removal, amounts: amounts.within(~removal),
        f"{{removal}} ((there is|{GRID} have) {{amounts}} (left|remaining)|{{amounts}} "
        f"(is left|remain|remains)) {OF_GRID}",
    )
    grammar.add(
        "whole",
        lambda removal, amount: amount.within(removal),
        "{removal} {amount} (vanish|disappear|go with (it|them))",
    )
    grammar.add(
        "whole",
        lambda removal, bounded: m.Fits(m.Hues(hued_in(removal) & hued_in(~removal, m.NONE)), bounded),
        f"{{removal}} {{bounded}} (colour|colours) (vanish|disappear) [entirely|completely] [from {GRID}]",
    )
    grammar.add(
        "whole",
        lambda removal, half, plural: Noun("share", plural, share=half).within(removal),
        f"{{removal}} {GRID} (lose|loses) {{half}} [of] its {{plural}}",
    )


def swapped(one: m.Coloured, other: m.Coloured) -> Change:
    return _repainted({min(one.colours): min(other.colours), min(other.colours): min(one.colours)})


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


def _with_my_square(colour: m.Coloured, statement: m.Statement) -> m.Statement | None:
    """Only plain counts are changed. If mine is not among them, the "if" may be meant as a condition."""
    terms = statement.walk()
    if not any(map(may_hold_me, sources(statement))) or any(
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
