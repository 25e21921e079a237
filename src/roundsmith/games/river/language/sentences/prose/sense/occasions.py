"""What the words about a crossing say of who is in the boat."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import ASKED
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    Repeat,
    rivals_in,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent, word_set

ONCE_OR_ALWAYS = Doubt(
    "may mean on each of those crossings, or on one of them",
    advice='For one of them, type "by crossing 3". For each, say what happens on any that is not so.',
)
_SMALL_PRIMES = Doubt(
    "is read as a crossing that is no larger multiple of 2, 3, 5 or 7, which is right up to crossing 120",
    advice='To name the crossings yourself, type "on crossing 2, 3, 5, 7 or 11".',
    code="doubtful-sentence",
)
_SUCH_RIDES_OR_ALL = Doubt(
    "may count only the rides without them, or every ride. It is read as counting every ride",
    advice='Type "rides without the dog twice" or "rides alone twice" to count only such rides.',
    code="doubtful-sentence",
)
# The features that say when, and nothing of who or where.
TIMES = word_set("""
    timing during when deadline is_before trip stretch until at_end that_time always landed loose either_way
    follows still is_prime may_be_a_window may_be_any_one
""")


def _may_count_only_such_rides(frame: Unspent) -> bool:
    """ "On its second ride with nothing else aboard"."""
    is_a_later_ride = any(ride.get("repeat", Repeat(1)).times > 1 for ride in frame.get("rides", ()))
    return is_a_later_ride and any(noun.kind == "none" for noun in frame.get("company", ()))


def settle_occasion(frame: Unspent, context: Context) -> None:
    """Words about a crossing put the subject in the boat, but only where that is plain."""
    if _may_count_only_such_rides(frame):
        context.doubts.append(_SUCH_RIDES_OR_ALL)
    if {c.Way(True), c.Way(False)} <= {*frame.get("timing", ())}:
        raise Refusal  # Each way has a rule of its own.
    if frame.has("first", "last") and c.Way(True) in frame.get("timing", ()):
        raise Refusal  # The first to go back is not the first to ride.
    if frame.any_of("that_time") and not context.givens.has_occasion:
        raise Refusal
    if frame.has("constant") and frame.get("actor") == "there":
        frame.setdefault("spots", BOAT)
    has_only_a_time = frame.has("timing") and frame.keys() <= TIMES | {"subject", "is_ordinal"}
    may_be_ashore = context.givens.has_a_victim or not frame.has("trip")
    if frame.get("subject", PLAYER).kind == "named" and has_only_a_time and may_be_ashore:
        raise Refusal  # "The wolf on crossing 3 eats the goat" need not be aboard.
    is_on_a_trip = frame.has("trip", "during", "ago", "lately", "first", "last")
    is_placed = frame.has("spots", "there", "left", "apart", *ASKED)
    if "subject" in frame and (_rides_itself(frame) or (is_on_a_trip and not is_placed)):
        frame.setdefault("spots", BOAT)
    if not frame.has("negated"):
        refuse_an_empty_ride(frame.get("subject", PLAYER), frame)
    is_an_amount = frame.get("actor") == "there" and frame.has("tests") and not frame.has("is_stated")
    is_an_amount |= frame.has("tests") and frame.get("subject", PLAYER).kind == "the" and not rivals_in(frame)
    if is_an_amount and frame.has("trip") and not frame.has("there", "left"):
        frame.setdefault("spots", BOAT)  # "Under 3 weight on the way over"
    is_a_sort_of_crossing = (
        "subject" not in frame and frame.has("has", "about") and not frame.has("is_stated")
    )
    if frame.any_of("is_ordinal") and is_a_sort_of_crossing:
        raise Refusal  # "The third crossing with a pet" need not be crossing 3.
    if frame.has("stretch") and frame.has("negated") and not frame.has("perfect"):
        raise Refusal(ONCE_OR_ALWAYS)
    if frame.has("at_end") and frame.has("perfect") and len(frame["timing"]) == 1:
        # What "has happened" at that time may have happened before it.
        frame["timing"] = (c.Since(frame["at_end"]),)
        frame["only_then"] = c.on_crossing(Range(most=frame["at_end"]))
    if frame.any_of("is_prime"):
        context.doubts.append(_SMALL_PRIMES)
    frame.any_of("is_previous", "stretch", "until", "at_end", "always")


def refuse_an_empty_ride(rider: Noun, frame: Features | Unspent) -> None:
    """An object that is to "ride in an empty boat" may have been meant to ride alone."""
    if rider != PLAYER and frame.has("moves") and any(trip.has("empty") for trip in frame.get("during", ())):
        raise Refusal


def _rides_itself(frame: Unspent) -> bool:
    return any(
        ride["subject"] == replace(frame["subject"], is_echo=ride["subject"].is_echo)
        for ride in frame.get("rides", ())
    )
