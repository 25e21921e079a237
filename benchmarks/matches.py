"""Match files for the benchmark's cases."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.measuring import Bench, Cost, Disagreement, roundsmith, run
from roundsmith import pipeline
from roundsmith.files.editing import yaml_text

UNSAVED = Path("match.yaml")


def match_text(game: str, rounds: Sequence[dict[str, Any]]) -> str:
    return yaml_text({"game": game, "rounds": list(rounds)})


def understood(game: str, keys: dict[str, Any]) -> Any:
    """One round as the game's own puzzle, read and not yet proved."""
    return sound(pipeline.read(UNSAVED, match_text(game, [keys]))).match.rounds[0]


@cache
def generated(bench: Bench, game: str, seed: int) -> tuple[Cost, Path]:
    """Each match is made once in a run, however many sections look at it."""
    file = bench.scratch / f"{game}-{seed}.yaml"
    return run(roundsmith("generate", game, "--seed", str(seed), "-o", file))[0], file


def sound(examined: pipeline.Examined) -> pipeline.Examined:
    if not examined.ok:
        raise Disagreement(f"{examined.path} should pass, and has these problems: {examined.problems}")
    return examined
