"""Distances to the centre of the grid, which may lie between squares."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import IT
from roundsmith.games.gps.language.sentences.phrases import Comparison, Figure, Noun
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID
from roundsmith.language.grammar import Grammar

_CENTRE = f"the [exact|very] (centre|middle) {OF_GRID}"


def _half_steps(square: str) -> m.Number:
    ends = ((m.Gap(square, way), m.Gap(square, idioms.OPPOSITE[way])) for way in m.FACINGS[:2])
    return m.Sum(tuple(m.Absolute(m.Sum(gaps, (1, -1))) for gaps in ends), (1, 1))


def _against(nearer: Comparison, other: Figure) -> m.Statement | None:
    doubled = Figure(m.Sum((other.number,), (2,)), other.needs)
    return None if nearer.lead else Figure(_half_steps(m.ME)).against(nearer, doubled)


def add_centre(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        _against,
        f"i am {{nearer}} (to|from) {_CENTRE} (than|as) [i am] (to|from) {{other:other_near}}",
    )
    grammar.add(
        "clause",
        lambda nearer, other: (
            None
            if nearer.lead
            else (
                Noun("every", other.squares, is_other=other.is_other) if other.kind == "any" else other
            ).within(m.Such(IT, nearer.of(_half_steps(m.ME), _half_steps(IT))))
        ),
        f"i am {{nearer}} (to|from) {_CENTRE} (than|as) ({{other:noun}}|{{other:any_at_all}}) is",
    )
    grammar.add(
        "trait",
        lambda nearer: None if nearer.lead else m.Such(IT, nearer.of(_half_steps(IT), _half_steps(m.ME))),
        f"{{nearer}} (to|from) {_CENTRE} (than|as) (me|i am|mine|my square [is])",
    )
    grammar.add("area", idioms.half, f"[to the] {{direction:point}} of {_CENTRE}")
    grammar.add(
        "clause",
        lambda way: (
            m.Compare(m.Gap(m.ME, way[0]), "more", m.Gap(m.ME, idioms.OPPOSITE[way[0]]))
            if len(way) == 1
            else None
        ),
        "the (centre|middle) [point] of the (grid|board|map) (is|lies) {way:directions}",
    )
