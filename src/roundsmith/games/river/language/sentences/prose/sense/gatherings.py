"""A clause about one place: who is there, with whom and without whom."""

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import (
    ANYWHERE,
    REACHED,
    Amount,
    Claim,
    Measure,
    Party,
    Range,
    Spot,
)
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.casts import Cast, cast_of, settled
from roundsmith.games.river.language.sentences.prose.sense.context import Context, Scene
from roundsmith.games.river.language.sentences.prose.sense.measures import TESTS, between_banks, tested
from roundsmith.games.river.language.sentences.prose.sense.parties import gathered
from roundsmith.games.river.language.sentences.prose.sense.places import (
    NoPlaceYet,
    leans,
    scene_for,
    spots_of,
)
from roundsmith.games.river.language.sentences.prose.sense.weights import none_of, some_of
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    is_single,
    leaves,
    members_of,
    rivals_in,
    together,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Unspent

_WITH_ITSELF_OR_NOT = Doubt(
    "may or may not count its subject among those objects. It is read as so many besides",
    advice='Type "with 3 other objects" for this reading, or "a bank holding 3 objects" for the other.',
    code="doubtful-sentence",
)


_JUST_THOSE_OR_NOT = Doubt(
    "may or may not allow other objects in that load. It is read as allowing them",
    advice='Type "a load with" for this reading, or add "and nothing else" for the other.',
    code="doubtful-sentence",
)


def gathering(frame: Unspent, context: Context) -> Claim:
    if frame.get("actor") == "banks":
        return between_banks(frame, context)
    if _is_on_the_same_bank(frame, context) or _compares_those_there(frame, context):
        frame["there"] = True
    is_leaning = leans(frame)
    is_that_bank = frame.get("spots") == c.BANKS and any(
        PLAYER in leaves(noun) for noun in frame.get("absent", ())
    )
    says_no_place = frame.has("there") and (is_that_bank or not frame.has("spots"))
    says_no_place = says_no_place and not frame.has("side", "left", "company", "beside")
    cast = cast_of(frame, is_leaning, context)
    if says_no_place and is_leaning and not context.scenes and not frame.has("is_given"):
        raise NoPlaceYet  # even if it says where the player is
    is_by_itself = cast.size == 1 and cast.with_player == ANYWHERE
    if (
        frame.has("together")
        and is_by_itself
        and not frame.has("spots", "company", "alone", "absent", "beside")
    ):
        raise Refusal
    is_the_same_bank = frame.has("together") and frame.has("is_repeated") and frame.get("spots") == c.BANKS
    if is_the_same_bank and is_by_itself and not frame.has("company", "alone", "absent", "beside"):
        raise Refusal
    is_placed = frame.has("spots", "left", "landed", "anywhere", "whether", "is_given")
    spots = spots_of(frame, cast.size, context)
    if frame.any_of("may_count_itself") and cast.subject:
        context.doubts.append(_WITH_ITSELF_OR_NOT)
    if frame.any_of("may_be_all") and all(_fewest(noun) < context.givens.boat for noun in cast.contents):
        context.doubts.append(_JUST_THOSE_OR_NOT)
    if frame.has("together"):
        frame.any_of("is_as")
    is_alone, is_joint = frame.any_of("alone"), frame.any_of("together", "company")
    beside = [settled(noun, frame) for noun in objects.flattened(frame.pop("beside", ()), context)]
    tells_of_company = cast.absent or cast.contents or is_alone or (is_joint and cast.size > 1)
    if not (is_placed or is_leaning or tells_of_company or frame.has(*TESTS, "waits")):
        raise Refusal
    scene = scene_for(frame, spots, [*cast.present, *beside], is_leaning, context)
    may_be_a_guard = cast.has_company or cast.absent or frame.has("absent") or is_leaning or context.is_denied
    if may_be_a_guard:
        frame.any_of("purpose")
    frame.any_of("actor", "absent")
    if frame.any_of("indifferent") and is_alone:
        raise Refusal
    claims = _of_the_place(frame, cast, spots, scene, context)
    claims += _of_the_objects(frame, cast, beside, is_alone, scene, context)
    return scene.holds(*claims)


def _is_on_the_same_bank(frame: Unspent, context: Context) -> bool:
    """As "the dog is on the same bank" is, which names nothing to share it with."""
    is_about_one = is_single(frame.get("subject", PLAYER)) and not frame.has(
        "company", "beside", "alone", "side", "purpose"
    )
    has_a_bank = any(scene.spots & c.BANKS for scene in context.scenes)
    is_anothers = not (
        context.scenes
        or frame.has("is_given", "is_repeated", "absent")
        or frame.get("subject", PLAYER).is_echo
    )
    return (
        (has_a_bank or is_anothers)
        and is_about_one
        and frame.has("together")
        and frame.get("spots") == c.BANKS
    )


def _compares_those_there(frame: Unspent, context: Context) -> bool:
    """In "a fox is on the far bank and the pets outweigh the foxes", no second place is named."""
    rivals = rivals_in(frame)
    is_placeless = not any(each.has("spots", "left", "anywhere", "ago") for each in (frame, *rivals))
    subject = frame.get("subject", PLAYER)
    is_weighed = frame.has("tests") and not rivals and (subject.kind == "the" or subject.is_other)
    is_of_groups = is_weighed or (bool(rivals) and subject.kind == "the")
    return is_of_groups and is_placeless and len(context.scenes) == 1 and not context.may_be_elsewhere


def _fewest(noun: Noun) -> int:
    return (noun.range.least or 0) if noun.range else noun.size


def _of_the_place(
    frame: Unspent, cast: Cast, spots: frozenset[Spot], scene: Scene, context: Context
) -> list[Claim]:
    claims: list[Claim] = [c.Within(spots & cast.with_player)]
    if side := frame.pop("side", None):
        claims.append(c.OnSide(side))
    if kind := frame.get("all_are") or frame.get("none_is"):
        nouns = (*cast.subject, *cast.contents) or scene.chosen[-1:]
        among = objects.pool(together(nouns), context) if nouns else context.givens.everything
        if any(noun.is_other for noun in nouns):
            among -= objects.others_than(nouns[0], context)
        members = objects.pool(kind, context)
        if frame.any_of("all_are"):
            claims += [some_of(among & members), none_of(among - members)]
        elif frame.any_of("none_is"):
            claims.append(none_of(among & members))
    return claims


def _of_the_objects(
    frame: Unspent, cast: Cast, beside: list[Noun], is_alone: bool, scene: Scene, context: Context
) -> list[Claim]:
    present, contents = (cast.present, cast.contents) if cast.present else (cast.contents, [])
    if frame.has("is_just") and frame.has("is_stated") and (others := scene.named - _named_in(present)):
        # "If only the cat is there" is besides those that are known to be there.
        present = [*present, Noun("named", -1, others)]
    unsaid = [noun for noun in beside if not any(_is_the_same(noun, other) for other in present)]
    claims = [gathered([noun], [], False, scene, context) for noun in unsaid]
    claims.append(gathered(present, cast.absent, is_alone, scene, context, frame.has("tests", "rank")))
    for nouns in (contents, [*objects.flattened(frame.pop("including", ()), context)]):
        if nouns:
            claims.append(gathered(nouns, [], False, scene, context))
    claims += tested(frame, cast.subject, [*present, *contents], scene, context)
    return claims + _arrivals(frame, scene, context)


def _is_the_same(noun: Noun, other: Noun) -> bool:
    return noun.at == other.at or (noun.kind == "named" and noun.members == other.members)


def _arrivals(frame: Unspent, scene: Scene, context: Context) -> list[Claim]:
    """Those who land were aboard, and those who wait were not."""
    landing = [noun for noun in frame.pop("lands", ()) if noun != PLAYER]
    claims: list[Claim] = [c.Somewhere(c.aboard(*objects.picked(noun, context))) for noun in landing]
    for noun in objects.flattened(frame.pop("waits", ()), context):
        if noun.kind == "named":
            things = objects.picked(noun, context)
            claims.append(c.Gathered((Party(things, len(things)),)))
            claims += [c.Not(c.Somewhere(c.aboard(thing))) for thing in sorted(things)]
            scene.named |= things
            continue
        if not scene.spots & REACHED:
            raise Refusal
        things = frozenset().union(*(objects.pool(part, context) for part in leaves(noun)))
        numbers = Range(0, 0) if noun.kind == "none" else noun.range or Range(noun.size)
        parts = ((1, Measure("count", things, "ahead")), (-1, Measure("count", things, "cargo")))
        claims += [c.Within(REACHED), Amount(parts, numbers)]
    return claims


def _named_in(nouns: list[Noun]) -> frozenset[int]:
    return members_of(noun for noun in nouns if noun.kind == "named")
