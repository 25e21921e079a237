"""The claim that some nouns are in a scene and others are not, given who is known to be there."""

from collections.abc import Sequence
from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.choices import fixed_members
from roundsmith.games.river.language.claims import Claim, Party
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context, Scene
from roundsmith.games.river.language.sentences.prose.tree import Noun, Refusal, is_single


def gathered(
    present: Sequence[Noun],
    absent: Sequence[Noun],
    is_alone: bool,
    scene: Scene,
    context: Context,
    is_measured: bool = False,
) -> Claim:
    present = _anchored(present, absent, scene, context)
    if _may_be_of_its_sort(present, absent):
        raise Refusal
    leans_on_first = any(objects.has_trait(noun, "than") for noun in (*present[1:], *absent))
    if present and is_single(present[0]) and (is_measured or leans_on_first):
        objects.picked(present[0], context)
    parties: list[Party] = []
    for noun in present:
        own = objects.parties_of(noun, context, fixed_members(parties) or scene.named)
        parties += _beside_the_counted(own, parties) if noun.is_other else own
    fixed = fixed_members(parties)
    if len(fixed) < sum(party.size for party in parties if party.is_fixed):
        return c.Either(())  # One object cannot be two of them.
    parties = _without_the_barred(parties, absent, context)
    is_alone = is_alone or (bool(present) and any(map(objects.is_anything_else, absent)))
    missing = _missing(present, absent, parties, fixed or scene.named, scene, context)
    besides = _besides(present, absent, scene, context)
    if is_alone and (strangers := besides - scene.named - scene.measured - fixed):
        parties = [replace(party, members=party.members - strangers) for party in parties]
        besides -= strangers
    scene.named |= fixed
    scene.chosen += tuple(noun for noun in present if objects.is_open(noun, context))
    if is_alone and present and not any(noun.is_other for noun in present):
        besides = frozenset()
    return c.Gathered(tuple(parties), tuple(missing), is_alone, besides)


def _beside_the_counted(others: Sequence[Party], parties: Sequence[Party]) -> list[Party]:
    """In "exactly one pet and exactly one other animal", the other is no pet."""
    counted = frozenset().union(*(party.members for party in parties if party.counted))
    return [replace(party, members=party.members - counted) if party.counted else party for party in others]


def _may_be_of_its_sort(present: Sequence[Noun], absent: Sequence[Noun]) -> bool:
    """In "a pet rides without the others", they may be the other pets."""
    is_of_a_sort = any(noun.kind == "some" and noun.members for noun in present)
    return is_of_a_sort and any(noun.kind == "bare" and objects.is_anything_else(noun) for noun in absent)


def _anchored(
    present: Sequence[Noun], absent: Sequence[Noun], scene: Scene, context: Context
) -> Sequence[Noun]:
    """Settles what "other" is other than, and gives those that are present."""
    if any(noun.is_other for noun in (*present, *absent)):
        for noun in scene.chosen:
            if noun.kind == "some" and all(noun.at != other.at for other in present):
                scene.named |= objects.picked(noun, context)
    topic = context.givens.topic
    is_anchored = present or scene.named or scene.chosen or scene.measured
    if is_anchored or not topic or not is_single(topic) or not any(noun.is_other for noun in absent):
        return present
    is_elsewhere = any(other.named & (topic.members or frozenset()) for other in context.scenes)
    sorts = [noun.members for noun in absent if noun.is_other and noun.members]
    if any(topic.kind == "named" and not sort & (topic.members or frozenset()) for sort in sorts):
        return present  # The wolf is no pet, so "no other pet" is not about it.
    # "There is no other cargo" takes it for granted that there is this.
    return present if is_elsewhere else [topic]


def _without_the_barred(parties: list[Party], absent: Sequence[Noun], context: Context) -> list[Party]:
    """In "three objects and no pet", none of the three is a pet either."""
    sorts = [
        noun
        for noun in absent
        if not noun.is_other and noun.kind != "named" and not objects.has_trait(noun, "than")
    ]
    barred = frozenset().union(*(objects.pool(noun, context) for noun in sorts))

    def narrowed(party: Party) -> Party:
        is_open = not party.is_fixed and not party.counted
        return replace(party, members=party.members - barred) if is_open and party.members - barred else party

    return [*map(narrowed, parties)]


def _missing(
    present: Sequence[Noun],
    absent: Sequence[Noun],
    parties: Sequence[Party],
    beside: frozenset[int],
    scene: Scene,
    context: Context,
) -> list[Party]:
    counted = frozenset().union(
        *(party.members for party in parties if party.counted),
        *(objects.pool(noun, context) for noun in scene.chosen if noun.kind == "counted"),
    )
    missing = []
    for noun in absent:
        if objects.has_trait(noun, "history", "alike", "unlike", "same_initial"):
            raise Refusal
        if present and objects.is_anything_else(noun):
            continue  # That is to be alone.
        points_back = noun.at in context.claimed and noun.is_echo and is_single(noun)
        if points_back or not objects.is_open(noun, context):
            missing.append(Party(objects.picked(noun, context)))
        else:
            things = objects.pool(noun, context, beside)
            missing.append(Party(things - counted if noun.is_other else things, 1, noun.name or "those"))
    return missing


def _besides(
    present: Sequence[Noun], absent: Sequence[Noun], scene: Scene, context: Context
) -> frozenset[int]:
    """Those that another clause has named are left out of "a pet" and "other pets", but not "three pets"."""
    unsettled = [noun for noun in (*present, *absent) if objects.is_open(noun, context)]
    others = [noun for noun in unsettled if noun.is_other]
    if any(not noun.is_other and (noun.kind == "counted" or noun.size > 1) for noun in unsettled):
        if others and not present:
            raise Refusal
        return frozenset()
    if not others:
        return scene.named if unsettled else frozenset()
    is_anchored = scene.named or scene.measured or scene.chosen or any(not noun.is_other for noun in present)
    if is_anchored:
        return scene.named | scene.measured
    if not (besides := objects.others_than(others[0], context)):
        raise Refusal
    return besides
