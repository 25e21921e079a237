"""Phrases that name a guard: "unless the dog stops him", "the dog protects the hen from the fox"."""

from dataclasses import replace

from roundsmith.games.river.language.sentences.prose.phrases.words import BANK, BANS, IS, THEM
from roundsmith.games.river.language.sentences.prose.tree import Noun, is_single, together
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_STOPS = (
    "((stops|stop|prevents|prevent) (it|this|that|him|her|them)|keeps (peace|order|them apart)"
    "|breaks (it|them) up|intervenes|steps in|(scares|chases) (it|him|her|them) (off|away))"
)
_PROTECTS = "(protects|protect|guards|guard|saves|save|defends|defend)"
_GUARDS = f"({_PROTECTS} {THEM}|(keeps|keep) {THEM} safe|{IS} (protecting|defending) {THEM})"
_IS_THERE = f"([(he|she|it) {IS}] (there|present|around|on that bank) [too|as well])"
_PREYING = "(eating|biting|killing|attacking|chasing|catching|hunting)"


def add_phrases(grammar: Grammar) -> None:
    _add_exceptions(grammar)
    _add_whole_rules(grammar)


def _add_exceptions(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "limit",
        lambda noun: ("unless", _is_there(noun)),
        f"{{noun}} (being (there|present|around) {_STOPS}|{_STOPS} (if|when) {_IS_THERE})",
        f"unless {{noun}} ({_GUARDS}|{_STOPS})",
        f"{{noun}} [will] {_GUARDS} (if|when) {_IS_THERE}",
    )
    add(
        "aside",
        _as_an_afterthought,
        f"[only] {{noun}} [there|on (that|same) bank] [will|can] ({_GUARDS}|{_STOPS}) {{clause_end}}",
        f"[only] {{noun}} [will|can] {_PROTECTS} {{ward:thing}} {{clause_end}}",
        f"having {{noun}} (there|around) {_STOPS} {{clause_end}}",
    )
    add(
        "aside",
        lambda thing: F(indifferent=thing),
        f"[not] even {{thing}} can {_STOPS}",
        f"{{thing}} can not {_STOPS}",
    )


def _add_whole_rules(grammar: Grammar) -> None:
    grammar.add(
        "saying",
        lambda guard, one, other: _unguarded(together((one, other)), guard),
        f"[only] {{guard:thing}} [can] ({_PROTECTS} {{one:thing}}"
        f"|keeps {{one:thing}} safe) from {{other:thing}}",
        f"{{one:thing}} {IS} (protected|guarded) from {{other:thing}} by {{guard:thing}}",
        f"[only] {{guard:thing}} [can] (stops|stop|keeps|keep|prevents|prevent) {{one:thing}} from {_PREYING}"
        " {other:thing}",
        f"{{one:thing}} {IS} [only] safe from {{other:thing}} ((as|so) long as|[only] (if|when"
        f"|while)) {{guard:choice}} {IS} (there|around|present|nearby|with {THEM}|on (that|same|its|his|her"
        f"|their) {BANK}) [too]",
    )
    grammar.add(
        "saying",
        lambda parts, guard, **_: _unguarded(together(parts), guard),
        "{parts:ands} need {guard:thing} [there|around] to (stop them [from]|keep them from) {word}",
    )


def _is_there(guard: Noun) -> F:
    return F(subject=guard, there=True, be=True, finite=True)


def _as_an_afterthought(noun: Noun, ward: Noun | None = None, **_: bool) -> F | None:
    """Of several that "can stop it", it is not plain how many it takes."""
    if noun.kind == "bare":
        noun = replace(noun, kind="some")
    if not (is_single(noun) and noun.members) or noun.word == "number":
        return None
    return F(exempt=_is_there(noun), ward=ward) if ward else F(exempt=_is_there(noun))


def _unguarded(pair: Noun, guard: Noun) -> F:
    return F(topic=F(subject=pair), asks=BANS.but(together=True, absent=(guard,), names_a_guard=True))
