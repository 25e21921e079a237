"""Putting a clause's frame in one form: who it is about, whatever the voice, with its pronouns settled."""

from dataclasses import replace
from typing import Any

from roundsmith.games.river.language.choices import fixed_members
from roundsmith.games.river.language.claims import BOAT, Parties, Party
from roundsmith.games.river.language.sentences.plain.meaning.roles import (
    NONE,
    PLAYER,
    ByWeight,
    Pronoun,
    is_of_anything,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent

_ROLES = (
    "subject", "object", "company", "source", "counting", "beside", "absent", "absent_now", "unless",
    "before", "after", "right_after", "rides_than", "waits", "lands",
)  # fmt: skip


def plain_frame(frame: Features) -> Unspent | Doubt | None:
    """The objects that the clause is about are its `subject`. If the player or boat acts, it is `carried`."""
    plain = Unspent(frame)
    if not _in_one_voice(plain) or not _with_pronouns_settled(plain) or not _with_weights_settled(plain):
        return None
    if plain.any_of("afloat"):
        if plain.has("verbless") and not plain.has("spots", "is"):
            return None  # "The dog and the wolf put together" is no ride.
        plain.setdefault("spots", BOAT)
        if not plain.has("is"):
            plain["moves"] = True
    # "With no animals" is "without any of the animals".
    company = plain.pop("company", ())
    if missing := tuple(replace(party, size=1, counted=None) for party in company if party.counted == NONE):
        plain["absent"] = plain.get("absent", ()) + missing
    if company := tuple(party for party in company if party.counted != NONE):
        plain["company"] = company
    return _with_groups_settled(plain)


def _in_one_voice(frame: Unspent) -> bool:
    form, be, have, been = (frame.pop(key, None) for key in ("form", "be", "have", "been"))
    is_transitive, actor = frame.pop("transitive", False), frame.get("actor")
    if frame.any_of("makes") and not frame.has("load"):
        return False
    has_object = frame.any_of("load") or "object" in frame or "weighs" in frame or "tests" in frame
    if frame.any_of("is_else"):
        if actor != "there":
            return False
        # "There is nothing else in the boat" needs a clause to say what there is.
        frame.update(subject=frame.pop("absent"), negated=True, there=True, all_missing=True, existence=True)
        del frame["actor"]
    has_object = has_object or (is_transitive and "holds" in frame and "absent" in frame)
    if frame.pop("do", None) and (be or have or form not in (None, "plain")):
        return False
    if (been and not have) or (have and not been and (be or form != "participle")):
        return False
    if have:
        frame["perfect"] = True
    if form == "past":
        frame["past"] = True
    if form is None:
        if be and not frame.has("verbless"):
            frame["is"] = True
        elif not be and not frame.has("verbless", "is_measure", "is_moment"):
            return False
    elif form == "participle" and (be or not have):
        # Passive: "the goat is taken back", or with no verb at all, "a goat left alone".
        if not is_transitive or has_object or (actor and not frame.has("moves")):
            return False
        if not be:
            frame["verbless"] = True
        frame["passive"] = True
    elif (bool(be) != (form == "ing") and (be or form != "ing")) or (
        is_transitive != has_object
        and not (frame.has("meets", "obliged") or (has_object and actor and frame.has("full", "empty")))
    ):
        return False
    elif form == "ing" and not be:
        frame["verbless"] = True
    if frame.any_of("off") and not frame.has("arrives"):
        return False
    frame.any_of("from_bank")
    if frame.any_of("departs") and not actor:
        return False
    return _with_object_placed(frame, is_active=form is not None and "passive" not in frame and is_transitive)


def _with_object_placed(frame: Unspent, is_active: bool) -> bool:
    actor, holds, thing = frame.get("actor"), frame.any_of("holds"), frame.pop("object", None)
    if frame.any_of("meets") or (holds and not actor):
        frame.any_of("load")
        # "The dog has the cat with it", "the dog needs the cat in the boat".
        if holds and frame.has("passive"):
            return False
        frame.any_of("there", "with_it")
        if thing:
            frame["company"] = thing + frame.get("company", ())
        frame["is"] = True
        return True
    if is_active and not actor:
        return False
    if actor == "boat" or (actor == "you" and holds):
        if holds or thing:
            frame["spots"] = frame.get("spots", BOAT) & BOAT
    elif actor == "bank" and frame.has("verbless") and frame.has("counting", "company"):
        thing = frame.pop("counting", ()) + frame.pop("company", ())
    elif actor == "bank" and not holds and not frame.has("empty", "weighs"):
        return False
    if actor in ("boat", "you") or frame.get("spots") == BOAT:
        frame.any_of("in_it")
    if (
        actor == "bank"
        or frame.get("spots", BOAT) != BOAT
        or (actor == "you" and "left" in frame and "weighs" in frame)
    ):
        frame.any_of("on_it")
    if thing and PLAYER in thing:
        return False
    if thing:
        frame["subject"] = thing
        frame["carried"] = True
        frame.any_of("is", "actor")
        if actor == "there":
            frame["existence"] = True
    elif actor and frame.has("moves", "arrives") and "company" in frame and PLAYER not in frame["company"]:
        frame["subject"], frame["carried"] = frame.pop("company"), True
        frame.any_of("actor")
    return True


def _with_pronouns_settled(frame: Unspent) -> bool:
    roles = [role for role in _ROLES if role in frame]
    if not any(isinstance(party, Pronoun) for role in roles for party in frame[role]):
        return True
    # In "take her to a bank where he waits", nothing says which of the two is which.
    if sum(
        isinstance(party, Pronoun) for role in ("subject", "waits", "lands") for party in frame.get(role, ())
    ) > 1 and frame.has("carried"):
        return False
    taken = [party for role in roles for party in frame[role] if isinstance(party, Party)]
    for role in roles:
        settled: list[Any] = []
        for party in frame[role]:
            if not isinstance(party, Pronoun):
                settled.append(party)
            elif role == "beside" and _is_own_bank(frame, party, taken):
                frame["own_bank"] = True
            elif role == "company" and _is_itself(frame, party, taken):
                pass
            elif meant := _meant(party, role, frame, taken):
                settled += meant
                taken += meant
                frame["borrowed"] = frame.get("borrowed", ()) + meant
                frame[f"pronoun_{role}"] = True
            else:
                return False
        frame[role] = tuple(settled)
        if not settled:
            del frame[role]
    return True


def _with_weights_settled(frame: Unspent) -> bool:
    subject = frame.get("subject", ())
    for role in ("company", "absent"):
        if any(isinstance(party, ByWeight) for party in frame.get(role, ())):
            if len(subject) != 1 or not isinstance(subject[0], Party) or len(subject[0].members) != 1:
                return False
            frame[role] = tuple(
                p.beside(*subject[0].members) if isinstance(p, ByWeight) else p for p in frame[role]
            )
    return not any(isinstance(party, ByWeight) for role in _ROLES for party in frame.get(role, ()))


def _is_own_bank(frame: Unspent, pronoun: Pronoun, taken: list[Party]) -> bool:
    """In "it is alone on its bank", the bank is the subject's own."""
    others = [party for party in pronoun.scope.singles if party not in taken]
    if "carried" in frame or "subject" not in frame:
        return False
    is_first_subject = frame.has("pronoun_subject") and frame["subject"] == (pronoun.scope.first_subject,)
    return not others or is_first_subject or frame.has("alone", "absent", "company")


def _is_itself(frame: Unspent, pronoun: Pronoun, taken: list[Party]) -> bool:
    """In "the dog needs the cat in the boat with it", the dog is named already."""
    return (
        pronoun.kind == "one"
        and len(frame["company"]) > 1
        and "is" in frame
        and len(frame.get("subject", ())) == 1
    )


def _meant(pronoun: Pronoun, role: str, frame: Unspent, taken: list[Party]) -> Parties:
    kind, scope = pronoun.kind, pronoun.scope
    if kind == "unsaid":
        is_joint = frame.has("together", "left", "apart") or frame.get("spots", BOAT) != BOAT
        kind = "several" if is_joint and scope.several and not frame.has("company", "source") else "one"
    if kind == "one":
        options = [party for party in scope.singles if party not in taken]
        return (options[0],) if len(options) == 1 or scope.first_subject in options[:1] else ()
    rest = tuple(party for party in scope.several if party not in taken)
    if kind == "either":
        if role == "subject" and len(rest) > 1:
            rest = tuple(party for party in rest if not party.is_fixed) or rest
        members = frozenset().union(*(party.members for party in rest))
        return (Party(members, name=rest[0].name if len(rest) == 1 else ""),) if len(members) > 1 else ()
    if kind == "pair":
        rest = tuple(replace(party, vague="") for party in rest)
        return rest if sum(party.size for party in rest) == 2 else ()
    return rest


def _with_groups_settled(frame: Unspent) -> Unspent | Doubt | None:
    """A group with no "all" or "any" is read only where just one of them makes sense."""
    is_all = frame.has("each")
    for role in ("subject", "company", "counting", "source"):
        parties = frame.get(role, ())
        for party in parties:
            if party.vague == "other":
                named = fixed_members(
                    other for key in ("subject", "company") for other in frame.get(key, ()) if not other.vague
                )
                rest = party.members - named
                if not named and not frame.has("opposite", "away"):
                    return None
                settled = Party(rest, len(rest)) if named else replace(party, size=1, vague="")
                frame["all_missing"] = True
                frame[role] = tuple(settled if other == party else other for other in frame[role])
            elif party.vague and not is_of_anything(party):
                settled = _settled_group(party, role, frame, is_all)
                if settled is None:
                    return all_or_any(party)
                frame[role] = tuple(settled if other == party else other for other in frame[role])
    return frame


def _settled_group(party: Party, role: str, frame: Unspent, is_all: bool) -> Party | None:
    is_whole_subject = role == "subject" and len(frame["subject"]) == 1
    if is_whole_subject and (
        is_all
        or (len(party.members) == 2 and frame.has("together", "apart") and not frame.has("company", "alone"))
    ):
        return replace(party, vague="")
    if party.vague == "bare" and (role != "subject" or frame.has("carried") or frame.has("company")):
        if (frame.has("alone", "only") and frame.get("modal") is None) or frame.has("repeat"):
            return replace(party, size=1, vague="", counted=replace(NONE, least=1, most=None))
        return (
            None
            if frame.has("only", "alone") or (frame.has("together") and not frame.has("company"))
            else replace(party, size=1, vague="")
        )
    return None


def all_or_any(group: Party) -> Doubt:
    advice = f'Type "all of the {group.name}" or "any of the {group.name}".'
    return Doubt(f"may mean all of the {group.name}, or any of them", advice=advice)
