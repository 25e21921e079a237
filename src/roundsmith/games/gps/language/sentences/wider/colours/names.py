"""The names of colours."""

from collections.abc import Callable
from itertools import pairwise
from string import ascii_lowercase

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import MYSELF, Comparison, Figure, Noun
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.shapes import allows
from roundsmith.games.gps.language.sentences.wider.colours import coloured, starting_with, with_letters
from roundsmith.games.gps.language.sentences.wider.words import THAT, itself
from roundsmith.language.grammar import Grammar

_HAS = "(have|contains|includes|is spelled with|is spelt with)"


def add_names(grammar: Grammar) -> None:
    # The square whose colour is meant.
    grammar.means("hue_of", MYSELF, "mine|my own", MY_SQUARE)
    grammar.add("hue_of", lambda my_colour: MYSELF, "{my_colour}")
    grammar.add("hue_of", itself, "[the colour of|that of] {it:definite}")
    grammar.add("hue_of", lambda it: Noun("one", it), "the colour {it:one_place}")
    grammar.add("one_place", lambda leg: idioms.spot(*leg), "{leg}")
    grammar.add("one_place", lambda spot: None if isinstance(spot, m.Union) else spot, "{spot}")
    grammar.add("one_place", lambda heading: idioms.spot(heading), "[just|immediately|right] {heading}")
    grammar.add("name_of", itself, "the (name of|word for) {it:hue_of}", "{it:hue_of} 's name")
    grammar.means("name_of", MYSELF, "my [square's] (colour's|colour) name")
    grammar.add("name_or_hue", itself, "{it:name_of}", "{it:hue_of}")
    grammar.add(
        "clause",
        lambda hue_of, predicate: hue_of.within(predicate),
        "{hue_of:colour_there} (is {predicate:coloured}|is a {predicate:family})",
    )
    grammar.add(
        "clause",
        lambda colour_there, family: colour_there.within(~family),
        "{colour_there} is not a {family}",
    )
    grammar.add("colour_there", lambda it: Noun("one", it), "the colour {it:one_place}")
    grammar.add("colour_there", itself, "the colour of {it:definite}")
    grammar.add("colour_there", lambda my_colour: MYSELF, "{my_colour}")
    _add_spelling(grammar)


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
        with_letters,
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
        f"the (first letter|initial) of {{name:name_or_hue}} is [the same as] {letter}",
    )
    grammar.means(
        "clause", is_initial, f"my colour's (first letter|initial) (is [the same as]|matches) {letter}"
    )
    lengths = sorted({*map(len, m.COLOURS)})
    tests = (m.Truths((m.Among(m.ME, coloured([c for c in m.COLOURS if len(c) == n])),)) for n in lengths)
    length = Figure(m.Sum(tuple(tests), tuple(lengths)))
    grammar.add(
        "term",
        lambda name: length if name == MYSELF else None,
        "the (number of letters in|length of) {name:name_or_hue}",
    )
    grammar.add(
        "tally",
        lambda name: length if name == MYSELF else None,
        "there is letters in {name:name_or_hue}",
        f"{{name:name_or_hue}} {_HAS} letters",
    )
    grammar.add(
        "clause",
        lambda name, more, term: length.against(more, term) if name == MYSELF else None,
        f"{{name:name_or_hue}} {_HAS} {{more}} letters (than|as) {{term:tally}}",
    )
    grammar.add(
        "verb",
        itself,
        "have (a colour|colours) ((that|which) {it:spelling}|whose name {it:spelling}|{it:beginning})",
    )
    grammar.add(
        "beginning",
        starting_with,
        "(starting|beginning) with {some_letters}",
    )
    grammar.add("family", itself, "colour {it:beginning}")
    grammar.add(
        "clause",
        lambda name, more, described: (
            length.against(more, Figure(m.Size(described))) if name == MYSELF else None
        ),
        f"{{name:name_or_hue}} {_HAS} {{more}} letters (than|as) there is {{described}}",
    )
    # North and south have five letters, and east and west have four.
    heading = m.Sum((4, m.Truths((m.Facing(frozenset(["north", "south"])),))), (1, 1))
    facing = "[the name of] the (direction|way) i (am facing|face)"
    grammar.add(
        "clause",
        lambda name, more: length.against(more, Figure(heading)) if name == MYSELF else None,
        f"{{name:name_or_hue}} {_HAS} {{more}} letters (than|as) {facing}",
    )
    grammar.add(
        "clause",
        lambda name, more: Figure(heading).against(more, length) if name == MYSELF else None,
        f"{facing} {_HAS} {{more}} letters [in its name] (than|as) {{name:name_or_hue}}",
    )
    for comparison, word in ((Comparison("more"), "longer"), (Comparison("less"), "shorter")):
        grammar.add(
            "clause",
            lambda name, more=comparison: length.against(more, Figure(heading)) if name == MYSELF else None,
            f"{{name:name_or_hue}} is {word} than {facing}",
        )
    grammar.add(
        "clause",
        lambda number: m.Fits(heading, number),
        f"{facing} {_HAS} {{number:so_many_letters}} letters [in its name]",
    )
    grammar.add(
        "clause",
        lambda some_letters: m.Facing(frozenset(way for way in m.FACINGS if {*way} & {*some_letters})),
        f"{facing} {_HAS} {{some_letters}} [in (it|its name)]",
    )
    for words, at in (("first letter|initial", 0), ("(last|final) letter", -1)):
        grammar.add(
            "clause",
            lambda name, some_letters, at=at: name.within(
                coloured([c for c in m.COLOURS if c[at] in some_letters])
            ),
            f"the ({words}) (of|in) {{name:name_or_hue}} is {{some_letters}}",
        )
    add(lambda name, number: len(name) <= number, f"{_HAS} {{number}} letters or (fewer|less)")
    add(lambda name, number: len(name) >= number, f"{_HAS} {{number}} letters or more")
    add(
        lambda name, quoted: {*name}.isdisjoint(quoted.lower()),
        "(shares no (letter|letters)|have no (letter|letters) in common) with [the word] {quoted}",
    )
    grammar.add(
        "term",
        lambda group: Figure(
            m.Sum(tuple(m.Size(coloured([c]) & group) for c in m.COLOURS), tuple(map(len, m.COLOURS)))
        ),
        "the total number of letters in the (colour names|colours|names of the colours) of {group}",
    )
