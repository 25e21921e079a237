"""What a host does on the page."""

import json
from urllib.parse import quote

from click.testing import CliRunner
from playwright.sync_api import expect

from roundsmith.cli import main


def visit(page, server, view, path):
    page.goto(f"{server.address}#{view}/{quote(path.name)}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def section(page, name):
    return button(page.get_by_role("navigation", name="Parts of the match"), name)


def box(page, label):
    return page.get_by_label(label, exact=True)


def verdict(page):
    return page.get_by_role("region", name="Verdict")


def save(page):
    page.keyboard.press("Control+s")
    expect(button(page, "Saved")).to_be_visible()


def paste(page, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+v")


def clipboard(page):
    return page.evaluate("() => navigator.clipboard.readText()")


def replayed(match):
    """What the `replay` command makes of the log that the studio kept."""
    log = match.with_suffix(".log")
    result = CliRunner().invoke(main, ["replay", str(match), str(log), "--format", "json"])
    return json.loads(result.stdout)
