"""A statement's core terms, said back in plain words so that a host can see how it was read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import assert_never

from roundsmith.games.gps.language import idioms, spotting, wording
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.wording import colour_words, edge_words, quantity_words, so_many
from roundsmith.text.phrasing import counted, listed

_THAN = {"more": "more than", "less": "less than", "equal": "the same as"}
# Of a square, when another square's distance is more, less or the same.
_AS_FAR = {"more": "closer to {} than {}", "less": "further from {} than {}", "equal": "as far from {} as {}"}
_TURNS = ("stayed as I am", "turned right", "turned round", "turned left")
_WAYS = {"front": "forward", "behind": "back"}
_ACROSS = {"north": "east", "east": "north", "front": "right", "right": "front"}


def reading(statement: m.Statement) -> str:
    return _Voice().statement(statement)


def _all_of(places: list[str]) -> str:
    return listed(f"has {place[5:]}" if place.startswith("with ") else place for place in places)


@dataclass(frozen=True)
class _Voice:
    """`names` has what each variable is called."""

    names: Mapping[str, str] = field(default_factory=lambda: {m.ME: "me"})

    def statement(self, statement: m.Statement) -> str:
        match statement:
            case m.Among(name, squares):
                return self._is(name, "", squares)
            case m.Not(m.Among(name, squares)):
                return self._is(name, "not ", squares)
            case m.Not(m.Fits(m.Size(squares), m.SOME)):
                return self._count(squares, m.NONE)
            case m.Fits(m.Size(squares), quantity):
                return self._count(squares, quantity)
            case m.Fits(m.Hues(m.Fits(m.Size(m.Overlap((m.Hued(), squares))), m.Quantity(2, m.FAR))), m.NONE):
                return f"no colour appears twice among the {self._noun(squares, 'squares')}"
            case m.Fits(
                m.Hues(m.Compare(m.Size(m.Overlap((m.Hued(), among))), "less", own)), m.Quantity(6, 6)
            ):
                others = f"the number of any other colour among the {self._noun(among, 'squares')}"
                return f"{self._number(own)} is more than {others}"
            case m.Fits(m.Gap(name, direction), m.NONE):
                return f"{self._subject(name)} on {edge_words(direction)}"
            case m.Fits(m.Truths(parts), quantity):
                true = so_many(quantity, "is", "are") if quantity.period == 1 and not quantity.listed else ""
                true = f"{true} true" if true else f"the number that are true is {quantity_words(quantity)}"
                return f"of these, {true}: {'; '.join(map(self._bracketed, parts))}"
            case m.Fits(number, quantity):
                return f"{self._number(number)} is {quantity_words(quantity)}"
            case m.Compare(number, relation, other):
                return f"{self._number(number)} is {_THAN[relation]} {self._number(other)}"
            case m.Facing(facings):
                return f"I face {listed((facing for facing in m.FACINGS if facing in facings), 'or')}"
            case m.Turned(quarters, inner):
                return f"if I {_TURNS[quarters]}, this would be true: {self._bracketed(inner)}"
            case m.Not(inner):
                return f"it is false that {self._bracketed(inner)}"
            case m.Either((m.Not(condition), result)):
                return f"if {self._bracketed(condition)}, then {self._bracketed(result)}"
            case m.Either((m.All((first, m.Not(second))), _)) if statement == idioms.just_one(first, second):
                return f"just one is true: {self._bracketed(first)}; {self._bracketed(second)}"
            case m.Either((m.All((m.Facing(), m.Turned(turn, inner))), *_)) if (
                statement == idioms.facing_instead(m.FACINGS[turn], inner)
            ):
                return f"if I faced {m.FACINGS[turn]}, this would be true: {self._bracketed(inner)}"
            case m.Either(parts):
                return f"at least one is true: {'; '.join(map(self._bracketed, parts))}"
            case m.All((m.Fits(m.Size(some), _), m.Fits(m.Size(m.Overlap((_, m.Outside(are)))), _))) if (
                statement == idioms.each(some, are)
            ):
                if isinstance(some, m.Foremost):
                    caveat = "false if there is none; if several tie, each must be"
                    return f"{self._foremost(some.extreme)} {self._predicate(are)} ({caveat})"
                return f"there is at least one {self._noun(some, 'square')}, and each {self._predicate(are)}"
            case m.All((m.Fits(m.Measure(m.ME)), m.Fits(m.Measure(m.ME))) as parts) if (
                cell := spotting.named_square([m.Such(m.ME, part) for part in parts])
            ):
                return f"I am at {cell[0]}"
            case m.All(parts):
                return f"all are true: {'; '.join(map(self._bracketed, parts))}"
            case _:
                assert_never(statement)

    def _bracketed(self, statement: m.Statement) -> str:
        words = self.statement(statement)
        return f"({words})" if isinstance(statement, m.All | m.Either | m.Turned) or "; " in words else words

    def _subject(self, name: str) -> str:
        return "I am" if self.names[name] == "me" else f"{self.names[name]} is"

    def _is(self, name: str, denial: str, squares: m.Squares) -> str:
        subject = "my square is" if name == m.ME and isinstance(squares, m.Coloured) else self._subject(name)
        return f"{subject} {denial}{self._place(squares)}"

    def _count_of_lines(self, noun: str, which: m.Squares, test: m.Such, quantity: m.Quantity) -> str:
        is_of_every = quantity == m.NONE and isinstance(test.statement, m.Not)
        voice = _Voice({**self.names, test.square: "it"})
        said = voice.statement(~test.statement if is_of_every else test.statement)
        said = said.replace(f"in the same {noun} as it", f"in that {noun}")
        other = "other " * (which == ~idioms.HERE)
        side = f" {which.direction} of {self.names[m.ME]}" if isinstance(which, m.Line) else ""
        if is_of_every:
            return f"for every {other}{noun}{side}, ({said})"
        return f"the number of {other}{noun}s{side} for which ({said}) is {quantity_words(quantity)}"

    def _count(self, squares: m.Squares, quantity: m.Quantity) -> str:
        if lines := spotting.whole_lines(squares):
            return self._count_of_lines(*lines, quantity)
        match squares, quantity:
            case m.Overlap((m.Coloured(_, "") as colours, idioms.HERE)), m.SOME | m.NONE:
                return self._is(m.ME, "" if quantity.least else "not ", colours)
            case m.Overlap((m.Coloured(colours, "the"), *others)), m.SOME | m.NONE:
                place = idioms.overlap(others)
                said = self._predicate(place if quantity == m.SOME else m.Outside(place))
                return f"the grid's one {colour_words(colours)} square {said}"
            case m.Overlap((*others, first, second)), m.SOME if (
                others
                and (one := wording.one_square_words((first, second), self.names[m.ME]))
                and getattr(second, "least", 0) == getattr(second, "most", 1)
            ):
                return f"the square {one} {self._predicate(idioms.overlap(others))} (false beyond the edge)"
            case m.Overlap((m.Line() as line, m.Steps(least, most) as steps, *others)), m.SOME if (
                least == most and any(isinstance(term, m.Named) for term in squares.walk()) and others
            ):
                return self._count(m.Overlap((*others, line, steps)), quantity)
            case m.Overlap((some, m.Outside(are))), m.NONE if are != idioms.HERE:
                return f"every {self._noun(some, 'square')} {self._predicate(are)} (true if there are none)"
            case _, m.SOME | m.NONE:
                return (
                    f"there is {'at least one' if quantity.least else 'no'} {self._noun(squares, 'square')}"
                )
        return f"the number of {self._noun(squares, 'squares')} is {quantity_words(quantity)}"

    def _noun(self, squares: m.Squares, noun: str) -> str:
        parts = [inner for part in m.overlapping(squares) for inner in m.overlapping(part)]
        colours = next((part for part in parts if isinstance(part, m.Coloured)), None)
        head = f"{colour_words(colours.colours) if colours else ''} {noun}".strip()
        places = self._places([part for part in parts if part is not colours])
        if len(places) > 1 and not places[1].startswith("with "):
            return f"{head} that {'is' if noun == 'square' else 'are'} {_all_of(places)}"
        return " ".join([head, *places[:1], listed(places[1:])]).strip()

    def _places(self, parts: list[m.Squares]) -> list[str]:
        for named in wording.NAMED_OVERLAPS:
            if all(part in parts for part in named.sets):
                parts = [named, *(part for part in parts if part not in named.sets)]
        for way in (*m.FACINGS, *m.SIDES):
            level = m.Toward(_ACROSS.get(way) or _ACROSS[idioms.OPPOSITE[way]], 0, 0)
            if level in parts and m.Toward(way) in parts:
                parts = [m.Line(way), *(part for part in parts if part not in (level, m.Toward(way)))]
        if cell := spotting.named_square(parts):
            parts = [m.Named(f"at {cell[0]}", parts[0]), *(part for part in parts if part not in cell[1])]
        parts = [*dict.fromkeys(parts)]
        words = [self._place(part) for part in parts]
        for at, pair in enumerate(pairwise(parts)):
            if words[at] and (both := wording.one_square_words(pair, self.names[m.ME])):
                words[at], words[at + 1] = both, ""
        if ~idioms.HERE in parts:
            words = [phrase.removesuffix(" (my square included)") for phrase in words]
        return sorted(filter(None, words), key=lambda phrase: phrase.startswith("with "))

    def _predicate(self, squares: m.Squares) -> str:
        words = self._place(squares)
        if words.startswith("not with "):
            return f"does not have {words[9:]}"
        return f"has {words[5:]}" if words.startswith("with ") else f"is {words}"

    def _place(self, squares: m.Squares) -> str:
        """What can follow "is"."""
        anchor = self.names[m.ME]
        if named := wording.named_place(squares, anchor):
            return named
        match squares:
            case m.Coloured(colours):
                return colour_words(colours) or "of any colour"
            case m.Toward() | m.Line() | m.Steps():
                return wording.region_words(squares, anchor)
            case m.Alike() | m.Hued():
                return "of that colour"
            case m.Patch(colours, steps):
                on = colour_words(colours) if colours is not None else "same-coloured"
                reach = "reach" if steps == m.FAR else counted(steps, "step")
                start = "the start counts as reached, whatever its colour"
                return f"within {reach} of {anchor} by stepping only on {on} squares ({start})"
            case m.Named(words):
                return words.format(anchor)
            case m.Foremost(extreme):
                return f"{self._foremost(extreme)}, or tied for that"
            case m.From(name, inner):
                return _Voice({**self.names, m.ME: self.names[name]})._place(inner)
            case m.Such(name, statement):
                return self._such(name, statement)
            case m.Union(parts):
                edges = idioms.EDGE.parts()
                has_edges = all(edge in parts for edge in edges)
                shown = [idioms.EDGE, *(part for part in parts if part not in edges)] if has_edges else parts
                return f"({listed(map(self._place, shown), 'or')})"
            case m.Overlap(parts):
                places = self._places([*parts])
                return f"({_all_of(places)})" if len(places) > 1 else places[0]
            case m.Outside(m.Such(name, m.Fits(m.Size() as size, m.SOME))) if name != m.ME:
                return self._such(name, m.Fits(size, m.NONE))
            case m.Outside(inner):
                return f"not {self._place(inner)}"
            case _:
                assert_never(squares)

    def _such(self, name: str, statement: m.Statement) -> str:
        match statement:
            case _ if name == m.ME:
                return f"such that, if I stood there, ({self.statement(statement)})"
            case m.Fits(
                m.Size(m.Overlap((*other, m.Such(_, m.Among(square, m.From(_, m.Named(words))))))), m.SOME
            ) if square == name and words.endswith("the colour under {}"):
                return words.replace("under {}", f"of a {self._noun(idioms.overlap(other), 'square')}")
            case m.Fits(m.Gap(square, direction), quantity) if square == name:
                gap = "on" if quantity == m.NONE else f"{so_many(quantity, 'step', 'steps')} from"
                return f"{gap} {edge_words(direction)}"
            case m.Fits(m.Measure(square, "row" | "column" as scale), quantity) if square == name:
                return f"in a {scale} whose number is {quantity_words(quantity)}"
            case m.Compare(m.Measure(other, "steps"), relation, m.Measure(square, "steps")) if (
                square == name != other
            ):
                return _AS_FAR[relation].format(self.names[m.ME], self.names[other])
            case m.Fits(
                m.Size(m.Overlap((some, m.Outside(m.From(square, m.Toward(back, 1, m.FAR)))))), m.NONE
            ) if square == name and name not in some.free:
                way = idioms.OPPOSITE[back]
                others = self._noun(some, "square")
                return f"further {_WAYS.get(way, way)} than every {others} (true if there are none)"
            case m.Either(
                (m.Fits(m.Size(m.Overlap((*kind, m.From(_, m.Overlap((_, m.Steps(1, more))))))), _), _)
            ) if statement == idioms.starts_a_run(idioms.overlap(kind), more + 1, name):
                run = _Voice({**self.names, name: "it"})._noun(idioms.overlap(kind), "squares")
                return f"the first of {more + 1} side by side, across or down, that are all {run}"
        is_nested = any(name in term.free for term in statement.walk() if isinstance(term, m.Such))
        called = (
            f"square {name}" if is_nested or "it" in map(self.names.get, statement.free - {name}) else "it"
        )
        voice = _Voice({**self.names, name: called})
        match statement:
            case m.Fits(m.Size(m.From(square, idioms.PATCH)), quantity) if square == name:
                return f"in a patch of {so_many(quantity, 'square', 'squares')}"
            case m.Fits(m.Size(m.Overlap((*kind, m.Line(way), m.From(square, m.Line(back))))), m.NONE) if (
                square,
                back,
                called,
            ) == (name, idioms.OPPOSITE[way], "it"):
                return f"with no {voice._noun(idioms.overlap(kind), 'square')} before it in that line"
            case m.Fits(
                m.Size(m.Overlap((*_, m.From() as last)) | (m.From() as last) as squares), quantity
            ) if called == "it" and last.square == name:
                amount = {m.SOME: "at least one square", m.NONE: "no square"}.get(quantity)
                amount = amount or so_many(quantity, "square", "squares")
                if quantity.period == 1 and quantity.listed is None:
                    amount, _, noun = amount.rpartition(" ")
                    words = f"{amount} {voice._noun(squares, noun)}"
                    return f"with ({words})" if " that " in words or " with " in words else f"with {words}"
        words = voice.statement(statement)
        return f"such that ({words})" if called == "it" else f"such that (calling it {called}, {words})"

    def _foremost(self, extreme: m.Extreme) -> str:
        squares, anchor = self._noun(extreme.squares, "square"), self.names[m.ME]
        squares = squares if isinstance(extreme.squares, m.Coloured) else f"({squares})"
        if extreme.scale == "steps":
            own = "" if anchor == "me" else f" (from {anchor})"
            return f"the {'furthest' if extreme.is_greatest else 'nearest'} {squares}{own}"
        way = extreme.scale if extreme.is_greatest else idioms.OPPOSITE[extreme.scale]
        return f"the furthest {_WAYS.get(way, way)} {squares}"

    def _number(self, number: m.Number) -> str:
        match number:
            case int():
                return str(number)
            case m.Size(squares):
                return f"the number of {self._noun(squares, 'squares')}"
            case m.Hues(m.Fits(m.Size(m.Overlap((m.Hued(), squares))), m.SOME)):
                return f"the number of different colours among the {self._noun(squares, 'squares')}"
            case m.Hues(m.Fits(m.Size(m.Overlap((m.Hued(), squares))), often)) if m.HUE not in squares.free:
                among = f"among the {self._noun(squares, 'squares')}"
                if often == m.NONE:
                    return f"the number of colours that are not {among}"
                return f"the number of colours whose count {among} is {quantity_words(often)}"
            case m.Hues(statement):
                return f"the number of colours for which ({self.statement(statement)})"
            case m.Truths(statements):
                return f"the number that are true of ({'; '.join(map(self._bracketed, statements))})"
            case m.Measure(name, "row" | "column" as scale):
                called = self.names[name]
                return (
                    f"{'my' if called == 'me' else 'its' if called == 'it' else f'{called}’s'} {scale} number"
                )
            case m.Measure(name, scale):
                return self._measure(self.names[name], scale)
            case m.Extreme(_, scale):
                return self._measure(self._foremost(number), scale)
            case m.Gap(name, direction):
                return f"the number of steps from {self.names[name]} to {edge_words(direction)}"
            case m.Sum((m.Size(m.Overlap((*some, _))), *_)) if number == idioms.total_steps(
                idioms.overlap(some)
            ):
                return f"the steps to all the {self._noun(idioms.overlap(some), 'squares')}, added up,"
            case m.Sum(numbers, factors):
                signed = [
                    ("minus " if factor < 0 else "plus ") + f"{abs(factor)} times " * (abs(factor) != 1)
                    for factor in factors
                ]
                words = " ".join(
                    sign + self._number(part) for sign, part in zip(signed, numbers, strict=True)
                )
                return f"({words.removeprefix('plus ')})"
            case m.Product(one, other):
                return f"({self._number(one)} times {self._number(other)})"
            case m.Absolute(inner):
                return f"({self._number(inner)}, without its sign)"
            case m.Remainder(inner, divisor):
                return f"the remainder when {self._number(inner)} is divided by {divisor}"
            case _:
                assert_never(number)

    def _measure(self, square: str, scale: str) -> str:
        if scale == "steps":
            return f"the number of steps from {self.names[m.ME]} to {square}"
        way = wording.direction_words(scale, self.names[m.ME])
        return f"how far {square} is {way} (below 0 for the other way)"
