"""The SQLite file of the rooms. Every use is one short transaction, so several processes can share it."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from gda import InputError
from gda.messages import Message

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"GDAR")
_WAIT_SECONDS = 10
_TABLES = (
    """CREATE TABLE rooms (
        code TEXT PRIMARY KEY, secret_hash BLOB NOT NULL, browser_hash BLOB NOT NULL, expires REAL NOT NULL
    ) WITHOUT ROWID""",
    """CREATE TABLE rounds (
        code TEXT REFERENCES rooms ON DELETE CASCADE, number INTEGER,
        question TEXT NOT NULL, attempt INTEGER NOT NULL, state TEXT NOT NULL,
        PRIMARY KEY (code, number)
    )""",
    """CREATE TABLE answers (
        code TEXT, number INTEGER, browser_hash BLOB, answer TEXT NOT NULL,
        PRIMARY KEY (code, number, browser_hash),
        FOREIGN KEY (code, number) REFERENCES rounds ON DELETE CASCADE
    ) WITHOUT ROWID""",
    """CREATE TABLE wrong_codes (
        browser_hash BLOB, code TEXT, expires REAL NOT NULL, PRIMARY KEY (browser_hash, code)
    ) WITHOUT ROWID""",
    "CREATE INDEX wrong_codes_by_expiry ON wrong_codes (expires)",
)

_BUSY = Message("The server is busy, and nothing was saved. Try again in a moment.")

_log = logging.getLogger(__name__)
# SQLite makes a waiting writer sleep and try again, which is slow and unfair when a hall answers at once.
_writing = threading.Lock()


class StoreError(InputError):
    """The file cannot be used. Nothing was changed."""


@contextmanager
def transaction(path: Path, *, writes: bool) -> Iterator[sqlite3.Connection]:
    """A connection whose changes are all saved at the end, or none of them. A missing file is created."""
    try:
        path = _with_folder(path)
        with (
            _turn_to_write() if writes else nullcontext(),
            closing(sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)) as connection,
        ):
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA secure_delete = ON")
            _check_format(connection)
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield connection
            connection.execute("COMMIT")
    except (OSError, sqlite3.Error) as error:
        # The path is for whoever runs the server, not for visitors.
        _log.warning("The rooms in %s cannot be used: %s. GDA_ROOMS sets another path.", path, error)
        raise _store_error(error) from error


def _with_folder(path: Path) -> Path:
    try:
        path = path.expanduser()
    except RuntimeError as error:
        raise OSError("there is no home folder") from error
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


@contextmanager
def _turn_to_write() -> Iterator[None]:
    if not _writing.acquire(timeout=_WAIT_SECONDS):
        raise StoreError(_BUSY)
    try:
        yield
    finally:
        _writing.release()


def _check_format(connection: sqlite3.Connection) -> None:
    if _is_empty(connection):
        connection.execute("BEGIN IMMEDIATE")
        # Another process may have made the tables while this one waited.
        if _is_empty(connection):
            for statement in _TABLES:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        connection.execute("COMMIT")
    if connection.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
        raise sqlite3.DatabaseError("it is another program's database")
    if connection.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
        raise StoreError(
            "The rooms were saved by a newer GDA Explorer. Ask whoever runs this server to update it."
        )


def _is_empty(connection: sqlite3.Connection) -> bool:
    return connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def _store_error(error: OSError | sqlite3.Error) -> StoreError:
    if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
        return StoreError(_BUSY)
    if isinstance(error, OSError | sqlite3.OperationalError):
        return StoreError(
            "Rooms are not available, because the server cannot write their file. Ask whoever runs it to "
            "free some space, or to set GDA_ROOMS to a path that it can write. The other pages still work."
        )
    return StoreError(
        "Rooms are not available, because their file is damaged or is not a file of rooms. Ask whoever runs "
        "this server to move it away, or to set GDA_ROOMS to another path. The other pages still work."
    )
