"""Things that hosts type, and that YAML alone would refuse or misread."""

import re

# Stand-ins are one character each, so that positions do not move.
_HIDE = str.maketrans(":#*", "\U0010fff0\U0010fff1\U0010fff2")
_SHOW = {hidden: shown for shown, hidden in _HIDE.items()}
_EMOJI = re.compile(r"(?<![\w:\"'])(?::[\w+-]{1,60}:)+|[#*](?=\ufe0f?\u20e3)")
# JSON's way to write an emoji, \ud83d\udc10, which YAML's parser refuses.
_BACKSLASH = "\U0010fff3"
_SURROGATES = re.compile(r"(?<!\\)((?:\\\\)*+)\\(u[dD][89abAB][0-9a-fA-F]{2})\\(u[dD][c-fC-F][0-9a-fA-F]{2})")
_MASKED_SURROGATES = re.compile(f"{_BACKSLASH}u([0-9a-fA-F]{{4}}){_BACKSLASH}u([0-9a-fA-F]{{4}})")

_LINE_START = r"^ *+(?:- ++){0,9}+(?:\w[\w ]{0,30}: ++)?"
_CURLY = r"(?:[“„”]([^“”\"\\\n]*)[”“]|‘([^‘\"\\\n]*)’)"
_CURLY_VALUE = re.compile(rf"({_LINE_START}){_CURLY}(?= *+$| ++#|: )", re.MULTILINE)
_CURLY_ITEM = re.compile(rf"([\[{{,:] *+){_CURLY}(?= *+[\]}},:])")
_BRACKETED_LINE = re.compile(rf"{_LINE_START}[\[{{].*", re.MULTILINE)


def mask_emoji(text: str) -> str:
    """Hide the punctuation of `:goat:`, of keycap emoji and of escaped emoji from the parser."""
    if "\\u" in text:
        text = _SURROGATES.sub(rf"\1{_BACKSLASH}\2{_BACKSLASH}\3", text)
    return _EMOJI.sub(lambda emoji: emoji[0].translate(_HIDE), text)


def disarm(text: str, start: int, end: int) -> str:
    """Make a stretch of the text harmless to the parser, so that it can look for faults further on."""
    return text[:start] + "x" * (end - start) + text[end:]


def unmask_emoji(value: str, style: str | None) -> str:
    """`style` is the scalar's, since only double quotes have escapes."""
    if value.isascii():
        return value
    if style == '"':
        value = _MASKED_SURROGATES.sub(_joined, value)
    return value.translate(_SHOW).replace(_BACKSLASH, "\\")


def _joined(pair: re.Match[str]) -> str:
    return bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be", "replace")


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
