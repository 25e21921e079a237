"""More words for the squares in the order in which a page is read."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE
from roundsmith.games.gps.language.sentences.wider.nouns.ranking import ranked_among
from roundsmith.games.gps.language.sentences.wider.patterns import EARLIER, LATER
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import GRID
from roundsmith.language.grammar import Grammar

_LIKE_A_BOOK = "(like (a (book|page)|words on a page|text)|row by row|in reading order|as you read a book)"


def add_reading(grammar: Grammar) -> None:
    book = (
        f"((reading|read|scanning|scan|going through|if {WE} (read|scan)) [{GRID}] {_LIKE_A_BOOK}|in "
        "reading order) (,|[,] and)"
    )
    kind = (
        f"([square|one] of (its|my|that) [own] colour|{{kind:colours}} [square|one]) [[that] {WE} (come to|"
        "meet|reach|find|see)]"
    )
    grammar.add(
        "clause",
        lambda rank, kind=ALIKE: ranked_among(kind, rank[0], EARLIER if rank[1] else LATER),
        f"{book} (i am [standing] [on]|mine is|my square is) the [very] {{rank}} {kind}",
    )
    numbering = (
        f"(number|numbering|count|counting|if {WE} (number|numbered)) the squares {_LIKE_A_BOOK} "
        "[[,] (starting (with|at|from)|from|with) a1 [(as|=) one]] (,|[,] and)"
    )
    place = m.Sum((m.Size(EARLIER), 1), (1, 1))
    grammar.add(
        "clause",
        lambda numerical: m.Fits(place, numerical),
        f"{numbering} (i am [on] [square] [number]|(mine|my number|my square's number) is|i (get|have)) "
        "{numerical}",
    )
    grammar.add(
        "clause",
        lambda number: m.Fits(place, m.Quantity(most=number)),
        f"{numbering} i am (in|among) the (top|first) {{number}}",
    )
