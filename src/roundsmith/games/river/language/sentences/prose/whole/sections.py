"""A section is one event or demand, with the conditions that belong to it. Most rules have just one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise

from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Joined,
    Logic,
    Noun,
    Refusal,
    frames_in,
    is_single,
    leaves,
    nouns_in,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns import Mentions, keys_of
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Row, Unit
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features
from roundsmith.language.tokens import Token

_HEADS = ("event", "demand", "gloss")
_PAUSES = {"": 0, "=": 1, "then": 1, ",": 2, "and": 3, "but": 3, "or": 4, "so": 4, ":": 5}


@dataclass(frozen=True)
class Term:
    """A condition, and the word that brought it in: "if", "unless", "once" and so on.

    A "setting" has no subject of its own. With `is_of_event`, it says where the event's objects are.
    """

    kind: str
    logic: Logic
    at: int = 0
    is_of_event: bool = False


@dataclass
class Section:
    units: list[Unit]
    terms: list[Term] = field(default_factory=list)
    demand: Features | None = None
    asides: list[Features] = field(default_factory=list)
    breach: int | None = None
    topic: Noun | None = None
    cast: tuple[Noun, ...] = ()  # the objects of its event
    is_torn: bool = False
    # What each pronoun of its event stands for, by its token: a noun, or "boat" or "bank".
    meant: dict[int, Noun | str] = field(default_factory=dict)

    @property
    def link(self) -> str:
        return self.units[0].link

    @property
    def events(self) -> list[Unit]:
        return [unit for unit in self.units if unit.kind == "event"]

    @property
    def is_gloss(self) -> bool:
        return any(unit.kind == "gloss" for unit in self.units)


def sections_of(row: Row, tokens: Sequence[Token], prefers_object: bool = False) -> list[Section]:
    if doubt := next((unit.value for unit in row if isinstance(unit.value, Doubt)), None):
        raise Refusal(doubt)
    sections = [Section(units) for units in _merged(_cut(row))]
    mentions = Mentions(tokens, prefers_object=prefers_object)
    for section in sections:
        if _has_a_heading(section.units):
            raise Refusal
        heads = [at for at, unit in enumerate(section.units) if unit.kind in _HEADS]
        trailing = (
            [pair for pair in pairwise(section.units[heads[-1] :]) if pair[1].kind in ("fact", "act")]
            if heads
            else []
        )
        if any(
            before.kind == "limit"
            and unit.kind == "fact"
            and any(frame.get("subject", PLAYER).is_of_those for frame in frames_in(unit.value))
            for before, unit in pairwise(section.units)
        ):
            raise Refusal
        if any(
            unit.link != "," or before.kind == "event" or not is_guard(unit.value)
            for before, unit in trailing
        ):
            raise Refusal
    for previous, section in zip([None, *sections], sections, strict=False):
        _read(section, previous, mentions)
    return sections


def _has_a_heading(units: Sequence[Unit]) -> bool:
    """In "Cabbage before corn: the corn rots if...", the note is no part of the condition."""
    is_headed = units[0].kind == "fact" and len(units) > 2 and units[1].link == ":"
    return is_headed and any(
        unit.kind == "limit" and unit.value[0] == "if" and not is_guard(unit.value[1]) for unit in units[2:]
    )


def _cut(row: Row) -> list[list[Unit]]:
    """Between two heads, the cut is at the longest pause."""
    heads = [at for at, unit in enumerate(row) if unit.kind in _HEADS]
    cuts = [0]
    for first, second in pairwise(heads):
        options = [at for at in range(first + 1, second + 1) if row[at].link and not _looks_back(row[at])]
        options += [
            at
            for at in range(first + 1, second + 1)
            if row[at].kind == "breach" and row[first].kind == "demand"
        ]
        if options:
            cuts.append(max(options, key=lambda at: (_PAUSES[row[at].link], -at)))
    return [[*row[start:end]] for start, end in pairwise([*cuts, len(row)])]


def _looks_back(unit: Unit) -> bool:
    return unit.kind == "aside" or (
        unit.kind == "limit" and unit.value[0] in ("unless", "provided", "until") and unit.link != ":"
    )


def _merged(sections: list[list[Unit]]) -> list[list[Unit]]:
    """ "He barks and runs off" is one event, and what limits either half limits both."""
    whole: list[list[Unit]] = []
    for units in sections:
        first, before = units[0], whole[-1] if whole else []
        is_continued = (
            bool(before)
            and first.kind == "event"
            and first.link in (",", "and", "or", "then")
            and all(unit.kind not in ("demand", "gloss") for unit in (*before, *units))
        )
        has_conditions = [
            any(unit.kind != "event" and not _looks_back(unit) for unit in each) for each in (before, units)
        ]
        is_same_subject = first.kind == "event" and (
            first.value.starts_with_verb or not (first.value.is_a_clause or first.value.subject)
        )
        is_only_placed = all(
            unit.kind in ("event", "setting")
            and not (
                unit.kind == "setting"
                and unit.value.keys() - {"spots", "is_new", "absent", "loose", "side", "together"}
            )
            for unit in before
        )
        if is_continued and (
            (has_conditions[0] and not has_conditions[1])
            or (
                is_same_subject
                and is_only_placed
                and not any(unit.kind == "setting" and unit.value.has("follows") for unit in units)
            )
        ):
            before += units
        else:
            whole.append(units)
    return whole


def _nouns(unit: Unit) -> tuple[Noun, ...]:
    nouns = unit.value.nouns if unit.kind == "event" else [noun for noun, _ in nouns_in(unit.value)]
    named = (
        noun
        for noun in nouns
        if not any(part.kind in ("pronoun", "player") or part.is_of_those for part in leaves(noun))
    )
    parts = (
        part
        for noun in nouns
        if noun.kind == "and" and any(part.kind == "pronoun" for part in noun.parts)
        for part in noun.parts
        if part.kind not in ("pronoun", "player")
    )
    return tuple(sorted({*named, *parts}, key=lambda noun: noun.at))


def _groups(unit: Unit) -> list[tuple[Noun, ...]]:
    """Those that a clause puts in one place, and then any others that it names."""
    nouns = _nouns(unit)
    if unit.kind in ("event", "gloss"):
        return [nouns]
    absent = {
        noun
        for noun, role in nouns_in(unit.value)
        if role in ("absent", "measured", "indifferent") or noun.kind == "none"
    }
    return [
        group
        for group in (
            tuple(noun for noun in nouns if noun not in absent),
            tuple(noun for noun in nouns if noun in absent),
        )
        if group
    ]


def _read(section: Section, previous: Section | None, mentions: Mentions) -> None:
    mentions.earlier = [*filter(None, [mentions.cast]), *mentions.own, *mentions.earlier]
    mentions.own = [group for unit in section.units for group in _groups(unit)]
    mentions.is_torn, inherited = False, (mentions.topic, mentions.topic_place)
    mentions.cast, mentions.topic, mentions.topic_place = (), None, ""
    _find_topic(section, inherited, previous, mentions)
    section.topic, section.cast = mentions.topic, mentions.cast
    for before, unit in zip([None, *section.units], section.units, strict=False):
        _add(section, unit, before, mentions)
    section.is_torn = mentions.is_torn


def _find_topic(
    section: Section, inherited: tuple[Noun | None, str], previous: Section | None, mentions: Mentions
) -> None:
    at, head = next(((at, unit) for at, unit in enumerate(section.units) if unit.kind in _HEADS), (0, None))
    if head is None:
        return
    before = section.units[at - 1] if at else None
    if (
        before
        and before.kind == "limit"
        and at > 1
        and not head.link
        and head.kind == "event"
        and head.value.starts_with_verb
    ):
        before = section.units[at - 2]
    subject: Noun | None = None
    if head.kind == "gloss":
        subject = head.value[0] if head.value and head.value[0].at <= head.start + 2 else None
    elif head.kind == "demand" and "topic" in head.value:
        subject, mentions.topic_place = (
            head.value["topic"].get("subject"),
            head.value["topic"].get("actor", ""),
        )
        if subject == PLAYER and (carried := head.value["asks"].get("carried")):
            subject = carried[0]
    elif (
        head.kind == "event"
        and before
        and before.kind == "fact"
        and head.link in ("", ",")
        and not head.value.subject
        and not head.value.is_a_clause
    ) or (head.kind == "event" and before and before.kind == "fact" and not head.link):
        first = next(frames_in(before.value))
        subject, mentions.topic_place = first.get("subject"), first.get("actor", "")
    elif (
        head.kind == "event"
        and head.value.starts_with_verb
        and not head.value.subject
        and section.units[0].kind == "aside"
        and "exempt" in section.units[0].value
    ):
        subject = section.units[0].value["exempt"].get("subject")
    elif head.kind == "demand" or (head.value.starts_with_verb and previous and not head.value.subject):
        subject, mentions.topic_place = inherited
        if subject:
            mentions.topic = subject
    else:
        subject = head.value.subject
        mentions.topic_place = {"boat": "boat", "ferry": "boat", "bank": "bank"}.get(
            mentions.tokens[head.start].word, ""
        )
    if mentions.topic_place not in ("boat", "bank"):
        mentions.topic_place = ""
    if subject and subject.kind == "pronoun":
        mentions.topic = inherited[0]
        word = subject.word
        subject = _leading_subject(section.units[:at], subject, mentions) or _tried(
            subject, frozenset(), mentions
        )
        if subject and word in ("he", "she") and subject != PLAYER and not at:
            mentions.genders.setdefault(word, subject)
        if subject is None:
            mentions.topic_place = inherited[1]
    mentions.topic = subject.parts[0] if subject and subject.kind == "none" else subject
    cast = [mentions.topic] if mentions.topic and mentions.topic != PLAYER else []
    for event in section.events:
        for noun in event.value.nouns:
            known = (
                noun
                if noun.kind != "pronoun"
                else _tried(noun, keys_of(cast[:1]), mentions)
                if noun != event.value.subject
                else None
            )
            if noun.kind == "pronoun" and noun.word != "that":
                _note_pronoun(
                    section,
                    noun,
                    mentions.topic if noun == event.value.subject and event is head else known,
                    mentions,
                )
            is_vague = (
                known is not None
                and known.members is None
                and not known.parts
                and known != mentions.topic
                and not _is_described(known, section)
            )
            if (
                known
                and known != PLAYER
                and known.at <= noun.at
                and not is_vague
                and not keys_of([known]) <= keys_of(cast)
            ):
                cast.append(known)
    mentions.cast = tuple(cast)


def _note_pronoun(section: Section, pronoun: Noun, known: Noun | None, mentions: Mentions) -> None:
    """In "if a bank has no pets, rats raid it", the place is what "it" stands for."""
    logics = [
        unit.value[1] if unit.kind == "limit" else unit.value
        for unit in section.units
        if unit.kind in ("limit", "fact") and unit.end < pronoun.at
    ]
    place = next(frames_in(logics[0])).get("actor") if logics else None
    if pronoun.word == "it" and place in ("boat", "bank") and not (known and known.kind == "named"):
        section.meant[pronoun.at - 1] = place
    elif known and known != PLAYER and known.at <= pronoun.at and pronoun.word != "it":
        section.meant[pronoun.at - 1] = known
    elif (
        not any(noun.at < pronoun.at for group in (*mentions.own, *mentions.earlier) for noun in group)
        and not logics
    ):
        section.meant[pronoun.at - 1] = Noun("and")  # It stands for nothing that is hidden.


def _leading_subject(units: Sequence[Unit], pronoun: Noun, mentions: Mentions) -> Noun | None:
    """In "once she has ridden with the cat, she screams", both are the same."""
    logics: Iterable[Logic] = (
        unit.value[1] if unit.kind == "limit" else unit.value
        for unit in units
        if unit.kind in ("limit", "fact", "act")
    )
    causes = (cause for unit in units if unit.kind == "setting" for _, cause in unit.value.get("when", ()))
    logics = chain(logics, causes)
    for frame in (frame for logic in logics for frame in frames_in(logic)):
        try:
            known = mentions.settled(frame)
        except Refusal:
            return None
        subject = known["carried"][0] if "carried" in known else known.get("subject")
        if pronoun.word in ("it", "he", "she") and subject and is_single(subject):
            mentions.topic = subject
            return _tried(pronoun, frozenset(), mentions)
    if any(group and group[0].at < pronoun.at for group in mentions.own):
        mentions.topic = None
    return None


def _is_described(noun: Noun, section: Section) -> bool:
    return bool(noun.traits) or any(
        unit.kind in ("relative", "setting") and unit.start == noun.at and not unit.link
        for unit in section.units
    )


def _tried(pronoun: Noun, taken: frozenset[object], mentions: Mentions) -> Noun | None:
    """An event's "it" may stand for nothing."""
    genders, is_torn = {**mentions.genders}, mentions.is_torn
    try:
        noun: Noun = mentions.settled(pronoun, taken)
    except Refusal:
        return None
    finally:
        mentions.genders, mentions.is_torn = genders, is_torn
    return noun


def _add(section: Section, unit: Unit, before: Unit | None, mentions: Mentions) -> None:
    value = unit.value
    match unit.kind:
        case "limit":
            kind, logic = value
            is_setting = isinstance(logic, Features) and not logic.has("subject", "actor", "topic", "measure")
            section.terms.append(
                Term(
                    "setting" if is_setting and kind != "unless" else kind,
                    mentions.settled(_with_subject(logic, mentions)),
                    unit.start,
                )
            )
        case "fact" | "act" | "target":
            section.terms.append(
                Term("if", mentions.settled(value), unit.start, is_of_event=unit.kind == "target")
            )
        case "setting":
            value = value["origin"] if value.keys() == {"origin"} else value
            is_of_event = (before is not None and before.kind == "event" and not unit.link) or value.has(
                "passive", "form", "alone", "left"
            )
            section.terms.append(
                Term(
                    "setting",
                    mentions.settled(value, keys_of(filter(None, [mentions.topic])), mentions.topic),
                    unit.start,
                    is_of_event,
                )
            )
        case "relative":
            assert before is not None
            noun = next(noun for noun in before.value.nouns if noun.at == unit.start)
            if noun.kind in ("pronoun", "player") or noun == before.value.subject:
                raise Refusal
            section.terms.append(Term("relative", mentions.settled(value.but(subject=noun)), unit.start))
        case "demand":
            if section.demand:
                raise Refusal
            topic = (
                Features(subject=mentions.topic)
                if mentions.topic
                else Features(actor=mentions.topic_place or "boat")
            )
            if (
                "topic" not in value
                and not mentions.topic
                and not mentions.topic_place
                and not _is_of_the_boat(value["asks"], section)
            ):
                raise Refusal
            section.demand = mentions.settled(value if "topic" in value else value.but(topic=topic))
        case "aside":
            section.asides.append(
                mentions.settled(
                    Features(
                        {
                            key: _with_subject(inner, mentions) if isinstance(inner, Features) else inner
                            for key, inner in value.items()
                        }
                    )
                )
            )
        case "breach":
            section.breach = value


def _is_of_the_boat(asks: Features, section: Section) -> bool:
    """What a troll wants, or allows."""
    is_timed = asks.has("spots", "during", "timing") or section.units[0].kind in ("setting", "fact")
    return (asks.has("has", "carried") and is_timed) or (
        asks.has("is_allowance") and asks.has("empty", "full")
    )


def _with_subject(logic: Logic, mentions: Mentions) -> Logic:
    """ "The wolf eats the goat if left together" is about both, and "if left with the dog" about the wolf."""
    if isinstance(logic, Joined):
        return replace(logic, parts=tuple(_with_subject(part, mentions) for part in logic.parts))
    if "subject" not in logic or logic["subject"].word != "unsaid":
        return logic
    is_joint = logic.has("together", "left", "apart") or logic.get("spots", frozenset(["cargo"])) != {"cargo"}
    has_company = any(noun.kind != "none" for noun in logic.get("company", ())) or (
        logic.has("source", "alone") and not logic.has("together")
    )
    is_plural = is_joint and not has_company and (len(mentions.cast) > 1 or logic.has("together"))
    if mentions.topic and not is_plural and mentions.topic != PLAYER:
        return logic.but(subject=mentions.topic)
    return logic.but(subject=Noun("pronoun", logic["subject"].at, word="they" if is_plural else "it"))
