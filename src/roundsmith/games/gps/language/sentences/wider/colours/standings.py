"""How a colour stands in a place: how often it appears there, and whether mine has company."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    HERE,
    all_alike,
    count,
    every,
    just_one,
)
from roundsmith.games.gps.language.sentences.wider.colours import with_letters
from roundsmith.games.gps.language.sentences.wider.joins.glosses import EXPLAINED
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, GRID, THAT, itself
from roundsmith.language.grammar import Grammar


def add_standings(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        lambda hue, quantity, place: count(hue & place, quantity),
        "{hue} (makes|puts in) {quantity} (appearance|appearances) {place}",
    )
    grammar.add(
        "clause",
        lambda hue, times, place: count(hue & place, times) if times.least == times.most else None,
        f"{{hue}} only {APPEARS} ({{times:how_often}} {{place}}|{{place}} {{times:how_often}})",
    )
    grammar.add(
        "clause",
        lambda hue, outnumber, other: outnumber.of(m.Size(hue), m.Size(other)),
        f"{{hue}} is {{outnumber:commoner}} (on|in) {GRID} (than|as) {{other:hue}} [is]",
    )
    other = "(another|at least one other) square of my [own] colour"
    grammar.add(
        "clause",
        lambda place: count(ALIKE & place & ~HERE),
        f"i (have company|am not alone|have a (twin|friend)) {{place}} {EXPLAINED} [there is] {other} "
        "[there]",
    )
    grammar.add(
        "clause",
        lambda place: count(ALIKE & place & ~HERE, m.NONE),
        f"i am (unique|alone|one of a kind|the odd one out) {{place}} {EXPLAINED} (no other square|nothing "
        "else|nobody else) (there|in it) (have|shares|is|matches) my [own] colour",
    )
    grammar.add(
        "clause",
        lambda group, colour_there: all_alike(group) & count(group & ALIKE, m.NONE),
        "{group} is all (the same|one) colour [,] but not {colour_there:my_own_hue}",
    )
    grammar.add(
        "clause",
        lambda group: every(group, ~ALIKE),
        "all [four] [of] {group:open_group} is (a different colour|different colours) (from|to) (mine|me)",
    )
    grammar.add(
        "family",
        lambda colourful: ~colourful,
        f"colour {THAT} (is not [found]|do not {APPEARS}|{WE} (do|can) not find) (in|on) {{colourful}}",
    )
    grammar.add(
        "family",
        with_letters,
        "colour with a {number} letter name",
    )
    grammar.add(
        "clause",
        lambda hue_of, number: hue_of.within(with_letters(number)),
        "{hue_of} have a {number} letter name",
    )
    grammar.add("neighbour_of_a_colour", itself, "a {it:colours} neighbour")
    grammar.add(
        "whole",
        lambda first, second: just_one(count(first & ADJACENT), count(second & ADJACENT)),
        "i have [either] {first:neighbour_of_a_colour} or ({second:neighbour_of_a_colour}|a "
        "{second:colours} one) [,] but not both",
    )
    grammar.add("spoken_of", lambda it: (count(it & ADJACENT), it), "i have {it:neighbour_of_a_colour}")
