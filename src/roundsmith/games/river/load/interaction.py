"""One interaction: its sentence or formula, and what the players are told."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from roundsmith.games.kit.announced import announced
from roundsmith.games.river.language.sentences import read_whole_rule, rule_language
from roundsmith.games.river.language.sentences.messages import message_of
from roundsmith.games.river.language.sentences.rule import Piece, Rule
from roundsmith.games.river.language.sentences.shapes import Shape
from roundsmith.games.river.language.sentences.tokens import tokenise
from roundsmith.games.river.load.event_notes import event_notes
from roundsmith.games.river.load.labels import split_message, without_its_number
from roundsmith.games.river.load.objects import Cast
from roundsmith.games.river.load.outside import outside_the_game
from roundsmith.games.river.model import InteractionKeys
from roundsmith.games.river.puzzle import Interaction
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.emoji_codes import typed_offset, with_emoji
from roundsmith.text.phrasing import listed

STAND_IN = "Something has gone wrong."

_IF_THEN = re.compile(
    r" *(?:if|when|whenever)\s+(.*?)\s*+(?:,\s*+then\b|\bthen\b)[\s,:]*", re.IGNORECASE | re.DOTALL
)
_IF_COMMA = re.compile(r" *(?:if|when|whenever)\s+([^,:]*)[,:]\s+[^,:]*$", re.IGNORECASE)
_HINGE = re.compile(r"\b(if|when|whenever|unless)\b", re.IGNORECASE)
_LIMITS = re.compile(r"\b(unless|except|if|provided|long as|way|bank|crossing)\b", re.IGNORECASE)
# What can be said of a faulty rule without quoting it.
_DISCREET = {
    "unreadable-sentence": "This rule is not understood at the marked word.",
    "ambiguous-sentence": "This rule could be read in more than one way.",
    "doubtful-sentence": "The marked words of this rule could be meant in another way than they were read.",
    "unknown-name": "This rule names something that is not among the round's objects or groups.",
}
_DISCREET_HINT = (
    'Compare it with the wordings in the manual, and check each name. Or write it as a "formula".'
)


def read_interaction(keys: InteractionKeys, cast: Cast, boat: int, problems: list[Problem]) -> Interaction:
    """Raises `ProblemsFound` if the condition is not understood."""
    given = [key for key in ("when", "rule", "formula") if getattr(keys, key)]
    if not given:
        hint = 'Add "when:" here, with the condition under which it happens, or "rule:" or "formula:".'
        raise ProblemsFound(Problem("schema", 'The key "when" is missing or empty.', hint, at=("when",)))
    if len(given) > 1:
        message = f'This interaction has both "{given[0]}" and "{given[1]}".'
        hint = "Keep one of them, or make them two interactions."
        raise ProblemsFound(Problem("schema", message, hint, at=(keys.key,)))
    found: list[Problem] = []
    try:
        read = _read_formula(keys, cast) if keys.formula else _read_sentence(keys, cast, boat, found)
    except ProblemsFound as refusal:
        raise ProblemsFound(*(_placed(problem, keys) for problem in refusal.problems)) from None
    problems.extend(_placed(problem, keys) for problem in found)
    return replace(read, message=announced(read.message, ("say",), problems, is_secret=True))


def _read_formula(keys: InteractionKeys, cast: Cast) -> Interaction:
    from roundsmith.games.river.language.formulas import formula_condition

    condition = formula_condition(keys.typed, cast)
    if not keys.say:
        raise _no_message('Add "say:" below the formula, with what the players are told.')
    return Interaction(keys.typed, cast, condition, keys.say)


def _read_sentence(keys: InteractionKeys, cast: Cast, boat: int, problems: list[Problem]) -> Interaction:
    text = without_its_number(with_emoji(keys.typed))
    text, quote = (text, "") if keys.say else split_message(text, cast)
    if quote:
        keys = keys.model_copy(update={"say": quote})
        _refuse_a_doubtful_ban(text, cast, boat)
    try:
        rule, doubts = (_read_condition if keys.when and keys.say else _read_whole)(
            text.rstrip(", "), cast, boat
        )
    except ProblemsFound as refusal:
        if outside := outside_the_game(text, refusal.problems[0].offset or 0):
            raise ProblemsFound(outside) from None
        raise ProblemsFound(*map(_discreet, refusal.problems)) from None
    problems.extend(map(_discreet, doubts))
    if not rule.event and not rule.is_demand:
        if keys.rule:
            message = "This rule does not say whether it must be so, or must not."
            hint = (
                'Use "must" or "can\'t" in it. If it is what sets the interaction off, put it under "when:".'
            )
            raise ProblemsFound(Problem("ambiguous-sentence", message, hint, offset=0))
        if not keys.say:
            raise _no_message('Write it as "If ..., then ...", or give it the two keys "when" and "say".')
    problems.extend(_advice(rule, keys, cast, is_quoted=bool(quote)))
    message = keys.say or (message_of(rule, text, cast) if rule.event else STAND_IN)
    start, end = rule.plain or (0, None)
    read = Interaction(
        text[start:end].strip(), cast, rule.condition, message, is_plain=rule.plain is not None
    )
    if rule.event and not keys.say and not doubts:
        problems.extend(event_notes(rule, text, message, cast))
    if rule.is_free and not doubts:
        problems.append(_free_wording(read))
    return read


def _refuse_a_doubtful_ban(text: str, cast: Cast, boat: int) -> None:
    """Under `when`, "no pets in the boat" is a condition. Beside a message in quotes, it may be either."""
    try:
        is_a_demand = [read(text, cast, boat)[0].is_demand for read in (_read_whole, _read_condition)]
    except ProblemsFound:
        return
    if is_a_demand == [True, False]:
        message = "This may forbid something, or say what sets the interaction off."
        hint = 'Use "must" or "can\'t" for the first. For the second, use the keys "when" and "say".'
        raise ProblemsFound(Problem("ambiguous-sentence", message, hint, offset=0))


def _read_condition(text: str, cast: Cast, boat: int) -> tuple[Rule, list[Problem]]:
    shape = Shape(tokenise(cast, text), [thing.weight for thing in cast.things], boat)
    if rule := shape.recall():
        return rule, []
    try:
        rule, doubts = rule_language(cast, boat, "condition").read(text)
    except ProblemsFound:
        # It may be a whole rule with its event, although it has a `say`.
        with suppress(ProblemsFound):
            rule, doubts = read_whole_rule(cast, boat, text)
            if rule.event and _HINGE.search(text):
                return rule, doubts
        raise
    if not doubts:
        shape.remember(rule)
    return rule, doubts


def _read_whole(text: str, cast: Cast, boat: int) -> tuple[Rule, list[Problem]]:
    try:
        return read_whole_rule(cast, boat, text)
    except ProblemsFound as refusal:
        halves, fault = _IF_THEN.match(text) or _IF_COMMA.match(text), refusal.problems[0]
        is_long = fault.code == "too-large"
        if not halves or (not is_long and (fault.offset or 0) >= halves.end(1)):
            raise
        # The condition by itself gives a better account of its fault, and a message may be of any length.
        rule, doubts = rule_language(cast, boat, "condition").read(text[: halves.end(1)])
        if not is_long or _LIMITS.search(text, halves.end()):
            raise
        return replace(rule, event=(Piece(halves.end(), None),), plain=halves.span(1)), doubts


def _advice(rule: Rule, keys: InteractionKeys, cast: Cast, is_quoted: bool) -> Iterator[Problem]:
    if rule.event and is_quoted:
        message = "Part of this sentence is read as its event, and the words in quotes are announced instead."
        hint = "If that part is meant as a condition, reword it."
        yield Problem("check-event", message, hint, "note", offset=rule.event[0][0])
    elif rule.event and keys.say:
        message = 'Part of this sentence is read as its event, and "say" is announced in its place.'
        hint = 'If that part is not meant as a condition, remove it, or remove "say".'
        yield Problem("doubtful-sentence", message, hint, "warning", offset=rule.event[0][0])
    elif not rule.event and not keys.say:
        message = f'This rule has no message, so the players would be told "{STAND_IN}"'
        hint = 'Write it under "rule:", and add "say:" below it with what they are told.'
        yield Problem("no-message", message, hint, "warning")
    pair = sorted({thing for party in rule.alone for thing in sorted(party.members)[: party.size]})
    others = [
        thing
        for thing in range(len(cast.things))
        if not any(thing in p.members for p in (*rule.alone, *rule.absent))
    ]
    if pair and others and len(cast.things) >= 4:
        names, bystander = listed(cast.things[thing].label for thing in pair), cast.things[others[0]].label
        message = (
            '"Alone" in this rule means that no other object is there, and not only that the player is away.'
        )
        hint = 'If it should fire with other objects there too, type "are left together".'
        scene = (
            f"{message} It fires with just {names} on the unattended bank, and not if {bystander} is"
            " there too."
        )
        yield Problem("alone-together", message, hint, "note", spoiler=scene)


def _free_wording(read: Interaction) -> Problem:
    message = "This rule is in free wording, which is now and then misread."
    hint = 'Check its reading and its scenes once, in "roundsmith solve", the key or the studio.'
    spoiler = f"{message} It fires when {read.reading}."
    return Problem("free-wording", message, hint, "note", spoiler=spoiler)


def _no_message(hint: str) -> ProblemsFound:
    return ProblemsFound(Problem("schema", "This interaction has no message for the players.", hint))


def _placed(problem: Problem, keys: InteractionKeys) -> Problem:
    if problem.offset is not None and not keys.formula:
        problem = replace(problem, offset=typed_offset(keys.typed, problem.offset))
    return problem.under(keys.key)


def _discreet(problem: Problem) -> Problem:
    if problem.code not in _DISCREET:
        return problem
    hint = _DISCREET_HINT if problem.severity == "error" else "Reword it so that it has one meaning."
    return replace(
        problem,
        message=_DISCREET[problem.code],
        hint=hint,
        spoiler=problem.message,
        spoiler_hint=problem.hint,
    )
