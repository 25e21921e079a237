"""Small match files, and ways of running the program on them."""

import json
import os
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from roundsmith.cli import main

ROOT = Path(__file__).parents[2]
PROGRAM = [sys.executable, "-m", "roundsmith"]
FORMATS = ["text", "json", "github", "junit", "sarif"]

# The classic: 7 crossings, in 2 ways.
RIVER = """\
game: crossy-river
rounds:
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - when: the wolf and the goat are alone together
        say: Someone was gobbled.
      - when: the goat and the cabbage are alone together
        say: Something was nibbled.
"""
# Whichever goes first, the other two are left to clash.
UNSOLVABLE = (
    RIVER + "      - {when: the wolf and the cabbage are alone together, say: Something was trampled.}\n"
)
# A boat for one never holds two, so this is a warning.
DEAD_RULE = RIVER + "      - {when: the wolf and the cabbage are in the boat, say: Something was squashed.}\n"
MISSPELT_RULE = RIVER.replace("the wolf and the goat", "the wolf and the gaot")
# From the red square, facing north, only the last statement is false. Anywhere else, two or more are.
GPS = """\
game: faulty-gps
rounds:
  - grid: |
      G G G
      G G R
    statements:
      - I am on a red square.
      - My square is not green.
      - I am facing north.
      - I am on a blue square.
"""
MANY_ANSWERS = GPS.replace("      - I am facing north.\n", "")
BOUNDARIES = """\
game: boundaries
duellists: [Ada, Bo]
contributors: [Cy, Di]
values: [0, 1, 2]
submissions: {Cy: 2, Di: 1}
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def invoke(*arguments):
    """Run a command in this process."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def invoke_json(*arguments):
    return json.loads(invoke(*arguments, "--format", "json").stdout)


def launch(*arguments, **environment):
    """Run a command as a process of its own."""
    command = [*PROGRAM, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, timeout=120)


def contents(folder):
    """Every file below a folder, hidden ones too, with its bytes."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def codes(result):
    return [problem.code for problem in result.problems]
