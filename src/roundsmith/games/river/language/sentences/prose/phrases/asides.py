"""An aside says what is `exempt` from the rule, or what `counts` although one might doubt it."""

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.phrases.company import ARRIVALS, WHOEVER_ELSE
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BANK,
    IS,
    LOOSE,
    RIDE,
    RIDES,
    SELF,
    THEM,
    TRIP,
)
from roundsmith.games.river.language.sentences.prose.tree import Noun, fused, leaves
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_WELCOME = (
    f"{IS} [all|perfectly|just|always|still]"
    " (fine|ok|okay|safe|alright|allowed|exempt|harmless|free|no problem)"
)
_ALLOWED = f"({_WELCOME}|do not count|excepted|exempt|aside|excluded|not included|can be anything)"
_FINE = f"({_ALLOWED}|do not matter)"


_BEHAVES = (
    f"((behaves|behave) [{SELF}]|(keeps|keep|stays|stay) (quiet|calm)"
    f"|(holds|hold) back|get (along|on) [fine]|{IS} happy|(backs|back) off|(do|will) not dare"
    f"|(leaves|leave) {THEM} (alone|be)|do not bother|{IS} too busy [exploring|grazing|sleeping|playing])"
)
_ALL_IS_WELL = (
    f"([it|he|she|they] ({_ALLOWED}|{_BEHAVES})|nothing [bad] happens|all is well|everyone {_WELCOME})"
)
_IS_THERE = f"({IS} (there|around|present) [too])"
_EMPTY_LOAD = f"([a] empty [boat|load|one|{TRIP}])"


def add_phrases(grammar: Grammar) -> None:
    _add_exemptions(grammar)
    _add_inclusions(grammar)


def _add_exemptions(grammar: Grammar) -> None:
    add = grammar.add
    add("aside", _exempt, f"{{note}} {_ALLOWED}")
    add("aside", lambda note: None if note.has("there") else _exempt(note), "{note} do not matter")
    add(
        "aside",
        lambda elided, **_: F(exempt=elided),
        f"{{elided}} {_FINE}",
        "(it|he|she|they) do not mind {elided}",
        "(it|this|that) do not (happen|apply) {elided}",
        f"{{elided}} [,] ((it|he|she|they) do not mind|{_ALL_IS_WELL}) {{clause_end}}",
    )
    add(
        "aside",
        _fine_there,
        f"{{subject}} ({_FINE}|{_BEHAVES}) {{marks}}",
        f"{{marks:where}} [,] {{subject}} ({_FINE}|{_BEHAVES}) ({{clause_end}}|{{before_but}})",
    )
    add(
        "aside",
        lambda subject, where, marks: (both := fused(where, marks)) and _fine_there(subject, both),
        f"{{where}} [,] {{subject}} ({_FINE}|{_BEHAVES}) {{marks}}",
    )
    grammar.means("aside", F(other_bank_is_fine=True), f"other {BANK} {_WELCOME}")
    add(
        "aside",
        lambda noun, **_: F(spared=noun) if all(part.members for part in leaves(noun)) else None,
        f"{{noun}} (excepted|excluded|{IS} (exempt|immune|a exception|exception)) {{clause_end}}",
        "(except [for]|not) {noun} {clause_end}",
    )
    grammar.means("aside", F(just_one_fails=True), f"both or neither {_WELCOME}|(take|bring) both or neither")
    grammar.means("aside", F(is_mutual=True), "vice versa|other way (round|around) [too]")
    add(
        "aside",
        lambda subject, marks: fused(_fine_there(subject, marks), LOOSE) if "spots" in marks else None,
        "{subject} (can|may) be {marks}",
    )
    add(
        "aside",
        lambda trip: F(exempt=trip.but(actor="boat", spots=BOAT)),
        "(not counting|ignoring|except [for]|excluding) {trip}",
    )
    grammar.means("aside", F(exempt=F(actor="boat", spots=BOAT, empty=True)), f"empty {_FINE}")
    add("aside", lambda noun: F(indifferent=noun), "{noun} do not (count [as company]|matter)")
    add(
        "aside",
        lambda thing: F(indifferent=thing),
        f"[not] even (if|when) {{thing}} {_IS_THERE}",
        f"[regardless of|no matter] whether (or not {{thing}} {_IS_THERE}|{{thing}} {_IS_THERE} or not)",
        f"[it] (do not matter|makes no difference) (if|whether) {{thing}} {_IS_THERE} [or not]",
        "{thing} [being (there|around|present)] (do not (matter|help)|makes no difference|is no help)",
    )
    add("aside", lambda group: F(indifferent=group), "{group} or (no|not)")
    grammar.means(
        "aside",
        F(others_are_fine=True),
        WHOEVER_ELSE,
        "even (if|when) (others|(something|anything) else) is (there|aboard)",
    )
    grammar.means(
        "aside",
        F(any_will_do=True),
        "(whichever|whatever|no matter which) ((ones|two|three|2|3) [they is]|one [it is]|[one] is there)",
    )
    add(
        "aside",
        lambda facts, **_: F(exempt=facts) if isinstance(facts, F) else None,
        f"{_ALL_IS_WELL} (while|when|if|as long as) {{facts}}",
        f"(while|when|if|as long as) {{facts}} [,] [though [,]] [then] {_ALL_IS_WELL} {{clause_end}}",
    )
    grammar.means("aside", F(once_is_fine=True), f"[just|only] (once|one (time|landing|crossing)) {_FINE}")
    grammar.means("aside", F(later_is_fine=True), f"(later|other) {RIDES} {_FINE}")
    grammar.means(
        "aside",
        F(at_once_is_fine=True),
        f"(sharing (its|his|her|their|that) [first] {RIDE}|(riding|going|crossing) (together|at same time"
        f"|with {THEM}) [for [their] first time]|taking (both|them) (together"
        f"|on same [first] {TRIP})|same {TRIP}) {_WELCOME}",
    )
    for counts, words in ((True, "counts [too|as well]"), (False, "(do not count|is not [good] enough)")):
        grammar.means(
            "aside",
            F(at_once_counts=counts),
            f"([that] same {RIDE}|(riding|going|crossing) (together|with {THEM})) {words}",
        )
    add(
        "aside",
        lambda predicate=None: (
            None if predicate and predicate.has("negated", "only") else F(later_is_fine=True)
        ),
        "(after that|afterwards|later|from then on) (it|he|she|they) (may|can|will|is free to) {predicate}",
        "(after that|afterwards|later|from then on) [,]"
        " ((it|he|she|they) (do not mind [company])|anything goes)",
    )
    grammar.means(
        "aside", F(weighs_no_player=True), "your [own] weight (do not count|is not counted)|you weigh nothing"
    )
    grammar.add(
        "aside",
        lambda **_: F(is_banned=True),
        "((it|that|which) (is|'s) (not allowed|forbidden|banned)|(do not|never) do (it|that)) {clause_end}",
    )
    harmless = f"({_WELCOME}|do not {{word}} [{THEM}])"
    grammar.add(
        "aside",
        lambda number, **_: F(fewer_are_fine=number),
        f"[any|just] {{number}} [of them] [alone|by itself] {harmless} {{clause_end}}",
    )
    grammar.add(
        "aside",
        lambda **_: F(fewer_are_fine=1),
        "(neither [one]|one) [of them] (can [not]|will not) (do|manage) it (solo|alone"
        f"|by {SELF}) {{clause_end}}",
        "it takes both [of them] {clause_end}",
    )
    grammar.add(
        "aside",
        lambda **_: F(more_are_fine=True),
        f"(two|2) [or more] [{{group}}] ({_WELCOME}|[just] (argue|squabble|bicker|cancel [each other] out)"
        f" [and leave {THEM} (be|alone)]) {{clause_end}}",
    )


def _add_inclusions(grammar: Grammar) -> None:
    means = grammar.means
    grammar.add(
        "aside",
        lambda note: None if note.has("together", "that_time") and "subject" not in note else F(counts=note),
        "{note} (counts|count|counting|included) [too|as well|as (same [weight]|[weight] (0|zero))]",
    )
    means(
        "aside",
        F(counts=F(actor="boat", spots=BOAT, empty=True)),
        "including (none|nothing|zero|0) [at all]|[a] empty (boat|one) (too|as well)|none counts [too]"
        "|(0|zero|empty) (counts|included) [too|as (weight 0|0|zero)]",
        f"(counting {_EMPTY_LOAD} as|[with] {_EMPTY_LOAD} (counting as|weighs|weighing)) [weight] (0|zero"
        "|nothing)",
    )
    means(
        "aside",
        F(cargo_counts=True),
        f"(counting|including) {ARRIVALS}|{ARRIVALS} (included|count|counts) [too]",
    )
    grammar.add("aside", lambda elided: F(counts=elided), "{elided} (counts|counting) [too|as well]")
    grammar.add(
        "aside",
        _one_is_enough,
        "((one|1|either [one|of them]) (is enough|will do)|(one|1) (or both|or more)"
        "|at least (one|1) [of them]) {at}",
    )
    grammar.add(
        "aside",
        lambda thing: F(counts_twice=thing),
        "{thing} (counts|counting) ((as|for|in) both [groups]|(on|for) both sides)",
    )
    means(
        "aside",
        F(neither_is_empty=True),
        "[(provided|as long as|if) there is|there is|with] at least (one|1) of each [there|is there]",
        "[that] (is|'s) (more than|not) (nothing|zero|0)|(other than|not counting|but not) (zero|0)",
        "unless (both|they) (is|was) [both] empty",
    )
    grammar.add(
        "aside",
        lambda **_: F(none_is_enough=True),
        "even (if|when) there is (none|no {group}) [at all]|even (with|against) (none|no {group}) [at all]",
    )
    means(
        "aside",
        F(at_once_too=True),
        f"[not] even (on [that] same {TRIP}|together|at same time)",
        f"(that|this) (same {RIDE}|one) included",
    )
    means(
        "aside",
        F(distinct=True),
        "[that is|they must be|they have to be] (two|three|2|3) different (objects|animals|passengers|ones)",
    )
    means(
        "aside",
        F(tie="fails"),
        "a tie (is not good enough|do not count|will not do)|ties do not count|[with] no ties",
    )
    means(
        "aside",
        F(tie="passes"),
        f"((it|he|she) will accept a tie|(a tie|ties) {IS} (fine|ok|okay|allowed)"
        "|[with] ties [and riding alone [both]] (count"
        "|counting|included))",
    )
    grammar.add("aside", lambda note: F(counts=note), "(that|this) includes {note}")


def _fine_there(subject: F, marks: F, **_: bool) -> F | None:
    exempt = fused(subject, marks)
    return exempt and F(exempt=exempt)


def _one_is_enough(at: int) -> F:
    any_of_them = Noun("some", at, is_of_those=True, word="any at all")
    return F(so_long_as=F(actor="there", there=True, has=(any_of_them,)))


def _exempt(note: F) -> F | None:
    is_the_same_trip = note.has("together") and not note.has("subject", "about")
    return None if "follows" in note or is_the_same_trip else F(exempt=note)
