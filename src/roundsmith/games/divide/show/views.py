"""What the pictures and captions of Divide and Conquer are given.

The announcement and the round cards are drawn from `DivideMatch`, which holds settings and nothing else. The
public results have no field for a claim, a query or a contract, so they cannot leak one.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from roundsmith.games.divide.puzzle import DivideMatch
from roundsmith.games.divide.referee.scoring import ScoredClaim, Standing, score_claims


@dataclass(frozen=True)
class Placing:
    player: str
    points: Fraction
    token: str | None
    is_candidate: bool


@dataclass(frozen=True)
class ResultsView:
    """Public: how the match ended, best player first."""

    title: str
    placings: tuple[Placing, ...]


@dataclass(frozen=True)
class LineView:
    """One line, with each claim on it and its owners. Secret, unless it is the made-up example."""

    name: str
    numbers: range
    claims: tuple[tuple[ScoredClaim, tuple[str, ...]], ...]


@dataclass(frozen=True)
class BoardView:
    """Secret: everything after a round."""

    title: str
    number: int
    lines: tuple[LineView, ...]
    ranking: tuple[Standing, ...]


def example_line(match: DivideMatch) -> LineView:
    """Made-up claims that show a bonus, a shared number and a plain claim, as far as the line has room."""
    index = min(1, len(match.rounds) - 1)
    round_ = match.rounds[index]
    line = round_.line_of(match.numbers[0])
    numbers = match.line(round_, line)
    gap = max(1, len(numbers) // 5)
    places = ((7 * gap // 2, ("D",)), (2 * gap, ("B", "C")), (gap, ("A",)))
    owners = {numbers[min(place, len(numbers) - 1)]: names for place, names in places}
    return _line_view(match, index, line, owners)


def board_view(match: DivideMatch, ranking: tuple[Standing, ...]) -> BoardView:
    index = len(ranking[0].rounds) - 1
    owners: dict[int, tuple[str, ...]] = {}
    for standing in ranking:
        for number in standing.claims:
            owners[number] = (*owners.get(number, ()), standing.player)
    lines = tuple(_line_view(match, index, line, owners) for line in range(match.rounds[index].lines))
    return BoardView(match.title, index + 1, lines, ranking)


def _line_view(match: DivideMatch, index: int, line: int, owners: Mapping[int, tuple[str, ...]]) -> LineView:
    round_ = match.rounds[index]
    numbers = match.line(round_, line)
    scored = score_claims(match, round_, [n for n in owners if n in numbers for _ in owners[n]])
    claims = tuple((scored[number], owners[number]) for number in sorted(scored))
    return LineView(round_.line_name(line), numbers, claims)
