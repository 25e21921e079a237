"""Noun phrases: objects, groups, choices, amounts and the player."""

from dataclasses import replace

from roundsmith.games.river.language.claims import Parties, Party, Range
from roundsmith.games.river.language.sentences.plain.meaning.roles import (
    NONE,
    PLAYER,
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
    add("things", lambda cast: everything(cast), "[other] (object|objects|passenger|passengers) {cast}")
    add("sort", lambda kind: kind, "{kind}", "{kind:things}")

    add(
        "any",
        lambda sort: _some(sort, 1),
        "((any [one|1]|either [one]|one|another) of|any|another|a|some) {sort}",
    )
    add("any", lambda number, sort: _some(sort, number), "any {number} [of] {sort}")
    add("any", lambda cast: anything(cast), "[a|any] (anything|something) [else] {cast}")
    add("one", lambda thing: thing, "{thing}", "{thing:any}")
    add("things_or", lambda thing, rest=(): (thing, *rest), "{thing} [([,] or|,) {rest:things_or}]")
    add("option", _one_of, "[either] {thing} [, {middle:things_or}] [,] or {rest:things_or}")

    add("member", lambda one: one, "{one}")
    add("member", lambda group: group if len(group.members) > 1 else replace(group, vague=""), "{group}")
    add("member", lambda kind: kind, "(all|both) [of] {kind:plain_kind}")
    add(
        "member",
        lambda kind, number: kind if number == len(kind.members) else None,
        "all {number} [of] {kind:plain_kind}",
    )
    add("member", lambda number, kind: _some(kind, number), "{number} [of] {kind}")
    add("member", lambda number, things: _so_many(Range(number, number), things), "{number} [of] {things}")
    add("member", _so_many, "{range} [of] {sort}")
    add(
        "member",
        lambda sort: _so_many(NONE, sort),
        "(no|(none|neither) of|neither|not (a|any)) {sort}",
    )
    add("member", lambda cast: _so_many(NONE, everything(cast)), "(nothing|nobody|no one) {cast}")
    add(
        "members",
        lambda member, rest=(): None if rest and member.counted == NONE else (member, *rest),
        "{member} [([,] (and|+)|,) {rest:members}]",
    )
    add("crowd", lambda members: members, "{members}")
    add("crowd", lambda first, second: (first, second), "both {first:one} and {second:one}")
    add("crowd", lambda option: (option,), "{option}")

    grammar.means("player", PLAYER, "boat|you")
    add("company", lambda crowd: crowd, "{crowd}")
    add("company", lambda player, rest=(): (player, *rest), "{player} [and {rest:members}]")
    add("company", lambda members, player: (*members, player), "{members} and {player}")

    add("absentee", lambda thing: thing, "{thing:player}", "{thing}")
    add("absentee", lambda kind: _some(kind, 1), "[(any|one|either) of|any|a|another] {kind}")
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
    add("range", lambda number: Range(number, number), "exactly {number}")
    add("range", lambda number: Range(number, number, is_only=True), "(only|just) {number}")
    add(
        "range",
        lambda number: Range(number),
        "at least {number}|{number} or more",
    )
    add("range", lambda number: Range(number + 1), "(more than|over|above|greater than) {number}")
    add("range", lambda number: Range(0, number), "(at most|no more than) {number}|{number} or (less|fewer)")
    add("range", lambda number: Range(0, number - 1), "((less|fewer) than|under|below) {number}")
    grammar.means("range", Range(divisor=2, remainder=1), "[a] odd number")
    grammar.means("range", Range(divisor=2), "[a] even number")
    add("amount", lambda range: range, "{range}")
    add("amount", lambda number: Range(number, number), "{number}")


def _some(kind: Party, size: int) -> Party | None:
    return Party(kind.members, size, kind.name) if size else None


def _so_many(range: Range, sort: Party) -> Party:
    if range.least and range.most is None and not is_of_anything(sort):
        return Party(sort.members, range.least, sort.name)
    return Party(sort.members, range.least or 0, sort.name, range)


def _one_of(thing: Party, rest: Parties, middle: Parties = ()) -> Party:
    return Party(thing.members.union(*(party.members for party in (*middle, *rest))))
