"""A clause about earlier crossings: "has ridden", "rode last time"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Amount, Claim, Range, Tally
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import MARKS, ReadClause
from roundsmith.games.river.language.sentences.prose.sense.histories import so_many_of
from roundsmith.games.river.language.sentences.prose.sense.moments import on_some_crossing
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, Refusal, Repeat, is_single
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent

_AT_ONCE_OR_IN_TURNS = Doubt(
    "may mean with all of them at once, or with each at some time",
    advice='Add "together" for the first. For the second, give each a clause of its own.',
)


@dataclass(frozen=True)
class _Span:
    """When, and how often, a clause is said to have held."""

    repeat: Repeat
    lags: Sequence[int]  # how many crossings ago, if it says
    is_before_this: bool
    is_up_to_this: bool
    is_on_each: bool = False  # of those crossings
    is_denied: bool = False  # of each object, as in "two pets have never ridden"

    def over_time(self, held: Claim) -> Claim:
        if self.is_denied:
            return c.Not(replace(self, is_denied=False).over_time(held))
        if self.lags:
            return (c.both if self.is_on_each else c.either)(*(ago_by(held, lag) for lag in self.lags))
        times = self.repeat.times
        often = Range(times, times if self.repeat.is_exact and times > 1 else None)
        if self.repeat.in_a_row:
            held, often = Amount(((1, Tally(held, True)),), Range(times)), Range(1)
        ever = Amount(((1, Tally(held)),), often)
        if self.is_before_this:
            return c.Past(ever, "last")
        return ever if self.is_up_to_this or times > 1 else c.Past(held, "landed")


def ago_by(claim: Claim, crossings: int) -> Claim:
    return ago_by(c.Past(claim, "last"), crossings - 1) if crossings else claim


def recalled(frame: Unspent, context: Context, read: ReadClause) -> Claim:
    if any("is_current" in about for about in frame.get("about", ())):
        raise Refusal  # In "the boat that she is in carried the fox last time", she is in it now.
    is_earlier, is_denied, is_dated = frame.any_of("earlier"), frame.any_of("negated"), frame.get("ago")
    lags = _lags(frame, is_earlier)
    if is_denied and frame.has("repeat") and (frame.has("trip") or frame["repeat"].in_a_row):
        raise Refusal  # It may deny that it ever did so, or say how long it has not.
    since = [claim for claim in frame.get("timing", ()) if isinstance(claim, c.Since)]
    frame["timing"] = tuple(claim for claim in frame.get("timing", ()) if claim not in since)
    if is_denied and any(isinstance(claim, Amount) and claim.range.most for claim in frame["timing"]):
        raise Refusal  # "Has not ridden on crossing 6" would hold before that crossing too.
    now = [read(other, context) for other in frame.pop("now", ())] if is_dated else []
    if not lags and not frame.has("together") and any(map(_may_come_in_turns, frame.get("company", ()))):
        raise Refusal(_AT_ONCE_OR_IN_TURNS)
    repeat: Repeat = frame.pop("repeat", Repeat(1))
    subject: Noun | None = frame.get("subject")
    now += _presumed_of_the_subject(frame, is_denied, context, read)
    is_each_denied = is_denied and subject is not None and (subject.kind == "counted" or subject.size > 1)
    if subject and subject.kind == "none" and not is_denied:
        is_denied, frame["subject"] = True, subject.parts[0]
    frame["is_repeated"] = True
    with_this = frame.any_of("with_this")
    is_riding = subject is not None and _is_aboard(subject, context)
    span = _Span(
        repeat,
        lags,
        is_earlier or (is_riding and not with_this),
        is_denied or with_this,
        frame.any_of("on_each"),
    )
    if span.is_on_each and is_denied:
        raise Refusal
    if is_denied and len(lags) > 1 and not context.scenes:
        now.append(c.on_crossing(Range(len(lags) + 1)))  # Until then there are no "last three crossings".
    if is_each_denied:
        if frame.has("together", "apart", "alone"):
            raise Refusal
        return c.both(_of_each(frame, replace(span, is_denied=True), context, read), *since, *now)
    if not is_denied:
        return c.both(_of_each(frame, span, context, read), *since, *now)
    frame.any_of("each")
    if subject and subject.kind == "and":
        raise Refusal
    return c.both(context.denied(lambda inner: _of_each(frame, span, inner, read)), *since, *now)


def _may_come_in_turns(company: Noun) -> bool:
    return objects.is_a_group(company) or objects.has_trait(company, "distinct")


def _lags(frame: Unspent, is_earlier: bool) -> Sequence[int]:
    frame.any_of("perfect")
    ago, lately = frame.pop("ago", 0), frame.pop("lately", 0)
    compares = any(test.rival for each in (frame, *frame.get("about", ())) for test in each.get("tests", ()))
    if compares and ago:
        raise Refusal
    is_numbered = any(isinstance(claim, Amount) and claim.range.most for claim in frame.get("timing", ()))
    if frame.any_of("past") and not (ago or lately or is_earlier or is_numbered):
        raise Refusal
    return [ago] if ago else range(1, lately + 1)


def _presumed_of_the_subject(
    frame: Unspent, is_denied: bool, context: Context, read: ReadClause
) -> list[Claim]:
    subject: Noun | None = frame.get("subject")
    if subject is None:
        is_any_trip = frame.keys() - MARKS <= {"actor", "spots", "timing"} and not frame["timing"]
        if is_any_trip:
            raise Refusal
        return []
    if subject.kind == "bare" and subject.is_echo:
        raise Refusal
    if frame.has("is_carried"):
        return []
    if is_denied and subject.kind == "some":
        objects.picked(subject, context)  # "The dog or the cat has not ridden" is about one of them.
    if subject.is_aboard and not subject.is_echo:
        return [read(Features(subject=subject, spots=BOAT), context)]  # A passenger is one who is aboard now.
    return []


def _is_aboard(noun: Noun, context: Context) -> bool:
    things = context.picks.get(noun.at) or noun.members or frozenset()
    return any(scene.spots == BOAT and scene.named & things for scene in context.scenes)


def _of_each(frame: Unspent, span: _Span, context: Context, read: ReadClause) -> Claim:
    """In "two pets have ridden", each has a past of its own."""
    subject: Noun = frame.get("subject", PLAYER)
    is_one = subject.kind in ("player", "bare", "or") or (is_single(subject) and subject.kind != "counted")
    if is_one or frame.has("together", "apart", "alone"):
        is_often = span.repeat.times > 1 and not frame.has("is_carried")
        is_one_party = subject.word in ("any", "same") and frame.has("together")
        if subject.kind == "some" and (is_often or is_one_party):
            objects.picked(subject, context)
        return span.over_time(on_some_crossing(frame, context, read))
    if subject.kind == "the" and not frame.has("each"):
        raise Refusal(objects.all_or_any(subject.name))
    is_placed = subject.kind == "some" and subject.at in context.claimed
    is_settled = subject.kind in ("and", "named") or subject.at in context.picks or is_placed
    things = objects.picked(subject, context) if is_settled else objects.pool(subject, context)
    # Each is a new mention, at a place where no word is.
    ones = [Noun("named", -thing - 9, frozenset([thing])) for thing in sorted(things)]
    each = tuple(span.over_time(on_some_crossing(Unspent(frame, subject=one), context, read)) for one in ones)
    return so_many_of(each, subject)
