"""The words and marks that join one unit to the next."""

import re
from collections.abc import Sequence

from roundsmith.games.river.language.sentences.prose.whole.text.words import is_of_the_game
from roundsmith.language.tokens import Token

# What joins a unit to the one before: nothing, a comma, "=", a word, or ":" for any longer pause.
_LINKS = {
    ",": ",", "(": ",", ")": ",", ":": ":", ";": ":", ".": ":", "?": ":", "!": ":", "-": ":",
    "…": ":", "=": "=", "and": "and", "but": "but", "yet": "but", "though": "but", "although": "but",
    "so": "so", "because": "so", "since": "so", "or": "or", "then": "then",
}  # fmt: skip


# The end of "It can hold 6 before it sinks".
_GIVES_WAY = re.compile(
    r"(?:it|boat|bank) (?:sinks|capsizes|tips|breaks|crumbles|collapses|floods)(?: over)?(?: [.!])?"
)


# The start of "There is a troll on the far bank who takes the goat if...".
_HAUNT = re.compile(r"there (?:is|'s) a (?:[a-z]+ )+on (?:far|starting|start|near) (?:bank|side)(?: ,)?")
# The start of "You have 11 crossings before it gets dark".
_RATION = re.compile(r"you (?:only )?(?:have|get) (?:got )?(?:only |just |at most )?_ (?:crossings|trips)")


def links_in(tokens: Sequence[Token]) -> list[str]:
    """For each token and for the end. "So" links nothing in "so much noise", and the "that" after it does."""
    words = ["_" if token.kind else token.word for token in tokens]
    links: list[str] = []
    is_result_due = False
    for at, word in enumerate(words):
        if word in ("that", "who", "which") and _HAUNT.fullmatch(" ".join(words[:at])):
            link = ":"
        elif word == "that":
            link = "so" if is_result_due and words[at + 1 : at + 2] not in (["bank"], ["is"]) else ""
        elif word == "without":
            link = "so" if _is_an_outcome(words[at + 1 :], tokens[at + 1 :]) else ""
        elif word == "," and words[at + 1 : at + 3] == ["after", "that"]:
            link = ":"
        elif word == "before":
            is_time_up = _RATION.fullmatch(" ".join(words[:at])) and not any(map(is_of_the_game, tokens[at:]))
            is_an_end = is_time_up or _GIVES_WAY.fullmatch(" ".join(words[at + 1 :]))
            link = "so" if is_an_end else ""
        elif word == "yet":
            link = "but" if words[at - 1] == "," else ""
        else:
            link = "" if _is_a_degree(words, at) else _LINKS.get(word, "")
        is_result_due |= word == "such" or (word == "so" and not link)
        links.append(link)
    return [*links, ""]


def _is_an_outcome(words: list[str], tokens: Sequence[Token]) -> bool:
    """The end of "They can't share the boat without a fight"."""
    is_a_noun = words[:1] == ["a"] and len(words) < 4
    is_a_verb_form = len(words) == 1 and words[0].endswith("ing")
    is_a_limit = any(map(is_of_the_game, tokens)) or bool({"rest", "break", "turn", "guard"} & {*words})
    return (is_a_noun or is_a_verb_form) and not is_a_limit


def _is_a_degree(words: list[str], at: int) -> bool:
    if words[at] != "so" or at == 0:
        return False
    return words[at + 1 : at + 2] in (["much"], ["many"]) or words[at - 1] in (
        "is",
        "'s",
        "gets",
        "get",
        "you",
    )
