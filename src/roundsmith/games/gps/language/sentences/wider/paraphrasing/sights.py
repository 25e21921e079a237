"""Other ways to say what is around me, and what is not."""

from roundsmith.games.gps.language.sentences.wider.paraphrasing.swaps import swaps_in
from roundsmith.games.gps.language.sentences.wider.words import GRID

_SIGHTS = {
    "the square diagonally behind me to my {hand}": (
        "^ (looking|glancing) over my {hand} shoulder , the square diagonally behind me"
    ),
    "{number} steps directly behind me": "{number} steps back from me",
    "the last square directly ahead": (
        "the last square [that] i (would|will) reach [by] walking (straight ahead|forward)"
    ),
    "{subject} is red": "^ roses is red , and so is {subject:phrase} $",
    "directly ahead of me is red , yellow , green in that order": (
        "[directly] ahead of me (go|is|read) red , yellow , green , like a traffic light"
    ),
    "there is a {colour} square": "^ i spy with my little eye something {colour} [,]",
    "the nearest {colour} square is in front of me": "^ i am facing toward the nearest {colour} square $",
    "all my neighbours are {family}": (
        "^ (only|nothing but) {family} colours (is next to me|touch (me|my square)) $"
    ),
    "next to me": "(beside|next to) me , in any direction ,",
}
_COUNTS = {
    "more squares": f"more of {GRID}",
    "my {line} has more {colour} squares than any other {line}": (
        "^ i am in the {line} with the most {colour} squares $"
    ),
    "at least two {colour} squares are tied for nearest": (
        "^ there is a tie for which {colour} square is (nearest|closest) [to me] $"
    ),
    "my square is not black": (
        "^ (my square's colour|my colour|my square) is one of the colours of the rainbow $"
    ),
    "no other square within {number} steps has my colour": (
        "^ (my colour|the colour under (me|my feet)) do not appear anywhere else within {number} steps $"
    ),
    "one step forward would take me off the grid": (
        f"^ one more step and i (would|will) (walk|fall|step) off {GRID} $"
    ),
}

SWAPS = swaps_in(_SIGHTS, _COUNTS)
