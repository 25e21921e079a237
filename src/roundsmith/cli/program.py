"""What surrounds every command: loading it only when it is used, and ending without a traceback."""

import atexit
import gc
import io
import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any

import click

from roundsmith.cli.interrupts import INTERRUPTED, Interrupts


class Program(click.Group):
    def __init__(self, name: str, summaries: Mapping[str, str], help: str, epilog: str) -> None:
        settings = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
        super().__init__(name, help=help, epilog=epilog, context_settings=settings)
        self.summaries = summaries
        self.interrupts = Interrupts()

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Run as the whole process."""
        self.interrupts.take_over()
        for stream in (sys.stdout, sys.stderr):
            # A Windows pipe would get a code page, which has no emoji.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="namereplace")
        # Most objects come from imports and never die. Sweeping them takes longer than most proofs do.
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)
        try:
            return super().__call__(*args, **kwargs)
        except OSError as error:
            # The program's own help is printed before `invoke` is reached.
            from roundsmith.cli.terminal import explain_failure

            sys.exit(explain_failure(error))

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.summaries)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.summaries:
            return None
        command: click.Command = import_module(f"{__package__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.summaries and not ctx.resilient_parsing:
            from roundsmith.text.phrasing import listed, nearest, quoted

            similar = nearest(args[0], self.summaries)
            advice = f'Did you mean "{similar}"?' if similar else f"Type {listed(self.summaries, 'or')}."
            ctx.fail(f"There is no command called {quoted(args[0])}. {advice}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(self.summaries.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except KeyboardInterrupt:
            self.interrupts.announce()
            ctx.exit(INTERRUPTED)
        except Exception as error:
            from roundsmith.cli.terminal import explain_failure

            ctx.exit(explain_failure(error))
