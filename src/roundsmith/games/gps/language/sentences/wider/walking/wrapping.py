"""A grid whose opposite edges meet."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, HERE, IT, rewritten
from roundsmith.games.gps.language.sentences.shapes import line_of
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.moves import after
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID
from roundsmith.games.gps.language.wording import region_words
from roundsmith.language.grammar import Grammar
from roundsmith.text.phrasing import counted

_BOARD = "(the|this) (grid|board|map)"
_MOST_STEPS = 26


def add_wrapping(grammar: Grammar) -> None:
    wraps = "(wrap|wraps|wrapped|wrapping|loop|loops|looped) [around|round]"
    grammar.means(
        "changed",
        _wrapped,
        f"([if|with|suppose|imagine|assuming] ({_BOARD}|the edges {OF_GRID}) {wraps} "
        f"[(at|over) (the|its) edges]|if {_BOARD} (were|was) a (torus|doughnut|donut)|were {_BOARD} to wrap "
        "[around|round]|(wrapping|looping) (around|round) [[at] the (edge|edges)] "
        "[if (needed|necessary|need be)]|with (wraparound|wrap around)) [[,] (like|as in) [in] "
        "(pac man|pac man's|pacman|a torus)|[,] (pac man|pacman) style]",
    )
    # A walk that says in passing that it wraps.
    round_the_edge = (
        "[,] (and [the (grid|board|map)] (wrap|wrapped)|wrapping) (around|round) "
        "[[at] the (edge|edges)|to the (opposite|other) side] [if (needed|necessary)] "
        "[like (pac man|pacman)]"
    )
    grammar.add(
        "whole",
        lambda moves, outcome: (there := after(moves, outcome)) and _wrapped(there),
        f"if {WE} {{moves}} {round_the_edge} , {{outcome}}",
    )
    grammar.add(
        "whole",
        lambda heading, stride, arrival: _wrapped(idioms.count(arrival & idioms.spot(heading, stride))),
        f"if {WE} (walk|walked|went|slid|kept (going|walking)) {{heading}} {round_the_edge} , {{stride}} "
        "(put|land|bring|take) me {arrival}",
    )
    grammar.add(
        "whole",
        lambda heading, amounts: amounts.within(m.Line(heading) | m.Line(idioms.OPPOSITE[heading])),
        f"if {WE} (walk|walked|went|kept (going|walking)) {{heading}} {round_the_edge} , {WE} "
        "(cross|pass|meet) {amounts} before (getting|coming|returning) (home|back [here|to my square])",
    )
    grammar.add(
        "whole",
        lambda way, arrival: idioms.count(
            arrival & (m.Line(back := idioms.OPPOSITE[way]) | HERE) & idioms.margin(back)
        ),
        f"if {WE} (walk|walked|went|step|stepped) off {{way:edge_way}} and ((wrap|wrapped) (around|round)|"
        f"(reappeared|came back) (on|at) the (opposite|other) (side|edge)) "
        f"[like (pac man|pacman)] , {WE} (arrive|reappear|land|am|come back [in]) {{arrival}}",
    )
    grammar.add(
        "whole",
        lambda **parts: (there := _slid(**parts)) and _wrapped(there),
        f"if (my|every|each) {{line:sliding}} (slid|shifted|moved) {{leg}} {round_the_edge} , "
        "{arrival:landing} (is|end up|land) under (me|my feet)",
    )
    grammar.add(
        "whole",
        _slid,
        "if (my|every|each) {line:sliding} (slid|shifted|moved) {leg} ((under|beneath) (me|my feet)|"
        "while i (hovered|stood still)) , i (am|land|end up|come down) {arrival}",
        "(if (i|you) (slid|shifted|moved) my [whole] {line:sliding}|if my [whole] {line:sliding} "
        "(slid|shifted|moved)) {leg} , {arrival:landing} (is|end up|land|arrive) under (me|my feet)",
    )
    grammar.means("sliding", ("east", "west"), "row")
    grammar.means("sliding", ("north", "south"), "column")


def _wrapped(statement: m.Statement) -> m.Statement | None:
    """Only squares at a known offset are wrapped. A direction would have no end."""

    def change(term: m.Term) -> m.Term | None:
        if term == ADJACENT:
            return idioms.union(_round_the_edge(way, 1) for way in m.FACINGS)
        if not isinstance(term, m.Overlap):
            return None
        way, steps = line_of(term), next((part for part in term.sets if isinstance(part, m.Steps)), None)
        if not way or not steps or not 0 < steps.least == steps.most <= _MOST_STEPS:
            return None
        rest = rewritten(tuple(part for part in term.sets if part not in (m.Line(way), steps)), change)
        return idioms.overlap([*rest, _round_the_edge(way, steps.least)])

    changed: m.Statement = rewritten(statement, change)
    left: list[m.Term] = []
    rewritten(changed, left.append)
    is_whole = not any(
        isinstance(term, m.Region | m.Patch | m.Extreme | m.Gap) and term != HERE for term in left
    )
    return changed if is_whole and changed != statement else None


def _round_the_edge(way: str, steps: int) -> m.Squares:
    """The square is that many steps on, less a whole number of lengths of the line."""
    back = idioms.OPPOSITE[way]
    parts = (m.Measure(IT, way), m.Gap(m.ME, way), m.Gap(m.ME, back))
    laps = (m.Fits(m.Sum(parts, (1, lap, lap)), idioms.exactly(steps - lap)) for lap in range(steps + 1))
    words = f"{counted(steps, 'step')} {region_words(m.Line(way), '{}')}, going round the edge if need be"
    return m.Named(words, (m.Line(way) | m.Line(back) | HERE) & m.Such(IT, idioms.any_of(laps)))


def _slid(line: tuple[str, str], leg: tuple[str, int], arrival: m.Squares) -> m.Statement | None:
    there = idioms.count(arrival & idioms.spot(idioms.OPPOSITE[leg[0]], leg[1]))
    return there if leg[0] in line else None
