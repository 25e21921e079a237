"""The search for the rows that cover a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count

from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.rows.candidates import units_at
from roundsmith.games.river.language.sentences.prose.whole.rows.links import links_in
from roundsmith.games.river.language.sentences.prose.whole.rows.order import may_follow
from roundsmith.games.river.language.sentences.prose.whole.rows.units import (
    Row,
    Unit,
    end_of,
    is_a_stray_noun,
    is_over,
)
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token

_MOST_STEPS = 20_000
_LABELS = word_set("always rule rules note boat bank ban banned")


class Lattice:
    def __init__(self, chart: Chart) -> None:
        self._tokens, self._links = chart.tokens, links_in(chart.tokens)
        self._units = cache(partial(units_at, chart, self._links))
        self._after = cache(self._linked_units)
        self._least = cache(self._least_cost)

    def furthest(self, wants_event: bool) -> Row:
        """The row that gets furthest without a word that is not understood."""
        barred = ("gloss",) if wants_event else ("gloss", "event")
        best: Row = ()
        waiting: list[Row] = [()]
        seen = set()
        while waiting:
            row = waiting.pop()
            best = max(best, row, key=_progress)
            for unit in self._after(end_of(row)):
                state = unit.kind, unit.start, unit.end, row[-1].kind if row else ""
                if unit.kind not in barred and state not in seen and may_follow(row, unit, self._tokens):
                    seen.add(state)
                    waiting.append((*row, unit))
        return best

    def next_start(self, at: int) -> int:
        while self._links[at]:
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
            if row and is_over(self._tokens, end_of(row)):
                if not _tells_nothing(row, self._tokens):
                    yield cost, row
                continue
            for unit in self._after(end_of(row)):
                if (rest := self._least(unit.end)) < float("inf") and may_follow(row, unit, self._tokens):
                    heappush(waiting, (cost + unit.cost + rest, -next(order), cost + unit.cost, (*row, unit)))

    def _least_cost(self, at: int) -> float:
        if is_over(self._tokens, at):
            return 0
        return min((unit.cost + self._least(unit.end) for unit in self._after(at)), default=float("inf"))

    def _linked_units(self, at: int) -> list[Unit]:
        found, link, start = [*self._units(at)], "", at
        while word := self._links[start]:
            if link in ("", ",") or (link == ":" and word in ("but", "so")):
                link = word
            start += 1
            found += [replace(unit, link=link, link_start=at) for unit in self._units(start)]
        return found


def _progress(row: Row) -> tuple[int, int]:
    return end_of(row), -sum(unit.cost for unit in row)


def _tells_nothing(row: Row, tokens: Sequence[Token]) -> bool:
    """In "Rule: a pet in the boat", nothing happens."""
    events = [unit for unit in row if unit.kind == "event"]
    return bool(events) and all(
        is_a_stray_noun(event) or (event.end == event.start + 1 and tokens[event.start].word in _LABELS)
        for event in events
    )
