"""From a round's keys to a puzzle."""

import re
from dataclasses import replace

from roundsmith.files.document import Document
from roundsmith.files.limits import has_too_many_faults, too_large
from roundsmith.games.kit.announced import announced
from roundsmith.games.river.language.clauses import Rule
from roundsmith.games.river.language.formulas import formula_condition
from roundsmith.games.river.language.lowering import condition_of
from roundsmith.games.river.language.sentences import rule_language
from roundsmith.games.river.load.objects import Cast, read_cast
from roundsmith.games.river.model import MAX_INTERACTIONS, MAX_OBJECTS, InteractionKeys, RoundKeys
from roundsmith.games.river.puzzle import Interaction, Puzzle
from roundsmith.language.language import Language
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.emoji_codes import typed_offset, with_emoji
from roundsmith.text.phrasing import capitalised

_OPENING = re.compile(r"(?:if|when|whenever)\s+", re.IGNORECASE)
_THEN = re.compile(r'"[^"]*"|(?P<then>(?<!\s)(?:\s*+,)?\s++then\b[\s,:]*)', re.IGNORECASE)
_PAUSE = re.compile(r"(?<!\s)\s*+[,:]\s+")
# What can be said of a faulty rule without quoting it.
_DISCREET = {
    "unreadable-sentence": "This rule is not understood at the marked word.",
    "ambiguous-sentence": "This rule could be read in more than one way.",
    "unknown-name": "This rule names something that is not among the round's objects or groups.",
}


def read_puzzle(keys: RoundKeys, document: Document, problems: list[Problem]) -> Puzzle:
    for key, size, most in (
        ("objects", len(keys.objects), MAX_OBJECTS),
        ("groups", len(keys.groups), MAX_INTERACTIONS),
        ("interactions", len(keys.interactions), MAX_INTERACTIONS),
    ):
        if size > most:
            raise too_large(
                f"The round has {size:,} {key}, and the most is {most}.", f"Use fewer {key}.", (key,)
            )
    cast = read_cast(keys.objects, keys.groups, document, problems)
    interactions = []
    # Rules that speak of an object whose name was lost could only be refused for the same cause.
    for index, entry in enumerate(keys.interactions if cast.is_named else ()):
        if has_too_many_faults(problems):
            break
        found: list[Problem] = []
        try:
            interactions.append(read_interaction(entry, cast, keys.boat, found))
        except ProblemsFound as refusal:
            if entry.formula:
                found += [problem.under("formula") for problem in refusal.problems]
            else:
                found += [_discreet(problem).under("when") for problem in refusal.problems]
        problems.extend(problem.under("interactions", index) for problem in found)
    return Puzzle(cast.things, keys.boat, tuple(interactions), keys.crossings, keys.unique)


def read_interaction(keys: InteractionKeys, cast: Cast, boat: int, problems: list[Problem]) -> Interaction:
    """Raises `ProblemsFound` if the condition is not understood."""
    if keys.formula:
        return _read_formula(keys.formula, keys, cast, problems)
    if not keys.when:
        hint = 'Add "when:" here, with the condition under which it happens, or "formula:".'
        raise ProblemsFound(Problem("schema", 'The key "when" is missing or empty.', hint))
    language, text = rule_language(cast), with_emoji(keys.when)
    opening = _OPENING.match(text)
    start = opening.end() if opening else 0
    end, message = (len(text), keys.say) if keys.say else _split(text, start, language)
    try:
        rule = language.understand(text[start:end].rstrip(","))
    except ProblemsFound as refusal:
        shifted = (
            replace(problem, offset=typed_offset(keys.when, start + (problem.offset or 0)))
            for problem in refusal.problems
        )
        raise ProblemsFound(*shifted) from None
    if not message:
        hint = 'Write it as "If ..., then ...", or give it the two keys "when" and "say".'
        raise ProblemsFound(Problem("schema", "This interaction has no message for the players.", hint))
    condition = condition_of(rule, [thing.weight for thing in cast.things], boat)
    message = announced(message, ("say",), problems, is_secret=True)
    return Interaction(text[start:end], cast, condition, message)


def _read_formula(formula: str, keys: InteractionKeys, cast: Cast, problems: list[Problem]) -> Interaction:
    if keys.when:
        hint = "Keep one of them, or make them two interactions."
        raise ProblemsFound(Problem("schema", 'This interaction has both "when" and "formula".', hint))
    condition = formula_condition(formula, cast)
    if not keys.say:
        hint = 'Add "say:" below the formula, with what the players are told.'
        raise ProblemsFound(Problem("schema", "This interaction has no message for the players.", hint))
    return Interaction(formula, cast, condition, announced(keys.say, ("say",), problems, is_secret=True))


def _split(text: str, start: int, language: Language[Rule]) -> tuple[int, str]:
    """Where the condition of "If ..., then ..." ends, and the message as a sentence of its own."""
    gap = next((found for found in _THEN.finditer(text) if found["then"]), None)
    if gap is None and start:
        # Without "then", the condition ends at the one comma where it is complete.
        pauses = list(_PAUSE.finditer(text))[:12]
        complete = [pause for pause in pauses if language.is_clear(text[start : pause.start()])]
        is_sure = len(complete) == 1 and not re.match(
            "(and|or|but|unless|without|while) ", text[complete[0].end() :]
        )
        gap = complete[0] if is_sure else pauses[0] if len(pauses) == 1 and not complete else None
    if gap is None:
        return len(text), ""
    message = text[gap.end() :]
    return gap.start(), capitalised(message)


def _discreet(problem: Problem) -> Problem:
    if problem.code not in _DISCREET:
        return problem
    hint = "Compare it with the wordings in the manual, and check each name."
    return replace(
        problem,
        message=_DISCREET[problem.code],
        hint=hint,
        spoiler=problem.message,
        spoiler_hint=problem.hint,
    )
