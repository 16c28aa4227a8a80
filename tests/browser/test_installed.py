"""The `gda-explorer` command, installed from a wheel and run away from the checkout."""

import os
import re
import site
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gda_ui.shell.page import ALL_PAGES
from tests.support.server import ROOT, Server

CONFIG = tomllib.loads((ROOT / ".streamlit/config.toml").read_text(encoding="utf-8"))


def run_module(*arguments):
    result = subprocess.run([sys.executable, "-m", *arguments], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def files_below(folder):
    return {
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def open_and_wait(page, url):
    page.goto(url)
    expect(page.get_by_test_id("stElementContainer").filter(visible=True).first).to_be_visible()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run_module("build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    home = tmp_path_factory.mktemp("venv")
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    run_module("pip", "--python", home, "install", "--no-deps", "--no-index", wheel)
    # Borrow the dependencies. The wheel's packages come earlier on the path, so they are the ones run.
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(site.getsitepackages()), encoding="utf-8")
    command = [Path(paths["scripts"], "gda-explorer")]
    # Server passes its address and port as flags, so any answer shows that flags get through.
    with Server(command=command, cwd=tmp_path_factory.mktemp("elsewhere")) as server:
        yield server


def test_the_wheel_holds_every_file_of_the_app(wheel):
    beside_script = {"app.py", ".streamlit/config.toml", *files_below("pages")}
    expected = files_below("gda") | files_below("gda_ui") | {f"gda_ui/_app/{name}" for name in beside_script}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_the_explorer_runs_with_its_settings(installed, page):
    open_and_wait(page, installed.url)
    expect(page.get_by_test_id("stage")).to_be_visible()
    expect(page.get_by_test_id("bayes-error")).to_contain_text(re.compile(r"\d\s*%"))
    expect(page.get_by_test_id("stAppDeployButton")).to_have_count(0)
    expect(page.get_by_test_id("stSidebarNav")).to_have_count(0)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_theme_follows_the_system(installed, new_page, theme):
    page = new_page(dark=theme == "dark")
    open_and_wait(page, installed.url)
    for css_property, option in [("background-color", "backgroundColor"), ("color", "textColor")]:
        red, green, blue = bytes.fromhex(CONFIG["theme"][theme][option].removeprefix("#"))
        expect(page.get_by_test_id("stApp")).to_have_css(css_property, f"rgb({red}, {green}, {blue})")


def test_every_page_opens_from_its_address(installed, page):
    scripts = sorted((ROOT / "pages").glob("[!_.]*.py"))
    assert scripts
    for script in scripts:
        name = re.sub(r"^\d+[_ -]*", "", script.stem)  # Streamlit drops the number that orders pages.
        open_and_wait(page, f"{installed.url}/{name}")
        expect(page).to_have_url(re.compile(rf"/{re.escape(name)}(\?|$)"))
        [title] = [title for title, path in ALL_PAGES.values() if path == f"pages/{script.name}"]
        expect(page).to_have_title(f"{title} · GDA Explorer")
        expect(page.get_by_text("Page not found")).to_have_count(0)
