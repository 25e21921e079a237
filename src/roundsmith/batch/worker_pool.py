"""Warm worker processes. Each runs one job at a time, so no two proofs ever share a Z3 context."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from roundsmith.batch.worker import Worker, WorkerLost
from roundsmith.problems import ProblemsFound, own_fault, unexpected

Result = TypeVar("Result")
Abandonment = Callable[[], Awaitable[bool]]

_MOST_AT_ONCE = 3
# A job that nobody waits for is left to finish if it is quick, since a new process would take longer.
_PATIENCE = 1.5


class WorkerPool:
    """`warm_up` is each new worker's first job."""

    def __init__(self, warm_up: Callable[[], object]) -> None:
        self._warm_up = warm_up
        self._idle: list[Worker] = []
        self._all: set[Worker] = set()
        self._places = asyncio.Semaphore(_MOST_AT_ONCE)
        self._threads = ThreadPoolExecutor(2 * _MOST_AT_ONCE)
        self._hiring: asyncio.Future[Worker] | None = None

    def hire(self) -> None:
        """Starts a worker ahead of the next job, unless one is ready."""
        if not self._idle and not self._hiring:
            self._hiring = self._in_thread(self._started)

    async def run(self, job: Callable[[], Result], is_abandoned: Abandonment | None = None) -> Result:
        """Raises `ProblemsFound` if the job does, or fails in any other way."""
        async with self._places:
            # A worker may have died while it was idle, so a job gets a second chance in a new one.
            for is_retry in (False, True):
                try:
                    outcome = await self._attempt(job, is_abandoned, is_retry)
                except WorkerLost:
                    self.hire()
                    if is_abandoned and await is_abandoned():
                        break
                else:
                    if isinstance(outcome, ProblemsFound):
                        raise outcome
                    return outcome
        raise ProblemsFound(own_fault("its worker process stopped"))

    def close(self) -> None:
        for worker in list(self._all):
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._all:
            worker.close()

    async def _attempt(
        self, job: Callable[[], Result], is_abandoned: Abandonment | None, is_retry: bool
    ) -> Result | ProblemsFound:
        if self._idle and not is_retry:
            worker = self._idle.pop()
        else:
            hiring, self._hiring = self._hiring or self._in_thread(self._started), None
            worker = await hiring
        running = self._in_thread(partial(worker.call, partial(_guarded, job)))
        is_killed = False
        while not (await asyncio.wait([running], timeout=_PATIENCE if is_abandoned else None))[0]:
            if is_abandoned and (is_killed := await is_abandoned()):
                worker.kill()
                await asyncio.wait([running])
        if is_killed | bool(running.exception()):
            self._all.discard(worker)
            worker.close()
        else:
            self._idle.append(worker)
        return running.result()

    def _started(self) -> Worker:
        self._all.add(worker := Worker())
        worker.wait_until_ready()
        worker.call(partial(_guarded, self._warm_up))
        return worker

    def _in_thread(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work)


def _guarded(job: Callable[[], Result]) -> Result | ProblemsFound:
    try:
        return job()
    except ProblemsFound as refused:
        return ProblemsFound(*refused.problems)
    except Exception as error:
        return ProblemsFound(unexpected(error))
