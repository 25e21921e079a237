"""Rectangles that squares are the corners of, and the quadrants round me."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, IT, MY_COLUMN, MY_ROW, count
from roundsmith.games.gps.language.sentences.shapes import quadrant
from roundsmith.games.gps.language.sentences.wider.patterns import CORNERS
from roundsmith.games.gps.language.sentences.wider.words import THAT, itself
from roundsmith.language.grammar import Grammar


def add_rectangles(grammar: Grammar) -> None:
    def cornered(kind: m.Squares = ALIKE) -> m.Statement:
        beside = (
            count(kind & line & m.From(IT, other))
            for line, other in ((MY_ROW, MY_COLUMN), (MY_COLUMN, MY_ROW))
        )
        return count(kind & ~idioms.CROSS & m.Such(IT, idioms.all_of(beside)))

    rectangle = "(a|some) [upright|grid aligned|axis aligned] rectangle [, at least (2x2|two by two) ,]"
    corner = f"((a|one|the [fourth]) corner of|at (a|one) corner of|one of the [four] corners of) {rectangle}"
    grammar.add("corners_are", itself, "[all] {it:colours} [squares]")
    grammar.means("corners_are", ALIKE, "[all] (my [own]|the same|one) colour [as (me|mine)]")
    others = "(whose|with its|with the) (other three|three other|other) corners [is]"
    grammar.add("stance", cornered, f"[standing] {corner} {others} {{kind:corners_are}}")
    grammar.add("deed", cornered, f"(make|form|complete) {corner} {others} {{kind:corners_are}}")
    grammar.add(
        "stance",
        lambda kind: cornered(kind) if kind == ALIKE else m.Among(m.ME, kind) & cornered(kind),
        f"[standing] {corner} (whose|with [all]) [four] (corners|corner squares) [is] {{kind:corners_are}}",
    )
    grammar.add(
        "clause",
        cornered,
        f"(i|my square) and three ({{kind:plural}}|other {{kind:own_kind}}|others of my colour) (form|make|"
        f"mark|is) the [four] corners of {rectangle}",
    )
    grammar.add(
        "clause",
        lambda kind: cornered(kind),
        f"there is {rectangle} with (me|my square) (at|as) one corner [and] {others} {{kind:corners_are}}",
    )
    grammar.add(
        "clause",
        lambda kind: cornered(kind) if kind == ALIKE else m.Among(m.ME, kind) & cornered(kind),
        f"the four corners of {rectangle} , one of them (mine|my square|me) , is {{kind:corners_are}}",
    )
    grammar.means(
        "remark",
        lambda it: (
            it if {MY_ROW, MY_COLUMN} <= {*it.walk()} or {*map(m.Toward, m.FACINGS)} <= {*it.walk()} else None
        ),
        "(its|the) (border|edge|edges|boundary) [squares] included",
        "with its sides along [the] (rows and columns|grid lines)",
    )
    grammar.means("own_kind", ALIKE, "squares of (its|the same) colour")
    grammar.add("own_kind", lambda my_colour: ALIKE, "squares of {my_colour}")
    holding = "(that (contains|holds|covers|encloses)|containing|around|enclosing|holding|covering)"
    grammar.add(
        "bounding",
        itself,
        f"the (smallest rectangle {holding}|bounding (square|rectangle) of) ((all [of]|every one of) "
        "{it:group}|every {it:single})",
    )
    grammar.add(
        "stance", enclosed, "[standing] (inside [or on [the (border|edge) of]]|within|in) {group:bounding}"
    )
    grammar.add(
        "clause", enclosed, "{group:bounding} [also] ((contains|holds|includes) me|have me in it) [too]"
    )
    grammar.add(
        "stance", lambda group: count(group) & ~enclosed(group), "[standing] outside {group:bounding}"
    )
    grammar.add(
        "stance",
        lambda kind: count(
            kind
            & m.Toward("north")
            & m.Toward("west")
            & m.Such(
                "t",
                count(
                    kind
                    & m.Toward("south")
                    & m.Toward("east")
                    & m.Such(
                        IT,
                        idioms.all_of(
                            count(kind & m.From("t", one) & m.From(IT, other))
                            for one, other in ((MY_ROW, MY_COLUMN), (MY_COLUMN, MY_ROW))
                        ),
                    )
                ),
            )
        ),
        f"[standing] [strictly] inside {rectangle} (whose|with [all]) [four] corners [is] [all] "
        f"{{kind:colours}}",
    )


def enclosed(group: m.Squares) -> m.Statement:
    return idioms.all_of(count(group & ~m.Toward(way)) for way in m.FACINGS)


def add_quadrants(grammar: Grammar) -> None:
    grammar.add(
        "line",
        quadrant,
        f"the (quadrant|quarter|area|region) [{THAT} is] [both] {{first:heading}} and {{second:heading}}",
        "the (quadrant|quarter|area|region) (to (my|the) {first:point} {second:point} [of me]|{first:point} "
        "{second:point} of me)",
        "(my {first:hand} {second:hand} quadrant|the quadrant to my {first:hand} {second:hand})",
    )
    all_four = (
        "(each of|all [four] [of]) (the [four] [diagonal] (quadrants|quarters) (around|round) me|my [four] "
        "[diagonal] (quadrants|quarters))|all four [diagonal] quadrants (around|round) me"
    )
    named = "[(:|,) north east , north west , south east [,] and south west]"
    quadrants = tuple(m.Toward(one) & m.Toward(other) for one, other in CORNERS)
    grammar.means("both_lines", quadrants, all_four)
    grammar.means("each_place", quadrants, f"in ({all_four}) {named}")
    grammar.add(
        "stance",
        lambda definite: idioms.any_of(
            m.Among(m.ME, quarter) & definite.within(quarter)
            for quarter in (idioms.half(one) & idioms.half(other) for one, other in CORNERS)
        ),
        "in the same (quadrant|quarter) [of the (grid|board|map)] as {definite}",
    )
