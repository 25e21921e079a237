"""Known sets of squares, as in "two of my neighbours"."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, EVERYWHERE, HERE
from roundsmith.games.gps.language.sentences.phrases import Noun, so_many
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID, itself
from roundsmith.language.grammar import Grammar


def add_groups(grammar: Grammar) -> None:
    grammar.add("open_group", itself, "the {it:plural}")
    grammar.add("open_group", lambda plural, description: plural & description, "the {plural} {description}")
    grammar.add(
        "open_group",
        lambda plural, description=EVERYWHERE: plural & description & ~HERE,
        "the (other|remaining) {plural} [{description}]",
    )
    grammar.add("open_group", lambda line, plural=EVERYWHERE: plural & line, "the {plural} of {line}")
    for words, region in (
        ("[orthogonal|direct|immediate|side|next door]", ADJACENT),
        ("diagonal", idioms.CORNERWISE),
    ):
        nouns = "(neighbours|(neighbouring|adjacent) squares)"
        grammar.add(
            "open_group",
            lambda colours=EVERYWHERE, region=region: colours & region,
            f"my [up to four] {words} [{{colours}}] {nouns}",
        )
        grammar.means("sized_group", (region, 4), f"my four {words} {nouns}")
    ring = f"eight ([squares] (around|surrounding|touching|that surround) {ME}|surrounding squares)"
    for region, size, wording in (
        (idioms.RING, 8, ring),
        (ADJACENT, 4, f"four squares (around|surrounding|next to|adjacent to|touching) ({ME}|mine)"),
        (idioms.CORNERWISE, 4, f"four squares diagonally (next to|adjacent to|touching) ({ME}|mine)"),
    ):
        grammar.means("sized_group", (region, size), f"the {wording}")
        grammar.means("open_group", region, f"the (up to|at most) {wording}")
    grammar.means("sized_group", (idioms.RING, 8), "my eight (neighbours|surrounding squares)")
    around = f"squares (around|surrounding|that surround) {ME} {{contact}}"
    grammar.add("open_group", lambda contact: contact, f"the [up to eight] {around}")
    grammar.add(
        "open_group",
        lambda sized_group: sized_group[0],
        "{sized_group} , (or as many [of them] as (exist|there is)|[or] those that exist) [,]",
    )
    grammar.add(
        "sized_group", lambda contact: (contact, 8) if contact == idioms.RING else None, f"the eight {around}"
    )
    grammar.add("open_group", itself, "my neighbours {it:contact}")
    grammar.means("open_group", ADJACENT, "the (neighbouring|adjacent) squares")
    grammar.means(
        "open_group",
        idioms.spot("left") | idioms.spot("right"),
        "the [two] squares (beside|next to) me (, left (or|and) right ,|OPEN left (or|and) right CLOSE)",
    )
    grammar.add(
        "indefinite",
        lambda quantity, plural: so_many(quantity, plural),
        "{quantity} {plural} of the (grid|board|map)",
    )
    grammar.add("group", itself, "{it:open_group}")
    grammar.add("group", lambda sized_group: sized_group[0], "{sized_group}")
    # What is said of all "my four neighbours" is false if one is beyond the edge.
    grammar.add(
        "whole_group",
        lambda sized_group: Noun("the", sized_group[0], idioms.exactly(sized_group[1])),
        "{sized_group}",
    )
    grammar.add("universal", itself, "(all [of]|(each|every [single] one) of) {it:whole_group}")
    grammar.add("bare_group", itself, "{it:whole_group}")
    grammar.means(
        "open_group", idioms.CORNER, f"(the four|the grid's [four]) (corners|corner squares) {OF_GRID}"
    )
    grammar.add("squares", itself, "{it:open_group}")
    grammar.add(
        "run_ahead",
        lambda number, heading: (heading, number) if 1 < number < 26 else None,
        "the (next|first) {number} [squares|colours] {heading}",
        "my next {number} (squares|steps) {heading}",
        "the {number} squares (immediately|directly|right|straight|just) {heading}",
        "the {number} squares {heading} in a straight line",
    )
    grammar.add(
        "definite",
        lambda run_ahead: Noun("the", _run(*run_ahead), idioms.exactly(run_ahead[1])),
        "[all|both] [of] {run_ahead}",
    )
    grammar.add(
        "indefinite", lambda share, run_ahead: so_many(share, _run(*run_ahead)), "{share} {run_ahead}"
    )
    grammar.add(
        "clause",
        lambda run_ahead, predicate: (
            Noun("the", _run(*run_ahead), idioms.exactly(2)).within(~predicate) if run_ahead[1] == 2 else None
        ),
        "neither of {run_ahead} {predicate:plain_predicate}",
    )
    grammar.add("area", lambda run_ahead: _run(*run_ahead), "(in|among|within) {run_ahead}")


def _run(direction: str, steps: int) -> m.Squares:
    return m.Line(direction) & m.Steps(1, steps)
