"""A formula as core terms. Whatever is not listed in the manual is refused, with its place and its cause."""

import ast
from typing import Any

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.formulas.values import (
    ColourOf,
    Options,
    Square,
    Value,
    Word,
    alongside,
    compared,
    sort_of,
)
from roundsmith.language.formula import Formula
from roundsmith.problems import ProblemsFound
from roundsmith.text.phrasing import listed, nearest

MAX_LOOPS = 3
MAX_NUMBER = 10**9

_WORDS = (*m.COLOURS, *m.FACINGS, "facing")
_SETS: dict[str, m.Squares] = {
    "neighbours": idioms.ADJACENT,
    "neighbors": idioms.ADJACENT,
    "patch": idioms.PATCH,
}
_FUNCTIONS = ("count", "any", "all", "abs", "neighbours", "patch")
_SCALES = {"ahead": "front"} | {name: name for name in ("column", "row", "north", "east", "right", "steps")}
_LOOPS = ast.GeneratorExp | ast.SetComp | ast.ListComp
_EXAMPLE = "any(s.colour == red for s in neighbours(me))"

_Scope = dict[str, Square]


def read_formula(text: str) -> m.Statement:
    """Raises `ProblemsFound`, with an offset into the text."""
    formula = Formula(text)
    return _Reader(formula).truth(formula.tree, {m.ME: Square(m.ME, 0)})


class _Reader:
    def __init__(self, formula: Formula) -> None:
        self._fault = formula.fault

    def truth(self, node: ast.expr, scope: _Scope) -> m.Statement:
        hint = f"Compare it with something, or test it, as in {_EXAMPLE}."
        statement: m.Statement = self._of_sort("a truth", node, scope, hint)
        return statement

    def _number(self, node: ast.expr, scope: _Scope) -> m.Number:
        number: m.Number = self._of_sort(
            "a number", node, scope, "Type a number, such as count(...) or s.row."
        )
        return number

    def _set(self, node: ast.expr, scope: _Scope) -> m.Squares:
        squares: m.Squares = self._of_sort(
            "a set of squares", node, scope, "Type squares, neighbours(s) or patch(s)."
        )
        return squares

    def _square(self, node: ast.expr, scope: _Scope) -> Square:
        square: Square = self._of_sort("a square", node, scope, 'Type me, or a name that follows a "for".')
        return square

    def _of_sort(self, wanted: str, node: ast.expr, scope: _Scope, hint: str) -> Any:
        value = self._value(node, scope)
        if sort_of(value) != wanted:
            raise self._fault(node, f"This is {sort_of(value)}, where the formula needs {wanted}.", hint)
        return value

    def _value(self, node: ast.expr, scope: _Scope) -> Value:
        match node:
            case ast.Constant(int() as number) if not isinstance(number, bool):
                return self._bounded(node, number)
            case ast.Name(name) if name in scope:
                return scope[name]
            case ast.Name("squares"):
                return idioms.EVERYWHERE
            case ast.Name(word) | ast.Constant(str() as word) if word in _WORDS:
                return Word(word)
            case ast.Name(name) | ast.Constant(str() as name):
                raise self._unknown(node, name, "name", [*scope, "squares", *_WORDS])
            case ast.Attribute(owner, "colour" | "color"):
                return ColourOf(self._square(owner, scope))
            case ast.Attribute(owner, name) if name in _SCALES:
                return m.Measure(self._square(owner, scope).name, _SCALES[name])
            case ast.Attribute(_, name):
                raise self._unknown(node, name, "fact about a square", ["colour", *_SCALES])
            case ast.BoolOp(operator, parts):
                return (m.All if isinstance(operator, ast.And) else m.Either)(
                    tuple(self.truth(p, scope) for p in parts)
                )
            case ast.UnaryOp(ast.Not(), inner):
                return m.Not(self.truth(inner, scope))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, inner):
                return self._sum(
                    node, (self._number(inner, scope),), (-1 if isinstance(sign, ast.USub) else 1,)
                )
            case ast.BinOp():
                return self._combined(node, scope)
            case ast.Compare():
                return self._comparison(node, scope)
            case ast.Call():
                return self._call(node, scope)
            case ast.Set(items) | ast.Tuple(items) | ast.List(items) if items:
                values = tuple(self._value(item, scope) for item in items)
                squares = [idioms.seen_from(v.name, idioms.HERE) for v in values if isinstance(v, Square)]
                return idioms.union(squares) if len(squares) == len(values) else Options(values)
            case ast.GeneratorExp() | ast.SetComp() | ast.ListComp():
                return self._chosen(node, scope, may_test=False)
        hint = "A formula has whole numbers, squares, colours, comparisons, and, or, not, count, any and all."
        raise self._fault(node, "This is not part of the language of formulas.", hint)

    def _unknown(self, node: ast.expr, name: str, kind: str, known: list[str]) -> ProblemsFound:
        hint = f"Type {listed(known, 'or')}."
        if kind == "name" and name in _FUNCTIONS:
            hint = f"Put what it applies to in brackets after it, as in {_EXAMPLE}."
        elif similar := nearest(name, known, 0.75):
            hint = f'Did you mean "{similar}"? {hint}'
        code = "unreadable-sentence" if kind == "function" or name.startswith("_") else "unknown-name"
        return self._fault(node, f"Formulas have no such {kind}.", hint, code)

    def _comparison(self, node: ast.Compare, scope: _Scope) -> m.Statement:
        values, parts = [self._value(side, scope) for side in (node.left, *node.comparators)], []
        for left, operator, right in zip(values, map(type, node.ops), values[1:], strict=False):
            part = alongside(left, operator, right, scope) or compared(left, operator, right)
            if part is None:
                cause = f"This compares {sort_of(left)} with {sort_of(right)} in a way that has no meaning."
                hint = "Compare like with like, as in s.colour == red, s.row < 3 or s in patch(me)."
                raise self._fault(node, cause, hint)
            parts.append(part)
        return idioms.all_of(parts)

    def _combined(self, node: ast.BinOp, scope: _Scope) -> Value:
        left, operator = self._value(node.left, scope), type(node.op)
        if isinstance(left, m.Squares) and operator in (ast.BitAnd, ast.BitOr, ast.Sub):
            other = self._set(node.right, scope)
            return (
                left | other if operator is ast.BitOr else left & (~other if operator is ast.Sub else other)
            )
        if not isinstance(left, m.Number) or operator not in (ast.Add, ast.Sub, ast.Mult, ast.Mod):
            hint = 'Numbers take +, -, * and %. Sets take &, | and -. Truths take "and" and "or".'
            raise self._fault(node, f"This sign cannot be used on {sort_of(left)}.", hint)
        right = self._number(node.right, scope)
        if operator in (ast.Add, ast.Sub):
            return self._sum(node, (left, right), (1, 1 if operator is ast.Add else -1))
        if operator is ast.Mod:
            if not isinstance(right, int) or right < 1:
                raise self._fault(
                    node.right, "What follows % must be a fixed number above 0.", "Type it like % 2."
                )
            return left % right if isinstance(left, int) else m.Remainder(left, right)
        factor, number = (left, right) if isinstance(left, int) else (right, left)
        if not isinstance(factor, int):
            raise self._fault(node, "One side of * must be a fixed number.", "Type it like 2 * s.row.")
        return self._sum(node, (number,), (factor,))

    def _sum(self, node: ast.expr, numbers: tuple[m.Number, ...], factors: tuple[int, ...]) -> m.Number:
        fixed = [n * factor for n, factor in zip(numbers, factors, strict=True) if isinstance(n, int)]
        return self._bounded(node, sum(fixed) if len(fixed) == len(numbers) else m.Sum(numbers, factors))

    def _bounded(self, node: ast.expr, number: m.Number) -> m.Number:
        if _magnitude(number) > MAX_NUMBER:
            raise self._fault(
                node, f"This number could be over {MAX_NUMBER:,}.", "Use smaller numbers.", "too-large"
            )
        return number

    def _call(self, node: ast.Call, scope: _Scope) -> Value:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name not in (*_FUNCTIONS, *_SETS):
            raise self._unknown(node.func, name, "function", [*_FUNCTIONS])
        if len(node.args) != 1 or node.keywords:
            raise self._fault(node, "This takes just one thing in its brackets.", f"Type it like {_EXAMPLE}.")
        [given] = node.args
        if name in _SETS:
            return idioms.seen_from(self._square(given, scope).name, _SETS[name])
        if name == "abs":
            number = self._number(given, scope)
            return abs(number) if isinstance(number, int) else m.Absolute(number)
        if name == "count":
            is_loop = isinstance(given, ast.GeneratorExp | ast.ListComp)
            return m.Size(self._chosen(given, scope, may_test=True) if is_loop else self._set(given, scope))  # type: ignore[arg-type]
        if isinstance(given, _LOOPS):
            return self._quantified(name == "all", given.elt, given.generators, scope)
        if name == "all":
            raise self._untested(given)
        return idioms.count(self._set(given, scope))

    def _untested(self, node: ast.expr) -> ProblemsFound:
        hint = "Put the test first, as in all(s.colour == red for s in neighbours(me))."
        return self._fault(node, 'This "all" tests nothing, so it would always be true.', hint)

    def _quantified(
        self, is_all: bool, test: ast.expr, loops: list[ast.comprehension], scope: _Scope
    ) -> m.Statement:
        name, squares, inner = self._loop(loops[0], scope)
        if len(loops) > 1:
            holds = self._quantified(is_all, test, loops[1:], inner)
        elif isinstance(test, ast.Name) and test.id in inner:
            if is_all:
                raise self._untested(test)
            return idioms.count(squares)
        else:
            holds = self.truth(test, inner)
        passing = idioms.such(name, holds)
        return idioms.every(squares, passing) if is_all else idioms.count(squares & passing)

    def _chosen(
        self, node: ast.GeneratorExp | ast.SetComp | ast.ListComp, scope: _Scope, may_test: bool
    ) -> m.Squares:
        """The squares that a loop yields. In a count, it may put a test or a 1 in place of the square."""
        hint = "Type it like count(s for s in squares if s.colour == red)."
        if len(node.generators) > 1:
            raise self._fault(node.generators[1].target, 'Only "any" and "all" take a second "for".', hint)
        name, squares, inner = self._loop(node.generators[0], scope)
        yielded = self._value(node.elt, inner)
        if yielded == inner[name] or (may_test and yielded == 1):
            return squares
        if may_test and isinstance(yielded, m.Statement):
            return squares & idioms.such(name, yielded)
        raise self._fault(node.elt, 'What stands before this "for" must be the square that it names.', hint)

    def _loop(self, loop: ast.comprehension, scope: _Scope) -> tuple[str, m.Squares, _Scope]:
        target, depth = loop.target, 1 + max(square.depth for square in scope.values())
        taken = (m.ME, "squares", *_WORDS, *_FUNCTIONS, *_SETS)
        if not isinstance(target, ast.Name) or target.id in taken or loop.is_async:
            raise self._fault(
                target, 'What follows "for" must be one new name.', "Type a letter, such as s or t."
            )
        if depth > MAX_LOOPS:
            cause = f'This "for" is nested {depth} deep, and the most is {MAX_LOOPS}.'
            raise self._fault(target, cause, "Say it with fewer, or split the statement.", "too-large")
        squares, inner = self._set(loop.iter, scope), {**scope, target.id: Square(target.id, depth)}
        tests = (idioms.such(target.id, self.truth(test, inner)) for test in loop.ifs)
        return target.id, idioms.overlap([squares, *tests]), inner


def _magnitude(number: m.Number) -> int:
    match number:
        case int():
            return abs(number)
        case m.Sum(numbers, factors):
            return sum(_magnitude(part) * abs(factor) for part, factor in zip(numbers, factors, strict=True))
        case m.Absolute(inner) | m.Remainder(inner):
            return max(_magnitude(inner), getattr(number, "divisor", 0))
    return 1_000
