"""Which unit may come next in a row."""

from collections.abc import Sequence

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, frames_in, is_a_range
from roundsmith.games.river.language.sentences.prose.whole.rows.events import may_tell
from roundsmith.games.river.language.sentences.prose.whole.rows.units import (
    Row,
    Unit,
    has_kind,
    is_a_date,
    is_a_stray_noun,
    is_over,
)
from roundsmith.games.river.language.sentences.prose.whole.sections.echoes import (
    ECHO_OPENERS,
    adds_a_ban,
    is_about_objects,
    may_echo,
)
from roundsmith.games.river.language.sentences.prose.whole.sections.section import logic_of
from roundsmith.games.river.language.sentences.prose.whole.text.limits import LIMITS
from roundsmith.games.river.language.sentences.prose.whole.text.words import is_a_deed
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features
from roundsmith.language.tokens import Token


def may_follow(row: Row, unit: Unit, tokens: Sequence[Token]) -> bool:
    if not row:
        return _may_open(unit, tokens[unit.start].word)
    last, link = row[-1], unit.link
    if is_a_stray_noun(last) and not (link == "," and unit.kind == "event"):
        return False
    if last.kind == "event" and last.value.is_a_noun and link in ("and", "or") and unit.kind != "event":
        return False  # It is the first of a list.
    if last.kind == "event" and link == "and" and _goes_on_with_a_list(unit, tokens):
        return False
    if (
        (link == "so" or (link == ":" and _is_a_dated_fact(row[0])))
        and unit.kind in ("fact", "setting")
        and tokens[unit.start].word in ("no", "nothing")
        and is_over(tokens, unit.end)
    ):
        return False  # "The paint is wet, so no pets in the boat" bans them.
    if (
        last.kind == "limit"
        and unit.kind == "demand"
        and not link
        and any(token.word == "," for token in tokens[unit.start : unit.end])
    ):
        return False  # The condition ends at that comma.
    if (
        last.kind == "event"
        and unit.kind == "setting"
        and [token.word for token in tokens[unit.start : unit.end]] == ["in", "it"]
        and not any(token.word == "boat" for token in tokens[: unit.end])
    ):
        return False  # In "pecks holes in it", that is no boat.
    if (
        last.kind == "aside"
        and len(row) == 1
        and unit.kind == "limit"
        and isinstance(unit.value, tuple)
        and unit.value[0] == "unless"
    ):
        return False  # "They are fine together, but not when..." says when the rule does fire.
    if last.kind == "gloss" and not link:
        return unit.kind == "setting" and is_a_date(unit.value)
    if last.kind == "gloss":
        return link in (":", "so", "and", "but") and unit.kind in (
            "limit",
            "setting",
            "fact",
            "act",
            "demand",
            "event",
        )
    is_asked = last.kind in ("act", "fact") and unit.kind == "demand" and tokens[unit.link_start].word == "?"
    if is_asked:
        return True  # "Bringing the dog back? Then he must ride alone."
    is_after_a_note = link == ":" and last.kind in ("fact", "act") and not has_kind(row, "event", "demand")
    if unit.kind == "event":
        return may_tell(row, unit, tokens)
    return not is_after_a_note and _may_join(row, unit, tokens[unit.start].word)


def _is_a_dated_fact(unit: Unit) -> bool:
    return unit.kind == "fact" and any(frame.has("timing") for frame in _frames(unit))


def _goes_on_with_a_list(unit: Unit, tokens: Sequence[Token]) -> bool:
    """In "a chain of fox, hen and corn on one bank", the corn is not alone in being there."""
    before = tokens[max(unit.link_start - 3, 0) : unit.link_start]
    is_after_a_list = [token.kind or token.word for token in before] == ["name", ",", "name"]
    return is_after_a_list and unit.kind == "fact" and not any("finite" in frame for frame in _frames(unit))


def _may_open(unit: Unit, word: str) -> bool:
    if unit.kind in ("relative", "target", "breach") or unit.link not in ("", ",", "so"):
        return False
    if unit.kind == "aside":
        return not (unit.value.has("ward") or unit.value.get("exempt", Features()).has("there"))
    return not (unit.kind == "event" and is_a_deed(word) and unit.value.subject is None)


def _may_join(row: Row, unit: Unit, word: str) -> bool:
    last, link = row[-1], unit.link
    is_in_an_event = not link and last.kind == "event"
    match unit.kind:
        case "gloss":
            is_after_a_head = link in (":", "so", "or", "and", ",") and last.kind in ("demand", "event")
            return is_after_a_head and not has_kind(row, "gloss")
        case "relative":
            return is_in_an_event and any(noun.at == last.end for noun in last.value.nouns)
        case "target":
            return is_in_an_event and (unit.value["actor"] == "bank" or word in ("a", "any", "every"))
        case "setting" if link == "and" and _is_a_second_time(last, unit):
            return False
        case "setting" if link and "is_also" in unit.value:
            return False
        case "setting" if link:
            return link not in ("or", "=") and not (link == "and" and unit.value.has("passive"))
        case "setting" if last.kind == "event" and last.value.is_a_feeling:
            return False  # To "feel alone" is not to be so.
        case "setting" if last.kind == "event" and last.value.is_a_picture:
            return False  # It is an object that the round does not have.
        case "setting":
            return is_in_an_event and _may_end_an_event(unit.value, _ends_in_a_noun(last))
        case "limit":
            is_an_adverb = word in ("not", "never") or (word == "only" and _is_bare_company(unit))
            is_after_a_ban = last.kind == "demand" and "negated" in last.value["asks"]
            if is_after_a_ban and word in ("not", "never") and link == ":":
                return False  # "They can't meet: not in the boat" spells the ban out.
            if is_after_a_ban and word in ("only", "never") and _is_bare_company(unit):
                return False  # "It can't ride alone, only with the dog" allows that.
            is_a_ban = word in ("not", "never", "but") and _is_bare_company(unit)
            if is_a_ban and last.kind == "demand" and adds_a_ban(last.value, link):
                return False  # "It must ride with the dog, but not with the cat" bans that.
            if not link and (last.kind == "aside" or (is_an_adverb and last.kind != "event")):
                return False  # It belongs to the clause before.
            return link != "or" and not (link == "and" and last.kind in ("fact", "act"))
        case "breach":
            return has_kind(row, "demand") or (unit.value.times > 0 and is_in_an_event)
        case "aside":
            return bool(link)
        case "demand":
            return _may_demand(row, unit, word)
    return _may_note(last, unit)


def _frames(note: Unit) -> list[Features]:
    return [] if isinstance(note.value, Doubt) else [*frames_in(note.value)]


def _is_a_second_time(last: Unit, setting: Unit) -> bool:
    """In "except on crossing 1 and on crossing 3", the two are a list."""
    if last.kind not in ("limit", "setting") or isinstance(last.value, Doubt):
        return False
    *_, frame = frames_in(logic_of(last))
    return bool(setting.value.has("timing")) and frame.has("timing")


def _is_bare_company(limit: Unit) -> bool:
    """As in "only with the dog", which has no subject of its own."""
    if not isinstance(limit.value, tuple):
        return False
    frame = next(frames_in(limit.value[1]))
    return "company" in frame and not frame.has("subject", "actor")


def _ends_in_a_noun(event: Unit) -> bool:
    return any(noun.at == event.end for noun in event.value.nouns)


def _may_end_an_event(setting: Features, is_after_a_noun: bool) -> bool:
    if "form" in setting and is_after_a_noun:
        return False  # In "bites the goat riding with it", that describes the goat.
    if setting.get("form") == "ing":
        # "It gets sick riding with the dog"
        return setting.get("spots") == BOAT and setting.has(
            "company", "carried", "constant", "tests", "alone", "absent", "repeat"
        )
    is_a_headcount = any(noun.members is None and is_a_range(noun) for noun in setting.get("company", ()))
    if (is_a_headcount or setting.has("of_place")) and not setting.has("passive", "is_sole", "alone"):
        return True  # "The boat flips with exactly two passengers"
    limits = LIMITS - {"alone"} if "company" in setting else LIMITS
    return not setting.has("form", "passive", "is_sole") and setting.has("origin", *limits)


def _may_demand(row: Row, unit: Unit, word: str) -> bool:
    last, link = row[-1], unit.link
    if "echoes" in unit.value:
        is_joined = link in ("and", "or", "but", ",") or word in ECHO_OPENERS
        return is_joined and last.kind == "demand" and may_echo(last.value, unit.value, link)
    is_of_the_same = word in ("never", "not") and not unit.value["asks"].has("is_active")
    if is_of_the_same and last.kind == "demand" and is_about_objects(last.value):
        return False  # "It must cross first and never go back" is not said to the player.
    if link:
        is_after_a_condition = last.kind == "limit" or (
            last.kind in ("fact", "act") and "is_implied" in unit.value
        )
        is_in_a_condition = link == "and" and is_after_a_condition and not has_kind(row, "event", "demand")
        is_another_ban = (
            last.kind == "setting" and last.value.but("loose").keys() == {"company"} and len(row) == 1
        )
        return (
            link not in ("=", "or")
            and not is_in_a_condition
            and not (is_another_ban and "is_implied" in unit.value)
        )
    if last.kind == "event":
        names_no_topic = unit.value.get("topic", Features(subject=PLAYER)) == {"subject": PLAYER}
        if word in ("must", "should", "have"):
            return False  # It is asked of something that the round does not have.
        if word == "do" and unit.value["asks"].has("is_trip"):
            return False  # "Pigs don't do return trips" is not said to the player.
        return (names_no_topic or "is_imposed" in unit.value) and not last.value.nouns
    return last.kind in ("setting", "limit", "breach")


def _may_note(last: Unit, unit: Unit) -> bool:
    """For a fact or an act."""
    link = unit.link
    if not link:
        return last.kind == "setting"
    if link == "," and any("is_also" in frame and not frame.has("be", "form") for frame in _frames(unit)):
        return False  # ", the wolf too" says the whole rule again, of the wolf.
    is_after_a_list = last.kind in ("limit", "fact") or (last.kind, link) == ("act", "but")
    is_more_of_a_list = unit.kind == "fact" and link in ("and", "but") and is_after_a_list
    return link not in ("or", "=") and not is_more_of_a_list
