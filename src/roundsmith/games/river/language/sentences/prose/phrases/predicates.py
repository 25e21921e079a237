"""A predicate is helping words, a verb and marks, in whatever order the marks come."""

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.phrases.words import IS, LOOSE, THAT, plus
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    fused,
    leaves,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

# A predicate with one of these is not simply true of its subject here and now.
APART = (
    "negated",
    "have",
    "past",
    "modal",
    "only",
    "tests",
    "ago",
    "repeat",
    "when",
    "all_are",
    "away",
    "also",
)


def add_phrases(grammar: Grammar) -> None:
    _add_predicates(grammar)
    _add_relatives(grammar)


def _add_predicates(grammar: Grammar) -> None:
    add = grammar.add
    add("predicate", plus(finite=True), "{verb_group} [{marks}]")
    add("verb_group", _verb_group, "[{helpers}] {verb}")
    add("predicate", _without_a_verb, "{helpers} [{marks}]", "{helpers} {marks:added}")
    add("predicate", plus(finite=True, loose=(1,)), "{verb_group} (, {marks}|{marks:added})")
    add("predicate", lambda marks: marks if marks.get("form") == "ing" else None, "{marks}")
    add("predicate", _being, "{helpers} {noun} [{marks}]")
    add(
        "predicate",
        lambda helpers, **marks: fused(helpers, F(finite=True, there=True), **marks),
        "{helpers} ((one of|among) (them|those|[those] (two|three|2|3))|one) [{marks}]",
    )
    add("predicate", _a_sort_of_load, "{helpers} [made] [with] {trip:trip_itself}")


def _add_relatives(grammar: Grammar) -> None:
    add = grammar.add
    add("relative", relative_clause, f"{THAT} {{predicate}}")
    add("relative", relative_clause, ", whichever [one|of them] {predicate}")
    add(
        "relative",
        lambda subject, marks: (
            marks.but(company=(subject["subject"],), is_clause=True)
            if subject.get("subject", PLAYER).kind == "pronoun" and "company" not in marks
            else None
        ),
        f", whichever [one|of them] {{subject}} {IS} {{marks}} with",
    )
    add("relative", _stranded, "[that] {clause} with [{marks}]")
    add(
        "relative",
        lambda marks: fused(marks, F(left=True, is_clause=True)),
        "[that|, whichever [one]] you leave {marks}",
    )
    add("description", fused, "{marks} [{relative}]", "{relative} [[,] {sparing}]")
    add("sparing", lambda mark: mark if "spared" in mark else None, "{mark}")


def _verb_group(verb: F, helpers: F | None = None) -> F | None:
    helpers, form = helpers or F(), verb.get("form")
    suits_its_helpers = (form == "participle") == ("have" in helpers) and "be" not in helpers
    if form and not suits_its_helpers:
        return None
    # "Has had one" is a ride, and not one of some objects.
    has_had_one = "have" in helpers and any(
        noun.is_of_those for had in verb.get("has", ()) for noun in leaves(had)
    )
    return None if has_had_one else fused(helpers, verb)


def _without_a_verb(helpers: F, marks: F | None = None) -> F | None:
    is_just_have = "have" in helpers and "be" not in helpers
    if is_just_have and marks and marks.but("earlier", "so_far"):
        return None
    if marks and "modal" in helpers and "be" not in helpers and marks.has("follows") and "trip" in marks:
        return None  # In "refuses to move after that", the move is no crossing.
    if marks and "first" in marks:
        marks = fused(marks, LOOSE)  # "The wolf's first one" is more likely a ride.
    return fused(helpers, marks or F(), F(finite=True)) if helpers.has("be", "have", "do", "modal") else None


def _a_sort_of_load(helpers: F, trip: F) -> F | None:
    """ "The last trip must be a full boat"."""
    is_one = "be" in helpers and trip.has("full", "empty") and trip.keys() <= {"full", "empty", "is_load"}
    return fused(helpers, trip, F(spots=BOAT, is_trip=True, finite=True, loose=(1,))) if is_one else None


def _being(helpers: F, noun: Noun, **marks: F) -> F | None:
    """ "The passenger is a pet"."""
    says_what_it_is = "be" in helpers and (noun.members or noun.kind == "counted")
    is_all_of_them = noun.kind == "named" and bool(noun.name)  # "They are all predators" is rather of each.
    return (
        fused(helpers, F(finite=True, being=noun), LOOSE if is_all_of_them else F(), **marks)
        if says_what_it_is
        else None
    )


def relative_clause(predicate: F) -> F | None:
    if "finite" not in predicate or predicate.has("modal"):
        return None
    if predicate.keys() <= {"be", "finite", "company", "loose"} and any(
        noun.kind == "none" and "loose" in predicate for noun in predicate.get("company", ())
    ):
        return None  # What "is not a predator" may well be with one.
    if predicate.get("form") == "past" and not predicate.has("ago", "lately", "timing"):
        return None  # It may tell of this crossing, or of any before it.
    if predicate.has("each") and predicate.has("tests", "rides"):
        return None  # That is a trait.
    if predicate.has(*APART, "lately") or predicate.get("form") == "past":
        return F(also=(predicate,), is_clause=True)
    return predicate.but("finite", "be", "form", "each", "do", is_clause=True)


def _stranded(**parts: F) -> F | None:
    """ "A pet that the goat has ridden with"."""
    whole = fused(F(stranded=True), **parts)
    return None if whole is None else F(also=(whole,), is_clause=True)
