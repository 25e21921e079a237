"""A match as it is being typed. Nothing here proves or draws, so it is quick enough for the server itself."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from roundsmith import games
from roundsmith.files.document import Document, parse_document
from roundsmith.files.editing import Edit, Value, apply_edits
from roundsmith.files.editing.clearing import cleared
from roundsmith.files.editing.edits import as_read, as_typed, cannot_edit
from roundsmith.games.kit.interface import AnyGame
from roundsmith.problems import KeyPath, ProblemsFound
from roundsmith.studio.reordering import discarded, swapped


@dataclass(frozen=True)
class Draft:
    """`text` may be unsaved. `round` is the one on the screen, from 1."""

    path: Path
    text: str
    round: int = 1


class Change(Protocol):
    """An `Edit`, or one of the studio's own actions: see `_changed`."""

    @property
    def action(self) -> str: ...
    @property
    def at(self) -> KeyPath: ...
    @property
    def value(self) -> Value: ...


def edited(draft: Draft, changes: Sequence[Change]) -> dict[str, Any]:
    """The text after the changes, and what the editor draws from it. `game` is None if it is unreadable."""
    text = draft.text
    for change in changes:
        text = _changed(parse_document(draft.path, text, []), change)
    # Whatever goes wrong, the text must still open in Source. The verdict says what is the matter.
    with suppress(Exception):
        if opened := _opened(draft.path, text):
            document, game = opened
            sketch = game.workbench().sketch(document, draft.round)
            return {"text": text, "game": game.name, "data": document.data, "sketch": sketch}
    return {"text": text, "game": None, "data": None, "sketch": {}}


def _changed(document: Document, change: Change) -> str:
    at, value = change.at, as_read(change.value)
    match change.action:
        case "set" | "insert" | "remove" as action:
            return apply_edits(document, [Edit(action, at, as_typed(value))])
        case "clear" if at:
            return cleared(document, at).text
        case "discard" if at:
            return discarded(document, at)
        case "swap" if at:
            return swapped(document, at)
        case "revise" if game := _game_of(document):
            return game.workbench().revised(document, at, value)
    raise cannot_edit(at, "there is no such change")


def reordered(draft: Draft, index: int) -> str:
    return swapped(parse_document(draft.path, draft.text, []), ("rounds", index))


def completions(draft: Draft, sentence: str) -> list[str]:
    if not (opened := _opened(draft.path, draft.text)):
        return []
    document, game = opened
    return game.workbench().completions(document, draft.round, sentence)


def _opened(path: Path, text: str) -> tuple[Document, AnyGame] | None:
    try:
        document = parse_document(path, text, [])
    except ProblemsFound:
        return None
    game = _game_of(document)
    return (document, game) if game else None


def _game_of(document: Document) -> AnyGame | None:
    named = document.node(("game",))
    return games.find_game(named.value) if named and isinstance(named.value, str) else None
