"""Marks in a row: where, when and with whom, in whatever order they come."""

from roundsmith.games.river.language.claims import BANKS, BOAT, REACHED, Since
from roundsmith.games.river.language.sentences.prose.phrases.numbering import is_every_nth
from roundsmith.games.river.language.sentences.prose.phrases.on_trips import recurring
from roundsmith.games.river.language.sentences.prose.phrases.rides import says_with_whom
from roundsmith.games.river.language.sentences.prose.phrases.words import LOOSE, TRIP, TRIPS
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Repeat,
    fused,
    is_anyone,
    is_single,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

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
    add = grammar.add
    add("marks", lambda mark: mark, "{mark}")
    add("marks", _side_by_side, "{mark} {marks}")
    add("marks", _after_a_comma, "{mark} , {marks}")
    # In "full on the way across and empty on the way back", each half has a trip of its own.
    add(
        "marks",
        lambda mark, marks: None if "trip" in mark and "trip" in marks else fused(mark, marks),
        "{mark} {marks:added}",
    )
    add(
        "mark",
        lambda run, marks: marks.but(repeat=Repeat(run, in_a_row=True)) if _is_a_state(marks) else None,
        "after {run} [spent] {marks}",
    )
    add("mark", _lasting, f"after {{number}} {TRIPS} [spent] {{mark:marks}}")
    add("marks", _lasting, f"{{mark}} for {{number}} {TRIPS}")
    add(
        "marks",
        lambda mark, number: _lasting(mark, number + 1),
        f"{{mark}} for more than {{number}} ({TRIP}|{TRIPS})",
    )
    add("added", _added, "[,] (and|but) {marks}")
    add("marks", _one_or_other, "[either] {mark} [{more:marks}] [,] (or|nor) {other:marks} [{rest:marks}]")
    add(
        "marks",
        lambda mark, other: (
            _one_or_other(mark, other)
            if mark.keys() == other.keys() - {"is_new"} == {"spots"} and not mark["spots"] & other["spots"]
            else None
        ),
        "{mark} [,] (and also|as well as) {other:mark}",
    )
    add(
        "added",
        lambda marks, **rest: (
            None if "is_also" in marks or _is_apart_from_you(marks) else fused(marks, **rest)
        ),
        "OPEN {marks} CLOSE [{rest:marks}]",
    )
    grammar.means("mark", F(only=True, is_a_cap=True, loose=(1,)), "[,] (at most|max|tops|[and] no more)")


def _side_by_side(mark: F, marks: F) -> F | None:
    """What follows "after the cat has ridden" is more likely part of that."""
    is_after_so_many = any(isinstance(claim, Since) for claim in mark.get("timing", ()))
    if is_after_so_many and (marks.has("company", "absent", "negated") or marks.get("spots") == BOAT):
        return None  # In "after two crossings with the pig", only those count.
    if _is_part_of(mark, marks):
        return None
    if any(noun.kind == "and" for noun in mark.get("company", ())) and marks.has("is_also"):
        marks = marks.but(may_be_each=True)  # "With the cabbage, and the corn too"
    if is_after_so_many and _is_a_state(marks):
        return fused(mark, marks, LOOSE)  # "After three turns alone" has a wording of its own.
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
    is_from_a_bank = mark.get("origin", F()).has("is_new") and next(iter(marks), "") == "company"
    is_on_your_bank = (
        mark.keys() == {"company"}
        and marks == {"spots": REACHED}
        and all(map(_is_a_headcount, mark["company"]))
    )
    if is_from_a_bank or is_on_your_bank or (may_fill_the_place and mark.has("is_new")):
        mark = mark.but(is_on_it=True)
    if may_fill_the_place and any(map(_is_a_headcount, marks["company"])):
        mark = mark.but(may_count_itself=True)
    is_a_way = mark.has("is_vague") and mark.get("form") == "ing" and marks.has("across")  # "Going across"
    return fused(mark, marks, LOOSE if may_be_part_of_it or is_a_way else F())


def _is_part_of(mark: F, marks: F) -> bool:
    """Whether the two are one phrase, which has a wording and a meaning of its own."""
    # "On its third ride with the wolf"
    rides = [*mark.get("rides", ()), *(cause for _, cause in mark.get("when", ()) if isinstance(cause, F))]
    is_an_nth_ride = any(ride.keys() == {"subject", "spots", "repeat"} for ride in rides)
    first_feature = marks.but(*[*marks][1:])
    if is_an_nth_ride and says_with_whom(first_feature) and not marks.has("spots", "there"):
        return True
    # "In the boat or on a bank without you"
    if mark.has("either", "is_listed") and (marks.get("absent") == (PLAYER,) or marks.has("is_relative")):
        return True
    # "On a bank that has the fox but not the hen"
    if (
        any("has" in about for about in mark.get("about", ()))
        and first_feature.has("absent")
        and marks.has("is_faint")
    ):
        return True
    # "With nobody to watch them"
    denied = [noun.parts[0] for noun in mark.get("company", ()) if noun.kind == "none"]
    if "purpose" in marks and any(map(is_anyone, denied)):
        return True
    # "With you across the river", "over on the other side"
    is_beyond = first_feature.has("across", "opposite")
    if (mark.get("company") == (PLAYER,) and is_beyond) or (
        mark.has("is_a_particle")
        and (marks.has("opposite") or (mark.has("across") and marks == {"spots": REACHED}))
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
    # "To a bank with the wolf", "when you land on the far bank"
    is_some_bank = mark.get("destination", F()).has("is_new")
    if (is_some_bank and (first_feature.has("company", "alone") or marks.has("on_it"))) or (
        mark.has("is_yours") and first_feature.has("spots") and marks["spots"] <= BANKS
    ):
        return True
    # "With the hen still over there"
    if mark.has("company") and first_feature.has("still") and marks.has("there", "across", "side"):
        return True
    # "Alone apart from you"
    if mark.has("alone") and _is_apart_from_you(marks):
        return True
    # "There to fight over"
    if "purpose" in mark and marks.has("is_a_particle"):
        return True
    # "Within three crossings after its first ride"
    if "deadline" in mark and "when" in first_feature:
        return True
    # "Once every three trips", "empty boat included"
    if (
        mark.has("repeat")
        and marks.keys() == {"during"}
        and "loose" not in marks
        and recurring(marks["during"][0])
    ) or (mark.has("empty") and marks.has("anywhere")):
        return True
    if mark.keys() == {"repeat"} and marks.keys() == {"timing", "trip"} and is_every_nth(marks):
        return True  # "Once in every four trips"
    # "Having ridden with the cat"
    if any("is_gerund" in also for also in mark.get("also", ())):
        return True
    if _starts_another_pair(mark, marks):
        return True
    # "Any pet including the cat"
    if any(noun.word in ("any", "each") for noun in mark.get("company", ())) and first_feature.has(
        "including"
    ):
        return True
    # "Without the dog having ridden"
    return "absent" in mark and any("is_gerund" in also for also in marks.get("also", ()))


def _is_apart_from_you(marks: F) -> bool:
    return marks.has("apart") and marks.get("source") == (PLAYER,)


def _after_a_comma(mark: F, marks: F) -> F | None:
    """ ", also in the boat" widens the rule, where any other mark narrows it."""
    if "is_also" in marks or marks.keys() == {"follows"} or (marks.has("only") and marks.has("company")):
        return None
    return fused(mark, marks, F() if marks.has("whether", "anywhere") else LOOSE)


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
    if rest and (rest.get("absent") == (PLAYER,) or rest.has("is_relative")) and first.get("spots") == BOAT:
        return None  # The boat is never without the player.
    is_parallel = next(iter(mark)) == next(iter(other))
    return fused(F(either=((first, other),), loose=(1,) if is_parallel else (1, 1)), rest or F())


def _is_a_state(marks: F) -> bool:
    """Whether it is something that can last, such as "alone" or "on the far bank"."""
    is_ashore = marks.get("spots") != BOAT and not marks.has("form", "repeat", "timing", "landed", "when")
    return is_ashore and marks.has("alone", "together", "apart", "left", "spots")


def _starts_another_pair(mark: F, marks: F) -> bool:
    """In "with the goat or the hen with the fox", the hen is no more company."""

    def ends_in_a_list(role: str) -> bool:
        return any(noun.word == "or" or noun.kind == "and" for noun in mark.get(role, ()))

    def goes_on(role: str) -> bool:
        is_next = next(iter(marks), "") in (role, "alone")
        return is_next and any(noun.kind == "named" for noun in marks.get(role, ()))

    riders = [cause.get("subject", PLAYER) for _, cause in mark.get("when", ()) if isinstance(cause, F)]
    if next(iter(marks), "") == "when" and any(noun.word == "or" or noun.kind == "and" for noun in riders):
        return True
    if ends_in_a_list("company") and next(iter(marks), "") == "now":
        return True
    return (ends_in_a_list("company") and goes_on("company")) or (
        ends_in_a_list("absent") and (goes_on("company") or goes_on("absent"))
    )


def _lasting(mark: F, number: int) -> F | None:
    is_a_while = _is_a_state(mark) and number > 1
    return mark.but(repeat=Repeat(number, in_a_row=True), may_be_in_total=True) if is_a_while else None
