"""What players are told that each word means, with its edge cases.

An entry is announced if a statement has one of its `words`, or relies on it as `reliance` finds.
"""

import re
from enum import Enum

_POINT = "(north|south|east|west)"
_WAY = f"({_POINT}|left|right|in front|ahead|behind)"


class Entry(Enum):
    COUNT = (
        "Counting",
        '"A" means one or more, and a bare number means exactly that many. '
        "Where there are no squares, the count is 0. No square is counted twice.",
    )
    PARITY = ("Even and odd", "A count of none is 0, and zero is even.", "even(ly)?|odd")
    COMPARISON = (
        "More, fewer, as many",
        'A tie is neither "more" nor "fewer". None is as many as none.',
        "as many|fewer",
    )
    SHARE = (
        "Most of, half of",
        '"Most" means more than half. Of no squares, "most" is false, and "half" is true.',
        "(most|half) of|most squares|majority|minority|mostly",
    )
    EVERY = (
        "Every, all",
        "True if there are no such squares. So if I face off the grid, whatever is said of every square in "
        "front of me is true.",
        "every|everything|all|each|nothing but|entirely",
    )
    COLOUR_CHOICE = (
        "Red or blue, non-red",
        '"Red or blue" squares are counted together. "Non-red" is any of the other six colours.',
        r"non\W?\w+",
    )
    THE = ("The red square", "This is said only if the grid has just one square of that colour.")
    THE_ONLY = (
        "The red square in some place",
        "False unless there is just one square that fits. With a number, there must be just that many.",
    )
    NEXT_TO = (
        "Next to, adjacent, neighbour",
        "Sharing a side, so 1 step away and never diagonal. A square is not next to itself. "
        "It has 4 neighbours, 3 on an edge, and 2 in a corner.",
        r"next to|adjacent|neighbou?r\w*|touch\w*|beside|border(s|ing)|alongside",
    )
    WITHIN = (
        "Within",
        '"Within 2 steps" means 0, 1 or 2 steps away, so it includes my own square.',
        "within",
    )
    FIRST_STEP = (
        "The square directly…",
        '"The square directly east" and "immediately east" mean the one square 1 step that way. '
        '"A square directly east" may be anywhere in that line.',
        "the (square|cell|tile|space|one) (directly|straight)|immediate(ly)?",
    )
    ONE_SQUARE = (
        "One named square",
        '"2 steps directly east" is one square, as is "2 steps ahead and 1 step left". If it is beyond the '
        'edge, "it is red" and "it is not red" are both false, but "there is no red square there" is true.',
    )
    MY_LINE = (
        "My row, my column",
        "The whole line, my own square included. Rows run across the picture and columns run down it, "
        "whichever way I face.",
        "(my|same|this) (own )?(row|column)s?",
    )
    UPWARD = (
        "Above, below",
        "Above and up are north; below and down are south. They do not turn with me.",
        "above|below|up|down",
    )
    SQUARES_AWAY = (
        "Squares away",
        '"2 squares away" is 2 steps away.',
        "(square|cell|tile|space|move)s? away",
    )
    LINES_AWAY = ("Rows or columns away", '"2 rows north of me" is that whole row, however far to the side.')
    QUADRANT = (
        "Northeast, both … and …",
        '"Northeast" is every square that is both north and east of me, not only the diagonal. '
        '"Both" keeps the squares that are in both places.',
        f"(north|south)[ -]?(east|west)|both .*{_POINT}",
    )
    DIAGONAL = (
        "Diagonal",
        '"Diagonally adjacent" squares share only a corner. My diagonals run from me to the edge, '
        "without my own square. The main diagonal runs down from A1.",
        r"diagonal\w*",
    )
    RING = (
        "Around me",
        "The ring around me is the 8 squares that share a side or a corner with mine, or fewer at an edge. "
        "A block centred on me includes my square.",
        "around me|surround(s|ing|ed)?|ring|minesweeper|cent(er|r)ed",
    )
    KNIGHT = (
        "Knight's move",
        "2 steps in a straight line and then 1 to the side: 8 squares, less those beyond the edge.",
        "knights?",
    )
    CHESS = (
        "Chess pieces",
        "They move once, as in chess, and nothing blocks them unless the statement says so. None reaches "
        "its own square. A pawn captures 1 step diagonally forward.",
        "king|queen|rook|bishop|pawn",
    )
    NEAREST = (
        "Nearest, closer, furthest",
        "Measured in steps. My own square counts, at 0. To be closer to a colour is to be strictly closer to "
        "its nearest square. If several squares tie, the statement must hold of each. If there is none, "
        "it is false.",
        "nearest|closest|closer|nearer|f[ua]rthest",
    )
    UTMOST = (
        "Northernmost and the like",
        "Furthest that way on the whole grid, or of the squares named, wherever I stand. If several tie, "
        "the statement must hold of each. If there is none, it is false.",
        r"\w+most(?<!almost)",
    )
    PLACES_COMPARED = (
        "More north than…",
        'Only squares north of me are compared. "A" needs one such square, "the" must be one of '
        'them, and "every" is true if there are none. Likewise for the other directions.',
        rf"(more|less|further|farther|equally) (far )?(to (my|the) )?{_WAY}",
    )
    EDGE = (
        "Edge, corner",
        "An edge square is in the first or last row or column, and a corner is in both. A corner is on an "
        "edge too. A square on an edge is 0 steps from it.",
        "edges?|corners?|walls?|interior",
    )
    HALF = (
        "Half, middle",
        "Top, bottom, left and right halves are the picture's, and do not turn with me. A middle row or "
        "column is in neither half. A grid of even size has no middle line, so the steps to its centre may "
        "end in a half.",
        rf"(top|bottom|upper|lower|\w+ern|{_WAY}) half|quarter|quadrant|middle|cent(re|er)",
    )
    NUMBERING = (
        "Row and column numbers",
        "Row 1 is at the top. Column A, on the left, counts as 1. The vowels are A, E, I, O and U.",
        "vowel|consonant",
    )
    MY_COLOUR = (
        "My colour",
        "The colour of my square. My square is one of that colour, if it is in the place named.",
        "my (own )?colou?r",
    )
    COLOURS = (
        "Different colours",
        'Each colour counts once. "All the same", "all different" and "no colour twice" are true of one '
        'square, and of none. "The same colour" is false of a square beyond the edge.',
        "different colou?rs?|same colou?r",
    )
    COMMONEST = (
        "Most common",
        "Strictly more than each other colour, so a tie is false unless the statement allows it.",
        r"(most|least) (common|frequent)|commonest|rarest|outnumber\w*",
    )
    PATCH = (
        "Patch, connected group",
        "A square and all those of its colour that are joined to it by sides, never by corners. "
        "My patch includes my square, so it has at least 1.",
        "patch(es)?|connected|blob",
    )
    ROUTE = (
        "A route",
        "A walk in steps from my square, which may turn. My own square is reached, whatever its colour.",
    )
    WALKING = (
        "Walking, first, before",
        'I walk in a straight line to the edge, and my own square is not counted. "Red before green" needs a '
        'red square with no green one nearer; there need be no green. "The first" is false if there is none.',
        "walking|looking|before|the (very )?(first|second|third|last)",
    )
    BETWEEN = (
        "Between",
        'One on each side of me in the line, at any distance. "Directly between" and "sandwiched" need both '
        "next to me. The squares between two things include neither of them.",
        "between|sandwiched|wedged|(both|each|either) sides?",
    )
    RUN = (
        "A run, in a row",
        "Squares side by side in one row or column, with no gap. A longer run holds a shorter one.",
        "run|streak|consecutive(ly)?|in a row|side by side",
    )
    MIRROR = (
        "Mirror image",
        "The square as far from one edge as I am from the opposite edge. It may be my own.",
        r"mirror\w*|reflection|diametrically|flip(ped)?|fold(ed)?|palindrom\w+|symmetric\w*",
    )
    NEXT_LINE = (
        "The row north of mine",
        "The whole line next to mine. The row in front of me runs across my path, whichever way I face. "
        "What is said of a line beyond the edge is false.",
        "the (next )?(row|column) (just|directly|immediately|right|in front|ahead|behind|above|below|to)",
    )
    FAMILY = (
        "Families of colours",
        "Primary: red, yellow, blue. Secondary: orange, green, purple. Warm: red, orange, yellow. Cool: "
        "green, blue, purple. The rainbow runs red, orange, yellow, "
        "green, blue, purple, and does not start again. Black is in none of these.",
        "primary|primaries|secondary|warm|cool|cold|rainbow",
    )
    NAMES = (
        "Names of colours",
        "They are spelled red, orange, yellow, green, blue, purple and black. No name comes before itself.",
        r"names?|alphabet\w*|letters|dictionary|initial",
    )
    COMPLEMENT = (
        "Complementary colours",
        "Red and green, blue and orange, yellow and purple. Black has none.",
        r"complement\w*|colou?r wheel",
    )
    MIXING = (
        "Mixing",
        "Red and yellow make orange, yellow and blue make green, and red and blue make purple. "
        "No other pair makes anything.",
        r"mix\w*|blend\w*",
    )
    MINESWEEPER = (
        "Minesweeper",
        "My number is how many of the 8 squares around me are mines, whatever my own square is.",
        "minesweeper",
    )
    POINTS = ("Points", "A colour that is given no points is worth 0.", r"worth|scor\w+|points")
    WRAPPING = (
        "Wrapping round",
        "A step off one edge comes back on at the opposite edge, in the same row or column.",
        r"wrap\w*|torus|pac-?man",
    )
    OBSTACLE = (
        "Walls, lava",
        "They cannot be stepped on, and a wall hides whatever is behind it. My own square never stops me, "
        "except that no route is safe which starts in lava or water.",
        r"walls|lava|water|block(s|ed)|obstacles|impassable|opaque",
    )
    SPREADING = (
        "Fire, floods",
        "What spreads from a square covers that square too, and moves in steps.",
        r"spreads?|flood(ed)?|explod\w+",
    )
    CHANGES = (
        "Changing colour, alternating",
        "A change is two squares side by side that differ. On a walk, my own square is the first. "
        "Squares that alternate have just two colours, and change at every step.",
        r"chang\w+|alternat\w+",
    )
    SHAPE = (
        "Shapes",
        "A shape lies along the rows and columns, and wholly on the grid. Other squares may touch it. "
        "The four corners of a rectangle are in two rows and two columns.",
        r"rectangl\w+|plus (sign|shape)|an L|L-shape\w*|2 ?(x|×|by) ?2|two.by.two",
    )
    BEARING = (
        "O'clock, port, starboard",
        "12 o'clock is directly in front of me, and 3 is directly to my right. Half past 1 is the diagonal "
        "between them. Port is left, and starboard is right.",
        "o['’]clock|half past|port|starboard",
    )
    ONLOOKER = (
        "Someone else",
        "Their left, right, front and behind follow their own facing. False if their square is not there.",
        "some(one|body)|person|friend",
    )
    READING_ORDER = (
        "Reading order",
        "Row by row from the top, and each row from west to east. It does not start again.",
        "reading order|like a book",
    )
    DESCRIBED = (
        "A square that is…",
        'In "a red square that is next to a blue square", the place is seen from the red square. Left, '
        "right, front and behind still follow my facing. My own square may be either of them.",
    )
    SUPPOSING = (
        "If I turned or moved",
        "The rest is spoken from where I would then be, and how I would face. A turn is a quarter turn, and "
        "turning around is a half. If a move would leave the grid, what is said of its end is false.",
        "turn(ed|ing)?|(if|after|when) i (took|take|step|stepped|moved?|walk|walked|went|go)",
    )
    EITHER = ("Either, or", "True if one part is true, or if both are, unless it says otherwise.", "either")
    IF = (
        "If … then",
        "False only if the first part is true and the second is false. So it is true whenever the first part "
        'is false. "X only if Y" is "if X, then Y", and "X unless Y" is "X or Y".',
        "(?<!only )if|only if|unless|whenever",
    )
    AND = (
        "And",
        'A statement with several parts is one statement. With "and", one false part makes it false.',
    )
    ARITHMETIC = (
        "Sums and remainders",
        "All numbers are whole. 0 is a multiple of every number, and neither 0 nor 1 is prime. 0 and 1 are "
        "square numbers, and 1 is a power of two.",
        "multiple|divisible|prime|remainder|product|power of|square number|perfect square",
    )

    def __init__(self, term: str, meaning: str, words: str = "") -> None:
        self.term, self.meaning, self.words = term, meaning, words

    def is_said_in(self, text: str) -> bool:
        return bool(self.words and re.search(rf"\b({self.words})\b", text, re.IGNORECASE))
