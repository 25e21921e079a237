"""The YAML parser's complaints, put into a host's words. The line itself is quoted only as a spoiler."""

import re

import yaml

from roundsmith.files.limits import too_deep
from roundsmith.files.nodes import syntax_problem
from roundsmith.problems import Problem

_VALUE = re.compile(r" *(?:- +)*(?:\w[\w-]*: +)?")
_SPECIAL_STARTS = "*&!@`%|>"
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def explain(error: yaml.YAMLError, text: str) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        control = _CONTROL.search(text)
        message = "There is an invisible control character here."
        return syntax_problem(text, control.start() if control else 0, message, "Retype this line.")
    index = min(error.problem_mark.index, len(text))
    opened = min(error.context_mark.index, len(text)) if error.context_mark else index
    context, complaint = error.context or "", error.problem or ""
    line_start, line = _line_at(text, index)

    if "nesting depth" in complaint:
        return too_deep(error.problem_mark.line + 1).problems[0]
    if tab := re.search(r"^ *(?:- *)?\t", text[_line_at(text, opened)[0] : line_start + len(line)], re.M):
        message = "This line is indented with a tab, and YAML allows only spaces."
        hint = "Replace each tab at the start of a line with spaces, lined up with the lines around it."
        return syntax_problem(text, _line_at(text, opened)[0] + tab.end() - 1, message, hint)
    if "escape" in complaint or "hexdecimal" in complaint:
        message = "A backslash inside double quotes starts a special code."
        return syntax_problem(text, index, message, "Use single quotes here, or a forward slash.")
    if "quoted scalar" in context:
        message = "This quote is never closed."
        return syntax_problem(text, opened, message, "End the text with the same kind of quote.")
    if "simple key" in context:
        message = "This line is neither a key with its value nor a list entry."
        hint = 'Put a colon and a space after a key ("boat: 2"), or a dash and a space before an entry.'
        return syntax_problem(text, opened, message, hint)
    if "flow" in context:
        message = "This bracket is not closed, or something inside it needs a comma or quotes."
        hint = "Close the bracket, put commas between entries, and put text with punctuation in quotes."
        return syntax_problem(text, opened, message, hint)
    return _explain_line(text, index, complaint)


def needs_quotes(text: str, start: int) -> Problem:
    first = text[start : start + 1]
    message = f"YAML gives a special meaning to text that starts with {first}, so it needs quotes."
    return _quoting_problem(text, start, start, message)


def _explain_line(text: str, index: int, complaint: str) -> Problem:
    line_start, line = _line_at(text, index)
    prefix = _VALUE.match(line)
    value_start = line_start + (prefix.end() if prefix else 0)
    first = text[value_start : value_start + 1]
    if first and (first in _SPECIAL_STARTS or (first in "\"'[{" and index > value_start)):
        return needs_quotes(text, value_start)
    if index >= value_start and prefix and ":" in prefix[0] and "not allowed" in complaint:
        message = "A colon or a dash in this text is read as part of the layout, so the text needs quotes."
        return _quoting_problem(text, index, value_start, message)
    message = "This line does not line up with the lines above it, or the line above is incomplete."
    hint = (
        "Keys that belong together start in the same column, and so do the dashes of a list. "
        'Each key needs a colon and a space ("boat: 2"), and each dash a space after it.'
    )
    return syntax_problem(text, line_start + len(line) - len(line.lstrip()), message, hint)


def _quoting_problem(text: str, index: int, value_start: int, message: str) -> Problem:
    line_start, line = _line_at(text, value_start)
    lead, value = line[: value_start - line_start].lstrip(), line[value_start - line_start :].rstrip()
    needs_single = '"' in value or "\\" in value
    mended = "'" + value.replace("'", "''") + "'" if needs_single else f'"{value}"'
    hint = f"Put the whole text in {'single' if needs_single else 'double'} quotes"
    return syntax_problem(text, index, message, f"{hint}.", f"{hint}: {lead}{mended}"[:400])


def _line_at(text: str, index: int) -> tuple[int, str]:
    start = text.rfind("\n", 0, index) + 1
    end = text.find("\n", start)
    return start, text[start : end if end >= 0 else len(text)]
