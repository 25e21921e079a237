"""Phrases that name a bank: "the far bank", "the bank you left", "a bank holding two pets"."""

from dataclasses import replace
from functools import partial

from roundsmith.games.river.language.claims import BANKS, BOAT, REACHED, UNATTENDED
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BANK,
    EXACTLY,
    IS,
    SELF,
    THAT,
    UNWATCHED,
    in_role,
    plus,
    pronoun,
)
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, fused, leaves, nouns_in
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

FAR, START = F(spots=BANKS, side="far"), F(spots=BANKS, side="start")
LEFT_BANK, LANDING_BANK = F(spots=UNATTENDED), F(spots=REACHED)
_YOU = "(you|boat|it)"
_GONE = (
    "(left [behind|from]|(rowed|sailed|walked|pushed|pulled) (away|off) from|(came|come) from|departed [from]"
    "|set (off|out) from)"
)
_BEHIND = (
    f"behind [you|him]|[that] {_YOU}"
    f" (leave|leaves|{IS} (leaving|departing)|(depart|departs)|(row|sail|walk) away) [from|behind]"
    f"|[that] {_YOU} [have|'s] [just] {_GONE}|[that] you is (not [standing] (on|at)|away from|absent from)"
    "|where you is (not|absent|away)|(opposite [to|from]|away from|across from) you"
    "|(being|just) left [behind]"
)
_AHEAD = (
    f"[that|where] {_YOU} (land|lands|arrive|arrives|[have|'s] [just] (landed|arrived)) [on|at]"
    "|ahead [of you]"
    f"|[that] {_YOU} (reach|reaches|[have] [just] reached)|[that] you is [standing] (on|at)|where you is"
)
_NOT_YET_REACHED = "[that] (you|boat) is (heading|headed|going|rowing) (to|for|towards)"


def add_phrases(grammar: Grammar) -> None:
    _add_banks(grammar)
    _add_relatives(grammar)
    _add_contents(grammar)
    _add_held(grammar)


def _add_banks(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    means("which_bank", F(is_new=True), "a|any|one|some|whichever")
    means("which_bank", F(is_new="either"), "either")
    means("which_bank", F(together=True), "[one and] same|a single")
    means("which_bank", F(there=True), "that [same]|this")
    means("which_bank", LANDING_BANK, "your [own]")
    add("which_bank", lambda owner: F(beside=(owner,)), "{owner}")
    means("sort_of_bank", LEFT_BANK, f"{UNWATCHED}|departure|abandoned")
    means(
        "sort_of_bank", LANDING_BANK, f"{EXACTLY} same attended|attended|arrival|landing|supervised|watched"
    )
    means("sort_of_bank", FAR, "far|destination|goal|finish|finishing|target")
    means("sort_of_bank", START, "starting|start|near|original|home")
    means("sort_of_bank", F(opposite=True), "other|opposite")
    means("sort_of_bank", F(apart=True), "different|separate")
    add("bank_itself", plus(spots=BANKS), f"[{{which_bank}}] [{{sort_of_bank}}] {BANK}")
    add("bank", fused, "{bank_itself} [{of_bank}]")
    add("bank", _that_one, "({sort:sort_of_bank} one|one {sort:of_bank}) ({after_banks}|{after_bank})")
    add("bank", lambda **_: LEFT_BANK, "one without you {after_banks}")
    add("of_bank", fused, "{bank_is} [[,] [and|but] {of_bank}]")


def _that_one(sort: F, **_: bool) -> F | None:
    """ "The unattended one", once the banks have been spoken of."""
    return fused(sort, F(spots=BANKS, loose=(1,))) if "spots" in sort and not sort.has("about") else None


def _add_relatives(grammar: Grammar) -> None:
    add = grammar.add
    grammar.means("bank_is", LEFT_BANK, _BEHIND)
    grammar.means("bank_is", LANDING_BANK, _AHEAD)
    grammar.means("bank_is", LANDING_BANK.but(waiting=True), _NOT_YET_REACHED)
    add(
        "bank_is",
        lambda at: F(beside=(pronoun("they", at),)),
        "[that] they [both] (share|is [both] on) {at}",
    )
    add(
        "bank_is",
        lambda noun: F(beside=(noun,)),
        f"[that] {{noun}} {IS} [standing] on",
        f"where {{noun}} {IS}",
    )
    add(
        "bank_is",
        lambda noun: F(spots=REACHED, lands=(noun,)),
        f"[where|that] {{noun}} (lands [on]|arrives [at]|({IS}|gets) (dropped off|landed|delivered|unloaded)"
        f"|{IS} (heading|headed|going) (for|to|towards))",
        "where you (land|drop [off]|unload) {noun} [off]",
    )
    add(
        "bank_is",
        lambda noun: F(spots=UNATTENDED, lands=(noun,)),
        f"[that] {{noun}} ({IS} leaving|leaves|[have|'s] [just] left|set (off|out) from)",
    )
    add("bank_is", lambda facts: F(where=(facts,), loose=(1,)), "(where|on which) {facts}")
    add(
        "bank_is",
        _opposite,
        "(opposite [to|from]|across from) ({noun}|{noun:owner}|[one] [that] {noun} is on)",
    )
    add(
        "bank_is",
        lambda noun: F(spots=REACHED, waits=(noun,)),
        f"[that] {{noun}} ({IS} waiting|was already [waiting]) (on|at)",
    )
    add("bank_is", lambda noun: F(absent=(noun,)), f"[that] {{noun}} {IS} not on", f"where {{noun}} {IS} not")
    add("bank_is", _holding_now, "{contents}")
    add(
        "bank_is",
        lambda contents: _holding_now(contents) if contents.get("form") == "past" else None,
        "{contents} before ((he|she|it|you|they|boat) (arrived|landed|got there)|[that|this] landing)",
    )
    add(
        "bank_is",
        lambda first, second: F(about=(first, second)) if first.has("has") and second.has("tests") else None,
        f"{THAT} {{first:predicate}} [,] (and|but) {{second:predicate}}",
    )
    add(
        "bank_is",
        lambda noun: F(spots=UNATTENDED, about=(F(has=(noun,)),)),
        "[that] you (leave|[have] left) {noun} on",
        "where you (leave|[have] left) {noun}",
    )


def _opposite(noun: Noun) -> F | None:
    return None if noun == PLAYER else F(opposite=True, source=(noun,))


def _holding_now(contents: F) -> F | None:
    """Only for an arrival is it plain when a bank "had nothing on it"."""
    if contents.get("form") != "past":
        return F(about=(contents,))
    before = contents.but("earlier", form="finite", waiting=True, spots=REACHED)
    return F(held_before=(before,)) if "has" in contents else None


def _add_contents(grammar: Grammar) -> None:
    """What a bank or a boat has on it."""
    add = grammar.add
    add("contents", lambda held: held, "{held}")
    add("contents", lambda predicate: predicate, f"{THAT} {{predicate}}")
    add(
        "contents",
        plus(measure="weight"),
        "whose [total|combined] [cargo|load] weight [{included}] {predicate}",
    )
    add("contents", lambda predicate: predicate.but(measure="size"), "whose [total] (cargo|load) {predicate}")
    add("contents", lambda predicate: predicate.but(measure="crossing"), "whose number {predicate}")
    add(
        "contents",
        lambda kind, at, predicate: predicate.but(subject=replace(kind, at=at)),
        "whose {kind} {at} {predicate}",
    )
    add("contents", lambda weighing: weighing, "{weighing}")


def _held(goods: F, **more: F) -> F | None:
    """ "Cargo" is something aboard here, and no trip."""
    return None if goods.keys() == {"is_trip", "is_load"} else fused(in_role("has", goods), **more)


def _held_in_all(goods: F, **more: F) -> F | None:
    """ "Objects weighing 2 in total" do not weigh that each."""
    nouns = (part for noun, _ in nouns_in(goods) for part in leaves(noun))
    return None if any("weight" in trait for noun in nouns for trait in noun.traits) else _held(goods, **more)


def _add_held(grammar: Grammar) -> None:
    grammar.add(
        "held",
        _held,
        "(holding|containing) {goods} [on it|in it|aboard|on board] [{included}]",
        "with {goods} (on|in) it [{included}]",
        "with {goods} {included}",
    )
    grammar.add("held", _held_in_all, "with {goods} [(on|in) it] in (total|all) [{included}]")
    grammar.add(
        "held",
        partial(_held, boat=F(spots=BOAT)),
        "carrying {goods} [on it|in it|aboard|on board] [{included}]",
    )
    grammar.means(
        "included",
        F(including=(pronoun("topic", 0),)),
        f"[,] (({SELF}|him|her|it|(his|hers|her|its) [own] [weight]) included"
        f"|(including|counting) ({SELF}|him|her|it|those (two|2))) [,]",
    )
    grammar.add(
        "held",
        lambda noun, other: F(has=(noun, other)) if "none" in (noun.kind, other.kind) else None,
        "with {noun} on it [,] (but|and) [with] {other:noun} [on it]",
    )
