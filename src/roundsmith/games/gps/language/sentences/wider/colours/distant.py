"""More words for the colour that is hardest to reach, and for squares that tie as nearest."""

from dataclasses import replace

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, count
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.colours import is_commonest, not_all_again
from roundsmith.games.gps.language.sentences.wider.colours.reach import against_all, no_rival
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import (
    NO_TIES,
    OF_ALL_COLOURS,
    OF_GRID,
    THAT,
    TIES_COUNT,
)
from roundsmith.language.grammar import Grammar


def add_distant(grammar: Grammar) -> None:
    hardest = (
        "the (hardest [colour|one] [for me] to (reach|get to)|(furthest|most distant) [colour|one] [away] "
        "from me , going by [the] nearest squares|"
        "(colour|one) whose nearest square is [the] furthest [away] [from me]|(colour|one) [that] i need "
        "the most steps to (reach|get to))"
    )
    grammar.add(
        "clause",
        lambda colour: against_all(colour, Comparison("more")),
        f"{OF_ALL_COLOURS} {{colour}} (is strictly {hardest}|alone is {hardest}|is {hardest} {NO_TIES})",
        f"{OF_ALL_COLOURS} {{colour}} is nearest square is [the] furthest [away] [from me] {NO_TIES}",
    )
    grammar.add(
        "clause",
        lambda colour: no_rival(colour, Comparison("more")),
        f"{OF_ALL_COLOURS} {{colour}} is {hardest} {TIES_COUNT}",
    )
    grammar.add(
        "clause",
        lambda foremost, bounded: count(foremost, bounded) if bounded.least > 1 else None,
        "{foremost} is a (tie|dead heat) between {bounded} [different] squares",
    )
    grammar.add(
        "clause",
        lambda quantity, plural, selector: count(m.Foremost(m.Extreme(plural, *selector)), quantity),
        "{quantity} [different] {plural} is (joint|jointly|equal) [the] {selector:by_steps} [(to|"
        f"from) {ME}]",
    )
    grammar.add(
        "longer",
        lambda steps, is_longer: replace(is_longer, lead=steps.how_many) if steps.least else None,
        "{steps} {is_longer} than",
    )
    grammar.add(
        "clause",
        not_all_again,
        f"there is (a|at least one) colour {{first:place}} [{THAT}] {WE} (do|can) not (find|see) "
        "{second:place}",
    )
    grammar.means(
        "clause", is_commonest(ALIKE), f"there is more squares of my [own] colour {OF_GRID} than of any other"
    )
