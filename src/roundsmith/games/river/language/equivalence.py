"""Whether two conditions mean the same, however they are put."""

from collections.abc import Hashable, Sequence

from roundsmith.games.river.language import terms as t


def are_equivalent(first: t.Condition, second: t.Condition) -> bool:
    """True is sure. False may only mean that it could not be shown, and then a sentence is refused."""
    return all(
        _normal(one) == _normal(other)
        for one, other in (
            (first.midstream, second.midstream),
            (first.landing, second.landing),
            (first.at_start, second.at_start),
        )
    )


def _normal(term: t.Term, is_negated: bool = False) -> Hashable:
    """Negations are pushed down to the counts, and "all of these" and "none of these" are spelt out."""
    if isinstance(term, t.Not):
        return _normal(term.truth, not is_negated)
    if isinstance(term, t.All | t.Either):
        return _joined(
            isinstance(term, t.All) != is_negated, [_normal(part, is_negated) for part in term.truths]
        )
    if (
        isinstance(term, t.AtLeast)
        and isinstance(held := term.number, t.Held)
        and all(weight == 1 for _, weight in held.weights)
        and term.least in (1, len(held.weights))
    ):
        each = [(held.place, thing, is_negated) for thing, _ in held.weights]
        return _joined((term.least > 1) != is_negated, each)
    if isinstance(term, t.AtLeast):
        return _normal(term.number), term.least, is_negated
    if isinstance(term, t.OneIf):
        return "one if", _normal(term.truth)
    if isinstance(term, t.Memory):
        return term.kind, _normal(term.number)
    return term, is_negated


def _joined(is_all: bool, parts: Sequence[Hashable]) -> Hashable:
    flat: set[Hashable] = set()
    for part in parts:
        flat |= part[1] if isinstance(part, tuple) and part[0] is is_all else {part}
    return next(iter(flat)) if len(flat) == 1 else (is_all, frozenset(flat))
