"""What two squares are said to be to each other."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    MY_COLUMN,
    MY_ROW,
)
from roundsmith.games.gps.language.sentences.phrases import (
    Nouns,
    related,
)
from roundsmith.games.gps.language.sentences.wider.words import (
    IS,
)
from roundsmith.language.grammar import Grammar


def add_mutual(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        _mutual,
        f"{{nouns}} {IS} {{relation}} (each other|one another)",
        "{nouns} {relation:link} (each other|one another)",
        f"{{nouns}} ({IS} {{relation:together}}|share a {{relation:shared}})",
    )
    for noun, region in (("row", MY_ROW), ("column", MY_COLUMN)):
        grammar.means("together", region, f"(in|on) the same {noun}")
        grammar.means("shared", region, noun)
    grammar.means("together", ADJACENT, "adjacent|[next door] neighbours|side by side|touching")
    grammar.means("shared", ADJACENT, "side|edge")


def _mutual(nouns: Nouns, relation: m.Squares) -> m.Statement | None:
    if len(nouns.nouns) != 2 or not nouns.needs_all or idioms.converse(relation) != relation:
        return None
    place = related(relation, nouns.nouns[1])
    return nouns.nouns[0].within(place) if place else None
