"""The grid as it would be if it were coloured like a chessboard."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID, itself
from roundsmith.language.grammar import Grammar


def add_chequering(grammar: Grammar) -> None:
    board = "[black and white] (chessboard|checkerboard|chess board|checkers board)"
    grammar.means("shade", "light", "white|light")
    grammar.means("shade", "dark", "black|dark")
    grammar.add(
        "first_shade",
        lambda cell, shade: (cell, shade),
        "{cell} [is|as|being|were|was|coloured] [a] {shade} [square]",
        "a {shade} [square (at|on|in)] {cell}",
    )
    grammar.add(
        "first_shade",
        lambda shade: ((1, 1), shade),
        f"the top left (corner|square) {OF_GRID} [is|as|being] {{shade}}",
        "a {shade} top left (corner|square)",
    )
    grammar.means(
        "chequered",
        True,
        f"(put|lay|paint) a {board} pattern (on|over) the (grid|board|map)",
        "if the [whole] (grid|board|map) (was|were) (chequered|checkered)",
        "(if (this|the [whole] (grid|board|map)) (was|were) [(coloured|painted|shaded|checkered|chequered) "
        "(like|as)]|on|[if (i|you)] (colour|coloured|colouring|paint|painted|imagine|treat|treating) the "
        f"(grid|board|map) (like|as)) a {board} [pattern]",
    )
    on = "(i am [standing] on|my square is|i stand on)"
    grammar.add(
        "clause",
        lambda chequered, first_shade, other: _on_a_chessboard(first_shade[0], first_shade[1] == other),
        f"{{chequered}} ([,] (with|where|and) {{first_shade}}|OPEN {{first_shade}} CLOSE) [,] [and] {on} "
        f"[a] {{other:shade}} [square|one]",
    )
    grammar.add(
        "clause",
        lambda chequered, cell, is_alike: _on_a_chessboard(cell, is_alike),
        f"{{chequered}} [,] [and] {on} {{is_alike:same_shade}} {{cell:known_cell}}",
        "{chequered} [,] i am {is_alike:same_shade} {cell:known_cell}",
        f"({on}|i am) {{is_alike:same_shade}} {{cell:known_cell}} {{chequered}}",
    )
    grammar.add(
        "clause",
        lambda first_shade, other: _on_a_chessboard(first_shade[0], first_shade[1] == other),
        "(i am [standing] on (a square that is {other:shade}|a {other:shade} square)|my square is "
        f"{{other:shade}}) on a {board} [,] (with|where) {{first_shade}}",
    )
    grammar.means("same_shade", True, "the same colour [square] as")
    grammar.means("same_shade", False, "(a different|the opposite) colour (from|to)")
    grammar.add("known_cell", itself, "{it:cell}")
    grammar.means("known_cell", (1, 1), f"the top left (corner|square) {OF_GRID}")


def _on_a_chessboard(cell: tuple[int, int], is_alike: bool) -> m.Statement:
    return m.Fits(
        m.Sum((m.Measure(m.ME, "column"), m.Measure(m.ME, "row")), (1, 1)),
        idioms.EVEN if (sum(cell) + is_alike) % 2 else idioms.ODD,
    )
