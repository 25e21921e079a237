import os
import subprocess
import sys
import threading

import pytest

from roundsmith.batch import pool, worker
from roundsmith.batch.task import Options, Task, perform
from tests.cli import matches
from tests.cli.matches import codes, write

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs named pipes")


def here(task):
    return perform(task, lambda step: None)


@pytest.fixture
def tasks(tmp_path):
    texts = [matches.RIVER, matches.UNSOLVABLE, matches.GPS, "game: [", matches.MANY_ANSWERS] * 2
    return [Task(write(tmp_path / f"{n}.yaml", text), Options(spoilers=True)) for n, text in enumerate(texts)]


@pytest.fixture
def workers(monkeypatch):
    """The workers that were started, which they are at once."""
    started = []

    class Watched(worker.Worker):
        def __init__(self):
            super().__init__()
            started.append(self)

    monkeypatch.setattr(pool, "WORKER_DELAY", 0)
    monkeypatch.setattr(worker, "Worker", Watched)
    return started


def test_workers_give_the_same_results_in_the_same_order(tasks, workers, monkeypatch):
    done, enough, real = [], threading.Event(), worker.Worker.perform

    def counted(self, task):
        done.append(real(self, task))
        if len(done) == 5:
            enough.set()
        return done[-1]

    def slowly(task):
        assert enough.wait(60)
        return here(task)

    monkeypatch.setattr(worker.Worker, "perform", counted)
    assert [*pool.in_order(tasks, slowly, jobs=2)] == [here(task) for task in tasks]


@posix_only
@pytest.mark.parametrize("mishap", ["ctrl-c", "crash"])
def test_a_worker_in_mid_task(tasks, workers, tmp_path, mishap):
    os.mkfifo(endless := tmp_path / "endless.yaml")
    tasks = [tasks[0], Task(endless, Options()), tasks[2]]

    def once_the_worker_is_stuck(task):
        if task is tasks[0]:
            pipes.append(endless.open("wb"))
            if mishap == "ctrl-c":
                raise KeyboardInterrupt
            workers[0].kill()
        return here(task)

    pipes = []
    results = pool.in_order(tasks, once_the_worker_is_stuck, jobs=2)
    if mishap == "ctrl-c":
        with pytest.raises(KeyboardInterrupt):
            next(results)
    else:
        first, lost, last = results
        assert (first.ok, lost.ok, codes(lost), last.ok) == (True, False, ["unproved"], True)
    assert workers[0]._process.returncode is not None
    pipes[0].close()


def test_a_worker_that_cannot_start_costs_nothing(tasks, workers, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-such-python")
    assert [*pool.in_order(tasks, here, jobs=2)] == [here(task) for task in tasks]


def test_a_worker_ends_when_its_caller_has_gone():
    command = [sys.executable, "-m", worker.__name__]
    assert subprocess.run(command, input=b"", capture_output=True, timeout=60).returncode == 0
