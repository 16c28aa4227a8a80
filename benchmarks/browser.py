"""What a visitor feels in Chromium: dragging, the first picture, and a large upload."""

import io
import math
import statistics
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.core import general_scene
from benchmarks.results import Row
from benchmarks.servers import released_server
from gda_ui.links.query import join_query
from gda_ui.links.scene_keys import scene_query
from tests.support.chromium import launch
from tests.support.proxy import Proxy
from tests.support.server import Server

_DRAG_SECONDS = 3
_ROUND_TRIP_MS = 150
_STARTS = 7
# Notes each frame in which the watched element changed, and how long after the last pointer event
# that frame was finished. A task posted from a frame's callbacks runs once it has been painted.
_WATCH = """(watched) => {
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
  }).observe(watched, { childList: true, subtree: true, attributeFilter: ["d", "points"] });
}"""


def _page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(60_000)
    return page


class _Drag(NamedTuple):
    """A handle to circle, and the element whose changes count as pictures."""

    work: str
    address: str
    handle: str = "[data-testid=mean-0]"
    watched: str = "[data-testid=stage] > svg:last-of-type"
    on_phone: bool = False


def _scene_address(count: int) -> str:
    return f"/?{join_query(scene_query(general_scene(count)))}"


_DRAGS = (
    _Drag("Dragging, 2 classes", _scene_address(2)),
    _Drag("Dragging, 8 classes", _scene_address(8)),
    _Drag("Dragging, 2 classes, on a phone with the CPU slowed 4 times", _scene_address(2), on_phone=True),
    _Drag(
        "The ROC curve and its point during a drag",
        "/risk?tab=roc",
        watched=".gda-roc, .js-plotly-plot:visible",  # The release draws it with Plotly.
    ),
    _Drag("The slice during a drag", "/risk?tab=slice", watched=".js-plotly-plot:visible"),
    _Drag(
        "The sigmoids during a drag",
        "/logistic?tab=sigmoid&data=drawn&point=-3,-1,1&point=-3,1,1&point=1,-1,1&point=1,1,1"
        "&point=-1,0,2&point=-1,2,2&point=3,0,2&point=3,2,2",
        handle=".gda-point-handle",
        watched=".js-plotly-plot:visible",
    ),
)
_SLIDER = _Drag("A slider", "/", "[data-testid=stSliderThumbValue] >> xpath=..", ".stPlotlyChart")


def _measure(browser: Browser, server: Server, drag: _Drag) -> str:
    """Pictures a second while the handle is circled, and the median time from pointer to paint."""
    with Proxy(server.port, _ROUND_TRIP_MS) as proxy, _page(browser) as page:
        if drag.on_phone:
            page.set_viewport_size({"width": 390, "height": 844})
        page.goto(proxy.url + drag.address)
        watched, handle = page.locator(drag.watched).first, page.locator(drag.handle).first
        watched.wait_for(state="attached")
        page.wait_for_timeout(2000)
        if drag.on_phone:
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        box = handle.bounding_box()
        if box is None:
            raise RuntimeError(f"{drag.handle} is not on the page.")
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        watched.evaluate(_WATCH)
        start, radius = time.perf_counter(), 45 if drag.on_phone else 90
        while (elapsed := time.perf_counter() - start) < _DRAG_SECONDS:
            page.mouse.move(x + radius * math.sin(4 * elapsed), y + radius * (1 - math.cos(4 * elapsed)))
        lags = page.evaluate("seen.lags")
        page.mouse.up()
    if not lags:
        return "no picture until release"
    return f"{len(lags) / _DRAG_SECONDS:.0f} pictures a second, {statistics.median(lags):.0f} ms to paint"


def dragging() -> Iterator[Row]:
    """The plot and the charts that follow it, beside the release and beside sliders."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        with Server() as server, released_server() as released:
            for drag in _DRAGS:
                ours, peer = (_measure(browser, own, drag) for own in (server, released))
                yield Row(drag.work, ours, f"the release: {peer}")
        with Server("benchmarks/peers/sliders.py") as sliders:
            peer = _measure(browser, sliders, _SLIDER)
        yield Row("Dragging one of Streamlit's sliders instead", "", f"sliders and a contour: {peer}")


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
