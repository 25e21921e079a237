"""What is wrong with a proved round, and why."""

from collections.abc import Iterable, Iterator
from itertools import islice

from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.proof.findings import Solved
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search.edge_cases import edge_cases
from roundsmith.games.kit.records import SUGGEST_HINT
from roundsmith.problems import Problem
from roundsmith.text.phrasing import counted, listed

_MOST_SHOWN = 12


def verdicts(puzzle: Puzzle, solved: Solved) -> Iterator[Problem]:
    answers = solved.answers
    if not answers:
        message = "There is no square and facing from which exactly one statement is false."
        spoiler = f"{message} The nearest misses: {explained(puzzle, nearest_misses(puzzle))}."
        hint = f"Change or remove a statement. {SUGGEST_HINT}"
        yield Problem("no-answer", message, hint, at=("statements",), spoiler=spoiler)
    elif len(answers) > 1 and puzzle.unique:
        message = f"The round has {counted(len(answers), 'answer')}, and should have one"
        more = f"; and {len(answers) - _MOST_SHOWN} more" if len(answers) > _MOST_SHOWN else ""
        spoiler = f"{message}: {explained(puzzle, islice(answers, _MOST_SHOWN))}{more}."
        advice = 'Add a statement that is true only at your answer, or allow all with "unique: false". '
        hint = advice + SUGGEST_HINT
        yield Problem("many-answers", f"{message}.", hint, at=("statements",), spoiler=spoiler)
    if (stated := puzzle.stated_answer) and stated not in answers:
        message = "The stated answer is not an answer."
        real = f" The statements lead to {listed(islice(answers, _MOST_SHOWN), 'or')}." if answers else ""
        if stated.is_on(puzzle.grid):
            spoiler = f"{message} At {explained(puzzle, [stated])}, and exactly one must be.{real}"
        else:
            spoiler = f"{message} {stated} lies outside the grid.{real}"
        hint = f"Correct the answer or the statements. {SUGGEST_HINT}"
        yield Problem("wrong-answer", message, hint, at=("answer",), spoiler=spoiler)
    for number, truth in solved.constants.items():
        # Which way it goes would tell a reader the round's false statement.
        message = f"Statement {number} is the same from every square and facing."
        spoiler = f"Statement {number} is {str(truth).lower()} from every square and facing."
        hint = "Players learn nothing about the square from it. Check its colours and numbers, or replace it."
        yield Problem(
            "constant-statement", message, hint, "warning", at=("statements", number - 1), spoiler=spoiler
        )
    if len(answers) == 1 or not puzzle.unique:
        yield from _edge_case_note(puzzle, answers)


def _edge_case_note(puzzle: Puzzle, answers: Iterable[Stance]) -> Iterator[Problem]:
    """It is placed on the whole list, since naming the statement would narrow the answer down."""
    reasons = [
        f"From {stance}, statement {number} is {str(number not in puzzle.false_statements(stance)).lower()}: "
        f"{case}."
        for stance in islice(answers, _MOST_SHOWN)
        for number, case in edge_cases(puzzle, stance).items()
    ]
    if reasons:
        message = "An answer rests on an edge case."
        spoiler = " ".join([message, *reasons[:_MOST_SHOWN]])
        hint = "The announcement defines it, but a player in a hurry may not expect it. Reword the statement."
        yield Problem("edge-case", message, hint, "note", at=("statements",), spoiler=spoiler)


def nearest_misses(puzzle: Puzzle, most: int = 5) -> list[Stance]:
    """The stances where the number of false statements is closest to one."""
    every = puzzle.board.stances(puzzle.board.everywhere)
    gaps = {stance: abs(len(puzzle.false_statements(stance)) - 1) for stance in every}
    least = min(gaps.values())
    return [stance for stance, gap in gaps.items() if gap == least][:most]


def explained(puzzle: Puzzle, stances: Iterable[Stance]) -> str:
    return "; ".join(f"{stance}, {falsehood(puzzle.false_statements(stance))}" for stance in stances)


def falsehood(numbers: list[int]) -> str:
    if len(numbers) > 1:
        return f"statements {listed(numbers)} are false"
    return f"statement {numbers[0]} is false" if numbers else "no statement is false"
