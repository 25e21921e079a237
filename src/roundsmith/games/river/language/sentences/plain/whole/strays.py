"""Words of an event that may have been meant to limit the rule."""

from collections.abc import Sequence
from dataclasses import replace

from roundsmith.games.river.language.claims import Party
from roundsmith.games.river.language.sentences.doubts import announced, asks_or_tells, not_understood
from roundsmith.games.river.language.sentences.plain.meaning.limits import limited_rule
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.games.river.language.sentences.plain.whole import events
from roundsmith.games.river.language.sentences.plain.whole.parts import Parts
from roundsmith.games.river.language.sentences.plain.whole.vocabulary import clause_of_play
from roundsmith.games.river.language.sentences.plain.wording.openings import Setting
from roundsmith.language.grammar import Doubt
from roundsmith.language.tokens import Token

_GUARD_OR_PREY = Doubt(
    "may be either object of the condition, and the subject of its event need not be there",
    advice='To have a guard, type it as in "The fox eats the hen unless the dog is there".',
    code="doubtful-sentence",
)


def _prey_of_a_stranger(event: Sequence[Token], said: Said) -> Token | None:
    """The "it" of "If the dog is not near the hen, the fox eats it"."""
    parties = [token.value for token in event if isinstance(token.value, Party)]
    has_a_stranger = any(not party.members & said.mentioned for party in parties)
    return next((token for token in event if token.word in ("it", "him", "her") and has_a_stranger), None)


def in_free_event(parse: Parts, opening: Setting, said: Said, kept: list[int]) -> Doubt | None:
    """After "If ..., then", such words stay in the message with a warning, unless they surely are a limit."""
    event = [parse.tokens[at] for at in kept]
    if stray := events.stray_condition(event):
        first, is_sure = stray
        return not_understood(first) if is_sure else announced([first])
    if word := events.sure_demand(event):
        return announced([word])
    if aside := events.times_or_places(
        event, lambda token: isinstance(token.value, Party) and token.value.members <= said.mentioned
    ):
        return announced(event[event.index(aside) :])
    if clause := clause_of_play(event):
        return asks_or_tells(clause)
    if said.absent and (pronoun := _prey_of_a_stranger(event, said)):
        return replace(_GUARD_OR_PREY, span=(pronoun.start, pronoun.end))
    size = len(parse.tokens)
    for at in kept[1:] if kept[-1] == size - 1 else ():
        if parse.tokens[at - 1].word in ("even", "as"):
            continue
        for _, closing, _ in parse.parts("closing", at, size):
            is_a_limit = isinstance(closing, Setting) and closing.main is None
            narrowed = limited_rule(said, (), closing.trail) if is_a_limit else None
            if narrowed and not parse.is_dead(narrowed) and parse.lowered(narrowed) != parse.lowered(said):
                return announced(parse.tokens[at:])
    if events.is_of_play(clause := events.open_clause(event)):
        return announced(clause)
    if opening.style == "comma" and (late := events.late_condition(event)):
        return announced(late)
    # "If the goat is left with the wolf, the old dog, it dies": the list may not have ended.
    comma = next((at for at, token in enumerate(event) if token.word == ","), 0)
    head, rest = event[:comma], event[comma + 1 :]
    if opening.style == "comma" and any(token.kind == "name" for token in head):
        is_late = events.lists_on(event) or (
            not events.is_a_clause(head) and events.is_a_clause(rest) and rest[0].kind != "name"
        )
        return announced(head) if is_late else None
    return None
