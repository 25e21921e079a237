"""Z3 confirms the range of the sums and the settled sum, from its own encoding of the settings."""

from collections.abc import Iterator
from dataclasses import dataclass

from roundsmith.games.boundaries.puzzle import BoundariesMatch
from roundsmith.games.boundaries.search.open_game import is_in_reach, solve_open_game
from roundsmith.games.boundaries.search.sums import sum_range
from roundsmith.games.boundaries.show.views import OpenGame, Rules, Window
from roundsmith.problems import Problem
from roundsmith.proof.smt import all_of, any_of, declarations, negated, number, total
from roundsmith.proof.solver import Deadline, Solver, disagreement, solver
from roundsmith.text.phrasing import listed


@dataclass(frozen=True)
class Findings:
    sums: Window
    sum: int | None
    open_game: OpenGame | None


def prove_match(match: BoundariesMatch, deadline: Deadline, problems: list[Problem]) -> Findings:
    rules = match.rules
    sums = sum_range(len(rules.contributors), rules.values)
    settled = None if match.submitted is None else sum(match.numbers().values())
    problems.extend(confirm(match, sums, settled, deadline))
    if is_in_reach(rules):
        return Findings(sums, settled, solve_open_game(rules, deadline))
    message = "The open game is too large to solve, so the starter's odds are not given."
    hint = "The match can be played as it is. Fewer contributors or a narrower window bring the odds back."
    problems.append(Problem("odds-skipped", message, hint, "note", at=("contributors",)))
    return Findings(sums, settled, None)


def confirm(match: BoundariesMatch, sums: Window, settled: int | None, deadline: Deadline) -> list[Problem]:
    """The window's faults. Raises `Unproved` unless Z3 agrees with `sums` and `settled`."""
    rules = match.rules
    unknowns = [f"n{index}" for index in range(len(rules.contributors))]
    with solver(deadline) as z3:
        z3.tell(declarations([*unknowns, "sum"], "Int"))
        z3.assume(f"(= sum {total(unknowns)})")
        # Bounds keep Z3 from trying the values one by one. It checks them before it may use them.
        bounds = Window(rules.values[0], rules.values[-1])
        if z3.possible(all_of([_is_allowed("n0", rules), negated(_within("n0", bounds))])):
            raise disagreement("the least and greatest values")
        z3.assume(all_of(_within(name, bounds) for name in unknowns))
        # What no numbers within the bounds can do, no allowed values can.
        escapes = z3.possible(negated(_within("sum", sums)))
        z3.assume(all_of(_is_allowed(name, rules) for name in unknowns))
        if escapes or not all(z3.possible(f"(= sum {number(end)})") for end in sums):
            raise disagreement("the lowest and highest sums")
        if settled is not None:
            _confirm_sum(z3, match, unknowns, settled)
        return list(_window_faults(z3, rules, sums, unknowns))


def _within(name: str, window: Window) -> str:
    return f"(<= {number(window.low)} {name} {number(window.high)})"


def _is_allowed(name: str, rules: Rules) -> str:
    """Runs of values are stated as ranges, which Z3 handles far faster."""
    allowed = set(rules.values)
    starts = sorted(value for value in allowed if value - 1 not in allowed)
    ends = sorted(value for value in allowed if value + 1 not in allowed)
    return any_of(_within(name, Window(*run)) for run in zip(starts, ends, strict=True))


def _confirm_sum(z3: Solver, match: BoundariesMatch, unknowns: list[str], settled: int) -> None:
    given = [(match.submitted or {}).get(name, match.rules.default) for name in match.rules.contributors]
    known = all_of(
        f"(= {name} {number(value)})"
        for name, value in zip(unknowns, given, strict=True)
        if value is not None
    )
    if not z3.possible(known) or z3.possible(all_of([known, f"(distinct sum {number(settled)})"])):
        raise disagreement("the sum of the submissions")


def _window_faults(z3: Solver, rules: Rules, sums: Window, unknowns: list[str]) -> Iterator[Problem]:
    window, hint = rules.window, f'Type "window: {sums}", or leave the window out.'
    # Every sum is proved to lie between the two extremes, so if any sum escapes, one of those does.
    extreme = any_of(f"(= sum {number(end)})" for end in sums)
    if escape := z3.example(all_of([extreme, negated(_within("sum", window))]), [*unknowns, "sum"]):
        value, reached = escape[unknowns[0]], escape["sum"]
        message = f"If every contributor submits {value}, the sum is {reached}, outside the window {window}."
        yield Problem("bad-window", message, hint, at=("window",))
    beyond = [end for end in dict.fromkeys(window) if not sums.holds(end)]
    if beyond:
        message = (
            f"The window reaches {listed(beyond)}, but the sum can only be from {sums.low} to {sums.high}."
        )
        yield Problem("loose-window", message, hint, "warning", at=("window",))
