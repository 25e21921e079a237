"""Checks on a whole statement, for words whose reach the grammar cannot judge one phrase at a time.

A sentence that format 1 accepted must not become an error, so most of these only warn.
"""

import re
from collections.abc import Callable
from functools import cache
from itertools import combinations

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE
from roundsmith.games.gps.language.sentences.shapes import may_hold_me, only_meet_at_me
from roundsmith.language.grammar import Doubt

_Test = Callable[[str, m.Statement], bool]

_COLOUR = f"(?:{'|'.join(m.COLOURS)})"
_STRAIGHT = r"\b(?:direct|directly|straight|due|dead|line|immediate|immediately)\b"
_PRESENT = r"(?:\b(?:is|are|am)\b|'[ms]\b|'re\b)"
_WOULD = r"(?:\bwould(?:n't)?\b|'d\b)"
_NOT_MINE = (
    r"\b(?:other than|besides|excluding|apart from|aside from|except(?: for)?|not (?:counting|including))"
    r" (?:mine|my own)\b(?! \w)"
)


def _counted(statement: m.Term) -> list[m.Squares]:
    """The sets that a statement counts or picks from, other than inside a description."""
    if isinstance(statement, m.Size | m.Extreme):
        return [statement.squares]
    parts = [] if isinstance(statement, m.Among) else statement.parts()
    return [squares for part in parts for squares in _counted(part)]


def _colours(squares: m.Squares) -> m.Colours:
    every = [part.colours for part in m.overlapping(squares) if isinstance(part, m.Coloured)]
    return m.ANY_COLOUR.intersection(*every)


def _place(squares: m.Squares) -> list[m.Squares]:
    return [part for part in m.overlapping(squares) if not isinstance(part, m.Coloured | m.Alike | m.Hued)]


def _is_a_direction(part: m.Squares) -> bool:
    return isinstance(part, m.Line) or (isinstance(part, m.Toward) and (part.least, part.most) == (1, m.FAR))


def _are_lopsided(text: str, first: m.Squares, second: m.Squares) -> bool:
    """Whether each has a direction, and only one has some further limit."""
    ways = [[*filter(_is_a_direction, _place(squares))] for squares in (first, second)]
    if any(len(way) != 1 for way in ways) or re.search(r"\b(?:anywhere|somewhere)\b", text):
        return False
    limits = [{*_place(squares)} - {*way} for squares, way in zip((first, second), ways, strict=True)]
    is_one_straight = type(ways[0][0]) is m.Line and type(ways[1][0]) is m.Toward
    if is_one_straight and not any(limits):
        return len(re.findall(_STRAIGHT, text)) == 1
    return type(ways[0][0]) is type(ways[1][0]) and bool(limits[0]) != bool(limits[1])


def _limits_one_side(text: str, statement: m.Statement) -> bool:
    counted = _counted(statement)
    if len(counted) == 1:
        choice = next((part for part in m.overlapping(counted[0]) if isinstance(part, m.Union)), None)
        return bool(choice and _is_a_direction(choice.sets[0]) and _are_lopsided("", *choice.sets[::-1][:2]))
    if len(counted) != 2 or not _are_lopsided(text, *counted):
        return False
    is_one_kind = _colours(counted[0]) == _colours(counted[1])
    if any(isinstance(term, m.Compare) for term in (statement, *statement.parts())):
        return is_one_kind or not {*_place(counted[0])}.isdisjoint(_place(counted[1]))
    is_one_clause = len(re.findall(_PRESENT, text)) == 1 and "," not in text
    ends_with_a_line = not {idioms.MY_ROW, idioms.MY_COLUMN}.isdisjoint(_place(counted[1]))
    return is_one_clause and (is_one_kind or ends_with_a_line)


def _matches_itself(text: str, statement: m.Statement) -> bool:
    if re.search(r"\b(?:counting|includ\w+|counts|counted)\b", text) or m.Hued() in statement.walk():
        return False
    is_a_likeness = bool(re.search(r"\b(?:shar(?:e|es|ing)|match\w*|same|different)\b", text))
    for term in statement.walk():
        if isinstance(term, m.Fits) and isinstance(term.number, m.Size) and term.free == {m.ME}:
            parts = m.overlapping(term.number.squares)
            is_settled = term.quantity in (m.SOME, m.NONE)
            is_mine = ALIKE in parts or m.Outside(~ALIKE) in parts
            if is_mine and (is_a_likeness or is_settled) and _surely_holds_me(term.number.squares):
                return True
    return False


def _surely_holds_me(squares: m.Squares) -> bool:
    place = [part for part in _place(squares) if part != m.Outside(~ALIKE)]
    return _colours(squares) == m.ANY_COLOUR and all(map(idioms.converse, place)) and may_hold_me(squares)


def _may_be_other_than_that(text: str, statement: m.Statement) -> bool:
    """Whether "other" follows a square, not mine, that it could be other than."""
    for first, second in combinations(_counted(statement), 2):
        leaves_me_out = ~HERE in m.overlapping(second) or not _is_spoken_for(text)
        is_named = not {HERE, ~HERE, ALIKE} & {*m.overlapping(first)} and ALIKE not in m.overlapping(second)
        are_akin = _colours(first) <= _colours(second) or isinstance(m.overlapping(second)[-1], m.Outside)
        here, there = (idioms.overlap(filter(idioms.converse, _place(it))) for it in (first, second))
        if leaves_me_out and is_named and are_akin and not only_meet_at_me(here, there):
            return True
    return False


def _is_spoken_for(text: str) -> bool:
    return not re.search(r"\b(?:another|every other|all (?:the )?other)\b", text)


def _pools_a_choice(text: str, statement: m.Statement) -> bool:
    counted = _counted(statement)
    if not counted:
        return False
    is_pooled = any(
        isinstance(part, m.Union) for whole in m.overlapping(counted[-1]) for part in m.overlapping(whole)
    )
    if isinstance(statement, m.Compare) and len(counted) == 2:
        sides = [m.overlapping(squares) for squares in counted]
        is_of_one_side = is_pooled and not any(isinstance(part, m.Union) for part in sides[0])
        return is_of_one_side or len(_colours(counted[0])) == 1 < len(_colours(counted[1]))
    return is_pooled and m.Hued() in statement.walk()


def _may_be_of_those(text: str, statement: m.Statement) -> bool:
    counted = _counted(statement)
    if len(counted) != 2 or _colours(counted[0]) != _colours(counted[1]):
        return False
    here, there = (idioms.overlap(_place(squares)) for squares in counted)
    return not only_meet_at_me(here, there)


def _would_count_me(statement: m.Statement) -> bool:
    """Whether to leave my square out does anything."""
    places = [
        part for squares in _counted(statement) for whole in _place(squares) for part in m.overlapping(whole)
    ]
    return all(may_hold_me(part) for part in places if part != ~HERE)


def _always(text: str, statement: m.Statement) -> bool:
    return True


def _is_of_my_square(text: str, statement: m.Statement) -> bool:
    return any(
        isinstance(term, m.Among) and isinstance(term.squares, m.Coloured) for term in statement.walk()
    )


def _warning(why: str, advice: str) -> Doubt:
    return Doubt(why, advice=advice, code="doubtful-sentence")


_SECOND_OBJECT = (
    rf"^i\b.* (?:to|beside|touching|touch|border|of) (?:an?|the) {_COLOUR}(?: \w+)?,? (?:and|or|but not)"
    rf" (?:an? )?{_COLOUR}(?: square)?"
)
_REPEAT_IT = 'Repeat the words that it belongs to, as in "next to a red square and next to a blue square".'

_SQUARE_OR_COLOUR = _warning(
    "may leave out my square, or my colour. It is read as my square",
    'Type "my own square" for this reading, or "colours other than mine" for the other.',
)

# The words that call for each check, its test, and the doubt. The refusals come first.
_CHECKS: tuple[tuple[str, _Test, Doubt], ...] = (
    (
        rf"^if [^(]*{_WOULD}[^(]* (?:and|but) (?!that|which)(?:\w+ )*?\w*{_PRESENT}(?!.*{_WOULD})"
        rf"|^i(?: am|'m) [^(]* (?:and|but) (?:i ?)?{_WOULD}.* if ",
        _always,
        Doubt(
            'may or may not have every part under its "if"',
            advice='Put brackets round the "if" and its part.',
        ),
    ),
    (
        _SECOND_OBJECT,
        _is_of_my_square,
        Doubt("may say its second colour of my own square", advice=_REPEAT_IT),
    ),
    (
        rf"\b(?:and|but|then|while)\b.*\b(?:an)?other (?:{_COLOUR}|square|tile|cell|one|neighbo)",
        _may_be_other_than_that,
        Doubt(
            'has "other", which may leave out my square, or the square that was just named',
            advice='Count them all at once, as in "there are at least 2 red squares in my row".',
        ),
    ),
    (
        rf"{_SECOND_OBJECT} in my (?:row|column)\W*$",
        _always,
        _warning(
            "may place its second square as it does the first. It is read as anywhere there", _REPEAT_IT
        ),
    ),
    (
        r"\b(?:than|as|and|but|or)\b",
        _limits_one_side,
        _warning(
            "limits just one of its two places, and may mean that for both. It is read for the one",
            'Give each place its limit, or put "anywhere" before the one that has none.',
        ),
    ),
    (
        r"\b(?:colou?r|match\w*)\b",
        _matches_itself,
        _warning(
            "is read as counting my own square, which always has my colour",
            'Type "other square" to leave it out, or end with ", including my square".',
        ),
    ),
    (
        r"\b(?:than|twice|repeat\w*)\b.* or ",
        _pools_a_choice,
        _warning(
            'has "or", which may mean each by itself or all together. It is read as all together',
            'For each by itself, write a part for each, joined by "and".',
        ),
    ),
    (
        r"\bbut (?:none|only|just)\b",
        _may_be_of_those,
        _warning(
            "may or may not be about the squares of its first part. It is read as about any squares",
            'For those squares, give the second part both places, as in "in my row and on an edge".',
        ),
    ),
    (
        rf"\b(?:least|most|than) \w+ {_COLOUR}(?:s| squares?)? and (?:\d+|one|two|three|four|five) {_COLOUR}",
        _always,
        _warning(
            "may or may not bound its second number too. It is read as exactly that number",
            'Put "exactly" or the same bound before the second number.',
        ),
    ),
    (
        rf"\bthere are {_COLOUR}(?:s| squares) both\b",
        lambda _, statement: len(_counted(statement)) == 1,
        _warning(
            "may mean some in each place. It is read as one square that is in both",
            'Type "there is a" for this reading, or write a part for each place.',
        ),
    ),
)


@cache
def _pattern(words: str) -> re.Pattern[str]:
    return re.compile(words)


def second_thoughts(text: str, statement: m.Statement) -> tuple[m.Statement, list[Doubt]]:
    text = " ".join(text.casefold().replace("’", "'").split())
    doubts = [
        doubt for words, test, doubt in _CHECKS if _pattern(words).search(text) and test(text, statement)
    ]
    if _pattern(_NOT_MINE).search(text) and "square" not in text and m.Hued() in statement.walk():
        if _pattern(f"colou?rs? {_NOT_MINE}").search(text) or not _would_count_me(statement):
            statement = idioms.rewritten(statement, lambda term: ~ALIKE if term == ~HERE else None)
        else:
            doubts.append(_SQUARE_OR_COLOUR)
    return statement, doubts
