"""Changing an object, so that whatever named it before still does."""

import re
from collections.abc import Iterable, Iterator

from roundsmith.files.document import Document
from roundsmith.files.editing import Edit, apply_edits
from roundsmith.files.editing.clearing import cleared
from roundsmith.files.editing.edits import as_typed
from roundsmith.files.nodes import Data, canonical_key
from roundsmith.games.river.language.formulas import formula_name
from roundsmith.games.river.language.sentences.tokens import needs_quotes
from roundsmith.games.river.load.objects import Cast, spelling
from roundsmith.games.river.puzzle import Thing
from roundsmith.games.river.studio.mentions import Mention, Passage, mentions, thing_called
from roundsmith.problems import KeyPath, refusal
from roundsmith.text.emoji_codes import with_emoji
from roundsmith.text.phrasing import capitalised, quoted

_QUOTES = "\"“”„'‘’"


def with_details(document: Document, at: KeyPath, thing: Thing, details: dict[str, Data]) -> Document:
    """Empty details are left out. An object keeps the short form, `🐐 goat`, while that says everything."""
    node = document.node(at)
    entry = node.data() if node else None
    written = {canonical_key(key): value for key, value in entry.items()} if isinstance(entry, dict) else {}
    # The emoji may be part of the written name.
    parted: dict[str, Data] = {"emoji": thing.emoji, "name": thing.name}
    if not written:
        keys: dict[str, Data] = {key: value for key, value in (parted | details).items() if value}
        value: Data = " ".join(map(str, keys.values())) if keys.keys() <= parted.keys() else keys
        return document.with_text(apply_edits(document, [Edit.set(at, as_typed(value))]))
    if not written.get("emoji") and details.keys() & parted.keys():
        details = parted | details
    edits = [Edit.set((*at, key), as_typed(value)) for key, value in details.items() if value]
    document = document.with_text(apply_edits(document, edits))
    for key in (key for key, value in details.items() if not value):
        document = cleared(document, (*at, key))
    return document


def refuse_unfit_name(column: int, cast: Cast) -> None:
    label = cast.things[column].label
    others = [thing.label for at, thing in enumerate(cast.things) if at != column]
    if not spelling(label):
        raise refusal("cannot-edit", "An object needs a name or an emoji.", "To take it out, press ×.")
    if spelling(label) in map(spelling, [*others, *(group.name for group in cast.groups)]):
        message = f"Another object or a group is already called {quoted(label)}."
        raise refusal("cannot-edit", message, "Give it a name of its own.")


def renamings(texts: Iterable[Passage], old: Cast, new: Cast) -> Iterator[Edit]:
    """From the round's keys. A new name may also take over another object's alias, or share its emoji."""
    for passage in texts:
        text = passage.text
        for mention in reversed(mentions(passage, old)):
            text = _renamed(text, passage, mention, old.things[mention.thing], new)
        if text != passage.text:
            yield Edit.set(passage.at, text)


def _renamed(text: str, passage: Passage, mention: Mention, was: Thing, cast: Cast) -> str:
    before, typed, after = text[: mention.start], text[mention.start : mention.end], text[mention.end :]
    now, bare = cast.things[mention.thing], typed.strip(_QUOTES)
    forms = {spelling(with_emoji(old)): new for old, new in reversed(_forms(was, now))}
    name = forms.get(spelling(with_emoji(bare)))
    if passage.kind == "message":
        # Players are shown these words, so another name for the object is the host's own choice.
        name = bare if name is None or was.label + was.emoji == now.label + now.emoji else name or now.label
    elif not name or thing_called(name, cast) != mention.thing:
        name = bare if thing_called(bare, cast) == mention.thing else now.label
    if name == bare or (spelling(name) == spelling(with_emoji(bare)) and was.name == now.name):
        return text
    if passage.kind == "formula":
        return before + formula_name(name) + after
    if passage.kind == "member":
        return name
    if bare != typed or (passage.kind == "sentence" and needs_quotes(spelling(name))):
        return f'{before}"{name.replace(chr(34), "")}"{after}'
    if re.search(r"\bthe\s+$", before, re.IGNORECASE):
        name = re.sub(r"^the\s+", "", name, flags=re.IGNORECASE)
    if bare[0].isupper() and not was.name[:1].isupper():
        name = capitalised(name)
    article = "n" * (name[0].lower() in "aeiou")
    return re.sub(r"\b([Aa])n?( +)$", rf"\1{article}\2", before) + name + after


def _forms(was: Thing, now: Thing) -> list[tuple[str, str]]:
    """Each way to name an object, before and after."""
    both = [
        (f"{was.emoji} {was.name}", f"{now.emoji} {now.name}".strip()),
        (f"{was.name} {was.emoji}", f"{now.name} {now.emoji}".strip()),
    ]
    return [(was.name, now.name), (was.emoji, now.emoji), *both]
