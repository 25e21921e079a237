"""All printing goes through here, so that users' text stays text."""

import errno
import json
import os
import sys
from functools import cache
from pathlib import Path

import click

from roundsmith.files.atomic import Unwritable, write_file
from roundsmith.problems import ProblemsFound, unexpected
from roundsmith.reports.plain import harmless

PIPE_CLOSED = 141
_STD_OUTPUT_HANDLE, _STD_ERROR_HANDLE, _ENABLE_VIRTUAL_TERMINAL_PROCESSING = -11, -12, 4


def say(text: str = "", err: bool = False) -> None:
    """Print lines that may hold users' text, with their control characters made visible."""
    click.echo("\n".join(harmless(line) for line in text.split("\n")), err=err)


def say_json(document: object) -> None:
    """Print a JSON document. It is all ASCII, so it survives any pipe."""
    click.echo(json.dumps(document, indent=2))


def say_styled(text: str, err: bool = False) -> None:
    """Print text from `roundsmith.reports`, which is harmless already. Only a terminal gets its colours."""
    has_colours = not os.environ.get("NO_COLOR") and _obeys_colour_codes(err)
    click.echo(text, err=err, color=None if has_colours else False)


@cache
def _obeys_colour_codes(err: bool) -> bool:
    """Windows' classic console prints the codes themselves, unless it is asked to obey them and agrees."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        windows, mode = ctypes.WinDLL("kernel32"), wintypes.DWORD()
        windows.GetStdHandle.restype = wintypes.HANDLE
        console = wintypes.HANDLE(windows.GetStdHandle(_STD_ERROR_HANDLE if err else _STD_OUTPUT_HANDLE))
        return bool(
            windows.GetConsoleMode(console, ctypes.byref(mode))
            and windows.SetConsoleMode(console, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        )
    return True


def say_utf8(text: str) -> None:
    """Print a file's content, which must be UTF-8 whatever the pipe's own encoding is."""
    click.echo(text.encode("utf-8", "backslashreplace"), nl=False)


def as_typed(path: Path) -> str:
    """A path as it must be typed in a command."""
    return f'"{path}"' if " " in str(path) else str(path)


def refuse_to_replace(path: Path, force: bool) -> None:
    if not force and os.path.lexists(path):
        raise click.UsageError(
            f"{harmless(str(path))} already exists. Choose another name, or add --force to replace it."
        )


def save(path: Path, text: str, force: bool) -> None:
    """Write a text file that the user asked for, never over another unless `force` says so."""
    refuse_to_replace(path, force)
    write_file(path, text.encode())


def explain_failure(error: Exception) -> int:
    """Say why a command could not go on, and give its exit code."""
    if _is_closed_pipe(error):
        _drop_unwritable_output()
        return PIPE_CLOSED
    if isinstance(error, OSError):
        where = f"{error.filename}: " if error.filename else ""
        say(f"Error: {where}{error.strerror or type(error).__name__}.", err=True)
        _drop_unwritable_output()
        return 2
    for problem in error.problems if isinstance(error, ProblemsFound) else [unexpected(error)]:
        told = problem.told(spoilers=sys.stderr.isatty())
        say(f"Error: {told.message} {told.hint}", err=True)
    return 2 if isinstance(error, Unwritable) else 1


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls writing to one an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def _drop_unwritable_output() -> None:
    """Python flushes stdout as it exits, and would complain again of a closed pipe or a full disk."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
