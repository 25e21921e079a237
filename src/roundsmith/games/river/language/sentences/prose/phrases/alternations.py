"""Demands that one crossing differs from the one before, or that each way has a limit of its own."""

from dataclasses import replace

from roundsmith.games.river.language.claims import Range
from roundsmith.games.river.language.sentences.prose.phrases.demands import banned
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    ACROSS,
    BACK,
    MUST,
    THE_BOAT,
    TRIP,
    TRIPS,
    tested,
)
from roundsmith.games.river.language.sentences.prose.tree import Repeat, denied, is_single
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_LIMIT = "(weight limit|max weight|maximum weight)"
_HOLDS = "((holds|takes|carries) (at most|up to)|can (hold|take|carry) [at most|up to])"
_WITH_IT = "[aboard|on board|in boat]"
_WITHOUT = f"(not [having (one|any)]|having none|none|[one|next [one]] without [one|any]) {_WITH_IT}"


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    grammar.means("in_turns", F(), f"(you|{TRIPS}|loads) {MUST} alternate|alternate [your] ({TRIPS}|loads)")
    add(
        "in_turns",
        lambda way: way.but("is_load") if way.but("is_load") in (ACROSS, BACK) else None,
        f"{{way:trip}} {MUST} alternate",
        "alternate {way:trip}",
    )
    add(
        "saying",
        lambda in_turns, noun: (
            _never_twice(in_turns, F(has=(noun,)), F(has=(denied(noun),)))
            if is_single(noun) and noun.kind == "some"
            else None
        ),
        f"{{in_turns}} between (having|carrying|one with) {{noun}} {_WITH_IT} and {_WITHOUT}",
        f"{{in_turns}} (:|,|-) one with {{noun}} {_WITH_IT} , [then|and] {_WITHOUT} [[,] and so on]",
    )
    add(
        "saying",
        lambda parity, other: (
            _never_twice(F(), tested("weight", parity), tested("weight", other)) if parity != other else None
        ),
        f"(load|cargo|boat) ['s] (weight|weights) {MUST} alternate [between] {{parity}} (and"
        f"|,) {{other:parity}}"
        f" [from one {TRIP} to next]",
        f"[boat] loads {MUST} alternate between [a] {{parity}} and [a] {{other:parity}} [total] (weight"
        "|weights)",
    )
    add(
        "saying",
        _limit_each_way,
        f"{_LIMIT} [is|:] {{number}} {{way:mark}} (,|[,] (and|but)) {{other:number}} {{other_way:mark}}",
        f"boat {_HOLDS} {{number}} weight {{way:mark}} (,|[,] (and|but)) [at most|only|up to"
        f"|just] {{other:number}}"
        " [weight] {other_way:mark}",
    )
    add(
        "saying",
        lambda one, other, **ways: _each_way(_other_parity(one), _other_parity(other), **ways),
        f"(load|cargo|boat) ['s] [total] weight {MUST} be {{one:parity}} {{way:mark}} (,|[,] (and|but))"
        " {other:parity} {other_way:mark}",
    )


def _never_twice(way: F, *loads: F) -> F:
    running = THE_BOAT.but(trip=True, repeat=Repeat(2, in_a_row=True, is_of_trips=True), **way)
    return banned(running.but(either=(loads,)))


def _limit_each_way(number: int, other: int, way: F, other_way: F) -> F | None:
    return _each_way(Range(number + 1), Range(other + 1), way, other_way)


def _other_parity(parity: Range) -> Range:
    return replace(parity, remainder=1 - parity.remainder)


def _each_way(weights: Range, other: Range, way: F, other_way: F) -> F | None:
    """The ban on those weights one way, and on the others the other way."""
    ways = [each.but("trip") for each in (way, other_way)]
    if ways not in ([ACROSS, BACK], [BACK, ACROSS]):
        return None
    loads = (
        tested("weight", amount).but(**each) for amount, each in zip((weights, other), ways, strict=True)
    )
    return banned(THE_BOAT.but(either=(tuple(loads),)))
