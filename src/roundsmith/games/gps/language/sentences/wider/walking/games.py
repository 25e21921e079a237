"""My square as it would be in another game: chess, or Minesweeper."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import CROSS, DIAGONALS, HERE, IT, KNIGHT, RING, count
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.shapes import unblocked
from roundsmith.games.gps.language.sentences.wider.walking import MEETING, WE
from roundsmith.games.gps.language.sentences.wider.words import THAT, itself
from roundsmith.language.grammar import Grammar

_PAWN = m.Toward("front", 1, 1) & idioms.CORNERWISE
_PIECES = {
    "knight": KNIGHT,
    "king": RING,
    "bishop": DIAGONALS,
    "(rook|castle)": CROSS & ~HERE,
    "queen": (CROSS & ~HERE) | DIAGONALS,
}
_CAPTURE = "(capture|attack|take|threaten)"
_ATTACK = (
    f"({_CAPTURE}|reach|hit|see|land on|(jump|move|hop|leap|slide|get|go|step) [from {ME}] (to|onto|on))"
)
_ONCE = "[(in|with) (one|a single|its next|a) (move|jump|hop|leap|go)]"
_THINGS = "(anything|everything|things|[other] (squares|pieces)|whatever is in (the|its) way|obstacles)"
_FREELY = (
    f"((if (it|i) can|free to|able to|allowed to|assuming (it|i) can) (pass|jump|move|see|slide) (through|"
    f"over) {_THINGS}|"
    f"(passing|jumping|moving|sliding) (through|over) {_THINGS} [in (the|its) way]|(with|if|assuming) "
    f"nothing [is] (blocking|blocks|blocked|in) "
    "[it|me|(the|its|my) (way|path)]|ignoring (blockers|blocking|obstacles|anything in (the|its) way)|"
    "unblocked|unobstructed|on a (empty|open) board)"
)


def add_chess(grammar: Grammar) -> None:
    for piece, region in _PIECES.items():
        grammar.means("piece", region, f"a [chess] {piece} [in chess]")
    here = (
        f"[standing|placed|starting|setting out|sitting|put] (on|at|from) {ME}|in my (place|position|square|"
        f"shoes)|here"
    )
    grammar.add("placed_piece", itself, f"{{it:piece}} [{here}] [[,] {_FREELY} [,]|OPEN {_FREELY} CLOSE]")
    grammar.add(
        "as_piece",
        itself,
        f"(if i (were|was)|were i|as|moving (like|as)) {{it:piece}} [[,] {_FREELY}] [,] i",
        f"(put|place|stand) {{it:piece}} ({here}) [,] and it",
        f"if {{it:piece}} (were|was|stood) ({here}) [,] it",
        "{it:placed_piece}",
    )
    grammar.add("remark", lambda: lambda it: it if {idioms.SLANT, CROSS} & {*it.walk()} else None, _FREELY)
    attacks = (
        f"(can {_ATTACK}|attack|attacks|threaten|threatens|see|sees|cover|covers|(am|is) (attacking|"
        f"threatening))"
    )
    grammar.add(
        "piece_does",
        lambda goal: goal.within,
        f"{attacks} {{goal}} {_ONCE}",
        "have {goal} (in (its|my) sights|in range|within reach)",
        f"have {{goal:amounts}} (to {_ATTACK}|[{THAT}] (it|i) can {_ATTACK}|available)",
    )
    grammar.add(
        "piece_does",
        lambda goal: lambda reach: ~goal.within(reach),
        f"(can|do) not {_ATTACK} {{goal}} {_ONCE}",
    )
    grammar.add(
        "piece_does",
        lambda colours: lambda reach: idioms.every(reach, colours),
        f"can (only {_ATTACK}|{_ATTACK} only) {{colours}} [squares] {_ONCE}",
    )
    grammar.add(
        "piece_does",
        lambda so_many_colours: lambda reach: m.Fits(idioms.variety(reach), so_many_colours),
        f"{attacks} [squares of] {{so_many_colours}} {_ONCE}",
        f"have {{so_many_colours}} to ({_ATTACK}|choose from)",
    )
    grammar.add(
        "piece_does",
        lambda more, things, others: lambda reach: more.of(m.Size(things & reach), m.Size(others & reach)),
        f"{attacks} {{more}} {{things}} (than|as) {{others:things}}",
    )
    grammar.add(
        "piece_does",
        lambda range: lambda reach: count(reach, range),
        "have [all] {range} [legal|possible|available] (moves|move|jumps) [available]",
    )
    grammar.add(
        "piece_does",
        lambda amounts: lambda reach: amounts.within(reach) if reach == DIAGONALS else None,
        "(have|see|find) {amounts} [anywhere|somewhere] (on|along) [one of] (its|my) diagonals "
        "[, not counting (where it stands|its own square)]",
    )
    grammar.add(
        "piece_does",
        lambda goal, colours: (
            lambda reach: goal.within(reach & unblocked(colours)) if reach not in (KNIGHT, RING) else None
        ),
        f"can {_ATTACK} {{goal}} {_ONCE} without ({MEETING}|(passing|jumping|going) (over|through)) [a|any] "
        f"{{colours}} [square|squares|one]",
    )
    grammar.add(
        "piece_does",
        lambda goal: (
            lambda reach: (
                goal.within(m.Such(IT, count(reach & m.From(IT, reach)))) if reach == KNIGHT else None
            )
        ),
        f"can {_ATTACK} {{goal}} in exactly two (moves|jumps|hops)",
    )
    grammar.add("clause", lambda as_piece, piece_does: piece_does(as_piece), "{as_piece} {piece_does}")
    grammar.add("relative", itself, f"[{THAT}] {{it:placed_piece}} (can {_ATTACK}|attack|attacks) {_ONCE}")
    grammar.add("trait", itself, "(attacked by|within reach of|reachable by) {it:placed_piece}")
    grammar.add(
        "clause",
        lambda goal: goal.within(_PAWN),
        f"((if i (were|was)|as) a [chess] pawn [facing (my way|the way i (am|do|face))] [,] i|a [chess] "
        f"pawn ({here}) [[,] facing "
        f"(my way|the way i (am|do|face)|as i do) [,]]) can {_CAPTURE} {{goal}} [diagonally]",
    )
    grammar.add(
        "clause",
        lambda piece, clause: clause if piece == DIAGONALS and idioms.SLANT in clause.walk() else None,
        "(if i (were|was)|were i) {piece} [,] {clause}",
    )
    grammar.add(
        "clause",
        lambda colours, piece, quantity: count(colours & piece, quantity),
        "if (every|each|all [the]|the) {colours} (square|squares) (held|had|were|was) {piece} [on it] , i "
        "am {quantity:attacked}",
    )
    grammar.means("attacked", m.SOME, "under attack|attacked|in check|threatened|in danger")
    grammar.means("attacked", m.NONE, "safe|not (under attack|attacked|in check|threatened)")
    grammar.add(
        "clause",
        lambda piece, noun: noun.within(piece),
        f"{{piece}} [placed|standing] on {{noun}} (can {_ATTACK}|attack|attacks) (me|my square) {_ONCE}",
    )
    grammar.add("one_move", itself, "(a|one) [single] [chess] {it:pieces} (move|jump|hop)")
    for piece, region in _PIECES.items():
        grammar.means("pieces", region, piece, f"{piece.strip('(').split('|')[0]}'s")
    grammar.add("relation", itself, "{it:one_move} [away] from")
    grammar.add("area", itself, "{it:one_move} away")
    grammar.add(
        "clause",
        lambda one_move, goal: goal.within(one_move),
        f"{{one_move}} [from {ME}] [can] ((take|takes|put|puts|land|lands|bring|brings|get|gets) me (on|"
        f"onto|to)|(land|lands) on|reach|reaches) {{goal}}",
        f"{WE} can (reach|get to|land on|jump to) {{goal}} (with|in|by) {{one_move}}",
    )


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
        lambda it: (it, False),
        "there is {it:range} [mines|mine] (in the ring around|around|touching|in the eight squares around) "
        "me",
        "the eight squares around me ((give me|make|show) a {it:range}|(hold|contain) {it:range} [mines|"
        "mine])",
        "my [minesweeper] (number|clue|count) is [a] {it:range}",
    )
    grammar.add(
        "mine_count",
        lambda it: (it, True),
        "(the number on my square is|(i|my square) (show|shows|read|reads|say|says|display|displays|am|is)) "
        "[a|the number] {it:range}",
    )
    grammar.add(
        "clause",
        _mines_round_me,
        f"{game} [,|:] [and|with|if|where] {{mines}} (,|:) {{mine_count}}",
        f"(if|with) {{mines}} ({game} [,]|, {game}|[,]) {{mine_count}} {game}",
        f"(if|with) {{mines}} [,] {game} [,] {{mine_count}}",
        f"{{mine_count}} {game} [,] (with|if|where) {{mines}}",
    )
    grammar.add(
        "clause",
        lambda mines, range: count(mines & RING, range),
        "(if|with) {mines} [,] my minesweeper (number|clue|count) is [a] {range}",
        "my minesweeper (number|clue|count) is [a] {range} [,] (with|if) {mines}",
    )


def _mines_round_me(mines: m.Squares, mine_count: tuple[m.Quantity, bool]) -> m.Statement:
    """A square that is to show its number cannot be a mine."""
    quantity, is_shown = mine_count
    return idioms.all_of([*[count(mines & HERE, m.NONE)] * is_shown, count(mines & RING, quantity)])
