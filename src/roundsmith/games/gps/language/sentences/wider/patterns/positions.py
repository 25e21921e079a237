"""Squares by their position in my row, column or patch, and other lines that are measured against mine."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    HERE,
    IT,
    MY_COLUMN,
    MY_ROW,
    OPPOSITE,
    count,
    exactly,
    margin,
    spot,
    variety,
)
from roundsmith.games.gps.language.sentences.phrases import MYSELF, Noun, Nouns, further
from roundsmith.games.gps.language.sentences.wider.colours.matching import matching
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.landmarks import middle
from roundsmith.games.gps.language.sentences.wider.patterns import AXES
from roundsmith.games.gps.language.sentences.wider.patterns.borders import BESIDE_MY_PATCH, patch_spans
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.reaching import avoiding
from roundsmith.games.gps.language.sentences.wider.words import HAS, OF_GRID, PATCH
from roundsmith.language.grammar import Grammar


def add_positions(grammar: Grammar) -> None:
    for noun, line, across in (("row", MY_ROW, MY_COLUMN), ("column", MY_COLUMN, MY_ROW)):
        _add_line(grammar, noun, line, across)
    grammar.add(
        "clause",
        lambda placed: (
            count(idioms.PATCH & further(placed[0], placed[1], MYSELF), m.NONE)
            if placed[0] == "more"
            else None
        ),
        "(no square|nothing) (in|of) my patch is {placed} (me|i am|mine)",
    )
    grammar.add(
        "patch_is",
        lambda first, second: count(idioms.PATCH & margin(first)) & count(idioms.PATCH & margin(second)),
        "(connects|links|joins) {first:edge_way} (to|and|with) {second:edge_way}",
    )
    grammar.add(
        "clause",
        lambda indefinite, my_patch: (
            indefinite.within(BESIDE_MY_PATCH) if isinstance(indefinite.squares, m.Coloured) else None
        ),
        "{indefinite} (touch|touches|border|borders|is next to) {my_patch}",
    )
    grammar.add(
        "clause",
        lambda size: count(
            ALIKE & m.Such(IT, size.of(m.Size(m.From(IT, idioms.PATCH)), m.Size(idioms.PATCH)))
        ),
        f"there is a {{size:bigger_word}} {PATCH} of my [own] colour (somewhere else|elsewhere|than mine) "
        f"{OF_GRID}",
    )
    grammar.add(
        "clause",
        lambda flip, it: count(flip & it),
        "(reflected|mirrored|flipped) {flip} , i (land|end up|am) (on {it:own_again}|{it:arrival})",
    )
    grammar.add(
        "route",
        avoiding,
        f"if {WE} (avoid|avoided|keep off|stay off) [the|all] {{colours}} [squares]",
    )


def _add_line(grammar: Grammar, noun: str, line: m.Squares, across: m.Squares) -> None:
    first, last = AXES[line]
    start = "top" if noun == "column" else "west"
    grammar.add(
        "one_square",
        lambda ordinal: line & margin(first, ordinal - 1, ordinal - 1),
        f"the {{ordinal}} square (in|of) my {noun} [,] [counting] from the {start} [,]",
    )
    grammar.means("one_square", line & middle(first), f"the (middle|centre) square (in|of) my {noun}")
    grammar.add(
        "read_track",
        lambda side: (line, OPPOSITE[side]) if side in (first, last) else None,
        f"(reading|read|scanning) my {noun} from the {{side}}",
    )
    ways = Nouns((Noun("one", spot(first)), Noun("one", spot(last))), True)
    grammar.add(
        "clause",
        lambda likeness: matching(ways, likeness),
        f"in my {noun} , the [two] squares [immediately] on either side of me {{likeness}}",
    )
    theirs = m.From(IT, line)
    grammar.add(
        "clause",
        lambda more, quantity: (
            count(across & ~HERE & m.Such(IT, more.of(variety(theirs), variety(line))), quantity)
            if more.relation != "equal" and more.holds
            else None
        ),
        f"{{quantity}} [other] ({noun}|{noun}s) {HAS} {{more}} {COLOURS} [in it] than (mine|my {noun}) [do]",
    )
    grammar.add(
        "clause",
        lambda more, things: count(
            across & ~HERE & m.Such(IT, more.of(m.Size(things & theirs), m.Size(things & line)))
        ),
        f"(some other|another|at least one other) {noun} {HAS} {{more}} {{things}} [in it] (than|as) (mine|"
        f"my {noun}) [do]",
    )
    grammar.add(
        "clause",
        lambda holding: count(across & ADJACENT & holding, exactly(2)),
        f"both [my] (neighbouring|adjacent) {noun}s {{holding:{noun}_holding}}",
    )
    grammar.add(
        "patch_is",
        lambda range: patch_spans(range, line, across),
        f"is {{range}} ({noun}|{noun}s) {'(tall|high|deep)' if noun == 'row' else '(wide|across)'}",
    )
