"""What the parts of a sentence mean before they are put together."""

from dataclasses import dataclass, replace
from typing import Literal

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import IT, count


@dataclass(frozen=True)
class Comparison:
    relation: m.Relation
    holds: bool = True
    factors: tuple[int, int] = (1, 1)
    lead: m.Quantity | None = None  # by how much

    @property
    def is_plain(self) -> bool:
        """Whether it says neither by how much nor how many times."""
        return not self.lead and self.factors == (1, 1)

    def of(self, number: m.Number, other: m.Number) -> m.Statement:
        if self.lead:
            pair = (number, other) if self.relation == "more" else (other, number)
            return m.Fits(m.Sum(pair, (1, -1)), self.lead)
        sides = zip((number, other), self.factors, strict=True)
        number, other = (side if factor == 1 else m.Sum((side,), (factor,)) for side, factor in sides)
        statement = m.Compare(number, self.relation, other)
        return statement if self.holds else ~statement


@dataclass(frozen=True)
class Noun:
    """A noun phrase, which can be said to be in any set of squares.

    It takes `some` quantity of its squares; `every` one; `each` one, and there must be one; `the` whole of
    that quantity; `one` where there cannot be two; or a `share` that compares so with half. An `other` noun
    leaves out the square that is being spoken of.
    """

    kind: Literal["some", "every", "each", "the", "one", "share", "me", "any"]
    squares: m.Squares
    quantity: m.Quantity = m.SOME
    is_other: bool = False
    share: Comparison = Comparison("more")
    is_bare: bool = False  # it has no "a" and no number

    @property
    def is_definite(self) -> bool:
        """Whether "not" has just one place that it can go."""
        return self.kind in ("each", "the", "one", "me")

    def within(self, place: m.Squares, beside: str = m.ME) -> m.Statement:
        squares = self.squares & idioms.seen_from(beside, ~idioms.HERE) if self.is_other else self.squares
        assert self.kind != "any", 'Only the words round it can say what "any" means.'
        if self.kind == "me":
            return idioms.i_am(place)
        if self.kind in ("every", "each"):
            return (idioms.every if self.kind == "every" else idioms.each)(squares, place)
        if self.kind == "share":
            return self.share.of(m.Size(squares & place), m.Size(squares & ~place))
        statement = count(squares & place, self.quantity)
        return count(squares, self.quantity) & statement if self.kind == "the" else statement

    def narrowed(self, place: m.Squares) -> "Noun":
        return replace(self, squares=self.squares & place)


@dataclass(frozen=True)
class Nouns:
    """Noun phrases joined by "and" or "or"."""

    nouns: "tuple[Noun | Nouns, ...]"
    needs_all: bool
    kind = "several"

    @property
    def is_definite(self) -> bool:
        return self.needs_all and all(noun.is_definite for noun in self.nouns)

    def within(self, place: m.Squares, beside: str = m.ME) -> m.Statement:
        join = idioms.all_of if self.needs_all else idioms.any_of
        return join(noun.within(place, beside) for noun in self.nouns)


MYSELF = Noun("me", idioms.HERE)


@dataclass(frozen=True)
class Figure:
    """A number, of which nothing is true unless the things that it measures are there."""

    number: m.Number
    needs: tuple[m.Statement, ...] = ()

    def fits(self, quantity: m.Quantity) -> m.Statement:
        return idioms.all_of([*self.needs, m.Fits(self.number, quantity)])

    def against(self, comparison: Comparison, other: "Figure") -> m.Statement:
        return idioms.all_of([*self.needs, *other.needs, comparison.of(self.number, other.number)])


def so_many(quantity: m.Quantity, squares: m.Squares) -> Noun:
    return Noun("some", squares, quantity)


def the(colours: m.Coloured) -> m.Coloured:
    """The grid's only square of these colours."""
    return m.Coloured(colours.colours, "the")


def distance_to(squares: m.Squares) -> Figure:
    """The steps to the nearest. A plain colour that the grid lacks is a fault in the file."""
    if isinstance(squares, m.Coloured):
        return Figure(idioms.nearest(m.Coloured(squares.colours, squares.assumed or "a")))
    return Figure(idioms.nearest(squares), (count(squares),))


def related(region: m.Squares, noun: Noun | Nouns) -> m.Squares | None:
    """The squares that lie in a region as seen from the noun, as in "north of a blue square"."""
    if noun == MYSELF:
        return region
    back = idioms.converse(region)
    # "There is a blue square next to every red square" need not speak of one blue square.
    is_far = isinstance(region, m.Toward | m.Steps) and region.most == m.FAR
    if noun.kind == "every" and not is_far:
        return None
    if back is None or (isinstance(noun, Nouns) and MYSELF in noun.nouns):
        return None
    return m.Such(IT, noun.within(m.From(IT, back), IT))


def further(relation: m.Relation, direction: str, other: Noun) -> m.Squares:
    """The squares that compare so with the other. Only squares in that direction from me take part."""
    back = idioms.OPPOSITE[direction]
    if other == MYSELF:
        return {"more": m.Toward(direction), "less": m.Toward(back), "equal": m.Toward(direction, 0, 0)}[
            relation
        ]
    others = {"more": m.Toward(back), "less": m.Toward(direction), "equal": m.Toward(direction, 0, 0)}
    there, that_way = m.From(IT, others[relation]), m.Toward(direction)
    if other.is_definite:
        return that_way & m.Such(IT, other.within(that_way & there, IT))
    return that_way & m.Such(IT, other.narrowed(that_way).within(there, IT))
