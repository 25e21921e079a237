"""What the pronouns of a rule stand for. "It" is the one object that it can be, or else the first subject."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from roundsmith.games.river.language.claims import BANKS, BOAT
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Compare,
    Joined,
    Noun,
    Refusal,
    fused,
    is_single,
    leaves,
    together,
)
from roundsmith.language.lexicon import Features
from roundsmith.language.tokens import Token

_GENDERS = {"he": "he", "him": "he", "she": "she", "her": "she"}
_ROLES = (
    "subject",
    "carried",
    "has",
    "company",
    "source",
    "absent",
    "waits",
    "including",
    "lands",
    "uninterrupted",
    "being",
)
_OWN = ("either", "asks", "also", "tests", "like", "topic")
_PLACES = {
    "boat": "boat",
    "load": "boat",
    "cargo": "boat",
    "crossing": "boat",
    "trip": "boat",
    "bank": "bank",
    "side": "bank",
}
Taken = frozenset[Hashable]


def _key(noun: Noun) -> Hashable:
    return noun.members if noun.kind == "named" and not noun.name else noun.at


def keys_of(nouns: Iterable[Noun]) -> Taken:
    return frozenset(
        _key(part) for noun in nouns for part in leaves(noun) if part.kind not in ("pronoun", "player")
    )


def size_of(nouns: Iterable[Noun]) -> int:
    """How many objects they are, counting any open number as two."""
    parts = [part for noun in nouns for part in (noun.parts if noun.kind == "and" else [noun])]
    return sum(
        1 if is_single(part) or part.kind == "or" else part.size if part.kind == "some" or part.size > 1
        else part.range.most if part.range and part.range.least == part.range.most and part.range.most
        else len(part.members) if part.members and part.kind != "counted" and part.kind != "bare" else 2
        for part in parts
    )  # fmt: skip


@dataclass
class Mentions:
    """The nouns of a rule, a clause at a time. `topic` is the subject of the event or demand in hand."""

    tokens: Sequence[Token]
    own: list[tuple[Noun, ...]] = field(default_factory=list)
    earlier: list[tuple[Noun, ...]] = field(default_factory=list)
    cast: tuple[Noun, ...] = ()
    topic: Noun | None = None
    topic_place: str = ""
    genders: dict[str, Noun] = field(default_factory=dict)
    one_of_two: Noun | None = None  # what "the other" is other than
    prefers_object: bool = False
    is_torn: bool = False  # a pronoun was taken for the subject, and could have been the object

    def settled(self, value: Any, taken: Taken = frozenset(), host: Noun | None = None) -> Any:
        """The same, with each pronoun replaced. It is none of those `taken`, which its own clause names."""
        if isinstance(value, Noun):
            return self._noun(value, taken, host)
        if isinstance(value, Features):
            return self._frame(value, taken, host)
        if isinstance(value, Compare):
            return replace(value, rival=value.rival and self._rival(value.rival, taken, host))
        if isinstance(value, Joined):
            return replace(value, parts=self.settled(value.parts, taken, host))
        return tuple(self.settled(part, taken, host) for part in value) if type(value) is tuple else value

    def _rival(self, rival: Features, taken: Taken, host: Noun | None) -> Features:
        noun = rival.get("subject")
        return (
            self._frame(rival, taken, host)
            if not noun or noun.word != "self"
            else rival.but(subject=host or self.topic)
        )

    def _frame(self, frame: Features, taken: Taken, host: Noun | None) -> Features:
        frame = self._with_place_for_it(frame)
        roles = [role for role in _ROLES if role in frame]
        inner = frame.get("topic") or frame.get("asks") or {}
        taken |= keys_of(
            noun
            for each in (frame, inner, frame.get("asks", {}))
            for role in _ROLES
            if role in each
            for noun in _listed(each[role])
        )
        taken |= keys_of(
            test.rival["subject"] for test in frame.get("tests", ()) if test.rival and "subject" in test.rival
        )
        if frame.get("subject", PLAYER).word == "it":
            # In "if it is on his bank", the two are not the same.
            taken |= keys_of(
                self._one(owner, frozenset()) for owner in frame.get("beside", ()) if owner.word in _GENDERS
            )
        done: dict[str, Any] = {}
        spoken = frame.get("subject")
        if "topic" in frame:
            done["topic"] = self._frame(
                frame["topic"], taken - keys_of(_listed(frame["topic"].get("subject", ()))), None
            )
            host = done["topic"].get("subject")
            taken |= keys_of([host] if host else [])
        for role in roles:
            nouns = []
            for noun in _listed(frame[role]):
                is_itself = role == "company" and (
                    frame.has("has")
                    or len(frame["company"]) > 1
                    or ("subject" not in frame and host == self.topic and "finite" not in frame)
                )
                nouns.append(
                    self._noun(
                        noun, taken, host, may_be_host=is_itself, is_subject=role in ("subject", "carried")
                    )
                )
                if role == "company" and noun.is_of_those and nouns[-1].members is None and noun.size > 1:
                    raise Refusal  # "With at least two aboard" may count the subject.
                taken |= keys_of(nouns[-1:])
            done[role] = nouns[0] if isinstance(frame[role], Noun) else tuple(nouns)
            if role in ("subject", "carried") and nouns[0] != PLAYER:
                host, spoken = nouns[0], _listed(frame[role])[0]
        for key, value in frame.items():
            if key in done:
                continue
            if key == "when":
                done[key] = tuple((relation, self._cause(cause, spoken, host)) for relation, cause in value)
            elif key in ("rides", "beside"):
                done[key] = self._owned(value, host)
            else:
                done[key] = self.settled(
                    value,
                    keys_of([host]) if key == "also" and host else taken if key in _OWN else frozenset(),
                    host,
                )
        is_one_of_those = frame.get("subject", PLAYER).is_of_those or (
            frame.has("measure") and frame.get("subject", PLAYER).kind == "pronoun"
        )
        leaning = {"there": True} if is_one_of_those and not frame.has("spots", "have", "ago", "left") else {}
        return Features({key: value for key, value in done.items() if value != ()}, **leaning)

    def _owned(self, value: tuple[Any, ...], host: Noun | None) -> tuple[Any, ...]:
        """ "On its third ride" is its own clause's subject's. "On its bank" is the first subject's."""
        if isinstance(value[0], Features) and host and (is_single(host) or host.kind == "some"):
            return tuple(
                ride.but(subject=replace(host, is_echo=True)) if ride["subject"].kind == "pronoun" else ride
                for ride in value
            )
        if (
            host
            and host.word == "each"
            and isinstance(value[0], Noun)
            and value[0].word in ("it", "him", "her")
        ):
            return ()
        return tuple(self.settled(each, frozenset(), host) for each in value)

    def _cause(self, cause: Any, spoken: Noun | None, host: Noun | None) -> Any:
        """In "rides before he has ridden alone" it is the same one, and in "the fox rides before he has" not."""
        subject = cause.get("subject") if isinstance(cause, Features) else None
        if subject and subject.kind == "pronoun" and host:
            is_same_word = (
                spoken is not None
                and spoken.kind == "pronoun"
                and _GENDERS.get(spoken.word, spoken.word) == _GENDERS.get(subject.word, subject.word)
            )
            if subject.word == "unsaid" or (is_same_word and not cause.has("is_rider")):
                return self.settled(cause.but(subject=replace(host, is_echo=True)))
            try:
                return self.settled(cause, keys_of([host]))
            except Refusal:
                if cause.has("is_rider"):
                    raise
        return self.settled(cause)

    def _with_place_for_it(self, frame: Features) -> Features:
        if "on_it" in frame and "spots" not in frame:
            places = [_PLACES[token.word] for token in self.tokens[: frame["on_it"]] if token.word in _PLACES]
            frame = frame.but(spots=BOAT if places[-1] == "boat" else BANKS) if places else frame
        subject = frame.get("subject")
        before = [token.word for token in self.tokens[: (subject or frame.get("it") or PLAYER).at]]
        if (
            subject
            and subject.word in ("they", "both")
            and "banks" in before
            and not any(self.own + self.earlier)
        ):
            return frame.but("subject", actor="banks")
        if subject and subject.word == "it" and self.topic_place and not self._singles(subject.at):
            raise Refusal
        if frame.get("actor") != "it":
            return frame
        place = self.topic_place or next((_PLACES[word] for word in reversed(before) if word in _PLACES), "")
        is_no_object = frame.has("carried", "empty", "full", "is_active") or not self._singles(frame["it"].at)
        if not place or not (is_no_object or (self.topic_place and frame.has("has", "tests"))):
            raise Refusal
        where = (
            Features()
            if frame.has("arrives")
            else Features(spots=BOAT if place == "boat" else BANKS, there=True)
        )
        whole = fused(frame.but("it", actor=place), where)
        if whole is None:
            raise Refusal
        return whole

    def _noun(
        self, noun: Noun, taken: Taken, host: Noun | None, may_be_host: bool = False, is_subject: bool = False
    ) -> Noun:
        if noun.parts:
            parts: list[Noun] = []
            for part in noun.parts:
                parts.append(self._noun(part, taken | keys_of(parts), host))
            return replace(noun, parts=tuple(parts))
        if noun.is_of_those:
            known = self._of_those(noun, taken)
            self.one_of_two = known if len(known.members or ()) == 2 and is_single(known) else self.one_of_two
            return known
        if noun.kind != "pronoun":
            return (
                replace(noun, traits=tuple(self._trait(trait, noun, host) for trait in noun.traits))
                if noun.traits
                else noun
            )
        if noun.word == "self":
            return noun
        if noun.word == "topic" and self.topic and is_single(self.topic):
            return self.topic
        if noun.word == "that":
            options = [
                other
                for other in self._singles(noun.at)
                if other.kind != "named" and other.members == noun.members
            ]
            if not options:
                raise Refusal
            return replace(options[0], is_echo=True)
        one = self.one_of_two or host
        if noun.word == "other" and one and one.kind == "some" and len(one.members or ()) == 2:
            return replace(one, at=noun.at, word="or", traits=(Features(but=replace(one, is_echo=True)),))
        try:
            return (
                self._several(noun, frozenset() if is_subject and host is None else taken)
                if noun.word in ("they", "both", "all")
                else self._one(noun, taken, is_subject)
            )
        except Refusal:
            if may_be_host and host:
                return replace(host, is_echo=True)
            raise

    def _trait(self, trait: Features, holder: Noun, host: Noun | None) -> Features:
        than = trait.get("than")
        if than and than.kind == "pronoun" and than.word != "self":
            return trait.but(
                than=host
                if host and host.at != holder.at and is_single(host)
                else self._one(than, keys_of([holder]))
            )
        if "history" in trait:
            return trait.but(history=self._frame(trait["history"], keys_of([holder]), holder))
        return trait.but(but=self.settled(trait["but"])) if "but" in trait else trait

    def _singles(self, before: int) -> list[Noun]:
        groups = [*self.own, *self.earlier]
        return [
            part
            for group in groups
            for noun in group
            for part in leaves(noun)
            if is_single(part) and part.at < before and noun.kind not in ("none", "or")
        ]

    def _one(self, pronoun: Noun, taken: Taken, is_subject: bool = False) -> Noun:
        gender = _GENDERS.get(pronoun.word)
        if (
            gender in self.genders
            and _key(self.genders[gender]) not in taken
            and self.genders[gender].at < pronoun.at
        ):
            return replace(self.genders[gender], is_echo=True)
        topic = self.topic if self.topic and is_single(self.topic) else None
        later = [
            part
            for group in [self.cast, *self.own]
            for noun in group
            for part in leaves(noun)
            if is_single(part) and noun.kind != "none"
        ]
        before = self._singles(pronoun.at)
        if self.topic == PLAYER and gender == "he" and not before:
            return PLAYER
        options = [*([topic] if topic and topic.at < pronoun.at else []), *before] or later
        barred = taken | keys_of(noun for word, noun in self.genders.items() if gender and word != gender)
        if pronoun.word == "it" and is_subject:
            barred = (
                barred | keys_of(self.genders.values())
                if any(_key(noun) not in barred | keys_of(self.genders.values()) for noun in options)
                else barred
            )
        left = [*{_key(noun): noun for noun in options if _key(noun) not in barred}.values()] or [
            *{_key(noun): noun for noun in later if _key(noun) not in barred}.values()
        ]
        if pronoun.word in ("him", "her") and len(left) == 2:
            rival = "she" if pronoun.word == "him" else "he"
            words = {token.word for token in self.tokens}
            left = left[1:] if rival in words and gender not in words and rival not in self.genders else left
        listed = keys_of(noun for group in (*self.own, *self.earlier) for noun in group if noun.kind == "and")
        if (
            len(left) > 1
            and all(_key(noun) in listed for noun in left[:2])
            and not (topic and _key(left[0]) == _key(topic))
        ):
            left = [
                noun for noun in left if _key(noun) not in listed
            ]  # Neither of "A and B" is the first subject.
            options = left if len(left) == 1 else []
        if pronoun.word == "other":
            left = left if len(left) == 1 else []
        is_first = bool(left) and bool(options) and _key(left[0]) == _key(options[0])
        if not left or (len(left) > 1 and not is_first and not self._is_nearer(left[0], left[1])):
            raise Refusal
        if is_subject and len(left) > 1 and _key(left[1]) in keys_of(self.cast):
            self.is_torn = True
            left = left[self.prefers_object :]
        if gender:
            self.genders.setdefault(gender, left[0])
        return replace(left[0], is_echo=True)

    def _is_nearer(self, first: Noun, second: Noun) -> bool:
        own = keys_of(noun for group in [self.cast, *self.own] for noun in group)
        return _key(first) in own and _key(second) not in own

    def _several(self, pronoun: Noun, taken: Taken) -> Noun:
        is_told = bool(self.cast) and self.cast[-1].at < pronoun.at
        own = [group for group in self.own if group and group[-1].at < pronoun.at]
        everyone = tuple({_key(noun): noun for group in own for noun in group}.values())
        groups = [*([self.cast] * is_told), *own, everyone, *self.earlier, self.cast]
        wanted = 2 if pronoun.word == "both" else pronoun.size if pronoun.size > 1 else None
        for group in groups:
            nouns = [
                part
                for noun in group
                for part in (noun.parts if noun.kind == "and" else [noun])
                if part.kind not in ("none", "player") and (part.kind != "named" or part.members is not None)
            ]
            if size_of(nouns) < 2:
                continue
            if wanted and size_of(nouns) != wanted:
                plural = [noun for noun in group if size_of([noun]) == wanted]
                if not plural or (len(plural) > 1 and plural[0] is not group[0]):
                    continue
                nouns = plural[:1]
            if rest := [noun for noun in nouns if noun.kind == "and" or _key(noun) not in taken]:
                is_all = pronoun.word != "they"
                echoes = (
                    replace(
                        noun,
                        is_echo=True,
                        kind="named"
                        if (is_all or len(noun.members or ()) == 2) and noun.kind == "the" and noun.size == 1
                        else noun.kind,
                    )
                    for noun in rest
                )
                return replace(together(tuple(echoes)), is_echo=True)
        raise Refusal

    def _of_those(self, noun: Noun, taken: Taken) -> Noun:
        """ "One", "either", "none of them": of the sort or the list that was named last."""
        groups = [*reversed([group for group in self.own if group and group[0].at < noun.at]), *self.earlier]
        for group in groups:
            before = [
                other
                for other in group
                if other.at < noun.at - 1 or (other.at < noun.at and other.kind != "none")
            ]
            for other in reversed(before):
                sort = other.parts[0] if other.kind == "none" else other
                if sort.kind in ("and", "or") and all(part.members for part in sort.parts):
                    return self._among(noun, sort.parts)
                if not sort.parts and (sort.kind != "named" or sort.name) and sort.kind != "player":
                    return replace(
                        noun,
                        members=sort.members,
                        name=sort.name,
                        traits=sort.traits,
                        is_other=sort.is_other and noun.size == 1,
                        is_of_those=False,
                        word="or" if sort.word == "or" else noun.word,
                    )
            if (
                len(singles := [other for other in before if is_single(other) and _key(other) not in taken])
                > 1
            ):
                return self._among(noun, singles)
        if noun.word == "any at all":
            return replace(noun, is_of_those=False, name="objects")
        raise Refusal

    def _among(self, noun: Noun, parts: Sequence[Noun]) -> Noun:
        return replace(
            noun,
            members=frozenset().union(*(part.members or () for part in parts)),
            name="those",
            is_of_those=False,
            word="or",
        )


def _listed(value: Noun | tuple[Noun, ...]) -> tuple[Noun, ...]:
    return (value,) if isinstance(value, Noun) else value
