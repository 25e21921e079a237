"""The rivers that are measured: seeded pair conflicts, and the classics."""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.matches import match_text, understood
from benchmarks.peers.river import River
from roundsmith.games.kit.chance import Chance
from roundsmith.games.river.proof.findings import solve
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.explorer import Explorer, tables_of
from roundsmith.proof.solver import Deadline

# For each number of objects: the boat's seats, and the pairs in conflict.
SHAPES = {5: (1, 2), 7: (2, 4), 9: (3, 6), 12: (3, 7), 16: (4, 10)}
MEMORIES = {
    "twice": "any of the crew rides twice in a row",
    "often": "any of the crew rides more than 3 times",
}
# People on each side, seats, and the known shortest length, which is the same for both classics.
_CLASSICS = ((3, 2, 11), (4, 2, None), (4, 3, 9), (6, 3, None), (6, 4, 9), (8, 3, None), (8, 4, 13))
_NAMES = "goat wolf cabbage fox goose bean cat mouse cheese dog bone lion zebra owl frog snail".split()  # noqa: SIM905


class Case(NamedTuple):
    river: River
    crossings: int | None

    def __str__(self) -> str:
        outcome = f"{self.crossings} crossings" if self.crossings else "unsolvable"
        kind = " and ".join(filter(None, (self.river.kind, self.river.memory)))
        return f"{kind}, {self.river.size} objects, boat {self.river.boat}, {outcome}"


def classics() -> list[Case]:
    return [
        Case(River(kind, 2 * each, boat), crossings)
        for each, boat, crossings in _CLASSICS
        for kind in ("missionaries", "couples")
    ]


def conflicts(size: int, solvable: int, unsolvable: int, memory: str = "") -> list[Case]:
    """The first seeded draws of each sort. Roundsmith's search sorts them, and the peers check it."""
    return [
        *islice((case for case in _draws(size, memory) if case.crossings), solvable),
        *islice((case for case in _draws(size, memory) if not case.crossings), unsolvable),
    ]


def search(puzzle: Puzzle) -> Plan | None:
    explorer = Explorer(tables_of(puzzle, deadline := Deadline()), deadline)
    length = explorer.shortest()
    return explorer.plans(length, 1)[0] if length else None


def prove(puzzle: Puzzle) -> Plan | None:
    return solve(puzzle, Deadline()).solution


def cold_puzzle(river: River) -> Puzzle:
    """Newly read, so that it keeps nothing from an earlier search, and nor does the search itself."""
    puzzle = puzzle_of(river)
    for name, module in list(sys.modules.items()):
        if name.startswith("roundsmith.games.river.search."):
            for kept in filter(lambda value: hasattr(value, "cache_clear"), vars(module).values()):
                kept.cache_clear()
    return puzzle


def puzzle_of(river: River) -> Puzzle:
    puzzle: Puzzle = understood("crossy-river", _keys(river))
    return puzzle


def write_folder(folder: Path, cases: Iterable[Case]) -> tuple[Path, Path]:
    """A folder of match files for Roundsmith, and one of bare facts for the peers."""
    ours, theirs = folder / "matches", folder / "facts"
    ours.mkdir(parents=True)
    theirs.mkdir()
    for number, (river, _) in enumerate(cases):
        (ours / f"{number:04}.yaml").write_text(match_text("crossy-river", [_keys(river)]), encoding="utf-8")
        (theirs / f"{number:04}.json").write_text(json.dumps(river))
    return ours, theirs


def _draws(size: int, memory: str) -> Iterator[Case]:
    chance, (boat, count) = Chance(size), SHAPES[size]
    while True:
        pairs = tuple(chance.shuffled(combinations(range(size), 2))[:count])
        river = River("pairs", size, boat, pairs, memory)
        plan = search(puzzle_of(river))
        yield Case(river, len(plan) if plan else None)


def _keys(river: River) -> dict[str, Any]:
    groups: dict[str, list[str]] = {}
    if river.kind == "pairs":
        names = _NAMES[: river.size]
        rules = [f"the {names[a]} and the {names[b]} are left unattended" for a, b in river.pairs]
        if river.memory:
            groups = {"crew": names}
            rules.append(MEMORIES[river.memory])
    else:
        titles = ("lord", "lady") if river.kind == "couples" else ("monk", "ogre")
        first, second = ([f"{title}{number}" for number in range(river.size // 2)] for title in titles)
        names, rules = first + second, ["the boat is empty"]
        if river.kind == "couples":
            groups = {"lords": first}
            rules += [f"{b} is with any of the lords without {a}" for a, b in zip(first, second, strict=True)]
        else:
            groups = {"monks": first, "ogres": second}
            rules.append("the ogres outnumber the monks")
    interactions = [{"when": rule, "say": f"Mishap {number}."} for number, rule in enumerate(rules, 1)]
    keys = {"boat": river.boat, "objects": names, "interactions": interactions}
    return keys | ({"groups": groups} if groups else {})
