"""Telling answers from table talk."""

import re

from roundsmith.chat.heard import Heard, move, near_miss, talk
from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.language.terms import FACINGS
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.referee.judging import read_answer, stance_in
from roundsmith.referee.messages import RefusedWords
from roundsmith.text.phrasing import nearest

_SQUARE = re.compile(r"([a-z])([0-9]{1,2})|([0-9]{1,2})([a-z])")
_BETWEEN = frozenset({"or", "and", "facing", "at", "on", "maybe"})
_OTHER_FACINGS = frozenset(
    [
        "n",
        "s",
        "e",
        "w",
        "ne",
        "nw",
        "se",
        "sw",
        "up",
        "down",
        "left",
        "right",
        "northeast",
        "northwest",
        "southeast",
        "southwest",
    ]
)
_REMARK = frozenset({"not", "was", "why", "wasn", "isn", "said", "thought", "had", "you", "tried"})


def hear_answer(puzzle: Puzzle, text: str, is_expected: bool) -> Heard:
    """Answers are raced in the open, so none is secret."""
    try:
        read_answer(puzzle, text)
    except RefusedWords as refused:
        is_meant = is_expected and (stance_in(text) is not None or _is_attempt(puzzle, text))
        return near_miss(str(refused)) if is_meant else talk(str(refused))
    return move(text)


def _is_attempt(puzzle: Puzzle, text: str) -> bool:
    """Whether the text is squares, alone or with facings and a few other words."""
    words = [word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in _BETWEEN]
    rest = [word for word in words[:20] if not _is_square(puzzle, word)]
    others = [word for word in rest if word not in _OTHER_FACINGS and not nearest(word, FACINGS, 0.75)]
    has_square, has_facing = len(rest) < len(words[:20]), len(others) < len(rest)
    return has_square and len(others) <= 3 * has_facing and not _REMARK.intersection(words)


def _is_square(puzzle: Puzzle, word: str) -> bool:
    if not (square := _SQUARE.fullmatch(word)):
        return False
    letter, number = square[1] or square[4], square[2] or square[3]
    return Stance(ord(letter) - ord("a"), int(number) - 1, 0).is_on(puzzle.grid)
