"""The fewest edits that leave a round with one answer: the host's own, if the file states it."""

import re
from collections.abc import Iterator
from heapq import nsmallest
from itertools import chain, combinations, islice, zip_longest
from operator import attrgetter
from typing import NamedTuple

from roundsmith.files.editing import Edit
from roundsmith.files.nodes import Data
from roundsmith.games.gps.generate.drafting import Written
from roundsmith.games.gps.generate.shapes import COMPARING, COUNTING, PLAIN, Wordsmith, meaning_of, with_an
from roundsmith.games.gps.language.answers import square_name
from roundsmith.games.gps.language.terms import COLOURS, FACINGS
from roundsmith.games.gps.load.round import false_assumptions
from roundsmith.games.gps.mend.recolouring import recolouring_edit, recolourings
from roundsmith.games.gps.proof.findings import Solved
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search.board import tally
from roundsmith.games.kit.chance import Chance
from roundsmith.games.kit.records import Suggestion
from roundsmith.problems import ProblemsFound
from roundsmith.text.phrasing import quoted

_SENTENCES_PER_SHAPE = 20
_MOST_EDITS = 4
_KEPT = 12
_MOST_CHANGEABLE = 12
_SWAPS = (
    COLOURS,
    FACINGS,
    ("left", "right"),
    ("in front of", "behind"),
    ("least", "most"),
    ("more", "fewer"),
)


class _Change(NamedTuple):
    """A new statement in a slot. A slot past the end adds it, and empty text removes the old one."""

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
        shapes = filter(smith.suits, (*PLAIN, *COUNTING, *COMPARING))
        self.pool = self._usable(
            smith.sentence(shape) for shape in shapes for _ in range(_SENTENCES_PER_SHAPE)
        )
        answers = self.target or tally(puzzle.truths, self.board.everywhere)[1]
        self.pool += self._usable(_pinpointing(self.pool, answers & -answers))
        self.removal = Written("", self.board.everywhere)

    def first_choices(self) -> list[tuple[list[int], list[Written] | None]]:
        """Where one edit may go, and what it may put there. None means a word of the sentence changed."""
        added = [] if self.constants else [len(self.puzzle.clues)]
        removable = self.slots if len(self.puzzle.clues) > 2 else []
        return [(self.slots, None), (added, self.pool), (removable, [self.removal]), (self.slots, self.pool)]

    def single_edits(self, slots: list[int], pool: list[Written] | None) -> Iterator[Suggestion]:
        for slot in slots:
            options = self._usable(_reworded(self.puzzle.clues[slot].text)) if pool is None else pool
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

    def _usable(self, texts: Iterator[str]) -> list[Written]:
        """The readable sentences that say something new about this grid, the first for each meaning."""
        by_truth: dict[int, Written] = {}
        for text in dict.fromkeys(texts):
            try:
                meaning = meaning_of(text)
            except ProblemsFound:
                continue
            if not next(false_assumptions(meaning, self.puzzle.grid), None):
                truth = self.board.truth(meaning)
                by_truth.setdefault(truth, Written(text, truth))
        stale = (0, self.board.everywhere, *self.puzzle.truths)
        return [written for truth, written in by_truth.items() if truth not in stale]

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
                gap = self._gap(none & truth, one & truth | none & false, two & truth | one & false)
                yield _Draft(gap, gap + 2 * (none & truth).bit_count(), (*changes, _Change(slot, option)))

    def _gap(self, none: int, one: int, two: int) -> int:
        """How far a round is from mended: its rival answers, and much more if the wanted one is no answer."""
        if not self.target:
            return one.bit_count() - 1 if one else self.board.size
        misses = 0 if one & self.target else 1 if (none | two) & self.target else 2
        return (one & ~self.target).bit_count() + misses * self.board.size

    def _suggestion(self, changes: tuple[_Change, ...]) -> Suggestion:
        steps, edits = [], []
        for slot, (text, _) in sorted(changes):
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


def _pinpointing(pool: list[Written], stance: int) -> Iterator[str]:
    """Pairs of sentences that are true together from a stance and from few others. They are a last resort."""
    simple = (written for written in pool if written.truth & stance and "," not in written.text)
    pairs = combinations(nsmallest(_KEPT * 2, simple, key=lambda written: written.truth.bit_count()), 2)
    for first, second in nsmallest(
        _KEPT * 3, pairs, key=lambda pair: (pair[0].truth & pair[1].truth).bit_count()
    ):
        rest = second.text if second.text.startswith("I ") else second.text[0].lower() + second.text[1:]
        yield f"{first.text.rstrip('.')}, and {rest}"


def _reworded(text: str) -> Iterator[str]:
    """The sentence with one colour, direction or number changed."""
    for family in _SWAPS:
        for found in re.finditer(rf"\b({'|'.join(family)})\b", text):
            for word in family:
                changed = re.sub(
                    r"\b([Aa])n (?=[^aeiou])", r"\1 ", text[: found.start()] + word + text[found.end() :]
                )
                yield with_an(changed)
    # Only numbers above 1 are swapped, so that "is" and "are" still agree.
    for found in re.finditer(r"\b([2-9]|[1-9][0-9])\b", text):
        for number in range(max(2, int(found[0]) - 2), int(found[0]) + 3):
            yield f"{text[: found.start()]}{number}{text[found.end() :]}"
