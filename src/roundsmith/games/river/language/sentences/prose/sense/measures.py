"""The tests that a clause puts to what is in a place: how full, how heavy, how alike."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Amount, Claim, Measure, Party, Range
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.comparisons import (
    compared,
    count_or_weight,
    place_of_rival,
    within_margin,
)
from roundsmith.games.river.language.sentences.prose.sense.context import Context, Scene
from roundsmith.games.river.language.sentences.prose.sense.weights import (
    SAME,
    alike,
    evenness,
    none_of,
    ranked,
    some_of,
    spread,
    tied_at_top,
)
from roundsmith.games.river.language.sentences.prose.tree import Compare, Noun, Refusal, is_single, together
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent, word_set

TESTS = word_set("weights_differ tests full empty laden rank alike unlike constant tie_at_top all_are")
_COUNT_OR_WEIGHT = Doubt(
    "may be a number of objects, or a weight",
    advice='Add "objects" or "weight" after the number.',
    gives_way=True,
)


def tested(
    frame: Unspent, subject: Sequence[Noun], present: Sequence[Noun], scene: Scene, context: Context
) -> list[Claim]:
    is_full = frame.has("full")
    if frame.has("empty") and scene.named and context.is_denied:
        raise Refusal  # With that object in it, it never is.
    claims = _fullness(frame, subject, context)
    is_of_sorts = frame.has("alike", "unlike") or all(test.sort for test in frame.get("tests", ()))
    if frame.any_of("of_place") and subject and not is_of_sorts:
        raise Refusal
    if number := frame.pop("weights_differ", 0):
        classes = objects.weight_classes(context.givens.everything, context)
        claims.append(c.Several(tuple(map(some_of, classes)), number))
    claims += _each_by_itself(frame, present, context)
    claims += _comparisons(frame, subject, is_full, scene, context)
    claims += _likenesses(frame, subject, present, scene, context)
    if frame.any_of("tie_at_top"):
        claims.append(tied_at_top(context))
    if "rank" in frame:
        claims.append(ranked(frame, subject, context))
    if "constant" in frame:
        claims.append(_as_before(frame, scene, context))
    return claims


def _fullness(frame: Unspent, subject: Sequence[Noun], context: Context) -> list[Claim]:
    everything = context.givens.everything
    claims: list[Claim] = []
    if frame.any_of("full"):
        claims.append(Amount(((1, Measure("count", everything)), (-1, Measure("seats"))), Range(0)))
    if frame.any_of("empty"):
        if subject:
            raise Refusal
        claims.append(none_of(everything))
    if frame.any_of("laden"):
        claims.append(some_of(everything))
    return claims


def _each_by_itself(frame: Unspent, present: Sequence[Noun], context: Context) -> list[Claim]:
    """In "two objects, each weighing 2", their weights are not added up."""
    tests = frame.get("tests", ())
    are_several = bool(present) and not is_single(together(tuple(present)))
    if not (frame.has("each") and are_several and len(tests) == 1) or frame.has(
        "summed", "measure", "is_repeated"
    ):
        return []
    if tests[0].what != "weight" or tests[0].rival or tests[0].is_gap:
        return []
    margin, weights = frame.pop("tests")[0].margin, context.givens.weights
    things = objects.pool(together(tuple(present)), context)
    return [none_of(frozenset(thing for thing in things if weights[thing] not in margin))]


def _comparisons(
    frame: Unspent, subject: Sequence[Noun], is_full: bool, scene: Scene, context: Context
) -> list[Claim]:
    measure, is_summed = frame.pop("measure", ""), frame.any_of("summed")
    is_a_headcount = any(noun.kind == "counted" and not noun.traits for noun in scene.chosen)
    if (is_summed and not frame.has("tests") and not is_a_headcount) or (
        measure and not frame.has("tests", "alike", "unlike")
    ):
        raise Refusal
    claims = []
    for test in frame.pop("tests", ()):
        what = test.what or measure
        if {what, measure} == {"weight", "count"}:
            raise Refusal
        if not what and scene.spots != BOAT:
            raise Refusal(_COUNT_OR_WEIGHT)
        if not what or what == "size":
            counts_heads = (
                not subject and bool(scene.named or scene.chosen) and test.margin.least == test.margin.most
            )
            what = _count_or_weight(test, is_full or counts_heads, context)
        claims.append(compared(replace(test, what=what), subject, is_summed or bool(measure), scene, context))
    return claims


def _count_or_weight(test: Compare, may_be_a_count: bool, context: Context) -> str:
    """A load "of 5" is a weight, since no boat here holds that many."""
    if test.rival is not None:
        if test.rival.has("measure") or test.margin == SAME:
            return "weight" if test.rival.get("measure") in ("weight", "crossing") else "count"
        raise Refusal(_COUNT_OR_WEIGHT)
    if max(test.margin.least or 0, test.margin.most or 0) > context.givens.boat:
        return "weight"
    if not test.margin.least and test.margin.most == context.givens.boat:
        return "weight"  # Every load is "under 4" in number.
    if may_be_a_count:
        return "count"
    raise Refusal(_COUNT_OR_WEIGHT)


def _likenesses(
    frame: Unspent, subject: Sequence[Noun], present: Sequence[Noun], scene: Scene, context: Context
) -> list[Claim]:
    claims = [
        evenness(objects.pool(noun, context), objects.has_trait(noun, "alike"), context)
        for noun in present
        if noun.kind == "counted" and objects.has_trait(noun, "alike", "unlike")
    ]
    for noun in (noun for noun in present if noun.kind == "counted"):
        if objects.gaps_of(noun) and noun.members:
            raise Refusal
        claims += [spread(gap, context) for gap in objects.gaps_of(noun)]
    if frame.has("alike", "unlike"):
        nouns = subject or [*present, *scene.chosen]
        if not nouns:
            raise Refusal
        frame.any_of("unlike")
        claims.append(alike(nouns, frame.any_of("alike"), context))
    return claims


def _as_before(frame: Unspent, scene: Scene, context: Context) -> Claim:
    """The same load, weight or number as on the last crossing, or on any earlier one."""
    what, rival = frame.pop("constant"), Unspent(frame.pop("like", {}))
    rival.any_of("loose", "is_load", "actor")
    if scene.spots != BOAT or not rival.has("ago", "earlier"):
        raise Refusal
    if rival.any_of("earlier"):
        rival.any_of("spots", "trip")
        if rival or what != "load":
            raise Refusal
        return _some_load_again(context)
    if what != "load":
        return compared(
            Compare(what, SAME, Features(rival), frame.pop("sort", None)), (), True, scene, context
        )
    _, ago, timing = place_of_rival(rival, scene)
    if rival or ago != 1:
        raise Refusal
    return c.both(
        c.SameLoad(), *timing, *[some_of(context.givens.everything)] * context.givens.neither_is_empty
    )


def _some_load_again(context: Context) -> Claim:
    things, sizes = sorted(context.givens.everything), range(context.givens.boat + 1)
    loads = (frozenset(load) for size in sizes for load in combinations(things, size))
    load = context.choose("load", lambda: [*loads])
    parties = (Party(load, len(load)),) if load else ()
    return c.Repeated(c.both(c.Within(BOAT), c.Gathered(parties, nothing_else=True)), 2)


def between_banks(frame: Unspent, context: Context) -> Claim:
    """As in "the two banks weigh the same"."""
    frame.any_of("actor", "spots", "landed", "on_it", "summed", "of_place")
    tests: list[Compare] = [*frame.pop("tests", ())]
    if frame.any_of("alike"):
        tests.append(Compare("weight", SAME, is_gap=True))
    if "constant" in frame:
        tests.append(Compare(frame.pop("constant"), SAME, is_gap=True))
    if len(tests) != 1:
        raise Refusal
    test, measure = tests[0], frame.pop("measure", "")
    what = count_or_weight(test.what or measure)
    if not test.is_gap or test.rival:
        raise Refusal
    things = objects.pool(frame.pop("sort"), context) if "sort" in frame else context.givens.everything
    return within_margin([(1, Measure(what, things, "behind")), (-1, Measure(what, things, "ahead"))], test)
