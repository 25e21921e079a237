"""Formulas as SMT-LIB text, which Z3 reads far faster than Python can build its terms."""

from collections.abc import Iterable

TRUE, FALSE = "true", "false"


def all_of(parts: Iterable[str]) -> str:
    return _joined("and", [part for part in parts if part != TRUE], TRUE, FALSE)


def any_of(parts: Iterable[str]) -> str:
    return _joined("or", [part for part in parts if part != FALSE], FALSE, TRUE)


def negated(formula: str) -> str:
    if formula.startswith("(not "):
        return formula[len("(not ") : -1]
    return FALSE if formula == TRUE else TRUE if formula == FALSE else f"(not {formula})"


def literal(formula: str, holds: bool) -> str:
    return formula if holds else negated(formula)


def number(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


def total(terms: Iterable[str]) -> str:
    return f"(+ 0 0 {' '.join(terms)})"


def weighs_at_least(weighted: Iterable[tuple[int, str]], least: int) -> str:
    """The weights, all positive, of the formulas that hold add up to `least` or more."""
    terms = list(weighted)
    if least <= 0 or least > sum(weight for weight, _ in terms):
        return TRUE if least <= 0 else FALSE
    weights, formulas = " ".join(str(weight) for weight, _ in terms), " ".join(term for _, term in terms)
    return f"((_ pbge {least} {weights}) {formulas})"


def at_least(formulas: Iterable[str], least: int) -> str:
    parts = list(formulas)
    if least == 1:
        return any_of(parts)
    return all_of(parts) if least == len(parts) else weighs_at_least(((1, part) for part in parts), least)


def at_most(formulas: Iterable[str], most: int) -> str:
    return negated(at_least(formulas, most + 1))


def declarations(names: Iterable[str], sort: str = "Bool") -> str:
    return "".join(f"(declare-const {name} {sort})" for name in names)


def _joined(operator: str, parts: list[str], neutral: str, decisive: str) -> str:
    if decisive in parts:
        return decisive
    return f"({operator} {' '.join(parts)})" if len(parts) > 1 else parts[0] if parts else neutral
