"""What "must" and "only" ask for, as the claim that it is not so."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import ANYWHERE, BOAT, UNATTENDED, Claim, Parties, Party, Range
from roundsmith.games.river.language.sentences.meaning.roles import PLAYER, Repeat
from roundsmith.games.river.language.sentences.meaning.said import Reading, Said
from roundsmith.games.river.language.sentences.meaning.statements import stated
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Unspent

# The features that say with whom. They are what "must" and "only" ask for, where there are any.
_COMPANY = ("company", "alone", "absent", "together", "apart", "source", "shares", "full", "beside")
ORDER = ("before", "after", "right_after", "first", "last")
TIME = ("timing", "deadline", "is_before", "trip", "stretch", "heading", "across")
ONCE_OR_ALWAYS = Doubt(
    "may mean on each of those crossings, or on one of them",
    advice='For one of them, type "must ride by crossing 3". For each, say what happens if it is not so.',
)


def only_so(frame: Unspent, things: int) -> Reading:
    """Just one thing may be asked for, or it is not clear which the "only" is about."""
    asked = [
        keys
        for keys in (_COMPANY, ORDER, TIME, ("repeat",), ("side",))
        if frame.has(*(key for key in keys if key != "across"))
    ]
    if not asked:
        said = stated(frame, things)
        return replace(said, demand="only") if isinstance(said, Said) else said
    if len(asked) > 1:
        return None
    if "repeat" in frame:
        repeat: Repeat = frame["repeat"]
        frame["repeat"] = replace(repeat, times=repeat.times + 1)
        return stated(frame, things) if repeat.is_plain else None
    if asked[0] == ORDER:
        return _in_turn(frame, things)
    return _unmet(frame, things, asked[0] if asked[0] != TIME else TIME[:-1])


def must_be_so(frame: Unspent, things: int, is_always: bool) -> Reading:
    if frame.has("repeat", "again"):
        return None
    if frame.has(*ORDER):
        return _in_turn(frame, things)
    if frame.has("stretch"):
        return ONCE_OR_ALWAYS
    if "deadline" in frame and frame.has(*_COMPANY):
        return ONCE_OR_ALWAYS
    if "deadline" in frame:
        is_ride = frame.get("spots") == BOAT
        if not is_ride:
            deadline, _ = frame.pop("deadline"), frame.any_of("is_before")
            said = stated(frame, things)
            if not isinstance(said, Said):
                return said
            overdue = c.both(c.Since(deadline), c.Not(c.Somewhere(said.claim)))
            return replace(said, claim=overdue, spots=ANYWHERE, is_moment=True, is_timed=True, alone=())
        frame.update(negated=True, perfect=True)
        return stated(frame, things)
    is_passenger = frame.has("subject") and not frame.has("carried")
    if frame.has(*_COMPANY) and (is_passenger or (frame.has("subject") and not frame["subject"][0].counted)):
        return _unmet(frame, things, _COMPANY)
    # Nobody is asked for, so it is the place itself that must be so, whenever the time is right.
    timing, is_trip = frame.pop("timing", ()), frame.has("trip")
    if is_trip and frame.has("is") and "spots" not in frame:
        frame["spots"] = BOAT
    unless = frame.pop("unless", ())
    said = stated(frame, things)
    if not isinstance(said, Said) or unless:
        return said if isinstance(said, Doubt) else None
    if said.spots == BOAT:
        broken, spots = c.both(c.Within(BOAT), c.Not(said.claim), *timing), BOAT
    elif is_passenger or said.is_moment:
        broken, spots = c.both(c.Not(c.Somewhere(said.claim)), *timing), ANYWHERE
    else:
        broken, spots = c.both(c.Within(said.spots), c.Not(said.claim), *timing), said.spots
    is_duty = is_passenger and not (timing or is_always) and not said.parties[0].counted
    return replace(
        said,
        claim=broken,
        spots=spots,
        parties=(),
        absent=said.parties,
        is_moment=spots == ANYWHERE and is_passenger,
        alone=(),
        demand="duty" if is_duty else "",
    )


def _unmet(frame: Unspent, things: int, asked: tuple[str, ...]) -> Reading:
    """Broken where one of the subjects is, and what was asked for is not so."""
    subject: Parties = frame.get("subject", ())
    if any(party.counted for party in subject):
        return None
    whole = stated(Unspent(frame), things)
    if not isinstance(whole, Said):
        return whole
    is_joint = frame.has("together", "apart") and not frame.has("company", "source")
    singles = sorted(frozenset().union(*(party.members for party in subject)))
    if is_joint and not all(party.is_fixed for party in subject):
        return None
    options, where = [], ANYWHERE
    for own in [{"subject": (c.one(thing),)} for thing in singles] or [{}]:
        met = whole if is_joint else stated(Unspent(frame, **own), things)
        bare = Unspent({key: value for key, value in frame.items() if key not in asked}, **own)
        # A bare "is" says nothing, so the subject is placed by what the whole clause is about.
        spots = ANYWHERE if frame.has("company") and PLAYER in frame["company"] else whole.spots
        spots &= UNATTENDED if frame.has("left") and not is_joint else ANYWHERE
        bare.update(
            spots=spots if asked == _COMPANY else frame.get("spots", spots),
            tests=(c.Both(()), *frame.get("tests", ())),
        )
        bare.any_of(
            "whether",
            "unrestricted",
            "waits",
            "left" if asked == _COMPANY else "",
            "at_rest" if "side" in asked else "",
        )
        there = stated(bare, things)
        if not isinstance(met, Said) or not isinstance(there, Said):
            return None
        options.append(c.both(there.claim, c.Not(met.claim)))
        where = there.spots
    parties = (Party(frozenset(singles)),) if singles else ()
    return replace(
        whole, claim=c.either(*options), spots=where, parties=parties, absent=whole.parties, alone=()
    )


def _in_turn(frame: Unspent, things: int) -> Reading:
    """ "Must cross before", "after", "first" and "last"."""
    orders = {order: frame.pop(order) for order in ORDER if order in frame}
    subject: Parties = frame.get("subject", ())
    frame.setdefault("spots", BOAT)
    if (
        frame.pop("across", None) == "doubtful"
        or frame.has(*_COMPANY, *TIME, "unless")
        or len(orders) != 1
        or not subject
    ):
        return None
    said = stated(frame, things)
    if not isinstance(said, Said) or said.spots != BOAT:
        return None
    ((order, others),) = orders.items()
    if order == "first":
        broken: Claim = c.both(c.on_crossing(Range(1, 1)), c.Within(BOAT), c.Not(said.claim))
        return replace(said, claim=broken, parties=(), absent=subject, is_timed=True)
    riders = sorted(frozenset().union(*(party.members for party in subject)))
    anyone = c.both(c.Within(BOAT), c.Gathered((Party(frozenset(riders)),)))
    if order == "last":
        return replace(said, claim=c.both(anyone, c.Not(c.all_across(things))), is_timed=True)
    rivals = others[0].members - frozenset(riders)
    if not all(party.is_fixed for party in subject):
        return None
    if order == "before":
        late = c.either(*(c.Not(c.Past(c.aboard(rider), "earlier")) for rider in riders))
        broken = c.both(c.Within(BOAT), c.Gathered((Party(rivals),)), late)
    else:
        one_of_them = c.both(c.Within(BOAT), c.Gathered((Party(rivals),)))
        broken = c.both(anyone, c.Not(c.Past(one_of_them, "last" if order == "right_after" else "earlier")))
    return replace(said, claim=broken, parties=(), absent=(*subject, *others), is_timed=True)
