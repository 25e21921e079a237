"""The sections of a row, each filled with its conditions, in which the pronouns are settled."""

from collections.abc import Sequence
from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, UNATTENDED
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING
from roundsmith.games.river.language.sentences.prose.sense.objects import is_anything_else
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Joined,
    Logic,
    Noun,
    Refusal,
    frames_in,
    is_single,
    says_must,
    together,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import Mentions, keys_of
from roundsmith.games.river.language.sentences.prose.whole.pronouns.settling import settled
from roundsmith.games.river.language.sentences.prose.whole.rows.units import HEADS, Row, Unit
from roundsmith.games.river.language.sentences.prose.whole.sections.casts import find_cast, groups_in
from roundsmith.games.river.language.sentences.prose.whole.sections.contrasts import (
    pair_in_contrast,
    settle_contrast,
)
from roundsmith.games.river.language.sentences.prose.whole.sections.cutting import cut_into_sections
from roundsmith.games.river.language.sentences.prose.whole.sections.echoes import spell_out_echoes
from roundsmith.games.river.language.sentences.prose.whole.sections.section import (
    Section,
    Term,
    is_an_if,
    logic_of,
)
from roundsmith.games.river.language.sentences.prose.whole.sections.topics import Topic, find_topic
from roundsmith.games.river.language.sentences.prose.whole.text.stretch import Text
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set
from roundsmith.language.tokens import Token

_OF_AN_IDENTITY = word_set("subject be finite being")


def sections_of(row: Row, tokens: Sequence[Token], prefers_object: bool = False) -> list[Section]:
    if doubt := next((unit.value for unit in row if isinstance(unit.value, Doubt)), None):
        raise Refusal(doubt)
    sections = cut_into_sections(row)
    mentions = Mentions(tokens, prefers_object=prefers_object)
    for section in sections:
        _fill(section, mentions, is_first=section is sections[0])
    spell_out_echoes(sections)
    return sections


def _fill(section: Section, mentions: Mentions, is_first: bool) -> None:
    units, inherited = section.units, Topic(mentions.topic, mentions.topic_place)
    mentions.start_section([group for unit in units for group in groups_in(unit)])
    if heads := [at for at, unit in enumerate(units) if unit.kind in HEADS]:
        find_topic(units, heads[0], inherited, is_first, mentions)
        mentions.topic = _each_by_itself(mentions.topic, units)
        find_cast(section, units[heads[0]], mentions)
    duties = [unit.value["asks"] for unit in units if unit.kind == "demand" and says_must(unit.value["asks"])]
    mentions.wards = tuple(noun for asks in duties for noun in asks.get("company", ()))
    section.topic, section.cast = mentions.topic, mentions.cast
    for before, unit in zip([None, *units], units, strict=False):
        _add(section, unit, before, mentions)
    settle_contrast(section)
    if not (section.terms or section.demand) and len(section.cast) == 2:
        _with_guards_as_limits(section)
    if section.demand and not section.terms and inherited.noun and is_single(inherited.noun):
        section.demand = _beside(section.demand, inherited.noun)
    section.is_torn = mentions.is_torn


def _with_guards_as_limits(section: Section) -> None:
    """ "The wolf eats the goat, but the dog protects her" has no other condition."""
    guards = [aside for aside in section.asides if aside.keys() == {"exempt"} and is_guard(aside["exempt"])]
    section.terms += [Term("unless", aside["exempt"], section.units[-1].start) for aside in guards]
    section.asides = [aside for aside in section.asides if aside not in guards]


def _beside(demand: Features, story: Noun) -> Features:
    """In "the pig is so big that nothing else fits", that is while the pig is aboard."""
    topic = demand["topic"]
    is_of_the_rest = topic.keys() == {"subject", "spots"} and is_anything_else(topic["subject"])
    return demand.but(topic=topic.but(company=(story,))) if is_of_the_rest else demand


def _add(section: Section, unit: Unit, before: Unit | None, mentions: Mentions) -> None:
    match unit.kind:
        case "limit" if spared := _unless_it_is(unit):
            section.asides.append(Features(spared=spared))
        case "limit" if way := _way_of_the_boat(unit, section):
            section.terms.append(Term("setting", way, unit.start))
        case "limit":
            section.terms.append(_alone_together(unit, section) or _limit(unit, mentions))
        case "fact" | "act" | "target":
            logic = settled(mentions, _done_by(unit.value, mentions.topic))
            section.terms.append(Term("if", logic, unit.start, is_of_event=unit.kind == "target"))
        case "setting":
            section.terms.append(_alone_together(unit, section) or _setting(unit, before, mentions))
        case "relative":
            assert before is not None
            section.terms.append(_relative(unit, before.value, mentions))
        case "demand":
            if section.demand:
                raise Refusal
            section.demand = settled(
                mentions, _with_topic(unit.value.but("may_be_a_condition", "is_imposed"), section, mentions)
            )
        case "event" if unit.value.unattended_at is not None:
            section.terms.append(Term("setting", Features(spots=UNATTENDED), unit.start, is_of_event=True))
        case "event" if victim := _victim_of_a_note(unit, before):
            there = Features(subject=victim, there=True, is_given=True)
            section.terms.append(Term("if", there, unit.start))
        case "aside":
            section.asides.append(_aside(unit.value, mentions))
        case "breach":
            section.breach = unit.value


def _done_by(logic: Logic, topic: Noun | None) -> Logic:
    """In "riding with the cat, he faints", it is not the player who rides."""
    if (
        isinstance(logic, Joined)
        or not logic.has("is_act")
        or topic is None
        or not is_single(topic)
        or topic.is_of_those
    ):
        return logic
    is_a_ride = logic.has("moves") and logic.has("company") and not logic.has("is_active", "carried")
    return logic.but("is_act", subject=topic) if is_a_ride and logic["form"] == "ing" else logic


def _unless_it_is(limit: Unit) -> Noun | None:
    """The fox of "any animal gets eaten, unless it is the fox", which need not be away."""
    kind, frame = limit.value
    if kind != "unless" or isinstance(frame, Joined) or frame.keys() - {"loose"} != _OF_AN_IDENTITY:
        return None
    being: Noun = frame["being"]
    return being if frame["subject"].word in ("it", "he", "she", "that") and being.members else None


def _way_of_the_boat(limit: Unit, section: Section) -> Features | None:
    """In "when going back, only pets can ride", it is not the pets that go back."""
    frame = logic_of(limit)
    if not is_an_if(limit) or isinstance(frame, Joined) or frame.get("subject", PLAYER).word != "unsaid":
        return None
    topics = [unit.value.get("topic", Features()) for unit in section.units if unit.kind == "demand"]
    is_just_a_way = frame.has("timing") and frame.keys() <= ANY_CROSSING | {"timing", "moving", "trip"}
    is_of_the_boat = is_just_a_way and any(topic.has("is_just") for topic in topics)
    return Features(timing=frame["timing"], trip=True) if is_of_the_boat else None


def _each_by_itself(topic: Noun | None, units: Sequence[Unit]) -> Noun | None:
    """ "All pets run off if left with the wolf" needs only one to be left there."""
    if topic is None or topic.kind != "named" or not topic.name or topic.word:
        return topic
    frames = [frame for unit in units if unit.kind == "limit" for frame in frames_in(logic_of(unit))]
    is_of_each = any(
        frame.get("subject", PLAYER).word == "unsaid"
        and frame.has("company", "alone")
        and not frame.has("together", "each")
        for frame in frames
    )
    return replace(topic, kind="some", word="any") if is_of_each else topic


def _limit(unit: Unit, mentions: Mentions) -> Term:
    kind, logic = unit.value
    if (
        kind != "unless"
        and isinstance(logic, Features)
        and not logic.has("subject", "actor", "topic", "measure")
    ):
        kind = "setting"
    return Term(kind, settled(mentions, _with_subject(logic, mentions)), unit.start)


def _setting(unit: Unit, before: Unit | None, mentions: Mentions) -> Term:
    frame = unit.value["origin"] if unit.value.keys() == {"origin"} else unit.value
    ends_an_event = before is not None and before.kind == "event" and not unit.link
    is_of_event = ends_an_event or frame.has("passive", "form", "alone", "left")
    taken = keys_of([mentions.topic] if mentions.topic else [])
    return Term("setting", settled(mentions, frame, taken, mentions.topic), unit.start, is_of_event)


def _relative(unit: Unit, event: Text, mentions: Mentions) -> Term:
    noun = next(noun for noun in event.nouns if noun.at == unit.start)
    is_every_one = noun.kind == "named" and not is_single(noun)  # "Every pet left with it" may be just one.
    if noun.kind in ("pronoun", "player") or noun == event.subject or is_every_one:
        raise Refusal
    return Term("relative", settled(mentions, unit.value.but(subject=noun)), unit.start)


def _aside(aside: Features, mentions: Mentions) -> Features:
    clauses = {
        key: _with_subject(inner, mentions) for key, inner in aside.items() if isinstance(inner, Features)
    }
    whole: Features = settled(mentions, aside.but(**clauses))
    return whole


def _with_topic(demand: Features, section: Section, mentions: Mentions) -> Features:
    if "topic" in demand:
        return demand
    if mentions.topic:
        return demand.but(topic=Features(subject=mentions.topic))
    if not mentions.topic_place and _is_the_players_deed(demand["asks"]):
        return demand.but(topic=Features(subject=PLAYER))
    if not mentions.topic_place and not _is_of_the_boat(demand["asks"], section):
        raise Refusal
    return demand.but(topic=Features(actor=mentions.topic_place or "boat"))


def _is_the_players_deed(asks: Features) -> bool:
    """A note may drop its "you": "can't row back empty"."""
    return asks.has("modal") and (asks.has("is_active") or (asks.has("moves") and asks.has("empty")))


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
    if mentions.topic_place == "boat" and not mentions.cast and logic.has("full", "empty"):
        return logic.but("subject", actor="boat")  # "The boat sinks when full."
    if mentions.topic and not is_plural and mentions.topic != PLAYER:
        return logic.but(subject=mentions.topic)
    return logic.but(subject=Noun("pronoun", logic["subject"].at, word="they" if is_plural else "it"))


def _victim_of_a_note(event: Unit, note: Unit | None) -> Noun | None:
    """In "an unattended goat eats the corn", the corn is on that bank."""
    if note is None or note.kind != "fact" or event.link or not isinstance(note.value, Features):
        return None
    is_just_unattended = note.value.but("subject", "left", "passive", "loose") in (
        {"spots": UNATTENDED},
        {"together": True},
    )
    victim: Noun | None = event.value.attacked
    if not (victim and is_just_unattended and "subject" in note.value):
        return None
    return replace(victim, kind="some") if victim.kind == "the" else victim  # Any one of a group will do.


def _alone_together(unit: Unit, section: Section) -> Term | None:
    """In "left alone, the goat eats the cabbage", the goat is not the only thing there."""
    logic = logic_of(unit)
    if isinstance(logic, Joined) or (unit.kind == "limit" and not is_an_if(unit)):
        return None
    is_unsaid = "subject" not in logic or logic["subject"].word == "unsaid"
    is_an_attack = any(event.value.victim for event in section.events) or bool(pair_in_contrast(section))
    is_just_alone = (
        logic.has("alone")
        and logic.keys() <= {"subject", "alone", "left", "passive", "loose", "spots", "is_new", "side"}
        and logic.get("spots") != BOAT
    )
    if not (is_unsaid and len(section.cast) == 2 and is_an_attack and is_just_alone):
        return None
    return Term(
        "if", logic.but(subject=together(section.cast), together=True, may_have_company=True), unit.start
    )
