"""Things that hosts type, and that YAML alone would refuse or misread."""

import re

# Stand-ins are one character each, so that positions do not move.
_HIDE = str.maketrans(":#*", "\U0010fff0\U0010fff1\U0010fff2")
_SHOW = {hidden: shown for shown, hidden in _HIDE.items()}
_EMOJI = re.compile(r"(?<![\w:\"'])(?::[\w+-]{1,60}:)+|[#*](?=\ufe0f?\u20e3)")

_LINE_START = r"^ *+(?:- ++){0,9}+(?:\w[\w ]{0,30}: ++)?"
_CURLY = r"(?:[“„”]([^“”\"\\\n]*)[”“]|‘([^‘\"\\\n]*)’)"
_CURLY_VALUE = re.compile(rf"({_LINE_START}){_CURLY}(?= *+$| ++#|: )", re.MULTILINE)
_CURLY_ITEM = re.compile(rf"([\[{{,:] *+){_CURLY}(?= *+[\]}},:])")
_BRACKETED_LINE = re.compile(rf"{_LINE_START}[\[{{].*", re.MULTILINE)


def mask_emoji(text: str) -> str:
    """Hide the punctuation of `:goat:` and of keycap emoji from the parser."""
    return _EMOJI.sub(lambda emoji: emoji[0].translate(_HIDE), text)


def disarm(text: str, start: int, end: int) -> str:
    """Make a stretch of the text harmless to the parser, so that it can look for faults further on."""
    return text[:start] + "x" * (end - start) + text[end:]


def unmask_emoji(value: str) -> str:
    return value if value.isascii() else value.translate(_SHOW)


def straighten_quotes(text: str) -> str:
    """Curly quotes around a whole value are quoting. Those inside a sentence are left as they are."""
    if not any(quote in text for quote in "“”‘"):
        return text

    def straight(match: re.Match[str]) -> str:
        return f'{match[1]}"{match[2] or match[3] or ""}"'

    text = _CURLY_VALUE.sub(straight, text)
    return _BRACKETED_LINE.sub(lambda line: _CURLY_ITEM.sub(straight, line[0]), text)


def expand_tabs(text: str) -> str:
    """Read a tab as one level, if every indented line starts with one. A mixture has no sure meaning."""
    if "\n\t" not in text or re.search(r"^ ++[^\s#]", text, re.MULTILINE):
        return text
    return re.sub(r"^\t+(?:-\t)?", lambda tabs: tabs[0].expandtabs(2), text, flags=re.MULTILINE)
