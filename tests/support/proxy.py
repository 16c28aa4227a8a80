"""A slow or broken network between the browser and a local server."""

import asyncio
import threading
import time
from concurrent.futures import Future
from typing import Self

from tests.support.server import HOST


class Proxy:
    """A loopback TCP proxy to `port`. It listens from construction until `close` or the end of `with`.

    `round_trip_ms` may be changed, and `bytes_to_client` reset, at any time.
    """

    def __init__(self, port: int, round_trip_ms: float = 0) -> None:
        self.round_trip_ms = round_trip_ms
        self.bytes_to_client = 0
        self._target = port
        self._is_cut = False
        self._connections: set[asyncio.Task[None]] = set()
        # The loop is made in its own thread, because Playwright runs one in the caller's.
        started: Future[int] = Future()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(started)), daemon=True)
        self._thread.start()
        self.port = started.result(timeout=10)
        self.url = f"http://{HOST}:{self.port}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def cut(self) -> None:
        """Drop every connection with the data in flight, and drop new ones as they arrive."""
        self._is_cut = True
        asyncio.run_coroutine_threadsafe(self._drop_all(), self._loop).result(timeout=10)

    def mend(self) -> None:
        self._is_cut = False

    def close(self) -> None:
        if self._thread.is_alive():
            self.cut()
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join(timeout=10)

    async def _serve(self, started: Future[int]) -> None:
        self._loop = asyncio.get_running_loop()
        self._closing = asyncio.Event()
        async with await asyncio.start_server(self._accept, HOST, 0) as listener:
            started.set_result(listener.sockets[0].getsockname()[1])
            await self._closing.wait()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # The port stays bound during a cut, or another process could take it.
        if self._is_cut:
            writer.transport.abort()
            return
        connection = asyncio.create_task(self._relay(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)
        connection.add_done_callback(lambda _: writer.close())

    async def _drop_all(self) -> None:
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    async def _relay(self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        try:
            from_server, to_server = await asyncio.open_connection(HOST, self._target)
        except OSError:
            return
        try:
            async with asyncio.TaskGroup() as tasks:
                for reader, writer in ((from_client, to_server), (from_server, to_client)):
                    # Reading runs ahead of writing, so the delays of successive chunks overlap.
                    in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
                    tasks.create_task(self._receive(reader, in_flight))
                    tasks.create_task(self._deliver(in_flight, writer, counted=writer is to_client))
        except* OSError:
            pass  # One side has gone, and closing tells the other.
        finally:
            to_server.close()

    async def _receive(
        self, reader: asyncio.StreamReader, in_flight: asyncio.Queue[tuple[float, bytes]]
    ) -> None:
        while True:
            chunk = await reader.read(1 << 16)
            in_flight.put_nowait((time.monotonic() + self.round_trip_ms / 2000, chunk))
            if not chunk:
                return

    async def _deliver(
        self, in_flight: asyncio.Queue[tuple[float, bytes]], writer: asyncio.StreamWriter, *, counted: bool
    ) -> None:
        while True:
            due, chunk = await in_flight.get()
            await asyncio.sleep(due - time.monotonic())
            if not chunk:
                writer.write_eof()
                return
            if counted:
                self.bytes_to_client += len(chunk)
            writer.write(chunk)
            await writer.drain()
