"""What is wrong with a proved round, and why."""

from collections.abc import Iterator

from roundsmith.games.kit.records import SUGGEST_HINT
from roundsmith.games.river.proof.findings import Solved
from roundsmith.games.river.proof.reach import named
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.problems import Problem
from roundsmith.text.phrasing import counted, listed


def verdicts(puzzle: Puzzle, solved: Solved) -> Iterator[Problem]:
    for index in solved.unsafe_start:
        message = f"Interaction {index + 1} fires at the start, before any crossing."
        spoiler = f"{message} It is read as: {puzzle.interactions[index].reading}."
        hint = 'Everything starts together, with the boat. Add "without" something, or say "left together".'
        yield Problem("unsafe-start", message, hint, at=("interactions", index), spoiler=spoiler)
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
        spoiler = f"{message} It is read as: {puzzle.interactions[index].reading}."
        hint = "It may need a larger boat, or another interaction may always come first. Change or remove it."
        yield Problem(
            "dead-interaction", message, hint, "warning", at=("interactions", index), spoiler=spoiler
        )
    for index in solved.unseen:
        message = (
            f"No trial was found that makes interaction {index + 1} fire, nor a proof that there is none."
        )
        spoiler = f"{message} It is read as: {puzzle.interactions[index].reading}."
        hint = (
            "The rules count too far for every trial to be searched. Change it, or use lower fixed numbers."
        )
        yield Problem(
            "unseen-interaction", message, hint, "warning", at=("interactions", index), spoiler=spoiler
        )
    alive = len(puzzle.interactions) - len(solved.dead)
    if alive - len(solved.unseen) < puzzle.buzz_threshold <= alive:
        message = (
            f"Players must see {counted(puzzle.buzz_threshold, 'interaction')} before they may buzz, "
            f"and only {alive - len(solved.unseen)} could be shown to fire."
        )
        yield Problem("unproved", message, "Change or remove those that were not.", at=("interactions",))
    if alive < puzzle.buzz_threshold:
        message = (
            f"Players must see {counted(puzzle.buzz_threshold, 'interaction')} before they may buzz, "
            f"and {'at most' if solved.unseen else 'only'} {alive} can ever fire."
        )
        yield Problem(
            "cannot-buzz", message, "Change or remove those that cannot fire.", at=("interactions",)
        )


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
