"""What a clause states. Each feature of its frame is spent on the claim, or else there is no reading."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import ANYWHERE, BOAT, Claim, Range
from roundsmith.games.river.language.sentences.doubts import NEVER_RUNNING
from roundsmith.games.river.language.sentences.plain.meaning.frames import plain_frame
from roundsmith.games.river.language.sentences.plain.meaning.histories import ORDERS, ordered
from roundsmith.games.river.language.sentences.plain.meaning.roles import is_of_anything
from roundsmith.games.river.language.sentences.plain.meaning.said import Reading, Said
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent, word_set

# They only record how the frame was put, and carry no meaning of their own.
_MARKS = word_set("is each carried passive moves comes is_order is_measure is_negative all_missing existence")
DEMANDING = ("modal", "only", "always", "no", "keeps", "every", "per_trip")


def statement(frame: Features, things: int) -> Reading:
    # "Has never ridden" is a statement, though "never rides" is a demand.
    if frame.has(*DEMANDING) or (frame.has("never") and not frame.has("have")):
        return None
    plain = plain_frame(frame)
    return stated(plain, things) if isinstance(plain, Unspent) else plain


def stated(frame: Unspent, things: int) -> Reading:
    """For a plain frame, which is used up."""
    if frame.has("is_negative") and frame.has("pronoun_absent") and not frame.has("pronoun_subject"):
        return None  # "The dog is not with her" says that the dog is missing, and not that she is.
    loose = len(frame.pop("loose", ())) + 2 * frame.any_of("verbless")
    if frame.any_of("obliged"):
        loose += 2 * (
            not all(map(is_of_anything, frame.get("company", ()))) or len(frame.get("subject", ())) != 1
        )
    loose += frame.has("pronoun_company") and (frame.has("absent") or not frame.has("left", "moves", "alone"))
    loose += len(frame.get("subject", ())) > 1 and frame.has("repeat", *ORDERS)
    follows = frame.pop("follows", "")
    if frame.any_of("numbered"):
        # "Only 2 animals" counts them in the boat. On a bank, format 1 read it as "and nothing else".
        loose -= frame.get("spots") != BOAT or frame.has("left")
    elif frame.get("spots") == BOAT and not frame.has("left"):
        loose -= any(party.counted and party.counted.is_only for party in frame.get("subject", ()))
    borrowed = frozenset(party for party in frame.pop("borrowed", ()) if not party.is_fixed)
    is_set_off, is_moment = frame.any_of("is_set_off"), frame.any_of("is_moment")
    if not _with_way_settled(frame):
        return None
    says_when = frame.has("timing", "deadline", "side") and not (loose or frame.has("heading"))
    said = _timed(frame, things) if not is_moment else _moment(frame)
    frame.any_of(*[key for key in frame if key in _MARKS or key.startswith("pronoun_")])
    if not isinstance(said, Said) or frame:
        return said if isinstance(said, Doubt) else None
    return replace(
        said,
        loose=said.loose + loose,
        borrowed=borrowed,
        is_set_off=is_set_off,
        says_when=says_when,
        follows=follows,
    )


def _with_way_settled(frame: Unspent) -> bool:
    """What is at rest "across" is on the far bank. For what moves, the word is in doubt by itself."""
    moves = frame.has("moves")
    if frame.any_of("at_rest") and (moves or frame.has("arrives", "carried")):
        return False
    if (frame.any_of("heading") and not moves) or (frame.any_of("destination") and not frame.has("arrives")):
        return False
    across, either_way = frame.pop("across", None), frame.any_of("either_way")
    if across is None:
        return True
    is_empty_boat = frame.get("actor") == "boat" and "empty" in frame
    is_empty_boat |= frame.get("actor") == "boat" and any(
        p.counted == Range(0, 0) for p in frame.get("absent", ())
    )
    repeat, ways = frame.get("repeat"), [way for way in frame.get("timing", ()) if isinstance(way, c.Way)]
    is_clear = is_empty_boat or either_way or ways or (repeat and repeat.in_a_row)
    if is_empty_boat and not (either_way or ways or (repeat and repeat.in_a_row)):
        frame["timing"] = (*frame.get("timing", ()), c.Way(False))
    return moves and (across == "clear") == bool(is_clear or frame.has("before", "first", "last"))


def _moment(frame: Unspent) -> Said:
    frame.any_of("trip")
    claims = (*frame.pop("timing", ()), *frame.pop("tests", ()))
    return Said(c.both(*claims), is_moment=True, is_timed=True)


def _timed(frame: Unspent, things: int) -> Reading:
    """The claim with its tense, and the crossings that it is about."""
    timing: tuple[Claim, ...] = frame.pop("timing", ())
    is_trip = frame.any_of("trip") | frame.any_of("stretch")
    is_perfect, is_past = frame.any_of("perfect"), frame.any_of("past")
    is_previous, is_already = frame.any_of("previous"), frame.has("already")
    if (
        (is_trip or is_previous)
        and "is" in frame
        and not frame.has("spots", "company", "absent", "alone", "together", "apart", "there", "actor")
    ):
        frame["spots"] = BOAT  # "The goat is on the third crossing."
    if is_past != (is_previous or (is_past and is_already)) or (is_previous and is_perfect):
        return None
    is_recalled = is_perfect or is_past
    if "rides_than" in frame:
        frame["is"] = True
    if is_already and not is_recalled and not frame.has("side", "waiting"):
        return None
    frame.any_of("already", "never" if is_perfect else "already")
    is_negated = frame.has("negated")
    if "deadline" in frame:
        # Not by crossing 5 is a failure from that landing on; by crossing 5 is any time up to then.
        deadline, is_before = frame.pop("deadline"), frame.any_of("is_before")
        if is_negated and not is_perfect and frame.get("spots") == BOAT and not is_before:
            is_perfect = is_recalled = True
        is_overdue = is_negated and (is_perfect or frame.get("spots") != BOAT)
        if not is_negated and not is_before and frame.get("spots") != BOAT:
            return None
        timing += (c.Since(deadline) if is_overdue else c.on_crossing(Range(most=deadline)),)
    ways = tuple(claim for claim in timing if isinstance(claim, c.Way))
    repeat = frame.get("repeat")
    if ways and repeat and repeat.in_a_row:
        return NEVER_RUNNING
    inner: tuple[Claim, ...] = ways
    if is_recalled and not is_previous:
        inner = tuple(claim for claim in timing if not isinstance(claim, c.Since))
        frame.any_of("negated")
    said = ordered(frame, things, inner)
    if not isinstance(said, Said):
        return said
    outer = tuple(claim for claim in timing if claim not in inner)
    if not is_recalled:
        return replace(said, claim=c.both(said.claim, *outer), is_timed=said.is_timed or bool(timing))
    if said.is_guard:
        return None
    if said.is_moment:
        return None if is_negated else replace(said, claim=c.both(said.claim, *outer))
    past: Claim = c.Past(
        said.claim, "last" if is_previous else "earlier" if is_already and not is_negated else "landed"
    )
    is_denied = is_negated and not is_previous
    kept = None if is_denied or is_previous or outer else said.claim
    claim = c.both(c.Not(past) if is_denied else past, *outer)
    return replace(said, claim=claim, spots=ANYWHERE, is_moment=True, is_timed=True, past=kept, alone=())
