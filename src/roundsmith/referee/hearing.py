"""Sorting one chat message from a player: a move, table talk or a near miss."""

import re
import unicodedata
from functools import partial

from roundsmith.chat.heard import Heard, near_miss, talk
from roundsmith.chat.unwrapping import STRUCK_OUT, is_struck_out, without_mention
from roundsmith.referee.base import AnyReferee, State
from roundsmith.referee.log import MAX_LINE, plain_text

_QUOTE = re.compile(r"^>(?:>>)?(?: |$)")
# Beside a move, such a word may take it back or make it a mere thought.
_SECOND_THOUGHT = re.compile(
    r"(?i)\b(?:wait|no|nope|not|nah|nvm|never ?mind|actually|jk|kidding|or|if|maybe|instead|oops|"
    r"cancel|ignore|scratch|meant?|wrong|don'?t)\b"
)
_BY_ITSELF = "If you mean that move, send it by itself."
_MOST_LINES_APART = 12


def hear(referee: AnyReferee, state: State, player: str, text: str, *, direct: bool = False) -> Heard:
    """What a player's message amounts to. Nothing is changed: a move's `lines` are for the caller to log.

    `state` is the session's `secret_state()`, once any time-out before the message has been logged.
    `text` is the whole message. Give a mention of someone in the match as `@Name`.

    `direct` says that the message was sent to the referee alone, as in a direct message or the studio's
    box. A move may then go without its keyword, and whatever tries to be a move gets a hint.
    """
    if state.over:
        return talk("The match is over.")
    if len(text) > MAX_LINE:
        return talk(f"The message is longer than {MAX_LINE:,} characters.")
    text = without_mention(plain_text(text), referee.players)
    lines = [line for line in map(_printable, text.split("\n")) if line]
    sort = partial(_sort, referee, state, player, direct)
    own = [line for line in lines if not _QUOTE.match(line)]
    whole = sort([_QUOTE.sub("", line) for line in lines])
    if not own or own == lines:
        return whole
    # A quotation above a player's own words is what they reply to. Below, it may be the list that they send.
    if whole.secret and own[0] == lines[0]:
        return whole
    heard = sort(own)
    if whole.kind == "move" and whole.secret and heard != whole:
        return near_miss('A line with ">" in front is a quotation. Send a move with no ">".', secret=True)
    return heard


def _printable(line: str) -> str:
    letters = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in line)
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).replace("\ufffd", "?").split())


def _sort(referee: AnyReferee, state: State, player: str, direct: bool, lines: list[str]) -> Heard:
    def heard(text: str) -> Heard:
        if bare := referee.unwrap(state, text):
            return referee.hear(state, player, bare, direct)
        return talk(STRUCK_OUT if is_struck_out(text) else "")

    whole = heard("\n".join(lines))
    # Markup may span lines, so it comes off before they are parted.
    lines = referee.unwrap(state, "\n".join(lines)).split("\n")
    if len(lines) > 1 and whole.kind == "move":
        is_doubted = any(_SECOND_THOUGHT.search(line) and heard(line).kind == "talk" for line in lines[:60])
        return near_miss(_BY_ITSELF, whole.secret) if is_doubted else whole
    if whole.secret or not 1 < len(lines) <= _MOST_LINES_APART:
        return whole
    apart = [heard(line) for line in lines]
    meant = [one for one in apart if one.kind != "talk"]
    secret = any(one.secret for one in meant)
    if not meant:
        return whole
    if len(meant) > 1:
        return near_miss(whole.hint if whole.kind != "talk" else "Send one move, by itself.", secret)
    asides = (line for line, one in zip(lines, apart, strict=True) if one.kind == "talk")
    if meant[0].kind == "move" and any(map(_SECOND_THOUGHT.search, asides)):
        return near_miss(_BY_ITSELF, secret)
    return meant[0]
