"""The names of colours, and their order in the alphabet and in the rainbow."""

from collections.abc import Callable
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT
from roundsmith.games.gps.language.sentences.phrases import MYSELF, Figure, Noun, Nouns
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.wider.colours import coloured
from roundsmith.games.gps.language.sentences.wider.shapes import allows, single_squares
from roundsmith.games.gps.language.sentences.wider.words import THAT, itself
from roundsmith.language.grammar import Grammar

_RAINBOW = [colour for colour in m.COLOURS if colour != "black"]
_HAS = "(have|contains|includes|is spelled with|is spelt with)"


class Order(NamedTuple):
    """How one colour may stand to another. `words` go between the two."""

    words: str
    holds: Callable[[str, str], bool]

    def colours(self, other: str) -> m.Coloured:
        return coloured([colour for colour in m.COLOURS if self.holds(colour, other)])

    def places(self, other: Noun | m.Coloured) -> m.Squares:
        """The squares whose colour stands so to that of the other."""
        if isinstance(other, m.Coloured):
            return self.colours(min(other.colours))
        cases = (self.colours(c) & m.Such(IT, m.Among(m.ME, coloured([c]))) for c in m.COLOURS)
        from_me = m.Named(f"such that its colour {self.words} the colour under {{}}", m.Union(tuple(cases)))
        if other == MYSELF:
            return from_me
        return m.Such("u", other.within(m.Such("v", m.Among("u", m.From("v", from_me)))))

    def of(self, subject: Noun, other: Noun | m.Coloured) -> m.Statement:
        if subject == MYSELF and isinstance(other, Noun):
            words = f"such that the colour under {{}} {self.words} its colour"
            cases = (
                coloured([c for c in m.COLOURS if self.holds(own, c)])
                & m.Such(IT, m.Among(m.ME, coloured([own])))
                for own in m.COLOURS
            )
            return other.within(m.Named(words, m.Union(tuple(cases))))
        return subject.within(self.places(other))


def _ranked(scale: str, rank: Callable[[str], int | None], way: str, is_next: bool = False) -> Order:
    def holds(colour: str, other: str) -> bool:
        one, two = rank(colour), rank(other)
        lead = 0 if one is None or two is None else (two - one) * (1 if way == "before" else -1)
        return lead == 1 if is_next else lead > 0

    return Order(f"comes, {scale}, {'just ' * is_next}{way}", holds)


_SCALES: dict[str, Callable[[str], int | None]] = {
    "in the alphabet": sorted(m.COLOURS).index,  # type: ignore[dict-item]
    "in the rainbow": {colour: at for at, colour in enumerate(_RAINBOW)}.get,  # type: ignore[dict-item]
    "by its first letter": lambda colour: ord(colour[0]),
}


def add_names(grammar: Grammar) -> None:
    # The square whose colour is meant.
    grammar.means("hue_of", MYSELF, "mine|my own", MY_SQUARE)
    grammar.add("hue_of", lambda my_colour: MYSELF, "{my_colour}")
    grammar.add("hue_of", itself, "[the colour of|that of] {it:definite}")
    grammar.add("hue_of", lambda it: Noun("one", it), "the colour {it:one_place}")
    grammar.add("one_place", lambda leg: idioms.spot(*leg), "{leg}")
    grammar.add("one_place", lambda heading: idioms.spot(heading), "[just|immediately|right] {heading}")
    grammar.add("name_of", itself, "the (name of|word for) {it:hue_of}", "{it:hue_of} 's name")
    grammar.means("name_of", MYSELF, "my [square's] (colour's|colour) name")
    grammar.add("name_or_hue", itself, "{it:name_of}", "{it:hue_of}")
    grammar.add(
        "clause",
        lambda hue_of, predicate: hue_of.within(predicate),
        "{hue_of:colour_there} (is {predicate:coloured}|is a {predicate:family})",
    )
    grammar.add("colour_there", lambda it: Noun("one", it), "the colour {it:one_place}")
    grammar.add("colour_there", itself, "the colour of {it:definite}")
    grammar.add("colour_there", lambda my_colour: MYSELF, "{my_colour}")
    _add_spelling(grammar)
    _add_orders(grammar)


def _add_spelling(grammar: Grammar) -> None:
    def add(test: Callable[..., bool], *templates: str) -> None:
        grammar.add("spelt", lambda **parts: coloured([c for c in m.COLOURS if test(c, **parts)]), *templates)

    for letter in ascii_lowercase:
        grammar.means("a_letter", letter, f"[the letter|a] {letter}")
    grammar.add(
        "a_letter", lambda quoted: quoted.lower() if len(quoted) == 1 else None, "[the letter|a] {quoted}"
    )
    grammar.add(
        "some_letters",
        lambda a_letter, rest="": a_letter + rest,
        "{a_letter} [(or|, [or]) {rest:some_letters}]",
    )
    grammar.means("some_letters", "aeiou", "a vowel")
    grammar.means("some_letters", "".join(sorted({*ascii_lowercase} - {*"aeiou"})), "a consonant")
    grammar.add("so_many_letters", itself, "{it:range}", "a {it:parity} number of")
    add(
        lambda name, number: allows(number, len(name)),
        f"{_HAS} {{number:so_many_letters}} letters [in (it|its name)]",
        "is {number:so_many_letters} letters long",
    )
    add(
        lambda name, number: allows(number, sum(map(name.count, "aeiou"))),
        f"{_HAS} {{number:so_many_letters}} (vowel|vowels) [in (it|its name)]",
    )
    add(lambda name, number: len(name) > number, "is longer than {number} letters")
    add(lambda name, number: len(name) < number, "is shorter than {number} letters")
    add(lambda name, some_letters: name[0] in some_letters, "(starts|begins|start|begin) with {some_letters}")
    add(lambda name, some_letters: name[-1] in some_letters, "(ends|end) (with|in) {some_letters}")
    add(
        lambda name, some_letters: bool({*name} & {*some_letters}),
        f"({_HAS}|contain) {{some_letters}} [in (it|its name)]",
    )
    add(lambda name, a_letter: a_letter not in name, f"({_HAS} no|lacks) {{a_letter}} [in (it|its name)]")
    add(lambda name: any(a == b for a, b in pairwise(name)), f"{_HAS} a double letter [in (it|its name)]")
    grammar.add("spelling", itself, "{it:spelt}")
    grammar.add("spelling", lambda spelt: ~spelt, "do not {spelt}")
    grammar.add(
        "clause", lambda name_or_hue, spelling: name_or_hue.within(spelling), "{name_or_hue} {spelling}"
    )
    grammar.add("family", itself, f"colour (whose name|{THAT}) {{it:spelling}}")
    grammar.add(
        "family",
        lambda number: coloured([c for c in m.COLOURS if len(c) == number]),
        "{number} letter colour",
    )
    grammar.add("relative", itself, "whose (colour [name]|colour's name|name) {it:spelling}")
    letter = "(my (column|column's) letter|the letter of my column)"
    in_name = idioms.any_of(
        m.Among(m.ME, coloured([name]))
        & m.Fits(m.Measure(m.ME, "column"), m.Quantity(listed=frozenset(ord(c) - ord("a") + 1 for c in name)))
        for name in m.COLOURS
    )
    grammar.add(
        "clause",
        lambda name: (
            idioms.i_am_so("on a colour whose name has the letter of its column", in_name)
            if name == MYSELF
            else None
        ),
        f"{{name:name_of}} {_HAS} {letter} [in it]",
        f"{letter} (appears|is|occurs|can be found) [somewhere] in {{name:name_of}}",
    )
    initial = idioms.any_of(
        m.Among(m.ME, coloured([c]))
        & m.Fits(m.Measure(m.ME, "column"), idioms.exactly(ord(c[0]) - ord("a") + 1))
        for c in m.COLOURS
    )
    is_initial = idioms.i_am_so("on a colour that starts with the letter of its column", initial)
    grammar.add(
        "clause",
        lambda name: is_initial if name == MYSELF else None,
        f"{letter} is [the same as] the (first letter|initial) of {{name:name_or_hue}}",
        f"{{name:name_or_hue}} (starts|begins) with {letter}",
    )
    lengths = sorted({*map(len, m.COLOURS)})
    tests = (m.Truths((m.Among(m.ME, coloured([c for c in m.COLOURS if len(c) == n])),)) for n in lengths)
    length = Figure(m.Sum(tuple(tests), tuple(lengths)))
    grammar.add(
        "term",
        lambda name: length if name == MYSELF else None,
        "the (number of letters in|length of) {name:name_or_hue}",
    )


def _add_orders(grammar: Grammar) -> None:
    grammar.means(
        "scale",
        "in the alphabet",
        "in the (alphabet|dictionary)|alphabetically|in (alphabetical|dictionary) order",
    )
    grammar.means(
        "remark",
        lambda it: it if any("rainbow" in getattr(term, "words", "") for term in it.walk()) else None,
        " [,] ".join(_RAINBOW),
    )
    grammar.means("scale", "in the rainbow", "(in|of) the (rainbow|spectrum) [order]|in rainbow order")
    grammar.add("other_hue", itself, "{it:name_or_hue}", "{it:colour}")
    for way, than in (("before", "earlier"), ("after", "later")):
        for just, is_next in (("", False), ("(right|just|directly|immediately|next|straight)", True)):
            grammar.add(
                "clause",
                lambda subject, other, scale, way=way, is_next=is_next: _ranked(
                    scale, _SCALES[scale], way, is_next
                ).of(subject, other),
                f"{{subject:name_or_hue}} (comes|is) {just} {way} {{other:other_hue}} [,] {{scale}}",
                f"{{scale}} [,] {{subject:name_or_hue}} (comes|is) {just} {way} {{other:other_hue}}",
                f"{{subject:name_or_hue}} is the {'next' if way == 'after' else 'previous'} colour "
                f"({{scale}} {way} "
                f"{{other:other_hue}}|{way} {{other:other_hue}} {{scale}})"
                if is_next
                else f"{{subject:name_or_hue}} (comes|is) ({{scale}} ({than} than|{way}) {{other:other_hue}}|"
                f"{than} "
                f"({{scale}} than {{other:other_hue}}|than {{other:other_hue}} {{scale}})) [do|is]",
            )
        by_initial = _ranked("by its first letter", _SCALES["by its first letter"], way)
        grammar.add(
            "clause",
            by_initial.of,
            f"the (first letter|initial) of {{subject:name_or_hue}} comes ({than} in the alphabet than|"
            f"{way}) [the "
            f"(first letter|initial) of] {{other:name_or_hue}} [in the alphabet]",
        )
    for comparison, words, wording in (
        (int.__gt__, "has more letters than", "is longer than|have (more letters|a longer name) than"),
        (int.__lt__, "has fewer letters than", "is shorter than|have (fewer letters|a shorter name) than"),
        (
            int.__eq__,
            "has as many letters as",
            "is (as long|the same length) as|have (the same number of|as many) letters as",
        ),
    ):
        order = Order(words, lambda one, other, test=comparison: test(len(one), len(other)))  # type: ignore[misc]
        grammar.add("clause", order.of, f"{{subject:name_or_hue}} ({wording}) {{other:other_hue}} [do|is]")
    alike = Order("starts with the same letter as", lambda one, other: one[0] == other[0])
    grammar.add(
        "clause", alike.of, "{subject:name_or_hue} (starts|begins) with the same letter as {other:other_hue}"
    )
    grammar.add(
        "clause",
        _in_order,
        "[the colours of] {nouns:in_turn} (is|go|run|come|appear) {scale}",
    )
    grammar.add("in_turn", itself, "{it:nouns}")
    grammar.add(
        "in_turn",
        lambda run_ahead, mine=None: Nouns(
            tuple(
                Noun("one", idioms.spot(run_ahead[0], at) if at else HERE)
                for at in range(not mine, run_ahead[1] + 1)
            ),
            True,
        ),
        "[{mine:hue_of_mine} and] {run_ahead}",
    )
    grammar.means("hue_of_mine", True, MY_SQUARE)


def _in_order(nouns: Nouns, scale: str) -> m.Statement | None:
    squares, after = single_squares(nouns), _ranked(scale, _SCALES[scale], "after")
    ones = [MYSELF if square == HERE else Noun("one", square) for square in squares]
    return idioms.all_of(after.of(later, earlier) for earlier, later in pairwise(ones)) if ones else None
