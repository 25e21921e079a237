"""Prints the table on stdout, and each case's own figures on stderr as it goes."""

import compileall
import os
import platform
import tempfile
import time
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import click

import roundsmith
from benchmarks.measuring import Bench, Disagreement, note
from benchmarks.table import Row, markdown
from roundsmith.problems import ProblemsFound

SECTIONS = (
    "search",
    "proof",
    "memory",
    "grids",
    "reading",
    "commands",
    "scaling",
    "referee",
    "generate",
    "suggest",
    "patterns",
    "learner",
    "studio",
    "bot",
)
_PACKAGES = ("roundsmith", "z3-solver", "clingo", "check-jsonschema", "pillow", "click")


@click.command(epilog=f"The sections are {', '.join(SECTIONS)}.")
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS), metavar="[SECTION]...")
@click.option("--quick", is_flag=True, help="Fewer cases and repeats: rough figures in under a minute.")
@click.option(
    "--seeds", type=click.IntRange(min=1), help="How many matches to generate. By default 20, or 1 if quick."
)
def main(sections: tuple[str, ...], quick: bool, seeds: int | None) -> None:
    """Measure Roundsmith beside its peers. The exit code is 1 if their answers differ."""
    cores = _pin()
    # An installed wheel has its bytecode, as the peers do, even where Python is told to write none.
    for package in (Path(roundsmith.__file__).parent, Path(__file__).parent):
        compileall.compile_dir(package, quiet=1)
    rows: list[Row] = []
    failed: list[str] = []
    with tempfile.TemporaryDirectory(prefix="roundsmith-bench-") as scratch:
        bench = Bench(Path(scratch), quick, range(1, (seeds or (1 if quick else 20)) + 1))
        for name in sections or SECTIONS:
            note(f"{name}:")
            started = time.monotonic()
            try:
                rows += import_module(f"benchmarks.sections.{name}").rows(bench)
            except (Disagreement, ProblemsFound) as error:
                note(str(error))
                failed.append(name)
                rows.append(Row(f"The rest of `{name}`", "", "a wrong answer or a failure", met=False))
            note(f"{name} took {time.monotonic() - started:.0f} s\n")
    packages = ", ".join(f"{package} {version(package)}" for package in _PACKAGES)
    click.echo(f"{'Quick' if quick else 'Full'} run, in CPU time, {cores}: {_processor()}.")
    click.echo(f"{platform.system()}, Python {platform.python_version()}, {packages}.\n")
    click.echo(markdown(rows))
    if failed:
        raise click.ClickException(f"For the reasons above, these did not finish: {', '.join(failed)}.")


def _pin() -> str:
    """Every process that is started later inherits the core."""
    if not hasattr(os, "sched_setaffinity"):
        return "not pinned to a core"
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    return "on one core"


def _processor() -> str:
    facts = Path("/proc/cpuinfo")
    lines = facts.read_text().splitlines() if facts.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
