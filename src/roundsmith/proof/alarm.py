"""Stopping Z3 when time is up. Its own `timeout` option would apply to every solver in the process."""

import threading
import time
from collections.abc import Callable

_TICK = 0.1


class Alarms:
    """One thread rings them all, and ends when it finds none set."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._due: dict[Callable[[], None], float] = {}
        self._watcher: threading.Thread | None = None
        self._was_set = False

    def set(self, ring: Callable[[], None], due: float) -> None:
        """From `due` on, by the monotonic clock, it rings again and again: Z3 may miss a single call."""
        with self._lock:
            self._due[ring], self._was_set = due, True
            if self._watcher is None or not self._watcher.is_alive():
                self._watcher = threading.Thread(target=self._watch, daemon=True)
                self._watcher.start()

    def clear(self, ring: Callable[[], None]) -> None:
        with self._lock:
            self._due.pop(ring, None)

    def _watch(self) -> None:
        while True:
            time.sleep(_TICK)
            with self._lock:
                if not self._due and not self._was_set:
                    self._watcher = None
                    return
                self._was_set = False
                for ring, due in self._due.items():
                    if due <= time.monotonic():
                        ring()
