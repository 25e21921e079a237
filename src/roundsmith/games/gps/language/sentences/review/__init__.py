"""A last look at a whole statement, for words whose reach the grammar cannot judge a phrase at a time."""

import re
from functools import cache

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE
from roundsmith.games.gps.language.sentences.review import (
    distances,
    exceptions,
    sides,
    suspicions,
    viewpoints,
)
from roundsmith.games.gps.language.sentences.review.checks import CHECKS
from roundsmith.games.gps.language.sentences.review.refusals import COLOUR
from roundsmith.language.grammar import Doubt

_NOT_MINE = (
    r"\b(?:other than|besides|excluding|apart from|aside from|except(?: for)?|not (?:counting|including))"
    r" (?:mine|my own)\b(?! \w)"
)
_SQUARE_OR_COLOUR = Doubt(
    "may leave out my square, or my colour. It is read as my square",
    advice='Type "my own square" for this reading, or "colours other than mine" for the other.',
    code="doubtful-sentence",
)


@cache
def _pattern(words: str) -> re.Pattern[str]:
    return re.compile(words)


def review(text: str, statement: m.Statement) -> tuple[m.Statement, list[Doubt]]:
    text = " ".join(text.casefold().replace("’", "'").split())
    statement = viewpoints.with_furthest_on_its_side(text, statement)
    doubts = [
        doubt for words, test, doubt in CHECKS if _pattern(words).search(text) and test(text, statement)
    ]
    for correct in (
        exceptions.with_exception_placed,
        viewpoints.with_landmark_kept,
        sides.with_own_places,
        distances.with_colours_at_their_nearest,
    ):
        statement, more = correct(text, statement)
        doubts += more
    if _pattern(_NOT_MINE).search(text) and "square" not in text and m.Hued() in statement.walk():
        if _pattern(f"colou?rs? {_NOT_MINE}").search(text) or not suspicions.would_count_me(statement):
            statement = idioms.rewritten(statement, lambda term: ~ALIKE if term == ~HERE else None)
        else:
            doubts.append(_SQUARE_OR_COLOUR)
    if _pattern(r"n[o']t have a single |(?:\bnot|n't) (?:\w+ ){1,3}a solitary ").search(
        text
    ) and not _pattern(r"\b(?:one|1)\b").search(text):
        statement = idioms.rewritten(statement, _as_any)
    return _with_any_number(text, statement), doubts


def _as_any(term: m.Term) -> m.Term | None:
    """To "not have a single" one is to have none."""
    match term:
        case m.Fits(m.Size() as size, quantity) if quantity == idioms.exactly(1):
            return m.Fits(size, m.SOME)
    return None


def _with_any_number(text: str, statement: m.Statement) -> m.Statement:
    """ "Red is behind me" does not say that there is just one red square."""
    opening = _pattern(rf"({COLOUR})(?: or ({COLOUR}))? (?:is|isn't|can)\b").match(text)
    if not opening or not suspicions.is_one_count(text, statement) or suspicions.is_far_off(text, statement):
        return statement
    colours = frozenset(colour for colour in m.COLOURS if colour in opening.groups())
    the_one = m.Coloured(colours, "the")
    changed: m.Statement = idioms.rewritten(
        statement, lambda term: m.Coloured(colours) if term == the_one else None
    )
    return changed
