"""Every reading of a whole rule, of which only the plainest count."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.sentences.meaning.duties import ONCE_OR_ALWAYS
from roundsmith.games.river.language.sentences.meaning.joining import ONE_TIME
from roundsmith.games.river.language.sentences.meaning.limits import CONDITIONS, SETTINGS, Limit, limited_rule
from roundsmith.games.river.language.sentences.meaning.said import Said
from roundsmith.games.river.language.sentences.meaning.statements import NEVER_RUNNING
from roundsmith.games.river.language.sentences.rule import Rule, Span
from roundsmith.games.river.language.sentences.tokens import NAMES, is_about_a_name
from roundsmith.games.river.language.sentences.whole import events, splits, strays
from roundsmith.games.river.language.sentences.whole.parts import Part, Parts, Round
from roundsmith.games.river.language.sentences.whole.stage import stage
from roundsmith.games.river.language.sentences.wording.openings import Setting
from roundsmith.language.grammar import Doubt, Doubtful, Grammar
from roundsmith.language.tokens import Token

# Under `when` with a `say`, a condition or a demand. Under `rule` or by itself, a demand or an event.
Form = Literal["condition", "whole"]


# No reading that takes a liberty can settle these.
_FIRM = (ONE_TIME.why, ONCE_OR_ALWAYS.why, NEVER_RUNNING.why)


class _Tier(IntEnum):
    SURE = 0
    GUESS = 1  # A doubt about the sentence outweighs it.
    STORY = 2  # It would be a demand, if it could not be an event.
    SILENT = 3  # A condition with no event, where one is wanted.


class _Found(NamedTuple):
    """Within a tier, a reading with no free text is best, then the shortest event, then the least loose."""

    rank: tuple[_Tier, int, int]
    said: Said
    doubts: tuple[Doubt, ...]
    event: tuple[Span, ...] = ()
    plain: Span | None = None
    style: str = ""


class RuleParse(Parts):
    def __init__(self, round_: Round, form: Form, grammar: Grammar, tokens: list[Token], quick: bool) -> None:
        super().__init__(round_, grammar, tokens, quick)
        self._form = form

    def readings(self, symbol: str) -> list[Any]:
        super().readings(symbol)
        found = [
            reading for part in self.parts(symbol, 0, len(self.tokens)) for reading in self._eventless(part)
        ]
        if self._form == "whole":
            found += [reading for opening in splits.openings(self) for reading in self._with_event(opening)]
        found.sort(key=lambda reading: reading.rank)
        if fault := self._fault(found[0].rank[0] if found else _Tier.SILENT):
            return [fault]
        best = [reading for reading in found if reading.rank == found[0].rank]
        if best and best[0].style == "subject":
            # In "A and B without C, D is gone", nothing says whether the list ends at C or at D.
            best += [other for other in found if other.rank[0] == _Tier.GUESS and other.style == "likely"][:1]
        if len(best) > 1:
            best = [reading for reading in best if not self.is_dead(reading.said)] or best
        return [self._rule(reading) for reading in best]

    def _fault(self, best: _Tier) -> Doubt | None:
        faults = [fault for fault in self.faults if is_about_a_name(fault) or fault.why in _FIRM]
        if best > _Tier.SURE:
            faults += [fault for fault in self.faults if fault.code != "unreadable-sentence"]
        return next(iter(faults + self.faults if best == _Tier.SILENT else faults), None)

    def _rule(self, found: _Found) -> Rule | Doubtful:
        said = found.said
        rule = Rule(
            self.lowered(said),
            said.parties,
            said.absent,
            said.alone,
            is_demand=bool(said.demand),
            is_afloat=said.spots == c.BOAT,
            plain=found.plain,
            event=found.event,
            is_sure=found.rank[0] == _Tier.SURE,
            lacks_subject=found.style == "doing",
        )
        return Doubtful(rule, found.doubts) if found.doubts else rule

    def _eventless(self, part: Part) -> Iterator[_Found]:
        if isinstance(whole := part.meaning, Doubt):
            self.faults.append(whole)
            return
        main, lead = whole.main, whole.lead
        demand = main.demand if main else ""
        if (main and not demand and lead and lead[0].kind == "if") or (self._form, demand) == (
            "condition",
            "implied",
        ):
            return
        if not (said := limited_rule(main, lead, whole.trail, None)):
            return
        has_opener = main is None and len(lead) == 1 and self.tokens[0].word in splits.OPENERS
        is_plain = not demand and not whole.trail and (has_opener or not lead)
        loose = said.loose - (main is None)
        tier = _Tier.GUESS if loose > 1 and self._form == "condition" else _Tier.SURE
        if self._form == "whole" and (not demand or self._is_story(whole)):
            tier = _Tier.STORY if demand else _Tier.SILENT
        plain = (self.tokens[0].end if has_opener else 0, None) if is_plain else None
        yield _Found((tier, -len(self.tokens), loose), said, part.doubts, plain=plain)

    def _is_story(self, whole: Setting) -> bool:
        """ "If the goat is alone, it refuses to ride" tells what happens, and demands nothing."""
        main = whole.main
        if main is None or not whole.lead or whole.lead[0].kind != "if" or whole.trail:
            return False
        is_just_a_ride = self.lowered(main) == self.lowered(Said(c.aboard(*main.named)))
        return main.demand == "implied" or (is_just_a_ride and main.named <= whole.lead[0].said.named)

    def _with_event(self, opening: Part) -> Iterator[_Found]:
        """The event ends at the first word from which the rest can be read as limits."""
        tokens, free = self.tokens, splits.is_free(self, opening.meaning)
        for end in range(opening.end + 1, len(tokens) + 1):
            closings = splits.closings(self, opening.meaning, opening.end, end)
            found = [
                reading for closing in closings if (reading := self._joined(opening, end, closing, free))
            ]
            yield from found
            is_hinge = end < len(tokens) and tokens[end].word in splits.HINGES and tokens[end - 1].word != ","
            if found or (is_hinge and not free):
                return

    def _joined(self, before: Part, end: int, after: Part, free: bool) -> _Found | None:
        start, opening, closing = before.end, before.meaning, after.meaning
        has_an_if = any(limit.kind in ("if", "while") for limit in closing.trail)
        kept, inner, doubts = splits.event_between(self, start, end, free, has_an_if)
        # A word that was put in to complete a clipped note has no text, and cannot start an event.
        if any(self.tokens[at].start == self.tokens[at].end for at in kept):
            return None
        if closing.trail and closing.main is None and events.runs_on([self.tokens[at] for at in kept]):
            return None
        main, trail = opening.main or closing.main, (*opening.trail, *inner, *closing.trail)
        said = self._said(opening, main, trail, kept) if kept else None
        if said is None or (free and (inner or closing.trail) and self.is_dead(said)):
            return None
        if not free:
            if not self._is_only_an_event(opening, said, main, (*opening.lead, *trail), kept):
                return None
            doubts += tuple(filter(None, [strays.unseated([self.tokens[at] for at in kept], said)]))
        elif stray := strays.in_free_event(self, opening, said, kept):
            if stray.code != "doubtful-sentence":
                self.faults.append(stray)
                return None
            doubts += (stray,)
        is_demand = (
            opening.main and opening.main.demand not in ("", "implied") and not self._is_story(opening)
        )
        is_marked = opening.style in ("first", "then", "comma", "sure") and not opening.story
        head = [self._subject(opening, start)] if opening.style == "subject" else []
        is_doing = opening.style == "count" and events.is_a_verb(self.tokens[start])
        return _Found(
            (_Tier.SURE if is_marked or is_demand else _Tier.GUESS, -start, said.loose),
            said,
            (*before.doubts, *doubts, *after.doubts),
            (*self._stretches(opening.story), *head, *self._stretches(kept)),
            self._condition(opening, start) if free and not trail and len(opening.lead) <= 1 else None,
            "doing" if is_doing else opening.style,
        )

    def _said(
        self, opening: Setting, main: Said | None, trail: tuple[Limit, ...], kept: list[int]
    ) -> Said | None:
        if main is None and not opening.lead and not trail:
            event = [self.tokens[at] for at in kept]
            if events.is_a_clause(event) and not events.limiting_word(event):
                self.faults.append(strays.without_a_condition(event))
            return None
        staged = stage(self, kept) if main is None else None
        said = limited_rule(main, opening.lead, trail, staged if isinstance(staged, Said) else None)
        if not said and isinstance(staged, Doubt) and limited_rule(main, opening.lead, trail, Said(c.both())):
            self.faults.append(staged)
        return said

    def _is_only_an_event(
        self, opening: Setting, said: Said, main: Said | None, limits: Sequence[Limit], kept: list[int]
    ) -> bool:
        event = [self.tokens[at] for at in kept]
        clauses = [limit for limit in limits if limit.kind not in SETTINGS]
        if said.is_moment and not (main or clauses) and any(token.kind in NAMES for token in event):
            return False
        is_run_on = (
            opening.style == "likely"
            and opening.main is None
            and any(limit in clauses for limit in opening.lead)
        )
        if is_run_on and any(token.word == "," for token in event):
            return False
        placed = (limit.said for limit in clauses if limit.kind in CONDITIONS and not limit.said.is_guard)
        has_condition = main is not None or any(
            clause.parties or clause.spots != c.ANYWHERE for clause in placed
        )
        word = events.limiting_word(event, has_condition)
        if word and opening.style not in ("subject", "doing", "likely"):
            self.faults.append(strays.not_understood(word))
        return word is None

    def _condition(self, opening: Setting, start: int) -> Span:
        while self.tokens[start - 1].word in (",", ":", "then"):
            start -= 1
        return self.tokens[0].end if opening.lead else 0, self.tokens[start - 1].end

    def _subject(self, opening: Setting, end: int) -> Span:
        """The noun with which a rule such as "Any pet left alone runs off" begins."""
        at = opening.story[-1] + 1 if opening.story else 0
        leads = [
            part.end
            for part in self.parts("limits", at)
            if part.end < end and self.tokens[part.end].word == ","
        ]
        at = max(leads) + 1 if leads else at
        stop = max((part.end for part in self.parts("subject", at) or self.parts("heap", at)), default=at + 2)
        return next(self._stretches(range(min(at, end - 1), min(stop, end))))

    def _stretches(self, kept: Sequence[int]) -> Iterator[Span]:
        """Each starts at the end of the token before, so that it has its "the"."""
        tokens = self.tokens
        firsts, lasts = ([at for at in kept if at + step not in kept] for step in (-1, 1))
        for first, last in zip(firsts, lasts, strict=True):
            yield tokens[first - 1].end if first else 0, tokens[last].end if last + 1 < len(tokens) else None
