"""A season's own JSON Schema."""

import json
import urllib.request

import pytest

import roundsmith
from tests.cli.matches import BOUNDARIES, FORMATS, GPS, RIVER, ROOT, invoke, invoke_json, write
from tests.test_docs import blocks, section


def of_round(**keys):
    return {"properties": {"rounds": {"items": {"properties": keys}}}}


@pytest.fixture
def faults(tmp_path):
    def check(match, schema, name="a.yaml"):
        season = write(tmp_path / "season.json", json.dumps(schema))
        [file] = roundsmith.check(write(tmp_path / name, match), schema=season).files
        return [problem for problem in file.problems if "season.json" in problem.message]

    return check


def test_the_manuals_example(tmp_path):
    season = write(tmp_path / "season.json", blocks("json", section("ci.md", "A season's own limits"))[0])
    write(tmp_path / "a.yaml", RIVER)
    write(
        tmp_path / "b.yaml",
        RIVER.replace("1", "10").replace("🐺 wolf", "🐺 wolf, " + ", ".join(f"box{n}" for n in range(7))),
    )
    write(tmp_path / "c.yaml", GPS.replace("faulty-gps", "Faulty GPS") + "    unique: no\n")
    report = invoke_json("check", tmp_path, "--schema", season)
    assert ([file["ok"] for file in report["files"]], report["skipped"]) == ([True, False, False], [])
    objects, rounds = ([p for p in file["problems"] if p["code"] == "schema"] for file in report["files"][1:])
    assert [(p["round"], p["line"], p["column"]) for p in objects + rounds] == [(1, 4, 5), (None, 2, 1)]
    assert "at most 9" in objects[0]["message"] and objects[0]["hint"].startswith("Season 4")
    assert "exactly 19" in rounds[0]["message"]


def test_build_draws_only_what_meets_the_schema(tmp_path):
    season = write(tmp_path / "season.yaml", "required: [title]\nproperties:\n  title: {maxLength: 5}\n")
    write(tmp_path / "a.yaml", RIVER + "title: 2026\n")
    write(tmp_path / "b.yaml", RIVER)
    result = invoke("build", tmp_path, "--schema", season, "-o", tmp_path / "out")
    assert (result.exit_code, 'needs "title"' in result.stdout) == (1, True)
    assert [path.parents[1].name for path in tmp_path.glob("out/*/public/round-01.png")] == ["a"]


def test_values_have_their_own_types_and_spellings(faults):
    match = RIVER.replace("boat: 1", 'Boat: "1"\n    unique: yes') + "Duelists: [007, No]\nFirst to: 1\n"
    match += "format: 1\nclock: {turn: 1:30}\nbanks: Alike\ntitle:\n"
    schema = of_round(boat={"const": 1}, unique={"const": True}) | {"not": {"required": ["title"]}}
    wanted = {
        "duellists": ["007", "No"],
        "first_to": 1,
        "format": 1,
        "clock": {"turn": "1:30"},
        "banks": "alike",
    }
    schema["properties"] |= {key: {"const": value} for key, value in wanted.items()}
    assert faults(match, schema | {"required": [*wanted]}) == []
    assert [fault.line for fault in faults(match, of_round(boat={"minimum": 2}))] == [3]
    wanted = {"values": [0, 1, 2], "submissions": {"Cy": 2, "Di": 1}, "window": [0, 4]}
    schema = {"properties": {key: {"const": value} for key, value in wanted.items()}}
    assert faults(BOUNDARIES + "window: [0, 4]\n", schema) == []


@pytest.mark.parametrize("path", sorted((ROOT / "puzzles").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_published_schema_serves_as_a_seasons(path):
    from roundsmith import pipeline
    from roundsmith.files.season import read_season

    read = pipeline.read(path)
    assert pipeline.held_to(read_season(ROOT / f"schemas/{read.game.name}.schema.json"), read).ok


def test_limits_are_reported_beside_other_faults(faults):
    schema = {"properties": {"game": True, "rounds": {"minItems": 3}}, "additionalProperties": False}
    assert [fault.line for fault in faults(RIVER.replace("1", "one") + "title: x\n", schema)] == [2, 10]


@pytest.mark.parametrize("format_name", FORMATS)
@pytest.mark.parametrize(
    "rule",
    [False, {"type": "null"}, {"enum": [0]}, {"not": {}}, {"anyOf": [False]}, {"additionalProperties": False},
     {"propertyNames": False}, {"items": {"properties": {"when": {"maxLength": 1}}}},
     {"unevaluatedProperties": False},
     {"maximum": 1, "maxItems": 0, "additionalProperties": {"maxItems": 0}}],
)  # fmt: skip
def test_no_secret_is_told(tmp_path, rule, format_name):
    match = RIVER.replace("🐺 wolf]", "{name: wolf, weight: 737}]\n    groups: {hunters: [wolf]}")
    schema = of_round(interactions=rule, groups=rule, objects={"items": {"properties": {"weight": rule}}})
    season, path = write(tmp_path / "s.json", json.dumps(schema)), write(tmp_path / "a.yaml", match)
    result = invoke("check", path, "--schema", season, "--no-spoilers", "--format", format_name)
    said = result.stdout.replace(str(tmp_path), "")
    assert result.exit_code == 1 and "By s.json" in said
    assert [word for word in ("737", "hunters", "alone", "gobbled") if word in said] == []


@pytest.mark.parametrize(
    ("schema", "said"),
    [
        ('{"properties": {\n"x": {"$ref": "https://example.invalid/s.json"}}}', "s.json:2:15: The $ref"),
        ('{"$ref": "a.yaml"}', "fetches nothing"),
        ('{"$ref": "#/$defs/gone"}', "names no part"),
        ('{"$ref": "#"}', "without end"),
        ('{\n"maxItems": "9"}', "s.json:2:13: This is not a valid JSON Schema"),
        ('{"pattern": "("}', "not a valid JSON Schema"),
        ('{"$schema": 3}', "not a valid JSON Schema"),
        ('{"a": 1, "a": 2}', "twice"),
        ('{"a"', "not valid JSON"),
        ("", "not a valid JSON Schema"),
    ],
)
def test_a_schema_that_cannot_be_used_is_misuse(tmp_path, monkeypatch, schema, said):
    monkeypatch.setattr(urllib.request, "urlopen", lambda *_: pytest.fail("fetched"))
    season, path = write(tmp_path / "s.json", schema), write(tmp_path / "a.yaml", RIVER)
    result = invoke("check", path, "--schema", season)
    assert (result.exit_code, said in result.stderr) == (2, True)
    with pytest.raises(ValueError, match=r"s\.json:"):
        roundsmith.check(path, schema=season)


def test_a_reference_within_the_file_and_an_older_draft(faults):
    schema = of_round(boat={"$ref": "#/definitions/roomy"}) | {
        "$schema": "http://json-schema.org/draft-04/schema#",
        "definitions": {"roomy": {"minimum": 1, "exclusiveMinimum": True}},
    }
    assert [fault.line for fault in faults(RIVER, schema)] == [3]


def test_a_worker_process_applies_it_too(tmp_path):
    from roundsmith.batch.task import Options, Task
    from roundsmith.batch.worker import Worker
    from roundsmith.files.season import read_season

    options = Options(season=read_season(write(tmp_path / "s.json", '{"required": ["title"]}')))
    worker = Worker()
    try:
        worker.wait_until_ready()
        assert not worker.perform(Task(write(tmp_path / "a.yaml", RIVER), options)).ok
    finally:
        worker.close()


@pytest.mark.parametrize(
    "ban", [{"properties": {"title": False}}, {"propertyNames": {"not": {"const": "title"}}}]
)
def test_a_banned_key_is_placed_at_its_line(faults, ban):
    assert [fault.line for fault in faults(RIVER + "title: x\n", ban)] == [10]
