"""The colour that is nearest or furthest, going by the nearest square of each."""

from dataclasses import replace

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import Comparison, distance_to
from roundsmith.games.gps.language.sentences.wider.colours import hued_in
from roundsmith.games.gps.language.sentences.wider.words import NO_TIES, TIES_COUNT
from roundsmith.language.grammar import Grammar

_RIVALS = {
    ("more", True): "further than",
    ("more", False): "as close as, or closer than,",
    ("less", True): "closer than",
    ("less", False): "as far as, or further than,",
    ("equal", True): "just as far as",
    ("equal", False): "closer or further than",
}


def add_reach(grammar: Grammar) -> None:
    reach = "to (reach|get to)"
    other = "(any|every) other colour"
    grammar.add(
        "clause",
        no_rival,
        f"no [other] colour (take|takes) [me] {{more}} steps {reach} than {{colour}} [do]",
        "no [other] colour is {more:nearer} [(to|from) me] than {colour} [is]",
    )
    grammar.add(
        "clause",
        against_all,
        f"{{colour}} (take|takes) [me] {{more}} steps {reach} than {other}",
        f"{{colour}} is {{more:nearer}} [(to|from) me] than {other}",
    )
    hardest = (
        f"([is the (one|colour) that] (take|takes) [me] the most steps {reach}|is the (furthest "
        "colour|colour "
        "furthest) [away] from me)"
    )
    of_all = "[of [all] [the] [seven] colours ,]"
    grammar.add(
        "clause",
        lambda colour: against_all(colour, Comparison("more")),
        f"{of_all} {{colour}} (alone {hardest}|{hardest} {NO_TIES})",
    )
    grammar.add(
        "clause",
        lambda colour: no_rival(colour, Comparison("more")),
        f"{of_all} {{colour}} {hardest} {TIES_COUNT}",
    )


def no_rival(colour: m.Coloured, more: Comparison) -> m.Statement | None:
    """No other colour that is on the grid has a distance that compares so with this one's."""
    if not more.is_plain:
        return None
    beats = more.of(idioms.nearest(m.Hued()), distance_to(colour).number)
    name, rival = min(colour.colours), _RIVALS[more.relation, more.holds]
    words = f"placed so that no other colour's nearest square is {rival} the nearest {name} square"
    return idioms.i_am_so(words, m.Fits(m.Hues(hued_in(~colour) & beats), m.NONE))


def against_all(colour: m.Coloured, more: Comparison) -> m.Statement | None:
    return no_rival(colour, replace(more, relation=m.CONVERSE[more.relation], holds=not more.holds))
