"""Whether one word of free text may have been meant to limit the rule."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from roundsmith.games.river.language.claims import Party
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.text.words import (
    HARMLESS,
    HINGES,
    LIMITING,
    PRONOUNS,
    SMALL,
    is_a_verb,
    is_of_the_game,
)
from roundsmith.games.river.language.sentences.tokens import DEFINITE, NAMES
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set
from roundsmith.language.tokens import Token

# The features that make a phrase a limit on the rule, wherever it stands.
LIMITS = word_set("""
    spots timing during rides whether anywhere absent now when follows repeat landed alone left deadline
    either until_then that_time side waits lately indifferent
""")
_GUARDING = word_set("protect protects guard guards save saves stop stops prevent prevents")
_WANTING = word_set("needs need wants want requires require insists demands expects likes prefers")
_DOINGS = word_set("leave leaving row take bring put sail keep let load land")
_CLAUSE_OPENERS = word_set("once where whose wherever")
_CLAUSE_ENDS = HINGES | word_set(", and so : ; but")
_SIGNS = word_set("; : = ( ) + /")


@dataclass(frozen=True)
class _Word:
    """The word `at`, in the free text from `start` to `end`."""

    tokens: Sequence[Token]
    at: int
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.tokens[self.at].word

    @property
    def rest(self) -> Sequence[Token]:
        return self.tokens[self.at + 1 : self.end]

    def before(self, reach: int) -> Sequence[Token]:
        return self.tokens[max(self.at - reach, self.start) : self.at]

    def follows(self, *words: str, reach: int = 1) -> bool:
        return any(token.word in words for token in self.before(reach))

    def precedes(self, *words: str) -> bool:
        return any(token.word in words for token in self.rest[:1])


def may_limit(chart: Chart, at: int, start: int, end: int) -> bool:
    token, word = chart.tokens[at], _Word(chart.tokens, at, start, end)
    if isinstance(token.value, Doubt):
        return word.text != "a"
    if token.kind in (*NAMES, "quoted"):
        return False
    if _always_limits(word) or _starts_a_limit(chart, at) or _tells_of_carrying(chart, word):
        return True
    if token.kind == "ordinal" or word.text in ("last", "next"):
        return _picks_one_out(word)
    if token.kind == "number":
        return _counts(word)
    if test := _DECIDING_TESTS.get(word.text):
        return test(word)
    if _starts_a_sort_of_trip(chart, word):
        return True
    test = _FURTHER_TESTS.get(word.text)
    return test is not None and test(word)


def _always_limits(word: _Word) -> bool:
    is_a_late_either = word.text == "either" and word.at > word.start
    return (
        word.text in LIMITING
        or word.text in HARMLESS
        or word.text in _SIGNS
        or word.text == "none"
        or is_a_late_either
    )


def _starts_a_limit(chart: Chart, at: int) -> bool:
    return any(isinstance(mark, Features) and _is_a_limit(mark) for _, mark in chart.spans("mark", at))


def _is_a_limit(mark: Features) -> bool:
    if any(noun.is_of_those for noun in mark.get("absent", ())) and "loose" in mark:
        return False
    is_a_verb_form = mark.has("form", "passive") and not mark.has("carried", "left", "shares")
    return mark.has(*LIMITS) and not is_a_verb_form and not mark.has("is_relative", "moving", "is_faint")


def _tells_of_carrying(chart: Chart, word: _Word) -> bool:
    """ "You take the goat" is a move, and no event."""
    is_the_players = word.at == word.start or word.follows("you")
    may_be_a_verb = word.tokens[word.at].value != DEFINITE and not word.text.endswith("s")
    return (
        is_the_players
        and may_be_a_verb
        and any("carried" in verb for _, verb in chart.spans("verb", word.at))
    )


def _starts_a_sort_of_trip(chart: Chart, word: _Word) -> bool:
    is_the_other = word.text in ("empty", "full", "loaded", "heavy", "light") and word.precedes("one", "ones")
    return is_the_other or (
        word.text != "boat"
        and any(
            trip.has("empty", "laden", "timing", "about") and trip.has("is_load") and word.rest
            for _, trip in chart.spans("trip", word.at)
            if isinstance(trip, Features)
        )
    )


def _picks_one_out(word: _Word) -> bool:
    """ "The first to land", "the last one"."""
    rest = word.rest
    return not rest or any(map(is_of_the_game, rest[:3])) or word.precedes("one", "to") or is_a_verb(rest[0])


def _counts(word: _Word) -> bool:
    is_counting = any(
        is_of_the_game(other) or other.word in ("of", "more", "or", "other", "fewer", "free", "chances")
        for other in word.tokens[word.at + 1 : word.at + 2]
    )
    is_a_bound = word.follows("than", "least", "most", "over", "under", "only", "just", "number")
    is_a_stock = word.follows("have", "got", "brought") and word.follows("you", reach=3)
    return is_counting or is_a_bound or is_a_stock or word.text.isdecimal() or _counts_a_toll(word)


def _counts_a_toll(word: _Word) -> bool:
    """In "each ride costs a coin, and the purse has three coins", three rides are free."""
    plurals = {token.word for token in word.rest[:1] if token.word.endswith("s")}
    return any(f"{token.word}s" in plurals for token in word.tokens if token.word)


def _is_about_the_game(rest: Sequence[Token]) -> bool:
    points_back = bool(rest) and rest[0].word in ("then", "that")
    return points_back or any(is_of_the_game(other) and other.word != "time" for other in rest)


def _must_be_so(word: _Word) -> bool:
    """ "The boat has to be empty" is a demand, and "you have to be rescued" is what happens."""
    is_to_be = [token.word for token in word.rest[:2]] == ["to", "be"] and not word.follows("there")
    is_passive = any(token.word.endswith(("ed", "en", "wn")) for token in word.rest[2:3])
    return (is_to_be and not is_passive) or (word.precedes("to") and _is_about_the_game(word.rest))


def _wants_something(word: _Word) -> bool:
    """What is wanted may lie beyond the end of the text."""
    tokens, rest = word.tokens, word.rest
    if word.precedes("to") and any(token.word in ("go", "come") for token in rest[1:2]):
        return True
    following = tokens[word.end].word if word.end < len(tokens) else "if"
    if (len(rest) < 2 and following not in HINGES) or (word.precedes("a") and following in ("in", "on")):
        rest = [*takewhile(lambda other: other.word not in _CLAUSE_ENDS, tokens[word.at + 1 :])]
    return _is_about_the_game(rest)


def _sets_a_time(word: _Word) -> bool:
    return _is_about_the_game(word.rest) or (word.text in ("before", "since") and not word.rest)


def _narrows_a_noun(word: _Word) -> bool:
    return any(map(is_of_the_game, word.before(1))) or word.follows(
        "anything", "something", "everything", "any"
    )


def _names_a_trip(word: _Word) -> bool:
    return bool(word.rest) or word.follows(*SMALL - {"over", "a"}, reach=3)


def _names_a_bank(word: _Word) -> bool:
    is_a_place = word.follows("on", "at", "in", "from", "other", "opposite", "far", reach=2)
    return is_a_place or word.precedes("you", "they", "it", "he", "she")


def _shares_a_place(word: _Word) -> bool:
    return word.precedes("it", "a", "same") or any(map(is_of_the_game, word.rest[:1]))


def _guards_an_object(word: _Word) -> bool:
    return any(
        other.kind in NAMES or other.word in ("this", "that", "it", "him", "her", "them")
        for other in word.rest
    )


def _lacks_an_object(word: _Word) -> bool:
    stand_ins = (*PRONOUNS, "you", "one", "any", "anything")
    return not word.rest or any(is_of_the_game(other) or other.word in stand_ins for other in word.rest)


def _says_who_is_there(word: _Word) -> bool:
    if word.follows("being"):
        return True
    if word.at - 2 < word.start or not word.follows("is", "'s", "not"):
        return False
    subject = word.tokens[word.at - 2]
    return subject.kind in NAMES or subject.word == "you"


def _exempts_a_group(word: _Word) -> bool:
    """ "Vegetables are free"."""
    groups = [token for token in word.before(2) if isinstance(token.value, Party) and token.value.name]
    return word.follows("is") and bool(groups)


def _can_still_sense(word: _Word) -> bool:
    return word.precedes("still") and any(token.word in ("smell", "hear") for token in word.rest[1:2])


def _says_ditto(word: _Word) -> bool:
    """ "Same goes for the fox"."""
    return word.precedes("goes", "with", "for") and any(token.kind in NAMES for token in word.rest)


def _is_a_move(word: _Word) -> bool:
    is_bare = word.start == 0 and all(token.word in ("away", "off") for token in word.rest)
    return word.at == word.start and (is_bare or any(map(is_of_the_game, word.rest)))


_Test = Callable[[_Word], bool]


def _by_word(*tests: tuple[Iterable[str], _Test]) -> dict[str, _Test]:
    return {word: test for words, test in tests for word in words}


# These have the last say, even where their word starts the name of a sort of trip.
_DECIDING_TESTS = _by_word(
    (_CLAUSE_OPENERS, lambda _: True),
    (_WANTING, _wants_something),
    (word_set("until before after since"), _sets_a_time),
    (word_set("that which who"), _narrows_a_noun),
    (word_set("crossing trip voyage journey"), _names_a_trip),
    (word_set("bank side"), _names_a_bank),
    (word_set("share shares sharing shared"), _shares_a_place),
)
_FURTHER_TESTS = _by_word(
    (word_set("have"), _must_be_so),
    (word_set("having"), lambda word: any(map(is_of_the_game, word.rest[:3]))),
    (word_set("free ignored weightless"), _exempts_a_group),
    (word_set("rule"), lambda word: word.follows("boat", "bank")),
    (word_set("same this"), lambda word: word.at == word.start and _says_ditto(word)),
    (word_set("warning warnings"), lambda word: any(token.kind == "number" for token in word.before(1))),
    (word_set("with"), lambda word: word.follows("everything", "anything")),
    (word_set("room"), lambda word: word.precedes("for") or not word.rest),
    (word_set("enough"), lambda word: word.follows("not") and not word.rest),
    (
        word_set("do"),
        lambda word: word.follows("will") and not (word.rest or word.follows("one", "either", reach=2)),
    ),
    (word_set("empty"), lambda word: word.follows("back", "home", "return")),
    (
        word_set("holds takes"),
        lambda word: word.precedes("only", "just") and any(token.kind == "number" for token in word.rest),
    ),
    (word_set("allows fits"), lambda word: word.follows("boat")),
    (word_set("other"), lambda word: word.precedes("than")),
    (_GUARDING, _guards_an_object),
    (word_set("without"), _lacks_an_object),
    (word_set("island seat seats"), lambda word: word.follows("on", "in", "at", "up", reach=2)),
    (
        word_set("can could"),
        lambda word: not word.precedes("not", "smell", "hear", "see") and not _can_still_sense(word),
    ),
    (word_set("long soon"), lambda word: word.follows("as", "so")),
    (word_set("there away around present absent nearby missing elsewhere"), _says_who_is_there),
    (_DOINGS, _is_a_move),
)
