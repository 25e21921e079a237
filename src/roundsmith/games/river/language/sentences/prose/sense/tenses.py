"""Which stretch of time a clause is about: this crossing, the past, a deadline, or a run of crossings."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Claim, Range
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import ASKED, ReadClause, extend
from roundsmith.games.river.language.sentences.prose.sense.moments import on_one_crossing
from roundsmith.games.river.language.sentences.prose.sense.past import recalled
from roundsmith.games.river.language.sentences.prose.sense.repeats import (
    after_a_rest,
    against_its_last_ride,
    one_after_the_other,
    repeated,
)
from roundsmith.games.river.language.sentences.prose.sense.totals import RUNNING_TOTALS, running_total
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Compare, Refusal, Repeat
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Unspent

_ON_EACH_OR_ALL = Doubt(
    "may mean missing any one of those crossings, or all of them. It is read as any one",
    advice='Type "has not ridden by" and the last of those crossings for the other reading.',
    code="doubtful-sentence",
)
NEXT_OR_LATER = Doubt(
    "may mean on the very next crossing, or on any later one",
    advice='Type "right after" for the first, or "at any time after" for the second.',
    gives_way=True,
)


_THAT_OR_MORE = Doubt(
    "may mean just that total, or that and any more. It is read as that and any more",
    advice='Add "or more" for this reading. The other can be written under "formula:".',
    code="doubtful-sentence",
)


def tensed(frame: Unspent, context: Context, read: ReadClause) -> Claim:
    tests = frame.get("tests", ())
    if frame.get("measure") in RUNNING_TOTALS or any(test.what == "rides" for test in tests):
        return running_total(frame, context, read)
    if idle := frame.pop("idle", 0):
        # "Has not ridden in 3 crossings"
        if (
            frame.get("spots") != BOAT
            or not frame.has("negated")
            or not frame.any_of("perfect")
            or "repeat" in frame
        ):
            raise Refusal
        frame["repeat"] = Repeat(idle, in_a_row=True)
    if frame.has("waiting", "waits"):
        frame.any_of("past", "earlier", "perfect")
    if "repeat" in frame and frame["repeat"].in_a_row and not frame.has("earlier", "negated"):
        frame.any_of("perfect")  # What has gone on for three crossings running is still going on.
    if frame.any_of("may_be_a_window") and frame.has("again", "repeat"):
        if "repeat" in frame:
            raise Refusal  # The first of its rides may or may not be one of those crossings.
        frame["rested"] = Range(0, frame.pop("deadline") - 1)
    if "deadline" in frame:
        return _by_deadline(frame, context, read)
    is_one_weight = len(tests) == 1 and tests[0].what == "weight"
    has_hauled = frame.has("perfect") and frame.get("actor") in ("you", "boat") and is_one_weight
    if has_hauled and frame.any_of("is_lifetime"):
        if tests[0].margin.least == tests[0].margin.most:
            frame["tests"] = (replace(tests[0], margin=Range(tests[0].margin.least)),)
            context.doubts.append(_THAT_OR_MORE)
        frame["measure"] = "hauled"
        return running_total(frame, context, read)
    if frame.has("summed") and frame.has("repeat") and objects.is_a_group(frame.get("subject")):
        # "They have had four rides between them"
        repeat = frame.pop("repeat")
        if repeat.in_a_row or frame.get("spots") != BOAT:
            raise Refusal
        frame.update(measure="ridden", tests=(Compare("", Range(repeat.times)),))
        return running_total(frame, context, read)
    is_earlier = frame.has("earlier") and not frame.has("side", "there", "is_stated")
    if is_earlier or frame.has("perfect", "past", "ago", "lately"):
        return recalled(frame, context, read)
    return _up_to_now(frame, context, read)


def _up_to_now(frame: Unspent, context: Context, read: ReadClause) -> Claim:
    if frame.any_of("earlier"):
        if frame.get("spots") == BOAT:
            raise Refusal
        has_a_ride = any(scene.spots == BOAT for scene in context.scenes)
        if has_a_ride and not frame.has("negated") and frame.has("subject", "has"):
            frame["waiting"] = True  # What "is already there" did not come on that ride.
    has_a_past = objects.has_trait(frame.get("subject", PLAYER), "history")
    if has_a_past or any("have" in also for also in frame.get("also", ())):
        frame.any_of("again")
    if frame.any_of("is_after") and frame.get("spots") == BOAT:
        raise Refusal(NEXT_OR_LATER)
    if frame.any_of("in_turn"):
        return one_after_the_other(frame, context)
    if "than_last_ride" in frame:
        return against_its_last_ride(frame, context, read)
    if "rested" in frame:
        return after_a_rest(frame, context, read)
    if frame.any_of("again"):
        if "repeat" in frame:
            raise Refusal
        frame["repeat"] = Repeat(2)
    return repeated(frame, context, read) if "repeat" in frame else on_one_crossing(frame, context, read)


def _by_deadline(frame: Unspent, context: Context, read: ReadClause) -> Claim:
    """Not by crossing 5 is a failure from that landing on. By crossing 5 is any time up to then."""
    deadline, is_before = frame.pop("deadline"), frame.any_of("is_before")
    is_a_lack = frame.get("subject", PLAYER).kind == "none" and not (is_before and frame.has("left"))
    is_denied = frame.has("negated") or is_a_lack
    is_a_ride = frame.get("spots") == BOAT
    is_riding_now = is_a_ride and not frame.has("perfect")
    if frame.any_of("is_each"):
        objects.picked(frame["subject"], context)
    is_just_a_ride = is_riding_now and frame.has("moves") and not frame.has(*ASKED)
    if is_before and is_just_a_ride and frame.has("negated"):
        raise Refusal  # "Does not ride before crossing 5" is about all of those crossings.
    context.doubts += [_ON_EACH_OR_ALL] * (is_before and is_riding_now and frame.has("negated"))
    if is_denied and not (is_before and is_riding_now):
        if is_a_ride:
            frame["perfect"] = True
        return c.both(c.Since(deadline), tensed(frame, context, read))
    if not (is_before or is_riding_now):
        raise Refusal
    extend(frame, "timing", c.on_crossing(Range(most=deadline)))
    return tensed(frame, context, read)
