import pytest

from roundsmith.games.river.puzzle import Puzzle, Thing
from roundsmith.games.river.referee.crossings import CrossingReader
from roundsmith.games.river.referee.lists import read_guess
from roundsmith.referee.messages import RefusedWords

FARM = (
    Thing("goat", "🐐"),
    Thing("cabbage", "🥬", ("lettuce",)),
    Thing("wolf", "🐺"),
    Thing("red fox", "🦊"),
    Thing("", "🕷️"),
    Thing("Dolly", "🐑"),
    Thing("Molly", "🐑"),
    Thing("ace"),
    Thing("farmer", "🧑‍🌾"),
)
READER = CrossingReader(Puzzle(FARM, 3, ()))


def letters(crossing):
    return "".join("ABCDEFGHI"[column] for column in sorted(crossing.cargo))


@pytest.mark.parametrize(
    ("typed", "columns", "direction"),
    [
        ("Take the 🐐 and the wolf across", "AC", "across"),
        ("A C", "AC", None),
        ("AC", "AC", None),
        ("ca", "AC", None),
        ("a, c", "AC", None),
        ("A + wolf", "AC", None),
        (":goat:", "A", None),
        (":wolf::leafy_green:", "BC", None),
        ("<:goat:12345>", "A", None),
        ("🐐🐺", "AC", None),
        ("🐐 goat", "A", None),
        ("B (cabbage)", "B", None),
        ("I take a wolf", "C", None),
        ("I TAKE A WOLF BACK", "C", "back"),
        ("I'll bring the LETTUCE over.", "B", "across"),
        ("I", "I", None),
        ("Take A and I across", "AI", "across"),
        ("I go back", "", "back"),
        ("Red-Fox", "D", None),
        ("🕷", "E", None),
        ("🐑 Molly", "G", None),
        ("the ace", "H", None),
        ("🧑🏽‍🌾", "I", None),
        ("||goat||", "A", None),
        ("- goat - across", "A", "across"),
        ("Take nothing back", "", "back"),
        ("return alone", "", "back"),
        ("-", "", None),
        ("—", "", None),
    ],
)
def test_a_crossing_is_understood(typed, columns, direction):
    crossing = READER.crossing(typed)
    assert (letters(crossing), crossing.direction) == (columns, direction)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("gaot", 'Did you mean "goat"'),
        ("fox", 'Did you mean "red fox"'),
        ("spider", 'Did you mean "🕷️"'),
        ("🦄", "The objects are A goat"),
        ("Z", "no object or column"),
        ("bag", 'For columns, write "B A G"'),
        ("ace", '"the ace" or "A C E"'),
        ("🐑", "F for Dolly or G for Molly"),
        ("A wolf", '"the wolf" or "A and wolf"'),
        ("the goat and I cross", "two things"),
        ("goat without wolf", '"without"'),
        ("goat, nothing, wolf", "empty boat"),
        ("goat - wolf", "dash"),
        ("goat; wolf", "one crossing"),
        ("Take the", "No object"),
        ("2 goat", '"2"'),
    ],
)
def test_what_is_unclear_is_refused_with_advice(typed, advice):
    with pytest.raises(RefusedWords) as refused:
        READER.crossing(typed)
    assert advice in str(refused.value)


@pytest.mark.parametrize(
    "typed",
    [
        "goat; -; wolf",
        "A/-/C",
        "A > - > C",
        "A -> - -> C",
        "A->-->C",
        "🐐 → nothing → 🐺;",
        "goat\n-\n\nwolf\n",
        "1. goat\n2. -\n3. wolf",
        "1) A 2) none 3) C",
        "1 A\n2 -\n3 C",
        "- goat\n- -\n- wolf",
        "* goat;\n* nothing;\n* wolf",
        "> • goat\n> • empty\n> • wolf",
        "```\ngoat\n-\nwolf\n```",
        "Take the goat, then go back, and then take the wolf.",
    ],
)
def test_a_guess_may_be_laid_out_in_many_ways(typed):
    assert [letters(crossing) for crossing in read_guess(READER, typed)] == ["A", "", "C"]


@pytest.mark.parametrize("typed", ["goat;; wolf", "goat; gaot; wolf", "1. goat\n2.\n3. wolf"])
def test_a_fault_in_a_guess_names_its_crossing(typed):
    with pytest.raises(RefusedWords, match=r"^Crossing 2: "):
        read_guess(READER, typed)


def test_names_may_hold_separators_digits_and_letters():
    reader = CrossingReader(Puzzle((Thing("AC/DC"), Thing("007"), Thing("A"), Thing("boat")), 2, ()))
    assert [letters(crossing) for crossing in read_guess(reader, '1. ac/dc / 007 / "A" / boat')] == list(
        "ABCD"
    )
    with pytest.raises(RefusedWords, match="two things"):
        reader.crossing("A")
