"""A clause is a topic and a predicate. A note is a clause with no verb."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, UNATTENDED
from roundsmith.games.river.language.sentences.prose.phrases.predicates import APART
from roundsmith.games.river.language.sentences.prose.phrases.sorts import with_traits
from roundsmith.games.river.language.sentences.prose.phrases.trips import CARGO
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    CONSECUTIVE,
    IS,
    LOOSE,
    RUNNING,
    THE_BOAT,
    TRIP,
    WAYS,
    in_role,
    unsaid_subject,
)
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    PLAYER,
    Compare,
    Noun,
    Repeat,
    denied,
    fused,
    is_anyone,
    is_single,
    opposite_past,
    rivals_in,
    together,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import word_set

_JUST_A_WAY = word_set("spots moves is_vague form across is_a_particle loose")


def add_phrases(grammar: Grammar) -> None:
    _add_plain_clauses(grammar)
    _add_there_and_it(grammar)
    _add_dependent_clauses(grammar)


def _add_plain_clauses(grammar: Grammar) -> None:
    add = grammar.add
    add("clause", clause_of, "{topic} [,] {predicate}")
    add(
        "clause",
        lambda marks, clause: fused(marks, clause, LOOSE) if _is_a_setting(marks) else None,
        "{marks} [,] {clause}",
    )
    add(
        "clause",
        lambda unattended, predicate: clause_of(unattended, predicate) if rivals_in(predicate) else None,
        "{unattended} {predicate}",
    )
    add("predicate", _holding, "{helpers} {held}")
    add("note", _note, "{topic}")
    add("note", fused, "{quantity} {figure} [{marks}]")
    add(
        "predicate",
        lambda helpers, **rest: fused(helpers, F(finite=True), **rest) if "be" in helpers else None,
        "{helpers} ({figure}|{heavy}|{burden}) [{marks}]",
    )
    add("note", lambda subject, marks: fused(subject, marks, F(negated=True)), "{subject} not {marks}")
    add(
        "clause",
        lambda clause: clause.but(summed=True) if "tests" in clause else None,
        "(together|between them) {clause}",
    )


def _add_there_and_it(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "clause",
        _there_is,
        "there {helpers} {goods} [{marks}]",
    )
    add("clause", _it_is_just, f"it {IS} (just|only) {{noun}} [{{marks}}]")
    add(
        "clause",
        lambda which: F(which, actor="boat", finite=True) if "timing" in which else None,
        f"(it|this) {IS} {{which:trip}}",
        "{which:trip} (begins|starts|happens|comes)",
    )


def _add_dependent_clauses(grammar: Grammar) -> None:
    add = grammar.add
    add("mark", _having_done, "{predicate:having}")
    add("having", fused, "{verb_group} [{marks}]")
    add("clause", _nth_time, "[on] [very] {ordinal} time [that] {clause}")
    add(
        "clause",
        lambda ordinal, clause: fused(clause, F(repeat=Repeat(ordinal, in_a_row=True), is_occasion=True)),
        f"[on] {{ordinal}} ({CONSECUTIVE} time [that]|time {RUNNING} [that]"
        f"|{TRIP} {RUNNING} that) {{clause}}",
    )
    add("clause", lambda clause: fused(clause, F(follows=LATER)), "(next|any later) time [that] {clause}")
    add(
        "clause",
        lambda noun: F(subject=noun, there=True, is_also=True, finite=True),
        "{noun} do (too|as well)",
    )
    add("absolute", lambda note: note if _is_absolute(note) else None, "with {note}")
    add("mark", lambda absolute: F(now=(absolute,), loose=(1, 1)), "{absolute}")
    add("act", _act, "{predicate}")
    add("elided", _elided, "{marks} {at}")


def clause_of(topic: F, predicate: F) -> F | None:
    """A demand keeps what it is about apart from what it asks."""
    if "finite" not in predicate:
        return None
    subject = topic.get("subject", PLAYER)
    if (
        subject.kind == "none"
        and is_anyone(subject.parts[0])
        and predicate.has("purpose")
        and predicate.has("there")
    ):
        return None  # "Nobody is there to stop them" is about the player.
    denies_midway = any(part.kind == "none" for part in subject.parts[:-1])
    if denies_midway:
        return None
    if topic.keys() == {"subject", "first"} and predicate.has("moves", "arrives"):
        # "The wolf first boards" on any crossing.
        return fused(topic.but("first"), predicate, F(repeat=Repeat(1, is_exact=True)))
    is_the_same_load = topic.get("is_load") == CARGO and topic.has("together") and predicate.has("repeat")
    if is_the_same_load or _repeats_its_way(topic, predicate):
        return None
    topic = _on_that_trip(topic)
    if "tests" in predicate and topic.get("timing") in WAYS:
        predicate = predicate.but(
            tests=tuple(_from_the_other_way(test, topic) for test in predicate["tests"])
        )
    if _may_mean_the_last_that_way(topic, predicate):
        topic = topic.but(may_be_same_way=True)
    if predicate.has("only") and predicate.has("purpose") and not predicate.has("company", "absent"):
        return None  # "It rides only as a stowaway" asks for nothing that can be tested.
    is_a_habit = predicate.has("only", "always", "never") and "have" not in predicate
    if predicate.has("modal") or is_a_habit:
        return F(topic=topic, asks=predicate, finite=True)
    if whole := _of_all_there(topic, predicate):
        return whole
    is_a_described_object = "subject" in topic and bool(
        topic.but("subject", "actor", "it", "measure", "loose")
    )
    is_apart = predicate.has("have") or (predicate.has(*APART) and not predicate.has("tests", "all_are"))
    if is_a_described_object and is_apart:
        return fused(topic, F(also=(predicate,), finite=True))
    return fused(topic, predicate)


def _on_that_trip(topic: F) -> F:
    """ "The first return trip is empty" is about crossing 2, and not the first that is both."""
    is_nth = topic.get("actor") == "boat" and "repeat" in topic and topic["repeat"].is_exact
    if not (is_nth and topic.has("timing", "empty", "full")):
        return topic
    return THE_BOAT.but(during=(topic.but("actor", "spots", "is_load"),))


def _repeats_its_way(topic: F, predicate: F) -> bool:
    """In "a trip over is heavier than the last one going over", the last words are of the last one."""
    has_a_way = predicate.has("across") or predicate.get("timing") == topic.get("timing")
    return topic.get("timing") in WAYS and has_a_way and any("ago" in rival for rival in rivals_in(predicate))


def _from_the_other_way(test: Compare, topic: F) -> Compare:
    """On the way over, "the previous return trip" is the crossing just before."""
    if test.rival is None or "timing" not in test.rival:
        return test
    if test.rival["timing"] == topic["timing"]:
        return replace(test, rival=test.rival.but(is_previous=True)) if test.rival.get("ago") == 1 else test
    return replace(test, rival=test.rival.but("is_previous"))


def _may_mean_the_last_that_way(topic: F, predicate: F) -> bool:
    """As in "each outward load is heavier than the one before"."""
    rivals = rivals_in(predicate)
    is_against_the_last = any(
        rival.get("ago") == 1 and not rival.has("timing", "same_way") for rival in rivals
    )
    return is_against_the_last and topic.has("always") and topic.get("timing") in WAYS


def _of_all_there(topic: F, predicate: F) -> F | None:
    """ "Nothing aboard has ridden before" and "every passenger is new" are about those that are there."""
    subject: Noun = topic.get("subject", PLAYER)
    sort = subject.parts[0] if subject.kind == "none" else subject
    is_every_one = (
        subject.kind == "named"
        and not is_single(subject)
        and (subject.members is None or subject.word == "each")
    )
    if predicate.has("rides") and subject.kind == "counted" and not topic.has("spots"):
        topic = topic.but(spots=BOAT)
    is_placed = topic.has("spots", "there") or sort.is_aboard
    opposite = opposite_past(predicate)
    if not is_placed or opposite is None or topic.has("together", "company", "alone"):
        return None
    if subject.kind == "counted" or (subject.kind == "some" and subject.size > 1):
        such = with_traits(subject, (F(history=predicate.but("each")),))
        if such.word == "number" and such.range:
            such = replace(such, kind="some", size=such.range.least or 1, range=None)
        return None if predicate.has("together") else topic.but(subject=such, finite=True)
    if not (is_every_one or (subject.kind == "none" and is_single(sort))):
        return None
    if is_every_one:
        return topic.but(
            subject=replace(with_traits(sort, (F(history_of_none=opposite),)), kind="some"), finite=True
        )
    return topic.but(subject=denied(with_traits(sort, (F(history=predicate),))), finite=True)


def _there_is(goods: F, helpers: F, marks: F | None = None) -> F | None:
    noun = goods.get("object", PLAYER)
    if "negated" in helpers and noun.word == "number" and is_single(noun):
        return None  # "There is not a single pet" says that there is none.
    if "negated" in helpers and noun.kind == "named" and is_single(noun) and goods.keys() == {"object"}:
        goods, helpers = F(object=denied(noun)), helpers.but("negated")
    if "tests" in goods:
        goods = goods.but(tests=tuple(replace(test, needs_some=True) for test in goods["tests"]))
    return fused(F(actor="there", finite=True), in_role("has", goods), helpers, marks or F())


def _holding(helpers: F, held: F) -> F | None:
    return fused(helpers, held, F(finite=True)) if "be" in helpers and "finite" not in held else None


def _note(topic: F) -> F | None:
    """A noun alone says nothing, unless it says where it is, as "two passengers" does."""
    if topic.but("subject", "loose"):
        return topic
    noun = topic["subject"]
    if noun.kind == "and" and noun.parts[-1] == denied(PLAYER) and all(map(is_single, noun.parts[:-1])):
        return F(subject=together(noun.parts[:-1]), spots=UNATTENDED)  # "Fox + hen + no farmer"
    return topic if noun.is_aboard and noun.kind in ("some", "counted") else None


def _it_is_just(noun: Noun, **marks: F) -> F | None:
    if noun.kind in ("bare", "the", "counted"):
        return None
    return fused(F(subject=noun, alone=True, together=True, finite=True), **marks)


def _having_done(predicate: F) -> F | None:
    is_perfect_gerund = "is_gerund" in predicate and "have" in predicate
    return F(also=(predicate,), loose=(1, 1)) if is_perfect_gerund else None


def _is_a_setting(marks: F) -> bool:
    says_where_or_when = marks.has("spots", "timing", "during", "landed", "follows")
    is_without_another = marks.get("absent", (PLAYER,)) != (PLAYER,)
    return (
        says_where_or_when
        and not is_without_another
        and not marks.has("form", "passive", "company", "now", "when")
    )


def _is_absolute(note: F) -> bool:
    """ "With the dog away", "with the wolf aboard"."""
    is_a_figure = "measure" in note and "tests" in note
    is_placed = "subject" in note and note.has("spots", "away", "negated", "there", "across")
    return (
        (is_a_figure or is_placed)
        and "is_clause" not in note
        and not (note.has("company") and note.get("subject", PLAYER).word == "or")
        and not (note.has("is_also") and note.has("loose"))
    )


def _nth_time(ordinal: int, clause: F) -> F | None:
    if clause.has("is_vague") and clause.has("have"):
        return None  # "The third time she's gone" is what happens.
    return fused(clause, F(repeat=Repeat(ordinal, is_exact=True), is_occasion=True))


def _act(predicate: F) -> F | None:
    """A verb with no subject is said to the player: "Leave the goat...", "Leaving the goat..."."""
    is_an_action = predicate.get("form") in ("finite", "ing")
    if not is_an_action or predicate.has("be", "past", "modal", "passive", "being"):
        return None
    if predicate.has("is_vague") and predicate.has("across") and predicate.keys() <= _JUST_A_WAY:
        return None  # "Going over," says which way.
    return predicate.but(subject=PLAYER, is_act=True)


def _elided(marks: F, at: int) -> F | None:
    """ "If left together", "when alone": the subject is in the other half."""
    says_something = bool(marks.but("loose")) and not marks.has("each", "is_relative")
    return marks.but(subject=unsaid_subject(marks, at)) if says_something else None
