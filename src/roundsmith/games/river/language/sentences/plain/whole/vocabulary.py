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
    land until when while if can may - ( ) , set here together only once go goes going gone come comes
    coming take takes taking taken bring brings bringing brought leave leaves leaving left keep keeps kept put
    add stay stays remain remains wait waits follow follows join joins tag tags sit sits hold holds fit fits
    friend partner row rows rowing return returns share shares room guard watch stand mind safe forget drops
    question assuming exceptions exception welcome among included counting home
""")
# One of these is enough to make such a clause speak of play.
_OF_PLAY = word_set("""
    ride rides riding ridden cross crosses crossing crossings crossed board boards aboard ashore travel
    travels carry carries carried carrying load loads cargo trip trips seat seats passenger passengers
    companion companions company escort escorts accompany accompanies accompanied unaccompanied solo supervise
    alone unattended weight weigh weighs weighing heavier lighter total limit limits limited cap capped
    max maximum minimum exactly twice empty full allowed permitted banned barred forbidden prohibited
    required needed mandatory compulsory supposed reserved must should need needs requires demands separately
""")
# So are these, in which each word by itself could as well tell a story.
_TURNS = re.compile(
    r"\b(?:(?:go|goes|come|comes|tags?|stays?|joins?|follows?|waits?|sits?|shares?)(?: back)? "
    r"(?:with|along|too|as well|in boat|by \w+self|out$|put|on (?:bank|land)|behind|next)"
    r"|(?:stays?|waits?|follows|lands|arrives)$|stays? off|keeps? out|have to|got to|is to|off (?:it|_name)$"
    r"|not with"
    r"|no go"
    r"|(?:can|may) only|(?:do|is) (?:too|as well)$|out of question|not welcome|is out$|is either"
    r"|(?:takes?|brings?) (?:no|only|both|a friend|\w+ with)|(?:and|is) (?:nobody|nothing) else"
    r"|you (?:take|bring|leave|row back|add)|(?:can|may|will) not(?: be| come| go| follow| stay)?$|can come$"
    r"|fits?|no room|no other can|nothing else (?:can|may)|stays? home|at (?:least|most))\b"
    r"|^(?:do not |never |always |just |only )?(?:take|bring|leave|keep|put|add|wait|make it|do it)\b"
    r"|^no _name\b"
)


_STUMBLES = re.compile(
    r"\btrips? (?:you|over|up|on)\b|\bcarr(?:y|ies|ied) (?:\S+ )?(?:off|away)$|\b(?:is|gets?) cross$"
)


def clause_of_play(event: Sequence[Token]) -> Sequence[Token]:
    """The first of its clauses that speaks of play, and has no word of a story."""
    return next(filter(_is_all_play, _clauses(event)), ())


def _clauses(event: Sequence[Token]) -> Iterator[list[Token]]:
    for is_a_pause, tokens in groupby(event, lambda token: token.word in (".", "!", ";", ":", ",")):
        if not is_a_pause:
            yield [*tokens]


def _is_all_play(clause: Sequence[Token]) -> bool:
    words = {token.word for token in clause if not token.kind}
    line = " ".join("_name" if token.kind in NAMES else token.word for token in clause)
    is_a_story = not words <= _NEUTRAL | _OF_PLAY or _STUMBLES.search(line)
    return not is_a_story and bool(words & _OF_PLAY or _TURNS.search(line))
