"""In "The cat eats the mouse unless the dog is there", the event's own objects say who is in the place."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.sentences.meaning.frames import all_or_any
from roundsmith.games.river.language.sentences.meaning.roles import is_of_anything
from roundsmith.games.river.language.sentences.meaning.said import Reading, Said
from roundsmith.games.river.language.sentences.tokens import DEFINITE, NAMES
from roundsmith.games.river.language.sentences.whole.parts import Parts
from roundsmith.language.grammar import Doubt
from roundsmith.language.repairs import is_slip


def stage(parse: Parts, kept: list[int]) -> Reading:
    """That the objects of the event are in one place. None of them may be missed."""
    event, start = [parse.tokens[at] for at in kept], kept[0]
    whole = event[0].start, event[-1].end
    for token in event:
        if isinstance(token.value, Doubt) and token.word != "a":
            return replace(token.value, span=whole, rewordings=())
        meant = [name for name in parse.round.names if is_slip(token.word, name.casefold())]
        if meant and token.value == DEFINITE:
            why = "is not one of the round's names"
            return Doubt(why, tuple(meant), code="unknown-name", span=(token.start, token.end))
    named = [mention for mention in parse.mentions if mention.start in kept]
    # With a third mention or a long story, some of the objects are likely to have other parts to play.
    if len(named) > 2 or event[0].word == "it":
        return None
    covered = {at for mention in named for at in range(mention.start, mention.end)}
    for at, token in zip(kept, event, strict=True):
        if token.kind in NAMES and at not in covered and not isinstance(token.value, Doubt):
            return None
    parties = tuple(
        dict.fromkeys(
            party
            for mention in named
            for party in mention.parties
            if mention.start == start or not is_of_anything(party)
        )
    )
    if vague := next((party for party in parties if party.vague), None):
        return replace(all_or_any(vague), span=whole)
    if event[0].word == "boat":
        return Said(c.both(c.Within(c.BOAT), c.Gathered(parties)), c.BOAT, parties)
    return Said(c.Gathered(parties), c.ANYWHERE, parties) if parties else None
