"""Changing the order of rounds. Each takes its comments with it."""

from contextlib import suppress

from roundsmith.files.document import Document, parse_document
from roundsmith.files.editing import Edit, apply_edits
from roundsmith.files.editing.brackets import Span, above_comments, line_end
from roundsmith.files.editing.edits import as_typed, cannot_edit
from roundsmith.files.editing.yaml_outline import outline
from roundsmith.files.nodes import Node
from roundsmith.problems import ProblemsFound


def swapped_rounds(document: Document, index: int) -> str:
    """The text after the round at `index`, from 0, has changed places with the next."""
    key, text = document.root.written_key("rounds"), document.text
    rounds = document.root.child("rounds")
    if not (key and rounds and isinstance(rounds.value, list) and index + 1 < len(rounds.value)):
        raise cannot_edit(("rounds", index + 1), "the file has no such round")
    later = as_typed(rounds.value[index + 1].data())
    edits = [Edit.insert((key, index), later), Edit.remove((key, index + 2))]
    meant = rounds.data()
    assert isinstance(meant, list) and isinstance(document.data, dict)
    meant.insert(index, meant.pop(index + 1))
    if spans := _spans(document, key, rounds.value)[index : index + 2]:
        (start, gap), (resume, end) = spans
        moved = text[:start] + text[resume:end] + text[gap:resume] + text[start:gap] + text[end:]
        with suppress(ProblemsFound):
            if parse_document(document.path, moved, []).data == document.data | {key: meant}:
                return moved
    # A YAML alias cannot move above its anchor, so the later round is written out in full.
    rewritten = apply_edits(document, edits)
    if rewritten.count("#") < text.count("#"):
        raise cannot_edit(("rounds", index + 1), "moving it would lose a comment")
    return rewritten


def _spans(document: Document, key: str, rounds: list[Node]) -> list[Span]:
    """Where each round is written: whole lines, unless the list is between brackets."""
    text = document.text
    if document.syntax == "yaml":
        listed = root.child(key) if (root := outline(text)) else None
        spans = [(piece.lead, piece.end) for piece in listed.children] if listed else []
        has_lines = listed is not None and listed.style == "block"
    else:
        spans = [(node.start, _end(node)) for node in rounds]
        # TOML's `[[rounds]]` headers are nodes with no width.
        has_lines = rounds[0].start == rounds[0].end
    if not has_lines:
        return spans
    return [(above_comments(text, start), line_end(text, end)) for start, end in spans]


def _end(node: Node) -> int:
    inner = node.value.values() if isinstance(node.value, dict) else node.value
    return max([node.end, *(_end(child) for child in inner or () if isinstance(child, Node))])
