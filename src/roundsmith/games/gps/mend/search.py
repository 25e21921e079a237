"""The fewest edits that leave a round with one answer: the host's own, if the file states it."""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import chain, islice, zip_longest
from operator import attrgetter
from typing import NamedTuple

from roundsmith.files.editing import Edit
from roundsmith.files.nodes import Data
from roundsmith.games.gps.generate.shapes import SHAPES
from roundsmith.games.gps.generate.wordsmith import Wordsmith
from roundsmith.games.gps.language.answers import square_name
from roundsmith.games.gps.mend.recolouring import recolouring_edit, recolourings
from roundsmith.games.gps.mend.rewording import Written, pinpointing, reworded, usable
from roundsmith.games.gps.proof.findings import Solved
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search.board import tally
from roundsmith.games.gps.search.edge_cases import edge_case
from roundsmith.games.kit.chance import Chance
from roundsmith.games.kit.records import Suggestion
from roundsmith.text.phrasing import quoted

_SENTENCES_PER_SHAPE = 20
_MOST_EDITS = 4
_KEPT = 12
_MOST_CHANGEABLE = 12


class _Change(NamedTuple):
    """A new statement in a slot. A slot past the end adds it, and no clue removes the old one."""

    slot: int
    statement: Written


class _Draft(NamedTuple):
    gap: int
    outlook: int  # the gap, and the stances with nothing false yet, which the next edit may make rivals
    changes: tuple[_Change, ...]


def _promising(drafts: list[_Draft], most: int) -> list[_Draft]:
    by_both = (nsmallest(most, drafts, key=attrgetter(measure)) for measure in ("gap", "outlook"))
    return list(dict.fromkeys(chain.from_iterable(by_both)))


def suggestions(puzzle: Puzzle, solved: Solved, typed_grid: Data) -> Iterator[Suggestion]:
    stated, answers = puzzle.stated_answer, solved.answers
    is_sound = bool(answers) and (len(answers) == 1 or not puzzle.unique) and stated in (None, *answers)
    if (is_sound and not solved.constants) or (stated and not stated.is_on(puzzle.grid)):
        return
    mender = _Mender(puzzle, [number - 1 for number in solved.constants] if is_sound else [])
    if stated is None and is_sound and len(answers) == 1:
        mender.target = puzzle.board.bit(next(iter(answers)))
    kinds = [mender.single_edits(slots, pool) for slots, pool in mender.first_choices()]
    if not is_sound:
        kinds.insert(2, mender.recoloured(typed_grid))
    yield from filter(None, chain.from_iterable(zip_longest(*(islice(kind, 4) for kind in kinds))))
    yield from mender.several_edits()


class _Mender:
    def __init__(self, puzzle: Puzzle, constants: list[int]) -> None:
        self.puzzle, self.board = puzzle, puzzle.board
        self.target = self.board.bit(puzzle.stated_answer) if puzzle.stated_answer else 0
        self.constants = constants
        self.slots = constants or list(range(len(puzzle.clues)))[-_MOST_CHANGEABLE:]
        smith = Wordsmith(self.board, Chance(0))
        self.pool = usable(
            (clue for shape in SHAPES for clue in islice(smith.clues(shape), _SENTENCES_PER_SHAPE)), puzzle
        )
        answers = self.target or tally(puzzle.truths, self.board.everywhere)[1]
        self.pool += usable(pinpointing(self.pool, answers & -answers), puzzle)
        self.removal = Written(None, self.board.everywhere)

    def first_choices(self) -> list[tuple[list[int], list[Written] | None]]:
        """Where one edit may go, and what it may put there. None means a word of the sentence changed."""
        added = [] if self.constants else [len(self.puzzle.clues)]
        removable = self.slots if len(self.puzzle.clues) > 2 else []
        return [(self.slots, None), (added, self.pool), (removable, [self.removal]), (self.slots, self.pool)]

    def single_edits(self, slots: list[int], pool: list[Written] | None) -> Iterator[Suggestion]:
        for slot in slots:
            options = usable(reworded(self.puzzle.clues[slot].text), self.puzzle) if pool is None else pool
            mending = (draft.changes for draft in self._extended((), slot, options) if draft.gap == 0)
            yield from map(self._suggestion, islice(mending, 4 if len(slots) == 1 else 1))

    def several_edits(self) -> Iterator[Suggestion]:
        """A beam search: each of the most promising drafts is tried with every further edit."""
        beam: list[tuple[_Change, ...]] = [()]
        for size in range(1, _MOST_EDITS + 1):
            drafts = [
                draft
                for changes in beam
                for slot in self._open_slots(changes)
                for draft in _promising(list(self._extended(changes, slot, self.pool)), 3)
            ]
            if mended := {frozenset(draft.changes): draft.changes for draft in drafts if draft.gap == 0}:
                yield from map(self._suggestion, mended.values() if size > 1 else ())
                return
            beam = [draft.changes for draft in _promising(drafts, _KEPT)]

    def recoloured(self, typed_grid: Data) -> Iterator[Suggestion]:
        for column, row, colour, changed in recolourings(self.puzzle):
            none, one, two = tally(changed.truths, self.board.everywhere)
            if self._gap(none, one, two) == 0 and (
                edit := recolouring_edit(typed_grid, self.puzzle, column, row, colour)
            ):
                yield Suggestion(f"Make {square_name(column, row)} {colour}. {self._outcome(one)}", (edit,))

    def _open_slots(self, changes: tuple[_Change, ...]) -> list[int]:
        used = [change.slot for change in changes]
        return [
            max([len(self.puzzle.clues) - 1, *used]) + 1,
            *(slot for slot in self.slots if slot not in used),
        ]

    def _truths(self, changes: tuple[_Change, ...]) -> dict[int, int]:
        return dict(enumerate(self.puzzle.truths)) | {slot: written.truth for slot, written in changes}

    def _extended(self, changes: tuple[_Change, ...], slot: int, options: list[Written]) -> Iterator[_Draft]:
        others = [truth for at, truth in self._truths(changes).items() if at != slot]
        none, one, two = tally(others, self.board.everywhere)
        for option in options:
            truth, false = option.truth, ~option.truth
            if truth not in others:
                answers, made = one & truth | none & false, (*changes, _Change(slot, option))
                gap = self._gap(none & truth, answers, two & truth | one & false)
                if gap or not self._rests_on_edge_case(made, answers):
                    yield _Draft(gap, gap + 2 * (none & truth).bit_count(), made)

    def _rests_on_edge_case(self, changes: tuple[_Change, ...], answer: int) -> bool:
        stance = next(self.board.stances(answer))
        return any(clue and edge_case(self.board, clue, stance) for _, (clue, _) in changes)

    def _gap(self, none: int, one: int, two: int) -> int:
        """How far a round is from mended: its rival answers, and much more if the wanted one is no answer."""
        if not self.target:
            return one.bit_count() - 1 if one else self.board.size
        misses = 0 if one & self.target else 1 if (none | two) & self.target else 2
        return (one & ~self.target).bit_count() + misses * self.board.size

    def _suggestion(self, changes: tuple[_Change, ...]) -> Suggestion:
        steps, edits = [], []
        for slot, (clue, _) in sorted(changes, key=attrgetter("slot")):
            text = clue.text if clue else ""
            if slot >= len(self.puzzle.clues):
                steps.append(f"Add {quoted(text, 300)}")
                edits.append(Edit.insert(("statements", slot), text))
            elif text:
                steps.append(f"Change statement {slot + 1} to {quoted(text, 300)}")
                edits.append(Edit.set(("statements", slot), text))
            else:
                steps.append(f"Remove statement {slot + 1}.")
                edits.append(Edit.remove(("statements", slot)))
        _, one, _ = tally(list(self._truths(changes).values()), self.board.everywhere)
        return Suggestion(" ".join([*steps, self._outcome(one)]), tuple(edits))

    def _outcome(self, answers: int) -> str:
        return f"The one answer is then {next(self.board.stances(answers))}."
