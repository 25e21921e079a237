"""A round's answers: the search finds them, and Z3 confirms that they are all there are."""

from dataclasses import dataclass

from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.proof.encoding import Encoding
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search.board import tally
from roundsmith.proof import smt
from roundsmith.proof.solver import Deadline, disagreement, solver

_COMMANDS_AT_ONCE = 500


@dataclass(frozen=True)
class Solved:
    """Statements are numbered from 1."""

    answers: dict[Stance, int]  # in order, each with its false statement
    constants: dict[int, bool]  # the statements that are true from everywhere, or from nowhere


def search(puzzle: Puzzle) -> Solved:
    board = puzzle.board
    _, one_false, _ = tally(puzzle.truths, board.everywhere)
    return Solved(
        {stance: puzzle.false_statements(stance)[0] for stance in board.stances(one_false)},
        {
            number: bool(truth)
            for number, truth in enumerate(puzzle.truths, 1)
            if truth in (0, board.everywhere)
        },
    )


def confirm(puzzle: Puzzle, claimed: Solved, deadline: Deadline) -> None:
    """Raises `Unproved` unless Z3 proves that no stance contradicts the claim."""
    encoding, statements = Encoding(puzzle.grid, deadline), []
    for clue in puzzle.clues:
        deadline.remaining()
        statements.append(encoding.statement(clue.meaning))
    falsehoods = [smt.negated(statement) for statement in statements]
    is_answer = smt.all_of([smt.any_of(falsehoods), smt.at_most(falsehoods, 1)])
    listed = {encoding.stance(stance): number for stance, number in claimed.answers.items()}
    contradictions = [
        f"(xor {is_answer} {smt.any_of(listed)})",
        *(smt.all_of([there, statements[number - 1]]) for there, number in listed.items()),
        *(smt.literal(statements[number - 1], not truth) for number, truth in claimed.constants.items()),
    ]
    with solver(deadline) as z3:
        # Z3's own timer does not run while it reads.
        for at in range(0, len(encoding.commands), _COMMANDS_AT_ONCE):
            deadline.remaining()
            z3.tell("".join(encoding.commands[at : at + _COMMANDS_AT_ONCE]))
        # The first question shows that the second is not `unsat` merely because I can stand nowhere.
        if not z3.possible(next(iter(listed), smt.TRUE)) or z3.possible(smt.any_of(contradictions)):
            raise disagreement("this round's answers")


def solve(puzzle: Puzzle, deadline: Deadline) -> Solved:
    puzzle.work_out_truths(deadline.remaining)
    claimed = search(puzzle)
    confirm(puzzle, claimed, deadline)
    return claimed
