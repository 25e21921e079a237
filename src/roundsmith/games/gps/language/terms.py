"""The core that sentences and formulas both become. The search and Z3 share these types and nothing else.

There are three sorts of term: sets of squares, whole numbers and statements. A square is named by a
variable, which is `ME` or is bound by `Such`.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias, cast, get_args

from roundsmith.games.gps.show.views import ColourName, FacingName

COLOURS: tuple[ColourName, ...] = get_args(ColourName)
FACINGS: tuple[FacingName, ...] = get_args(FacingName)
# Clockwise from the front, as the facings are from north.
SIDES = ("front", "right", "behind", "left")
FAR = 10**10
ME, HUE = "me", "the colour"

Grid: TypeAlias = tuple[tuple[ColourName, ...], ...]
Colours: TypeAlias = frozenset[ColourName]
Relation: TypeAlias = Literal["more", "less", "equal"]

CONVERSE: dict[Relation, Relation] = {"more": "less", "less": "more", "equal": "equal"}
ANY_COLOUR: Colours = frozenset(COLOURS)


@dataclass(frozen=True)
class Quantity:
    """The numbers from `least` to `most` that leave `remainder` on division by `period`, and are `listed`."""

    least: int = 0
    most: int = FAR
    period: int = 1
    remainder: int = 0
    listed: frozenset[int] | None = None


SOME, NONE = Quantity(least=1), Quantity(most=0)


class Term:
    def parts(self) -> "list[Term]":
        found = []
        for value in vars(self).values():
            if isinstance(value, Term):
                found.append(value)
            elif type(value) is tuple:
                found += [part for part in value if isinstance(part, Term)]
        return found

    def walk(self) -> "list[Term]":
        """The term, and all that lie within it."""
        found = [self]
        for term in found:
            found += term.parts()
        return found

    @cached_property
    def free(self) -> frozenset[str]:
        """The variables that the term's value depends on."""
        inner = frozenset[str]().union(*(part.free for part in self.parts()))
        match self:
            case Toward() | Line() | Steps() | Alike() | Patch() | Extreme():
                return inner | {ME}
            case Measure(square, scale):
                return frozenset([square] if scale in ("row", "column") else [square, ME])
            case Among(square) | Gap(square):
                return inner | {square}
            case From(square):
                return inner - {ME} | {square}
            case Such(square):
                return inner - {square}
            case Hued():
                return frozenset([HUE])
        return inner - {HUE} if isinstance(self, Hues) else inner


class _Set(Term):
    def __and__(self, other: "Squares") -> "Squares":
        parts = [part for side in (self, other) for part in overlapping(cast("Squares", side))]
        plain = [part.colours for part in parts if type(part) is Coloured and not part.assumed]
        if plain:
            colours = ANY_COLOUR.intersection(*plain)
            parts = [part for part in parts if type(part) is not Coloured or part.assumed]
            parts = [Coloured(colours), *parts] if colours != ANY_COLOUR or not parts else parts
        return Overlap(tuple(parts)) if len(parts) > 1 else parts[0]

    def __or__(self, other: "Squares") -> "Squares":
        if type(self) is Coloured and type(other) is Coloured and not (self.assumed or other.assumed):
            return Coloured(self.colours | other.colours)
        sides = (cast("Squares", self), other)
        if type(other) is Coloured and not other.colours:
            return sides[0]
        return Union(tuple(part for side in sides for part in (side.sets if type(side) is Union else [side])))

    def __invert__(self) -> "Squares":
        if type(self) is Coloured and not self.assumed:
            return Coloured(ANY_COLOUR - self.colours)
        return self.squares if type(self) is Outside else Outside(cast("Squares", self))


def overlapping(squares: "Squares") -> "tuple[Squares, ...]":
    return squares.sets if type(squares) is Overlap else (squares,)


@dataclass(frozen=True)
class Coloured(_Set):
    """The wording may have `assumed` that the grid has `a` square of these colours, or just one (`the`)."""

    colours: Colours
    assumed: Literal["", "a", "the"] = ""


@dataclass(frozen=True)
class Toward(_Set):
    """The squares from `least` to `most` rows or columns away in a direction, however far to the side."""

    direction: str
    least: int = 1
    most: int = FAR


@dataclass(frozen=True)
class Line(_Set):
    direction: str


@dataclass(frozen=True)
class Steps(_Set):
    least: int
    most: int

    @property
    def how_many(self) -> Quantity:
        return Quantity(self.least, self.most)


@dataclass(frozen=True)
class Alike(_Set):
    """The squares of my colour."""


@dataclass(frozen=True)
class Patch(_Set):
    """My square, and those that I can walk to by stepping only on these colours, or else only on mine."""

    colours: Colours | None = None
    most_steps: int = FAR


@dataclass(frozen=True)
class Hued(_Set):
    """The squares of the colour that `Hues` is trying."""


@dataclass(frozen=True)
class Foremost(_Set):
    """The squares at which the extreme is reached."""

    extreme: "Extreme"


@dataclass(frozen=True)
class From(_Set):
    """The set as it would be if I stood on that square, and faced as I do."""

    square: str
    squares: "Squares"


@dataclass(frozen=True)
class Such(_Set):
    """The squares that make the statement true. To bind `ME` is to imagine me standing there."""

    square: str
    statement: "Statement"


@dataclass(frozen=True)
class Union(_Set):
    sets: "tuple[Squares, ...]"


@dataclass(frozen=True)
class Overlap(_Set):
    sets: "tuple[Squares, ...]"


@dataclass(frozen=True)
class Outside(_Set):
    squares: "Squares"


@dataclass(frozen=True)
class Named(_Set):
    """A set that is plainer in `words` than in its parts. They can follow "is", with `{}` for me.

    A set that `is_needed` makes its clause false if it is empty.
    """

    words: str
    squares: "Squares"
    is_needed: bool = False


Region: TypeAlias = Toward | Line | Steps
Squares: TypeAlias = (
    Coloured | Region | Alike | Patch | Hued | Foremost | From | Such | Union | Overlap | Outside | Named
)


@dataclass(frozen=True)
class Size(Term):
    squares: Squares


@dataclass(frozen=True)
class Hues(Term):
    """How many of the seven colours make the statement true."""

    statement: "Statement"


@dataclass(frozen=True)
class Truths(Term):
    """How many of the statements are true."""

    statements: "tuple[Statement, ...]"


@dataclass(frozen=True)
class Measure(Term):
    """A square's `row` or `column` from 1, its `steps` from me, or how far it is in a direction, signed."""

    square: str
    scale: str


@dataclass(frozen=True)
class Gap(Term):
    """How many squares lie beyond a square in a direction, up to the edge."""

    square: str
    direction: str


@dataclass(frozen=True)
class Extreme(Term):
    """The least or greatest measure of the squares, in `steps` or in a direction. It is 0 of no squares."""

    squares: Squares
    scale: str
    is_greatest: bool


@dataclass(frozen=True)
class Sum(Term):
    """Each number times its factor, all added up."""

    numbers: "tuple[Number, ...]"
    factors: tuple[int, ...]


@dataclass(frozen=True)
class Product(Term):
    number: "Number"
    other: "Number"


@dataclass(frozen=True)
class Absolute(Term):
    number: "Number"


@dataclass(frozen=True)
class Remainder(Term):
    """From 0 up to the divisor, which is positive."""

    number: "Number"
    divisor: int


Number: TypeAlias = (
    int | Size | Hues | Truths | Measure | Gap | Extreme | Sum | Product | Absolute | Remainder
)


class _Claim(Term):
    def __and__(self, other: "Statement") -> "Statement":
        return All((cast("Statement", self), other))

    def __or__(self, other: "Statement") -> "Statement":
        return Either((cast("Statement", self), other))

    def __invert__(self) -> "Statement":
        return self.statement if type(self) is Not else Not(cast("Statement", self))


@dataclass(frozen=True)
class Among(_Claim):
    square: str
    squares: Squares


@dataclass(frozen=True)
class Fits(_Claim):
    number: Number
    quantity: Quantity


@dataclass(frozen=True)
class Compare(_Claim):
    number: Number
    relation: Relation
    other: Number


@dataclass(frozen=True)
class Facing(_Claim):
    facings: frozenset[str]


@dataclass(frozen=True)
class Turned(_Claim):
    """The statement would be true after so many quarter turns to the right."""

    quarters: int
    statement: "Statement"


@dataclass(frozen=True)
class Not(_Claim):
    statement: "Statement"


@dataclass(frozen=True)
class All(_Claim):
    statements: "tuple[Statement, ...]"


@dataclass(frozen=True)
class Either(_Claim):
    statements: "tuple[Statement, ...]"


Statement: TypeAlias = Among | Fits | Compare | Facing | Turned | Not | All | Either
