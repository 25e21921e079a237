import asyncio
import inspect
import os

import pytest

from roundsmith.batch.worker_pool import WorkerPool
from roundsmith.bot import jobs
from tests.bot.night import Night


@pytest.fixture(scope="session")
def workers():
    pool = WorkerPool(jobs.warm_up)
    yield pool
    pool.close()


@pytest.fixture
def night(tmp_path, workers, monkeypatch):
    """No test here cuts the power, so none need wait for the disk."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    return Night(tmp_path, workers)


def pytest_pyfunc_call(pyfuncitem):
    """A test that is a coroutine runs with its `night` open."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}

    async def run():
        async with arguments["night"].opened():
            await test(**arguments)

    asyncio.run(run())
    return True
