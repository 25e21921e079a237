"""What a long run is doing, on stderr. A short run says nothing."""

import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click

from roundsmith.reports.plain import harmless

# In seconds. A terminal has one line that is redrawn; a log gets a new line now and then.
QUIET_AT_TERMINAL, _BETWEEN_REDRAWS = 0.7, 0.2
BETWEEN_LOG_LINES = 10.0


class Progress:
    """A context manager. It draws from a thread, so the clock moves on through one long proof."""

    def __init__(self) -> None:
        self._status = "Looking for files"
        self._at_terminal = sys.stderr.isatty()
        self._drawn_width = 0
        self._screen = threading.Lock()
        self._finished = threading.Event()

    def __enter__(self) -> "Progress":
        threading.Thread(target=self._keep_drawing, daemon=True).start()
        return self

    def __exit__(self, *failure: object) -> None:
        with self.paused():
            self._finished.set()

    def show(self, status: str) -> None:
        self._status = status

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Clear the line, and leave the screen free for other output."""
        with self._screen:
            if self._drawn_width:
                self._redraw("")
            yield

    def _keep_drawing(self) -> None:
        start = time.monotonic()
        wait = QUIET_AT_TERMINAL if self._at_terminal else BETWEEN_LOG_LINES
        while not self._finished.wait(wait):
            line = f"{time.monotonic() - start:.0f}s {harmless(self._status)}"
            with self._screen:
                if self._finished.is_set():
                    return
                try:
                    self._draw(line)
                except OSError:
                    return
            wait = _BETWEEN_REDRAWS if self._at_terminal else BETWEEN_LOG_LINES

    def _draw(self, line: str) -> None:
        if not self._at_terminal:
            click.echo(line, err=True)
            return
        # A line that wrapped could not be wiped, and any character but ASCII may be two columns wide.
        while _most_columns(line) >= shutil.get_terminal_size().columns:
            line = line[:-1]
        self._redraw(line)

    def _redraw(self, line: str) -> None:
        click.echo(f"\r{' ' * self._drawn_width}\r{line}", err=True, nl=False)
        self._drawn_width = _most_columns(line)


def _most_columns(text: str) -> int:
    return sum(1 if character.isascii() else 2 for character in text)
