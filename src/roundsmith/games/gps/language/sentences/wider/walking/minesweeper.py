"""My square as it would be in Minesweeper."""

from roundsmith.games.gps.language.idioms import ADJACENT, RING, count
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Doubt, Grammar


def add_minesweeper(grammar: Grammar) -> None:
    grammar.add(
        "mines",
        itself,
        "[the] {it:colours} [squares] (were|is|as|for|being) [the] (mines|bombs)",
        "the (mines|bombs) (were|is|being) [the] {it:colours} [squares]",
    )
    game = (
        "((if (this|the (grid|board|map)) (were|was)|in|playing|as in) [a game of] minesweeper|if i (were|"
        "was) a minesweeper (number|square|clue)|minesweeper) [terms|style|rules]"
    )
    grammar.add(
        "mine_count",
        itself,
        "there is {it:range} [mines|mine] (in the ring around|around|touching|in the eight squares around) "
        "me",
        "the eight squares around me ((give me|make|show) a {it:range}|(hold|contain) {it:range} [mines|"
        "mine])",
        "my [minesweeper] (number|clue|count) is [a] {it:range}",
    )
    grammar.add(
        "mine_count",
        lambda it: Doubt(
            "may or may not be true if my own square is a mine", ("my Minesweeper number is {it}",)
        ),
        "(the number on my square is|(i|my square) (show|shows|read|reads|say|says|display|displays|am|is)) "
        "[a|the number] {it:range}",
    )
    grammar.add(
        "clause",
        lambda mines, mine_count: count(mines & RING, mine_count),
        f"{game} [,|:] [and|with|if|where] {{mines}} (,|:) {{mine_count}}",
        f"(if|with) {{mines}} ({game} [,]|, {game}|[,]) {{mine_count}} {game}",
        f"(if|with) {{mines}} [,] {game} [,] {{mine_count}}",
        f"{{mine_count}} {game} [,] (with|if|where) {{mines}}",
    )
    grammar.add(
        "clause",
        lambda mines, range, contact=ADJACENT: count(mines & contact, range),
        "(if|with) {mines} , i (am next to|touch) {range} (of them|mine|mines) [{contact}]",
    )
    grammar.add(
        "clause",
        lambda mines, range: count(mines & RING, range),
        "(if|with) {mines} [,] my minesweeper (number|clue|count) is [a] {range}",
        "my minesweeper (number|clue|count) is [a] {range} [,] (with|if) {mines}",
    )
