"""A job that crashes or never ends costs only itself."""

import asyncio
import os
import time
from functools import partial

import pytest

from roundsmith.batch import worker_pool
from roundsmith.problems import ProblemsFound


async def wanted():
    return False


def run_with_crew(scenario):
    async def main():
        workers = worker_pool.WorkerPool(os.getpid)
        try:
            await scenario(workers)
        finally:
            workers.close()

    asyncio.run(main())


def test_a_crash_is_unproved_and_the_next_job_runs():
    async def scenario(workers):
        for job in (partial(os._exit, 1), partial(int, "no number")):
            with pytest.raises(ProblemsFound) as refused:
                await workers.run(job, wanted)
            assert refused.value.problems[0].code == "unproved"
        first, second = [await workers.run(os.getpid, wanted) for _ in range(2)]
        assert first == second != os.getpid()

    run_with_crew(scenario)


def test_an_endless_job_holds_up_no_other_and_ends_when_it_is_abandoned(monkeypatch):
    monkeypatch.setattr(worker_pool, "_PATIENCE", 0.01)

    async def scenario(workers):
        gone = asyncio.Event()

        async def is_gone():
            return gone.is_set()

        busy = await workers.run(os.getpid, wanted)
        endless = asyncio.create_task(workers.run(partial(time.sleep, 3600), is_gone))
        await asyncio.sleep(0)
        assert await workers.run(os.getpid, wanted) != busy
        gone.set()
        with pytest.raises(ProblemsFound):
            await endless

    run_with_crew(scenario)
