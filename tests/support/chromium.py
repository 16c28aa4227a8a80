"""The browser of the tests and benchmarks."""

from playwright.sync_api import Browser, Playwright

from dev import find_chromium

# Without these Chromium calls home at every start, which is slow on a closed network.
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


def launch(playwright: Playwright) -> Browser:
    """Start the installed Chromium or Chrome headless, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
