"""A match's settings. All of them are public."""

from dataclasses import dataclass

TITLE = "Divide and Conquer"
CANDIDATES = 2

Claims = tuple[tuple[int, ...], ...]  # one round's new numbers, for each player in order
Play = tuple[Claims, ...]  # the rounds played so far


@dataclass(frozen=True)
class Round:
    lines: int
    claims: int

    def line_of(self, number: int) -> int:
        """Lines go by remainder, which is never negative."""
        return number % self.lines

    def line_name(self, line: int) -> str:
        if self.lines <= 2:
            return "the line" if self.lines == 1 else f"the {('even', 'odd')[line]} line"
        return f"line {line}"


@dataclass(frozen=True)
class Contract:
    """It is fulfilled when all the conditions that it has hold."""

    name: str
    shards: int
    claim_sum: int | None = None
    bonuses: int = 0
    alone: bool = False
    optional: bool = False
    text: str = ""

    @property
    def has_condition(self) -> bool:
        return self.claim_sum is not None or self.bonuses > 0 or self.alone


@dataclass(frozen=True)
class DivideMatch:
    """Each round's count of lines is a multiple of the one before, and round 1 has one claim."""

    players: tuple[str, ...]
    numbers: range
    rounds: tuple[Round, ...]
    in_steps: bool = False
    tokens: tuple[str, ...] = ()
    contracts: tuple[Contract, ...] = ()
    title: str = ""
    notes: tuple[str, ...] = ()
    has_standard_contracts: bool = False  # because the file lists none

    @property
    def bonus_chances(self) -> int:
        """A claim has a chance in its own round and in each later one."""
        return sum(round_.claims * (len(self.rounds) - index) for index, round_ in enumerate(self.rounds))

    def line(self, round_: Round, line: int) -> range:
        return on_line(self.numbers, round_.lines, line)


def on_line(numbers: range, lines: int, line: int) -> range:
    return numbers[(line - numbers.start) % lines :: lines]
