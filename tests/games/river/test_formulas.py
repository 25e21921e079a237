"""What formulas mean, what is refused and where, and that no text can crash the reader."""

import random
import re

import pytest

from roundsmith.games.river.language.formulas import formula_condition
from roundsmith.games.river.load.objects import Cast, Group
from roundsmith.games.river.puzzle import Thing
from roundsmith.problems import ProblemsFound
from tests.games.river.naive_survey import halves
from tests.matches import codes, examine

CAST = Cast(
    (Thing("goat", "🐐", ("billy",), 2), Thing("wolf", weight=3), Thing("ice cream", "🍦"), Thing("start")),
    (Group("animals", frozenset([0, 1])),),
)
# Goat across, nothing back, wolf and ice cream across, goat back, goat and start across.
TRIAL = [frozenset(cargo) for cargo in ([0], [], [1, 2], [0], [0, 3])]


@pytest.mark.parametrize(
    ("formula", "moment", "crossings"),
    [
        ("goat in cargo", "midstream", [1, 4, 5]),
        ('"🐐" in cargo and ":goat:" in cargo and Billy in cargo', "midstream", [1, 4, 5]),
        ("“ice cream” in cargo", "midstream", [3]),
        ('"start" in start', "landing", [1, 2, 3, 4]),
        ("goat not in behind", "landing", [1, 3, 4, 5]),
        ("animals <= ahead", "landing", [3, 5]),
        ("{goat} < cargo", "midstream", [5]),
        ("far == everything", "landing", [5]),
        ("cargo == {}", "midstream", [2]),
        ("count(far - animals | cargo & animals) == 2", "landing", [3, 4]),
        ("weight(cargo) >= 3", "midstream", [3, 5]),
        ("2 <= crossing < 4", "midstream", [2, 3]),
        ("(1 - crossing) % 3 == 2", "midstream", [2, 5]),
        ("going_back", "midstream", [2, 4]),
        ("times(goat in cargo) == 2", "midstream", [4]),
        ("streak(goat in cargo) == 2", "midstream", [5]),
        ("ever(wolf in cargo)", "midstream", [3, 4, 5]),
        ("previous(not wolf in cargo)", "midstream", [2, 3, 5]),
        ("previous(crossing + 7) < 9", "midstream", [1, 2]),
        ("previous(everything) == {}", "midstream", [1]),
        ("count(cargo) > previous(count(cargo)) + 1", "midstream", [3]),
        ("goat in cargo or count(far - far) > 0", "landing", [1, 4, 5]),
    ],
)
def test_a_formula_holds_on_the_right_crossings(formula, moment, crossings):
    fired = [number in crossings for number in range(1, 6)]
    expected = [(fires and moment == "midstream", fires and moment == "landing") for fires in fired]
    assert list(halves(formula_condition(formula, CAST), 4, TRIAL)) == expected


@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        ("goat in cargo and ^wlof in cargo", "no object"),
        ("goat in cargo and ^wolf", "an object where it needs a test"),
        ("^animals in cargo", "a set where it needs an object"),
        ("^start in cargo", "a set where it needs an object"),
        ("^count(cargo)", "a number where it needs a test"),
        ("cargo > ^1", "a number where it needs a set"),
        ("times(^cargo) > 1", "a set where it needs a test"),
        ("previous(^goat) in cargo", "an object where it needs a test"),
        ("(^goat in cargo) & (wolf in cargo)", "a test where it needs a set"),
        ("^going_back == going_back", "Only numbers and sets"),
        ("^crossing * crossing > 4", "fixed number"),
        ("crossing % ^0 == 1", "above 0"),
        ("^crossing / 2 > 1", "sign"),
        ("crossing > ^1.5", "whole number"),
        ("crossing > ^0x10", "whole number"),
        ("^True", "whole number"),
        ("^len(cargo) > 1", "functions"),
        ("^count(cargo, far) > 1", "exactly one"),
        ("^count > 1", "no brackets"),
        ("goat in ^[wolf]", "no lists"),
        ("^goat is wolf", '"is"'),
        ("^cargo.goat", "not part"),
        ("^__import__('os').system('true')", "functions"),
        ("count(^(x for x in cargo)) > 1", "not part"),
        ('"🐐" in cargo and "🐐^" "wolf" in cargo', "quotes"),
        ("crossing > ^10000000000000000", "too large"),
    ],
)
def test_a_fault_is_placed_and_explained_without_a_spoiler(marked, cause):
    with pytest.raises(ProblemsFound) as refusal:
        formula_condition(marked.replace("^", ""), CAST)
    [problem] = refusal.value.problems
    assert cause in problem.message
    assert problem.offset == marked.index("^")
    assert not re.search("goat|wolf|wlof|animals", repr(problem.told(False)))


def test_a_fault_has_its_line_and_column():
    lines = ["game: crossy-river", "rounds:", "- boat: 1", "  objects: [goat, wolf]", "  interactions:"]
    lines += ["  - formula: goat in cargo and wlof in behind", "    say: No."]
    [problem] = examine("\n".join(lines)).problems
    assert (problem.code, problem.line, problem.column) == ("unknown-name", 6, lines[5].index("wlof") + 1)
    assert "wolf" in problem.told(True).hint


@pytest.mark.parametrize(
    "keys", ["{formula: going_back}", "{formula: going_back, when: goat is alone, say: No.}"]
)
def test_a_formula_needs_a_message_and_stands_alone(keys):
    text = f"game: crossy-river\nrounds: [{{boat: 1, objects: [goat], interactions: [{keys}]}}]"
    assert codes(examine(text)) == ["schema"]


def test_a_short_formula_cannot_stand_for_millions_of_terms():
    with pytest.raises(ProblemsFound) as refusal:
        formula_condition("times(" * 20 + "going_back" + ") == 1" * 20, CAST)
    assert refusal.value.problems[0].code == "too-large"


def test_any_text_is_read_or_refused():
    chance, read = random.Random(0), 0
    seeds = [
        "goat in cargo and {wolf , goat} <= behind",
        "streak ( goat in behind ) >= 3 or count ( cargo ) > previous ( count ( cargo ) ) + 1",
        'not ever ( "🍦" not in far | animals ) and weight ( start - cargo ) % 2 != 2 * crossing',
    ]
    pieces = [
        *" ".join(seeds).split(),
        *"\"'()[]{}.,:;*-~@#\\\0\ud800²٣é🐐",
        "lambda",
        "if",
        "9" * 30,
        "b''",
        ":=",
    ]
    for _ in range(1500):
        words = chance.choice(seeds).split()
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(words))
            words[at : at + chance.randint(0, 2)] = chance.choices(pieces, k=chance.randint(0, 2))
        text = " ".join(words)
        try:
            read += bool(list(halves(formula_condition(text, CAST), 4, TRIAL)))
        except ProblemsFound as refusal:
            [problem] = refusal.problems
            assert 0 <= problem.offset <= len(text), text
            assert not re.search("goat|wolf|animals", problem.message + problem.hint), text
    assert read > 50
