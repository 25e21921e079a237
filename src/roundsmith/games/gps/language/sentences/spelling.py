"""A statement as tokens, with each word in the form that the wordings use."""

from dataclasses import replace

from roundsmith.games.gps.language.terms import COLOURS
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


def tokenise(text: str) -> list[Token]:
    tokens = standardise(split_words(text), _FORMS)
    for index, token in enumerate(tokens[1:], 1):
        if tokens[index - 1].word == "column" and len(token.word) == 1 and "a" <= token.word <= "z":
            tokens[index] = Token(
                token.word, token.start, token.end, "letter", ord(token.word) - ord("a") + 1
            )
    if _is_a_distance(text, tokens):
        tokens[1] = replace(tokens[1], word="steps")
    return tokens


def _is_a_distance(text: str, tokens: list[Token]) -> bool:
    """In "Two squares directly ahead is red", only the singular verb shows that nothing is counted."""
    if len(tokens) < 4 or tokens[0].kind != "number" or tokens[0].value in (0, 1):
        return False
    verbs = [text[token.start : token.end] for token in tokens if token.word == "is"]
    return tokens[1].word == "squares" and tokens[2].word not in ("that", "which") and verbs == ["is"]
