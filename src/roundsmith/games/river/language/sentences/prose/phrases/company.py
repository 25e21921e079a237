"""Phrases that say with whom, and without whom."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, UNATTENDED, Range
from roundsmith.games.river.language.sentences.prose.phrases import words as w
from roundsmith.games.river.language.sentences.prose.phrases.words import SELF, THEM, in_role
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, fused, is_numbered
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_WITH = (
    "([along] with|near|next to|beside|alongside|in company of|accompanied by|in same (place|spot) as"
    "|watching|guarding)"
)
_BUT = "(only|just|(nothing|nobody|no one) (but|except|besides))"


def add_phrases(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    add("goods", lambda noun: F(object=noun), "{noun}")
    add(
        "goods",
        lambda noun: None if is_numbered(noun) else F(object=noun, alone=True, together=True, is_just=True),
        f"{_BUT} {{noun}}",
        "{noun} only",
    )
    means("goods", F(laden=True, spots=BOAT, loose=(1,)), "cargo")
    add(
        "mark",
        lambda burden: burden.but(spots=BOAT, of_place=True),
        "with {burden} (aboard|on board|in boat)",
    )
    add("mark", _with, f"{_WITH} {{goods}} [for company]")
    add("mark", lambda goods: fused(_with(goods), F(together=True)), "together with {goods}")
    add("mark", lambda noun: F(company=(noun,), is_as=True), "as {noun}")
    add(
        "mark",
        lambda noun: F(absent=(noun,)),
        "(without [even]|in absence of|minus) {noun} [being] [for company]",
    )
    add("mark", lambda noun: F(absent=(noun,), is_faint=True, loose=(1,)), "(away from|(but|and) not) {noun}")
    add(
        "mark",
        lambda noun: F(absent=(noun,), spots=BOAT),
        "without (bringing|taking|carrying) {noun} [along]",
    )
    add(
        "mark",
        lambda noun: (
            F(company=(noun,), loose=(1,))
            if noun.kind == "none"
            and (
                noun.parts[0].members
                or noun.parts[0].is_other
                or noun.parts[0].is_aboard
                or noun.parts[0].kind != "some"
            )
            else None
        ),
        "{noun}",
    )
    add("mark", lambda noun: F(including=(noun,)), "(including|one of (them|which) (being|is)) {noun}")
    add("mark", lambda noun: F(including=(noun,)), "[with] {noun} among them", "{noun} included")
    add("mark", lambda kind: F(all_are=kind), "(all|both) [of them|of which is] {kind}")
    add("mark", lambda noun: F(indifferent=(noun,)), "(with or without|regardless of) {noun}")
    add(
        "mark",
        lambda noun: F(spared=(noun,), loose=(1,)),
        "(except [for]|other than|apart from|besides) {noun}",
    )
    add(
        "mark",
        lambda **_: F(purpose=True),
        f"[for {THEM}] to {{word}} [{{a:word}} [{{b:word}} [{{c:word}} [{{d:word}}]]]]",
        "as a {word}",
        "for (him|her)",
    )
    means(
        "mark",
        F(alone=True),
        f"[all|completely|totally|entirely] (alone|by {SELF}|on (its|their|his|her|your) own)|solo",
    )
    means("mark", F(alone=True), "in private|unaccompanied")
    means("mark", F(absent=(PLAYER,)), "not even you")
    means(
        "mark",
        F(loose=(1,)),
        f"(but|except [for]|besides|other than|apart from) (you|those (two|2)|them)|(not counting|excluding) (you|{THEM}|{SELF})",
    )
    means("mark", F(is_exact=True), "no more [,] [and] no (fewer|less)")
    distinct = "(two|three|2|3) (different|separate|distinct) ({kind}|ones)"
    add("mark", lambda **_: F(), f"OPEN {distinct} CLOSE|, {distinct} ,|that is {distinct}")
    add(
        "mark",
        lambda **_: F(purpose=True),
        f"(making|keeping|staring|looking|holding|distracting|scaring|calming) [at] {THEM} [{{word}}]",
    )
    add(
        "mark",
        lambda number, kind, at: F(
            including=(replace(kind, kind="counted", at=at, range=Range(number, number)),),
            **({"spots": BOAT} if kind.is_aboard else {}),
        ),
        "one of [exactly] {number} {kind} {at}",
    )
    means(
        "mark",
        F(alone=True, together=True, loose=(1, 1)),
        "(just|only) (those (two|2|three|3) [of them]|them)",
    )
    means("mark", F(laden=True), "at least one (object|passenger)")
    means("mark", F(shares=True, together=True, passive=True), "shared")
    means(
        "mark",
        F(),
        "(whatever|no matter what|regardless of what) [else] (is (in boat|aboard|on board|there)|you (carry|is carrying))",
    )
    means("mark", F(shares=True), "in company|accompanied")
    means("mark", F(each=True), "both|all|each")
    means("mark", F(), "at all|of any kind|whatever (it is|they is)|no matter (what|which)")
    means(
        "mark",
        F(any_one=True),
        "[whether] same one or not|not necessarily same [one|ones]|at least one each time",
    )
    add(
        "sole",
        _sole,
        "[your|its|boat 's] [those|very] (only|sole|lone|last|single) [{number}] {kind} [left|remaining]",
    )
    add("sole", _sole, "[your|its|boat 's] [those] (only|sole) ({number} [ones]|one|ones) [left|remaining]")
    add(
        "sole",
        lambda: F(alone=True, together=True, spots=BOAT),
        "[your|its|boat 's] ((only|sole|whole|entire) cargo|(whole|entire) (load|boatload))",
    )
    add(
        "sole",
        lambda group: F(
            absent=(replace(group, kind="some", is_other=True, traits=(F(but=w.pronoun("topic", 0)),)),),
            together=True,
            is_sole=True,
        ),
        "(only|sole) other {group}",
    )
    add("mark", lambda **_: F(or_more=True), ", or [all] {number} ,", ", or [all] {number}")
    means(
        "sole", F(alone=True, together=True), "all ((there|that) is|that is left)|last one (left|remaining)"
    )
    add("sole", lambda owner: F(alone=True, company=(owner,)), "{owner} (only|sole) (companion|company)")
    means("sole", F(alone=True, together=True, with_its_owner=True), f"(only|sole) other {w.OBJECTS}")
    means("mark", F(spots=BOAT, there=True), "(third|other) passenger")
    means("mark", F(only=True, loose=(1,)), "only")
    add("mark", lambda sole: sole, "[as] {sole}")
    add(
        "goods",
        lambda: F(spots=BOAT, alone=True, is_place=True),
        f"[whole] boat [all] to {SELF}",
    )
    add(
        "goods",
        lambda: F(spots=UNATTENDED, alone=True, together=True, is_place=True),
        f"[a] [whole] [{w.UNWATCHED}] {w.BANK} [all] to {SELF}",
    )
    add("mark", lambda included: included.but(includes_itself=True, loose=(1,)), "{included}")


def _with(goods: F) -> F | None:
    if goods.has("is_place", "is_trip"):
        return (
            fused(goods.but("is_trip", "is_load"), F(spots=BOAT))
            if goods.has("empty", "full")
            else goods.but("is_trip", "is_load", spots=BOAT, with_load=True, loose=(1,))
            if goods.has("is_load")
            and goods.keys() <= {"is_trip", "is_load", "about", "loose"}
            and "about" in goods
            else None
        )
    return in_role("company", goods) if "object" in goods else goods.but(of_place=True, loose=(1,))


def _sole(number: int = 0, kind: Noun | None = None) -> F:
    if kind is None or (kind.members is None and not kind.traits):
        aboard = F(spots=BOAT) if kind and kind.is_aboard else F()
        return aboard.but(
            alone=True, together=True, is_sole=True, **({"so_many": Range(number, number)} if number else {})
        )
    return F(absent=(replace(kind, kind="some", is_other=True),), together=True, is_sole=True)
