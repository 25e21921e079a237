"""What is met along a straight line."""

from collections.abc import Callable
from typing import TypeAlias

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, EVERYWHERE, HERE, IT, count
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import turned
from roundsmith.games.gps.language.sentences.wider.colours.matching import matching
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.walking import MEETING, WE
from roundsmith.games.gps.language.sentences.wider.words import EDGE, OF_GRID, THAT, itself
from roundsmith.language.grammar import Grammar

# What is said of a straight line from me, whichever way it goes.
Along: TypeAlias = Callable[[str], m.Statement | None]
_WALK = (
    "(walk|walked|go|went|move|moved|drive|drove|head|headed|travel|travelled|traveled|march|marched|run|"
    "ran|slide|slid|(keep|kept) (walking|going|moving))"
)
_WALKING = "(walking|going|moving|heading|travelling|traveling|marching)"
_MEET = (
    "(reach|hit|meet|see|count|spot|set foot on|stepped (on|onto)|pass [over|through]|cross|find|encounter|"
    "(step|land|walk|tread) (on|onto|over)|(run|bump) into|come (to|across)|get to|arrive at|visit|enter)"
)
TO_THE_EDGE = (
    f"([all the way] (to|(until|till) {WE} (hit|reach|reached|get to|got to)) the {EDGE} {OF_GRID}|all the "
    f"way|as far as (possible|{WE} can [go])|(until|till) {WE} ((fall|fell) off [the (grid|board|map|edge)]|"
    "(run|ran) out of (grid|board|map|squares|room)))"
)


def comes_before(first: m.Squares, second: m.Squares) -> Along:
    """There is a square of the first kind in the line, with none of the second nearer."""

    def along(direction: str) -> m.Statement:
        line = m.Line(direction)
        earlier = second & line & m.From(IT, m.Line(idioms.OPPOSITE[direction]))
        return count(first & line & m.Such(IT, count(earlier, m.NONE)))

    return along


def _end(kind: m.Squares, is_last: bool, predicate: m.Squares) -> Along:
    return lambda way: idioms.each(m.Foremost(m.Extreme(kind & m.Line(way), "steps", is_last)), predicate)


def add_lines(grammar: Grammar) -> None:
    straight = f"[from {ME}] [in a straight line] [{TO_THE_EDGE}]"
    grammar.add(
        "going",
        itself,
        f"([when|while] {_WALKING}|(if|when|as) {WE} [were to|just] {_WALK}) {{it:heading}} {straight}",
        f"{_WALK} {{it:heading}} {straight} [,] and",
        f"if {WE} (drop|dropped|fell) {{it:direct}}",
        f"(looking|(if|when) {WE} (look|looked)) {{it:direct}} [from {ME}]",
        f"(if|when) {WE} {_WALK} to the {EDGE} {OF_GRID} {{it:ahead}} [of me]",
        f"look {{it:direct}} [from {ME}] [,] and",
        f"(looking|(if|when) {WE} (look|looked)) {{it:heading}} (along my (row|column)|in a straight line)",
        f"({_WALKING}|if {WE} {_WALK}) {{it:heading}} along my (row|column) [{TO_THE_EDGE}]",
    )
    grammar.add(
        "going",
        lambda move, heading="front": turned(heading, move[1]) if move[0] == "turn" else None,
        f"(if|when) {WE} {{move}} [,] and [then] {_WALK} [{{heading}}|straight] {straight}",
        f"{{move}} (,|[,] and) [then] {_WALK} [{{heading}}|straight] {straight} [,] and",
        f"(if|when) {WE} {{move}} [,] and [then] (look|looked) {{heading:direct}}",
    )
    grammar.add("direct", lambda lines: lines[0] if len(lines) == 1 else None, "{lines}")
    grammar.add(
        "going", itself, f"(if {WE} {_WALK}|{_WALKING}) in a straight line {{it:heading}} [{TO_THE_EDGE}]"
    )
    grammar.means(
        "going",
        "front",
        f"(if {WE} {_WALK}|{_WALKING}) (straight|in the direction i am facing) [{TO_THE_EDGE}] [from {ME}]",
        f"if {WE} (keep|kept) (walking|going) [{TO_THE_EDGE}]",
        f"{_WALK} straight [{TO_THE_EDGE}] [,] and",
    )
    meet, never = f"{WE} [can] [eventually] {_MEET}", f"{WE} (never|(do|can) not) {_MEET}"
    grammar.add("met", itself, "(a|any|the first) {it:things}", "{it:colours} [squares]")
    grammar.add(
        "along",
        lambda amounts: lambda way: amounts.within(m.Line(way)),
        f"({meet}|there is) {{amounts}} [somewhere|on the way|along the way|at some point|eventually|before "
        f"[{WE} (reach|hit)|reaching|hitting] the {EDGE} {OF_GRID}|before falling off "
        "[the (grid|board|map)]]",
    )
    grammar.add(
        "along",
        lambda denied: lambda way: ~denied.within(m.Line(way)),
        f"{never} {{denied}}",
        f"{meet} the {EDGE} {OF_GRID} (before|without) [{MEETING}|{WE} {_MEET}] {{denied}}",
    )
    grammar.add(
        "along",
        lambda colours: lambda way: idioms.every(m.Line(way), colours),
        f"({WE} (only {_MEET}|{_MEET} (only|nothing but))|all {WE} {_MEET} is) ({{colours}}|"
        "{colours:roll}) [squares]",
    )
    grammar.add(
        "along",
        lambda quantity: lambda way: m.Fits(idioms.variety(m.Line(way)), quantity),
        f"{meet} {{quantity}} {COLOURS}",
    )
    grammar.add(
        "along",
        lambda more, things, others: (
            lambda way: more.of(m.Size(things & m.Line(way)), m.Size(others & m.Line(way)))
        ),
        f"{meet} {{more}} {{things}} (than|as) {{others:things}}",
    )
    grammar.add(
        "along",
        comes_before,
        f"{meet} {{first:met}} before [{WE} {_MEET}|{MEETING}] {{second:met}}",
        "{first:met} (comes|appears) (before|sooner than|earlier than) {second:met} [do]",
    )
    grammar.add(
        "along",
        comes_before,
        f"{meet} {{first:met}} without [first] {MEETING} {{second:met}} [first]",
    )
    grammar.add(
        "along",
        _end,
        f"the {{is_last:end}} {{kind:single}} [{THAT}] {WE} {_MEET} {{predicate:plain_predicate}}",
    )
    grammar.add(
        "along",
        lambda is_last, kind, other, predicate: _end(kind & other, is_last, predicate),
        f"the {{is_last:end}} {{kind:single}} [{THAT}] {WE} {_MEET} {{other:relative}} "
        f"{{predicate:plain_predicate}}",
        f"the {{is_last:end}} {{kind:single}} {{other:relative}} [{THAT}] {WE} {_MEET} "
        f"{{predicate:plain_predicate}}",
    )
    grammar.add(
        "along",
        lambda predicate: _end(~ALIKE, False, predicate),
        f"the first (different|new|other) colour {WE} {_MEET} {{predicate:plain_predicate}}",
    )
    grammar.add(
        "along",
        lambda ordinal, predicate: lambda way: count(predicate & idioms.spot(way, ordinal)),
        "the {ordinal} square {predicate:plain_predicate}",
    )
    grammar.add(
        "along",
        lambda first, one, second, other: (
            lambda way: count(one & idioms.spot(way, first)) & count(other & idioms.spot(way, second))
        ),
        "the {first:ordinal} square is {one:coloured} [,] and the {second:ordinal} [one|square] [is] "
        "{other:coloured}",
    )
    grammar.add(
        "along",
        lambda number, likeness: (
            lambda way: (
                matching(
                    Nouns(tuple(Noun("one", idioms.spot(way, at + 1)) for at in range(number)), True),
                    likeness,
                )
                if 1 < number < 8
                else None
            )
        ),
        "the (next|first) {number} squares {likeness}",
    )
    grammar.add(
        "along",
        lambda colours, how_often: lambda way: count(colours & m.Line(way), how_often),
        f"{meet} {{colours}} {{how_often}}",
    )
    grammar.add(
        "along",
        lambda predicate: _end(~ALIKE, False, predicate),
        f"the first colour [{THAT}] {WE} {_MEET} ({THAT} (is (not|different from)|differs from)|other than) "
        "(mine|my own) "
        f"{{predicate:plain_predicate}}",
        "the first (square|one) of (another|a different) colour {predicate:plain_predicate}",
    )
    grammar.add(
        "along",
        lambda kind, predicate: _end(kind, False, predicate),
        "the first {kind:coloured_single} {predicate:plain_predicate}",
    )
    grammar.add("coloured_single", lambda it: None if it == EVERYWHERE else it, "{it:single}")
    grammar.add(
        "along",
        lambda first, last: (
            lambda way: (
                count(first & idioms.spot(way))
                & idioms.each(m.Foremost(m.Extreme(m.Line(way), "steps", True)), last)
            )
        ),
        f"the first square [{WE} {_MEET}] is {{first:colours}} [,] and the last [one] is {{last:colours}}",
    )
    grammar.means("end", False, "[very] first")
    grammar.means("end", True, "[very] (last|final)")
    grammar.add(
        "along",
        lambda predicate: _end(EVERYWHERE, True, predicate),
        "my (last|final) step (land|lands|is) {predicate:arrival}",
        f"the (last|final) square [before the {EDGE}] {{predicate:plain_predicate}}",
    )
    grammar.add(
        "along",
        lambda predicate: (
            lambda way: idioms.each(m.Foremost(m.Extreme(m.Line(way) | HERE, "steps", True)), predicate)
        ),
        f"{WE} (end up|finish|stop|end) ({{predicate:arrival}}|on {{predicate:own_again}})",
        "my (last|final) square {predicate:plain_predicate}",
        f"the (last|final) square ([{THAT}] {WE} stand on|before ({WE} (fall|fell|walk|step)|falling) off "
        "[the (grid|board|map|edge)]) {predicate:plain_predicate}",
    )

    def different(way: str) -> m.Statement:
        return idioms.all_different(m.Line(way))

    grammar.means(
        "along",
        lambda way: idioms.all_different(m.Line(way) | HERE),
        f"{WE} (never|do not) stand on the same colour twice",
        f"({never} the same colour twice|no colour (repeats|appears twice)) , ((counting|including) (my "
        f"[own] square|mine|my own)|(my [own] square|mine|my own) included)",
    )
    grammar.means("along", different, f"{never} the same colour twice", "no colour (repeats|appears twice)")
    grammar.add(
        "clause",
        lambda going, along: along(going),
        "{going} [,] [then] {along}",
        "{along} [,] {going}",
        "{going:direct} [,] {along}",
    )
    grammar.add(
        "clause",
        lambda first, second, direct: comes_before(first, second)(direct),
        f"({{first:met}} (comes|appears)|{WE} {_MEET} {{first:met}}|there is {{first:met}}) (before "
        f"{{second:met}} {{direct}}|{{direct}} before {{second:met}})",
    )
    grammar.add(
        "clause",
        lambda is_last, kind, going, predicate: _end(kind, is_last, predicate)(going),
        f"the {{is_last:end}} {{kind:single}} [{THAT}] {WE} {_MEET} ({{going}}|{{going:direct}}) "
        f"{{predicate:plain_predicate}}",
    )
    grammar.add(
        "clause",
        lambda along: idioms.all_of(map(along, m.FACINGS)),
        f"(whichever|no matter which) (way|direction|of the four (ways|directions)) {WE} (look in a "
        f"straight line|walk [in a straight line]) [,] {{along}}",
    )
    grammar.add("met", lambda first, second: first | second, "a {first:things} or a {second:things}")
    grammar.add(
        "along",
        lambda first, second: lambda way: (met := comes_before(first, second)(way)) and ~met,
        f"{WE} do not {_MEET} {{first:met}} before {{second:met}}",
    )
    grammar.means("along", lambda way: count(ALIKE & m.Line(way), m.NONE), f"{never} my [own] colour again")
    grammar.means(
        "along",
        lambda way: count(ALIKE & m.Line(way)),
        f"{WE} ({_MEET} my [own] colour again|(come|get) back to my [own] colour)",
    )
    grammar.add(
        "along",
        lambda amounts, reach: lambda way: amounts.within(m.Line(way) & reach),
        f"{meet} {{amounts}} {{reach}}",
    )
    grammar.add(
        "going",
        lambda edge_way: edge_way,
        f"({_WALKING}|if {WE} {_WALK}) (straight|directly|in a straight line) to {{edge_way}}",
        "on a straight walk to {edge_way}",
        f"as {WE} {_WALK} from {ME} [straight] to {{edge_way}}",
        f"if {WE} [keep|kept] (sidestep|sidestepped|sidestepping) {{edge_way:heading}} {TO_THE_EDGE}",
    )
