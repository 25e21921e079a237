"""A sort with its determiner: "a pet", "all of the pets", "two pets", "no pet"."""

from dataclasses import replace
from functools import partial
from typing import Any

from roundsmith.games.river.language.claims import Party, Range
from roundsmith.games.river.language.sentences.prose.phrases.sorts import (
    ANYTHING,
    as_other,
    whole_sort,
    with_traits,
)
from roundsmith.games.river.language.sentences.prose.phrases.words import OBJECTS, pronoun
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, NounKind, denied, opposite_past
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_SORT = "{sort:of_sort} {at}"
_SPELT_OUT = "OPEN [either] {listed} CLOSE {at}"


def add_phrases(grammar: Grammar) -> None:
    _add_some(grammar)
    _add_all(grammar)
    _add_third(grammar)
    _add_that(grammar)
    _add_numbered(grammar)
    _add_none(grammar)


def _add_some(grammar: Grammar) -> None:
    add = grammar.add
    add("one", lambda thing: thing, "[its|his|her|their|your|any|a|some|that] {thing}", "{thing}")
    add("one", _some, f"(a|some|either [one]) {_SORT}")
    add("one", partial(determined, "some", word="any"), f"(any [one|1|single]|whichever) {_SORT}")
    add(
        "one",
        lambda sort, at: determined("some", sort, at, word="same"),
        "[one and] same [single] {sort} {at}",
    )
    add("one", lambda sort, at: determined("some", sort, at, is_other=True), f"(another|a second) {_SORT}")
    for word, spelling in (("number", "single"), ("lone", "lone")):
        add("one", partial(_just_one, word), f"a {spelling} {{sort}} {{at}}")
    add(
        "one",
        lambda sort, thing, at: (
            determined("some", sort, at, word="any")
            if thing.members <= (sort.members or thing.members)
            else None
        ),
        "any {sort:kind} [,] (including|even) {thing} {at}",
    )
    add("one", _anything, "(anything|something|whatever|whoever) [at all] [{traits}] {at}")
    add(
        "one",
        lambda **parts: replace(_anything(**parts), is_other=True),
        "(anything|something) else [at all] [{traits}] {at}",
        "[any] company {at}",
    )
    add("one", lambda at: replace(_anything(at), is_aboard=True), "(any|some) cargo [at all] {at}")
    add("one", _spelt_out, f"((a|any|some) {{word}}|something to {{word}}|food) {_SPELT_OUT}")
    add("one", _spelt_out, "(something to eat|[some] food|a snack) [,|:|-] either {listed} {at}")


def _add_all(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "one",
        lambda sort, at: None if sort.word == "singular" else replace(sort, at=at),
        "[its|his|her|their] {sort} {at}",
    )
    add("one", lambda sort, at: determined("the", sort, at), "(those|these) {sort} {at}")
    add("one", lambda sort, at: determined("named", sort, at), f"all {_SORT}")
    add("one", _both, f"both {_SORT}")
    add(
        "one",
        lambda sort, at: determined("named", sort, at, word="each"),
        f"(every [single] [one]|each [one]) {_SORT}",
    )
    add("one", _all, f"(all|those|each of those) {{number}} {_SORT}")
    add("one", _anything_at_all, "(everything|everyone|everybody) [{traits}] {at}")
    add(
        "one",
        lambda **parts: replace(_anything_at_all(**parts), is_other=True),
        "((everything|everyone|everybody) else|rest [of them]) [{traits}] {at}",
    )
    add("one", lambda sort, at: determined("the", sort, at, is_other=True), "[all] rest of {sort} {at}")
    add(
        "heap",
        lambda at: F(subject=determined("the", ANYTHING, at, is_other=True), there=True),
        "[all] rest of (that bank|bank|what (is|'s) there) {at}",
    )
    add(
        "one",
        lambda at: determined("the", ANYTHING, at, is_other=True, is_aboard=True),
        "rest of (cargo|load) {at}",
    )


def _add_third(grammar: Grammar) -> None:
    grammar.add("one", _third, "[a|any] {ordinal} {kind} {at}")
    grammar.add("one", _no_third, "no {ordinal} {kind} {at}")


def _add_that(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "one",
        lambda singular, at: _that(singular, at) if singular.vague == "the" else None,
        "{singular} {at}",
    )
    add("one", _that, "that {singular} {at}")
    add(
        "one",
        lambda singular, at: (
            replace(pronoun("other", at), members=singular.members) if len(singular.members) == 2 else None
        ),
        "other {singular} {at}",
    )
    add("one", lambda at: pronoun("that", at), "that (object|passenger) {at}")
    add(
        "one",
        lambda number, at: determined("the", ANYTHING, at, is_other=True, size=number),
        f"other {{number}} [{OBJECTS}|passengers] {{at}}",
    )


def _add_numbered(grammar: Grammar) -> None:
    add = grammar.add
    add("one", _of_weight, "a weight {number} {at}")
    add("one", so_many, f"{{number}} {_SORT}")
    add(
        "one",
        lambda number, sort, at: determined("some", sort, at, size=number, word="any"),
        f"any {{number}} {_SORT}",
    )
    add(
        "one",
        lambda number, sort, at: determined("some", sort, at, size=number, word="same"),
        f"same [those] {{number}} {_SORT}",
    )
    add("one", lambda sort, at: determined("some", sort, at, size=2), "(a|any) (pair|couple) of {sort} {at}")
    add(
        "one",
        lambda at, sort=ANYTHING: determined("some", sort, at, size=2, word="same"),
        "same pair [of {sort}] {at}",
    )
    add(
        "one",
        lambda number, sort, at: counted(Range(number, number), sort, at),
        "a full {number} {sort} {at}",
    )
    add("one", lambda range, kind, at: counted(range, as_other(kind), at), "{range} more {kind} {at}")
    add("one", lambda number, kind, at: so_many(number, as_other(kind), at), "{number} more {kind} {at}")
    add("one", counted, f"{{range}} [single] {_SORT}")
    add(
        "one",
        lambda number, sort, at: counted(Range(number, number), sort, at),
        "{number} {sort} exactly {at}",
    )
    add(
        "one",
        lambda sort, at: determined("counted", sort, at, range=Range(1)) if whole_sort(2, sort) else None,
        f"one or both {_SORT}",
    )
    add("one", lambda number, sort, at: counted(Range(number), sort, at), "{number} {sort} or more {at}")
    add(
        "one",
        lambda number, sort, at: counted(Range(0, number), sort, at),
        "{number} {sort} [,] (or (fewer|less)|at most|max|tops) {at}",
    )


def _add_none(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "one",
        lambda sort, at: denied(determined("some", sort, at)),
        f"(no|none|neither|not (a [single]|any|one)) {_SORT}",
    )
    add(
        "one",
        lambda number, sort, at: denied(determined("some", sort, at, size=number)),
        f"no {{number}} {_SORT}",
    )
    add("one", denied, "no {noun:thing}")
    add("one", lambda at: denied(replace(_anything(at), is_aboard=True)), "no (cargo|load) [at all] {at}")
    add("one", _nothing, "(nothing|nobody|no one|nobody and nothing) [at all] [{traits}] {at}")
    add(
        "one",
        lambda **parts: denied(replace(_anything(**parts), is_other=True)),
        "((nothing|nobody|no one|nobody and nothing) else [at all]|no company) [{traits}] {at}",
    )
    grammar.means("one", PLAYER, "you|yourself")
    grammar.means("one", denied(PLAYER), "no you")
    add("one", lambda **parts: denied(_spelt_out(**parts)), f"(no|nothing to) {{word}} {_SPELT_OUT}")


def determined(kind: NounKind, sort: Noun, at: int, **more: Any) -> Noun:
    return replace(sort, kind=kind, at=at, **more)


def counted(range: Range, sort: Noun, at: int) -> Noun:
    is_about_all = any("is_of_all" in trait for trait in sort.traits)
    if range.least and range.most is None and range.divisor == 1 and not is_about_all:
        return determined("some", sort, at, size=range.least, word="at least")
    return determined("counted", sort, at, range=range)


def is_described_passenger(sort: Noun) -> bool:
    """ "A lone passenger that weighs 1" has no heavier one beside it."""
    return sort.is_aboard and bool(sort.traits)


def _just_one(word: str, sort: Noun, at: int) -> Noun | None:
    return (
        None
        if is_described_passenger(sort)
        else determined("counted", sort, at, range=Range(1, 1), word=word)
    )


def _some(sort: Noun, at: int) -> Noun:
    """ "A different pet" is another."""
    is_different = any("distinct" in trait for trait in sort.traits)
    return determined("some", sort, at, is_other=sort.is_other or is_different)


def _spelt_out(listed: Noun, at: int, **_: bool) -> Noun:
    """ "Any food (cabbage or corn)"."""
    return determined("some", listed, at, word="or")


def _anything(at: int, traits: tuple[F, ...] = ()) -> Noun:
    return determined("some", with_traits(ANYTHING, traits), at)


def _anything_at_all(at: int, traits: tuple[F, ...] = ()) -> Noun:
    return determined("named", with_traits(ANYTHING, traits), at)


def _nothing(at: int, traits: tuple[F, ...] = ()) -> Noun | None:
    """ "Nothing but the goat" denies nothing of the goat, so it is a phrase of its own."""
    has_an_exception = any("but" in trait for trait in traits)
    return None if has_an_exception else denied(_anything(at, traits))


def _of_weight(number: int, at: int) -> Noun:
    return _anything(at, (F(weight=Range(number, number), loose=(1,)),))


def _both(sort: Noun, at: int) -> Noun:
    return determined("named", sort, at, word="whole" if whole_sort(2, sort) else "both")


def _all(number: int, sort: Noun, at: int) -> Noun | None:
    if sort.is_of_those:
        return None
    # In "the two animals fight", they are just two of the animals.
    return (
        determined("named", sort, at, word="whole")
        if whole_sort(number, sort)
        else determined("the", sort, at, size=number)
    )


def so_many(number: int, sort: Noun, at: int) -> Noun:
    """ "Two things" are just two, but "two pets" are there whenever three are."""
    if not number:
        return denied(determined("some", sort, at))
    is_exact = (
        sort.members is None and all("distinct" in trait for trait in sort.traits) and not sort.is_of_those
    )
    if is_exact:
        return determined("counted", sort, at, range=Range(number, number), word="number")
    return determined(
        "some", sort, at, size=number, word="number", traits=tuple(map(_of_those_few, sort.traits))
    )


def _of_those_few(trait: F) -> F:
    """ "Two pets that are both new" says nothing of a third."""
    history = opposite_past(trait["history_of_none"]) if "history_of_none" in trait else None
    return F(history=history) if history else trait


def _third(ordinal: int, kind: Noun, at: int) -> Noun | None:
    """ "A third object" is any besides the two that were named."""
    return determined("some", kind, at, is_other=True) if ordinal == 3 else None


def _no_third(ordinal: int, kind: Noun, at: int) -> Noun | None:
    third = _third(ordinal, kind, at)
    return None if third is None else denied(third)


def _that(singular: Party, at: int) -> Noun:
    return replace(pronoun("that", at), members=singular.members)
