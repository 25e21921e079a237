"""Second halves that say of another place what the first half said of one."""

from functools import partial

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns
from roundsmith.games.gps.language.sentences.wider.colours.matching import matching
from roundsmith.games.gps.language.sentences.wider.predicates.severally import Contents
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, HAS, itself
from roundsmith.language.grammar import Grammar


def add_parallels(grammar: Grammar) -> None:
    has = f"{{first:holder}} {HAS} {{amount}} [in it]"
    grammar.add(
        "clause",
        partial(_likewise, is_so=True, may_be_denial=False),
        "{first:holder} {contents} [,] as do {second:holder}",
    )
    grammar.add(
        "clause",
        lambda first, amount, second: (
            amount.within(first) & amount.within(second) if amount.quantity == m.NONE else None
        ),
        f"{has} [,] (and (neither|nor)|nor) do {{second:holder}}",
    )
    grammar.add(
        "clause",
        lambda first, amount, second: amount.within(first) & count(amount.squares & second, m.NONE),
        f"{has} (;|,|[,] (but|and|while)) {{second:holder}} {HAS} none",
    )
    grammar.add("so_often_there", itself, "{it:how_often}")
    grammar.means("so_often_there", m.NONE, "never|not at all")
    grammar.add(
        "clause",
        lambda hue, how_often, first, other, second: (
            count(hue & first, how_often) & count(hue & second, other)
        ),
        f"{{hue}} {APPEARS} {{how_often}} {{first:place}} [,] (and|but) {{other:so_often_there}} "
        "{second:place}",
    )
    _add_neighbours(grammar)
    for is_so, ending in (
        (False, "(but|while|whereas) {second:holder} VERB not"),
        (True, "and (so VERB {second:holder}|{second:holder} VERB (too|as well))"),
    ):
        for verb in ("is", "do"):
            grammar.add(
                "clause",
                partial(_likewise, is_so=is_so, may_be_denial=verb == "is"),
                "{first:holder} {contents} [,] " + ending.replace("VERB", verb),
            )


def _likewise(
    first: m.Squares, contents: Contents, second: m.Squares, is_so: bool, may_be_denial: bool
) -> m.Statement | None:
    """After "has no red", "does not" and "does too" may each be taken either way."""
    said, again = contents(first), contents(second)
    is_denial = isinstance(said, m.Not) or getattr(said, "quantity", None) == m.NONE
    return None if is_denial and not may_be_denial else said & (again if is_so else ~again)


def _add_neighbours(grammar: Grammar) -> None:
    """In "my left or my right neighbour", the noun is said once."""
    pair = "my {first:hand} JOINER [my] {second:hand} neighbour {predicate:plain_predicate}"
    grammar.add(
        "clause",
        lambda first, second, predicate: count(predicate & (idioms.spot(first) | idioms.spot(second))),
        f"[either] {pair}".replace("JOINER", "or"),
    )
    grammar.add(
        "clause",
        lambda first, second, predicate: idioms.all_of(
            count(~predicate & idioms.spot(way)) for way in (first, second)
        ),
        f"neither {pair}".replace("JOINER", "nor"),
    )
    grammar.add(
        "clause",
        lambda first, trait, second, other: (
            count(trait & idioms.spot(first)) & count(other & idioms.spot(second))
        ),
        "my {first:hand} neighbour is {trait:coloured} [,] (and|but|while) my {second:hand} one is "
        "{other:coloured}",
    )
    for is_alike, wording in ((True, "the same colour as"), (False, "a different colour (from|to|than)")):
        grammar.add(
            "clause",
            lambda first, second, is_alike=is_alike: matching(
                Nouns(tuple(Noun("one", idioms.spot(way)) for way in (first, second)), True), is_alike
            ),
            f"my {{first:hand}} neighbour is {wording} my {{second:hand}} one",
        )
    grammar.add(
        "clause",
        lambda more, first, second: more.of(*(m.Size(it & idioms.ADJACENT) for it in (first, second))),
        "i have {more} {first:colours} neighbours (than|as) {second:colours}",
    )
    grammar.add(
        "clause",
        lambda first, second: count((first | second) & idioms.ADJACENT, m.NONE),
        "i have neither [a] {first:colour} [neighbour|neighbours] nor [a] {second:colour} "
        "(neighbour|neighbours|one|ones)",
    )
