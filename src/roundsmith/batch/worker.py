"""A second Python process that performs tasks: both ends of the pipe to it.

It is started as a program of its own. Forking after a timed proof can hang, and `multiprocessing` would
run the caller's script again unless that had an `if __name__` guard.
"""

import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import IO, TypeVar, cast

from roundsmith.batch.task import Task, perform
from roundsmith.results import FileResult

Result = TypeVar("Result")


class WorkerLost(Exception):
    """The process did not start, or died."""


class Worker:
    def __init__(self) -> None:
        # -P keeps a host's own `yaml.py`, in the current folder, from being imported.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(str(folder) for folder in sys.path if folder)},
            # Ctrl-C goes to the caller alone, which then stops its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def wait_until_ready(self) -> None:
        self._receive()

    def perform(self, task: Task) -> FileResult:
        return self.call(partial(_perform_quietly, task))

    def call(self, job: Callable[[], Result]) -> Result:
        """Runs anything that can be pickled. An exception in it ends the process."""
        assert self._process.stdin is not None
        try:
            _send(job, self._process.stdin)
        except OSError:
            raise WorkerLost from None
        return cast(Result, self._receive())

    def kill(self) -> None:
        """May be called from any thread. Whoever is waiting for the worker gets `WorkerLost`."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError):
            self._process.__exit__(None, None, None)
        self._process.wait()

    def _receive(self) -> object:
        assert self._process.stdout is not None
        try:
            return pickle.load(self._process.stdout)
        except Exception:
            raise WorkerLost from None


def _perform_quietly(task: Task) -> FileResult:
    return perform(task, lambda step: None)


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _serve() -> None:
    gc.set_threshold(50_000)
    # Anything that a library prints must stay out of the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # On Windows, a library that looks at stdin as it loads hangs while a thread is reading from it.
    questions = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    # The slow imports come first, so that no task waits here which the caller could have done.
    import_module("z3")
    import_module("roundsmith.files.yaml_reader")
    tasks: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(questions, tasks), daemon=True).start()
    _send("ready", answers)
    while True:
        _send(tasks.get()(), answers)


def _listen(pipe: IO[bytes], tasks: "queue.SimpleQueue[Callable[[], object]]") -> None:
    """The pipe closes if the caller dies, and then this process ends too, even in mid-proof."""
    try:
        while True:
            tasks.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    _serve()
