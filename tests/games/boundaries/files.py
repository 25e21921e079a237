"""Boundaries files made from a few keys."""

from pathlib import Path

from roundsmith.pipeline import examine

BASE = {
    "game": "boundaries",
    "duellists": "[Ada, Bo]",
    "contributors": "[Cy, Di, Ed]",
    "values": "[-1, 0, 1]",
}
PUZZLES = Path(__file__).parents[3] / "puzzles"


def examined(**keys):
    """Keys are given as YAML, and None leaves one out."""
    text = "".join(f"{key}: {value}\n" for key, value in (BASE | keys).items() if value is not None)
    return examine(Path("match.yaml"), text=text)


def edition(name, **keys):
    return examined(**{"edition": name, "contributors": None, "values": None} | keys)


def facts(result, spoilers=True):
    return result.game.facts(result.findings, spoilers)["facts"]
