"""Each format against its own definition, with text that would break a careless one."""

import json
import re
from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree

import click
import jsonschema
import pytest
import xmlschema

from roundsmith.problems import Problem
from roundsmith.results import FileResult

DEFINITIONS = Path(__file__).parent / "definitions"
AWKWARD = '[red] *stars* @here <b> & ]]> "q" 100%0A {0} 🐐\n::error::x'
ERROR = Problem("unknown-name", AWKWARD, "Mend it.", round=2, line=3, column=5)
WARNING = Problem("loose-window", "Loose.", "Tighten.", "warning", line=1, column=1)
RESULTS = [
    FileResult(Path("my games/a,b: 5%.yaml"), False, (WARNING, ERROR), "crossy-river"),
    FileResult(Path("b.yaml"), True, (WARNING,), "boundaries", "proved", {"facts": {"sum": 2}}),
    FileResult(Path("c.json"), True, (Problem("skipped", "Skipped.", "", "note"),), skipped=True),
]


def rendered(name, results=RESULTS):
    return click.unstyle("\n".join(import_module(f"roundsmith.reports.{name}").render(iter(results))))


def test_text():
    lines = rendered("text").split("\n")
    shown = AWKWARD.replace("\n", "\\n")
    assert lines[2:5] == [
        f"{RESULTS[0].path}:3:5: error[unknown-name]: Round 2: {shown}",
        "    hint: Mend it.",
        f"{RESULTS[0].path}: failed, 1 error, 1 warning",
    ]
    assert lines[-3:] == [
        "b.yaml: ok, proved, 1 warning",
        "c.json: note[skipped]: Skipped.",
        "3 files: 1 passed, 1 failed, 1 skipped.",
    ]


@pytest.mark.parametrize(
    ("line", "columns"),
    [
        ("- a X", 4),
        ("🐐 X", 3),
        ("👩‍🚒🇺🇸 X", 5),
        ("e\u0301\tX", 2),
        ("\x1bX", 4),
        ("a" * 900 + "X" * 900, 73),
    ],
)
def test_the_caret_is_under_the_fault(line, columns):
    problem = Problem("syntax", "Bad.", "", line=12, column=line.index("X") + 1)
    _, source, caret, _ = rendered(
        "text", [FileResult(Path("a"), False, (problem,), source_lines={12: line})]
    ).split("\n")
    assert source.startswith("    12 | ")
    assert len(source) < 130
    assert caret == "       | " + " " * columns + "^"


@pytest.mark.parametrize("name", ["text", "json", "github", "junit", "sarif"])
def test_control_characters_never_get_through(name):
    odd = "\x1b]0;title\x07\x00\x9b\u202e\udcff\uffff"
    problem = Problem("schema", odd, odd, line=1, column=1)
    output = rendered(name, [FileResult(Path(f"::{odd}"), False, (problem,), source_lines={1: odd})])
    assert not {*output} & {*"\x1b\x07\x00\x9b\u202e\udcff\uffff"}
    assert not re.search(r"^\s*::(?!error )", output, re.MULTILINE)


@pytest.mark.parametrize("count", range(4))
def test_json_is_one_document(count):
    report = json.loads(rendered("json", RESULTS[::-1][:count]))
    assert (report["ok"], len(report["files"]), len(report["skipped"])) == (
        count < 3,
        max(count - 1, 0),
        min(count, 1),
    )


def test_json_keys():
    first, second = json.loads(rendered("json"))["files"]
    assert first["problems"][1] == {
        "code": "unknown-name",
        "severity": "error",
        "round": 2,
        "line": 3,
        "column": 5,
        "message": AWKWARD,
        "hint": "Mend it.",
    }
    assert (second["path"], second["game"], second["facts"]) == ("b.yaml", "boundaries", {"sum": 2})


def workflow_command(line):
    """Undoes `escapeProperty` and `escapeData` of GitHub's @actions/core."""

    def unescaped(text, codes):
        return re.sub(f"%({codes})", lambda found: chr(int(found[1], 16)), text)

    _, head, message = line.split("::", 2)
    name, properties = head.split(" ", 1)
    pairs = (pair.split("=", 1) for pair in properties.split(","))
    return (
        name,
        {key: unescaped(value, "25|0D|0A|3A|2C") for key, value in pairs},
        unescaped(message, "25|0D|0A"),
    )


def test_github():
    *commands, last = rendered("github").split("\n")
    parsed = [workflow_command(line) for line in commands]
    assert [name for name, _, _ in parsed] == ["warning", "error", "warning", "notice"]
    assert parsed[1][1] == {"file": "my games/a,b: 5%.yaml", "line": "3", "col": "5", "title": "unknown-name"}
    assert parsed[1][2] == f"Round 2: {AWKWARD}\nMend it."
    assert last.startswith("3 files")


def test_annotations_name_files_from_the_current_folder():
    result = FileResult(Path.cwd() / "x/../puzzles/a.yaml", False, (ERROR,))
    assert "file=puzzles/a.yaml," in rendered("github", [result])


def test_junit():
    xml = rendered("junit")
    xmlschema.validate(xml, str(DEFINITIONS / "junit-10.xsd"))
    [suite] = ElementTree.fromstring(xml)
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    assert [[child.tag for child in case] for case in suite] == [["failure"], ["system-out"], ["skipped"]]
    failure = suite[0][0]
    assert (failure.get("type"), failure.get("message")) == ("unknown-name", f"Round 2: {AWKWARD}")
    assert AWKWARD in failure.text


@pytest.mark.parametrize("results", [RESULTS, [FileResult(Path("a.yaml"), True)]])
def test_sarif_fits_its_schema(results):
    schema = json.loads((DEFINITIONS / "sarif-2.1.0-rtm.5.json").read_bytes())
    log = json.loads(rendered("sarif", results))
    assert [error.message for error in jsonschema.Draft4Validator(schema).iter_errors(log)] == []


def test_sarif_content():
    doubled = AWKWARD.replace("{0}", "{{0}}")
    [run] = json.loads(rendered("sarif"))["runs"]
    error = run["results"][1]
    assert [rule["id"] for rule in run["tool"]["driver"]["rules"]] == [
        "loose-window",
        "skipped",
        "unknown-name",
    ]
    assert (error["level"], error["message"]["text"]) == ("error", f"Round 2: {doubled}\nMend it.")
    assert error["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20games/a%2Cb%3A%205%25.yaml"},
        "region": {"startLine": 3, "startColumn": 5},
    }


def test_sarif_makes_no_link_of_a_users_text():
    result = FileResult(Path("a"), False, (Problem("schema", "[click](1)", ""),))
    [run] = json.loads(rendered("sarif", [result]))["runs"]
    assert run["results"][0]["message"]["text"] == r"\[click\](1)"


def test_sarif_doubles_braces():
    result = FileResult(Path("a.yaml"), False, (Problem("schema", "Not {0}.", "Type {U: blue}."),))
    [run] = json.loads(rendered("sarif", [result]))["runs"]
    assert run["results"][0]["message"]["text"] == "Not {{0}}.\nType {{U: blue}}."
