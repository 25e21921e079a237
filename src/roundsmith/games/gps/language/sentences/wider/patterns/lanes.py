"""More that is said of whole rows and columns, and of squares that are side by side in them."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    CROSS,
    HERE,
    IT,
    MY_COLUMN,
    MY_ROW,
    any_of,
    count,
    each,
    every,
    exactly,
    margin,
    spot,
    union,
    variety,
)
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.shapes import is_anchored, leads_out_of
from roundsmith.games.gps.language.sentences.wider.colours import not_all_again
from roundsmith.games.gps.language.sentences.wider.patterns import AXES
from roundsmith.games.gps.language.sentences.wider.patterns.sequences import one_then_other
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import (
    GRID,
    HAS,
    IS,
    OF_GRID,
    ROW_AND_COLUMN,
    THAT,
    itself,
)
from roundsmith.games.gps.language.wording import direction_words
from roundsmith.language.grammar import Grammar

_TOGETHER = (
    "(side by side|shoulder to shoulder|next to each other|beside each other|back to back|side to side)"
)


def add_lanes(grammar: Grammar) -> None:
    for noun, line, across, ways in (
        ("row", MY_ROW, MY_COLUMN, ("north", "south")),
        ("column", MY_COLUMN, MY_ROW, ("west", "east")),
    ):
        _add_rivals(grammar, noun, line, across)
        _add_ends(grammar, noun, line)
        grammar.add(
            "clause",
            lambda kind, holding: each(kind, holding),
            f"(every|each) {{kind:{noun}_kind}} {{holding:{noun}_holding}} (, and|and|OPEN and) there is "
            f"(at least one [such {noun}]|one|such a {noun}) [CLOSE]",
        )
        grammar.add(
            "next_line",
            lambda way, ways=ways: (
                m.Named(f"in the whole line 1 step {direction_words(way, '{}')}", m.Toward(way, 1, 1), True)
                if way in ways
                else None
            ),
            f"the next {noun} [over] {{way:bearing}} [{GRID}]",
        )
    grammar.add(
        "clause",
        not_all_again,
        f"{{first:holder}} {HAS} a colour [{THAT}] {{second:holder}} (is missing|is without|have not got)",
    )
    gathers = f"({HAS}|cover|show [off]|display|use|feature|have (collected|gathered|got)|collect)"
    grammar.add(
        "clause",
        lambda so_many_colours: m.Fits(variety(CROSS), so_many_colours),
        f"(between them|together) [,] {ROW_AND_COLUMN} {gathers} {{so_many_colours}}",
        f"{ROW_AND_COLUMN} ((between them|together) {gathers} {{so_many_colours}}"
        f"|{gathers} {{so_many_colours}} "
        "between them)",
    )
    grammar.add(
        "read_track",
        lambda line: (line, AXES[line][1]) if line in AXES else None,
        "(read|reading|scan|follow|walk) [along|down|across] {line}",
    )
    grammar.add(
        "clause",
        lambda track: count(track[0] & m.Such(IT, count(m.From(IT, ALIKE & spot(track[1])))), m.NONE),
        f"{{track:read_track}} (,|[,] and) {WE} (never|do not) (get|see|meet|find|hit) the same colour "
        "twice (running|in a row|in succession)",
    )
    _add_pairs(grammar)
    grammar.add(
        "clause",
        lambda first, second, line: (
            any_of(map(one_then_other(first, second), AXES[line])) if line in AXES else None
        ),
        f"({THERE_IS} {{first:one_of}} between me and {{second:one_of}} in {{line}}|in {{line}} [,] "
        f"{THERE_IS} {{first:one_of}} between me and {{second:one_of}})",
    )


def _add_rivals(grammar: Grammar, noun: str, line: m.Squares, across: m.Squares) -> None:
    def none_beats(more: Comparison, things: m.Squares) -> m.Statement | None:
        beats = more.of(m.Size(things & m.From(IT, line)), m.Size(things & line))
        return (
            count(across & ~HERE & m.Such(IT, beats), m.NONE)
            if more.relation != "equal" and more.holds
            else None
        )

    mine = f"(mine|my [own] {noun}|the one i am [standing] (in|on)) [do|have]"
    grammar.add(
        "clause",
        none_beats,
        f"no [other] {noun} {OF_GRID} {HAS} {{more}} {{things}} [in it] than {mine}",
        f"there is no [other] {noun} {OF_GRID} (with|that {HAS}) {{more}} {{things}} [in it] than {mine}",
    )
    grammar.add(
        "clause",
        lambda things: none_beats(Comparison("more"), things),
        f"no [other] {noun} beats (mine|my {noun}) for {{things}}",
    )


def _add_ends(grammar: Grammar, noun: str, line: m.Squares) -> None:
    ends = line & union(map(margin, AXES[line]))
    both_ends = f"my {noun} (starts|begins|opens) and (ends|finishes|closes) (with|on|in)"
    grammar.means(
        "clause",
        m.Fits(variety(ends), exactly(1)),
        f"{both_ends} the same colour",
        f"my {noun} {HAS} the same colour at (both ends|each end|either end)",
    )
    grammar.means("clause", m.Fits(variety(ends), exactly(2)), f"{both_ends} different colours")
    grammar.add("clause", lambda colour: every(ends, colour), f"{both_ends} {{colour}}")
    grammar.means("line_ends", ends, f"the (two end squares|end squares|[two] ends) of my {noun}")


def _add_pairs(grammar: Grammar) -> None:
    grammar.add("touching", lambda plural: (plural, plural), "(two|a pair of) {plural}")
    grammar.add("touching", lambda first, second: (first, second), "{first:one_of} and {second:one_of}")
    sit = (
        f"(({IS}|sitting|lying|standing) {_TOGETHER}|(touch|touching) [each other] [{_TOGETHER}]|(share|"
        f"sharing) a (side|edge)|{_TOGETHER})"
    )
    grammar.add("touching_pair", itself, f"{{it:touching}} [{THAT}] {sit}")
    grammar.add(
        "touching_pair",
        lambda plural: (plural, plural),
        "(two|a pair of) (touching|adjacent|neighbouring|side by side) {plural}",
    )
    again = "[, [and] both [of them] [is] {again:place}]"
    grammar.add(
        "clause",
        _side_by_side,
        f"{{place}} [,] [{THERE_IS}] {{pair:touching_pair}} {again}",
        f"[{THERE_IS}] {{pair:touching_pair}} ({{place}} {again}|(, both [of them]|{IS} both) {{place}})",
        f"{{place:holder}} {HAS} {{pair:touching_pair}} [in it]",
    )


def _side_by_side(
    pair: tuple[m.Squares, m.Squares], place: m.Squares, again: m.Squares | None = None
) -> m.Statement | None:
    """Both are in the place."""
    if (
        again not in (None, place)
        or not all(isinstance(kind, m.Coloured) for kind in pair)
        or is_anchored(place)
    ):
        return None
    if leads_out_of(place, ADJACENT):
        return None
    return count(pair[0] & place & m.Such(IT, count(pair[1] & place & m.From(IT, ADJACENT))))
