"""Results as SARIF 2.1.0, for code scanning services and editors."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from roundsmith import __version__
from roundsmith.problems import Problem
from roundsmith.reports.plain import described, from_here
from roundsmith.results import FileResult

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"


def render(results: Iterable[FileResult]) -> Iterator[str]:
    entries = [_entry(result.path, problem) for result in results for problem in result.problems]
    rules = [
        {"id": code, "shortDescription": {"text": code.replace("-", " ").capitalize()}}
        for code in sorted({entry["ruleId"] for entry in entries})
    ]
    run = {
        "tool": {"driver": {"name": "Roundsmith", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": entries,
    }
    yield json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _entry(path: Path, problem: Problem) -> dict[str, Any]:
    location = {
        "artifactLocation": {"uri": _uri(from_here(path))},
        "region": {"startLine": problem.line or 1, "startColumn": problem.column or 1},
    }
    return {
        "ruleId": problem.code,
        "level": problem.severity,
        "message": {"text": _as_message(described(problem))},
        "locations": [{"physicalLocation": location}],
    }


def _uri(path: Path) -> str:
    return path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))


def _as_message(text: str) -> str:
    """SARIF takes `{0}` for a placeholder and `[text](target)` for a link, unless they are escaped."""
    text = text.replace("{", "{{").replace("}", "}}")
    return re.sub(r"[\\\[\]]", r"\\\g<0>", text) if "](" in text else text
