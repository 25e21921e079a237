"""`roundsmith studio`."""

from contextlib import suppress
from pathlib import Path

import click

from roundsmith.cli import options, terminal


@click.command("studio")
@click.argument("path", type=click.Path(exists=True, path_type=Path), default=".")
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Listen on this port. By default, a free one."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options.time_limit_option
def command(path: Path, port: int | None, no_browser: bool, time_limit: float) -> None:
    """Write and run matches on a page in your browser. Only this computer can reach it.

    PATH is a folder of matches, or one match file. By default it is the current folder.

    \b
    Examples:
      roundsmith studio
      roundsmith studio final.yaml
    """
    import threading
    import webbrowser

    from roundsmith.studio.server import listen, serve

    def announce(address: str) -> None:
        terminal.say(f"The studio is at {address}")
        terminal.say("Keep this window open while you use it. Press Ctrl+C here to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    try:
        listener = listen(port)
    except OSError as error:
        raise click.UsageError(f"Port {port} cannot be used: {error.strerror}. Leave out --port.") from None
    with listener, suppress(KeyboardInterrupt):
        serve(path, listener, time_limit, announce)
