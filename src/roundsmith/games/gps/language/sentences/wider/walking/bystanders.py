"""Where I am, as someone on another square would put it."""

from dataclasses import replace

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import converse, rewritten
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.language.grammar import Grammar


def add_bystanders(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        _sees_me,
        "(someone|somebody|a person|a friend) [standing] {post} [,] {turn:looking} [,] (have|see|sees|find) "
        "me [somewhere] {theirs}",
    )


def _sees_me(post: Noun, turn: str, theirs: m.Squares) -> m.Statement | None:
    def by_compass(term: m.Term) -> m.Term | None:
        if not isinstance(term, m.Toward | m.Line) or term.direction not in m.SIDES:
            return None
        return replace(term, direction=m.FACINGS[(m.FACINGS.index(turn) + m.SIDES.index(term.direction)) % 4])

    if turn == "back":
        return None
    place = converse(theirs if turn == "same" else rewritten(theirs, by_compass))
    return post.within(place) if place else None
