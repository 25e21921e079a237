"""The two players of a duel."""

from dataclasses import dataclass

from roundsmith.files.models import DuelFile
from roundsmith.phrasing import listed, quoted
from roundsmith.problems import Problem


@dataclass(frozen=True)
class Duel:
    """Both fields are empty if the file names no duellists."""

    duellists: tuple[str, ...] = ()
    dmo: str | None = None


def read_duel(file: DuelFile, problems: list[Problem]) -> Duel:
    if file.duellists is None:
        if file.dmo is not None:
            message = f"The DMO is {quoted(file.dmo)}, but the file names no duellists."
            hint = f"Add a line such as: duellists: [Ada, {file.dmo}]"
            problems.append(Problem("unknown-name", message, hint, at=("dmo",)))
        return Duel()
    first, second = file.duellists
    if first.casefold() == second.casefold():
        message = f"Both duellists are called {quoted(second)}."
        problems.append(Problem("schema", message, "Give each their own name.", at=("duellists", 1)))
    dmo = {name.casefold(): name for name in file.duellists}.get((file.dmo or second).casefold())
    if dmo is None:
        message = f"The DMO, {quoted(file.dmo)}, is not one of the duellists."
        hint = f"Type {listed(map(quoted, file.duellists), 'or')}."
        problems.append(Problem("unknown-name", message, hint, at=("dmo",)))
    return Duel((first, second), dmo or second)
