"""The ladder that a match climbs, and what the flags ask of each round."""

from dataclasses import dataclass, replace
from math import ceil, inf
from typing import TypeAlias

from roundsmith.games.gps.generate.drafting import Aim
from roundsmith.games.gps.generate.shapes import COUNTING, PLAIN, REASONING, SPOTTING
from roundsmith.games.gps.search.difficulty import score_of
from roundsmith.games.kit.difficulty import GRADES, Difficulty
from roundsmith.games.kit.records import cannot_generate
from roundsmith.text.durations import duration_text

# The shapes that each statement of a round is drawn from.
Recipe: TypeAlias = tuple[tuple[str, ...], ...]

WORK_PER_SECOND = 2
STANDARD_CLOCK = 300
# The work that rounds reach for each square and facing. A solver tests each one at least twice.
_LEAST_WORK, _USUAL_WORK, _MOST_WORK = 2.1, 4, 6.5


@dataclass(frozen=True)
class Level:
    width: int
    height: int
    recipes: tuple[Recipe, ...]  # each is tried in turn
    aim: Aim

    @property
    def stances(self) -> int:
        return 4 * self.width * self.height


def _level(width: int, height: int, recipe: Recipe, *, work: int, scores: tuple[float, float]) -> Level:
    return Level(width, height, (recipe,), Aim(work, *scores))


_LADDER = (
    _level(4, 4, (PLAIN, PLAIN, PLAIN), work=180, scores=(0, 2.6)),
    _level(5, 4, (PLAIN, PLAIN, PLAIN, SPOTTING), work=240, scores=(2.6, 3.4)),
    _level(5, 5, (PLAIN, PLAIN, SPOTTING, REASONING), work=360, scores=(3.5, 4.3)),
    _level(6, 5, (PLAIN, SPOTTING, COUNTING, REASONING), work=480, scores=(4.3, 5.1)),
    _level(6, 5, (PLAIN, PLAIN, SPOTTING, REASONING, REASONING), work=540, scores=(4.7, 5.4)),
    _level(6, 6, (PLAIN, SPOTTING, COUNTING, REASONING, REASONING), work=600, scores=(5.5, 6.2)),
    _level(6, 6, (PLAIN, SPOTTING, REASONING, REASONING, REASONING), work=600, scores=(5.9, 7.4)),
    _level(7, 7, (PLAIN, SPOTTING, COUNTING, REASONING, REASONING), work=840, scores=(6.6, 7.4)),
    _level(8, 8, (PLAIN, SPOTTING, COUNTING, *[REASONING] * 3), work=1200, scores=(7.5, inf)),
)
# For a grid that is large, or small, for what is asked of it.
_LIGHT: tuple[Recipe, ...] = ((PLAIN, PLAIN, PLAIN, SPOTTING), (PLAIN, PLAIN, PLAIN, SPOTTING, SPOTTING))
_HEAVY: tuple[Recipe, ...] = ((REASONING,) * 5, (COUNTING, *(REASONING,) * 5))


def plan(count: int, grade: str | None, sizes: list[tuple[int, int]], clock: int | None) -> list[Level]:
    """A level for each round. Flags that cannot be met together are refused before any round is written."""
    ladder = [level for level in _LADDER if grade in (None, _grade_of(level.aim.least_score))]
    allowed = WORK_PER_SECOND * (clock or STANDARD_CLOCK)
    fitting = [level for level in ladder if level.aim.most_work <= allowed]
    if clock and not fitting:
        needed = _minutes(ladder[0].aim.most_work)
        raise cannot_generate(
            f"No {grade or 'easy'} round can be worked out in {duration_text(clock)}.",
            f"Type --clock {needed}m or longer" + (", or choose an easier --difficulty." if grade else "."),
        )
    ladder = fitting or ladder
    levels = [ladder[round(at * (len(ladder) - 1) / max(count - 1, 1))] for at in range(count)]
    if not sizes:
        return levels
    return [
        _resized(level, *sizes[at * len(sizes) // count], grade, clock) for at, level in enumerate(levels)
    ]


def clock_for(work: int) -> int:
    """The standard clock, or the whole minutes that so much work needs."""
    return max(STANDARD_CLOCK, 60 * _minutes(work))


def _resized(level: Level, width: int, height: int, grade: str | None, clock: int | None) -> Level:
    level = replace(level, width=width, height=height)
    stances, grid = level.stances, f"the {width} by {height} grid"
    usual = _USUAL_WORK * stances
    if clock and WORK_PER_SECOND * clock < _LEAST_WORK * stances:
        raise cannot_generate(
            f"No round on {grid} can be worked out in {duration_text(clock)}.",
            f"Type --clock {_minutes(usual)}m or longer, or use a smaller grid.",
        )
    least, most = _scores_of(grade)
    if score_of(_LEAST_WORK * stances, stances / 20) > most:
        raise cannot_generate(
            f"No {grade} round fits {grid}.", "Use a smaller grid or a harder --difficulty."
        )
    if score_of(_MOST_WORK * stances, stances / 2) < least:
        raise cannot_generate(
            f"No {grade} round fits {grid}.", "Use a larger grid or an easier --difficulty."
        )
    fits_standard = _LEAST_WORK * stances < 0.9 * WORK_PER_SECOND * STANDARD_CLOCK
    seconds = clock or clock_for(max(0 if fits_standard else usual, level.aim.most_work))
    is_small = score_of(usual, stances / 6) < least
    recipes = _HEAVY if is_small else (*level.recipes, *_LIGHT, *_LADDER[0].recipes)
    # A large grid has too many candidates for a few statements to tell apart.
    padded = ((*recipe, *[SPOTTING] * (stances.bit_length() - 5 - len(recipe))) for recipe in recipes)
    return replace(level, recipes=tuple(padded), aim=Aim(WORK_PER_SECOND * seconds, least, most))


def _minutes(work: int) -> int:
    return ceil(work / WORK_PER_SECOND / 60)


def _grade_of(score: float) -> str:
    return Difficulty(score, ()).grade


def _scores_of(grade: str | None) -> tuple[float, float]:
    if grade is None:
        return 0, inf
    next_start = min((start for start in GRADES.values() if start > GRADES[grade]), default=inf)
    return GRADES[grade], next_start - 0.05
