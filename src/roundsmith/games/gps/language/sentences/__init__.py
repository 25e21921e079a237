"""The language of Faulty GPS statements.

The everyday wordings are tried first. They are quick to load and to match, and a sentence that they accept
cannot be given a second reading by anything that the wider grammar gains. That too is loaded in parts,
so that a described square does not wait for the rarer wordings.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from roundsmith.games.gps.language.readback import reading
from roundsmith.games.gps.language.sameness import same
from roundsmith.games.gps.language.sentences import amounts, comparing, counting, placing, regions
from roundsmith.games.gps.language.sentences.review import review
from roundsmith.games.gps.language.sentences.spelling import tokenise
from roundsmith.games.gps.language.terms import Statement
from roundsmith.language.grammar import Grammar
from roundsmith.language.language import Language
from roundsmith.language.repairs import GRAMMAR_WORDS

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
    "The nearest red square is behind me.",
    "There is a red square in my row that is next to a blue square.",
    "Walking forward, I reach a red square before a green one.",
    "Red is the most common colour in my row.",
    "My patch has at least 3 squares.",
    "If I am in a corner, then I am facing east.",
)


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


@contextmanager
def _without_collection() -> Iterator[None]:
    """Nothing that a grammar is made of is garbage, and looking for some would take as long as making it."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


@cache
def _widened() -> Grammar:
    from roundsmith.games.gps.language.sentences.wider import widened

    return widened(_grammar())


@cache
@_without_collection()
def _wider() -> Language[Statement]:
    from roundsmith.games.gps.language.sentences.wider import settling, words

    return replace(
        STATEMENTS, grammar=settling.finished(_widened()), tokenise=words.tokenise, wider=_inventive
    )


@cache
def _with_inventive() -> Grammar:
    from roundsmith.games.gps.language.sentences.wider import inventive, settling

    return inventive.with_inventive(settling.copied(_widened()))


@cache
@_without_collection()
def _inventive() -> Language[Statement]:
    from roundsmith.games.gps.language.sentences.wider import notes, settling

    grammar = settling.finished(_with_inventive())
    return replace(_wider(), grammar=grammar, parser=notes.NoteParse, wider=_paraphrasing)


@cache
@_without_collection()
def _widest() -> Language[Statement]:
    from roundsmith.games.gps.language.sentences.wider import colloquial, settling

    grammar = settling.finished(colloquial.with_colloquial(settling.copied(_with_inventive())))
    return replace(_inventive(), grammar=grammar, wider=None)


@cache
@_without_collection()
def _paraphrasing() -> Language[Statement]:
    from roundsmith.games.gps.language.sentences.wider.paraphrasing import Paraphrasing

    return Paraphrasing(**vars(replace(_widest(), wider=_widest)), narrowest=STATEMENTS)


STATEMENTS: Language[Statement] = Language(
    _grammar(),
    tokenise,
    reading,
    _EXAMPLES,
    same=same,
    grammar_words=(*GRAMMAR_WORDS, "me", "my", "away", "squares"),
    advice='Or announce your own words as "text", and say what they mean with "means" or a "formula".',
    wider=_wider,
    review=review,
)
