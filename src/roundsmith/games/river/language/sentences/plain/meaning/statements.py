"""What a clause states. Each feature of its frame is spent on the claim, or else there is no reading."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Claim
from roundsmith.games.river.language.sentences.doubts import (
    NEVER_RUNNING,
    READ_AS_ALONE_TOGETHER,
    SEVERAL_ALONE,
)
from roundsmith.games.river.language.sentences.plain.meaning.frames import plain_frame
from roundsmith.games.river.language.sentences.plain.meaning.histories import ORDERS, of_each
from roundsmith.games.river.language.sentences.plain.meaning.roles import is_of_anything
from roundsmith.games.river.language.sentences.plain.meaning.said import Reading, Said
from roundsmith.games.river.language.sentences.plain.meaning.states import state
from roundsmith.language.grammar import Doubt, Doubtful
from roundsmith.language.lexicon import Features, Unspent, word_set

# They only record how the frame was put, and carry no meaning of their own.
_MARKS = word_set("is each carried moves is_measure existence stretch")


_THIS_RIDE = Doubt(
    'may mean "without" on each ride that is counted, or only on the last. It is read as only on the last',
    advice='For each ride, type "rides without B twice". For the last, "rides twice while B is not aboard".',
)
_AT_ONCE = Doubt(
    "may mean so many on one crossing, or so many in all. It is read as on one crossing",
    advice='For so many in all, write the rule under "formula:".',
)


def statement(features: Features, things: int) -> Reading | Doubtful:
    if features.has("away_from") and features.has("moves") and features.has("actor"):
        return None  # To "row away from the dog" is to leave it behind, which prose reads.
    features = features.but("away_from")
    if features.has("absent_now") and not features.has("subject", "object", "company"):
        # The player is on every crossing, so only those "without a pet" can be counted.
        features = features.but("absent_now", absent=features["absent_now"])
    said = _statement(features, things)
    if said == SEVERAL_ALONE and features.has("object") and features.has("left"):
        # Left unread, "I leave A and B alone" would pass for two clauses: I leave A, and B is alone.
        joint = _statement(features.but(together=True), things)
        return READ_AS_ALONE_TOGETHER.despite(joint) if isinstance(joint, Said) else said
    if not isinstance(said, Said) or said.spots != BOAT:
        return said
    if features.has("absent_now") and not features.has("company"):
        return _THIS_RIDE.despite(said)
    are_several = any(party.size > 1 and not party.is_fixed for party in features.get("subject", ()))
    return _AT_ONCE.despite(said) if are_several and features.has("before") else said


def _statement(features: Features, things: int) -> Reading:
    frame = plain_frame(features)
    if not isinstance(frame, Unspent):
        return frame
    loose = len(frame.pop("loose", ())) + 2 * frame.any_of("verbless")
    if frame.any_of("obliged"):
        loose += 2 * (
            not all(map(is_of_anything, frame.get("company", ()))) or len(frame.get("subject", ())) != 1
        )
    loose += len(frame.get("subject", ())) > 1 and frame.has("repeat", *ORDERS)
    if frame.any_of("numbered"):
        # "Only 2 animals" counts them in the boat. On a bank, format 1 read it as "and nothing else".
        loose -= frame.get("spots") != BOAT or frame.has("left")
    elif frame.get("spots") == BOAT and not frame.has("left"):
        loose -= any(party.counted and party.counted.is_only for party in frame.get("subject", ()))
    is_set_off = frame.any_of("is_set_off")
    if not _with_way_settled(frame):
        return None
    says_when = frame.has("timing", "side") and not loose
    said = _timed(frame, things)
    if not isinstance(said, Said):
        return said
    if frame.keys() - _MARKS:
        return None
    return replace(said, loose=said.loose + loose, is_set_off=is_set_off, says_when=says_when)


def _with_way_settled(frame: Unspent) -> bool:
    """Only what moves goes "back" or "across", and by itself "across" is in doubt."""
    moves = frame.has("moves")
    if frame.any_of("heading") and not moves:
        return False
    across, either_way = frame.pop("across", None), frame.any_of("either_way")
    if across is None:
        return True
    timing, repeat = frame.get("timing", ()), frame.get("repeat")
    is_clear = either_way or any(isinstance(way, c.Way) for way in timing) or (repeat and repeat.in_a_row)
    if frame.get("actor") == "boat" and "empty" in frame and not is_clear:
        frame["timing"], is_clear = (*timing, c.Way(False)), True
    return moves and (across == "clear") == bool(is_clear or frame.has("before"))


def _timed(frame: Unspent, things: int) -> Reading:
    """The claim, and the crossings that it is about. Only a direction narrows which rides are counted."""
    timing: tuple[Claim, ...] = frame.pop("timing", ())
    ways, repeat = tuple(claim for claim in timing if isinstance(claim, c.Way)), frame.get("repeat")
    if ways and repeat and repeat.in_a_row:
        return NEVER_RUNNING
    if frame.has("repeat", *ORDERS):
        said, timing = of_each(frame, things, ways), tuple(claim for claim in timing if claim not in ways)
    else:
        said = state(frame, things)
    if not isinstance(said, Said):
        return said
    return replace(said, claim=c.both(said.claim, *timing), is_timed=said.is_timed or bool(timing))
