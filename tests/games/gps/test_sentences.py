"""Described squares, selectors, walking and the rest: each meaning against a label that Python evaluates."""

import random
from dataclasses import replace
from itertools import islice, product

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.proof.findings import solve
from roundsmith.games.gps.puzzle import Clue, Puzzle
from roundsmith.language.templates import Choice
from roundsmith.problems import ProblemsFound
from roundsmith.proof.solver import Deadline
from tests.games.gps.naive_formulas import truths
from tests.matches import codes, examine_round, facts
from tests.wording.gps_outcomes import grids, outcome

EDGE = "(S.row in (1, height) or S.column in (1, width))"
AHEAD = "S.ahead > 0 and S.right == 0"
KINDS = {
    "red square": "S.colour == red",
    "red or green square": "S.colour in (red, green)",
    "red square that is next to a blue square": (
        "S.colour == red and any(n.colour == blue for n in neighbours(S))"
    ),
    "red square that is on an edge": f"S.colour == red and {EDGE}",
    "red square that is not in a corner": (
        "S.colour == red and not (S.row in (1, height) and S.column in (1, width))"
    ),
    "square that has two blue neighbours": "count(n for n in neighbours(S) if n.colour == blue) == 2",
}
PLACES = {
    "behind me": "S.ahead < 0",
    "directly in front of me": AHEAD,
    "within 2 steps": "S.steps <= 2",
    "a knight's move away": "abs(S.north * S.east) == 2",
    "2 steps in front of me and 1 step to my left": "S.ahead == 2 and S.right == -1",
    "immediately to my left": "S.ahead == 0 and S.right == -1",
    "in the top half": "2 * S.row <= height",
    "in my patch": "S in patch(me)",
}


def selected(measure):
    best = f"{measure.replace('S', 's')} == min({measure.replace('S', 't')} for t in squares if KIND_t)"
    return f"any(KIND_s for s in squares) and all(PLACE_s for s in squares if KIND_s and {best})"


FRAMES = {
    "A {} is {}.": "any(KIND_s and PLACE_s for s in squares)",
    "No {} is {}.": "not any(KIND_s and PLACE_s for s in squares)",
    "Every {} is {}.": "all(PLACE_s for s in squares if KIND_s)",
    "Exactly one {} is {}.": "count(s for s in squares if KIND_s and PLACE_s) == 1",
    "The nearest {} is {}.": selected("S.steps"),
    "The furthest {} is {}.": selected("-S.steps"),
    "The northernmost {} is {}.": selected("S.row"),
    "The nearest {} is not {}.": selected("S.steps").replace("PLACE_s", "not PLACE_s"),
}


def label(frame, kind, place):
    for hole, name in product(["KIND", "PLACE"], "st"):
        test = {"KIND": KINDS[kind], "PLACE": PLACES[place]}[hole]
        frame = frame.replace(f"{hole}_{name}", f"({test.replace('S', name)})")
    return frame


@pytest.mark.parametrize("frame", FRAMES)
def test_selectors_kinds_and_places_combine(frame):
    for kind, place in random.Random(frame).sample([*product(KINDS, PLACES)], 10):
        text, meant = frame.format(kind, place), label(FRAMES[frame], kind, place)
        assert outcome(text, meant, 2) == "right", text


SAID = {
    "The closest black square is behind me.": selected("S.steps")
    .replace("KIND_s", "s.colour == black")
    .replace("KIND_t", "t.colour == black")
    .replace("PLACE_s", "s.ahead < 0"),
    "The furthest square directly in front of me is purple.": (
        "any(s.colour == purple and s.right == 0 and 0 < s.ahead == max(t.ahead for t in squares) for s in "
        "squares)"
    ),
    "There is a red square in front of me that is next to a blue square.": (
        "any(s.colour == red and s.ahead > 0 and t.colour == blue for s in squares for t in neighbours(s))"
    ),
    **dict.fromkeys(
        [
            "If I walk forward, I will hit a red square before a green one.",
            "Walking forward, I reach a red square before a green one.",
            "The first red or green square directly ahead is red.",
        ],
        "any(s.colour == red and s.right == 0 and s.ahead > 0 and not any("
        "t.colour == green and t.right == 0 and 0 < t.ahead < s.ahead for t in squares) for s in squares)",
    ),
    "My square is part of a connected group of at least 3 squares of the same color.": (
        "count(patch(me)) >= 3"
    ),
    "The squares to my immediate left and right are the same color.": (
        "any(s.right == 1 and t.right == -1 and s.colour == t.colour for s in neighbours(me) for t in "
        "neighbours(me))"
    ),
    "There is either a red or a green square directly ahead of me.": (
        "any(s.colour in (red, green) and s.right == 0 and s.ahead > 0 for s in squares)"
    ),
    "The black square is more north than me.": "any(s.colour == black and s.north > 0 for s in squares)",
    "Exactly one of these is true: I am on blue, I am facing west.": (
        "(me.colour == blue) != (facing == west)"
    ),
    "My square and the square directly ahead are the same colour.": (
        "any(s.ahead == 1 and s.colour == me.colour for s in neighbours(me))"
    ),
    "No colour appears twice in my row.": "len({s.colour for s in squares if s.north == 0}) == width",
    "Red is the most common colour behind me.": (
        "all(count(s for s in squares if s.ahead < 0 and s.colour == red) > count(s for s in squares if "
        "s.ahead < 0"
        " and s.colour == c) for c in (orange, yellow, green, blue, purple, black))"
    ),
    "I am closer to the north edge than to the west edge.": "me.row < me.column",
    "I am in the top half.": "2 * me.row <= height",
    "I am between two blue squares in my row.": (
        "len({s.east > 0 for s in squares if s.north == 0 and s.east != 0 and s.colour == blue}) == 2"
    ),
    "I am next to a red square on an edge.": f"any(S.colour == red and {EDGE} for S in neighbours(me))",
    "There is a red square directly north or south of me.": (
        "any(s.colour == red and s.east == 0 and s.north != 0 for s in squares)"
    ),
    "The square 2 steps to my left is red.": (
        "any(s.colour == red and s.steps == -s.right == 2 for s in squares)"
    ),
    "There's a red square in my row and one in my column.": (
        "any(s.colour == red and s.north == 0 for s in squares) and any(s.colour == red and s.east == 0 "
        "for s in squares)"
    ),
    "If I turn left, I am facing north and there is a red square ahead.": (
        "facing == east and any(s.colour == red and s.north > 0 for s in squares)"
    ),
    "There is a red square next to a blue square that is next to a green square.": (
        "any((s.colour, t.colour, u.colour) == (red, blue, green)"
        " for s in squares for t in neighbours(s) for u in neighbours(t))"
    ),
    "I am within 4 steps of every red square.": "all(s.steps <= 4 for s in squares if s.colour == red)",
    "There's a red square to my left, but not to my right.": (
        "{s.right > 0 for s in squares if s.colour == red and s.right != 0} == {False}"
    ),
    "The colour of the westernmost square of my row appears next to me.": (
        "any(s.column == 1 and s.north == 0 and s.colour == t.colour for s in squares for t in "
        "neighbours(me))"
    ),
}


@pytest.mark.parametrize("text", SAID)
def test_a_statement_is_read_rightly_and_proved(text):
    assert outcome(text, SAID[text]) == "right"
    [grid] = grids(SAID[text], {"black"}, 1)
    examined = examine_round("faulty-gps", grid=grid, statements=[text], unique=False)
    assert len(facts(examined)[0]["answers"]) == truths(SAID[text], grid).count(False)


def test_a_doubtful_statement_stands_and_offers_each_reading():
    text = "There is a red square directly in front of me or behind me."
    stands = "any(s.colour == red and (s.ahead < 0 or s.ahead > 0 == s.right) for s in squares)"
    other = "any(s.colour == red and s.ahead != 0 == s.right for s in squares)"
    assert outcome(text, stands) == "right"
    _, [warning] = STATEMENTS.read(text)
    offers = warning.hint.split('"')[1::2]
    assert [outcome(offer, meant) for offer, meant in zip(offers, (stands, other), strict=True)] == [
        "right"
    ] * 2
    assert [STATEMENTS.read(offer)[1] for offer in offers] == [[], []]
    examined = examine_round("faulty-gps", grid=["RGB", "GRK"], statements=[text], unique=False)
    assert codes(examined) == ["doubtful-sentence"]


@pytest.mark.parametrize(
    "text",
    [
        "There is a red square next to a blue square in my row.",
        "I am on red and next to blue or on an edge.",
        "The leftmost red square is behind me.",
        "All red squares are not on an edge.",
        "The nearest square of my colour is on an edge.",
    ],
)
def test_two_fair_readings_are_refused(text):
    with pytest.raises(ProblemsFound) as refusal:
        STATEMENTS.understand(text)
    assert refusal.value.problems[0].code == "ambiguous-sentence"


@pytest.mark.parametrize(
    "text",
    ["There is a blue square next to every red square.", "Red or blue is the most common colour in my row."],
)
def test_what_would_be_misread_is_refused(text):
    assert not STATEMENTS.is_clear(text)


def test_a_refusal_says_how_far_it_got_and_what_else_there_is():
    with pytest.raises(ProblemsFound) as refusal:
        STATEMENTS.understand("The northernmost green square glows softly.")
    hint = refusal.value.problems[0].hint
    assert '"The northernmost green square" was understood, and "glows softly." was not.' in hint
    assert "formula" in hint
    assert "Did you mean" not in hint


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "The nearest red square is next to a blue square.",
            "the nearest red square has at least one blue square next to it (not diagonally) "
            "(false if there is none; if several tie, each must be)",
        ),
        (
            "The square 2 steps in front of me and 1 step to my left is red.",
            "the square 2 steps in front of me and 1 step to my left is red (false beyond the edge)",
        ),
    ],
)
def test_the_read_back_is_plain(text, words):
    assert STATEMENTS.describe(STATEMENTS.understand(text)) == words


def test_word_offers_follow_the_wider_grammar():
    assert STATEMENTS.completions("The northernm") == ["northernmost"]
    assert "next" in STATEMENTS.completions("The nearest red square that is ")


TOKENS = {
    "number": ["0", "1", "2", "three"],
    "letter": ["B"],
    "ordinal": ["first", "2nd"],
    "size": ["2x2", "3x3"],
    "cell": ["B2"],
    "quoted": ['"B"', '"ROB"'],
    "denied_any": ["any"],
    "free_any": ["any"],
    "denied_anything": ["anything"],
    "denied_either": ["either"],
    "loose_behind": ["behind"],
}


def spin(grammar, sequence, chance, depth=0):
    for step in sequence:
        if isinstance(step, str):
            yield step
        elif isinstance(step, Choice):
            options = [(word, *rest) for word, rests in step.after_word.items() for rest in rests]
            if not step.is_optional or chance.random() < 0.25:
                yield from spin(grammar, chance.choice(options + step.others), chance, depth)
        elif step.symbol in TOKENS:
            yield chance.choice(TOKENS[step.symbol])
        else:
            rules = grammar.rules[step.symbol]
            rule = rules[0] if depth > 4 and chance.random() < 0.85 else chance.choice(rules)
            yield from spin(grammar, rule.sequence, chance, depth + 1)


def test_z3_confirms_the_search_on_sentences_spun_from_the_wider_grammar():
    grammar, proved = STATEMENTS.wider().wider().wider().grammar, 0
    grid = (
        ("red", "blue", "black", "red"),
        ("green", "red", "red", "yellow"),
        ("orange", "purple", "blue", "green"),
    )
    for seed in range(200):
        chance = random.Random(seed)
        start = chance.choice(grammar.rules["whole" if seed % 8 == 0 else "unsettled_clause"])
        words = list(islice(spin(grammar, start.sequence, chance), 30))
        if STATEMENTS.is_clear(text := " ".join(words)):
            meaning = STATEMENTS.understand(text)
            solve(Puzzle(grid, (Clue(text, meaning),)), Deadline())
            proved += bool(STATEMENTS.describe(meaning))
    assert proved > 70


def test_the_key_shows_where_each_statement_holds():
    statements = ["I am on a red square.", "The black square is in front of me."]
    examined = examine_round("faulty-gps", grid=["RG", "GK"], statements=statements, unique=False)
    [key] = examined.game.answer_key(examined.match, examined.findings)
    holds = [statement["holds"] for statement in key.details["statements"]]
    assert holds == [(("NESW", ""), ("", "")), (("ES", "S"), ("E", ""))]
    assert [line.split() for line in key.lines[9:12]] == [["A", "B"], ["1", "ES", "S"], ["2", "E", "."]]


def test_one_square_on_two_opposite_sides_is_doubtful():
    _, [problem] = STATEMENTS.read("There is no red square both to my left and to my right.")
    assert problem.code == "doubtful-sentence"
    assert STATEMENTS.read("There is a red square both to my left and behind me.")[1] == []


def test_a_generated_statement_does_not_wait_for_the_rarer_wordings():
    everyday = replace(STATEMENTS.wider(), wider=None)
    assert everyday.is_clear("I am between a yellow square and a red square in my row.")
