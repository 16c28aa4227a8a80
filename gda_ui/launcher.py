"""The `gda-explorer` command: `streamlit run` on the app, wherever it is installed."""

import sys
from pathlib import Path

from streamlit.web import cli


def app_script() -> Path:
    """The main script. It is inside this package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent
    bundled = package / "_app" / "app.py"
    return bundled if bundled.exists() else package.parent / "app.py"


def main() -> None:
    """Run the app with the command line's Streamlit flags."""
    # Streamlit reads .streamlit/config.toml beside the script, so the working folder does not matter.
    cli.main(["run", str(app_script()), *sys.argv[1:]], prog_name="streamlit")
