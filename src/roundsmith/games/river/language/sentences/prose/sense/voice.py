"""Putting a frame in one form, whatever its voice: the objects that it is about are its `subject`."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import ANYWHERE, BANKS, BOAT, REACHED, UNATTENDED, Range
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Compare,
    Noun,
    Refusal,
    exactly,
    fused,
    leaves,
    together,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent, word_set

_DEEDS = word_set("moves arrives is_active has leaves is_trip tests full constant")
_OF_A_BANK = word_set("about where beside lands side waits is_new opposite company absent there on_it")
_MAKES_GO_A_RIDE = word_set("""
    company alone timing during rides moving across destination first last when repeat empty absent there
    together follows ago have again
""")
_EITHER_WAY = Doubt(
    "may mean any crossing, or only one towards the far bank. It is read as any crossing",
    advice='Add "in either direction", or type "on the way across".',
    code="doubtful-sentence",
)


def voiced(frame: Features, context: Context) -> Unspent:
    plain = Unspent(frame)
    plain.any_of(
        "loose",
        "is_relative",
        "still",
        "so_far",
        "is_rider",
        "is_clause",
        "is_recalled",
        "is_faint",
        "is_made",
        "either_way" if "across" not in plain else "",
    )
    _with_tense(plain)
    if plain.get("subject") == PLAYER and plain.has(*_DEEDS):
        del plain["subject"]
        plain["actor"] = "you"
    if plain.has("destination") and not plain.has("moves", "arrives") and logic_is_past(frame):
        plain.update(plain.pop("destination"))
    _with_roles(plain)
    _with_way(plain, context)
    _with_two_places(plain)
    return plain


def logic_is_past(frame: Features) -> bool:
    """ "Has been to the far bank."."""
    return frame.has("be") and frame.has("have", "is_recalled")


def narrow(frame: Unspent, spots: frozenset[c.Spot]) -> None:
    frame["spots"] = frame.get("spots", ANYWHERE) & spots
    if not frame["spots"]:
        raise Refusal


def extend(frame: Unspent, key: str, *more: object) -> None:
    frame[key] = (*frame.get(key, ()), *more)


def _with_tense(frame: Unspent) -> None:
    form, is_be, has_have = frame.pop("form", None), frame.any_of("be"), frame.any_of("have")
    is_finite = frame.any_of("finite")
    if has_have and not (form == "participle" or is_be):
        raise Refusal
    if frame.any_of("is_vague") and not (
        frame.has(*_MAKES_GO_A_RIDE, "actor")
        or frame.get("subject") == PLAYER
        or (has_have and form == "participle")
    ):
        raise Refusal
    if frame.any_of("do") and form == "finite" and not frame.has("ago", "earlier", "lately"):
        frame.any_of("past")
    if has_have:
        frame["perfect"] = True
    if form == "past":
        frame["past"] = True
    if is_finite:
        frame["is_stated"] = True
    frame.any_of("never" if has_have else "", "stays", "is_act", "is_gerund")


def _with_roles(frame: Unspent) -> None:
    actor = frame.get("actor")
    if frame.any_of("is_active") and actor not in ("you", "boat"):
        raise Refusal
    if frame.any_of("departs", "is_trip") and not actor and "subject" in frame:
        raise Refusal
    if frame.any_of("passive") and frame.get("subject") == PLAYER:
        raise Refusal
    if frame.any_of("placed") and not frame.has("spots", "carried"):
        raise Refusal
    frame.any_of("is_load", "off" if frame.has("arrives", "moves") else "", "per_trip")
    if frame.any_of("is_exact"):
        for role in ("subject", "carried", "has", "company"):
            if role in frame:
                frame[role] = exactly(frame[role]) if role == "subject" else tuple(map(exactly, frame[role]))
    if (
        frame.get("subject") == PLAYER
        and "source" in frame
        and frame.any_of("across", "opposite", "apart", "is_over_river")
    ):
        frame.update(subject=together(frame.pop("source")), spots=UNATTENDED)
        frame.any_of("is_new")
    if frame.any_of("or_more") and not any(
        noun.kind == "some" for noun in (frame.get("subject", PLAYER), *frame.get("carried", ()))
    ):
        raise Refusal
    if frame.get("subject") == PLAYER and "company" in frame:
        frame.update(subject=together(frame["company"]), company=(PLAYER,), there=True)
    if frame.any_of("with_load") and "subject" in frame and not frame.has("includes_itself"):
        raise Refusal
    if "being" in frame:
        _with_complement(frame)
    if actor == "boat" and frame.has("left") and frame.has("side", "timing", "deadline"):
        raise Refusal  # "A landing that leaves it there" is not the boat leaving it behind.
    if heap := frame.pop("outnumbered", None):
        if "subject" not in heap or "subject" not in frame:
            raise Refusal
        frame.update(
            _required(fused(Features(frame).but("subject"), heap)),
            tests=(Compare("outnumber", Range(1), Features(subject=frame["subject"])),),
        )
    if actor == "boat" and not frame.has("arrives", "left", "leaves"):
        narrow(frame, BOAT)
    if carried := frame.pop("carried", ()):
        frame.update(subject=together(carried), is_carried=True)
        del frame["actor"]
    elif actor in ("you", "boat") and frame.has("moves", "arrives", "leaves") and "company" in frame:
        if frame.has("leaves") and (
            frame.has("on_it") or not frame["leaves"].has("about", "beside", "where", "side")
        ):
            raise Refusal
        if frame["company"] == (PLAYER,) and frame.any_of("alone"):
            frame.any_of("company", "together")
            frame["empty"] = True
        else:
            frame.update(subject=together(frame.pop("company")), is_carried=True)
            del frame["actor"]
    elif actor in ("you", "boat") and frame.has("moves") and frame.any_of("alone"):
        frame["empty"] = True
    elif actor == "you" and frame.has("has", "tests") and not frame.has("left"):
        frame.setdefault("spots", BOAT)
    elif actor and "company" in frame:
        extend(frame, "has", *frame.pop("company"))
    elif not actor and "has" in frame:
        extend(frame, "company", *frame.pop("has"))
    if frame.get("actor") == "there" and len(frame.get("has", ())) == 1 and "company" in frame:
        frame["subject"] = frame.pop("has")[0]
    roles = [frame.get("subject"), *frame.get("company", ()), *frame.get("has", ()), *frame.get("absent", ())]
    roles += [
        test.rival.get("subject")
        for test in frame.get("tests", ())
        if test.rival and not test.rival.has("spots", "ago")
    ]
    if any(part.is_aboard for noun in roles if noun for part in leaves(noun)):
        narrow(frame, BOAT)


def _with_complement(frame: Unspent) -> None:
    """ "One of them is the pig", "none of them is a pet", "they are all pets"."""
    being: Noun = frame.pop("being")
    subject: Noun | None = frame.get("subject")
    if frame.get("actor") == "boat" and being.kind in ("counted", "named", "and") and not frame.has("timing"):
        frame.update(has=(being,), **({} if being.kind == "counted" else {"alone": True}))
        return
    if subject is None or being.kind in ("pronoun", "player", "none", "counted") or being.members is None:
        raise Refusal
    if (being.kind == "bare" and (frame.has("each") or subject.word == "all")) or (
        subject.kind == "named" and subject.name and being.kind in ("bare", "some")
    ):
        frame["all_are"] = being
        return
    inner = subject.parts[0] if subject.kind == "none" else subject
    if inner.kind != "some" or inner.word == "or":
        raise Refusal
    shared = being.members if inner.members is None else being.members & inner.members
    narrowed = being if being.kind == "named" else replace(inner, members=shared, name=being.name)
    frame.update(
        subject=replace(subject, parts=(narrowed,)) if subject.kind == "none" else narrowed, there=True
    )


def _with_way(frame: Unspent, context: Context) -> None:
    moves = frame.has("moves")
    if frame.any_of("moving") and not (moves or frame.has("arrives")):
        raise Refusal
    if (bank := frame.get("destination")) and moves and "side" in bank:
        extend(frame, "timing", c.Way(bank["side"] == "start"))
    is_over_river = frame.any_of("is_over_river")
    if not frame.any_of("across"):
        return
    is_said = frame.any_of("either_way") or any(isinstance(claim, c.Way) for claim in frame.get("timing", ()))
    is_running = "repeat" in frame and frame["repeat"].in_a_row
    if not moves and frame.get("subject") == PLAYER:
        frame.update(away=True, there=True)
    elif not moves and (
        frame.has("source")
        or (is_over_river and any(scene.spots <= BANKS and not scene.side for scene in context.scenes))
    ):
        narrow(frame, BANKS)
        frame["opposite"] = True
    elif not moves:
        narrow(frame, BANKS)
        frame["side"] = "far"
    elif frame.get("actor") == "boat" and frame.has("empty") and not (is_said or is_running):
        extend(frame, "timing", c.Way(False))
    elif not (is_said or is_running or frame.has("when", "first", "last", "perfect")):
        context.doubts.append(_EITHER_WAY)


def _with_two_places(frame: Unspent) -> None:
    """A ride from a bank or to one is a claim about the boat, and another about that bank."""
    if frame.any_of("arrives"):
        if frame.has("is_sole"):
            raise Refusal
        is_ridden = "subject" not in frame or (frame.has("is_carried") and "company" not in frame)
        kept = _OF_A_BANK - ({"company", "absent"} if is_ridden and "subject" not in frame else set())
        bank = Features({key: frame.pop(key) for key in sorted(kept) if key in frame})
        bank = _required(fused(bank, frame.pop("destination", Features())))
        if frame.pop("spots") - REACHED - BOAT:
            raise Refusal
        frame.update(spots=BOAT, moves=True, destination=bank, has_landed=True)
    for key, spots in (("leaves", UNATTENDED), ("origin", UNATTENDED), ("destination", REACHED)):
        if (bank := frame.pop(key, None)) is None:
            continue
        if key == "leaves":
            narrow(frame, BOAT)
            frame["moves"] = True
        elif not frame.has("moves"):
            raise Refusal
        if key == "destination" and not frame.any_of("has_landed"):
            bank = bank.but("opposite")
            if not bank.but("spots", "is_new", "loose"):
                continue
        extend(frame, "now", _required(fused(bank, Features(actor="bank", spots=spots))))


def _required(frame: Features | None) -> Features:
    if frame is None:
        raise Refusal
    return frame
