"""Incidents: rules about a round's objects, with messages that suit those objects."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from roundsmith.games.kit.chance import Chance
from roundsmith.games.river.generate.shapes import SHAPES, Shape
from roundsmith.games.river.generate.themes import traits_of
from roundsmith.games.river.language.lowering import condition_of
from roundsmith.games.river.language.sentences.tokens import needs_quotes
from roundsmith.games.river.load.objects import Cast, spelling
from roundsmith.games.river.puzzle import Interaction, Thing
from roundsmith.text.phrasing import capitalised

_ANYTHING, _ANY_OBJECT = "-", "?"


@dataclass(frozen=True)
class Story:
    shape: Shape
    parts: tuple[str, ...]
    plain: str
    clue: str

    @property
    def aptness(self) -> int:
        """0 if it suits any objects, 1 if it asks only whether they are alive, and 2 if it asks more."""
        if {_ANYTHING, _ANY_OBJECT}.issuperset(self.parts):
            return 0
        return 1 if {"alive", "thing"}.issuperset(self.parts) else 2


@cache
def stories() -> tuple[Story, ...]:
    listed = tomllib.loads(Path(__file__).with_name("stories.toml").read_text(encoding="utf-8"))
    return tuple(
        Story(SHAPES[shape], tuple(parts.split()), plain, clue)
        for shape, entries in listed.items()
        for parts, plain, clue in entries
    )


@dataclass(frozen=True)
class Incident:
    """A story, and the column of the object that plays each part."""

    story: Story
    columns: tuple[int, ...]


class Troupe:
    """A round's objects, and the stories that they can act."""

    def __init__(self, things: Sequence[Thing], boat: int, theme: str | None = None) -> None:
        self.things = tuple(things)
        self.boat = boat
        self.theme = theme
        known = (traits_of(thing, theme) for thing in things)
        traits = [own | {_ANYTHING, _ANY_OBJECT if not own or "thing" in own else _ANYTHING} for own in known]
        names = {name.casefold() for thing in things for name in (thing.name, *thing.aliases)}
        actors = {
            story: [
                [column for column, own in enumerate(traits) if not own.isdisjoint(part.split("|"))]
                for part in story.parts
            ]
            for story in stories()
            if story.shape.least_boat <= boat and not _clashes(story.shape, names)
        }
        self._actors = {story: able for story, able in actors.items() if all(able)}
        self.stories = list(self._actors)

    def cast(self, story: Story, chance: Chance) -> Incident | None:
        """None if the objects that suit one part were all given other parts."""
        columns: list[int] = []
        for able in self._actors[story]:
            if not (free := [column for column in able if column not in columns]):
                return None
            columns.append(chance.pick(free))
        return Incident(story, tuple(columns))

    def interaction(self, incident: Incident, is_vague: bool = False) -> Interaction:
        story, shape = incident.story, incident.story.shape
        actors = [self.things[column] for column in incident.columns]
        mentions = dict(zip("abc", map(self._mention, actors), strict=False))
        mentions |= {part.upper(): capitalised(words) for part, words in mentions.items()}
        weights = [thing.weight for thing in self.things]
        return Interaction(
            shape.wording.format(*map(rule_name, actors)),
            Cast(tuple(self.things)),
            condition_of(shape.claim(incident.columns, len(weights)), weights, self.boat),
            (story.clue if is_vague else story.plain).format_map(mentions),
        )

    def _mention(self, thing: Thing) -> str:
        if thing.emoji and sum(other.emoji == thing.emoji for other in self.things) == 1:
            return f"the {thing.emoji}"
        return _with_article(thing.label)


def _clashes(shape: Shape, names: set[str]) -> bool:
    """An object called "boat" or "right" makes some wordings unreadable. No round does without pairs."""
    return shape.family != "pair" and not names.isdisjoint(shape.wording.split())


def rule_name(thing: Thing) -> str:
    """An object as a rule names it."""
    name = re.sub('["“”„]', "", thing.label)
    return f'the "{name}"' if needs_quotes(spelling(name)) else _with_article(name)


def _with_article(name: str) -> str:
    return name if name[0].isupper() or name.startswith("the ") else f"the {name}"
