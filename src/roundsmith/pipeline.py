"""One file's way from text to verdict: read, validate, understand, prove."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from roundsmith import games
from roundsmith.files.decoding import decode, read_bytes
from roundsmith.files.document import Document, parse_document
from roundsmith.files.models import FORMAT
from roundsmith.games.kit.interface import AnyGame
from roundsmith.games.kit.records import Proving
from roundsmith.games.kit.redrawn import redrawn_notes
from roundsmith.problems import Problem, ProblemsFound, Severity, has_error
from roundsmith.text.phrasing import listed, nearest, quoted

if TYPE_CHECKING:
    from roundsmith.files.season import Season

_MOST_PROBLEMS = 1_000
_MORE_PROBLEMS = Problem(
    "more-problems", "The file has more problems than are listed.", "Mend these, and check again.", "note"
)


@dataclass(frozen=True)
class Examined:
    """All that is known of one file. Each field is None if the step that makes it was not reached.

    The problems still hold their spoilers: show them only through `Problem.told`.
    """

    path: Path
    problems: tuple[Problem, ...]
    document: Document | None = None
    game: AnyGame | None = None
    match: Any = None
    findings: Any = None

    @property
    def ok(self) -> bool:
        return not has_error(self.problems)


def examine(path: Path, proving: Proving | None = None, text: str | None = None) -> Examined:
    """Read and prove a file. `text` stands in for its content, as for an edit that is not saved yet."""
    return prove(read(path, text), proving or Proving())


def read(path: Path, text: str | None = None, only_round: int | None = None) -> Examined:
    """Everything short of the proofs. Bad input gives problems, never an exception."""
    problems: list[Problem] = []
    document = game = match = None
    try:
        document = parse_document(path, decode(read_bytes(path)) if text is None else text, problems)
        game = _game_of(document)
        problems.extend(redrawn_notes(document, game.secret_keys))
        match = (
            game.read_part(document, problems, only_round) if only_round else game.read(document, problems)
        )
    except ProblemsFound as refusal:
        problems.extend(refusal.problems)
    return Examined(path, _placed(problems, document), document, game, match)


def prove(examined: Examined, proving: Proving) -> Examined:
    if examined.game is None or examined.match is None:
        return examined
    problems: list[Problem] = []
    findings = None
    try:
        findings = examined.game.prove(examined.match, proving, problems)
    except ProblemsFound as refusal:
        problems.extend(refusal.problems)
    every = _placed([*examined.problems, *problems], examined.document)
    return replace(examined, problems=every, findings=findings)


def held_to(season: "Season", examined: Examined) -> Examined:
    """With an error wherever the file breaks a season's own schema."""
    from roundsmith.files.schemas import json_schema
    from roundsmith.files.season import season_faults

    game, document = examined.game, examined.document
    if game is None or document is None:
        return examined
    faults = season_faults(
        season, document, game.name, json_schema(game.model(), [game.name]), game.secret_keys
    )
    return replace(examined, problems=_placed([*examined.problems, *faults], document))


def _placed(problems: list[Problem], document: Document | None) -> tuple[Problem, ...]:
    if len(problems) > _MOST_PROBLEMS:
        gravest = sorted(problems, key=lambda problem: get_args(Severity).index(problem.severity))
        problems = [*gravest[: _MOST_PROBLEMS - 1], _MORE_PROBLEMS]
    located = [
        document.locate(problem)
        if document
        else replace(problem, line=problem.line or 1, column=problem.column or 1)
        for problem in problems
    ]
    return tuple(sorted(dict.fromkeys(located), key=lambda problem: (problem.line, problem.column)))


def _game_of(document: Document) -> AnyGame:
    choices = listed(games.NAMES, "or")
    named = document.node(("game",))
    if named is None or not isinstance(named.value, str) or not named.value.strip():
        message = "The file is empty." if document.root.value is None else "The file does not name its game."
        hint = f'Start it with a line such as "game: {games.NAMES[0]}". The games are {choices}.'
        raise ProblemsFound(Problem("schema", message, hint, at=("game",)))
    version = document.node(("format",))
    digits = version.value.lstrip("0") if version and isinstance(version.value, str) else ""
    if digits.isdecimal() and (len(digits) > 9 or int(digits) > FORMAT):
        message = f"The file is in format {digits[:9]}, and this Roundsmith reads up to format {FORMAT}."
        raise ProblemsFound(Problem("schema", message, "Upgrade Roundsmith to open it.", at=("format",)))
    game = games.find_game(named.value)
    if game is None:
        similar = nearest(named.value, games.NAMES)
        hint = f'Did you mean "{similar}"?' if similar else f"Type {choices}."
        raise ProblemsFound(
            Problem("schema", f"There is no game called {quoted(named.value)}.", hint, at=("game",))
        )
    return game
