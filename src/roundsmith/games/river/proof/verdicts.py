"""What is wrong with a proved round, and why."""

from collections.abc import Iterator
from dataclasses import replace

from roundsmith.games.kit.records import SUGGEST_HINT
from roundsmith.games.river.proof.findings import Solved
from roundsmith.games.river.proof.reach import named
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.problems import Problem
from roundsmith.text.phrasing import counted, listed


def verdicts(puzzle: Puzzle, solved: Solved) -> Iterator[Problem]:
    for index in solved.unsafe_start:
        message = f"Interaction {index + 1} fires at the start, before any crossing."
        hint = 'Everything starts together, with the boat. Add "without" something, or say "left together".'
        yield _about(puzzle, index, Problem("unsafe-start", message, hint))
    if solved.blocking:
        message = "No list of crossings gets everything across."
        verb = "blocks" if len(solved.blocking) == 1 else "together block"
        spoiler = f"{message} {named(puzzle, solved.blocking)} {verb} it, and no smaller set does."
        hint = (
            f"Remove or narrow one of the interactions that block it, or make the boat larger. {SUGGEST_HINT}"
        )
        yield Problem("unsolvable", message, hint, at=("interactions",), spoiler=spoiler)
    if solved.solution:
        yield from _broken_promises(puzzle, solved, solved.solution)
    for index in solved.dead:
        message = f"No trial can make interaction {index + 1} fire."
        hint = "It may need a larger boat, or another interaction may always come first. Change or remove it."
        yield _about(puzzle, index, Problem("dead-interaction", message, hint, "warning"))
    for index in solved.unseen:
        message = f"No trial was found that makes interaction {index + 1} fire, nor a proof that none can."
        hint = "There are too many trials to search them all. Change it, or make the rules count less far."
        yield _about(puzzle, index, Problem("unseen-interaction", message, hint, "warning"))
    yield from _locked_buzz(puzzle, solved)
    for index in solved.one_sided:
        yield _banks_differ(puzzle, index)


def _about(puzzle: Puzzle, index: int, problem: Problem) -> Problem:
    spoiler = f"{problem.message} It is read as: {puzzle.interactions[index].reading}."
    return replace(problem, at=("interactions", index), spoiler=spoiler)


def _locked_buzz(puzzle: Puzzle, solved: Solved) -> Iterator[Problem]:
    most = len(puzzle.interactions) - len(solved.dead)
    need = f"Players must see {counted(puzzle.buzz_threshold, 'interaction')} before they may buzz"
    if most < puzzle.buzz_threshold:
        message = f"{need}, and {'at most' if solved.unseen else 'only'} {most} can ever fire."
        yield Problem(
            "cannot-buzz", message, "Change or remove those that cannot fire.", at=("interactions",)
        )
    elif (seen := most - len(solved.unseen)) < puzzle.buzz_threshold:
        message = f"{need}, and only {seen} could be shown to fire."
        yield Problem("unproved", message, "Change or remove those that were not.", at=("interactions",))


def _banks_differ(puzzle: Puzzle, index: int) -> Problem:
    message = (
        "A rule tells the two banks or the two ways apart, but the published rules say that they are alike."
    )
    hint = (
        'If that is meant, add "banks: differ" at the top of the file. The announcement says so either way.'
    )
    rule = puzzle.interactions[index]
    spoiler = f"{message} Interaction {index + 1} is read as: {rule.reading}."
    return Problem("banks-differ", message, hint, "warning", at=("interactions", index), spoiler=spoiler)


def plan_words(puzzle: Puzzle, plan: Plan) -> str:
    return "; ".join(listed(puzzle.labels(cargo)) or "nothing" for cargo in plan)


def _broken_promises(puzzle: Puzzle, solved: Solved, solution: Plan) -> Iterator[Problem]:
    if puzzle.stated_crossings not in (None, len(solution)):
        message = "The shortest solution does not have the stated number of crossings."
        spoiler = (
            f"The shortest solution has {counted(len(solution), 'crossing')}, not {puzzle.stated_crossings}: "
            f"{plan_words(puzzle, solution)}."
        )
        hint = f"Correct the number, or change the interactions. {SUGGEST_HINT}"
        yield Problem("wrong-answer", message, hint, at=("crossings",), spoiler=spoiler)
    if solved.rival:
        message = "There is more than one shortest solution, reversals aside."
        spoiler = (
            f"There are {f'{solved.solutions:,}' if solved.solutions else 'several'} shortest solutions. "
            f"One is: {plan_words(puzzle, solution)}. "
            f"Another is: {plan_words(puzzle, solved.rival)}."
        )
        hint = f'Add an interaction that rules out the others, or remove "unique: true". {SUGGEST_HINT}'
        yield Problem("many-answers", message, hint, at=("unique",), spoiler=spoiler)
