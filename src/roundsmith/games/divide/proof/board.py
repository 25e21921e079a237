"""A whole match as a Boolean formula.

The first player's claims are `mine`. It does not matter to that player which of the others holds a number,
so their claims are pooled as `theirs`, and each of them only says which lines they add to in each round.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from roundsmith.games.divide.puzzle import Claims, Contract, DivideMatch, Play, on_line
from roundsmith.proof import smt
from roundsmith.proof.solver import Solver


@dataclass(frozen=True)
class Board:
    """The matches whose claims are all among `numbers`. Rounds and players count from 0."""

    match: DivideMatch
    numbers: range

    def state(self, z3: Solver) -> None:
        z3.tell(smt.declarations([*self.choices(), *self._helpers()]))
        z3.assume(smt.all_of([*self._own_rules(), *self._others_rules()]))

    def state_bonuses(self, z3: Solver) -> None:
        for index in range(len(self.match.rounds)):
            for number in self.numbers:
                z3.deadline.remaining()
                z3.assume(f"(=> {_even(index, number)} {self._is_balanced(index, number)})")
            for made, earlier in enumerate(self.match.rounds[: index + 1]):
                earners = [
                    smt.any_of(f"(and {_mine(made, n)} {_even(index, n)})" for n in self._line(made, line))
                    for line in range(earlier.lines)
                ]
                for rank in range(earlier.claims):
                    z3.assume(f"(=> {_bonus(index, made, rank)} {smt.at_least(earners, rank + 1)})")

    def fulfils(self, contract: Contract) -> str:
        parts = [smt.at_least(self._bonuses(), contract.bonuses)]
        if contract.alone:
            lines = range(self.match.rounds[-1].lines)
            parts += [
                f"(not (and {_home(0, line)} {_home(p, line)}))" for p in self._others() for line in lines
            ]
        if contract.claim_sum is not None:
            parts.append(self._sums_to(contract.claim_sum))
        return smt.all_of(parts)

    def choices(self) -> list[str]:
        """The unknowns that `play` reads."""
        rounds, players = list(enumerate(self.match.rounds)), range(len(self.match.players))
        return [
            *(claim(index, n) for claim in (_mine, _theirs) for index, _ in rounds for n in self.numbers),
            *(_home(player, line) for player in players for line in range(self.match.rounds[-1].lines)),
            *(_uses(p, index, line) for p in players for index, r in rounds[1:] for line in range(r.lines)),
        ]

    def play(self, values: Mapping[str, int]) -> Play:
        return tuple(self._claims(index, values) for index in range(len(self.match.rounds)))

    def _claims(self, index: int, values: Mapping[str, int]) -> Claims:
        """Deals the pooled claims out to the players who add to their lines."""
        claims: list[list[int]] = [[] for _ in self.match.players]
        claims[0] = [number for number in self.numbers if values[_mine(index, number)]]
        lines = self.match.rounds[index or -1].lines
        for line in range(lines):
            pooled = [n for n in on_line(self.numbers, lines, line) if values[_theirs(index, n)]]
            players = [player for player in self._others() if values[_uses(player, index, line)]]
            if not index:
                pooled += pooled[:1] * len(players)
            for player, number in zip(players, pooled, strict=False):
                claims[player].append(number)
        return tuple(tuple(sorted(numbers)) for numbers in claims)

    def _others(self) -> range:
        return range(1, len(self.match.players))

    def _line(self, index: int, line: int) -> range:
        return on_line(self.numbers, self.match.rounds[index].lines, line)

    def _bonuses(self) -> list[str]:
        """One for each chance of a bonus, so that no search is spent on counting them."""
        return [
            _bonus(index, made, rank)
            for made, round_ in enumerate(self.match.rounds)
            for index in range(made, len(self.match.rounds))
            for rank in range(round_.claims)
        ]

    def _helpers(self) -> list[str]:
        rounds = range(len(self.match.rounds))
        return [*self._bonuses(), *(_even(index, number) for index in rounds for number in self.numbers)]

    def _own_rules(self) -> Iterator[str]:
        rounds = range(len(self.match.rounds))
        yield from self._line_rules(0)
        yield smt.any_of(_mine(0, number) for number in self.numbers)
        for index in rounds:
            lines = self.match.rounds[index or -1].lines
            for line in range(lines):
                claims = [_mine(index, number) for number in on_line(self.numbers, lines, line)]
                yield smt.at_most(claims, 1)
                yield f"(= {_uses(0, index, line)} {smt.any_of(claims)})"
        for number in self.numbers:
            yield smt.at_most((_mine(index, number) for index in rounds), 1)

    def _others_rules(self) -> Iterator[str]:
        for player in self._others():
            yield from self._line_rules(player)
        for index in range(len(self.match.rounds)):
            lines = self.match.rounds[index or -1].lines
            for line in range(lines):
                pooled = [_theirs(index, number) for number in on_line(self.numbers, lines, line)]
                users = [_uses(player, index, line) for player in self._others()]
                # There are at least as many users as pooled claims.
                yield smt.at_least([*users, *map(smt.negated, pooled)], len(pooled))
                if not index:
                    yield f"(=> {smt.any_of(users)} {smt.any_of(pooled)})"
        for number in self.numbers:
            yield smt.at_most((_theirs(index, number) for index in range(len(self.match.rounds))), 1)

    def _line_rules(self, player: int) -> Iterator[str]:
        """One home line in the last round, which settles the earlier ones, and few enough claims off it."""
        homes = [_home(player, line) for line in range(self.match.rounds[-1].lines)]
        yield smt.any_of(homes)
        yield smt.at_most(homes, 1)
        for index, round_ in enumerate(self.match.rounds[1:], 1):
            away = [
                f"(and {_uses(player, index, line)} (not {smt.any_of(homes[line :: round_.lines])}))"
                for line in range(round_.lines)
            ]
            yield smt.at_most(away, round_.claims - 1)

    def _is_balanced(self, index: int, number: int) -> str:
        """Unshared, and walking outwards both ways meets a claim or an end at the same step."""
        round_ = self.match.rounds[index]
        line = self.match.line(round_, round_.line_of(number))

        def stops(at: int) -> str:
            if at in (line[0], line[-1]):
                return smt.TRUE
            claims = (claim(made, at) for made in range(index + 1) for claim in (_mine, _theirs))
            return smt.any_of(claims) if at in self.numbers else smt.FALSE

        reach = min(number - line[0], line[-1] - number)
        balanced = smt.TRUE if len(line) == 1 else smt.FALSE
        for distance in range(reach, 0, -round_.lines):
            left, right = stops(number - distance), stops(number + distance)
            balanced = f"(and (= {left} {right}) (or {left} {balanced}))"
        return smt.all_of([balanced, *(smt.negated(_theirs(made, number)) for made in range(index + 1))])

    def _sums_to(self, least: int) -> str:
        width = (max(map(abs, (self.numbers[0], self.numbers[-1], least))) * 64).bit_length() + 1

        def bits(value: int) -> str:
            return f"(_ bv{value % 2**width} {width})"

        # A round has at most one claim on each line, so "or" picks that one out.
        claims = [
            f"(bvor {bits(0)} {' '.join(f'(ite {_mine(index, n)} {bits(n)} {bits(0)})' for n in numbers)})"
            for index, round_ in enumerate(self.match.rounds)
            for line in range(round_.lines)
            if (numbers := self._line(index, line))
        ]
        return f"(bvsge (bvadd {bits(0)} {' '.join(claims)}) {bits(least)})"


def _mine(index: int, number: int) -> str:
    return f"mine{index}_{number}"


def _theirs(index: int, number: int) -> str:
    return f"theirs{index}_{number}"


def _home(player: int, line: int) -> str:
    return _uses(player, 0, line)


def _uses(player: int, index: int, line: int) -> str:
    """The player adds to this line. For the home number, it is a line of the last round."""
    return f"uses{player}_{index}_{line}"


def _even(index: int, number: int) -> str:
    return f"even{index}_{number}"


def _bonus(index: int, made: int, rank: int) -> str:
    """More than `rank` of the claims made in one round earn a bonus in another."""
    return f"bonus{index}_{made}_{rank}"
