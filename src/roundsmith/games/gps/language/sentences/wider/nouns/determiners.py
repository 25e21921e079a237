"""How many of a kind a noun phrase takes, and pairs that must both be there."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, EVERYWHERE, HERE
from roundsmith.games.gps.language.sentences.phrases import (
    Noun,
    Nouns,
    so_many,
)
from roundsmith.games.gps.language.sentences.regions import ME, MY_SQUARE
from roundsmith.games.gps.language.sentences.wider.words import SQUARES, itself
from roundsmith.language.grammar import Grammar


def add_indefinites(grammar: Grammar) -> None:
    for symbol, kind in (("indefinite", "kind"), ("placed_noun", "described"), ("amount", "things")):
        grammar.add(symbol, lambda quantity, kind: so_many(quantity, kind), f"{{quantity}} {{kind:{kind}}}")
        grammar.add(
            symbol,
            lambda kind, quantity=m.SOME: Noun("some", kind, quantity, True),
            f"({{quantity}} other|another) {{kind:{kind}}}",
        )
    for symbol in ("indefinite", "amount"):
        grammar.add(
            symbol,
            lambda low, high, things: so_many(m.Quantity(low, high), things) if low <= high else None,
            "between {low:number} and {high:number} {things} (, inclusive ,|OPEN inclusive CLOSE|inclusive)",
        )
    grammar.add("indefinite", lambda group: so_many(m.SOME, group), "one of {group} , at least ,")
    grammar.add("indefinite", lambda share, group: so_many(share, group), "{share} {group}")
    grammar.add("indefinite", lambda share, line: so_many(share, line), "{share} {line:plural_line}")
    grammar.means("plural_line", idioms.DIAGONALS, "the squares on my diagonals")
    grammar.add(
        "indefinite",
        # "Two adjacent red squares" are next to each other, not to me.
        lambda quantity, colours=None: (
            None if colours and quantity.least > 1 else so_many(quantity, (colours or EVERYWHERE) & ADJACENT)
        ),
        f"{{quantity}} (neighbouring|adjacent) [{{colours}}] {SQUARES}",
    )
    for word, quantity in (("something", m.SOME), ("nothing", m.NONE)):
        grammar.add(
            "indefinite",
            lambda colours=EVERYWHERE, description=EVERYWHERE, quantity=quantity: so_many(
                quantity, colours & description
            ),
            f"{word} ({{colours}} [{{description}}]|{{description}})",
        )
        grammar.add(
            "amount", lambda colours, quantity=quantity: so_many(quantity, colours), f"{word} {{colours}}"
        )
    grammar.add("mass", lambda colours: Noun("some", colours, is_bare=True), "{colours} [squares]")
    grammar.add("mass", lambda my_colour: Noun("some", ALIKE), "{my_colour:own_colour}")
    grammar.means("own_colour", ALIKE, "my [own] colour")
    grammar.add("amount", itself, "{it:mass}")
    grammar.add("amount", lambda share, own_colour: so_many(share, own_colour), "{share} {own_colour}")
    grammar.add(
        "amount",
        lambda first, second: Noun("some", first | second, m.NONE),
        "neither {first:things} nor {second:things}",
    )
    grammar.add(
        "denied",
        lambda things: Noun("some", things),
        "any {things}",
        "anything {things:colours}",
        "{things:colours}",
    )
    grammar.add("denied", lambda things: Noun("some", things, is_other=True), "(any other|another) {things}")
    grammar.add(
        "denied",
        lambda first, second: Noun("some", first | second),
        "any {first:things} or any {second:things}",
    )
    grammar.add(
        "universal",
        lambda kind: Noun("every", kind),
        "(every [single]|each) {kind}",
        "all {kind}",
        "((each|every [single] one|all) of|all) {kind:open_group}",
        "everything {kind:description}",
        "(all of|the whole of) {kind:line}",
    )
    grammar.add(
        "universal",
        lambda colours=EVERYWHERE: Noun("every", colours & ADJACENT),
        "(every|each) (neighbouring|adjacent) [{colours}] square",
    )
    grammar.add(
        "universal", lambda kind: Noun("every", kind, is_other=True), "(every|each|all [the]) other {kind}"
    )
    grammar.add(
        "universal",
        lambda kind, number: Noun("the", kind, idioms.exactly(number)),
        "all {number} ([of] {kind:group}|{kind})",
    )
    grammar.add("universal", both_of, "both ([of] {squares:group}|{squares:kind})")
    grammar.add(
        "universal",
        lambda kind, half: Noun("share", kind, share=half),
        "{half} (of [all] {kind:open_group}|of {kind:line}|of all {kind})",
    )
    # "A third red square" is no share of them.
    grammar.add(
        "universal",
        lambda kind, half: Noun("share", kind, share=half) if half.factors == (1, 1) else None,
        "{half} ([all] {kind:open_group}|{kind}|{kind:line})",
    )
    grammar.add(
        "clause",
        lambda group, share, predicate: Noun("share", group, share=share).within(predicate),
        "(of|among|out of) [all] {group:open_group} [,] {share:half} [of them] {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda number, group, predicate: idioms.count(group & ~predicate, idioms.exactly(number)),
        "all (but|except) [exactly] ({number}|{number:just_one}) (of {group}|{group:described}) "
        "{predicate:plain_predicate}",
        "(every {group:kind}|all {group:open_group}) (but|except) [exactly] {number} "
        "{predicate:plain_predicate}",
    )
    grammar.means("just_one", 1, "one")
    # Half of "the eight squares" is four, even at an edge.
    grammar.add(
        "clause",
        lambda sized_group, half, predicate: half.of(
            size := m.Size(sized_group[0] & predicate), m.Sum((sized_group[1], size), (1, -1))
        ),
        "((of|among|out of) [all] {sized_group} [,] {half} [of them]|{half} of {sized_group}) "
        "{predicate:plain_predicate}",
    )


def both_of(squares: m.Squares) -> Noun | None:
    """ "Both squares beside me" are two of my neighbours, and it does not say which."""
    return None if squares & EVERYWHERE == ADJACENT & EVERYWHERE else Noun("the", squares, idioms.exactly(2))


def add_pairs(grammar: Grammar) -> None:
    """Two squares that must both be there."""

    def pair(*squares: m.Squares | None) -> Nouns | None:
        return Nouns(tuple(Noun("one", one) for one in squares if one), True) if all(squares) else None

    def beside(first: str = "left", second: str = "right", steps: int = 1) -> Nouns | None:
        return (
            pair(idioms.spot(first, steps), idioms.spot(second, steps)) if first != second and steps else None
        )

    near = "[immediately|directly|just|right|one step]"
    squares = "(the [two]|both [of the]) (squares|ones)"
    grammar.add(
        "nouns",
        beside,
        f"{squares} {near} (to|on) my [immediate|direct] {{first:hand}} and {near} [[to|on] my] [immediate|"
        f"direct] {{second:hand}}",
        f"{squares} {near} ([to the] {{first:hand}}|{{first:preposition}} [me]|{{first:ahead}}) and {near} "
        f"({{second:preposition}} {ME}|{{second:ahead}}|(to|on) my {{second:hand}})",
        f"{squares} {near} [on|to] (either side|both sides|each side) of me [[,] left and right [,]|OPEN "
        f"left and right CLOSE]",
        f"{squares} {{steps:stride}} ((to|on) my {{first:hand}} and [[to|on] my] {{second:hand}}|([to the] "
        f"{{first:hand}}|{{first:preposition}}) and {{second:preposition}} {ME})",
        f"{squares} touching my {{first:hand}} and [my] {{second:hand}} sides",
        "[both] my {first:hand} [hand] and [my] {second:hand} [hand] neighbours",
    )
    grammar.means("ahead", "front", "ahead|in front")
    grammar.means("ahead", "behind", "behind")
    for line, ways in ((idioms.MY_ROW, ("west", "east")), (idioms.MY_COLUMN, ("north", "south"))):
        noun = "row" if line == idioms.MY_ROW else "column"
        named = "top and [the] bottom|north and south" if noun == "column" else "west and east"
        ends = pair(*(line & idioms.margin(way) for way in ways))
        grammar.means(
            "nouns",
            ends,
            f"(the two|both|the) (ends|end squares) of my {noun}",
            f"the [two] squares at (either end|both ends|the [two] ends|each end) of my {noun}",
            f"the first and [the] last {SQUARES} (of|in) my {noun}",
            f"the ({named}) [ends|squares] of my {noun}",
        )
    grammar.add(
        "nouns",
        lambda other: Nouns((Noun("one", HERE), other), True),
        f"({MY_SQUARE}|i) and {{other:definite}}",
    )
    grammar.add(
        "nouns",
        lambda rest: Nouns((Noun("one", HERE), *rest), True),
        f"({MY_SQUARE}|i) , {{rest:two_more}}",
    )
    grammar.add(
        "two_more", lambda first, second: (first, second), "{first:definite} [,] and {second:definite}"
    )
    grammar.add(
        "nouns",
        lambda selector, first, second: Nouns(
            tuple(Noun("each", m.Foremost(m.Extreme(c, *selector))) for c in (first, second)), True
        ),
        "the {selector:by_steps} {first:colour} and {second:colour} squares",
    )
    grammar.means("by_steps", ("steps", False), "nearest")
    grammar.means("by_steps", ("steps", True), "furthest")
    grammar.add(
        "nouns",
        lambda other: Nouns((other, Noun("one", HERE)), True),
        f"{{other:definite}} and ({MY_SQUARE}|mine|i)",
    )
