"""The one scorer, in exact fractions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from roundsmith.games.divide.puzzle import CANDIDATES, Contract, DivideMatch, Play, Round
from roundsmith.games.divide.referee.claims import claimed_by


@dataclass(frozen=True)
class ScoredClaim:
    number: int
    left: int
    right: int
    owners: int

    @property
    def has_bonus(self) -> bool:
        return self.owners == 1 and self.left == self.right

    @property
    def points(self) -> Fraction:
        return Fraction(self.left + self.right, self.owners) + (self.left if self.has_bonus else 0)


@dataclass(frozen=True)
class Standing:
    """One player after some rounds. `rounds` holds, for each of them, every claim that scored in it."""

    player: str
    claims: tuple[int, ...]
    rounds: tuple[tuple[ScoredClaim, ...], ...]
    is_alone: bool

    @property
    def points(self) -> Fraction:
        return sum((claim.points for claims in self.rounds for claim in claims), Fraction())

    @property
    def latest_points(self) -> Fraction:
        return sum((claim.points for claim in self.rounds[-1]), Fraction())

    @property
    def bonuses(self) -> int:
        return sum(claim.has_bonus for claims in self.rounds for claim in claims)

    def fulfils(self, contract: Contract) -> bool:
        return (
            (contract.claim_sum is None or sum(self.claims) >= contract.claim_sum)
            and self.bonuses >= contract.bonuses
            and (self.is_alone or not contract.alone)
        )


@dataclass(frozen=True)
class Results:
    ranking: tuple[Standing, ...]
    tokens: dict[str, str]
    candidates: tuple[str, ...]


def score_claims(match: DivideMatch, round_: Round, claimed: Sequence[int]) -> dict[int, ScoredClaim]:
    """What each number earns in a round. `claimed` holds a number once for each player on it."""
    owners = Counter(claimed)
    unit = round_.lines if match.in_steps else 1
    scored = {}
    for line in {round_.line_of(number) for number in owners}:
        numbers = match.line(round_, line)
        stops = [numbers[0], *sorted(number for number in owners if number in numbers), numbers[-1]]
        for before, number, after in zip(stops, stops[1:], stops[2:], strict=False):
            scored[number] = ScoredClaim(
                number, (number - before) // unit, (after - number) // unit, owners[number]
            )
    return scored


def standings(match: DivideMatch, play: Play) -> tuple[Standing, ...]:
    """Everyone, in the order of the players, after the rounds of `play`."""
    players = range(len(match.players))
    rounds = []
    for count, round_ in enumerate(match.rounds[: len(play)], 1):
        held = [claimed_by(play[:count], player) for player in players]
        scored = score_claims(match, round_, [number for numbers in held for number in numbers])
        rounds.append([tuple(scored[number] for number in numbers) for numbers in held])
    return tuple(
        Standing(
            name,
            claimed_by(play, player),
            tuple(claims[player] for claims in rounds),
            bool(play) and not line_mates(play, match.rounds[len(play) - 1], player),
        )
        for player, name in enumerate(match.players)
    )


def line_mates(play: Play, round_: Round, player: int) -> list[int]:
    """The other players whose home number is on this player's home line."""
    homes = [round_.line_of(home) for (home,) in play[0]]
    return [other for other, home in enumerate(homes) if home == homes[player] and other != player]


def ranked(table: Sequence[Standing]) -> tuple[Standing, ...]:
    """The sort is stable, so a full tie goes to the player listed first."""
    return tuple(sorted(table, key=lambda standing: (-standing.points, -sum(standing.claims))))


def results(match: DivideMatch, play: Play) -> Results:
    """The end of a whole match."""
    ranking = ranked(standings(match, play))
    line_winners: dict[int, str] = {}
    for standing in ranking:
        line_winners.setdefault(match.rounds[-1].line_of(standing.claims[0]), standing.player)
    tokens = dict(zip(line_winners.values(), match.tokens, strict=False))
    without_token = [standing.player for standing in ranking if standing.player not in tokens]
    return Results(ranking, tokens, tuple(without_token[-CANDIDATES:]))
