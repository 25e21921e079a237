"""How much room I have between me and the edge."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import OPPOSITE, all_of, count, exactly
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.wider.joins.reminders import only_if
from roundsmith.games.gps.language.sentences.wider.places.compass import other_gaps
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import EDGE, GRID, OF_GRID, itself
from roundsmith.language.grammar import Grammar

_ROOM = (
    "([elbow|leg|head|breathing|walking] room [to (walk|move|spare)]|legroom|headroom|road|runway|[open|"
    "free] square|floor|ground)"
)
_OFF = (
    f"((take|takes|put|puts|carry|send|walk) me (off|over|past) the (grid|board|map|{EDGE} {OF_GRID})|is "
    "(too many|one too many|not))"
)


def add_room(grammar: Grammar) -> None:
    grammar.add("roomier", itself, f"{{it:more}} {_ROOM}")
    grammar.means(
        "roomier", Comparison("equal"), f"([exactly|just] as much|[exactly] the same amount of|equal) {_ROOM}"
    )
    grammar.means("roomier", Comparison("less", False), f"at least as much {_ROOM}")
    grammar.add(
        "roomier", lambda factor: Comparison("equal", factors=factor), f"[exactly] {{factor}} as much {_ROOM}"
    )
    # On opposite sides, it is all one whether room is the straight line or the whole side.
    grammar.add(
        "clause",
        _compared,
        f"{THERE_IS} {{roomier}} {{first:heading}} (than|as) [there is|i (have|do)] {{second:heading}}",
    )
    grammar.add(
        "clause",
        lambda roomier, first, second: roomier.of(m.Gap(m.ME, first), m.Gap(m.ME, second)),
        f"{THERE_IS} {{roomier}} {{first:direct}} (than|as) [there is|i (have|do)] {{second:direct}}",
    )
    grammar.add(
        "clause",
        lambda roomier: _compared(roomier, "left", "right") if roomier == Comparison("equal") else None,
        f"{THERE_IS} {{roomier}} (on (both sides|either side|each side) [of me]|(to|on) my left and [my] "
        "right)",
    )
    others = (
        "(in|to) ((any|each|all) of the other [three]|(any|every) other) (direction|directions|side|sides)"
    )
    grammar.add(
        "clause",
        lambda roomier, way: all_of(roomier.of(m.Gap(m.ME, way), gap) for gap in other_gaps(way)),
        f"{THERE_IS} {{roomier}} {{way:direct}} (than|as) {others}",
        f"i can (walk|see|go) {{roomier:further}} {{way:direct}} (than|as) {others}",
    )
    grammar.means("further", Comparison("more"), "further")
    grammar.means("further", Comparison("less"), "less far")
    grammar.means("further", Comparison("equal"), "[exactly|just] as far")
    grammar.add(
        "clause",
        lambda further, first, second: further.of(m.Gap(m.ME, first), m.Gap(m.ME, second)),
        "i can (walk|go) {further} {first:heading} (than|as) [i can] {second:heading} [before (hitting|"
        "reaching) the edge]",
    )
    grammar.means(
        "remark",
        only_if(lambda term: isinstance(term, m.Gap)),
        f"(counting|measured in|in) (squares|steps) [up] to the {EDGE}",
    )
    grammar.add(
        "clause",
        lambda nearer, way: (
            all_of(~nearer.of(gap, m.Gap(m.ME, way)) for gap in other_gaps(way))
            if nearer.is_plain and nearer.holds and nearer.relation != "equal"
            else None
        ),
        f"no [other] {EDGE} {OF_GRID} is {{nearer}} [(to|from) me] than ({{way:edge_way}}|the one "
        f"{{way:faced_or_beside}}) [is]",
    )
    grammar.add("faced_or_beside", itself, "{it:bearing}")
    grammar.means("faced_or_beside", "front", "[that] i (am facing|face)")
    _add_strides(grammar)


def _compared(roomier: Comparison, first: str, second: str) -> m.Statement | None:
    return (
        roomier.of(m.Gap(m.ME, first), m.Gap(m.ME, second))
        if second == OPPOSITE[first] and not roomier.lead
        else None
    )


def _add_strides(grammar: Grammar) -> None:
    room = f"(i have [got]|there is) [just] [enough] {_ROOM} (for|to (take|walk|go))"
    grammar.add(
        "strides",
        lambda leg: leg,
        f"({room}|i can (take|walk|go)) {{leg}}",
        "{leg} is (fine|allowed|possible|safe)",
    )
    grammar.add("next_stride", itself, "a {it:ordinal} [step|one]", "{it:number} [steps]")
    grammar.means("next_stride", 0, "(one|any) more [step]|another [step]|the next [one|step]")
    grammar.add(
        "clause",
        lambda strides, next_stride=0: (
            count(m.Line(strides[0]), exactly(strides[1])) if next_stride in (0, strides[1] + 1) else None
        ),
        f"{{strides}} [,] (but|and) (not [for] {{next_stride}}|{{next_stride}} {_OFF}|no (more|further))",
    )
    grammar.add(
        "clause",
        lambda exact_steps, heading: count(m.Line(heading), exact_steps.how_many),
        f"{room} {{exact_steps}} {{heading}}",
    )
    grammar.add(
        "clause",
        lambda steps, heading: (
            count(m.Line(heading), steps.how_many) if steps.most in (m.FAR, steps.least) else None
        ),
        "i can (take|walk|go|move) {steps:exact_steps} {heading} (before|until) ((i run|running) out "
        f"of (grid|board|map|squares|road|room)|{GRID} (ends|runs out))",
    )
    grammar.add(
        "clause",
        lambda heading, steps: count(m.Line(heading), steps.how_many),
        f"{THERE_IS} {{steps}} of {_ROOM} {{heading}}",
    )
