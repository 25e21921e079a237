"""What to tell a host whose round is beyond the search, and which rule to point at."""

from collections.abc import Iterable
from dataclasses import replace
from math import log2

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.search.folding import folds_of, has_no_bound
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.proof.solver import Unproved
from roundsmith.text.phrasing import counted, listed, quoted


def named(puzzle: Puzzle, indexes: Iterable[int]) -> str:
    names = [f"{index + 1} ({quoted(puzzle.interactions[index].text)})" for index in indexes]
    return f"Interaction{'s' * (len(names) > 1)} {listed(names)}"


def endless(puzzle: Puzzle) -> list[int]:
    """The interactions whose memory has no bound."""
    return [index for index, rule in enumerate(puzzle.conditions) if puzzle.memories and has_no_bound(rule)]


def no_solution_found(puzzle: Puzzle, unbounded: list[int], searched: int | None) -> Unproved:
    """`searched` is how many crossings were tried, or None if the other interactions leave no solution."""
    message = "No solution was found. A rule's memory has no bound, so it is not proved that there is none."
    if searched is None:
        finding = "No solution was found, even with only the other interactions."
        hint = "Take it out for now, and check again to see which of the others block the round."
    else:
        finding = f"No solution was found within {counted(searched, 'crossing')}."
        hint = "Loosen it, or compare each count with a fixed number, and the round can be settled."
    verb = "compares" if len(unbounded) == 1 else "compare"
    spoiler = f"{named(puzzle, unbounded)} {verb} counts that have no bound. {finding} Nothing is proved."
    public_hint = "Loosen the rules, or compare each count with a fixed number."
    return Unproved(
        Problem("unproved", message, public_hint, at=("interactions",), spoiler=spoiler, spoiler_hint=hint)
    )


def blamed(puzzle: Puzzle, limit: ProblemsFound) -> ProblemsFound:
    """The same problem, with the costliest interaction in its spoiler."""
    [problem], costs = limit.problems, [_cost(rule) for rule in puzzle.conditions]
    if not costs:
        return limit
    index = costs.index(max(costs))
    if c.memories(puzzle.conditions[index].midstream, puzzle.conditions[index].landing):
        why = "what it must remember of earlier crossings"
    else:
        why = "the objects that it tells apart"
    rank = "the most" if costs.count(costs[index]) == 1 else "as much as any"
    spoiler = f"{problem.message} {named(puzzle, [index])} costs {rank}, through {why}."
    return ProblemsFound(replace(problem, spoiler=spoiler))


def _cost(rule: c.Condition) -> float:
    """Roughly, how many times the rule by itself doubles the positions."""
    halves = rule.midstream, rule.landing
    tallies = [dict(part.weights) for part in set(c.walk(*halves)) if isinstance(part, c.Held)]
    kinds = {tuple(tally.get(thing) for tally in tallies) for thing in set[int]().union(*tallies)}
    folds = folds_of(halves)
    sizes = (10**6 if cap is None else cap + period for cap, period in folds.values())
    return len(kinds) + sum(map(log2, sizes)) + len(c.memories(*halves)) - len(folds)
