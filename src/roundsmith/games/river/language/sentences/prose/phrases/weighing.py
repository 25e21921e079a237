"""Phrases that weigh and compare: "weighs over 5", "outnumber the pets", "the heaviest"."""

from dataclasses import replace
from functools import partial

from roundsmith.games.river.language.claims import BANKS, BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.margins import (
    LESS,
    MORE,
    SAME,
    as_heavy,
    plain_range,
    shifted,
    weighed_against,
)
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BANK,
    EXACTLY,
    IN_ALL,
    IS,
    LOOSE,
    SIDES,
    SUMMED,
    plus,
    pronoun,
    tested,
)
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Compare, Noun, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_EXTREMES = F(actor="extremes", finite=True, spots=BOAT)


def add_phrases(grammar: Grammar) -> None:
    _add_hefts(grammar)
    _add_verbs(grammar)
    _add_differences(grammar)
    _add_ranks(grammar)


def _add_hefts(grammar: Grammar) -> None:
    add = grammar.add
    add("heft", lambda amount: tested("weight", amount), "{amount}")
    add("heft", lambda amount: tested("weight", amount).but(summed=True), f"{{amount}} {SUMMED}")
    add("heft", weighed_against, "{margin:more} than {rival} [{by}]")
    add(
        "heft",
        lambda margin, at: tested("weight", margin, F(subject=pronoun("it", at), loose=(1, 1))),
        "{margin:more} {at}",
    )
    add("heft", partial(weighed_against, is_sum=True), f"{{margin:more}} {IN_ALL} than {{rival}}")
    add("heft", as_heavy, "{as_much} as {rival}")
    add(
        "heft",
        lambda marks: tested("weight", SAME, marks) if "ago" in marks else None,
        "[exactly|just] what it (did|weighed) {marks}",
    )
    add("heft", lambda rival: tested("weight", Range(0), rival), "as much as {rival} or more")
    grammar.means("heft", F(alike=True), f"[{EXACTLY}] same [amount] [as each other]")
    add(
        "heft",
        lambda rival: tested("weight", Range(1), rival, is_gap=True),
        "(something different|differently|a different amount) (from|to|than) {rival}",
    )
    grammar.means("heft", F(unlike=True), "different amounts|differently")
    add("heavy", weighed_against, "{margin:heavier} than {rival} [{by}]")
    add("or_so", lambda number: tested("weight", Range(number)), "{number} or heavier")
    add("or_so", lambda number: tested("weight", Range(0, number)), "{number} or lighter")
    add("heavy", lambda or_so: or_so, "{or_so}")
    add("weighing", lambda or_so: or_so, "of {or_so}")
    add("heavy", as_heavy, "{as_much} as {rival}")
    add(
        "heavy",
        lambda lead, rival, again=None: (
            tested("weight", lead, rival, is_gap=True) if again in (None, lead) else None
        ),
        "{lead} heavier or [{again:lead}] lighter than {rival}",
    )
    add(
        "heavy",
        lambda margin, number: tested("weight", shifted(margin, number)),
        "{margin:heavier} than {number}",
    )
    add("weighing", lambda heft: heft, "(weighing|totalling|totaling|adding up to) {heft} [[in] weight]")
    add("weighing", lambda heavy: heavy, "{heavy}")
    add("weighing", lambda burden: burden, "of {burden}")
    add("weighing", lambda burden: burden.but(of_place=True), "with [a] {burden}")
    add(
        "weighing",
        lambda range: tested("weight", range).but(of_place=True) if range.most is None else None,
        "under a [total|combined] weight of {range}",
    )
    add("mark", lambda weighing: fused(weighing, LOOSE), "{weighing}")
    for margin, words in ((Range(0), "heavier"), (Range(most=0), "lighter")):
        add("heavy", partial(weighed_against, margin), f"{words} than or (equal to|same as) {{rival}}")


def _add_verbs(grammar: Grammar) -> None:
    add = grammar.add
    add("verb", lambda heft: heft, "(weigh|weighs) {heft}")
    add("verb", lambda heft: heft.but(form="past"), "weighed {heft}")
    add(
        "verb",
        lambda heft: heft.but(summed=True),
        "(totals|total|(adds|add|comes|come) [up] to) {heft} [in] [total] weight",
    )
    add(
        "verb",
        lambda amount: tested("size", amount).but(summed=True),
        "(totals|total|(adds|add) up to) {amount}",
    )
    add("verb", lambda parity: tested("weight", parity), "(adds|add) up to a {parity} [total] weight")
    add(
        "verb",
        lambda rival, by=MORE: weighed_against(by, rival, is_sum=True),
        "(outweigh|outweighs) {rival} [{by}]",
    )
    add(
        "verb", lambda rival, by=MORE: tested("outnumber", by, rival), "(outnumber|outnumbers) {rival} [{by}]"
    )
    add("mark", lambda rival, by=MORE: tested("outnumber", by, rival), "outnumbering {rival} [{by}]")
    add("mark", lambda rival, by=MORE: weighed_against(by, rival, is_sum=True), "outweighing {rival} [{by}]")
    add("mark", lambda heap: F(outnumbered=heap), "outnumbered by {heap}")
    add("mark", lambda rival: weighed_against(LESS, rival, is_sum=True), "outweighed by {rival}")
    add("verb", lambda amount: tested("count", amount), "number {amount}")
    for margin, share in ((MORE, "(more than|over)"), (Range(0), "at least"), (SAME, "exactly")):
        half = f"((make|makes) up|(account|accounts) for|is) {share} half [of]"
        add("verb", partial(_half, "count", margin), f"{half} {{kind}} {{at}}")
        add("verb", partial(_half, "count", margin), f"{half} (everything|what (is|'s)) {{at}}")
        add("verb", partial(_half, "weight", margin), f"{half} [total] weight {{at}}")


def _add_differences(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    add(
        "verb",
        lambda by: tested("weight", plain_range(by), is_gap=True),
        "(differ|differs) in weight {by}",
        "(differ|differs) by {by:lead} [in] weight",
    )
    add(
        "verb",
        lambda by, kind: tested("count", by, is_gap=True) if kind.members is None else None,
        "(differ|differs) by {by:lead} {kind}",
    )
    add("verb", lambda by: tested("", plain_range(by), is_gap=True), "(differ|differs) {by}")
    add(
        "clause",
        lambda by: fused(tested("weight", plain_range(by), is_gap=True), _EXTREMES),
        "[its] heaviest (passenger|object (aboard|in boat)) outweighs [its] lightest [one] {by}",
        "[its] heaviest (passenger|object (aboard|in boat)) (weighs {by:lead} more"
        "|is {by:lead} heavier) than [its] lightest [one]",
    )
    add(
        "note",
        lambda likeness: likeness.but(actor="banks", spots=BANKS),
        f"{{likeness}} on (each [{BANK}]|both [{SIDES}])",
    )
    add(
        "clause",
        lambda likeness: likeness.but(actor="banks", spots=BANKS, finite=True),
        f"(each|every) {BANK} (have|holds) {{likeness}} [on it]",
    )
    add("clause", _heaviest_against_the_rest, "[its] heaviest [one|of them|{kind}] {at} {predicate}")
    means("verb", F(unlike=True), "differ [in weight]")
    means("verb", F(alike=True), "balance [exactly|perfectly]|match [in weight]")
    means("figure", F(alike=True), "[exactly] equal")
    means("figure", F(unlike=True), "[all] different|unequal")
    means("verb", F(tie_at_top=True), "tie for heaviest")


def _half(what: str, margin: Range, at: int, kind: Noun = ANYTHING) -> F:
    return F(tests=(Compare(what, margin, F(measured=replace(kind, at=at)), is_of_half=True),), summed=True)


def _heaviest_against_the_rest(at: int, predicate: F, kind: Noun = ANYTHING) -> F | None:
    """Whatever outweighs all the rest together is the heaviest, so that need not be tested."""
    test, *others = predicate.get("tests", (None,))
    if test is None or others or test.rival is None or test.margin != MORE or predicate.has("negated"):
        return None
    is_against_all = test.rival.get("subject", PLAYER).is_other and test.rival.has("summed", "together")
    return predicate.but(subject=replace(kind, kind="some", at=at), there=True) if is_against_all else None


def _among_so_many(mark: F, noun: Noun) -> F | None:
    """ "Strictly the heaviest of two or more objects"."""
    return mark.but(including=(noun,)) if noun.members is None and noun.size > 1 else None


def _add_ranks(grammar: Grammar) -> None:
    grammar.means("rank", F(rank=MORE), "heaviest")
    grammar.means("rank", F(rank=LESS), "lightest")
    grammar.add(
        "mark",
        lambda: F(is_strict=True),
        "with (nothing|no (other|one)) [else|object] [there|aboard|in boat] [at least] as heavy [as (it"
        "|he|she|him"
        "|her) [is]]",
    )
    grammar.add(
        "clause",
        lambda noun, **marks: (
            fused(F(subject=noun, finite=True), **marks) if "rank" in marks["marks"] else None
        ),
        f"{{marks}} {IS} {{noun:thing}} [, {{more:marks}}]",
    )
    grammar.add("mark", _among_so_many, "{mark:ranking} of {noun}")
    grammar.add("ranking", plus(is_strict=True), "strictly {rank}")
    grammar.add("mark", plus(is_strict=True), "(strictly|single|outright) {rank} [object|one|passenger]")
    grammar.add("mark", lambda rank, kind=None: rank.but(among=kind) if kind else rank, "{rank} [one|{kind}]")
