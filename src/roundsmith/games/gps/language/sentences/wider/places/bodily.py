"""Places and facings that are given by my arms, my back and my gaze."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    DIAGONALS,
    EVERYWHERE,
    OPPOSITE,
    any_of,
    at_edge,
    count,
    each,
    exactly,
    i_am,
    margin,
    nearest,
    spot,
)
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.landmarks import CENTRE, LINE_ENDS
from roundsmith.games.gps.language.sentences.wider.leanings import leaning
from roundsmith.games.gps.language.sentences.wider.patterns import AXES
from roundsmith.games.gps.language.sentences.wider.patterns.between import between
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.predicates.facing import pointing
from roundsmith.games.gps.language.sentences.wider.words import EDGE, HAS, OF_GRID, THAT, itself
from roundsmith.language.grammar import Doubtful, Grammar

_ARM = "(hand|arm)"
_REACH_OUT = "(stretch|stick|reach|hold|put|stretched|stuck|reached|stretching|sticking|reaching|holding) out"


def add_bodily(grammar: Grammar) -> None:
    grammar.add("facing", lambda sun: m.Facing(sun), "[straight|directly|off] (into|at|for) {sun}")
    grammar.add("stance", itself, "(gazing|staring|squinting|walking|riding|driving) {it:facing_far}")
    grammar.add("facing_far", lambda sun: m.Facing(sun), "[straight|directly|off] (into|at|toward) {sun}")
    grammar.add(
        "clause",
        lambda hand, way: pointing(hand, way) if hand in m.SIDES and way in m.FACINGS else None,
        "my {hand:flank} (points|is pointing|faces|is facing) [straight] [at|to|toward] {way:edge_way}",
    )
    grammar.add(
        "clause",
        lambda noun: noun.within(m.Toward("behind")),
        "i have (turned my back (on|to)|my back [turned] to) {noun:universal}",
    )
    grammar.add("open_group", itself, "the (grid's|board's|map's) {it:plural}")
    _add_arms(grammar)
    _add_lines_ahead(grammar)
    grammar.means(
        "stance",
        i_am(CENTRE),
        f"[in the] (dead|bang in the|right in the|exactly in the) (centre|middle) {OF_GRID}",
    )
    grammar.add(
        "stance",
        lambda number: m.Fits(nearest(idioms.EDGE), exactly(number)),
        f"[exactly] {{number}} (ring|rings|layer|layers) in from the (outside|{EDGE}) {OF_GRID}",
    )
    grammar.add(
        "stance",
        lambda ordinal: m.Fits(nearest(idioms.EDGE), exactly(ordinal - 1)),
        f"(in|on) the {{ordinal}} (ring|layer) [in] from the (outside|{EDGE}) {OF_GRID}",
    )
    grammar.means(
        "line",
        DIAGONALS,
        f"[one of] the [two|four] (diagonals|diagonal lines) [{THAT} (run|go|lead)|running|going|leading] "
        f"[out|away|outward] from {ME}",
    )
    grammar.add("line", m.Toward, "the view (to|on) (my|the) {direction:hand}")
    grammar.add(
        "clause",
        _beyond_me,
        "{line:fixed_line} (is|lies) [somewhere] {directions}",
    )
    grammar.add(
        "clause",
        _one_at_each_hand,
        f"(if i {_REACH_OUT}|{_REACH_OUT}) (both [my]|my) (arms|hands) [sideways] , one hand (touch|touches|"
        "is on) {first:touched} [,] and the other [touches|is on] {second:touched}",
    )
    grammar.add("touched", itself, "{it:one_of}", "a {it:colours} neighbour")
    grammar.add("clause", _as_a_whole, "{line:fixed_line} (is|lies) {directions}")
    grammar.add(
        "facing",
        lambda way: m.Facing(frozenset([way])) if way in m.FACINGS else None,
        "[straight] at {way:edge_way}",
    )
    grammar.means("one_square", spot("front"), "the square [right|just] in front of my (toes|nose|feet)")
    grammar.add(
        "zone",
        lambda hand: m.Toward(hand) if hand in ("left", "right") else None,
        "(out of|through) my {hand} window",
    )
    for words, again, side in (
        ("(leftmost|westernmost|first) column", "column a", "west"),
        ("(top|topmost|northernmost|first) row", "row one", "north"),
    ):
        grammar.means(
            "area",
            margin(side),
            f"(in|on) the {words} {OF_GRID} (, [that is] {again} [,]|OPEN {again} CLOSE)",
        )
    grammar.add(
        "clause",
        lambda first, one, second, other: count(first & spot(one)) & count(second & spot(other)),
        f"{THERE_IS} {{first:one_of}} {{one:bearing}} [,] and {{second:one_of}} {{other:bearing}} , "
        "(both|each) (one step away|(next to|touching|adjacent to) me|adjacent)",
    )
    grammar.add(
        "clause",
        lambda definite, place: definite.within(place) if isinstance(place, m.Toward) else None,
        "i can see {definite} {place}",
    )
    spread = (
        f"((if i {_REACH_OUT}|{_REACH_OUT}) (both [my]|my) (arms|hands) [sideways]|with (my|both) arms "
        "(stretched|held|spread) out) ,"
    )
    over = "(touch|touches|is (on|over|touching))"
    grammar.add(
        "clause",
        lambda touched: count(touched & (spot("left") | spot("right")), exactly(2)),
        f"{spread} (each hand|both hands) {over} {{touched}}",
    )
    grammar.add(
        "clause",
        lambda left, right: count(left & spot("left")) & count(right & spot("right")),
        f"{spread} my left [hand] {over} {{left:touched}} [,] and my right [hand] [{over}|on|over] "
        "{right:touched}",
    )
    grammar.add(
        "clause",
        lambda arm: at_edge(arm),
        f"if i {_REACH_OUT} {{arm}} [sideways] [,] it (hang|dangle|stick out|is) (off|over|past) the (grid|"
        f"board|map|{EDGE} {OF_GRID})",
    )


def _one_at_each_hand(first: m.Squares, second: m.Squares) -> m.Statement:
    return any_of(count(first & spot(way)) & count(second & spot(OPPOSITE[way])) for way in ("left", "right"))


def _add_arms(grammar: Grammar) -> None:
    grammar.add("arm", lambda hand: hand if hand in ("left", "right") else None, f"my {{hand}} {_ARM}")
    grammar.add(
        "touches_with",
        itself,
        f"(i can {_REACH_OUT} {{it:arm}} [sideways] and|(if i {_REACH_OUT}|{_REACH_OUT}) {{it:arm}} "
        f"[sideways] [,] i [can]|{{it:arm}} can) touch",
    )
    grammar.add(
        "clause",
        lambda touches_with: at_edge(touches_with),
        f"{{touches_with}} the [outside|outer] {EDGE} {OF_GRID} [, (because|since|as) there is no square on "
        "that side]",
    )
    grammar.add(
        "clause",
        lambda touches_with, one_of: count(one_of & spot(touches_with)),
        "{touches_with} {one_of} [one step away]",
    )
    both = f"(if i {_REACH_OUT}|{_REACH_OUT}) both [my] (arms|hands) [sideways] , i touch"
    grammar.add("held", itself, "{it:one_of}", "one {it:colours} [square]")
    grammar.add(
        "clause",
        _one_at_each_hand,
        f"{both} {{first:held}} and {{second:held}} , in (either|any|some) order",
    )
    grammar.add(
        "clause",
        lambda colour, first, second: (
            count(colour & (spot(first[0]) | spot(second[0])))
            if {first, second} == {("left", 1), ("right", 1)}
            else None
        ),
        "i am rubbing (shoulders|elbows) with {colour} (:|,|-|–) it is {first:leg} or {second:leg}",
    )


def _add_lines_ahead(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        lambda rim, amounts: amounts.within(rim),
        f"{{rim:one_rim}} {HAS} {{amounts}} [[somewhere|anywhere] (on|along|in) it]",
    )
    grammar.add("one_rim", margin, "{direction:edge_way}")
    grammar.add(
        "clause",
        lambda line, directions: (
            each(line, m.Toward(directions[0])) if len(directions) == 1 and _is_one_line(line) else None
        ),
        "{line:fixed_line} (is|lies) (entirely|wholly|completely) {directions}",
    )
    grammar.add(
        "foremost",
        lambda kind, selector: (
            m.Foremost(m.Extreme(kind, *selector)) if m.ME not in kind.free and kind != EVERYWHERE else None
        ),
        f"whichever {{kind:single}} is [the] {{selector:by_steps}} [away] [(to|from) {ME}]",
    )
    grammar.add(
        "stance",
        lambda flanks: i_am(between(flanks[0], flanks[1], None, "none")),
        "[standing] (directly|right|sandwiched|wedged) between {flanks} , (one step from each|(touching|"
        "next to) both|both (touching|next to) me)",
        "(sandwiched|wedged) between {flanks} , one [right] on (either|each) side of me in a straight line",
    )
    grammar.add(
        "axis",
        lambda line, first, second: line if {first, second} == {*AXES.get(line, ())} else None,
        "in {line} , (with one|one) [somewhere] {first:clipped} [me] and (one|the other|another) "
        "[somewhere] ({second:last_way}|{second:bare_preposition})",
    )
    grammar.means("bare_preposition", "north", "above")
    grammar.means("bare_preposition", "south", "below")
    grammar.add(
        "stance",
        lambda flanks: i_am(between(flanks[0], flanks[1], None, "equal")),
        "[standing] exactly (halfway|midway) along a straight line , (across or down|horizontal or "
        "vertical) , between {flanks}",
    )


def _as_a_whole(line: m.Squares, directions: tuple[str, ...]) -> Doubtful | None:
    if len(directions) > 1 or directions[0] not in m.SIDES or not _is_one_line(line):
        return None
    why = "may mean all of that line, or some of it. It is read as all of it"
    return leaning(each(line, m.Toward(directions[0])), why, advice='Put "entirely" before the direction.')


def _is_one_line(line: m.Squares) -> bool:
    match line:
        case m.Such(_, m.Fits(m.Measure() | m.Gap(), quantity)):
            return quantity.least == quantity.most
    return False


def _beyond_me(line: m.Squares, directions: tuple[str, ...]) -> m.Statement | None:
    """Part of a column may be to my left, but it is to my west as a whole or not at all."""
    match line:
        case m.Such(_, m.Fits(m.Measure(_, scale))) if _is_one_line(line) and len(directions) == 1:
            return count(line & m.Toward(directions[0])) if directions[0] in LINE_ENDS[scale] else None
    return None
