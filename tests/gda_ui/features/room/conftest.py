import pytest

from gda_ui.rooms import open_store


@pytest.fixture
def store(tmp_path, monkeypatch):
    """An empty store, which the page uses too."""
    monkeypatch.setenv("GDA_ROOMS", str(tmp_path / "rooms.sqlite3"))
    return open_store()


@pytest.fixture
def key(store):
    return store.open_room("lecturer's browser")
