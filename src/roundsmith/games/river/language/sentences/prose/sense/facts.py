"""What a clause states, with its tense, how often, and on which crossings."""

from collections.abc import Callable
from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Amount, Claim, Range, Tally
from roundsmith.games.river.language.sentences.doubts import NEVER_RUNNING, ONE_TIME
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.sense.states import ASKED, MARKS, state
from roundsmith.games.river.language.sentences.prose.sense.voice import extend, narrow, voiced
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Joined,
    Logic,
    Noun,
    Refusal,
    Repeat,
    frames_in,
    fused,
    is_single,
    leaves,
    nouns_in,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent, word_set

ONCE_OR_ALWAYS = Doubt(
    "may mean on each of those crossings, or on one of them",
    advice='For one of them, type "by crossing 3". For each, say what happens on any that is not so.',
)
_NEXT_OR_LATER = Doubt(
    "may mean on the very next crossing, or on any later one",
    advice='Type "right after" for the first, or "at any time after" for the second.',
    gives_way=True,
)
_TOGETHER_OR_NOT = Doubt(
    "may or may not cover the two riding together. It is read as not covering that",
    advice='Type "A rides before B" for this reading, or add "on an earlier crossing" for the other.',
    code="doubtful-sentence",
)
# The features that say when, and nothing of who or where.
TIMES = word_set("""
    timing during when deadline is_before trip stretch until at_end that_time always landed loose either_way
    follows still
""")
_ANY_CROSSING = word_set(
    "is_recalled subject actor spots moves arrives departs form finite is_trip is_load is_vague loose repeat always"
)
_ELIDED = word_set("subject have be do finite earlier so_far loose")
_BOATS_OWN = word_set("actor spots moves is_stated")


def fact(logic: Logic, context: Context) -> Claim:
    if isinstance(logic, Joined) and logic.word == "and":
        return c.both(*[fact(part, context) for part in logic.parts])
    if isinstance(logic, Joined):
        frames = [*frames_in(logic)]
        if len(
            {frame.has("timing", "side", "deadline") for frame in frames_in(logic) if "subject" in frame}
        ) > 1 and not frames[0].has("timing", "side", "deadline"):
            raise Refusal(ONE_TIME)
        if len(set(map(is_guard, logic.parts))) > 1 and not context.scenes:
            raise Refusal
        return fact(context.choose(logic, lambda: logic.parts), context)
    if "asks" in logic:
        return fact(_obliged(logic), context)
    for options in logic.get("either", ()):
        rest = logic.but("either", **({"either": more} if (more := logic["either"][1:]) else {}))
        whole = fused(rest, context.choose(options, lambda options=options: options))  # type: ignore[misc]
        return fact(whole, context) if whole else _no_reading()
    if "when" in logic:
        logic = logic.but(
            when=tuple((relation, _spelt_out(cause, logic)) for relation, cause in logic["when"])
        )
    frame = voiced(logic, context)
    if frame.any_of("that_time") and not context.givens.has_occasion:
        raise Refusal
    if frame.has("constant") and frame.get("actor") == "there":
        frame.setdefault("spots", BOAT)
    if (
        frame.get("subject", PLAYER).kind == "named"
        and frame.has("timing")
        and frame.keys() <= TIMES | {"subject", "is_ordinal"}
    ):
        raise Refusal  # "The wolf on crossing 3 eats..." need not be aboard.
    is_on_a_trip = frame.has("trip", "during", "ago", "lately", "first", "last")
    if "subject" in frame and (
        _rides_itself(frame) or (is_on_a_trip and not frame.has("spots", "there", "left", "apart", *ASKED))
    ):
        frame.setdefault("spots", BOAT)
    if (
        frame.any_of("is_ordinal")
        and "subject" not in frame
        and frame.has("has", "about")
        and not frame.has("is_stated")
    ):
        raise Refusal  # "The third crossing with a pet" need not be crossing 3.
    if frame.has("stretch") and frame.has("negated") and not frame.has("perfect"):
        raise Refusal(ONCE_OR_ALWAYS)
    frame.any_of("is_previous", "stretch", "until", "at_end", "always")
    orders = [_in_order(relation, cause, frame, context) for relation, cause in frame.pop("when", ())]
    return c.both(_tensed(frame, context), *orders)


def _spelt_out(cause: Logic, host: Features) -> Logic:
    """In "reaches the far bank before the goat has", what the goat has done is the same."""
    if isinstance(cause, Joined) or not (cause.has("is_rider") or cause.keys() <= _ELIDED):
        return cause
    deed = Features({key: host[key] for key in ("side", "spots", "arrives") if key in host})
    if "side" not in deed and "destination" in host:
        deed = host["destination"]
    if "side" not in deed and not cause.has("is_rider") and deed.get("spots") != BOAT:
        raise Refusal
    return (
        cause.but("be", "do", "is_rider", **deed.but("arrives", spots=c.BANKS))
        if "side" in deed
        else cause.but("be", "do", spots=BOAT, **({"be": True} if "have" in cause else {}))
    )


def _obliged(demand: Features) -> Features:
    """ "If she has to ride with the wolf" demands nothing."""
    whole = fused(demand["topic"], demand["asks"].but("modal"), demand.but("topic", "asks"))
    if whole is None or demand["asks"].get("modal") != "need":
        raise Refusal
    return whole


def _rides_itself(frame: Unspent) -> bool:
    return any(
        ride["subject"] == replace(frame["subject"], is_echo=ride["subject"].is_echo)
        for ride in frame.get("rides", ())
    )


def _tensed(frame: Unspent, context: Context) -> Claim:
    tests = frame.get("tests", ())
    if frame.get("measure") in ("crossing", "hauled") or any(test.what == "rides" for test in tests):
        return _running_total(frame, context)
    if frame.has("waiting", "waits"):
        frame.any_of("past", "earlier", "perfect")
    if "repeat" in frame and frame["repeat"].in_a_row and not frame.has("earlier", "negated"):
        frame.any_of("perfect")  # What has gone on for three crossings running is still going on.
    if "deadline" in frame:
        return _by_deadline(frame, context)
    if (
        frame.has("perfect")
        and frame.get("actor") == "you"
        and len(tests) == 1
        and tests[0].what == "weight"
        and frame.any_of("is_lifetime")
    ):
        frame["measure"] = "hauled"
        return _running_total(frame, context)
    if frame.has("perfect", "past", "ago", "lately") or (
        frame.has("earlier") and not frame.has("side", "there", "is_stated")
    ):
        return _recalled(frame, context)
    if frame.any_of("earlier"):
        if frame.get("spots") == BOAT:
            raise Refusal
        if (
            any(scene.spots == BOAT for scene in context.scenes)
            and not frame.has("negated")
            and "subject" in frame
        ):
            frame["waiting"] = True
    if any("have" in also for also in frame.get("also", ())):
        frame.any_of("again")
    if frame.any_of("is_after") and frame.get("spots") == BOAT:
        raise Refusal(_NEXT_OR_LATER)
    if frame.any_of("in_turn"):
        return _one_after_the_other(frame, context)
    if frame.any_of("again") and frame.setdefault("repeat", again := Repeat(2)) is not again:
        raise Refusal
    return _repeated(frame, context) if "repeat" in frame else _present(frame, context)


def _one_after_the_other(frame: Unspent, context: Context) -> Claim:
    """ "On back-to-back crossings, in either order"."""
    repeat, pair = frame.pop("repeat", None), sorted(objects.picked(frame.pop("subject", PLAYER), context))
    if (
        not repeat
        or not repeat.in_a_row
        or repeat.times != 2
        or len(pair) != 2
        or frame.pop("spots", BOAT) != BOAT
        or frame.keys() - MARKS
    ):
        raise Refusal
    return c.either(
        *(
            c.both(c.Somewhere(c.aboard(now)), c.Past(c.aboard(last), "last"))
            for now, last in (pair, pair[::-1])
        )
    )


def _present(frame: Unspent, context: Context) -> Claim:
    """The clause on one crossing. The frame is used up."""
    timing: list[Claim] = [*frame.pop("timing", ())]
    if frame.has("first", "last"):
        timing.append(_first_or_last(frame, context))
    for trip in frame.pop("during", ()):
        timing.append(
            context.elsewhen(lambda inner, trip=trip: fact(trip.but(actor="boat", spots=BOAT), inner))
        )  # type: ignore[misc]
    subject: Noun | None = frame.get("subject")
    later = [
        *(each for ride in frame.pop("rides", ()) for each in _each_ones(ride, context)),
        *frame.pop("now", ()),
    ]
    if subject and frame.has("also") and frame.has("spared"):
        subject = frame["subject"] = replace(
            subject, traits=(*subject.traits, *(Features(but=noun) for noun in frame.pop("spared")))
        )
    later += [_said_of(subject, also, frame) for also in frame.pop("also", ())]
    inside = [
        *(
            about.but(
                there=True,
                **(
                    {} if "subject" in about else {"actor": "boat" if frame.get("spots") == BOAT else "there"}
                ),
            )
            for about in frame.pop("about", ())
        ),
        *frame.pop("where", ()),
    ]
    histories = [
        _said_of(noun, trait["history"], frame)
        for outer, _ in nouns_in(Features(frame))
        for noun in leaves(outer)
        if outer.kind != "none"
        for trait in noun.traits
        if "history" in trait
    ]
    is_reunited, uninterrupted = frame.any_of("reunited"), frame.pop("uninterrupted", None)
    pair = Features({key: frame[key] for key in ("subject", "company") if key in frame})
    if uninterrupted or any(
        about.keys() <= {"be", "each", "finite", "do", "actor", "there"}
        for about in inside
        if isinstance(about, Features)
    ):
        raise Refusal
    claims: list[Claim] = []
    is_only_a_time = frame.keys() - MARKS - {"landed"} <= (
        _BOATS_OWN if timing and frame.get("spots", BOAT) == BOAT and not inside else set()
    )
    is_only_a_name = bool(later) and frame.keys() - MARKS == {"subject"}
    if (is_only_a_time and not inside) or is_only_a_name:
        frame.clear()
        claims += timing
    else:
        if inside:
            frame["is_given"] = True
        claims.append(state(frame, context))
        scene = context.latest
        claims += [scene.holds(*timing)] if timing and scene and scene.kind != "closed" else timing
        for inner in inside:
            context.latest = scene
            claims.append(fact(_leaning(inner), context))
        context.latest = scene
    if frame.keys() - MARKS:
        raise Refusal
    if is_reunited:
        apart = pair.but("company", apart=True, spots=c.BANKS, source=pair.get("company", ()))
        claims.append(c.Past(context.elsewhen(lambda inner: fact(apart, inner)), "earlier"))
    return c.both(*claims, *[fact(other, context) for other in (*later, *histories)])


def _each_ones(ride: Features, context: Context) -> list[Features]:
    """ "On their first ride" is the first for each of them."""
    rider = ride["subject"]
    if is_single(rider) or ride.has("together") or "repeat" not in ride:
        return [ride]
    if rider.word == "at least":
        raise Refusal  # It may be about two of them, or about all that are there.
    return [
        ride.but(subject=Noun("named", rider.at, frozenset([thing])))
        for thing in sorted(objects.picked(rider, context))
    ]


def _said_of(subject: Noun | None, predicate: Features, frame: Unspent) -> Features:
    if subject is None:
        return predicate.but(actor=frame.get("actor", "there"), there=True)
    if subject.kind == "none":
        raise Refusal
    subject = replace(
        subject, is_echo=True, traits=tuple(trait for trait in subject.traits if "history" not in trait)
    )
    if predicate.has("stranded"):
        return predicate.but("stranded", company=(subject,))
    return predicate.but(subject=subject)


def _leaning(logic: Logic) -> Logic:
    if isinstance(logic, Joined):
        return replace(logic, parts=tuple(map(_leaning, logic.parts)))
    return (
        logic
        if logic.has("perfect", "have", "opposite") or logic.get("spots") == BOAT
        else logic.but(there=True)
    )


def _first_or_last(frame: Unspent, context: Context) -> Claim:
    narrow(frame, BOAT)
    if frame.any_of("last"):
        return c.all_across(len(context.givens.weights))
    del frame["first"]
    if among := frame.pop("among", None):
        anyone = c.both(c.Within(BOAT), c.Gathered((c.Party(objects.pool(among, context), 1, "those"),)))
        return c.Not(c.Past(anyone, "earlier"))
    return c.on_crossing(Range(1, 1))


def _once(frame: Unspent, context: Context, is_recorded: bool = True, **changed: object) -> Claim:
    """That the clause holds on some crossing. The frame is left as it is."""
    return context.elsewhen(lambda inner: _present(Unspent(frame, **changed), inner), is_recorded)


def _repeated(frame: Unspent, context: Context) -> Claim:
    repeat: Repeat = frame.pop("repeat")
    ways = tuple(claim for claim in frame.get("timing", ()) if isinstance(claim, c.Way))
    if ways and repeat.in_a_row:
        raise Refusal(NEVER_RUNNING)
    times, frame["is_repeated"] = repeat.times, True
    if ("constant" in frame and "like" not in frame) or any(
        "constant" in about and "like" not in about for about in frame.get("about", ())
    ):
        if not repeat.in_a_row and times != 2:
            raise Refusal
        last, times = Features(spots=BOAT, **{"ago" if repeat.in_a_row else "earlier": 1}), times - 1
        if "constant" in frame:
            frame["like"] = last
        frame["about"] = tuple(
            about.but(like=last) if "constant" in about else about for about in frame.get("about", ())
        )
    elif (
        repeat.in_a_row
        and "tests" in frame
        and frame.has("summed", "together")
        and frame.get("actor") == "boat"
    ):
        return _sum_of_loads(frame, times, context)
    elif (
        repeat.in_a_row
        and "tests" in frame
        and frame.has("is_stated")
        and not frame.has("each", "moves", "trip")
        and not frame["tests"][0].rival
    ):
        raise Refusal
    if other := frame.pop("uninterrupted", None):
        return _without_a_turn(frame, other, times, context)
    if not repeat.in_a_row and (frame.has("negated") or frame.get("subject", PLAYER).kind == "none"):
        raise Refusal
    _with_the_same_objects(frame, repeat.in_a_row, context)
    counted = Unspent(frame, timing=ways)
    if (
        not repeat.in_a_row
        and frame.get("spots") == BOAT
        and "subject" in frame
        and not frame.has("together", "is_occasion")
    ):
        # In "rides a second time without the cat", the cat is missing this time, and not both times.
        counted.any_of("absent", *(("company", "alone") if times == 1 else ()))
    tally = Tally(_once(counted, context, is_recorded=False), repeat.in_a_row)
    often = Amount(((1, tally),), Range(times, times if repeat.is_exact else None))
    return (
        c.both(_present(frame, context), often) if times > 1 or repeat.is_exact else _present(frame, context)
    )


def _with_the_same_objects(frame: Unspent, in_a_row: bool, context: Context) -> None:
    """ "A pet rides twice" is one pet, where "you carry a pet twice" and "pets ride twice" may be two."""
    subject, is_any = frame.get("subject"), frame.any_of("any_one")
    for noun, role in nouns_in(Features(frame)):
        for part in leaves(noun):
            is_its_own = not frame.has("is_carried") or not (in_a_row or frame.has("is_occasion"))
            is_subject = role == "subject" and is_its_own and not is_any
            if (
                part.kind == "some"
                and noun.kind != "none"
                and (
                    part.word == "same"
                    or (is_subject and part.word != "at least")
                    or (
                        role == "subject"
                        and part.word == "any"
                        and not is_any
                        and not frame.has("is_occasion")
                    )
                )
            ):
                objects.picked(part, context)
    is_several = subject is not None and subject.kind in ("and", "named", "the") and not is_single(subject)
    if is_several and frame.get("spots") == BOAT and not frame.has("together", "company", "is_carried"):
        raise Refusal


def _without_a_turn(frame: Unspent, other: Noun, times: int, context: Context) -> Claim:
    """Its last ride came after the other's last."""
    if times != 2 or frame.get("spots") != BOAT:
        raise Refusal
    mine, theirs = (c.aboard(*objects.picked(noun, context)) for noun in (frame["subject"], other))
    waits = ((1, Tally(c.Not(c.Somewhere(theirs)), True)), (-1, Tally(c.Not(c.Somewhere(mine)), True)))
    ahead = c.both(Amount(((1, Tally(mine)),), Range(1)), Amount(waits, Range(0)))
    return c.both(_present(frame, context), c.Past(ahead, "last"))


def _sum_of_loads(frame: Unspent, loads: int, context: Context) -> Claim:
    (test, *others), everything = frame.pop("tests"), context.givens.everything
    is_weight = test.what == "weight" or (
        test.what == "size" and (test.margin.least or 0) > loads * context.givens.boat
    )
    frame.any_of("actor", "spots", "is_repeated", "together", "summed")
    if others or test.rival or not is_weight or frame.keys() - MARKS:
        raise Refusal
    return Amount(
        tuple((1, c.Measure("weight", everything, "cargo", ago)) for ago in range(loads)), test.margin
    )


def _by_deadline(frame: Unspent, context: Context) -> Claim:
    """Not by crossing 5 is a failure from that landing on. By crossing 5 is any time up to then."""
    deadline, is_before = frame.pop("deadline"), frame.any_of("is_before")
    is_denied = frame.has("negated") or ("subject" in frame and frame["subject"].kind == "none")
    is_a_ride = frame.get("spots") == BOAT
    if frame.any_of("is_each"):
        objects.picked(frame["subject"], context)
    if is_denied and (not is_before or frame.has("perfect") or not is_a_ride):
        if is_a_ride:
            frame["perfect"] = True
        return c.both(c.Since(deadline), _tensed(frame, context))
    if not is_before and (not is_a_ride or frame.has("perfect")):
        raise Refusal
    extend(frame, "timing", c.on_crossing(Range(most=deadline)))
    return _tensed(frame, context)


def _recalled(frame: Unspent, context: Context) -> Claim:
    frame.any_of("perfect")
    is_past, is_earlier = frame.any_of("past"), frame.any_of("earlier")
    ago, lately, is_denied = frame.pop("ago", 0), frame.pop("lately", 0), frame.any_of("negated")
    if any(test.rival for each in (frame, *frame.get("about", ())) for test in each.get("tests", ())) and ago:
        raise Refusal
    if is_past and not (ago or lately or is_earlier):
        raise Refusal
    outer = [claim for claim in frame.get("timing", ()) if isinstance(claim, c.Since)]
    frame["timing"] = tuple(claim for claim in frame.get("timing", ()) if claim not in outer)
    now = [fact(other, context) for other in frame.pop("now", ())] if ago else []
    repeat: Repeat = frame.pop("repeat", Repeat(1))
    subject: Noun | None = frame.get("subject")
    if not subject and frame.keys() - MARKS <= {"actor", "spots", "timing"} and not frame["timing"]:
        raise Refusal
    if (
        is_denied
        and subject
        and subject.kind == "some"
        and subject.word != "any"
        and not frame.has("is_carried")
    ):
        objects.picked(subject, context)  # "The dog or the cat has not ridden" is about one of them.
    if subject and subject.is_aboard and not subject.is_echo and not frame.has("is_carried"):
        now.append(
            fact(Features(subject=subject, spots=BOAT), context)
        )  # A passenger is one who is aboard now.
    if subject and subject.kind == "bare" and subject.is_echo:
        raise Refusal
    if subject and subject.kind == "none" and not is_denied:
        is_denied, frame["subject"] = True, subject.parts[0]
    frame["is_repeated"] = True
    with_this = frame.any_of("with_this")
    is_aboard = subject is not None and any(
        scene.spots == BOAT
        and scene.named & (context.picks.get(subject.at) or subject.members or frozenset())
        for scene in context.scenes
    )

    is_often = repeat.times > 1 and not frame.has("is_carried")

    def over_time(held: Claim) -> Claim:
        if ago or lately:
            return c.either(*(ago_by(held, lag) for lag in ([ago] if ago else range(1, lately + 1))))
        if repeat.in_a_row:
            held = Amount(((1, Tally(held, True)),), Range(repeat.times))
        ever = Amount(
            ((1, Tally(held)),),
            Range(1)
            if repeat.in_a_row
            else Range(repeat.times, repeat.times if repeat.is_exact and repeat.times > 1 else None),
        )
        if is_earlier or (is_aboard and not with_this):
            return c.Past(ever, "last")
        return ever if is_denied or with_this or repeat.times > 1 else c.Past(held, "landed")

    if is_denied:
        frame.any_of("each")
        if subject and subject.kind == "and":
            raise Refusal
        return c.both(
            context.denied(lambda inner: _of_each(Unspent(frame), over_time, is_often, inner)), *outer, *now
        )
    return c.both(_of_each(frame, over_time, is_often, context), *outer, *now)


def ago_by(claim: Claim, crossings: int) -> Claim:
    return ago_by(c.Past(claim, "last"), crossings - 1) if crossings else claim


def _of_each(frame: Unspent, over_time: Callable[[Claim], Claim], is_often: bool, context: Context) -> Claim:
    """In "two pets have ridden", each has a past of its own."""
    subject: Noun | None = frame.get("subject")
    if (
        subject is None
        or subject == PLAYER
        or is_single(subject)
        or frame.has("together", "apart", "alone")
        or subject.kind in ("bare", "or")
    ):
        if (
            subject
            and subject.kind == "some"
            and (is_often or (subject.word in ("any", "same") and frame.has("together")))
        ):
            objects.picked(subject, context)
        return over_time(_once(frame, context))
    if subject.kind == "the" and not frame.has("each"):
        raise Refusal(objects.all_or_any(subject.name))
    things = sorted(
        objects.picked(subject, context)
        if subject.kind in ("and", "named") or subject.at in context.picks
        else objects.pool(subject, context)
    )
    each = tuple(
        over_time(_once(frame, context, subject=Noun("named", -thing - 9, frozenset([thing]))))
        for thing in things
    )
    if subject.kind == "counted" and subject.range:
        if subject.range.divisor > 1:
            raise Refusal
        most = subject.range.most
        return c.both(
            c.Several(each, subject.range.least or 0),
            *([] if most is None else [c.Not(c.Several(each, most + 1))]),
        )
    return c.Several(each, subject.size) if subject.kind == "some" else c.both(*each)


def _in_order(relation: str, cause: Logic, frame: Unspent, context: Context) -> Claim:
    frames = [*frames_in(cause)]
    if any(each.has("is_rider") and not is_single(each["subject"]) for each in frames):
        raise Refusal  # "Before the wolf and the fox" may be before either, or before both.
    is_perfect = all(each.has("have") for each in frames)
    if any(each.get("subject", PLAYER) == PLAYER and each.keys() <= _ANY_CROSSING for each in frames):
        raise Refusal
    if relation == "before" and all(each.has("ago") for each in frames):
        return context.denied(lambda inner: fact(cause, inner))
    if (
        frame.has("subject")
        and frames[0].has("is_rider", "is_trip")
        and not frame.has("left", "there", *ASKED)
    ):
        frame.setdefault("spots", BOAT)
    if (
        relation == "after"
        and not is_perfect
        and not all(
            each.has("earlier", "rides") or ("repeat" in each and "is_trip" not in each) for each in frames
        )
    ):
        raise Refusal(_NEXT_OR_LATER)
    if relation != "before":
        return caused(cause, Range(1, 1) if relation == "right after" else Range(1), context)
    if (
        is_perfect
        and frame.get("spots") == BOAT
        and all(each.get("spots") == BOAT and not each.has("earlier", "alone") for each in frames)
    ):
        context.doubts.append(_TOGETHER_OR_NOT)
    is_earlier = any(each.has("earlier") for each in frames)

    def ever(inner: Context) -> Claim:
        held = Amount(((1, Tally(inner.elsewhen(lambda then: fact(timeless(cause), then)))),), Range(1))
        return c.Past(held, "last") if is_earlier else held

    return context.denied(ever)


def timeless(cause: Logic) -> Logic:
    """The clause as it was true at the time."""
    if isinstance(cause, Joined):
        return replace(cause, parts=tuple(map(timeless, cause.parts)))
    form = Features(form="finite") if cause.get("form") in ("past", "participle") else Features()
    subject = cause.get("subject")
    is_spread = (
        subject is not None
        and subject != PLAYER
        and not is_single(subject)
        and subject.kind != "bare"
        and not cause.has("together", "apart", "company")
    )
    if cause.has("have") and (is_spread or cause.has("negated")):
        return cause.but("earlier", with_this=True)
    repeat = cause.get("repeat")
    plain = cause.but(
        "have",
        "past",
        "earlier",
        "is_vague",
        "be" if form else "",
        "repeat" if repeat and repeat.times == 1 and not repeat.is_exact else "",
        is_recalled=True,
        **form,
    )
    return plain.but(about=tuple(map(timeless, plain["about"]))) if "about" in plain else plain


def says_nothing(frame: Features) -> bool:
    """ "While you row" is true of every crossing."""
    return (
        frame.get("subject") == PLAYER and frame.keys() <= _ANY_CROSSING - {"repeat"} and frame.has("moves")
    )


def caused(cause: Logic, lags: Range, context: Context) -> Claim:
    """That it held so many crossings ago."""
    if any(
        frame.get("subject", PLAYER) == PLAYER and frame.keys() <= _ANY_CROSSING for frame in frames_in(cause)
    ):
        raise Refusal
    if lags.most and all(
        frame.has("timing")
        and "subject" not in frame
        and frame.keys() <= _ANY_CROSSING | {"timing", "is_ordinal"}
        and not isinstance(frame["timing"][0], c.Way)
        for frame in frames_in(cause)
    ):
        raise Refusal  # "Right after crossing 4" may be that landing, or the next crossing.
    held = context.elsewhen(lambda inner: fact(timeless(cause), inner))
    if lags.most is None:
        return c.Past(held, "earlier")
    return c.either(*(ago_by(held, lag) for lag in range(lags.least or 1, lags.most + 1)))


def _running_total(frame: Unspent, context: Context) -> Claim:
    """The crossing's number, the weight carried so far, or who has had more rides."""
    measure, (test, *others) = frame.pop("measure", ""), frame.pop("tests", (None,))
    subject = frame.pop("subject", None)
    frame.any_of(
        "summed",
        "perfect",
        "spots",
        "earlier",
        "landed",
        "always",
        "with_this",
        *(("actor", "there") if measure else ()),
    )
    if test is None or others or frame.keys() - MARKS:
        raise Refusal
    weights = context.givens.weights
    if measure == "crossing" and test.rival:
        return (
            fact(test.rival.but(tests=(replace(test, rival=Features(measure="crossing")),)), context)
            if test.margin == Range(0, 0)
            else _no_reading()
        )
    if measure and not test.rival:
        hauled = tuple(
            (weight, c.Measure("rides", frozenset([thing]))) for thing, weight in enumerate(weights)
        )
        return c.on_crossing(test.margin) if measure == "crossing" else Amount(hauled, test.margin)
    if subject is None or test.rival is None or not is_single(subject):
        raise Refusal
    mine, rival = objects.picked(subject, context), test.rival["subject"]
    is_each = rival.word in ("each", "any") or (
        rival.kind == "named" and rival.is_other and "summed" not in test.rival
    )
    theirs = (
        objects.pool(rival, context) - mine
        if is_each or not is_single(rival)
        else objects.picked(rival, context)
    )
    if rival.kind in ("counted", "none") or (len(theirs) > 1 and not is_each and "summed" not in test.rival):
        raise Refusal
    margin = replace(test.margin, is_only=False)
    rivals = [frozenset([thing]) for thing in sorted(theirs)] if is_each else [theirs]
    return c.both(
        *(
            Amount(((1, c.Measure("rides", mine)), (-test.factor, c.Measure("rides", other))), margin)
            for other in rivals
        )
    )


def _no_reading() -> Claim:
    raise Refusal
