"""A predicate is helping words, a verb and marks, in whatever order the marks come."""

from roundsmith.games.river.language.claims import BOAT, Since
from roundsmith.games.river.language.sentences.prose.phrases.numbering import is_every_nth
from roundsmith.games.river.language.sentences.prose.phrases.rides import says_with_whom
from roundsmith.games.river.language.sentences.prose.phrases.words import LOOSE, THAT, plus
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Repeat,
    fused,
    is_single,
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
# These may follow "and" or "but" without a verb of their own.
_ADDED = ("absent", "company", "alone", "whether", "timing", "including", "all_are", "anywhere")
# Two marks can have "or" between them if they share one of these.
_KINDS_OF_MARK = (
    {"spots"},
    {"company", "alone", "absent"},
    {"timing", "during"},
    {"together"},
    {"is_sole"},
    {"empty", "full"},
)
_ENDINGS = ("timing", "during", "absent", "repeat", "when")


def add_phrases(grammar: Grammar) -> None:
    _add_marks(grammar)
    _add_predicates(grammar)
    _add_relatives(grammar)


def _add_marks(grammar: Grammar) -> None:
    add = grammar.add
    add("marks", lambda mark: mark, "{mark}")
    add("marks", _side_by_side, "{mark} {marks}")
    add("marks", _after_a_comma, "{mark} , {marks}")
    add("marks", fused, "{mark} {marks:added}")
    add("added", _added, "[,] (and|but) {marks}")
    add("marks", _one_or_other, "[either] {mark} [{more:marks}] [,] or {other:marks} [{rest:marks}]")
    add(
        "added",
        lambda marks, **rest: None if "is_also" in marks else fused(marks, **rest),
        "OPEN {marks} CLOSE [{rest:marks}]",
    )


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


def _add_relatives(grammar: Grammar) -> None:
    add = grammar.add
    add("relative", relative_clause, f"{THAT} {{predicate}}")
    add("relative", _stranded, "[that] {clause} with [{marks}]")
    add(
        "relative",
        lambda marks: fused(marks, F(left=True, is_clause=True)),
        "[that|, whichever [one]] you leave {marks}",
    )
    add("description", fused, "{marks} [{relative}]", "{relative} [[,] {sparing}]")
    add("sparing", lambda mark: mark if "spared" in mark else None, "{mark}")


def _side_by_side(mark: F, marks: F) -> F | None:
    """What follows "after the cat has ridden" is more likely part of that."""
    is_after_so_many = any(isinstance(claim, Since) for claim in mark.get("timing", ()))
    if is_after_so_many and (marks.has("company", "absent", "negated") or marks.get("spots") == BOAT):
        return None  # In "after two crossings with the pig", only those count.
    if _is_part_of(mark, marks):
        return None
    if (
        "has_gone" in mark
        and marks.has("spots")
        and not marks.has("form", "passive", "trip", "origin", "repeat", "during")
    ):
        return marks.but(is_faint=True)  # What is "away on the far bank" is on it.
    may_be_part_of_it = "when" in mark or ("company" in mark and "on_it" in marks)
    may_fill_the_place = (
        mark.has("spots") and not mark.has("form", "passive") and next(iter(marks), "") == "company"
    )
    if may_fill_the_place and any(map(_is_a_headcount, marks["company"])):
        mark = mark.but(may_count_itself=True)
    return fused(mark, marks, LOOSE if may_be_part_of_it else F())


def _is_part_of(mark: F, marks: F) -> bool:
    """Whether the two are one phrase, which has a wording and a meaning of its own."""
    # "On its third ride with the wolf"
    rides = [*mark.get("rides", ()), *(cause for _, cause in mark.get("when", ()) if isinstance(cause, F))]
    is_an_nth_ride = any(ride.keys() == {"subject", "spots", "repeat"} for ride in rides)
    first_feature = marks.but(*[*marks][1:])
    if is_an_nth_ride and says_with_whom(first_feature) and not marks.has("spots", "there"):
        return True
    # "In the boat or on a bank without you"
    if mark.has("either", "is_listed") and marks.get("absent") == (PLAYER,):
        return True
    # "With nobody to watch them"
    denied = [noun.parts[0] for noun in mark.get("company", ()) if noun.kind == "none"]
    if "purpose" in marks and any(map(_is_anyone, denied)):
        return True
    # "With you across the river", "over on the other side"
    is_beyond = first_feature.has("across", "opposite")
    if (mark.get("company") == (PLAYER,) and is_beyond) or (
        mark.has("is_a_particle") and marks.has("opposite")
    ):
        return True
    # "On the third trip back", "over two crossings running"
    is_nth = any(trip.has("is_ordinal") or is_every_nth(trip) for trip in (mark, *mark.get("during", ())))
    if (is_nth and (first_feature.has("across") or marks.has("moving"))) or (
        mark.has("across") and mark.has("is_a_particle") and marks.has("repeat") and marks.has("trip")
    ):
        return True
    # "The only one aboard that has ridden", "a pet that has ridden only once"
    if (mark.has("is_sole") and marks.has("during", "rides") and marks.has("spots")) or (
        mark.has("is_just") and marks.get("repeat") == Repeat(1, is_plain=True)
    ):
        return True
    # "There to fight over"
    if "purpose" in mark and marks.has("is_a_particle"):
        return True
    # "Within three crossings after its first ride"
    if "deadline" in mark and "when" in first_feature:
        return True
    # "Without the dog having ridden"
    return "absent" in mark and any("is_gerund" in also for also in marks.get("also", ()))


def _after_a_comma(mark: F, marks: F) -> F | None:
    """ ", also in the boat" widens the rule, where any other mark narrows it."""
    if "is_also" in marks:
        return None
    return fused(mark, marks, F() if marks.has("whether", "anywhere") else LOOSE)


def _is_anyone(noun: Noun) -> bool:
    return noun.members is None and not (noun.is_other or noun.traits or noun.is_of_those or noun.parts)


def _is_a_headcount(noun: Noun) -> bool:
    is_several = noun.size > 1 or (noun.kind == "counted" and not is_single(noun))
    return is_several and noun.members is None and not (noun.is_other or noun.parts or noun.traits)


def _added(marks: F) -> F | None:
    needs_no_verb = marks.has(*_ADDED) and not marks.has("form", "passive") and next(iter(marks)) != "only"
    return fused(marks, LOOSE) if needs_no_verb else None


def _one_or_other(mark: F, other: F, more: F | None = None, rest: F | None = None) -> F | None:
    """ "In the boat or on a bank with the dog". The two must be of a kind."""
    first = fused(mark, more or F())
    are_of_a_kind = any(mark.has(*kind) and other.has(*kind) for kind in _KINDS_OF_MARK)
    if first is None or "either" in first or not are_of_a_kind:
        return None
    # In "with the wolf or with the fox on the way back", the ending is for both.
    has_an_ending = other.has("company", "spots") and any(
        key in other and key not in first and other[key] != (PLAYER,) for key in _ENDINGS
    )
    refers_back = first.has("follows", "that_time") or other.has("follows", "that_time")
    if has_an_ending or refers_back or (rest and not rest.has(*_ENDINGS)):
        return None
    if rest and rest.get("absent") == (PLAYER,) and first.get("spots") == BOAT:
        return None  # The boat is never without the player.
    is_parallel = next(iter(mark)) == next(iter(other))
    return fused(F(either=((first, other),), loose=(1,) if is_parallel else (1, 1)), rest or F())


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
    if marks and "first" in marks:
        marks = fused(marks, LOOSE)  # "The wolf's first one" is more likely a ride.
    return fused(helpers, marks or F(), F(finite=True)) if helpers.has("be", "have", "do", "modal") else None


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
    if predicate.get("form") == "past" and not predicate.has("ago", "lately", "timing"):
        return None  # It may tell of this crossing, or of any before it.
    if predicate.has("each") and predicate.has("tests", "rides"):
        return None  # That is a trait.
    if predicate.has(*APART, "lately"):
        return F(also=(predicate,), is_clause=True)
    return predicate.but("finite", "be", "form", "each", "do", is_clause=True)


def _stranded(**parts: F) -> F | None:
    """ "A pet that the goat has ridden with"."""
    whole = fused(F(stranded=True), **parts)
    return None if whole is None else F(also=(whole,), is_clause=True)
