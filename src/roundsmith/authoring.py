"""Generated matches and suggested edits. Each goes through the same proofs as a host's own file."""

import json
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from roundsmith import pipeline
from roundsmith.files.document import syntax_of
from roundsmith.files.editing import Edit, apply_edits, yaml_text
from roundsmith.games.kit.interface import AnyGame
from roundsmith.games.kit.records import Order, Proving
from roundsmith.problems import ProblemsFound
from roundsmith.proof.solver import DEFAULT_TIME_LIMIT

_MOST_CANDIDATES = 30


@dataclass(frozen=True)
class Repair:
    """A proved suggestion, and the whole file as it would be afterwards."""

    description: str
    text: str


def generate(game: AnyGame, order: Order, path: Path, time_limit: float = DEFAULT_TIME_LIMIT) -> str:
    """The text of a new, proved match, in the format that `path` names. Else raises `ProblemsFound`."""
    keys, syntax = game.generate(order), syntax_of(path)
    if syntax == "json":
        text = json.dumps(keys, ensure_ascii=False, indent=2) + "\n"
    elif syntax == "toml":
        import tomlkit

        text = tomlkit.dumps(keys)
    else:
        text = f"# Generated from seed {order.seed}. This file holds the answers, so keep it private.\n"
        text += yaml_text(keys)
    examined = pipeline.examine(path, Proving(time_limit), text)
    if not examined.ok:
        raise ProblemsFound(*(problem for problem in examined.problems if problem.severity == "error"))
    return text


def repairs(
    examined: pipeline.Examined,
    round_number: int,
    aim: str | None = None,
    most: int = 4,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> list[Repair]:
    """Edits after which the round is proved and has no error. The round must have been read and proved."""
    game, document = examined.game, examined.document
    assert game is not None
    assert document is not None
    candidates = game.suggest(examined.match, examined.findings, document, round_number, aim)
    found: list[Repair] = []
    for candidate in islice(candidates, _MOST_CANDIDATES):
        edits = [
            Edit(edit.action, ("rounds", round_number - 1, *edit.at), edit.value) for edit in candidate.edits
        ]
        try:
            text = apply_edits(document, edits)
        except ProblemsFound:
            continue
        after = pipeline.prove(
            pipeline.read(examined.path, text, round_number), Proving(time_limit, round_number)
        )
        errors = [problem for problem in after.problems if problem.severity == "error"]
        if after.findings and not any(problem.round == round_number for problem in errors):
            found.append(Repair(candidate.description, text))
        if len(found) == most:
            break
    return found
