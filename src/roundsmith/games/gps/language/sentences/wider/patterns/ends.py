"""The two ends of a line, and lines that are copies of mine."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE, IT, MY_COLUMN, MY_ROW, count
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.wider.patterns import AXES
from roundsmith.language.grammar import Grammar


def add_ends(grammar: Grammar) -> None:
    """A row is read from the west, and a column from the top, as they are lettered and numbered."""
    for line, ends in AXES.items():
        noun = "row" if line == MY_ROW else "column"
        for end, place, verb in zip(
            ends, ("first", "(last|final)"), ("(starts|begins) with", "ends (with|in)"), strict=True
        ):
            square = line & idioms.margin(end)
            grammar.means("one_square", square, f"the [very] {place} square (in|of) my {noun}")
            grammar.add(
                "clause", lambda one_of, square=square: count(one_of & square), f"my {noun} {verb} {{one_of}}"
            )
        grammar.add(
            "area",
            lambda side, line=line, ends=ends: line & idioms.margin(side) if side in ends else None,
            f"at the [very|far] {{side}} [end] of my {noun}",
        )
        first, last = (line & idioms.margin(end) for end in ends)
        grammar.means(
            "clause",
            m.Fits(idioms.variety(first | last), idioms.exactly(1)),
            f"my {noun} (starts|begins) and ends (with|on|in) the same colour",
        )
        grammar.means(
            "clause",
            m.Fits(idioms.variety(first | last), idioms.exactly(2)),
            f"my {noun} (starts|begins) and ends (with|on|in) different colours",
        )
        both = line & idioms.union(map(idioms.margin, ends))
        grammar.means("ends_of", both, f"end of my {noun}")
        grammar.add(
            "clause",
            lambda one, other, ends=(first, last): idioms.any_of(
                count(one & a) & count(other & b) for a, b in (ends, ends[::-1])
            ),
            f"one end of my {noun} is {{one:colours}} [,] and the other [end] [is] {{other:colours}}",
            f"my {noun} have {{one:one_of}} at one end and {{other:one_of}} at the other",
        )
        across = MY_COLUMN if line == MY_ROW else MY_ROW
        copied = idioms.every(line, m.Such("t", count(m.From(IT, line) & m.From("t", across & ALIKE))))
        grammar.means(
            "clause",
            count(across & ~HERE & m.Such(IT, copied)),
            f"my {noun} is (identical to|[exactly] the same as|a [exact] copy of) (another|some other) "
            f"{noun}",
            f"(another|some other) {noun} is (identical to|[exactly] the same as|a [exact] copy of) (mine|"
            f"my {noun})",
        )
    grammar.add("indefinite", lambda bounded, ends_of: Noun("some", ends_of, bounded), "{bounded} {ends_of}")
    grammar.add("indefinite", lambda ends_of: Noun("some", ends_of, m.NONE), "neither {ends_of}")
    grammar.add(
        "clause",
        lambda line: (
            count(
                idioms.spot(line.direction)
                & m.Such(IT, idioms.each(line & idioms.margin(line.direction), m.From(IT, ALIKE)))
            )
            if isinstance(line, m.Line)
            else None
        ),
        "{line} (starts|begins) and ends (with|on|in) the same colour",
        "(looking {line:straight_line} ,|{line:straight_line} ,) the first and [the] last squares is "
        "the same colour",
        "the first and [the] last squares {line:straight_line} is the same colour",
    )
    grammar.add("straight_line", m.Line, "{direction:direct}")
