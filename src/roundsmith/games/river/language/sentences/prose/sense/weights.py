"""Claims about the weights of single objects in a place: alike, heaviest, so far apart."""

from collections.abc import Sequence
from itertools import product

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import Amount, Claim, Measure, Range
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.tree import Noun, Refusal, is_single, together
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Unspent

SAME = Range(0, 0)
_TIE = Doubt(
    "does not say what happens if two weigh the same",
    advice='Type "strictly the heaviest", or "with nothing heavier than it".',
    gives_way=True,
)


def none_of(things: frozenset[int]) -> Claim:
    return Amount(((1, Measure("count", things)),), SAME)


def some_of(things: frozenset[int], least: int = 1) -> Claim:
    return Amount(((1, Measure("count", things)),), Range(least))


def alike(nouns: Sequence[Noun], is_alike: bool, context: Context) -> Claim:
    noun = together(tuple(nouns))
    things = objects.pool(noun, context)
    if noun.kind != "some" or noun.size < 2:
        return evenness(things, is_alike, context)
    classes = objects.weight_classes(things, context)
    if is_alike:
        return c.either(*(some_of(members, noun.size) for members in classes))
    return c.Several(tuple(map(some_of, classes)), noun.size)


def evenness(things: frozenset[int], is_alike: bool, context: Context) -> Claim:
    """All of them that are there weigh the same, or no two do."""
    classes = objects.weight_classes(things, context)
    if is_alike:
        return c.either(*(c.both(some_of(members, 2), none_of(things - members)) for members in classes))
    return c.both(some_of(things, 2), *(c.Not(some_of(members, 2)) for members in classes))


def tied_at_top(context: Context) -> Claim:
    classes = objects.weight_classes(context.givens.everything, context)
    return c.either(
        *(
            c.both(some_of(members, 2), none_of(frozenset().union(*classes[at + 1 :])))
            for at, members in enumerate(classes)
        )
    )


def gap(pair: frozenset[int], margin: Range, context: Context) -> Claim:
    first, second = (context.givens.weights[thing] for thing in pair)
    return c.Both(()) if abs(first - second) in margin else c.Either(())


def spread(margin: Range, context: Context) -> Claim:
    """The heaviest there, less the lightest."""
    classes, weights = objects.weight_classes(context.givens.everything, context), context.givens.weights
    return c.either(
        *(
            c.both(
                some_of(classes[low]),
                some_of(classes[high]),
                none_of(frozenset().union(*classes[:low], *classes[high + 1 :])),
            )
            for low, high in product(range(len(classes)), repeat=2)
            if low <= high and weights[min(classes[high])] - weights[min(classes[low])] in margin
        )
    )


def ranked(frame: Unspent, subject: Sequence[Noun], context: Context) -> Claim:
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
    return none_of(beyond | level if is_strict else beyond)
