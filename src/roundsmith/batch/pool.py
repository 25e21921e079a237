"""Performing tasks on several cores, with the results in the tasks' own order.

The caller's thread starts on the tasks at once. Workers join in only if the run lasts long enough to repay
starting them.
"""

import os
import sys
import threading
from collections.abc import Callable, Generator, Sequence

from roundsmith.batch.task import Task, lost
from roundsmith.output.folders import tidy_folder
from roundsmith.results import FileResult

# A worker takes about half a second to start, in which time a few dozen ordinary files can be checked.
WORKER_DELAY = 1.0
_MANY_CHECKS = 50
# While one slow file holds up the report, this many later results may wait in memory.
_MOST_WAITING = 256


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    tasks: Sequence[Task], perform_here: Callable[[Task], FileResult], jobs: int
) -> Generator[FileResult, None, None]:
    """Close the generator to stop the workers."""
    pool = _Pool(tasks)
    # A frozen application's executable is not Python.
    can_spawn = sys.executable and not getattr(sys, "frozen", False)
    helpers = [
        threading.Thread(target=pool.drive_a_worker, daemon=True)
        for _ in range(min(jobs, len(tasks)) - 1 if can_spawn else 0)
    ]
    try:
        for helper in helpers:
            helper.start()
        for index in range(len(tasks)):
            yield pool.result(index, perform_here)
    finally:
        pool.stop()
        for helper in filter(threading.Thread.is_alive, helpers):
            helper.join()


class _Pool:
    def __init__(self, tasks: Sequence[Task]) -> None:
        self.tasks = tasks
        self.changed = threading.Condition()
        self.handed_out = self.reported = 0
        self.waiting: dict[int, FileResult] = {}
        self.stopped = False
        self.killers: list[Callable[[], None]] = []

    def result(self, index: int, perform_here: Callable[[Task], FileResult]) -> FileResult:
        """Work on whatever is next, until the result at `index` is in."""
        while True:
            with self.changed:
                # On Windows, Ctrl-C cannot break into a wait that has no timeout.
                while index not in self.waiting and not self._has_work():
                    self.changed.wait(0.1)
                if index in self.waiting:
                    self.reported += 1
                    self.changed.notify_all()
                    return self.waiting.pop(index)
                mine = self._take()
            self._hand_in(mine, perform_here(self.tasks[mine]))

    def drive_a_worker(self) -> None:
        is_plainly_long = len(self.tasks) >= _MANY_CHECKS or self.tasks[0].folder is not None
        with self.changed:
            if self.changed.wait_for(self._is_over, 0 if is_plainly_long else WORKER_DELAY):
                return
        from roundsmith.batch.worker import Worker, WorkerLost

        try:
            worker = Worker()
        except OSError:
            return
        index = None
        try:
            with self.changed:
                self.killers.append(worker.kill)
                if self.stopped:
                    return
            worker.wait_until_ready()
            while (index := self._next_for_worker()) is not None:
                self._hand_in(index, worker.perform(self.tasks[index]))
        except WorkerLost:
            if index is not None:
                self._give_up(index)
        finally:
            worker.close()

    def stop(self) -> None:
        with self.changed:
            self.stopped = True
            self.changed.notify_all()
            for kill in self.killers:
                kill()

    def _give_up(self, index: int) -> None:
        task = self.tasks[index]
        if task.folder is not None:
            tidy_folder(task.folder)
        if not self.stopped:
            self._hand_in(index, lost(task))

    def _next_for_worker(self) -> int | None:
        with self.changed:
            self.changed.wait_for(lambda: self._is_over() or self._has_work())
            return None if self._is_over() else self._take()

    def _is_over(self) -> bool:
        return self.stopped or self.handed_out == len(self.tasks)

    def _has_work(self) -> bool:
        return self.handed_out < min(len(self.tasks), self.reported + _MOST_WAITING)

    def _take(self) -> int:
        self.handed_out += 1
        return self.handed_out - 1

    def _hand_in(self, index: int, result: FileResult) -> None:
        with self.changed:
            self.waiting[index] = result
            self.changed.notify_all()
