"""Fire, floods and shadows, as ways to speak of distance and direction."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count
from roundsmith.games.gps.language.sentences.phrases import distance_to
from roundsmith.games.gps.language.sentences.shapes import are_across, offset
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar


def add_elements(grammar: Grammar) -> None:
    _add_spreading(grammar)
    _add_shadows(grammar)


def _add_spreading(grammar: Grammar) -> None:
    these = "(every|each|all [the]|the) {colours} (square|squares)"
    far = "({stride}|to (its|their) neighbours|to (every|each) (neighbour|adjacent square))"
    grammar.add(
        "spreading",
        lambda colours, stride=1: colours & m.Steps(0, stride),
        f"if {these} (caught fire|were on fire|was on fire|flooded|overflowed|were infected) and (the (fire|"
        f"flames|water|flood|infection)|it) spread [by] {far}",
        f"if {these} (flooded|set fire to|burned|burnt|infected) (itself and its|its|their) neighbours (too|"
        f"as well)",
        f"if {these} exploded [,] [with a blast] (reaching|hitting|destroying) everything within {{stride}}",
    )
    grammar.add(
        "spreading",
        itself,
        "if a flood covered {it:line}",
        "if {it:line} (flooded|were flooded|was flooded|were underwater)",
    )
    grammar.means(
        "fate",
        m.NONE,
        "i (am [still] (safe|dry|unharmed|fine)|(stay|remain) (safe|dry)|survive|escape)",
        "my feet (is [still]|stay) dry",
    )
    grammar.means(
        "fate",
        m.SOME,
        "i ((am|get) (caught|burned|burnt|wet|hit|infected|soaked|underwater)|burn|drown)",
        "my feet (is|get) wet",
    )
    pace = "(one|a) (step|square) (a|per|each|every) minute"
    grammar.add(
        "whole",
        lambda colours, number: distance_to(colours).fits(idioms.exactly(number)),
        f"(if a fire spread ({pace} from {these}|from {these} [at] {pace}) , it|a fire starting on {these} "
        f"and spreading {pace}) [first] reach me (in|after) [exactly] {{number}} minutes",
    )
    grammar.add(
        "whole",
        lambda spreading, fate: (
            count(spreading & idioms.HERE if m.ME not in spreading.free else spreading, fate)
            if _is_clear(spreading)
            else None
        ),
        "{spreading} , {fate}",
    )


def _is_clear(spreading: m.Squares) -> bool:
    return m.ME not in spreading.free or any(isinstance(part, m.Steps) for part in m.overlapping(spreading))


def _add_shadows(grammar: Grammar) -> None:
    for point, sun in (("east", "(rises|is rising|rising)"), ("west", "(sets|is setting|setting)")):
        grammar.means("low_sun", point, f"[with|if|when] the sun [{sun}|is|were] [low] in the {point}")
    grammar.add(
        "clause",
        lambda low_sun, arrival: count(arrival & idioms.spot(idioms.OPPOSITE[low_sun])),
        "{low_sun} (,|[,] and|, so) my (one square shadow (falls|fall|lands|land) {arrival}|shadow "
        "(falls|fall|lands|land) on (({arrival:colours}|(a|the) {arrival:single}) [right] "
        "(beside|next to) me|the next square [,] (and (it|that square)|which) is {arrival:coloured}))",
    )
    grammar.add(
        "clause",
        lambda shadow, arrival: count(arrival & shadow),
        "my shadow (falls|lands) {shadow} [,] [and it (falls|lands)] {arrival}",
    )
    grammar.add("shadow", lambda leg: idioms.spot(*leg) if leg[1] else None, "{leg}")
    grammar.add(
        "shadow",
        lambda first, second: offset((first, 1), (second, 1)) if are_across(first, second) else None,
        "one square [to the] {first:point} {second:point} [of me]",
    )
    grammar.add(
        "clause",
        lambda low_sun, point, coloured: (
            count(coloured & idioms.spot(point)) if point == idioms.OPPOSITE[low_sun] else None
        ),
        "{low_sun} (,|[,] and|, so) my shadow (falls|lands) on the next square [to the] {point} [,] (and it|"
        "which) is {coloured}",
    )
