"""The checks that refuse a statement, unless the plain grammar reads it."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.review import suspicions
from roundsmith.games.gps.language.sentences.review.suspicions import PRESENT, Test
from roundsmith.language.grammar import Doubt

COLOUR = f"(?:{'|'.join(m.COLOURS)})"
KIND = f"{COLOUR}(?:s| squares?)?"
_WOULD = r"(?:\bwould(?:n't)?\b|'d\b)"

IF_I_STOOD = r"\bif i (?:stood|sat|(?:were|was)(?: standing| stood| sitting)?) "
STAND_THERE = (
    'Type "if I am" for a condition, or speak of those squares: "Every corner is next to a red square".'
)

REFUSALS: tuple[tuple[str, Test, Doubt], ...] = (
    (
        r"\bthere(?: is| are|'s) .* (?:the|my) .* (?:and|but|or) (?!the ).*\b(?:me|my)\b",
        suspicions.swallows_a_part,
        Doubt(
            "may go on to a second count, or go on describing its first square",
            advice='Say "there is" again before a second count.',
        ),
    ),
    (
        rf"{IF_I_STOOD}(?:(?:on|in|at) (?:any|every|each|either)|anywhere)\b",
        suspicions.is_a_condition,
        Doubt("supposes that I stand on each of several squares", advice=STAND_THERE),
    ),
    (
        rf"^if [^(]*{_WOULD}[^(]* (?:and|but) (?!that|which)(?:\w+ )*?\w*{PRESENT}(?!.*{_WOULD})"
        rf"|^i(?: am|'m) [^(]* (?:and|but) (?:i ?)?{_WOULD}.* if ",
        suspicions.supposes,
        Doubt(
            'may or may not have every part under its "if"',
            advice='Put brackets round the "if" and its part.',
        ),
    ),
    (
        r"\b(?:no|any|\d+|two|three|four|five|(?:even|odd) number of)"
        rf" (?:non-?)?{KIND}(?:, {KIND})*,? (?:and|or) {KIND}(?! (?:is|are)\b)",
        suspicions.counts_colours_apart,
        Doubt(
            "may count its colours together, or each by itself",
            advice='Type "red or blue squares" for the first, or give each colour its own number.',
        ),
    ),
    (
        rf"^(?:an? )?{KIND}(?: and (?:an? )?{KIND})? (?:is|are) ?n[o']t\b",
        suspicions.looks_elsewhere,
        Doubt(
            "may mean that none is, or that some one is not", advice='Start with "No" or with "Not every".'
        ),
    ),
    (
        rf"\b(?:and|but|then|while)\b.*\b(?:an)?other (?:{COLOUR}|square|tile|cell|one|neighbo)",
        suspicions.may_be_other_than_that,
        Doubt(
            'has "other", which may leave out my square, or the square that was just named',
            advice='Count them all at once, as in "there are at least 2 red squares in my row".',
        ),
    ),
    (
        r"\b(?:an?|no) different colou?r\b",
        suspicions.counts_colours,
        Doubt("does not say what it is different from", advice='Type "a square that is not my colour".'),
    ),
    (
        r"n[o']t (?:one|a single) colou?r\b",
        suspicions.counts_colours,
        Doubt("may mean no colour, or more than one", advice='Type "at least 2 different colours".'),
    ),
    (
        rf"\b{COLOUR} 1 ",
        suspicions.is_of_a_whole_side,
        Doubt('has a "1" that may be a distance', advice='Type "1 step directly" and the direction.'),
    ),
    (
        rf"^{COLOUR}(?:s| squares) are ",
        suspicions.is_far_off,
        Doubt("may mean some of them, or all", advice='Start with "A" or "Every".'),
    ),
    (
        r"\bruns? in rainbow order\b",
        suspicions.always,
        Doubt("may or may not let a colour be skipped", advice='Type "are in rainbow order" if one may be.'),
    ),
)
