"""The words of the wider grammar: their other spellings, and the phrases that many wordings share."""

import re
from dataclasses import replace
from typing import TypeVar

from roundsmith.games.gps.language.sentences.spelling import tokenise as everyday_tokens
from roundsmith.games.gps.language.terms import COLOURS, FACINGS
from roundsmith.language.tokens import NUMBER_WORDS, Token

_T = TypeVar("_T")

GRID = "(the|this) [whole|entire] (grid|board|map)"
OF_GRID = "[(of|on|in) (the|this) [whole|entire] (grid|board|map)]"
SQUARES = "(square|squares)"
IS = "(is|am|lies|lie|sits|sit|stand|stands|(is|am) (located|standing|sitting|situated|found)|can be found)"
HAS = "(have [got]|contains|contain|holds|hold|shows|includes|include|features)"
THAT = "(that|which)"
IN = "(in|on|at|along|within|inside)"
EDGE = "(edge|border|wall|boundary|rim|perimeter)"
PATCH = "(patch|group|blob|region|cluster|clump|island|area|block|chain|zone|territory)"
APPEARS = (
    "(appear|appears|occur|occurs|feature|features|(show|shows|turn|turns) up|is "
    "(present|found|represented|seen|used)|can be (found|seen))"
)
ROW_AND_COLUMN = "my (row and [my] column|column and [my] row)"
OF_ALL_COLOURS = "[(of|out of|among) [all] [the] [seven] colours ,]"
EACH_OTHER = "(each other|one another)"
_TIES_COUNT = (
    "ties (allowed|included|count|is (allowed|fine))|[or] [at least] tied [for (it|first|that)]|possibly "
    "tied|allowing [for] ties|or joint [first]"
)
_NO_TIES = (
    "[with] no (ties|tie) [allowed]|without ties|[beating (every other colour|all [the] others)] outright"
    "|strictly|ties do not count|and it is not tied"
)
TIES_COUNT = f"([,] ({_TIES_COUNT}) [,]|OPEN ({_TIES_COUNT}) CLOSE)"
NO_TIES = f"([,] ({_NO_TIES}) [,]|OPEN ({_NO_TIES}) CLOSE)"

_SYNONYMS = {
    "closest": "nearest",
    "farthest": "furthest",
    "center": "centre",
    "central": "centre",
    "shade": "colour",
    "hue": "colour",
    "forwards": "forward",
    "backwards": "backward",
    "towards": "toward",
    "paces": "steps",
    "pace": "step",
    "nearer": "closer",
    "couldn't": "can not",
    "could": "can",
    "won't": "will not",
    "wouldn't": "would not",
    "you'll": "you will",
    "you'd": "you would",
    "there'd": "there would",
    "it'd": "it would",
    "it'll": "it will",
    "that'd": "that would",
    "they'd": "they would",
    "they'll": "they will",
    "nothing's": "nothing is",
    "there'll": "there will",
    "what's": "what is",
    "neighbour's": "neighbour 's",
    "knights": "knight's",
    "sun's": "sun is",
    "she's": "she is",
    "he's": "he is",
    **{f"{colour}'s": f"{colour} is" for colour in COLOURS},
    "—": ",",
    "ok": "allowed",
    "okay": "allowed",
    "adjoining": "neighbouring",
    "thats": "that is",
    "id": "i would",
    "ive": "i have",
    "back's": "back is",
    "#": "number",
    "rn": "right now",
    "pt": "point",
    "pts": "points",
    "percent": "%",
    "diag": "diagonal",
    "diags": "diagonals",
    "adj": "adjacent",
    **{pole[0] + side[0]: f"{pole} {side}" for pole in ("north", "south") for side in ("east", "west")},
    "col": "column",
    "cols": "columns",
    **{str(number): word for number, word in enumerate(NUMBER_WORDS)},
    **{f"{point}{ending}": point for point in FACINGS for ending in ("ward", "wards")},
    **{f"{point}most": f"{point}ernmost" for point in FACINGS},
}
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_DENIALS = {"not", "no", "never", "none", "neither", "nor", "nothing", "without", "before", "nowhere"}
_BOUNDS = {"exactly", "precisely", "only", "just", "least", "most", "than", "or"}
_BARE_WAYS = {*FACINGS, "left", "right"}
_STRAIGHT = {"directly", "straight", "immediately", "right", "just", "step", "steps", "dead", "line"}
_PLACED_EDGE = r"\b(?:edge|wall) (?:on|to|ahead|behind|in front) (?:.* )?(?:than|as) "
_OPENERS = {"i", "there", "my", "the"}


def itself(it: _T, **_: object) -> _T:
    return it


def tokenise(text: str) -> list[Token]:
    tokens = [
        token if word == token.word else replace(token, word=word)
        for token in everyday_tokens(text)
        for word in _SYNONYMS.get(token.word, token.word).split(" ")
    ]
    return with_kinds(_with_articles(_with_edges(_with_any(_in_the_present(_as_a_count(text, tokens))))))


def _as_a_count(text: str, tokens: list[Token]) -> list[Token]:
    """In "Two squares directly ahead are red", the plural verb shows that two is no distance."""
    words = [token.word for token in tokens]
    verbs = [text[token.start : token.end] for token in tokens if token.word == "is"]
    at = words.index("squares") + 1 if "squares" in words[:4] else 0
    if (
        verbs != ["are"]
        or at < 2
        or tokens[at - 2].kind != "number"
        or not {*words[at : at + 1]} & {"directly", "straight"}
    ):
        return tokens
    if "the" in words[:at] or "there" in words:
        return tokens
    return [
        *tokens[:at],
        *(Token(word, tokens[at].start, tokens[at].start) for word in ("that", "is")),
        *tokens[at:],
    ]


def _in_the_present(tokens: list[Token]) -> list[Token]:
    """Nothing on a grid changes, so "I would be" is "I am", and "I will not see" is "I do not see"."""
    found: list[Token] = []
    is_modal = False
    for at, token in enumerate(tokens):
        ahead = [later.word for later in tokens[at + 1 : at + 3]]
        if token.word in ("will", "would") and ahead:
            is_modal = "be" in ahead[: 1 + (ahead[0] in ("not", "still", "then"))]
            verb = "am" if found and found[-1].word == "i" else "is"
            found += [replace(token, word=verb if is_modal else "do")] * (is_modal or ahead[0] == "not")
        elif token.word == "be" and is_modal:
            is_modal = False
        else:
            found.append(token)
    return found


def _with_any(tokens: list[Token]) -> list[Token]:
    """To be "not touching a single red" is to be touching none, and not just any number but one."""
    words = [token.word for token in tokens]
    for at in range(2, len(words) - 2):
        is_single = words[at : at + 2] == ["a", "single"] and words[at + 2] in COLOURS
        if is_single and "not" in words[max(at - 3, 0) : at - 1] and words[at - 1] not in {*_BOUNDS, "even"}:
            return [*tokens[:at], replace(tokens[at + 1], word="any"), *tokens[at + 2 :]]
    return tokens


def _with_edges(tokens: list[Token]) -> list[Token]:
    """In "closer to the edge on my left than the one on my right", the one is an edge."""
    words = [token.word for token in tokens]
    at = next((at for at in range(3, len(words)) if words[at - 1 : at + 1] == ["the", "one"]), 0)
    earlier = " ".join(words[:at])
    if not re.search(_PLACED_EDGE, earlier) or {*words[:at]} & {"square", *COLOURS}:
        return tokens
    return [*tokens[:at], replace(tokens[at], word="edge", kind=""), *tokens[at + 1 :]]


def _with_articles(tokens: list[Token]) -> list[Token]:
    """A note leaves "the" out of "the nearest" and "the same"."""
    found: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], Token("", 0, 0)], strict=False):
        before = found[-1].word if found else "and"
        is_selector = token.word in ("nearest", "furthest") or token.word.endswith("ernmost")
        if (is_selector and before in ("and", "than", "as", "from", "to", "if", "then", "but", ",")) or (
            token.word == "same"
            and before in ("and", "is", "am", "not", "in", "on", "have")
            and following.word != "coloured"
        ):
            found.append(Token("the", token.start, token.start))
        # "Directly north or south of me" is two straight lines.
        if [known.word for known in found[-3::2]] == ["directly", "or"] and {
            found[-2].word,
            token.word,
        } <= _BARE_WAYS:
            found.append(Token("directly", token.start, token.start))
        found.append(token)
    return found


def with_kinds(tokens: list[Token]) -> list[Token]:
    """A token keeps its word when it gains a kind. "Any" is `denied` where it follows a negative."""
    found: list[Token] = []
    is_denied = has_columns = False
    for token, following in zip(tokens, [*tokens[1:], tokens[0]] if tokens else [], strict=True):
        word = token.word
        if word in ("but", "then", ";") or (word in ("and", "or", ",") and following.word in _OPENERS):
            is_denied = False
        is_denied |= word in _DENIALS
        has_columns |= word in ("column", "columns", "column's")
        kind: tuple[str, object] | None = None
        if word in ("any", "anything", "either"):
            kind = f"{'denied' if is_denied else 'free'}_{word}", word
        elif word == "behind" and _is_a_plain_contrast(found):
            kind = "loose_behind", word
        elif word in _ORDINALS:
            kind = "ordinal", _ORDINALS.index(word) + 1
        elif digits := re.fullmatch(r"([1-9][0-9]?)(st|nd|rd|th)", word):
            kind = "ordinal", int(digits[1])
        elif cell := re.fullmatch(r"([a-z])([1-9][0-9]?)", word):
            kind = "cell", (ord(cell[1]) - ord("a") + 1, int(cell[2]))
        elif size := re.fullmatch(r"([2-5])x\1", word):
            kind = "size", int(size[1])
        elif [known.word for known in found[-2:]] == ["the", "word"] and word.isalpha():
            kind = "quoted", word
        elif has_columns and re.fullmatch("[a-z]", word):
            kind = "letter", ord(word) - ord("a") + 1
        if word == "one" and following.word == "of" and not (found and found[-1].word in _BOUNDS):
            token = replace(token, kind="")  # it may mean "some", so it is not left to be a bare number
        found.append(replace(token, kind=kind[0], value=kind[1]) if kind and not token.kind else token)
    return found


def _is_a_plain_contrast(earlier: list[Token]) -> bool:
    """Whether "behind" follows "ahead", with no "directly" that might be meant of it too."""
    words = {token.word for token in earlier}
    return bool(words & {"ahead", "front"}) and not words & _STRAIGHT
