"""A note for each emoji code whose picture is not the one that an earlier release drew."""

from collections.abc import Collection

from roundsmith.files.document import Document
from roundsmith.files.nodes import canonical_key
from roundsmith.problems import Problem
from roundsmith.text.emoji_codes import FORMER_PICTURES, redrawn_codes, with_emoji


def redrawn_notes(document: Document, secret_keys: Collection[str]) -> list[Problem]:
    """One for each code, where it first stands."""
    notes: dict[str, Problem] = {}
    text = document.text.lower()
    for at, node in document.root.walk() if any(code in text for code in FORMER_PICTURES) else ():
        is_secret = any(canonical_key(str(step)) in secret_keys for step in at)
        for code in redrawn_codes(node.value) if isinstance(node.value, str) else ():
            now, former = with_emoji(code), FORMER_PICTURES[code]
            full = f"{code} is {now}, as in Discord. Roundsmith 0.1 drew it as {former}."
            vague = "An emoji's code here gives Discord's picture, and Roundsmith 0.1 drew another."
            hint = "Paste the emoji itself to choose one, and build the pictures again."
            message, spoiler = (vague, full) if is_secret else (full, "")
            notes.setdefault(code, Problem("emoji-changed", message, hint, "note", at=at, spoiler=spoiler))
    return list(notes.values())
