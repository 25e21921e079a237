"""Lines and rings round me, and squares at an offset."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, HERE, MY_COLUMN, MY_ROW
from roundsmith.games.gps.language.sentences.regions import DIRECTLY, ME, STEP
from roundsmith.games.gps.language.sentences.shapes import are_across, offset
from roundsmith.games.gps.language.sentences.wider.places import NEXT_TO
from roundsmith.games.gps.language.sentences.wider.words import HAS, OF_GRID, ROW_AND_COLUMN, itself
from roundsmith.games.gps.language.wording import direction_words
from roundsmith.language.grammar import Grammar
from roundsmith.text.phrasing import counted


def add_lines(grammar: Grammar) -> None:
    """Sets that a sentence can speak of as one thing, as it does of "my row"."""
    mine = f"({ME}|mine|my (row|column))"
    grammar.means(
        "way", ("front",), "straight on|onward|in the direction [that] i (am facing|face)|the way i am facing"
    )
    grammar.means("way", ("north",), "up")
    grammar.means("way", ("south",), "down")
    grammar.add(
        "lines",
        itself,
        "dead {it:way}",
        f"[in|along] (a|the) (straight|direct) line {{it:way}} from {ME}",
        f"{DIRECTLY} {{it:way}} in a [straight] line",
    )
    grammar.means("lines", ("front",), "in my [direct|straight] line of sight", "in the line i am facing")
    grammar.add(
        "line",
        lambda way: m.Line(way[0]) if len(way) == 1 else None,
        "the [straight|direct] line [of squares] [running|going] [directly|straight] {way}",
        "the path (directly|straight) {way}",
    )
    grammar.means(
        "line", m.Line("front"), "my [direct] line of sight", "the line [that] i am (looking along|facing)"
    )
    grammar.add(
        "line",
        lambda directions: m.Toward(directions[0]) if len(directions) == 1 else None,
        "the (area|region|zone|(part|portion|half|side) of the (grid|board|map)) {directions}",
    )
    grammar.add(
        "clause",
        lambda first, more, things, second: more.of(
            *(m.Size(things & m.Toward(way)) for way in (first, second))
        ),
        f"the {{first:point}} side of me {HAS} {{more}} {{things}} (than|as) the {{second:point}} side "
        "[of me] [do]",
    )
    for noun, ways in (
        ("row", ("north", "south", "front", "behind")),
        ("column", ("east", "west", "left", "right")),
    ):

        def next_line(way: str, number: int = 1, ways: tuple[str, ...] = ways) -> m.Squares | None:
            words = f"in the whole line {counted(number, 'step')} {direction_words(way, '{}')}"
            return m.Named(words, m.Toward(way, number, number), True) if way in ways and number else None

        grammar.add(
            "next_line",
            next_line,
            f"the [next|whole|entire] {noun} [just|directly|immediately|right|one step] ({{way:preposition}} "
            f"{mine}|(to|on) (my|the) [immediate] {{way:hand}})",
            f"the next {noun} [to the] {{way:hand}}",
            f"the [next] {noun} [just|directly|immediately] {{way:ahead}}",
            f"the {noun} {{number}} [steps|{noun}s] {{way:preposition}} {mine}",
        )
        grammar.add(
            "both_lines",
            lambda first, second, line=next_line: (a := line(first)) and (b := line(second)) and (a, b),
            f"[both] the {noun}s [just|directly|immediately] ({{first:preposition}}|{{first:point}}) and "
            f"{{second:preposition}} {mine} (both|each)",
        )
        grammar.add(
            "line",
            lambda number, way, ways=ways: m.Toward(way, 1, number) if way in ways[:2] and number else None,
            f"the ({{number}} {noun}s (just|immediately|directly)|(next|first) {{number}} {noun}s) "
            f"{{way:preposition}} {mine}",
        )
        line, way = (MY_ROW, "north") if noun == "row" else (MY_COLUMN, "east")
        grammar.means("line", line & ~HERE, f"the rest of my {noun}")
        grammar.means("line", line, f"my (whole|entire) {noun}", f"the {noun} [that] i (stand in|occupy)")
        grammar.means(
            "line",
            m.Toward(way, 1, 1) | m.Toward(idioms.OPPOSITE[way], 1, 1),
            f"the [two] {noun}s ({NEXT_TO}|[on] either side of) {mine}",
        )
        grammar.means(
            "area",
            m.Toward(way, 1, 1) | m.Toward(idioms.OPPOSITE[way], 1, 1),
            f"in a ({noun} {NEXT_TO} {mine}|(neighbouring|adjacent) {noun})",
        )
    grammar.add("line", itself, f"{{it:next_line}} {OF_GRID}")
    grammar.means(
        "line",
        idioms.CROSS,
        f"{ROW_AND_COLUMN} [,] ([taken|put] (together|combined)|between them) [,]",
        f"the cross (formed by|made by|of) {ROW_AND_COLUMN}",
    )
    grammar.means(
        "line",
        idioms.DIAGONALS,
        "[one of] my [two|four] (diagonals|diagonal lines)",
        f"[one of] the [two] diagonals [that run|running|passing] through {ME}",
        f"a diagonal [line] (through|from) {ME}",
    )
    grammar.add(
        "line",
        lambda _: idioms.DIAGONALS,
        f"({{_:denied_any}}|{{_:denied_either}}) (of my diagonals|diagonal (through|from) {ME})",
    )
    around = f"(around|surrounding) {ME}"
    grammar.means("line", idioms.RING, f"the ring [of (eight [squares]|squares)] {around}")
    grammar.add(
        "line",
        _block_round_me,
        f"the {{size:block_size}} [block|square|area|region|neighbourhood|patch] [of squares] ((centred|"
        f"centered) on|with me (at|in) (the|its) (centre|middle)|around) [{ME}]",
        "my {size:block_size} neighbourhood",
    )
    grammar.add("block_size", itself, "{it:size}")
    grammar.add(
        "block_size",
        lambda it, other: it if it == other and 1 < it < 6 else None,
        "{it:number} (by|x|×) {other:number}",
    )
    grammar.add(
        "area",
        lambda way: m.Line(way),
        "between me and {way:edge_way}",
    )
    grammar.means(
        "area", m.Line("left") | m.Line("right"), "directly (to|on) (either|my) (side|sides) [of me]"
    )
    grammar.add(
        "clause",
        lambda quantity, way: (
            idioms.count(m.Line(way[0]), quantity) if way in (("front",), ("behind",)) else None
        ),
        "(there is|i have) {quantity} (row|rows) {way:directions}",
    )


def _block_round_me(size: int) -> m.Squares | None:
    reach = size // 2
    return m.Toward("north", -reach, reach) & m.Toward("east", -reach, reach) if size % 2 else None


def add_offsets(grammar: Grammar) -> None:
    grammar.add("stride", itself, f"[exactly] {{it:number}} [{STEP}|row|rows|column|columns]")
    grammar.means("stride", 1, "a [single] (step|square)")
    grammar.add(
        "heading",
        lambda way: way[0] if len(way) == 1 else None,
        "[directly|straight|due] {way}",
        "{way:lines}",
    )
    grammar.add(
        "leg", lambda stride, heading: (heading, stride), "{stride} {heading}", "{heading} [by] {stride}"
    )
    grammar.add(
        "offset",
        lambda first, second: offset(first, second) if are_across(first[0], second[0]) else None,
        f"{{first:leg}} [and|, [and]] {{second:leg}} [(of|from) {ME}]",
    )
    grammar.add(
        "offset",
        lambda first, second: offset((first, 1), (second, 1)) if are_across(first, second) else None,
        f"(diagonally (adjacent|touching me|next to me)|(immediately|one step) diagonally|one diagonal "
        f"step) [to (my|the)] {{first:heading}} [and] {{second:heading}} [(of|from) {ME}]",
    )
    grammar.add("area", itself, "{it:offset}")
    # One step leads to one square, so it has no row or arc to be taken for.
    grammar.add(
        "area",
        lambda steps, way: idioms.union(map(idioms.spot, way)) if steps == ADJACENT else None,
        "{steps} [away] {way}",
    )
    grammar.add(
        "spot",
        lambda way: idioms.spot(way[0]) if len(way) == 1 else None,
        "just {way}",
        f"[right|directly] {NEXT_TO} {ME} {{way:directions}}",
    )
    grammar.add(
        "spot",
        lambda hand: idioms.spot(hand),
        f"(to|on) the immediate {{hand}} [of {ME}]",
        "at my immediate {hand}",
    )
    grammar.means("directions", ("behind",), "at my back")
    grammar.means("directions", ("front",), "before me")
    grammar.add(
        "slant",
        lambda first, second: offset((first, 1), (second, 1)) if are_across(first, second) else None,
        f"[just|immediately] diagonally [to (my|the)] {{first:heading}} [and] {{second:heading}} [(of|from) "
        f"{ME}]",
        f"(just|immediately|one step) [to (my|the)] {{first:point}} {{second:point}} [(of|from) {ME}]",
        "(to|on|at) my immediate {first:hand} {second:hand}",
    )
    grammar.add(
        "area",
        lambda way: m.Toward(way, 1, 1) & idioms.CORNERWISE,
        f"(one step|immediately|just) diagonally ({{way:preposition}} {ME}|{{way:ahead}})",
    )
