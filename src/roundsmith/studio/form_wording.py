"""Problems as they are told to someone who is filling in boxes, and sees no keys, quotes or YAML."""

import re

from roundsmith.problems import Problem
from roundsmith.text.phrasing import capitalised

_FLAGS = {"true": "Yes", "false": "No"}
_SETTING = r'"(?P<key>[a-z_]+): (?P<value>[^"{]+)"'
_BLANK = re.compile(
    r"(?:is empty|is missing or empty|needs at least 1 entry|has no message for the players)\.$"
)
# A painted grid has no letters that could be misread.
_ONLY_IN_TEXT = {"b-is-blue"}
_ABOUT_TEXT = re.compile(
    r'YAML|legend|needs quotes\.|quotes if it starts|"[a-z_]+:|"- "|a line such as|two keys'
)
_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?=[A-Z`])")
_REWORDINGS = (
    (r'remove "unique: true"', 'set "unique: false"'),
    (r'allow all with ("unique: false")', r"set \1 to allow them all"),
    (rf"or a line such as ({_SETTING})", r"or set \1"),
    (rf"(?:Type|Give it|Add one such as|Add) ({_SETTING})", r"Set \1"),
    (r"\b([Aa])dd (\"banks: differ\")", r"set \2"),
    (r' until the file lists its own under "contracts:"', " until you change them"),
    (r"The file says", "It says"),
    (r" at the top of the file", ""),
    (
        r'announce your own words as "text", and say what they mean with .*?"\.',
        "use Riddle, or Add a formula.",
    ),
    (r'Set "default" to', "Set Default to"),
    (r"lower first_to, or leave it out", "lower First to, or empty its box"),
)


def in_form(problem: Problem) -> dict[str, str] | None:
    """None if it does not concern the forms. A box that is still to be filled in is no error yet."""
    if problem.code in _ONLY_IN_TEXT:
        return None
    told = problem.told(spoilers=True)
    # A fault in the syntax, or a key that has no box, can be mended only in Source.
    if not problem.at or (problem.on_key and problem.code == "schema"):
        return {"severity": problem.severity, "message": told.message, "hint": told.hint}
    if problem.code == "schema" and _BLANK.search(problem.message):
        return {"severity": "blank", "message": f"{_box_of(problem)} is still to be filled in.", "hint": ""}
    sentences = (part for part in _SENTENCE_END.split(worded(told.hint)) if not _ABOUT_TEXT.search(part))
    return {
        "severity": problem.severity,
        "message": worded(told.message) if problem.code == "schema" else told.message,
        "hint": " ".join(sentences),
    }


def worded(text: str) -> str:
    """With each setting called by its box's label."""
    for pattern, plain in _REWORDINGS:
        text = re.sub(pattern, plain, text)
    text = re.sub(
        r'^(Entry \d+ of )?"([a-z_]+)"(?= (?:must|is|can|needs))',
        lambda key: (key[1] or "") + _label(key[2]),
        text,
    )
    text = re.sub(r"(?<=[Ss]et )unique to (true|false)", r'"unique: \1"', text)
    return re.sub(rf"(?<=[Ss]et ){_SETTING}", _set_to, text)


def _set_to(setting: re.Match[str]) -> str:
    return f"{_label(setting['key'])} to {_FLAGS.get(setting['value'], setting['value'].strip('[]'))}"


def _label(key: str) -> str:
    return capitalised(key.replace("_", " "))


def _box_of(problem: Problem) -> str:
    at = problem.at[2:] if problem.at[0] == "rounds" and len(problem.at) > 2 else problem.at
    if len(at) > 1 and isinstance(at[1], int):
        return f"{_label(str(at[0]).removesuffix('s'))} {at[1] + 1}"
    return f"“{_label(str(at[-1]))}”"
