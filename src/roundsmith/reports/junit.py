"""Results as JUnit XML, with a test case for each file."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from roundsmith.problems import Problem
from roundsmith.reports.plain import described, from_here, harmless, headline, place
from roundsmith.results import FileResult


def render(results: Iterable[FileResult]) -> Iterator[str]:
    cases = [_case(result) for result in results]
    failures, skipped = (sum(case.find(tag) is not None for case in cases) for tag in ("failure", "skipped"))
    totals = {"name": "roundsmith", "tests": str(len(cases)), "failures": str(failures), "errors": "0"}
    root = Element("testsuites", totals)
    SubElement(root, "testsuite", totals, skipped=str(skipped)).extend(cases)
    indent(root)
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    # Other characters become references, so that no pipe or shell can spoil them.
    yield tostring(root, encoding="us-ascii").decode()


def _case(result: FileResult) -> Element:
    path = from_here(result.path)
    case = Element("testcase", name=harmless(path.as_posix()), classname=result.game or "roundsmith")
    details = "\n".join(
        _in_xml(f"{place(path, problem)}: {problem.severity}[{problem.code}]: {described(problem)}")
        for problem in result.problems
    )
    if result.skipped:
        SubElement(case, "skipped", message=result.problems[0].message)
    elif not result.ok:
        cause = min(result.problems, key=_gravity)
        SubElement(case, "failure", type=cause.code, message=_in_xml(headline(cause))).text = details
    elif details:
        SubElement(case, "system-out").text = details
    return case


def _gravity(problem: Problem) -> int:
    return ("error", "warning", "note").index(problem.severity)


def _in_xml(text: str) -> str:
    return "\n".join(harmless(line) for line in text.split("\n"))
