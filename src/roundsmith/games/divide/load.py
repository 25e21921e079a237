"""From a file to a match, with every setting that cannot work reported."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from roundsmith.files.document import Document
from roundsmith.files.validation import salvage, validate
from roundsmith.games.divide.model import ContractKeys, DivideFile
from roundsmith.games.divide.puzzle import CANDIDATES, Contract, DivideMatch, Round
from roundsmith.games.kit.announced import announced, read_notes, warn_if_undrawable, warn_of_names
from roundsmith.problems import KeyPath, Problem, has_error
from roundsmith.text.phrasing import counted, quoted

MAX_PLAYERS = 30
MAX_NUMBERS = 10_001
MAX_ROUNDS = 6
MAX_LINES = 32
MAX_LINES_TIMES_ROUNDS = 100
MAX_CLAIMS = 21
MAX_CONTRACTS = 20

STANDARD_TOKENS = ("3/4", "1/4", "0/4")
_STANDARD_ROUNDS = (Round(1, 1), Round(2, 2), Round(4, 3))
_STANDARD_CONTRACTS = (
    Contract("Large Numbers", 1, claim_sum=400),
    Contract("Loneliness", 1, alone=True),
    Contract("Balance", 2, bonuses=4),
    Contract(
        "Shackles Pact", 1, optional=True, text="At most one ban in each later DM, except in the final."
    ),
)


def read_match(document: Document, problems: list[Problem]) -> DivideMatch | None:
    faults: list[Problem] = []
    file = validate(DivideFile, document.data, faults)
    problems.extend(faults)
    if file is not None:
        return _read_keys(file, problems)
    if rest := salvage(DivideFile, document.data, faults, ("players", "line", "tokens", "rounds")):
        _read_keys(rest, problems)
    return None


def _read_keys(file: DivideFile, problems: list[Problem]) -> DivideMatch | None:
    warn_of_names(file.players, "players", problems)
    contracts = tuple(_contract(keys, at, problems) for at, keys in enumerate(file.contracts or ()))
    low, high = file.line or (0, 99)
    match = DivideMatch(
        players=tuple(file.players),
        numbers=range(low, high + 1),
        rounds=tuple(Round(keys.lines, keys.claims) for keys in file.rounds or ()) or _STANDARD_ROUNDS,
        in_steps=file.distance == "steps",
        tokens=STANDARD_TOKENS if file.tokens is None else tuple(file.tokens),
        contracts=_STANDARD_CONTRACTS if file.contracts is None else contracts,
        title=announced(file.title or "", ("title",), problems),
        notes=read_notes(file.notes, problems),
        has_standard_contracts=file.contracts is None,
    )
    faults = list(_too_large(match)) or [
        *_repeats(match.players, "players"),
        *_repeats([contract.name for contract in match.contracts], "contracts"),
        *_round_faults(match.rounds),
        *_line_faults(match),
        *_token_faults(match),
    ]
    problems.extend(faults)
    return None if has_error(faults) else match


def _contract(keys: ContractKeys, index: int, problems: list[Problem]) -> Contract:
    warn_if_undrawable(keys.name, ("contracts", index, "name"), problems)
    alone, text = keys.alone_on_home_line, announced(keys.text or "", ("contracts", index, "text"), problems)
    return Contract(keys.name, keys.shards, keys.claim_sum, keys.bonuses, alone, keys.optional, text)


def _too_large(match: DivideMatch) -> Iterator[Problem]:
    most_lines = max(round_.lines for round_ in match.rounds)
    claims = sum(min(round_.claims, round_.lines) for round_ in match.rounds)
    line_limit = min(MAX_LINES, MAX_LINES_TIMES_ROUNDS // min(len(match.rounds), MAX_ROUNDS))
    for key, size, most, what in (
        ("players", len(match.players), MAX_PLAYERS, "players"),
        ("line", len(match.numbers), MAX_NUMBERS, "numbers"),
        ("rounds", len(match.rounds), MAX_ROUNDS, "rounds"),
        ("rounds", most_lines, line_limit, "lines in one round"),
        ("rounds", claims, MAX_CLAIMS, "claims for each player"),
        ("contracts", len(match.contracts), MAX_CONTRACTS, "contracts"),
    ):
        if size > most:
            message = f"The match has {size:,} {what}, which is more than can be proved."
            yield Problem("too-large", message, f"Use at most {most:,} {what}.", at=(key,))


def _repeats(names: Sequence[str], key: str) -> Iterator[Problem]:
    folded = [" ".join(name.casefold().split()) for name in names]
    for index, name in enumerate(names):
        if folded[index] in folded[:index]:
            message = f"Two {key} are called {quoted(name)}."
            yield Problem("schema", message, "Give each a name of its own.", at=(key, index))


def _round_faults(rounds: Sequence[Round]) -> Iterator[Problem]:
    if rounds[0].claims != 1:
        message = "Round 1 must have exactly one claim, which is each player's home number."
        yield Problem("schema", message, 'Type "claims: 1".', at=("rounds", 0, "claims"))
    for index, (before, round_) in enumerate(pairwise(rounds), 1):
        at: KeyPath = ("rounds", index)
        lines = counted(round_.lines, "line")
        if round_.claims > round_.lines:
            message = f"Round {index + 1} has {round_.claims} claims but only {lines} to put them on."
            hint = f'A round\'s claims go on different lines. Type "claims: {round_.lines}" or fewer.'
            yield Problem("schema", message, hint, at=(*at, "claims"))
        hint = f"Type a larger multiple of {before.lines}, such as {2 * before.lines} or {3 * before.lines}."
        if round_.lines % before.lines:
            message = f"The {before.lines} lines of round {index} cannot split evenly into {lines}."
            yield Problem("schema", message, hint, at=(*at, "lines"))
        elif round_.lines == before.lines:
            message = f"Round {index + 1} has {lines}, as round {index} does, so nothing splits."
            yield Problem("unsplit-round", message, hint, "warning", at=(*at, "lines"))


def _line_faults(match: DivideMatch) -> Iterator[Problem]:
    low, high = match.numbers.start, match.numbers.stop - 1
    if low > high:
        message = f"The line runs backwards, from {low} down to {high}."
        yield Problem("schema", message, f"Type line: [{high}, {low}]", at=("line",))
        return
    lines = max(round_.lines for round_ in match.rounds)
    claims = sum(min(round_.claims, round_.lines) for round_ in match.rounds)
    needed = max(lines, claims)
    if len(match.numbers) < needed:
        need = f"split into {lines} lines" if lines > claims else f"give a player {claims} different claims"
        message = f"The line has {counted(len(match.numbers), 'number')}, too few to {need}."
        hint = f"Use at least {needed} numbers, such as line: [{low}, {low + needed - 1}]"
        yield Problem("schema", message, hint, at=("line",))


def _token_faults(match: DivideMatch) -> Iterator[Problem]:
    tokens, lines = len(match.tokens), match.rounds[-1].lines
    if len(match.players) < tokens + CANDIDATES:
        message = (
            f"The match has {counted(len(match.players), 'player')}, too few for "
            f"{counted(tokens, 'token')} and two elimination candidates."
        )
        spare = len(match.players) - CANDIDATES
        fewer = f", or give fewer tokens: tokens: [{', '.join(match.tokens[:spare])}]" if spare >= 0 else "."
        yield Problem(
            "schema", message, f"List at least {tokens + CANDIDATES} players{fewer}", at=("players",)
        )
    elif tokens > lines:
        message = (
            f"There are {tokens} tokens, but the last round has {counted(lines, 'line')}, "
            "and only the top player of each line can win one."
        )
        hint = f"Split the last round further, or type tokens: [{', '.join(match.tokens[:lines])}]"
        yield Problem("spare-token", message, hint, "warning", at=("tokens",))
