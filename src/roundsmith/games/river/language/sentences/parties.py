"""Wordings for whom a rule is about: objects, groups, choices and the boat."""

from roundsmith.games.river.language.clauses import BOAT, MANY, Party
from roundsmith.games.river.language.sentences.phrases import Parties, whole
from roundsmith.games.river.load.objects import Group
from roundsmith.language.grammar import Doubt, Grammar


def add_parties(grammar: Grammar) -> None:
    grammar.add(
        "thing", lambda name: Party(frozenset([name])) if isinstance(name, int) else None, "[the] {name}"
    )
    grammar.add("group", lambda name: name if isinstance(name, Group) else None, "[the] {name}")
    # "any animal", for a group called "animals".
    grammar.add("kind", lambda group: group, "{group}", "{group:singular}")
    grammar.add(
        "any",
        lambda kind: Party(kind.members, 1, kind.name),
        "((any [one|1]|either [one]|one|another) of|any [other]|another|a|some) {kind}",
    )
    grammar.add("any", lambda number, group: _some_of(group, number), "any {number} [of] {group}")
    grammar.add("one", lambda thing: thing, "{thing}", "{thing:any}")
    grammar.add("things_or", lambda thing, rest=(): (thing, *rest), "{thing} [([,] or|,) {rest:things_or}]")
    grammar.add("option", _one_of, "[either] {thing} [, {middle:thing}] [,] or {rest:things_or}")
    grammar.add("subject", lambda one: one, "{one}", "{one:option}")

    grammar.add("member", lambda one: one, "{one}")
    grammar.add("member", lambda group: whole(group), "(all [of]|both [of]) {group}")
    grammar.add("member", lambda number, group: _some_of(group, number), "{number} [of] {group}")
    grammar.add(
        "member",
        lambda group, number: whole(group) if number == len(group.members) else None,
        "all {number} [of] {group}",
    )
    grammar.add("list", lambda member, rest=(): (member, *rest), "{member} [([,] (and|+)|,) {rest:list}]")
    grammar.add("member", _all_or_any, "{group}")
    grammar.add("parties", lambda list: list, "{list}")
    grammar.add("parties", lambda first, second: (first, second), "both {first:one} and {second:one}")
    grammar.add("parties", lambda option: (option,), "{option}")
    grammar.add("crowd", lambda parties: parties, "{parties}")
    grammar.add(
        "crowd",
        lambda number, group: (_some_of(group, number),) if number else None,
        "(at least {number}|{number} or more) [of] {group:kind}",
    )
    grammar.add(
        "crowd", lambda number, group: (_some_of(group, number + 1),), "more than {number} [of] {group:kind}"
    )

    grammar.means("boat", BOAT, "the boat|me|you|the player")
    grammar.add("only_boat", lambda boat: (boat,), "{boat}")
    grammar.add("company", lambda crowd: crowd, "{crowd}")
    grammar.add("company", lambda boat, rest=(): (boat, *rest), "{boat} [and {rest:list}]")
    grammar.add("company", lambda list, boat: (*list, boat), "{list} and {boat}")

    grammar.add("absentee", lambda boat: boat, "{boat}", "{boat:thing}")
    grammar.add(
        "absentee",
        lambda kind: Party(kind.members, 1, kind.name),
        "[(any|one|either) of|any [other]|a|another] {kind}",
    )
    grammar.add(
        "absent",
        lambda absentee, rest=(): (absentee, *rest),
        "[either] {absentee} [([,] (or|nor)|,) {rest:absent}]",
    )
    grammar.add(
        "absent",
        lambda **_: Doubt(
            "may mean that both are missing, or that either is",
            advice='Type "or" if all must be missing. Otherwise write two conditions, joined by "or".',
        ),
        "[both] {absentee} and {other:absentee}",
    )

    grammar.add("bounds", lambda number: (number, number), "(exactly|only|just) {number}")
    grammar.add("bounds", lambda number: (number, MANY), "at least {number}|{number} or more")
    grammar.add("bounds", lambda number: (number + 1, MANY), "(more than|over|above|greater than) {number}")
    grammar.add(
        "bounds", lambda number: (0, number), "(at most|no more than) {number}|{number} or (less|fewer)"
    )
    grammar.add("bounds", lambda number: (0, number - 1), "((less|fewer) than|under|below) {number}")


def _some_of(group: Group, size: int) -> Party | None:
    return Party(group.members, size, group.name) if size else None


def _all_or_any(group: Group) -> Party | Doubt:
    if len(group.members) == 1:
        return whole(group)
    return Doubt(
        "may mean all of them or any of them", (f"all of the {group.name}", f"any of the {group.name}")
    )


def _one_of(thing: Party, rest: Parties, middle: Party | None = None) -> Party:
    options = [thing, *rest, *([middle] if middle else [])]
    return Party(frozenset().union(*(option.members for option in options)))
