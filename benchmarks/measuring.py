"""CPU time and peak memory, of a call or of a whole process."""

import gc
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")
Command = Sequence[str | Path]

ROOT = Path(__file__).parent.parent
PUZZLES = ROOT / "puzzles"
SCRIPTS = Path(sysconfig.get_path("scripts"))


class Disagreement(Exception):
    """An answer is wrong, so its time means nothing."""


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int | None = None


@dataclass(frozen=True)
class Bench:
    scratch: Path
    quick: bool
    seeds: range  # of generated matches

    @property
    def repeats(self) -> int:
        return self.pick(full=5, quick=2)

    def pick(self, full: T, quick: T) -> T:
        return quick if self.quick else full


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def agree(about: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Disagreement(f"The answers differ on {about}: Roundsmith has {ours}, against {theirs}.")


def timed(call: Callable[[], T]) -> tuple[float, T]:
    started = time.process_time()
    answer = call()
    return time.process_time() - started, answer


def best_calls(calls: Sequence[Callable[[], object]], repeats: int) -> list[Cost]:
    """The calls take turns, so that a busy spell falls on all of them."""
    gc.collect()
    laps = [[timed(call)[0] for call in calls] for _ in range(repeats)]
    return [Cost(min(seconds)) for seconds in zip(*laps, strict=True)]


def best_tenfold(large: Callable[[], object], small: Callable[[], object], repeats: int) -> list[Cost]:
    """The small job is timed ten at once: alone, it would more often slip through a quiet spell."""

    def ten_small() -> None:
        for _ in range(10):
            small()

    once, ten = best_calls([large, ten_small], repeats)
    return [once, Cost(ten.seconds / 10)]


def roundsmith(*arguments: str | Path) -> Command:
    return [SCRIPTS / "roundsmith", *arguments]


def module(name: str, *arguments: str | Path) -> Command:
    return [sys.executable, "-m", f"benchmarks.{name}", *arguments]


def run(command: Command, exit_code: int = 0) -> tuple[Cost, str]:
    """The cost of a process with its children, and its stdout."""
    launcher: Command = [sys.executable, "-I", "-S", Path(__file__).with_name("launcher.py")]
    done = subprocess.run([*launcher, *command], capture_output=True, encoding="utf-8", cwd=ROOT)
    errors, _, figures = done.stderr.rstrip().rpartition("\n")
    if done.returncode or int(figures.split()[0]) != exit_code:
        typed = " ".join(map(str, command))
        raise Disagreement(
            f"{typed} did not exit with {exit_code}:\n{done.stdout[-2000:]}{errors}\n{figures}"
        )
    _, seconds, peak = figures.split()
    return Cost(float(seconds), int(peak)), done.stdout


def best_runs(commands: Sequence[Command], repeats: int) -> list[Cost]:
    laps = [[run(command)[0] for command in commands] for _ in range(repeats)]
    return [min(costs) for costs in zip(*laps, strict=True)]
