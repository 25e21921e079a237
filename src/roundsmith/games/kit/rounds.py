"""What the games that are played as a series of puzzles share: each round is read and proved by itself."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from pydantic import Field

from roundsmith.files.document import Document
from roundsmith.files.limits import MAX_FAULTS, MAX_ROUNDS, fault_count, too_large
from roundsmith.files.models import DuelFile, Positive, Settings
from roundsmith.files.nodes import Data, canonical_key
from roundsmith.files.validation import broken_keys, salvage, validate
from roundsmith.games.kit.announced import announced, read_notes
from roundsmith.games.kit.duel import Duel, read_duel
from roundsmith.games.kit.interface import Game
from roundsmith.games.kit.records import KeySection, Proving
from roundsmith.games.kit.repeats import repeated_rounds
from roundsmith.problems import Problem, ProblemsFound, has_error
from roundsmith.proof.solver import Deadline
from roundsmith.referee.messages import RefusedWords
from roundsmith.text.phrasing import counted, no_such_round

if TYPE_CHECKING:
    from roundsmith.referee.base import AnyReferee


class RoundsFile(DuelFile):
    first_to: Positive | None = Field(
        None, description="How many rounds win the match. By default, more than half of them."
    )


FileT = TypeVar("FileT", bound=RoundsFile)
DraftT = TypeVar("DraftT", bound=Settings)
RoundT = TypeVar("RoundT")
FoundT = TypeVar("FoundT")


@dataclass(frozen=True)
class RoundsMatch(Generic[FileT, RoundT]):
    """`settings` are the defaults, and a round is None, where the file could not be read."""

    title: str
    duel: Duel
    first_to: int
    settings: FileT
    rounds: tuple[RoundT | None, ...]
    notes: tuple[str, ...] = ()


class RoundsGame(
    Game[RoundsMatch[FileT, RoundT], tuple[FoundT | None, ...]], Generic[FileT, DraftT, RoundT, FoundT]
):
    # Harmless values that stand in for a round's broken keys, so that its other faults are found too.
    stand_ins: ClassVar[Mapping[str, Data]]
    # Keys that nothing can stand in for, because the sentences refer to them.
    foundations: ClassVar[Collection[str]] = ()
    # Keys of a foundation's entries that no sentence depends on.
    details: ClassVar[Collection[str]] = ()
    # A key, of a round or of the file, and the key of a round that cannot be read if it is broken.
    dependants: ClassVar[Mapping[str, str]] = {}

    @abstractmethod
    def model(self) -> type[FileT]: ...

    @abstractmethod
    def round_model(self) -> type[DraftT]: ...

    @abstractmethod
    def read_round(
        self, draft: DraftT, file: FileT, document: Document, problems: list[Problem]
    ) -> RoundT | None:
        """The round with its sentences understood. Problems are placed from the round's own keys."""

    @abstractmethod
    def prove_round(self, round_: RoundT, deadline: Deadline) -> FoundT:
        """Raises `ProblemsFound` unless Z3 confirms what was found."""

    @abstractmethod
    def verdicts(self, round_: RoundT, found: FoundT) -> Iterable[Problem]:
        """What is wrong with a round that was proved."""

    @abstractmethod
    def round_facts(self, found: FoundT, spoilers: bool) -> dict[str, Any]: ...

    @abstractmethod
    def round_key(self, round_: RoundT, found: FoundT) -> tuple[list[str], dict[str, Any]]:
        """The lines that `solve` prints, and the details that it adds to the round's facts."""

    def likenesses(self, round_: RoundT) -> Iterable[Hashable]:
        """Two rounds that share any of these are the same to a player."""
        return ()

    def read(self, document: Document, problems: list[Problem]) -> RoundsMatch[FileT, RoundT]:
        return self.read_part(document, problems, None)

    def read_part(
        self, document: Document, problems: list[Problem], round_number: int | None
    ) -> RoundsMatch[FileT, RoundT]:
        assert isinstance(document.data, dict)
        rounds_key = document.root.written_key("rounds")
        drafts = document.data[rounds_key] if rounds_key else None
        drafts = drafts if isinstance(drafts, list) else []
        if len(drafts) > MAX_ROUNDS:
            message = f"The file has {len(drafts):,} rounds, and the most is {MAX_ROUNDS}."
            raise too_large(message, "Split it into several matches.", ("rounds",))
        # The rounds are validated one by one below, so that a fault in one leaves the others whole.
        sample: list[Data] = [dict(self.stand_ins)]
        top = {**document.data, rounds_key: sample} if rounds_key and drafts else document.data
        faults: list[Problem] = []
        file = (
            validate(self.model(), top, faults, self.secret_keys)
            or salvage(self.model(), top, faults)
            or self.model().model_validate({"game": self.name, "rounds": sample})
        )
        problems.extend(faults)
        unreadable = self._dependants_of(broken_keys(self.model(), faults))
        if file.first_to and file.first_to > len(drafts) > 0:
            message = f"Nobody can win {file.first_to} rounds in a match of {len(drafts)}."
            hint = "Add rounds, or lower first_to, or leave it out."
            problems.append(Problem("schema", message, hint, at=("first_to",)))
        rounds: list[RoundT | None] = [None] * len(drafts)
        errors = fault_count(faults)
        for index, data in enumerate(drafts):
            if round_number not in (None, index + 1):
                continue
            if errors >= MAX_FAULTS:
                problems.append(_not_read(index))
                break
            found: list[Problem] = []
            rounds[index] = self._read_one(data, unreadable, file, document, found)
            errors += fault_count(found)
            problems.extend(problem.under("rounds", index) for problem in found)
        if len(rounds) > 1:
            problems.extend(repeated_rounds([self.likenesses(one) if one else () for one in rounds]))
        first_to = file.first_to or len(drafts) // 2 + 1
        title = announced(file.title or self.title, ("title",), problems)
        return RoundsMatch(
            title, read_duel(file, problems), first_to, file, tuple(rounds), read_notes(file.notes, problems)
        )

    def _read_one(
        self, data: Data, unreadable: set[str], file: FileT, document: Document, problems: list[Problem]
    ) -> RoundT | None:
        draft = validate(self.round_model(), data, problems, self.secret_keys)
        if (draft is None or unreadable) and isinstance(data, dict):
            patched = self._patched(data, problems, unreadable)
            draft = validate(self.round_model(), patched, []) if patched else None
        try:
            round_ = self.read_round(draft, file, document, problems) if draft else None
        except ProblemsFound as refusal:
            problems.extend(refusal.problems)
            return None
        return None if unreadable or has_error(problems) else round_

    def _dependants_of(self, broken: set[str]) -> set[str]:
        return {dependant for key, dependant in self.dependants.items() if key in broken}

    def _patched(
        self, data: dict[str, Data], faults: list[Problem], unreadable: set[str]
    ) -> dict[str, Data] | None:
        """The round with its broken parts replaced, or None if the rest depends on one of them."""
        patched = {canonical_key(key): value for key, value in data.items()}
        for fault in faults:
            key, inner = canonical_key(str(fault.at[0])), fault.at[1:]
            entries, stand_in = patched.get(key), self.stand_ins.get(key)
            broken = broken_keys(self.round_model(), [fault])
            unreadable = unreadable | self._dependants_of(broken)
            if isinstance(entries, list) and len(inner) > 1 and inner[1] in self.details:
                patched[key] = [_without(self.details, entry) for entry in entries]
            elif not broken.isdisjoint(self.foundations):
                return None
            elif isinstance(entries, list) and isinstance(stand_in, list) and inner:
                patched[key] = [stand_in[0] if at == inner[0] else old for at, old in enumerate(entries)]
            else:
                patched.pop(key, None)
        return {**self.stand_ins, **patched, **{key: self.stand_ins[key] for key in unreadable}}

    def prove(
        self, match: RoundsMatch[FileT, RoundT], proving: Proving, problems: list[Problem]
    ) -> tuple[FoundT | None, ...]:
        findings: list[FoundT | None] = [None] * len(match.rounds)
        for index, round_ in enumerate(match.rounds):
            if round_ is None or proving.only_round not in (None, index + 1):
                continue
            proving.progress(index, len(match.rounds))
            try:
                findings[index] = proved = self.prove_round(round_, Deadline(proving.time_limit))
                found = list(self.verdicts(round_, proved))
            except ProblemsFound as refusal:
                found = list(refusal.problems)
            problems.extend(problem.under("rounds", index) for problem in found)
        return tuple(findings)

    def facts(self, findings: tuple[FoundT | None, ...] | None, spoilers: bool) -> dict[str, Any]:
        rounds = [{} if found is None else self.round_facts(found, spoilers) for found in findings or ()]
        return {"rounds": rounds}

    def summary(self, match: RoundsMatch[FileT, RoundT], findings: tuple[FoundT | None, ...]) -> str:
        return f"{counted(sum(found is not None for found in findings), 'round')} proved"

    def solo_referee(
        self, match: RoundsMatch[FileT, RoundT], findings: tuple[FoundT | None, ...], player: str
    ) -> "AnyReferee | None":
        return self.referee(replace(match, duel=Duel((player,), player)), findings)

    def answer_key(
        self, match: RoundsMatch[FileT, RoundT], findings: tuple[FoundT | None, ...]
    ) -> list[KeySection]:
        sections = []
        for number, round_, found in proved_rounds(match, findings):
            lines, details = self.round_key(round_, found)
            facts = self.round_facts(found, spoilers=True)
            sections.append(KeySection(f"Round {number}", tuple(lines), facts | details, number))
        return sections


def _without(keys: Collection[str], entry: Data) -> Data:
    if not isinstance(entry, dict):
        return entry
    return {key: value for key, value in entry.items() if canonical_key(key) not in keys}


def _not_read(index: int) -> Problem:
    message = "Reading stopped at this round, because of the many errors before it."
    hint = "Mend those, and check again."
    return Problem("more-problems", message, hint, "note", at=("rounds", index))


def chosen_round(match: RoundsMatch[FileT, RoundT], number: int | None) -> RoundT | None:
    """The round that an answer is for, or None if it could not be read."""
    if not match.rounds:
        return None
    if number is None and len(match.rounds) > 1:
        size = f"the match has {counted(len(match.rounds), 'round')}"
        raise RefusedWords(f"Say which round the answer is for, such as --round 1: {size}.")
    if number and number > len(match.rounds):
        raise RefusedWords(no_such_round(number, len(match.rounds)))
    return match.rounds[(number or 1) - 1]


def proved_rounds(
    match: RoundsMatch[FileT, RoundT], findings: tuple[FoundT | None, ...]
) -> Iterator[tuple[int, RoundT, FoundT]]:
    """Each round that has findings, with its number."""
    for number, (round_, found) in enumerate(zip(match.rounds, findings, strict=True), 1):
        if round_ is not None and found is not None:
            yield number, round_, found
