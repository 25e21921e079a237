"""The sorts of word that matter in free text, and guesses at the part of speech of any other."""

import re
from collections.abc import Sequence

from roundsmith.games.river.language.sentences.rule import PREYING
from roundsmith.games.river.language.sentences.tokens import NAMES
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token

EXCEPTIONS = word_set("unless except excepted exempt provided providing excluding barring count counts")
HINGES = word_set("if when whenever while unless except provided providing whether otherwise")
LIMITING = (
    HINGES
    | EXCEPTIONS
    | word_set("""
    alone together unattended unsupervised unwatched unguarded aboard ashore twice thrice must should
    crossings trips ride rides riding rode ridden cross crosses crossed boards boarding carry carrying travel
    travels separated previous consecutive outnumber outnumbers outnumbered outweigh outweighs whichever
    minus exactly weigh weighs weighing weight heavier lighter heaviest lightest fewer solo smaller bigger
    larger smallest biggest largest apart besides rarely seldom often occasionally might maybe perhaps
    probably randomly overnight banks odd numbered applies apply regardless especially usually mostly
    sometimes skips likewise ditto versa max maximum min minimum limit limited required compulsory mandatory
    needed
""")
)
# An event that says all is well tells when a rule does not fire.
HARMLESS = word_set("""
    safe fine ok okay alright allowed happy content calm survive survives behave behaves spare spares ignore
    ignores tolerate tolerates harmless unharmed peaceful friendly may immune floats lives
""")
OF_THE_GAME = word_set("""
    boat bank side cargo load loads object objects passenger passengers crossing trip voyage time times there
    company way
""")
PRONOUNS = word_set("it he she they him her them")
_SUBJECTS = word_set("it he she they you there everyone everybody everything something nobody nothing")
_HELPING = word_set("is 's was will would have do can get gets start begin might")
SMALL = word_set("""
    a and or but nor , so then with without of in on at to by from for as than that which who its his her
    their this these those plus minus unless less across thus towards besides always sometimes perhaps yes no
    not under over near next beside behind after before during until against between among within inside
    outside around along together alone too also both all each either neither other others any some more most
    where whose if when while once only just even still again right left back per versus vs like into onto off
""")
PREYS = re.compile(rf"\b{PREYING}(?: a| any)?$")
_ODD_VERBS = word_set("fly bully reply sing bring spring feed need stampede")


def is_of_the_game(token: Token) -> bool:
    return token.kind in NAMES or token.word in OF_THE_GAME or token.word in LIMITING


def is_a_verb(token: Token, is_plural: bool = False) -> bool:
    word = token.word
    if word in _HELPING:
        return True
    if token.kind or not word.isalpha() or word in SMALL or word in _SUBJECTS or word in OF_THE_GAME:
        return False
    if is_plural:
        return not word.endswith(("ing", "ed", "ly")) or word in _ODD_VERBS
    return word.endswith("s") and not word.endswith("less")


def reads_as_a_clause(text: Sequence[Token], subject_size: int | None) -> bool:
    """Whether it starts like a sentence, and not like one more item of a list."""
    if len(text) < 2 or text[0].word in _HELPING:
        return False
    if subject_size:
        rest = [
            token
            for token in text[subject_size:]
            if (not token.word.endswith("ly") or token.word == "fly")
            and token.word not in ("all", "both", "just", "only", "still")
        ]
        return bool(rest) and is_a_verb(rest[0], is_plural=True)
    if text[0].word in _SUBJECTS or text[0].word in ("over", "off", "down", "out"):
        return True
    return (
        text[0].word not in SMALL - {"a", "no", "its", "his", "her", "their", "that", "this"}
        and not is_a_deed(text[0].word)
        and any(is_a_verb(token, True) for token in text[1:])
    )


def is_a_deed(word: str) -> bool:
    return word.endswith("ing") and word not in ("lightning", "morning", "evening", "king")
