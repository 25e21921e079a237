"""Figurative places close to me. Each is accepted only beside a plain one that bears it out."""

from itertools import pairwise

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    CORNERWISE,
    CROSS,
    HERE,
    all_of,
    count,
    nearest,
    spot,
)
from roundsmith.games.gps.language.sentences.phrases import Comparison, distance_to
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import are_across, offset
from roundsmith.games.gps.language.sentences.wider.joins.reminders import only_if
from roundsmith.language.grammar import Grammar


def add_nearby(grammar: Grammar) -> None:
    for place, words in (
        (spot("behind"), "breathing down my neck|tailgating me|[right|hot] on my (heels|tail)|at my heels"),
        (spot("front"), "staring me in the face|[right] in my face|at my toes"),
        (ADJACENT, "(within|at) arm's (reach|length)|[right] on my doorstep|within touching distance"),
        (CORNERWISE, "[just] (round|around) (a|the) corner"),
    ):
        grammar.means("figurative_place", place, words)
    grammar.add(
        "zone",
        lambda figurative_place, area: (
            area if {*m.overlapping(area)} == {*m.overlapping(figurative_place)} else None
        ),
        "{figurative_place} ((,|:|-|–) [it is] {area} [,]|OPEN {area} CLOSE)",
    )
    grammar.means("zone", CORNERWISE, "two steps away , (round|around) a corner [,]")
    grammar.add(
        "clause",
        lambda goal: goal.within(ADJACENT),
        "i can reach out and touch {goal} (, one step away|without moving)",
    )
    grammar.add(
        "one_square",
        lambda first, second: offset((first, 1), (second, 1)) if are_across(first, second) else None,
        "the square (off|at|on) my {first:hand} {second:hand} corner",
    )
    straight = f"in a straight line [from {ME}] [[,] in (some|any|one) direction]"
    grammar.add("zone", lambda steps: steps & CROSS & ~HERE, f"{{steps}} [away] {straight}")
    grammar.add(
        "clause",
        lambda steps, arrival: count(steps & CROSS & arrival) if 0 < steps.least == steps.most else None,
        f"i can (walk|take|go|move) {{steps}} {straight} [,] and (land|end up|finish) {{arrival}}",
    )
    grammar.add(
        "line",
        lambda distance: distance if distance.least == distance.most > 0 else None,
        "the (ring|diamond) of squares {distance}",
    )
    grammar.means(
        "remark",
        only_if(lambda term: term in (m.Toward("front"), m.Toward("behind"))),
        "(not even|even|including) off to (the|either) (side|sides)",
    )
    grammar.means("verb", ~CROSS, "(share|shares) neither my (row nor [my] column|column nor [my] row)")
    grammar.means(
        "foremost", m.Foremost(nearest(~ALIKE)), "(the|my) nearest square of (a different|another) colour"
    )
    grammar.add(
        "clause",
        lambda first, steps, second, range: (
            None
            if steps.least != steps.most and range.least == range.most
            else first.fits(steps.how_many) & second.fits(range)
        ),
        "{first:target} is {steps:distance} [,] (and|but|while) {second:target} [is] {range} [away]",
    )
    grammar.add(
        "clause",
        lambda colour_and: all_of(
            distance_to(one).against(Comparison("equal"), distance_to(other))
            for one, other in pairwise(colour_and)
        ),
        f"{{colour_and}} is [all|both] (equally (close|near)|the same distance [away]) [(to|from) {ME}]",
    )
