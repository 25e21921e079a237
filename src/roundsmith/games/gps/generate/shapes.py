"""The shapes of sentence that are written, and filling one in for a grid."""

import re
from functools import lru_cache

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.language.terms import COLOURS, FACINGS, SIDES, Statement
from roundsmith.games.gps.language.wording import direction_words
from roundsmith.games.gps.search.board import Board
from roundsmith.games.kit.chance import Chance

# <a> and <b> are two colours, <lone> is a colour with one square, and <n> is a number that "square(s)",
# "step(s)" and "is/are" agree with.
PLAIN = (
    "There is a <a> square directly <way>.",
    "There are no <a> squares <way>.",
    "There is a <a> square <n> step(s) directly <way>.",
    "There are no <a> or <b> squares <line>.",
    "I am next to a <a> square.",
    "I am on a <a> square.",
    "I am on a <a> or <b> square.",
    "The square directly <way> is <a>.",
    "The <lone> square is <way>.",
    "The <lone> square is directly <way>.",
    "The <lone> square is <corner>.",
    "Every <a> square is <way>.",
    "I am facing <point>.",
    "I am <rim>, and I am facing <point> or <other point>.",
)
COUNTING = (
    "There is/are exactly <n> <a> square(s) <way>.",
    "There is/are at least <n> <a> square(s) <way>.",
    "There is/are at most <n> <a> square(s) <way>.",
    "There is/are exactly <n> <a> square(s) <line>.",
    "There is/are exactly <n> <a> square(s) <corner>.",
    "There is/are at least <n> <a> or <b> square(s) directly <way>.",
    "There is/are exactly <n> <a> square(s) within <reach> steps.",
    "There is/are at least <n> <a> square(s) both <way> and within <reach> steps.",
    "Exactly <n> of my neighbours is/are <a> or <b>.",
    "There is an <parity> number of <a> squares <way>.",
    "The square <n> step(s) directly <way> is <a> or <b>.",
    "The nearest <a> square is <n> step(s) away.",
    "The <lone> square is <n> step(s) away.",
    "There are exactly <reach> different colours directly <way>.",
    "There is/are exactly <n> square(s) of my colour <way>.",
)
COMPARING = (
    "There are <more> <a> squares than <b> squares <way>.",
    "There are <more> <a> squares <way> than <other way>.",
    "There are as many <a> squares as <b> squares <way>.",
    "There are <more> <a> squares than <b> squares <line>.",
    "A <a> square is more <heading> than every <b> square.",
    "The <lone> square is less <heading> than a <a> square.",
    "The <lone> square is equally <heading> as a <a> square.",
    "I am closer to a <a> square than to a <b> square.",
    "Every square directly <way> is <a> or <b>.",
    "If I am facing <point> or <other point>, then there are no <a> squares <way>.",
    "Either I am on a <a> square, or the square directly <way> is <b>.",
)
_SLOT = re.compile(r"<([a-z ]+)>")


class Wordsmith:
    """Fills shapes in with colours and numbers that suit one grid."""

    def __init__(self, board: Board, chance: Chance) -> None:
        self._chance = chance
        counts = {colour: board.count(frozenset([colour])) for colour in COLOURS}
        self._lone = [colour for colour in COLOURS if counts[colour] == 1]
        self._common = [colour for colour in COLOURS if counts[colour] > 1]
        self._common += self._lone if len(self._common) < 2 else []
        self._largest = max(2, (board.width + board.height) // 3)

    def suits(self, shape: str) -> bool:
        return bool(self._lone or "<lone>" not in shape) and (len(self._common) > 1 or "<b>" not in shape)

    def sentence(self, shape: str) -> str:
        chance = self._chance
        colours, points = chance.shuffled(self._common), chance.shuffled(FACINGS)
        # Turning directions are favoured, since only they can tell the four facings apart.
        way, other_way = chance.shuffled(SIDES if chance.happens(0.7) else FACINGS)[:2]
        number = 1 + chance.below(min(self._largest, 3) if "neighbours" in shape else self._largest)
        slots = {
            "a": colours[0],
            "b": colours[-1],
            "lone": chance.pick(self._lone or colours),
            "n": str(number),
            "reach": str(2 + chance.below(self._largest - 1)),
            "way": direction_words(way),
            "other way": direction_words(other_way),
            "heading": way if way in FACINGS else direction_words(way),
            "corner": chance.pick(["north", "south"]) + chance.pick(["east", "west"]) + " of me",
            "line": chance.pick(["in my row", "in my column"]),
            "rim": chance.pick(["on an edge", "not on an edge"]),
            "point": points[0],
            "other point": points[1],
            "parity": chance.pick(["even", "odd"]),
            "more": chance.pick(["more", "fewer"]),
        }
        text = _SLOT.sub(lambda slot: slots[slot[1]], shape)
        text = text.replace("is/are", "is" if number == 1 else "are").replace(
            "(s)", "" if number == 1 else "s"
        )
        return with_an(text)


def with_an(sentence: str) -> str:
    """Orange is the one word put in a sentence that needs "an"."""
    return re.sub(r"\b([Aa]) orange", r"\1n orange", sentence)


@lru_cache(maxsize=4096)
def meaning_of(sentence: str) -> Statement:
    return STATEMENTS.understand(sentence)
