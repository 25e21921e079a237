"""The search for suggestions: every single change first, then more changes on top of the most hopeful."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from roundsmith.files.document import Document
from roundsmith.files.editing import Edit
from roundsmith.games.kit.records import Suggestion
from roundsmith.games.river.generate.survey import Survey
from roundsmith.games.river.mend.changes import additions, boats, loosenings
from roundsmith.games.river.mend.draft import Change, Workbench
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.search.difficulty import rule_free_length
from roundsmith.problems import ProblemsFound
from roundsmith.proof.solver import Deadline
from roundsmith.text.phrasing import capitalised, counted

_MOST_CHANGES = 6
_HOPEFULS = 4
_SECONDS = 20
_KINDS = ("narrow", "drop", "boat", "add")

_Changes = tuple[Change, ...]


@dataclass(frozen=True)
class _Mend:
    """Changes that leave a sound round, with what else must then change in the file."""

    changes: _Changes
    survey: Survey
    restates_crossings: bool
    gives_up_unique: bool
    guts_round: bool

    @property
    def is_last_resort(self) -> bool:
        return self.gives_up_unique or self.guts_round

    @property
    def parts(self) -> frozenset[Change | str]:
        promises = ["crossings"] * self.restates_crossings + ["unique"] * self.gives_up_unique
        # One size of boat is enough to offer.
        return frozenset([*("boat" if step.kind == "boat" else step for step in self.changes), *promises])


def suggestions(
    puzzle: Puzzle, document: Document, round_number: int, aim: str | None
) -> Iterator[Suggestion]:
    search = _Search(Workbench(puzzle, document, round_number), aim)
    # On a very large round, what was found before a limit was reached is still worth showing.
    with suppress(ProblemsFound):
        search.run()
    return map(search.suggestion, search.ranked())


def _is_trivial(survey: Survey) -> bool:
    return survey.length <= rule_free_length(survey.puzzle)


class _Search:
    def __init__(self, bench: Workbench, aim: str | None) -> None:
        self._bench, self._aim, self._deadline = bench, aim, Deadline(_SECONDS)
        self._mends: list[_Mend] = []
        self._length_before = 0
        self._alive_before: set[int] = set()

    def run(self) -> None:
        start = Survey(self._bench.puzzle, self._deadline)
        self._length_before = start.length
        if not start.unsafe_start:
            self._alive_before = set(filter(start.can_fire, range(len(start.puzzle.interactions))))
        self._consider((), start)
        if self._mends and not self._mends[0].parts:
            self._mends = []
            return
        hopefuls: list[tuple[_Changes, Survey]] = [((), start)]
        tried: set[frozenset[Change]] = set()
        for depth in range(1, _MOST_CHANGES + 1):
            known, steps = len(self._mends), []
            for made, survey in hopefuls:
                for change in self._options(made, survey):
                    if (gist := frozenset(changes := (*made, change))) not in tried:
                        tried.add(gist)
                        if (after := self._surveyed(changes)) and self._consider(changes, after):
                            steps.append((changes, after))
            # A mend that needed no search, such as restating `crossings`, is not the end of it at once.
            if any(not mend.is_last_resort for mend in self._mends[known if depth == 1 else 0 :]):
                return
            hopefuls = sorted(steps, key=lambda step: self._distance(step[1]))[:_HOPEFULS]

    def _options(self, made: _Changes, survey: Survey) -> list[Change]:
        stated = self._bench.puzzle.stated_crossings or 0
        if self._aim == "longer" and survey.length and self._length_before:
            return boats(self._bench, made) + additions(survey)
        needs_more = survey.length and (survey.length < stated or self._lacks_unique(survey))
        options = boats(self._bench, made) + loosenings(self._bench, made, survey)
        return options + (additions(survey) if needs_more else [])

    def _lacks_unique(self, survey: Survey) -> bool:
        return (survey.puzzle.unique or self._aim == "unique") and bool(survey.rivals)

    def _guts(self, survey: Survey) -> bool:
        """Whether the round has become shorter, with no detour left, when the host did not ask for that."""
        stated = survey.puzzle.stated_crossings
        return survey.length < self._length_before and survey.length != stated and _is_trivial(survey)

    def _surveyed(self, changes: _Changes) -> Survey | None:
        """None if a wording is not understood, or the round becomes too large."""
        self._deadline.remaining()
        try:
            return Survey(self._bench.changed(changes), self._deadline)
        except ProblemsFound:
            return None

    def _consider(self, changes: _Changes, survey: Survey) -> bool:
        """Keeps the changes if they mend the round. False if they spoil an interaction, and lead nowhere."""
        if not survey.length:
            return True
        origins = self._bench.origins(changes)
        narrowed = {change.number for change in changes if change.kind == "narrow"}
        drops = []
        for index in range(len(survey.puzzle.interactions)):
            is_added = index >= len(origins)
            if not survey.can_fire(index, by_itself=is_added):
                if is_added or origins[index] in narrowed or origins[index] in self._alive_before:
                    return False
                drops.append(Change("drop", origins[index]))
        is_too_short = self._aim == "longer" and survey.length <= self._length_before
        if not is_too_short and not (self._aim == "unique" and survey.rivals):
            restates = survey.puzzle.stated_crossings not in (None, survey.length)
            mend = _Mend((*changes, *drops), survey, restates, self._lacks_unique(survey), self._guts(survey))
            if not any(smaller.parts <= mend.parts for smaller in self._mends):
                self._mends.append(mend)
        return True

    def _distance(self, survey: Survey) -> tuple[int, ...]:
        """Less for a round that is nearer to what is wanted."""
        if survey.unsafe_start:
            return 3, len(survey.unsafe_start)
        if not survey.length:
            kept: list[int] = []
            for index in range(len(survey.puzzle.interactions)):
                kept += [index] if survey.is_solvable_with([*kept, index]) else []
            return 2, len(survey.puzzle.interactions) - len(kept)
        if self._aim or self._lacks_unique(survey):
            return 1, self._guts(survey), survey.solutions
        gap = (survey.puzzle.stated_crossings or survey.length) - survey.length
        return 0, abs(gap), survey.solutions if gap > 0 else -survey.solutions

    def ranked(self) -> list[_Mend]:
        """The smallest first. Among those of one size, the kinds of change and their targets take turns."""

        def merit(mend: _Mend) -> tuple[bool, int, bool]:
            return mend.is_last_resort, len(mend.parts), _is_trivial(mend.survey)

        turns: Counter[object] = Counter()

        def taking_turns(mend: _Mend, by_target: bool) -> tuple[bool, int, int]:
            group = merit(mend)[:2], *((change.kind, by_target and change.number) for change in mend.changes)
            turns[by_target, group] += 1
            return *merit(mend)[:2], turns[by_target, group]

        mends = sorted(
            self._mends, key=lambda mend: (merit(mend), [_KINDS.index(c.kind) for c in mend.changes])
        )
        mends.sort(key=lambda mend: taking_turns(mend, by_target=True))
        return sorted(mends, key=lambda mend: taking_turns(mend, by_target=False))

    def suggestion(self, mend: _Mend) -> Suggestion:
        puzzle, survey = self._bench.puzzle, mend.survey
        steps, edits = list(map(self._bench.described, mend.changes)), self._bench.edits(mend.changes)
        if mend.restates_crossings:
            steps.append(f"change crossings from {puzzle.stated_crossings} to {survey.length}")
            edits.append(Edit.set(("crossings",), survey.length))
        is_unique = not mend.gives_up_unique and (puzzle.unique or self._aim == "unique")
        if is_unique != puzzle.unique:
            steps.append(f"set unique to {str(is_unique).lower()}")
            edits.append(Edit.set(("unique",), is_unique))
        todo = ", and ".join(steps)
        outcome = "The only shortest solution, its reversal aside," if is_unique else "The shortest solution"
        stop = "" if todo.endswith(('."', '!"')) else "."
        description = f"{capitalised(todo)}{stop} {outcome} then has {counted(survey.length, 'crossing')}."
        return Suggestion(description, tuple(edits))
