import io
import sys
import threading

import pytest

from roundsmith.cli import progress


class Stream(io.StringIO):
    def __init__(self, is_terminal):
        super().__init__()
        self.isatty = lambda: is_terminal
        self.has_status = threading.Event()

    def write(self, text):
        written = super().write(text)
        if "round 2" in text:
            self.has_status.set()
        return written


@pytest.mark.parametrize(("is_terminal", "ending"), [(True, " \r"), (False, "s a\\x1b.yaml: round 2\n")])
def test_a_long_run_says_what_it_is_doing(monkeypatch, is_terminal, ending):
    monkeypatch.setattr(sys, "stderr", stream := Stream(is_terminal))
    monkeypatch.setattr(progress, "QUIET_AT_TERMINAL", 0.01)
    monkeypatch.setattr(progress, "BETWEEN_LOG_LINES", 0.01)
    with progress.Progress() as shown:
        shown.show("a\x1b.yaml: round 2")
        assert stream.has_status.wait(60)
    assert stream.getvalue().endswith(ending)
