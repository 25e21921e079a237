"""Which objects a noun stands for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, islice

from roundsmith.games.river.language.choices import MAX_CHOICES
from roundsmith.games.river.language.claims import Party, Range
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, Refusal, is_single, leaves
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features

_BOTH_OR_EITHER = Doubt(
    "may mean that both are missing, or that either is",
    advice='Type "or" if all must be missing. Otherwise write two conditions, joined by "or".',
    gives_way=True,
)


def all_or_any(name: str) -> Doubt:
    advice = f'Type "all of the {name}" or "any of the {name}".'
    return Doubt(f"may mean all of the {name}, or any of them", advice=advice)


def pool(noun: Noun, context: Context, beside: frozenset[int] = frozenset()) -> frozenset[int]:
    """The objects that it could be. In "anything heavier", the one `beside` it is the standard."""
    if noun.kind in ("pronoun", "player") or noun.is_of_those:
        raise Refusal
    if noun.parts:
        return frozenset().union(*(pool(part, context, beside) for part in noun.parts))
    members = context.givens.everything if noun.members is None else noun.members
    weights = context.givens.weights
    for trait in noun.traits:
        if "but" in trait:
            members -= _spared(trait["but"], context)
        elif "weight" in trait:
            members = frozenset(thing for thing in members if weights[thing] in trait["weight"])
        elif "than" in trait:
            standard = _standard(trait, context, beside)
            limit = trait.get("factor", 1) * weights[standard]
            members = frozenset(
                thing for thing in members - {standard} if weights[thing] - limit in trait["margin"]
            )
    return members


def _spared(noun: Noun, context: Context) -> frozenset[int]:
    if noun == PLAYER:
        return frozenset()
    return picked(noun, context) if noun.is_echo and is_single(noun) else pool(noun, context)


def sparing(noun: Noun, *spared: Noun) -> Noun:
    return replace(noun, traits=(*noun.traits, *(Features(but=other) for other in spared)))


def anything_but(noun: Noun) -> Noun:
    return sparing(Noun("some", noun.at, name="others"), noun)


def _standard(trait: Features, context: Context, beside: frozenset[int]) -> int:
    noun = trait["than"]
    if noun.word == "self" and not beside and context.givens.topic:
        noun = context.givens.topic
    things = beside if noun.word == "self" else picked(noun, context)
    if len(things) != 1:
        raise Refusal
    return min(things)


def has_trait(noun: Noun, *keys: str) -> bool:
    return any(trait.has(*keys) for trait in noun.traits)


def is_a_group(noun: Noun | None) -> bool:
    return noun is not None and noun.kind in ("and", "named", "the") and not is_single(noun)


def is_anything_else(noun: Noun) -> bool:
    return noun.is_other and noun.members is None and not noun.traits


def is_open(noun: Noun, context: Context) -> bool:
    """Whether it has yet to be settled which objects it is."""
    return noun.kind != "named" and noun.at not in context.picks


def picked(noun: Noun, context: Context) -> frozenset[int]:
    """Its objects, once a choice has been made for it."""
    if noun.kind == "and":
        return frozenset().union(*(picked(part, context) for part in noun.parts))
    if noun.kind == "named":
        return pool(noun, context) - (others_than(noun, context) if noun.is_other else frozenset())
    if noun.kind != "some" and not is_single(noun):
        raise Refusal

    def options() -> list[frozenset[int]]:
        spared = frozenset() if noun.word == "or" else context.givens.named
        spared |= others_than(noun, context) if noun.is_other else frozenset()
        picks = map(frozenset, combinations(sorted(pool(noun, context) - spared), noun.size))
        return [*islice((pick for pick in picks if _fits(noun, pick, context)), MAX_CHOICES + 1)]

    return context.choose(noun.at, options)


def _fits(noun: Noun, things: frozenset[int], context: Context) -> bool:
    weights = {context.givens.weights[thing] for thing in things}
    if has_trait(noun, "same_initial") and len({context.givens.initials[thing] for thing in things}) > 1:
        return False
    if has_trait(noun, "alike") and len(weights) > 1:
        return False
    if any(max(weights) - min(weights) not in gap for gap in gaps_of(noun)):
        return False
    return not has_trait(noun, "unlike") or len(weights) == len(things)


def gaps_of(noun: Noun) -> list[Range]:
    """By how much its two objects must differ in weight."""
    gaps = [trait["gap"] for trait in noun.traits if "gap" in trait]
    if gaps and (noun.range or Range(noun.size, noun.size)).most != 2:
        raise Refusal
    return gaps


def others_than(noun: Noun, context: Context) -> frozenset[int]:
    """What "other" leaves out, where its own clause names nothing."""
    topic = context.givens.topic
    is_of_another_sort = topic and topic.members and noun.members and not topic.members & noun.members
    if (
        topic
        and topic.at != noun.at
        and is_single(topic)
        and not (is_of_another_sort and context.givens.named)
    ):
        return picked(topic, context)
    return context.givens.named


def weight_classes(things: frozenset[int], context: Context) -> list[frozenset[int]]:
    weights = context.givens.weights
    return [
        frozenset(thing for thing in things if weights[thing] == weight)
        for weight in sorted({weights[thing] for thing in things})
    ]


def parties_of(noun: Noun, context: Context, beside: frozenset[int]) -> list[Party]:
    """For one claim. Nothing is chosen for it, unless another claim is about it too."""
    is_known = noun.at in context.claimed or noun.at in context.picks or has_trait(noun, "history")
    if has_trait(noun, "weight", "but") and not context.picks.get(noun.at, frozenset()) <= pool(
        noun, context, beside
    ):
        return [Party(frozenset(), 1, "those")]  # It was chosen for a mention that was less narrow.
    if noun.kind == "named" or (noun.kind == "some" and is_known):
        is_all_the_rest = noun.kind == "named" and noun.is_other and beside
        things = pool(noun, context, beside) - beside if is_all_the_rest else picked(noun, context)
        return [Party(things, len(things))]
    things, name = pool(noun, context, beside), noun.name or "those"
    if has_trait(noun, "same_initial"):
        return [_with_one_initial(noun, things, context)]
    if noun.kind == "counted" and noun.range and not has_trait(noun, "history"):
        numbers = replace(noun.range, is_only=False)
        if noun.at in context.picks:
            no_other = [] if noun.is_echo else [Party(things, 0, name, Range(0, 0))]
            return [Party(context.picks[noun.at]), *no_other]
        if is_single(noun) and is_known:
            picked(noun, context)
        context.claimed.add(noun.at)
        return [Party(things, numbers.least or 0, name, numbers)]
    if noun.kind != "some":
        raise Refusal(all_or_any(noun.name) if noun.kind in ("the", "bare") else None)
    if has_trait(noun, "weight") and noun.size > 1 and not things:
        raise Refusal  # Nothing weighs that by itself, so it is their sum.
    context.claimed.add(noun.at)
    if has_trait(noun, "alike", "unlike"):
        return _parties_by_weight(noun, things, name, context)
    return [Party(things, noun.size, name)]


def _with_one_initial(noun: Noun, things: frozenset[int], context: Context) -> Party:
    initials = context.givens.initials
    classes = [
        frozenset(thing for thing in things if initials[thing] == letter) for letter in sorted(set(initials))
    ]
    shared = [members for members in classes if len(members) >= noun.size]
    if noun.kind != "some" or noun.size < 2 or not shared or has_trait(noun, "alike", "unlike"):
        raise Refusal
    context.claimed.add(noun.at)
    return Party(context.choose((noun.at, "initial"), lambda: shared), noun.size, "those")


def _parties_by_weight(noun: Noun, things: frozenset[int], name: str, context: Context) -> list[Party]:
    if noun.size < 2:
        raise Refusal
    classes = weight_classes(things, context)
    if has_trait(noun, "alike"):
        return [Party(context.choose((noun.at, "weight"), lambda: classes), noun.size, name)]
    picks = context.choose(
        (noun.at, "weights"),
        lambda: [
            some
            for some in combinations(classes, noun.size)
            if _fits(noun, frozenset(map(min, some)), context)
        ],
    )
    return [Party(members, 1, name) for members in picks]


def flattened(nouns: Iterable[Noun], context: Context) -> Iterator[Noun]:
    """The parts of each list, once each. One part of an "or" is chosen."""
    seen = set()
    for noun in _parts(nouns, context):
        key = noun.members if noun.kind == "named" and not noun.name else (noun.at, noun.kind)
        if key not in seen:
            seen.add(key)
            yield noun


def _parts(nouns: Iterable[Noun], context: Context) -> Iterator[Noun]:
    for noun in nouns:
        if noun.kind == "and":
            yield from _parts(noun.parts, context)
        elif noun.kind == "or":
            yield from _one_of(noun, context)
        else:
            yield noun


def _one_of(noun: Noun, context: Context) -> Iterator[Noun]:
    if all(map(_is_plainly_one, noun.parts)):
        yield Noun("some", noun.at, pool(noun, context), "those", word="or", is_echo=noun.is_echo)
    else:
        yield from _parts([context.choose((noun.at, "or"), lambda: noun.parts)], context)


def _is_plainly_one(noun: Noun) -> bool:
    leans_on_others = noun.is_other or has_trait(noun, "history", "than")
    return is_single(noun) and noun.kind != "counted" and not leans_on_others


def absentees(noun: Noun) -> Iterator[Noun]:
    """Each of those that "without" or "no" keeps out."""
    if noun.kind == "and" and not all(part.kind == "none" for part in noun.parts[1:]):
        raise Refusal(_BOTH_OR_EITHER)
    for part in leaves(noun):
        is_whole_group = part.kind == "named" and (bool(part.name) or len(part.members or ()) != 1)
        if is_whole_group or part.kind == "counted" or (part.kind == "some" and part.size > 1):
            raise Refusal
        yield part
