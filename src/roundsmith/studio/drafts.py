"""A match as it is being typed. Nothing here proves or draws, so it is quick enough for the server itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from roundsmith import games
from roundsmith.files.document import Document, parse_document
from roundsmith.files.editing import Edit, apply_edits
from roundsmith.files.editing.edits import as_read, as_typed
from roundsmith.games.kit.interface import AnyGame
from roundsmith.problems import ProblemsFound
from roundsmith.studio.reordering import swapped_rounds


@dataclass(frozen=True)
class Draft:
    """`text` may be unsaved. `round` is the one on the screen, from 1."""

    path: Path
    text: str
    round: int = 1


def edited(draft: Draft, edits: Sequence[Edit]) -> dict[str, Any]:
    """The text after the edits, and what the editor draws from it. `game` is None if it is unreadable."""
    text = draft.text
    if edits:
        typed = [Edit(edit.action, edit.at, as_typed(as_read(edit.value))) for edit in edits]
        text = apply_edits(parse_document(draft.path, text, []), typed)
    if not (opened := _opened(draft.path, text)):
        return {"text": text, "game": None, "data": None, "sketch": {}}
    document, game = opened
    sketch = game.workbench().sketch(document, draft.round)
    return {"text": text, "game": game.name, "data": document.data, "sketch": sketch}


def reordered(draft: Draft, index: int) -> str:
    return swapped_rounds(parse_document(draft.path, draft.text, []), index)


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
    named = document.node(("game",))
    game = games.find_game(named.value) if named and isinstance(named.value, str) else None
    return (document, game) if game else None
