"""Parts of the templates of swaps, and the kinds of phrase that a swap can carry over."""

import re
from collections.abc import Callable

from roundsmith.games.gps.language.terms import COLOURS, FACINGS
from roundsmith.language.tokens import NUMBER_WORDS

MARK = "(:|,|;|.|!|-|–)"
BE = "(is|am|(would|will) be)"
WILL = "[would|will]"

# Each word is in its standard form: "in" is also "on", and "step" is also "steps".
_COLOUR, _NUMBER, _POINT = (f"(?:{'|'.join(words)})" for words in (COLOURS, NUMBER_WORDS, FACINGS))
_BOUND = "(?:exactly|just|only|at least|at most|(?:no )?(?:more|fewer) than)"
_PHRASE = "[^,:;.!?()–-]+"
_PATTERNS = {
    "text": ".+",
    "phrase": _PHRASE,
    "colour": _COLOUR,
    "number": _NUMBER,
    "point": _POINT,
    "hand": "left|right",
    "upright": "top|bottom",
    "half": f"{_POINT}(?:ern)?",
    "line": "row|column",
    "bound": _BOUND,
    "amount": f"(?:{_BOUND} )?{_NUMBER}(?: or (?:more|fewer))?|a (?:odd|even) number",
    "factor": f"double|twice|triple|half|{_NUMBER} times",
    "subject": "i|you|it|there|my|your",
    # None of these can open a condition, as "stand", "face" or "have" could.
    "action": (
        "walk|step|take|go|move|turn|spin|rotate|flip|fold|mirror|reflect|slide|jump|march|run|roll|fire|"
        "shoot|throw|swap|paint|remove|delete|erase|add|multiply|draw|sidestep|reverse"
    ),
    "sharing": "share|match",
    "hazard": "mine|wall|pit|hole|trap|bomb",
    "missile": "marble|ball|bowling ball|puck|pebble|stone|coin",
    "placing": (
        f"(?:directly |straight )?(?:behind me|ahead of me|in front of me|{_POINT} of me|at my back|"
        "(?:to|in) my (?:left|right|row|column))"
    ),
    "holder": "my (?:whole )?(?:row|column)",
    "arrival": f"in (?:a )?{_COLOUR}(?: square)?",
    "comparative": "closer|further|more|fewer|bigger|smaller",
    "piece": "knight|king|rook|bishop|queen|castle",
    "treading": "touch|step in|step onto|land in|cross|hit|meet|tread in",
    "parity": "odd|even",
    "family": "warm|cool|primary|secondary",
    "operator": "plus|minus|times",
    "bearing": (
        f"forward|ahead(?: of me)?|in front(?: of me)?|backward|behind(?: me)?|to my (?:left|right)|{_POINT}"
    ),
    "opening": "i|there|my|the|a|no",
    "sun": "sunrise|sunset|(?:rising|setting) sun",
    "determiner": "a|every|another|the nearest|the furthest|the first|the last",
    "joining": "in|to|is|ahead|behind|directly|that|and|or|but|,|there|" + "|".join(FACINGS),
    "terrain": "lava|water|walls|mines|pits|holes",
    "cell": "[a-z][1-9]",
    "quantity": f"a|no|(?:{_BOUND} )?{_NUMBER}",
    "where": f"in|at|next to|beside|{_NUMBER} step",
    "touching": f"(?:right|just|immediately) {_PHRASE}",
    # With no other one thing in it, "it" can only be what came before.
    "nounless": (
        r"(?!.*\b(?:(?:square|(?<!exactly )one|neighbour|patch|row|column|edge|corner|every)\b|[a-z][1-9]|"
        r"the ."
        rf"|a (?!island|loner)|(?:to|of|from|touch\w*|borders?|beside) {_COLOUR})).+"
    ),
    "unplaced": rf"(?!.*\b(?:me|my|ahead|behind|front|left|right|away|{_POINT})\b){_PHRASE}",
    "one_step": rf"(?:step|(?:a|one|my next) step) {_PHRASE}",
}


def _test(pattern: str) -> Callable[[list[str]], object]:
    return lambda words: re.fullmatch(pattern, " ".join(words))


KINDS = {kind: _test(pattern) for kind, pattern in _PATTERNS.items()}
