"""Mirror images, and the grid turned or folded."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE, IT, MY_COLUMN, MY_ROW, count
from roundsmith.games.gps.language.sentences.wider.patterns import AXES
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID, THAT, itself
from roundsmith.language.grammar import Grammar

BOARD = "the [whole|entire] (grid|board|map)"


def mirrored(*flipped: str) -> m.Squares:
    """The one square that is as far from each of these edges as I am from the opposite one."""
    parts = (
        m.Such(IT, m.Compare(m.Gap(IT, way), "equal", m.Gap(m.ME, idioms.OPPOSITE[way])))
        if way in flipped
        else line
        for way, line in (("north", MY_ROW), ("west", MY_COLUMN))
    )
    how = " and ".join(f"{way} for {idioms.OPPOSITE[way]}" for way in flipped)
    return m.Named(
        f"at the mirror image of {{}}, {how}",
        idioms.overlap(sorted(parts, key=lambda part: isinstance(part, m.Such))),
    )


_OPPOSITE, _SIDEWAYS, _UPSIDE_DOWN = mirrored("north", "west"), mirrored("west"), mirrored("north")
_TRANSPOSED = m.Named(
    "at the row and column of {}, swapped",
    m.Such(
        IT,
        m.All(
            tuple(
                m.Compare(m.Measure(IT, a), "equal", m.Measure(m.ME, b))
                for a, b in (("row", "column"), ("column", "row"))
            )
        ),
    ),
)


def add_mirrors(grammar: Grammar) -> None:
    line = "(centre line|middle line|midline|centreline|centerline|axis|centre|middle)"
    for square, mirror, way in (
        (_OPPOSITE, "(centre|middle) [point]", ""),
        (
            _SIDEWAYS,
            f"((vertical|north south) [centre] {line}|(middle|centre) column)",
            "[from] (left to right|right to left|east to west|west to east)|left right|east west|"
            "horizontally",
        ),
        (
            _UPSIDE_DOWN,
            f"((horizontal|east west) [centre] {line}|(middle|centre) row)",
            "[from] (top to bottom|bottom to top|north to south|south to north)|north south|vertically",
        ),
        (_TRANSPOSED, "(main|leading) diagonal", ""),
    ):
        grammar.means(
            "mirror",
            square,
            f"(across|in|over|through|about|along|on the other side of) (its|the [grid's|board's|map's]) "
            f"{mirror} "
            f"{OF_GRID}",
        )
        if way:
            grammar.means("flip", square, way)
    image = "(mirror image|reflection|mirror square|mirror twin|opposite number)"
    grammar.add(
        "one_square",
        itself,
        f"(my {image}|the {image} of my square|the square (mirroring|that mirrors|[directly|diametrically|"
        f"exactly] opposite [to]|symmetric to) (me|mine|my square)) {{it:mirror}} [, as in a half turn ,]",
        f"my {{it:flip}} {image}",
        f"(my {image}|the square (mirroring|that mirrors) (me|mine)) {{it:flip}}",
    )
    grammar.add(
        "one_square",
        itself,
        "the square [directly|diagonally] ({it:mirror} from (me|mine)|opposite (me|mine) [,] "
        "{it:mirror} [,])",
    )
    grammar.add(
        "spun",
        itself,
        "[if (i|you)] (reflect|reflected|mirror|mirrored) (me|my (square|position)) {it:mirror}",
    )
    grammar.add(
        "clause",
        lambda one_square, arrival: count(one_square & arrival),
        "my twin (stands|is [standing]) on {one_square} [,] and (he|she|they) is {arrival}",
    )
    grammar.means("one_square", _OPPOSITE, f"the square diametrically opposite [to] (me|mine) {OF_GRID}")
    grammar.means(
        "one_square",
        _TRANSPOSED,
        "the square (with|at) my (row and column [numbers]|coordinates) (swapped|switched|reversed)",
    )
    _add_turned_grids(grammar)
    for line_of_mine, (one, other) in AXES.items():
        noun = "row" if line_of_mine == MY_ROW else "column"
        twin = m.Such("t", m.Compare(m.Gap("t", one), "equal", m.Gap(IT, other)))
        is_even = idioms.every(line_of_mine, m.Such(IT, count(line_of_mine & m.From(IT, ALIKE) & twin)))
        palindrome = idioms.i_am_so(f"in a {noun} that reads the same from both ends", is_even)
        subject = (
            f"([the (colours|sequence of colours) (in|of|along)] my {noun}|my {noun}'s (colours|[colour] "
            f"(pattern|sequence)))"
        )
        same = (
            "the same [colours] (from (both ends|either end|each end)|forward and backward|backward and "
            "forward|backward [as forward]|"
            "forward as backward|in (both directions|either direction|reverse)|both ways|either way|in a "
            "mirror|[from] "
            "{_:flip} (as|and) [from] {other:flip}) [[,] (colour (for|by)|by) colour]"
        )
        even = (
            "(a [colour] palindrome [of colours]|a mirror image of itself|[perfectly] "
            "(symmetric|symmetrical|palindromic) [{_:flip}])"
        )
        for statement, wording in (
            (palindrome, f"(read|reads|look|looks|is) {same}|(is|form|forms) {even}"),
            (~palindrome, f"(do not (read|look)|is not) {same}|is not {even}"),
        ):
            own = _SIDEWAYS if line_of_mine == MY_ROW else _UPSIDE_DOWN
            grammar.add(
                "clause",
                lambda _=own, other=own, own=own, statement=statement: (
                    statement if _ == other == own else None
                ),
                f"{subject} ({wording})",
            )


def _add_turned_grids(grammar: Grammar) -> None:
    def done(verbs: str, participles: str) -> str:
        return (
            f"([if (i|you)] ({verbs}|{participles}) {BOARD}|(if {BOARD} (is|were|was)|with {BOARD}) "
            f"({participles}))"
        )

    spun, flipped = (
        done("spin|rotate|turn", "spun|rotated|turned"),
        done("flip|mirror|reflect", "flipped|mirrored|reflected"),
    )
    folded, still = (
        done("fold", "folded") + " [in half]",
        "[under me|under my feet|(around|round|about) its centre|(and|while) i stayed "
        "(put|where i am|still)]",
    )
    grammar.add(
        "spun",
        lambda number: _OPPOSITE if number == 180 else None,
        f"{spun} [by|through] {{number}} [degrees|°] {still}",
    )
    grammar.means(
        "spun",
        _OPPOSITE,
        f"{spun} ([by|through] (half a turn|a half turn)|upside down|halfway (round|around)) {still}",
    )
    grammar.add(
        "spun",
        itself,
        f"{flipped} ({{it:flip}}|{{it:mirror}}) {still}",
        f"{folded} [,] {{it:fold}} [down the middle]",
    )
    grammar.add(
        "spun",
        lambda fold, again: fold if fold == again else None,
        f"{folded} [,] {{fold}} (OPEN {{again:fold}} CLOSE|, {{again:fold}})",
    )
    grammar.add(
        "whole",
        lambda spun, it: count(spun & it),
        "{spun} [,] [and|then] my (square|place) (is taken by ({it:landing}|{it:own_again})|(land|lands) on "
        "{it:its_colour} [again])",
    )
    grammar.add("fold", lambda mirror: None if mirror == _OPPOSITE else mirror, "{mirror}")
    grammar.means(
        "fold",
        _SIDEWAYS,
        "[from] (left|right|east|west) (to|onto|over) (left|right|east|west)",
        "so [that] (its|the) (east and west|west and east|left and right) edges (meet|met)",
    )
    grammar.means(
        "fold",
        _UPSIDE_DOWN,
        "[from] (top|bottom|north|south) (to|onto|over) (top|bottom|north|south)",
        "so [that] (its|the) (north and south|top and bottom) edges (meet|met)",
    )
    grammar.means(
        "spun",
        _TRANSPOSED,
        "[if (i|you)] (swap|swapped|switch|switched) my (row and column [numbers]|row number and column "
        "number|coordinates)",
    )
    grammar.add("spun", itself, "if i (swapped|traded|switched|changed) places with {it:one_square}")
    onto_me = "((in|on) my (square|place|position)|where i (am|stand) [now|standing]|on [top of] me|under me)"
    lands = "(ends up|lands|end up|land)"
    grammar.add(
        "whole",
        lambda spun, landing: count(spun & landing),
        f"{{spun}} [,] [and|then] {{landing}} is {onto_me}",
    )
    grammar.add(
        "whole",
        lambda spun, it: count(spun & it),
        f"{{spun}} [,] [and|then] (the square {THAT} ({lands} {onto_me}|takes my place) "
        "{it:plain_predicate}|my square ({it:unchanged}|is "
        "{it:coloured}|(holds|hold|becomes|become|turns|turn) "
        f"{{it:landing}})|{{it:landing}} {lands} {onto_me}|(i|you) (get|reach) {{it:landing}}|"
        f"(i|you|my square) ({lands}|(am|is) [still] [standing]) ({{it:arrival}}|(on|onto) "
        "({it:own_again}|(one|a square) of {it:own_again})))",
    )
    grammar.add(
        "whole",
        lambda spun, it: count(spun & it),
        "(my square ({it:unchanged}|is {it:coloured})|i (am|land|end up) {it:arrival}) {spun:supposed_spin}",
    )
    grammar.add(
        "supposed_spin",
        itself,
        f"if {BOARD} (were|was) (flipped|mirrored|reflected) ({{it:flip}}|{{it:mirror}})",
    )
    grammar.means("flip", _UPSIDE_DOWN, "upside down , top to bottom")
    grammar.add(
        "clause",
        lambda flip, arrival: count(flip & arrival),
        f"my (mirror image|reflection) , with {BOARD} (flipped|mirrored) {{flip}} , (stands|is) {{arrival}}",
    )
    grammar.means("unchanged", ~ALIKE, "is a different colour", "(change|changes) colour")
    grammar.add("landing", itself, "{it:colours}", "a {it:a_kind}")
    grammar.means("own_again", ALIKE & ~HERE, "(a different|another) square of my [own] colour")
    grammar.means(
        "unchanged",
        ALIKE,
        "(is [still]|stay|stays|still have) the same colour [as (now|before|it is now)]|(keep|keeps) its "
        "colour|do not change colour",
    )
