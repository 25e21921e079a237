"""The proofs of one match: its two maxima, and a verdict on each contract."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from roundsmith.games.divide.proof.board import Board
from roundsmith.games.divide.proof.sums import highest_sum, top_numbers
from roundsmith.games.divide.puzzle import Contract, DivideMatch, Play
from roundsmith.games.divide.referee.claims import is_legal
from roundsmith.games.divide.referee.scoring import standings
from roundsmith.problems import Problem
from roundsmith.proof.solver import Deadline, Solver, Unproved, disagreement
from roundsmith.text.phrasing import counted, quoted

# The formula for bonuses grows with the square of the numbers that may be claimed.
_WIDEST_BOARD = 600
_ANYTHING = Contract("", 0)


@dataclass(frozen=True)
class Maximum:
    value: int
    witness: Play


@dataclass
class Findings:
    """A maximum that is unproved is None, and so is the witness of a contract that is impossible.

    An unproved contract has no entry.
    """

    claim_sum: Maximum | None = None
    bonuses: Maximum | None = None
    contracts: dict[str, Play | None] = field(default_factory=dict)


def prove_match(match: DivideMatch, deadline: Deadline, problems: list[Problem]) -> Findings:
    findings = Findings()
    with _reporting(problems):
        value, play = highest_sum(match, deadline)
        findings.claim_sum = Maximum(value, _confirmed(match, play, replace(_ANYTHING, claim_sum=value)))
        findings.bonuses = _most_bonuses(match, deadline)
    for index, contract in enumerate(match.contracts):
        with _reporting(problems, "contracts", index):
            findings.contracts[contract.name] = witness = _witness(match, contract, findings, deadline)
            if witness is None:
                problems.append(_impossible(match, contract, findings).under("contracts", index))
    return findings


@contextmanager
def _reporting(problems: list[Problem], *at: str | int) -> Iterator[None]:
    try:
        yield
    except Unproved as unproved:
        problems.extend(problem.under(*at) for problem in unproved.problems)


def _confirmed(match: DivideMatch, play: Play, goal: Contract) -> Play:
    if not is_legal(match, play) or not standings(match, play)[0].fulfils(goal):
        raise disagreement("what a match scores")
    return play


def _boards(match: DivideMatch) -> Iterator[Board]:
    """Ever wider parts of the line, and then all of it. A part can show a yes, but only all shows a no."""
    width = (len(match.rounds) + 3) * match.rounds[-1].lines
    while 1.5 * width < len(match.numbers) and width <= _WIDEST_BOARD:
        yield Board(match, match.numbers[-width:])
        width *= 2
    if len(match.numbers) > _WIDEST_BOARD:
        message = "The line is too long for these bonuses to be settled, so nothing is known either way."
        raise Unproved(Problem("unproved", message, f"Use at most {_WIDEST_BOARD} numbers, or more players."))
    yield Board(match, match.numbers)


def _stated(board: Board, deadline: Deadline, with_bonuses: bool) -> Solver:
    z3 = Solver("QF_FD", deadline)
    board.state(z3)
    if with_bonuses:
        board.state_bonuses(z3)
    return z3


def _example(z3: Solver, board: Board, goal: Contract) -> Play | None:
    values = z3.example(board.fulfils(goal), board.choices())
    return None if values is None else _confirmed(board.match, board.play(values), goal)


def _most_bonuses(match: DivideMatch, deadline: Deadline) -> Maximum:
    best = Maximum(-1, ())
    for board in _boards(match):
        z3 = _stated(board, deadline, with_bonuses=True)
        # Most settings allow every bonus, so that is asked first.
        target = match.bonus_chances
        while best.value < match.bonus_chances:
            if play := _example(z3, board, replace(_ANYTHING, bonuses=target)):
                best = Maximum(standings(match, play)[0].bonuses, play)
            elif target == best.value + 1:
                break
            target = best.value + 1
        if best.value == match.bonus_chances:
            break
    return best


def _witness(match: DivideMatch, contract: Contract, known: Findings, deadline: Deadline) -> Play | None:
    for maximum, asked in ((known.claim_sum, contract.claim_sum), (known.bonuses, contract.bonuses)):
        if maximum and asked is not None and asked > maximum.value:
            return None
        if maximum and standings(match, maximum.witness)[0].fulfils(contract):
            return maximum.witness
    if (
        contract.alone
        and contract.bonuses
        and not _witness(match, replace(contract, bonuses=0), known, deadline)
    ):
        return None
    for board in _boards(match) if contract.bonuses else [Board(match, top_numbers(match))]:
        if play := _example(_stated(board, deadline, contract.bonuses > 0), board, contract):
            return play
    return None


def _impossible(match: DivideMatch, contract: Contract, known: Findings) -> Problem:
    key: tuple[str, ...] = ()
    if known.claim_sum and contract.claim_sum is not None and contract.claim_sum > known.claim_sum.value:
        most, key = known.claim_sum.value, ("claim_sum",)
        reason = (
            f"it needs claims that add up to {contract.claim_sum}, and the highest possible sum is {most}"
        )
        hint = f'Give it "claim_sum: {most}" or less, or use higher numbers.'
    elif known.bonuses and contract.bonuses > known.bonuses.value:
        most, key = known.bonuses.value, ("bonuses",)
        reason = f"it needs {counted(contract.bonuses, 'bonus', 'bonuses')}, and the most possible is {most}"
        hint = f'Give it "bonuses: {most}" or fewer, or allow more claims or numbers.'
    elif contract.alone and match.rounds[-1].lines == 1:
        key, reason = ("alone_on_home_line",), "the last round has one line, which everyone shares"
        hint = "Add a round with more lines, or leave this contract out."
    else:
        reason, hint = "its conditions cannot all hold in one match", "Ask for less, or split it in two."
    if match.has_standard_contracts:
        hint += ' The standard contracts apply until the file lists its own under "contracts:".'
    return Problem(
        "impossible-contract", f"Nobody can fulfil {quoted(contract.name)}: {reason}.", hint, at=key
    )
