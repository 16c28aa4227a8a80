"""A limit on the memory that the tables of disconnected visitors hold.

Streamlit keeps the last 128 disconnected sessions for `server.disconnectedSessionTTL`, whatever their
size. It cannot tell a sleeping laptop from a closed tab.
"""

import gc
from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol, cast
from weakref import WeakValueDictionary

from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

if TYPE_CHECKING:
    from asyncio import Future

MOST_BYTES = 200 * 2**20


class Upload(Protocol):
    """One visitor's tables."""

    @property
    def memory(self) -> int:
        """About how many bytes they hold."""


# By session id. Only the server's event loop uses it, so it needs no lock.
_uploads: WeakValueDictionary[str, Upload] = WeakValueDictionary()


def sessions_to_close(sizes: Mapping[str, int], most_bytes: int) -> list[str]:
    """The fewest sessions to close so that the rest fit. One large table goes before many small ones."""
    kept = sorted(sizes, key=sizes.__getitem__)
    closed = []
    while sum(sizes[session] for session in kept) > most_bytes:
        closed.append(kept.pop())
    return closed


def limit_memory(upload: Upload) -> None:
    """Count this visitor's tables from now on, and close the absent sessions that exceed the limit."""
    context = get_script_run_ctx()
    if context and Runtime.exists():
        # Sessions may be closed only on the event loop, where none can reconnect in the meantime.
        loop = cast("Future[None]", Runtime.instance().stopped).get_loop()
        loop.call_soon_threadsafe(_limit_memory, context.session_id, upload)


def _limit_memory(session_id: str, upload: Upload) -> None:
    runtime = Runtime.instance()
    _uploads[session_id] = upload
    sizes = {
        session: held.memory for session, held in _uploads.items() if not runtime.is_active_session(session)
    }
    closed = sessions_to_close(sizes, MOST_BYTES)
    for session in closed:
        # The whole session goes, because its fits, downloads and pasted text hold the table too.
        _uploads.pop(session, None)
        runtime.close_session(session)
    if closed:
        # A session refers to itself, and full collections are rare on this server.
        gc.collect()
