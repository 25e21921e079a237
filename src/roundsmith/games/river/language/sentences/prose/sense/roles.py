"""Which nouns of a clause are its subject, its company and the contents of its place."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, BOAT, REACHED, UNATTENDED, Range
from roundsmith.games.river.language.sentences.prose.sense.frames import extend, narrow, part_of, required
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Compare,
    Noun,
    Refusal,
    exactly,
    fused,
    leaves,
    nouns_in,
    rivals_in,
    together,
)
from roundsmith.language.lexicon import Features, Unspent

_ROWERS = ("you", "boat")


def settle_roles(frame: Unspent) -> None:
    actor = frame.get("actor")
    _check_the_verb(frame)
    if frame.any_of("besides_them") and not _speaks_of_others(frame):
        raise Refusal  # "Nobody but those two" is not nobody.
    if frame.any_of("is_exact"):
        _with_exact_numbers(frame)
    if frame.get("including") == (PLAYER,) and frame.get("subject", PLAYER).kind == "none":
        frame["nor_the_player"] = frame.pop("including")  # "Nobody else is there, you included"
    is_ashore = frame.get("spots") == BANKS and not frame.has("subject", "has", "carried", "company")
    if is_ashore and frame.has("tests") and frame.any_of("alone"):
        narrow(frame, UNATTENDED)  # A weight that is "by itself" is without the player.
    _with_player_apart(frame)
    _with_its_rivals(frame)
    if frame.get("beside") == (PLAYER,):
        del frame["beside"]
        narrow(frame, REACHED)
    counted = (frame.get("subject", PLAYER), *frame.get("carried", ()))
    if frame.any_of("or_more") and not any(noun.kind == "some" for noun in counted):
        raise Refusal
    if frame.get("subject") == PLAYER and "company" in frame:
        frame.update(subject=together(frame["company"]), company=(PLAYER,))
        if frame.has("opposite") and not frame.has("source"):
            del frame["company"]
            narrow(frame, REACHED)
        if not frame.has("alone"):
            frame["there"] = True
    if frame.any_of("with_load") and "subject" in frame and not frame.has("includes_itself"):
        raise Refusal
    if "being" in frame:
        _with_complement(frame)
    if actor == "boat" and frame.has("left") and frame.has("side", "timing", "deadline"):
        raise Refusal  # "A landing that leaves it there" is not the boat leaving it behind.
    if (
        actor == "boat"
        and frame.has("left")
        and (load := part_of(frame, ("full", "empty", "about", "tests")))
    ):
        frame.any_of(*load)  # In "a full boat leaves it behind", it is not the bank that is full.
        extend(frame, "during", load)
    if heap := frame.pop("outnumbered", None):
        _with_the_greater_as_subject(frame, heap)
    if frame.has("has") and frame.get("subject", PLAYER).kind == "the":
        _with_its_members(frame)
    if actor == "boat" and not frame.has("arrives", "left", "leaves"):
        narrow(frame, BOAT)
    if (
        frame.has("is_on_it")
        and frame.has("origin")
        and frame.has("subject", "carried")
        and not frame.has("alone")
    ):
        # "It is taken from a bank with the wolf"
        frame["origin"] = frame["origin"].but(about=(Features(has=frame.pop("company")),))
    _with_load(frame, actor)
    frame.any_of("is_on_it")
    if frame.get("subject", PLAYER).word == "lone" and frame.has("spots") and not frame.has("company"):
        # "A lone pet on a bank" is alone there, where "a lone pet with the hen" is just one.
        frame.update(subject=replace(frame["subject"], kind="some", range=None, word=""), alone=True)
    if _names_a_passenger(frame):
        narrow(frame, BOAT)


def _speaks_of_others(frame: Unspent) -> bool:
    has_an_other = any(part.is_other for noun, _ in nouns_in(Features(frame)) for part in leaves(noun))
    return has_an_other or frame.has("alone", "company", "absent")


def _check_the_verb(frame: Unspent) -> None:
    """Spends what the verb asks of the rest of its clause."""
    actor = frame.get("actor")
    if frame.any_of("is_active") and actor not in _ROWERS:
        raise Refusal
    if frame.any_of("departs", "is_trip") and not actor and "subject" in frame:
        raise Refusal
    if frame.any_of("passive") and frame.get("subject") == PLAYER:
        raise Refusal
    if frame.any_of("placed") and not frame.has("spots", "carried"):
        raise Refusal
    if actor == "you" and frame.has("leaves") and frame.has("empty"):
        raise Refusal  # It may be the bank that is left empty.
    is_recurring = frame.has(
        "repeat", "again", "perfect", "ago", "when", "earlier", "uninterrupted", "follows"
    )
    if (
        not is_recurring
        and any(noun.word == "same" for noun in frame.get("carried", ()))
        and frame.has("moving")
    ):
        raise Refusal  # Nothing says what it is the same as.
    if frame.any_of("is_last_there") and frame.has("to_ride", "across", "moves", "arrives", "purpose"):
        raise Refusal  # "The last pet to cross" is not the only one there.
    if frame.any_of("is_parted") and frame.has("moves"):
        # What it is "taken away from" stays on the bank that it leaves.
        if len(frame["absent"]) > 1:
            raise Refusal
        frame["origin"] = Features(beside=frame.pop("absent"))
    if frame.any_of("rows_away") and frame.has("company"):
        # What you "row away from it with" is in the boat.
        extend(frame, "now", Features(subject=together(frame.pop("company")), spots=BOAT))
    frame.any_of("is_load", "per_trip")
    if frame.has("arrives", "moves"):
        frame.any_of("off")


def _with_exact_numbers(frame: Unspent) -> None:
    nouns = [noun for noun, _ in nouns_in(Features(frame)) if noun.word == "number"]
    sizes = [noun.range.least if noun.range else noun.size for noun in nouns]
    if (number := frame.pop("is_just_so_many", None)) and sizes != [number]:
        raise Refusal
    if "subject" in frame:
        frame["subject"] = exactly(frame["subject"])
    for role in ("carried", "has", "company"):
        if role in frame:
            frame[role] = tuple(map(exactly, frame[role]))


def _with_player_apart(frame: Unspent) -> None:
    """If "you are across from the goat", the goat is unattended."""
    is_from_something = frame.get("subject") == PLAYER and "source" in frame
    if is_from_something and frame.get("side") == "far":
        frame["opposite"] = frame.pop("side")
    if is_from_something and frame.any_of("across", "opposite", "apart", "is_over_river"):
        frame.update(subject=together(frame.pop("source")), spots=UNATTENDED)
        frame.any_of("is_new")


def _with_its_rivals(frame: Unspent) -> None:
    """What outweighs "everything else on the far bank" is on that bank itself."""
    for rival in rivals_in(frame):
        is_among_them = rival.get("subject", PLAYER).is_other and not rival.has("ago", "opposite")
        if is_among_them and "subject" in frame and not frame.has("spots"):
            frame.update(part_of(rival, ("spots", "side")))


def _with_the_greater_as_subject(frame: Unspent, heap: Features) -> None:
    """In "the pets are outnumbered by the crops", the crops outnumber the pets."""
    if "subject" not in heap or "subject" not in frame:
        raise Refusal
    test = Compare("outnumber", Range(1), Features(subject=frame["subject"]))
    frame.update(required(fused(Features(frame).but("subject"), heap)), tests=(test,))


def _with_its_members(frame: Unspent) -> None:
    """If "the animals on a bank include no pet", the bank has none."""
    sort = frame["subject"].members
    parts = [part for noun in frame["has"] for part in leaves(noun)]
    if not frame.has("company") and all(
        part.members and (sort is None or part.members <= sort) for part in parts
    ):
        del frame["subject"]
        frame.update(actor="there", is_given=True)


def _with_load(frame: Unspent, actor: str | None) -> None:
    if carried := frame.pop("carried", ()):
        _carry(frame, carried)
    elif actor in _ROWERS and frame.has("arrives") and frame.has("is_on_it") and not frame.has("alone"):
        extend(frame, "about", Features(has=frame.pop("company")))  # "You land on a bank with two pets"
    elif actor in _ROWERS and frame.has("moves", "arrives", "leaves") and "company" in frame:
        _with_company_aboard(frame)
    elif actor in _ROWERS and frame.has("moves") and frame.any_of("alone"):
        frame["empty"] = True
    elif actor == "you" and frame.has("has", "tests") and not frame.has("left"):
        frame.setdefault("spots", BOAT)
    elif (
        actor == "there"
        and frame.has("left")
        and frame.has("has")
        and frame.has("company")
        and PLAYER not in frame["company"]
    ):
        del frame["actor"]
        frame["subject"] = together(frame.pop("has"))  # "There are two pets left with the pig"
    elif actor and "company" in frame:
        extend(frame, "has", *frame.pop("company"))
    elif not actor and "has" in frame:
        subject = frame.get("subject", PLAYER)  # "She has the corn with her"
        others = (noun for noun in frame.get("company", ()) if not (noun.is_echo and noun.at == subject.at))
        frame["company"] = (*others, *frame.pop("has"))


def _carry(frame: Unspent, load: tuple[Noun, ...]) -> None:
    frame.update(subject=together(load), is_carried=True)
    del frame["actor"]


def _with_company_aboard(frame: Unspent) -> None:
    if frame.has("leaves"):
        is_bank_known = frame["leaves"].has("about", "beside", "where", "side")
        if frame.has("on_it") or not is_bank_known:
            raise Refusal  # In "leaves a bank with the goat", the goat may be on the bank.
    if frame["company"] == (PLAYER,) and frame.any_of("alone"):
        frame.any_of("company", "together")
        frame["empty"] = True
    else:
        _carry(frame, frame.pop("company"))


def _names_a_passenger(frame: Unspent) -> bool:
    nouns = [frame.get("subject"), *frame.get("company", ()), *frame.get("has", ()), *frame.get("absent", ())]
    nouns += [
        test.rival.get("subject")
        for test in frame.get("tests", ())
        if test.rival and not test.rival.has("spots", "ago")
    ]
    return any(part.is_aboard for noun in nouns if noun for part in leaves(noun))


def _with_complement(frame: Unspent) -> None:
    """As in "one of them is the pig", "none of them is a pet" and "they are all pets"."""
    being: Noun = frame.pop("being")
    subject: Noun | None = frame.get("subject")
    if frame.get("actor") == "boat" and being.kind in ("counted", "named", "and") and not frame.has("timing"):
        frame["has"] = (being,)
        if being.kind != "counted":
            frame["alone"] = True
        elif being.word == "bare number":
            frame["may_be_a_weight"] = True
        return
    if subject is None or being.kind in ("pronoun", "player", "none", "counted") or being.members is None:
        raise Refusal
    is_of_each = being.kind == "bare" and (frame.has("each") or subject.word == "all")
    is_of_a_group = subject.kind == "named" and subject.name and being.kind in ("bare", "some")
    if is_of_each or is_of_a_group:
        frame["all_are"] = being
        return
    inner = subject.parts[0] if subject.kind == "none" else subject
    if inner.kind != "some" or inner.word == "or":
        raise Refusal
    if subject.kind == "some" and frame.any_of("negated"):
        frame.update(subject=replace(inner, traits=(*inner.traits, Features(but=being))), there=True)
        return
    shared = being.members if inner.members is None else being.members & inner.members
    narrowed = being if being.kind == "named" else replace(inner, members=shared, name=being.name)
    frame.update(
        subject=replace(subject, parts=(narrowed,)) if subject.kind == "none" else narrowed, there=True
    )
