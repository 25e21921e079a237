"""What lies between me and the edge, and rows and columns that are counted from it."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import MY_COLUMN, MY_ROW, at_edge, count, margin
from roundsmith.games.gps.language.sentences.wider.landmarks import LINE_ENDS
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import EDGE, GRID, IS, OF_GRID, itself
from roundsmith.language.grammar import Grammar


def add_margins(grammar: Grammar) -> None:
    grammar.add("edge_way", itself, f"the {{it:upright}} of {GRID}", f"the {EDGE} {{it:ahead}}")
    grammar.add("trait", itself, "hugging {it:rim}")
    grammar.add("line", lambda hand: None if hand in ("front", "behind") else m.Toward(hand), "my {hand}")
    grammar.add(
        "clause",
        lambda range, edge_way: count(m.Line(edge_way), range),
        "{range} (square|squares) (separate|separates) me from {edge_way}",
    )
    grammar.add(
        "clause",
        lambda place: count(place, m.NONE) if isinstance(place, m.Toward | m.Line) else None,
        f"there is (nothing but|only) the {EDGE} {OF_GRID} {{place}}",
        f"there is nothing {{place}} (but|except) the {EDGE} {OF_GRID}",
    )
    on_edge = f"[standing] (on|at) (a|the) {EDGE} [square] {OF_GRID} [,] [and] (facing|looking)"
    for side, wording in (
        ("front", "out|outward|outwards"),
        ("behind", "inward|inwards|into the (grid|board|map)"),
    ):
        grammar.means("stance", at_edge(side), f"{on_edge} ({wording})")
    grammar.means(
        "stance",
        at_edge("front"),
        f"facing (a|the) {EDGE} {OF_GRID} [,] with (no (square|squares)|nothing) "
        "(in front of me|ahead [of me])",
    )
    grammar.add(
        "clause",
        lambda state, amount, place: state & amount.within(place),
        "i {state:back_to_wall} [,] with {amount} {place}",
    )
    grammar.means("back_to_wall", at_edge("behind"), f"have my back (to|against) the {EDGE}")
    for noun, ends in LINE_ENDS.items():
        _add_lines(grammar, noun, ends)


def _add_lines(grammar: Grammar, noun: str, ends: tuple[str, str]) -> None:
    nouns = f"({noun}|{noun}s)"

    def band(side: str, least: int = 0, most: int = 0) -> m.Statement | None:
        return m.Among(m.ME, margin(side, least, most)) if side in ends else None

    grammar.add(
        "clause",
        lambda range, side: None if range.listed else band(side, range.least, range.most),
        f"({{range}} {nouns} {IS}|{THERE_IS} {{range}} {nouns}) between me and {{side:edge_way}}",
        f"{{range}} {nouns} (separate|separates) me from {{side:edge_way}}",
    )
    grammar.add(
        "stance",
        lambda range, side: None if range.listed else band(side, range.least, range.most),
        f"{{range}} {nouns} [in|away|up|down] from the {{side}} [{EDGE}|side|{noun}] {OF_GRID}",
    )
    grammar.add(
        "clause",
        lambda range, directions: (
            count(m.Line(directions[0]), range) if len(directions) == 1 and directions[0] in ends else None
        ),
        f"{{range}} {nouns} {IS} {{directions}}",
    )
    one = f"[one|{noun}]"
    grammar.add("clause", band, f"my {noun} is the {{side}} (one|{noun})")
    grammar.add("clause", lambda: band(ends[1]), f"my {noun} is the last {one}")
    grammar.add(
        "clause",
        lambda ordinal, side=ends[0]: band(side, ordinal - 1, ordinal - 1),
        f"my {noun} is [the] {{ordinal}} {one} [from the {{side}} [{EDGE}]]",
    )
    grammar.means(
        "stance",
        ~m.Among(m.ME, idioms.union(map(margin, ends))),
        f"in neither the first [{noun}] nor the last {one}",
    )
    grammar.add(
        "line",
        lambda way: m.Toward(way[0]) if len(way) == 1 and way[0] in ends else None,
        f"[all] the {noun}s {{way:directions}} (together|combined|between them)",
    )
    line = MY_COLUMN if noun == "row" else MY_ROW
    grammar.add(
        "clause",
        lambda one_of, side: count(one_of & line & margin(side)) if side in ends else None,
        f"my {'column' if noun == 'row' else 'row'} (starts|begins|ends) (with|in) {{one_of}} (at|on) "
        "(the|its) {side} [end]",
    )
