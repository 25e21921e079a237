"""An event is free text, so it is checked for words that ought to be part of the condition."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from roundsmith.games.river.language.sentences.prose.tree import Noun, leaves
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.tokens import DEFINITE, NAMES
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set
from roundsmith.language.tokens import Token

EXCEPTIONS = word_set("unless except excepted exempt provided providing excluding barring count counts")
HINGES = word_set("if when whenever while unless except provided providing whether otherwise")
_LIMITING = (
    HINGES
    | EXCEPTIONS
    | word_set("""
    alone together unattended unsupervised unwatched unguarded aboard ashore twice thrice must should
    crossings trips ride rides riding rode ridden cross crosses crossed boards boarding carry carrying travel
    travels separated previous consecutive outnumber outnumbers outnumbered outweigh outweighs whichever minus
    exactly weigh weighs weighing weight heavier lighter heaviest lightest fewer solo
    apart besides rarely seldom often occasionally might maybe perhaps probably randomly overnight
    banks odd numbered applies apply regardless especially usually mostly sometimes
""")
)
# An event that says all is well tells when a rule does not fire.
HARMLESS = word_set("""
    safe fine ok okay alright allowed happy content calm survive survives behave behaves spare spares ignore
    ignores tolerate tolerates harmless unharmed peaceful friendly may immune
""")
_GUARDING = word_set("protect protects guard guards save saves stop stops prevent prevents")
_OF_THE_GAME = word_set("""
    boat bank side cargo load loads object objects passenger passengers crossing trip voyage time times there
    company way
""")
_WANTING = word_set("needs need wants want requires require insists demands expects likes prefers")
_PRONOUNS = word_set("it he she they him her them")
_SUBJECTS = word_set("it he she they you there everyone everybody everything something nobody nothing")
_HELPING = word_set("is 's was will would have do can get gets start begin might")
_SMALL = word_set("""
    a and or but nor , so then with without of in on at to by from for as than that which who its his her
    their this these those plus minus unless less across thus towards besides always sometimes perhaps yes no
    not under over near next beside behind after before during until against between among within inside
    outside around along together alone too also both all each either neither other others any some more most
    where whose if when while once only just even still again right left back per versus vs like into onto off
""")
_LEADING_ON = word_set("""
    and or but nor not never even including though although however save than only just also still as a of
    with its his their your any being be is to
""")
_DOINGS = word_set("leave leaving row take bring put ferry sail keep let load land")
# Turns of phrase that limit nothing, although their words might.
_IDIOMS = re.compile(
    r"\b(?:(?:do|will) not survive (?:trip|crossing|journey|ride)|(?:hole|holes|leak|dent|crack) (?:in|through) boat"
    r"|(?:at|all at) once|no one|one another|(?:in|with) (?:one|two) (?!_name|_number|boat|go|place|spot|bank|side|load|trip)\w+"
    r"|in two$|to one side|over side|(?:in|swims?|runs?|go|goes|chases?|off|overboard|dives?) after \w+$|(?:nose|head|face|feet) first"
    r"|before you (?:land|know it|can blink|arrive)|before midstream|(?:flies|fly|goes|go|runs|run|jumps|jump|leaps|drifts|falls) off midstream"
    r"|(?:off|overboard|out) (?:mid river|midstream)|(?:falls|fall|comes|torn|tears|tear|rips|ripped|breaks|break|blows) (?:\w+ )?apart"
    r"|(?:can not|will not|do not(?= survive| make)) (?:find|sleep|swim|resist|help|stop|decide|cope|breathe|see|survive|make it|take it)"
    r"|no more|(?<!is )(?<!left )(?<!was )(?<!_name )together$|trips (?:over|up)|(?<=\w )counts (?:heads|its|his|her)|^(?:ones?|those) left (?:behind|over)|\w+ed together$|until (?:boat|it) \w+$|(?:gets|get|is|very) cross$|a while|^(?:those two |both |two )?banks|^(?:heaviest|lightest)|(?:carry|carries|carrying|carried) (?:\S+ )?(?:off|away)|(?<!boat is )(?<!it is )(?<!a )full\b(?! (?:boat|load))|a full (?!boat|load)|for later|(?<!is )(?<!gets )(?<!get )(?<!_name )(?<!he )(?<!it )(?<!they )(?<!you )left$|(?:down|off|away|it|him|her|you) together$|your back|takes on water|take on water"
    r"|(?:right )?(?:under your nose|in front of you)|in (?:\w+ )?(?:dark|sun)|(?:never|not) (?:found|seen|heard))"
)
_AFLOAT = re.compile(
    r"\b(?:out of boat|off boat|overboard|(?:jumps|leaps|bails|rolls|falls) out|jumps ship|through (?:hull|oar|oars|planks))\b"
)
# The features that make a phrase a limit on the rule, wherever it stands.
LIMITS = word_set("""
    spots timing during rides whether anywhere absent now when follows repeat landed alone left deadline
    either until_then that_time side waits lately indifferent
""")


@dataclass(frozen=True)
class Text:
    """Free text. `company` is the objects after "with", which may have been meant to be there."""

    nouns: tuple[Noun, ...]
    subject: Noun | None
    starts_with_verb: bool
    is_a_clause: bool
    is_denial: bool
    only_at: int | None
    company: tuple[Noun, ...]
    is_afloat: bool
    is_a_noun: bool
    is_of_the_boat: bool


def nouns_between(chart: Chart, start: int, end: int) -> list[tuple[int, int, Noun]]:
    """The longest phrases that name objects, and the pronouns."""
    found: list[tuple[int, int, Noun]] = []
    for at in range(start, end):
        if found and at < found[-1][1]:
            continue
        options = [
            (stop, noun)
            for stop, noun in chart.spans("noun", at)
            if stop <= end and _is_sure(chart, at, stop, noun)
        ]
        if options:
            stop, noun = max(options, key=lambda option: (option[0], not option[1].is_of_those))
            found.append((at, stop, noun))
    return found


def _is_sure(chart: Chart, at: int, end: int, noun: Noun | Doubt) -> bool:
    if isinstance(noun, Doubt) or any(part.is_of_those for part in leaves(noun)):
        return False
    words = [token.word for token in chart.tokens[at:end]]
    # In "eats the goat, the dog barks" and "the goat and the dog is away", the last name starts a clause.
    is_run_on = "," in words and not {"and", "or"} & {*words}
    return not is_run_on and not (
        noun.kind == "and" and any(part.kind in ("player", "none") for part in noun.parts)
    )


def text_between(chart: Chart, start: int, end: int) -> Text | None:
    """None if any of its words may limit the rule."""
    tokens, nouns = chart.tokens, nouns_between(chart, start, end)
    spelt = [token.word or "_name" for token in tokens[start:end]]
    line = " ".join(spelt)
    excused = {
        start + line.count(" ", 0, at)
        for found in _IDIOMS.finditer(line)
        for at in range(found.start(), found.end())
    }
    named = {
        at
        for first, stop, noun in nouns
        for at in range(first, stop)
        if stop - first > 1 and noun.kind != "none"
    }
    denials = [
        at
        for at in range(start, end)
        if tokens[at].word in ("not", "never", "no", "nobody", "nothing", "none", "neither")
        and at not in excused
    ]
    if (
        (spelt[-1] in _LEADING_ON and end - 1 not in excused)
        or (
            spelt[0] in ("who", "which")
            and any(
                token.kind in NAMES or token.word in _OF_THE_GAME
                for token in tokens[max(start - 2, 0) : start]
            )
            and any(map(is_of_the_game, tokens[start : end + 3]))
        )
        or spelt[0] in ("nor", "and", "or", "but", "with", "of", "than", "as", "to")
    ):
        return None
    for at in range(start, end):
        if at not in excused and at not in named and _may_limit(chart, at, start, end):
            return None
    for at in denials:
        rest = tokens[at + 1 : end]
        if any(
            token.kind in NAMES or token.word in _OF_THE_GAME or token.word in _PRONOUNS for token in rest[:4]
        ):
            return None
    # In "eats the goat and the fox eats the hen", the last of the list starts a clause.
    if any(
        at > start and noun.kind == "and" and stop < end and is_a_verb(tokens[stop])
        for at, stop, noun in nouns
    ):
        return None
    first = nouns[0] if nouns and nouns[0][0] == start else None
    things = tuple(noun for _, _, noun in nouns if noun.kind != "none")
    return Text(
        things,
        first[2] if first else None,
        (is_a_verb(tokens[start]) and not first)
        or (
            (spelt[0] in ("only", "then", "just", "still", "also") or spelt[0].endswith("ly"))
            and end - start > 1
            and is_a_verb(tokens[start + 1])
        ),
        _is_a_clause(tokens[start:end], first and first[1] - start),
        any(tokens[at].word in ("not", "never") or at == start for at in denials),
        next((at for at in range(start, end) if tokens[at].word == "only"), None),
        tuple(
            noun
            for at, _, noun in nouns
            if at > start and tokens[at - 1].word in ("with", "near", "beside") and noun.kind != "player"
        ),
        bool(_AFLOAT.search(line)),
        bool(first and first[1] == end),
        "leaves boat" in line,
    )


def _may_limit(chart: Chart, at: int, start: int, end: int) -> bool:
    tokens = chart.tokens
    token, word = tokens[at], tokens[at].word
    last = tokens[at - 1] if at > start else None
    rest = tokens[at + 1 : end]
    is_near_the_game = any(map(is_of_the_game, rest[:3]))
    if isinstance(token.value, Doubt):
        return word != "a"
    if token.kind in (*NAMES, "quoted"):
        return False
    if (
        word in _LIMITING
        or word in HARMLESS
        or (word == "either" and at > start)
        or word in (";", ":", "=", "(", ")", "+", "/")
    ):
        return True
    if any(isinstance(mark, Features) and _is_a_limit(mark) for _, mark in chart.spans("mark", at)):
        return True
    if (
        (last is None or last.word == "you")
        and token.value != DEFINITE
        and not word.endswith("s")
        and any("carried" in verb for _, verb in chart.spans("verb", at))
    ):
        return True
    if token.kind == "ordinal" or word in ("last", "next"):
        return is_near_the_game or not rest or rest[0].word in ("one", "to") or is_a_verb(rest[0])
    if token.kind == "number":
        is_counting = any(
            is_of_the_game(other) or other.word in ("of", "more", "or", "other", "fewer")
            for other in tokens[at + 1 : at + 2]
        )
        return (
            is_counting
            or word.isdecimal()
            or (last is not None and last.word in ("than", "least", "most", "over", "under", "only", "just"))
        )
    if word in _WANTING and len(rest) < 2 and end < len(tokens) and tokens[end].word not in HINGES:
        rest = [
            *takewhile(
                lambda other: other.word not in (*HINGES, ",", "and", "so", ":", ";", "but"), tokens[at + 1 :]
            )
        ]
    if (
        word in ("until", "before", "after", "once", "since", "where", "whose", "wherever")
        or word in _WANTING
    ):
        return (
            any(other.word in ("then", "that") for other in rest[:1])
            or any(is_of_the_game(other) and other.word != "time" for other in rest)
            or (word not in _WANTING and word != "until" and word != "after" and not rest)
            or word in ("once", "where", "whose", "wherever")
        )
    if word in ("that", "which", "who"):
        return last is not None and (
            is_of_the_game(last) or last.word in ("anything", "something", "everything", "any")
        )
    if word in ("crossing", "trip", "voyage", "journey"):
        return bool(rest) or any(
            other.word in _SMALL - {"over", "a"} for other in tokens[max(at - 3, start) : at]
        )
    if word in ("bank", "side"):
        return any(
            other.word in ("on", "at", "in", "from", "other", "opposite", "far")
            for other in tokens[max(at - 2, start) : at]
        ) or (bool(rest) and rest[0].word in ("you", "they", "it", "he", "she"))
    if word in ("share", "shares", "sharing", "shared"):
        return bool(rest) and (rest[0].word in ("it", "a", "same") or is_of_the_game(rest[0]))
    if word == "other" and rest and rest[0].word == "than":
        return True
    if word != "boat" and any(
        trip.has("empty", "laden", "timing", "about") and trip.has("is_load") and end > at + 1
        for _, trip in chart.spans("trip", at)
        if isinstance(trip, Features)
    ):
        return True
    if word == "none":
        return True
    if word in _GUARDING:
        return any(
            other.kind in NAMES or other.word in ("this", "that", "it", "him", "her", "them")
            for other in rest
        )
    if word == "without":
        return not rest or any(
            is_of_the_game(other) or other.word in (*_PRONOUNS, "you", "one", "any", "anything")
            for other in rest
        )
    if word in ("island", "seat", "seats"):
        return any(other.word in ("on", "in", "at", "up") for other in tokens[max(at - 2, start) : at])
    if word in ("can", "could"):
        return not rest or rest[0].word not in ("not", "smell", "hear", "see")
    if word in ("long", "soon"):
        return last is not None and last.word in ("as", "so")
    if word in ("there", "away", "around", "present", "absent", "gone", "nearby", "missing", "elsewhere"):
        return (
            word != "gone"
            and last is not None
            and last.word in ("is", "'s", "not")
            and at - 2 >= start
            and (tokens[at - 2].kind in NAMES or tokens[at - 2].word == "you")
        )
    return at == start and word in _DOINGS and word != "ferry" and any(map(is_of_the_game, rest))


def _is_a_limit(mark: Features) -> bool:
    is_a_verb_form = mark.has("form", "passive") and not mark.has("carried", "left", "shares")
    if any(noun.is_of_those for noun in mark.get("absent", ())) and "loose" in mark:
        return False
    return (
        mark.has(*LIMITS)
        and not is_a_verb_form
        and not mark.has("is_relative", "moving", "is_faint")
        and not mark.keys() <= {"spots", "there"} - {"spots"}
    )


def is_of_the_game(token: Token) -> bool:
    return token.kind in NAMES or token.word in _OF_THE_GAME or token.word in _LIMITING


def is_a_verb(token: Token, is_plural: bool = False) -> bool:
    word = token.word
    if word in _HELPING:
        return True
    if token.kind or not word.isalpha() or word in _SMALL or word in _SUBJECTS or word in _OF_THE_GAME:
        return False
    return (
        (
            not word.endswith(("ing", "ed", "ly"))
            or word in ("fly", "bully", "reply", "sing", "bring", "spring", "feed", "need", "stampede")
        )
        if is_plural
        else word.endswith("s") and not word.endswith("less")
    )


def _is_a_clause(text: Sequence[Token], subject_size: int | None) -> bool:
    """Whether it starts like a sentence, and not like one more item of a list."""
    if len(text) < 2 or text[0].word in _HELPING:
        return False
    if subject_size:
        rest = [
            token
            for token in text[subject_size:]
            if (not token.word.endswith("ly") or token.word == "fly")
            and token.word not in ("all", "both", "just", "only")
        ]
        return bool(rest) and is_a_verb(rest[0], is_plural=True)
    if text[0].word in _SUBJECTS or text[0].word in ("over", "off", "down", "out"):
        return True
    return (
        text[0].word not in _SMALL - {"a", "no", "its", "his", "her", "their", "that", "this"}
        and not text[0].word.endswith("ing")
        and any(is_a_verb(token, True) for token in text[1:])
    )
