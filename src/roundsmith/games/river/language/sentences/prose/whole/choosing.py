"""Which of the rules that a sentence could say are kept."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from roundsmith.games.river.language.sentences.prose.tree import Clash, Refusal
from roundsmith.games.river.language.sentences.prose.whole import trials
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Row, Unit, has_kind
from roundsmith.games.river.language.sentences.rule import Round, Rule
from roundsmith.games.river.language.terms import Condition
from roundsmith.language.grammar import Doubt, Doubtful

Meaning = Rule | Doubtful

_IN_PIECES = Doubt(
    "has a condition that is understood only in pieces, which are read as all holding at once",
    advice='If that is not meant, write the rule under "formula:".',
    code="doubtful-sentence",
)


def cheapest(
    rows: Iterable[tuple[int, Row]], read: Callable[[Row], Meaning]
) -> tuple[list[Meaning], Doubt | None]:
    """The meanings of the cheapest rows that have any, and the first doubt that refused a row."""
    found: list[Meaning] = []
    doubt, limit, clash_limit = None, None, None
    senseless: list[Unit] = []
    for cost, row in rows:
        if limit is not None and cost > limit:
            break
        if clash_limit is not None and cost > clash_limit and not has_kind(row, "gloss"):
            continue
        cuts = [*_cuts(row, senseless)]
        if not all(unit.link for unit in cuts):
            continue
        try:
            found.append(_in_doubt(read(row)) if cuts else read(row))
        except Refusal as refusal:
            senseless += [unit for unit in row if unit.kind in ("limit", "demand")]
            if clash_limit is None and isinstance(refusal, Clash):
                clash_limit = cost + 1
            doubt = doubt or refusal.doubt
            if refusal.doubt is None or refusal.doubt.gives_way:
                continue
            # A reading that is all but as plain does away with the doubt.
            cost += 2
        limit = min(cost, limit or cost)
    return found, doubt


def _cuts(row: Row, senseless: Sequence[Unit]) -> Iterator[Unit]:
    """The second piece of each clause that was read whole, made no sense, and is here cut in two.

    "If it does not carry two objects" must not become "if it does", and a ban on carrying them.
    """
    for first, second in pairwise(row):
        is_cut = any(unit.start == first.start and unit.end >= second.end for unit in senseless)
        if is_cut and first.kind in ("limit", "demand") and second.kind in ("demand", "setting", "fact"):
            yield second


def _in_doubt(meaning: Meaning) -> Doubtful:
    if isinstance(meaning, Doubtful):
        return Doubtful(meaning.meaning, (*meaning.doubts, _IN_PIECES))
    return Doubtful(meaning, (_IN_PIECES,))


def distinct(found: Sequence[Meaning], round_: Round) -> list[Meaning]:
    """One of those that play alike, without doubts if possible. One that never fires gives way."""
    ranked = sorted(found, key=lambda meaning: isinstance(meaning, Doubtful))
    if len(ranked) > 1:
        ranked = [meaning for meaning in ranked if trials.ever_fires(_condition(meaning), round_)] or ranked
    kept: list[Meaning] = []
    for meaning in ranked:
        if not any(trials.fire_alike(_condition(meaning), _condition(other), round_) for other in kept):
            kept.append(meaning)
    return kept


def _condition(meaning: Meaning) -> Condition:
    rule: Rule = meaning.meaning if isinstance(meaning, Doubtful) else meaning
    return rule.condition
