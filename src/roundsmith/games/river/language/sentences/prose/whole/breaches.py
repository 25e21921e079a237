"""A part that only says that the demand before it is broken: "otherwise", "the third time"."""

from dataclasses import replace

from roundsmith.games.river.language.sentences.prose.tree import ONE_MORE, Refusal, Repeat, frames_in
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import Plan, frames_within, named_by
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.lexicon import Features


def add_breach(time: Repeat, plan: Plan, plans: list[Plan]) -> None:
    """ "Otherwise", or "the third time" after a limit of two, is the rule that is already there."""
    breach = time.times
    if plan and breach > 0 and not plans:
        plans.append(plan)
    elif not plan and plans and (breach or plans[-1].is_demand):
        plans[-1].asides = [*plans[-1].asides, *plan.asides]
        plans[-1].is_of_the_boat |= plan.is_of_the_boat
    else:
        raise Refusal
    repeats = [
        frame["repeat"].times
        for logic in plans[-1].logics
        for frame in frames_within(logic)
        if "repeat" in frame
    ]
    repeats += [
        frame["deadline"] for logic in plans[-1].logics for frame in frames_in(logic) if "deadline" in frame
    ]
    is_a_cap = plans[-1].is_demand and any(noun.word == "at least" for noun in named_by(plans[-1].so))
    if time == ONE_MORE and is_a_cap and not repeats:
        return
    if breach and (len(repeats) != 1 or (time != ONE_MORE and breach != repeats[0])):
        raise Refusal
    if time.in_a_row:
        plans[-1].so = [*map(_running, plans[-1].so)]


def _running(term: Term) -> Term:
    """After "once is fine", "two in a row" says what is not."""
    if not (isinstance(term.logic, Features) and "repeat" in term.logic):
        return term
    return replace(term, logic=term.logic.but(repeat=replace(term.logic["repeat"], in_a_row=True)))
