"""Patches that I stand beside, and how far my own one reaches."""

from functools import partial

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    IT,
    MY_COLUMN,
    MY_ROW,
    count,
    each,
    every,
    exactly,
)
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.leanings import leaning
from roundsmith.games.gps.language.sentences.wider.patterns import ONE_COLOUR
from roundsmith.games.gps.language.sentences.wider.patterns.outlines import varied
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.reaching import reached
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID, PATCH, SQUARES, THAT
from roundsmith.language.grammar import Grammar

BESIDE_MY_PATCH = ~idioms.PATCH & m.Such(IT, count(idioms.PATCH & m.From(IT, ADJACENT)))


def add_borders(grammar: Grammar) -> None:
    not_mine = (
        f"([,] {THAT} i am not ([a] part of|in|standing (in|on))|[,] other than (mine|my own)|{THAT} is not "
        "(mine|my own)|, not (mine|my own))"
    )
    grammar.add(
        "a_patch",
        lambda quantity: m.Such(IT, count(m.From(IT, idioms.PATCH), quantity)),
        f"a {ONE_COLOUR} {PATCH} of {{quantity:range}} {SQUARES}",
    )
    touch = (
        "(am (next to|adjacent to|touching|beside|bordering)|touch|border|share a (side|edge|border) with)"
    )
    grammar.add(
        "deed", lambda a_patch: count(a_patch & ADJACENT & ~idioms.PATCH), f"{touch} {{a_patch}} {not_mine}"
    )
    grammar.add(
        "deed",
        lambda a_patch: leaning(
            count(a_patch & ADJACENT),
            "may or may not count my own patch. It is read as counting it",
            advice='End with "that is not mine" to leave it out.',
        ),
        "(touch|border|share a (side|edge|border) with) {a_patch}",
    )
    grammar.add(
        "patch_touch",
        lambda object: object.within(BESIDE_MY_PATCH),
        "((have|share|shares) a (border|side|edge|boundary) with|(rub|rubs|brush|brushes|butt|butts) [up] "
        "against|(border|borders) on) {object}",
    )
    spills = (
        "(spill|spills|stretch|stretches|extend|extends|reach|reaches|spread|spreads|leak|leaks|run|runs) "
        "[over|out] (into|onto|to)"
    )
    for noun, line in (("row", MY_ROW), ("column", MY_COLUMN)):
        grammar.means(
            "patch_touch",
            count(idioms.PATCH & ~line),
            f"{spills} (another|a (different|second)|at least one other) {noun}",
        )
        grammar.means(
            "patch_is",
            every(idioms.PATCH, line),
            f"(stays|fits|is [all]|lies|is confined) (in|within|inside|to) (my|one|a single) {noun}",
        )
    grammar.add("patch_touch", lambda landmark: count(idioms.PATCH & landmark), f"{spills} {{landmark}}")
    for holds, can in ((True, "can"), (False, "can not")):
        grammar.add(
            "clause",
            lambda goal, route, holds=holds: (way := reached(goal, route)) and (way if holds else ~way),
            f"{WE} {can} (visit|tour|walk over) {{goal}} [,] {{route}}",
        )
    grammar.means(
        "clause",
        count(idioms.PATCH, exactly(2)),
        "(my square|i) and exactly one other [square] (make [up]|form) a domino of (one|the same|my) "
        "colour , with no more of that colour (joined on|attached|touching it)",
    )
    grammar.means(
        "clause",
        count(ALIKE & ADJACENT, m.NONE),
        "(nothing|no square|no other square) of my [own] colour (shares a (side|edge) with|touches|borders|"
        f"is next to|joins [onto]|connects to) ({ME}|mine)",
    )
    grammar.add(
        "filling",
        varied,
        f"[{THAT} is] (made [up] (of|from)|built (of|from)|using|in) {{quantity}} [different] colours",
    )
    for noun, line, across in (("row", MY_ROW, MY_COLUMN), ("column", MY_COLUMN, MY_ROW)):
        grammar.add(
            "patch_is",
            partial(patch_spans, line=line, across=across),
            "((stretches|extends|spreads|runs|reaches|spills|is spread) (over|across|into|through)|takes "
            f"in|is in|lies in|touches) {{bounded}} [different] ({noun}|{noun}s)",
        )
    grammar.add(
        "single",
        lambda colours: colours & ~ALIKE,
        "(different|differently) coloured square that is {colours}",
    )
    grammar.add(
        "patch_touch",
        lambda object: object.within(BESIDE_MY_PATCH),
        "(touch|touches|border|borders) {object} (of|in|from|belonging to) (a different|another) patch",
    )
    grammar.means("patch_is", every(ALIKE, idioms.PATCH), f"is the only one of (its|my) colour {OF_GRID}")
    grammar.add(
        "patch_is",
        lambda number: count(idioms.PATCH, exactly(number + 1)),
        f"is (just|only) (me|my square) and {{number}} (other|more) [{SQUARES}]",
    )
    grammar.add(
        "patch_is",
        lambda colours: each(BESIDE_MY_PATCH, colours),
        "(is (completely|entirely) surrounded by|(touches|borders) (only|nothing but)) {colours} [squares]",
    )


def patch_spans(bounded: m.Quantity, line: m.Squares, across: m.Squares) -> m.Statement:
    return count(across & m.Such(IT, count(idioms.PATCH & m.From(IT, line))), bounded)
