"""A plain rule is a condition, or "If CONDITION, then EVENT". Only its plainest readings count."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.sentences.doubts import A_REMARK, NEVER_RUNNING, ONE_TIME
from roundsmith.games.river.language.sentences.plain.meaning.limits import limited_rule
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.games.river.language.sentences.plain.whole import events, splits, strays
from roundsmith.games.river.language.sentences.plain.whole.parts import Part, Parts
from roundsmith.games.river.language.sentences.plain.wording.openings import Setting
from roundsmith.games.river.language.sentences.rule import Piece, Round, Rule, Span
from roundsmith.games.river.language.sentences.tokens import is_about_a_name
from roundsmith.language.grammar import Doubt, Doubtful, Grammar
from roundsmith.language.tokens import Token

# Under `when` with a `say`, a condition or a demand. Under `rule` or by itself, a demand or an event.
Form = Literal["condition", "whole"]

# No reading that takes a liberty can settle these.
_FIRM = (ONE_TIME.why, NEVER_RUNNING.why)


class _Found(NamedTuple):
    """The reading with the shortest event is best, and then the least loose."""

    rank: tuple[int, int]
    said: Said
    doubts: tuple[Doubt, ...]
    event: tuple[Piece, ...] = ()
    plain: Span | None = None


class RuleParse(Parts):
    def __init__(self, round_: Round, form: Form, grammar: Grammar, tokens: list[Token], quick: bool) -> None:
        super().__init__(round_, grammar, tokens, quick)
        self._form = form

    def readings(self, symbol: str) -> list[Any]:
        if self._form == "whole":
            found = [reading for opening in splits.openings(self) for reading in self._with_event(opening)]
        else:
            super().readings(symbol)
            found = [
                reading
                for part in self.parts(symbol, 0, len(self.tokens))
                for reading in self._eventless(part)
            ]
        found.sort(key=lambda reading: reading.rank)
        is_a_guess = not found or (self._form == "condition" and found[0].rank[1] > 1)
        for fault in self.faults:
            if (
                is_about_a_name(fault)
                or fault.why in _FIRM
                or (is_a_guess and fault.code != "unreadable-sentence")
            ):
                return [fault]
        best = [reading for reading in found if reading.rank == found[0].rank]
        if len(best) > 1:
            best = [reading for reading in best if not self.is_dead(reading.said)] or best
        return [self._rule(reading) for reading in best] or self.faults[:1]

    def _rule(self, found: _Found) -> Rule | Doubtful:
        said = found.said
        rule = Rule(
            self.lowered(said),
            said.parties,
            said.absent,
            said.alone,
            is_afloat=said.spots == c.BOAT,
            plain=found.plain,
            may_say_more=bool(found.event)
            and events.may_say_more([token for token in self.tokens if token.start >= found.event[0].start]),
            event=found.event,
        )
        return Doubtful(rule, found.doubts) if found.doubts else rule

    def _eventless(self, part: Part) -> Iterator[_Found]:
        if isinstance(whole := part.meaning, Doubt):
            self.faults.append(whole)
            return
        main, lead = whole.main, whole.lead
        if (main and lead and lead[0].kind == "if") or not (said := limited_rule(main, lead, whole.trail)):
            return
        has_opener = main is None and len(lead) == 1 and self.tokens[0].word in splits.OPENERS
        is_plain = not whole.trail and (has_opener or not lead)
        plain = (self.tokens[0].end if has_opener else 0, None) if is_plain else None
        yield _Found((0, said.loose - (main is None)), said, part.doubts, plain=plain)

    def _with_event(self, opening: Part) -> Iterator[_Found]:
        """The event ends at the first word from which the rest can be read as limits."""
        for end in range(opening.end + 1, len(self.tokens) + 1):
            closings = splits.closings(self, end)
            if found := [reading for closing in closings if (reading := self._joined(opening, end, closing))]:
                yield from found
                return

    def _joined(self, before: Part, end: int, after: Part) -> _Found | None:
        start, opening, closing = before.end, before.meaning, after.meaning
        kept, inner, doubts = splits.event_between(self, start, end)
        # A word that was put in to complete a clipped note has no text, and cannot start an event.
        if not kept or any(self.tokens[at].start == self.tokens[at].end for at in kept):
            return None
        event = [self.tokens[at] for at in kept]
        if closing.trail and events.runs_on(event):
            return None
        # In "faints while she is on the far bank", the place belongs to a clause that was not read.
        if closing.trail and events.open_clause(event) and self.tokens[end].word not in (",", *splits.HINGES):
            return None
        trail = (*opening.trail, *inner, *closing.trail)
        said = limited_rule(opening.main, opening.lead, trail)
        if said is None or ((inner or closing.trail) and self.is_dead(said)):
            return None
        if stray := strays.in_free_event(self, opening, said, kept):
            if stray.code != "doubtful-sentence":
                self.faults.append(stray)
                return None
            doubts += (stray,)
        if trail and self._is_in_a_remark(start, kept):
            doubts += (replace(A_REMARK, span=(self.tokens[start].start, self.tokens[-1].end)),)
        plain = self._condition(opening, start) if not trail and len(opening.lead) <= 1 else None
        return _Found(
            (-start, said.loose),
            said,
            (*before.doubts, *doubts, *after.doubts),
            tuple(self._pieces(kept)),
            plain,
        )

    def _is_in_a_remark(self, start: int, kept: Sequence[int]) -> bool:
        """Whether a limit was taken from a later sentence of the event, as in "He wakes up on turn 4"."""
        words = [token.word for token in self.tokens]
        stop = max((at for at in kept if words[at] in (".", "(")), default=len(words))
        later = [at for at in range(max(start, stop + 1), len(words)) if words[at] not in (",", ")", ".")]
        return any(at in kept for at in later) and not all(at in kept for at in later)

    def _condition(self, opening: Setting, start: int) -> Span:
        while self.tokens[start - 1].word in (",", ":", "then"):
            start -= 1
        return self.tokens[0].end if opening.lead else 0, self.tokens[start - 1].end

    def _pieces(self, kept: Sequence[int]) -> Iterator[Piece]:
        """Each starts at the end of the token before, so that it has its "the"."""
        tokens = self.tokens
        firsts, lasts = ([at for at in kept if at + step not in kept] for step in (-1, 1))
        for first, last in zip(firsts, lasts, strict=True):
            yield Piece(
                tokens[first - 1].end if first else 0, tokens[last].end if last + 1 < len(tokens) else None
            )
