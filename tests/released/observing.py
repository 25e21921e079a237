"""What a user can see of Roundsmith, without its wording.

Only the command line, the studio's routes and the public API are used, so that this runs on any release.
A case is an observer's name and its words, and it runs in a folder that holds a copy of `inputs/`.
"""

import dataclasses
import hashlib
import http.client
import inspect
import json
import re
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import click
from click.testing import CliRunner

import roundsmith
from roundsmith.cli import main
from tests.released.comparing import at_least, exactly

# These must stay, but may say anything. A witness is whichever match Z3 happens to find.
FREE = {"error", "heading", "lines", "measures", "reading", "reason", "witness"}
KEYED_BY_DATA = {
    *("contracts", "distribution", "false_statement", "lockouts", "points"),
    *("rivers", "score", "shards", "submissions", "tokens"),
}


def observe(case):
    name, *words = shlex.split(case)
    return json.loads(json.dumps(OBSERVERS[name](*words)))


def run(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


def _without_wording(value, key=None):
    if key in FREE:
        return None
    if key == "problems":
        return _problems(value)
    if key == "messages":
        return at_least(f"{message['line']} {message['to']}" for message in value)
    if isinstance(value, list):
        return [_without_wording(entry) for entry in value]
    if isinstance(value, dict):
        inner = {name: _without_wording(entry, name) for name, entry in value.items()}
        return exactly(inner) if key in KEYED_BY_DATA else inner
    return value


def _problems(problems):
    told = [f"{p['severity']} {p['code']} round {p['round']} line {p['line']}" for p in problems]
    notes = [line for line in told if line.startswith("note")]
    faults = {"faults": sorted(line for line in told if line not in notes)}
    return faults | {"notes": at_least(notes)} if notes else faults


def _files(folder):
    paths = (path.relative_to(folder) for path in Path(folder).rglob("*") if path.is_file())
    return [path.as_posix() for path in paths if not any(part.startswith(".") for part in path.parts)]


def _digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def exit_code(*words):
    return run(*words).exit_code


def as_json(command, *words):
    result = run(command, "--format", "json", *words)
    return {"exit": result.exit_code, **_without_wording(json.loads(result.stdout))}


def json_keys(command, *words):
    """The keys of problems and messages, which `as_json` boils down."""
    document = json.loads(run(command, "--format", "json", *words).stdout)
    entries = document["messages"] if command == "replay" else document["files"][0]["problems"]
    return at_least(set.intersection(*map(set, entries)))


def written(command, *words):
    with TemporaryDirectory() as folder:
        code, names = exit_code(command, *words, "-o", folder), _files(folder)
    if command == "replay":
        # An added message renumbers the later ones, so only the count of each reader's pictures is kept.
        names = [re.sub(r"\d{4}\.png$", "NNNN.png", name) for name in names]
    return {"exit": code, "files": at_least(names)}


def data(*paths):
    return {path: _digest(roundsmith.load(path).data) for path in paths}


def flags():
    context = click.Context(main, **main.context_settings)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    found = {}
    for name, command in {"roundsmith": main, **commands}.items():
        options = [option for option in command.get_params(context) if isinstance(option, click.Option)]
        found[name] = at_least(
            f"{flag}{value}"
            for option in options
            for flag in option.opts + option.secondary_opts
            for value in ["" if option.is_flag else "=", *map("={}".format, _choices(option))]
        )
    return found


def _choices(option):
    return getattr(option.type, "choices", ())


def routes(*requests):
    """Whether each is answered. A POST has no usable body, so a route refuses it and changes nothing."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "roundsmith", "studio", folder, "--no-browser", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
            try:
                address = urlsplit(re.search(r"http://\S+", studio.stdout.readline())[0])
                return {request: _status(address, request) for request in requests}
            finally:
                studio.kill()


def _status(address, request):
    method, _, path = request.partition(":/")
    with closing(http.client.HTTPConnection(address.netloc, timeout=60)) as connection:
        connection.request(method, address.path + path, "[]" if method == "POST" else None)
        status = connection.getresponse().status
    return "no such route" if status in (404, 405) else status


def api_shape():
    public = {name: getattr(roundsmith, name) for name in roundsmith.__all__}
    return {
        **{name: _signature(value) for name, value in public.items() if inspect.isfunction(value)},
        **{
            name: {"frozen": value.__dataclass_params__.frozen}
            for name, value in public.items()
            if dataclasses.is_dataclass(value)
        },
    }


def _signature(function):
    return {
        name: {
            "position": None if parameter.kind is parameter.KEYWORD_ONLY else position,
            "by_name": parameter.kind is not parameter.POSITIONAL_ONLY,
            "default": "needed" if parameter.default is parameter.empty else parameter.default,
        }
        for position, (name, parameter) in enumerate(inspect.signature(function).parameters.items())
    }


def api_script():
    """Reads every field that the manual lists."""
    good, warned = "puzzles/wolf-goat-cabbage.yaml", "faulty/boundaries-warnings.yaml"
    Path("mixed").mkdir(exist_ok=True)
    Path("mixed/settings.yaml").write_text("volume: 11\n")
    Path("mixed/final.yaml").write_bytes(Path("played/gps.yaml").read_bytes())
    Path("empty").mkdir(exist_ok=True)
    return {
        "load": _match(roundsmith.load(good)),
        "load faulty": _match(roundsmith.load(Path("faulty/river-sentences.yaml"), spoilers=True)),
        "check": _report(roundsmith.check(good)),
        "check a match": _report(roundsmith.check(roundsmith.load(good), spoilers=True, time_limit=30)),
        "check several": _report(roundsmith.check([warned, "faulty/gps-proofs.yaml"], spoilers=True, jobs=1)),
        "check strictly": _report(roundsmith.check(warned, strict=True)),
        "check a folder": _report(roundsmith.check("mixed", jobs=1)),
        "check an empty folder": _report(roundsmith.check("empty")),
        "build": _report(roundsmith.build("played/boundaries.yaml")),
        "build faulty": _report(roundsmith.build("faulty/syntax.yaml", "elsewhere")),
        "misuse": [
            _raises(FileNotFoundError, roundsmith.load, "absent.yaml"),
            _raises(FileNotFoundError, roundsmith.check, "absent.yaml"),
            _raises(ValueError, roundsmith.check, []),
            _raises(ValueError, roundsmith.check, good, time_limit=0),
            _raises(ValueError, roundsmith.build, good, jobs=0),
        ],
    }


def _raises(kind, function, *args, **options):
    try:
        function(*args, **options)
    except kind:
        return True
    return False


def _shared_fields(result):
    assert all(isinstance(p.message + p.hint, str) and isinstance(p.column, int) for p in result.problems)
    problems = _problems(map(dataclasses.asdict, result.problems))
    return {"path": result.path.as_posix(), "game": result.game, "ok": result.ok, "problems": problems}


def _match(match):
    return {**_shared_fields(match), "data": _digest(match.data)}


def _report(report):
    return {"ok": report.ok, "files": [*map(_file, report.files)], "skipped": [*map(_file, report.skipped)]}


def _file(file):
    return {
        **_shared_fields(file),
        "summary": bool(file.summary),
        "facts": _without_wording(dict(file.facts)),
        "source_lines": dict(file.source_lines),
        "skipped": file.skipped,
        "folder": file.folder and file.folder.as_posix(),
        "written": at_least(path.as_posix() for path in file.written),
    }


OBSERVERS = {
    "exit": exit_code,
    "json": as_json,
    "keys": json_keys,
    "written": written,
    "data": data,
    "flags": flags,
    "routes": routes,
    "api-shape": api_shape,
    "api-script": api_script,
}
