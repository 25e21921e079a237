"""Clauses that weigh the cargo or a bank, or compare two groups or two loads."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, Amount, Measure, Party, Range, SameLoad
from roundsmith.games.river.language.sentences.doubts import AGAINST_NONE
from roundsmith.games.river.language.sentences.plain.wording.lexicon import IN_BOAT
from roundsmith.games.river.language.sentences.plain.wording.modifiers import marked
from roundsmith.language.grammar import Doubtful, Grammar
from roundsmith.language.lexicon import Features as F

_IN_ALL = "[in total|altogether]"
_CARGO = (
    f"((cargo|load|object|objects|passenger|passengers) [{IN_BOAT}]|boat 's (cargo|load)"
    f"|everything {IN_BOAT})"
)
_WEIGHT = f"([total|combined] weight [{IN_BOAT}|of {_CARGO}]|(boat|cargo) 's [total] (weight|load))"


def add_measures(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "weighed",
        lambda amount: amount,
        f"({_CARGO} (weighs|weigh)|{_WEIGHT} (is|goes)) {{amount}} {_IN_ALL}",
    )
    add(
        "weighed",
        lambda number: Range(number + 1),
        f"({_WEIGHT} exceeds|{_CARGO} [is] heavier than) {{number}}",
    )
    add(
        "nucleus",
        lambda weighed, **tail: marked(F(spots=BOAT, weighs=weighed, is_measure=True), **tail),
        "{weighed} [{tail}]",
    )
    add(
        "nucleus",
        _weighed_ashore,
        f"objects on {{bank}} [with {{thing}}] weigh {{amount}} {_IN_ALL} {{cast}}",
    )
    add("object", lambda amount: F(weighs=amount), "{amount} [in] weight", "a [total] weight of {amount}")
    add(
        "nucleus",
        _outnumbered,
        "{many:group} (outnumber|outnumbers) {few:group} [{tail}]",
        "{few:group} {helpers} outnumbered by {many:group} [{tail}]",
    )
    add("nucleus", _more_than, "there [is] more {many:group} than {few:group} [{tail}]")
    add(
        "nucleus",
        lambda many, few, **parts: _outnumbered(many, _others(many, few), **parts),
        "{many:group} [{where:place}] (outnumber|outnumbers) other {few:group} [{tail}]",
    )
    add(
        "nucleus",
        lambda many, few, **parts: _more_than(many, _others(many, few), **parts),
        "there is more {many:group} than other {few:group} [{tail}]",
    )
    grammar.means(
        "nucleus",
        F(tests=(SameLoad(),), spots=BOAT, is_measure=True),
        "[exact|exactly] same (load|cargo) [is (carried|taken)|crosses|rides] twice (in a row|running)",
    )


def _weighed_ashore(bank: F, amount: Range, cast: int, thing: Party | None = None) -> F:
    """The objects "with the fox" are weighed without it."""
    others = frozenset(range(cast)).difference(thing.members if thing else ())
    frame = bank.but(tests=(Amount(((1, Measure("weight", others)),), amount),), is_measure=True)
    return frame.but(subject=(thing,)) if thing else frame


def _outnumbered(many: Party, few: Party, **parts: F) -> F | None:
    first, second = Measure("count", many.members), Measure("count", few.members)
    tests = Amount(((1, first), (-1, second)), Range(1)), Amount(((1, second),), Range(1))
    return marked(F(tests=tests, is_measure=True), **parts)


def _more_than(many: Party, few: Party, **parts: F) -> F | Doubtful | None:
    frame = _outnumbered(many, few, **parts)
    return frame and AGAINST_NONE.despite(frame)


def _others(many: Party, few: Party) -> Party:
    return replace(few, members=few.members - many.members)
