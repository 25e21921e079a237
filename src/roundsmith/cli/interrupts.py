"""Ctrl-C, always obeyed at once.

Python's own handling is not enough. Z3 swallows the signal if it comes as a question ends, and a
`KeyboardInterrupt` is lost, or turns into another error, inside an import or a call to Z3. So a thread
watches too, and ends the process if it has not ended by itself in a moment.
"""

import _thread
import os
import signal
import socket
import threading
import time
from types import FrameType

INTERRUPTED = 130
_TRIES, _BETWEEN_TRIES = 20, 0.02
_UNSAFE_MODULES = ("z3", "ctypes", "importlib", "_frozen_importlib")


class Interrupts:
    def __init__(self) -> None:
        self._raised = self._announced = False

    def take_over(self) -> None:
        is_main = threading.current_thread() is threading.main_thread()
        if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
            return
        # Python's handlers wait for a long proof to end, but this socket hears of a signal at once.
        self._heard, self._told = socket.socketpair()
        self._told.setblocking(False)
        signal.set_wakeup_fd(self._told.fileno(), warn_on_full_buffer=False)
        signal.signal(signal.SIGINT, self._raise)
        threading.Thread(target=self._watch, daemon=True).start()

    def announce(self) -> None:
        if not self._announced:
            self._announced = True
            os.write(2, b"\nStopped.\n")

    def _raise(self, number: int, frame: FrameType | None) -> None:
        """Only once, so that tidying up is not itself interrupted."""
        module = str(frame.f_globals.get("__name__")) if frame else ""
        if not self._raised and not module.startswith(_UNSAFE_MODULES):
            self._raised = True
            raise KeyboardInterrupt

    def _watch(self) -> None:
        # A command that has put in a handler of its own, as a web server does, is left to it.
        while self._heard.recv(1)[0] != signal.SIGINT or signal.getsignal(signal.SIGINT) != self._raise:
            pass
        for _ in range(_TRIES):
            time.sleep(_BETWEEN_TRIES)
            _thread.interrupt_main()
        try:
            self.announce()
        finally:
            # Workers see their pipe close, and end too.
            os._exit(INTERRUPTED)
