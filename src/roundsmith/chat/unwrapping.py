"""Taking off what chat wraps round a move: markup, mentions, courtesies and moods."""

import re
from collections.abc import Callable, Iterable

from roundsmith.text.emoji_codes import SKIN_TONE_CODE, with_emoji
from roundsmith.text.graphemes import graphemes

# Whether a word, a mention or an emoji may mean something in the game, and so must stay.
Keeps = Callable[[str], bool]

STRUCK_OUT = "Text that is struck out does not count."

_INTERJECTIONS = "ok okay okie alright aight hm hmm hmmm um umm uh uhh er erm eh ah oh ugh"
_COURTESIES = "please pls plz plss pleas thanks thx ty tysm sorry lol lmao haha hehe xd"
_OPENERS = {*f"{_INTERJECTIONS} {_COURTESIES} so well yeah yep yes sure fine hey".split(), "i think"}
_CLOSERS = {*f"{_COURTESIES} ok okay ig".split(), "thank you", "i think", "i guess"}
_FILLER_WORDS = frozenset(phrase.split()[-1] for phrase in _OPENERS | _CLOSERS)
_EMOTICON = re.compile(r"[:;=]'?-?[()]+|[:;]-?[DPpO3]|:/|<3|\^_?\^|-_-|>_<")
# Faces, hands, hearts and the like. Any other emoji may be a move, or a slip for one.
_MOOD = re.compile(
    "[\U0001f600-\U0001f644\U0001f64c\U0001f64f\U0001f910-\U0001f917\U0001f91e\U0001f922-\U0001f92f"
    "\U0001f970-\U0001f97a\U0001f9d0\U0001fae0-\U0001fae8\U0001f44b-\U0001f44f👀💀🔥🎉✨🚨💪❤☺☹‼❗]"
)
_MAY_HAVE_MARKUP = re.compile(r"[^A-Za-z0-9 ,\[\].-]")
_STRUCK = re.compile(r"~~.+?~~", re.DOTALL)
_CODE_FENCE = re.compile(r"```(?:(?:text|txt|md|ansi|yaml)\n)?")
_EDITED = re.compile(r"\(edited\)(?=[ \t]*$)", re.MULTILINE | re.IGNORECASE)
_EMOJI_CODE = re.compile(rf"<a?:(\w+):[0-9]+>|(?<![^\s:]):(\w{{2,80}}|[+-]1):{SKIN_TONE_CODE}")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,3}|`{1,2})([^*`\n]+)\1")
_HEADING_OR_QUOTE = re.compile(r"^(?:#{1,3}|-#|>|>>>) ")
_MENTION = re.compile(r"<@[!&]?[0-9]+>|@\S+")
_MOST_LAYERS = 20
_PUNCTUATION = ",.!:…"


def unwrapped(text: str, keeps: Keeps) -> str:
    """The text without what is only chat. Lines stay lines, and no word is taken from the middle."""
    if _MAY_HAVE_MARKUP.search(text):
        text = _without_markup(text, keeps)
    elif _FILLER_WORDS.isdisjoint(text.casefold().replace(",", " ").replace(".", " ").split()):
        # Nearly every line of a log is as plain as this.
        return text.strip()
    for _ in range(_MOST_LAYERS):
        text = text.strip()
        bare = _without_closer(_without_opener(text, keeps), keeps)
        if (emphasis := _EMPHASIS.fullmatch(bare)) and not keeps(bare):
            bare = emphasis[2]
        if bare == text:
            break
        text = bare
    return text.strip()


def is_struck_out(text: str) -> bool:
    return _STRUCK.search(text) is not None


def without_mention(text: str, names: Iterable[str]) -> str:
    """Without a mention in front whose name has spaces, as only the name shows where that ends."""
    for name in names:
        if " " in name and text.casefold().startswith(f"@{name.casefold()} "):
            return text[len(name) + 2 :]
    return text


def part_of(names: Iterable[str]) -> Keeps:
    """Keeps whatever is a word of one of the names, or a mark or an emoji in one."""
    folded = [name.casefold() for name in names]
    words, whole = {word for name in folded for word in (name, *name.split())}, "\n".join(folded)

    def keeps(piece: str) -> bool:
        plain = piece.casefold()
        return plain in words or (not plain.isalnum() and plain in whole)

    return keeps


def _without_markup(text: str, keeps: Keeps) -> str:
    text = _STRUCK.sub(lambda struck: struck[0] if keeps(struck[0]) else " ", text)
    text = _HEADING_OR_QUOTE.sub("", _EDITED.sub("", _CODE_FENCE.sub("", text)))
    if not keeps("||"):
        text = text.replace("||", " ")
    text = _EMOJI_CODE.sub(lambda code: _emoji_code(code, keeps), text)
    if _MOOD.search(text):
        text = "".join(" " if _is_mood(sign, keeps) else sign for sign in graphemes(text))
    return re.sub(" {2,}", " ", text)


def _is_mood(sign: str, keeps: Keeps) -> bool:
    return _MOOD.match(sign) is not None and not keeps(sign) and not keeps(sign[0])


def _emoji_code(code: re.Match[str], keeps: Keeps) -> str:
    """A server's own emoji is decoration, unless its name means something. A standard one is its picture."""
    name = code[1] or code[2]
    if keeps(code[0]) or keeps(f":{name}:") or keeps(name):
        return f" {name} " if code[1] else code[0]
    if code[1]:
        return " "
    drawn = with_emoji(code[0])
    return " " if drawn.isascii() or _is_mood(drawn, keeps) else code[0]


def _without_opener(text: str, keeps: Keeps) -> str:
    # A mention in front only says who is spoken to, unless it is the name of something in the game.
    if (mention := _MENTION.match(text)) and not keeps(mention[0]):
        return text[mention.end() :].lstrip(_PUNCTUATION)
    words = text.split(maxsplit=2)
    for count in (1, 2):
        phrase = " ".join(words[:count])
        if _is_filler(phrase, _OPENERS, keeps) and text.startswith(phrase):
            return text[len(phrase) :]
    return text


def _without_closer(text: str, keeps: Keeps) -> str:
    words = text.rsplit(maxsplit=2)
    if not words:
        return text
    last = words[-1]
    if (_EMOTICON.fullmatch(last) or _MENTION.fullmatch(last)) and not keeps(last):
        return text.removesuffix(last)
    for phrase in (last, " ".join(words[-2:])):
        if _is_filler(phrase, _CLOSERS, keeps) and text.endswith(phrase):
            return text.removesuffix(phrase).rstrip(", ")
    return text


def _is_filler(phrase: str, fillers: set[str], keeps: Keeps) -> bool:
    bare = phrase.rstrip(_PUNCTUATION)
    return bare.casefold() in fillers and not keeps(bare)
