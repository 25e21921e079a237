"""Crossy River in the studio: the objects, how each rule is read, and a solution to step through."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from typing import Any

from roundsmith.drawing.stickers import image_sticker
from roundsmith.files.document import Document
from roundsmith.files.editing import apply_edits
from roundsmith.files.nodes import Data
from roundsmith.files.validation import salvage, validate
from roundsmith.games.kit.records import Post
from roundsmith.games.kit.rounds_workbench import RoundsWorkbench, round_data, round_entries
from roundsmith.games.river.generate.themes import themes
from roundsmith.games.river.language.sentences import next_words
from roundsmith.games.river.language.terms import Condition
from roundsmith.games.river.load.interaction import read_interaction
from roundsmith.games.river.load.objects import Cast, read_cast
from roundsmith.games.river.model import (
    MAX_INTERACTIONS,
    MAX_OBJECTS,
    InteractionKeys,
    ObjectKeys,
    RiverFile,
    RoundKeys,
)
from roundsmith.games.river.proof.findings import Solved
from roundsmith.games.river.puzzle import Interaction, Puzzle, Thing
from roundsmith.games.river.show.posts import RiverMatch, card_post, posts, round_view
from roundsmith.games.river.show.scenes.telling import scenes_json
from roundsmith.games.river.show.scenes.wording import scenes_of
from roundsmith.games.river.studio.mentions import Passage, mentions, passages
from roundsmith.games.river.studio.renaming import refuse_unfit_name, renamings, with_details
from roundsmith.problems import KeyPath, Problem, ProblemsFound, refusal

_THUMBNAIL = 96
_MOST_WITH_SCENES = 40


class RiverWorkbench(RoundsWorkbench[RiverFile, Puzzle, Solved]):
    def announcement(self, match: RiverMatch) -> Post | None:
        # It gives every round's size.
        return next(posts(match, ())) if match.rounds and all(match.rounds) else None

    def round_post(self, match: RiverMatch, number: int, round_: Puzzle) -> Post:
        return card_post(round_view(match, number, round_))

    def table(self, match: RiverMatch) -> dict[str, Any]:
        puzzles = filter(None, match.rounds)
        return {"rounds": [{"things": list(map(_thing, p.things)), "boat": p.boat} for p in puzzles]}

    def sketch(self, document: Document, number: int) -> dict[str, Any]:
        cast = _cast(document, number)
        entries = round_entries(document, number, "interactions")[:MAX_INTERACTIONS]
        boat = _boat(document, number)
        rules = [_interaction(entry, cast, boat or len(cast.things)) for entry in entries]
        return {
            "things": list(map(_thing, cast.things)),
            "uses": _uses(document, number, cast),
            "readings": [rule.reading if rule else "" for rule in rules],
            "scenes": [_scenes(rule, boat) if rule and boat else None for rule in rules[:_MOST_WITH_SCENES]],
        }

    def revised(self, document: Document, at: KeyPath, value: Data) -> str:
        """An object gets new details: any of its keys."""
        match at, value:
            case ("rounds", int(index), "objects", int(column)), dict(details):
                if column < len(_cast(document, index + 1).things):
                    return _with_object(document, index + 1, column, details)
        return super().revised(document, at, value)

    def proved(self, match: RiverMatch, findings: tuple[Solved | None, ...], number: int) -> dict[str, Any]:
        if not (answers := super().proved(match, findings, number)):
            return {}
        puzzle, found = match.rounds[number - 1], findings[number - 1]
        assert puzzle is not None and found is not None
        # Unless the rules remember, a solution's reversal is a solution too, and is no rival.
        has_reversal = bool(found.solution and found.solution != found.solution[::-1] and not puzzle.memories)
        is_unique = puzzle.unique or found.solutions in (1, 1 + has_reversal)
        return answers | {"needless_aims": ["unique"] * is_unique}

    def everyday_names(self) -> list[tuple[str, str]]:
        things = [thing for theme in themes().values() for thing in theme]
        others = [(thing.emoji, alias) for thing in things for alias in thing.aliases]
        return [*((thing.emoji, thing.name) for thing in things), *others]

    def answers(self, found: Solved) -> dict[str, Any]:
        return {
            "plans": [list(map(sorted, plan)) for plan in (found.solution, found.rival) if plan],
            "solutions": None if found.solutions is None else f"{found.solutions:,}",
            "blocking": found.blocking or found.unsafe_start,
        }

    def completions(self, document: Document, number: int, text: str) -> list[str]:
        cast = _cast(document, number)
        return next_words(cast, text) if cast.things else []


def _cast(document: Document, number: int) -> Cast:
    """A broken object keeps its column, so that the page's list and the file's stay in step."""
    entries = round_entries(document, number, "objects")[:MAX_OBJECTS]
    objects = [_sound_keys(entry) for entry in entries]
    with_groups: Data = {"boat": "1", "objects": ["-"], "groups": round_data(document, number, "groups")}
    keys = validate(RoundKeys, with_groups, [])
    return read_cast(objects, keys.groups if keys else {}, document, [])


def _sound_keys(entry: Data) -> ObjectKeys:
    faults: list[Problem] = []
    keys = validate(ObjectKeys, entry, faults)
    if keys is None and isinstance(entry, dict):
        keys = salvage(ObjectKeys, entry, faults)
    return keys or ObjectKeys.model_validate({})


def _passages(document: Document, number: int) -> Iterator[Passage]:
    interactions = round_entries(document, number, "interactions")[:MAX_INTERACTIONS]
    return passages(interactions, round_data(document, number, "groups"))


def _uses(document: Document, number: int, cast: Cast) -> list[list[KeyPath]]:
    """For each object, the places that name it."""
    found = [(text.at, mentions(text, cast)) for text in _passages(document, number) if cast.things]
    return [
        [at for at, named in found if any(mention.thing == column for mention in named)]
        for column in range(len(cast.things))
    ]


def _with_object(document: Document, number: int, column: int, details: dict[str, Data]) -> str:
    here, old = ("rounds", number - 1), _cast(document, number)
    changed = with_details(document, (*here, "objects", column), old.things[column], details)
    new = _cast(changed, number)
    if new.names == old.names and new.things[column].label == old.things[column].label:
        return changed.text
    refuse_unfit_name(column, new)
    edits = renamings(_passages(document, number), old, new)
    changed = changed.with_text(apply_edits(changed, [replace(edit, at=(*here, *edit.at)) for edit in edits]))
    pairs = zip(_conditions(document, number), _conditions(changed, number), strict=True)
    if altered := next((at for at, (was, now) in enumerate(pairs, 1) if was and was != now), None):
        message = f"With that name, interaction {altered} would not be read as it is now."
        raise refusal("cannot-edit", message, "Choose another name, or reword the interaction first.")
    return changed.text


def _conditions(document: Document, number: int) -> list[Condition | None]:
    cast, entries = _cast(document, number), round_entries(document, number, "interactions")
    rules = (_interaction(entry, cast, _boat(document, number) or 1) for entry in entries[:MAX_INTERACTIONS])
    return [rule.condition if rule else None for rule in rules]


def _boat(document: Document, number: int) -> int | None:
    keys = validate(RoundKeys, {"boat": round_data(document, number, "boat"), "objects": ["-"]}, [])
    return keys.boat if keys else None


def _interaction(entry: Data, cast: Cast, boat: int) -> Interaction | None:
    # A rule whose message is not written yet can still be read.
    filled: Data = {key: value for key, value in entry.items() if value} if isinstance(entry, dict) else entry
    if cast.things and (keys := validate(InteractionKeys, filled, [])):
        for attempt in (keys, keys.model_copy(update={"say": "-"})):
            with suppress(ProblemsFound):
                return read_interaction(attempt, cast, boat, [])
    return None


def _scenes(rule: Interaction, boat: int) -> dict[str, Any]:
    return scenes_json(scenes_of(rule.condition, rule.cast, boat), range(len(rule.cast.things)))


def _thing(thing: Thing) -> dict[str, Any]:
    image = _thumbnail(thing.image) if thing.image else None
    return {"name": thing.name, "emoji": thing.emoji, "label": thing.label, "image": image}


@lru_cache(maxsize=MAX_OBJECTS)
def _thumbnail(image: bytes) -> str:
    image_sticker(image, _THUMBNAIL).save(saved := BytesIO(), "PNG")
    return f"data:image/png;base64,{b64encode(saved.getvalue()).decode()}"
