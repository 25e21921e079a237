"""The event is free text, so it is checked for words that ought to be part of the condition."""

import re
from collections.abc import Callable, Sequence

from roundsmith.games.river.language.sentences.tokens import NAMES
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token

_CONDITIONAL = word_set("unless except provided providing if")
_LIMITING = _CONDITIONAL | word_set("""
    when whenever while whilst once only without alone together unattended unsupervised unwatched unguarded
    aboard ashore twice thrice must should crossing crossings trip trips ride rides riding banks separated
    previous consecutive outnumber outnumbers whichever whether minus otherwise exactly weigh weighs weighing
    heavier lighter heaviest lightest insists island carrying
""")
# These limit a rule only beside a word of the game, or where no clause has said what the condition is.
_LIMITING_AT_TIMES = word_set("""
    until till before after apart empty full times either least weight object objects passenger passengers
    return seat seats needs need wants requires
""")
_GAME_WORDS = _LIMITING - _CONDITIONAL | word_set("boat bank side there you cargo load way away around")
# An event that says all is well tells when a rule does not fire.
_HARMLESS = word_set("""
    safe fine ok okay alright allowed happy content calm survive survives behave behaves spare spares protect
    protects guard guards save saves ignore ignores tolerate tolerates harmless unharmed peaceful friendly
    may stops prevents prevent
""")
_PAIRS = word_set("nothing+happens way+back way+across long+as get+along is+there is+away left+with left+on")
_PAIRS |= word_set("to+stop left+behind to+go to+cross to+board to+sail to+travel to+row")
# "Cannot sleep" is a bad event, where "does not eat the goat" is none.
_FAILINGS = word_set("find sleep swim resist help stop decide survive make take cope breathe see")
_HELPING = word_set("is 's was will would have do can get gets start begin")
_SMALL = word_set("""
    a and or but nor , so then with without of in on at to by from for as than that which who its his her
    their this these those plus minus unless less across sans thus towards besides always sometimes perhaps
    yes no not
""")
_DOINGS = word_set("leave leaves leaving row take bring carry put cross ferry sail keep let")
_LEADING_ON = word_set("""
    and or but nor not never even including especially though although however save than except
    excluding barring only just also still mostly usually sometimes always regardless whether as
""")
_ASIDE = re.compile(
    r"\b(?:(?:every|each|nth) (?:\S+ )?(?:crossing|trip)|nth time|in a row|barring"
    r"|(?:bank|side|back|across) only|on (?:left|right|other) (?:bank|side))\b"
    r"|(?:\(|\bbut|\bwhere) name \S*(?:s|will|can)\b"
)
_PLACING = word_set("behind back across over near next beside left alone right just even only still")
_PRONOUNS = word_set("it he she they")
_SUBJECTS = _PRONOUNS | word_set("you there everyone everybody something nobody nothing")
_POSSESSIVES = word_set("its his her their")


def limiting_word(event: Sequence[Token], has_condition: bool = False) -> Token | None:
    """The first word that may limit the rule, and so cannot be passed over as part of the message."""
    # The bank itself may be the subject: "The unattended bank caves in".
    first = 2 if has_condition and [token.word for token in event[1:2]] == ["bank"] else 0
    for at in range(first, len(event)):
        if event[at].kind not in ("name", "quoted") and _limits(event, at, has_condition):
            return event[at]
    return None


def _limits(event: Sequence[Token], at: int, has_condition: bool) -> bool:
    word = event[at].word
    before = [token.word for token in event[max(at - 2, 0) : at]]
    after = [token.word for token in event[at + 1 : at + 3]]
    last, following = "".join(before[-1:]), "".join(after[:1])
    if (
        (last == "not" and word in _FAILINGS)
        or (last, word) in (("survive", "trip"), ("falls", "apart"), ("fall", "apart"))
        or (word, at) == ("either", 0)
    ):
        return False
    if word in _LIMITING or word in _HARMLESS or f"{word}+{following}" in _PAIRS:
        return True
    is_a_figure = word != "one" or (last not in ("no", "each", "every") and following != "another")
    if (
        word in _LIMITING_AT_TIMES
        or event[at].kind == "ordinal"
        or (event[at].kind == "number" and is_a_figure)
    ):
        beside = [*event[max(at - 1, 1) : at], *event[at + 1 : at + 4]]
        return not has_condition or any(
            (_is_of_the_game(other) and other.word != "you") or other.word in _PRONOUNS for other in beside
        )
    if not has_condition and (word in _DOINGS or (word in ("bank", "side") and at > 1)):
        return True
    if word in ("boat", "bank", "side", "board", "land"):
        is_described = word != "boat" and at > 1 and following in ("you", "that", "behind", "where")
        return is_described or not {"in", "on", "at", "inside"}.isdisjoint(before)
    if word in ("with", "near", "left", "next", "in", "on") and at and event[at - 1].kind in NAMES:
        is_after_subject = all(token.word in ("a", "any") for token in event[: at - 1])
        return is_after_subject or (
            word in ("with", "near") and any(t.kind in NAMES for t in event[at + 1 : at + 3])
        )
    if word == "not":
        is_a_state = last == "is" or before == ["there", "will"]
        return not {"there", "around", "with", "near", "eaten"}.isdisjoint(after) or not (
            is_a_state or following in _FAILINGS
        )
    if word in ("no", "none", "neither", "nobody", "nothing"):
        return not at and (not has_condition or any(token.kind in NAMES for token in event[1:2]))
    return (word == "never" and last != "have") or (
        word == "can" and following not in ("not", "smell", "hear", "see")
    )


def _is_of_the_game(token: Token) -> bool:
    return token.kind in NAMES or token.word in _GAME_WORDS


def runs_on(event: Sequence[Token]) -> bool:
    """Whether its last words bear on what follows, as in "gets sick, even" before "if the dog is there"."""
    pause = max(
        (at for at, token in enumerate(event) if token.word in (",", ".", ";", "(", "but", "though")),
        default=None,
    )
    last = [] if pause is None else event[pause + 1 :]
    is_aside = any(
        token.word in _HARMLESS or token.word in ("not", "never", "this", "applies") for token in last
    )
    return bool(event) and (event[-1].word in _LEADING_ON or is_aside)


def times_or_places(event: Sequence[Token], is_named: Callable[[Token], bool]) -> Token | None:
    """In an event after "If ..., then", words that say when or where, or who prevents it."""
    text = " ".join(
        "name"
        if token.kind in NAMES and not is_named(token)
        else "nth"
        if token.kind == "ordinal"
        else token.word or "_"
        for token in event
    )
    found = _ASIDE.search(text)
    return event[text.count(" ", 0, found.start())] if found else None


def stray_condition(event: Sequence[Token]) -> tuple[Token, bool] | None:
    """A word such as "unless" in an event after "If ..., then", and whether it surely limits the rule."""
    words = ["", *(token.word for token in event), "", ""]
    for at, token in enumerate(event):
        last, word, following, third = words[at : at + 4]
        is_long_as = word in ("as", "so") and (following, third) == ("long", "as")
        if token.kind == "name" or last in ("as", "is", "have", "even"):
            continue
        if word in ("unless", "provided", "providing") or (
            word in ("only", "except") and following in ("if", "when")
        ):
            return token, True
        rest = event[at + 1 :]
        if is_long_as or (word in _CONDITIONAL and any(map(_is_of_the_game, rest))):
            # "Eats everything except the corn" may be all message.
            return token, word != "if" and len(rest) > 1 and any(map(_is_of_the_game, rest))
    return None


def can_open(event: Sequence[Token]) -> bool:
    """Whether a sentence that starts so starts with its event."""
    word = event[0].word
    is_doing = word.endswith("ing") and not word.endswith(("thing", "lightning")) and event[0].value is None
    return (
        not is_doing
        and (word not in _DOINGS or bool(event[0].value) or word == "ferry")
        and (word not in _SMALL or word in ("a", "this") or word in _POSSESSIVES)
    )


def opens_with_joiner(event: Sequence[Token]) -> bool:
    return event[0].word in ("and", "or", "but", "unless", "without", "while")


def is_a_clause(event: Sequence[Token]) -> bool:
    """Whether it starts like a sentence, and not like one more item of a list."""
    if len(event) < 2 or event[1].word == "else" or event[0].word in _HELPING:
        return False
    first, second = event[:2]
    if first.word in ("either", "any", "both", "a") and second.kind in NAMES:
        return any(map(is_a_verb, event[2:]))
    if first.word in _SUBJECTS:
        return second.word not in ("and", "or", ",")
    if first.kind in NAMES and second.word == "and":
        return len(event) > 3 and event[2].kind in NAMES and is_a_verb(event[3], is_plural=True)
    if first.kind in NAMES:
        return is_a_verb(second, is_plural=bool(getattr(first.value, "name", "")))
    if (
        first.word in _SMALL - _POSSESSIVES - {"a", "no"}
        or first.word in _PLACING
        or first.word.endswith("ing")
    ):
        return False
    head = next((at for at, token in enumerate(event) if token.word in ("and", "or", ",")), len(event))
    return (head > 1 and second.kind not in NAMES) or any(map(is_a_verb, event[1:head]))


def is_a_verb(token: Token, is_plural: bool = False) -> bool:
    word = token.word
    if word in _HELPING:
        return True
    if token.kind or not word.isalpha() or word in _SMALL or word in _LIMITING or word in _LIMITING_AT_TIMES:
        return False
    return (
        not word.endswith(("ing", "ed", "ly"))
        if is_plural
        else word.endswith("s") and not word.endswith("less")
    )
