"""A second demand that leaves out what the first has said: "and neither can the fox", "or go back"."""

from roundsmith.games.river.language.sentences.prose.phrases.words import BANS
from roundsmith.games.river.language.sentences.prose.tree import Noun
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import word_set

_OF_COMPANY = word_set("company absent alone together is_faint is_parted loose spots side timing trip is_new")


def add_phrases(grammar: Grammar) -> None:
    """`echoes` says what it takes from the first: the "subject", the "place", the "verb", or "all"."""
    add = grammar.add
    add("echo", _another_ban, "{predicate}")
    add(
        "echo",
        lambda mark: _echo("verb", BANS.but(**mark), only_after="ban") if mark.has("first", "last") else None,
        "{mark}",
    )
    add(
        "echo",
        lambda thing: _echo("all", F(), thing, only_after="ban"),
        "(neither|nor) (can|will|may) {thing}",
        "{thing} (can|will|may) not either",
    )
    add("echo", lambda thing: _echo("all", F(), thing), "(so must|same [goes] for) {thing}")
    add("echo", lambda predicate: _another_ban(predicate, "any"), "(never|not) {predicate}")
    add(
        "echo",
        lambda noun, **_: _echo("all", F(), noun, only_after="permit"),
        "{noun} (can|may) not {clause_end}",
    )
    add("echo", _another_pair, "[nor] {thing} {marks}")
    add(
        "echo",
        lambda marks: (
            _echo("place", BANS.but(**marks), only_after="limit") if marks.keys() == {"company"} else None
        ),
        "(not|never) {marks} [either]",
    )
    add("echo", lambda order: _echo("verb", order, only_after="order"), "{order}")
    grammar.means("echo", _echo("swap", F()), "vice versa|other way (round|around)")


def _echo(shares: str, asks: F, subject: Noun | None = None, only_after: str = "") -> F:
    echo = F(asks=asks, echoes=shares, only_after=only_after)
    return echo.but(topic=F(subject=subject)) if subject else echo


def _another_ban(predicate: F, only_after: str = "ban") -> F | None:
    is_a_bare_verb = predicate.has("finite") and not predicate.has(
        "modal", "negated", "have", "only", "past", "is_active"
    )
    return _echo("subject", BANS.but(**predicate), only_after=only_after) if is_a_bare_verb else None


def _another_pair(thing: Noun, marks: F) -> F | None:
    is_about_company = next(iter(marks), "") in ("company", "absent", "alone", "together") and (
        marks.has("company", "absent") and marks.keys() <= _OF_COMPANY
    )
    if marks.has("when", "first", "last") and marks.keys() <= {"when", "first", "last"}:
        return _echo("verb", marks, thing, only_after="order")
    return _echo("verb", marks, thing) if is_about_company else None
