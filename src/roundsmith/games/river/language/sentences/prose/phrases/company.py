"""Phrases that say with whom, and without whom."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.determiners import counted
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING, pooled, with_traits
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    SELF,
    THEM,
    in_role,
)
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    denied,
    fused,
    is_a_range,
    is_numbered,
    is_single,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_WITH = (
    "([along] with|near|next to|beside|alongside|in company of|accompanied by|in same (place|spot) as"
    "|watching|guarding)"
)
WHOEVER_ELSE = (
    "(whatever|whoever|(no matter|regardless of) (what|who)) [else]"
    " ((is|'s|may be) (in (boat|it)|on it|aboard|on board|there|around|about|present|with them)"
    "|you (carry|is carrying))"
    "|with or without (a third|others|anything else|company)"
)
ARRIVALS = (
    "([your|its] (cargo|load|passengers)|[new] arrivals|newcomers|what you [just] (brought|landed|unloaded))"
)
_BESIDES = "(but|except [for]|besides|other than|apart from)"
_BUT = "(only|just|(nothing|nobody|no one) (but|except|besides))"


def add_phrases(grammar: Grammar) -> None:
    _add_goods(grammar)
    _add_with_and_without(grammar)
    _add_members(grammar)
    _add_alone(grammar)
    _add_remarks(grammar)


def _add_goods(grammar: Grammar) -> None:
    grammar.add("goods", lambda noun: F(object=noun), "{noun}")
    grammar.add(
        "goods",
        lambda noun: None if is_numbered(noun) else F(object=noun, alone=True, together=True, is_just=True),
        f"{_BUT} {{noun}}",
        "{noun} only",
    )
    grammar.means("goods", F(laden=True, spots=BOAT, loose=(1,)), "cargo|(a|any) (load|boatload)")
    grammar.add(
        "goods",
        lambda noun: F(object=noun) if is_single(noun) and not is_numbered(noun) else None,
        "{noun} between them",
    )


def _add_with_and_without(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "mark",
        lambda burden: burden.but(spots=BOAT, of_place=True),
        "with {burden} (aboard|on board|in boat)",
    )
    add("mark", _with, f"{_WITH} {{goods}} [for company]")
    add("mark", lambda goods: fused(_with(goods), F(together=True)), "together with {goods}")
    add("mark", lambda thing, **_: F(company=(thing,)), "around {thing} {after_trusted}")
    add("mark", lambda noun: F(company=(noun,), is_as=True), "as {noun}")
    add("mark", lambda noun: F(company=(noun,)), "keeping {noun} company")
    add("verb", lambda noun: F(company=(noun,), form="finite"), "(keep|keeps) {noun} company")
    add(
        "mark",
        lambda noun: None if noun == PLAYER else F(company=(noun,)),
        "(guarded|protected|escorted) by {noun}",
    )
    add("mark", lambda owner: F(spots=BOAT, beside=(owner,)), "in {owner} boat")
    grammar.means("mark", F(spots=BOAT, there=True), "as [a] (boatmate|boat mate|shipmate|fellow passenger)")
    add(
        "mark",
        lambda noun: F(absent=(noun,)),
        "(without [even]|in absence of|minus) {noun} [being] [for company]",
    )
    add(
        "mark",
        lambda kind, at: F(absent=(replace(kind, kind="some", at=at),)),
        "without [even] a single {kind} {at}",
    )
    add("mark", lambda owner: F(absent=(owner,)), "in {owner} absence|out of {owner} sight")
    add("mark", lambda noun: F(company=(noun,), there=True), "in presence of {noun}|in {noun:owner} presence")
    add("mark", lambda noun: F(absent=(noun,), is_faint=True, loose=(1,)), "(but|and) not {noun}")
    add("mark", _away_from, "away from {noun}")
    add(
        "mark",
        lambda noun: F(absent=(noun,), spots=BOAT),
        "without (bringing|taking|carrying) {noun} [along]",
    )
    add("mark", _with_none, "{noun}")


def _add_members(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "mark",
        lambda noun: F(including=(noun,)),
        "(including|one of (them|which) (being|is)) {noun}|one of them {noun:thing}",
    )
    add(
        "mark",
        lambda noun: F(about=(F(has=(noun,)),)) if is_a_range(noun) and not noun.is_other else None,
        "in a (crowd|group) of {noun}",
    )
    add(
        "mark",
        lambda range, at: F(about=(F(has=(counted(range, ANYTHING, at),)),)),
        f"in a (crowd|group) of {{range}} {{at}} [,] {SELF} included",
    )
    add(
        "mark",
        _among,
        "among {noun}",
    )
    add("mark", lambda noun: F(including=(noun,)), "[with] {noun} among them", "{noun} included")
    add(
        "mark",
        lambda noun: F(none_is=noun) if is_single(noun) or noun.kind == "bare" else None,
        "(none|neither) of (them|which) [is|being] {noun}",
    )
    add("mark", lambda kind: F(all_are=kind), "(all|both) [of them|of which is] {kind}")
    add(
        "mark",
        lambda trait: F(all_are=with_traits(ANYTHING, (trait,))) if "weight" in trait else None,
        "(all|each|both|every one) of them {trait}",
    )
    add("mark", lambda noun: F(indifferent=(noun,)), "(with or without|regardless of) {noun}")
    add(
        "mark",
        lambda noun: None if noun.kind == "counted" else F(spared=(noun,), loose=(1,)),
        "(except [for]|other than|apart from|besides) {noun}",
    )
    add(
        "mark",
        lambda **_: F(purpose=True),
        f"[for ({THEM}|{{thing}})] to {{word}} [{{a:word}} [{{b:word}} [{{c:word}} [{{d:word}}]]]]",
        "to {word} with {clause_end}",
        "for (shade|warmth|comfort|protection|cover)",
        "as [a] {word} [for (you|{a:word})]",
        "for (him|her)",
    )


def _add_alone(grammar: Grammar) -> None:
    means = grammar.means
    means(
        "mark",
        F(alone=True),
        f"[all|completely|totally|entirely] (alone|by {SELF}|on (its|their|his|her|your) own)|solo",
    )
    means("mark", F(alone=True), "in private|unaccompanied|a (solo|private) (one|ride)")
    means("mark", F(alone=True, left=True, passive=True), f"left [all] to {SELF}")
    means("mark", F(is_stressed=True, loose=(1, 1)), SELF)
    means("mark", F(absent=(PLAYER,)), "not even you")
    means(
        "mark",
        F(loose=(1,)),
        f"{_BESIDES} you|(not counting|excluding) (you|{THEM}|{SELF})",
    )
    means("mark", F(besides_them=True, loose=(1,)), f"{_BESIDES} (those (two|2)|them)")
    means("mark", F(is_exact=True), "no more [,] [and] no (fewer|less)|, exactly ,")
    grammar.add(
        "mark",
        lambda number: F(is_exact=True, is_just_so_many=number),
        ", exactly {number} ,|OPEN exactly {number} CLOSE",
    )
    means(
        "mark",
        F(spots=BOAT, together=True, is_faint=True, loose=(1,)),
        "boat mates|boatmates|shipmates|fellow passengers",
    )
    means("mark", F(loose=(1,)), f"(counting|including) {ARRIVALS}|{ARRIVALS} (included|counted)")
    distinct = "(two|three|2|3) (different|separate|distinct) ({kind}|ones)"
    grammar.add(
        "mark", lambda **_: F(are_distinct=True), f"OPEN {distinct} CLOSE|, {distinct} ,|that is {distinct}"
    )
    grammar.add(
        "mark",
        lambda **_: F(purpose=True),
        f"(making|keeping|staring|looking|holding|distracting|scaring|calming) [at] {THEM} [{{word}}]",
        f"(keeping a eye on ({THEM}|objects)|egging {THEM} on)",
    )


def _add_remarks(grammar: Grammar) -> None:
    means = grammar.means
    grammar.add("mark", _one_of_so_many, "one of [exactly] {number} {kind} {at}")
    means(
        "mark",
        F(alone=True, together=True, loose=(1, 1)),
        "(just|only) (those (two|2|three|3) [of them]|them)|one on one",
    )
    means("mark", F(laden=True), "at least one (object|passenger)")
    means("mark", F(shares=True, together=True, passive=True), "shared")
    means(
        "mark",
        F(),
        WHOEVER_ELSE,
    )
    means("mark", F(together=True, passive=True), "mixed")
    means("mark", F(shares=True), "in company|accompanied")
    means("mark", F(), "along for company")
    means("mark", F(each=True), "both|all|each")
    means(
        "mark",
        F(),
        "at all|of any kind|whatever (it is|they is)|no matter (what|which)"
        "|(whichever|whatever|no matter which) (ones|two|three|2|3) [they is]",
    )
    grammar.add(
        "mark",
        lambda **_: F(any_one=True),
        "[whether [it (is|'s)]] same (one|ones|{kind}) or (not|different [ones]|another)"
        "|whether or not it (is|'s) same (one|{kind})|not necessarily same [one|ones"
        "|{kind}]|[at least one] each time|[not] even different ones",
    )


def _among(noun: Noun) -> F | None:
    if not is_a_range(noun):
        return None
    return F(company=(noun,)) if noun.is_other else F(company=(noun,), may_count_itself=True, loose=(1,))


def _away_from(noun: Noun) -> F:
    """What is away from the fox and the wolf is with neither."""
    if noun.kind == "and" and all(part.kind == "named" and is_single(part) for part in noun.parts):
        noun = replace(pooled(noun.parts), kind="some", at=noun.at, word="or")
    elif noun.word == "each":
        noun = replace(noun, kind="some", word="any")
    return F(absent=(noun,), is_faint=True, is_parted=True, loose=(1,))


def _with(goods: F) -> F | None:
    if goods == {"object": denied(PLAYER)}:
        return F(absent=(PLAYER,))
    if not goods.has("is_place", "is_trip"):
        return in_role("company", goods) if "object" in goods else goods.but(of_place=True, loose=(1,))
    if goods.has("empty", "full"):
        return fused(goods.but("is_trip", "is_load"), F(spots=BOAT))
    is_a_described_load = goods.keys() - {"is_trip", "loose"} == {"is_load", "about"}
    if not is_a_described_load:
        return None
    return goods.but("is_trip", "is_load", spots=BOAT, with_load=True, loose=(1,))


def _with_none(noun: Noun) -> F | None:
    """ "The goat aboard, no wolf". A plain "nothing" is too vague to stand without "with"."""
    if noun.kind != "none":
        return None
    missing = noun.parts[0]
    is_vague = missing.kind == "some" and not (missing.members or missing.is_other or missing.is_aboard)
    return None if is_vague else F(company=(noun,), loose=(1,))


def _one_of_so_many(number: int, kind: Noun, at: int) -> F:
    among = F(including=(replace(kind, kind="counted", at=at, range=Range(number, number)),))
    return among.but(spots=BOAT) if kind.is_aboard else among
