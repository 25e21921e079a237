"""What two plans in a row add up to. One may set the time for the next, or say the same again."""

from dataclasses import replace

from roundsmith.games.river.language.sentences.prose.sense.frames import part_of
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Clash, Joined, Refusal, Repeat, fused
from roundsmith.games.river.language.sentences.prose.whole.plans.causes import afters_of, is_a_cause
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    frames_of,
    is_a_time,
    named_in,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.sequels import as_a_sequel, caused_by
from roundsmith.games.river.language.sentences.prose.whole.plans.trying import are_alike, fires, is_narrower
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.games.river.language.sentences.rule import Round
from roundsmith.language.lexicon import Features


def in_turn(first: Plan, second: Plan, link: str, round_: Round) -> list[Plan]:
    if second.is_until_then:
        return [_until(first, second)]
    if first.wants_cause:
        raise Refusal
    if second.wants_cause:
        return [caused_by(first, second)]
    if link in (":", "so", ",", "and") and (placed := _on_the_bank_of(first, second, link)):
        return [placed]
    if first.is_demand:
        if whole := _with_its_penalty(first, second, link, round_):
            return [whole]
    elif first.says("also") and _describes_its_subject(first, second):
        return [replace(second, so=[*as_a_sequel(second).so, *first.so])]
    elif _is_a_sequel(first, second):
        return [caused_by(first, as_a_sequel(second))]
    elif link in ("and", ":", "so") and (count := _built_up(first, second, round_)):
        return [count]
    elif _sets_the_time(first) or _leans_back(second):
        return [_on_that_occasion(first, second, link, round_)]
    if are_alike(first, _at_the_times_of(first, second), round_):
        return [replace(first, cast=second.cast, topic=second.topic or first.topic)]
    if first.is_demand and second.is_demand and link in ("and", ":"):
        return [first, second]
    is_a_build_up = link == "and" and first.says("always") and second.says("rides", "repeat")
    if (link in (":", "so") or is_a_build_up) and _is_a_headline(first, second, round_):
        return [second]
    raise Clash


def _until(first: Plan, second: Plan) -> Plan:
    """ "Until then" is before the "once" of the first."""
    if first.is_only_an_until:
        return replace(second, no_causes=first.no_causes, is_until_then=False)
    if first.is_only_a_time and first.says("until"):
        return replace(second, so=[*first.so, *second.so], is_until_then=False)
    if first.is_demand or first.not_so or len(first.so) != 1:
        raise Refusal
    (term,) = first.so
    causes = [term.logic] if term.kind == "once" else afters_of(term)
    if len(causes) != 1 or (term.kind != "once" and term.frame.but("when", "loose")):
        raise Refusal
    return replace(second, no_causes=causes, is_until_then=False)


def _is_a_sequel(first: Plan, second: Plan) -> bool:
    is_again = second.says("again") and (
        first.says("rides") or any(map(afters_of, first.so)) or all(term.kind == "once" for term in first.so)
    )
    is_a_story = bool(first.so) and all(map(is_a_cause, first.so)) and first.says("have") and not first.not_so
    return is_again or (is_a_story and not second.says("have")) or _describes_its_subject(first, second)


def _describes_its_subject(first: Plan, second: Plan) -> bool:
    """ "Whatever rode on crossing 1 is famous, and is mobbed if it rides again"."""
    topic = first.topic
    if topic is None or topic.kind != "some" or len(first.so) != 1 or first.not_so or first.causes:
        return False
    is_of_the_past = first.says("also") or (first.says("timing") and second.says("again", "timing"))
    return is_of_the_past and all(
        keys_of([topic]) <= keys_of(named_in(plan.logics)) for plan in (first, second)
    )


def _built_up(first: Plan, second: Plan, round_: Round) -> Plan | None:
    """ "It gnaws whenever it rides, and the third time it gets through": the first part cannot be a rule."""
    if second.is_demand or first.not_so or first.causes or first.says("repeat") or not first.so:
        return None
    frames = frames_of(second.so)
    if not any(each.has("repeat") for frame in frames for each in (frame, *frame.get("rides", ()))):
        return None
    is_just_a_count = len(second.logics) == 1 and frames[0].keys() <= {"repeat", "summed", "loose", "is_such"}
    if (
        is_just_a_count
        and frames[0]["repeat"].times > 1
        and len(first.so) == 1
        and isinstance(first.so[0].logic, Features)
    ):
        counted = first.so[0].frame.but(repeat=frames[0]["repeat"], is_occasion=True)
        if not counted.get("subject", PLAYER).is_echo:
            counted = counted.but(any_one=True)
        return replace(first, so=[replace(first.so[0], logic=counted)])
    if any(each.get("repeat", Repeat(2)).times == 1 for each in frames):
        raise Refusal  # "She lets him off the first time" may be when it fires, or when it does not.
    return second if is_narrower(second, first, round_) else None


def _sets_the_time(plan: Plan) -> bool:
    return plan.is_only_a_time and (plan.is_led_by_its_time or not plan.says("when"))


def _leans_back(plan: Plan) -> bool:
    """It says "on that crossing", or no more than where the player is."""
    is_whole = bool(plan.causes) or plan.is_demand or plan.says("have")
    return plan.says("that_time") or (all(is_guard(term.logic) for term in plan.so) and not is_whole)


def _on_that_occasion(first: Plan, second: Plan, link: str, round_: Round) -> Plan:
    whole = replace(
        second,
        so=[*first.so, *second.so],
        not_so=[*first.not_so, *second.not_so],
        causes=[*first.causes, *second.causes],
        has_occasion=True,
    )
    if not first.is_only_a_time:
        whole = replace(whole, cast=second.cast or first.cast, topic=second.topic or first.topic)
    elif _has_times_to_choose_from(second) or (
        second.says("timing", "deadline") and not fires(whole, round_)
    ):
        return second  # It has another time of its own, so the first is only a story.
    is_unsure = (
        first.says("stretch", "until") and not (first.is_led_by_its_time and link == "and")
    ) or link in ("but", "then")
    if is_unsure and not second.says("that_time"):
        raise Refusal
    return whole


def _has_times_to_choose_from(plan: Plan) -> bool:
    choices = (options for frame in frames_of(plan.so) for options in frame.get("either", ()))
    return any(all(option.has("timing") for option in options) for options in choices)


def _with_its_penalty(demand: Plan, event: Plan, link: str, round_: Round) -> Plan | None:
    """The two as one, if the event is what comes of breaking the demand."""
    if event.is_demand or event.not_so or event.causes or link not in (":", "so", ",", "and"):
        return None
    both = replace(demand, so=[*demand.so, *event.so], cast=event.cast, has_occasion=True)
    if all(is_guard(term.logic) or term.kind == "setting" for term in event.so) and not demand.not_so:
        return both if fires(both, round_) or not fires(demand, round_) else None
    # "It must ride alone: if it has company, it bites" takes its place from the demand.
    is_placeless = not event.says("spots", "left")
    if is_placeless and are_alike(demand, replace(both, not_so=[]), round_):
        return replace(demand, cast=event.cast)
    return None


def _at_the_times_of(first: Plan, second: Plan) -> Plan:
    """A rule that is said again need not repeat its times."""
    occasion = [Term("setting", times) for frame in frames_of(first.so) if (times := _times_of(frame))]
    if not occasion or second.says("timing", "during", "rides", "repeat"):
        return second
    return replace(second, so=[*occasion, *second.so], has_occasion=True)


def _times_of(frame: Features) -> Features:
    return Features({key: frame[key] for key in ("timing", "during", "rides") if key in frame})


def _is_a_headline(first: Plan, second: Plan, round_: Round) -> bool:
    """ "The fox is trouble in the boat: he bites any pet that rides with him." """
    if first.is_demand or first.not_so or any(term.kind != "setting" for term in first.so):
        return False
    facts = [
        Term("if", term.frame.but(subject=first.topic) if first.topic else term.frame, term.at)
        for term in first.so
    ]
    return are_alike(second, replace(second, so=[*second.so, *facts]), round_)


def _on_the_bank_of(story: Plan, rule: Plan, link: str) -> Plan | None:
    """ "The far bank is muddy, so the pig can't be left there." Or a bear lives there, and eats any pet."""
    times = [term for term in story.so if term.kind == "setting" and is_a_time(term.logic)]
    (bank, *others) = frames_of(term for term in story.so if term not in times) or [Features()]
    is_just_a_bank = not others and bank.keys() - {"loose", "actor"} == {"spots", "side"}
    if not is_just_a_bank or story.is_demand or story.not_so or story.causes:
        return None
    if rule.says("side", "moves") or not rule.so or isinstance(first := rule.so[0].logic, Joined):
        return None
    is_its_own = first.get("actor") == "bank" and not first.has("is_new")
    points_back = (first.has("there") or is_its_own) and (
        first.get("subject") != PLAYER or first.has("carried")
    )
    is_a_haunt = link == ":" and not (bank.has("actor") or story.cast or times) and len(rule.so) == 1
    frame = fused(first.but("there", "on_it"), part_of(bank, ("spots", "side")))
    if frame is None or not (is_a_haunt or (points_back and (bank.has("actor") or not story.cast))):
        return None
    if is_guard(first) and rule.cast and not keys_of(rule.cast) & keys_of(named_in([first])):
        place = Term("setting", part_of(bank, ("spots", "side")), is_of_event=True)
        return replace(rule, so=[place, *rule.so, *times])  # Its victim must be there too.
    return replace(rule, so=[replace(rule.so[0], logic=frame), *rule.so[1:], *times])
