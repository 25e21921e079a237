"""What picks objects out of their sort: their weight, or the rides that they have had."""

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.margins import (
    ALIKE,
    LESS,
    MORE,
    SAME,
    plain_range,
    shifted,
)
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING, with_traits
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    EXACTLY,
    IS,
    RIDES,
    RIGHT,
    SUMMED,
    THAT,
    TRIP,
    pronoun,
    tested,
)
from roundsmith.games.river.language.sentences.prose.sense.frames import is_on_one_crossing
from roundsmith.games.river.language.sentences.prose.tree import Noun, opposite_past
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_WEIGH = "(weigh|weighs|weighing|weighed)"
_UNLIKE = "([all] [three|3|two|2] (different|unequal|differing) weights)"
_SAME_INITIAL = f"((whose names|{THAT}) (start|begin)|starting|beginning) with same letter"
_THAT_IS = f"({THAT} {IS})"
_TOOK = "(carried|took|taken|brought|ferried|rowed|moved)"
_THAN = "({noun}|{noun:self}) [is|do]"


def add_phrases(grammar: Grammar) -> None:
    _add_weights(grammar)
    _add_comparisons(grammar)
    _add_likenesses(grammar)
    _add_histories(grammar)
    _add_ride_counts(grammar)


def _add_weights(grammar: Grammar) -> None:
    """What an object weighs is known before any crossing."""
    add = grammar.add
    add(
        "trait",
        lambda amount: F(weight=amount),
        f"(weighing|{THAT} [each|both|all] {_WEIGH}|each weighing|(of|with) [a] weight [of])"
        " {amount} [each]",
    )
    add("sort", _heavier_sort, "{margin:heavier} {kind} {at}")
    add("trait", lambda parity: F(weight=parity), "(of|with) [a] {parity} weight")
    add(
        "trait",
        lambda margin, number: F(weight=shifted(margin, number)),
        f"[{_THAT_IS}] {{margin:heavier}} than {{number}}",
    )


def _add_comparisons(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "trait",
        lambda margin, noun: F(margin=margin, than=noun),
        f"[{_THAT_IS}] {{margin:heavier}} than {_THAN}",
        f"(weighing|{THAT} {_WEIGH}) {{margin:more}} than {_THAN}",
    )
    add("trait", lambda noun: F(margin=MORE, than=noun), f"{THAT} (outweighs|outweigh) {_THAN}")
    add(
        "trait",
        lambda as_much, noun: F(margin=as_much[0], factor=as_much[1], than=noun),
        f"[{_THAT_IS}|weighing|{THAT} {_WEIGH}] {{as_much}} as {_THAN}",
    )
    add("trait", lambda noun: F(margin=SAME, than=noun), f"(of|with) {ALIKE} as {_THAN}")
    add("trait", lambda owner: F(margin=SAME, than=owner), "of {owner} weight")
    add(
        "trait",
        lambda margin, at: F(margin=margin, than=pronoun("self", at), loose=(1,)),
        "{margin:heavier} {at}",
    )
    add("trait", lambda at: F(margin=Range(0), than=pronoun("self", at), loose=(1,)), "as heavy {at}")


def _add_likenesses(grammar: Grammar) -> None:
    means = grammar.means
    means(
        "trait",
        F(alike=True),
        f"(of|with|having|{THAT} have) {ALIKE}|of one [and same] weight"
        f"|(weighing|{THAT} weigh) [{EXACTLY}] same",
    )
    means(
        "trait",
        F(unlike=True),
        f"(of|with|having|{THAT} have) {_UNLIKE}|(weighing|{THAT} weigh) different amounts",
    )
    means("trait", F(unlike=True), "whose weights (is different|differ)")
    grammar.add(
        "trait",
        lambda by: F(unlike=True, gap=plain_range(by)) if by.least else None,
        f"(whose weights differ|{THAT} differ in weight|differing in weight) {{by}}",
    )
    means("trait", F(alike=True), "whose weights (is (same|equal)|match)")
    means(
        "trait",
        F(alike=True, is_of_all=True),
        f"{THAT} (all|both) (have {ALIKE}|weigh [{EXACTLY}] same)|whose weights is all (same|equal)"
        f"|all (of|with) {ALIKE}",
    )
    means(
        "trait",
        F(unlike=True, is_of_all=True),
        f"{THAT} all (have {_UNLIKE}|weigh different amounts)|whose weights (is all different|all differ)",
    )
    means("trait", F(same_initial=True), _SAME_INITIAL)


def _add_histories(grammar: Grammar) -> None:
    add = grammar.add
    add("trait", _history, f"{THAT} {{predicate}}")
    add("trait", _history_of_none, "[,] (none|neither) of (which|whom) {predicate}")
    add(
        "trait",
        lambda predicate: _history_of_all(predicate) if "each" in predicate else None,
        f"{THAT} {{predicate}}",
    )
    add("trait", _history_of_all, "[,] (all|each|both) of (which|whom) {predicate}")
    add("trait", lambda ride: _history_of_all(F(rides=(ride,))), "[,] (all|each|both) [of them] on {ride}")
    add("predicate", _only_such, f"{IS} only (one|{{kind}}) {THAT} {{predicate}}")
    add(
        "trait",
        lambda clause: F(history=clause.but(stranded=True)) if clause.has("have") else None,
        f"[{THAT}] {{clause}} with [before|already|earlier|on a (earlier|previous) {TRIP}]",
    )
    add("trait", lambda ride: F(history=F(rides=(ride,))), f"[{_THAT_IS}] (on|having|taking|making) {{ride}}")
    add(
        "trait",
        lambda way=None: F(history=F(spots=BOAT, ago=1, past=True, **(way or {}))),
        f"[that] you [have] [only] just ({_TOOK}|dropped off|delivered) [{{way:one_way}}]"
        f" [on (last|previous) {TRIP}]",
        f"[{THAT}] ([have] just (crossed|rode|ridden|(came|come|got) off boat)"
        "|(was just|have just been) (dropped off|delivered|unloaded))",
        f"[that] you {_TOOK} [{{way:one_way}}] (last time|on (last|previous) {TRIP}"
        f"|on {TRIP} [{RIGHT}] before)",
        "that (just (came|went)|have just (come|gone)) {way:one_way}",
    )
    add(
        "trait",
        lambda which: (
            F(history=F(spots=BOAT, past=True, timing=which["timing"])) if is_on_one_crossing(which) else None
        ),
        f"[that] you {_TOOK} [over|across] on {{which}}",
    )


def _add_ride_counts(grammar: Grammar) -> None:
    add = grammar.add
    rides = f"(times|often|[previous|earlier] {RIDES})"
    rider = "{noun} [have [had|ridden|made|crossed]|'s had|do]"
    add("rider", lambda noun: F(subject=noun), rider)
    add("rider", lambda noun: F(subject=noun, summed=True), f"{rider} {SUMMED}")
    add(
        "more_rides",
        lambda margin, rider: tested("rides", margin, rider),
        f"{{margin:more}} [{rides}] than {{rider}}",
    )
    add(
        "more_rides",
        lambda as_much, rider: tested("rides", as_much[0], rider, factor=as_much[1]),
        f"{{as_much}} [number of] {rides} as {{rider}}",
    )
    add("more_rides", lambda rider, by: tested("rides", by, rider), f"more {rides} than {{rider}} {{by}}")
    add(
        "mark",
        lambda lead, rider: tested("rides", plain_range(lead), rider),
        f"{{lead}} {RIDES} ahead of {{rider}}",
    )
    add("mark", lambda more_rides: more_rides, "{more_rides}")


def _heavier_sort(margin: Range, kind: Noun, at: int) -> Noun | None:
    """ "A heavier pet" is heavier than the subject."""
    if margin not in (MORE, LESS):
        return None
    return with_traits(kind, (F(margin=margin, than=pronoun("self", at)),))


def _history(predicate: F) -> F | None:
    is_dated = predicate.has("ago", "lately", "earlier", "timing") and (
        predicate.has("past") or predicate.get("form") == "past"
    )
    is_of_the_past = (is_dated or predicate.has("have", "rides")) and not predicate.has("each")
    return F(history=predicate) if is_of_the_past else None


def _history_of_none(predicate: F) -> F | None:
    return F(history_of_none=predicate) if _history(predicate) else None


def _history_of_all(predicate: F) -> F | None:
    opposite = opposite_past(predicate)
    return None if opposite is None else F(history_of_none=opposite)


def _only_such(predicate: F, kind: Noun = ANYTHING) -> F | None:
    """ "Is the only pet that has not ridden"."""
    return predicate.but(only_such=kind) if "have" in predicate and not kind.is_aboard else None
