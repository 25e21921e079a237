"""Choosing a round's objects: the host's own first, and then a theme's."""

from collections import Counter
from collections.abc import Sequence

from roundsmith.games.kit.chance import Chance
from roundsmith.games.kit.records import cannot_generate
from roundsmith.games.river.generate.options import Request, Size
from roundsmith.games.river.generate.stories import Troupe
from roundsmith.games.river.generate.themes import themes, traits_of
from roundsmith.games.river.load.objects import Spelling, spelling
from roundsmith.games.river.puzzle import Thing


def choose_troupe(request: Request, size: Size, earlier: Sequence[Troupe], chance: Chance) -> Troupe:
    """Themes and objects that the `earlier` rounds used least come first."""
    appearances = Counter(thing for troupe in earlier for thing in troupe.things)
    theme = min(chance.shuffled(request.themes), key=[troupe.theme for troupe in earlier].count)
    own = sorted(chance.shuffled(request.own), key=appearances.__getitem__)[: size.objects]
    things = [thing for thing in request.own if thing in own]

    taken = {name for thing in things for name in _names(thing)}
    spare = [thing for thing in chance.shuffled(themes()[theme]) if taken.isdisjoint(_names(thing))]
    spare.sort(key=appearances.__getitem__)
    wanted = size.objects - len(things)
    if len(spare) < wanted:
        message = f"The {theme} theme has too few objects that differ from yours for a round of {size}."
        raise cannot_generate(message, "List more objects, or choose another --theme.")
    # Stories need both doers and things to do it to, so the two take turns.
    living = [thing for thing in spare if "thing" not in traits_of(thing, theme)]
    lifeless = [thing for thing in spare if thing not in living]
    spare.sort(key=lambda thing: living.index(thing) if thing in living else 1.3 * lifeless.index(thing) + 1)
    return Troupe([*things, *chance.shuffled(spare[:wanted])], size.boat, theme)


def _names(thing: Thing) -> set[Spelling]:
    return {spelling(name) for name in (thing.name, thing.emoji, *thing.aliases) if name}
