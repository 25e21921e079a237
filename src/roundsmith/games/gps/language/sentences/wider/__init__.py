"""The everyday wordings, and phrases that combine freely with them and with each other."""

from roundsmith.games.gps.language.sentences.wider import (
    colours,
    figures,
    joins,
    landmarks,
    nouns,
    places,
    predicates,
    quantities,
)
from roundsmith.games.gps.language.sentences.wider.colours import (
    appearing,
    commonest,
    matching,
)
from roundsmith.games.gps.language.sentences.wider.figures import (
    bearings,
    counts,
    distances,
)
from roundsmith.games.gps.language.sentences.wider.nouns import determiners, groups, kinds, selectors
from roundsmith.games.gps.language.sentences.wider.patterns import between, patches
from roundsmith.games.gps.language.sentences.wider.places import (
    lines,
    relations,
)
from roundsmith.games.gps.language.sentences.wider.predicates import (
    existence,
    mutual,
    myself,
    severally,
    traits,
)
from roundsmith.games.gps.language.sentences.wider.walking import sights
from roundsmith.language.grammar import Grammar


def widened(grammar: Grammar) -> Grammar:
    for add in (
        quantities.add_quantities,
        landmarks.add_landmarks,
        places.add_places,
        relations.add_relations,
        relations.add_several,
        lines.add_lines,
        lines.add_offsets,
        nouns.add_nouns,
        kinds.add_kinds,
        groups.add_groups,
        determiners.add_indefinites,
        determiners.add_pairs,
        selectors.add_selectors,
        predicates.add_predicates,
        mutual.add_mutual,
        traits.add_traits,
        traits.add_verbs,
        existence.add_existence,
        severally.add_severally,
        myself.add_myself,
        figures.add_figures,
        counts.add_count_comparisons,
        distances.add_distances,
        bearings.add_place_comparisons,
        sights.add_lines,
        colours.add_colours,
        appearing.add_appearing,
        commonest.add_commonest,
        matching.add_matching,
        patches.add_patches,
        between.add_between,
        joins.add_joins,
    ):
        add(grammar)
    return grammar
