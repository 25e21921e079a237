"""How far away a colour is, which is as far as its nearest square."""

import re

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import Comparison, distance_to
from roundsmith.games.gps.language.sentences.review.refusals import COLOUR
from roundsmith.language.grammar import Doubt

_EQUALLY_FAR = (
    rf"({COLOUR}) and ({COLOUR}) are (?:both )?(?:equally (?:close|near|far|distant)|equidistant|(?:exactly "
    rf")?the same "
    r"(?:distance|number of steps))(?: away)?(?: (?:to|from) (?:me|here))?\W*"
)
_NO_COLOUR_IS = r"\bno (?:single )?colou?r (?:is|lies|sits) (?:more than|over|further than|farther than) "


def with_colours_at_their_nearest(text: str, statement: m.Statement) -> tuple[m.Statement, list[Doubt]]:
    """ "No colour is more than 3 steps away" does not say that no square is."""
    if said := re.fullmatch(_EQUALLY_FAR, text):
        first, second = (distance_to(m.Coloured(m.ANY_COLOUR & {name})) for name in said.groups())
        return first.against(Comparison("equal"), second), []

    def at_its_nearest(term: m.Term) -> m.Term | None:
        match term:
            case m.Hues(m.Fits(m.Size(m.Overlap((m.Hued(), m.Steps(least, m.FAR)))), m.SOME) as is_far):
                return m.Hues(is_far & idioms.count(m.Overlap((m.Hued(), m.Steps(0, least - 1))), m.NONE))
        return None

    is_said = re.search(_NO_COLOUR_IS, text)
    return idioms.rewritten(statement, at_its_nearest) if is_said else statement, []
