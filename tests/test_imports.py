"""Imports run one way: app.py and pages → gda_ui → gda."""

import ast
import subprocess
import sys

import pytest

from tests.support.server import ROOT

# Peers and tools that a user's installation lacks.
DEVELOPMENT_ONLY = {"benchmarks", "contourpy", "dev", "gx2", "openpyxl", "sklearn", "tests"}
SCRIPTS = {"app", "pages"}
FORBIDDEN = {
    "gda/**/*.py": SCRIPTS | {"gda_ui", "plotly", "streamlit"},
    "gda_ui/**/*.py": SCRIPTS,
    # Pages hold no mathematics.
    "app.py": SCRIPTS | {"numpy", "scipy"},
    "pages/*.py": SCRIPTS | {"numpy", "scipy"},
}


def imported_packages(source):
    """The top-level packages that the source imports, inside functions too."""
    modules = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            modules.append(node.module)
    return {module.partition(".")[0] for module in modules}


def test_every_form_of_import_is_seen():
    source = "import a.b as x, c\nfrom . import sibling\ndef f():\n    from d.e import g"
    assert imported_packages(source) == {"a", "c", "d"}


@pytest.mark.parametrize("pattern", FORBIDDEN)
def test_imports_run_one_way(pattern):
    paths = sorted(ROOT.glob(pattern))
    assert paths
    wrong = [
        f"{path.relative_to(ROOT)} imports {package}"
        for path in paths
        for package in imported_packages(path.read_bytes()) & (FORBIDDEN[pattern] | DEVELOPMENT_ONLY)
    ]
    assert wrong == []


def test_importing_gda_loads_no_heavy_package():
    script = "import gda, sys; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split())
    assert "gda" in loaded
    assert loaded & {"pandas", "plotly", "scipy", "sklearn", "streamlit"} == set()
