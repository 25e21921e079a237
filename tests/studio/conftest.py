import os
import shutil

import pytest

from tests.studio.server import Server

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
_PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One studio for all tests, each of which uses files of its own."""
    with Server(tmp_path_factory.mktemp("studio")) as running:
        yield running


@pytest.fixture
def put(server, request):
    """Writes a match into the studio's folder, and gives its path."""

    def write(content, ending=".yaml"):
        stem = "".join(letter for letter in request.node.name if letter.isalnum())[:100]
        path = server.path / f"{stem}{ending}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if not found:
        (pytest.fail if os.environ.get("ROUNDSMITH_NEEDS_BROWSER") else pytest.skip)(
            "The browser tests need chromium on PATH."
        )
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=_FLAGS.split())


@pytest.fixture
def page(browser):
    """A 1280 px window. A script error, or anything that the page's policy blocks, fails the test."""
    context = browser.new_context(
        viewport={"width": 1280, "height": 800}, permissions=["clipboard-read", "clipboard-write"]
    )
    context.set_default_timeout(_PATIENCE_MS)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    yield page
    overflow = page.evaluate("() => document.documentElement.scrollWidth - innerWidth")
    context.close()
    assert (faults, overflow) == ([], 0)
