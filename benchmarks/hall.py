"""One real server on loopback under a class of visitors. Every run is bounded in count and time."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil

from benchmarks.browser import upload_a_large_table
from benchmarks.results import Row
from benchmarks.visitor import Visitor
from tests.support.server import Server

SLIDERS = "benchmarks/peers/sliders.py"


def _spot(number: int) -> tuple[float, float]:
    """A place that is new at each edit, so that no cache can answer."""
    return round(-2 + 3 * (number * 0.6180339 % 1), 5), round(-1 + 2 * (number * 0.7548777 % 1), 5)


def one_edit() -> Iterator[Row]:
    """The server's CPU time and bytes for one finished edit."""

    async def measure(
        server: Server, edit: Callable[[Visitor, int], Awaitable[float]]
    ) -> tuple[float, float]:
        visitor, process = await Visitor.arrive(server.port), psutil.Process(server.pid)
        for number in range(10):
            await edit(visitor, number)
        visitor.received, before = 0, sum(process.cpu_times()[:2])
        for number in range(10, 310):
            await edit(visitor, number)
        await visitor.leave()
        return (sum(process.cpu_times()[:2]) - before) / 300, visitor.received / 300

    with Server() as server:
        cpu, size = asyncio.run(measure(server, lambda visitor, n: visitor.move_mean(*_spot(n))))
    with Server(SLIDERS) as server:
        peer_cpu, peer_size = asyncio.run(
            measure(server, lambda visitor, n: visitor.move_slider(_spot(n)[0]))
        )
    ours = f"{1000 * cpu:.1f} ms of CPU ({cpu / peer_cpu:.2f} of the peer's), {size / 1000:.1f} KB"
    peer = f"sliders and a contour: {1000 * peer_cpu:.1f} ms, {peer_size / 1000:.0f} KB"
    yield Row("One two-class edit on the server", ours, peer)


async def _edit_each_second(
    port: int, count: int, seconds: int, meanwhile: Callable[[], Awaitable[object]] | None = None
) -> list[float]:
    """Every edit's delay, from when it was due. A wrong or foreign picture raises."""
    visitors = [await Visitor.arrive(port, f"name=visitor{n}&name=other") for n in range(count)]
    start, delays = time.perf_counter(), []

    async def work(n: int, visitor: Visitor) -> None:
        for second in range(seconds):
            due = start + second + n / count
            await asyncio.sleep(due - time.perf_counter())
            await visitor.move_mean(*_spot(n * seconds + second))
            delays.append(time.perf_counter() - due)
            if visitor.reply["picture"]["classes"][0]["name"] != f"visitor{n}":
                raise RuntimeError("A visitor saw another's scene.")
        await visitor.leave()

    await asyncio.gather(
        *(work(n, visitor) for n, visitor in enumerate(visitors)), *([meanwhile()] if meanwhile else [])
    )
    return delays


def _delays(work: str, delays: list[float]) -> Row:
    median, p95, worst = np.percentile(delays, (50, 95, 100)).tolist()
    ours = f"median {1000 * median:.0f} ms, p95 {1000 * p95:.0f} ms, worst {1000 * worst:.0f} ms; no errors"
    return Row(work, ours)


def a_class() -> Iterator[Row]:
    """60 visitors, each ending a drag every second."""
    with Server() as server:
        yield _delays(
            "60 visitors, an edit a second each, for 30 s",
            asyncio.run(_edit_each_second(server.port, 60, 30)),
        )


def busy_neighbour() -> Iterator[Row]:
    """30 visitors edit while one more does something slow."""
    with Server() as server:

        async def curves() -> None:
            await (await Visitor.arrive(server.port, "tab=curves", "logistic")).leave()

        delays = asyncio.run(_edit_each_second(server.port, 30, 8, curves))
        yield _delays("30 visitors, beside learning curves", delays)

        # The uploader's browser starts beforehand, as it would be on another computer.
        meeting = threading.Barrier(2, timeout=120)
        with ThreadPoolExecutor(1) as pool:
            upload = pool.submit(upload_a_large_table, server, lambda: (meeting.wait(), meeting.wait()))
            meeting.wait()
            delays = asyncio.run(
                _edit_each_second(server.port, 30, 8, lambda: asyncio.to_thread(meeting.wait))
            )
            upload.result()
        yield _delays("30 visitors, beside a 100,000-row upload", delays)


def memory() -> Iterator[Row]:
    """200 visitors, then 20,000 edits that fill their undo histories, then 20,000 more."""

    async def measure(server: Server) -> list[float]:
        process = psutil.Process(server.pid)
        # Each page's imports and caches count too.
        for page, query in (("fit", ""), ("logistic", "tab=curves"), ("risk", "tab=roc"), ("lessons", "")):
            await (await Visitor.arrive(server.port, query, page)).leave()
        visitors = [await Visitor.arrive(server.port) for _ in range(200)]
        sizes = [process.memory_info().rss / 1e6]
        for turn in range(1, 201):
            for group in range(0, 200, 10):
                edits = (visitors[n].move_mean(*_spot(200 * turn + n)) for n in range(group, group + 10))
                await asyncio.gather(*edits)
            if turn % 100 == 0:
                sizes.append(process.memory_info().rss / 1e6)
        await asyncio.gather(*(visitor.leave() for visitor in visitors))
        return sizes

    with Server() as server:
        connected, full, later = asyncio.run(measure(server))
    yield Row("200 visitors", f"{connected:.0f} MB; {full:.0f} MB with full undo histories")
    yield Row("20,000 more edits after that", f"{later - full:+.1f} MB")
