"""A round's objects and groups, and the names by which they are known."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TypeAlias

from roundsmith.drawing.glyphs import has_emoji_picture
from roundsmith.files.decoding import SAVE_AS_UTF8, garbled
from roundsmith.files.document import Document
from roundsmith.files.limits import has_too_many_faults
from roundsmith.games.kit.announced import CUSTOM_EMOJI, announced
from roundsmith.games.river.model import ObjectKeys
from roundsmith.games.river.puzzle import Thing
from roundsmith.language.tokens import split_words
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.emoji_codes import FORMER_PICTURES, redrawn_codes, with_emoji
from roundsmith.text.graphemes import graphemes
from roundsmith.text.phrasing import listed, nearest, quoted

# A name as a sentence's words see it: without case, punctuation between words, or U+FE0F.
Spelling: TypeAlias = tuple[str, ...]

_RULE = re.compile(r"(?:if|when|whenever) .*(?:,| then) ", re.IGNORECASE)
_LOST_EMOJI = re.compile(r"^(?:\?+(?: |$)|(?:ðŸ|â)[^\sA-Za-z]\S*)| \?\?+$")


@dataclass(frozen=True)
class Group:
    name: str
    members: frozenset[int]


@dataclass(frozen=True)
class Cast:
    things: tuple[Thing, ...]
    groups: tuple[Group, ...] = ()

    @property
    def is_named(self) -> bool:
        return all(spelling(thing.label) for thing in self.things)

    @cached_property
    def names(self) -> dict[Spelling, list[int | Group]]:
        """Whatever each spelling may mean. An object's own name beats another's alias or emoji."""
        known: dict[Spelling, list[int | Group]] = {spelling(group.name): [group] for group in self.groups}
        known |= {spelling(thing.label): [index] for index, thing in enumerate(self.things)}
        others: dict[Spelling, list[int | Group]] = {}
        for index, thing in enumerate(self.things):
            both = [f"{thing.emoji} {thing.name}", f"{thing.name} {thing.emoji}"]
            for other in {*map(spelling, [thing.emoji, *thing.aliases, *both])}:
                others.setdefault(other, []).append(index)
        return {name: meanings for name, meanings in (others | known).items() if name}


@lru_cache(maxsize=4096)
def spelling(name: str) -> Spelling:
    words = tuple(token.word for token in split_words(re.sub('["“”„]', " ", name)))
    return words[1:] if words[:1] == ("the",) and len(words) > 1 else words


def read_cast(
    objects: Sequence[ObjectKeys],
    groups: Mapping[str, list[str]],
    document: Document,
    problems: list[Problem],
) -> Cast:
    things: list[Thing] = []
    for index, keys in enumerate(objects):
        found: list[Problem] = []
        thing = _read_thing(keys, document, found)
        if thing.label and any(spelling(thing.label) == spelling(other.label) for other in things):
            hint = f"Give each its own name, such as {thing.label} 1 and {thing.label} 2."
            found.append(Problem("schema", f"Two objects are called {quoted(thing.label)}.", hint))
        things.append(thing)
        problems.extend(problem.under("objects", index) for problem in found)
    cast = Cast(_with_former_pictures(things, objects))
    problems.extend(_shared_aliases(things))
    known, read = dict(cast.names), []
    for name, members in groups.items() if cast.is_named else ():
        if has_too_many_faults(problems):
            break
        found = []
        read.append(group := _read_group(name, members, cast.things, known, found))
        known.setdefault(spelling(name), [group])
        problems.extend(problem.under("groups", name) for problem in found)
    return Cast(cast.things, tuple(read))


def _with_former_pictures(things: Sequence[Thing], objects: Sequence[ObjectKeys]) -> tuple[Thing, ...]:
    """A stored rule or log may name `:egg:` by the 🍳 that its players were shown."""
    taken = {spelling(label) for thing in things for label in (thing.emoji, thing.name, *thing.aliases)}
    kept = []
    for thing, keys in zip(things, objects, strict=True):
        former = (FORMER_PICTURES[code] for code in redrawn_codes(f"{keys.emoji} {keys.name}"))
        free = [picture for picture in former if spelling(picture) not in taken]
        kept.append(replace(thing, aliases=(*thing.aliases, *free)))
    return tuple(kept)


def _shared_aliases(things: Sequence[Thing]) -> Iterator[Problem]:
    owners = {spelling(thing.label): index for index, thing in enumerate(things)}
    for index, thing in enumerate(things):
        for alias in filter(spelling, thing.aliases):
            if (owner := owners.setdefault(spelling(alias), index)) != index:
                message = f"{quoted(alias)} is a name of both {things[owner].label} and {thing.label}."
                hint = "A player who says it may not get the one they mean. Keep it for one of them."
                yield Problem("shared-alias", message, hint, "note", at=("objects", index, "aliases"))


def _read_thing(keys: ObjectKeys, document: Document, problems: list[Problem]) -> Thing:
    name, emoji = with_emoji(keys.name or ""), with_emoji(keys.emoji or "")
    aliases = [with_emoji(alias) for alias in keys.aliases]
    if _RULE.match(name):
        message = "This object looks like a hidden rule, and objects are shown to the players."
        problems.append(Problem("schema", message, 'Put the rules under a line that reads "interactions:".'))
        return Thing("", "", (), keys.weight, None)
    if custom := CUSTOM_EMOJI.search(f"{emoji} {name}"):
        name, emoji = CUSTOM_EMOJI.sub("", name).strip() or custom[1], ""
        aliases.append(custom[0])
        if not keys.image:
            message = f"{custom[0]} is a Discord custom emoji, whose picture lives on Discord's servers."
            hint = (
                f"Save its picture in this file's folder, and type: {{name: {name}, image: {custom[1]}.png}}"
            )
            problems.append(Problem("schema", message, hint))
    if not emoji:
        emoji, name = _split_off_emoji(name)
    elif not has_emoji_picture(emoji) and not keys.image:
        hint = "Type one emoji, such as 🐐 or :goat:, or give an image file instead."
        problems.append(
            Problem("schema", f"There is no emoji picture for {quoted(emoji)}.", hint, at=("emoji",))
        )
    if unknown := re.match(r":[\w+-]+:", name):
        hint = "Paste the emoji itself. For a server's own emoji, give its picture file as `image`."
        problems.append(Problem("schema", f"There is no emoji called {unknown[0]}.", hint))
        name = name[unknown.end() :].strip()
        aliases.append(unknown[0])
    elif lost := _lost_emoji(name):
        message = "An emoji here became question marks or other signs when the file was saved."
        problems.append(Problem("schema", message, SAVE_AS_UTF8))
        name = name.replace(lost, "").strip()
    elif not spelling(name or emoji):
        problems.append(Problem("schema", "This object has no name and no emoji.", 'Add a "name" to it.'))
    image = _read_image(keys.image, document, problems) if keys.image else None
    return Thing(announced(name, ("name",), problems), emoji, tuple(aliases), keys.weight, image)


def _lost_emoji(name: str) -> str:
    """What is left of the emoji. A word with letters in it may only have lost an accent."""
    if lost := _LOST_EMOJI.search(name):
        return lost[0]
    return "" if re.search("[A-Za-z]", word := garbled(name)) else word


def _split_off_emoji(text: str) -> tuple[str, str]:
    """The emoji at either end of `🐐 goat`, `🐐 - goat` or `goat (🐐)`, and the rest."""
    parts = [] if text.isascii() else graphemes(text)
    if parts[-3:-2] == ["("] and parts[-1] == ")" and has_emoji_picture(parts[-2]):
        parts[-3:] = parts[-2:-1]
    if parts and has_emoji_picture(parts[0]):
        return parts[0], _unseparated("".join(parts[1:]))
    if parts and has_emoji_picture(parts[-1]):
        return parts[-1], _unseparated("".join(parts[:-1]))
    return "", text


def _unseparated(name: str) -> str:
    return re.sub(r"^[-–—:=] | [-–—=]$|:$", "", name.strip()).strip()


def _read_image(name: str, document: Document, problems: list[Problem]) -> bytes | None:
    from roundsmith.drawing.uploads import ImageTooLargeError, UnreadableImageError, inspect_image

    try:
        inspect_image(data := document.attachment(name))
        return data
    except ProblemsFound as refusal:
        problems.extend(replace(problem, at=("image",)) for problem in refusal.problems)
    except (ImageTooLargeError, UnreadableImageError) as reason:
        code = "too-large" if isinstance(reason, ImageTooLargeError) else "schema"
        message = f"{quoted(name)} cannot be drawn: {reason}."
        problems.append(Problem(code, message, "Save it again as a small PNG file.", at=("image",)))
    return None


def _read_group(
    name: str,
    members: list[str],
    things: Sequence[Thing],
    known: Mapping[Spelling, list[int | Group]],
    problems: list[Problem],
) -> Group:
    """A group's members may be objects, or groups above it. Groups are as secret as the rules."""
    if not spelling(name) or spelling(name) in known:
        message = "This group has the name of an object or of another group."
        problems.append(Problem("schema", message, "Give it a name of its own.", on_key=True))
    if not members:
        problems.append(Problem("schema", "This group is empty.", "List its members, or remove it."))
    columns: set[int] = set()
    labels = [thing.label for thing in things]
    for index, member in enumerate(members):
        if has_too_many_faults(problems):
            break
        meanings = known.get(spelling(with_emoji(member)), [])
        if len(meanings) == 1:
            columns |= meanings[0].members if isinstance(meanings[0], Group) else {meanings[0]}
            continue
        hint, similar = f"The objects are {listed(labels)}.", nearest(member, labels)
        problems.append(
            Problem(
                "unknown-name",
                "A member of this group does not name one object.",
                hint,
                at=(index,),
                spoiler=f"{quoted(member)} does not name one object.",
                spoiler_hint=f"Did you mean {quoted(similar)}? {hint}" if similar else "",
            )
        )
    return Group(name, frozenset(columns))
