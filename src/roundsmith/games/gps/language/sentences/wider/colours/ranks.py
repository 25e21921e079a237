"""How one colour stands to another: in the alphabet, in the rainbow, or on the colour wheel."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT
from roundsmith.games.gps.language.sentences.phrases import MYSELF, Noun, Nouns
from roundsmith.games.gps.language.sentences.shapes import single_squares
from roundsmith.games.gps.language.sentences.wider.colours import coloured, starting_with
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar

_RAINBOW = [colour for colour in m.COLOURS if colour != "black"]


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
        from_me = m.Named(f"of a colour that {self.words} the colour under {{}}", m.Union(tuple(cases)))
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


_OPPOSITES = [{"red", "green"}, {"blue", "orange"}, {"yellow", "purple"}]
_COMPLEMENT = Order("is the complement of", lambda one, other: {one, other} in _OPPOSITES)
_SCALES: dict[str, Callable[[str], int | None]] = {
    "in the alphabet": sorted(m.COLOURS).index,  # type: ignore[dict-item]
    "in the rainbow": {colour: at for at, colour in enumerate(_RAINBOW)}.get,  # type: ignore[dict-item]
    "by its first letter": lambda colour: ord(colour[0]),
}


def add_ranks(grammar: Grammar) -> None:
    grammar.means(
        "scale",
        "in the alphabet",
        "in the (alphabet|dictionary)|alphabetically|in (alphabetical|dictionary) order",
    )
    grammar.means(
        "remark",
        lambda it: it if any("rainbow" in getattr(term, "words", "") for term in it.walk()) else None,
        " [,] ".join(_RAINBOW),
        "(and|with) (neither|none) [of them] (is|being) black",
    )
    grammar.means(
        "remark",
        lambda it: it if any("rainbow, after" in getattr(term, "words", "") for term in it.walk()) else None,
        "(though|but) (they|it) (may|can) skip (colours|some|a colour)",
    )
    grammar.means(
        "scale",
        "in the rainbow",
        f"(in|of) the (rainbow|spectrum) [order] [OPEN {' [,] '.join(_RAINBOW)} CLOSE]|in rainbow order",
    )
    grammar.add(
        "other_hue", itself, "{it:name_or_hue}", "{it:colour}", "[that of|the colour of] {it:universal}"
    )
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
    grammar.add(
        "clause",
        lambda subject, other: _ranked("in the rainbow", _SCALES["in the rainbow"], "after", True).of(
            subject, other
        ),
        "{subject:hue_of} have the next colour (of|in) the rainbow after {other:hue_of}",
        "in rainbow order , {subject:hue_of} is the [very] next colour after {other:hue_of}",
    )
    grammar.add(
        "remark",
        lambda colour_pair: (
            lambda it: (
                it
                if colour_pair in map(coloured, _OPPOSITES)
                and any("complement" in getattr(term, "words", "") for term in it.walk())
                else None
            )
        ),
        "(like|such as) {colour_pair}",
    )
    grammar.add("in_turn", itself, "{it:nouns}")
    grammar.add(
        "in_turn",
        lambda first, last: Nouns(tuple(Noun("one", it) for it in (first, HERE, last)), True),
        "the (colours|squares) {first:one_place} , (under|beneath) me [,] and {last:one_place}",
    )
    grammar.add(
        "in_turn",
        lambda run_ahead: Nouns(
            tuple(Noun("one", idioms.spot(run_ahead[0], at + 1)) for at in range(run_ahead[1])), True
        ),
        "{run_ahead}",
    )
    beside = Order(
        "is, in the rainbow, next to",
        lambda one, other: any(
            _ranked("", _SCALES["in the rainbow"], way, True).holds(one, other) for way in ("before", "after")
        ),
    )
    grammar.add(
        "clause",
        beside.of,
        "{subject:name_or_hue} is (next to|adjacent to|beside) {other:other_hue} in the rainbow",
    )
    for order, wording in (
        (beside, "is (neighbours|adjacent|next to each other) in the rainbow"),
        (alike, "(start|begin) with the same letter"),
        (_COMPLEMENT, "is (complementary [colours]|opposite [each other] on the colour wheel) [{_:wheel}]"),
    ):
        grammar.add(
            "clause",
            lambda nouns, order=order, _=None: (
                order.of(*ones) if len(ones := _one_by_one(nouns)) == 2 else None
            ),
            f"[the colours of] {{nouns}} {wording}",
        )
    grammar.add(
        "clause",
        _spelled_out,
        "the (first letters|initials) of [the colours of] {nouns:in_turn} spell [out] [the word] "
        "({word:quoted}|{word:spelled_word})",
        "read {nouns:in_turn} by their (first letters|initials) [,] and they spell [out] "
        "({word:quoted}|{word:spelled_word})",
    )
    grammar.means(
        "complement",
        _COMPLEMENT.places(MYSELF),
        "(my (complementary colour|colour's complement)|the (complement|complementary colour) (of|to) "
        "(mine|my [own] colour) [on the colour wheel]|[the] opposite [of] (mine|my colour) on the "
        "[painter's|artist's] colour wheel)",
    )
    grammar.add("trait", itself, "{it:complement} [{_:wheel}]")
    grammar.add("object", lambda it, _=None: Noun("some", it), "[a square of] {it:complement} [{_:wheel}]")
    grammar.add("colour_pair", lambda one, other: one | other, "{one:colour} [and|/|with|to] {other:colour}")
    grammar.add(
        "wheel",
        lambda a, b, c: {a, b, c} == {*map(coloured, _OPPOSITES)} or None,
        "(:|OPEN|,) {a:colour_pair} , {b:colour_pair} (,|, or|or|, and) {c:colour_pair} [CLOSE]",
    )
    for word in (
        "roy",
        "rob",
        "bog",
        "boy",
        "pro",
        "orb",
        "gob",
        "pop",
        "bob",
        "bro",
        "pry",
        "go",
        "by",
        "gyro",
        "prop",
        "grog",
    ):
        grammar.means("spelled_word", word, word)


def _one_by_one(nouns: Nouns) -> list[Noun]:
    return [MYSELF if square == HERE else Noun("one", square) for square in single_squares(nouns)]


def _in_order(nouns: Nouns, scale: str) -> m.Statement | None:
    ones, after = _one_by_one(nouns), _ranked(scale, _SCALES[scale], "after")
    return idioms.all_of(after.of(later, earlier) for earlier, later in pairwise(ones)) if ones else None


def _spelled_out(nouns: Nouns, word: str) -> m.Statement | None:
    ones, kinds = (
        _one_by_one(nouns),
        [*map(starting_with, word.lower())],
    )
    return idioms.all_of(map(Noun.within, ones, kinds)) if 0 < len(ones) == len(kinds) else None
