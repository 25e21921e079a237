"""Noun phrases: a kind of square, described as fully as need be, and which or how many of that kind."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import (
    MYSELF,
    Noun,
    Nouns,
)
from roundsmith.games.gps.language.sentences.regions import ME, MY_SQUARE
from roundsmith.games.gps.language.sentences.wider.words import (
    itself,
)
from roundsmith.language.grammar import Grammar


def add_nouns(grammar: Grammar) -> None:
    grammar.add("noun", itself, "{it:indefinite}", "{it:definite}", "{it:universal}")
    grammar.add("pick", itself, "{it:noun}")
    grammar.means("pick", MYSELF, "i|me|myself|mine", MY_SQUARE)
    grammar.add("subject", itself, "{it:noun}", "[both] {it:nouns}")
    grammar.add("object", itself, "{it:noun}", "{it:mass}", "[both|either] {it:nouns}")
    grammar.means("object", MYSELF, f"{ME}|mine|my own|myself|{MY_SQUARE}")
    grammar.add("object", lambda kind, _: Noun("some", kind), "{_:denied_any} [of the] {kind}")
    grammar.add("object", lambda kind, _: Noun("some", kind, is_other=True), "{_:denied_any} other {kind}")
    grammar.add(
        "object",
        lambda colours: (
            Nouns(tuple(Noun("some", colour) for colour in colours), True) if len(colours) > 2 else None
        ),
        "{colours:colour_and}",
    )
    grammar.add("object", lambda group, _: Noun("some", group), "{_:denied_any} of {group}")
    grammar.add("object", lambda trait, _: Noun("some", trait), "{_:denied_anything} {trait:colours}")
    grammar.add(
        "object",
        lambda first, second: Noun("some", first | second, m.NONE),
        "neither [a] {first:head} nor [a] {second:head}",
    )
    grammar.add("any_at_all", lambda kind, _: Noun("any", kind), "{_:free_any} [of the] {kind}")
    grammar.add("any_at_all", lambda kind, _: Noun("any", kind, is_other=True), "{_:free_any} other {kind}")
    for joiner, needs_all in (("and|but", True), ("or", False)):
        tail = "and_nouns" if needs_all else "or_nouns"
        grammar.add(tail, lambda last: (last,), f"[,] ({joiner}) {{last:noun}}")
        grammar.add(tail, lambda first, rest: (first, *rest), f", {{first:noun}} {{rest:{tail}}}")
        grammar.add(
            "nouns",
            lambda first, rest, needs_all=needs_all: _joined((first, *rest), needs_all),
            f"{{first:noun}} {{rest:{tail}}}",
        )
    grammar.add(
        "nouns",
        lambda first, second: Nouns((Noun("some", first), Noun("some", second)), True),
        "a {first:colour} and a {second:colour} [square]",
        "{first:colour} and {second:colour}",
    )
    grammar.add("object", lambda group: Noun("some", group), "one of {group}")


def _joined(nouns: tuple[Noun, ...], needs_all: bool) -> Nouns | None:
    """In "a red square and a blue square in my row", the place may be meant of both."""
    plain = [isinstance(noun.squares, m.Coloured) and not noun.squares.assumed for noun in nouns]
    is_placed = any(not isinstance(part, m.Coloured | m.Alike) for part in m.overlapping(nouns[-1].squares))
    return None if is_placed and any(plain) else Nouns(nouns, needs_all)
