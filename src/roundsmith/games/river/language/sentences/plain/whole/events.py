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
_DEMANDING = word_set("must should may can needs need refuses insists only not never have")
_COUNTING = word_set("counts count exempt excepted")
_MORE = _COUNTING | word_set(
    "if when whenever while whilst unless provided once next later again ride crossing crossings trip trips"
    " soon order even whether regardless anywhere matter allowed limit max maximum room fit fits stays"
)
_TIMING = word_set("when whenever while whilst once after until till")
_OF_PLAY = word_set("""
    boat bank banks side cargo load aboard ashore alone together unattended unsupervised unwatched unguarded
    ride rides ridden cross crosses crossed crossing crossings trip trips leave left landing watching there
    weigh weighs outnumber outnumbers separated full empty place
""")
_HELPING = word_set("is 's was will would have do can get gets start begin")
_SMALL = word_set("""
    a and or but nor , so then with without of in on at to by from for as than that which who its his her
    their this these those plus minus unless less across sans thus towards besides always sometimes perhaps
    yes no not
""")
_LEADING_ON = word_set("""
    and or but nor not never even including especially though although however save than except
    excluding barring only just also still mostly usually sometimes always regardless whether as
""")
# Others that must be there too.
_WHO_ELSE = re.compile(
    r"\b(?:any|every|each) (?:other )?\S+ (?:on board|aboard|there|in boat|left)\b|\bany other passenger"
    r"|\bwith name (?:aboard|on board|in boat)|\bin a full boat\b"
    r"|\bname (?:left (?:there|behind|on)|aboard|on board|there|waiting|on (?:it|that bank)) \w"
)
_ASIDE = re.compile(
    r"\b(?:(?:every|each|nth) (?:\S+ )?(?:crossing|trip)|nth time|on nth(?= you| it|$| [,.])|in a row|barring"
    r"|(?:bank|side|back|across) only|on (?:left|right|other|its|his|her|your) (?:bank|side))\b"
    r"|(?:\(|\bbut|\bwhere) name \S*(?:s|will|can)\b"
    # Chance, or a limit in words that no grammar knows.
    r"|\b(?:flip|toss|roll) a (?:coin|die)\b|^name .*\bthere$"
    r"|\b(?:sometimes|occasionally|usually|rarely|seldom|half (?:of )?time|every (?:other|nth|\d+) time"
    r"|only (?:at|on|in|once|twice|after|before|during|with)|on way(?! down)|on one journey)\b"
    # A demand, even if a story goes with it.
    r"|\b(?:must|can not|may not|can only|may only)(?: not| only| have| be)? (?:ride|ridden|cross|crossed"
    r"|board|(?:take|carry|bring|leave) (?:only )?name|(?:come|go|row) back|with (?:them|it|him|her|name)"
    r"|left|taken back)\b"
    r"|\bthere (?:must|should|(?:can|may) (?:not|only)|have to)(?: not| only)? be\b"
    r"|\b(?:must|(?:can|may) (?:not|only))(?: not| only)? (?:weigh|outweigh|outnumber)\b"
    r"|\b(?:no|only) (?:\S+ ){1,2}(?:is )?allowed\b|\b(?:limit|max|maximum) (?:\w+ ){0,2}\d"
    r"|\broom for (?:name|one|two|\d|only)"
    r"|\bmust (?:guard|watch|mind|escort|accompany)\b"
    r"|\b(?:must|have to|needs? to|should)(?: not| also)? (?:(?:come|go) (?:along|too|with|as well)|rest"
    r"|(?:guard|watch|mind) (?:it|him|her|them|_|name)|keep a eye|stay empty|be (?:too|as well|going"
    r"|waiting))\b"
    r"|\bonly (?:holds?|fits?|takes?|carries) (?:\d|one|two|three)|\btakes (?:up )?(?:whole|entire) boat"
    r"|^make sure\b|\btoo \w+ to (?:cross|ride|board)\b"
    # An exception that is tacked on.
    r"|(?:,|\(|\bbut) (?:not|apart from|other than) (?:counting |in front of )?(?:name|_)|, if present$"
    r"|\buntil (?:turn|trip|crossing) \d|\bwith any other\b|^anything else\b"
    # A place, a time or a load that is tacked on.
    r"|\([^)]*\b(?:only|bank|side|trips?|crossings?|way|cancels|blocks)\b"
    rf"|{_WHO_ELSE.pattern}|\b(?:above|over|under|below) weight\b"
    r"|\bunattended name\b|\b(?:turn|trip|crossing)s? later\b|\bnext time$"
    # A second sentence that widens or narrows the rule.
    r"|[.;] (?:name too$|ditto\b|same (?:goes )?for name|name is (?:free|ignored)\b"
    r"|name (?:block|cancel|negate|scare)s?\b)"
    r"|\bsame goes for name|\bvice versa"
    # All is well.
    r"|^[^.;]*\b(?:is|'s) (?:only )?(?:safe|fine)$|\bcan not (?:eat|bite|attack|touch) |\bleaves \S+ alone$"
    r"|\bget along$|\ball is well\b"
    # A further object that holds the event off, or sets it going.
    r"|\b(?:until|till|as soon as|once|when|whenever|while|before|after) name\b"
    r"|\b(?:absence of|presence of|without|adding|so (?:do|will|is)) name\b|\bname (?:'s presence|being)\b"
    r"|\b(?:anything|whoever) else (?:is )?(?:on board|aboard)|\bat a (?:total )?weight of\b"
    r"|\bname (?:'s absence|permitting|(?:will |can )?(?:stop|prevent|protect|guard|save)s?)\b"
)
# A later sentence that says when all is well, or where else the rule holds.
_SECOND_THOUGHT = re.compile(
    r"(?<=[.;] )(?=[^.;]*\bi?s (?:safe|fine|ok|okay)\b)"
    r"[^.;]*\b(?:with (?:name|_)|(?:in|on) (?:boat|bank|land)|own|alone|together|going (?:back|over))\b"
    r"|(?<=[.;] )[^.;]*\b(?:is (?:harmless|exception)|nothing happens"
    r"|(?:defend|protect|guard)s (?:name|_)|(?:trips?|crossings?|land|boat|bank) (?:only|too)$"
    r"|also \w+ (?:on|in) (?:bank|land|boat)|will also do|may do it|is allowed|other way a?round)"
)
_PLACING = word_set("behind back across over near next beside left alone right just even only still")
_PRONOUNS = word_set("it he she they")
_SUBJECTS = _PRONOUNS | word_set("you there everyone everybody something nobody nothing")
_POSSESSIVES = word_set("its his her their")


def may_say_more(event: Sequence[Token]) -> bool:
    words = {token.word for token in event if token.kind not in NAMES}
    names_others = _WHO_ELSE.search(" ".join(token.word or "name" for token in event))
    return bool(
        words & (_DEMANDING | _MORE)
        or late_condition(event)
        or lists_on(event)
        or names_others
        or event[0].word == "no"
    )


def lists_on(event: Sequence[Token]) -> bool:
    """Whether it starts like the end of a list, as "the mouse, or both" does."""
    return event[0].kind in NAMES and [token.word for token in event[1:3]] == [",", "or"]


def late_condition(event: Sequence[Token]) -> Sequence[Token]:
    """Words before a comma that may be the rest of the condition, as in "on his bank, he dies"."""
    head = event[: next((at for at, token in enumerate(event) if token.word == ","), 0)]
    return head if is_of_play(head) and not is_a_clause(head) else ()


def sure_demand(event: Sequence[Token]) -> Token | None:
    """A word that asks for something of the game, or that says what counts."""
    for at, token in enumerate(event):
        is_asking = token.word in ("must", "should") or (
            token.word in ("have", "needs") and [other.word for other in event[at + 1 : at + 2]] == ["to"]
        )
        if (is_asking and any(other.word in _GAME_WORDS - {"you", "away"} for other in event[at + 1 :])) or (
            token.word in _COUNTING and at > 1
        ):
            return token
        is_a_time = token.word in ("any", "every", "later", "next") and any(
            other.word in ("ride", "crossing", "trip") for other in event[at + 1 : at + 2]
        )
        if is_a_time or [other.word for other in event[at : at + 2]] in (
            ["had", "better"],
            ["either", "order"],
        ):
            return token
    return None


def _is_of_the_game(token: Token) -> bool:
    return token.kind in NAMES or token.word in _GAME_WORDS


def is_of_play(words: Sequence[Token]) -> bool:
    """Whether they say who rides or is where. "Until the boat sinks" does not."""
    rest = words[2:] if words[1:] and words[0].word in _TIMING and words[1].word == "boat" else words
    return any(token.word in _OF_PLAY for token in rest)


def open_clause(event: Sequence[Token]) -> Sequence[Token]:
    """Its last words from one such as "while" on, unless a comma has closed them."""
    for at, token in enumerate(event):
        is_conceded = at > 0 and event[at - 1].word == "even"
        if token.word in _TIMING and not is_conceded and all(other.word != "," for other in event[at:]):
            return event[at:]
    return ()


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
    return bool(event) and (event[-1].word in _LEADING_ON or event[-1].word == "be" or is_aside)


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
    found = _ASIDE.search(text) or _SECOND_THOUGHT.search(text)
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
