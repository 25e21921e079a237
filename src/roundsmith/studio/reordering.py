"""Moving and deleting a list's entries, such as rounds. Each takes its comments with it."""

from contextlib import suppress

from roundsmith.files.document import Document
from roundsmith.files.editing import Edit, apply_edits
from roundsmith.files.editing.brackets import Span, above_comments, below_comments, line_end, line_start
from roundsmith.files.editing.edits import as_read, as_typed, cannot_edit, edited, resolved
from roundsmith.files.editing.yaml_outline import outline
from roundsmith.files.nodes import Node
from roundsmith.problems import KeyPath, ProblemsFound


def swapped(document: Document, at: KeyPath) -> str:
    """The text after the entry at a place has changed places with the next."""
    text, index = document.text, at[-1]
    if not isinstance(index, int) or index < 0 or not (later := document.node((*at[:-1], index + 1))):
        raise cannot_edit(at, "the list has no entry after it")
    insertion = resolved(Edit.insert(at, as_typed(later.data())), document.root)
    removal = Edit.remove((*insertion.at[:-1], index + 2))
    if spans := _spans(document, insertion.at[:-1])[index : index + 2]:
        (start, gap), (resume, end) = (_with_comments(document, span) for span in spans)
        moved = text[:start] + text[resume:end] + text[gap:resume] + text[start:gap] + text[end:]
        with suppress(ProblemsFound):
            if document.with_text(moved).data == as_read(edited(edited(document.data, insertion), removal)):
                return moved
    # A YAML alias cannot move above its anchor, so the later entry is written out in full.
    rewritten = apply_edits(document, [insertion, removal])
    if rewritten.count("#") < text.count("#"):
        raise cannot_edit(at, "moving it would lose a comment")
    return rewritten


def discarded(document: Document, at: KeyPath) -> str:
    """The text without an entry. Comments that were left behind would seem to be about its neighbour."""
    removal, text = resolved(Edit.remove(at), document.root), document.text
    if isinstance(at[-1], int) and (spans := _spans(document, removal.at[:-1])):
        start, end = span = spans[at[-1]]
        if (whole := _with_comments(document, span)) != span:
            bare = text[: whole[0]] + text[line_start(text, start) : line_end(text, end)] + text[whole[1] :]
            document = document.with_text(bare)
    return apply_edits(document, [removal])


def _spans(document: Document, at: KeyPath) -> list[Span]:
    """Where each entry of a list is written. Nowhere, if the list is a YAML alias."""
    if document.syntax != "yaml":
        listed = document.node(at)
        assert listed is not None and isinstance(listed.value, list)
        return [(node.start, _end(node)) for node in listed.value]
    piece = outline(document.text)
    for step in at:
        piece = piece.child(step) if piece else None
    return [(child.lead, child.end) for child in piece.children] if piece else []


def _with_comments(document: Document, span: Span) -> Span:
    """An entry that starts with a dash, or with a header such as `[[rounds]]`, has whole lines."""
    text, (start, end) = document.text, span
    openers = {"yaml": ("- ", "-\n"), "toml": ("[[",)}.get(document.syntax, ())
    if not text.startswith(openers, start) or text[line_start(text, start) : start].strip():
        return span
    return above_comments(text, start), below_comments(text, start, end)


def _end(node: Node) -> int:
    inner = node.value.values() if isinstance(node.value, dict) else node.value
    return max([node.end, *(_end(child) for child in inner or () if isinstance(child, Node))])
