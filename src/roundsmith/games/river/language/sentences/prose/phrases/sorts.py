"""A sort is a noun without its determiner: "pets", "other passengers heavier than the goat"."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, Party, Range
from roundsmith.games.river.language.sentences.prose.phrases.words import EPITHETS, IS, OBJECTS, THAT, pronoun
from roundsmith.games.river.language.sentences.prose.tree import Noun, Repeat, members_of
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

ANYTHING, THOSE = Noun("bare", name="objects"), Noun("bare", is_of_those=True)
OF_THEM = "of (them|these|those|[those] (two|2|three|3))"


def add_phrases(grammar: Grammar) -> None:
    _add_kinds(grammar)
    _add_sorts(grammar)


def _add_kinds(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    add("thing", lambda name, at: None if name.name else Noun("named", at, name.members), "{name} {at}")
    add("thing", lambda thing: thing, f"({'|'.join(sorted(EPITHETS))}) {{thing}}")
    add("group", _group, "{name}")
    add("group", _singular_group, "{singular}")
    add("kind", lambda group: group, "{group}")
    add("kind", lambda group: _less(ANYTHING, group), f"non {{group}} [{OBJECTS}]")
    add("kind", lambda group, kind: _less(kind, group), "non {group} {kind:group}")
    means("kind", ANYTHING, f"{OBJECTS}|stuff|creature or crop|passenger or object|(piece|pieces) of cargo")
    means("kind", replace(ANYTHING, is_aboard=True), "passenger|passengers|rider|riders")
    means("kind", replace(ANYTHING, is_other=True), "companion|companions|neighbour|neighbours|others")
    means("kind", replace(ANYTHING, is_other=True, is_aboard=True), "boat (mate|mates)|(other|fellow) cargo")
    add("kind", lambda group: group, "{group} (escort|chaperone|companion)")


def _add_sorts(grammar: Grammar) -> None:
    add = grammar.add
    add("sort", with_traits, "{sort:kind} [{traits}]")
    add("sort", as_other, "(other|fellow|additional|extra) {sort:kind} [{traits}]")
    add(
        "sort",
        lambda sort, traits=(): with_traits(sort, (F(distinct=True), *traits)),
        "(different|distinct|separate|individual) {sort:kind} [{traits}]",
    )
    add(
        "sort",
        lambda number, kind: with_traits(kind, (F(weight=Range(number, number)),)),
        "(weight {number}|{number} weight) {kind}",
        "(heavy|big|light|small|little) {kind} OPEN weight {number} [each] CLOSE",
    )
    add("sort", _first_timers, "first time {kind} {at}", "first (timer|timers) {at}")
    add("traits", lambda trait, traits=(): (trait, *traits), "{trait} [{traits}]")
    add(
        "trait",
        lambda noun: None if noun.kind in ("none", "counted") else F(but=noun),
        f"(other than|except [for]|but|besides|apart from|aside from|{THAT} {IS} not [itself|also]) {{noun}}",
    )
    add("trait", lambda thing: F(but=thing), "[,] not counting {thing}")
    add("trait", lambda noun: F(but=noun), "(other than|besides|apart from) {noun:self}")
    add("pool", lambda sort: sort, "{sort}", "{sort:listed}")
    add("listed", pooled, "{noun:things}")
    add("things", lambda thing, last: (thing, last), "{thing} [,] (and|or|/|+) {last:thing}")
    add("things", lambda thing, rest: (thing, *rest), "{thing} (,|/) {rest:things}")
    add("of_sort", lambda sort: sort, "[its|his|her|their] {sort}", "of [its|his|her|their|your] {sort:pool}")
    add("of_sort", whole_sort, "of those {number} {sort}")
    grammar.means("of_sort", THOSE, OF_THEM)


def _group(name: Party) -> Noun | None:
    return Noun("the" if name.vague == "the" else "bare", 0, name.members, name.name) if name.name else None


def _singular_group(singular: Party) -> Noun:
    word = "singular" if singular.vague == "the" else ""
    return Noun("bare", 0, singular.members, singular.name, word=word)


def with_traits(sort: Noun, traits: tuple[F, ...] = ()) -> Noun:
    if any("same_initial" in trait for trait in traits) and sort.kind == "bare":
        sort = replace(sort, kind="some", size=2)  # It takes two to share a letter.
    return replace(sort, traits=sort.traits + traits)


def _first_timers(at: int, kind: Noun = ANYTHING) -> Noun:
    first = F(subject=pronoun("it", at), spots=BOAT, repeat=Repeat(1, is_exact=True))
    return with_traits(replace(kind, is_aboard=True), (F(history=F(rides=(first,))),))


def as_other(sort: Noun, traits: tuple[F, ...] = ()) -> Noun:
    return replace(with_traits(sort, traits), is_other=True)


def _less(sort: Noun, spared: Noun) -> Noun:
    return with_traits(sort, (F(but=spared),))


def pooled(noun: tuple[Noun, ...]) -> Noun:
    return Noun("bare", 0, members_of(noun), "those")


def whole_sort(number: int, sort: Noun) -> Noun | None:
    return sort if len(sort.members or ()) == number else None
