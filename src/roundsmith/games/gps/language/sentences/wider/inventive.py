"""The rarer wordings, which are loaded last: suppositions, shapes, scores and the like."""

from roundsmith.games.gps.language.sentences.wider import fronting, leanings
from roundsmith.games.gps.language.sentences.wider.colours import (
    described,
    extremes,
    families,
    names,
    ranks,
    spread,
)
from roundsmith.games.gps.language.sentences.wider.figures import (
    arithmetic,
    centre,
    chequering,
    depths,
    scores,
    tallies,
    ties,
)
from roundsmith.games.gps.language.sentences.wider.joins import (
    ellipses,
    headlines,
    parallels,
    pronouns,
    remarks,
    reminders,
)
from roundsmith.games.gps.language.sentences.wider.nouns import ranking
from roundsmith.games.gps.language.sentences.wider.patterns import (
    between,
    ends,
    mirrors,
    outlines,
    rectangles,
    rows,
    runs,
    sequences,
    territories,
)
from roundsmith.games.gps.language.sentences.wider.places import (
    clockface,
    compass,
    diagonals,
    margins,
    pairs,
    sightlines,
)
from roundsmith.games.gps.language.sentences.wider.predicates import (
    copulas,
    facing,
    neighbours,
)
from roundsmith.games.gps.language.sentences.wider.walking import (
    changes,
    chess,
    choices,
    elements,
    minesweeper,
    missiles,
    moves,
    obstacles,
    onlookers,
    orders,
    paths,
    reaching,
    suppositions,
    wrapping,
)
from roundsmith.language.grammar import Grammar


def with_inventive(grammar: Grammar) -> Grammar:
    for add in (
        facing.add_facing,
        moves.add_moves,
        reaching.add_reaching,
        names.add_names,
        families.add_families,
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
        chess.add_chess,
        minesweeper.add_minesweeper,
        changes.add_changes,
        choices.add_choices,
        sightlines.add_sightlines,
        spread.add_spread,
        orders.add_orders,
        ranks.add_ranks,
        ties.add_ties,
        centre.add_centre,
        rectangles.add_rectangles,
        rectangles.add_quadrants,
        ends.add_ends,
        elements.add_elements,
        described.add_described,
        scores.add_scores,
        obstacles.add_obstacles,
        suppositions.add_suppositions,
        leanings.add_leanings,
        fronting.add_fronting,
        pronouns.add_pronouns,
        copulas.add_copulas,
        tallies.add_tallies,
        margins.add_margins,
        paths.add_paths,
        extremes.add_extremes,
        pairs.add_pairs,
        onlookers.add_onlookers,
        wrapping.add_wrapping,
        clockface.add_clockface,
        missiles.add_missiles,
        reminders.add_reminders,
        chequering.add_chequering,
        parallels.add_parallels,
        depths.add_depths,
        headlines.add_headlines,
        ellipses.add_ellipses,
        remarks.add_remarks,
    ):
        add(grammar)
    return grammar
