"""The doubts about a whole statement, and the words that call for each."""

import re

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.review import suspicions
from roundsmith.games.gps.language.sentences.review.pooling import POOLINGS
from roundsmith.games.gps.language.sentences.review.refusals import (
    COLOUR,
    IF_I_STOOD,
    KIND,
    REFUSALS,
    STAND_THERE,
)
from roundsmith.games.gps.language.sentences.review.suspicions import Test
from roundsmith.language.grammar import Doubt

_WAY = "(?:behind|in front|ahead|(?:north|south|east|west) of|(?:to|on) my)"


def _warning(why: str, advice: str) -> Doubt:
    return Doubt(why, advice=advice, code="doubtful-sentence")


_SECOND_OBJECT = (
    rf"^i\b.* (?:to|beside|touching|touch|border|of) (?:an?|the) {COLOUR}(?: \w+)?,? (?:and|or|but not)"
    rf" (?:an? )?{COLOUR}(?: square)?"
)
_REPEAT_IT = 'Repeat the words that it belongs to, as in "next to a red square and next to a blue square".'


# The words that call for each check, its test, and the doubt.
CHECKS: tuple[tuple[str, Test, Doubt], ...] = (
    *REFUSALS,
    *POOLINGS,
    (
        r"\b(?:steps?|squares?) (?:across|over) from (?:me|mine|my square)\b",
        lambda *_: True,
        _warning(
            "may mean along my row, or in any direction. It is read as in any direction",
            'Type "steps away" for this reading, or add "in my row" for the other.',
        ),
    ),
    (
        r"\bcolou?rs (?:are|lie) (?:more than|at least|over|f[ua]rther than) ",
        suspicions.is_far_off,
        _warning(
            "may count the colours that have a square so far away, or that have no nearer one. It is read as "
            "the first",
            'Type "colours appear" for this reading, or count the colours "within" so many steps.',
        ),
    ),
    (
        r"\bboth [^,]* and [^,]* in a (?:straight|direct) line\W*$",
        suspicions.has_one_line_of_two,
        _warning(
            'may mean "in a straight line" for both places. It is read for the second only',
            'Put "directly" before each place that is a straight line.',
        ),
    ),
    (
        r"^(?!.*\b(?:reach|get to|nearest|closest)\b).* or ",
        suspicions.measures_to_the_nearer,
        _warning(
            "may measure to either line, or to the nearer one. It is read as to the nearer",
            'Write a part for each line, joined by "and" or "or".',
        ),
    ),
    (
        r"\bi(?: am|'m) [^,]*\b(?:to|from) (?:the|an?|any) (?:\w+ )?(?:edge|wall|border|side|corner|cent\w+"
        r"|middle|top|bottom|row|column)\b[^,]* (?:than|as) (?!to |from |i\b)",
        suspicions.measures_to_a_square,
        _warning(
            "may compare with that square's distance from the same place. It is read as with its distance"
            " from me",
            'Type "than to" for this reading. For the other, start with that square, as in "The black square'
            ' is further from the north edge than me".',
        ),
    ),
    (
        r"^(?:my|i|the)\b(?!.*\bthere\b.*\bthere\b).* (?:than|as) there (?:is|are) "
        r"(?!.*\b(?:me|my|it|there)\b)",
        suspicions.shares_a_place,
        _warning(
            "may make its second count in that place too, or on the whole grid. It is read as in that place",
            'Leave out "there are" for this reading, or end with "on the grid" for the other.',
        ),
    ),
    (
        r"^(?:if|after|when)\b.*(?:,|\bwould\b|'d\b|\bwill\b).*\bcurrent(?:ly)?\b"
        r"|^(?!if|after|when).*\bcurrent(?:ly)?\b.* (?:if|after|when) ",
        suspicions.moves_me,
        _warning(
            'has "current", which may be before the move, or after it. It is read as after it',
            'Leave out "current" for this reading. For the other, say it with no move.',
        ),
    ),
    (
        rf"{IF_I_STOOD}(?:on|in|at|next to|beside|adjacent to|somewhere)\b",
        suspicions.is_a_condition,
        _warning(
            "may be a condition, or may suppose that I stand elsewhere. It is read as a condition",
            STAND_THERE,
        ),
    ),
    (
        r"^(?!.*\b(?:edge|wall|way|far|until|till|line|eventually|point)\b)"
        r"(?=.*\b(?:if|when) (?:i|you) (?:move|moved|go|went|step|stepped)\b)"
        rf".*\b(?:step|land|tread|set foot) on(?:to)? (?:an? |the |{COLOUR})",
        suspicions.walks_to_the_edge,
        _warning(
            "may mean one step, or a walk to the edge. It is read as a walk to the edge",
            'Add "to the edge" for this reading, or type "one step" and "I would be on" for the other.',
        ),
    ),
    (
        r"\bbut not in\b",
        suspicions.denies_a_number,
        _warning(
            "may count the squares that are in one place and not the other. It is read as two counts",
            'Give each place its own number, or type "that are not in" for the other reading.',
        ),
    ),
    (
        r"\b(?:right|just|immediately)\b",
        suspicions.overfills_a_square,
        _warning(
            "counts several squares in a place that has just one", 'Type "directly" for the straight line.'
        ),
    ),
    (
        r"(?:^| and )(?:one|two|three|\d) squares? (?:ahead|behind|in front|to (?:the|my) (?:left|right))"
        r" is ",
        suspicions.is_of_a_whole_side,
        _warning(
            "may count squares, or give a distance. It is read as a count",
            'Type "exactly one square" for this reading, or start with "the square 1 step".',
        ),
    ),
    (
        rf"{_SECOND_OBJECT} in my (?:row|column)\W*$",
        suspicions.always,
        _warning(
            "may place its second square as it does the first. It is read as anywhere there", _REPEAT_IT
        ),
    ),
    (
        r"^(?:no|none)\b[^,]* as many\b|(?<!exactly )\bas many [^,]* as any other\b",
        suspicions.is_an_equality,
        _warning(
            "may mean just as many, or at least as many. It is read as just as many",
            'Type "the same number of" or "at least as many".',
        ),
    ),
    (
        r"\b(?:than|as|and|but|or)\b",
        suspicions.limits_one_side,
        _warning(
            "limits just one of its two places, and may mean that for both. It is read for the one",
            'Give each place its limit, or put "anywhere" before the one that has none.',
        ),
    ),
    (
        r"\b(?:colou?r|match\w*)\b",
        suspicions.matches_itself,
        _warning(
            "is read as counting my own square, which always has my colour",
            'Type "other square" to leave it out, or end with ", including my square".',
        ),
    ),
    (
        r"\b(?:than|twice|repeat\w*|majority|beats? \w+(?= or [^,]* by ))\b.* or ",
        suspicions.pools_a_choice,
        _warning(
            'has "or", which may mean each by itself or all together. It is read as all together',
            'For each by itself, write a part for each, joined by "and".',
        ),
    ),
    (
        r"\bbut (?:none|only|just)\b",
        suspicions.may_be_of_those,
        _warning(
            "may or may not be about the squares of its first part. It is read as about any squares",
            'For those squares, give the second part both places, as in "in my row and on an edge".',
        ),
    ),
    (
        rf"\b(?:least|most|than) \w+ {KIND} and (?:\d+|one|two|three|four|five) {COLOUR}",
        suspicions.always,
        _warning(
            "may or may not bound its second number too. It is read as exactly that number",
            'Put "exactly" or the same bound before the second number.',
        ),
    ),
    (
        rf"\bthere are {COLOUR}(?:s| squares) both\b",
        suspicions.is_one_count,
        _warning(
            "may mean some in each place. It is read as one square that is in both",
            'Type "there is a" for this reading, or write a part for each place.',
        ),
    ),
    (
        rf"\bthere are {COLOUR}(?:s| squares) .* but not ",
        suspicions.is_one_count,
        _warning(
            "may mean none in the second place. It is read as one square that is in the first and not the"
            " second",
            'Type "there is a" for this reading, or "but there are no ..." for the other.',
        ),
    ),
    (
        rf"\bthere(?: is not| isn't|'s not) an? {KIND}[^,]* and an? {COLOUR}",
        suspicions.has_parts,
        _warning(
            'may have both parts under its "not". It is read as denying only the first',
            'Type "no" before each colour that is not there.',
        ),
    ),
    (
        r"\b(?:looking|facing|pointing) (?:north|south|east|west) at (?:an?|the) ",
        suspicions.always,
        _warning(
            'has "at", which is read as where I stand, and not as what I look at',
            'Type "on" for this reading. For the other, add a part such as "the square ahead is blue".',
        ),
    ),
    (
        rf"^the square .* (?:and|but) (?:directly )?{_WAY}\b[^,]* is {COLOUR}",
        suspicions.has_parts,
        _warning(
            "may mean just one square in its second part too. It is read as any square that way",
            'Type "the square" again for one square, or "there is a" for any.',
        ),
    ),
    (
        r"\bdiagonal (?:to|from) me\b",
        suspicions.mentions(m.Steps(2, 2)),
        _warning(
            "may mean the four squares at my corners, or the slanting lines. It is read as the four",
            'Type "diagonally next to me" or "on my diagonals".',
        ),
    ),
    (
        rf"^there.* next to an? {KIND} {_WAY}\b",
        suspicions.is_one_count,
        _warning(
            "may place either of its squares. It is read as placing the second",
            'Put "that is" before the place for this reading, or move the place before "next to".',
        ),
    ),
    (
        r"\bthe squares beside me (?:are|have|match|share)\b",
        suspicions.always,
        _warning(
            "may mean all my neighbours, or those on my left and right. It is read as all",
            'Type "my neighbours", or "the squares to my left and right".',
        ),
    ),
    (
        r"\b(?:if|when|whenever) i (?:face|look) ",
        suspicions.is_a_condition_on_sides,
        _warning(
            "may be a condition, or may suppose that I turn. It is read as a condition",
            'Type "if I am facing" for this reading, or "if I faced" for the other.',
        ),
    ),
    (
        r"\bmy row(?: is|'s) (?:row )?(?:\w+ or )?(?:higher|lower|above|below|over|under)\b(?! row)",
        suspicions.mentions(m.Measure(m.ME, "row")),
        _warning(
            "may go by the row's number, or by its height on the grid. It is read as by number",
            'Type "my row number" for this reading, or "I am north of row 3" for the other.',
        ),
    ),
    (
        r"(?:^|, |\b(?:and|(?<!all )but|if|then) )one of (?:my|the) (?!following)",
        suspicions.counts_just_one,
        _warning(
            "may mean just one, or at least one. It is read as just one",
            'Type "exactly one of" for this reading, or "at least one of" for the other.',
        ),
    ),
    (
        r"\b(?:closer|nearer) to the (?:north|south|east|west) than\b",
        suspicions.compares_places,
        _warning(
            "may mean closer to me, or closer to that edge. It is read as closer to me",
            'Type "less north than" for this reading, or "closer to the north edge than" for the other.',
        ),
    ),
    (
        r"\b(?:ahead|in front)\b.* behind it\b",
        suspicions.mentions(m.Line("front")),
        _warning(
            'has "behind it", which may mean beyond it. It is read as on the side toward my back',
            'Type "in front of it" for the square beyond it.',
        ),
    ),
    (
        r"^(?:if|after|when)\b.*, .*\bhere\b",
        suspicions.moves_me,
        _warning(
            'has "here", which may be where I am, or where I would be. It is read as where I would be',
            'Type "me" for this reading.',
        ),
    ),
    (
        r"\b(?:walk|go|move) to the (?:edge|wall|border) (?:in front|ahead|behind|(?:to|on) my)\b.* without ",
        lambda text, _: not re.search(r"\b(?:straight|directly|route|path|way)\b", text),
        _warning(
            "may mean in a straight line, or by any route. It is read as by any route",
            'Type "reach" for this reading, or "walk straight to" for the other.',
        ),
    ),
    (
        r"\b(?:rook|castle|bishop|queen)\b",
        suspicions.counts_blockers,
        _warning(
            "may or may not let the piece land on the square that blocks it. It is read as letting it",
            'Count just the other colours, as in "non-black squares", for the other reading.',
        ),
    ),
)
