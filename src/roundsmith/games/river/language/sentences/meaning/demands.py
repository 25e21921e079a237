"""What a clause demands, as the claim that the demand is broken."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import Parties, Party, Range
from roundsmith.games.river.language.sentences.meaning.duties import must_be_so, only_so
from roundsmith.games.river.language.sentences.meaning.frames import plain_frame
from roundsmith.games.river.language.sentences.meaning.roles import NONE
from roundsmith.games.river.language.sentences.meaning.said import Reading, Said
from roundsmith.games.river.language.sentences.meaning.statements import DEMANDING, stated
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent

_EACH_OR_BOTH = Doubt(
    "may be about each of them, or about both at once",
    advice='Type "or" between them for the first, or add "together" for the second.',
)


def demand(frame: Features, things: int) -> Reading:
    if frame.has("have", "past", "is_negative") or not frame.has(*DEMANDING, "negated", "verbless"):
        return None
    plain = plain_frame(frame)
    if not isinstance(plain, Unspent):
        return plain
    modal, is_negated = plain.pop("modal", None), plain.any_of("negated")
    is_only, is_never = plain.any_of("only"), plain.any_of("never")
    is_kept = plain.any_of("keeps")
    is_always, is_order = plain.any_of("always"), plain.has("is_order")
    is_implied = not (modal or is_never or is_order or is_only or is_always)
    plain.any_of("needs", "every", "per_trip", "until")
    if modal and "verbless" in plain:
        return None
    subject: Parties = plain.get("subject", ())
    is_none = plain.any_of("no")
    if (
        not is_only
        and modal != "need"
        and not plain.has("carried")
        and len(subject) == 1
        and subject[0].counted == NONE
    ):
        plain["subject"], is_none = (replace(subject[0], size=1, counted=None),), True
    if is_none and is_negated:
        return None
    if is_negated or is_none:
        said = (
            None
            if modal == "need" or is_only or (is_always and not plain.has("trip"))
            else _ban(plain, things)
        )
    elif (
        modal in ("can", "must", None)
        and (modal != "must" or is_only)
        and (capped := _over_the_cap(plain, is_only)) is not None
    ):
        said = stated(capped, things)
    elif (
        is_only
        and plain.has("repeat")
        and sum(party.size for party in subject) > 1
        and not plain.has("together")
    ):
        return _EACH_OR_BOTH
    elif is_only and plain.has("across") and not plain.has("timing", "company", "alone", "repeat", "absent"):
        # "Can only be taken across" leaves no doubt that the way is meant.
        is_clear = plain.pop("across") == "clear"
        said = only_so(Unspent(plain, timing=(c.Way(False),)), things) if is_clear else None
    elif is_only and modal in ("can", "will", "must", None):
        whole = stated(Unspent(plain), things)
        said = only_so(plain, things)
        if isinstance(said, Said) and isinstance(whole, Said):
            said = replace(said, permitted=whole)
    elif modal in ("must", "need") or (modal in (None, "will") and (is_always or (is_kept and is_order))):
        said = must_be_so(plain, things, is_always)
    elif modal in ("can", "will") and plain.has("just") and not plain.has("numbered"):
        said = _no_other(plain, things)
    elif modal in ("can", "will"):
        said = stated(plain, things)
        return replace(said, demand="permit") if isinstance(said, Said) else None
    else:
        return None
    if not isinstance(said, Said) or said.is_guard:
        return said if isinstance(said, Doubt) and not is_implied else None
    return replace(said, demand=said.demand or ("implied" if is_implied else "ban"))


def _ban(frame: Unspent, things: int) -> Reading:
    subject: Parties = frame.get("subject", ())
    is_several = len(subject) > 1 or any(party.is_fixed and party.size > 1 for party in subject)
    if is_several and frame.has("moves", "company") and not frame.has("together", "carried", "each"):
        return _EACH_OR_BOTH
    if "before_said" in frame and (first := frame["before_said"]).past:
        del frame["before_said"]
        frame["timing"] = (*frame.get("timing", ()), c.Not(c.Past(first.past, "earlier")))
    if frame.has("after") and not frame.has("before"):
        others = frame.pop("after")
        if not all(party.is_fixed for party in others):
            return None
        frame["timing"] = (*frame.get("timing", ()), c.Past(c.aboard(*others[0].members), "earlier"))
    if frame.has("again") and not frame.has("repeat"):
        # "Never again" only makes sense after a "once", which says since when.
        del frame["again"]
        said = stated(frame, things)
        return replace(said, follows="earlier") if isinstance(said, Said) else said
    return stated(frame, things)


def _over_the_cap(frame: Unspent, is_only: bool) -> Unspent | None:
    """ "At most one pet may ride", "the boat can only hold 5 weight": broken by any more."""

    def beyond(numbers: Range | None) -> Range | None:
        if not numbers or numbers.most is None or (numbers.least and numbers.least != numbers.most):
            return None
        return (
            Range(numbers.most + 1)
            if is_only or not numbers.least or frame.has("just", "numbered") or numbers.is_only
            else None
        )

    capped = Unspent(frame)
    capped.any_of("just")
    if "weighs" in frame and (over := beyond(frame["weighs"][1])):
        return Unspent(capped, weighs=(frame["weighs"][0], over))
    for role in ("subject", "company"):
        parties = frame.get(role, ())
        if len(parties) != 1:
            continue
        party = parties[0]
        is_a_number = (
            not party.is_fixed and not party.counted and party.size > 1 and (is_only or frame.has("just"))
        )
        if over := Range(party.size + 1) if is_a_number else beyond(party.counted):
            return Unspent(capped, **{role: (replace(party, size=over.least or 0, counted=over),)})
    return None


def _no_other(frame: Unspent, things: int) -> Reading:
    """ "Only the dog can ride with the wolf" bans all the others."""
    del frame["just"]
    allowed = frozenset().union(*(party.members for party in frame["subject"]))
    frame["subject"] = (Party(frozenset(range(things)) - allowed, 1, "others"),)
    return stated(frame, things)
