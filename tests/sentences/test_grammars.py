"""Sentences spun from the grammars' own templates: each has a meaning or a refusal, and never a traceback."""

import random
from collections import Counter

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.search.board import Board
from roundsmith.games.river.language.sentences import rule_language
from roundsmith.games.river.load.objects import Cast, Group
from roundsmith.games.river.puzzle import Thing
from roundsmith.language.templates import Choice
from roundsmith.problems import ProblemsFound

CAST = Cast(tuple(map(Thing, ["goat", "wolf", "hen"])), (Group("beasts", frozenset({0, 1})),))
RULES = rule_language(CAST, 2, "condition")
BOARD = Board((("red", "blue", "black"), ("green", "red", "red")))
TOKENS = {
    "number": ["0", "1", "2", "three"],
    "letter": ["B"],
    "name": ["goat", "wolf", "hen", "goat", "wolf", "hen", "beasts"],
    "singular": ["beast"],
    "ordinal": ["first", "3rd"],
    **dict.fromkeys(["cast", "weights", "scope"], ("",)),
}


def spin(grammar, sequence, chance, depth=0):
    for step in sequence:
        if isinstance(step, str):
            yield step
        elif isinstance(step, Choice):
            options = [
                (word, *rest) for word, rests in step.after_word.items() for rest in rests
            ] + step.others
            if not step.is_optional or (depth < 9 and chance.random() < 0.3):
                yield from spin(grammar, chance.choice(options), chance, depth)
        elif step.symbol in TOKENS:
            yield chance.choice(TOKENS[step.symbol])
        else:
            rules = grammar.rules[step.symbol]
            assert rules, step.symbol
            rule = (
                rules[0] if depth > 6 or (len(rules) < 9 and chance.random() < 0.5) else chance.choice(rules)
            )
            yield from spin(grammar, rule.sequence, chance, depth + 1)


def outcomes(language, use, seeds):
    for seed in seeds:
        chance = random.Random(seed)
        start = chance.choice(language.grammar.rules["sentence" if seed % 8 == 0 else "clause"])
        text = " ".join(spin(language.grammar, start.sequence, chance))
        try:
            meaning = language.understand(text)
        except ProblemsFound as refusal:
            yield refusal.problems[0].code, text
        else:
            use(meaning)
            yield "understood" if language.describe(meaning) else "wordless", text


LANGUAGES = {
    "gps": (STATEMENTS, BOARD.truth),
    "river": (RULES, lambda rule: rule.condition),
}


@pytest.mark.parametrize("game", LANGUAGES)
def test_spun_sentences(game):
    found = Counter(outcome for outcome, _ in outcomes(*LANGUAGES[game], range(250)))
    assert set(found) <= {"understood", "ambiguous-sentence", "unreadable-sentence", "too-large"}
    assert found["understood"] > 40


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("at least 0 of the beasts are in the boat", "any crossing is made"),
        ("goat and wolf are alone in the boat", "the goat and the wolf are the only things in the boat"),
        (
            "goat alone with wolf",
            "the goat and the wolf are the only things in the boat or on the unattended bank",
        ),
    ],
)
def test_odd_but_clear_rules(text, reading):
    assert RULES.describe(RULES.understand(text)) == reading


@pytest.mark.parametrize(
    "text",
    [
        "If I am on an edge, then I am facing north, and I am on a red square.",
        "There are 2 red and blue squares in my row.",
    ],
)
def test_statements_with_two_readings(text):
    with pytest.raises(ProblemsFound) as refusal:
        STATEMENTS.understand(text)
    assert refusal.value.problems[0].code == "ambiguous-sentence"
