"""What a clause states, with its "and" and "or", and its order among other clauses."""

from dataclasses import replace
from functools import partial

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Amount, Claim, Range, Tally
from roundsmith.games.river.language.sentences.doubts import ONE_TIME
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.causes import (
    is_a_numbered_crossing,
    is_a_sort_of_trip,
    is_any_crossing,
    is_lasting,
    spelt_out,
    timeless,
)
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING, ASKED, required
from roundsmith.games.river.language.sentences.prose.sense.hedges import warn_of_choices
from roundsmith.games.river.language.sentences.prose.sense.occasions import (
    TIMES,
    settle_occasion,
)
from roundsmith.games.river.language.sentences.prose.sense.past import ago_by
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.sense.tenses import NEXT_OR_LATER, tensed
from roundsmith.games.river.language.sentences.prose.sense.voice import voiced
from roundsmith.games.river.language.sentences.prose.tree import (
    NEXT,
    PLAYER,
    Joined,
    Logic,
    Noun,
    Refusal,
    frames_in,
    fused,
    is_in_the_present,
    is_right_after,
    is_single,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent

TOGETHER_OR_NOT = Doubt(
    "may or may not cover the two riding together. It is read as not covering that",
    advice='Type "A rides before B" for this reading, or add "on an earlier crossing" for the other.',
    code="doubtful-sentence",
)


def fact(logic: Logic, context: Context) -> Claim:
    if isinstance(logic, Joined):
        return _joined(logic, context)
    if "asks" in logic:
        return fact(_obliged(logic), context)
    if len(logic.get("either", ())) == 1 and logic.has("negated") and not logic.has("deadline"):
        # What is "not full or empty" is neither.
        return c.both(
            *(fact(required(fused(logic.but("either"), option)), context) for option in logic["either"][0])
        )
    if logic.get("either"):
        return fact(_with_one_option(logic, context), context)
    if "only_such" in logic:
        return _it_and_no_other(logic, context)
    if is_right_after(logic):
        logic = _said_once(logic)
    if "when" in logic:
        logic = logic.but(
            when=tuple((relation, spelt_out(cause, logic)) for relation, cause in logic["when"])
        )
    frame = voiced(logic, context)
    warn_of_choices(frame, context)
    settle_occasion(frame, context)
    orders = [_in_order(relation, cause, frame, context) for relation, cause in frame.pop("when", ())]
    orders += [frame.pop("only_then")] if "only_then" in frame else []
    return c.both(tensed(frame, context, fact), *orders)


def _said_once(frame: Features) -> Features:
    """In "right after the dog rode on the last crossing", the last words say no more than the first."""
    if is_in_the_present(frame) and frame.get("ago") == 1:
        return frame.but("ago", "is_previous")
    return frame.but("follows") if frame.get("follows") == NEXT else frame


def _joined(logic: Joined, context: Context) -> Claim:
    if logic.word == "and":
        return c.both(*[fact(part, context) for part in logic.parts])
    frames, limits = [*frames_in(logic)], ("timing", "side", "deadline")
    are_only_some_limited = len({frame.has(*limits) for frame in frames if "subject" in frame}) > 1
    if are_only_some_limited and not frames[0].has(*limits):
        raise Refusal(ONE_TIME)
    are_only_some_guards = len(set(map(is_guard, logic.parts))) > 1
    if are_only_some_guards and not context.scenes:
        raise Refusal
    return fact(context.choose(logic, lambda: logic.parts), context)


def _it_and_no_other(frame: Features, context: Context) -> Claim:
    subject, plain = frame.get("subject", PLAYER), frame.but("only_such")
    if not is_single(subject) or frame.has("timing"):
        raise Refusal
    other = replace(frame["only_such"], kind="some", at=-subject.at, word="or")
    others = plain.but(subject=objects.sparing(other, replace(subject, is_echo=True)))
    return c.both(fact(plain, context), context.denied(partial(fact, others)))


def _obliged(demand: Features) -> Features:
    """Neither "if she has to ride with the wolf" nor "if she rides only with the wolf" demands anything."""
    asks = demand["asks"]
    if asks.get("modal") == "need":
        asks = asks.but("modal")
    elif (
        asks.has("only")
        and asks.has("company")
        and not asks.has("modal", "negated", "repeat", *TIMES - {"loose"})
    ):
        asks = asks.but("only", alone=True, together=True, is_just=True)
    else:
        raise Refusal
    return required(fused(demand["topic"], asks, demand.but("topic", "asks")))


def _with_one_option(frame: Features, context: Context) -> Features:
    options, more = frame["either"][0], frame["either"][1:]
    rest = frame.but("either", either=more) if more else frame.but("either")
    return required(fused(rest, context.choose(options, lambda: options)))


def _in_order(relation: str | Range, cause: Logic, frame: Unspent, context: Context) -> Claim:
    frames = [*frames_in(cause)]
    if any(each.has("is_rider") and not _is_one_rider(each["subject"], relation) for each in frames):
        raise Refusal  # "Before the wolf and the fox" may be before either, or before both.
    if any(is_any_crossing(each.but("last")) for each in frames):
        raise Refusal
    if frame.get("subject", PLAYER).kind == "some" and any(
        each.get("subject", PLAYER).is_other for each in frames
    ):
        raise Refusal  # "Another pet" is other than this one, whichever that is.
    if relation == "before" and all(each.has("ago") for each in frames):
        return context.denied(partial(fact, cause))
    if relation == "after" and all(each.has("ago", "lately") for each in frames):
        return fact(cause, context)  # It says itself how long ago.
    if relation == "before" and (frame.has("negated") or _may_be_in_turns(frame)):
        raise Refusal  # It is about all the crossings up to then, and not about each.
    is_after_a_ride = frames[0].has("is_rider", "is_trip")
    if relation == "before" and is_after_a_ride and frame.has("there") and frame.get("spots") != BOAT:
        raise Refusal  # To "get there before" another is not to be with it.
    if frame.has("subject") and is_after_a_ride and not frame.has("left", "there", *ASKED):
        frame.setdefault("spots", BOAT)
    if isinstance(relation, Range):
        return caused(cause, relation, context)
    if relation == "after" and is_a_sort_of_trip(cause):
        relation = "right after"
    is_perfect = all(each.has("have") for each in frames)
    if relation == "after" and not is_perfect and not all(map(is_lasting, frames)):
        raise Refusal(NEXT_OR_LATER)
    if (
        relation == "right after"
        and isinstance(cause, Features)
        and cause.has("is_trip")
        and "repeat" in cause
    ):
        cause = cause.but(
            repeat=replace(cause["repeat"], in_a_row=cause["repeat"].in_a_row or cause["repeat"].is_plain)
        )
    if relation != "before":
        return caused(cause, Range(1, 1) if relation == "right after" else Range(1), context)
    may_ride_too = all(each.get("spots") == BOAT and not each.has("earlier", "alone") for each in frames)
    if is_perfect and frame.get("spots") == BOAT and may_ride_too:
        context.doubts.append(TOGETHER_OR_NOT)
    return context.denied(partial(_ever, cause))


def _is_one_rider(rider: Noun, relation: str | Range) -> bool:
    return is_single(rider) and not (relation == "before" and rider.word == "or")


def _may_be_in_turns(frame: Unspent) -> bool:
    subject = frame.get("subject", PLAYER)
    return subject.size > 1 and frame.has("moves") and not frame.has("together")


def _ever(cause: Logic, context: Context) -> Claim:
    held = Amount(((1, Tally(_at_the_time(cause, context))),), Range(1))
    return c.Past(held, "last") if any(frame.has("earlier") for frame in frames_in(cause)) else held


def _at_the_time(cause: Logic, context: Context) -> Claim:
    return context.elsewhen(partial(fact, timeless(cause)))


def says_nothing(frame: Features) -> bool:
    """ "While you row" is true of every crossing."""
    return frame.get("subject") == PLAYER and frame.keys() <= ANY_CROSSING - {"repeat"} and frame.has("moves")


def caused(cause: Logic, lags: Range, context: Context) -> Claim:
    """That it held so many crossings ago."""
    if any(map(is_any_crossing, frames_in(cause))):
        raise Refusal
    if lags.most and all(map(is_a_numbered_crossing, frames_in(cause))):
        raise Refusal  # "Right after crossing 4" may be that landing, or the next crossing.
    if any(frame.has("ago", "lately") for frame in frames_in(cause)):
        raise Refusal  # That may be counted from now, or from then.
    held = _at_the_time(cause, context)
    if lags == Range(0) and all(frame.get("spots") == BOAT for frame in frames_in(cause)):
        return Amount(((1, Tally(held)),), Range(1))  # A ride counts from midstream.
    if lags.most is None:
        return c.Past(held, "earlier" if lags.least else "landed")
    return c.either(*(ago_by(held, lag) for lag in range(lags.least or 1, lags.most + 1)))
