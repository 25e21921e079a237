"""What a chess piece on my square could reach."""

from collections.abc import Callable

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import CROSS, DIAGONALS, HERE, IT, KNIGHT, RING, count
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import unblocked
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
    "((if (it|i) can|free to|able to|allowed to|assuming (it|i) can) (pass|jump|move|see|slide) "
    f"(through|over) {_THINGS}|(passing|jumping|moving|sliding) (through|over) {_THINGS} [in (the|its) way]|"
    "(with|if|assuming) nothing [is] (blocking|blocks|blocked|in) [it|me|(the|its|my) (way|path)]|ignoring "
    "(blockers|blocking|obstacles|anything in (the|its) way)|jumping allowed|unblocked|unobstructed|on a "
    "(empty|open) board)"
)


def add_chess(grammar: Grammar) -> None:
    for piece, region in _PIECES.items():
        grammar.means("piece", region, f"a [unblocked|unobstructed] [chess] {piece} [in chess]")
    here = (
        "[standing|placed|starting|setting out|sitting|put|sliding|moving] (on|at|from) "
        f"{ME}|(standing|starting|placed) "
        "here|in my (place|position|square|shoes)|here"
    )
    grammar.add("placed_piece", itself, f"{{it:piece}} [{here}] [[,] {_FREELY} [,]|OPEN {_FREELY} CLOSE]")
    grammar.add(
        "as_piece",
        itself,
        f"(if i (were|was)|were i|as|like|moving (like|as)) {{it:piece}} [[,] {_FREELY}] [,] i",
        f"(put|place|stand) {{it:piece}} ({here}) [,] and it",
        f"if {{it:piece}} (were|was|stood) ({here}) [,] it",
        "{it:placed_piece}",
    )
    grammar.add(
        "as_piece",
        lambda piece, colours: piece & unblocked(colours) if piece not in (KNIGHT, RING) else None,
        f"({{piece}} [{here}]|(if i (were|was)|as) {{piece}}) [,] ([{THAT} is] (blocked|stopped) by|"
        f"[{THAT}] can not (pass|jump|move|see) (through|over)|"
        "unable to (pass|jump|move|see) (through|over)) {colours} [squares] [,] [i]",
        "if i (were|was) {piece} and [only] {colours} squares blocked (me|my (way|path)) , i",
    )
    grammar.add("remark", lambda: lambda it: it if {idioms.SLANT, CROSS} & {*it.walk()} else None, _FREELY)
    attacks = (
        f"(can {_ATTACK}|attack|attacks|hit|hits|threaten|threatens|see|sees|cover|covers|(am|is) (attacking|"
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
        f"((can|do) not {_ATTACK}|never (meet|see)) {{goal}} {_ONCE}",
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
        "(have|see|find) {amounts} [anywhere|somewhere] (on|along) [(one|any|either) of] (its|my) "
        "diagonals [, not counting (where it stands|its own square)]",
    )
    grammar.add(
        "piece_does",
        _unless_blocked,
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
    grammar.add(
        "piece_does",
        lambda more, things, piece: lambda reach: more.of(m.Size(things & reach), m.Size(things & piece)),
        f"{attacks} {{more}} {{things}} (than|as) {{piece:placed_piece}} [can|do] [,] "
        f"[if both can (pass|move|jump) (through|over) {_THINGS}]",
    )
    grammar.add("clause", lambda as_piece, piece_does: piece_does(as_piece), "{as_piece} {piece_does}")
    grammar.add(
        "relative", itself, f"[{THAT}] {{it:placed_piece}} (can {_ATTACK}|attack|attacks) [from {ME}] {_ONCE}"
    )
    grammar.add(
        "sized_group",
        lambda placed_piece: (placed_piece, 8) if placed_piece in (RING, KNIGHT) else None,
        f"the eight squares [{THAT}] {{placed_piece}} can {_ATTACK} [from {ME}]",
    )
    grammar.add("trait", itself, "(attacked by|within reach of|reachable by) {it:placed_piece}")
    my_way = (
        "[[,] [and] (facing|moving|heading) (my way|the way i (am|do|face|am facing)|as i do|in the "
        "direction i (face|am facing)) [,]]"
    )
    grammar.add(
        "clause",
        lambda goal: goal.within(_PAWN),
        f"((if i (were|was)|as) a [chess] pawn {my_way} [,] i|a [chess] pawn ({here}) {my_way}) "
        f"(can {_CAPTURE} [on] {{goal}}|have {{goal}} to {_CAPTURE}|(attack|attacks) {{goal}}) [diagonally]",
        f"if i (were|was) a [chess] pawn {my_way} [,] there is {{goal}} [for me] to {_CAPTURE}",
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
    _add_possible_moves(grammar)
    grammar.add(
        "piece_does",
        _unless_blocked,
        f"{attacks} {{goal}} {_ONCE} [,] (if|assuming) [only] {{colours}} [squares] (block|blocks|blocked|"
        f"stop|stops) (it|me|its way)",
    )
    grammar.add(
        "clause",
        lambda piece, range, noun: (
            noun.within(_king_moves(range.most) & ~_king_moves(range.least - 1))
            if piece == RING and not range.listed and noun.kind == "one"
            else None
        ),
        "{piece:placed_piece} (need|needs|take|takes) {range} (move|moves) to "
        "(get [from (me|here)] to|reach) {noun}",
    )
    grammar.add(
        "piece_does",
        lambda amounts: lambda reach: amounts.within(reach) if reach not in (KNIGHT, RING) else None,
        "(have|see|find) {amounts} (in|on|along) (its|her|his) lines",
    )
    grammar.add(
        "piece_does",
        lambda amounts: lambda reach: amounts.within(reach) if reach == CROSS & ~HERE else None,
        "(have|see|find) {amounts} in (its|my) row or column , not counting (where it stands|its own square|"
        "the (one|square) it stands on)",
    )
    grammar.means(
        "remark",
        lambda it: it if idioms.SLANT in it.walk() and CROSS not in it.walk() else None,
        "(on|along) its diagonals",
    )
    grammar.means(
        "remark",
        lambda it: it if {*m.overlapping(_PAWN)} <= {*it.walk()} else None,
        "one [step|square] forward [,] diagonally",
    )


def _add_possible_moves(grammar: Grammar) -> None:
    moves = f"{{pieces}} (move|moves|jump|jumps|hop|hops) [from {ME}]"
    lands = "((land|lands|end|ends)|(put|puts|land|lands) me) {arrival}"
    grammar.add(
        "clause",
        lambda quantity, pieces, arrival: count(pieces & arrival, quantity),
        f"{{quantity:share}} (my|the) [possible] {moves} {lands}",
        # "Two knight moves put me on red" may be one after the other.
        f"{{quantity:bounded}} [possible] {moves} land {{arrival}}",
    )
    grammar.add(
        "clause", lambda pieces, arrival: count(pieces & arrival, m.NONE), f"no [possible] {moves} {lands}"
    )
    grammar.add(
        "clause",
        lambda pieces, arrival: idioms.every(pieces, arrival),
        f"(every|each|all [of] (my|the)) [possible] {moves} {lands}",
    )
    grammar.add(
        "clause",
        lambda pieces, range: count(pieces, range),
        f"(i have|there is) [all] {{range}} [possible|legal] {moves} [available]",
    )
    grammar.add(
        "clause",
        lambda pieces: count(pieces, idioms.exactly(8)) if pieces in (KNIGHT, RING) else None,
        f"(every|all [eight] [of] (my|the) [eight]) {moves} (stay|stays|is|land|lands) on the "
        "(grid|board|map)",
    )


def _king_moves(most: int) -> m.Squares:
    return m.Toward("north", -most, most) & m.Toward("east", -most, most) if most >= 0 else ~idioms.EVERYWHERE


def _unless_blocked(goal: Noun, colours: m.Coloured) -> Callable[[m.Squares], m.Statement | None]:
    """Only a piece that slides can be blocked."""
    return lambda reach: goal.within(reach & unblocked(colours)) if reach not in (KNIGHT, RING) else None
