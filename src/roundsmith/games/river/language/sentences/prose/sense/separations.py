"""A clause that says that objects are apart."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BANKS, Amount, Claim, Measure, Party, Range
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import extend, narrow
from roundsmith.games.river.language.sentences.prose.sense.gatherings import gathering
from roundsmith.games.river.language.sentences.prose.sense.places import scene_for, spots_of
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, Refusal, together
from roundsmith.language.lexicon import Unspent


def separation(frame: Unspent, context: Context) -> Claim:
    ours = [*objects.flattened([frame.pop("subject", PLAYER)], context)]
    theirs = [*objects.flattened(frame.pop("source", ()), context)]
    nouns = [*ours, *theirs]
    if frame.any_of("all_apart"):
        frame.any_of("spots")
        return _in_three_places(nouns, context)
    del frame["apart"]
    frame.any_of("is_new", "is_between")
    if not theirs and nouns[-1] == PLAYER:
        ours, theirs = nouns[:-1], [PLAYER]
    if PLAYER in theirs and ours:
        frame["subject"] = together(tuple(ours))
        extend(frame, "absent", *theirs)
        return gathering(frame, context)
    if theirs and all(noun.kind == "named" for noun in nouns) and (len(ours) == 1 or frame.has("each")):
        nouns = [together(tuple(ours)), together(tuple(theirs))]
    return _in_two_places(frame, nouns, context)


def _in_three_places(nouns: list[Noun], context: Context) -> Claim:
    things = frozenset().union(
        *(objects.pool(noun, context) for noun in nouns if noun.kind in ("named", "the"))
    )
    if len(things) != 3:
        raise Refusal
    return c.both(
        *(Amount(((1, Measure("count", things, spot)),), Range(1, 1)) for spot in ("cargo", "behind"))
    )


def _in_two_places(frame: Unspent, nouns: list[Noun], context: Context) -> Claim:
    sides = [
        objects.pool(noun, context) if noun.kind in ("the", "bare") else objects.picked(noun, context)
        for noun in nouns
    ]
    things = frozenset().union(*sides)
    if len(things) < 2 or (len(things) > 2 and len(sides) != 2 and (len(sides) > 2 or context.is_denied)):
        raise Refusal
    if frame.any_of("left"):
        narrow(frame, BANKS)
    spots = spots_of(frame, 2, context)
    if frame.has("there") or context.home:
        scene = scene_for(frame, spots, nouns, False, replace(context, may_be_elsewhere=True))
    else:
        scene = context.opened(spots, None)
    context.latest = scene
    if len(things) == 2 or len(sides) == 1:
        split: Claim = Amount(((1, Measure("count", things)),), Range(1, len(things) - 1))
    else:
        first, second = sides[0], sides[1] - sides[0]
        split = c.both(
            c.Gathered((Party(first, len(first)),)), c.Gathered(absent=(Party(second, 1, "those"),))
        )
    if scene.kind == "home" and len(things) == 2:
        scene.named |= things
    return scene.holds(c.Within(spots), split)
