"""Splitting what a player typed into words, emoji and marks, and finding the objects among them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from roundsmith.chat.unwrapping import part_of
from roundsmith.games.river.puzzle import Thing
from roundsmith.text.emoji_codes import with_emoji
from roundsmith.text.graphemes import graphemes
from roundsmith.text.phrasing import nearest

BREAK = "\n"
ARROWS = frozenset({">", "->", "=>", "→", "➡"})
SEPARATORS = ARROWS | {";", "/"}
BACK_ARROW = "←"

_PIECE = re.compile(
    r"""(?P<numbering>(?<![^\s,;/>])(?:\(|\#|(?i:step|trip|move|turn|crossing)[ ])?
        [0-9]{1,4}[.):](?=[ ]*[^\s0-9;/>]|[ ]+[0-9]))
    |<a?:(?P<custom>\w+):[0-9]+>
    |(?P<code>:[\w+-]+:(?::skin-tone-[1-5]:)?)
    |(?P<word>[^\W_]+(?:['_-][^\W_]+)*)
    |->|=>|\n|[\x21-\x7e]
    |(?P<symbols>(?:[^\w\s\x21-\x7e])+)""",
    re.VERBOSE,
)
_PLAIN_MARKS = str.maketrans({"’": "'", "“": '"', "”": '"', "；": ";", "，": ",", "\ufe0f": "", "\ufe0e": ""})
_DASHES = re.compile("[–—−]")
_ARROW_BACK = re.compile(r"<(?!a?:\w+:[0-9])[-=]*|[⬅⟵◀]")
_FANCY_NUMBERING = re.compile(r"(?<![^\s;])(?:#([0-9]{1,4}) |([1-9])\u20e3 )(?=[^\s;])")
# Each phrase stands for the one word that names its group.
_PHRASE = re.compile(
    r"(?i)\b(?:(?P<across>to the far (?:bank|side)|to far bank)|(?P<nobody>no one)"
    r"|(?P<back>head(?:ing)? back)|(?P<now>to the other (?:bank|side)|this time))\b"
)
_LONG_ARROW = re.compile("[⟶⇒▶]")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")


@dataclass(frozen=True)
class Token:
    """`columns` are the objects that the text is a name or an emoji of."""

    text: str
    columns: frozenset[int] = frozenset()

    @property
    def word(self) -> str:
        return self.text.casefold()


def _pieces(text: str) -> list[str]:
    plain = _DASHES.sub("-", unicodedata.normalize("NFC", text).translate(_PLAIN_MARKS))
    # In "goat>->wolf" the dash is an empty boat between two separators, and not part of an arrow.
    plain = re.sub(r"(?<![-=])>->", "> - >", plain)
    plain = _PHRASE.sub(lambda phrase: f" {phrase.lastgroup} ", plain)
    plain = _FANCY_NUMBERING.sub(lambda number: f"{number[1] or number[2]}. ", plain)
    plain = _ARROW_BACK.sub(BACK_ARROW, _LONG_ARROW.sub("->", plain))
    pieces = []
    for piece in _PIECE.finditer(plain):
        if piece["symbols"]:
            pieces += graphemes(piece[0])
        else:
            pieces.append(BREAK if piece["numbering"] else piece["custom"] or piece[0])
    return pieces


def _key(pieces: Sequence[str]) -> str:
    return re.sub(r"(?<=\w)[_-](?=\w)", " ", " ".join(pieces).casefold())


class Vocabulary:
    """The ways of naming a round's objects, other than by column."""

    def __init__(self, things: Sequence[Thing]) -> None:
        self.names = tuple(thing.label for thing in things)
        self._emoji = tuple(thing.emoji for thing in things)
        self._columns: dict[str, frozenset[int]] = {}
        self.declared = {label for thing in things for label in (thing.name, *thing.aliases)}
        for column, thing in enumerate(things):
            name, emoji = thing.name, thing.emoji
            # A name beside its emoji is one mention, even if another object has that emoji too.
            for label in (name, emoji, f"{emoji} {name}", f"{name} {emoji}", *thing.aliases):
                if key := _key(_pieces(label)):
                    self._columns[key] = self._columns.get(key, frozenset()) | {column}
        self._words = {word for key in self._columns for word in key.split()}
        self._is_part = part_of([*self._columns, *self.declared])
        self._longest = max((key.count(" ") + 1 for key in self._columns), default=1)

    def tokens(self, text: str) -> list[Token]:
        """The text's pieces, with the longest run that names an object as one token."""
        pieces = [self._plainest(piece) for piece in _pieces(text)]
        tokens, at = [], 0
        while at < len(pieces):
            runs = (pieces[at:end] for end in range(min(at + self._longest, len(pieces)), at, -1))
            run = next((run for run in runs if _key(run) in self._columns), pieces[at : at + 1])
            tokens.append(Token(" ".join(run), self._columns.get(_key(run), frozenset())))
            at += len(run)
        return tokens

    def has(self, piece: str) -> bool:
        """Whether a word or an emoji is part of an object's name. A custom emoji need only be like one."""
        if len(piece) > 2 and piece[0] == piece[-1] == ":":
            name = piece.casefold()
            return any(word in name for word in self._words if len(word) > 2 and word.isalpha())
        return self._is_part(piece.replace("\ufe0f", ""))

    def suggestion(self, typed: str, cutoff: float = 0.6) -> str | None:
        """The object that an unknown word or emoji most likely stands for."""
        from emoji import demojize

        def spelt(text: str) -> str:
            return demojize(text, delimiters=("", "")).replace("_", " ").strip(":")

        known = {spelt(emoji): column for column, emoji in enumerate(self._emoji) if emoji}
        known |= {key: min(columns) for key, columns in self._columns.items() if key[0].isalnum()}
        parts = {part: column for key, column in known.items() for part in key.split() if len(part) > 2}
        similar = nearest(spelt(typed), parts | known, cutoff)
        return None if similar is None else self.names[(parts | known)[similar]]

    def _plainest(self, piece: str) -> str:
        """A `:goat:` as its emoji or its name, and an emoji without a skin tone that no object has."""
        if len(piece) > 2 and piece[0] == piece[-1] == ":":
            drawn = with_emoji(piece).translate(_PLAIN_MARKS)
            piece = (
                drawn if drawn in self._columns or _key([piece[1:-1]]) not in self._columns else piece[1:-1]
            )
        return piece if piece in self._columns else _SKIN_TONE.sub("", piece) or piece
