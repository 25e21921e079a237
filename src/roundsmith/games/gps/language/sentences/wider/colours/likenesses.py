"""Colours that are named by things which everyone knows to have them."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, all_of, count, union
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns
from roundsmith.games.gps.language.sentences.wider.colours import coloured
from roundsmith.games.gps.language.sentences.wider.colours.families import mixed_to
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, THAT, itself
from roundsmith.language.grammar import Grammar

_THINGS = {
    "red": "[fresh] blood|[ripe] (tomato|tomatoes|strawberry|strawberries)|ketchup|fire engine|stop sign",
    "orange": "carrot|carrots|pumpkin|pumpkins|tangerine|satsuma|traffic cone|orange",
    "yellow": "[ripe] (banana|bananas|lemon|lemons)|buttercup|daffodil|canary|sunflower|custard",
    "green": "[fresh] grass|emerald|emeralds|lime|limes|peas|spinach|broccoli|shamrock",
    "blue": "(clear|cloudless|summer|daytime) sky|sky on a (clear|sunny) day|sapphire",
    "purple": "amethyst|aubergine|eggplant|lavender",
    "black": "coal|soot|tar|raven|crow|charcoal",
}
# White is no colour of the game.
_FLAGS = {
    "french": "blue red",
    "italian": "green red",
    "irish": "green orange",
    "ukrainian|swedish": "blue yellow",
    "belgian": "black yellow red",
}
_FOUND = f"([{THAT}] {WE} [can] (find|see)|[{THAT} is] (found|seen|used)|{THAT} (appears|is))"


def add_likenesses(grammar: Grammar) -> None:
    for colour, things in _THINGS.items():
        grammar.means("likened", coloured([colour]), f"the (colour of|same colour as) [a|the] ({things})")
    grammar.add("trait", itself, "{it:likened}")
    grammar.add("single", itself, "square [that is|of] {it:likened}")
    grammar.add("plural", itself, "squares [that is|of] {it:likened}")
    grammar.add("stance", lambda likened: count(likened & HERE), "[standing] on [something] {likened}")
    for nation, colours in _FLAGS.items():
        grammar.means("colourful", coloured(colours.split()), f"the ({nation}) flag")
    grammar.means("colourful", ~coloured(["black"]), "(a|the) rainbow")
    grammar.add("family", itself, f"colour [{_FOUND}] (on|in|from|of) {{it:colourful}}")
    # Hosts differ over whether the middle light is yellow or orange.
    grammar.add(
        "family",
        itself,
        f"colour [{_FOUND}] (on|in|from) (a [set of]|the) traffic (light|lights) {{it:listing}}",
    )
    for holds, finds in ((True, "[can] (find|see)"), (False, "(do not|can not|never) (find|see)")):
        grammar.add(
            "clause",
            lambda colour_there, colourful, holds=holds: colour_there.within(
                colourful if holds else ~colourful
            ),
            f"{WE} {finds} {{colour_there}} (in|on) {{colourful}}",
            f"{{colour_there}} ({f'({APPEARS}|is)' if holds else f'(do not {APPEARS}|is not [found])'}) (in|"
            "on) {colourful}",
        )
    grammar.add(
        "clause",
        lambda colours, group: count(colours & group, m.NONE),
        "{colours:colour} is not the colour of any {group:described}",
    )
    grammar.add(
        "clause",
        lambda paint, other, colour, two_colours: mixed_to(Nouns((paint, other), True), colour, two_colours),
        f"[if {WE}] mix {{paint}} (with|and) {{other:paint}} [,] [and] {WE} get {{colour}} , (because|since|"
        "as) {two_colours}",
    )
    for colour, things in _THINGS.items():
        grammar.means(
            "simile",
            coloured([colour]),
            f"[as] {colour} as [a|the] ({things}{'|night|pitch' * (colour == 'black')})",
        )
    grammar.add(
        "clause",
        lambda colour_there, listing: colour_there.within(listing),
        f"({WE} [can] (find|see) {{colour_there}}|{{colour_there}} ({APPEARS}|is [one of the [three]])) (on|"
        "in) (a [set of]|the) traffic (light|lights) {listing}",
    )
    grammar.add("single", itself, "square [that is] {it:simile}")
    grammar.add("coloured", itself, "{it:simile}")
    grammar.add(
        "whole_family",
        lambda: Nouns(tuple(Noun("some", coloured([name])) for name in m.COLOURS if name != "black"), True),
        "the (whole|entire|full) rainbow [[,] [from] red (to|through) purple [,]]",
    )
    grammar.add(
        "clause",
        lambda likeness_of, place, amounts: it if likeness_of(it := amounts.within(place)) is True else None,
        f"{THERE_IS} {{likeness_of}} {{place}} (:|,|-|–) {{amounts}}",
    )
    lights = coloured(["red", "yellow", "green"])
    grammar.add(
        "clause",
        lambda holder, colour_and: (
            all_of(count(it & holder) for it in colour_and) if union(colour_and) == lights else None
        ),
        "i can (make|build) a [set of] traffic (light|lights) (out of|from|with) {holder} (:|,|-|–) "
        "{colour_and} is all (there|present)",
    )
