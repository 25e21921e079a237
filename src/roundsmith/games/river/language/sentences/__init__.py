"""The language of Crossy River rules, which depends on the names in a round.

tokens -> wording (a frame of features for each clause) -> meaning (a claim) -> whole (a rule and its event)
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise

from roundsmith.games.river.language.sentences.doubts import announced
from roundsmith.games.river.language.sentences.plain.whole.parse import Form, RuleParse
from roundsmith.games.river.language.sentences.plain.wording import (
    clauses,
    joins,
    lexicon,
    measures,
    modifiers,
    openings,
    parties,
    times,
)
from roundsmith.games.river.language.sentences.rule import Round, Rule
from roundsmith.games.river.language.sentences.tokens import tokenise
from roundsmith.games.river.load.objects import Cast
from roundsmith.language.grammar import Doubt, Grammar, TooTangled
from roundsmith.language.language import Language
from roundsmith.language.lexicon import word_set
from roundsmith.problems import Problem, ProblemsFound

_EXAMPLES = (
    "{A} and {B} are alone together",
    "{A} and {B} are left together",
    "{A} and {B} are left unattended",
    "{A} is alone",
    "{A} is with {B} without {C}",
    "{A} is not near {B} or {C}",
    "{A} is separated from {B}",
    "the {G} outnumber the {H}",
    "{A} and {B} are in the boat",
    "{A} is alone in the boat",
    "{A} shares the boat",
    "the boat is empty",
    "the boat is full",
    "the cargo weighs more than 3",
    "at least 2 of the {G} are in the boat",
    "{A} rides twice in a row",
    "{A} rides more than 3 times",
    "{A} rides before {B}",
    "{A} is left unattended while {B} is in the boat",
)
_WHOLE_EXAMPLES = (
    "If {A} and {B} are left together, they fight",
    "{A} eats {B} if they are left together",
    "{A} eats {B} unless {C} is there",
    "{A} must ride alone",
    "{A} can't be taken back",
)
_AFTER_THE = word_set("""
    boat cargo load bank far starting unattended same other only first last next way weight total river two
""")
_HINGES = ("if", "when", "whenever", "unless", "while")
_DEMANDING = word_set("must mustn't can't cannot won't may only never always")
# "It refuses to ride" is as likely to be what happens.
_OF_A_MOOD = word_set("refuses refuse will hates wants afraid scared terrified")
_DEMANDED = ("ride", "be", "cross", "share", "go", "stay", "not", "never", "always", "only")
_ADVICE = 'What no sentence says can be written under "formula:".'


@cache
def _grammar() -> Grammar:
    grammar = Grammar()
    lexicon.add_lexicon(grammar)
    parties.add_parties(grammar)
    times.add_times(grammar)
    measures.add_measures(grammar)
    modifiers.add_modifiers(grammar)
    clauses.add_clauses(grammar)
    joins.add_joins(grammar)
    openings.add_openings(grammar)
    return grammar


def rule_language(cast: Cast, boat: int, form: Form) -> Language[Rule]:
    labels = [thing.label for thing in cast.things]
    names = [*labels, *(group.name for group in cast.groups)]
    groups = [*(group.name for group in cast.groups), "first group", "second group"]
    sample = dict(zip("ABC", [*labels, "wolf", "goat"], strict=False), G=groups[0], H=groups[1])
    examples = [
        example.format_map(sample) for example in (_EXAMPLES if form == "condition" else _WHOLE_EXAMPLES)
    ]
    return Language(
        _grammar(),
        partial(tokenise, cast),
        partial(_described, cast),
        examples,
        names,
        same=_same,
        advice=_ADVICE,
        parser=partial(RuleParse, Round(tuple(thing.weight for thing in cast.things), boat, names), form),
        wider=partial(_prose_language, cast, boat, form),
        explains=form == "condition",
    )


def _prose_language(cast: Cast, boat: int, form: Form) -> Language[Rule]:
    from roundsmith.games.river.language.sentences.prose import ProseParse
    from roundsmith.games.river.language.sentences.prose.phrases import prose_grammar
    from roundsmith.games.river.language.sentences.prose.tokens import prose_tokens

    plain = rule_language(cast, boat, form)
    round_ = Round(tuple(thing.weight for thing in cast.things), boat, plain.names)
    return replace(
        plain,
        grammar=prose_grammar(),
        tokenise=partial(prose_tokens, cast),
        parser=partial(ProseParse, round_, form == "whole"),
        wider=None,
    )


def read_whole_rule(cast: Cast, boat: int, text: str) -> tuple[Rule, list[Problem]]:
    """After "If ...," any text can be the event. Where it reads as more of the rule, it is that instead."""
    plain = rule_language(cast, boat, "whole")
    rule, doubts = plain.read(text)
    if rule.may_say_more:
        with suppress(ProblemsFound):
            fuller, others = _prose_language(cast, boat, "whole").read(text)
            differs = not _same(replace(fuller, event=rule.event), rule)
            if differs and (fuller.is_demand or (fuller.event and not others)):
                return fuller, others
        if not doubts and (doubt := _unread_demand(cast, text, rule)):
            return rule, [plain.problem_of(text, doubt)]
    return rule, doubts


def _unread_demand(cast: Cast, text: str, rule: Rule) -> Doubt | None:
    """An event whose every word is part of a demand is hardly meant as a message."""
    from roundsmith.games.river.language.sentences.prose.phrases import prose_grammar
    from roundsmith.games.river.language.sentences.prose.tokens import prose_tokens
    from roundsmith.games.river.language.sentences.prose.whole.chart import Chart

    event = [token for token in prose_tokens(cast, text) if token.start >= rule.event[0].start]
    words = [token for token in event if token.word not in (".", "!")]
    if any(token.word in _OF_A_MOOD for token in words):
        return None
    try:
        ends = [end for end, _ in Chart(prose_grammar(), words, True).spans("demand", 0)]
    except (TooTangled, RecursionError):
        return announced(words)  # It may be a demand, so it must not pass in silence.
    return announced(words) if len(words) in ends else None


def _described(cast: Cast, rule: Rule) -> str:
    from roundsmith.games.river.language.readback import reading

    return reading(rule.condition, cast)


def _same(first: Rule, second: Rule) -> bool:
    from roundsmith.games.river.language.equivalence import are_equivalent

    return first.event == second.event and are_equivalent(first.condition, second.condition)


def _usual_words(plain: Language[Rule], parts: Sequence[str]) -> Sequence[str]:
    """What the plain grammar would offer in the clause that is being typed. The last part is its open end."""
    words = [part.casefold().replace("’", "'") for part in parts]
    if len(words) > 1 and words[-2] in _DEMANDING:
        return _DEMANDED
    start = max((at + 1 for at, word in enumerate(words) if word in _HINGES), default=0)
    clause = [part for part, word in zip(parts[start:], words[start:], strict=True) if word not in _DEMANDING]
    stand_ins = {"be": "is"} | dict.fromkeys(("it", "he", "she", "they"), plain.names[0])
    return plain.completions(" ".join(stand_ins.get(part, part) for part in clause)) or _HINGES


def next_words(cast: Cast, text: str) -> list[str]:
    """The words that can go on from the start of a rule. The grammar needs no "the", but a host types it."""
    *typed, begun = text.split(" ")
    language = rule_language(cast, len(cast.things), "whole")
    plain = replace(rule_language(cast, len(cast.things), "condition"), wider=None)

    def offered(*parts: str) -> list[str]:
        """Prose can go on with almost any word, so until one is begun only the usual ones are offered."""
        known = plain.completions(" ".join(parts))
        if known and not parts[-1]:
            return known
        wider = language.completions(" ".join(parts))
        usual = known or [word for word in _usual_words(plain, parts) if word in wider]
        return list(dict.fromkeys([*usual, *(wider if parts[-1] else [])]))

    inside = " ".join(language.names).casefold()
    words = [
        word
        for before, word in pairwise(["", *typed])
        if word.casefold() != "the" or f" {before} the ".casefold() in f" {inside}"
    ]
    offers = offered(*words, begun)
    if len(words) < len(typed) and typed[-1].casefold() == "the":
        return [offer for offer in offers if offer in language.names or offer in _AFTER_THE]
    takes_a_name = not set(language.names).isdisjoint(offered(*words, ""))
    return ["the"] * (takes_a_name and "the".startswith(begun.casefold())) + offers
