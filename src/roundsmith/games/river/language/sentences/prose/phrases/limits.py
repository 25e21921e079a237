"""Phrases that limit a rule: "if...", "unless...", "except on the way back"."""

from roundsmith.games.river.language.sentences.prose.phrases.endings import ending_with
from roundsmith.games.river.language.sentences.prose.phrases.on_trips import recurring
from roundsmith.games.river.language.sentences.prose.phrases.words import LOOSE
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Joined,
    Logic,
    Noun,
    amounts_in,
    frames_in,
    fused,
    has_a_ceiling,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_LIMITING = {
    "if": "if|when|whenever|(any|every|each) time [that]|anytime|as soon as|(moment|instant|second) [that]"
    "|in case|(assuming|supposing) [that]|given that",
    "provided": "only (if|when|while|where)|(provided|providing) [that]|(as|so) long as|on condition that",
    "unless": "unless|except [for] (if|when|while|where)|[though] (not|never) (if|when|while)",
    "while": "while",
    "once": "once|only (after|once)",
    "until": "[only] until",
}


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    for kind, words in _LIMITING.items():
        grammar.means("limiting", kind, words)
    add("limit", _limited, "{kind:limiting} [,] {facts}")
    add("limit", lambda kind, elided: (kind, fused(elided, LOOSE)), "{kind:limiting} {elided}")
    add(
        "limit",
        lambda kind, elided, facts: (kind, Joined("and", (elided, _maybe_a_second_rule(facts)))),
        "{kind:limiting} {elided} [,] (and|but) {facts}",
    )
    add("limit", _on_two_banks, "with {first:note} [,] and {second:note}")
    add(
        "limit",
        _landing_that_leaves,
        "(after|on|at) {trip:trip_itself} (that|which) ((leaves|puts|finds) {noun} {marks}"
        "|ends with {facts})",
    )
    add("limit", _wherever, "wherever {facts}")
    add("limit", lambda clause: ("if", clause), "should {clause}")
    add(
        "limit",
        lambda clause: (
            ("if", clause) if clause.has("is_occasion", "follows") and not _says_what_fits(clause) else None
        ),
        "[only] {clause}",
    )
    add("limit", _for_doing, "(for|by) {act}")
    add(
        "limit",
        lambda elided: (
            ("if", elided)
            if elided.get("form") == "ing" and not elided.has("follows", "first", "last")
            else None
        ),
        "(on|upon) {elided}",
    )
    add(
        "limit",
        _except,
        "(except [for]|[but|though] (not|never)|apart from|other than|save|excluding) {marks}",
    )
    add("limit", lambda marks, **_: ("provided", marks), "only {marks}", "just {marks:where} {after_but}")
    add("where", lambda marks: marks if marks.has("side", "timing") else None, "{marks}")


def _limited(kind: str, facts: Logic) -> tuple[str, Logic] | None:
    """ "Until crossing 4" is a time, and has a phrase of its own."""
    is_a_date = isinstance(facts, F) and facts.keys() <= {"timing", "actor", "spots", "loose", "is_ordinal"}
    is_how_often = kind == "once" and is_a_date and isinstance(facts, F) and recurring(facts)
    return None if (kind == "until" and is_a_date) or is_how_often else (kind, facts)


def _on_two_banks(first: F, second: F) -> tuple[str, Logic] | None:
    """ "With the dog on one bank and the wolf on the other"."""
    are_placed = "subject" in first and "spots" in first and "subject" in second and "opposite" in second
    return ("if", Joined("and", (first, second))) if are_placed else None


def _landing_that_leaves(
    trip: F, noun: Noun | None = None, marks: F | None = None, facts: Logic | None = None
) -> tuple[str, Logic] | None:
    state = marks.but(subject=noun) if marks else facts
    ending = state and ending_with(trip, state)
    return ("if", ending) if ending and "is_load" not in trip else None


def _for_doing(act: F) -> tuple[str, Logic] | None:
    """The player is fined "for leaving the goat", but a hen catches fleas "by riding with the dog"."""
    may_be_an_objects = act.has("moves") and act.has("company", "alone") and not act.has("carried")
    return ("if", act) if act["form"] == "ing" and not may_be_an_objects else None


def _wherever(facts: Logic) -> tuple[str, Logic] | None:
    """ "Wherever you are" limits nothing."""
    is_about_the_player = any(frame.get("subject") == PLAYER for frame in frames_in(facts))
    return None if is_about_the_player else ("if", facts)


def _except(marks: F) -> tuple[str, F] | None:
    if marks.has("repeat") and marks.has("company"):
        return None  # "Never five trips in a row with something aboard" is a ban.
    is_a_circumstance = marks.has(
        "spots",
        "timing",
        "during",
        "company",
        "rides",
        "deadline",
        "either",
        "now",
        "alone",
        "repeat",
        "first",
        "last",
    )
    return ("unless", marks) if is_a_circumstance else None


def _maybe_a_second_rule(facts: Logic) -> Logic:
    """ "It eats the corn when unattended, and the pig does too"."""
    return (
        facts.but(may_be_each=True)
        if isinstance(facts, F) and facts.has("is_also") and not facts.has("be")
        else facts
    )


def _says_what_fits(clause: F) -> bool:
    """As "from then on it carries only two objects" does, which is no condition."""
    is_a_cap = has_a_ceiling(clause) or any(numbers.is_only for numbers in amounts_in(clause))
    return clause.has("fits") or (is_a_cap and clause.has("onward"))
