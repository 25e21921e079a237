"""Telling claims, queries and contracts from the bargaining round them."""

import re
from contextlib import suppress

from roundsmith.chat.heard import Heard, move, near_miss, talk
from roundsmith.games.divide.puzzle import DivideMatch
from roundsmith.games.divide.referee.words import is_intention, read_contract, read_numbers, read_verb
from roundsmith.referee.messages import RefusedWords
from roundsmith.text.phrasing import nearest, quoted

_VERBS = ("claim", "query", "contract")
_NUMBER = re.compile(
    r"(?i)[0-9]|(?:teen|ty)\b|\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|od|ev)"
)
_NEXT_MOVE = re.compile(r"(?i)(?:[\n;,.] *(?:and )?| and )(?=(?:I )?(?:claims?|query|contract|accept)\b)")
_LINE = re.compile(
    r"(?i)(?:the )?(?:line |remainder )?(?:even|odd|[0-9]+)s?(?: line| numbers| mod [0-9]+)?[.!]*"
)


def hear_moves(match: DivideMatch, text: str, direct: bool) -> Heard:
    """One message may hold a claim, a query and contracts. They count all together or not at all."""
    whole = _hear(match, " ".join(text.split()), direct)
    pieces = _NEXT_MOVE.split(text)
    if whole.kind == "move":
        return whole
    if len(pieces) == 1:
        return _hear_with_asides(match, text, direct) or whole
    heard = [_hear(match, " ".join(piece.split()), direct) for piece in pieces]
    if all(one.kind == "move" for one in heard):
        lines = [line for one in heard for line in one.lines]
        if sum(read_verb(line)[0] == "claim" for line in lines) < 2:
            return move(*lines, secret=True)
        return near_miss('Put all of a round\'s numbers in one claim, such as "claim 40, 63".', secret=True)
    if any(one.kind == "near miss" for one in heard) or (heard[0].kind == "move" and "\n" not in text):
        return near_miss(next(one.hint for one in heard if one.kind != "move"), secret=True)
    return talk(whole.hint)


def _hear_with_asides(match: DivideMatch, text: str, direct: bool) -> Heard | None:
    """A move with a line of talk below is left to the shared reader, unless that line may add a number."""
    first, _, rest = text.partition("\n")
    if not rest or _hear(match, first, direct).kind != "move":
        return None
    may_go_on = re.search("[0-9]", rest) and not re.search(r"(?i)\b(?:you|your|u|we|they|who)\b", rest)
    return near_miss("Send the move by itself.", secret=True) if may_go_on else talk()


def _hear(match: DivideMatch, words: str, direct: bool) -> Heard:
    try:
        verb, rest = read_verb(words)
    except RefusedWords as refused:
        return _without_verb(match, words, direct, str(refused))
    if not direct and (is_intention(words) or words.endswith("?")):
        return talk()
    if not direct and words.casefold().startswith("pass"):
        return near_miss('To claim no number this round, write "claim nothing".', secret=True)
    try:
        if verb == "claim":
            read_numbers(rest, match)
        elif verb == "contract":
            read_contract(rest, match)
        elif not _LINE.fullmatch(rest):
            raise RefusedWords('A query names one line of the next round, such as "query odd" or "query 1".')
    except RefusedWords as refused:
        is_meant = direct or _is_slip(match, verb, words, rest)
        return near_miss(str(refused), secret=True) if is_meant else talk(str(refused))
    return move(words, secret=True)


def _is_slip(match: DivideMatch, verb: str, words: str, rest: str) -> bool:
    others = [word for word in re.findall(r"[^\W\d_]+", rest) if word != "and"]
    if verb == "contract":
        is_like_one = nearest(rest, (contract.name for contract in match.contracts))
        return bool(is_like_one) or (words.casefold() == f"{verb} {rest.casefold()}" and len(others) == 1)
    return len(others) <= 2 and _NUMBER.search(rest) is not None and "'" not in rest


def _without_verb(match: DivideMatch, words: str, direct: bool, reason: str) -> Heard:
    if direct:
        for verb, read in (("claim", read_numbers), ("contract", read_contract)):
            with suppress(RefusedWords):
                # A bare "nothing" may answer any question, and would wipe out a claim.
                if read(words, match):
                    return move(f"{verb} {words}", secret=True)
        if re.search("[0-9]", words):
            return near_miss(reason, secret=True)
    first, _, rest = words.partition(" ")
    meant = nearest(first.rstrip(":"), _VERBS, 0.75)
    if meant and rest and _hear(match, f"{meant} {rest}", direct).kind == "move" and not first.endswith("ed"):
        return near_miss(f"Did you mean {quoted(f'{meant} {rest}', 60)}?", secret=True)
    return talk(reason)
