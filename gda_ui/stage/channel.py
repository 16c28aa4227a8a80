"""The server's end of the conversation with one browser's stage. It needs no Streamlit.

The browser numbers its edits and repeats each until it is acknowledged, so none is lost or
applied twice, whatever happens to the connection.
"""

import json
import secrets
import threading
from collections.abc import Mapping
from typing import Any

from gda import InputError
from gda_ui.links.query import join_query, split_query
from gda_ui.stage.board import Board, Bulk
from gda_ui.stage.edits import EndDrag, LoadStorage, OpenLink, Refresh, read_edit
from gda_ui.stage.old_edits import upgraded
from gda_ui.stage.old_picture import old_picture
from gda_ui.storage import Storage

_MOST_EDITS = 200
_MOST_REFUSALS = 24


class Channel:
    """What has been acknowledged, and what is known of the browser's stage."""

    def __init__(self) -> None:
        # A browser that meets a new id knows that the server has lost its scene, and sends it.
        self.session = secrets.token_hex(4)
        self.acknowledged = 0
        self.aspect = 1.35
        self.at_rest = True
        # The board's link just after a query was opened. The browser writes the address when it differs.
        self.opened: str | None = None
        self.page_url = ""
        self.storage = Storage()
        # A run that Streamlit has cancelled may still be applying edits when the next one starts.
        self._lock = threading.Lock()
        self._bad_link = ("", "")
        self._held: Mapping[str, Any] = {}
        self._refusals: dict[int, str] = {}

    def open_link(self, board: Board, text: str) -> None:
        """Adopt the address bar's query. If it is bad, say so and leave it there to be mended."""
        fault = ""
        try:
            board.open(split_query(text))
        except InputError as error:
            fault = f"This link could not be opened. {error}"
        self.at_rest = True
        self.opened = join_query(board.query())
        self._bad_link = fault, self.opened

    def notice_for(self, board: Board) -> str:
        """What is wrong with the link in the address bar, until a change replaces it."""
        fault, shown_instead = self._bad_link
        if fault and shown_instead != join_query(board.query()):
            self._bad_link = "", ""
        return self._bad_link[0]

    def receive(self, board: Board, message: object) -> None:
        """Apply the message's new edits to the board."""
        if isinstance(message, Mapping):
            with self._lock:
                self._receive(board, message)

    def _receive(self, board: Board, message: Mapping[str, Any]) -> None:
        edits, aspect, held = message.get("edits"), message.get("aspect"), message.get("held")
        if (message.get("session"), message.get("board")) != (self.session, board.name):
            return
        if isinstance(aspect, int | float) and 0.01 < aspect < 100:
            self.aspect = aspect
        if isinstance(url := message.get("url"), str):
            self.page_url = url
        self._held = held if isinstance(held, Mapping) else {}
        for entry in edits[:_MOST_EDITS] if isinstance(edits, list) else []:
            number = entry.get("seq") if isinstance(entry, Mapping) else None
            if isinstance(number, int) and number > self.acknowledged:
                self.acknowledged = number
                self._apply(board, entry)
        # After the edits, as stored items among them can be older than the changes confirmed here.
        if isinstance(saved := message.get("saved"), int):
            self.storage.confirm(saved)

    def _apply(self, board: Board, entry: Mapping[str, Any]) -> None:
        try:
            match read_edit(upgraded(entry)):
                case OpenLink(query):
                    self.open_link(board, query)
                case LoadStorage(session, last_saved, items):
                    # Items that were read for an earlier session are sent again for this one.
                    if session == self.session:
                        self.storage.confirm(last_saved)
                        self.storage.load(items)
                case Refresh():
                    pass
                case EndDrag():
                    self.at_rest = True
                case edit:
                    self.at_rest = edit.final
                    board.apply(edit)
        except InputError as error:
            recent = list(self._refusals.items())[1 - _MOST_REFUSALS :]
            self._refusals = dict([*recent, (self.acknowledged, str(error))])

    def reply(self, board: Board, link: str) -> bytes:
        """The board's picture, as the browser's stage takes it."""
        picture = old_picture(board.picture(self.aspect, at_rest=self.at_rest))
        bulk = {
            name: {"version": part.version}
            | ({} if self._held.get(name) == part.version else {"data": part.make()})
            for name, part in picture.items()
            if isinstance(part, Bulk)
        }
        reply = {
            "session": self.session,
            "board": board.name,
            "ack": self.acknowledged,
            "aspect": self.aspect,
            "link": link,
            "opened": self.opened,
            "atRest": self.at_rest,
            "knowsUrl": bool(self.page_url),
            "refusals": self._refusals,
            "storage": self.storage.reply(),
            "bulk": bulk,
            "picture": {name: part for name, part in picture.items() if name not in bulk},
        }
        # Bytes, because Streamlit imports pandas to send a dict.
        return json.dumps(reply, allow_nan=False, ensure_ascii=False, separators=(",", ":")).encode(
            errors="replace"
        )
