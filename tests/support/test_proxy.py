"""Latency and outage tests mean nothing unless the proxy really delays and cuts."""

import socket
import socketserver
import threading
import time
from contextlib import suppress

import pytest

from tests.support.proxy import Proxy
from tests.support.server import HOST


class Echo(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            while chunk := self.request.recv(1 << 16):
                self.request.sendall(chunk)


@pytest.fixture
def proxy():
    with socketserver.ThreadingTCPServer((HOST, 0), Echo) as echo:
        threading.Thread(target=echo.serve_forever, args=(0.01,), daemon=True).start()
        with Proxy(echo.server_address[1]) as proxy:
            yield proxy
        echo.shutdown()


def connect(proxy):
    return socket.create_connection((HOST, proxy.port), timeout=10)


def reply(connection, message):
    """The echo, or nothing from a dropped connection."""
    try:
        connection.sendall(message)
        with connection.makefile("rb") as stream:
            return stream.read(len(message))
    except ConnectionError:
        return b""


def test_a_long_message_is_delayed_once_and_counted(proxy):
    proxy.round_trip_ms = 300
    message = bytes(range(256)) * 16_000  # Over 60 chunks: 9 s or more if their delays added up.
    with connect(proxy) as connection:
        start = time.monotonic()
        assert reply(connection, message) == message
        assert 0.28 < time.monotonic() - start < 4
    assert proxy.bytes_to_client == len(message)


def test_nothing_passes_between_cut_and_mend(proxy):
    with connect(proxy) as before:
        assert reply(before, b"a") == b"a"
        proxy.cut()
        assert reply(before, b"b") == b""
    with connect(proxy) as during:
        assert reply(during, b"c") == b""
    proxy.mend()
    with connect(proxy) as after:
        assert reply(after, b"d") == b"d"
