"""Results as GitHub Actions workflow commands, which show each problem on its line of the file."""

from collections.abc import Iterable, Iterator

from roundsmith.reports.plain import Tally, described, from_here, harmless
from roundsmith.results import FileResult

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_IN_MESSAGES = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_PROPERTIES = _IN_MESSAGES | {":": "%3A", ",": "%2C"}


def render(results: Iterable[FileResult]) -> Iterator[str]:
    tally = Tally()
    for result in results:
        tally.add(result)
        file = _escaped(from_here(result.path).as_posix(), _IN_PROPERTIES)
        for problem in result.problems:
            spot = f",line={problem.line},col={problem.column}" if problem.line else ""
            message = _escaped(described(problem), _IN_MESSAGES)
            yield f"::{_COMMANDS[problem.severity]} file={file}{spot},title={problem.code}::{message}"
    yield tally.line()


def _escaped(text: str, escapes: dict[str, str]) -> str:
    return harmless(text.translate(str.maketrans(escapes)))
