"""A stretch of free text that can pass for an event, and what can be told of its shape."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from roundsmith.games.river.language.sentences.prose.phrases.words import UNWATCHED
from roundsmith.games.river.language.sentences.prose.tree import Noun
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.text.idioms import words_in_idioms
from roundsmith.games.river.language.sentences.prose.whole.text.limits import may_limit
from roundsmith.games.river.language.sentences.prose.whole.text.nouns import NounSpan, nouns_between
from roundsmith.games.river.language.sentences.prose.whole.text.words import (
    OF_THE_GAME,
    PREYS,
    PRONOUNS,
    is_a_verb,
    is_of_the_game,
    reads_as_a_clause,
)
from roundsmith.games.river.language.sentences.tokens import DEFINITE, NAMES
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token

_LEADING_ON = word_set("""
    and or but nor not never even including though although however save than only just also still as a of
    with its his their your any being be is to can will opposite starting every
""")
_CARRYING_ON = word_set("nor and or but with of than as to be")
_DENIALS = word_set("not never no nobody nothing none neither")
_AFLOAT = re.compile(
    r"\b(?:out of boat|off boat|overboard|(?:jumps|leaps|bails|rolls|falls) out|jumps ship"
    r"|through (?:hull|oar|oars|planks))\b"
)


_HARM = re.compile(
    r"\b(?:boat (?:sink|tip|capsiz|overturn|flip)|(?:sink|tip|rock|hole in|unbalance|swamp)s? boat\b|seasick"
    r"|makes? boat\b"
    r"|too heavy$|^(?:sink"
    r"|capsize)s?$)"
)
# The two must be in one place for that.
_ATTACKS = re.compile(
    rf"{PREYS.pattern}|\b(?:eaten|bitten|killed|attacked) by$|\b(?:take|bring)s? down$"
    r"|\b(?:peck|raid|munch|chew|gnaw|nibble|trample|maul|pounce|shred|dig)(?:e?s)?(?: at| on| up)?$"
)
_MUTUAL = re.compile(
    r"each other|one another|among themselves|^_name (?:will )?(?:fight|brawl|argue|quarrel|squabble)$"
)
_PEACE = re.compile(
    r"\bget (?:along|on)$|\bis (?:\w+ )?friends$|\b(?:stays?|is) (?:alive|unhurt)$|\bbacks? off$"
    r"|\bstops? (?:fighting|arguing|crying|barking)|\bkeeps? peace"
    r"|^_name (?:stays|remains|waits)$|\bstays? there$"
)
# Its object is more likely away than there.
_LONGING = re.compile(r"\b(?:miss|misses|(?:look|pine|search|cr[iy]|call|long)\w* for|not find) _name")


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
    is_a_picture: bool
    is_of_the_boat: bool
    harms_the_boat: bool
    is_a_longing: bool
    attacked: Noun | None
    is_mutual: bool
    is_a_feeling: bool  # it ends in "feels"
    is_peaceful: bool
    unattended_at: int | None = None

    @property
    def victim(self) -> Noun | None:
        """What it attacks, unless that is a whole group, as "the pets" is."""
        return self.attacked if self.attacked and self.attacked.kind != "the" else None


def text_between(chart: Chart, start: int, end: int) -> Text | None:
    """None if any of its words may limit the rule."""
    tokens, nouns = chart.tokens, nouns_between(chart, start, end)
    line = " ".join(token.word or "_name" for token in tokens[start:end])
    excused = {start + at for at in words_in_idioms(line)}
    named = {
        at
        for first, stop, noun in nouns
        for at in range(first, stop)
        if stop - first > 1 and noun.kind != "none"
    }
    victim = _unattended_victim(tokens, start, end)
    plain = [at for at in range(start, end) if at not in excused and at != victim]
    denials = [at for at in plain if tokens[at].word in _DENIALS and at not in named]
    ending = " ".join(token.word for token in tokens[end - 1 : end + 1])
    is_cut_short = tokens[end - 1].word in _LEADING_ON and end - 1 not in excused
    is_cut_short = is_cut_short or ending in ("have to", "means no") or line.endswith("ends up")
    is_half_a_pair = (
        end - start == 2 and tokens[start].word in ("both", "neither") and bool(tokens[start + 1].kind)
    )
    ends_a_pair = (
        tokens[start].kind == "name" and line.startswith("_name both ") and tokens[start - 1].word == "and"
    )
    if (
        is_cut_short
        or ends_a_pair
        or is_half_a_pair
        or _is_a_row_of_objects(tokens[start:end])
        or _carries_on(tokens, start, end)
        or any(may_limit(chart, at, start, end) for at in plain if at not in named)
        or any(_denies_the_game(tokens[at + 1 : end]) for at in denials)
        or _runs_into_a_clause(tokens, nouns, start, end)
    ):
        return None
    is_denial = any(tokens[at].word in ("not", "never") or at == start for at in denials)
    return replace(_described(tokens[start:end], start, nouns, line, is_denial), unattended_at=victim)


def _unattended_victim(tokens: Sequence[Token], start: int, end: int) -> int | None:
    """Where "unattended" stands in "the fox eats the unattended hen", which says where both are."""
    at = end - 2
    if at <= start or tokens[at + 1].kind not in NAMES or not re.fullmatch(UNWATCHED, tokens[at].word):
        return None
    before = tokens[start:at]
    is_the_only_object = len(before) > 1 and not any(
        token.kind or token.word in (*PRONOUNS, "you") for token in before
    )
    return at if is_the_only_object or _ATTACKS.search(" ".join(token.word for token in before)) else None


def _described(
    text: Sequence[Token], start: int, nouns: Sequence[NounSpan], line: str, is_denial: bool
) -> Text:
    subject, subject_size = None, None
    if nouns and nouns[0][0] == start:
        subject, subject_size = nouns[0][2], nouns[0][1] - start
    after_with = {at + 1 for at, token in enumerate(text, start) if token.word in ("with", "near", "beside")}
    return Text(
        nouns=tuple(noun for _, _, noun in nouns if noun.kind != "none"),
        subject=subject,
        starts_with_verb=(is_a_verb(text[0]) and not subject and text[0].value != DEFINITE)
        or _starts_with_adverb_and_verb(text),
        is_a_clause=reads_as_a_clause(text, subject_size),
        is_denial=is_denial,
        only_at=next((at for at, token in enumerate(text, start) if token.word == "only"), None),
        company=tuple(noun for at, _, noun in nouns if at in after_with and noun.kind != "player"),
        is_afloat=bool(_AFLOAT.search(line)),
        is_a_noun=subject_size == len(text),
        is_a_picture=all(map(_is_a_picture, text)),
        is_of_the_boat=bool(re.search(r"leaves (?:boat|seats?)\b", line)),
        harms_the_boat=bool(_HARM.search(line)),
        is_a_longing=bool(_LONGING.search(line)),
        is_a_feeling=text[-1].word in ("feel", "feels"),
        is_mutual=bool(_MUTUAL.search(line)),
        is_peaceful=bool(_PEACE.search(line)),
        attacked=_victim(text, start, nouns),
    )


def _is_a_picture(token: Token) -> bool:
    return not (token.kind or token.word.isalnum() or token.word.isascii())


def _is_a_row_of_objects(text: Sequence[Token]) -> bool:
    """As in "wolf fox and dog", where a picture may be one that the round does not have."""
    names = [token for token in text if not _is_a_picture(token) and token.word != ","]
    return len(text) > 1 and bool(names) and all(token.kind == "name" for token in names)


def _starts_with_adverb_and_verb(text: Sequence[Token]) -> bool:
    is_an_adverb = text[0].word in ("only", "then", "just", "still", "also") or text[0].word.endswith("ly")
    return is_an_adverb and len(text) > 1 and is_a_verb(text[1])


def _is_a_game_noun(token: Token) -> bool:
    return token.kind in NAMES or token.word in OF_THE_GAME


def _carries_on(tokens: Sequence[Token], start: int, end: int) -> bool:
    """Whether it is more of the phrase before it."""
    is_a_relative_clause = (
        tokens[start].word in ("who", "which")
        and any(map(_is_a_game_noun, tokens[max(start - 2, 0) : start]))
        and any(map(is_of_the_game, tokens[start : end + 3]))
    )
    opening = [token.word or "_name" for token in tokens[max(start - 1, 0) : start + 2]]
    is_likewise = opening in (["so", "do", "_name"], ["so", "will", "_name"], ["so", "is", "_name"])
    is_of_a_trip = opening[-2:] in (["that", "carries"], ["that", "holds"])
    return is_a_relative_clause or is_of_a_trip or is_likewise or tokens[start].word in _CARRYING_ON


def _denies_the_game(rest: Sequence[Token]) -> bool:
    return any(_is_a_game_noun(token) or token.word in PRONOUNS for token in rest[:4])


def _runs_into_a_clause(tokens: Sequence[Token], nouns: Sequence[NounSpan], start: int, end: int) -> bool:
    """In "eats the goat and the fox eats the hen", the last of the list starts a clause."""
    return any(
        at > start and noun.kind == "and" and stop < end and is_a_verb(tokens[stop])
        for at, stop, noun in nouns
    )


def _victim(text: Sequence[Token], start: int, nouns: Sequence[NounSpan]) -> Noun | None:
    """The one object besides its subject, if the event is that one eats, bites or chases the other."""
    others = [(at, noun) for at, _, noun in nouns if at > start]
    if (
        len(others) != 1
        or not (victim := others[0][1]).members
        or victim.kind not in ("named", "some", "bare", "the")
    ):
        return None
    verb = " ".join(token.word for token in text[: others[0][0] - start])
    return victim if _ATTACKS.search(verb) else None
