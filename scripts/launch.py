"""What both double-click launchers run: set up on first use, then open the studio on a folder of matches."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).absolute().parents[1]
SET_UPS = ROOT / ".launcher"
PYTHON = "Scripts/python.exe" if os.name == "nt" else "bin/python"


def ready_python() -> Path:
    """A Python that has the dependencies. Other ones, or another Python, get a new set-up."""
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    ready = SET_UPS / hashlib.sha256(ascii((needs, sys.executable, sys.version)).encode()).hexdigest()[:8]
    if not (ready / PYTHON).exists():
        print(
            "Setting up Roundsmith. This happens once, needs the internet, and takes a few minutes.",
            flush=True,
        )
        SET_UPS.mkdir(exist_ok=True)
        # It gets its name only when it is whole, so a closed window or a second click does no harm.
        draft = Path(tempfile.mkdtemp(dir=SET_UPS))
        failure = install(needs, draft)
        if not failure and not ready.exists():
            draft.rename(ready)
        if not (ready / PYTHON).exists():
            shutil.rmtree(draft, ignore_errors=True)
            sys.exit(failure or f"The set-up is damaged. Delete {SET_UPS}, and start Roundsmith again.")
        for other in set(SET_UPS.iterdir()) - {ready}:
            shutil.rmtree(other, ignore_errors=True)
    return ready / PYTHON


def install(needs: list[str], folder: Path) -> str:
    """What went wrong, or nothing."""
    if subprocess.call([sys.executable, "-m", "venv", folder]):
        return (
            "This Python cannot make an environment. On Debian or Ubuntu, install the package python3-venv."
        )
    pip = [folder / PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not (folder / PYTHON).exists() or subprocess.call([*pip, *needs]):
        return "The set-up did not finish. Check your internet connection, and start Roundsmith again."
    return ""


def main(arguments: list[str]) -> int:
    """The arguments are the studio's, such as a folder that was dropped on the launcher."""
    python = ready_python()
    if not arguments or arguments[0].startswith("-"):
        # Not beside the launcher, where it would be thrown away with an old download.
        matches = Path.home() / "Roundsmith matches"
        matches.mkdir(exist_ok=True)
        print(f"Your matches are kept in {matches}", flush=True)
        arguments = [str(matches), *arguments]
    command = [str(python), "-P", "-m", "roundsmith", "studio", *arguments]
    os.environ["PYTHONPATH"] = str(ROOT / "src")
    if os.name != "nt":
        os.execv(python, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        with suppress(KeyboardInterrupt):
            sys.exit(main(sys.argv[1:]))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}. Keep Roundsmith in a folder that you may write to.")
