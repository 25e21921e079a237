"""What the host asked for: the size of each round, the theme, and objects of their own."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import NamedTuple

from roundsmith.drawing.glyphs import has_emoji_picture
from roundsmith.files.document import Document
from roundsmith.files.nodes import Node
from roundsmith.files.validation import validate
from roundsmith.games.kit.difficulty import GRADES
from roundsmith.games.kit.records import Order, cannot_generate
from roundsmith.games.river.generate.themes import themes
from roundsmith.games.river.load.objects import read_cast
from roundsmith.games.river.model import RoundKeys
from roundsmith.games.river.puzzle import Thing
from roundsmith.games.river.search.difficulty import score
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.graphemes import graphemes
from roundsmith.text.phrasing import counted, listed, quoted

_FEWEST_OBJECTS, _MOST_OBJECTS = 3, 12
_MOST_OF_A_SIZE = 35


class Size(NamedTuple):
    objects: int
    boat: int

    def __str__(self) -> str:
        return f"{self.objects}/{self.boat}"


class Slot(NamedTuple):
    """What one round must be. From stage 0 to 2, its messages get vaguer and its rules less familiar."""

    size: Size
    stage: int
    trials: range  # for the learner's median


_STANDARD = (Size(5, 1), Size(7, 2), Size(9, 3))
_USUAL_TRIALS = {Size(5, 1): range(12, 21), Size(7, 2): range(23, 41), Size(9, 3): range(34, 65)}
_ANY_TRIALS = range(1, 75)
SUITED = {"easy": Size(5, 1), "medium": Size(7, 2), "hard": Size(9, 3), "fiendish": Size(10, 3)}


@dataclass(frozen=True)
class Request:
    slots: tuple[Slot, ...]  # one for each round
    difficulty: str | None
    themes: tuple[str, ...]
    own: tuple[Thing, ...]


def read_request(order: Order) -> Request:
    options = order.options
    if order.difficulty is not None and order.difficulty not in GRADES:
        message = f"There is no difficulty called {quoted(order.difficulty)}."
        raise cannot_generate(message, f"Choose {listed(GRADES, 'or')}.")
    if order.rounds is not None and order.rounds < 1:
        raise cannot_generate("A match needs at least 1 round.", "Try --rounds 3.")
    own = _own_objects(options["objects"]) if "objects" in options else ()
    if "sizes" in options:
        sizes = _typed_sizes(options["sizes"])
        rounds = order.rounds or (len(sizes) if len(sizes) > 1 else len(_STANDARD))
        if rounds < len(sizes):
            message = f"--sizes lists {len(sizes)} sizes for {counted(rounds, 'round')}."
            raise cannot_generate(message, "List fewer sizes, or leave out --rounds.")
    else:
        rounds = order.rounds or len(_STANDARD)
        sizes = [SUITED[order.difficulty]] if order.difficulty else list(_STANDARD)
        if len(own) >= _STANDARD[0].objects and "theme" not in options:
            # There are enough to do without a theme, and a short match should still use them all.
            fitted = Size(len(own), (len(own) - 2) // 2)
            sizes = [size if size.objects <= len(own) else fitted for size in sizes][-rounds:]
    spread = [sizes[index * len(sizes) // max(rounds, len(sizes))] for index in range(rounds)]
    chosen_themes = _themes(options.get("theme"))
    _refuse_the_hopeless(spread, order.difficulty, own)
    return Request(tuple(_slots(spread, order.difficulty)), order.difficulty, chosen_themes, own)


def none_of_grade(grade: str, size: Size, own: tuple[Thing, ...]) -> ProblemsFound:
    hint = f"Choose another --difficulty, or other --sizes: {SUITED[grade]} suits {grade}."
    more = " It needs that many --objects." if 0 < len(own) == size.objects else ""
    return cannot_generate(f"No {grade} round of size {size} can be found.", hint + more)


def _refuse_the_hopeless(sizes: list[Size], grade: str | None, own: tuple[Thing, ...]) -> None:
    size, rounds = Counter(sizes).most_common(1)[0]
    if rounds > _MOST_OF_A_SIZE:
        message = f"A match can have {_MOST_OF_A_SIZE} rounds of size {size}, not {rounds}."
        most = _MOST_OF_A_SIZE * len(set(sizes))
        raise cannot_generate(message, f"Ask for at most {most} --rounds, or list more --sizes.")
    floor = GRADES[grade] if grade else 0.0
    ceiling = min((start for start in GRADES.values() if grade and start > floor), default=inf)
    for size in sizes:
        easiest, hardest = _score_range(size.objects)
        if grade and (easiest >= ceiling or hardest < GRADES[grade]):
            raise none_of_grade(grade, size, own)
        if hardest < floor:
            message = f"Each round must be harder than the one before, and one of size {size} cannot be."
            raise cannot_generate(message, "Give --sizes that grow, such as 4/1,6/2,8/2,10/3.")
        floor = max(floor, easiest)


def _score_range(objects: int) -> tuple[float, float]:
    """Generous bounds on what a generated round scores."""
    most_trials = min(12 * (objects - 2), _ANY_TRIALS.stop)
    return score(objects, objects - 3, 2, 2 * objects, 0.3), score(objects, objects + 1, 10, most_trials, 0.6)


def _slots(sizes: list[Size], difficulty: str | None) -> Iterator[Slot]:
    """Several rounds of one size need room to climb, so only a lone one is held to its usual trials."""
    for index, size in enumerate(sizes):
        if difficulty:
            yield Slot(size, min(list(GRADES).index(difficulty), 2), _ANY_TRIALS)
        else:
            trials = _USUAL_TRIALS.get(size, _ANY_TRIALS) if sizes.count(size) == 1 else _ANY_TRIALS
            yield Slot(size, min(3 * index // max(len(sizes) - 1, 1), 2), trials)


def _typed_sizes(typed: str) -> list[Size]:
    sizes = []
    for entry in re.split(r"[,;\s]+", re.sub(r"\s*/\s*", "/", typed).strip(",; ")):
        if not (found := re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", entry)):
            hint = "Type the number of objects, a slash and the size of the boat: --sizes 5/1,7/2,9/3"
            raise cannot_generate(f"{quoted(entry)} is not a size.", hint)
        size = Size(int(found[1]), int(found[2]))
        if not _FEWEST_OBJECTS <= size.objects <= _MOST_OBJECTS or not 0 < size.boat < size.objects:
            hint = (
                f"Use {_FEWEST_OBJECTS} to {_MOST_OBJECTS} objects, and a boat that holds at least one of "
                "them but not all. The objects come first: 7/2."
            )
            raise cannot_generate(f"A round of size {size} cannot be generated.", hint)
        sizes.append(size)
    return sizes


def _themes(typed: str | None) -> tuple[str, ...]:
    if typed is None:
        return tuple(themes())
    if (name := typed.strip().casefold()) not in themes():
        raise cannot_generate(
            f"There is no theme called {quoted(typed)}.", f"Choose {listed(themes(), 'or')}."
        )
    return (name,)


def _own_objects(typed: str) -> tuple[Thing, ...]:
    example = 'Put commas between the objects: --objects "🐐 goat, 🐺 wolf, lamp"'
    entries = [" ".join(entry.split()) for entry in re.split(r"[,，\n]", typed) if entry.strip()]
    if not entries:
        raise cannot_generate("--objects lists no objects.", example)
    problems: list[Problem] = []
    keys = validate(RoundKeys, {"boat": "1", "objects": [*entries]}, problems)
    no_file = Document(Path(), "yaml", "", Node(None, 0, 0))
    things = read_cast(keys.objects, {}, no_file, problems).things if keys else ()
    if fault := next((problem for problem in problems if problem.severity == "error"), None):
        raise cannot_generate(f"In --objects: {fault.message}", fault.hint)
    for entry, thing in zip(entries, things, strict=True):
        if not thing.name.isascii() and any(map(has_emoji_picture, graphemes(thing.name))):
            raise cannot_generate(f"{quoted(entry)} has more than one emoji, or one in its middle.", example)
    return things
