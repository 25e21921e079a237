"""The two ends of a line, and lines that are copies of mine."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE, IT, MY_COLUMN, MY_ROW, count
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
        first, last = (line & idioms.margin(end) for end in ends)
        grammar.means(
            "clause",
            m.Fits(idioms.variety(first | last), idioms.exactly(1)),
            f"my {noun} (starts|begins) and ends (with|on|in) the same colour",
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
    )
