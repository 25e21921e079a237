"""What a clause is about. A topic is a subject with its description."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, BOAT, UNATTENDED
from roundsmith.games.river.language.sentences.prose.phrases.determiners import (
    counted,
    is_described_passenger,
    so_many,
)
from roundsmith.games.river.language.sentences.prose.phrases.predicates import relative_clause
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BANK,
    LOOSE,
    OBJECTS,
    SIDES,
    THE_BOAT,
    UNWATCHED,
    pronoun,
)
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    denied,
    fused,
    is_numbered,
    is_single,
    leaves,
    together,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    _add_objects(grammar)
    _add_places_and_amounts(grammar)
    _add_topics(grammar)


def _add_objects(grammar: Grammar) -> None:
    add = grammar.add
    add("subject", _subject, "{noun}")
    add("subject", lambda noun: F(subject=noun, loose=(1,)), "{noun:listed_loosely}")
    add(
        "subject",
        _just,
        "(only|just|(nothing|nobody|no one) but) {noun}",
    )
    add(
        "subject",
        lambda at: F(subject=Noun("some", at, name="objects"), alone=True, spots=BOAT),
        "[boat 's|your] (only|sole|lone) passenger {at}",
    )
    grammar.means("subject", F(actor="boat"), "[your] boat")
    add("subject", lambda noun: F(subject=noun, spots=UNATTENDED), f"[a|any] {UNWATCHED} {{noun:thing}}")
    add(
        "subject",
        lambda sort, at: F(subject=replace(sort, kind="some", at=at), spots=UNATTENDED, loose=(1,)),
        f"[a|any] {UNWATCHED} {{sort}} {{at}}",
    )

    add(
        "subject",
        lambda range, sort, at: F(subject=counted(range, sort, at), spots=UNATTENDED),
        f"{{range}} {UNWATCHED} {{sort}} {{at}}",
    )
    add(
        "subject",
        lambda number, sort, at: F(subject=so_many(number, sort, at), spots=UNATTENDED),
        f"{{number}} {UNWATCHED} {{sort}} {{at}}",
    )
    add(
        "subject",
        lambda sort, at: (
            F(subject=replace(sort, kind="some", at=at), alone=True) if is_described_passenger(sort) else None
        ),
        "(a|any) (lone|single|solo) {sort} {at}",
    )
    add(
        "subject",
        lambda thing, noun: F(subject=together((thing, noun)), spots=UNATTENDED),
        f"{UNWATCHED} {{thing}} (+|plus) {{noun:choice}}",
    )
    add("subject", lambda thing: F(subject=thing, alone=True), "(a|any) lone {thing}")


def _add_places_and_amounts(grammar: Grammar) -> None:
    add = grammar.add
    grammar.means("subject", F(actor="bank", spots=BANKS, each_bank=True), f"(each|every) {BANK}")
    add("subject", fused, "{place} [{included}]")
    add("subject", lambda ride: ride.but("repeat", rides=(ride,)) if "repeat" in ride else ride, "{ride}")
    add("subject", lambda quantity: quantity, "{quantity}")
    add(
        "subject",
        lambda goods: None if goods.has("object", "is_trip", "is_place") else goods.but(actor="there"),
        "{goods}",
    )
    add("subject", lambda at: F(actor="it", it=pronoun("it", at)), "it {at}")
    grammar.means(
        "subject", F(actor="banks", spots=BANKS), f"[{OBJECTS} on] [both|those (two|2)|two|2] {SIDES}"
    )
    add("subject", lambda **_: F(actor="banks", spots=BANKS), f"{OBJECTS} on each {{after_banks}}")
    grammar.means("subject", F(actor="banks", spots=BANKS, loose=(1, 1)), f"{OBJECTS} on each {BANK}")
    extremes = "(heaviest and lightest|lightest and heaviest)"
    add(
        "subject",
        lambda marks: fused(F(actor="extremes"), marks),
        f"{extremes} ({OBJECTS}|passengers) {{marks}}",
    )
    grammar.means("subject", F(actor="extremes", spots=BOAT), f"[its|boat 's] {extremes} passengers")


def _add_topics(grammar: Grammar) -> None:
    add = grammar.add
    add("topic", _described, "{subject} [{description}]")
    add(
        "topic",
        lambda at, predicate: fused(F(subject=Noun("some", at, name="objects")), relative_clause(predicate)),
        "(whatever|whoever|whichever [one|object]) {at} {predicate}",
    )
    add(
        "topic",
        lambda kind, at, predicate: fused(
            F(subject=replace(kind, kind="some", at=at)), relative_clause(predicate)
        ),
        "(whatever|whichever) {kind:group} {at} {predicate}",
    )
    add(
        "topic",
        lambda sort, range, at: F(subject=counted(range, sort, at)),
        "(of|out of|among) {sort:pool} , {range} {at}",
    )
    add(
        "topic",
        lambda sort, number, at: F(subject=denied(replace(sort, kind="some", at=at, size=number))),
        "(of|out of|among) {sort:pool} , no {number} {at}",
    )
    add(
        "topic",
        lambda way: THE_BOAT.but(laden=True, **way),
        "(what|whatever) you (bring|take|carry) {way:one_way}",
    )
    add("topic", _loosely_described, "{subject} , {description}", "{subject} {description:added}")


def _described(subject: F, description: F | None = None) -> F | None:
    """In "with the dog and the cat both aboard", it is not just the cat that is "both aboard"."""
    noun = subject.get("subject", PLAYER)
    is_one_of_both = (
        description is not None and "each" in description and noun.kind == "named" and is_single(noun)
    )
    if description and any(_may_be_of_its_past(description, part) for part in leaves(noun)):
        return None
    if (
        description
        and noun.word == "number"
        and any(also.keys() == {"tests", "finite"} for also in description.get("also", ()))
    ):
        return fused(subject, description, LOOSE)  # "Two things that weigh 2" more likely weigh that each.
    # In "the cat and anything weighing 1", that is not what the two weigh.
    is_of_the_last = (
        description is not None
        and description.has("tests")
        and noun.kind == "and"
        and noun.parts[-1].kind == "some"
        and not description.has("summed", "spots")
    )
    # "Anything over 2 in weight", in no place, may be a load.
    may_be_a_load = (
        description is not None
        and description.keys() <= {"tests", "loose", "summed"}
        and replace(noun, at=0) == replace(ANYTHING, kind="some")
    )
    if (
        may_be_a_load
        and description
        and all(test.margin.most is None for test in description.get("tests", ()))
    ):
        return fused(THE_BOAT, description, F(may_be_one_object=True, loose=(1, 1)))
    return None if is_one_of_both or is_of_the_last or may_be_a_load else fused(subject, description or F())


def _just(noun: Noun) -> F | None:
    says_nothing = noun.kind == "bare" and noun.members is None and not noun.traits
    return (
        None
        if is_numbered(noun) or says_nothing or noun.is_of_those
        else F(subject=noun, alone=True, together=True, is_just=True)
    )


def _subject(noun: Noun) -> F:
    return F(subject=noun, loose=(1,)) if noun.is_of_those else F(subject=noun)


def _loosely_described(subject: F, description: F) -> F | None:
    says_where = description.has("spots", "company", "left", "absent", "together")
    return fused(subject, description, LOOSE) if says_where or "subject" not in subject else None


def _may_be_of_its_past(description: F, noun: Noun) -> bool:
    """The last words of "what you just took over" and "whoever just crossed alone" are not about now."""
    pasts = [trait["history"] for trait in noun.traits if "history" in trait]
    has_just_ridden = any(past.get("ago") == 1 for past in pasts)
    return (bool(pasts) and description.has("across")) or (
        has_just_ridden and description.has("company", "alone")
    )
