"""Renaming several files in one folder so that either all of them are renamed or none is."""

import json
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from roundsmith.files.atomic import patiently, write_file, writing
from roundsmith.output.stand_in import stand_in

_PLAN = "plan.json"


class Move(NamedTuple):
    """Two names within the folder. Only the last move of a plan may land on a file that is there."""

    source: str
    target: str


def make_moves(folder: Path, work: str, moves: Sequence[Move], may_swap: bool) -> None:
    """The plan is kept in the folder `work`, so that `settle` can undo it if this program is killed.

    The last move is the one that counts: until it is made, all the others may be undone.
    """
    write_file(folder / work / _PLAN, json.dumps(moves).encode())
    failure = None
    with writing(folder), stand_in(folder, work, may_swap) as place:
        try:
            for source, target in moves:
                with writing(folder / (target if source.startswith(work) else source)):
                    _move(place / source, place / target)
        except BaseException as error:
            failure = error
            _undo(place, moves)
        _prune(place, moves)
    if failure:
        raise failure


def settle(folder: Path, work: str) -> None:
    """Undo a plan that was cut short, and remove its `work` folder. Raises `OSError` if that must wait."""
    plan = folder / work / _PLAN
    if os.path.lexists(plan):
        moves = _read_plan(plan.read_bytes(), folder)
        _undo(folder, moves)
        _prune(folder, moves)
        # First, because the plan would be misread without the files beside it.
        plan.unlink()
    shutil.rmtree(folder / work, ignore_errors=True)


def stays_inside(name: str) -> bool:
    path = Path(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts and "\0" not in name


def lies_in(folder: Path, name: str) -> bool:
    """Whether a name that was read from the disk really leads into the folder, after any links."""
    return stays_inside(name) and Path(os.path.realpath((folder / name).parent)).is_relative_to(
        os.path.realpath(folder)
    )


def _read_plan(content: bytes, folder: Path) -> list[Move]:
    try:
        moves = [Move(*move) for move in json.loads(content)]
        return [move for move in moves if all(lies_in(folder, name) for name in move)]
    except (ValueError, TypeError, RecursionError):
        return []


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    patiently(lambda: source.replace(target))


def _undo(folder: Path, moves: Sequence[Move]) -> None:
    """Which moves were made shows on the disk, so this may itself be cut short and begun again."""
    if moves and os.path.lexists(folder / moves[-1].source):
        for source, target in reversed(moves):
            if os.path.lexists(folder / target) and not os.path.lexists(folder / source):
                _move(folder / target, folder / source)


def _prune(folder: Path, moves: Sequence[Move]) -> None:
    parents = {parent for move in moves for name in move for parent in PurePosixPath(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()
