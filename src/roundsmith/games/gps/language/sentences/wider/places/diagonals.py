"""The diagonals of the grid, and those that run from me."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import DIAGONALS, IT, SLANT
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import quadrant
from roundsmith.games.gps.language.sentences.wider.patterns import CORNERS
from roundsmith.games.gps.language.sentences.wider.words import HAS, OF_GRID, THAT, itself
from roundsmith.language.grammar import Doubt, Grammar

_RUNS = f"[{THAT} (runs|run|goes|go|starts|passes|pass)|running|going|starting|passing]"


def _from_corner(two_sides: tuple[str, str]) -> m.Squares:
    return m.Such(IT, m.Compare(m.Gap(IT, two_sides[0]), "equal", m.Gap(IT, two_sides[1])))


def add_diagonals(grammar: Grammar) -> None:
    grammar.means("fixed_line", _from_corner(("north", "west")), f"the (main|leading) diagonal {OF_GRID}")
    grammar.add("a_corner", itself, "[the] {it:two_sides} [corner]")
    grammar.means("a_corner", ("north", "west"), "a1")
    grammar.add(
        "fixed_line",
        lambda start, end=None: (
            _from_corner(start)
            if end is None or {*end} == {idioms.OPPOSITE[side] for side in start}
            else None
        ),
        f"the [main|long] diagonal {_RUNS} [down|up|out] [and [to the] (right|left)|south east] (from|at|"
        f"through|out of) {{start:a_corner}} [[down|up] to {{end:a_corner}}] {OF_GRID}",
        f"the {{start:two_sides}} to {{end:two_sides}} diagonal {OF_GRID}",
    )

    grammar.means(
        "fixed_line",
        m.Named("on a diagonal through a corner", idioms.union(map(_from_corner, CORNERS))),
        f"(a diagonal|one of the diagonals) {_RUNS} (through|from|into|out of) (a corner|one of the [four] "
        f"corners) {OF_GRID}",
    )
    # On a grid that is not square, they are the two that start at the top.
    crossing = m.Named(
        "on a diagonal that runs down from a top corner", idioms.union(map(_from_corner, CORNERS[:2]))
    )
    grammar.means(
        "fixed_line",
        Doubt("is unclear unless the grid is square", ("one of the two diagonals from the top corners",)),
        "one of (the [two] (long|main|big|great) [corner to corner] diagonals|the two [corner to corner] "
        "diagonals (of the (grid|board|map))|the (grid's|board's|map's) [two] [long|main] diagonals) "
        f"{OF_GRID}",
    )
    grammar.means(
        "fixed_line",
        crossing,
        f"one of the two diagonals {_RUNS} [down] (from|out of) the top [two] corners",
    )
    through = f"{_RUNS} (through|from) {ME}"
    grammar.add(
        "clause",
        lambda denied: ~denied.within(DIAGONALS) if denied.quantity == m.SOME else None,
        f"(neither of my diagonals|none of my diagonals|(neither|no) diagonal {through}) {HAS} {{denied}} "
        f"[in it]",
    )
    grammar.add(
        "clause",
        lambda denied: ~denied.within(SLANT) if denied.quantity == m.SOME else None,
        f"(neither of my diagonals|((neither|no) diagonal|neither of the diagonals) {through}) {HAS} "
        "{denied} [in it] , (my [own] square included|(including|counting) my [own] square)",
    )
    grammar.add(
        "ray",
        _ray,
        "[to (my|the)] {first:heading} [and] {second:heading} [(of|from) me]",
    )
    grammar.add(
        "slanting",
        itself,
        "(heading|going|walking|looking|if (i|you) (walk|walked|go|went|look|looked|(keep|kept) "
        "(going|walking))) diagonally {it:ray} [to the edge] ,",
    )
    grammar.add(
        "clause",
        lambda slanting, amounts: amounts.within(slanting),
        "{slanting} (i|you) (pass|cross|meet|see|hit|reach) {amounts}",
    )
    grammar.add(
        "clause",
        lambda slanting, predicate: idioms.each(m.Foremost(m.Extreme(slanting, "steps", True)), predicate),
        "{slanting} the last square [(i|you) (come to|reach|see|meet)] {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda ray, predicate: idioms.count(ray & idioms.CORNERWISE & predicate),
        "{ray:slanting} the first square [i (come to|reach|see|meet)] {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda ray, amounts: amounts.within(ray),
        f"(a|the) diagonal [line] {_RUNS} {{ray}} (passes (through|over)|crosses|hits|meets) {{amounts}}",
    )
    grammar.add("line", itself, f"the diagonal [line] {_RUNS} {{it:ray}}", "my {it:ray} diagonal")
    grammar.add("area", itself, "(due|exactly|directly) {it:point_ray}")
    grammar.add(
        "point_ray",
        _ray,
        "{first:point} {second:point} of me",
    )
    grammar.add(
        "area",
        lambda: DIAGONALS,
        f"(diagonally|diagonal) (from|to) {ME} [,] at any distance",
        f"in a diagonal line (from|with) {ME}",
    )
    grammar.add(
        "clause",
        lambda amounts: amounts.within(idioms.CORNERWISE),
        "(i (touch|border)|my square touches) {amounts} (diagonally|at a corner)",
    )
    for words, relation in (
        ("above|(north east|to the right) of", "less"),
        ("below|(south west|to the left) of", "more"),
    ):
        side = m.Such(IT, m.Compare(m.Gap(IT, "north"), relation, m.Gap(IT, "west")))  # type: ignore[arg-type]
        grammar.means("area", side, f"[strictly] ({words}) the (main|leading) diagonal {OF_GRID}")


def _ray(first: str, second: str) -> m.Squares | None:
    return (squares := quadrant(first, second)) and squares & SLANT
