"""A message tells a story. A clause that has only the game's own words is more likely part of the rule."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from roundsmith.games.river.language.sentences.tokens import NAMES
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token

# These say neither that something happens, nor what is allowed.
_NEUTRAL = word_set("""
    is 's was be been being have had do did will would shall get gets got make makes made a and or but nor so
    then with without of in on at to by from for as than that this these those its his her their your it he
    she they him them you there itself himself herself themselves not no never also too well just all both
    either neither each every other others another else any anything nothing nobody none something everything
    everyone more most least fewer less own same very up off out over under onto into away along back across
    next last before after behind near far starting boat bank banks side river way time times object objects
    which who what always still already again even sure better want wants about able fellow extra free open
    land until when while if can may - ( ) , set here together only once go goes going gone come comes coming
    take takes taking taken bring brings bringing brought leave leaves leaving left keep keeps kept put add
    stay stays remain remains wait waits follow follows join joins tag tags sit sits hold holds fit fits
    friend partner row rows rowing return returns share shares room guard watch stand mind safe forget drops
    question assuming exceptions exception welcome among included counting following combined many gotta okay
    spare remaining avoid remember sole nowhere towards belongs elsewhere see expects ferry down having home
""")
# One of these is enough to make such a clause speak of play.
_OF_PLAY = word_set("""
    ride rides riding ridden cross crosses crossing crossings crossed board boards aboard ashore travel
    travels carry carries carried carrying load loads cargo trip trips seat seats passenger passengers
    companion companions company escort escorts accompany accompanies accompanied unaccompanied solo supervise
    alone unattended weight weigh weighs weighing heavier lighter total limit limits limited cap capped max
    maximum minimum exactly twice empty full allowed permitted banned barred forbidden prohibited required
    needed mandatory compulsory supposed reserved must should need needs requires demands escorted separately
""")
# So are these, in which each word by itself could as well tell a story.
_TURNS = re.compile(
    "|".join(
        (
            # Who goes along, and who does not
            r"\b(?:go|goe|come|tag|stay|join|follow|wait|sit|share)s?(?: back| in)? "
            r"(?:with|along|too|as well|in boat|by \w+self|out$|out of boat|put|on (?:bank|land)|behind"
            r"|next)\b",
            r"\b(?:stays?|waits?|follows|lands|arrives)$|\bstays? (?:off|home)|\bkeeps? (?:out|watch)",
            r"\b(?:do|is) (?:too|as well|out)$|\bsits that one out|\bis left with|\bis on (?:a )?bank$",
            r"\b(?:take|bring)s? (?:no|only|both|a friend|\w+ with)\b|\byou (?:also )?(?:take|bring|leave"
            r"|add)\b",
            r"\b(?:nobody|nothing) else\b|\bno other can|\bboat to \w+self|\bis (?:either|one of)\b"
            r"|\bone of them is",
            # What is allowed
            r"\b(?:have|got|is) to\b|\bgotta\b|\b(?:can|may) only\b|\bcan come$|^not at all|\bonly okay"
            r"|\bokay just",
            r"\b(?:can|may|will) not(?: be| come| go| follow| stay)?$|\bno go\b|\bout of question"
            r"|\bnot welcome",
            r"\bfits?\b|\bno room|\bat (?:least|most)\b|\bholds (?:just|only)|\btoo many\b|\bbelongs"
            r"|\bexpects",
            # Orders to the player
            r"^(?:do not |never |always |just |only |remember to |forget about )?"
            r"(?:take|taking|bring|bringing|ferry|leave|keep|put|add|wait|avoid|make it|do it|see to it)\b",
            r"^(?:no _name|(?:not|never|only) (?:with|under))\b",
        )
    )
)
_STUMBLES = re.compile(
    r"\btrips? (?:you|over|up|on)\b|\bcarr(?:y|ies|ied) (?:\S+ )?(?:off|away)$|\b(?:is|gets?) cross$"
    r"|\ba fit\b|\byou trip\b"
)


def clause_of_play(event: Sequence[Token]) -> Sequence[Token]:
    """The first of its clauses that speaks of play, and has no word of a story."""
    return next(filter(_is_all_play, _clauses(event)), ())


def has_words_of_play(event: Sequence[Token]) -> bool:
    """Whether any of its clauses speaks of play, be it in a story."""
    return any(map(_speaks_of_play, _clauses(event)))


def _clauses(event: Sequence[Token]) -> Iterator[list[Token]]:
    for is_a_pause, tokens in groupby(event, lambda token: token.word in (".", "!", ";", ":", ",", "or")):
        if not is_a_pause:
            yield [*tokens]


def _speaks_of_play(clause: Sequence[Token]) -> bool:
    line = " ".join("_name" if token.kind in NAMES else token.word for token in clause)
    return not _STUMBLES.search(line) and bool(_OF_PLAY.intersection(line.split()) or _TURNS.search(line))


def _is_all_play(clause: Sequence[Token]) -> bool:
    return (
        _speaks_of_play(clause) and {token.word for token in clause if not token.kind} <= _NEUTRAL | _OF_PLAY
    )
