"""Whom a clause is about: its subject and its object."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, UNATTENDED, Not, Past, aboard
from roundsmith.games.river.language.sentences.plain.meaning.roles import anything
from roundsmith.games.river.language.sentences.plain.wording.lexicon import BANK, THEM, TRIP
from roundsmith.games.river.language.sentences.plain.wording.modifiers import marked, numbered
from roundsmith.games.river.language.sentences.plain.wording.times import RIDE
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_subjects(grammar: Grammar) -> None:
    add = grammar.add
    add("subject", lambda crowd: F(subject=crowd), "{crowd}")
    add("subject", lambda crowd: F(subject=crowd, just=True, **numbered(crowd)), "(only|just) {crowd}")
    add(
        "subject",
        lambda kind: F(subject=(replace(kind, size=1),), every=True),
        "each [of] {kind}",
        "(each|every) {kind:things}",
    )
    add(
        "subject",
        lambda number, sort: F(subject=(replace(sort, size=number),), no=True),
        "no {number} [of] {sort}",
    )
    add("subject", lambda thing: F(subject=(thing,), no=True), "no {thing}")
    add(
        "subject",
        lambda thing: F(subject=(thing,), spots=BOAT, timing=(Not(Past(aboard(*thing.members), "earlier")),)),
        f"{{thing}} 's [very] first {RIDE}",
    )
    add(
        "subject",
        lambda crowd: F(subject=crowd, spots=BOAT, verbless=True),
        "a (boatload|load|cargo|boat full) of {crowd}",
    )
    grammar.means(
        "subject", F(actor="boat", spots=BOAT, follows="last"), f"[very] (next|following) ({TRIP}|load|boat)"
    )
    add("subject", lambda bank: bank.but(actor="bank"), "{bank}")
    grammar.means("subject", F(actor="you"), "you")
    grammar.means("subject", F(actor="boat"), "[a|any|your] boat")
    grammar.means("subject", F(actor="boat", spots=BOAT), f"(every|each) ({TRIP}|load|boat)")
    grammar.means(
        "subject", F(actor="boat", spots=BOAT, empty=True, verbless=True), f"(a|any) empty (boat|{TRIP})"
    )
    grammar.means(
        "subject", F(actor="boat", spots=BOAT, full=True, verbless=True), "(a|any) full (boat|load)"
    )
    add("object", lambda company: F(object=company), "{company}")
    add(
        "object",
        lambda crowd: F(object=crowd, alone=True, together=True),
        "(only|just|nothing but) {crowd}",
        "{crowd} and nothing else",
    )
    add(
        "subject",
        lambda cast: F(subject=(anything(cast),)),
        "(same (objects|passengers|anything)|[same] (object|passenger)) {cast}",
    )
    add(
        "object",
        lambda cast: F(object=(anything(cast),)),
        "(same (objects|passengers|anything)|[same] (object|passenger)) {cast}",
    )
    add(
        "object",
        lambda crowd: F(object=crowd, spots=UNATTENDED, from_bank=True),
        f"a {BANK} (with|(that|which) (have|holds|contains)) {{crowd}} [on it]",
    )
    add(
        "object",
        lambda cast: F(absent=(anything(cast),), is_else=True),
        "(nothing|nobody|no one) else {cast}",
    )
    add("object", lambda absent: F(absent=absent), "no [other] {absent}")
    grammar.means("object", F(spots=BOAT, empty=True, load=True), "a empty (boat|load)")
    grammar.means("object", F(spots=BOAT, full=True, load=True), "a full (boat|load)")
    grammar.means(
        "object", F(spots=BOAT, alone=True, load=True), "[whole] boat [all] to (itself|himself|herself)"
    )
    # Nonsense that format 1 read as "have no".
    add(
        "predicate",
        lambda absent, **tail: marked(F(be=True, absent=absent), **tail),
        f"do not have any no {{absent}} (near|with) {THEM} [{{tail}}]",
    )
