"""Stores what a release gives, for `test_released.py` to hold later code to.

From the root of this repository:

    git worktree add ../release COMMIT
    .venv/bin/python -m tests.released.record ../release

It adds only the inputs and results that are not stored yet, since a stored one is a promise. To pin more, add
a file under `inputs/` or a line to `cases.py`. The first results are from 8e95125: version 0.1.0, format 1.
"""

import json
import os
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released.cases import GENERATED, INPUTS, RESULTS, STARTERS, cases


def record(checkout):
    source = checkout.resolve() / "src"
    if not (source / "roundsmith").is_dir():
        sys.exit(f"{checkout} is not a checkout of Roundsmith.")
    # The variable is for the studio's process.
    os.environ["PYTHONPATH"] = str(source)
    sys.path.insert(0, str(source))
    from tests.released.observing import observe, run

    for name, command in (STARTERS | GENERATED).items():
        if not (INPUTS / name).exists():
            (INPUTS / name).parent.mkdir(exist_ok=True)
            result = run(*command.split(), "-o", str(INPUTS / name))
            if result.exit_code:
                sys.exit(result.output)
    results = json.loads(RESULTS.read_bytes()) if RESULTS.exists() else {}
    with TemporaryDirectory() as folder, chdir(shutil.copytree(INPUTS, Path(folder, "inputs"))):
        results |= {case: observe(case) for case in cases() if case not in results}
    lines = (f"{_compact(case)}:{_compact(result)}" for case, result in results.items())
    RESULTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def _compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    record(Path(sys.argv[1]))
