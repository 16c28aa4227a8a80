"""A real Streamlit server in a child process."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Self

ROOT = Path(__file__).resolve().parents[2]
HOST = "127.0.0.1"
START_SECONDS = 60
STOP_SECONDS = 5


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """`streamlit run script` on a free loopback port, which it keeps across restarts.

    A `command` takes the place of `streamlit run script`, and must accept Streamlit's flags.
    """

    def __init__(
        self,
        script: str | Path = "app.py",
        flags: Sequence[str] = (),
        *,
        command: Sequence[str | Path] | None = None,
        cwd: Path = ROOT,
        base: str = "",
    ) -> None:
        self.port = free_port()
        self._base = base
        self.url = f"http://{HOST}:{self.port}{base}"
        self._command = [
            *(command or (sys.executable, "-m", "streamlit", "run", script)),
            f"--server.address={HOST}",
            f"--server.port={self.port}",
            "--server.headless=true",
            "--browser.gatherUsageStats=false",
            f"--server.baseUrlPath={base}",
            *flags,
        ]
        self._cwd = cwd
        self._process: subprocess.Popen[bytes] | None = None
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log_file = Path(self._folder.name, "server.log")
        self._log_file.touch()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self._folder.cleanup()

    @property
    def pid(self) -> int:
        if self._process is None:
            raise RuntimeError("The server is not running.")
        return self._process.pid

    @property
    def log(self) -> str:
        """All that the server has printed, over every start. Gone after the `with` block."""
        return self._log_file.read_text(encoding="utf-8", errors="replace")

    def start(self) -> None:
        """Return once the server answers. Does nothing to one that is running."""
        if self._process is not None:
            return
        with self._log_file.open("ab") as log:
            self._process = subprocess.Popen(
                self._command, cwd=self._cwd, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        deadline = time.monotonic() + START_SECONDS
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.02)

    def stop(self) -> None:
        if self._process is None:
            return
        self._process.terminate()
        try:
            self._process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._process = None

    def restart(self) -> None:
        self.stop()
        self.start()

    def _answers(self) -> bool:
        try:
            with closing(HTTPConnection(HOST, self.port, timeout=2)) as connection:
                connection.request("GET", f"{self._base}/_stcore/health")
                return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False
