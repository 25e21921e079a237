"""The shared reader, on a toy grammar: suggestions, doubts, sameness, fillers and word offers."""

from dataclasses import replace

import pytest

from roundsmith.language.grammar import Doubt, Grammar
from roundsmith.language.language import Language
from roundsmith.language.tokens import Token, split_words, standardise
from roundsmith.problems import ProblemsFound

NAMES = ["goat", "ice cream van"]


def tokenise(text):
    tokens = standardise(split_words(text.replace("ice cream van", "ice0cream0van")), {})
    names = {"goat", "ice0cream0van"}
    return [Token("", t.start, t.end, "name", t.word) if t.word in names else t for t in tokens]


def toy():
    grammar = Grammar()
    grammar.add("clause", lambda name: f"{name} rides", "the {name} (ride|rides) [most] [black]")
    grammar.add("clause", lambda name: f"{name} waits", "the {name} is on the bank")
    grammar.add("sentence", lambda clause: clause, "{clause}")
    grammar.add("sentence", lambda a, b: f"{a} while {b}", "{a:clause} while {b:clause}")
    grammar.add("sentence", lambda a, b: f"{a} beside {b}", "{a:clause} beside {b:clause}")
    doubt = Doubt("may mean one place or two", ("{a} beside {b}", "{a} while {b}"))
    grammar.add("pair", lambda a, b: doubt.despite(f"{a} beside {b}"), "{a:clause} and {b:clause}")
    grammar.add("sentence", lambda pair: pair.upper(), "so {pair}")
    grammar.means("sentence", "yes", "either way")
    grammar.means("sentence", "YES", "either way")
    return Language(grammar, tokenise, str, ["the goat rides"], NAMES, advice="Or use a formula.")


def hint(text):
    with pytest.raises(ProblemsFound) as refusal:
        toy().understand(text)
    return refusal.value.problems[0].hint


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("the gaot rdies", '"the goat rides" (read as: goat rides)'),
        ("the goat is on the bannk", '"the goat is on the bank" (read as: goat waits)'),
        ("the goat is on bank", '"the goat is on the bank" (read as: goat waits)'),
    ],
)
def test_a_suggestion_is_shown_with_its_reading(typed, mended):
    assert f"Did you mean {mended}?" in hint(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "the goat must ride",
        "the goat rides must",
        "the goat rides back",
        "the goat is on the far bank",
        "the goat is on the back",
        "the goat rides the",
    ],
)
def test_no_suggestion_drops_or_swaps_a_word(typed):
    assert "Did you mean" not in hint(typed)
    assert hint(typed).endswith("Or use a formula.")


def test_a_refusal_says_what_was_understood():
    assert '"the goat is on the" was understood, and "far bank" was not.' in hint(
        "the goat is on the far bank"
    )


def test_a_doubtful_reading_stands_with_a_warning():
    meaning, [warning] = toy().read("so the goat rides and the goat is on the bank")
    assert meaning == "GOAT RIDES BESIDE GOAT WAITS"
    assert (warning.code, warning.severity, warning.offset) == ("doubtful-sentence", "warning", 3)
    assert '"so the goat rides while the goat is on the bank"' in warning.hint
    assert toy().read("the goat rides") == ("goat rides", [])


def test_a_game_says_which_readings_are_the_same():
    assert "It could mean (yes) or (YES)" in hint("either way")
    assert replace(toy(), same=lambda a, b: a.lower() == b.lower()).understand("either way") == "yes"


@pytest.mark.parametrize("text", ["Please, the goat rides.", "the goat ever rides, please"])
def test_fillers(text):
    assert toy().understand(text) == "goat rides"


@pytest.mark.parametrize(
    ("text", "offers"),
    [("the i", ["ice cream van"]), ("the Ice ", ["cream van"]), ("the ice cream v", ["van"]), ("ice ", [])],
)
def test_offers_go_on_through_a_name(text, offers):
    assert toy().completions(text) == offers
