"""Searches or proves each river of a folder once, so that a fresh process can show its peak memory."""

import sys
from pathlib import Path

from benchmarks.rivers import prove, search
from roundsmith import pipeline

if __name__ == "__main__":
    work = {"search": search, "prove": prove}[sys.argv[1]]
    for path in Path(sys.argv[2]).iterdir():
        work(pipeline.read(path).match.rounds[0])
