"""More ways to say how many, and how many more."""

from dataclasses import replace
from functools import partial
from math import gcd, isqrt

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Doubt, Grammar

_UP_TO = 26 * 26 + 1
PRIME = m.Quantity(
    listed=frozenset(n for n in range(2, _UP_TO) if all(n % d for d in range(2, isqrt(n) + 1)))
)
_BOUNDS = (
    ("[exactly|precisely]", Comparison("equal")),
    ("(at least|no (less|fewer) than)", Comparison("less", False)),
    ("(at most|no more than)", Comparison("more", False)),
    ("(more than|over)", Comparison("more")),
    ("((less|fewer) than|under)", Comparison("less")),
)
_INCLUSIVE = "([,] inclusive [,]|OPEN inclusive CLOSE)"


def add_quantities(grammar: Grammar) -> None:
    grammar.means("parity", PRIME, "prime")
    grammar.means(
        "parity", m.Quantity(listed=frozenset(n * n for n in range(27))), "perfect square|square number"
    )
    grammar.means("parity", m.Quantity(listed=frozenset(2**n for n in range(10))), "power of two")
    grammar.add("multiple", _multiple, "a multiple of {number}", "divisible by {number}")
    grammar.add("quantity", itself, "{it:multiple}", "a {it:parity} (count|total|quantity) of")
    grammar.add("numbers", lambda number: (number,), "{number}")
    grammar.add("numbers", lambda number, last: (number, last), "{number} [,] or {last:number}")
    grammar.add(
        "numbers",
        lambda number, rest: (number, *rest) if len(rest) > 1 else None,
        "{number} , {rest:numbers}",
    )
    grammar.add("bounded", _listed, "[either|exactly] {numbers}")
    grammar.add(
        "bounded",
        lambda low, high: m.Quantity(low, high) if low <= high else None,
        f"[somewhere] between {{low:number}} and {{high:number}} {_INCLUSIVE}",
        f"[from] {{low:number}} (to|through) {{high:number}} {_INCLUSIVE}",
        "{low:number} through {high:number}",
        "at least {low:number} [,] (and|but) (at most|(no|not) more than) {high:number}",
    )
    grammar.add("bounded", lambda number: m.Quantity(least=number), "{number} or (higher|greater|above|over)")
    grammar.add("bounded", lambda number: m.Quantity(most=number), "{number} or (lower|smaller|below|under)")
    grammar.add(
        "bounded", lambda number: m.Quantity(least=number + 1), "((higher|larger|bigger) than|above) {number}"
    )
    grammar.add("bounded", lambda number: m.Quantity(most=number - 1), "(lower|smaller) than {number}")
    grammar.add(
        "bounded", lambda number: m.Quantity(least=number + 1), "strictly (more|greater) than {number}"
    )
    grammar.add("bounded", lambda number: m.Quantity(most=number - 1), "strictly (fewer|less) than {number}")
    grammar.add("bounded", lambda number: m.Quantity(most=number), "(max|maximum [of]) {number}")
    grammar.add("bounded", lambda number: m.Quantity(least=number), "(min|minimum [of]) {number}")
    grammar.add("times", lambda number: m.Quantity(least=number), "{number} times or more")
    grammar.add("times", lambda number: m.Quantity(most=number), "{number} times or (fewer|less)")
    grammar.means("exactly", idioms.exactly(1), "one and only one")
    grammar.means(
        "quantity",
        idioms.exactly(1),
        "(exactly|precisely) a single",
        "(just|only) the one",
        "a (lone|solitary)",
    )
    grammar.means("quantity", m.NONE, "not [even] one [single]", "not even a [single]", "absolutely no")
    grammar.means("share", m.NONE, "not [even] [a single] one of")
    grammar.means("quantity", m.Quantity(most=1), "(at most|(no|not) more than) a single")
    grammar.means("quantity", m.Quantity(least=2), "at least a (couple|pair) of")
    grammar.means("quantity", m.Quantity(most=2), "(at most|(no|not) more than) a (couple|pair) of")
    grammar.add("range", _from_and_to, "{low:bounded} [,] (and|but) {high:bounded}")
    grammar.add("share", _from_and_to, "{low:bounded} , (and|but) {high:bounded} , of")
    grammar.means("share", m.SOME, "some of")
    grammar.means(
        "share",
        Doubt("may mean just one, or at least one", ("exactly one of", "at least one of"), gives_way=True),
        "one of",
    )
    # What a number is said to be.
    grammar.add(
        "numerical",
        itself,
        "[equal to] {it:range}",
        "{it:parity}",
        "a {it:parity} [number|total]",
        "{it:multiple}",
    )
    _add_signed(grammar)
    grammar.means("times", idioms.exactly(1), "[exactly|only|just] once", "once only", "once and only once")
    for word, number in (("once", 1), ("twice", 2)):
        grammar.means("times", m.Quantity(least=number), f"at least {word}", f"{word} or more")
        grammar.means("times", m.Quantity(most=number), f"(at most|(no|not) more than) {word}")
        grammar.means("times", m.Quantity(least=number + 1), f"more than {word}")
    grammar.means("times", idioms.exactly(2), "(exactly|only|just) twice")
    grammar.add("times", itself, "{it:bounded} (time|times)", "a {it:parity} number of times")
    # "No colour appears twice" is also false of one that appears three times.
    grammar.means("bare_times", 2, "twice")
    grammar.add("bare_times", itself, "{it:number} times")
    _add_comparisons(grammar)
    _add_fractions(grammar)


def _add_signed(grammar: Grammar) -> None:
    """What a number that may be below 0 is said to be. "At most 2" then has no floor."""
    grammar.add(
        "signed",
        lambda numerical: (
            numerical
            if numerical.least
            else replace(numerical, least=-m.FAR)
            if numerical.period > 1
            else None
        ),
        "{numerical}",
    )
    grammar.add("whole_number", itself, "[+|plus] {it:number}")
    grammar.add("whole_number", lambda number: -number, "(-|–|−|minus|negative) {number}")
    for wording, least, most in (
        ("[equal to] [exactly|precisely] N", 0, 0),
        ("at least N|N or (more|higher)", 0, m.FAR),
        ("((more|greater|higher) than|over|above) N", 1, m.FAR),
        ("(at most|(no|not) more than) N|N or (less|fewer|lower)", -m.FAR, 0),
        ("((less|fewer|lower) than|under|below) N", -m.FAR, -1),
    ):
        grammar.add(
            "signed",
            lambda number, ends=(least, most): m.Quantity(
                *(end if abs(end) == m.FAR else number + end for end in ends)
            ),
            wording.replace("N", "{number:whole_number}"),
        )
    grammar.means("signed", m.SOME, "positive|a positive (number|total|score)")
    grammar.means("signed", m.Quantity(-m.FAR, -1), "negative|a negative (number|total|score)")


def _add_comparisons(grammar: Grammar) -> None:
    grammar.means("factor", (1, 2), "twice|double")
    grammar.means("factor", (1, 3), "triple")
    grammar.means("factor", (2, 1), "half")
    grammar.add("factor", lambda number: (1, number) if number < 1000 else None, "{number} times")
    for before, comparison in _BOUNDS:

        def scaled(factor: tuple[int, int], comparison: Comparison = comparison) -> Comparison:
            return replace(comparison, factors=factor)

        grammar.add("more", scaled, f"{before} {{factor}} as many")
        grammar.add("is_more", scaled, f"is {before} {{factor}}")
        grammar.add("outnumber", scaled, f"is {before} {{factor}} as (common|numerous) as")
    for relation, before, after in (
        ("more", "more", "more|greater|higher"),
        ("less", "fewer|less", "less|fewer|lower"),
    ):

        def leading(lead: m.Quantity, relation: m.Relation = relation) -> Comparison | None:  # type: ignore[assignment]
            return Comparison(relation, lead=lead) if lead.least > 0 else None

        grammar.add("more", leading, f"{{lead:range}} ({before})")
        grammar.add("is_more", leading, f"is {{lead:range}} ({after}) than")
    grammar.means("more", Comparison("equal"), "precisely as many", "exactly the same number of")
    grammar.means("more", Comparison("less"), "not as many")
    grammar.means(
        "is_more", Comparison("more"), "exceeds", "is strictly (greater|more|higher|larger|bigger) than"
    )
    grammar.means("is_more", Comparison("less"), "is strictly (less|fewer|lower|smaller) than")
    grammar.means(
        "is_more",
        Comparison("equal"),
        "equal|match",
        "is exactly (equal to|the same as)",
        "exactly (equals|matches)",
    )
    grammar.means(
        "is_more", Comparison("equal", False), "differs from", "do not (equal|match)", "is not the same as"
    )
    grammar.means("is_more", Comparison("less", False), "is at least as (big|large|high|great) as")
    grammar.means("outnumber", Comparison("more"), "strictly (outnumber|outnumbers)")
    grammar.means("outnumber", Comparison("more"), "beat|beats")
    grammar.means("outnumber", Comparison("less"), "is outnumbered by", "is (rarer|scarcer|less common) than")
    grammar.means("outnumber", Comparison("more"), "is (more (common|numerous|frequent)|commoner) than")
    grammar.means("outnumber", Comparison("more", False), "do not outnumber")
    grammar.means("outnumber", Comparison("equal"), "is [just|exactly] as (common|numerous) as")
    for comparison, sign in (
        (Comparison("more"), ">"),
        (Comparison("less"), "<"),
        (Comparison("equal"), "="),
        (Comparison("less", False), "≥|> ="),
        (Comparison("more", False), "≤|< ="),
    ):
        grammar.means("is_more_sign", comparison, sign)
    grammar.add("is_more", itself, "{it:is_more_sign}")


def _add_fractions(grammar: Grammar) -> None:
    """A `half` compares the squares that fit with those that do not: two thirds is two for every one."""
    grammar.means("half", Comparison("more"), "most|(the|a) majority")
    grammar.means("half", Comparison("less"), "a minority")
    grammar.means("fraction", (1, 1), "[one] half")
    for parts, name in enumerate(("third", "quarter", "fifth"), 3):
        grammar.means("fraction", (parts - 1, 1), f"(a|one) {name}")
        grammar.add("fraction", partial(_odds, parts=parts), f"{{number}} {name}s")
    grammar.add("fraction", partial(_odds, parts=100), "{number} %")
    for before, comparison in _BOUNDS:
        grammar.add(
            "half",
            lambda fraction, comparison=comparison: replace(comparison, factors=fraction),
            f"{before} {{fraction}}",
        )


def _odds(number: int, parts: int) -> tuple[int, int] | None:
    common = gcd(number, parts)
    return ((parts - number) // common, number // common) if 0 < number < parts else None


def _multiple(number: int) -> m.Quantity | None:
    return m.Quantity(period=number) if 1 < number < 1000 else None


def _listed(numbers: tuple[int, ...]) -> m.Quantity | None:
    if len(numbers) == 1 or numbers == (numbers[0], numbers[0] + 1):
        return None
    return m.Quantity(listed=frozenset(numbers))


def _from_and_to(low: m.Quantity, high: m.Quantity) -> m.Quantity | None:
    is_a_range = low == m.Quantity(least=low.least) and high == m.Quantity(most=high.most)
    return m.Quantity(low.least, high.most) if is_a_range and low.least <= high.most else None
