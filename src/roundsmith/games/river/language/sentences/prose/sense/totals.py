"""Running totals: the crossing's number, the weight carried so far, or who has had more rides."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import Amount, Claim, Measure, Range
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import ReadClause, refuse_unspent
from roundsmith.games.river.language.sentences.prose.tree import Compare, Noun, Refusal, is_single
from roundsmith.language.lexicon import Features, Unspent

RUNNING_TOTALS = ("crossing", "hauled", "ridden")


def running_total(frame: Unspent, context: Context, read: ReadClause) -> Claim:
    measure, subject = frame.pop("measure", ""), frame.pop("subject", None)
    test, *others = frame.pop("tests", (None,))
    is_before_a_ride = frame.any_of("earlier") and any(scene.spots == c.BOAT for scene in context.scenes)
    frame.any_of("summed", "perfect", "spots", "landed", "always", "with_this", "is_lifetime")
    if measure:
        frame.any_of("actor", "there", "together")
    refuse_unspent(frame)
    if test is None or others:
        raise Refusal
    if measure == "crossing" and test.rival:
        if test.margin != Range(0, 0):
            raise Refusal
        # "The crossing's number equals the load" is read the other way round.
        return read(test.rival.but(tests=(replace(test, rival=Features(measure="crossing")),)), context)
    if measure == "crossing":
        return c.on_crossing(test.margin)
    if measure == "ridden":
        if test.rival or subject is None or subject.kind not in ("the", "named", "and", "bare"):
            raise Refusal
        return Amount(((1, Measure("rides", objects.pool(subject, context))),), test.margin)
    if measure and not test.rival:
        weights = enumerate(context.givens.weights)
        return Amount(
            tuple((weight, Measure("rides", frozenset([thing]))) for thing, weight in weights), test.margin
        )
    lead = _more_rides(subject, test, context)
    if not is_before_a_ride:
        return lead
    at_the_start = [c.on_crossing(Range(1, 1))] * (0 in test.margin)
    return c.either(c.Past(lead, "last"), *at_the_start)


def _more_rides(subject: Noun | None, test: Compare, context: Context) -> Claim:
    if subject is None or test.rival is None or not is_single(subject):
        raise Refusal
    mine, rival, is_summed = objects.picked(subject, context), test.rival["subject"], "summed" in test.rival
    is_each = rival.word in ("each", "any") or (rival.kind == "named" and rival.is_other and not is_summed)
    is_one = is_single(rival) and not is_each
    theirs = objects.picked(rival, context) if is_one else objects.pool(rival, context) - mine
    may_be_each_or_all = len(theirs) > 1 and not is_each and not is_summed
    if rival.kind in ("counted", "none") or may_be_each_or_all:
        raise Refusal
    margin = replace(test.margin, is_only=False)
    rivals = [frozenset([thing]) for thing in sorted(theirs)] if is_each else [theirs]
    leads = (((1, Measure("rides", mine)), (-test.factor, Measure("rides", other))) for other in rivals)
    return c.both(*(Amount(lead, margin) for lead in leads))
