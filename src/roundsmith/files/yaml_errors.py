"""The YAML parser's complaints, put into a host's words. The line itself is quoted only as a spoiler."""

import re

import yaml

from roundsmith.files.limits import too_deep
from roundsmith.files.nodes import syntax_problem
from roundsmith.problems import ProblemsFound

_VALUE = re.compile(r" *+(?:- ++){0,9}+(?:\w[\w -]{0,30}: ++)?")
_SPECIAL_STARTS = "*&!@`%|>"
_ENTRY_END = re.compile(r"[,\]}]| #|$", re.MULTILINE)
_DASHED_LINE = re.compile(r"\n *+- ")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
# Slips that turn a line into plain text, so that the parser may notice only on a later line.
_SLIPS = (
    (r"(?:- +)?[A-Za-z_]+(:)[^\s/]", "This colon needs a space after it.", 'Type it like "boat: 2".'),
    (r"(?:- +)?[A-Za-z_]+ ?(=)", "YAML has a colon where this equals sign is.", 'Type it like "boat: 2".'),
    (r"(-)[^\s\d-]", "This dash needs a space after it.", 'Start each entry with "- ".'),
    (
        r"([•◦●·*–—]|\d{1,3}[.)])\s",
        "A list's entries start with a plain dash, not a bullet or a number.",
        'Type "- " in its place.',
    ),
)


class Misquoted(ProblemsFound):
    """The characters `start` to `end` are text that needs quotes."""

    def __init__(self, text: str, index: int, start: int, end: int, message: str) -> None:
        line_start, _ = _line_at(text, start)
        lead, value = text[line_start:start].lstrip(), text[start:end].rstrip()
        needs_single = '"' in value or "\\" in value
        mended = "'" + value.replace("'", "''") + "'" if needs_single else f'"{value}"'
        hint = f"Put the whole text in {'single' if needs_single else 'double'} quotes"
        example = mended if _is_bracketed(lead) else lead + mended
        super().__init__(syntax_problem(text, index, message, f"{hint}.", f"{hint}: {example}"[:400]))
        self.start, self.end = start, end


def explain(error: yaml.YAMLError, text: str) -> ProblemsFound:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        control = _CONTROL.search(text)
        message = "There is an invisible control character here."
        return _refusal(text, control.start() if control else 0, message, "Retype this line.")
    index = min(error.problem_mark.index, len(text))
    opened = min(error.context_mark.index, len(text)) if error.context_mark else index
    context, complaint = error.context or "", error.problem or ""
    line_start, line = _line_at(text, index)

    if "nesting depth" in complaint:
        return too_deep(error.problem_mark.line + 1)
    since = _line_at(text, opened)[0]
    if tab := re.search(r"^ *+(?:- *+)?\t", text[since : line_start + len(line)], re.MULTILINE):
        message = "This line is indented with a tab, and YAML allows only spaces."
        hint = "Replace each tab at the start of a line with spaces, lined up with the lines around it."
        return _refusal(text, since + tab.end() - 1, message, hint)
    if "invalid Unicode character escape" in complaint:
        return _refusal(text, index, "This text holds half of an emoji's code.", "Type the emoji again.")
    if "escape" in complaint or "hexdecimal" in complaint:
        message = "A backslash inside double quotes starts a special code."
        return _refusal(text, index, message, "Use single quotes here, or a forward slash.")
    if "quoted scalar" in context:
        hint = "End the text with the same kind of quote, or put the whole text in double quotes."
        return _refusal(text, opened, "This quote is never closed.", hint)
    if "simple key" in context:
        message = "This line is neither a key with its value nor a list entry."
        hint = (
            'Put a colon and a space after a key ("boat: 2"), or a dash and a space before an entry. '
            "If it carries on from the line above, indent it further than its key."
        )
        return _slip(text, opened) or _refusal(text, opened, message, hint)
    if "flow" in context:
        message = "This bracket is not closed, or something inside it needs a comma or quotes."
        hint = "Close the bracket, put commas between entries, and put text with punctuation in quotes."
        return _refusal(text, opened, message, hint)
    if text[opened : opened + 1] in tuple(_SPECIAL_STARTS) and "block" not in context:
        return _slip(text, opened) or needs_quotes(text, opened)
    return _explain_line(text, index, complaint)


def needs_quotes(text: str, start: int) -> Misquoted:
    line_start, line = _line_at(text, start)
    entry_end = _ENTRY_END.search(text, start + 1) if _is_bracketed(text[line_start:start]) else None
    end = entry_end.start() if entry_end else line_start + len(line)
    message = f"YAML gives a special meaning to text that starts with {text[start : start + 1]}"
    return Misquoted(text, start, start, end, f"{message}, so it needs quotes.")


def refuse_swallowed_entry(text: str, start: int, end: int) -> None:
    """YAML joins an entry that is indented too far to the text above, which could announce a hidden rule."""
    if line := _DASHED_LINE.search(text, start, end):
        message = "This entry is indented too far, so it was read as more of the line above."
        hint = "Line its dash up with the others in its list. If it is all one text, put it in double quotes."
        raise _slip(text, start) or _refusal(text, line.end() - 2, message, hint)


def _explain_line(text: str, index: int, complaint: str) -> ProblemsFound:
    line_start, line = _line_at(text, index)
    prefix = _VALUE.match(line)
    value_start = line_start + (prefix.end() if prefix else 0)
    first = text[value_start : value_start + 1]
    if slip := _slip(text, index) or _slip(text, _end_of_line_above(text, line_start)):
        return slip
    is_opener = first in ('"', "'", "[", "{") and index > value_start and not _is_whole(text, value_start)
    if first in tuple(_SPECIAL_STARTS) or is_opener:
        return needs_quotes(text, value_start)
    if index >= value_start and prefix and ":" in prefix[0] and "not allowed" in complaint:
        message = "A colon or a dash in this text is read as part of the layout, so the text needs quotes."
        return Misquoted(text, index, value_start, line_start + len(line), message)
    message = "This line does not line up with the lines above it, or the line above is out of place."
    hint = (
        "Keys that belong together start in the same column, and so do a list's dashes and a grid's rows. "
        'Each key needs a colon and a space ("boat: 2"), and each dash a space after it.'
    )
    return _refusal(text, line_start + len(line) - len(line.lstrip()), message, hint)


def _is_whole(text: str, start: int) -> bool:
    """Whether the rest of the line is sound by itself, so that the fault lies elsewhere."""
    line_start, line = _line_at(text, start)
    try:
        for _ in yaml.parse("key: " + line[start - line_start :][:2000], Loader=yaml.BaseLoader):
            pass
    except yaml.YAMLError:
        return False
    return True


def _is_bracketed(lead: str) -> bool:
    return lead.count("[") + lead.count("{") > lead.count("]") + lead.count("}")


def _slip(text: str, index: int) -> ProblemsFound | None:
    line_start, line = _line_at(text, index)
    for pattern, message, hint in _SLIPS:
        if slip := re.match(f" *+{pattern}", line):
            return _refusal(text, line_start + slip.start(1), message, hint)
    return None


def _end_of_line_above(text: str, line_start: int) -> int:
    return len(text[:line_start].rstrip())


def _refusal(text: str, index: int, message: str, hint: str) -> ProblemsFound:
    return ProblemsFound(syntax_problem(text, index, message, hint))


def _line_at(text: str, index: int) -> tuple[int, str]:
    start = text.rfind("\n", 0, index) + 1
    end = text.find("\n", start)
    return start, text[start : end if end >= 0 else len(text)]
