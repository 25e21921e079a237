"""Arithmetic on numbers that differ from stance to stance."""

from collections.abc import Iterable

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.search.geometry import Spread, gathered


def tallied(truths: Iterable[int], everywhere: int) -> Spread:
    """How many of the truths hold. They are added in binary, with a mask for each digit."""
    digits: list[int] = []
    always = 0
    for carry in truths:
        if carry == everywhere:
            always += 1
            continue
        for place, digit in enumerate(digits):
            digits[place], carry = digit ^ carry, digit & carry
            if not carry:
                break
        if carry:
            digits.append(carry)
    spread = {always: everywhere}
    for place, digit in enumerate(digits):
        halves = [(value + (1 << place), stances & digit) for value, stances in spread.items()]
        halves += [(value, stances & ~digit) for value, stances in spread.items()]
        spread = {value: stances for value, stances in halves if stances}
    return spread


def added(first: Spread, factor: int, second: Spread) -> Spread:
    return gathered(
        (a + factor * b, here & there) for a, here in first.items() for b, there in second.items()
    )


def multiplied(first: Spread, second: Spread) -> Spread:
    return gathered((a * b, here & there) for a, here in first.items() for b, there in second.items())


def fitting(spread: Spread, quantity: m.Quantity) -> int:
    return sum(
        stances
        for value, stances in spread.items()
        if quantity.least <= value <= quantity.most
        and value % quantity.period == quantity.remainder
        and (quantity.listed is None or value in quantity.listed)
    )


def compared(first: Spread, relation: m.Relation, second: Spread) -> int:
    if relation == "equal":
        return sum(stances & second.get(value, 0) for value, stances in first.items())
    larger, smaller = (first, second) if relation == "more" else (second, first)
    found = below = 0
    for value in sorted(larger.keys() | smaller.keys()):
        found |= larger.get(value, 0) & below
        below |= smaller.get(value, 0)
    return found


def extreme(cases: Spread, is_greatest: bool, everywhere: int) -> Spread:
    """The least or greatest of the values that each stance has, or 0 where it has none."""
    found, unsettled = [], everywhere
    for value in sorted(cases, reverse=is_greatest):
        found.append((value, cases[value] & unsettled))
        unsettled &= ~cases[value]
    return gathered([*found, (0, unsettled)])
