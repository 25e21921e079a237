"""Places that are fixed on the grid: edges, corners, halves, and rows and columns by name."""

from dataclasses import replace

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import IT, margin, numbered
from roundsmith.games.gps.language.sentences.shapes import are_across
from roundsmith.games.gps.language.sentences.wider.words import EDGE, GRID, IN, OF_GRID, itself
from roundsmith.language.grammar import Grammar

_EDGES = "(edge|edges|border|borders|walls)"
_VOWELS = m.Quantity(listed=frozenset([1, 5, 9, 15, 21]))
LINE_ENDS = {"row": ("north", "south"), "column": ("west", "east")}


def middle(direction: str) -> m.Squares:
    """The one middle line, which a grid of even size lacks."""
    return m.Such(IT, m.Compare(m.Gap(IT, direction), "equal", m.Gap(IT, idioms.OPPOSITE[direction])))


CENTRE = middle("north") & middle("west")


def add_landmarks(grammar: Grammar) -> None:
    for point, upright, flat in (
        ("north", "top|upper|topmost|uppermost", ""),
        ("south", "bottom|lower|bottommost|lowest", ""),
        ("west", "", "left [hand]|leftmost"),
        ("east", "", "right [hand]|rightmost"),
    ):
        # A bare "left edge" might turn with the facing, but a left column, half or corner is the grid's.
        grammar.means("compass_side", point, f"{point}|{point}ern|{point}ernmost", *filter(None, [upright]))
        grammar.means("side", point, f"{point}|{point}ern|{point}ernmost|{upright or flat}")
    _add_edges(grammar)
    _add_lines(grammar)
    grammar.add(
        "two_sides",
        lambda first, second: (first, second) if are_across(first, second) else None,
        "{first:side} {second:side}",
    )
    grammar.add("two_sides", lambda first, second: (first, second), "{first:point} {second:eastern}")
    grammar.means("eastern", "east", "eastern")
    grammar.means("eastern", "west", "western")
    grammar.add(
        "landmark_square",
        lambda two_sides: idioms.overlap(map(margin, two_sides)),
        f"the {{two_sides}} corner [square] {OF_GRID}",
        f"the {{two_sides}} square {OF_GRID}",
        "the grid's {two_sides} corner",
    )
    grammar.add(
        "landmark_square",
        lambda cell: numbered("column", idioms.exactly(cell[0])) & numbered("row", idioms.exactly(cell[1])),
        "[square] {cell}",
    )
    grammar.means(
        "landmark_square",
        CENTRE,
        f"the [very|exact] (centre|middle) square {OF_GRID}",
        f"the (very|exact|dead) (centre|middle) {OF_GRID}",
    )
    grammar.add("landmark", itself, "{it:landmark_square}", "{it:rim}", "{it:fixed_line}")
    grammar.means(
        "landmark",
        idioms.CORNER,
        f"(a|the nearest) corner [square] {OF_GRID}",
        f"one of (the|the grid's|the board's) [four] (corners|corner squares) {OF_GRID}",
    )
    grammar.add(
        "landmark", lambda _: idioms.CORNER, f"{{_:denied_any}} (corner|of the [four] corners) {OF_GRID}"
    )
    grammar.add(
        "landmark",
        lambda side: idioms.CORNER & margin(side),
        "(one of the [two] {side} [two] corners|a ({side} corner|corner on the {side} (side|edge))) "
        f"{OF_GRID}",
    )
    grammar.add("fixed_line", lambda side: idioms.half(side), f"the {{side}} half {OF_GRID}")
    grammar.add(
        "fixed_line",
        lambda two_sides: idioms.overlap(map(idioms.half, two_sides)),
        f"the {{two_sides}} (quarter|quadrant) {OF_GRID}",
    )
    grammar.means("fixed_line", ~idioms.EDGE, f"the interior {OF_GRID}")
    grammar.add("line", itself, "{it:fixed_line}")
    grammar.means("line", idioms.EVERYWHERE, GRID)
    grammar.add("area", itself, f"{IN} {{it:landmark}}", "in {it:corner_from_me}")
    grammar.add(
        "area",
        lambda first, second: first | second,
        f"{IN} [either] {{first:landmark}} or {{second:landmark}}",
    )
    grammar.means(
        "area",
        idioms.CORNER,
        f"{IN} (the|the grid's) [four] corners {OF_GRID}",
        f"{IN} at least one (of (the|the grid's) [four] corners|corner) {OF_GRID}",
    )
    grammar.means("area", ~idioms.EDGE, f"(away from|off) (the|every|all [the]) {_EDGES} {OF_GRID}")


def _add_edges(grammar: Grammar) -> None:
    grammar.add(
        "edge_way",
        itself,
        f"the [grid's] {{it:compass_side}} {EDGE} {OF_GRID}",
        f"the {{it:side}} {EDGE} of the (grid|board|map)",
    )
    grammar.add(
        "edge_way",
        lambda way: way[0] if len(way) == 1 else None,
        f"the {EDGE} {OF_GRID} [that is] ({{way:directions}}|{{way:lines}})",
    )
    grammar.means("edge_way", "front", f"the {EDGE} {OF_GRID} [that] i (am facing|face)")
    grammar.add("rim", lambda edge_way: margin(edge_way), "{edge_way}")
    grammar.add(
        "rim",
        lambda first, second: margin(first) | margin(second),
        f"[either] the {{first:compass_side}} or [the] {{second:compass_side}} {EDGE} {OF_GRID}",
    )
    grammar.means(
        "rim",
        idioms.EDGE,
        f"(a|the|the nearest|the grid's|the board's) [very|outer|outside] {EDGE} [square] {OF_GRID}",
        f"the (outer|outermost|border|edge) ring {OF_GRID}",
        f"one of the [four] edges {OF_GRID}",
    )
    grammar.add("rim", lambda _: idioms.EDGE, f"{{_:denied_any}} {EDGE} {OF_GRID}")


def _add_lines(grammar: Grammar) -> None:
    grammar.add("letters", lambda letter: (letter,), "{letter}")
    grammar.add(
        "letters", lambda letter, rest: (letter, *rest), "{letter} (or [column]|, [or]) {rest:letters}"
    )
    grammar.add("row_numbers", lambda number: (number,), "{number}")
    grammar.add(
        "row_numbers", lambda number, rest: (number, *rest), "{number} (or [row]|, [or]) {rest:row_numbers}"
    )
    for noun, (first, last) in LINE_ENDS.items():
        _add_line(grammar, noun, first, last)
    grammar.means(
        "fixed_line",
        numbered("column", _VOWELS),
        "a (column (whose letter is|lettered with|labelled with|with) a vowel|vowel column)",
    )
    grammar.add(
        "clause",
        lambda letter: m.Fits(m.Measure(m.ME, "column"), m.Quantity(least=letter + 1)),
        "my (column [letter]|column's letter) (comes|is) after [column] {letter} [in the alphabet]",
    )
    grammar.add(
        "clause",
        lambda letter: m.Fits(m.Measure(m.ME, "column"), m.Quantity(most=letter - 1)),
        "my (column [letter]|column's letter) (comes|is) before [column] {letter} [in the alphabet]",
    )
    for words, holds in (("a vowel|not a consonant", True), ("a consonant|not a vowel", False)):
        vowel = m.Fits(m.Measure(m.ME, "column"), _VOWELS)
        grammar.means(
            "clause",
            vowel if holds else ~vowel,
            f"(my (column|column's) letter|the letter of my column) is ({words})",
            f"my column is [labelled with|lettered with|headed by] ({words})",
        )


def _add_line(grammar: Grammar, noun: str, first: str, last: str) -> None:
    nouns, label, labels = (
        f"({noun}|{noun}s)",
        *(("number", "row_numbers") if noun == "row" else ("letter", "letters")),
    )

    def band(side: str, least: int = 0, most: int = 0) -> m.Squares | None:
        return margin(side, least, most) if side in (first, last) and least <= most else None

    def named(values: tuple[int, ...]) -> m.Squares:
        is_one = len(values) == 1
        return numbered(noun, idioms.exactly(values[0]) if is_one else m.Quantity(listed=frozenset(values)))

    def add(action: object, *templates: str) -> None:
        grammar.add("fixed_line", action, *(f"({template}) {OF_GRID}" for template in templates))  # type: ignore[arg-type]

    add(band, f"the [very|far] {{side}} {noun}")
    add(
        lambda side, number: band(side, 0, number - 1),
        f"[one of] the ({{side}} {{number}}|{{number}} {{side}}) {noun}s",
    )
    add(
        lambda ordinal, side=first: band(side, ordinal - 1, ordinal - 1),
        f"the {{ordinal}} {noun} [from the {{side}} [{EDGE}]]",
    )
    add(lambda number: band(first, 0, number - 1), f"[one of] the first {{number}} {noun}s")
    add(
        lambda number=1: band(last, 0, number - 1),
        f"the last {noun}",
        f"[one of] the last {{number}} {noun}s",
    )
    add(
        lambda one, other: (a := band(one)) and (b := band(other)) and a | b,
        f"[either] the {{one:side}} [{noun}] or [the] {{other:side}} {noun}",
    )
    add(lambda: margin(first) | margin(last), f"[either] the first or [the] last {noun}")
    add(lambda: middle(first), f"the (middle|centre) {noun}")
    gaps = m.Sum((m.Gap(IT, first), m.Gap(IT, last)), (1, -1))
    add(
        lambda: m.Such(IT, m.Fits(m.Absolute(gaps), idioms.exactly(1))),
        f"[one of] the (two (middle|centre)|(middle|centre) two) {noun}s",
    )
    add(lambda: margin(first) | margin(last), f"(one of the [two]|a) (outer|outermost|end) {nouns}")
    add(named, f"[either] {nouns} {{values:{labels}}}")
    add(
        lambda low, high: numbered(noun, m.Quantity(low, high)) if low <= high else None,
        f"[one of] {noun}s {{low:{label}}} (to|through|-|–) {{high:{label}}} [inclusive|, inclusive]",
    )
    add(
        lambda parity: numbered(noun, replace(parity)),
        f"a {{parity}} [numbered] {noun}",
        f"[the] {{parity}} [numbered] {noun}s",
        f"a {noun} (with a {{parity}} number|whose number is {{parity}})",
    )
    for way, is_before in ((first, True), (last, False)):
        words = {
            "north": "north of|above",
            "south": "south of|below",
            "west": "west of|left of",
            "east": "east of|right of",
        }

        def beyond(at: int, is_before: bool = is_before, also: int = 0) -> m.Squares:
            return numbered(
                noun, m.Quantity(most=at - 1 + also) if is_before else m.Quantity(least=at + 1 - also)
            )

        grammar.add("area", beyond, f"[somewhere] [to the] ({words[way]}) {noun} {{at:{label}}}")
        onward = {
            "north": "above|higher up|further north",
            "south": "below|lower down|further south|further down",
        }
        grammar.add(
            "area",
            lambda at, beyond=beyond: beyond(at, also=1),
            f"in {noun} {{at:{label}}} or ({onward.get(way, f'further {way}')}|{way} of it)",
        )
