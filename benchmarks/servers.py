"""The servers that the app is measured beside: its first release, and the least that Streamlit can cost."""

import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.server import ROOT, Server

RELEASE = "31af990"


@contextmanager
def released_folder() -> Iterator[Path]:
    """A temporary folder with the files of the release, from this repository's history."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        if subprocess.run(
            ["git", "archive", f"--output={archive}", RELEASE], cwd=ROOT, check=False
        ).returncode:
            raise SystemExit(
                f"This benchmark needs commit {RELEASE}. Run it in a clone with the whole history."
            )
        with zipfile.ZipFile(archive) as files:
            files.extractall(folder)
        yield Path(folder)


@contextmanager
def released_server() -> Iterator[Server]:
    """The release, running with its own settings."""
    with released_folder() as folder, Server(cwd=folder) as server:
        yield server


def floor_server() -> Server:
    """An empty page, with the app's settings. With the query `fragment=1` it has one fragment."""
    return Server("benchmarks/peers/empty.py")


def cpu_seconds(server: Server) -> float:
    """The CPU time that a server has used so far, in all its threads."""
    times = psutil.Process(server.pid).cpu_times()
    return float(times.user + times.system)
