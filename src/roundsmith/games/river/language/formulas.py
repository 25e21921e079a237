"""A host's formula as core terms. Whatever is not in the manual's table is refused."""

import ast
import re
from functools import cache
from itertools import islice, pairwise
from keyword import iskeyword
from typing import TypeAlias, get_args

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.language.formula_values import (
    Members,
    added,
    as_constant,
    constant,
    in_place,
    is_within,
    previous,
    reaches,
    weighed,
)
from roundsmith.games.river.load.objects import Cast, Group, spelling
from roundsmith.language.formula import Formula
from roundsmith.problems import ProblemsFound
from roundsmith.text.emoji_codes import with_emoji
from roundsmith.text.phrasing import listed, nearest

MAX_TERMS = 20_000
MAX_NUMBER = 10**15
FUNCTIONS = ("count", "weight", "times", "streak", "ever", "previous")
WORDS = (*get_args(c.Place), "everything", "crossing", "going_back")

# An `int` is an object.
_Value: TypeAlias = int | Members | c.Term
_HOW_TO_MAKE = {
    "an object": "Type an object's name. If it is also a word of formulas, put it in double quotes.",
    "a set": "A set is a place such as cargo, a group, or objects in braces: {a, b}.",
    "a number": "A number is typed in digits, or comes from crossing, count, weight, times or streak.",
    "a test": 'A test is true or false, such as "a in cargo", "{a, b} <= behind" or "count(cargo) > 1".',
}


def formula_condition(text: str, cast: Cast) -> c.Condition:
    """Raises `ProblemsFound`, with an offset into the text and no spoiler in the plain message."""
    reader = _Reader(formula := Formula(text), cast)
    truth = reader.truth(formula.tree)
    return c.Condition(landing=truth) if reader.names_a_bank else c.Condition(midstream=truth)


def formula_name(name: str) -> str:
    """An object or a group as a formula names it."""
    is_bare = (
        name.isidentifier() and not iskeyword(name.lower()) and not iskeyword(name) and name not in WORDS
    )
    return name if is_bare else '"{}"'.format(re.sub('["“”„]', "", name))


def _kind(value: _Value) -> str:
    if isinstance(value, int | list):
        return "an object" if isinstance(value, int) else "a set"
    return "a number" if isinstance(value, c.Number) else "a test"


class _Reader:
    def __init__(self, formula: Formula, cast: Cast) -> None:
        self._formula, self._cast, self._things = formula, cast, range(len(cast.things))
        self.names_a_bank = False
        self._value = cache(self._limited)

    def truth(self, node: ast.expr) -> c.Truth:
        if isinstance(value := self._value(node), c.Truth):
            return value
        raise self._wrong_kind(node, "a test")

    def _number(self, node: ast.expr) -> c.Number:
        if isinstance(value := self._value(node), c.Number):
            return value
        raise self._wrong_kind(node, "a number")

    def _set(self, node: ast.expr) -> Members:
        if isinstance(value := self._value(node), list):
            return value
        raise self._wrong_kind(node, "a set")

    def _thing(self, node: ast.expr) -> int:
        if isinstance(value := self._value(node), int):
            return value
        hint = 'For several objects, "{a, b} <= cargo" means all of them, and "count(G & cargo) > 0" any.'
        is_set = isinstance(value, list) and self._formula.typed(node) not in WORDS
        raise self._wrong_kind(node, "an object", hint if is_set else "")

    def _wrong_kind(self, node: ast.expr, wanted: str, hint: str = "") -> ProblemsFound:
        cause = f"This formula has {_kind(self._value(node))} where it needs {wanted}."
        return self._formula.fault(node, cause, hint or _HOW_TO_MAKE[wanted])

    def _limited(self, node: ast.expr) -> _Value:
        """A short formula can stand for a great many terms, as each `==` doubles what is inside it."""
        value = self._read(node)
        terms = [] if isinstance(value, int) else value if isinstance(value, list) else [value]
        parts = list(islice(c.walk(*terms), MAX_TERMS + 1))
        if len(parts) > MAX_TERMS:
            cause = f"Spelt out for every object, this formula has more than {MAX_TERMS:,} parts."
            raise self._formula.fault(node, cause, "Nest fewer comparisons in one another.", "too-large")
        if isinstance(value, c.Sum) and any(
            abs(n) > MAX_NUMBER for n in (value.constant, *dict(value.parts))
        ):
            cause = "A number in this formula is too large."
            raise self._formula.fault(node, cause, "Use at most 15 digits.", "too-large")
        return value

    def _read(self, node: ast.expr) -> _Value:
        typed = self._formula.typed(node)
        match node:
            case ast.Name() if typed in WORDS:
                return self._word(typed)
            case ast.Name():
                return self._named(node, typed)
            case ast.Constant(str()) if typed[0] in "\"'" and typed[0] not in typed[1:-1]:
                return self._named(node, with_emoji(typed[1:-1]))
            case ast.Constant(int()) if typed.isdecimal():
                return constant(int(typed))
            case ast.Constant():
                hint = "Type a whole number in digits, or one name in double quotes."
                raise self._formula.fault(node, "This is neither a whole number nor a name.", hint)
            case ast.Set() | ast.Dict(keys=[]):
                things = [self._thing(item) for item in (node.elts if isinstance(node, ast.Set) else [])]
                return [c.TRUE if thing in things else c.FALSE for thing in self._things]
            case ast.BoolOp(joiner, parts):
                return (c.all_of if isinstance(joiner, ast.And) else c.any_of)(map(self.truth, parts))
            case ast.UnaryOp(ast.Not(), inner):
                return c.negated(self.truth(inner))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, inner):
                return added([(-1 if isinstance(sign, ast.USub) else 1, self._number(inner))])
            case ast.BinOp():
                return self._combined(node)
            case ast.Compare(first, signs, rest):
                pairs = zip(signs, pairwise([first, *rest]), strict=True)
                return c.all_of([self._compared(left, sign, right) for sign, (left, right) in pairs])
            case ast.Call():
                return self._called(node)
            case ast.List() | ast.Tuple():
                raise self._formula.fault(node, "A formula has no lists.", _HOW_TO_MAKE["a set"])
        hint = "Compare it with the table of terms in the manual's page on formulas."
        raise self._formula.fault(node, "This is not part of the language of formulas.", hint)

    def _word(self, word: str) -> _Value:
        for place in get_args(c.Place):
            if word == place:
                self.names_a_bank |= place != "cargo"
                return in_place(place, len(self._things))
        if word == "everything":
            return [c.TRUE for _ in self._things]
        return c.CROSSING if word == "crossing" else c.GoingBack()

    def _named(self, node: ast.expr, name: str) -> _Value:
        match self._cast.names.get(spelling(name), []):
            case [Group(_, members)]:
                return [c.TRUE if thing in members else c.FALSE for thing in self._things]
            case [int(thing)]:
                return thing
            case [_, _, *_]:
                cause, hint = "A name in this formula fits several objects.", "Type the object's own name."
                raise self._formula.fault(node, cause, hint, "ambiguous-sentence")
        if name in FUNCTIONS:
            raise self._formula.fault(node, "This function has no brackets.", "Type it like count(cargo).")
        names = [*(thing.label for thing in self._cast.things), *(g.name for g in self._cast.groups)]
        similar = nearest(name, [*map(formula_name, names), *WORDS])
        cause = "This formula names something that is no object, group or word of formulas."
        hint = f"Check the spelling. The words of formulas are {listed(WORDS)}."
        raise self._formula.fault(
            node, cause, hint, "unknown-name", f"Did you mean {similar}?" * bool(similar)
        )

    def _combined(self, node: ast.BinOp) -> _Value:
        sign, is_set = node.op, isinstance(self._value(node.left), list)
        if isinstance(sign, ast.BitAnd | ast.BitOr) and isinstance(self._value(node.left), c.Truth):
            raise self._wrong_kind(node.left, "a set", 'Tests are joined by "and" or "or".')
        if isinstance(sign, ast.BitAnd | ast.BitOr) or (is_set and isinstance(sign, ast.Sub)):
            first, second = self._set(node.left), self._set(node.right)
            join = c.any_of if isinstance(sign, ast.BitOr) else c.all_of
            others = map(c.negated, second) if isinstance(sign, ast.Sub) else second
            return list(map(join, zip(first, others, strict=True)))
        if not isinstance(sign, ast.Add | ast.Sub | ast.Mult | ast.Mod):
            hint = "Numbers take +, -, * and %. Sets take &, | and -."
            raise self._formula.fault(node, "This sign is not part of the language of formulas.", hint)
        left, right = self._number(node.left), self._number(node.right)
        if isinstance(sign, ast.Add | ast.Sub):
            return added([(1, left), (1 if isinstance(sign, ast.Add) else -1, right)])
        if isinstance(sign, ast.Mod):
            if (divisor := as_constant(right) or 0) <= 0:
                cause = 'What follows "%" must be a fixed number above 0.'
                raise self._formula.fault(node.right, cause, "Type it like crossing % 3.")
            known = as_constant(left)
            return c.Remainder(left, divisor) if known is None else constant(known % divisor)
        for fixed, other in ((left, right), (right, left)):
            if (factor := as_constant(fixed)) is not None:
                return added([(factor, other)])
        raise self._formula.fault(
            node, 'One side of "*" must be a fixed number.', "Type it like 2 * crossing."
        )

    def _compared(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> c.Truth:
        if isinstance(sign, ast.In | ast.NotIn):
            thing = self._thing(left)
            return self._set(right)[thing] if isinstance(sign, ast.In) else c.negated(self._set(right)[thing])
        if isinstance(sign, ast.Is | ast.IsNot):
            raise self._formula.fault(left, 'A formula has no "is".', 'Type "in", "not in", "==" or "!=".')
        if isinstance(value := self._value(left), list):
            at_most, at_least = is_within(value, self._set(right)), is_within(self._set(right), value)
        elif isinstance(value, c.Number):
            lead = added([(1, value), (-1, self._number(right))])
            at_most, at_least = c.negated(reaches(lead, 1)), reaches(lead, 0)
        else:
            hint = 'Join tests with "and", "or" and "not". To compare an object, put it in braces: {a}.'
            raise self._formula.fault(left, "Only numbers and sets can be compared.", hint)
        if isinstance(sign, ast.Eq | ast.NotEq):
            same = c.all_of([at_least, at_most])
            return same if isinstance(sign, ast.Eq) else c.negated(same)
        wanted, opposite = (at_most, at_least) if isinstance(sign, ast.Lt | ast.LtE) else (at_least, at_most)
        if isinstance(sign, ast.LtE | ast.GtE):
            return wanted
        return c.all_of([wanted, c.negated(opposite)]) if isinstance(value, list) else c.negated(opposite)

    def _called(self, node: ast.Call) -> _Value:
        if (name := self._formula.typed(node.func)) not in FUNCTIONS:
            hint = f"The functions are {listed(FUNCTIONS)}."
            raise self._formula.fault(node.func, "This is not one of the functions of formulas.", hint)
        if len(node.args) != 1 or node.keywords:
            hint = "Type it like count({a, b} & cargo), or times(a in cargo)."
            raise self._formula.fault(node, "A function takes exactly one thing in its brackets.", hint)
        [inner] = node.args
        if name in ("count", "weight"):
            return weighed(self._set(inner), [1 if name == "count" else t.weight for t in self._cast.things])
        if name == "ever":
            return c.AtLeast(c.times(self.truth(inner)), 1)
        if name != "previous":
            return (c.times if name == "times" else c.streak)(self.truth(inner))
        if isinstance(value := self._value(inner), list):
            return [c.FALSE if member == c.FALSE else c.previously(member) for member in value]
        return previous(value) if isinstance(value, c.Number) else c.previously(self.truth(inner))
