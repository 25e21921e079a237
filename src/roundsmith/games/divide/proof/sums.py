"""The highest sum of one player's claims."""

from roundsmith.games.divide.puzzle import DivideMatch, Play, on_line
from roundsmith.proof import smt
from roundsmith.proof.solver import Deadline, Solver


def top_numbers(match: DivideMatch) -> range:
    """The only numbers that a highest sum needs.

    Lines never join, so a player claims at most one number a round on any line of the last round. A claim
    below that many of the line's highest can be swapped for one of them, and stays legal.
    """
    return match.numbers[-len(match.rounds) * match.rounds[-1].lines :]


def highest_sum(match: DivideMatch, deadline: Deadline) -> tuple[int, Play]:
    """The sum, and a match that has it. The player is alone on the home line there, if anyone can be."""
    numbers, last = top_numbers(match), match.rounds[-1]
    claims = {_claim(index, number): number for index in range(len(match.rounds)) for number in numbers}
    claim_sum = smt.total(f"(* {smt.number(number)} {claim})" for claim, number in claims.items())
    best, found = match.numbers[-1] - 1, {}
    z3 = Solver("ALL", deadline)
    z3.tell(smt.declarations(claims, "Int"))
    z3.assume(smt.all_of(f"(<= 0 {claim} 1)" for claim in claims))
    for number in numbers:
        z3.assume(f"(<= {smt.total(_claim(index, number) for index in range(len(match.rounds)))} 1)")
    # With the home line fixed this is a flow problem, which Z3 settles with little search.
    for home in reversed(numbers[-last.lines :]):
        with z3.scope():
            _assume_legal(z3, match, home)
            step = 1
            while step:
                values = z3.example(f"(>= {claim_sum} {smt.number(best + step)})", claims)
                if values:
                    best, found = sum(claims[claim] for claim in values if values[claim]), values
                step = step * 2 if values else step // 2
    own = [tuple(n for n in numbers if found[_claim(index, n)]) for index in range(len(match.rounds))]
    away = next((n for n in numbers if last.line_of(n) != last.line_of(own[0][0])), numbers[0])
    others = len(match.players) - 1
    return best, tuple((mine, *[() if index else (away,)] * others) for index, mine in enumerate(own))


def _claim(index: int, number: int) -> str:
    return f"claim{index}_{number}"


def _assume_legal(z3: Solver, match: DivideMatch, home: int) -> None:
    numbers = top_numbers(match)
    home_numbers = on_line(numbers, match.rounds[-1].lines, home)
    z3.assume(
        f"(= 1 {smt.total(_claim(0, n) for n in home_numbers)} {smt.total(_claim(0, n) for n in numbers)})"
    )
    for index, round_ in enumerate(match.rounds[1:], 1):
        for line in range(round_.lines):
            z3.assume(f"(<= {smt.total(_claim(index, n) for n in on_line(numbers, round_.lines, line))} 1)")
        away = smt.total(_claim(index, n) for n in numbers if (n - home) % round_.lines)
        z3.assume(f"(< {away} {round_.claims})")
