"""Openings that read as a demand, and more likely give the reason for the rule that follows."""

import re
from collections.abc import Sequence

from roundsmith.games.river.language.sentences.tokens import NAMES
from roundsmith.language.tokens import Token

_PREAMBLE = re.compile(
    r"_name (?:can not (?:stand|bear|abide) _name|(?:needs?|wants?) (?:company|a (?:friend|partner|escort"
    r"|buddy|chaperone)))"
    r"|something (?:have to|must) (?:be left )?(?:guard|watch|hold|mind)(?:ing)? _name"
    r"|(?:_name and _name|load|boat) (?:must|have to) (?:balance|take turns)"
)


def is_a_preamble(opening: Sequence[Token], rest: Sequence[Token]) -> bool:
    """As "the hen needs company" is, before ": she can't ride alone"."""
    if len(rest) <= 3 or rest[0].word not in (":", ".", ";", "-", "and", "so", ","):
        return False
    line = " ".join("_name" if token.kind in NAMES else token.word for token in opening)
    return bool(_PREAMBLE.fullmatch(line))
