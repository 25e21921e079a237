"""A river as the peers are given it, and the command line that they share."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple


class River(NamedTuple):
    """`kind` is pairs, missionaries or couples. In the last two, somebody must row."""

    kind: str
    size: int
    boat: int
    pairs: Sequence[Sequence[int]] = ()  # objects, from 0, that cannot be left unattended
    memory: str = ""  # what no object may do: ride "twice" in a row, or "often", which is more than 3 times

    @property
    def horizon(self) -> int:
        """A planner cannot show that there is no plan, so it gives up after this many crossings."""
        return 2 * self.size + 1


# The cargo of each crossing, in the peer's own words.
Plan = list[list[str]]


def print_plans(shortest_plan: Callable[[River], Plan | None]) -> None:
    """Prints a line of JSON for each river in the folder that the command names."""
    for path in sorted(Path(sys.argv[1]).glob("*.json")):
        print(json.dumps(shortest_plan(River(*json.loads(path.read_text())))))
