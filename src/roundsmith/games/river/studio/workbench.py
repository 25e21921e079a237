"""Crossy River in the studio: the objects, how each rule is read, and a solution to step through."""

import re
from base64 import b64encode
from contextlib import suppress
from functools import lru_cache, partial
from io import BytesIO
from typing import Any

from roundsmith.drawing.stickers import image_sticker
from roundsmith.files.document import Document
from roundsmith.files.nodes import Data
from roundsmith.files.validation import validate
from roundsmith.games.kit.records import Post
from roundsmith.games.kit.rounds_workbench import RoundsWorkbench, round_data, round_entries
from roundsmith.games.river.language.sentences import rule_language
from roundsmith.games.river.load.objects import Cast, read_cast
from roundsmith.games.river.load.round import read_interaction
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
from roundsmith.games.river.show.captions import round_text
from roundsmith.games.river.show.pictures.round_card import draw_round
from roundsmith.games.river.show.posts import RiverMatch, posts, round_view
from roundsmith.games.river.show.scenes.telling import scenes_json
from roundsmith.games.river.show.scenes.wording import scenes_of
from roundsmith.problems import ProblemsFound

_OPENING = re.compile(r"^(?:if|when|whenever)\s+", re.IGNORECASE)
_THUMBNAIL = 96
_MOST_WITH_SCENES = 40


class RiverWorkbench(RoundsWorkbench[RiverFile, Puzzle, Solved]):
    def announcement(self, match: RiverMatch) -> Post | None:
        # It gives every round's size.
        return next(posts(match, ())) if match.rounds and all(match.rounds) else None

    def round_post(self, match: RiverMatch, number: int, round_: Puzzle) -> Post:
        view = round_view(match, number, round_)
        return Post("public", f"round-{number:02}", partial(draw_round, view), round_text(view))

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
            "readings": [rule.reading if rule else "" for rule in rules],
            "scenes": [_scenes(rule, boat) if rule and boat else None for rule in rules[:_MOST_WITH_SCENES]],
        }

    def answers(self, found: Solved) -> dict[str, Any]:
        return {
            "plans": [list(map(sorted, plan)) for plan in (found.solution, found.rival) if plan],
            "solutions": None if found.solutions is None else f"{found.solutions:,}",
            "blocking": found.blocking or found.unsafe_start,
        }

    def completions(self, document: Document, number: int, text: str) -> list[str]:
        return rule_language(_cast(document, number)).completions(_OPENING.sub("", text))


def _cast(document: Document, number: int) -> Cast:
    """A broken object keeps its column, so that the page's list and the file's stay in step."""
    entries = round_entries(document, number, "objects")[:MAX_OBJECTS]
    objects = [validate(ObjectKeys, entry, []) or ObjectKeys.model_validate({}) for entry in entries]
    with_groups: Data = {"boat": "1", "objects": ["-"], "groups": round_data(document, number, "groups")}
    keys = validate(RoundKeys, with_groups, [])
    return read_cast(objects, keys.groups if keys else {}, document, [])


def _boat(document: Document, number: int) -> int | None:
    keys = validate(RoundKeys, {"boat": round_data(document, number, "boat"), "objects": ["-"]}, [])
    return keys.boat if keys else None


def _interaction(entry: Data, cast: Cast, boat: int) -> Interaction | None:
    # A rule whose message is not written yet can still be read.
    filled: Data = {key: value for key, value in entry.items() if value} if isinstance(entry, dict) else entry
    if keys := validate(InteractionKeys, filled, []):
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
