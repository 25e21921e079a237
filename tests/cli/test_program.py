import errno
import json
import os
import signal
import subprocess
import sys

import pytest

import roundsmith
from roundsmith import games
from roundsmith.cli import COMMANDS
from tests.cli.matches import FORMATS, PROGRAM, RIVER, invoke, launch, write

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or terminals")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_has_an_example(name):
    assert f"  {name} " in invoke("--help").stdout
    assert f"  roundsmith {name}" in invoke(name, "--help").stdout


def test_version():
    assert invoke("--version").stdout == f"roundsmith {roundsmith.__version__}\n"


def test_help_loads_nothing_heavy():
    script = (
        "import sys\nfrom roundsmith.cli import COMMANDS, main\n"
        "for words in [[], *([name] for name in COMMANDS)]:\n"
        "    main.main([*words, '-h'], standalone_mode=False)\n"
        "print('loaded', {'z3', 'PIL', 'pydantic', 'yaml', 'emoji', 'starlette'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("loaded set()\n")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["chekc"], 'Did you mean "check"?'),
        (["check"], "Missing argument"),
        (["check", "no-such-file.yaml"], "does not exist"),
        (["check", ".", "--format", "xml"], "junit"),
        (["check", ".", "--time-limit", "0"], "above zero"),
        (["check", ".", "--time-limit", "nan"], "above zero"),
        (["check", ".", "--time-limit", "soon"], "such as 90"),
        (["new", "crosy-river"], 'Did you mean "crossy-river"?'),
        (["schema", "chess"], "faulty-gps"),
        (["solve", "."], "is a directory"),
    ],
)
def test_misuse_exits_with_2(words, said):
    result = invoke(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


@pytest.mark.parametrize("format_name", FORMATS)
def test_emoji_into_a_windows_pipe(tmp_path, format_name):
    path = write(tmp_path / "🐐.yaml", RIVER.replace("crossy-river", "🐐"))
    done = launch("check", path, "--spoilers", "--format", format_name, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (1, b"")
    goat = {"text": "🐐".encode(), "github": "🐐".encode(), "junit": b"&#128016;"}
    assert goat.get(format_name, json.dumps("🐐").strip('"').encode()) in done.stdout


def test_a_starter_is_utf8_in_a_windows_pipe():
    starter = games.find_game("crossy-river").starter()
    assert launch("new", "crossy-river", PYTHONIOENCODING="cp1252").stdout.decode() == starter


@posix_only
def test_a_closed_pipe_is_quiet(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    path = write(tmp_path / "a.yaml", "game: chess")
    done = subprocess.run([*PROGRAM, "check", path], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@posix_only
def test_spoilers_are_on_at_a_terminal(tmp_path):
    screen, terminal = os.openpty()
    subprocess.run([*PROGRAM, "check", write(tmp_path / "a.yaml", "game: chess")], stdout=terminal)
    assert b"1 | game: chess" in os.read(screen, 5000)
    os.close(screen)
    os.close(terminal)


def heed_ctrl_c():
    """A test run in the background hands down an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@posix_only
def test_ctrl_c_stops_without_a_traceback(tmp_path):
    # Reading a pipe that nobody writes to stands in for work that never ends.
    os.mkfifo(endless := tmp_path / "endless.yaml")
    with (
        subprocess.Popen(
            [*PROGRAM, "check", endless], stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c
        ) as process,
        endless.open("wb"),
    ):
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[1].strip() == b"Stopped."
    assert process.returncode == 130


ENDLESS_PROOF = """
import itertools, roundsmith.cli, roundsmith.games
from roundsmith.proof import smt, solver

def pigeonholes(name):
    seats = [[f"p{pigeon}h{hole}" for hole in range(20)] for pigeon in range(21)]
    pairs = [pair for hole in zip(*seats) for pair in itertools.combinations(hole, 2)]
    with solver.solver(solver.Deadline(600)) as z3:
        z3.tell(smt.declarations(itertools.chain(*seats)))
        z3.assume(smt.all_of([*map(smt.any_of, seats), *(f"(not (and {a} {b}))" for a, b in pairs)]))
        print("asking", flush=True)
        z3.possible("true")

roundsmith.games.find_game = pigeonholes
roundsmith.cli.main(["new", "gps"])
"""


@posix_only
def test_ctrl_c_stops_a_proof():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", ENDLESS_PROOF], preexec_fn=heed_ctrl_c, **pipes) as process:
        assert process.stdout.readline() == b"asking\n"
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.2)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[1].strip() == b"Stopped."
    assert process.returncode == 130


@pytest.mark.parametrize(
    ("error", "code", "said"),
    [(KeyError("hidden"), 1, "went wrong (KeyError"), (OSError(errno.EIO, "Disk fault"), 2, "Disk fault")],
)
def test_a_fault_outside_any_file_is_explained(monkeypatch, error, code, said):
    def fail(name):
        raise error

    monkeypatch.setattr(games, "find_game", fail)
    result = invoke("new", "crossy-river")
    assert result.exit_code == code
    assert said in result.stderr
    assert "hidden" not in result.output
