"""What some third party forbids or allows: "the troll won't let the pig cross alone"."""

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.phrases.demands import (
    banned,
    banned_deed,
    capped,
    order_to,
)
from roundsmith.games.river.language.sentences.prose.phrases.words import BANS, THE_BOAT
from roundsmith.games.river.language.sentences.prose.tree import Noun, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_FORBIDS = "(bans|ban|forbids|forbid|prohibits|outlaws|do not allow)"


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "demand",
        _kept_out,
        f"{_FORBIDS} {{noun}} from boat {{marks}}",
    )
    add("demand", banned_deed, f"{_FORBIDS} [you from] {{act}}")
    add("demand", lambda trip: banned(trip.but(**THE_BOAT)), f"{_FORBIDS} {{trip}}")
    add(
        "demand",
        lambda act, **_: None if "negated" in act else order_to(act.but(negated=True)),
        "[{who:thing}] ((will|do) not (let you|allow you to)|(forbids|forbid) you to) {act}",
    )
    add(
        "demand",
        _imposed,
        f"[{{who:thing}}] {_FORBIDS} {{thing}} from {{predicate}}",
        "[{who:thing}] (will|do) not let {thing} {predicate}",
    )
    add(
        "demand",
        lambda note: (cap := capped(note)) and cap.but("is_implied", "loose", is_imposed=True),
        "(allows|permits|accepts) {note}",
    )


def _imposed(thing: Noun, predicate: F, **_: Noun) -> F | None:
    """ "The troll forbids the cat from riding alone"."""
    is_a_rule = predicate.has("company", "alone", "absent", "timing", "repeat")
    asks = (
        None
        if not is_a_rule or predicate.has("modal", "negated", "have", "only")
        else fused(predicate.but("form"), BANS)
    )
    return F(topic=F(subject=thing), asks=asks, is_imposed=True) if asks else None


def _kept_out(noun: Noun, marks: F) -> F | None:
    asks = fused(BANS, F(spots=BOAT, moves=True), marks)
    return F(topic=F(subject=noun), asks=asks, is_imposed=True) if asks and marks.has("timing") else None
