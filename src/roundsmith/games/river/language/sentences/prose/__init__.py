"""Rules in prose: stories, notes and demands, in whatever order a host puts them.

tokens -> phrases (a frame for each clause) -> sense (a claim for each frame) -> whole (a rule and its event)
"""

import re
from dataclasses import replace
from itertools import islice
from typing import Any

from roundsmith.games.river.language.sentences.doubts import not_understood, without_a_condition
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.choosing import cheapest, distinct
from roundsmith.games.river.language.sentences.prose.whole.rows.lattice import Lattice
from roundsmith.games.river.language.sentences.prose.whole.rows.units import HEADS, Row, has_kind
from roundsmith.games.river.language.sentences.prose.whole.rules import rule_of
from roundsmith.games.river.language.sentences.prose.whole.text.words import (
    HARMLESS,
    HINGES,
    SMALL,
    is_a_verb,
)
from roundsmith.games.river.language.sentences.rule import Round, Rule
from roundsmith.language.grammar import Doubt, Doubtful, Grammar
from roundsmith.language.tokens import Token

_MOST_ROWS = 400
_NO_SENSE = Doubt(
    "has parts that are each understood, but they do not add up to one rule",
    advice='Say it as one condition, such as "the goat is left with the wolf". '
    'What no sentence says can be written under "formula:".',
    code="unreadable-sentence",
)
_TWO_RULES = Doubt(
    "seems to be two rules, each with its own event",
    advice="Put each on a line of its own, with its condition.",
    code="unreadable-sentence",
)
_ANOTHER_RULE = replace(_TWO_RULES, why="seems to say the same rule again, of another object")
_DITTO = re.compile(
    r"(?:do|will|is|same (?:goes )?(?:for|with)|ditto(?: for)?) _name|_name (?:do )?(?:too|as well)"
)
_STRAY_ENDING = Doubt(
    "is not understood, although the words before it are",
    advice='Leave it out if it adds nothing, or say it with "if" or "unless". '
    'What no sentence says can be written under "formula:".',
    code="unreadable-sentence",
)


def _has_two_attacks(row: Row) -> bool:
    return sum(bool(unit.kind == "event" and unit.value.subject and unit.value.victim) for unit in row) > 1


class ProseParse(Chart):
    def __init__(
        self, round_: Round, wants_event: bool, grammar: Grammar, tokens: list[Token], quick: bool
    ) -> None:
        super().__init__(grammar, tokens, quick)
        self._round, self._wants_event = round_, wants_event

    def readings(self, symbol: str) -> list[Any]:
        # A word that was put in to complete a clipped note has no text. Notes need no such help here.
        if any(token.start == token.end and token.word != "crossing" for token in self.tokens):
            return []
        lattice = Lattice(self)
        # A full match is made only to explain why the quick one failed.
        if self._lacks is None:
            return self._why_not(lattice)
        rows = [*islice(lattice.rows(), _MOST_ROWS)]
        best = self._best([(cost, row) for cost, row in rows if self._is_of_its_form(row)])
        if best or not self._wants_event:
            return best
        # A condition by itself is still read where an event is wanted, so that the host can be told so.
        return self._best([(cost, row) for cost, row in rows if not has_kind(row, *HEADS)])

    def _is_of_its_form(self, row: Row) -> bool:
        if self._wants_event:
            return has_kind(row, *HEADS)
        implies_a_demand = any(
            unit.kind == "demand" and unit.value.has("is_implied", "may_be_a_condition") for unit in row
        )
        return not has_kind(row, "event", "gloss") and not implies_a_demand

    def _best(self, rows: list[tuple[int, Row]]) -> list[Any]:
        found, doubt = cheapest(rows, self._rule)
        if not (found or doubt) and rows and _has_two_attacks(rows[0][1]):
            doubt = _TWO_RULES
        if doubt and not found:
            return [self.spanning(doubt)]
        return [*map(self._spanned_whole, distinct(found, self._round))]

    def _spanned_whole(self, meaning: Rule | Doubtful) -> Rule | Doubtful:
        if isinstance(meaning, Rule):
            return meaning
        return Doubtful(meaning.meaning, tuple(dict.fromkeys(map(self.spanning, meaning.doubts))))

    def _rule(self, row: Row) -> Rule | Doubtful:
        return rule_of(row, self, self._round)

    def _why_not(self, lattice: Lattice) -> list[Any]:
        row, tokens = lattice.furthest(self._wants_event), self.tokens
        start = lattice.next_start(row[-1].end) if row else 0
        self._probe(row, start)
        if row and start == len(tokens):
            return self._why_no_rule(row)
        if self._wants_event and row and (doubt := self._about_its_ending(start)):
            return [doubt]
        if not self._wants_event or not row or row[-1].kind != "event":
            return []
        # It went wrong in free text, unless a clause or a misspelt name starts here.
        starts_a_clause = self.stuck_at > start + 1 and tokens[start].word in HINGES and len(row) == 1
        return [] if starts_a_clause else [not_understood(tokens[start])]

    def _about_its_ending(self, start: int) -> Doubt | None:
        """Last words that could go on, and so would be said to stop too soon, are more often complete."""
        rest = self.tokens[start:]
        span = rest[0].start, rest[-1].end
        if _DITTO.fullmatch(" ".join(token.word or "_name" for token in rest)):
            return replace(_ANOTHER_RULE, span=span)
        is_complete = rest[-1].kind or (rest[-1].word not in SMALL | HINGES and not is_a_verb(rest[-1]))
        is_an_afterthought = self.tokens[start - 1].word in (",", ".", ";", "but")
        has_run_out = self.stuck_at == len(self.tokens)
        return (
            replace(_STRAY_ENDING, span=span) if has_run_out and is_complete and is_an_afterthought else None
        )

    def _probe(self, row: Row, start: int) -> None:
        """Leaves `stuck_at` and `expected` as they are for the phrase in which the sentence goes wrong."""
        self._known, self._wanted, self.stuck_at = {}, [], 0
        self.is_probing = True
        for at in [start, *(unit.start for unit in row[-2:])]:
            for symbol in ("limit", "demand", "facts"):
                for end, _ in self.spans(symbol, at):
                    self._miss(end, ".")
        if self.stuck_at < start:
            self.stuck_at, self._wanted = start, []

    def _why_no_rule(self, row: Row) -> list[Any]:
        """For a row that covers the whole sentence."""
        if all(unit.kind == "event" for unit in row):
            return [without_a_condition(self.tokens)] if self._wants_event else []
        if not self._is_of_its_form(row):
            return []
        suspect = next((token for token in self.tokens if token.word in HARMLESS), None)
        return [not_understood(suspect) if suspect else self.spanning(_NO_SENSE)]
