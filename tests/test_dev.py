"""dev.py's decisions, with pip and the checkers replaced by a recorder."""

import sys

import pytest

import dev


@pytest.fixture
def modules(monkeypatch, tmp_path):
    """The modules that dev.py runs. Those in `failing` exit with 1."""

    class Recorder(list):
        failing = ()

        def __call__(self, module, *_arguments):
            self.append(module)
            return int(module in self.failing)

    recorder = Recorder()
    monkeypatch.setattr(dev, "run_module", recorder)
    monkeypatch.setattr(dev, "venv_works", lambda: True)
    monkeypatch.setattr(dev, "VENV", tmp_path)
    monkeypatch.setenv("CHROMIUM", sys.executable)
    return recorder


def test_packages_are_installed_again_only_when_the_list_changes(modules, monkeypatch):
    dev.main(["run"])
    dev.main(["run"])
    monkeypatch.setattr(dev, "runtime_requirements", lambda: ["numpy"])
    dev.main(["run"])
    assert modules == ["pip", "streamlit", "streamlit", "pip", "streamlit"]


def test_a_failed_install_is_tried_again(modules):
    modules.failing = ["pip"]
    for _ in range(2):
        with pytest.raises(SystemExit, match="could not install"):
            dev.main(["run"])
    assert modules == ["pip", "pip"]


@pytest.mark.parametrize(("failing", "status"), [([], 0), (["ruff"], 1), (["mypy"], 1), (["pytest"], 1)])
def test_every_check_runs_and_any_can_fail_the_command(modules, failing, status):
    modules.failing = failing
    assert dev.main(["test"]) == status
    assert modules == ["pip", "ruff", "ruff", "mypy", "pytest"]


def test_a_missing_browser_is_explained(modules, monkeypatch):
    monkeypatch.setenv("CHROMIUM", "no-such-browser")
    with pytest.raises(SystemExit, match="no-such-browser, which is not a program"):
        dev.main(["test"])

    monkeypatch.delenv("CHROMIUM")
    monkeypatch.setattr(dev, "CHROMIUM_NAMES", ())
    modules.failing = ["playwright"]
    with pytest.raises(SystemExit, match="Install Chromium or Chrome"):
        dev.main(["test"])
