"""Ruling on one answer."""

import re
from functools import lru_cache

from roundsmith.chat.unwrapping import STRUCK_OUT, is_struck_out, unwrapped
from roundsmith.games.gps.language.answers import Stance, parse_answer, square_name
from roundsmith.games.gps.proof.verdicts import falsehood
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.kit.records import Verdict
from roundsmith.referee.messages import RefusedWords
from roundsmith.text.phrasing import quoted

_MEANINGFUL = re.compile(r"(?i)north|south|east|west|[nsew]|[a-z][0-9]{1,3}")
_LEAD_IN = re.compile(
    r"(?i)(?:(?:my |final )*(?:answer|guess)(?: is)?|i (?:guess|say)|it['’]?s|it is|is it|i['’]?m|i am)\b"
)


def unwrap(text: str) -> str:
    return unwrapped(text, lambda piece: _MEANINGFUL.fullmatch(piece.removeprefix("@")) is not None)


@lru_cache(maxsize=4096)
def stance_in(text: str) -> Stance | None:
    """The answer in what a player typed, if it is nothing more than that."""
    bare = unwrap(text)
    lead_in = _LEAD_IN.match(bare)
    return parse_answer(bare[lead_in.end() :] if lead_in else bare)


def read_answer(puzzle: Puzzle, text: str) -> Stance:
    """Raises `RefusedWords` unless the text names one facing and one square of the grid."""
    stance = stance_in(text)
    if stance is None and is_struck_out(text):
        raise RefusedWords(f'{STRUCK_OUT} Write a square and a facing, like "A1, North".')
    if stance is None:
        typed = quoted(" ".join(text.split()), 40)
        raise RefusedWords(f'{typed} is not a square and a facing. Write one of each, like "A1, North".')
    if not stance.is_on(puzzle.grid):
        last = square_name(len(puzzle.grid[0]) - 1, len(puzzle.grid) - 1)
        raise RefusedWords(f"There is no square {square_name(*stance[:2])}: the grid runs from A1 to {last}.")
    return stance


def judge(puzzle: Puzzle, text: str) -> Verdict:
    stance = read_answer(puzzle, text)
    false = puzzle.false_statements(stance)
    correct = len(false) == 1
    ruling = f"{stance} is {'right' if correct else 'wrong'}: {falsehood(false)} there."
    statements = (f"  {number}. {puzzle.clues[number - 1].text}" for number in false)
    return Verdict(correct, (ruling, *statements), {"false_statements": false, "answer": str(stance)})
