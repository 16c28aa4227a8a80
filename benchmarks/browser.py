"""What a visitor feels in Chromium: dragging, the first picture, and a large upload."""

import io
import math
import statistics
import time
from collections.abc import Callable, Iterator

import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.core import general_scene
from benchmarks.results import Row
from gda_ui.links.query import join_query
from gda_ui.links.scene_keys import scene_query
from tests.support.chromium import launch
from tests.support.proxy import Proxy
from tests.support.server import Server

_DRAG_SECONDS = 3
_STARTS = 7
# Notes each frame in which the watched element changed, and how long after the last pointer event
# that frame was finished. A task posted from a frame's callbacks runs once it has been painted.
_WATCH = """(selector) => {
  const seen = (window.seen = { lags: [], pointer: 0, used: 0 });
  const note = (event) => (seen.pointer = event.timeStamp);
  for (const type of ["pointermove", "pointerup"]) addEventListener(type, note, true);
  new MutationObserver(() => {
    const since = seen.pointer;
    if (since === seen.used) return;
    seen.used = since;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => seen.lags.push(performance.now() - since);
    port2.postMessage(0);
  }).observe(document.querySelector(selector), { childList: true, subtree: true, attributeFilter: ["d"] });
}"""


def _page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(60_000)
    return page


def _drag(page: Page, handle: str, watched: str) -> tuple[float, float]:
    """Pictures a second while the handle is circled, and the median ms from pointer to paint."""
    page.wait_for_selector(watched, state="attached")
    page.wait_for_timeout(3000)
    box = page.locator(handle).first.bounding_box()
    if box is None:
        raise RuntimeError(f"{handle} is not on the page.")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.evaluate(_WATCH, watched)
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < _DRAG_SECONDS:
        page.mouse.move(x + 90 * math.sin(4 * elapsed), y + 90 * (1 - math.cos(4 * elapsed)))
    during = page.evaluate("seen.lags.length")
    page.mouse.up()
    page.wait_for_function("seen.lags.length")
    return during / _DRAG_SECONDS, statistics.median(page.evaluate("seen.lags"))


def dragging() -> Iterator[Row]:
    """The stage and the peer's slider, near and far from the server."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        for delay in (0, 150):
            with (
                Server("benchmarks/peers/sliders.py") as server,
                Proxy(server.port, delay) as proxy,
                _page(browser) as page,
            ):
                page.goto(proxy.url)
                rate, lag = _drag(page, "[data-testid=stSliderThumbValue] >> xpath=..", ".stPlotlyChart")
            peer = f"sliders and a contour: {rate:.0f} a second, {lag:.0f} ms after release"
            for count in (2, 8):
                with Server() as server, Proxy(server.port, delay) as proxy, _page(browser) as page:
                    page.goto(f"{proxy.url}/?{join_query(scene_query(general_scene(count)))}")
                    rate, lag = _drag(page, "[data-testid=mean-0]", "[data-testid=stage] > svg:last-of-type")
                ours = f"{rate:.0f} pictures a second, {lag:.0f} ms to paint"
                work = f"Dragging, {count} classes, {delay} ms round trip"
                yield Row(work, ours, peer)


def cold_start() -> Iterator[Row]:
    """From launching the server to the first picture in a browser with nothing cached."""
    apps = {"app.py": "[data-boundary] path", "benchmarks/peers/one_line.py": "[data-testid=stMarkdown] p"}
    times: dict[str, list[float]] = {script: [] for script in apps}
    with sync_playwright() as playwright, launch(playwright) as browser:
        for _ in range(_STARTS):
            for script, picture in apps.items():
                with _page(browser) as page:
                    start = time.perf_counter()
                    with Server(script) as server:
                        page.goto(server.url, wait_until="commit")
                        page.wait_for_function("(picture) => document.querySelector(picture)", arg=picture)
                        times[script].append(time.perf_counter() - start)
    ours, peer = map(statistics.median, times.values())
    yield Row(
        "Cold start to the first picture",
        f"{ours:.2f} s, {ours / peer:.2f}× the peer's",
        f"a one-line app: {peer:.2f} s",
    )


def upload_a_large_table(server: Server, ready: Callable[[], object] = tuple) -> float:
    """Seconds that the app takes to read, fit and show 100,000 rows of 10 features.

    `ready` is called once the browser is up, just before the upload.
    """
    random, table = np.random.default_rng(0), io.BytesIO()
    y = random.integers(3, size=100_000)
    rows = np.column_stack([random.standard_normal((len(y), 10)) + y[:, None], y])
    np.savetxt(table, rows, ["%.4f"] * 10 + ["%d"], ",", header="a,b,c,d,e,f,g,h,i,j,class", comments="")
    with sync_playwright() as playwright, launch(playwright) as browser, _page(browser) as page:
        page.goto(f"{server.url}/fit")
        page.get_by_role("button", name="Open a table").click()
        field = page.get_by_role("dialog").locator("input[type=file]").first
        field.wait_for(state="attached")
        page.wait_for_timeout(1000)
        ready()
        start = time.perf_counter()
        field.set_input_files({"name": "large.csv", "mimeType": "text/csv", "buffer": table.getvalue()})
        page.get_by_role("button", name="Use this table").click()
        page.wait_for_function("document.querySelector('.gda-verdict').textContent.includes('100,000')")
        return time.perf_counter() - start


def large_upload() -> Iterator[Row]:
    """The same, on a server with nothing else to do."""
    with Server() as server:
        seconds = statistics.median(upload_a_large_table(server) for _ in range(3))
    yield Row("100,000 × 10 uploaded, read, fitted and shown", f"{seconds:.1f} s")
