"""The clause after a "before" or an "after": what sort it is, and how it reads by itself."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BANKS, BOAT
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING, part_of
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Joined, Logic, Refusal, is_single
from roundsmith.language.lexicon import Features, word_set

_ELIDED = word_set("subject have be do finite earlier so_far loose")


def spelt_out(cause: Logic, host: Features) -> Logic:
    """In "reaches the far bank before the goat has", what the goat has done is the same."""
    if isinstance(cause, Joined) or not (cause.has("is_rider") or cause.keys() <= _ELIDED):
        return cause
    deed = part_of(host, ("side", "spots", "arrives"))
    if "side" not in deed and "destination" in host:
        deed = host["destination"]
    if "side" in deed:
        return cause.but("be", "do", "is_rider", **deed.but("arrives", spots=BANKS))
    if not cause.has("is_rider") and deed.get("spots") != BOAT and not host.has("arrives"):
        raise Refusal
    ride = cause.but("be", "do", spots=BOAT)
    if host.has("moving") and host.get("timing") == (c.Way(True),):
        ride = ride.but(timing=host["timing"])  # "It can't come back before the dog"
    if host.has("alone") and cause.has("do"):
        ride = ride.but(alone=True)
    return ride.but(be=True) if "have" in cause else ride


def timeless(cause: Logic) -> Logic:
    """The clause as it was true at the time."""
    if isinstance(cause, Joined):
        return replace(cause, parts=tuple(map(timeless, cause.parts)))
    subject = cause.get("subject", PLAYER)
    if subject.word == "number" and subject.range and subject.range.least and cause.has("side", "across"):
        # "Once five things are across" is so as well if the fifth came with a sixth.
        cause = cause.but(subject=replace(subject, range=c.Range(subject.range.least)))
    is_several = subject != PLAYER and not is_single(subject) and subject.kind != "bare"
    is_spread = is_several and not cause.has("together", "apart", "company")
    if cause.has("have") and (is_spread or cause.has("negated")):
        return cause.but("earlier", with_this=True)
    plain = cause.but("have", "past", "earlier", "is_vague", is_recalled=True)
    if cause.get("form") in ("past", "participle"):
        plain = plain.but("be", form="finite")
    if (repeat := cause.get("repeat")) and repeat.times == 1 and not repeat.is_exact:
        plain = plain.but("repeat")
    return plain.but(about=tuple(map(timeless, plain["about"]))) if "about" in plain else plain


def is_any_crossing(frame: Features) -> bool:
    return (
        frame.get("subject", PLAYER) == PLAYER
        and frame.keys() - {"be", "have", "passive", "that_time"} <= ANY_CROSSING
    )


def is_a_numbered_crossing(frame: Features) -> bool:
    has_only_a_time = "subject" not in frame and frame.keys() <= ANY_CROSSING | {
        "timing",
        "is_ordinal",
        "stretch",
    }
    return has_only_a_time and frame.has("timing") and not isinstance(frame["timing"][0], c.Way)


def is_lasting(frame: Features) -> bool:
    """Whether "after" it plainly means at any later time, as "after its second ride" does."""
    return frame.has("earlier", "rides") or ("repeat" in frame and "is_trip" not in frame)


def is_a_sort_of_trip(cause: Logic) -> bool:
    """What comes "after a full trip" is the next one."""
    return (
        isinstance(cause, Features)
        and cause.has("is_trip")
        and cause.has("empty", "full")
        and not cause.has("repeat", "timing")
    )
