"""Problems as the page gets them."""

from typing import Any

from roundsmith.problems import Problem, Refusal


def problem_entry(problem: Problem) -> dict[str, Any]:
    """`discreet` is what the page shows while secrets are hidden."""
    full = problem.told(spoilers=True)
    return {
        "code": problem.code,
        "severity": problem.severity,
        "round": problem.round,
        "line": problem.line,
        "at": problem.at,
        "message": full.message,
        "hint": full.hint,
        "discreet": {"message": problem.message, "hint": problem.hint},
    }


def refusal(code: str, message: str, hint: str) -> Refusal:
    return Refusal(Problem(code, message, hint))
