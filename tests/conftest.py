import pytest
from hypothesis import HealthCheck, settings

from gda_ui.tasks import task

# The same examples on every run, and no timing rules: a busy machine must not fail a test.
settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
# A search for new failures: pytest --hypothesis-profile=thorough
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000, derandomize=False)


def pytest_configure(config):
    settings.load_profile(config.getoption("hypothesis_profile") or "quick")


@pytest.fixture(scope="session", autouse=True)
def _rooms_in_a_temporary_file(tmp_path_factory):
    """No test, and no server that a test starts, touches the developer's own rooms."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GDA_ROOMS", str(tmp_path_factory.mktemp("rooms") / "rooms.sqlite3"))
        yield


@pytest.fixture(autouse=True)
def _pages_wait_for_their_tasks(monkeypatch):
    """Without a browser, nothing would rerun a page that shows a progress bar."""
    monkeypatch.setattr(task, "PATIENCE_SECONDS", 3600)
