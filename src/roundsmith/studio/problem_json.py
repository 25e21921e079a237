"""Problems as the page gets them."""

import re
from dataclasses import replace
from typing import Any

from roundsmith.problems import Problem
from roundsmith.studio.form_wording import in_form

# The page has a button for this.
_COMMAND = re.compile(r" ?`roundsmith suggest`[^.]*\.")


def problem_entry(problem: Problem) -> dict[str, Any]:
    """`discreet` is what the page shows while secrets are hidden, and `form` what it shows beside a form."""
    full = problem.told(spoilers=True)
    return {
        "code": problem.code,
        "severity": problem.severity,
        "round": problem.round,
        "line": problem.line,
        "at": problem.at,
        "message": full.message,
        "hint": _COMMAND.sub("", full.hint),
        "form": in_form(replace(problem, hint=_COMMAND.sub("", problem.hint))),
        "discreet": {"message": problem.message, "hint": _COMMAND.sub("", problem.hint)},
    }
