"""One chat message at a time, in each game."""

from pathlib import Path

import pytest

from roundsmith.referee.hearing import hear
from roundsmith.referee.session import replay
from tests.referee.matches import session
from tests.referee.toy import Toy

PUZZLES = Path(__file__).parents[2] / "puzzles"
CLASSIC = (PUZZLES / "wolf-goat-cabbage.yaml").read_text("utf-8")
GPS = (PUZZLES / "gps-match.yaml").read_text("utf-8")
BOUNDARIES = (PUZZLES / "boundaries-fourteen-onlookers.yaml").read_text("utf-8")
DIVIDE = (PUZZLES / "divide-and-conquer.yaml").read_text("utf-8")
FARM = """
game: crossy-river
duellists: [Ada, Bo]
rounds:
  - boat: 3
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf, 🌽 corn, 🐕 dog, 🐈 cat, 🐁 mouse, 🧀 cheese, 🦊 fox]
    interactions:
      - If the goat and the wolf are alone together, then the wolf eats.
"""
OPEN = ("host: round 1", "host: Ada starts")
BUZZED = (*OPEN, "Ada: wolf", "Ada: buzz")
SOLUTION = "guess goat; nothing; cabbage; goat; wolf; nothing; goat"
TALK = [
    *[
        "hi",
        "Hi!",
        "HI!",
        "ha!",
        "eh",
        "if",
        "ah",
        "lol",
        "gg",
        "gl hf",
        "ok",
        "hmm",
        "brb",
        "xD",
        ":D",
        "D:",
        "B)",
        ":)",
        "...",
        "???",
        "-_-",
        "😂",
        "👍",
        "<:pog:12>",
        ":joy:",
    ],
    *[
        "I'm back",
        "im back",
        "I am back!",
        "go go go",
        "come on",
        "good luck",
        "nice",
        "what",
        "wow",
        "got it",
        "one sec",
        "my bad",
    ],
    *[
        "guess what",
        "guess so",
        "I guess",
        "oh no",
        "thank you",
        "is it my turn?",
        "can I buzz?",
        "a bit hard",
        "I need 2 minutes",
    ],
    *[
        "poor goat",
        "I'm the goat",
        "the wolf eats the goat",
        "why did you take the goat",
        "if I take the goat",
    ],
    *["I thought B3 south was right", "see you b4 dinner", "challenge accepted", "that was a challenge"],
    *["10, 20 seconds left I bet", "ask me anything", "I accept your apology", "claims are due when?"],
    "https://tenor.com/view/goat-123",
    *["I'll be back", "challenging", "buzzing", "50 50", "claim it", "contract is hard", "not b3 south"],
    "",
    "> goat\nbold choice",
    "> B3 south\nso close",
    "> [-14, 3]\nwow",
]


def heard(text, lines, message, player="Ada", **how):
    played = session(text, *lines)
    return hear(played.referee, played.secret_state(), player, message, **how)


@pytest.mark.parametrize("message", TALK)
@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (FARM, OPEN),
        (CLASSIC, OPEN),
        (CLASSIC, BUZZED),
        (GPS, OPEN[:1]),
        (BOUNDARIES, OPEN),
        (DIVIDE, OPEN[:1]),
    ],
    ids=["farm", "classic", "guess due", "gps", "boundaries", "divide"],
)
def test_table_talk_is_no_move(text, lines, message):
    assert heard(text, lines, message).kind == "talk"


WRAPPINGS = [
    *[
        "{} pls",
        "{}, please!",
        "{} (edited)",
        "@Host {}",
        "<@123> {}",
        "{} <:pog:1>",
        "{} :pog:",
        "{} 🙏",
        "{} :D",
        "ok, {}",
        "hmm {} lol",
    ],
    *["**{}**", "`{}`", "> {}", "{} i think", "~~oops~~ {}", "{} @host", "{} thank you 😅"],
    "||{}||",
    "<@!1> ||{}|| pls (edited)",
]
PLAIN = [
    (FARM, OPEN, "take the goat across"),
    (CLASSIC, (*OPEN, "Ada: wolf"), "buzz"),
    (CLASSIC, OPEN, "skip"),
    (CLASSIC, BUZZED, SOLUTION),
    (GPS, OPEN[:1], "B3, South"),
    (BOUNDARIES, OPEN, "[-14, 3] learn Cy"),
    (BOUNDARIES, OPEN, "challenge"),
    (DIVIDE, OPEN[:1], "claim 40"),
    (DIVIDE, OPEN[:1], "query odd"),
    (DIVIDE, OPEN[:1], "contract Balance"),
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize(("text", "lines", "words"), PLAIN, ids=[words for *_, words in PLAIN])
def test_a_wrapped_move_is_the_plain_move_in_chat_and_in_a_log(text, lines, words, wrapping):
    plain = session(text, *lines, f"Ada: {words}").report()
    assert plain["refused"] == []
    assert heard(text, lines, wrapping.format(words)).lines == (words,)
    assert session(text, *lines, f"Ada: {wrapping.format(words)}").report() == plain


@pytest.mark.parametrize(("text", "lines", "words"), PLAIN, ids=[words for *_, words in PLAIN])
def test_a_move_counts_beside_talk_but_not_struck_out_quoted_or_taken_back(text, lines, words):
    assert heard(text, lines, f"here goes\n{words}\nwish me luck").lines == (words,)
    assert heard(text, lines, f"> your turn\n{words}").lines == (words,)
    assert heard(text, lines, f"~~{words}~~").kind == "talk"
    assert heard(text, lines, f"> {words}\nreally").kind != "move"
    assert heard(text, lines, f"{words}\nwait no").kind == "near miss"
    struck = session(text, *lines, f"Ada: ~~{words}~~")
    assert [line for line, _ in struck.refused()] == [len(lines) + 1]


@pytest.mark.parametrize(
    ("message", "far_bank"),
    [
        ("ill take the corn", ["corn"]),
        ("im taking the corn", ["corn"]),
        ("let's try the goat", ["goat"]),
        ("I want to take the dog and cat over", ["dog", "cat"]),
        ("take the goat to the other side this time", ["goat"]),
        ("H I", ["cheese", "fox"]),
        ("bc", ["cabbage", "wolf"]),
        ("F", ["cat"]),
        ("<:goat:1> <:pog:2>", ["goat"]),
        (":goat: :pray:", ["goat"]),
        ("~~wolf~~ goat", ["goat"]),
        ("go across empty", []),
        ("I'm going across alone", []),
        ("-", []),
    ],
)
def test_a_crossing_in_chat(message, far_bank):
    [words] = heard(FARM, OPEN, message).lines
    state = session(FARM, *OPEN, f"Ada: {words}").state()
    assert (state["rivers"]["Ada"]["far_bank"], state["turn"]) == (far_bank, "Bo")


@pytest.mark.parametrize(
    ("text", "lines", "message", "hint", "secret"),
    [
        (FARM, OPEN, "gaot", '"goat"', False),
        (FARM, OPEN, "take the sheep across", '"sheep"', False),
        (FARM, OPEN, "goat acorss", '"acorss"', False),
        (FARM, OPEN, "goat 🐑", "🐑", False),
        (FARM, OPEN, "goat?", '"?"', False),
        (FARM, OPEN, "HI", '"H I"', False),
        (FARM, OPEN, "A wolf", "two things", False),
        (FARM, OPEN, "goat\nwolf", "one crossing", False),
        (FARM, OPEN, "goat no wait wolf", '"no"', False),
        (FARM, OPEN, "wolf <:goat_happy:1>", "goat", False),
        (CLASSIC, BUZZED, "goat, back, wolf, and then", "whole guess", True),
        (CLASSIC, BUZZED, "A-B-A-C-A", "Crossing 1", True),
        (BOUNDARIES, OPEN, "[-14, 3] <@123>", "learn", False),
        (FARM, OPEN, "udno", '"undo"', False),
        (FARM, OPEN, "goat; -; wolf; -; dog", "buzz", True),
        (CLASSIC, BUZZED, "goat\n-\ncabage\ngoat\nwolf\n-\ngoat", "Crossing 3", True),
        (CLASSIC, BUZZED, "goat", "whole guess", True),
        (CLASSIC, BUZZED, "guess goat, wolf, cabbage", "more than one way", True),
        (GPS, OPEN[:1], "B3", "facing", False),
        (GPS, OPEN[:1], "B3 suoth", "facing", False),
        (GPS, OPEN[:1], "B3 south or B2 south", "one of each", False),
        (GPS, OPEN[:1], "Z9 north", "no square", False),
        (BOUNDARIES, OPEN, "chalenge", '"challenge"', False),
        (BOUNDARIES, OPEN, "(-14, 3)", "not a move", False),
        (BOUNDARIES, OPEN, "[-14, 3] @Cyy", "learn", False),
        (BOUNDARIES, OPEN, "learn Cy", "same message", False),
        (DIVIDE, OPEN[:1], "claim forty", "digits", True),
        (DIVIDE, OPEN[:1], "cliam 40", '"claim 40"', True),
        (DIVIDE, OPEN[:1], "contract Balanse", '"Balance"', True),
        (DIVIDE, OPEN[:1], "claim 40\nclaim 41", "one claim", True),
        (DIVIDE, OPEN[:1], "pass", "claim nothing", True),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_near_miss_gets_a_hint(text, lines, message, hint, secret):
    found = heard(text, lines, message)
    assert (found.kind, found.lines, found.secret) == ("near miss", (), secret)
    assert hint in found.hint


def test_only_guesses_claims_queries_and_contracts_are_secret():
    secret = [words.split()[0] for text, lines, words in PLAIN if heard(text, lines, words).secret]
    assert secret == ["guess", "claim", "query", "contract"]
    assert heard(CLASSIC, OPEN, SOLUTION, "Bo").secret


def test_out_of_turn_a_plain_move_goes_to_the_referee_and_the_rest_is_talk():
    kinds = [
        heard(FARM, OPEN, message, "Bo").kind for message in ("take the goat", "gaot", "F", "🐐", "back")
    ]
    assert kinds == ["move", "talk", "talk", "talk", "talk"]


@pytest.mark.parametrize(
    "message",
    [
        "goat\n-\ncabbage\ngoat\nwolf\n-\ngoat",
        "my guess:\n> A\n> -\n> B\n> A\n> C\n> -\n> A",
        "||1. 🐐\n2. empty\n3. 🥬\n4. 🐐\n5. 🐺\n6. empty\n7. 🐐||",
        "```\nA, -, B, A, C, -, A\n```",
    ],
)
def test_a_guess_that_is_due_needs_no_keyword_and_becomes_one_line(message):
    assert heard(CLASSIC, BUZZED, message).lines == (SOLUTION,)


def test_a_greeting_above_a_guess_is_never_its_first_crossing():
    buzzed = (
        *OPEN,
        "Ada: BDE",
        "Bo: -",
        "Ada: -",
        "Bo: -",
        "Ada: FGH",
        "Bo: -",
        "Ada: -",
        "Bo: -",
        "Ada: I",
        "Bo: -",
        "Ada: -",
        "Ada: buzz",
    )
    assert heard(FARM, buzzed, "hi\nABC\n-\nDEF\n-\nGHI").lines[0].startswith("guess goat and cabbage")
    assert heard(FARM, buzzed, "hi\nABC\n-\nDEF").kind == "near miss"
    assert heard(FARM, buzzed, "guess A; -; B\nwish me luck").lines == ("guess goat; nothing; cabbage",)


def test_a_message_may_hold_a_claim_a_query_and_a_contract():
    found = heard(DIVIDE, OPEN[:1], "claim 40, query odd\ncontract Balance")
    assert found.lines == ("claim 40", "query odd", "contract Balance")


@pytest.mark.parametrize(("message", "words"), [("40", "claim 40"), ("I'll claim 40", "I'll claim 40")])
def test_bargaining_is_a_claim_only_when_it_is_said_to_the_referee(message, words):
    assert heard(DIVIDE, OPEN[:1], message).kind == "talk"
    assert heard(DIVIDE, OPEN[:1], message, direct=True).lines == (words,)


def test_a_name_that_is_also_a_courtesy_stays():
    text = BOUNDARIES.replace("Cy", "Ty")
    assert heard(text, OPEN, "[-14, 3] learn Ty").lines == ("[-14, 3] learn Ty",)
    assert heard(text, OPEN, "@Bo [-14, 3] @Ty pls").lines == ("[-14, 3] @Ty",)


def test_a_new_game_needs_nothing():
    played = replay(Toy(), "host: Ada starts")
    found = [
        hear(played.referee, played.secret_state(), "Ada", said) for said in ("||7|| pls", "hi", "whisper")
    ]
    assert [(one.kind, one.lines, one.secret) for one in found] == [
        ("move", ("7",), False),
        ("talk", (), False),
        ("move", ("whisper",), True),
    ]


@pytest.mark.parametrize(
    ("words", "warned"), [("hi", 1), ("ha!", 1), ("if", 1), ("I'm across", 1), ("H I", 0)]
)
def test_in_a_log_chatter_counts_and_the_host_is_warned(words, warned):
    played = session(FARM, *OPEN, f"Ada: {words}")
    warnings = [m for m in played.outcomes[-1].messages if m.to == "host" and "table talk" in m.text]
    assert (played.state()["turn"], len(warnings)) == ("Bo", warned)
