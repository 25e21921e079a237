"""Weights and counts of what is in a place, and comparisons of them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import Literal

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import (
    ANYWHERE,
    BANKS,
    BOAT,
    UNATTENDED,
    Amount,
    Claim,
    Measure,
    Party,
    Range,
)
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context, Scene
from roundsmith.games.river.language.sentences.prose.tree import Compare, Noun, Refusal, is_single, together
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent, word_set

TESTS = word_set("weights_differ tests full empty laden rank alike unlike constant tie_at_top all_are")
_SAME = Range(0, 0)
_EACH_OR_SUM = Doubt(
    "may compare it with each of the others, or with all of them together",
    advice='Type "is heavier than everything else" for the first, or add "put together" for the second.',
    gives_way=True,
)
_TIE = Doubt(
    "does not say what happens if two weigh the same",
    advice='Type "strictly the heaviest", or "with nothing heavier than it".',
    gives_way=True,
)
_COUNT_OR_WEIGHT = Doubt(
    "may be a number of objects, or a weight",
    advice='Add "objects" or "weight" after the number.',
    gives_way=True,
)
_AGAINST_NONE = Doubt(
    "may or may not hold when there are none of the fewer. It is read as needing at least one",
    advice='Type "outnumber" for this reading. The other can be written under "formula:".',
    code="doubtful-sentence",
)
_What = Literal["count", "weight"]


def sparing(noun: Noun) -> Features:
    return Features(but=noun)


def is_a_heap(subject: Sequence[Noun], frame: Unspent) -> bool:
    """In "the pets on a bank weigh 3", it is whichever of them are there."""
    is_whole_sort = len(subject) == 1 and (
        subject[0].kind in ("the", "bare")
        or (subject[0].kind == "named" and (bool(subject[0].name) or subject[0].members is None))
    )
    is_measured = frame.has("alike", "unlike", "all_are", "tie_at_top") or any(
        test.sort is None for test in frame.get("tests", ())
    )
    return is_whole_sort and is_measured and not frame.has("of_place")


def tested(
    frame: Unspent, subject: Sequence[Noun], present: Sequence[Noun], scene: Scene, context: Context
) -> list[Claim]:
    everything, claims = context.givens.everything, []
    size = Measure("count", everything)
    is_full = frame.any_of("full")
    if is_full:
        claims.append(Amount(((1, size), (-1, Measure("seats"))), Range(0)))
    if frame.any_of("empty"):
        if subject:
            raise Refusal
        claims.append(Amount(((1, size),), _SAME))
    if frame.any_of("laden"):
        claims.append(Amount(((1, size),), Range(1)))
    if (
        frame.any_of("of_place")
        and subject
        and not (frame.has("alike", "unlike") or all(test.sort for test in frame.get("tests", ())))
    ):
        raise Refusal
    measure, is_summed = frame.pop("measure", ""), frame.any_of("summed")
    if is_summed and not frame.has("tests"):
        raise Refusal
    if number := frame.pop("weights_differ", 0):
        claims.append(c.Several(tuple(map(_some_of, objects.weight_classes(everything, context))), number))
    if measure and not frame.has("tests", "alike", "unlike"):
        raise Refusal
    extra: list[Claim] = []
    for test in frame.pop("tests", ()):
        if not (test.what or measure) and scene.spots != BOAT:
            raise Refusal(_COUNT_OR_WEIGHT)
        what = _what(
            test,
            test.what or measure or "size",
            is_full
            or (not subject and bool(scene.named or scene.chosen) and test.margin.least == test.margin.most),
            context,
        )
        extra.append(_compared(replace(test, what=what), subject, is_summed or bool(measure), scene, context))
    for noun in present:
        if noun.kind == "counted" and objects.has_trait(noun, "alike", "unlike"):
            extra.append(_evenness(objects.pool(noun, context), objects.has_trait(noun, "alike"), context))
    if frame.has("alike", "unlike"):
        nouns = subject or [*present, *scene.chosen]
        if not nouns:
            raise Refusal
        is_alike = frame.any_of("alike")
        frame.any_of("unlike")
        extra.append(_alike(nouns, is_alike, context))
    if frame.any_of("tie_at_top"):
        extra.append(_tied_at_top(context))
    if "rank" in frame:
        extra.append(_ranked(frame, subject, context))
    if "constant" in frame:
        extra.append(_as_before(frame, scene, context))
    return [*claims, *extra]


def _what(test: Compare, what: str, is_full: bool, context: Context) -> str:
    """A load "of 5" is a weight, since no boat here holds that many."""
    if what != "size":
        return what
    if test.rival is not None:
        if test.rival.has("measure") or test.margin == _SAME:
            return "weight" if test.rival.get("measure") in ("weight", "crossing") else "count"
        raise Refusal(_COUNT_OR_WEIGHT)
    if max(test.margin.least or 0, test.margin.most or 0) > context.givens.boat:
        return "weight"
    if is_full:
        return "count"
    raise Refusal(_COUNT_OR_WEIGHT)


def _members(nouns: Sequence[Noun], scene: Scene, context: Context) -> frozenset[int]:
    things: frozenset[int] = frozenset()
    for noun in nouns:
        if is_single(noun) or noun.at in context.picks or (noun.kind == "some" and noun.word != "at least"):
            things |= objects.picked(noun, context)
        else:
            things |= objects.pool(noun, context) - (
                (scene.named or objects.others_than(noun, context)) if noun.is_other else frozenset()
            )
    return things


def _compared(
    test: Compare, subject: Sequence[Noun], is_summed: bool, scene: Scene, context: Context
) -> Claim:
    if test.what not in ("weight", "count", "outnumber"):
        raise Refusal
    what: _What = "weight" if test.what == "weight" else "count"
    nouns = [test.sort] if test.sort else subject
    mine = _members(nouns, scene, context) if nouns else context.givens.everything
    if test.rival is None:
        if test.is_gap:
            return (
                _gap(mine, test.margin, context)
                if len(mine) == 2
                else _spread(test.margin, context)
                if not nouns
                else _refused()
            )
        return Amount(((1, Measure(what, mine)),), test.margin)
    rival = Unspent(test.rival)
    rival.any_of("loose", "is_relative", "is_load", "actor", "stays", "form", "passive")
    if rival.get("measure") == "crossing":
        return _margin([(1, Measure(what, mine)), (-test.factor, Measure("crossing"))], test)
    if rival.pop("measure", what) != what:
        raise Refusal
    noun: Noun | None = rival.pop("subject", None)
    is_joint, is_outweighed = rival.any_of("summed", "together") or is_summed, rival.any_of("is_outweighed")
    is_placed = rival.has("spots", "there", "ago")
    where, ago, timing = _where(rival, scene)
    if rival or (scene.spots == ANYWHERE and where != "here" and what == "count"):
        raise Refusal
    if where in ("behind", "ahead") and not ago and all(other.spots != {where} for other in context.scenes):
        bank = context.opened(frozenset([where]), None)  # for "that bank" and "there" to mean
        context.latest = bank if scene.spots == BOAT else scene
    weights = context.givens.weights
    if (
        noun
        and what == "weight"
        and not is_placed
        and all(map(is_single, parts := [*objects.flattened([noun], context)]))
    ):
        standard = test.factor * sum(weights[thing] for thing in _members(parts, scene, context))
        if len(mine) > 1 and nouns and nouns[0].is_other and nouns[0].kind == "named" and not is_summed:
            return _none_of(
                frozenset(thing for thing in mine if weights[thing] - standard not in test.margin)
            )
        return Amount(((1, Measure(what, mine)),), _shifted(test.margin, standard))
    if noun and (noun.kind in ("counted", "none") or (noun.kind == "some" and noun.word != "any")):
        raise Refusal
    theirs = (
        objects.pool(noun, context)
        if noun
        else mine
        if test.sort or (ago and nouns)
        else context.givens.everything
    )
    if noun and noun.is_other:
        theirs -= mine
    if where == "here" and not ago and not noun:
        raise Refusal
    if (
        len(mine) == 1
        and what == "weight"
        and noun
        and where == "here"
        and not is_joint
        and (noun.is_other or noun.kind == "some")
        and noun.kind != "the"
    ):
        if is_outweighed and noun.kind == "named":
            raise Refusal(_EACH_OR_SUM)
        if noun.members is None and subject and subject[0].name not in ("", "objects"):
            raise Refusal  # "The others" may be those of its own sort.
        own = weights[min(mine)]
        return _none_of(
            frozenset(
                thing for thing in theirs - mine if own - test.factor * weights[thing] not in test.margin
            )
        )
    claims = [
        _margin([(1, Measure(what, mine)), (-test.factor, Measure(what, theirs, where, ago))], test),
        *timing,
    ]
    context.presumed += timing if context.is_denied else []
    if noun and noun.kind == "the" and noun.size > 1:
        claims.append(Amount(((1, Measure("count", theirs, where, ago)),), Range(noun.size, noun.size)))
    scene.measured |= mine if nouns else frozenset()
    if what == "count" and noun and where == "here" and not ago and test.factor == 1:
        # To be outnumbered, the fewer must be there at all.
        is_more, is_fewer = (
            (test.margin.least or 0) > 0,
            test.margin.most is not None and test.margin.most < 0,
        )
        context.doubts += [_AGAINST_NONE] if is_more and test.what != "outnumber" else []
        claims += (
            [Amount(((1, Measure("count", theirs if is_more else mine)),), Range(1))]
            if is_more or (is_fewer and test.what == "outnumber")
            else []
        )
    return c.both(*claims)


def _refused() -> Claim:
    raise Refusal


def _margin(parts: list[tuple[int, Measure]], test: Compare) -> Claim:
    ways = [parts, [(-factor, measure) for factor, measure in parts]] if test.is_gap else [parts]
    return c.either(*(Amount(tuple(way), replace(test.margin, is_only=False)) for way in ways))


def _where(
    rival: Unspent, scene: Scene
) -> tuple[Literal["here", "opposite"] | c.Spot | c.Side, int, list[Claim]]:
    """The rival's place, how many crossings ago, and what that takes for granted."""
    ago, spots, side = rival.pop("ago", 0), rival.pop("spots", ANYWHERE), rival.pop("side", None)
    # "The previous trip back" is the last that went that way.
    if rival.any_of("same_way") | (rival.any_of("is_previous") and rival.has("timing")):
        ago = 2
    if rival.any_of("left") and spots != BOAT:
        spots &= UNATTENDED
    timing: list[Claim] = [c.on_crossing(Range(ago + 1))] if ago else []
    for way in rival.pop("timing", ()):
        if not isinstance(way, c.Way) or not ago:
            raise Refusal
        timing.append(c.Way(way.is_back == (ago % 2 == 0)))
    rival.any_of("there", "on_it", "trip", "moves")
    if ago and spots != BOAT and not side and not (spots == ANYWHERE and (scene.spots == BOAT or scene.side)):
        raise Refusal
    if rival.any_of("opposite"):
        return "opposite", ago, timing
    if side or (len(spots) == 1 and (spots != scene.spots or ago)):
        return side or min(spots), ago, timing
    if not scene.spots <= spots and not (scene.spots & BANKS and spots == BANKS):
        raise Refusal
    return "here", ago, timing


def _shifted(margin: Range, number: int) -> Range:
    return Range(*(None if bound is None else bound + number for bound in (margin.least, margin.most)))  # type: ignore[arg-type]


def _none_of(things: frozenset[int]) -> Claim:
    return Amount(((1, Measure("count", things)),), _SAME)


def _some_of(things: frozenset[int], least: int = 1) -> Claim:
    return Amount(((1, Measure("count", things)),), Range(least))


def all_of_a_kind(things: frozenset[int], kind: frozenset[int]) -> list[Claim]:
    return [_some_of(things & kind), _none_of(things - kind)]


def _alike(nouns: Sequence[Noun], is_alike: bool, context: Context) -> Claim:
    noun = together(tuple(nouns))
    things = objects.pool(noun, context)
    if noun.kind != "some" or noun.size < 2:
        return _evenness(things, is_alike, context)
    classes = objects.weight_classes(things, context)
    if is_alike:
        return c.either(*(_some_of(members, noun.size) for members in classes))
    return c.Several(tuple(map(_some_of, classes)), noun.size)


def _evenness(things: frozenset[int], is_alike: bool, context: Context) -> Claim:
    """All of them that are there weigh the same, or no two do."""
    classes = objects.weight_classes(things, context)
    if is_alike:
        return c.either(*(c.both(_some_of(members, 2), _none_of(things - members)) for members in classes))
    return c.both(_some_of(things, 2), *(c.Not(_some_of(members, 2)) for members in classes))


def _tied_at_top(context: Context) -> Claim:
    classes = objects.weight_classes(context.givens.everything, context)
    return c.either(
        *(
            c.both(_some_of(members, 2), _none_of(frozenset().union(*classes[at + 1 :])))
            for at, members in enumerate(classes)
        )
    )


def _gap(pair: frozenset[int], margin: Range, context: Context) -> Claim:
    first, second = (context.givens.weights[thing] for thing in pair)
    return c.Both(()) if abs(first - second) in margin else c.Either(())


def _spread(margin: Range, context: Context) -> Claim:
    """The heaviest there, less the lightest."""
    classes, weights = objects.weight_classes(context.givens.everything, context), context.givens.weights
    return c.either(
        *(
            c.both(
                _some_of(classes[low]),
                _some_of(classes[high]),
                _none_of(frozenset().union(*classes[:low], *classes[high + 1 :])),
            )
            for low, high in product(range(len(classes)), repeat=2)
            if low <= high and weights[min(classes[high])] - weights[min(classes[low])] in margin
        )
    )


def _ranked(frame: Unspent, subject: Sequence[Noun], context: Context) -> Claim:
    if len(subject) != 1 or not is_single(subject[0]):
        raise Refusal
    (thing,), weights = objects.picked(subject[0], context), context.givens.weights
    margin, among = frame.pop("rank"), frame.pop("among", None)
    others = (objects.pool(among, context) if among else context.givens.everything) - {thing}
    level = frozenset(other for other in others if weights[other] == weights[thing])
    is_strict = frame.any_of("is_strict") or context.givens.tie == "fails"
    if level and not is_strict and context.givens.tie != "passes":
        raise Refusal(_TIE)
    beyond = frozenset(other for other in others - level if weights[thing] - weights[other] not in margin)
    return _none_of(beyond | level if is_strict else beyond)


def _as_before(frame: Unspent, scene: Scene, context: Context) -> Claim:
    """The same load, weight or number as on the last crossing, or on any earlier one."""
    what, rival = frame.pop("constant"), Unspent(frame.pop("like", {}))
    rival.any_of("loose", "is_load", "actor")
    everything = context.givens.everything
    if scene.spots != BOAT or not rival.has("ago", "earlier"):
        raise Refusal
    if rival.any_of("earlier"):
        rival.any_of("spots", "trip")
        if rival or what != "load":
            raise Refusal
        loads = (
            frozenset(load)
            for size in range(context.givens.boat + 1)
            for load in combinations(sorted(everything), size)
        )
        load = context.choose("load", lambda: [*loads])
        return c.Repeated(
            c.both(c.Within(BOAT), c.Gathered((Party(load, len(load)),) if load else (), nothing_else=True)),
            2,
        )
    if what != "load":
        return _compared(
            Compare(what, _SAME, Features(rival), frame.pop("sort", None)), (), True, scene, context
        )
    _, ago, timing = _where(rival, scene)
    if rival or ago != 1:
        raise Refusal
    return c.both(c.SameLoad(), *timing)


def between_banks(frame: Unspent, context: Context) -> Claim:
    """ "The two banks weigh the same."."""
    frame.any_of("actor", "spots", "landed", "on_it")
    tests: list[Compare] = [*frame.pop("tests", ())]
    tests += [Compare("weight", _SAME, is_gap=True)] * frame.any_of("alike")
    tests += [Compare(frame.pop("constant"), _SAME, is_gap=True)] if "constant" in frame else []
    measure = frame.pop("measure", "")
    if (
        len(tests) != 1
        or not tests[0].is_gap
        or (tests[0].what or measure) not in ("weight", "count")
        or tests[0].rival
    ):
        raise Refusal
    what: _What = "weight" if (tests[0].what or measure) == "weight" else "count"
    everything = objects.pool(frame.pop("sort"), context) if "sort" in frame else context.givens.everything
    return _margin(
        [(1, Measure(what, everything, "behind")), (-1, Measure(what, everything, "ahead"))], tests[0]
    )
