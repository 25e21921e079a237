"""Emoji that are typed by name, as `:goat:`. Discord's names come first, then Unicode's and GitHub's."""

import re
from functools import cache

SKIN_TONE_CODE = r"(?::skin-tone-[1-5]:)?"
CODE = re.compile(rf"(?<![\w<]):[\w+-]+:(?!\d+>){SKIN_TONE_CODE}")
# What Roundsmith 0.1 drew for the codes to which Discord gives another picture.
FORMER_PICTURES = {
    ":beach_umbrella:": "🏖️",
    ":beetle:": "🐞",
    ":city_sunset:": "🌆",
    ":egg:": "🍳",
    ":guardsman:": "💂‍♂️",
    ":man_with_turban:": "👳‍♂️",
    ":pouting_face:": "🙎",
}


def with_emoji(text: str) -> str:
    """`:goat:` as 🐐. A code that names no emoji stays as it is."""
    return CODE.sub(lambda code: _picture(code[0]), text)


def typed_offset(typed: str, offset: int) -> int:
    """Where a character of `with_emoji(typed)` stands in the text as it was typed."""
    for code in CODE.finditer(typed):
        if code.start() >= offset:
            break
        offset += len(code[0]) - len(_picture(code[0]))
    return offset


def redrawn_codes(text: str) -> list[str]:
    """The text's codes that are among `FORMER_PICTURES`."""
    return [code.lower() for code in CODE.findall(text) if code.lower() in FORMER_PICTURES]


@cache
def discord_names() -> dict[str, str]:
    """Each name with its emoji, which has the variation selectors that make it show in colour."""
    from dismoji import EMOJI_MAPPING
    from emoji import EMOJI_DATA, STATUS

    whole = {
        emoji.replace("\ufe0f", ""): emoji
        for emoji, facts in EMOJI_DATA.items()
        if facts["status"] == STATUS["fully_qualified"]
    }
    return {name: whole.get(emoji, emoji) for name, emoji in EMOJI_MAPPING.items()}


def _picture(code: str) -> str:
    if known := discord_names().get(code[1:-1].lower()):
        return known
    base, has_tone, tone = code.partition("::")
    if has_tone:
        return f"{_picture(base + ':')}:{tone}"
    from emoji import emojize

    drawn = emojize(code.lower(), language="alias")
    return code if drawn == code.lower() else drawn
