"""Where an event may start. Words that could not be read as part of a condition must not pass for one."""

from collections.abc import Sequence

from roundsmith.games.river.language.sentences.prose.tree import Joined, frames_in, has_a_ceiling, is_single
from roundsmith.games.river.language.sentences.prose.whole.rows.units import (
    TAILS,
    Row,
    Unit,
    has_kind,
    is_over,
)
from roundsmith.games.river.language.sentences.prose.whole.text.stretch import Text
from roundsmith.games.river.language.sentences.prose.whole.text.words import is_a_verb
from roundsmith.games.river.language.sentences.tokens import DEFINITE
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set
from roundsmith.language.tokens import Token

_VERDICTS = word_set("too fail fails splash rip oops boom disaster trouble chaos")
_PREPOSITIONS = word_set("at on in during by for from with")
_NO_DEEDS = word_set("is 's was have do can will rains snows")
_TRACES = word_set("smell smells stinks reeks")
_SUBJECT_OPENERS = word_set("a there its his her their your")


def may_tell(row: Row, unit: Unit, tokens: Sequence[Token]) -> bool:
    last, link, word = row[-1], unit.link, tokens[unit.start].word
    if not link and tokens[unit.start - 1].word == "before" and unit.value.subject:
        return False  # It starts a clause of the condition.
    if link == "=" and any(other.kind == "demand" and "is_implied" in other.value for other in row):
        return False  # "No pet rides = trouble" is no ban on pets.
    if last.kind == "demand" and "may_be_a_condition" in last.value and link in ("and", "=", "then", ""):
        return False  # "Take the goat first and it cries" does not ask for that.
    if (
        last.kind == "act"
        and link == "so"
        and any(frame.has("first", "last", "when") for frame in frames_in(last.value))
    ):
        return False  # "Take the goat first because it is shy" asks for that.
    if last.kind == "fact" and link not in ("and", "=") and _says_what_it_holds(last.value):
        return False
    if link in (":", "=", "so", "then"):
        return True
    if word in _PREPOSITIONS and (last.kind != "event" or link == ","):
        return False
    if link in ("or", "and", ",") and last.kind == "demand":
        return _has_a_verb(unit.value) or word in _VERDICTS
    if last.kind == "event":
        return _may_tell_more(row, unit, word)
    if last.kind in ("demand", "breach", "aside"):
        is_one_last_word = is_over(tokens, unit.end) and unit.end == unit.start + 1
        return bool(link) or (last.kind == "breach" and (_has_a_verb(unit.value) or is_one_last_word))
    part = _last_part(row)
    if has_kind(part, "event", "demand") or (
        last.kind == "setting" and not last.link and has_kind(row[-2:], "gloss")
    ):
        return _may_tell_again(row, unit, tokens)
    if not link:
        return _may_tell_unlinked(row, unit, tokens[unit.start])
    if link == "and":
        return has_kind(part, "fact", "act") and part[0].kind != "limit" and unit.value.is_a_clause
    return link == "," and _may_tell_after_a_comma(last, unit, tokens)


def _has_a_verb(text: Text) -> bool:
    return text.is_a_clause or text.starts_with_verb


def _last_part(row: Row) -> Row:
    """The units since the row last made a fresh start."""
    for at in range(len(row) - 1, 0, -1):
        before, link = row[at - 1], row[at].link
        is_after_a_head = before.kind in ("event", "demand") or (before.kind in TAILS and not before.link)
        is_a_later_time = (
            before.kind == "limit" and row[at].kind == "setting" and row[at].value.has("rides", "repeat")
        )
        if link in (":", "so") or (link in ("and", "but") and (is_after_a_head or is_a_later_time)):
            return row[at:]
    return row


def _may_tell_more(row: Row, unit: Unit, word: str) -> bool:
    """Right after an event, which may really be the unread end of the condition before it."""
    last, link = row[-1], unit.link
    if not link or len(row) == 1 or row[-2].kind == "event":
        return bool(link)
    is_run_on = (
        row[-2].kind in ("fact", "act", "limit")
        and (last.link, link) == ("and", ",")
        and unit.value.is_a_clause
    )
    is_after_a_fragment = last.link in (",", "and") and not _has_a_verb(last.value)
    may_end_a_list = (link == "," or last.value.nouns) and word not in _VERDICTS
    return not is_run_on and not (is_after_a_fragment and may_end_a_list)


def _may_tell_again(row: Row, unit: Unit, tokens: Sequence[Token]) -> bool:
    """After a condition that has its event or demand already."""
    if unit.link == "or":
        return has_kind(row, "demand")
    is_verdict = is_over(tokens, unit.end) and (
        tokens[unit.start].word in _VERDICTS or unit.value.starts_with_verb
    )
    is_told = row[-1].kind in TAILS and row[-2].kind in ("event", "gloss")
    return bool(unit.link) and (
        is_verdict
        or _is_a_reason(row, unit, tokens)
        or (is_told and _has_a_verb(unit.value))
        or _goes_on(row, unit, tokens)
    )


def _is_a_reason(row: Row, unit: Unit, tokens: Sequence[Token]) -> bool:
    """The end of "She won't ride if the wolf rode last time, she is too nervous"."""
    words = [token.word for token in tokens[unit.start : unit.end]]
    is_of_them = words[0] in ("he", "she", "they") or not _TRACES.isdisjoint(words)
    is_last = row[-1].kind == "limit" and unit.link == "," and is_over(tokens, unit.end)
    return (
        is_last
        and is_of_them
        and _has_a_verb(unit.value)
        and not any(noun.members for noun in unit.value.nouns)
    )


def _goes_on(row: Row, unit: Unit, tokens: Sequence[Token]) -> bool:
    """ "It sulks if it rides, and it bites". Words such as "it is raining" may be more of the condition."""
    words = [token.word for token in tokens[unit.link_start : unit.end]]
    is_its_deed = (
        unit.value.starts_with_verb or words[2] in ("he", "she", "they", "it", "boat")
        if len(words) > 2
        else False
    )
    is_a_deed = is_its_deed and _has_a_verb(unit.value) and not {*words[2:4]} & _NO_DEEDS
    return row[-1].kind == "limit" and words[:2] == [",", "and"] and is_a_deed


def _may_tell_unlinked(row: Row, unit: Unit, first: Token) -> bool:
    last = row[-1]
    text: Text = unit.value
    if last.kind == "fact" and _is_an_only(last.value):
        return False  # In "only the pig eats the corn", the pig need not be alone.
    if last.kind in ("fact", "act"):
        return _is_its_verb(last, text, first)
    if last.kind == "limit" and len(row) > 1 and not last.link and row[-2].kind in ("fact", "act"):
        return _is_its_verb(row[-2], text, first)
    has_a_subject = (
        text.subject is not None
        or first.value == DEFINITE
        or first.word in _SUBJECT_OPENERS
        or (last.kind == "setting" and not text.starts_with_verb)
    )
    goes_on_after_a_setting = last.kind == "setting" and text.starts_with_verb and len(row) > 1
    return (text.is_a_clause and has_a_subject) or goes_on_after_a_setting


def _may_tell_after_a_comma(last: Unit, unit: Unit, tokens: Sequence[Token]) -> bool:
    return (
        _has_a_verb(unit.value)
        or is_over(tokens, unit.end)
        or _is_its_verb(last, unit.value, tokens[unit.start])
        or tokens[unit.end].word == ","
        or all(token.word != "," for token in tokens[unit.end :])
    )


def _is_its_verb(note: Unit, text: Text, first: Token) -> bool:
    """Whether the note is the subject of the text, as in "any pet left alone runs off"."""
    if isinstance(note.value, Doubt) or note.kind not in ("fact", "act"):
        return False
    frames = [*frames_in(note.value)]
    if note.kind == "act":
        return all(frame["form"] == "ing" for frame in frames) and text.starts_with_verb
    if any(frame.has("finite") for frame in frames):
        return False
    subject = frames[0].get("subject")
    is_many = not is_single(subject) if subject else frames[0].has("repeat", "actor")
    is_plural = is_many or isinstance(note.value, Joined)
    return text.starts_with_verb or (is_plural and is_a_verb(first, is_plural=True) and not text.subject)


def _says_what_it_holds(fact: object) -> bool:
    """ "The boat holds at most two" is a limit, and no condition."""
    if not isinstance(fact, Features):
        return False
    return fact.get("actor") == "boat" and fact.get("form") == "finite" and has_a_ceiling(fact)


def _is_an_only(note: object) -> bool:
    return isinstance(note, Features) and note.keys() - {"loose"} == {
        "subject",
        "alone",
        "together",
        "is_just",
    }
