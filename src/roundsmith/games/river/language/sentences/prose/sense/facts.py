"""What a clause states, with its "and" and "or", and its order among other clauses."""

from dataclasses import replace
from functools import partial

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Amount, Claim, Range, Tally
from roundsmith.games.river.language.sentences.doubts import ONE_TIME, READ_AS_ALONE_TOGETHER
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
from roundsmith.games.river.language.sentences.prose.sense.occasions import (
    TIMES,
    settle_occasion,
)
from roundsmith.games.river.language.sentences.prose.sense.past import ago_by
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.sense.repeats import SAME_OR_ANY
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
_COMPANY_OR_NOT = Doubt(
    'may have its last place for both objects after "with". It is read as for the last one only',
    advice='Put a comma before "and" for this reading, or type "while" in place of "with" for the other.',
    code="doubtful-sentence",
)


_BOTH_OR_EACH = Doubt(
    "may be about each of them, or only about all at once. It is read as all at once",
    advice='Add "together" for this reading, or type "or" between them for the other.',
    code="doubtful-sentence",
)
_AT_ONCE_OR_IN_ALL = Doubt(
    "may limit each crossing, or the whole trial. It is read as each crossing",
    advice='Add "at a time" for this reading. The other can be written under "formula:".',
    code="doubtful-sentence",
)
_LAST_OR_LAST_THAT_WAY = Doubt(
    "may compare with the crossing just before, or with the last one that went the same way. "
    "It is read as the crossing just before",
    advice='Name the way of both, such as "the previous return trip" or "the previous outward trip".',
    code="doubtful-sentence",
)
_ONLY_THEN_OR_ALWAYS = Doubt(
    "may mean that it rides only then, or that it must ride each time. It is read as only then",
    advice='Type "can only" for this reading, or "If B rides, A must ride on the next trip" for the other.',
    code="doubtful-sentence",
)
_WHOSE_PLACE = Doubt(
    "may be about the place of its subject, or of its company. It is read as that of its subject",
    advice='Say which two must not meet, as in "the goat can\'t be with the wolf unless the dog is there".',
    code="doubtful-sentence",
)
_IF_IT_RIDES = Doubt(
    "may mean that it must ride then, or only how it must ride if it does. It is read as the second",
    advice='Type "can only" for this reading. For the other, add a rule that it must ride then.',
    code="doubtful-sentence",
)
_ALONE_OR_NOT = Doubt(
    "may or may not let it ride alone. It is read as letting it",
    advice='Type "can\'t ride with anything but" for this reading, or "must ride with" for the other.',
    code="doubtful-sentence",
)
_RUNNING_OR_IN_ALL = Doubt(
    "may count crossings in a row, or all of them. It is read as in a row",
    advice='Add "in a row" for this reading, or type "for the third time" for the other.',
    code="doubtful-sentence",
)
_THAT_ONE_OR_ANY = Doubt(
    "may mean on the last of each so many crossings, or on any one of them. It is read as the last",
    advice='Type "on every third crossing" for this reading, or "at least once every" for the other.',
    code="doubtful-sentence",
)
_SO_OFTEN_OR_MORE = Doubt(
    "may or may not allow more rides than that. It is read as allowing them",
    advice='Type "at least" before the number. To forbid more, add a rule with "can only".',
    code="doubtful-sentence",
)
_LOAD_OR_OBJECT = Doubt(
    "may be a whole load, or one object. It is read as a whole load",
    advice='Type "any load" for this reading, or "any passenger" for the other.',
    code="doubtful-sentence",
)
_BOTH_OR_THE_LAST = Doubt(
    "may have its ending for both of its pairs, or for the last. It is read as for both",
    advice="Give each pair a rule of its own.",
    code="doubtful-sentence",
)
_THAT_MANY_OR_FEWER = Doubt(
    "may fire on the last chance, or only after it. It is read as after it",
    advice='Say when it fires, as in "for the third time".',
    code="doubtful-sentence",
)
_ONCE_OR_STILL = Doubt(
    "may or may not need that object to be across still. It is read as needing only that it has crossed",
    advice='Type "has crossed" for this reading, or "unless it is on the far bank" for the other.',
    code="doubtful-sentence",
)
_CAP_OR_PERMIT = Doubt(
    "may allow no more than so many then, or so many only then. It is read as no more",
    advice='Type "at most" for this reading, or "can\'t" and "unless" for the other.',
    code="doubtful-sentence",
)
_FROM_THE_START_OR_THEN = Doubt(
    "may count from the start, or only from that time on. It is read as from the start",
    advice='Type "for the second time" for this reading. The other can be written under "formula:".',
    code="doubtful-sentence",
)
_COUNT_OR_WEIGHT = Doubt(
    "may be a number of objects, or a weight. It is read as a number of objects",
    advice='Add "objects" or "weight" after the number.',
    code="doubtful-sentence",
)
_DOUBTS = {
    "may_be_any_one": _THAT_ONE_OR_ANY,
    "may_be_one_object": _LOAD_OR_OBJECT,
    "may_be_for_the_last": _BOTH_OR_THE_LAST,
    "may_be_one_fewer": _THAT_MANY_OR_FEWER,
    "may_have_to_stay": _ONCE_OR_STILL,
    "may_be_different": SAME_OR_ANY,
    "may_be_a_permit": _CAP_OR_PERMIT,
    "may_count_from_then": _FROM_THE_START_OR_THEN,
    "may_be_exact": _SO_OFTEN_OR_MORE,
    "may_be_in_total": _RUNNING_OR_IN_ALL,
    "may_have_company": replace(READ_AS_ALONE_TOGETHER, code="doubtful-sentence"),
    "may_need_company": _ALONE_OR_NOT,
    "may_be_theirs": _WHOSE_PLACE,
    "may_have_to_ride": _IF_IT_RIDES,
    "may_be_due": _ONLY_THEN_OR_ALWAYS,
    "may_be_company": _COMPANY_OR_NOT,
    "may_be_each": _BOTH_OR_EACH,
    "may_be_in_all": _AT_ONCE_OR_IN_ALL,
    "may_be_same_way": _LAST_OR_LAST_THAT_WAY,
}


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
    context.doubts += [doubt for feature, doubt in _DOUBTS.items() if frame.any_of(feature)]
    if frame.any_of("may_be_a_weight") and len({*context.givens.weights}) > 1:
        context.doubts.append(_COUNT_OR_WEIGHT)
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
    if any(map(is_any_crossing, frames)):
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
