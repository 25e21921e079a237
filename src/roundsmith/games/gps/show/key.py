"""A round's answer key, for `solve`."""

from string import ascii_uppercase
from typing import Any

from roundsmith.games.gps.language.readback import reading
from roundsmith.games.gps.proof.findings import Solved
from roundsmith.games.gps.proof.verdicts import explained, nearest_misses
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search.difficulty import grade
from roundsmith.games.gps.show.views import TruthMap

_INITIALS = ["".join(letter for at, letter in enumerate("NESW") if bits >> at & 1) for bits in range(16)]


def truth_maps(puzzle: Puzzle) -> tuple[TruthMap, ...]:
    columns, rows = range(puzzle.board.width), range(puzzle.board.height)
    return tuple(
        tuple(
            tuple(_INITIALS[truth >> 4 * (column * len(rows) + row) & 15] for column in columns)
            for row in rows
        )
        for truth in puzzle.truths
    )


def _map_lines(holds: TruthMap) -> list[str]:
    true = sum(len(facings) for row in holds for facings in row)
    heading = (
        f"   True from {true} of {4 * len(holds) * len(holds[0])} squares and facings (* is any facing):"
    )
    cells = [[{"": ".", "NESW": "*"}.get(facings, facings) for facings in row] for row in holds]
    width = max(len(cell) for row in cells for cell in row)
    rows = [("", ascii_uppercase[: len(cells[0])]), *enumerate(cells, 1)]
    return [
        heading,
        *(f"   {label:>3} {' '.join(cell.ljust(width) for cell in row)}".rstrip() for label, row in rows),
    ]


def round_key(puzzle: Puzzle, solved: Solved) -> tuple[list[str], dict[str, Any]]:
    statements, lines = [], []
    for number, (clue, holds) in enumerate(zip(puzzle.clues, truth_maps(puzzle), strict=True), 1):
        statements.append({"text": clue.text, "reading": reading(clue.meaning), "holds": holds})
        lines += [f"{number}. {clue.text}", f"   Read as: {reading(clue.meaning)}.", *_map_lines(holds)]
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
