"""Clauses that weigh what is in a place."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Amount, Measure, Party, Range
from roundsmith.games.river.language.sentences.plain.meaning.roles import everything
from roundsmith.games.river.language.sentences.plain.wording.lexicon import IN_BOAT, IS
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import merged

WEIGHS = "(weighs|weigh|weighing)"
IN_ALL = "[in (total|all)|altogether|combined|put together|total]"


def add_measures(grammar: Grammar) -> None:
    _add_heaps(grammar)
    _add_weights(grammar)


def _add_heaps(grammar: Grammar) -> None:
    """A heap is the objects of some sort in some place."""
    add = grammar.add
    add("ashore", lambda bank: bank, "(on|at) {bank}")
    add("located", lambda ashore: ashore, "[left] {ashore}")
    grammar.means("located", F(spots=BOAT), f"{IN_BOAT}|[that] you (carry|take|is carrying)")
    grammar.means(
        "located",
        F(spots=c.UNATTENDED),
        "([that] you (leave|[have] [just] left)|left) (behind|unattended|on bank [behind you])",
    )
    add(
        "located",
        lambda ashore: merged(ashore=ashore, left=F(spots=c.UNATTENDED)),
        "[that] you (leave|[have] left) {ashore}",
    )
    add(
        "heap",
        lambda cast, located: heap_of(everything(cast), located),
        f"(everything|what [{IS}]|whatever {IS}) {{cast}} {{located}}",
    )
    add("heap", heap_of, "[all [of]] {sort} [that is] {located}")
    add(
        "heap",
        lambda sort, thing, **where: _with_one(
            replace(sort, members=sort.members - thing.members), thing, **where
        ),
        "[all [of]] {sort} [that is] [{located}] with {thing}",
    )
    add(
        "heap",
        lambda sort, thing: _with_one(sort, thing, F(spots=c.BANKS)),
        "[all [of]] {sort} on {thing} 's bank",
    )
    add(
        "heap",
        lambda thing, cast: _with_one(everything(cast), thing, F(spots=c.BANKS)),
        "[everything on] {thing} 's bank {cast}",
    )
    add("heap", lambda bank, cast: heap_of(everything(cast), bank), "{bank} {cast}")
    cargo = (
        f"([boat 's|its|your|a|any|this] [total] (cargo|load) [{IN_BOAT}]|[a|any] boat|objects|object"
        "|passenger|passengers)"
    )
    add("heap", lambda cast: heap_of(everything(cast), F(spots=BOAT)), f"{cargo} {{cast}}")
    add("weight", lambda heap: heap, "[total|combined] weight of {heap}")
    add(
        "weight",
        lambda cast, located: heap_of(everything(cast), located),
        "[total|combined] weight {cast} {located}",
    )
    own = (
        "([total|combined] weight|(boat 's|cargo 's|its|your|cargo|load|boat) [total] (weight|load)"
        "|total (cargo|load) weight)"
    )
    add("weight", lambda cast: heap_of(everything(cast), F(spots=BOAT)), f"{own} {{cast}}")


def _with_one(sort: Party, thing: Party, located: F | None = None) -> F:
    return F(located or {}, heap=sort, subject=(thing,))


def heap_of(sort: Party, located: F) -> F:
    return located.but(heap=sort)


def _add_weights(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "heavy",
        lambda amount: amount,
        f"{WEIGHS} {{amount}} {IN_ALL}",
        "(adds|add|adding) up to {amount} [[in] weight]",
        "(totals|total) {amount} [weight]",
        "is {amount} weight",
    )
    add("heavy", lambda number: Range(number + 1), "[is] heavier than {number}")
    add("heavy", lambda number: Range(0, number - 1), "[is] lighter than {number}")
    add(
        "heavy",
        lambda amount: amount,
        "(have|with|of) [a] [total] weight of {amount}",
        "(have|with|of) {amount} [total] weight",
    )
    add(
        "figure",
        lambda amount: amount,
        f"(is|be|goes|go|gets|comes to|adds up to|equals) {{amount}} {IN_ALL}",
    )
    add("figure", lambda number: Range(number + 1), "(exceeds|exceed) {number}")
    add("figure", lambda number: Range(number), "(reaches|reach|hits|hit) {number}")
    add("weighed", _weighed, "{heap} [{helpers}] {heavy}", "{heap:weight} [{helpers}] {heavy:figure}")
    add("nucleus", merged, "{weighed} [{tail}]")
    add(
        "described",
        lambda amount: amount,
        "(weighing|(that|which) (weighs|weigh)) {amount} [in (total|all)]",
        "(of|with a [total] weight of) {amount} [weight]",
    )
    add("described", lambda number: Range(number + 1), "[that is] heavier than {number}")
    add(
        "nucleus",
        lambda heap, described, **tail: merged(
            frame=F(_weighed(heap, described) or {}, verbless=True), **tail
        ),
        "{heap} {described} [{tail}]",
    )
    both = (
        "(this (load|cargo) and (previous|last) (load|cargo|one)|(any (two|2)|two|2) (loads in a row"
        "|(consecutive|back to back) loads))"
    )
    add("nucleus", _two_loads, f"{both} [together] {{heavy}} [together] {{cast}}")
    # As what is carried or left: "a load of 5 or more", "more than 4 weight".
    add(
        "burden",
        lambda amount: amount,
        "{amount} [in|of] [total] weight",
        "a [total] (weight|load) of {amount}",
    )
    add("burden", lambda number: Range(number), "{number} weight or more")
    add("burden", lambda heavy: heavy, "(a|any) (load|cargo) [that] {heavy}", "anything {heavy} weight")
    add("burden", lambda amount: amount, "[a] {amount} (load|cargo) weight")
    add("object", lambda burden, cast: F(weighs=(everything(cast), burden)), "{burden} {cast}")
    add("modifier", lambda burden, cast: F(weighs=(everything(cast), burden)), "with {burden} {cast}")


def _two_loads(heavy: Range, cast: int) -> F:
    loads = (Measure("weight", frozenset(range(cast)), "cargo", is_previous) for is_previous in (False, True))
    return F(tests=(Amount(tuple((1, load) for load in loads), heavy),), is_measure=True, is_moment=True)


def _weighed(heap: F, heavy: Range, helpers: F | None = None) -> F | None:
    frame = heap.but("heap", weighs=(heap["heap"], heavy), is_measure=True)
    return merged(frame=frame, helpers=helpers) if helpers is not None else frame
