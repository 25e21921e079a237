"""What hosts ask of a river that the game does not have. No rewording of such a rule would help."""

import re

from roundsmith.problems import Problem

_HINT = "A rule can speak of who is in the boat or on either bank, and of which crossing it is."
# These words also turn up in stories, so they count only near the fault or after it.
_SEATS = (
    r"islands?|seats?|seated|sits?|sitting|bow|stern|(front|back|middle) of the boat|minutes?|seconds|hours?"
)
_MISSING = {
    r"(gains|puts on) \w+ weight|from then on (\w+ )?(weighs|counts as weight)|weighs \w+ from then on": (
        "Weights that change are outside this game."
    ),
    r"(flip|toss|roll) a (coin|die|dice)|\d+% chance": "Chance is outside this game.",
    r"stows away": "Objects that cross by themselves are outside this game.",
    _SEATS: "Seats in the boat, islands and crossing times are outside this game.",
}


def outside_the_game(text: str, fault: int) -> Problem | None:
    """For a rule that is not understood from the offset `fault` on."""
    for words, message in _MISSING.items():
        start = max(fault - 12, 0) if words == _SEATS else 0
        if found := re.compile(rf"\b({words})\b", re.IGNORECASE).search(text, start):
            return Problem("unreadable-sentence", message, _HINT, offset=found.start())
    return None
