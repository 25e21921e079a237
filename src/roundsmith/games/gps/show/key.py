"""A round's answer key, for `solve`."""

from typing import Any

from roundsmith.games.gps.language.readback import reading
from roundsmith.games.gps.proof.findings import Solved
from roundsmith.games.gps.proof.verdicts import explained, nearest_misses
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search.difficulty import grade


def round_key(puzzle: Puzzle, solved: Solved) -> tuple[list[str], dict[str, Any]]:
    statements = [{"text": clue.text, "reading": reading(clue.meaning)} for clue in puzzle.clues]
    lines = []
    for number, statement in enumerate(statements, 1):
        lines += [f"{number}. {statement['text']}", f"   Read as: {statement['reading']}."]
    lines += [f"Answer: {explained(puzzle, [stance])}." for stance in solved.answers]
    if not solved.answers:
        lines += [
            "No answer.",
            *(f"Near miss: {explained(puzzle, [miss])}." for miss in nearest_misses(puzzle)),
        ]
    lines.append(
        "Z3 proved that there is no other answer." if solved.answers else "Z3 proved that there is none."
    )
    details = {
        "statements": statements,
        "false_statement": {str(stance): number for stance, number in solved.answers.items()},
    }
    graded = grade(puzzle)
    return lines + graded.lines(), details | graded.details()
