"""Splits text into what a reader sees as single characters, so that no emoji or accent is cut in two."""

_JOINERS = "\u200c\u200d"


def graphemes(text: str) -> list[str]:
    """The visible characters of `text`; joined together they give it back.

    A joiner with nothing after it, as a backspace leaves, stands alone, so that its emoji is still known.
    """
    if len(text) == 1 or (text.isascii() and "\r" not in text):
        return list(text)
    import regex

    clusters = ((cluster, cluster.rstrip(_JOINERS)) for cluster in regex.findall(r"\X", text))
    return [part for whole, joined in clusters for part in (joined, *whole[len(joined) :]) if part]
