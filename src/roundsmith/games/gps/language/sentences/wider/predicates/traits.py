"""What a square can be said to be, to have or to do."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    CROSS,
    EVERYWHERE,
    IT,
    MY_COLUMN,
    MY_ROW,
    count,
)
from roundsmith.games.gps.language.sentences.phrases import related
from roundsmith.games.gps.language.sentences.shapes import denied
from roundsmith.games.gps.language.sentences.wider.words import (
    HAS,
    itself,
)
from roundsmith.language.grammar import Grammar


def add_traits(grammar: Grammar) -> None:
    """What can follow "is"."""
    grammar.add(
        "trait",
        itself,
        "[either|coloured|painted] {it:colours}",
        "{it:place}",
        "[of] {it:my_colour}",
        "a {it:a_kind}",
        "{it:participle}",
    )
    grammar.add("a_kind", itself, "{it:single}")
    grammar.add("a_kind", lambda single, description: single & description, "{single} {description}")
    grammar.add("trait", itself, "one of {it:group}")
    grammar.add(
        "trait",
        lambda object: related(ALIKE, object),
        "[of] the same colour as {object}",
        "the colour of {object:definite}",
        "coloured the same as {object}",
    )
    grammar.add(
        "trait", lambda object: related(~ALIKE, object), "[of] a different colour (from|to|than) {object}"
    )
    grammar.add(
        "trait",
        lambda colours: ~colours,
        "(anything|any colour|something|a colour) (but|except|other than) {colours}",
    )
    grammar.add("trait", itself, "one of {it:colours_to_choose}", "(touching|[right] [up] against) {it:rim}")
    grammar.add(
        "participle",
        lambda colours: m.Such(IT, idioms.every(m.From(IT, ADJACENT), colours)),
        "(completely|entirely|fully) surrounded [only] by {colours} [squares]",
        "(only (next to|touching|adjacent to)|(next to|touching|adjacent to) (only|nothing but)) {colours} "
        "[squares]",
    )
    grammar.add("participle", lambda object: related(ADJACENT, object), "(bordered|touched) by {object}")
    grammar.add("participle", itself, "having {it:having}")
    grammar.add(
        "having",
        lambda amount, relation: m.Such(IT, amount.within(m.From(IT, relation), IT)),
        "{amount} {relation:from_it}",
    )
    grammar.add("from_it", itself, "{it:relation} (it|them|itself)")
    grammar.add("from_it", lambda hand: m.Toward(hand), "(to|on) (its|their) {hand}")
    grammar.add("from_it", lambda hand: m.Line(hand), "directly (to|on) (its|their) {hand}")
    grammar.add(
        "from_it",
        lambda hand: idioms.spot(hand),
        "immediately (to|on) (its|their) {hand}",
        "(to|on) (its|their) immediate {hand}",
    )
    grammar.means("from_it", MY_ROW, "in (its|their) [own] row")
    grammar.means("from_it", MY_COLUMN, "in (its|their) [own] column")
    grammar.means(
        "from_it", ADJACENT, "(as a|for a) neighbour", "as neighbours", "among (its|their) neighbours"
    )
    grammar.add("having", itself, "{it:neighbours}")
    grammar.add(
        "neighbours",
        _neighbours,
        "{quantity} [{colours}] [{region:which_neighbours}] (neighbour|neighbours) [of {colours:own}|of "
        "(its|their) own]",
    )
    grammar.add(
        "neighbours",
        _neighbours,
        "{quantity} {region:which_neighbours} {colours} (neighbour|neighbours)",
        "{quantity} {colours:matching} (neighbour|neighbours)",
        "{quantity} (neighbour|neighbours) that {colours:plain_predicate}",
    )
    grammar.add(
        "neighbours",
        lambda _, colours: _neighbours(m.SOME, colours),
        "{_:denied_any} {colours} (neighbour|neighbours)",
        "{_:denied_any} (neighbour|neighbours) of {colours:own}",
    )
    grammar.add(
        "neighbours",
        lambda quantity, colours, other, others: _neighbours(quantity, colours) & _neighbours(other, others),
        "[both] {quantity} {colours} [neighbour|neighbours] [,] (and|but|as well as) {other:quantity} "
        "{others:colours} (neighbour|neighbours|one|ones)",
    )
    grammar.add(
        "neighbours",
        lambda number, colours: _neighbours(m.Quantity(least=number), colours),
        "{number} {colours} (neighbour|neighbours) or more",
    )
    grammar.means("which_neighbours", ADJACENT, "orthogonal|direct|immediate")
    grammar.means("which_neighbours", idioms.CORNERWISE, "diagonal")
    grammar.means("own", m.From(IT, ALIKE), "(its|their) own colour", "the same colour [as itself]")
    grammar.add("own", itself, "{it:my_colour}")
    grammar.means("matching", m.From(IT, ALIKE), "same (colour|coloured)|matching")


def _neighbours(
    quantity: m.Quantity, colours: m.Squares = EVERYWHERE, region: m.Squares = ADJACENT
) -> m.Squares:
    return m.Such(IT, count(colours & m.From(IT, region), quantity))


def add_verbs(grammar: Grammar) -> None:
    touch = "(touch|touches|(border|borders) [on]|neighbour|neighbours|adjoin|adjoins)"
    share = "(share|shares)"
    for region, wording in (
        (ADJACENT, f"[directly] {touch}|{share} a (edge|side|border) with"),
        (idioms.CORNERWISE, f"diagonally {touch}|{share} (only|just) a corner with"),
        (idioms.DIAGONALS, f"{share} a diagonal with"),
        (MY_ROW, f"{share} (a|my|its|the same) row with"),
        (MY_COLUMN, f"{share} (a|my|its|the same) column with"),
        (CROSS, f"{share} (a|my|its) (row or [a] column|column or [a] row) with"),
        (
            ALIKE,
            f"({share} (a|my|its|the same) colour with|have the same colour as|(match|matches) [the colour "
            f"of]|{share} the colour of)",
        ),
    ):
        grammar.means("link", region, wording)
    grammar.add("verb", lambda link, object: related(link, object), "{link} {object}")
    grammar.add(
        "verb",
        lambda link, object: related(link, object) if link == ALIKE else None,
        "{link} {object} in colour",
    )
    grammar.add(
        "verb",
        lambda link, object, contact: related(contact, object) if link == ADJACENT else None,
        "{link} {object} {contact}",
    )
    grammar.add(
        "verb",
        lambda object: related(~ALIKE, object),
        "(differ|differs) in colour from {object}",
        "have a different colour (from|to|than) {object}",
    )
    grammar.add(
        "verb",
        itself,
        f"{HAS} {{it:having}}",
        f"(have|{share}|match|matches) {{it:my_colour}}",
        "(touch|touches) {it:rim}",
    )
    grammar.add(
        "verb",
        lambda colours: m.Such(IT, idioms.every(m.From(IT, ADJACENT), colours)),
        f"(only {touch}|{touch} (only|nothing but)) {{colours}} [squares]",
    )
    grammar.means("verb", MY_ROW, f"{share} my row")
    grammar.means("verb", MY_COLUMN, f"{share} my column")
    grammar.means("verb", CROSS, f"{share} my (row or [my] column|column or [my] row)")
    grammar.add(
        "verb",
        lambda object: (there := related(CROSS, object)) and denied(there),
        f"{share} neither a (row nor [a] column|column nor [a] row) with {{object}}",
    )
