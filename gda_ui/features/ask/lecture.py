"""The room that this browser runs. Its key is in the browser's storage, and never in a link."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from gda import InputError
from gda_ui.rooms import NoRoomError, Question, Results, RoomKey, RoomStore, Round, StoreError
from gda_ui.stage import Storage

_ENTRY = "rooms", "lecturer"


class RoundResults(NamedTuple):
    round: Round
    results: Results


class Lecture:
    """It reads the room once after each `refresh`, so that all parts of a page agree."""

    def __init__(self, store: RoomStore, storage: Storage) -> None:
        self.store, self._storage = store, storage
        self._read_with: RoomKey | None = None  # None when the room must be read again
        self._live_key: RoomKey | None = None
        self._rounds: list[RoundResults] = []
        self._problem = ""

    @property
    def is_ready(self) -> bool:
        """Whether the browser's storage has arrived. Until then, a room that it has is not known."""
        return self._storage.browser_id() is not None

    @property
    def key(self) -> RoomKey | None:
        """The key of the room, if there is one that has not ended."""
        self._read()
        return self._live_key

    @property
    def rounds(self) -> list[RoundResults]:
        """The rounds of the room's present question, the earliest first."""
        self._read()
        return self._rounds

    @property
    def problem(self) -> str:
        """A Message on why the room cannot be read, or an empty text."""
        self._read()
        return self._problem

    @property
    def last_link(self) -> str:
        """The query that names the room's present question."""
        return self._stored("question")

    def refresh(self) -> None:
        """Call this before the stage is drawn, because the stage carries the request for the browser's id."""
        self._storage.browser_id()
        self._read_with = None

    def ask(self, question: Question, link: str) -> None:
        """Open a round, and a room first if there is none."""
        browser = self._storage.browser_id()
        if browser is None:
            raise InputError("The page is still loading. Try again in a moment.")
        self.refresh()
        key = self.key
        if key is None:
            key = self.store.open_room(browser)
            if not self._keep(key, ""):
                self.store.end_room(key)
                raise InputError("This browser’s storage is full. Clear your drawing or your answers first.")
        self.store.ask(key, question)
        self._keep(key, link)

    def close(self, asked: Round) -> None:
        self._change(self.store.close, asked)

    def reopen(self, asked: Round) -> None:
        self._change(self.store.reopen, asked)

    def reveal(self, asked: Round) -> None:
        self._change(self.store.reveal, asked)

    def _change(self, change: Callable[[RoomKey, int], None], asked: Round) -> None:
        if key := self.key:
            self.refresh()
            change(key, asked.number)

    def end(self) -> None:
        """Delete the room with its answers."""
        if key := self.key:
            with suppress(NoRoomError):
                self.store.end_room(key)
        self._storage.remove(*_ENTRY)

    def _keep(self, key: RoomKey, link: str) -> bool:
        self.refresh()
        return self._storage.write(*_ENTRY, {"code": key.code, "secret": key.secret, "question": link})

    def _stored(self, field: str) -> str:
        entry = self._storage.read(*_ENTRY)
        value = entry.get(field) if isinstance(entry, dict) else None
        return value if isinstance(value, str) else ""

    def _stored_key(self) -> RoomKey | None:
        code = self._stored("code")
        return RoomKey(code, self._stored("secret")) if code.isdecimal() else None

    def _read(self) -> None:
        key = self._stored_key()
        if key is None:
            self._live_key, self._rounds, self._problem = None, [], ""
        elif key != self._read_with:
            self._read_room(key)
        self._read_with = key

    def _read_room(self, key: RoomKey) -> None:
        try:
            found = self.store.current_answers(key)
        except NoRoomError as error:
            # Last week's room needs no notice, but one that ends during this visit does.
            self._problem = error.message if self._live_key == key else self._problem
            self._live_key, self._rounds = None, []
        except StoreError as error:
            # The room may still be there, so a new one must not replace its key.
            self._live_key, self._problem = key, error.message
        else:
            # Results hold the exact errors, which are too slow to compute again for each picture.
            known = {results: results for _, results in self._rounds}
            fresh = [(asked, Results(asked.question, answers)) for asked, answers in found]
            self._rounds = [RoundResults(asked, known.get(results, results)) for asked, results in fresh]
            self._live_key, self._problem = key, ""
