"""The two players of a duel."""

from dataclasses import dataclass

from roundsmith.files.models import DuelFile
from roundsmith.files.validation import broken_keys
from roundsmith.games.kit.announced import warn_of_names
from roundsmith.problems import Problem
from roundsmith.text.phrasing import listed, quoted


@dataclass(frozen=True)
class Duel:
    """Both fields are empty if the file names no duellists."""

    duellists: tuple[str, ...] = ()
    dmo: str | None = None


def read_duel(file: DuelFile, problems: list[Problem]) -> Duel:
    if file.duellists is None:
        is_explained = "duellists" in broken_keys(type(file), problems)
        if file.dmo is not None and not is_explained:
            message = f"The DMO is {quoted(file.dmo)}, but the file names no duellists."
            hint = f"Add a line such as: duellists: [Ada, {file.dmo}]"
            problems.append(Problem("unknown-name", message, hint, at=("dmo",)))
        return Duel()
    first, second = file.duellists
    warn_of_names(file.duellists, "duellists", problems)
    if _plain(first) == _plain(second):
        message = f"Both duellists are called {quoted(second)}."
        problems.append(Problem("schema", message, "Give each their own name.", at=("duellists", 1)))
    dmo = {_plain(name): name for name in file.duellists}.get(_plain(file.dmo or second))
    if dmo is None:
        message = f"The DMO, {quoted(file.dmo)}, is not one of the duellists."
        hint = f"Type {listed(map(quoted, file.duellists), 'or')}."
        problems.append(Problem("unknown-name", message, hint, at=("dmo",)))
    return Duel((first, second), dmo or second)


def _plain(name: str) -> str:
    """A log does not tell names apart by their case or spacing."""
    return " ".join(name.casefold().split())
