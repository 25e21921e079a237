"""Rules in prose: stories, notes and demands, in whatever order a host puts them.

tokens -> phrases (a frame for each clause) -> sense (a claim for each frame) -> whole (a rule and its event)
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from roundsmith.games.river.language.claims import BOAT, Party
from roundsmith.games.river.language.sentences.doubts import not_understood, without_a_condition
from roundsmith.games.river.language.sentences.prose.tree import Clash, Noun, Refusal, frames_in, leaves
from roundsmith.games.river.language.sentences.prose.whole import trials
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.plans import named_in
from roundsmith.games.river.language.sentences.prose.whole.reading import Reader, Reading
from roundsmith.games.river.language.sentences.prose.whole.rows.lattice import Lattice
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Row
from roundsmith.games.river.language.sentences.prose.whole.sections.filling import sections_of
from roundsmith.games.river.language.sentences.prose.whole.telling import doubts_about, pieces_of
from roundsmith.games.river.language.sentences.prose.whole.text.words import HARMLESS, HINGES
from roundsmith.games.river.language.sentences.rule import Round, Rule
from roundsmith.language.grammar import Doubt, Doubtful, Grammar
from roundsmith.language.tokens import Token

_MOST_ROWS = 400
_NO_SENSE = Doubt(
    "has parts that are each understood, but they do not add up to one rule",
    advice='Say it as one condition, such as "the goat is left with the wolf". What no sentence says can be written under "formula:".',
    code="unreadable-sentence",
)
_WHICH_OBJECT = Doubt(
    "has a pronoun that could be either object of its event. It is read as the first",
    advice="Type the name of the one you mean.",
    code="doubtful-sentence",
)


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
        if self._lacks is None:
            return self._why_not(lattice)
        rows = [*islice(lattice.rows(), _MOST_ROWS)]
        told = [(cost, row) for cost, row in rows if self._is_of_its_form(row)]
        # A condition by itself is still read where an event is wanted, so that the host can be told so.
        bare = [
            (cost, row)
            for cost, row in rows
            if all(unit.kind not in ("event", "gloss", "demand") for unit in row)
        ]
        return self._best(told) or (self._best(bare) if self._wants_event else [])

    def _is_of_its_form(self, row: Row) -> bool:
        if self._wants_event:
            return any(unit.kind in ("event", "gloss", "demand") for unit in row)
        return not any(
            unit.kind in ("event", "gloss") or (unit.kind == "demand" and "is_implied" in unit.value)
            for unit in row
        )

    def _why_not(self, lattice: Lattice) -> list[Any]:
        """Leaves `stuck_at` and `expected` as they are for the phrase in which the sentence goes wrong."""
        row, tokens = lattice.furthest(self._wants_event), self.tokens
        start = lattice.next_start(row[-1].end) if row else 0
        self._known, self._wanted, self.stuck_at = {}, [], 0
        self.is_probing = True
        for at in [start, *(unit.start for unit in row[-2:])]:
            for symbol in ("limit", "demand", "facts"):
                for end, _ in self.spans(symbol, at):
                    self._miss(end, ".")
        if self.stuck_at < start:
            self.stuck_at, self._wanted = start, []
        if row and start == len(tokens):
            if all(unit.kind == "event" for unit in row):
                return [without_a_condition(tokens)] if self._wants_event else []
            suspect = next((token for token in tokens if token.word in HARMLESS), None)
            return (
                [not_understood(suspect) if suspect else self._spanning(_NO_SENSE)]
                if self._is_of_its_form(row)
                else []
            )
        if not self._wants_event or not row or row[-1].kind != "event":
            return []
        # It went wrong in free text, unless a clause or a misspelt name starts here.
        return (
            []
            if self.stuck_at > start + 1 and tokens[start].word in HINGES and len(row) == 1
            else [not_understood(tokens[start])]
        )

    def _best(self, rows: list[tuple[int, Row]]) -> list[Any]:
        found: list[Rule | Doubtful] = []
        doubt, limit, clash = None, None, None
        for cost, row in rows:
            if limit is not None and cost > limit:
                break
            if clash is not None and cost > clash and all(unit.kind != "gloss" for unit in row):
                continue
            try:
                found.append(self._rule(row))
            except Refusal as refusal:
                clash = clash or (cost + 1 if isinstance(refusal, Clash) else None)
                if refusal.doubt is None:
                    continue
                doubt = doubt or self._spanning(refusal.doubt)
                if refusal.doubt.gives_way:
                    continue
                # A reading that is all but as plain does away with the doubt.
                cost += 2
            limit = min(cost, limit or cost)
        found.sort(key=lambda reading: isinstance(reading, Doubtful))
        if len(found) > 1:
            found = [reading for reading in found if any(self._firings(reading))] or found
        return [*self._distinct(found)] or ([doubt] if doubt else [])

    def _firings(self, reading: Rule | Doubtful) -> tuple[int, ...]:
        rule = reading.meaning if isinstance(reading, Doubtful) else reading
        return trials.first_firings(rule.condition, len(self._round.weights), self._round.boat)

    def _distinct(self, found: list[Rule | Doubtful]) -> Iterator[Rule | Doubtful]:
        known: list[Rule] = []
        for reading in found:
            rule = reading.meaning if isinstance(reading, Doubtful) else reading
            if not any(
                trials.fire_alike(rule.condition, other.condition, len(self._round.weights), self._round.boat)
                for other in known
            ):
                known.append(rule)
                yield reading

    def _spanning(self, doubt: Doubt) -> Doubt:
        return doubt if doubt.span else replace(doubt, span=(self.tokens[0].start, self.tokens[-1].end))

    def _differs_for_the_object(self, row: Row, reading: Reading) -> bool:
        try:
            other = Reader(self._round).read(sections_of(row, self.tokens, prefers_object=True))
        except Refusal:
            return False
        return not trials.fire_alike(
            reading.condition, other.condition, len(self._round.weights), self._round.boat
        )

    def _rule(self, row: Row) -> Rule | Doubtful:
        is_demand = any(unit.kind == "demand" for unit in row)
        sections = sections_of(row, self.tokens)
        reading = Reader(self._round).read(sections)
        doubts = [*reading.doubts, *doubts_about(sections, reading, self, self._round.names)]
        if any(section.is_torn for section in sections) and self._differs_for_the_object(row, reading):
            doubts.append(_WHICH_OBJECT)
        rule = Rule(
            reading.condition,
            _parties(reading, len(self._round.weights)),
            alone=_alone(reading, len(self._round.weights)),
            is_demand=is_demand,
            is_afloat=all(
                frame.get("spots") == BOAT
                for plan in reading.plans
                for term in plan.so
                for frame in frames_in(term.logic)
            ),
            event=pieces_of(sections, self),
            meant=tuple(
                (self.tokens[at].start, _meant(noun, len(self._round.weights)))
                for section in sections
                for at, noun in section.meant.items()
            ),
        )
        return Doubtful(rule, tuple(dict.fromkeys(map(self._spanning, doubts)))) if doubts else rule


def _party(noun: Noun, things: int) -> Party:
    members = frozenset(range(things)) if noun.members is None else noun.members
    return Party(
        members,
        len(members) if noun.kind in ("named", "the") else 2 if noun.kind == "bare" else noun.size,
        noun.name,
        noun.range,
    )


def _parties(reading: Reading, things: int) -> tuple[Party, ...]:
    nouns = sorted(named_in([term.logic for term in reading.plans[0].so]), key=lambda noun: abs(noun.at))
    return tuple(dict.fromkeys(_party(noun, things) for noun in nouns if noun.kind != "player"))


def _meant(noun: Noun | str, things: int) -> tuple[Party, ...] | str:
    return noun if isinstance(noun, str) else tuple(_party(part, things) for part in leaves(noun))


def _alone(reading: Reading, things: int) -> tuple[Party, ...]:
    """The objects that are "alone together", where nothing else in the rule says what "alone" means."""
    for frame in (frame for term in reading.plans[0].so for frame in frames_in(term.logic)):
        nouns = named_in([frame.but("absent", "beside")])
        if (
            frame.has("alone")
            and not frame.has("is_sole", "is_just", "absent")
            and frame.get("spots") != BOAT
            and len(nouns) > 1
        ):
            return tuple(_party(noun, things) for noun in nouns if noun.kind != "player")
    return ()
