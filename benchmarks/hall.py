"""One edit beside an app of sliders, and the memory that a class of visitors takes."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator

import psutil

from benchmarks.results import Row
from benchmarks.visitor import Visitor, new_place
from tests.support.server import Server

SLIDERS = "benchmarks/peers/sliders.py"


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
        cpu, size = asyncio.run(measure(server, lambda visitor, n: visitor.move_mean(*new_place(n))))
    with Server(SLIDERS) as server:
        peer_cpu, peer_size = asyncio.run(
            measure(server, lambda visitor, n: visitor.move_slider(new_place(n)[0]))
        )
    ours = f"{1000 * cpu:.1f} ms of CPU ({cpu / peer_cpu:.2f} of the peer's), {size / 1000:.1f} KB"
    peer = f"sliders and a contour: {1000 * peer_cpu:.1f} ms, {peer_size / 1000:.0f} KB"
    yield Row("One two-class edit on the server", ours, peer)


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
                edits = (visitors[n].move_mean(*new_place(200 * turn + n)) for n in range(group, group + 10))
                await asyncio.gather(*edits)
            if turn % 100 == 0:
                sizes.append(process.memory_info().rss / 1e6)
        await asyncio.gather(*(visitor.leave() for visitor in visitors))
        return sizes

    with Server() as server:
        connected, full, later = asyncio.run(measure(server))
    yield Row("200 visitors", f"{connected:.0f} MB; {full:.0f} MB with full undo histories")
    yield Row("20,000 more edits after that", f"{later - full:+.1f} MB")
