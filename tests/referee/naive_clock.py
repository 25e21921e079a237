"""Clocks as a host with a stopwatch would keep them: a second at a time, with no log to read again."""

from copy import deepcopy
from dataclasses import dataclass, field

OTHER = {"Ada": "Bo", "Bo": "Ada"}


@dataclass
class Turns:
    """Each turn has `limit` seconds and then a bank, or a total. With `skips`, a time-out passes the turn."""

    limit: int
    bank: int | None = None
    total: int | None = None
    skips: bool = False
    turn: str = "Ada"
    paused: bool = False
    over: bool = False
    waits: bool = False  # at 0, after a time-out was taken back
    reserves: dict = field(init=False)
    left: int = field(init=False)

    def __post_init__(self):
        self.left, self.reserves = self.limit, dict.fromkeys(OTHER, self.bank or self.total or 0)

    def tick(self):
        """Whether the second could be spent. If not, time is up."""
        if self.paused or self.over or self.waits:
            return True
        if self.total:
            if not (self.left and self.reserves[self.turn]):
                return False
            self.reserves[self.turn] -= 1
        if self.left:
            self.left -= 1
        elif self.reserves[self.turn]:
            self.reserves[self.turn] -= 1
        else:
            return False
        return True

    def time_up(self):
        self.over = not self.skips
        self.move(self.turn)

    def may_move(self, player):
        return not self.over and player == self.turn

    def move(self, player):
        self.turn, self.left, self.waits = OTHER[player], self.limit, False

    def struck(self, before):
        """The clocks once the latest move is struck. `before` is a copy from just before that move."""
        back = deepcopy(before)
        back.paused = self.paused
        return back

    def shown(self):
        shown = {(name, "total" if self.total else "bank"): left for name, left in self.reserves.items()}
        return {key: left for key, left in (shown | {(self.turn, "turn"): self.left}).items() if left}


@dataclass
class Race:
    """One clock for both, and a lockout after each move, since all of them are wrong."""

    left: int
    lockout: int
    paused: bool = False
    over: bool = False
    waits: bool = False
    locked: dict = field(default_factory=dict)

    def tick(self):
        if self.paused or self.over or self.waits:
            return True
        if not self.left:
            return False
        self.left -= 1
        self.locked = {name: left - 1 for name, left in self.locked.items() if left > 1}
        return True

    def time_up(self):
        self.over = True

    def may_move(self, player):
        return not self.over and player not in self.locked

    def move(self, player):
        self.locked[player] = self.lockout

    def shown(self):
        shown = {(name, "lockout"): left for name, left in self.locked.items()}
        return shown | ({(None, "round"): self.left} if self.left else {})
