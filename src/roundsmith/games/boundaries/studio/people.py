"""Changing who contributes, so that each submission stays with its contributor."""

from roundsmith.files.document import Document
from roundsmith.files.editing import Edit, apply_edits
from roundsmith.files.editing.clearing import cleared
from roundsmith.files.editing.edits import as_typed
from roundsmith.files.editing.renaming import with_key_renamed
from roundsmith.games.boundaries.load.match import name_key
from roundsmith.problems import refusal
from roundsmith.text.phrasing import quoted


def submission_key(document: Document, name: str) -> str | None:
    """A contributor's name as their submission spells it."""
    node = document.node(("submissions",))
    written = node.value if node and isinstance(node.value, dict) else ()
    return next((key for key in written if name_key(key) == name_key(name)), None)


def with_names(document: Document, names: list[str], index: int, given: list[str]) -> str:
    """The contributor at `index` takes the first name given, and the rest follow. With none, they leave."""
    after = [*names[:index], *given, *names[index + 1 :]]
    for name in given:
        if not name.strip():
            raise refusal("cannot-edit", "A contributor needs a name.", "To take one out, press ×.")
        if list(map(name_key, after)).count(name_key(name)) > 1:
            raise refusal("cannot-edit", f"There is already a {quoted(name)}.", "Give each their own name.")
    key = submission_key(document, names[index]) if index < len(names) else None
    if key is not None and given:
        if submission_key(document, given[0]) not in (None, key):
            message = f"There is already a submission from {quoted(given[0])}."
            raise refusal("cannot-edit", message, "Remove one of the two submissions first.")
        document = with_key_renamed(document, ("submissions", key), given[0])
    elif key is not None:
        document = document.with_text(apply_edits(document, [Edit.remove(("submissions", key))]))
        if (left := document.node(("submissions",))) and not left.value:
            document = cleared(document, ("submissions",))
    listed = document.node(("contributors",))
    if not after:
        return cleared(document, ("contributors",)).text
    if not (listed and isinstance(listed.value, list)):
        return apply_edits(document, [Edit.set(("contributors",), as_typed(list(after)))])
    edits = [Edit.insert(("contributors", at), name) for at, name in enumerate(given, index)]
    if index < len(names):
        at = ("contributors", index)
        edits[:1] = [Edit.set(at, given[0]) if given else Edit.remove(at)]
    return apply_edits(document, edits)
