"""How the learner fares on generated river matches, in games that played no part in choosing them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.matches import generated, sound
from benchmarks.measuring import Bench
from benchmarks.table import Row
from roundsmith import pipeline
from roundsmith.games.river.generate.shapes import SHAPES
from roundsmith.games.river.generate.vetting import EARLIEST_BUZZ
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.search.playtest import MOST_TRIALS, playtest

_AIMS = (15, 30, 45)
_LEEWAY = 0.2
_FRESH_GAMES = 5


def rows(bench: Bench) -> Iterator[Row]:
    files = (generated(bench, "crossy-river", seed)[1] for seed in bench.seeds)
    matches = [sound(pipeline.read(file)).match.rounds for file in files]
    for number, (aim, puzzles) in enumerate(zip(_AIMS, zip(*matches, strict=True), strict=True), 1):
        games = [playtest(puzzle, f"fresh {game}") for puzzle in puzzles for game in range(_FRESH_GAMES)]
        trials = median(len(game.turns) if game.is_won else MOST_TRIALS for game in games)
        unlocks = [game.unlocked_at or MOST_TRIALS for game in games]
        result = (
            f"median {trials:g} trials; won {sum(game.is_won for game in games)} of {len(games)}; "
            f"buzz unlocked after a median of {median(unlocks):g}, and before trial {EARLIEST_BUZZ} in "
            f"{sum(unlock < EARLIEST_BUZZ for unlock in unlocks)}"
        )
        target = f"within {_LEEWAY:.0%} of {aim} trials"
        yield Row(
            f"The learner on generated round {number}", "", result, target, abs(trials / aim - 1) <= _LEEWAY
        )
    rounds = [puzzle for match in matches for puzzle in match]
    counts = Counter(wording for puzzle in rounds for wording in _wordings(puzzle))
    commonest = "; ".join(f"“{wording}” in {count}" for wording, count in counts.most_common(3))
    yield Row(f"Kinds of rule in {len(rounds)} generated rounds", "", f"{len(counts)} kinds: {commonest}")


def _wordings(puzzle: Puzzle) -> Sequence[str]:
    name = f"(?:the )?(?:{'|'.join(re.escape(thing.name) for thing in puzzle.things)})"
    return [
        shape.wording.format(*"ABC")
        for shape in SHAPES.values()
        if any(
            re.fullmatch(shape.wording.format(name, name, name), rule.text) for rule in puzzle.interactions
        )
    ]
