"""Reading what players say. Whatever could mean two things is refused."""

import re
from typing import Literal

from roundsmith.games.divide.puzzle import Contract, DivideMatch, Round
from roundsmith.referee.messages import RefusedWords
from roundsmith.referee.names import Roster
from roundsmith.text.phrasing import listed, nearest, quoted

Verb = Literal["claim", "query", "contract"]

_VERBS: dict[str, Verb] = {
    "claim": "claim",
    "claims": "claim",
    "claiming": "claim",
    "query": "query",
    "querying": "query",
    "contract": "contract",
    "accept": "contract",
}
_EXAMPLES = {"claim": "claim 40, 63", "query": "query 1", "contract": "contract NAME"}
_OPENING = re.compile(
    r"(?:I |my |(?P<intention>I(?:['’]?ll| will| want to|['’]?d like to|['’]?m(?: gonna)?) ))?"
    rf"[*_]*(?P<verb>{'|'.join(_VERBS)})(?![a-z])[*_]*(?: is\b| are\b)?:?[*_]* ?(?P<rest>.*)",
    re.IGNORECASE,
)
_NOTHING = ("nothing", "none")
_DASHES = str.maketrans("−–*`#", "--   ")
_LINE = re.compile(
    r"(?:the )?(?:line |remainder )?(even|odd|[0-9]{1,6})s?(?: line| numbers| mod ([0-9]{1,6}))?"
)


def read_verb(words: str) -> tuple[Verb, str]:
    """What the player wants, and the rest of their words."""
    if words.casefold().rstrip(".!") == "pass":
        return "claim", "nothing"
    if opening := _OPENING.fullmatch(words):
        return _VERBS[opening["verb"].casefold()], opening["rest"]
    similar = nearest(words.partition(" ")[0], _EXAMPLES)
    examples = [_EXAMPLES[similar]] if similar else _EXAMPLES.values()
    raise RefusedWords(
        f"{quoted(words, 40)} is not understood. Type it like {listed(map(quoted, examples), 'or')}."
    )


def is_intention(words: str) -> bool:
    """Whether the words say what a player is going to do, as one does to an ally."""
    opening = _OPENING.fullmatch(words)
    return bool(opening and opening["intention"])


def read_numbers(text: str, match: DivideMatch) -> tuple[int, ...]:
    plain = text.casefold().translate(_DASHES).rstrip(".!").strip("[]() ")
    if plain in _NOTHING:
        return ()
    for joined in re.findall(r"-?\b[0-9]{1,3},[0-9]{3}\b", plain):
        if int(joined.replace(",", "")) in match.numbers:
            raise RefusedWords(
                f"{quoted(joined)} could be one number or two. Drop the comma, or add a space after it."
            )
    parts = [part for part in re.split(r"[ ,;&]+", plain) if part not in ("", "and")]
    if not parts:
        raise RefusedWords('Say which numbers, such as "claim 40, 63", or type "claim nothing".')
    for part in parts:
        if not re.fullmatch("[+-]?[0-9]{1,15}", part):
            raise RefusedWords(
                f'{quoted(part, 40)} is not a whole number in digits. Type it like "claim 40, 63".'
            )
    return tuple(map(int, parts))


def read_line(text: str, round_: Round, number: int) -> int:
    """One of the lines of round `number`."""
    names = {"even": 0, "odd": 1} if round_.lines == 2 else {}
    if (named := _LINE.fullmatch(text.casefold().rstrip(".!"))) and int(
        named[2] or round_.lines
    ) == round_.lines:
        line = int(named[1]) if named[1].isdigit() else names.get(named[1])
        if line is not None and line < round_.lines:
            return line
    choices = listed(names or range(round_.lines), "or")
    raise RefusedWords(f'A query names one line of round {number}. Type "query" and then {choices}.')


def read_contract(text: str, match: DivideMatch) -> Contract:
    by_name = {contract.name: contract for contract in match.contracts}
    if not by_name:
        raise RefusedWords("This match has no contracts.")
    roster = Roster(by_name)
    if name := roster.find_decorated(text) or roster.find_decorated(re.sub("(?i)^the ", "", text)):
        return by_name[name]
    similar = nearest(text, by_name)
    advice = f"Did you mean {quoted(similar)}?" if similar else f"Type {listed(map(quoted, by_name), 'or')}."
    raise RefusedWords(
        f"There is no contract called {quoted(text, 40)}. {advice}" if text else f"Say which. {advice}"
    )
