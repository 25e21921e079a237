"""Which squares "other than me" is said of, where one square is described by those round it."""

import re

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE
from roundsmith.games.gps.language.sentences.shapes import is_one, may_hold_me
from roundsmith.language.grammar import Doubt

_BUT_ME = (
    r"\b(?:(?:other than|besides|excluding|(?:apart|aside) from|except(?: for)?|ignoring|leaving out"
    r"|not (?:counting|including)) (?:me|myself|mine|my|the (?:square|one))"
    r"|(?:me|myself|mine|my own|square) (?:excluded|aside|not included|not counted))\b"
)
_RELATION = r"\b(?:next to|adjacent|beside|touch|border|neighbo|has|have|of an?\b|behind an?\b|from an?\b)"
_EITHER = "may leave me out of the squares that it names first, or of the others. It is read as of the {}"
_ADVICE = 'Start with "Other than me," for the first, or use a formula for the others.'
_OF_THE_FIRST = Doubt(_EITHER.format("first"), advice=_ADVICE, code="doubtful-sentence")
_OF_THE_OTHERS = Doubt(
    _EITHER.format("others"),
    advice='Leave out the comma for this reading, or start with "Other than me," for the first.',
    code="doubtful-sentence",
)


def with_exception_placed(text: str, statement: m.Statement) -> tuple[m.Statement, list[Doubt]]:
    said = re.search(_BUT_ME, text)
    if not said:
        return statement, []
    before = text[: said.start()]
    placed: m.Statement = idioms.rewritten(statement, _moved_inward)
    if not re.search(_RELATION, before):
        return placed, []
    if any(_is_described_but_not_me(term) for term in placed.walk()):
        return placed, [_OF_THE_FIRST]
    is_set_off = before.endswith((", ", "(")) and any(map(_is_a_bare_predicate, statement.walk()))
    return placed, [_OF_THE_OTHERS] * is_set_off


def _flat(squares: m.Squares) -> list[m.Squares]:
    if not isinstance(squares, m.Overlap):
        return [squares]
    return [part for whole in squares.sets for part in _flat(whole)]


def _without_me(term: m.Term) -> m.Term | None:
    """The count of the squares round another, with mine left out."""
    if not isinstance(term, m.Size) or is_one(term.squares):
        return None
    parts = _flat(term.squares)
    is_seen = any(isinstance(it.squares if isinstance(it, m.Outside) else it, m.From) for it in parts)
    is_picked = any(isinstance(part, m.Foremost) for part in parts)
    return m.Size(term.squares & ~HERE) if is_seen and not is_picked and ~HERE not in parts else None


def _is_described(squares: m.Squares) -> bool:
    return bool(idioms.rewritten(squares, _without_me) != squares)


def _is_described_but_not_me(term: m.Term) -> bool:
    if isinstance(term, m.Size) and any(isinstance(it, m.Foremost) for it in _flat(term.squares)):
        return _is_described(term.squares)
    return isinstance(term, m.Overlap) and ~HERE in term.sets and _is_described(term)


def _is_a_bare_predicate(term: m.Term) -> bool:
    """Whether it is what "every" says of its squares, which would be false of mine whatever is round it."""
    match term:
        case m.Outside(m.Overlap((m.Such() as described, last))):
            return last == ~HERE and _is_described(described)
    return False


def _moved_inward(term: m.Term) -> m.Term | None:
    if isinstance(term, m.Outside) and _is_a_bare_predicate(term):
        return m.Outside(idioms.rewritten(m.overlapping(term.squares)[0], _without_me))
    if not isinstance(term, m.Overlap) or ~HERE not in term.sets or not _is_described(term):
        return None
    rest = tuple(part for part in term.sets if part != ~HERE)
    subject = m.Overlap(tuple(_flat(m.Overlap(rest))))
    # There is no sense in leaving me out of one named square, or of squares that I cannot be among.
    if may_hold_me(subject) and not is_one(subject):
        return None
    moved: m.Term = idioms.rewritten(m.Overlap(rest) if len(rest) > 1 else rest[0], _without_me)
    return moved
