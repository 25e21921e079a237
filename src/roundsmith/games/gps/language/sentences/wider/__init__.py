"""The whole grammar: the everyday wordings, and phrases that combine freely with them and with each other."""

from roundsmith.games.gps.language.sentences.wider import (
    colours,
    figures,
    joins,
    landmarks,
    nouns,
    places,
    predicates,
    quantities,
    settling,
)
from roundsmith.games.gps.language.sentences.wider.colours import (
    appearing,
    commonest,
    families,
    matching,
    names,
    spread,
)
from roundsmith.games.gps.language.sentences.wider.figures import (
    arithmetic,
    bearings,
    counts,
    distances,
    scores,
)
from roundsmith.games.gps.language.sentences.wider.joins import ellipses, headlines, remarks
from roundsmith.games.gps.language.sentences.wider.nouns import determiners, groups, kinds, ranking, selectors
from roundsmith.games.gps.language.sentences.wider.patterns import (
    between,
    mirrors,
    outlines,
    patches,
    rows,
    runs,
    sequences,
    territories,
)
from roundsmith.games.gps.language.sentences.wider.places import (
    compass,
    diagonals,
    lines,
    relations,
    sightlines,
)
from roundsmith.games.gps.language.sentences.wider.predicates import (
    existence,
    facing,
    myself,
    neighbours,
    traits,
)
from roundsmith.games.gps.language.sentences.wider.walking import (
    changes,
    choices,
    games,
    moves,
    obstacles,
    orders,
    reaching,
    sights,
    suppositions,
)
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
        traits.add_traits,
        traits.add_verbs,
        existence.add_existence,
        myself.add_myself,
        facing.add_facing,
        figures.add_figures,
        counts.add_count_comparisons,
        distances.add_distances,
        bearings.add_place_comparisons,
        sights.add_lines,
        moves.add_moves,
        reaching.add_reaching,
        colours.add_colours,
        appearing.add_appearing,
        commonest.add_commonest,
        matching.add_matching,
        names.add_names,
        families.add_families,
        patches.add_patches,
        between.add_between,
        mirrors.add_mirrors,
        territories.add_territories,
        diagonals.add_diagonals,
        ranking.add_ranking,
        neighbours.add_neighbours,
        runs.add_runs,
        rows.add_rows,
        sequences.add_sequences,
        outlines.add_shapes,
        arithmetic.add_arithmetic,
        compass.add_compass,
        games.add_chess,
        games.add_minesweeper,
        changes.add_changes,
        choices.add_choices,
        sightlines.add_sightlines,
        spread.add_spread,
        orders.add_orders,
        joins.add_joins,
        scores.add_scores,
        obstacles.add_obstacles,
        suppositions.add_suppositions,
        headlines.add_headlines,
        ellipses.add_ellipses,
        remarks.add_remarks,
        settling.add_checks,
    ):
        add(grammar)
    grammar.openers("sentence")
    return grammar
