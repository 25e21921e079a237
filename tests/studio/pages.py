"""What a host does on the page."""

import json
from urllib.parse import quote

from click.testing import CliRunner

from roundsmith.cli import main


def visit(page, server, view, path):
    page.goto(f"{server.address}#{view}/{quote(path.name)}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def box(page, label):
    return page.get_by_label(label, exact=True)


def verdict(page):
    return page.get_by_role("region", name="Verdict")


def clipboard(page):
    return page.evaluate("() => navigator.clipboard.readText()")


def replayed(match):
    """What the `replay` command makes of the log that the studio kept."""
    log = match.with_suffix(".log")
    result = CliRunner().invoke(main, ["replay", str(match), str(log), "--format", "json"])
    return json.loads(result.stdout)
