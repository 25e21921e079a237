"""A whole match: rounds are drafted until some of them, of the sizes asked for, climb in difficulty."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby
from math import inf
from typing import TYPE_CHECKING

from roundsmith.games.kit.chance import Chance
from roundsmith.games.kit.difficulty import GRADES
from roundsmith.games.kit.records import Order, cannot_generate
from roundsmith.games.river.generate.casting import choose_troupe
from roundsmith.games.river.generate.drafting import Draft, draft_round
from roundsmith.games.river.generate.options import Request, Size, Slot, none_of_grade, read_request
from roundsmith.games.river.generate.vetting import Examiner
from roundsmith.games.river.puzzle import Thing
from roundsmith.problems import ProblemsFound

if TYPE_CHECKING:
    from roundsmith.files.editing import Value

# Budgets count attempts, so that a seed gives the same match on a fast machine and a slow one.
_SPARE_ATTEMPTS = 40
_ATTEMPTS_A_ROUND = 12
_MOST_MISSES = 20
_MOST_ATTEMPTS_WITHOUT_GAIN = 60
_MOST_EFFORT = 3
# Rounds of one size score much alike, so more than this many cannot each be harder than the last.
_LONGEST_CLIMB = 8


def generate_match(order: Order) -> "dict[str, Value]":
    drafts = _Search(read_request(order), Chance(f"crossy-river {order.seed}")).rounds(order.progress)
    rounds: list[Value] = list(map(_round_keys, drafts))
    return {"game": "crossy-river", "rounds": rounds}


class _Search:
    def __init__(self, request: Request, chance: Chance) -> None:
        self._request, self._chance = request, chance
        self._lowest = GRADES[request.difficulty] if request.difficulty else 0.0
        starts = (start for start in GRADES.values() if request.difficulty and start > self._lowest)
        self._ceiling = min(starts, default=inf)
        self._drafts: dict[Slot, list[Draft]] = {slot: [] for slot in request.slots}
        self._examiners = {slot: Examiner(slot.trials) for slot in request.slots}
        self._efforts = dict.fromkeys(request.slots, 2 if request.difficulty == "fiendish" else 0)
        self._misses: Counter[Slot] = Counter()

    def rounds(self, progress: Callable[[int, int], None]) -> list[Draft]:
        slots, longest, barren = self._request.slots, 0, 0
        rounds_of = Counter(slot.size for slot in slots)
        if max(rounds_of.values()) > _LONGEST_CLIMB:
            return self._sorted_within_sizes(progress)
        climb: list[Draft] = []
        for _ in range(_SPARE_ATTEMPTS + _ATTEMPTS_A_ROUND * len(slots)):
            progress(len(climb), len(slots))
            self._attempt(climb)
            if len(climb := self._climb()) == len(slots):
                return climb
            longest, barren = (len(climb), 0) if len(climb) > longest else (longest, barren + 1)
            if barren == _MOST_ATTEMPTS_WITHOUT_GAIN:
                break
        slot, grade = slots[len(climb)], self._request.difficulty
        if not self._drafts[slot]:
            raise self._none_of(slot.size)
        if slot.size == slots[len(climb) - 1].size:
            return self._sorted_within_sizes(progress)
        message = (
            f"Each round must be harder than the one before{f', and still {grade}' if grade else ''}. "
            f"None of size {slot.size} was found that is harder than round {len(climb)}."
        )
        hint = "Ask for fewer --rounds, or give --sizes that grow, such as 4/1,6/2,8/2,10/3"
        raise cannot_generate(message, f"{hint}{', or leave out --difficulty' if grade else ''}.")

    def _sorted_within_sizes(self, progress: Callable[[int, int], None]) -> list[Draft]:
        """A draft for each round, whatever it scores. Each run of one size then goes from easy to hard."""
        slots, taken = self._request.slots, list[Draft]()
        for slot in slots:
            progress(len(taken), len(slots))
            for attempt in range(_MOST_ATTEMPTS_WITHOUT_GAIN):
                if not self._drafts[slot]:
                    # Small rounds have few rules to choose from, so after a miss they may repeat some.
                    self._draft(slot, 0, [] if attempt else taken)
            if not self._drafts[slot]:
                raise self._none_of(slot.size)
            taken.append(self._drafts[slot].pop())
        runs = groupby(taken, lambda draft: (len(draft.troupe.things), draft.troupe.boat))
        return [draft for _, run in runs for draft in sorted(run, key=lambda draft: draft.score)]

    def _climb(self) -> list[Draft]:
        """The most rounds that can be filled: each has the easiest draft that is harder than the last."""
        climb: list[Draft] = []
        for slot in self._request.slots:
            harder = [draft for draft in self._drafts[slot] if not climb or draft.score > climb[-1].score]
            if not harder:
                break
            climb.append(min(harder, key=lambda draft: draft.score))
        return climb

    def _attempt(self, climb: list[Draft]) -> None:
        slot, nudge = self._request.slots[len(climb)], 0
        if self._drafts[slot]:
            # The climb is stuck. Either a harder draft for this round or an easier one before it may help.
            nudge = self._chance.below(3)
            if self._chance.happens(0.4):
                slot, nudge = self._chance.pick(self._request.slots[: len(climb)]), 1 - self._chance.below(4)
        self._draft(slot, nudge, climb)
        if self._misses[slot] == _MOST_MISSES and not self._drafts[slot]:
            raise self._none_of(slot.size)

    def _draft(self, slot: Slot, nudge: int, climb: list[Draft]) -> None:
        troupe = choose_troupe(self._request, slot.size, [draft.troupe for draft in climb], self._chance)
        effort = self._efforts[slot]
        draft = draft_round(
            troupe, slot.stage, self._examiners[slot], _bounded(effort + nudge), climb, self._chance
        )
        if draft and self._lowest <= draft.score < self._ceiling:
            self._drafts[slot].append(draft)
            return
        if draft:
            self._efforts[slot] = _bounded(effort + (1 if draft.score < self._lowest else -1))
        elif self._misses[slot] % 3 == 2 and (effort > 0 or not self._drafts[slot]):
            self._efforts[slot] = _bounded(effort - 1)
        self._misses[slot] += 1

    def _none_of(self, size: Size) -> ProblemsFound:
        if grade := self._request.difficulty:
            return none_of_grade(grade, size, self._request.own)
        hint = (
            "Give --sizes with a boat for about a third of the objects, such as 6/2, or try another --seed."
        )
        return cannot_generate(
            f"No round of size {size} was found that is fair, and in which every interaction matters.", hint
        )


def _bounded(effort: int) -> int:
    return max(-_MOST_EFFORT, min(effort, _MOST_EFFORT))


def _round_keys(draft: Draft) -> "Value":
    return {
        "boat": draft.troupe.boat,
        "objects": [_object_keys(thing) for thing in draft.troupe.things],
        "interactions": [{"when": rule.text, "say": rule.message} for rule in draft.puzzle.interactions],
        "crossings": draft.crossings,
    }


def _object_keys(thing: Thing) -> "Value":
    if not thing.aliases:
        return f"{thing.emoji} {thing.name}".strip()
    return {"emoji": thing.emoji, "name": thing.name, "aliases": [*thing.aliases]}
