"""Playing out a guess, and what makes a crossing impossible."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from roundsmith.chat.unwrapping import STRUCK_OUT, is_struck_out
from roundsmith.games.kit.records import Verdict
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.referee.crossings import Crossing, CrossingReader
from roundsmith.games.river.referee.lists import read_guess
from roundsmith.games.river.search.positions import Position, cross
from roundsmith.referee.messages import RefusedWords
from roundsmith.text.phrasing import counted, listed

GUESS = re.compile(
    r"[*_]*(?:(?:here(?:['’]?s| is) )?my |i )?(?:final )?(?:counter[- ]?)?guess(?: is)?(?![^\W_])[*_]*:?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Guessed:
    """`failed_at` and `interactions` count from 1. `reason` says why a guess is imperfect, for the host."""

    score: int
    reason: str = ""
    failed_at: int | None = None
    interactions: tuple[int, ...] = ()

    @property
    def perfect(self) -> bool:
        return not self.reason


def obstacle(puzzle: Puzzle, position: Position, crossing: Crossing) -> str | None:
    """Why a crossing cannot be made at all. It gives away nothing hidden."""
    bank, way = ("far", "back") if position.boat_is_across else ("start", "across")
    if len(crossing.cargo) > puzzle.boat:
        return f"The boat holds {counted(puzzle.boat, 'object')}, not {len(crossing.cargo)}."
    if crossing.direction not in (None, way):
        return f"The boat is at the {bank} bank, so it must go {way}."
    if absent := crossing.cargo - position.beside_boat(puzzle):
        are = "is" if len(absent) == 1 else "are"
        return f"The boat is at the {bank} bank, and {listed(puzzle.labels(absent))} {are} on the other."
    return None


def play_out(puzzle: Puzzle, crossings: Sequence[Crossing]) -> Guessed:
    position = Position()
    for number, crossing in enumerate(crossings, 1):
        if why := obstacle(puzzle, position, crossing):
            return Guessed(len(position.far_bank), f"Crossing {number} is impossible. {why}", number)
        outcome = cross(puzzle, position, crossing.cargo)
        if outcome.fired:
            far_bank = position.far_bank - crossing.cargo if outcome.in_boat else outcome.landed.far_bank
            fired = tuple(index + 1 for index in outcome.fired)
            reason = (
                f"Crossing {number} sets off interaction{'s' if len(fired) > 1 else ''} {listed(fired)} "
                f"{'in the boat' if outcome.in_boat else 'on a bank'}."
            )
            return Guessed(len(far_bank), reason, number, fired)
        position = outcome.landed
        if len(position.far_bank) == len(puzzle.things):
            return Guessed(len(puzzle.things))
    if not crossings:
        return Guessed(0, "It has no crossings.")
    return Guessed(len(position.far_bank), "It stops before everything is across.")


def listed_in(reader: CrossingReader, text: str) -> str:
    """A guess without chat's wrapping or its keyword. Only one that was typed empty is empty."""
    bare = reader.unwrap(text)
    keyword = GUESS.match(bare)
    rest = reader.unwrap(bare[keyword.end() :]) if keyword else bare
    if not rest and text.strip() and not GUESS.fullmatch(text.strip()):
        raise RefusedWords(STRUCK_OUT if is_struck_out(text) else "The guess has no crossings in it.")
    return rest


def judge(puzzle: Puzzle, text: str) -> Verdict:
    reader = CrossingReader(puzzle)
    is_object = any(GUESS.match(label) for thing in puzzle.things for label in (thing.name, *thing.aliases))
    crossings = read_guess(reader, reader.unwrap(text) if is_object else listed_in(reader, text))
    guessed = play_out(puzzle, crossings)
    cargoes = [puzzle.labels(crossing.cargo) for crossing in crossings]
    lines = [
        "The guess is right: everything gets safely across."
        if guessed.perfect
        else f"The guess is wrong, and scores {guessed.score}. {guessed.reason}"
    ]
    for number in guessed.interactions:
        interaction = puzzle.interactions[number - 1]
        lines.append(f"  {number}. When {interaction.reading}: {interaction.message}")
    if cargoes:
        lines.append(f"Read as: {'; '.join(', '.join(cargo) or 'nothing' for cargo in cargoes)}")
    details = {
        "score": guessed.score,
        "failed_at": guessed.failed_at,
        "interactions": list(guessed.interactions),
        "crossings": cargoes,
    }
    return Verdict(guessed.perfect, tuple(lines), details)
