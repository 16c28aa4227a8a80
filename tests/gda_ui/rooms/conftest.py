import pytest

from gda_ui.rooms import RoomStore


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def store(tmp_path):
    """An empty store whose time is `store.clock.now`."""
    return RoomStore(tmp_path / "new folder" / "rooms.sqlite3", Clock())


@pytest.fixture
def key(store):
    return store.open_room("lecturer's browser")
