"""Comparisons of any two things that can be counted: squares, colours, steps and letters."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, EVERYWHERE, MY_COLUMN, MY_ROW
from roundsmith.games.gps.language.sentences.phrases import Comparison, Figure
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS, NUMBER_OF
from roundsmith.games.gps.language.sentences.wider.leanings import leaning
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, GRID, HAS, IS, ROW_AND_COLUMN, itself
from roundsmith.language.grammar import Grammar


def _size(things: m.Squares = EVERYWHERE, place: m.Squares = ADJACENT) -> Figure:
    return Figure(m.Size(things & place))


def _roomier(room: Comparison, first: m.Squares, second: m.Squares) -> m.Statement | None:
    """On opposite sides, it is all one whether room is the straight line or the whole side."""
    is_clear = type(first) is type(second) is m.Line or (
        type(first) is m.Toward and second == idioms.converse(first) and not room.lead
    )
    return room.of(m.Size(first), m.Size(second)) if is_clear else None


def add_tallies(grammar: Grammar) -> None:
    reach = "to (reach|get to) ({it:target}|{it:nearest_some})"
    grammar.add(
        "compared",
        lambda more, **counted: (more, _size(**counted)),
        f"({THERE_IS} {{more}} {{things}}|{{more}} {{things}} {IS}) {{place}}",
        f"({{place:holder}} {HAS}|{{place}} [,] {THERE_IS}) {{more}} {{things}} [in it]",
        "i have {more} [{things:colours}] neighbours",
    )
    grammar.add(
        "compared",
        lambda more, place: (more, Figure(idioms.variety(place))),
        f"{THERE_IS} {{more}} {COLOURS} {{place}}",
        f"{{place:holder}} {HAS} {{more}} {COLOURS} [in it]",
    )
    grammar.add(
        "compared",
        lambda more, it: (more, it),
        f"(it (takes|take) [me]|i need) {{more}} steps {reach}",
        "i am {more} steps [away] from {it:target}",
    )
    # What follows "than" or "as", and has a verb of its own.
    grammar.add(
        "tally",
        _size,
        "(there is|i (have|see)) {things} {place}",
        f"{{place:holder}} {HAS} {{things}}",
        "i have [{things:colours}] neighbours",
    )
    grammar.add(
        "tally",
        lambda place: Figure(idioms.variety(place)),
        f"there is {COLOURS} {{place}}",
        f"{{place:holder}} {HAS} {COLOURS}",
    )
    grammar.add(
        "tally",
        itself,
        "there is steps [from me] to {it:target}",
        f"it takes [me] steps {reach}",
        "{it:term}",
    )
    grammar.add(
        "clause",
        lambda compared, tally: compared[1].against(compared[0], tally),
        "{compared} (than|as) {tally}",
    )
    grammar.add(
        "clause",
        lambda things, first, second, likeness: likeness.of(m.Size(things & first), m.Size(things & second)),
        f"{NUMBER_OF} {{things}} is {{likeness:level}} {{first:place}} (and|as) {{second:place}}",
    )
    grammar.add(
        "clause",
        lambda place, more, things, others: more.of(m.Size(things & place), m.Size(others & place)),
        f"{{place}} [,] {IS} {{more}} {{things}} (than|as) {{others:things}}",
        f"{{more}} {{things}} (than|as) {{others:things}} {IS} {{place}}",
    )
    grammar.add(
        "clause",
        lambda holder, more, other: more.of(idioms.variety(holder), idioms.variety(other)),
        f"{{holder}} {HAS} {{more}} {COLOURS} in it (than|as) {{other:holder}} [do|have]",
    )
    for line, ways in ((MY_ROW, ("north", "south")), (MY_COLUMN, ("east", "west"))):
        grammar.add(
            "clause",
            lambda next_line, more, things, line=line, ways=ways: (
                more.of(m.Size(things & next_line), m.Size(things & line))
                if next_line.squares.direction in ways
                else None
            ),
            f"{{next_line}} {HAS} {{more}} {{things}} (than|as) (mine|my own) [do|have]",
        )
    grammar.add("room", itself, "{it:more} room")
    grammar.means("room", Comparison("equal"), "[exactly|just] as much room")
    grammar.add("clause", _roomier, f"{THERE_IS} {{room}} {{first:place}} (than|as) {{second:place}}")
    grammar.add(
        "clause",
        lambda more, first, second: more.of(m.Size(first), m.Size(second)),
        f"{{more}} of {GRID} {IS} {{first:place}} (than|as) {{second:place}}",
    )
    grammar.add(
        "clause",
        lambda hue, more, first, second: more.of(m.Size(hue & first), m.Size(hue & second)),
        f"{{hue:own_colour}} (is {{more:commoner}}|{APPEARS} {{more:oftener}}) {{first:place}} (than|as) "
        "{second:place}",
    )
    grammar.add(
        "clause",
        lambda more, colours, first, second: more.of(m.Size(colours & first), m.Size(colours & second)),
        "{more} squares is {colours} {first:place} (than|as) {second:place}",
    )
    grammar.add(
        "clause",
        lambda group, more, first, second: more.of(m.Size(first & group), m.Size(second & group)),
        "(of|among) {group} [,] {more} is {first:colours} (than|as) [is] {second:colours}",
    )
    grammar.add("things", itself, "(square|squares) of {it:colours}")
    grammar.add(
        "clause",
        lambda range, first, second, place: idioms.count((first | second) & place, range),
        f"(altogether|in total|in all|combined) [,] {THERE_IS} {{range}} {{first:colour}} and "
        "{second:colour} squares {place}",
    )
    grammar.add(
        "clause",
        lambda more, things, reach: more.of(m.Size(things & reach), m.Size(things & ~reach)),
        f"{THERE_IS} {{more}} {{things}} {{reach}} [of me] (than|as) (beyond [that]|further away)",
    )
    grammar.add(
        "clause",
        lambda place, first, second, range: idioms.count((first | second) & place, range),
        "{place} , {first:colour} [squares] and {second:colour} [squares] (together|combined) "
        "(make [up]|cover|total|number|come to) {range} [squares]",
        f"(a total of {{range}} {{first:colour}} and {{second:colour}} squares {IS}|{THERE_IS} a total of "
        "{range} {first:colour} and {second:colour} squares) {place}",
    )
    grammar.add(
        "clause",
        lambda more, things, first, second: more.of(m.Size(things & first), m.Size(things & second)),
        f"{{first:place}} [,] {IS} {{more}} {{things}} (than|as) {{second:place}}",
        "[the] {things:plural} is {more:commoner} {first:place} (than|as) {second:place}",
        "(of|among) [all] {things:group} , {more} is {first:place} (than|as) [is] {second:place}",
    )
    grammar.add(
        "clause",
        lambda first, second, range, place: idioms.count((first | second) & place, range),
        f"counting both {{first:colour}} [squares] and {{second:colour}} [squares] , {THERE_IS} {{range}} "
        "[of them|squares] {place}",
        "{first:colour} [squares] and {second:colour} [squares] (together|combined) (make|total|come to) "
        "{range} [squares] {place}",
        "(between them|together) , {first:colour} and {second:colour} (cover|make up) {range} "
        "squares {place}",
    )
    grammar.add(
        "clause",
        lambda things, share, group: idioms.count(things & group, share),
        "{things} (make up|makes up|account for|accounts for) {share} {group}",
    )
    grammar.add("term", _size, "the {things:colours} count {place}")
    grammar.add(
        "clause",
        lambda amount, two_places: amount.within(idioms.union(two_places)),
        f"counting (everything|all [the] squares|both) {{two_places}} , {THERE_IS} {{amount}} (in "
        "total|altogether|in all)",
    )
    grammar.add(
        "clause",
        lambda place, things, numerical: idioms.count(things & place, numerical),
        "{place} , [the] {things} (number|total) {numerical}",
    )
    grammar.means("level", Comparison("equal"), "the same|equal")
    grammar.add(
        "clause",
        lambda first, second, place: m.Compare(m.Size(first & place), "equal", m.Size(second & place)),
        "{first:colour} [squares] and {second:colour} [squares] (is (equally "
        f"(common|numerous|frequent|represented)|tied|level|(equal|even) in number)|{APPEARS} "
        "(equally often|the same number of times)) {place}",
        "the (number|numbers|counts) of {first:things} and [of] {second:things} is (equal|the same) {place}",
    )
    grammar.add(
        "clause",
        lambda more, first, second, place: leaning(
            more.of(m.Size(first & place), m.Size(second & place)),
            "may count squares, or different colours. It is read as counting squares",
            advice='Type "warm squares" or the like.',
        ),
        f"({{place:holder}} {HAS}|{{place}} [,] {THERE_IS}) {{more}} {{first:families}} (than|as) "
        "{second:families}",
        f"{THERE_IS} {{more}} {{first:families}} (than|as) {{second:families}} {{place}}",
    )
    grammar.add(
        "clause",
        lambda first, second, range, place: idioms.count((first | second) & place, range),
        "((counting|taking|adding) {first:colour} [squares] and {second:colour} [squares] together|"
        f"adding [up] {{first:colour}} [squares] and {{second:colour}} [squares]) , {THERE_IS} {{range}} "
        "[of them|[such] squares] {place}",
    )
    wider = "(a (greater|wider)|more) variety [of (colour|colours)]"
    grammar.add(
        "clause",
        lambda first, second: m.Compare(idioms.variety(first), "more", idioms.variety(second)),
        f"{THERE_IS} {wider} {{first:place}} than {{second:place}}",
        f"{{first:holder}} ({HAS} {wider}|is more colourful) than {{second:holder}}",
    )
    grammar.add(
        "clause",
        lambda range, things: idioms.count(things & idioms.CROSS, range),
        f"{THERE_IS} a total of {{range}} {{things}} in {ROW_AND_COLUMN}",
    )
