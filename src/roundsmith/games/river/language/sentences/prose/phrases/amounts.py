"""Phrases that weigh, count and compare."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, BOAT, UNATTENDED, Range
from roundsmith.games.river.language.sentences.prose.phrases import words as w
from roundsmith.games.river.language.sentences.prose.phrases.trips import BACK
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BE,
    EXACTLY,
    IS,
    SUMMED,
    THAT,
    TRIP,
    TRIPS,
)
from roundsmith.games.river.language.sentences.prose.tree import Compare, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

MORE, LESS, SAME = Range(1), Range(most=-1), Range(0, 0)
_WEIGH = "(weigh|weighs|weighing|weighed)"
_WEIGHT = "([total|combined|overall] weight)"
_ALIKE = f"([{EXACTLY}] (same|equal|identical|matching) (weight|weights))"
_UNLIKE = "([all] [three|3|two|2] (different|unequal|differing) weights)"


def _test(what: str, margin: Range, rival: F | None = None, **more: object) -> F:
    return F(tests=(Compare(what, margin, rival, **more),))  # type: ignore[arg-type]


def add_phrases(grammar: Grammar) -> None:
    _add_margins(grammar)
    _add_rivals(grammar)
    _add_weighing(grammar)
    _add_figures(grammar)
    _add_goods(grammar)
    _add_traits(grammar)
    _add_rides(grammar)


def _add_margins(grammar: Grammar) -> None:
    """A margin is how far the subject is ahead of its rival."""
    add, means = grammar.add, grammar.means
    add("lead", lambda range: range, "{range}")
    add("lead", lambda number: Range(number, number, is_only=True), "{number}")
    for symbol, up, down in (
        ("more", "more|greater|higher|bigger", "fewer|less|lower|smaller"),
        ("heavier", "heavier", "lighter"),
    ):
        add(symbol, lambda lead=MORE: lead, f"[strictly|{{lead}} [weight]] ({up})")
        add(symbol, lambda lead=MORE: _behind(lead), f"[strictly|{{lead}} [weight]] ({down})")
        means(symbol, Range(most=0), f"no ({up})")
        means(symbol, Range(0), f"no ({down})")
    means("as_much", (SAME, 1), f"[{EXACTLY}|just] (same [amount]|as (much|many|heavy))")
    means("as_much", (Range(0), 1), "at least (same|as (much|many|heavy))")
    add("as_much", lambda often: (SAME, often), "[exactly] {often} as (much|many|heavy)")
    add("as_much", lambda often: (Range(0), often), "at least {often} as (much|many|heavy)")
    add("as_much", lambda often: (MORE, often), "more than {often} as (much|many|heavy)")
    means("as_many", (SAME, 1), f"[{EXACTLY}|just] (same number of|as many)")
    means("as_many", (Range(0), 1), "at least as many")
    add("as_many", lambda often: (SAME, often), "[exactly] {often} as many")
    add("as_many", lambda often: (Range(0), often), "at least {often} as many")
    add("by", lambda lead: lead, "by [a margin of] {lead} [[in] weight]")


def _add_rivals(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    add("rival", lambda heap: heap, "{heap} [do|did|is|was|have]")
    add("rival", lambda heap: heap.but(summed=True), f"{{heap}} {SUMMED}")
    add(
        "rival",
        lambda marks: marks if marks.has("spots", "ago", "there", "earlier") else None,
        "[there (is|was)|is|was|(it|you) (did|was|had)] {marks}",
    )
    add("rival", lambda noun: F(subject=noun), "{noun:self}")
    means(
        "rival", F(spots=BOAT, ago=1), "you (did|took|carried|brought|had) [over|across] (last time|before)"
    )
    means(
        "rival",
        F(spots=BOAT, ago=1),
        "[what|one|load] [that] you [have] just (took|carried|brought|ferried|taken) [over|across]",
    )
    add(
        "rival",
        lambda trip: trip.but("is_load", spots=BOAT) if "ago" in trip else None,
        "([what] (you|it) (did|took|carried|brought|ferried|had) [over|across]|one|[your] (load|cargo)|that) [on|of] {trip}",
        "{trip} 's [load|cargo|weight]",
    )
    means("rival", F(spots=BANKS, opposite=True), "[on] other [one] [do]")
    means(
        "rival",
        F(measure="crossing"),
        f"[current] ({TRIP} ['s] number|number of [that|this|current] {TRIP}) [[you] just (made|completed|finished)]",
    )
    means("rival", F(spots=UNATTENDED), "[what] you (leave|[have] left) (behind|on bank [behind you])")
    add("heap", lambda noun, **marks: fused(F(subject=noun), **marks), "{noun} [{marks}]")
    add("heap", lambda place: place, "{place}")
    add("heap", lambda quantity: quantity, "{quantity}")
    add("place", lambda bank: bank.but(actor="bank"), "{bank}")
    add("place", lambda trip: trip.but(actor="boat", spots=BOAT), "{trip}")
    add("place", w.plus(actor="there"), f"(what|whatever) [{BE}] {{marks}}", "all (cargo|load) {marks}")
    add("place", w.plus(actor="there"), "(what|whatever) (remains|stays) {marks}")
    add(
        "mark",
        lambda bank: fused(bank, F(left=True, is_relative=True)),
        "[that] you [have] [just] (leave|left) (on|at) {bank}",
    )
    means(
        "mark",
        F(spots=UNATTENDED, is_relative=True),
        "[that] you [have] [just] (leave|left) [behind|unattended]",
    )
    means("mark", F(spots=UNATTENDED, is_relative=True, loose=(1,)), "remaining")
    means("mark", F(spots=BOAT, is_relative=True), "[that] you (carry|take|is carrying|load)")


def _add_weighing(grammar: Grammar) -> None:
    add = grammar.add
    add("heft", lambda amount: _test("weight", amount), "{amount}")
    add("heft", lambda amount: _test("weight", amount).but(summed=True), f"{{amount}} {SUMMED}")
    add("heft", _weighed_against, "{margin:more} than {rival} [{by}]")
    add(
        "heft",
        lambda margin, at: _test("weight", margin, F(subject=w.pronoun("it", at), loose=(1, 1))),
        "{margin:more} {at}",
    )
    add("heft", _as_heavy, "{as_much} as {rival}")
    add("heft", lambda rival: _test("weight", Range(0), rival), "as much as {rival} or more")
    grammar.means("heft", F(alike=True), f"[{EXACTLY}] same [amount] [as each other]")
    grammar.means("heft", F(unlike=True), "different amounts|differently")
    add("heavy", _weighed_against, "{margin:heavier} than {rival} [{by}]")
    add("heavy", lambda as_much, rival: _as_heavy(as_much, rival), "{as_much} as {rival}")
    add(
        "heavy",
        lambda margin, number: _test("weight", _shifted(margin, number)),
        "{margin:heavier} than {number}",
    )
    add("weighing", lambda heft: heft, "(weighing|totalling|totaling|adding up to) {heft} [[in] weight]")
    add("weighing", lambda heavy: heavy, "{heavy}")
    add("weighing", lambda burden: burden, "(of|with) {burden}")
    add("mark", lambda weighing: fused(weighing, w.LOOSE), "{weighing}")
    add("verb", lambda heft: heft, "(weigh|weighs) {heft}")
    add(
        "verb",
        lambda heft: heft.but(summed=True),
        "(totals|total|(adds|add|comes|come) [up] to) {heft} [in] [total] weight",
    )
    add(
        "verb",
        lambda amount: _test("size", amount).but(summed=True),
        "(totals|total|(adds|add) up to) {amount}",
    )
    add("verb", lambda parity: _test("weight", parity), "(adds|add) up to a {parity} [total] weight")
    add(
        "verb",
        lambda rival, by=MORE: _weighed_against(by, rival, is_sum=True),
        "(outweigh|outweighs) {rival} [{by}]",
    )
    add("verb", lambda rival, by=MORE: _test("outnumber", by, rival), "(outnumber|outnumbers) {rival} [{by}]")
    add("mark", lambda rival, by=MORE: _test("outnumber", by, rival), "outnumbering {rival} [{by}]")
    add("mark", lambda rival, by=MORE: _weighed_against(by, rival, is_sum=True), "outweighing {rival} [{by}]")
    add("mark", lambda heap: F(outnumbered=heap), "outnumbered by {heap}")
    add(
        "verb",
        lambda by: _test("weight", _at_least(by), is_gap=True),
        "(differ|differs) in weight {by}",
        "(differ|differs) by {by:lead} [in] weight",
    )
    add(
        "verb",
        lambda by, kind: _test("count", by, sort=None, is_gap=True) if kind.members is None else None,
        "(differ|differs) by {by:lead} {kind}",
    )
    add("verb", lambda by: _test("", _at_least(by), is_gap=True), "(differ|differs) {by}")
    grammar.means("verb", F(unlike=True), "differ [in weight]")
    grammar.means("verb", F(alike=True), "balance [exactly|perfectly]|match [in weight]")
    grammar.means("verb", F(tie_at_top=True), "tie for heaviest")
    add("rank", lambda: F(rank=MORE), "heaviest")
    add("rank", lambda: F(rank=LESS), "lightest")
    add("mark", w.plus(is_strict=True), "(strictly|single|outright) {rank} [object|one|passenger]")
    add("mark", lambda rank, kind=None: rank.but(**({"among": kind} if kind else {})), "{rank} [one|{kind}]")


def _add_figures(grammar: Grammar) -> None:
    """ "The weight of the cargo is odd": a quantity, and what it comes to."""
    add = grammar.add
    add("quantity", w.plus(measure="weight"), f"{_WEIGHT} of {{heap}}", f"{{place}} ['s] {_WEIGHT}")
    add("quantity", fused, "{quantity:counted} {included}")
    add("counted", w.plus(measure="count"), "[total] (number|count) of {heap}")
    add("quantity", w.plus(measure="weight", actor="there"), f"{_WEIGHT} {{marks}}")
    add("quantity", lambda owner: F(measure="weight", subject=owner), f"{{owner}} ({_WEIGHT}|weights)")
    add("quantity", w.plus(measure="count"), "[total] (number|count) of {heap}")
    grammar.means(
        "quantity", F(measure="weight", actor="boat", spots=BOAT, loose=(1,)), f"[its|your|that] {_WEIGHT}"
    )
    grammar.means("quantity", F(measure="crossing"), f"{TRIP} (number|count)")
    carried = "(carried|hauled|ferried|moved|shipped|transported)"
    ever = f"([,] (so far|{w.IN_ALL}|(over|across|on|adding up|counting) (all [your]|every|each) ({TRIP}|{TRIPS}) [so far] [[,] including this one]|since start|all game|this (round|game)) [,])"
    grammar.means("mark", F(is_lifetime=True, loose=(1,)), ever)
    grammar.means(
        "quantity", F(measure="weight", actor="boat", spots=BOAT), "[boat 's|your] total (load|cargo)"
    )
    grammar.means(
        "quantity",
        F(measure="hauled"),
        f"(total|cumulative|combined) weight [(it|you|boat) (have|'s)] {carried} [{ever}]",
        f"[total] weight [(it|you|boat) (have|'s)] {carried} {ever}",
        f"running total of (weight|cargo weight) [{carried}]|cumulative (cargo weight|weight|load)",
    )
    add(
        "mark",
        lambda quantity, range: (
            F(now=(fused(quantity, _test("", range)),)) if quantity.get("measure") == "hauled" else None
        ),
        f"on {TRIP} (that|which) (takes|brings|pushes|puts) {{quantity}} [to] {{range}}",
    )
    add("figure", lambda amount: _test("", amount), f"{{amount}} [{w.IN_ALL}]")
    add("figure", lambda margin, rival: _test("", margin, rival), "{margin:more} than {rival}")
    add("figure", lambda rival: _test("", SAME, rival), f"[{EXACTLY}] (equal to|same as) {{rival}}")
    add("verb", lambda figure: figure, "(goes|go|comes to|equals|equal) {figure}")
    add("verb", lambda rival: _test("", SAME, rival), "[exactly] (equals|equal|matches|match) {rival}")
    add("verb", lambda rival: _test("", MORE, rival), "(exceeds|exceed) {rival}")
    add("verb", lambda number: _test("", Range(number + 1)), "(exceeds|exceed|passes|pass|tops|top) {number}")
    add("verb", lambda number: _test("", Range(number)), "(reaches|reach|hits|hit) {number} [or more]")
    from_last = f"[from one {TRIP} to next|between {TRIPS}|(from|since|on) (last|previous) {TRIP}]"
    last = F(spots=BOAT, ago=1)
    for margin, words, ongoing in (
        (MORE, "go up|goes up|rise|rises|increase|increases", "going up|rising|increasing"),
        (LESS, "go down|goes down|drop|drops|decrease|decreases", "going down|dropping|decreasing"),
    ):
        grammar.means("verb", _test("", margin, last), f"({words}) {from_last}")
        grammar.means("mark", _test("", margin, last), f"({ongoing}) {from_last}")
    for what, amount in (("", "by {lead}"), ("weight", "(by {lead} [in] weight|in weight by {lead})")):
        for words, margin, is_gap in (
            ("go up|goes up|rise|rises|increase|increases|jump|jumps", _at_least, False),
            ("go down|goes down|drop|drops|fall|falls", _behind, False),
            ("change|changes", _at_least, True),
        ):
            add(
                "verb",
                lambda lead, what=what, margin=margin, is_gap=is_gap: _test(
                    what, margin(lead), last, is_gap=is_gap
                ),
                f"({words}) {amount} {from_last}",
            )


def _add_goods(grammar: Grammar) -> None:
    """What can be carried, held or left, other than objects."""
    add, means = grammar.add, grammar.means
    add(
        "burden",
        lambda amount: _test("weight", amount),
        f"{{amount}} [in|of] {_WEIGHT} [{w.IN_ALL}]",
        f"[a] {_WEIGHT} [of] {{amount}}",
        "[a|any] {amount:parity} [total] weight",
    )
    add(
        "burden",
        lambda amount: _test("weight", amount).but(spots=BOAT),
        "[a|any] ({amount} [total] (cargo|load) weight|(cargo|load) weight of {amount})",
    )
    add(
        "burden",
        lambda amount: _test("weight", amount).but(summed=True),
        "[a] combined [cargo] weight of {amount}",
    )
    add("burden", _as_heavy, "{as_much} weight as {rival}")
    add("weighing", lambda range: _test("weight", range), "{range} in [total] weight")
    add("burden", lambda number: _test("weight", Range(number, number)), "exactly weight {number}")
    add("burden", lambda number: _test("weight", Range(number)), "{number} weight or more")
    add(
        "burden",
        lambda parity, range: F(tests=(Compare("weight", parity), Compare("weight", range))),
        "[a|any] {parity} [total] weight {range}",
    )
    add("burden", _weighed_against, "{margin:more} weight than {rival}")
    means("burden", F(alike=True), _ALIKE)
    means("burden", F(unlike=True), "[all] (different|unequal|differing) weights")
    add("burden", lambda number: F(weights_differ=number), "{number} different weights")
    add(
        "goods",
        lambda margin, rival: _test("weight", margin, rival).but(spots=BOAT),
        "a {margin:heavier} (load|cargo|boat) than {rival}",
    )
    means("mark", F(summed=True, loose=(1,)), "between them|combined|altogether|in (total|all)")
    add("goods", lambda burden: burden, "{burden}")
    add(
        "goods",
        lambda margin, sort, rival: _test("count", margin, rival, sort=sort),
        "{margin:more} {sort} [on it|in it] than {rival}",
    )
    add(
        "goods",
        lambda margin, sort, marks, rival: fused(_test("count", margin, rival, sort=sort), marks),
        "{margin:more} {sort} {marks} than {rival}",
    )
    add(
        "goods",
        lambda as_much, sort, rival: _test("count", as_much[0], rival, sort=sort, factor=as_much[1]),
        "{as_much:as_many} {sort} [on it|in it] as {rival}",
    )
    add(
        "goods",
        lambda margin, rival: _test("size", margin, rival).but(loose=(1, 1, 1)),
        "{margin:more} than {rival}",
    )
    same = f"[{EXACTLY}] (same|identical)"
    means(
        "likeness",
        F(constant="load"),
        f"{same} (load|cargo|[set of] (objects|passengers)|combination [of objects]|group)",
    )
    means(
        "likeness",
        F(constant="load", laden=True),
        f"{same} (non empty|nonempty) (load|cargo|set of (objects|passengers))",
    )
    means("likeness", F(constant="count"), f"({same}|[a] equal) (number|numbers) of (objects|passengers)")
    add(
        "likeness",
        lambda group: F(constant="count", sort=group),
        f"({same}|[a] equal) (number|numbers) of {{group}}",
    )
    means("likeness", F(constant="weight"), f"({same}|[a] equal) [total] [cargo] weight [of objects]")
    means("likeness", F(constant="weight", laden=True), f"{same} (non zero|nonzero) [total] weight")
    add("goods", lambda likeness: likeness, "{likeness} [aboard|on board|on them]")
    add(
        "goods",
        lambda likeness, rival: likeness.but(like=rival),
        "{likeness} [aboard|on board] (as|that) {rival}",
    )
    add(
        "goods",
        lambda likeness, rival: fused(likeness.but(like=rival), BACK),
        "{likeness} back (as|that) {rival}",
    )
    add(
        "goods",
        lambda rival: F(constant="load", like=rival),
        "exactly (load|cargo|objects|passengers) [that] {rival}",
    )
    add("goods", lambda trip: trip.but(is_trip=True), "{trip}")


def _add_traits(grammar: Grammar) -> None:
    """What an object weighs is known before any crossing."""
    add, that = grammar.add, f"({THAT} {IS})"
    add(
        "trait",
        lambda amount: F(weight=amount),
        f"(weighing|{THAT} [each|both|all] {_WEIGH}|each weighing|(of|with) [a] weight [of]) {{amount}} [each]",
    )
    add(
        "sort",
        lambda margin, kind, at: (
            replace(kind, traits=(*kind.traits, F(margin=margin, than=w.pronoun("self", at))))
            if margin in (MORE, LESS)
            else None
        ),
        "{margin:heavier} {kind} {at}",
    )
    add("trait", lambda parity: F(weight=parity), "(of|with) [a] {parity} weight")
    add(
        "trait",
        lambda margin, number: F(weight=_shifted(margin, number)),
        f"[{that}] {{margin:heavier}} than {{number}}",
    )
    than = "({noun}|{noun:self}) [is|do]"
    add(
        "trait",
        lambda margin, noun: F(margin=margin, than=noun),
        f"[{that}] {{margin:heavier}} than {than}",
        f"(weighing|{THAT} {_WEIGH}) {{margin:more}} than {than}",
    )
    add("trait", lambda noun: F(margin=MORE, than=noun), f"{THAT} (outweighs|outweigh) {than}")
    add(
        "trait",
        lambda as_much, noun: F(margin=as_much[0], factor=as_much[1], than=noun),
        f"[{that}|weighing|{THAT} {_WEIGH}] {{as_much}} as {than}",
    )
    add("trait", lambda noun: F(margin=SAME, than=noun), f"(of|with) {_ALIKE} as {than}")
    add("trait", lambda owner: F(margin=SAME, than=owner), "of {owner} weight")
    add(
        "trait",
        lambda margin, at: F(margin=margin, than=w.pronoun("self", at), loose=(1,)),
        "{margin:heavier} {at}",
    )
    add("trait", lambda at: F(margin=Range(0), than=w.pronoun("self", at), loose=(1,)), "as heavy {at}")
    grammar.means(
        "trait",
        F(alike=True),
        f"(of|with|having|{THAT} have) {_ALIKE}|(weighing|{THAT} [all|both] weigh) [{EXACTLY}] same",
    )
    grammar.means(
        "trait",
        F(unlike=True),
        f"(of|with|having|{THAT} have) {_UNLIKE}|(weighing|{THAT} [all] weigh) different amounts",
    )
    grammar.means("trait", F(unlike=True), "whose weights (is [all] different|[all] differ)")
    grammar.means("trait", F(alike=True), "whose weights (is [all] (same|equal)|match)")
    add(
        "trait",
        lambda predicate: (
            F(history=predicate) if predicate.has("have", "rides") and not predicate.has("each") else None
        ),
        f"{THAT} {{predicate}}",
    )
    add(
        "trait",
        lambda clause, **_: F(history=clause.but(stranded=True)) if clause.has("have") else None,
        f"[{THAT}] {{clause}} with [before|already|earlier]",
    )
    add("trait", lambda ride: F(history=F(rides=(ride,))), f"[{that}] (on|having|taking|making) {{ride}}")


def _add_rides(grammar: Grammar) -> None:
    add, rides = grammar.add, f"(times|often|[previous] {w.RIDES})"
    rider = "{noun} [have [had|ridden|made|crossed]|'s had|do]"
    add("rider", lambda noun: F(subject=noun), rider)
    add("rider", lambda noun: F(subject=noun, summed=True), f"{rider} {SUMMED}")
    add(
        "more_rides",
        lambda margin, rider: _test("rides", margin, rider),
        f"{{margin:more}} [{rides}] than {{rider}}",
    )
    add(
        "more_rides",
        lambda as_much, rider: _test("rides", as_much[0], rider, factor=as_much[1]),
        f"{{as_much}} [number of] {rides} as {{rider}}",
    )
    add("more_rides", lambda rider, by: _test("rides", by, rider), f"more {rides} than {{rider}} {{by}}")
    add("mark", lambda more_rides: more_rides, "{more_rides}")


def _weighed_against(margin: Range, rival: F, by: Range | None = None, is_sum: bool = False) -> F | None:
    if by is not None:
        if margin not in (MORE, LESS):
            return None
        margin = by if margin == MORE else _behind(by)
    return _test("weight", margin, rival.but(is_outweighed=True) if is_sum else rival)


def _as_heavy(as_much: tuple[Range, int], rival: F) -> F:
    return _test("weight", as_much[0], rival, factor=as_much[1])


def _behind(lead: Range) -> Range:
    least, most = (None if bound is None else -bound for bound in (lead.most, lead.least))
    return replace(lead, least=least, most=most)


def _shifted(margin: Range, number: int) -> Range:
    least, most = (None if bound is None else bound + number for bound in (margin.least, margin.most))
    return Range(least, most)


def _at_least(lead: Range) -> Range:
    """Who is "two rides ahead" has been so before being three ahead."""
    return Range(lead.least, lead.most)
