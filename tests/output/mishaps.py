"""Stops a writer at its Nth change to the disk. As a program, it prints how the writer ended.

Python's audit hook sees every such change, whichever function asks for it. It cannot be taken off again, so
it lives in a process of its own, which forks once for each try.
"""

import errno
import json
import os
import signal
import sys
from pathlib import Path

import filelock  # noqa: F401 (loaded before the forks)

from roundsmith.files.atomic import Unwritable
from roundsmith.output import stand_in
from roundsmith.output.folders import clear_folder, write_folder

OLD = {"public/a.png": "old a", "public/b.txt": "old b", "private/Ada/1": "old 1"}
NEW = {"public/a.png": "new a", "public/c.txt": "new c", "private/Bo/1": "new 1"}
_CHANGES = {"os.mkdir", "os.rename", "os.link", "os.remove", "os.rmdir", "os.chmod", "exchange"}


def as_files(texts):
    return [(name, text.encode()) for name, text in texts.items()]


def _attempt(folder, action, mishap, step, can_swap):
    steps, real_exchange = 0, stand_in._exchange

    def exchange(*names):
        if not can_swap:
            raise OSError(errno.EINVAL, "Invalid argument")
        sys.audit("exchange")
        real_exchange(*names)

    def hook(event, details):
        nonlocal steps
        if event not in _CHANGES and not (event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)):
            return
        steps += 1
        if steps == step and mishap == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        if steps == step and mishap == "ctrl-c":
            raise KeyboardInterrupt
        if (steps == step and mishap == "fault") or (steps >= step and mishap == "dead disk"):
            raise OSError(errno.ENOSPC, "No space left on device")

    stand_in._exchange = exchange
    sys.addaudithook(hook)
    try:
        clear_folder(folder, "build") if action == "clear" else write_folder(folder, as_files(NEW), "build")
    except Unwritable:
        return 1
    except KeyboardInterrupt:
        return 2
    return 0 if steps >= step else 3


if __name__ == "__main__":
    os.fsync = lambda descriptor: None
    endings = {0: "done", 1: "refused", 2: "stopped", 3: "untouched", -signal.SIGKILL: "stopped"}
    for line in sys.stdin:
        folder, *how = json.loads(line)
        if os.fork() == 0:
            code = 9
            try:
                code = _attempt(Path(folder), *how)
            finally:
                os._exit(code)
        print(endings.get(os.waitstatus_to_exitcode(os.wait()[1]), "crashed"), flush=True)
