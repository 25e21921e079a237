"""A weight or a count, against a number or against a rival."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import (
    ANYWHERE,
    BANKS,
    BOAT,
    UNATTENDED,
    Amount,
    Claim,
    Measure,
    Range,
    Side,
    Spot,
)
from roundsmith.games.river.language.sentences.doubts import AGAINST_NONE
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context, Scene
from roundsmith.games.river.language.sentences.prose.sense.weights import gap, none_of, some_of, spread
from roundsmith.games.river.language.sentences.prose.tree import Compare, Noun, Refusal, is_single
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Unspent

_EACH_OR_SUM = Doubt(
    "may compare it with each of the others, or with all of them together",
    advice='Type "is heavier than everything else" for the first, or add "put together" for the second.',
    gives_way=True,
)
_EVEN_AGAINST_NONE = replace(
    AGAINST_NONE,
    why="may or may not hold when there are none of the fewer. It is read as holding then too",
    advice='Add "even if there are none" for this reading, or type "outnumber" for the other.',
)
_ANYTHING = Noun("some", name="objects")

_What = Literal["count", "weight"]
_Where = Literal["here", "opposite"] | Spot | Side


class _Own(NamedTuple):
    """The side of a comparison that the clause is about."""

    what: _What
    nouns: Sequence[Noun]
    things: frozenset[int]
    is_summed: bool

    @property
    def measure(self) -> Measure:
        return Measure(self.what, self.things)


class _Rival(NamedTuple):
    noun: Noun | None
    where: _Where
    ago: int
    timing: list[Claim]
    is_placed: bool
    is_joint: bool
    is_outweighed: bool


def count_or_weight(what: str) -> _What:
    if what not in ("weight", "count"):
        raise Refusal
    return "weight" if what == "weight" else "count"


def compared(
    test: Compare, subject: Sequence[Noun], is_summed: bool, scene: Scene, context: Context
) -> Claim:
    what = count_or_weight("count" if test.what == "outnumber" else test.what)
    nouns = [test.sort] if test.sort else subject
    if is_summed and not test.rival and [replace(noun, at=0) for noun in nouns] == [_ANYTHING]:
        raise Refusal  # "Anything over 2 in total" is more likely a whole load.
    own = _Own(
        what, nouns, _members(nouns, scene, context) if nouns else context.givens.everything, is_summed
    )
    if test.rival and test.is_of_half:
        whole = Measure(what, objects.pool(test.rival["measured"], context))
        if not own.things < whole.members:
            raise Refusal
        return c.both(Amount(((2, own.measure), (-1, whole)), test.margin), some_of(own.things))
    if test.rival is None:
        return c.both(
            _against_a_number(test, own, context), *[some_of(own.things)] * context.givens.neither_is_empty
        )
    if test.rival.get("measure") == "crossing":
        return within_margin([(1, own.measure), (-test.factor, Measure("crossing"))], test)
    rival = _rival_of(Unspent(test.rival), own, scene, context)
    if rival.noun and what == "weight" and not rival.is_placed:
        parts = [*objects.flattened([rival.noun], context)]
        if all(map(is_single, parts)):
            return _against_a_standard(test, own, _members(parts, scene, context), context)
    theirs = _things_of(rival, test, own, context)
    if rival.noun and _is_against_each(own, rival, rival.noun):
        if rival.is_outweighed and rival.noun.kind == "named":
            raise Refusal(_EACH_OR_SUM)
        if rival.noun.members is None and subject and subject[0].name not in ("", "objects"):
            raise Refusal  # "The others" may be those of its own sort.
        return _against_each(test, min(own.things), theirs, context)
    if nouns:
        scene.measured |= own.things
    return _against_all(test, own, rival, theirs, context)


def _members(nouns: Sequence[Noun], scene: Scene, context: Context) -> frozenset[int]:
    things: frozenset[int] = frozenset()
    for noun in nouns:
        if is_single(noun) or noun.at in context.picks or (noun.kind == "some" and noun.word != "at least"):
            things |= objects.picked(noun, context)
        elif noun.is_other:
            things |= objects.pool(noun, context) - (scene.named or objects.others_than(noun, context))
        else:
            things |= objects.pool(noun, context)
    return things


def _rival_of(frame: Unspent, own: _Own, scene: Scene, context: Context) -> _Rival:
    frame.any_of(
        "loose", "is_a_particle", "is_yours", "is_relative", "is_load", "actor", "stays", "form", "passive"
    )
    if frame.pop("measure", own.what) != own.what:
        raise Refusal
    noun: Noun | None = frame.pop("subject", None)
    is_joint, is_outweighed = (
        frame.any_of("summed", "together") or own.is_summed,
        frame.any_of("is_outweighed"),
    )
    is_placed = frame.has("spots", "there", "ago")
    where, ago, timing = place_of_rival(frame, scene)
    if frame or (scene.spots == ANYWHERE and where != "here" and own.what == "count"):
        raise Refusal
    if where in ("behind", "ahead") and not ago and all(other.spots != {where} for other in context.scenes):
        bank = context.opened(frozenset([where]), None)  # for "that bank" and "there" to mean
        context.latest = bank if scene.spots == BOAT else scene
    return _Rival(noun, where, ago, timing, is_placed, is_joint, is_outweighed)


def place_of_rival(rival: Unspent, scene: Scene) -> tuple[_Where, int, list[Claim]]:
    """The rival's place, how many crossings ago, and what that takes for granted."""
    ago, spots, side = rival.pop("ago", 0), rival.pop("spots", ANYWHERE), rival.pop("side", None)
    # "The previous trip back" is the last that went that way.
    is_previous_that_way = rival.any_of("is_previous") and rival.has("timing")
    if rival.any_of("same_way") or is_previous_that_way:
        ago = 2
    if rival.any_of("left") and spots != BOAT:
        spots &= UNATTENDED
    timing: list[Claim] = [c.on_crossing(Range(ago + 1))] if ago else []
    for way in rival.pop("timing", ()):
        if not isinstance(way, c.Way) or not ago:
            raise Refusal
        timing.append(c.Way(way.is_back == (ago % 2 == 0)))
    rival.any_of("there", "on_it", "trip", "moves")
    is_lasting = spots == BOAT or side or (spots == ANYWHERE and (scene.spots == BOAT or scene.side))
    if ago and not is_lasting:
        raise Refusal
    if rival.any_of("opposite"):
        return "opposite", ago, timing
    if side or (len(spots) == 1 and (spots != scene.spots or ago)):
        return side or min(spots), ago, timing
    if not scene.spots <= spots and not (scene.spots & BANKS and spots == BANKS):
        raise Refusal
    return "here", ago, timing


def _things_of(rival: _Rival, test: Compare, own: _Own, context: Context) -> frozenset[int]:
    if noun := rival.noun:
        if noun.kind in ("counted", "none") or (noun.kind == "some" and noun.word != "any"):
            raise Refusal
        things = objects.pool(noun, context)
        return things - own.things if noun.is_other else things
    if rival.where == "here" and not rival.ago:
        raise Refusal
    is_of_a_sort = bool(own.nouns) and not all(map(is_single, own.nouns))
    return own.things if test.sort or (rival.ago and is_of_a_sort) else context.givens.everything


def _against_a_number(test: Compare, own: _Own, context: Context) -> Claim:
    if not test.is_gap:
        return Amount(((1, own.measure),), test.margin)
    if len(own.things) == 2:
        return gap(own.things, test.margin, context)
    is_any_pair = [(noun.members, noun.range) for noun in own.nouns] == [(None, Range(2, 2))]
    if own.nouns and not is_any_pair:
        raise Refusal
    return spread(test.margin, context)


def _against_a_standard(test: Compare, own: _Own, theirs: frozenset[int], context: Context) -> Claim:
    """In "weighs more than the goat", the goat need not be there."""
    weights = context.givens.weights
    standard = test.factor * sum(weights[thing] for thing in theirs)
    is_every_other = own.nouns and own.nouns[0].is_other and own.nouns[0].kind == "named"
    if len(own.things) > 1 and is_every_other and not own.is_summed:
        return none_of(
            frozenset(thing for thing in own.things if weights[thing] - standard not in test.margin)
        )
    least, most = (
        None if bound is None else bound + standard for bound in (test.margin.least, test.margin.most)
    )
    return Amount(((1, own.measure),), Range(least, most))


def _is_against_each(own: _Own, rival: _Rival, noun: Noun) -> bool:
    is_one_weight = len(own.things) == 1 and own.what == "weight"
    is_any_other = (noun.is_other or noun.kind == "some") and noun.kind != "the"
    return is_one_weight and is_any_other and rival.where == "here" and not rival.is_joint


def _against_each(test: Compare, thing: int, theirs: frozenset[int], context: Context) -> Claim:
    weights = context.givens.weights
    leads = {other: weights[thing] - test.factor * weights[other] for other in theirs - {thing}}
    return none_of(frozenset(other for other, lead in leads.items() if lead not in test.margin))


def _against_all(test: Compare, own: _Own, rival: _Rival, theirs: frozenset[int], context: Context) -> Claim:
    noun, where, ago = rival.noun, rival.where, rival.ago
    claims = [
        within_margin([(1, own.measure), (-test.factor, Measure(own.what, theirs, where, ago))], test),
        *rival.timing,
    ]
    if context.is_denied:
        context.presumed += rival.timing
    if noun and noun.kind == "named" and is_single(noun):
        claims.append(Amount(((1, Measure("count", theirs, where, ago)),), Range(1)))
    if noun and noun.kind == "the" and noun.size > 1:
        claims.append(Amount(((1, Measure("count", theirs, where, ago)),), Range(noun.size, noun.size)))
    if test.factor > 1 and own.what == "count" and 0 in test.margin and not context.is_denied:
        claims.append(some_of(own.things))  # None is not "twice as many" as none.
    if context.givens.neither_is_empty:
        claims += [some_of(own.things), Amount(((1, Measure("count", theirs, where, ago)),), Range(1))]
    is_here_now = where == "here" and not ago
    if (
        own.what == "count"
        and noun
        and is_here_now
        and test.factor == 1
        and not context.givens.none_is_enough
    ):
        # To be outnumbered, the fewer must be there at all.
        is_more = (test.margin.least or 0) > 0
        if test.what == "outnumber" and (is_more or (test.margin.most or 0) < 0):
            claims.append(some_of(theirs if is_more else own.things))
        elif is_more and not (context.is_denied or context.givens.neither_is_empty):
            claims += [some_of(theirs)] * test.needs_some
            context.doubts.append(AGAINST_NONE if test.needs_some else _EVEN_AGAINST_NONE)
    return c.both(*claims)


def within_margin(parts: list[tuple[int, Measure]], test: Compare) -> Claim:
    ways = [parts, [(-factor, measure) for factor, measure in parts]] if test.is_gap else [parts]
    return c.either(*(Amount(tuple(way), replace(test.margin, is_only=False)) for way in ways))
