"""Finding the crossings of a guess, however it is laid out.

`;`, a new line and the like always part crossings. A comma, a full stop or a bar may part crossings or
join objects, and an arrow may part crossings or show a direction. The layout is settled by what the boat
could do, never by a hidden rule, so asking again gives nothing away.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby, pairwise

from roundsmith.games.river.referee import keywords
from roundsmith.games.river.referee.crossings import Crossing, CrossingReader, goes_both_ways, parts
from roundsmith.games.river.referee.words import ARROWS, BACK_ARROW, Token
from roundsmith.referee.messages import RefusedWords

MAX_CROSSINGS = 2_000

Part = list[Token]

_PAUSES = frozenset(",.|")
_IDLE = keywords.MARKS | keywords.FILLERS | keywords.CASUAL
_DIRECTIONS = keywords.ACROSS | keywords.BACK
_TWO_READINGS = (
    'This can be read in more than one way. Put ";" between crossings and "and" between objects, '
    'and write "nothing" for an empty boat.'
)


def read_guess(reader: CrossingReader, text: str) -> list[Crossing]:
    tokens = reader.vocabulary.tokens(text)
    if Token(BACK_ARROW) in tokens:
        tokens = _arrows_as_directions(tokens)
    whole = list(parts(tokens))
    pieces = [_pieces(part) for part in whole]
    if sum(map(len, pieces)) > MAX_CROSSINGS:
        raise RefusedWords(f"A guess may have up to {MAX_CROSSINGS:,} crossings.")
    joined = None if any(_is_several(reader, part) for part in whole) else _reading(reader, whole)
    if joined is not None and _reach(reader, joined) == len(joined):
        return joined
    # In "goat -> across; nothing -> back" the arrows part nothing.
    arrowless = _reading(reader, parts([token for token in tokens if not _is_arrow(token)]))
    if joined and arrowless and 1 < len(arrowless) < len(joined) and _has_lone_direction(tokens):
        if _reach(reader, arrowless) == len(arrowless):
            return arrowless
        raise RefusedWords(_TWO_READINGS)
    if all(len(found) == 1 for found in pieces):
        crossings = _read_all(reader, whole)
        if joined is None or _is_run_on(reader, whole[_reach(reader, crossings)]):
            raise RefusedWords(_TWO_READINGS)
        return crossings
    return _settle_pauses(reader, pieces, joined)


def is_complete(reader: CrossingReader, crossings: Sequence[Crossing]) -> bool:
    """Whether the crossings can be made, and would get everything across if nothing were to fire."""
    return _walk(reader, crossings)[1]


def _settle_pauses(
    reader: CrossingReader, pieces: list[list[Part]], joined: list[Crossing] | None
) -> list[Crossing]:
    """`joined` reads every comma as "and", and has an impossible crossing. It is None if that is nonsense."""
    flat = [piece for found in pieces for piece in found]
    if any(_is_several(reader, piece) for piece in flat):
        raise RefusedWords(_TWO_READINGS)
    if joined is not None and len(pieces) > 1:
        parted = _reading(reader, flat)
        if parted is not None and is_complete(reader, parted):
            return parted
        # The guess is simply wrong if parting at its commas gets it no further.
        failing = _reach(reader, joined)
        if parted is None or _reach(reader, parted) < sum(map(len, pieces[: failing + 1])):
            return joined
        raise RefusedWords(_TWO_READINGS)
    parted = _read_all(reader, flat)
    if _reach(reader, parted) == len(parted):
        return parted
    grouped = _reading(reader, (group for found in pieces for group in _up_to_directions(found)))
    if grouped is not None and _reach(reader, grouped) == len(grouped):
        return grouped
    has_lone_direction = any(len(piece) == 1 and _says(piece, keywords.ACROSS) for piece in flat)
    if joined is None and not has_lone_direction and not _could_join(reader, pieces, parted):
        return parted
    raise RefusedWords(_TWO_READINGS)


def _pieces(part: Part) -> list[Part]:
    """The part, cut at each comma. A piece such as the "finally" of "finally, the goat" is no crossing."""
    runs = (list(run) for is_pause, run in groupby(part, _is_pause) if not is_pause)
    return [run for run in runs if any(t.columns or t.word not in _IDLE for t in run)] or [part]


def _up_to_directions(pieces: list[Part]) -> list[Part]:
    """Reads "goat, wolf across, goat back". If a list of objects has no direction, gives an empty part."""
    groups: list[Part] = []
    waiting: list[Part] = []
    for piece, following in pairwise([*pieces, []]):
        waiting.append(piece)
        is_empty = len(waiting) == 1 and _says(piece, keywords.NOTHING | {"-"})
        if _says(piece, _DIRECTIONS) or (
            is_empty and not (len(following) == 1 and _says(following, _DIRECTIONS))
        ):
            groups.append([token for one in waiting for token in (*one, Token(","))])
            waiting = []
    return [*groups, *waiting] if len(waiting) < 2 else [[]]


def _could_join(reader: CrossingReader, pieces: list[list[Part]], parted: list[Crossing]) -> bool:
    """Whether some comma could stand between the objects of one boatload."""
    at = 0
    for found in pieces:
        for one, other in pairwise(parted[at : at + len(found)]):
            load = one.cargo | other.cargo
            is_list = one.cargo and other.cargo and not one.cargo & other.cargo and not one.direction
            if is_list and len(load) <= reader.boat_size:
                return True
        at += len(found)
    return False


def _is_several(reader: CrossingReader, part: Part) -> bool:
    """Whether the words cannot be one crossing: they go both ways, or name something twice in one way."""
    mentions = [token.word for token in part if token.columns]
    for token in part:
        if not token.columns and (token.word not in keywords.KEYWORDS or token.text == "A"):
            mentions += [str(column) for column in reader.lettered(token.text) if token.text != "I"]
    directed = [piece for piece in _pieces(part) if _says(piece, _DIRECTIONS)]
    return len(set(mentions)) < len(mentions) or len(directed) > 1 or goes_both_ways(part)


def _is_run_on(reader: CrossingReader, part: Part) -> bool:
    """Whether an impossible crossing has objects after its direction, as several with nothing between do."""
    kinds = "".join(
        "d" if _says([token], _DIRECTIONS) else "o" if token.columns or reader.lettered(token.text) else ""
        for token in part
    )
    return re.search("od+o|dod", re.sub("o+", "o", kinds)) is not None


def _arrows_as_directions(tokens: list[Token]) -> list[Token]:
    """Where some arrows point back, the others point across. A `>` beside real arrows is a quote's mark."""
    onwards = ARROWS - {">"} if _says(tokens, ARROWS - {">"}) else ARROWS
    return [Token("across") if _says([token], onwards) else token for token in tokens]


def _has_lone_direction(tokens: list[Token]) -> bool:
    pairs = pairwise(tokens)
    return any(_is_arrow(arrow) and _says([after], keywords.ACROSS) for arrow, after in pairs)


def _is_pause(token: Token) -> bool:
    return not token.columns and token.text in _PAUSES


def _is_arrow(token: Token) -> bool:
    return not token.columns and token.text in ARROWS


def _says(part: Part, words: frozenset[str]) -> bool:
    return any(not token.columns and token.word in words for token in part)


def _read_all(reader: CrossingReader, found: Iterable[Part]) -> list[Crossing]:
    crossings = []
    for number, part in enumerate(found, 1):
        try:
            crossings.append(reader.read(part, number))
        except RefusedWords as refused:
            raise RefusedWords(f"Crossing {number}: {refused}") from None
    return crossings


def _reading(reader: CrossingReader, found: Iterable[Part]) -> list[Crossing] | None:
    with suppress(RefusedWords):
        return _read_all(reader, found)
    return None


def _reach(reader: CrossingReader, crossings: Sequence[Crossing]) -> int:
    return _walk(reader, crossings)[0]


def _walk(reader: CrossingReader, crossings: Sequence[Crossing]) -> tuple[int, bool]:
    """How many of the crossings the boat could make, and whether everything would then be across."""
    far_bank: frozenset[int] = frozenset()
    for made, crossing in enumerate(crossings):
        way, absent = (
            ("back", crossing.cargo - far_bank) if made % 2 else ("across", crossing.cargo & far_bank)
        )
        if absent or crossing.direction not in (None, way) or len(crossing.cargo) > reader.boat_size:
            return made, False
        far_bank ^= crossing.cargo
        if len(far_bank) == len(reader.letters):
            return len(crossings), True
    return len(crossings), False
