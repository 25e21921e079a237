"""The language of Faulty GPS statements."""

from roundsmith.games.gps.language.readback import reading
from roundsmith.games.gps.language.sameness import same
from roundsmith.games.gps.language.sentences import amounts, comparing, counting, placing, regions
from roundsmith.games.gps.language.terms import COLOURS, Statement
from roundsmith.language.grammar import Grammar
from roundsmith.language.language import Language
from roundsmith.language.repairs import GRAMMAR_WORDS
from roundsmith.language.tokens import Token, split_words, standardise

_FORMS = {
    **dict.fromkeys(["tile", "cell", "space", "box", "spot"], "square"),
    **dict.fromkeys(["tiles", "cells", "spaces", "boxes", "spots"], "squares"),
    **dict.fromkeys(["tile's", "cell's", "space's"], "square's"),
    **{f"{colour}s": f"{colour} squares" for colour in COLOURS},
    **{f"non{colour}": f"non {colour}" for colour in COLOURS},
    **dict(zip("🟥🟧🟨🟩🟦🟪⬛", COLOURS, strict=True)),
    **{pole + side: f"{pole} {side}" for pole in ("north", "south") for side in ("east", "west")},
    **{f"color{ending}": f"colour{ending}" for ending in ("", "s", "ed")},
    **{f"neighbor{ending}": f"neighbour{ending}" for ending in ("", "s", "ing")},
    "farther": "further",
    "i'll": "i will",
    "i'd": "i would",
}
_EXAMPLES = (
    "There are at least 2 red squares behind me.",
    "There is no blue square directly to my left.",
    "There are an even number of green squares in my row.",
    "There is a red square 2 steps directly north of me.",
    "There are 3 green squares within 2 steps.",
    "Exactly 2 of my neighbours are red.",
    "I am next to a blue square.",
    "There are more red squares than blue squares north of me.",
    "There are as many red squares to my left as to my right.",
    "A red square is more north than every blue square.",
    "The black square is in front of me.",
    "Every red square is south of me.",
    "Every square in my column is red or blue.",
    "The square directly in front of me is red.",
    "The nearest red square is 3 steps away.",
    "I am closer to a red square than to a blue square.",
    "There are 3 different colours adjacent to me.",
    "There are 2 squares of my colour in my row.",
    "I am not on a red square.",
    "I am facing north or south.",
    "I am on an edge.",
    "If I am in a corner, then I am facing east.",
)


def _tokenise(text: str) -> list[Token]:
    tokens = standardise(split_words(text), _FORMS)
    for index, token in enumerate(tokens[1:], 1):
        if tokens[index - 1].word == "column" and len(token.word) == 1 and "a" <= token.word <= "z":
            tokens[index] = Token(
                token.word, token.start, token.end, "letter", ord(token.word) - ord("a") + 1
            )
    return tokens


def _grammar() -> Grammar:
    grammar = Grammar()
    for add in (
        amounts.add_colours,
        amounts.add_quantities,
        amounts.add_amounts,
        regions.add_directions,
        regions.add_distances,
        regions.add_regions,
        counting.add_counts,
        comparing.add_count_comparisons,
        comparing.add_place_comparisons,
        comparing.add_distance_comparisons,
        placing.add_squares,
        placing.add_myself,
        placing.add_joins,
    ):
        add(grammar)
    return grammar


STATEMENTS: Language[Statement] = Language(
    _grammar(),
    _tokenise,
    reading,
    _EXAMPLES,
    same=same,
    grammar_words=(*GRAMMAR_WORDS, "me", "my", "away", "squares"),
)
