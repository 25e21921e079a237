"""Which place a clause is about: one that the rule has already spoken of, or a new one."""

from collections.abc import Sequence

from roundsmith.games.river.language.claims import ANYWHERE, BANKS, BOAT, REACHED, UNATTENDED, Side, Spot
from roundsmith.games.river.language.sentences.doubts import SEVERAL_ALONE
from roundsmith.games.river.language.sentences.prose.sense.context import Context, Scene
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Logic,
    Noun,
    Refusal,
    frames_in,
    leaves,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent

_ONE_PLACE_OR_TWO = Doubt(
    "may be about one place, or about two at the same time",
    advice='Type "while" between the parts for two places, or add "there" to the second part for one.',
)


_ALSO_ABOARD = Doubt(
    "may be about two places at the same time. It is read as all in the boat",
    advice='Type "while" between the parts for two places, or add "in the boat" to the second part for one.',
    code="doubtful-sentence",
)


class NoPlaceYet(Exception):
    """A clause such as "the dog is there" came, and no clause has said where."""


def leans(frame: Features | Unspent) -> bool:
    """Whether it takes its place from some other clause, as "the dog is there" and "you are away" do."""
    spots, subject = frame.get("spots", ANYWHERE), frame.get("subject")
    if frame.get("actor") == "bank" and frame.has("is_new"):
        return False
    if frame.has("there", "opposite", "being") or subject == PLAYER:
        is_across_from = frame.has("opposite") and frame.has("source")
        is_a_deed = subject == PLAYER and frame.has("form")
        return not (is_across_from or is_a_deed)
    company = frame.get("company", ())
    if company and frame.has("negated") and all(noun.is_echo or noun.kind == "pronoun" for noun in company):
        return True
    if frame.has("is_new", "side", "is_given") or len(spots) == 1:
        return False
    if frame.get("actor") in ("there", "bank") or (subject and subject.kind == "none"):
        return not frame.has("left", "each_bank")
    sets_a_scene = frame.has("left", "alone", "together", "apart", "company", "absent", "beside", "each_bank")
    return spots == BANKS and not sets_a_scene


def is_guard(logic: Logic) -> bool:
    return all(map(leans, frames_in(logic)))


def spots_of(frame: Unspent, size: int, context: Context) -> frozenset[Spot]:
    """ "Left" and "alone" are without the player on a bank. Two or more count as together in the boat too."""
    spots: frozenset[Spot] = frame.pop("spots", ANYWHERE)
    if frame.any_of("landed") and spots != BOAT:
        spots &= BANKS
    is_left, is_anyway = frame.any_of("left"), frame.any_of("whether", "anywhere") or context.givens.is_anyway
    is_left = is_left and not context.givens.is_watched_too
    is_own = frame.any_of("is_sole") and frame.has("side", "beside")
    is_joint = frame.has("together", "company")
    are_several_alone = frame.has("alone") and size > 1 and not is_joint and spots != BOAT
    if are_several_alone and not _is_alone_spelt_out(frame, context):
        raise Refusal(SEVERAL_ALONE)
    if is_own and frame.has("side"):
        return spots
    is_anywhere = all(scene.spots == ANYWHERE for scene in context.scenes)
    is_just_the_two = frame.has("with_nothing_else") and size > 1 and is_anywhere
    has_its_place = frame.has("there") and spots != BANKS and not is_just_the_two
    may_be_attended = is_anyway or is_own or has_its_place or "actor" in frame
    is_alone = frame.has("alone") and not may_be_attended
    if spots in (BOAT, REACHED) or not (is_left or is_alone):
        return spots
    return spots & (UNATTENDED | BOAT if (size > 1 and is_joint) or (is_left and is_anyway) else UNATTENDED)


def _is_alone_spelt_out(frame: Unspent, context: Context) -> bool:
    bars_others = any(part.is_other for noun in frame.get("absent", ()) for part in leaves(noun))
    return context.givens.is_away or bars_others or frame.has("with_nothing_else")


def scene_for(
    frame: Unspent, spots: frozenset[Spot], nouns: Sequence[Noun], is_leaning: bool, context: Context
) -> Scene:
    side: Side | None = frame.get("side")
    frame.any_of("is_new", "there", "on_it")
    if frame.any_of("opposite"):
        banks = [scene for scene in context.scenes if scene.spots & BANKS]
        if not banks:
            raise NoPlaceYet
        scene = context.opposite(context.latest if context.latest in banks else banks[-1])
    else:
        scene = _known(spots, side, nouns, is_leaning, context) or context.opened(spots, side)
    if not scene.spots & spots:
        raise Refusal
    scene.spots &= spots
    context.latest = scene
    return scene


def _can_overlap(first: frozenset[Spot], second: frozenset[Spot]) -> bool:
    """What is aboard is also on the bank that it reaches."""
    return bool(first & second or (first & BOAT and second & REACHED) or (second & BOAT and first & REACHED))


def _known(
    spots: frozenset[Spot], side: Side | None, nouns: Sequence[Noun], is_leaning: bool, context: Context
) -> Scene | None:
    fitting = [
        scene
        for scene in reversed(context.scenes)
        if scene.spots & spots and (not side or scene.side in (None, side))
    ]
    named = _named(nouns, context)
    if any(scene.named & named and not _can_overlap(scene.spots, spots) for scene in context.scenes):
        raise Refusal
    is_fixed = len(spots) == 1 or bool(side)
    same = [scene for scene in fitting if is_fixed and _is_at(scene, spots, side)]
    shared = [scene for scene in fitting if _holds_any(scene, nouns, named) and not _has_moved(scene, spots)]
    if same or shared:
        return (same or shared)[0]
    if is_leaning and fitting:
        return next((scene for scene in fitting if scene is context.latest), fitting[0])
    if is_fixed:
        return None
    if is_leaning:
        raise NoPlaceYet
    empty = next(filter(_is_vacant, fitting), None)
    if empty and empty.spots <= spots:
        context.doubts += [_ALSO_ABOARD] * (empty.spots == BOAT and spots == BOAT | UNATTENDED)
        return empty
    if context.home and context.home.spots & spots and not context.may_be_elsewhere:
        raise Refusal(_ONE_PLACE_OR_TWO)
    return None


def _named(nouns: Sequence[Noun], context: Context) -> frozenset[int]:
    known = [
        noun for noun in nouns if (noun.kind == "named" and not noun.is_other) or noun.at in context.picks
    ]
    return frozenset().union(*(context.picks.get(noun.at) or noun.members or () for noun in known))


def _is_at(scene: Scene, spots: frozenset[Spot], side: Side | None) -> bool:
    return scene.side == side if side else scene.spots == spots and not scene.side


def _holds_any(scene: Scene, nouns: Sequence[Noun], named: frozenset[int]) -> bool:
    return bool(scene.named & named) or any(noun.at == other.at for noun in nouns for other in scene.chosen)


def _has_moved(scene: Scene, spots: frozenset[Spot]) -> bool:
    """The boat and the bank that it reaches are two places, though the same objects are in both."""
    is_ashore = spots >= REACHED and bool(BOAT - spots)
    return (scene.spots == REACHED and spots == BOAT) or (scene.spots == BOAT and is_ashore)


def _is_vacant(scene: Scene) -> bool:
    return scene.kind != "opposite" and scene.spots != REACHED and not (scene.named or scene.chosen)
