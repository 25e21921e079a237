"""What can be carried, held or left, other than objects: "an odd weight", "the same load"."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.margins import (
    ALIKE,
    SAME,
    WEIGHT,
    as_heavy,
    weighed_against,
)
from roundsmith.games.river.language.sentences.prose.phrases.trips import CARGO
from roundsmith.games.river.language.sentences.prose.phrases.words import BACK, EXACTLY, IN_ALL, tested
from roundsmith.games.river.language.sentences.prose.tree import Compare, Noun, fused, together
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    _add_burdens(grammar)
    _add_particular_burdens(grammar)
    _add_comparisons(grammar)
    _add_likenesses(grammar)
    _add_like_loads(grammar)


def _add_burdens(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "burden",
        lambda amount: tested("weight", amount),
        f"{{amount}} [in|of] {WEIGHT} [{IN_ALL}]",
        "[a] [total|overall] weight [of] {amount}",
        "[a|any] {amount:parity} [total] (weight|weights)",
    )
    add(
        "burden",
        lambda amount: tested("weight", amount).but(spots=BOAT),
        "[a|any] ({amount} [total] (cargo|load) weight|[total] (cargo|load|boat) weight of {amount})",
    )
    add(
        "burden",
        lambda amount: tested("weight", amount).but(summed=True),
        "[a] combined [cargo] weight [of] {amount}",
    )
    add("burden", lambda amount: tested("weight", amount).but(spots=BOAT), "{amount} weight of cargo")
    add("burden", as_heavy, "{as_much} weight as {rival}")
    add("burden", lambda rival: tested("weight", Range(0), rival), "as much weight as {rival} [,] or more")
    for symbol in ("weighing", "burden"):
        add(
            symbol,
            lambda number: tested("weight", Range(number + 1)),
            "(over|above|more than) weight {number}",
        )
    add("burden", lambda range: tested("weight", range), "a total [of] {range} [in] weight")
    add("weighing", lambda range: tested("weight", range), "{range} [in] weight")
    add("weighing", lambda range: tested("weight", range).but(summed=True), "{range} in total weight")


def _add_particular_burdens(grammar: Grammar) -> None:
    add = grammar.add
    add("burden", lambda number: tested("weight", Range(number, number)), "exactly weight {number}")
    add("burden", lambda number: tested("weight", Range(number)), "{number} weight or more")
    add(
        "burden",
        lambda parity, range: F(tests=(Compare("weight", parity), Compare("weight", range))),
        "[a|any] {parity} [total] weight {range}",
    )
    add("burden", weighed_against, "{margin:more} weight than {rival}")
    grammar.means("burden", F(alike=True), ALIKE)
    grammar.means("burden", F(unlike=True), "[all] (different|unequal|differing) weights|a different weight")
    add("burden", lambda number: F(weights_differ=number), "{number} different weights")


def _add_comparisons(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "goods",
        lambda margin, rival: tested("weight", margin, rival).but(spots=BOAT),
        "a {margin:heavier} (load|cargo|boat) than {rival}",
    )
    add(
        "goods",
        lambda margin, rival: fused(tested("weight", margin, rival).but(spots=BOAT), BACK),
        "a {margin:heavier} (load|cargo) back than {rival}",
    )
    grammar.means("mark", F(summed=True, loose=(1,)), "between them|combined|altogether|in (total|all)")
    grammar.add("one", _of_these_weights, "{number} {kind} (weighing|of weights|with weights) {numbers} {at}")
    add("goods", lambda burden: burden, "{burden}")
    add(
        "goods",
        lambda margin, sort, rival: tested("count", margin, rival, sort=sort),
        "{margin:more} {sort} [on it|in it] than {rival}",
    )
    add(
        "goods",
        lambda margin, sort, marks, rival: fused(tested("count", margin, rival, sort=sort), marks),
        "{margin:more} {sort} {marks} than {rival}",
    )
    add(
        "goods",
        lambda sort, other, at: tested("count", SAME, F(subject=replace(other, at=at)), sort=sort),
        "(equal numbers of|(a equal|same) number of|equally many) {sort:group} and {other:group} {at}",
    )
    add(
        "goods",
        lambda as_much, sort, rival: tested("count", as_much[0], rival, sort=sort, factor=as_much[1]),
        "{as_much:as_many} {sort} [on it|in it] as {rival}",
    )
    add(
        "goods",
        lambda margin, rival: tested("size", margin, rival).but(loose=(1, 1, 1)),
        "{margin:more} than {rival}",
    )
    add(
        "goods",
        lambda sort, rival: tested("count", Range(1), rival, sort=sort, is_gap=True),
        "a different number of {sort:kind} (than|from|to) {rival}",
    )
    add(
        "burden",
        lambda rival: tested("weight", Range(1), rival, is_gap=True),
        "a different [total] weight (than|from|to) {rival}",
    )


def _of_these_weights(number: int, kind: Noun, numbers: tuple[int, ...], at: int) -> Noun | None:
    """ "Three objects weighing 1, 2 and 3"."""
    if number < 3 or len(numbers) != number:
        return None  # Two may each weigh "1 or 2".
    each = (
        replace(kind, kind="some", at=at - index, traits=(*kind.traits, F(weight=Range(weight, weight))))
        for index, weight in enumerate(numbers)
    )
    return together(tuple(each)[::-1])


def _add_likenesses(grammar: Grammar) -> None:
    means = grammar.means
    same = f"[{EXACTLY}] (same [exact]|identical)"
    means(
        "likeness",
        F(constant="load"),
        f"{same} (load|cargo|[set of] (objects|passengers)|combination [of objects]|group)",
    )
    means(
        "likeness",
        F(constant="load", laden=True),
        f"{same} (non empty|nonempty) (load|cargo|set of (objects|passengers))",
    )
    means("likeness", F(constant="count"), f"({same}|[a] equal) (number|numbers) of (objects|passengers)")
    grammar.add(
        "likeness",
        lambda group: F(constant="count", sort=group),
        f"({same}|[a] equal) (number|numbers) of {{group}}",
    )
    means(
        "likeness", F(constant="weight"), f"({same}|[a] equal) [total] [cargo] (weight|weights) [of objects]"
    )
    means("likeness", F(constant="weight", laden=True), f"{same} (non zero|nonzero) [total] [cargo] weight")


def _add_like_loads(grammar: Grammar) -> None:
    add = grammar.add
    add("goods", lambda likeness: likeness, "{likeness} [aboard|on board|on them]")
    add(
        "goods",
        lambda likeness, rival: likeness.but(like=rival),
        "{likeness} [aboard|on board] (as|that) {rival}",
    )
    add(
        "goods",
        lambda likeness, rival: fused(likeness.but(like=rival), BACK),
        "{likeness} back (as|that) {rival}",
    )
    add(
        "goods",
        lambda rival: F(constant="load", like=rival),
        "exactly (load|cargo|objects|passengers) [that] {rival}",
    )
    add("goods", _load, "{trip}")
    add(
        "goods",
        lambda noun: F(object=noun, negated=True, may_be_all=True) if noun.kind == "counted" else None,
        "anything (other than|but|except) {noun}",
    )
    add("goods", lambda likeness, rival, **_: likeness.but(like=rival), "{likeness} {before_you} {rival}")


def _load(trip: F) -> F | None:
    """To carry "cargo" is to carry something, which has a wording of its own."""
    is_described = trip.but("is_load", "about", "loose", "timing") or any(
        about.but("absent") for about in trip.get("about", ())
    )
    if trip.get("is_load") == CARGO and trip.has("together") and trip.has("laden"):
        return None  # "The same non-empty load" is a likeness.
    if trip.get("is_load") == CARGO and not is_described:
        return trip.but(is_trip=True, is_load=True, laden=True) if "timing" in trip else None
    return trip.but(is_trip=True, is_load=True) if "is_load" in trip else trip.but(is_trip=True)
