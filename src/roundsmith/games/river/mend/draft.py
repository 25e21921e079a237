"""A host's round as it is written, and what changes do to its rules and to its file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from roundsmith.files.document import Document
from roundsmith.files.editing import Edit, Value
from roundsmith.files.validation import validate
from roundsmith.games.river.load.interaction import read_interaction
from roundsmith.games.river.load.objects import read_cast
from roundsmith.games.river.model import InteractionKeys, RoundKeys
from roundsmith.games.river.puzzle import Interaction, Puzzle
from roundsmith.text.emoji_codes import with_emoji
from roundsmith.text.phrasing import counted


@dataclass(frozen=True)
class Change:
    """`number` is the interaction to drop or narrow, from 0, or the size of the boat."""

    kind: Literal["narrow", "drop", "boat", "add"]
    number: int = -1
    when: str = ""
    say: str = ""


class Workbench:
    def __init__(self, puzzle: Puzzle, document: Document, round_number: int) -> None:
        node = document.node(("rounds", round_number - 1))
        assert node is not None
        keys = validate(RoundKeys, node.data(), [])
        assert keys is not None, "the round has been read once already"
        self.puzzle = puzzle
        self._entries = keys.interactions
        self._cast = read_cast(keys.objects, keys.groups, document, [])
        listed = node.child("interactions")
        nodes = listed.value if listed and isinstance(listed.value, list) else []
        self._is_sentence = [isinstance(entry.value, str) for entry in nodes]
        self._spans = [self._span(index) for index in range(len(self._entries))]
        self._read: dict[tuple[str, str, str | None, int], Interaction] = {}

    def condition(self, index: int) -> str:
        """An interaction's condition as typed, with any `:goat:` still spelt out."""
        start, end = self._spans[index]
        return self._entries[index].typed[start:end]

    def is_formula(self, index: int) -> bool:
        return self._entries[index].key == "formula"

    def origins(self, changes: Sequence[Change]) -> list[int]:
        """The host's interactions that are left. Added ones come after them."""
        dropped = {change.number for change in changes if change.kind == "drop"}
        return [index for index in range(len(self._entries)) if index not in dropped]

    def changed(self, changes: Sequence[Change]) -> Puzzle:
        """Raises `ProblemsFound` if a new wording is not understood."""
        boat = next((change.number for change in changes if change.kind == "boat"), self.puzzle.boat)
        narrowed = {change.number: self._narrowed(change) for change in changes if change.kind == "narrow"}
        written = [
            ((entry := self._entries[index]).key, narrowed.get(index, entry.typed), entry.say)
            for index in self.origins(changes)
        ]
        written += [("when", change.when, change.say) for change in changes if change.kind == "add"]
        interactions = tuple(self._interaction(*entry, boat) for entry in written)
        return replace(self.puzzle, boat=boat, interactions=interactions)

    def edits(self, changes: Sequence[Change]) -> list[Edit]:
        edits, end = [], len(self._entries)
        for change in changes:
            if change.kind == "boat":
                edits.append(Edit.set(("boat",), change.number))
            elif change.kind == "narrow":
                key = () if self._is_sentence[change.number] else (self._entries[change.number].key,)
                edits.append(Edit.set(("interactions", change.number, *key), self._narrowed(change)))
            elif change.kind == "add":
                edits.append(Edit.insert(("interactions", end), self._entry(change)))
                end += 1
        # Removals come last, and from the bottom up, so that no position moves before it is used.
        dropped = sorted((change.number for change in changes if change.kind == "drop"), reverse=True)
        return edits + [Edit.remove(("interactions", index)) for index in dropped]

    def described(self, change: Change) -> str:
        if change.kind == "boat":
            return f"let the boat hold {counted(change.number, 'object')} instead of {self.puzzle.boat}"
        if change.kind == "add":
            return f'add the interaction "{change.when}", which says "{change.say}"'
        if change.kind == "narrow":
            return f'narrow interaction {change.number + 1} to "{change.when}"'
        return f'drop interaction {change.number + 1} ("{self.condition(change.number)}")'

    def _interaction(self, key: str, text: str, say: str | None, boat: int) -> Interaction:
        if (key, text, say, boat) not in self._read:
            keys = InteractionKeys.model_construct(say=say).model_copy(update={key: text})
            self._read[key, text, say, boat] = read_interaction(keys, self._cast, boat, [])
        return self._read[key, text, say, boat]

    def _span(self, index: int) -> tuple[int, int]:
        typed, text = self._entries[index].typed, self.puzzle.interactions[index].text
        if self.is_formula(index):
            return 0, len(typed)
        read = with_emoji(typed)
        start = read.index(text)
        head = read[: start + len(text)].rstrip(".,!; ")
        return start, next(end for end in range(len(typed), start, -1) if with_emoji(typed[:end]) == head)

    def _narrowed(self, change: Change) -> str:
        typed, (start, end) = self._entries[change.number].typed, self._spans[change.number]
        return typed[:start] + change.when + typed[end:]

    def _entry(self, change: Change) -> Value:
        """A new interaction, written the way that the last one is."""
        if self._is_sentence and self._is_sentence[-1]:
            is_name = any(change.say.startswith(thing.label) for thing in self.puzzle.things)
            return (
                f"If {change.when}, then {change.say if is_name else change.say[0].lower() + change.say[1:]}"
            )
        return {"when": change.when, "say": change.say}
