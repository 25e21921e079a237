"""What a statement means. The fast search and the Z3 encoding share these types and nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from roundsmith.games.gps.show.views import ColourName, FacingName

COLOURS: tuple[ColourName, ...] = get_args(ColourName)
FACINGS: tuple[FacingName, ...] = get_args(FacingName)
# Clockwise from the front, as the facings are from north.
SIDES = ("front", "right", "behind", "left")
FAR = 10**10

Grid: TypeAlias = tuple[tuple[ColourName, ...], ...]
Colours: TypeAlias = frozenset[ColourName]
Relation: TypeAlias = Literal["more", "less", "equal"]

ANY_COLOUR: Colours = frozenset(COLOURS)


@dataclass(frozen=True)
class Quantity:
    least: int = 0
    most: int = FAR
    parity: int | None = None


SOME, NONE = Quantity(least=1), Quantity(most=0)


@dataclass(frozen=True)
class Toward:
    """The squares from `least` to `most` rows or columns away in a direction, however far to the side."""

    direction: str
    least: int = 1
    most: int = FAR


@dataclass(frozen=True)
class Line:
    direction: str


@dataclass(frozen=True)
class Steps:
    least: int
    most: int


@dataclass(frozen=True)
class Union:
    regions: "tuple[Region, ...]"


@dataclass(frozen=True)
class Overlap:
    regions: "tuple[Region, ...]"


@dataclass(frozen=True)
class Outside:
    region: "Region"


Region: TypeAlias = Toward | Line | Steps | Union | Overlap | Outside

HERE, ADJACENT, EVERYWHERE = Steps(0, 0), Steps(1, 1), Steps(0, FAR)
MY_ROW, MY_COLUMN = Toward("north", 0, 0), Toward("east", 0, 0)


@dataclass(frozen=True)
class Pick:
    """`a red square`, `every red square`, or `the red square` where the grid has just one."""

    which: Literal["a", "every", "the"]
    colours: Colours


@dataclass(frozen=True)
class Count:
    colours: Colours
    region: Region
    quantity: Quantity


@dataclass(frozen=True)
class CountMine:
    """Counts the squares that have my square's colour."""

    region: Region
    quantity: Quantity


@dataclass(frozen=True)
class CountColours:
    region: Region
    quantity: Quantity


@dataclass(frozen=True)
class CompareCounts:
    colours: Colours
    region: Region
    relation: Relation
    other_colours: Colours
    other_region: Region


@dataclass(frozen=True)
class ComparePlaces:
    subject: Pick
    relation: Relation
    direction: str
    other: Pick


@dataclass(frozen=True)
class Locate:
    """The grid's one square of these colours is in the region."""

    colours: Colours
    region: Region


@dataclass(frozen=True)
class Nearest:
    colours: Colours
    steps: Steps


@dataclass(frozen=True)
class CompareNearest:
    """Compares the steps to the nearest `subject` with those to the nearest `other`."""

    subject: Pick
    relation: Relation
    other: Pick


@dataclass(frozen=True)
class Facing:
    facings: frozenset[str]


@dataclass(frozen=True)
class Not:
    statement: "Statement"


@dataclass(frozen=True)
class All:
    statements: "tuple[Statement, ...]"


@dataclass(frozen=True)
class Either:
    statements: "tuple[Statement, ...]"


Statement: TypeAlias = (
    Count
    | CountMine
    | CountColours
    | CompareCounts
    | ComparePlaces
    | Locate
    | Nearest
    | CompareNearest
    | Facing
    | Not
    | All
    | Either
)


def at_edge(direction: str) -> Statement:
    return Count(ANY_COLOUR, Toward(direction), NONE)


ON_EDGE = Count(ANY_COLOUR, ADJACENT, Quantity(most=3))
IN_CORNER = All((Either((at_edge("north"), at_edge("south"))), Either((at_edge("east"), at_edge("west")))))


def assumed_squares(statement: Statement) -> Iterator[Pick]:
    """What a statement takes for granted: the grid has `a` square, or just one (`the`), of these colours."""
    match statement:
        case Locate(colours):
            yield Pick("the", colours)
        case Nearest(colours):
            yield Pick("a", colours)
        case CompareNearest(subject, _, other):
            yield from (subject, other)
        case ComparePlaces(subject, _, _, other):
            yield from (pick for pick in (subject, other) if pick.which == "the")
        case Not(inner):
            yield from assumed_squares(inner)
        case All(parts) | Either(parts):
            for part in parts:
                yield from assumed_squares(part)
