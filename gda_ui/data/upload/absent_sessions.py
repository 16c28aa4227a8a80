"""A limit on the memory that the tables of disconnected visitors hold.

Streamlit keeps the last 128 disconnected sessions for `server.disconnectedSessionTTL`, whatever their
size. It cannot tell a sleeping laptop from a closed tab.
"""

import gc
from collections import Counter
from collections.abc import Mapping
from typing import Protocol
from weakref import WeakKeyDictionary

from gda_ui.limits import MAX_DISCONNECTED_BYTES
from gda_ui.streamlit_internals import call_on_event_loop, close_session, is_session_connected


class Upload(Protocol):
    @property
    def memory(self) -> int:
        """About how many bytes its tables hold."""


# Each with its session's id. Only the server's event loop uses it, so it needs no lock.
_uploads: WeakKeyDictionary[Upload, str] = WeakKeyDictionary()


def sessions_to_close(sizes: Mapping[str, int], most_bytes: int) -> list[str]:
    """The fewest sessions to close so that the rest fit. One large table goes before many small ones."""
    kept = sorted(sizes, key=sizes.__getitem__)
    closed = []
    while sum(sizes[session] for session in kept) > most_bytes:
        closed.append(kept.pop())
    return closed


def limit_memory(upload: Upload) -> None:
    """Count these tables as this visitor's, and close the absent sessions that exceed the limit."""
    call_on_event_loop(lambda session_id: _limit_memory(session_id, upload))


def _limit_memory(session_id: str, upload: Upload) -> None:
    _uploads[upload] = session_id
    sizes = Counter[str]()
    for held, session in _uploads.items():
        if not is_session_connected(session):
            sizes[session] += held.memory
    closed = sessions_to_close(sizes, MAX_DISCONNECTED_BYTES)
    for held in [held for held, session in _uploads.items() if session in closed]:
        del _uploads[held]
    for session in closed:
        # The whole session goes, because its fits, downloads and pasted text hold the table too.
        close_session(session)
    if closed:
        # A session refers to itself, and full collections are rare on this server.
        gc.collect()
