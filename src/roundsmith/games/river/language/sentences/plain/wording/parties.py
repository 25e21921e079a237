"""Noun phrases: objects, groups, choices, amounts, pronouns and the player."""

from dataclasses import replace

from roundsmith.games.river.language.claims import Parties, Party, Range
from roundsmith.games.river.language.sentences.plain.meaning.roles import (
    NONE,
    PLAYER,
    Pronoun,
    anything,
    everything,
    is_of_anything,
)
from roundsmith.language.grammar import Doubt, Grammar


def add_parties(grammar: Grammar) -> None:
    _add_ranges(grammar)
    add = grammar.add
    add("thing", lambda name: None if name.name else name, "{name}")
    add("group", lambda name: name if name.name else None, "{name}")
    add("plain_kind", lambda group: replace(group, vague=""), "{group}", "{group:singular}")
    add("kind", lambda kind: kind, "[other] {kind:plain_kind}")
    add("things", lambda cast: everything(cast), "[other] (object|objects|passenger|passengers|stuff) {cast}")
    add("things", lambda cast, spared: _less(everything(cast), spared), "(object|objects) {cast} {spared}")
    add("sort", lambda kind: kind, "{kind}", "{kind:things}", "{kind:listed}")
    add("sort", _less, "{party:kind} {spared}")
    add("listed", lambda things: _pool(things), "{things:things_and}")
    add("things_and", lambda thing, last: (thing, last), "{thing} [,] and {last:thing}")
    add("things_and", lambda thing, rest: (thing, *rest), "{thing} , {rest:things_and}")
    add(
        "spared",
        lambda absent: absent,
        "(other than|except [for]|but|besides|apart from|that is not) {absent}",
    )

    add(
        "any",
        lambda sort: _some(sort, 1),
        "((any [one|1]|either [one]|one|another) of|any|another|a|some) {sort}",
    )
    add("member", lambda sort: _so_many(Range(1, 1), sort), "a (single|lone) {sort}")
    add("any", lambda kind: _some(kind, 1) if len(kind.members) == 2 else None, "either {kind}")
    add("any", lambda number, sort: _some(sort, number), "any {number} [of] {sort}")
    add(
        "any",
        lambda cast, spared=(): _some(_less(everything(cast), spared), 1),
        "[a|any] (anything|something) [else] {cast} [{spared}]",
    )
    add("one", lambda thing: thing, "{thing}", "{thing:any}")
    add("one", lambda scope: Pronoun("one", scope), "(it|he|she|him|her) {scope}")
    add(
        "one",
        lambda scope: Pronoun("either", scope),
        "((either [one]|one|any [one]) of (them|two|2)|either [one]|any) {scope}",
    )
    add(
        "alternative",
        lambda thing: (
            thing if isinstance(thing, Party) and thing.size == 1 and not is_of_anything(thing) else None
        ),
        "{thing:one}",
    )
    add(
        "things_or",
        lambda thing, rest=(): (thing, *rest),
        "{thing:alternative} [([,] or|,|/) {rest:things_or}]",
    )
    add("option", _one_of, "[either] {thing:alternative} [, {middle:things_or}] [,] (or|/) {rest:things_or}")
    add("single", lambda one: one, "{one}", "{one:option}")

    add("member", lambda one: one, "{one}")
    add("member", lambda group: group if len(group.members) > 1 else replace(group, vague=""), "{group}")
    add("member", lambda kind: kind, "(all [of]|both [of]|every [one of]) {kind:plain_kind}")
    add(
        "member",
        lambda kind: replace(kind, vague="other"),
        "(all [of]|both [of]|every) other {kind:plain_kind}",
    )
    add("member", lambda kind: replace(kind, vague="bare"), "other {kind:plain_kind}")
    add(
        "member",
        lambda cast: replace(everything(cast), vague="other"),
        "(everything else|all [of] (other objects|others)) {cast}",
    )
    add("member", lambda cast: anything(cast), "(company|other objects|other passengers) {cast}")
    add(
        "member",
        lambda kind, number: kind if number == len(kind.members) else None,
        "all {number} [of] {kind:plain_kind}",
    )
    add("member", lambda cast: Party(frozenset(range(cast)), cast), "(everything|everyone|everybody) {cast}")
    add(
        "member",
        lambda number, kind: _some(kind, number),
        "{number} [of] {kind}",
        "{number} (of|out of) {kind:listed}",
    )
    add("member", lambda number, things: _so_many(Range(number, number), things), "{number} [of] {things}")
    add("member", _so_many, "{range} [of] {sort}")
    add(
        "member",
        lambda sort: _so_many(NONE, sort),
        "(no|(none|neither) of|neither|not (a [single]|any)) {sort}",
    )
    add("member", lambda cast: _so_many(NONE, everything(cast)), "(nothing|nobody|no one) {cast}")
    add("member", lambda absent: None if PLAYER in absent else _none_of(absent), "neither {absent}")
    add("member", lambda scope: Pronoun("several", scope), "(they|them|all of them) {scope}")
    add(
        "member",
        lambda number, scope: (
            Pronoun("several", scope) if sum(party.size for party in scope.several) == number else None
        ),
        "all {number} [of them] {scope}",
        "{number} of them {scope}",
    )
    add("member", lambda scope: Pronoun("pair", scope), "((two|both) [of them]|pair|those two) {scope}")
    add(
        "members",
        lambda member, rest=(): (
            None if rest and getattr(member, "counted", None) == NONE else (member, *rest)
        ),
        "{member} [([,] (and|+|plus)|,) {rest:members}]",
    )
    add("crowd", lambda members: members, "{members}")
    add("crowd", lambda first, second: (first, second), "both {first:one} and {second:one}")
    add("crowd", lambda option: (option,), "{option}")
    add("crowd", lambda one, option: (one, option), "{one} and (either {option}|OPEN {option} CLOSE)")
    add(
        "mention",
        lambda crowd: crowd if all(isinstance(party, Party) for party in crowd) else None,
        "{crowd}",
    )

    grammar.means("player", PLAYER, "boat|you")
    add("company", lambda crowd: crowd, "{crowd}")
    add("company", lambda player, rest=(): (player, *rest), "{player} [and {rest:members}]")
    add("company", lambda members, player: (*members, player), "{members} and {player}")

    add("absentee", lambda thing: thing, "{thing:player}", "{thing}", "(its|his|her|their) {thing}")
    add(
        "absentee",
        lambda kind: _some(kind, 1),
        "[(any|one|either) of|any|either|a [single]|another] ({kind}|{kind:things})",
    )
    add("absentee", lambda cast: anything(cast), "(anything [else]|company) {cast}")
    add("absentee", lambda scope: Pronoun("one", scope), "(it|him|her|he|she) {scope}")
    add("absentee", lambda scope: Pronoun("either", scope), "(either|any) of them {scope}")
    add(
        "absent",
        lambda absentee, rest=(): (absentee, *rest),
        "[either] {absentee} [([,] (or|nor)|,) {rest:absent}]",
    )
    add("missing", lambda absent: absent, "{absent}")
    add(
        "missing",
        lambda **_: Doubt(
            "may mean that both are missing, or that either is",
            advice='Type "or" if all must be missing. Otherwise write two conditions, joined by "or".',
        ),
        "[both] {absentee} and {other:absentee}",
    )


def _add_ranges(grammar: Grammar) -> None:
    add = grammar.add
    add("range", lambda number: Range(number, number), "(exactly|precisely) {number}")
    add("range", lambda number: Range(number, number, is_only=True), "(only|just) {number}")
    add(
        "range",
        lambda number: Range(number),
        "(at least|no (fewer|less) than) {number}|{number} (or (more|over)|+)",
    )
    add("range", lambda number: Range(number + 1), "(more than|over|above|greater than) {number}")
    add(
        "range",
        lambda number: Range(0, number),
        "(at most|(no|not) more than|up to|max|a maximum of) {number}",
    )
    add("range", lambda number: Range(0, number), "{number} or (less|fewer|under)")
    add("range", lambda number: Range(0, number - 1), "((less|fewer) than|under|below) {number}")
    add("range", lambda number, most: Range(number, most), "between {number} and {most:number}")
    grammar.means("range", Range(divisor=2, remainder=1), "[a] odd [number|amount]")
    grammar.means("range", Range(divisor=2), "[a] even [number|amount]")
    add("range", lambda number: Range(divisor=number) if number else None, "a multiple of {number}")
    add("amount", lambda range: range, "{range}")
    add("amount", lambda number: Range(number, number), "{number}")


def _some(kind: Party | None, size: int) -> Party | None:
    return Party(kind.members, size, kind.name) if kind and size else None


def _so_many(range: Range, sort: Party) -> Party:
    if range.least and range.most is None and not is_of_anything(sort):
        return Party(sort.members, range.least, sort.name)
    return Party(sort.members, range.least or 0, sort.name, range)


def _pool(parties: Parties, name: str = "those") -> Party:
    members = frozenset().union(*(party.members for party in parties))
    return Party(members, len(members), name)


def _none_of(absent: tuple[Party | Pronoun, ...]) -> Party | None:
    parties = tuple(party for party in absent if isinstance(party, Party))
    return _so_many(NONE, _pool(parties)) if len(parties) == len(absent) > 1 else None


def _less(party: Party, spared: tuple[Party | Pronoun, ...]) -> Party | None:
    named = tuple(other for other in spared if isinstance(other, Party) and other != PLAYER)
    if len(named) < len(spared):
        return None
    return replace(party, members=party.members - _pool(named).members)


def _one_of(thing: Party, rest: Parties, middle: Parties = ()) -> Party:
    return Party(_pool((thing, *middle, *rest)).members)
