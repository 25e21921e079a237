"""A rule is a row of units, each a phrase or some free text. The rows with the least free text come first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import Any, Literal

from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Joined,
    frames_in,
    is_single,
    liberties,
)
from roundsmith.games.river.language.sentences.prose.whole import free_text
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.free_text import LIMITS, Text
from roundsmith.games.river.language.sentences.tokens import DEFINITE
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set

Kind = Literal[
    "limit", "setting", "relative", "target", "fact", "act", "demand", "breach", "aside", "event", "gloss"
]
# What joins a unit to the one before: nothing, a comma, "=", a word, or ":" for any longer pause.
_LINKS = {
    ",": ",", "(": ",", ")": ",", ":": ":", ";": ":", ".": ":", "?": ":", "!": ":", "-": ":", "=": "=", "…": ":",
    "and": "and", "but": "but", "yet": "but", "though": "but", "so": "so", "because": "so", "since": "so",
    "or": "or", "then": "then",
}  # fmt: skip
_VERDICTS = word_set("fail fails splash rip oops boom disaster trouble chaos")
_SYMBOLS: tuple[tuple[Kind, str, int], ...] = (
    ("limit", "limit", 0),
    ("demand", "demand", 0),
    ("breach", "breach", 0),
    ("aside", "aside", 0),
    ("fact", "facts", 1),
    ("act", "acts", 1),
    ("setting", "marks", 2),
    ("relative", "description", 1),
    ("target", "place", 2),
)
# In "pines away on the bank", the setting starts after "away".
_NEEDS_A_SUBJECT = word_set(
    "earlier to_ride moving is_relative is_faint all_are away off each first last rank across is_trip"
)
_PER_UNIT, _PER_FREE_WORD, _PER_GLOSS = 3, 20, 400
_MOST_STEPS = 20_000


@dataclass(frozen=True)
class Unit:
    kind: Kind
    start: int
    end: int
    value: Any
    cost: int
    link: str = ""
    link_start: int = 0


Row = tuple[Unit, ...]


class Lattice:
    def __init__(self, chart: Chart) -> None:
        self._chart, self._tokens = chart, chart.tokens
        self._units = cache(self._units_at)
        self._link = cache(self._link_at)
        self._after = cache(self._linked_units)
        self._least = cache(self._least_cost)

    def furthest(self, may_tell: bool) -> Row:
        """The row that gets furthest without a word that is not understood."""
        best: Row = ()
        waiting: list[Row] = [()]
        seen = set()
        while waiting:
            row = waiting.pop()
            best = max(
                best,
                row,
                key=lambda each: (each[-1].end, -sum(unit.cost for unit in each)) if each else (0, 0),
            )
            for unit in self._after(row[-1].end if row else 0):
                state = unit.kind, unit.start, unit.end, row[-1].kind if row else ""
                if (
                    unit.kind != "gloss"
                    and (may_tell or unit.kind != "event")
                    and state not in seen
                    and self._may_follow(row, unit)
                ):
                    seen.add(state)
                    waiting.append((*row, unit))
        return best

    def next_start(self, at: int) -> int:
        while self._link(at):
            at += 1
        return at

    def rows(self) -> Iterator[tuple[int, Row]]:
        """Cheapest first."""
        order = count()
        waiting: list[tuple[float, int, int, Row]] = [(0, 0, 0, ())]
        for _ in range(_MOST_STEPS):
            if not waiting:
                return
            _, _, cost, row = heappop(waiting)
            at = row[-1].end if row else 0
            if row and self._is_over(at):
                if not all(
                    unit.value.is_a_noun and unit.link not in ("=", ":")
                    for unit in row
                    if unit.kind == "event"
                ) or all(unit.kind != "event" for unit in row):
                    yield cost, row
                continue
            for unit in self._after(at):
                if (rest := self._least(unit.end)) < float("inf") and self._may_follow(row, unit):
                    heappush(waiting, (cost + unit.cost + rest, -next(order), cost + unit.cost, (*row, unit)))

    def _link_at(self, at: int) -> str:
        """ "So" links nothing in "so much noise", and the "that" which follows it does."""
        words = [token.word if not token.kind else "_" for token in self._tokens]
        if at >= len(words):
            return ""
        if words[at] == "that":
            is_result = any(
                words[other] == "such" or (words[other] == "so" and not self._link(other))
                for other in range(at)
            )
            return "so" if is_result and words[at + 1 : at + 2] not in (["bank"], ["is"]) else ""
        if (
            words[at] == "without"
            and (
                (words[at + 1 : at + 2] == ["a"] and len(words) - at < 5)
                or (len(words) - at == 2 and words[-1].endswith("ing"))
            )
            and not any(map(free_text.is_of_the_game, self._tokens[at + 1 :]))
            and not {"rest", "break", "turn"} & {*words[at:]}
        ):
            return "so"  # "They can't share the boat without a fight."
        if words[at] == "yet":
            return "but" * (words[at - 1] == ",")
        is_degree = (
            words[at] == "so"
            and at > 0
            and (
                words[at + 1 : at + 2] in (["much"], ["many"])
                or words[at - 1] in ("is", "'s", "gets", "get", "you")
            )
        )
        return "" if is_degree else _LINKS.get(words[at], "")

    def _is_over(self, at: int) -> bool:
        return all(token.word in (")", ".", "!") for token in self._tokens[at:])

    def _least_cost(self, at: int) -> float:
        if self._is_over(at):
            return 0
        return min((unit.cost + self._least(unit.end) for unit in self._after(at)), default=float("inf"))

    def _linked_units(self, at: int) -> list[Unit]:
        found, link, start = [*self._units(at)], "", at
        while word := self._link(start):
            link = word if link in ("", ",") or (link == ":" and word in ("but", "so")) else link
            start += 1
            found += [replace(unit, link=link, link_start=at) for unit in self._units(start)]
        return found

    def _units_at(self, at: int) -> list[Unit]:
        if at == len(self._tokens):
            return []
        found = [
            Unit(kind, at, end, value, _PER_UNIT + extra + liberties(value), link_start=at)
            for kind, symbol, extra in _SYMBOLS
            for end, value in self._chart.spans(symbol, at)
            if _stands_alone(kind, value)
            and (
                kind != "act"
                or not self._tokens[at].word.endswith("s")
                or self._tokens[at].word in ("cross", "always")
            )
        ]
        if any(token.word in ("whichever", "whatever") for token in self._tokens[max(at - 2, 0) : at]):
            predicates = self._chart.spans("predicate", at)
            found += [
                Unit(
                    "relative",
                    at,
                    end,
                    Features(also=(value,), is_clause=True),
                    _PER_UNIT + liberties(value),
                    link_start=at,
                )
                for end, value in predicates
                if isinstance(value, Features)
            ]
        return [*found, *self._texts(at)]

    def _texts(self, at: int) -> Iterator[Unit]:
        tokens = self._tokens
        inside = {
            inner
            for first, stop, _ in free_text.nouns_between(self._chart, at, len(tokens))
            for inner in range(first + 1, stop)
        }
        if self._link(at) or tokens[at].word == "'s" or (at and tokens[at].start == tokens[at - 1].start):
            return
        is_one_piece = True
        for end in range(at + 1, len(tokens) + 1):
            is_at_a_link = end == len(tokens) or bool(self._link(end))
            if is_one_piece and (text := free_text.text_between(self._chart, at, end)):
                # Ending inside a list makes its last object the subject of what follows.
                yield Unit(
                    "event",
                    at,
                    end,
                    text,
                    _PER_UNIT + _PER_FREE_WORD * (end - at) + 2 * _PER_FREE_WORD * (end in inside),
                    link_start=at,
                )
            if is_at_a_link:
                nouns = tuple(noun for _, _, noun in free_text.nouns_between(self._chart, at, end))
                yield Unit("gloss", at, end, nouns, _PER_GLOSS + _PER_FREE_WORD * (end - at), link_start=at)
                is_one_piece = is_one_piece and end in inside
                if self._link(end) == ":":
                    return

    def _may_follow(self, row: Row, unit: Unit) -> bool:
        if not row:
            return (
                unit.kind not in ("relative", "target", "breach")
                and unit.link in ("", ",", "so")
                and (
                    unit.kind != "event"
                    or not self._tokens[unit.start].word.endswith("ing")
                    or unit.value.subject is not None
                    or self._tokens[unit.start].word == "lightning"
                )
            )
        last, link = row[-1], unit.link
        if (
            last.kind == "event"
            and last.value.is_a_noun
            and last.link not in ("=", ":")
            and not (link == "," and unit.kind == "event")
        ):
            return False
        if last.kind == "gloss":
            return link in (":", "so", "and", "but") and unit.kind in (
                "limit",
                "setting",
                "fact",
                "act",
                "demand",
                "event",
            )
        if (
            link == ":"
            and last.kind in ("fact", "act")
            and unit.kind != "event"
            and all(other.kind not in ("event", "demand") for other in row)
        ):
            return False
        match unit.kind:
            case "gloss":
                return (
                    link in (":", "so", "or", "and", ",")
                    and last.kind in ("demand", "event")
                    and all(other.kind != "gloss" for other in row)
                )
            case "event":
                return self._may_tell(row, unit)
            case "relative":
                return (
                    not link
                    and last.kind == "event"
                    and any(noun.at == last.end for noun in last.value.nouns)
                )
            case "target":
                return (
                    not link
                    and last.kind == "event"
                    and (
                        unit.value["actor"] == "bank"
                        or self._tokens[unit.start].word in ("a", "any", "every")
                    )
                )
            case "setting":
                return (
                    link not in ("or", "=")
                    and not (link == "and" and unit.value.has("passive"))
                    and (
                        bool(link)
                        or (
                            last.kind == "event"
                            and not unit.value.has("form", "passive", "is_sole")
                            and unit.value.has(
                                "origin", *(LIMITS - {"alone"} if "company" in unit.value else LIMITS)
                            )
                        )
                    )
                )
            case "limit":
                return link != "or" and not (link == "and" and last.kind in ("fact", "act"))
            case "breach":
                return any(other.kind == "demand" for other in row) or (
                    unit.value > 0 and last.kind == "event" and not link
                )
            case "aside":
                return bool(link)
            case "demand":
                is_after_subject = (
                    last.kind == "event"
                    and unit.value.get("topic", Features(subject=PLAYER)) == {"subject": PLAYER}
                    and not last.value.nouns
                )
                is_in_a_condition = (
                    link == "and"
                    and last.kind == "limit"
                    and all(other.kind not in ("event", "demand") for other in row)
                )
                return (
                    link not in ("=", "or")
                    and not is_in_a_condition
                    and (bool(link) or is_after_subject or last.kind in ("setting", "limit", "breach"))
                )
        is_more_of_a_list = (
            link in ("and", "but")
            and (last.kind in ("limit", "fact") or (last.kind, link) == ("act", "but"))
            and unit.kind == "fact"
        )
        return link not in ("or", "=") and not is_more_of_a_list and (bool(link) or last.kind == "setting")

    def _may_tell(self, row: Row, unit: Unit) -> bool:
        """Words that could not be read as part of a condition must not pass for the start of an event."""
        text: Text = unit.value
        last, link = row[-1], unit.link
        is_last = self._is_over(unit.end)
        if link in (":", "=", "so", "then"):
            return True
        if self._tokens[unit.start].word in (
            "at",
            "on",
            "in",
            "during",
            "by",
            "for",
            "from",
            "with",
        ) and not (last.kind == "event" and link != ","):
            return False
        if (
            link in ("or", "and", ",")
            and last.kind == "demand"
            and not (text.is_a_clause or text.starts_with_verb or self._tokens[unit.start].word in _VERDICTS)
        ):
            return False
        if last.kind == "event":
            first = row[-2] if len(row) > 1 else None
            is_after_a_fragment = (
                first
                and first.kind != "event"
                and last.link in (",", "and")
                and not (last.value.is_a_clause or last.value.starts_with_verb)
            )
            is_run_on = (
                first
                and first.kind in ("fact", "act", "limit")
                and last.link == "and"
                and link == ","
                and text.is_a_clause
            )
            return (
                bool(link)
                and not is_run_on
                and not (
                    is_after_a_fragment
                    and (link == "," or last.value.nouns)
                    and self._tokens[unit.start].word not in _VERDICTS
                )
            )
        if last.kind in ("demand", "breach", "aside"):
            return bool(link) or (
                last.kind == "breach"
                and (text.is_a_clause or text.starts_with_verb or (is_last and unit.end == unit.start + 1))
            )
        since = next(
            (
                at
                for at in range(len(row) - 1, -1, -1)
                if row[at].link in (":", "so")
                or (
                    row[at].link in ("and", "but")
                    and at
                    and (
                        row[at - 1].kind in ("event", "demand")
                        or (row[at - 1].kind in ("setting", "relative", "target") and not row[at - 1].link)
                    )
                )
            ),
            0,
        )
        is_headed = any(other.kind in ("event", "demand") for other in row[since:])
        is_verdict = is_last and (self._tokens[unit.start].word in _VERDICTS or text.starts_with_verb)
        if is_headed:
            if link == "or":
                return any(other.kind == "demand" for other in row)
            is_told = last.kind in ("setting", "relative", "target") and row[-2].kind == "event"
            return bool(link) and (is_verdict or (is_told and (text.starts_with_verb or text.is_a_clause)))
        if not link:
            if last.kind in ("fact", "act"):
                return self._is_its_verb(last, unit)
            if last.kind == "limit" and len(row) > 1 and not last.link and row[-2].kind == "fact":
                return self._is_its_verb(row[-2], unit)
            first = self._tokens[unit.start]
            has_a_subject = (
                text.subject
                or first.value == DEFINITE
                or first.word in ("a", "there", "its", "his", "her", "their", "your")
                or (last.kind == "setting" and not text.starts_with_verb)
            )
            return (text.is_a_clause and bool(has_a_subject)) or (
                last.kind == "setting" and text.starts_with_verb and len(row) > 1
            )
        if link == "and":
            return (
                any(other.kind in ("fact", "act") for other in row[since:])
                and row[since].kind != "limit"
                and text.is_a_clause
            )
        return link == "," and (
            text.is_a_clause
            or text.starts_with_verb
            or is_last
            or self._is_its_verb(last, unit)
            or self._tokens[unit.end].word == ","
            or all(token.word != "," for token in self._tokens[unit.end :])
        )

    def _is_its_verb(self, note: Unit, unit: Unit) -> bool:
        if isinstance(note.value, Doubt) or note.kind not in ("fact", "act"):
            return False
        frames = [*frames_in(note.value)]
        if note.kind == "act":
            return all(frame["form"] == "ing" for frame in frames) and unit.value.starts_with_verb
        if any(frame.has("finite") for frame in frames):
            return False
        subject = frames[0].get("subject")
        is_plural = isinstance(note.value, Joined) or (
            not is_single(subject) if subject else frames[0].has("repeat", "actor")
        )
        return unit.value.starts_with_verb or (
            is_plural and free_text.is_a_verb(self._tokens[unit.start], True) and not unit.value.subject
        )


def _is_a_figure_of_speech(setting: Features) -> bool:
    """ "Dives in after it", "with you on the other side": the first is no limit, and the second a clause."""
    if (
        (repeat := setting.get("repeat"))
        and repeat.is_plain
        and not repeat.in_a_row
        and not setting.has("trip", "spots")
    ):
        return True  # "Barks three times" is what happens.
    is_a_chase = any(
        relation == "after" and isinstance(cause, Features) and cause.has("is_rider")
        for relation, cause in setting.get("when", ())
    )
    return is_a_chase or (setting.keys() <= {"spots", "full", "loose"} and "full" in setting)


def _stands_alone(kind: Kind, value: Any) -> bool:
    if isinstance(value, Doubt):
        return kind in ("limit", "fact")
    if kind == "setting":
        return (
            bool(value.has(*LIMITS, "company") or value.keys() == {"origin"})
            and not _is_a_figure_of_speech(value)
            and not value.has(*_NEEDS_A_SUBJECT)
        )
    if kind == "relative":
        return (
            value.has("form", "passive", "is_clause")
            and not value.has("is_vague")
            and value.has(*LIMITS, "also", "company")
        )
    if kind == "target":
        return bool(value.keys() - {"actor", "spots", "is_load", "is_new", "loose", "always"}) or (
            value["actor"] == "bank" and len(value["spots"]) == 1
        )
    if kind == "fact" and any("asks" in frame for frame in frames_in(value)):
        return False
    if kind == "fact" and isinstance(value, Features):
        return bool(value.keys() - {"actor", "spots", "is_load", "loose", "it"}) or (
            value.get("actor") == "bank"
        )
    return True
