"""Runs of squares, side by side in a line."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ALIKE,
    EVERYWHERE,
    HERE,
    IT,
    MY_COLUMN,
    MY_ROW,
    count,
)
from roundsmith.games.gps.language.sentences.shapes import single_squares
from roundsmith.games.gps.language.sentences.wider.leanings import leaning
from roundsmith.games.gps.language.sentences.wider.patterns import AXES, ONE_COLOUR
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    EACH_OTHER,
    HAS,
    IS,
    THAT,
    itself,
)
from roundsmith.games.gps.language.wording import colour_words
from roundsmith.language.grammar import Grammar
from roundsmith.text.phrasing import listed

_HOW: dict[m.Squares, str] = {MY_ROW: "across", MY_COLUMN: "down"}


def _run(
    kind: m.Squares | None, length: int, place: m.Squares, ways: tuple[str, ...] = ("east", "south")
) -> m.Squares:
    """The squares that start a straight run of such squares, or of any one colour, all in the place."""
    squares = (kind or m.From(IT, ALIKE)) & place
    return (kind or EVERYWHERE) & place & m.Such(IT, idioms.starts_a_run(squares, length, IT, ways))


def add_runs(grammar: Grammar) -> None:
    together = (
        f"(side by side|(next to|adjacent to|beside|touching) {EACH_OTHER}|in a row|back to back|[,] one "
        f"[right] after the other|consecutively|adjacent|touching)"
    )
    grammar.add("run_kind", lambda plural: (plural,) if plural != EVERYWHERE else None, "{plural}")
    grammar.means("run_kind", (None,), f"squares of (the same|one) colour|{ONE_COLOUR} squares")
    grammar.means("two_long", 2, "two")
    grammar.add("length", lambda number: number if 1 < number < 10 else None, "[at least] {number} [or more]")
    grammar.add(
        "run",
        lambda length, run_kind: (run_kind[0], length),
        f"{{length}} {{run_kind}} [{THAT} is|sitting] {together}",
        "{length} consecutive {run_kind}",
        f"{{length:two_long}} {{run_kind}} {THAT} (touch|border) {EACH_OTHER} [side (to|by) side]",
        "a [unbroken|straight] (run|streak|line|stretch) of {length} [consecutive] {run_kind}",
    )
    grammar.add(
        "run",
        lambda run_kind: (run_kind[0], 2),
        "(two|a pair of) (adjacent|neighbouring|touching|side by side) {run_kind}",
    )
    for quantity, opening, has in (
        (m.SOME, THERE_IS, HAS),
        (m.NONE, "there is (no|not|never)", f"({HAS} no|(do not|never) {HAS})"),
    ):
        grammar.add(
            "clause",
            lambda run, place, quantity=quantity: count(_run(run[0], run[1], place), quantity),
            f"{opening} {{run}} {{place}}",
            f"{{place}} [,] {opening} {{run}}",
            *[f"{{place}} {IS} {{run}}", f"{{run}} {IS} [both|all] {{place}}"] * (quantity == m.SOME),
            f"{{place:line}} {has} {{run}} [somewhere]",
        )
    pair_verb = (
        f"((come|{IS}) (touching side by side|one [right] after the other|back to back|in a row|side by "
        f"side|(next to|adjacent to|beside|touching) {EACH_OTHER}|adjacent|touching|neighbours)|touch "
        f"[{EACH_OTHER}]|share a (side|edge))"
    )
    for quantity, opening in ((m.SOME, "[at least] two"), (m.NONE, "no two")):
        grammar.add(
            "clause",
            lambda plural, place, quantity=quantity: count(_run(plural, 2, place), quantity),
            f"{opening} [of the] {{plural}} ({{place}} {pair_verb}|{pair_verb} {{place}})",
            f"{{place}} [,] {opening} {{plural}} {pair_verb}",
        )
        grammar.add(
            "clause",
            lambda place, quantity=quantity: count(_run(None, 2, place), quantity),
            f"{{place}} [,] {opening} (squares of the same colour|{ONE_COLOUR} squares) {pair_verb}",
            f"{opening} (adjacent|neighbouring|touching|consecutive|side by side) squares {{place}} ((is|"
            f"have|share) (the same|a) colour|match)",
            f"{{place}} [,] {opening} (adjacent|neighbouring|touching|consecutive) squares ((is|have|share) "
            f"(the same|a) colour|match)",
        )

    def in_run(length: int, axis: m.Squares | None = None, any_axis: object = None) -> m.Statement:
        return through_me(ALIKE, length, [axis] if axis else [*AXES])

    grammar.add(
        "stance",
        in_run,
        f"([a] part of|in) a [straight|unbroken] (run|line|streak) of (at least {{length:count}}|"
        f"{{length:count}} or more) [consecutive] ({ONE_COLOUR} squares|squares of (my [own]|the same|one) "
        f"colour) [{{axis}}|{{any_axis}}]",
        "([a] part of [a]|in a) [straight] {length:count} in a row [of (my [own]|the same|one) colour] "
        "[{axis}|{any_axis}|, no diagonals]",
    )
    grammar.add(
        "own_line",
        itself,
        "a [straight|unbroken] (run|line|row|streak) of {it:count} [neighbouring|adjacent|consecutive|"
        f"touching] ({ONE_COLOUR} squares|[squares] [all] of (my [own]|the same|one) colour)",
        "{it:count} in a (row|line) of (my [own]|the same|one) colour",
    )
    grammar.add(
        "stance",
        lambda own_line: idioms.i_am_so(
            f"at an end of {own_line} squares of one colour, side by side across or down",
            idioms.any_of(
                count(ALIKE & m.Line(way) & m.Steps(1, own_line - 1), idioms.exactly(own_line - 1))
                for way in m.FACINGS
            ),
        ),
        "[standing] [at|on] (one|a|the) end of {own_line}",
    )
    grammar.add(
        "stance",
        lambda own_line: leaning(
            in_run(own_line),
            "may or may not allow a diagonal, or a longer line. It is read as across or down, and at least "
            "that long",
            advice='Type "a run of at least 3 squares of my colour".',
        ),
        "([a] part of|in) {own_line}",
    )
    grammar.add(
        "along",
        lambda run: lambda way: count(_run(run[0], run[1], m.Line(way))),
        f"({THERE_IS}|(i|you) (cross|pass|meet|step on)) {{run}}",
    )
    twins = "two squares in a row ((is|have|share) (the same|a) colour|match)"
    grammar.add("clause", lambda place: count(_run(None, 2, place)), f"{{place}} , {twins}")
    grammar.means(
        "along",
        lambda way: count(_run(None, 2, m.Line(way)), m.NONE),
        "(i|you) never (see|pass|meet) the same colour twice (running|in a row)",
    )
    grammar.add(
        "clause",
        lambda nouns, length: (
            idioms.all_of(count(ALIKE & one) for one in ones[1:])
            if len(ones := single_squares(nouns)) == length and ones[0] == HERE
            else None
        ),
        "{nouns} (make|form) {length:count} in a row (of (one|the same|my) colour|, (as|like) in "
        "(tic tac toe|noughts and crosses))",
    )
    grammar.add("count", lambda number: number if 1 < number < 10 else None, "{number}")
    grammar.add(
        "clause",
        lambda place, range, kind=None: _longest(kind, range, place),
        f"the longest [unbroken] (run|streak|stretch) of ((one|a single|the same) colour|{ONE_COLOUR} "
        f"squares|{{kind:colours}} [squares]) {{place}} "
        "(is|have) {range} [square|squares] [long]",
    )
    for way, line in (("horizontal", MY_ROW), ("vertical", MY_COLUMN)):
        grammar.add(
            "stance",
            lambda length, line=line: in_run(length, line),
            f"([a] part of|in) a {way} (run|line|streak) of (at least {{length:count}}|{{length:count}} or "
            f"more) "
            f"({ONE_COLOUR} squares|squares of (my [own]|the same|one) colour)",
        )
    grammar.add(
        "stance",
        _own_run,
        f"([a] part of|in) a [unbroken] (run|streak) of {{length:exactly}} ({ONE_COLOUR} squares|squares of "
        f"(my [own]|the same|one) colour) {{axis}}",
    )
    grammar.add(
        "clause",
        lambda line, flanks, head: (
            count(head & line & _flanked(flanks, AXES[line])) if line in AXES else None
        ),
        f"({{line}} {HAS} a {{head}}|in {{line}} [,] (there is a {{head}}|a {{head}} is)) (sandwiched|"
        f"wedged|directly) between {{flanks}}",
    )
    grammar.add(
        "stance",
        lambda length, slants: through_me(ALIKE, length, [*AXES, *idioms.SLANTS]),
        f"([a] part of|in) a [straight] (line|row) of {{length:count}} ([squares] of (my [own]|the same|"
        f"one) colour|{ONE_COLOUR} squares) "
        "{slants}",
    )
    grammar.means(
        "slants",
        True,
        ", (diagonals (count|included|allowed)|(counting|including) diagonals|horizontally , vertically [,] "
        "or diagonally)",
    )
    grammar.add(
        "painted_line",
        lambda length, kind, any_axis=None: (length, kind),
        "({length} {kind:plural} in a (row|line)|a [straight] (line|row) of {length} "
        "{kind:plural}) through (me|it) {any_axis}",
        "a [straight|unbroken] run of {length} {kind:plural} through (me|it)",
    )
    grammar.add(
        "completed_line",
        lambda length, kind: (length, kind),
        "a [straight|unbroken] (run of {length}|(line|row) of {length} (neighbouring|adjacent)) "
        "{kind:plural}",
    )
    grammar.add(
        "clause",
        lambda colour, painted_line: (
            through_me(colour, painted_line[0], [*AXES]) if painted_line[1] == colour else None
        ),
        "(([if (i|you)] (paint|painted) my square|if my square (were|was) painted) {colour} [,] [and] "
        "(there is {painted_line}|(it|that) (complete|completes) {painted_line:completed_line}))",
        "painting my square {colour} (complete|completes) {painted_line:completed_line}",
    )


def _longest(kind: m.Squares | None, lengths: m.Quantity, place: m.Squares) -> m.Statement | None:
    def holds(length: int) -> m.Statement:
        return count(_run(kind, length, place) if length > 1 else (kind or EVERYWHERE) & place)

    least = max(lengths.least, 1)
    if lengths.listed or least > 9 or 9 < lengths.most < m.FAR:
        return None
    return idioms.all_of(
        [*[holds(least)] * (lengths.least > 0), *([~holds(lengths.most + 1)] if lengths.most < m.FAR else [])]
        or [holds(1)]
    )


def _own_run(length: m.Quantity, axis: m.Squares) -> m.Statement:
    broken = (
        m.Line(way) & m.Such(IT, count(~ALIKE & m.Line(way) & ~m.From(IT, m.Line(way)))) for way in AXES[axis]
    )
    return count(axis & ~idioms.union(broken), length)


def _flanked(flanks: tuple[m.Squares, m.Squares], ends: tuple[str, str]) -> m.Squares:
    ways = (
        idioms.all_of(
            count(kind & m.From(IT, idioms.spot(way))) for kind, way in zip(flanks, order, strict=True)
        )
        for order in (ends, ends[::-1])
    )
    return m.Such(IT, idioms.any_of(ways))


def through_me(kind: m.Squares, length: int, lines: list[m.Squares]) -> m.Statement:
    """In one of the lines, the squares that make up such a run with mine are all of that kind."""
    cases = []
    for line in lines:
        way = "north" if line == MY_COLUMN else "east"
        for behind in range(length):
            run = line & m.Toward(way, -behind, length - 1 - behind) & ~HERE
            cases.append(count(kind & run, idioms.exactly(length - 1)))
    colour = colour_words(kind.colours) if isinstance(kind, m.Coloured) else "of my colour"
    how = listed(dict.fromkeys(_HOW.get(line, "slantwise") for line in lines), "or")
    words = f"in an unbroken line of {length}, {how}, whose other squares are {colour}"
    return idioms.i_am_so(words, idioms.any_of(cases))
