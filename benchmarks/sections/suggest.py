"""How many broken Faulty GPS drafts `suggest` mends in at most two edits."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import chain, islice
from statistics import mean

from benchmarks import drafts
from benchmarks.matches import UNSAVED, match_text, sound
from benchmarks.measuring import Bench, Cost, agree, timed
from benchmarks.table import Row
from roundsmith import authoring, pipeline
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.kit.chance import Chance
from roundsmith.games.kit.records import Proving

_SIDE = 6
_LEAST_SHARE = 0.95


def rows(bench: Bench) -> Iterator[Row]:
    for name, states_answer in (("no stated answer", False), ("a random stated answer", True)):
        broken = islice(_broken_drafts(states_answer), bench.pick(full=60, quick=3))
        laps = [_lap(draft) for draft in broken]
        mended = sum(is_mended for _, is_mended in laps)
        yield Row(
            f"`suggest` on 6 by 6 drafts, {name}",
            "",
            f"{mended} of {len(laps)} mended in at most two edits",
            f"at least {_LEAST_SHARE:.0%}",
            mended >= _LEAST_SHARE * len(laps),
            Cost(mean(seconds for seconds, _ in laps)),
        )


def edits_between(before: Puzzle, after: Puzzle) -> int:
    """Squares recoloured, and statements added, changed or removed."""
    squares = zip(chain(*before.grid), chain(*after.grid), strict=True)
    old_texts, new_texts = ([clue.text for clue in puzzle.clues] for puzzle in (before, after))
    changes = SequenceMatcher(None, old_texts, new_texts).get_opcodes()
    return sum(old != new for old, new in squares) + sum(
        max(old_end - old_start, new_end - new_start)
        for action, old_start, old_end, new_start, new_end in changes
        if action != "equal"
    )


def _broken_drafts(states_answer: bool) -> Iterator[pipeline.Examined]:
    chance = Chance(f"suggest {states_answer}")
    while True:
        keys = drafts.careless(_SIDE, 3 + chance.below(4), chance).keys()
        if states_answer:
            column, row, facing = drafts.random_stance(_SIDE, chance)
            keys["answer"] = f"{chr(ord('A') + column)}{row + 1}, {drafts.FACINGS[facing]}"
        examined = pipeline.prove(sound(pipeline.read(UNSAVED, match_text("faulty-gps", [keys]))), Proving())
        if not examined.ok:
            yield examined


def _lap(draft: pipeline.Examined) -> tuple[float, bool]:
    """The first suggestion is proved again, and its edits are counted from the two files."""
    seconds, repairs = timed(lambda: authoring.repairs(draft, 1, most=1))
    if not repairs:
        return seconds, False
    before, after = (
        draft.match.rounds[0],
        sound(pipeline.examine(UNSAVED, text=repairs[0].text)).match.rounds[0],
    )
    agree("the answer of a mended round", (after.stated_answer, after.unique), (before.stated_answer, True))
    return seconds, edits_between(before, after) <= 2
