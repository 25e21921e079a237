"""A clause that holds now for the second time or more, or on crossings in a row."""

from dataclasses import replace
from itertools import product

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Amount, Claim, Measure, Range, Tally
from roundsmith.games.river.language.sentences.doubts import NEVER_RUNNING
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import ASKED, ReadClause, refuse_unspent
from roundsmith.games.river.language.sentences.prose.sense.moments import on_one_crossing, on_some_crossing
from roundsmith.games.river.language.sentences.prose.sense.past import ago_by
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    Repeat,
    is_single,
    leaves,
    nouns_in,
    rivals_in,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent

SAME_OR_ANY = Doubt(
    "may need the same one each time, or any one. It is read as the same one",
    advice='Type "the same" for this reading, or "at least one" for the other.',
    code="doubtful-sentence",
)


_THAT_WAY_ONLY = Doubt(
    "is read as counting only the crossings that go that way, since no two in a row do",
    advice='Type it as in "on two return trips in a row".',
    code="doubtful-sentence",
)
_WITH_YOU_OR_NOT = Doubt(
    "is read as counting each landing, with you there or not, since you come back at every second one",
    advice='Type it as in "is on the far bank for three crossings in a row".',
    code="doubtful-sentence",
)


def _stays_on_its_bank(frame: Unspent) -> bool:
    """Takes "left" and "without you" from the frame, since no bank is so twice running."""
    is_left = frame.any_of("left") or frame.get("spots") == c.UNATTENDED
    if frame.get("absent") == (PLAYER,):
        is_left = frame.any_of("absent")
    if is_left:
        frame["spots"] = c.BANKS
    return is_left


def _is_on_one_bank(frame: Unspent) -> bool:
    """To be left "on the same bank" for some crossings running is to have no ride."""
    is_ashore = frame.get("spots") in (c.BANKS, c.UNATTENDED) and not frame.has(
        "side", "negated", "away", "there"
    )
    return is_ashore and is_single(frame.get("subject", PLAYER)) and ASKED & frame.keys() == {"together"}


def repeated(frame: Unspent, context: Context, read: ReadClause) -> Claim:
    repeat: Repeat = frame.pop("repeat")
    if not repeat.in_a_row:
        frame.any_of("is_lifetime")  # A count is of the whole trial anyway.
    elif _is_on_one_bank(frame):
        frame.any_of("together", "left")
        frame.update(spots=BOAT, away=True)
    ways = tuple(claim for claim in frame.get("timing", ()) if isinstance(claim, c.Way))
    is_one_way = bool(ways) and repeat.in_a_row
    if is_one_way and frame.has("summed", "together"):
        raise Refusal(NEVER_RUNNING)
    if is_one_way and not repeat.is_of_trips:
        context.doubts.append(_THAT_WAY_ONLY)
    if repeat.in_a_row and repeat.times > 1 and frame.has("side") and _stays_on_its_bank(frame):
        context.doubts.append(_WITH_YOU_OR_NOT)
    if repeat.in_a_row and any("summed" in about for about in frame.get("about", ())):
        raise Refusal  # It may be the sum of each load, or of them all.
    if (span := frame.pop("span", 0)) and not (
        repeat.in_a_row and span == repeat.times + 1 and _is_a_change(frame)
    ):
        raise Refusal
    frame["is_repeated"] = True
    if "window" in frame:
        return _in_a_window(frame, repeat, ways, context, read)
    if any("constant" in each and "like" not in each for each in (frame, *frame.get("about", ()))):
        _like_the_last(frame, repeat, 1 + is_one_way)
        repeat = replace(repeat, times=repeat.times - 1)
    elif repeat.in_a_row and "tests" in frame:
        if frame.has("summed", "together") and frame.get("actor") in ("boat", "you"):
            return _sum_of_loads(frame, repeat.times, context)
        may_be_a_sum = (
            repeat.is_of_trips and frame.has("is_stated") and not frame.has("each", "moves", "trip")
        )
        if may_be_a_sum and not frame["tests"][0].rival:
            raise Refusal
    if other := frame.pop("uninterrupted", None):
        had_no_turn = _without_a_turn(frame, other, repeat.times, context)
        return c.both(on_one_crossing(frame, context, read), had_no_turn)
    often = _so_often(frame, repeat, ways, context, read)
    now = on_one_crossing(frame, context, read)
    return c.both(now, often) if repeat.times > 1 or repeat.is_exact else now


def _in_a_window(
    frame: Unspent, repeat: Repeat, ways: tuple[Claim, ...], context: Context, read: ReadClause
) -> Claim:
    """As in "rides twice in any five crossings". Before there have been five, it is too soon to deny that."""
    window = frame.pop("window")
    if ways or frame.has("negated") or (repeat.is_plain and (context.is_denied or repeat.times == 1)):
        raise Refusal
    _with_the_same_objects(frame, False, context)
    held = on_some_crossing(frame, context, read, is_recorded=False)
    earlier = tuple(ago_by(held, lag) for lag in range(1, window))
    if context.is_denied:
        enough = _so_many((c.Somewhere(held), *earlier), repeat.times)
        return c.either(enough, c.on_crossing(Range(most=window - 1)))
    if repeat.times == 1:
        raise Refusal
    return c.both(on_one_crossing(frame, context, read), _so_many(earlier, repeat.times - 1))


def _so_many(claims: tuple[Claim, ...], least: int) -> Claim:
    return c.either(*claims) if least == 1 else c.Several(claims, least)


def _is_a_change(frame: Unspent) -> bool:
    """Two changes running take three crossings."""
    return any(rival.get("ago") == 1 for rival in rivals_in(frame))


def _like_the_last(frame: Unspent, repeat: Repeat, ago: int) -> None:
    """To carry "the same load three times running" is to carry the last one's load twice running."""
    if not repeat.in_a_row and repeat.times != 2:
        raise Refusal
    last = Features(spots=BOAT, ago=ago) if repeat.in_a_row else Features(spots=BOAT, earlier=1)
    if "constant" in frame:
        frame["like"] = last
    frame["about"] = tuple(
        about.but(like=last) if "constant" in about else about for about in frame.get("about", ())
    )


def _so_often(
    frame: Unspent, repeat: Repeat, ways: tuple[Claim, ...], context: Context, read: ReadClause
) -> Claim:
    is_a_lack = frame.get("subject", PLAYER).kind == "none" and not frame.has("is_carried")
    if not repeat.in_a_row and (frame.has("negated") or is_a_lack):
        raise Refusal
    _with_the_same_objects(frame, repeat.in_a_row, context)
    counted = Unspent(frame, timing=ways)
    is_a_ride = frame.get("spots") == BOAT and "subject" in frame
    if is_a_ride and not repeat.in_a_row and not frame.has("together", "is_occasion"):
        # In "rides a second time without the cat", the cat is missing this time, and not both times.
        if not repeat.is_plain:
            counted.any_of("absent")
        if repeat.times == 1:
            counted.any_of("company", "alone")
    held = on_some_crossing(counted, context, read, is_recorded=False)
    if ways and repeat.in_a_row:
        return c.both(*(ago_by(held, 2 * trips) for trips in range(1, repeat.times)))
    tally = Tally(held, repeat.in_a_row)
    return Amount(((1, tally),), Range(repeat.times, repeat.times if repeat.is_exact else None))


def _with_the_same_objects(frame: Unspent, in_a_row: bool, context: Context) -> None:
    """ "A pet rides twice" is one pet, where "you carry a pet twice" and "pets ride twice" may be two."""
    subject, is_any = frame.get("subject"), frame.any_of("any_one")
    is_its_own = not frame.has("is_carried") or not (in_a_row or frame.has("is_occasion"))

    def is_one_subject(word: str) -> bool:
        return (is_its_own and word != "at least") or (word == "any" and not frame.has("is_occasion"))

    for noun, role in nouns_in(Features(frame)):
        for part in leaves(noun):
            if objects.has_trait(part, "distinct") and (in_a_row or part.size == 1):
                raise Refusal  # They may differ from one crossing to the next.
            is_the_same = part.word == "same" or (
                role == "subject" and not is_any and is_one_subject(part.word)
            )
            if part.kind == "some" and noun.kind != "none" and is_the_same:
                is_a_note = in_a_row and not frame.has("is_stated", "moves", "is_carried", "left")
                context.doubts += [SAME_OR_ANY] * (
                    is_a_note and not (part.word or part.is_echo) and part.size == 1
                )
                objects.picked(part, context)
    may_ride_apart = frame.get("spots") == BOAT and not frame.has("together", "company", "is_carried")
    if objects.is_a_group(subject) and may_ride_apart:
        raise Refusal


def _without_a_turn(frame: Unspent, other: Noun, times: int, context: Context) -> Claim:
    """Its last ride came after the other's last."""
    if times != 2 or frame.get("spots") != BOAT:
        raise Refusal
    mine, theirs = (c.aboard(*objects.picked(noun, context)) for noun in (frame["subject"], other))
    nor_beside_it = frame.any_of("nor_beside_it")
    return c.both(_not_since(theirs, mine, nor_beside_it), *[c.Not(c.Somewhere(theirs))] * nor_beside_it)


def _not_since(missed: Claim, last: Claim, nor_then: bool = False) -> Claim:
    """Before this crossing, `last` has held, and `missed` has not since it last did."""
    waits = ((1, Tally(c.Not(c.Somewhere(missed)), True)), (-1, Tally(c.Not(c.Somewhere(last)), True)))
    return c.Past(c.both(Amount(((1, Tally(last)),), Range(1)), Amount(waits, Range(int(nor_then)))), "last")


def after_a_rest(frame: Unspent, context: Context, read: ReadClause) -> Claim:
    """As in "rides again with fewer than two crossings in between"."""
    rest, subject = frame.pop("rested"), frame.get("subject", PLAYER)
    frame.any_of("again")
    if frame.get("spots") != BOAT or frame.has("negated") or rest.most is None or rest.divisor > 1:
        raise Refusal
    rode = c.aboard(*objects.picked(subject, context))
    in_between = [c.Not(ago_by(rode, lag + 1)) for lag in range(rest.least or 0)]
    last_ride = c.either(*(ago_by(rode, lag + 1) for lag in range(rest.least or 0, rest.most + 1)))
    return c.both(on_one_crossing(frame, context, read), last_ride, *in_between)


def against_its_last_ride(frame: Unspent, context: Context, read: ReadClause) -> Claim:
    """As in "rides with more companions than on its last ride"."""
    margins, subject = frame.pop("than_last_ride"), frame.get("subject", PLAYER)
    if frame.get("spots") != BOAT or not is_single(subject) or frame.has("negated", "company", "alone"):
        raise Refusal
    rides, sizes = c.aboard(*objects.picked(subject, context)), range(1, context.givens.boat + 1)

    def carrying(size: int) -> Claim:
        return Amount(((1, Measure("count", context.givens.everything, "cargo")),), Range(size, size))

    def was_its_last(size: int) -> Claim:
        such = c.both(rides, carrying(size))
        return _not_since(rides, such)

    changes = [
        (now, last)
        for now, last in product(sizes, repeat=2)
        if any(now - last in margin for margin in margins)
    ]
    differences = (c.both(carrying(now), was_its_last(last)) for now, last in changes)
    return c.both(on_one_crossing(frame, context, read), c.either(*differences))


def _sum_of_loads(frame: Unspent, loads: int, context: Context) -> Claim:
    test, *others = frame.pop("tests")
    is_too_many = test.what == "size" and (test.margin.least or 0) > loads * context.givens.boat
    frame.any_of("actor", "spots", "there", "is_repeated", "together", "summed")
    refuse_unspent(frame)
    if others or test.rival or not (test.what == "weight" or is_too_many):
        raise Refusal
    weights = (Measure("weight", context.givens.everything, "cargo", ago) for ago in range(loads))
    return Amount(tuple((1, weight) for weight in weights), test.margin)


def one_after_the_other(frame: Unspent, context: Context) -> Claim:
    """As in "on back-to-back crossings, in either order"."""
    repeat, pair = frame.pop("repeat", None), sorted(objects.picked(frame.pop("subject", PLAYER), context))
    is_back_to_back = repeat and repeat.in_a_row and repeat.times == 2
    if not is_back_to_back or len(pair) != 2 or frame.pop("spots", BOAT) != BOAT:
        raise Refusal
    refuse_unspent(frame)
    orders = (pair, pair[::-1])
    return c.either(
        *(c.both(c.Somewhere(c.aboard(now)), c.Past(c.aboard(last), "last")) for now, last in orders)
    )
