"""Set up .venv, then run the app or its checks. Needs nothing but Python 3.11 or later.

python dev.py run [Streamlit flags]
python dev.py test [pytest arguments]
"""

import sys

# Before the other imports, some of which an older Python lacks. To get this far it must also parse
# the file, so no newer syntax is used here.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"GDA Explorer needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Install a newer one from https://www.python.org/downloads/ and run this command with it."
    )

import os
import shutil
import signal
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    # The macOS and Windows installers leave PATH alone.
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)
FIREFOX_NAMES = (
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"%ProgramFiles%\Mozilla Firefox\firefox.exe",
)


def say(message: str) -> None:
    print(f"==> {message}", flush=True)


def run_module(*arguments: str) -> int:
    """Run a module with .venv's Python in the checkout, and return its exit status."""
    with subprocess.Popen([PYTHON, "-m", *arguments], cwd=ROOT) as process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            # The terminal sent Ctrl+C to the child too: let it finish in its own way.
            process.wait()
            raise
        except SystemExit:
            process.terminate()
            raise


def venv_works() -> bool:
    """Whether .venv has pip and a Python that is new enough and has not been uninstalled."""
    probe = "import importlib.util, sys, tomllib; sys.exit(not importlib.util.find_spec('pip'))"
    try:
        return subprocess.run([PYTHON, "-c", probe], capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def ensure_venv() -> None:
    if venv_works():
        return
    say("Creating .venv")
    subprocess.run([sys.executable, "-m", "venv", VENV], check=False)
    if not venv_works():
        sys.exit(
            f"Could not set up {VENV}. Delete that folder and try again. "
            "On Debian or Ubuntu, install the package python3-venv first."
        )
    for record in VENV.glob("installed-*.txt"):
        record.unlink()


def runtime_requirements() -> list[str]:
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return list(filter(None, (line.partition("#")[0].strip() for line in lines)))


def dev_requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return [*runtime_requirements(), *project["dependency-groups"]["dev"]]


def install(group: str, requirements: list[str]) -> None:
    """Install into .venv, unless this very list is in already: later starts are quick and offline."""
    ensure_venv()
    record = VENV / f"installed-{group}.txt"
    wanted = "\n".join(requirements)
    if record.exists() and record.read_text(encoding="utf-8") == wanted:
        return
    say(f"Installing the {group} packages into .venv, which can take a few minutes")
    if run_module("pip", "install", "--quiet", "--disable-pip-version-check", *requirements):
        sys.exit("pip could not install the packages: see its message above, and check the network.")
    record.write_text(wanted, encoding="utf-8")


def find_browser(variable: str, usual_names: tuple[str, ...]) -> str | None:
    """The program that an environment variable names, or else the first usual one that is installed."""
    chosen = os.environ.get(variable)
    names = [chosen] if chosen else [os.path.expandvars(name) for name in usual_names]
    path = next(filter(None, map(shutil.which, names)), None)
    if chosen and not path:
        raise FileNotFoundError(
            f"{variable} is set to {chosen}, which is not a program. Correct or unset it."
        )
    return path


def find_chromium() -> str | None:
    """The path of Chromium or Chrome, if there is one."""
    return find_browser("CHROMIUM", CHROMIUM_NAMES)


def find_firefox() -> str:
    """The path of Firefox."""
    path = find_browser("FIREFOX", FIREFOX_NAMES)
    if not path:
        raise FileNotFoundError("This test needs Firefox. Install it, or set FIREFOX to its path.")
    return path


def ensure_chromium() -> None:
    try:
        if find_chromium():
            return
    except FileNotFoundError as error:
        sys.exit(str(error))
    say("Found no Chromium or Chrome: using Playwright's own")
    if run_module("playwright", "install", "chromium"):
        sys.exit(
            "The browser tests need Chromium, and Playwright could not download it. Install Chromium "
            "or Chrome, or set the environment variable CHROMIUM to the path of one."
        )


def run_app(flags: list[str]) -> int:
    install("run-time", runtime_requirements())
    return run_module("streamlit", "run", "app.py", *flags)


def run_checks(pytest_arguments: list[str]) -> int:
    install("development", dev_requirements())
    ensure_chromium()
    # Two workers, as a browser test keeps a core busy by itself. The first to finish takes over half of
    # the other's tests, or one would get all the slow ones. A later -n overrides this.
    pytest = ["pytest", "-n", "2", "--dist", "worksteal", *pytest_arguments]
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], pytest]
    failed = []
    for check in checks:
        name = " ".join(check)
        say(name)
        if run_module(*check):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}" if failed else "All checks passed")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    commands = {"run": run_app, "test": run_checks}
    if not arguments or arguments[0] not in commands:
        print(__doc__)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    try:
        return commands[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    # Unwind when killed, or the server would live on and hold its port.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    sys.exit(main(sys.argv[1:]))
