"""More words for the grid turned or folded, and for figures that are drawn on it."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT, OPPOSITE, RING, count, exactly
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.patterns.mirrors import BOARD, mirrored
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import EDGE, GRID, HAS, THAT, itself
from roundsmith.language.grammar import Grammar

_MY_PLACE = (
    "(where (mine|my square|i) (was|is|am|stand|stood|used to be) [now|standing]|(in|on) my (square|place)|"
    "under (me|my feet)|on [top of] (me|mine))"
)


def add_folds(grammar: Grammar) -> None:
    grammar.add(
        "crease",
        _crease,
        f"(so [that]|until) (the|its) {{one:side}} [{EDGE}|side|half|row|column] (meets|met|touches|lies on|"
        f"lands on|covers) (the|its) {{other:side}} [{EDGE}|side|half|row|column|one]",
    )
    grammar.add(
        "crease",
        _crease,
        f"[the] {{one:side}} [{EDGE}|side|half] (to|onto|over|on) [the] {{other:side}} [{EDGE}|side|half|"
        "one]",
    )
    grammar.add(
        "spun",
        itself,
        f"([if {WE}] (fold|folded) {BOARD}|(if {BOARD} (were|was)|were {BOARD}) folded) [in half|over] "
        "[,] {it:crease}",
    )
    half_turn = (
        "([by|through] (half a turn|a half turn|{number} [degrees|°])|upside down|halfway (round|around))"
    )
    grammar.add(
        "spun",
        lambda number=180: mirrored("north", "west") if number == 180 else None,
        f"[if {WE}] (give|gave) {BOARD} {half_turn}",
        f"[if {WE}] (spin|spun|turn|turned|rotate|rotated) {BOARD} (round|around) {half_turn}",
    )
    grammar.add(
        "whole",
        lambda spun, it: count(spun & it),
        f"{{spun}} [,] [and|then] ({{it:landing}} (end up|ends up|land|lands|is|arrive|arrives) {_MY_PLACE}|"
        "{it:landing} (take|takes) my place|"
        f"the square that (end up|ends up|land|lands) {_MY_PLACE} {{it:plain_predicate}})",
    )
    # A square on the crease touches no other.
    grammar.add(
        "whole",
        lambda spun, it: count(spun & it & ~HERE),
        "{spun} [,] [and|then] (i|my square) (touch|touches|meet|meets|(am|is) pressed against) "
        "({it:landing}|(one|a square) of {it:own_again})",
    )
    grammar.add(
        "one_square",
        itself,
        "(the square [directly] opposite (me|mine|my square)|my (opposite [square|number]|mirror image|"
        "reflection)) (, {it:spun} ,|OPEN {it:spun} CLOSE)",
    )
    _add_figures(grammar)
    grammar.add(
        "whole",
        lambda spun, it: count(spun & it),
        f"{{spun}} [,] [and|then] the square [that is] {_MY_PLACE} {{it:plain_predicate}}",
    )


def _crease(one: str, other: str) -> m.Squares | None:
    return mirrored("north" if one in ("north", "south") else "west") if one == OPPOSITE[other] else None


def _add_figures(grammar: Grammar) -> None:
    grammar.add(
        "cells",
        lambda cell, rest=(): (cell, *rest),
        "{cell} [(, [and]|and) {rest:cells}|{rest:cells}]",
    )
    runs = f"[{THAT} (runs|goes|passes)|running|going|passing] [through|from|along]"
    grammar.add(
        "fixed_line",
        _diagonal,
        f"the [main|long] diagonal [line] {runs} {{cells}} [[,] (and so on|etc [.])]",
        "the {cells} diagonal",
    )
    grammar.add(
        "box",
        _box,
        f"(a|the) (rectangle|square) ((from|between) {{cell}} (to|and) ({ME}|mine)|(from|between) ({ME}|"
        f"mine) (to|and) {{cell}}|with {{cell}} and ({ME}|mine) (as|at) [its] opposite corners) "
        "[, (both|corners|edges) included [,]|, inclusive [,]|OPEN (both included|inclusive) CLOSE]",
    )
    grammar.add("line", itself, "{it:box}")
    grammar.add(
        "clause",
        lambda box, amounts: amounts.within(box),
        f"(draw|stretch|make|mark out) {{box}} [,] and (it {HAS}|there is) {{amounts}} [inside [it]|in it]",
    )
    grammar.add(
        "block_in_grid",
        itself,
        "{it:line} (, {_:off_grid} ,|OPEN {_:off_grid} CLOSE)",
    )
    grammar.means(
        "off_grid",
        True,
        "(ignoring|not counting|leaving out|minus) (anything|whatever is|any (part|squares)|squares|the "
        "parts) [that (is|falls|fall)] (off|outside|beyond) the (grid|board|map|edge)",
        f"(or as much of it as|as far as it) (fits|exists|is on {GRID})",
    )
    grammar.add("clause", lambda block, contents: contents(block), "{block:block_in_grid} {contents}")
    grammar.add(
        "clause",
        lambda line, contents: (
            count(line, exactly(9)) & contents(line)
            if line == m.Toward("north", -1, 1) & m.Toward("east", -1, 1)
            else None
        ),
        f"{{line}} (fits|is [entirely|wholly]) (on|inside) {GRID} [,] and {{contents}}",
    )
    grammar.add(
        "line",
        lambda contact: contact if contact == RING else None,
        f"the ring of [eight] squares (around|round|surrounding) {ME} {{contact}}",
    )


def _diagonal(cells: tuple[tuple[int, int], ...]) -> m.Squares | None:
    """Only one that starts in the first row or column, since "from C3" may leave out what lies before."""
    if len({*cells}) < 2 or 1 not in cells[0]:
        return None
    for sign in (1, -1):
        if len(totals := {column + sign * row for column, row in cells}) == 1:
            total = m.Sum((m.Measure(IT, "column"), m.Measure(IT, "row")), (1, sign))
            return m.Such(IT, m.Fits(total, exactly(totals.pop())))
    return None


def _box(cell: tuple[int, int]) -> m.Squares | None:
    return ~m.Toward("south") & ~m.Toward("east") if cell == (1, 1) else None
