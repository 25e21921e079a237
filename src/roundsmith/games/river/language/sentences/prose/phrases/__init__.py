"""The phrases of a rule in prose. "The" is never needed, so it is not written."""

from functools import cache

from roundsmith.games.river.language.sentences.prose.phrases import (
    allowances,
    alternations,
    asides,
    banks,
    breaches,
    clauses,
    company,
    decrees,
    demands,
    determiners,
    echoes,
    endings,
    figures,
    goods,
    guards,
    helpers,
    idioms,
    implied,
    limits,
    logic,
    margins,
    marks,
    notices,
    nouns,
    numbering,
    on_trips,
    orders,
    pairings,
    places,
    predicates,
    presences,
    qualities,
    ranges,
    restrictions,
    rides,
    sayings,
    sequences,
    sole,
    sorts,
    subjects,
    times,
    traits,
    trips,
    verbs,
    weighing,
)
from roundsmith.language.grammar import Grammar

# The order in which rules are added can decide ties.
_MODULES = (
    ranges, sorts, determiners, nouns, banks, places, numbering, qualities, trips, on_trips, rides,
    company, sole, times, orders, margins, weighing, figures, goods, traits, verbs, idioms, helpers,
    marks, predicates, subjects, clauses, endings, logic, limits, guards, demands, presences, implied,
    decrees, pairings, allowances, notices, sayings, sequences, restrictions, alternations, echoes,
    breaches, asides,
)  # fmt: skip


@cache
def prose_grammar() -> Grammar:
    grammar = Grammar()
    for module in _MODULES:
        module.add_phrases(grammar)
    return grammar
