"""A clause on one crossing, with the clauses that hang on it."""

from dataclasses import replace
from functools import partial

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BANKS, BOAT, Claim, Range
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import (
    MARKS,
    ReadClause,
    narrow,
    part_of,
    refuse_unspent,
)
from roundsmith.games.river.language.sentences.prose.sense.histories import (
    counted_by_their_past,
    histories_in,
    how_many_such,
    ruled_out,
    said_of,
)
from roundsmith.games.river.language.sentences.prose.sense.states import state
from roundsmith.games.river.language.sentences.prose.tree import (
    Joined,
    Logic,
    Noun,
    Refusal,
    is_single,
)
from roundsmith.language.lexicon import Features, Unspent, word_set

_EMPTY_WORDS = word_set("be each finite do actor there")
_BOATS_OWN = word_set("actor spots moves is_stated")


def on_one_crossing(frame: Unspent, context: Context, read: ReadClause) -> Claim:
    """The frame is used up."""
    timing = _timing(frame, context, read)
    later, inside = _side_clauses(frame, context), _clauses_of_the_place(frame)
    counted = counted_by_their_past(frame)
    barred, histories = ruled_out(frame), histories_in(frame)
    is_reunited, pair = frame.any_of("reunited"), part_of(frame, ("subject", "company"))
    has_an_empty_clause = any(
        isinstance(about, Features) and about.keys() <= _EMPTY_WORDS for about in inside
    )
    if frame.pop("uninterrupted", None) or has_an_empty_clause:
        raise Refusal
    is_only_a_name = bool(later) and frame.keys() - MARKS == {"subject"}
    if is_only_a_name or (not inside and _is_only_a_time(frame, timing)):
        frame.clear()
        claims = timing
    else:
        claims = _in_its_place(frame, timing, inside, context, read)
    refuse_unspent(frame)
    claims += [context.denied(partial(read, clause)) for clause in barred]
    claims += [how_many_such(counted, context, read)] if counted else []
    if is_reunited:
        apart = pair.but("company", apart=True, spots=BANKS, source=pair.get("company", ()))
        claims.append(c.Past(context.elsewhen(partial(read, apart)), "earlier"))
    return c.both(*claims, *[read(other, context) for other in (*later, *histories)])


def on_some_crossing(frame: Unspent, context: Context, read: ReadClause, is_recorded: bool = True) -> Claim:
    """The frame is left as it is."""
    return context.elsewhen(lambda inner: on_one_crossing(Unspent(frame), inner, read), is_recorded)


def _timing(frame: Unspent, context: Context, read: ReadClause) -> list[Claim]:
    timing: list[Claim] = [*frame.pop("timing", ())]
    if frame.has("first", "last"):
        timing.append(_first_or_last(frame, context))
    for trip in frame.pop("during", ()):
        timing.append(context.elsewhen(partial(read, trip.but(actor="boat", spots=BOAT))))
    return timing


def _first_or_last(frame: Unspent, context: Context) -> Claim:
    is_on_a_ride = any(scene.spots == BOAT for scene in context.scenes)
    is_its_own_place = context.is_denied and not is_on_a_ride and "subject" in frame
    if frame.has("negated") or is_its_own_place or (frame.has("absent") and frame.has("is_carried")):
        raise Refusal  # "Is not the first" does not say when that is found out.
    narrow(frame, BOAT)
    among = frame.pop("among", None)
    if frame.any_of("last"):
        return c.all_across(objects.pool(among, context) if among else context.givens.everything)
    del frame["first"]
    if among:
        anyone = c.both(c.Within(BOAT), c.Gathered((c.Party(objects.pool(among, context), 1, "those"),)))
        return c.Not(c.Past(anyone, "earlier"))
    return c.on_crossing(Range(1, 1))


def _is_only_a_time(frame: Unspent, timing: list[Claim]) -> bool:
    rest = frame.keys() - MARKS - {"landed"}
    is_a_timed_trip = bool(timing) and frame.get("spots", BOAT) == BOAT
    return not rest or (is_a_timed_trip and rest <= _BOATS_OWN)


def _in_its_place(
    frame: Unspent, timing: list[Claim], inside: list[Logic], context: Context, read: ReadClause
) -> list[Claim]:
    if inside:
        frame["is_given"] = True
    claims = [state(frame, context)]
    scene = context.latest
    claims += [scene.holds(*timing)] if timing and scene and scene.kind != "closed" else timing
    for inner in inside:
        claims.append(read(_leaning(inner), context))
        context.latest = scene
    return claims


def _side_clauses(frame: Unspent, context: Context) -> list[Logic]:
    """What else is so on this crossing, in whatever place."""
    subject: Noun | None = frame.get("subject")
    clauses: list[Logic] = [each for ride in frame.pop("rides", ()) for each in _each_ones(ride, context)]
    clauses += frame.pop("now", ())
    if subject and frame.has("also") and frame.has("spared"):
        subject = frame["subject"] = objects.sparing(subject, *frame.pop("spared"))
    return [*clauses, *(_said_of(subject, also, frame) for also in frame.pop("also", ()))]


def _clauses_of_the_place(frame: Unspent) -> list[Logic]:
    actor = "boat" if frame.get("spots") == BOAT else "there"
    clauses = [
        about.but(there=True) if "subject" in about else about.but(there=True, actor=actor)
        for about in frame.pop("about", ())
    ]
    if clauses and "subject" not in frame and "all_are" in frame:
        clauses.append(Features(all_are=frame.pop("all_are"), there=True, actor=actor))
    return [*clauses, *frame.pop("where", ())]


def _each_ones(ride: Features, context: Context) -> list[Features]:
    """ "On their first ride" is the first for each of them."""
    rider = ride["subject"]
    if is_single(rider) or ride.has("together") or "repeat" not in ride:
        return [ride]
    return [
        ride.but(subject=Noun("named", rider.at, frozenset([thing])))
        for thing in sorted(objects.picked(rider, context))
    ]


def _said_of(subject: Noun | None, predicate: Features, frame: Unspent) -> Features:
    if subject is None:
        return predicate.but(actor=frame.get("actor", "there"), there=True)
    return said_of(subject, predicate)


def _leaning(logic: Logic) -> Logic:
    if isinstance(logic, Joined):
        return replace(logic, parts=tuple(map(_leaning, logic.parts)))
    has_its_own_place = logic.has("perfect", "have", "opposite") or logic.get("spots") == BOAT
    return logic if has_its_own_place else logic.but(there=True)
