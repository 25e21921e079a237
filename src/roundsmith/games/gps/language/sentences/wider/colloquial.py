"""Chatty and figurative wordings. They come last, so they give no plainer sentence a second reading."""

from roundsmith.games.gps.language.sentences.wider.colours import (
    census,
    distant,
    likenesses,
    majorities,
    standings,
)
from roundsmith.games.gps.language.sentences.wider.figures import (
    earnings,
    ledgers,
    races,
    reckoning,
    room,
    splits,
)
from roundsmith.games.gps.language.sentences.wider.joins import afterthoughts, asides, echoes, glosses, puns
from roundsmith.games.gps.language.sentences.wider.nouns import pickings
from roundsmith.games.gps.language.sentences.wider.patterns import (
    bookends,
    borders,
    crossings,
    folds,
    lanes,
    positions,
    reading,
    threes,
)
from roundsmith.games.gps.language.sentences.wider.places import bodily, nearby, rays
from roundsmith.games.gps.language.sentences.wider.predicates import company, headings, loners, walls
from roundsmith.games.gps.language.sentences.wider.walking import (
    bystanders,
    edits,
    games,
    outlooks,
    routes,
    strolls,
    throws,
    treks,
    turns,
)
from roundsmith.language.grammar import Grammar


def with_colloquial(grammar: Grammar) -> Grammar:
    for add in (
        turns.add_turns,
        treks.add_treks,
        strolls.add_strolls,
        throws.add_throws,
        edits.add_edits,
        room.add_room,
        races.add_races,
        ledgers.add_ledgers,
        earnings.add_earnings,
        echoes.add_echoes,
        glosses.add_glosses,
        loners.add_loners,
        borders.add_borders,
        lanes.add_lanes,
        folds.add_folds,
        likenesses.add_likenesses,
        census.add_census,
        bodily.add_bodily,
        games.add_games,
        pickings.add_pickings,
        reading.add_reading,
        asides.add_asides,
        company.add_company,
        walls.add_walls,
        splits.add_splits,
        puns.add_puns,
        routes.add_routes,
        bookends.add_bookends,
        nearby.add_nearby,
        crossings.add_crossings,
        outlooks.add_outlooks,
        headings.add_headings,
        standings.add_standings,
        afterthoughts.add_afterthoughts,
        rays.add_rays,
        reckoning.add_reckoning,
        positions.add_positions,
        majorities.add_majorities,
        distant.add_distant,
        threes.add_threes,
        bystanders.add_bystanders,
    ):
        add(grammar)
    return grammar
