"""What would be so after a move or a turn."""

from typing import TypeAlias

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, EVERYWHERE, count
from roundsmith.games.gps.language.sentences.regions import ME, STEP
from roundsmith.games.gps.language.sentences.shapes import line_of, offset, turned
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import EDGE, OF_GRID, itself
from roundsmith.language.grammar import Grammar

# A direction and a number of steps, or "turn" and a number of quarter turns to the right.
Move: TypeAlias = tuple[str, int]


def stops_of(moves: tuple[Move, ...]) -> tuple[list[m.Squares | None], int]:
    """The square after each walk, and the quarter turns made in all."""
    turn, legs = 0, []
    for way, amount in moves:
        if way == "turn":
            turn = (turn + amount) % 4
        else:
            legs.append((turned(way, turn), amount))
    return [offset(*legs[: at + 1]) for at in range(len(legs))], turn


def _on_the_way(stops: list[m.Squares | None], end: m.Squares) -> m.Statement | None:
    """False if a move leaves the grid."""
    if not all(stops):
        return None
    *passed, last = filter(None, stops)
    return idioms.all_of([*map(count, passed), count(end & last)])


def after(moves: tuple[Move, ...], statement: m.Statement) -> m.Statement | None:
    stops, turn = stops_of(moves)
    match statement:
        case m.Among(m.ME, m.Coloured() as colours) | m.Fits(
            m.Size(m.Overlap((m.Coloured() as colours, idioms.HERE))), m.SOME
        ) if stops:
            return _on_the_way(stops, colours)
    # After a move, "my colour" may be the old square's or the new one's.
    if stops and ALIKE in statement.walk():
        return None
    statement = m.Turned(turn, statement) if turn else statement
    return _on_the_way(stops, m.Such(m.ME, statement)) if stops else statement


def add_moves(grammar: Grammar) -> None:
    step = (
        "(take|took|taking|move|moved|moving|walk|walked|walking|go|went|going|step|stepped|stepping|jump|"
        "jumped|slide|slid|sliding|hop|hopped)"
    )
    turn = "(turn|turned|turning|rotate|rotated|rotating|spin|spun|spinning)"
    grammar.add("move", itself, f"{step} {{it:leg}}", "(slide|move) me {it:leg}")
    for way, verb in (("front", "advance|advanced|advancing"), ("behind", "retreat|retreated|retreating")):
        grammar.add("move", lambda stride, way=way: (way, stride), f"({verb}) [by] {{stride}}")
    grammar.add(
        "one_square",
        lambda moves: stops[0] if len(stops := stops_of(moves)[0]) == 1 else None,
        f"the (square|one) [that] {WE} (reach|land on|get to|end up on) (by|after|if {WE}) {{moves}}",
    )
    for word, times in (("once", 1), ("twice", 2), ("three times", 3)):
        grammar.add(
            "move",
            lambda heading, times=times: (heading, times),
            f"(step|stepped|stepping) {{heading}} {word}",
            f"(step|stepped|stepping) {word} {{heading}}",
        )
    grammar.add("move", itself, f"{step} a further {{it:one_more}}")
    grammar.add("one_more", lambda heading: (heading, 1), "(step|square) {heading}")
    grammar.means("move", ("turn", 2), f"{turn} [to (my|the)] (left|right) twice")
    grammar.add("further_stride", itself, f"({{it:number}} more|another {{it:number}}) [{STEP}]")
    grammar.means("further_stride", 1, "another [step|square]")
    grammar.add(
        "move",
        lambda further_stride, heading: (heading, further_stride),
        f"{step} ({{further_stride}} {{heading}}|{{heading}} {{further_stride}})",
    )
    grammar.add(
        "move",
        lambda stride, heading: (heading, stride),
        "(stood|were standing|was standing|were) {stride} further {heading}",
    )
    grammar.add(
        "onward", lambda stride: (("front", stride),), f"{step} ({{stride}}|{{stride:further_stride}})"
    )
    grammar.means("onward", (("front", 1),), "(step|stepped) [once|again|once more]")
    grammar.add(
        "move",
        lambda heading: (heading, 1),
        "(step|stepped|stepping) [once] {heading} [once|again]",
        "(sidestep|sidestepped) {heading}",
    )
    quarter = "[ninety degrees|{degrees:number} (degrees|°)|a quarter turn]"
    for words, quarters in (
        ("[to (my|the)|to face my] right|clockwise", 1),
        ("[to (my|the)|to face my] left|anticlockwise|counterclockwise|(anti|counter) clockwise", 3),
    ):
        grammar.add(
            "move",
            lambda degrees=90, quarters=quarters: ("turn", quarters) if degrees == 90 else None,
            f"({turn}|(turn|spin|rotate) me) {quarter} ({words}) "
            "[{degrees:number} degrees|a quarter turn] [on the square|in place]",
            f"(make|made|making) (a|one) (quarter turn ({words})|({words}) turn)",
        )
    grammar.add(
        "move",
        lambda degrees=180: ("turn", 2) if degrees == 180 else None,
        f"{turn} [me] ([right] (around|round) [{{degrees:number}} degrees]|{{degrees:number}} (degrees|°)) "
        "[on "
        f"the square|in place]",
        f"(face|faced|{turn} to face) the (other|opposite) (way|direction)",
        "(do|did|doing|pull|pulled) a {degrees:number}",
    )
    for side, spin, quarters in (("right", "clockwise", 1), ("left", "anticlockwise|counterclockwise", 3)):
        grammar.add(
            "more_moves",
            lambda quarters=quarters, number=1: (("turn", quarters * number % 4),) if number % 4 else None,
            f"(a|{{number}}) ({side} (turn|turns)|quarter (turn|turns) ([to (my|the)] {side}|{spin}))",
        )
    grammar.add(
        "more_moves",
        lambda degrees=180: (("turn", 2),) if degrees == 180 else None,
        "a (half turn|u turn|about (turn|face)|{degrees:number} [degree turn])",
    )
    grammar.add(
        "more_moves",
        lambda heading, number=1: ((heading, number),),
        "(a|{number}) (sidestep|sidesteps) {heading}",
    )
    grammar.add(
        "move",
        lambda one_square: (
            (way, 2) if (way := line_of(one_square)) and one_square == idioms.spot(way) else None
        ),
        "(leapfrog|leapfrogged|leapfrogging|(jump|jumped|jumping|hop|hopped|hopping) [straight] over) "
        "{one_square}",
    )
    grammar.add(
        "more_moves",
        lambda further_stride, heading: ((heading, further_stride),),
        "{further_stride} {heading}",
    )
    grammar.add(
        "whole",
        lambda moves, facing: after(moves, facing),
        "{moves:more_moves} (have|leave|leaves) me facing {facing}",
    )
    grammar.add("moves", lambda move: (move,), f"{{move}} [from {ME}]")
    grammar.add(
        "moves",
        lambda move, rest: (move, *rest),
        f"{{move}} [from {ME}] (, [and] [then]|and [then]|then) {{rest:more_moves}}",
    )
    grammar.add("more_moves", itself, "{it:moves}")
    grammar.add(
        "moves",
        lambda move, onward: (move, *onward) if move[0] == "turn" else None,
        "{move} (, [and] [then]|and [then]|then) {onward}",
    )
    grammar.add(
        "moves",
        lambda move, onward, rest: (move, *onward, *rest) if move[0] == "turn" else None,
        "{move} (, [and] [then]|and [then]|then) {onward} (, [and] [then]|and [then]|then) {rest:moves}",
    )
    grammar.add(
        "more_moves",
        lambda leg, rest=(): (leg, *rest),
        f"{{leg}} [from {ME}] [(, [and] [then]|and [then]|then) {{rest:more_moves}}]",
    )
    grammar.add(
        "supposing",
        itself,
        f"(if|when|after|suppose|were) {WE} [were to|to] {{it:moves}} [,] [then]",
        "(after|by|on) {it:moves} [,]",
        "{it:moves} [,] and",
        "after {it:bare_moves} [,]",
        "{it:bare_moves} [,] and",
        "{it:more_moves} (:|;|-|–)",
    )
    grammar.add(
        "bare_moves",
        lambda leg, rest=(): (leg, *rest),
        "{leg} [(, [and] [then]|and [then]|then) {rest:more_moves}]",
    )
    grammar.add(
        "whole",
        lambda moves, amounts, place: after(moves, amounts.within(place)),
        "{moves:more_moves} (put|puts|leave|leaves|bring|brings) {amounts} {place}",
    )
    grammar.add(
        "clause",
        lambda moves, place: _arriving(moves, place) if m.ME not in place.free else None,
        "{moves} ((,|, and|and|then|, then) (land|end up|finish|arrive) {place:arrival}|(:|=) "
        "{place:colours})",
    )
    grammar.add("outcome", itself, "{it:joined}", "you {it:deed}")
    grammar.add(
        "outcome",
        lambda place: m.Among(m.ME, place),
        f"{WE} (reach|hit|find|strike|step onto|arrive at|have (arrived at|reached|landed on)|get to|find "
        f"(myself|yourself) on) ({{place:colours}}|a {{place:a_kind}})",
    )
    grammar.add("after_moves", lambda supposing, outcome: after(supposing, outcome), "{supposing} {outcome}")
    grammar.add("whole", itself, "{it:after_moves}")
    grammar.add("whole", lambda moves, part: after(moves, part), f"{{part}} [,] if {WE} {{moves}}")
    grammar.add(
        "whole",
        _arriving,
        f"{{moves:supposing}} {WE} (am|is|land|end up) [still] [standing] on [a square of] "
        f"{{place:own_again}}",
    )
    grammar.add(
        "clause",
        _arriving,
        "({moves:more_moves}|{moves:supposing} (that|this|it)) ((put|puts|land|lands|take|takes|bring|"
        "brings|leave|leaves|get|gets) (me|you)|land|lands|end|ends|lead|leads) "
        "({place:arrival}|(on|onto|to) ({place:colours}|a {place:a_kind}|{place:own_again}))",
    )
    grammar.means(
        "own_again",
        ALIKE,
        "my own colour [again]",
        "the same colour [again|as now|as before|i (am on now|started on)]",
    )
    off = f"((fall|walk|step|go|am|is) off|leave) the (grid|board|map|{EDGE} {OF_GRID})"
    grammar.add(
        "whole",
        lambda moves: (stays := _arriving(moves, EVERYWHERE)) and ~stays,
        f"{{moves:supposing}} {WE} {off}",
        f"({{moves:more_moves}}) (take|takes|put|puts) me off the (grid|board|map|{EDGE} {OF_GRID})",
        f"{WE} can not {{moves}} without (leaving|falling off|walking off) the (grid|board|map)",
    )
    grammar.add(
        "whole",
        lambda moves: _arriving(moves, EVERYWHERE),
        f"{{moves:supposing}} {WE} (am|is) still on the (grid|board|map)",
    )
    grammar.add(
        "whole",
        lambda moves: _arriving(moves, EVERYWHERE),
        f"{WE} can {{moves}} and [still] (be|stay) on the (grid|board|map)",
        f"{WE} can {{moves}} without (falling off [the (grid|board|map)]|leaving the (grid|board|map))",
    )
    # "You" do the moving, so "my colour" is that of the square where I stay.
    grammar.add(
        "whole",
        lambda moves, my_colour: _arriving(moves, ALIKE),
        "{moves:supposing} you (is|land|end up) [standing] on {my_colour}",
    )
    grammar.add(
        "whole",
        idioms.facing_instead,
        "if i (were facing|was facing|faced|(turn|turned) to face) {point} [instead] [,] [then] "
        "{clause:joined}",
    )
    grammar.add(
        "whole",
        lambda part: m.All(in_each_facing(part)),
        f"(whichever|no matter which) (way|direction|of the four (ways|directions)) {WE} (turn|turned|face|"
        f"faced|am facing) [,] {{part:joined}}",
    )
    grammar.add(
        "clause",
        lambda point, moves: after(moves, m.Facing(frozenset([point]))) if not stops_of(moves)[0] else None,
        f"{WE} (need|have) to {{moves}} to face {{point}}",
        "it (take|takes) [me] {moves:more_moves} [for me] to face {point}",
    )
    grammar.add("whole", _arriving, f"{{moves:supposing}} {WE} (reach|hit|strike|find) {{place:own_again}}")


def _arriving(moves: tuple[Move, ...], place: m.Squares) -> m.Statement | None:
    """The place is described from where I really am."""
    stops = stops_of(moves)[0]
    return _on_the_way(stops, place) if stops else None


def in_each_facing(statement: m.Statement) -> tuple[m.Statement, ...]:
    return tuple(m.Turned(turn, statement) if turn else statement for turn in range(4))
