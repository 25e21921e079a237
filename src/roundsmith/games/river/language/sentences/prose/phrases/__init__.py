"""The phrases of a rule in prose. "The" is never needed, so it is not written."""

from functools import cache

from roundsmith.games.river.language.sentences.prose.phrases import (
    amounts,
    banks,
    clauses,
    company,
    links,
    nouns,
    times,
    trips,
    verbs,
)
from roundsmith.language.grammar import Grammar


@cache
def prose_grammar() -> Grammar:
    grammar = Grammar()
    for module in (nouns, banks, trips, company, times, amounts, verbs, clauses, links):
        module.add_phrases(grammar)
    return grammar
