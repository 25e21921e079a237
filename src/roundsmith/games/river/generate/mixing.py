"""Keeping the kinds of rule varied, within a round and from one round to the next."""

from collections.abc import Sequence

from roundsmith.games.kit.chance import Chance
from roundsmith.games.river.generate.shapes import SHAPES, Shape
from roundsmith.games.river.generate.stories import Story, Troupe

# No river does without these.
_STAPLES = (SHAPES["pair"], SHAPES["unattended-pair"])
_FAMILIES = 4
_MOST_OF_A_SHAPE = 2
# Each rule with a memory multiplies the positions that must be searched and proved.
_MOST_REMEMBERING = 2
# Some shapes suit nearly every round, and would be in them all if none were ever left out.
_RESTED = 0.12


def menu(troupe: Troupe, stage: int, last_round: Sequence[Story], chance: Chance) -> list[Story]:
    """The stories that a round may use. Only a staple can come in two rounds running."""
    barred = {story.shape for story in last_round}
    barred |= {shape for shape in SHAPES.values() if shape.is_subtle and not stage}
    # A boat for one has too few shapes to spare any.
    barred |= {shape for shape in SHAPES.values() if troupe.boat > 1 and chance.happens(_RESTED)}
    return [story for story in troupe.stories if story.shape in _STAPLES or story.shape not in barred]


class Mix:
    """The stories so far of a round that is to have `wanted`. It needs a subtle one for each stage."""

    def __init__(self, stories: Sequence[Story], wanted: int, stage: int) -> None:
        self._stories = set(stories)
        self.shapes = [story.shape for story in stories]
        self._families = {shape.family for shape in self.shapes}
        self._lacks_families = len(self._families) < min(wanted // 2 + 1, _FAMILIES)
        self._lacks_subtlety = sum(shape.is_subtle for shape in self.shapes) < min(stage, wanted // 3)
        self._may_remember = sum(shape.remembers for shape in self.shapes) < _MOST_REMEMBERING
        self.is_lacking = self._lacks_families or self._lacks_subtlety

    def wants(self, shape: Shape) -> bool:
        is_new_family = shape.family not in self._families
        return (self._lacks_families and is_new_family) or (self._lacks_subtlety and shape.is_subtle)

    def allows(self, story: Story) -> bool:
        is_spent = story in self._stories or self.shapes.count(story.shape) == _MOST_OF_A_SHAPE
        return not is_spent and (self._may_remember or not story.shape.remembers)
