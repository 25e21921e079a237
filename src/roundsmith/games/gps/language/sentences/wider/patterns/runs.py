"""Runs and blocks of squares, and whole rows and columns."""

from functools import partial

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
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.wider import words
from roundsmith.games.gps.language.sentences.wider.patterns import AXES, ONE_COLOUR
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    EACH_OTHER,
    HAS,
    IS,
    OF_GRID,
    THAT,
)
from roundsmith.language.grammar import Grammar


def _run(
    kind: m.Squares | None, length: int, place: m.Squares, ways: tuple[str, ...] = ("east", "south")
) -> m.Squares:
    """The squares that start a straight run of such squares, or of any one colour, all in the place."""
    squares = (kind or m.From(IT, ALIKE)) & place
    runs = (
        count(squares & m.From(IT, m.Line(way) & m.Steps(1, length - 1)), idioms.exactly(length - 1))
        for way in ways
    )
    return (kind or EVERYWHERE) & place & m.Such(IT, idioms.any_of(runs))


def add_runs(grammar: Grammar) -> None:
    together = (
        f"(side by side|(next to|adjacent to|beside|touching) {EACH_OTHER}|in a row|back to back|[,] one "
        f"[right] after the other|consecutively|adjacent|touching)"
    )
    grammar.add("run_kind", lambda plural: (plural,) if plural != EVERYWHERE else None, "{plural}")
    grammar.means("run_kind", (None,), f"squares of (the same|one) colour|{ONE_COLOUR} squares")
    grammar.add("length", lambda number: number if 1 < number < 10 else None, "[at least] {number} [or more]")
    grammar.add(
        "run",
        lambda length, run_kind: (run_kind[0], length),
        f"{{length}} {{run_kind}} [{THAT} is|sitting] {together}",
        "{length} consecutive {run_kind}",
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
            *[f"{{place}} {IS} {{run}}"] * (quantity == m.SOME),
            f"{{place:line}} {has} {{run}} [somewhere]",
        )
    pair_verb = (
        f"({IS} (side by side|(next to|adjacent to|beside|touching) {EACH_OTHER}|adjacent|touching|"
        f"neighbours)|touch [{EACH_OTHER}]|share a (side|edge))"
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
            f"{opening} (adjacent|neighbouring|touching|consecutive|side by side) squares {{place}} ((is|"
            f"have|share) (the same|a) colour|match)",
            f"{{place}} [,] {opening} (adjacent|neighbouring|touching|consecutive) squares ((is|have|share) "
            f"(the same|a) colour|match)",
        )

    def in_run(length: int, axis: m.Squares | None = None, any_axis: object = None) -> m.Statement:
        def part(way: str, steps: int) -> list[m.Statement]:
            return [count(ALIKE & m.Line(way) & m.Steps(1, steps), idioms.exactly(steps))] * (steps > 0)

        axes = [AXES[axis]] if axis else AXES.values()
        return idioms.any_of(
            idioms.all_of(part(one, at) + part(other, length - 1 - at))
            for one, other in axes
            for at in range(length)
        )

    grammar.add(
        "stance",
        in_run,
        f"([a] part of|in) a [straight|unbroken] (run|line|streak) of (at least {{length:count}}|"
        f"{{length:count}} or more) [consecutive] ({ONE_COLOUR} squares|squares of (my [own]|the same|one) "
        f"colour) [{{axis}}|{{any_axis}}]",
        "[a] part of [a] {length:count} in a row [of (my [own]|the same|one) colour] [{axis}|{any_axis}]",
    )
    grammar.add("count", lambda number: number if 1 < number < 10 else None, "{number}")

    def in_block(block_size: int, colour: m.Squares = ALIKE) -> m.Statement | None:
        corners = (
            m.Toward(one, 0, 1) & m.Toward(other, 0, 1)
            for one in ("north", "south")
            for other in ("east", "west")
        )
        return (
            idioms.any_of(count(colour & corner, idioms.exactly(4)) for corner in corners)
            if block_size == 2
            else None
        )

    one_colour = "(one|the same|a single|my [own]) colour"
    grammar.add(
        "stance",
        in_block,
        f"([a] part of|[standing] (in|inside)|(a|one) corner of) a [solid] ({{block_size}} (block|square|"
        f"patch|area) ([{THAT} is] [all] [of|in] {one_colour}|of {ONE_COLOUR} squares|of squares [that is] "
        f"[all] [of] {one_colour}|of {{colour}} [squares])|[solid] ({ONE_COLOUR}|{{colour}}) {{block_size}} "
        f"(block|square))",
    )
    for noun, line, across, ways in (
        ("row", MY_ROW, MY_COLUMN, ("north", "south")),
        ("column", MY_COLUMN, MY_ROW, ("west", "east")),
    ):
        # A row is spoken of through its square in my column.
        lines = f"{noun}_kind"
        grammar.means(lines, across, f"[whole|entire|full] ({noun}|{noun}s) {OF_GRID}")
        grammar.means(lines, across & ~HERE, f"other ({noun}|{noun}s)")
        grammar.add(
            lines,
            lambda directions, ways=ways: (
                idioms.union(map(m.Line, directions)) if {*directions} <= {*ways} else None
            ),
            f"[whole|entire|full] ({noun}|{noun}s) [somewhere] {{directions}}",
        )
        holding = f"{noun}_holding"
        grammar.add(
            holding,
            lambda amounts, line=line: m.Such(IT, amounts.within(m.From(IT, line))),
            f"(with|[{THAT}] {HAS}|containing) {{amounts}} [in (it|them)]",
        )
        grammar.add(
            holding,
            lambda denied, line=line: m.Such(IT, ~denied.within(m.From(IT, line))),
            "without {denied} [in (it|them)]",
        )
        grammar.add(
            holding,
            lambda colours, line=line: m.Such(IT, idioms.every(m.From(IT, line), colours)),
            f"[{THAT}] is (all|entirely|completely) {{colours}}",
        )
        grammar.add(
            "clause",
            lambda quantity, kind, holding: count(kind & holding, quantity),
            f"[there is] {{quantity}} {{kind:{lines}}} {{holding:{holding}}}",
        )
        grammar.add(
            "clause",
            lambda kind, holding: idioms.every(kind, holding),
            f"(every|each|all [the]) {{kind:{lines}}} {{holding:{holding}}}",
        )
        grammar.add(
            "clause",
            lambda holding, across=across: idioms.i_am(holding) & count(across & ~HERE & holding, m.NONE),
            f"(my {noun} is|mine is|i am in) the only {noun} {{holding:{holding}}}",
        )
        grammar.add(
            "stance", lambda holding: idioms.i_am(holding), f"[standing] in a {noun} {{holding:{holding}}}"
        )

        def most(
            things: m.Squares,
            relation: m.Relation,
            holds: bool,
            line: m.Squares = line,
            across: m.Squares = across,
        ) -> m.Statement:
            rival = Comparison(relation, holds).of(m.Size(things & line), m.Size(things & m.From(IT, line)))
            return idioms.every(across & ~HERE, m.Such(IT, rival))

        for word, relation, other in (("most", "more", "less"), ("fewest", "less", "more")):
            wording = f"my {noun} {HAS} the {word} {{things}} [of (any {noun}|all [the] {noun}s)]"
            grammar.add("clause", partial(most, relation=relation, holds=True), f"{wording} {words.NO_TIES}")  # type: ignore[arg-type]
            grammar.add("clause", partial(most, relation=other, holds=False), f"{wording} {words.TIES_COUNT}")  # type: ignore[arg-type]
