"""Noun phrases: objects, groups, amounts of them, lists, pronouns and the player."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, Party, Range
from roundsmith.games.river.language.sentences.prose.phrases.words import IS, OBJECTS, SELF, THAT, pronoun
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, NounKind, Repeat
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_ANYTHING, _THOSE = Noun("bare", name="objects"), Noun("bare", is_of_those=True)
_OF_THEM = "of (them|those|these|two|2|three|3)"


def add_phrases(grammar: Grammar) -> None:
    _add_ranges(grammar)
    _add_sorts(grammar)
    _add_quantities(grammar)
    _add_pronouns(grammar)
    _add_lists(grammar)


def _add_ranges(grammar: Grammar) -> None:
    add, most = grammar.add, "{most:number}"
    for numbers, words in (
        (lambda number: Range(number, number), "(exactly|precisely) {number}|{number} exactly"),
        (lambda number: Range(number, number, is_only=True), "(only|just) {number}"),
        (lambda number: Range(number), "(at least|(no|not) (fewer|less) than|a minimum of) {number}"),
        (
            lambda number: Range(number),
            "{number} ((or|and) (more|over|above|higher|greater|up)|+)|> = {number}",
        ),
        (
            lambda number: Range(number + 1),
            "([anything] (more|greater|higher) than|over|above|past|>) {number}",
        ),
        (lambda number: Range(0, number), "(at most|(no|not) more than|up to|max|a maximum of) {number}"),
        (lambda number: Range(0, number), "{number} (or (less|fewer|under|below|lower)|at most|max)"),
        (lambda number: Range(0, number - 1), "((less|fewer|lower) than|under|below|<) {number}"),
        (lambda number, most: Range(number, most), f"between {{number}} and {most} [inclusive]"),
        (lambda number, most: Range(number, most), f"[from] {{number}} to {most} [inclusive]"),
        (
            lambda number, most: Range(number, most) if most == number + 1 else None,
            f"[exactly] {{number}} or {most}",
        ),
        (lambda number: Range(divisor=number) if number else None, "(a multiple of|divisible by) {number}"),
    ):
        add("range", numbers, words)
    grammar.means("parity", Range(divisor=2, remainder=1), "odd")
    grammar.means("parity", Range(divisor=2), "even")
    add("range", lambda parity: parity, "[a|any] {parity} (number|amount|total)")
    add("amount", lambda range: range, "{range}", "{range:parity}")
    add("amount", lambda number: Range(number, number), "{number}")


def _add_sorts(grammar: Grammar) -> None:
    """A sort is a noun without its determiner."""
    add, means = grammar.add, grammar.means
    add("thing", lambda name, at: None if name.name else Noun("named", at, name.members), "{name} {at}")
    add("group", _group, "{name}")
    add(
        "group",
        lambda singular: Noun(
            "bare", 0, singular.members, singular.name, word="singular" * (singular.vague == "the")
        ),
        "{singular}",
    )
    add("kind", lambda group: group, "{group}")
    add("kind", lambda group: _less(_ANYTHING, group), f"non {{group}} [{OBJECTS}]")
    add("kind", lambda group, kind: _less(kind, group), "non {group} {kind:group}")
    means("kind", _ANYTHING, f"{OBJECTS}|stuff|creature or crop|(piece|pieces) of cargo")
    means("kind", replace(_ANYTHING, is_aboard=True), "passenger|passengers|rider|riders")
    means("kind", replace(_ANYTHING, is_other=True), "companion|companions|neighbour|neighbours|others")
    means("kind", replace(_ANYTHING, is_other=True, is_aboard=True), "boat (mate|mates)|(other|fellow) cargo")
    add("sort", _with_traits, "{sort:kind} [{traits}]")
    add("sort", _other, "(other|fellow|additional|extra) {sort:kind} [{traits}]")
    add(
        "sort",
        lambda sort, traits=(): _with_traits(sort, (F(distinct=True), *traits)),
        "(different|distinct|separate|individual) {sort:kind} [{traits}]",
    )
    add(
        "sort",
        lambda number, kind: _with_traits(kind, (F(weight=Range(number, number)),)),
        "(weight {number}|{number} weight) {kind}",
    )
    add("sort", _first_timers, "first time {kind} {at}", "first (timer|timers) {at}")
    add("traits", lambda trait, traits=(): (trait, *traits), "{trait} [{traits}]")
    add(
        "trait",
        lambda noun: None if noun.kind == "none" else F(but=noun),
        f"(other than|except [for]|but|besides|apart from|aside from|{THAT} {IS} not) {{noun}}",
    )
    add("pool", lambda sort: sort, "{sort}", "{sort:listed}")
    add("listed", _pooled, "{noun:things}")
    add("things", lambda thing, last: (thing, last), "{thing} [,] (and|or|/|+) {last:thing}")
    add("things", lambda thing, rest: (thing, *rest), "{thing} (,|/) {rest:things}")
    add("of_sort", lambda sort: sort, "[its|his|her|their] {sort}", "of [its|his|her|their|your] {sort:pool}")
    add("of_sort", _whole_sort, "of those {number} {sort}")
    means("of_sort", _THOSE, _OF_THEM)


def _add_quantities(grammar: Grammar) -> None:
    add, sort = grammar.add, "{sort:of_sort} {at}"
    add("one", lambda thing: thing, "[its|his|her|their|your|any|a|that] {thing}", "{thing}")
    add("one", lambda sort, at: _as("some", sort, at), f"(a|some|either [one]) {sort}")
    add("one", lambda sort, at: _as("some", sort, at, word="any"), f"(any [one|1|single]|whichever) {sort}")
    add("one", lambda sort, at: _as("some", sort, at, word="same"), "[one and] same [single] {sort} {at}")
    add("one", lambda sort, at: _as("some", sort, at, is_other=True), f"(another|a second) {sort}")
    add(
        "one",
        lambda sort, at: _as("counted", sort, at, range=Range(1, 1), word="number"),
        "a (single|lone) {sort} {at}",
    )
    add("one", _anything, "(anything|something|whatever|whoever) [at all] [{traits}] {at}")
    add(
        "one",
        lambda **parts: replace(_anything(**parts), is_other=True),
        "(anything|something) else [at all] [{traits}] {at}",
        "[any] company {at}",
    )
    add("one", lambda at: replace(_anything(at), is_aboard=True), "(any|some) cargo [at all] {at}")
    add(
        "one",
        lambda sort, at: None if sort.word == "singular" else replace(sort, at=at),
        "[its|his|her|their] {sort} {at}",
    )
    add("one", lambda sort, at: _as("the", sort, at), "(those|these) {sort} {at}")
    add("one", lambda sort, at: _as("named", sort, at), f"(all|both) {sort}")
    add(
        "one",
        lambda sort, at: _as("named", sort, at, word="each"),
        f"(every [single] [one]|each [one]) {sort}",
    )
    add("one", _all, f"(all|those|each of those) {{number}} {sort}")
    add("one", _anything_at_all, "(everything|everyone|everybody) [{traits}] {at}")
    add(
        "one",
        lambda **parts: replace(_anything_at_all(**parts), is_other=True),
        "((everything|everyone|everybody) else|rest [of them]) [{traits}] {at}",
    )
    add("one", lambda sort, at: _as("the", sort, at, is_other=True), "rest of {sort} {at}")
    add(
        "one",
        lambda at: _as("the", _ANYTHING, at, is_other=True, is_aboard=True),
        "rest of (cargo|load) {at}",
    )
    add(
        "one",
        lambda ordinal, kind, at: _as("some", kind, at, is_other=True) if ordinal == 3 else None,
        "[a|any] {ordinal} {kind} {at}",
    )
    add(
        "one",
        lambda ordinal, kind, at: _none(_as("some", kind, at, is_other=True)) if ordinal == 3 else None,
        "no {ordinal} {kind} {at}",
    )
    add(
        "one",
        lambda singular, at: (
            replace(pronoun("that", at), members=singular.members) if singular.vague == "the" else None
        ),
        "{singular} {at}",
    )
    add(
        "one",
        lambda singular, at: replace(pronoun("that", at), members=singular.members),
        "that {singular} {at}",
    )
    add("one", lambda at: pronoun("that", at), "that (object|passenger) {at}")
    add(
        "one",
        lambda number, at: _as("the", _ANYTHING, at, is_other=True, size=number),
        f"other {{number}} [{OBJECTS}|passengers] {{at}}",
    )
    add(
        "one",
        lambda number, at: _as(
            "some", _with_traits(_ANYTHING, (F(weight=Range(number, number), loose=(1,)),)), at
        ),
        "a weight {number} {at}",
    )
    add("one", _so_many, f"{{number}} {sort}")
    add(
        "one",
        lambda number, sort, at: _as("some", sort, at, size=number, word="any"),
        f"any {{number}} {sort}",
    )
    add(
        "one",
        lambda number, sort, at: _as("some", sort, at, size=number, word="same"),
        f"same [those] {{number}} {sort}",
    )
    add("one", lambda sort, at: _as("some", sort, at, size=2), "a (pair|couple) of {sort} {at}")
    add("one", lambda range, kind, at: _counted(range, _other(kind), at), "{range} more {kind} {at}")
    add("one", lambda number, kind, at: _so_many(number, _other(kind), at), "{number} more {kind} {at}")
    add("one", _counted, f"{{range}} {sort}")
    add("one", lambda number, sort, at: _counted(Range(number), sort, at), "{number} {sort} or more {at}")
    add(
        "one",
        lambda number, sort, at: _counted(Range(0, number), sort, at),
        "{number} {sort} (or (fewer|less)|at most|max) {at}",
    )
    add(
        "one",
        lambda sort, at: _none(_as("some", sort, at)),
        f"(no|none|neither|not (a [single]|any|one)) {sort}",
    )
    add("one", lambda number, sort, at: _none(_as("some", sort, at, size=number)), f"no {{number}} {sort}")
    add("one", lambda noun: _none(noun), "no {noun:thing}")
    add("one", lambda at: _none(replace(_anything(at), is_aboard=True)), "no (cargo|load) [at all] {at}")
    add(
        "one",
        lambda **parts: (
            None if any("but" in trait for trait in parts.get("traits", ())) else _none(_anything(**parts))
        ),
        "(nothing|nobody|no one) [at all] [{traits}] {at}",
    )
    add(
        "one",
        lambda **parts: _none(replace(_anything(**parts), is_other=True)),
        "((nothing|nobody|no one|nobody and nothing) else [at all]|no company) [{traits}] {at}",
    )
    grammar.means("one", PLAYER, "you|yourself")
    grammar.means("one", _none(PLAYER), "no you")


def _add_pronouns(grammar: Grammar) -> None:
    add = grammar.add
    for word, spellings in (
        ("it", "it"),
        ("he", "he"),
        ("she", "she"),
        ("him", "him"),
        ("her", "her"),
        ("they", "they|them|those"),
        ("both", f"both [{_OF_THEM}]|they both|[those] pair|those (two|2) [of them]"),
        ("all", "[they] all [of them]|lot of them"),
        ("other", "other [one]"),
    ):
        add("one", lambda at, word=word: pronoun(word, at), f"({spellings}) {{at}}")
    add(
        "one",
        lambda number, at: replace(pronoun("all", at), size=number),
        "(all|those) {number} [of them] {at}",
    )
    for word, spellings in (("it", "its"), ("him", "his"), ("her", "her"), ("they", "their")):
        add("owner", lambda at, word=word: pronoun(word, at), f"{spellings} [own] {{at}}")
    add("owner", lambda noun: None if noun.kind in ("pronoun", "player") else noun, "{noun:one} 's [own]")
    add("self", lambda at: pronoun("self", at), f"{SELF} {{at}}")
    # With no noun of their own, these lean on a sort that was named earlier.
    add("one", lambda at: _as("some", _THOSE, at), "(either [one]|any [one]|one|another) {at}")
    add("one", lambda at: _none(_as("some", _THOSE, at)), "(none|neither [one]) {at}")
    add("one", lambda range, at: _counted(range, _THOSE, at), "{range} {at}")
    add(
        "one",
        lambda number, at: _as("some", _THOSE, at, size=number) if number > 1 else None,
        "{number} {at}",
    )


def _add_lists(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "or",
        lambda one, last: None if (one, last) == (PLAYER, _none(PLAYER)) else (one, last),
        "{one} [,] (or|/|and / or|nor) {last:one}",
    )
    add("or", lambda one, rest: (one, *rest), "{one} (,|/|or) {rest:or}")
    add("choice", lambda one: one, "{one}")
    add(
        "choice",
        _either,
        "[either] {parts:or}",
    )
    add("and", lambda one, last: (one, last), "{one} [,] (and|+|plus) {last:choice}")
    add("and", lambda one, rest: (one, *rest), "{one} (,|and|+|plus) {rest:and}")
    add("noun", lambda choice: choice, "{choice}")
    add("noun", _both, "{parts:and}")
    add("noun", lambda parts: None if parts[0].kind in ("bare", "the") else _both(parts), "both {parts:and}")
    add("and", lambda one, last: (one, last) if last.kind == "none" else None, "{one} [,] but {last:noun}")
    add("noun", lambda parts: _none(_either(parts)), "(neither|no) {parts:or}")
    add("run_on", lambda thing, rest=(): (thing, *rest), "{thing} [[,] {rest:run_on}]")
    add("listed_loosely", lambda parts: _both(parts) if len(parts) > 1 else None, "{parts:run_on}")


def _group(name: Party) -> Noun | None:
    return Noun("the" if name.vague == "the" else "bare", 0, name.members, name.name) if name.name else None


def _as(kind: NounKind, sort: Noun, at: int, **more: object) -> Noun:
    return replace(sort, kind=kind, at=at, **more)  # type: ignore[arg-type]


def _with_traits(sort: Noun, traits: tuple[F, ...] = ()) -> Noun:
    return replace(sort, traits=sort.traits + traits)


def _first_timers(at: int, kind: Noun = _ANYTHING) -> Noun:
    first = F(subject=pronoun("it", at), spots=BOAT, repeat=Repeat(1, is_exact=True))
    return _with_traits(replace(kind, is_aboard=True), (F(history=F(rides=(first,))),))


def _other(sort: Noun, traits: tuple[F, ...] = ()) -> Noun:
    return replace(_with_traits(sort, traits), is_other=True)


def _less(sort: Noun, spared: Noun) -> Noun:
    return _with_traits(sort, (F(but=spared),))


def _anything(at: int, traits: tuple[F, ...] = ()) -> Noun:
    return _as("some", _with_traits(_ANYTHING, traits), at)


def _anything_at_all(at: int, traits: tuple[F, ...] = ()) -> Noun:
    return _as("named", _with_traits(_ANYTHING, traits), at)


def _none(noun: Noun) -> Noun:
    return Noun("none", noun.at, parts=(noun,))


def _pooled(noun: tuple[Noun, ...]) -> Noun:
    return Noun("bare", 0, frozenset().union(*(part.members or () for part in noun)), "those")


def _whole_sort(number: int, sort: Noun) -> Noun | None:
    return sort if len(sort.members or ()) == number else None


def _all(number: int, sort: Noun, at: int) -> Noun | None:
    if sort.is_of_those:
        return None
    # In "the two animals fight", they are just two of the animals.
    return _as("named", sort, at) if _whole_sort(number, sort) else _as("the", sort, at, size=number)


def _so_many(number: int, sort: Noun, at: int) -> Noun:
    """ "Two things" are just two, but "two pets" are there whenever three are."""
    if not number:
        return _none(_as("some", sort, at))
    is_exact = (
        sort.members is None and all("distinct" in trait for trait in sort.traits) and not sort.is_of_those
    )
    return (
        _as("counted", sort, at, range=Range(number, number), word="number")
        if is_exact
        else _as("some", sort, at, size=number, word="number")
    )


def _counted(range: Range, sort: Noun, at: int) -> Noun:
    if range.least and range.most is None and range.divisor == 1:
        return _as("some", sort, at, size=range.least, word="at least")
    return _as("counted", sort, at, range=range)


def _either(parts: tuple[Noun, ...]) -> Noun:
    """A choice of single objects is any one of them."""
    if any("but" in trait and trait["but"].kind == "named" for trait in parts[0].traits):
        return Noun("or", parts[-1].at, parts=parts, traits=(F(loose=(1,)),))
    if parts[0].kind == "none" and all(part.kind != "none" for part in parts[1:]):
        return _none(_either((*parts[0].parts, *parts[1:])))
    if all(part.kind == "named" and not part.name for part in parts):
        return _as("some", _pooled(parts), parts[-1].at, word="or")
    return Noun("or", parts[-1].at, parts=parts)


def _both(parts: tuple[Noun, ...], word: str = "") -> Noun:
    return Noun("and", parts[-1].at, parts=parts, word=word)
