"""Imports run one way, and each package is used only through its interface."""

import ast
import importlib
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter

import pytest

from tests.support.server import ROOT

# Peers and tools that a user's installation lacks.
DEVELOPMENT_ONLY = {"benchmarks", "contourpy", "dev", "gx2", "sklearn", "tests"}
SCRIPTS = {"app", "pages"}
FORBIDDEN = {
    "gda/**/*.py": SCRIPTS | {"gda_ui", "plotly", "streamlit"},
    "gda_ui/**/*.py": SCRIPTS,
    # Pages hold no mathematics.
    "app.py": SCRIPTS | {"numpy", "scipy"},
    "pages/*.py": SCRIPTS | {"numpy", "scipy"},
}
SOURCE = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_bytes()
    )
    for pattern in FORBIDDEN
    for path in sorted(ROOT.glob(pattern))
}


def imports(tree):
    """Each (module, name) that the code imports, inside functions too. A plain `import` has no name."""
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found += [(alias.name, None) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "Write imports in full."
            found += [(node.module, alias.name) for alias in node.names]
    return found


def package_of(module):
    """The package whose interface hides this module. A module directly in gda or gda_ui stands alone."""
    parts = module.split(".")
    return ".".join(parts[: 3 if module.startswith("gda_ui.features.") else 2])


@cache
def imports_between_packages():
    """Each (importing module, imported module, name) that crosses from one package to another."""
    found = []
    for importer, tree in SOURCE.items():
        for module, name in imports(tree):
            if f"{module}.{name}" in SOURCE and package_of(f"{module}.{name}") != package_of(module):
                found.append((importer, f"{module}.{name}", None))
            elif module in SOURCE and package_of(module) != package_of(importer):
                found.append((importer, module, name))
    return found


def private_uses(tree):
    """The private attributes that the code uses, but that another module defines."""
    used, defined = set(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            (defined if isinstance(node.ctx, ast.Store) else used).add(node.attr)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            defined.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            defined.add(node.id)
    used |= {name for _, name in imports(tree) if name}
    named_tuple_methods = {"_asdict", "_field_defaults", "_fields", "_make", "_replace"}
    return {name for name in used - defined - named_tuple_methods if name[0] == "_" and name[-1] != "_"}


def test_every_form_of_import_is_seen():
    source = "import a.b as x, c\ndef f():\n    from d.e import g"
    assert imports(ast.parse(source)) == [("a.b", None), ("c", None), ("d.e", "g")]


def test_private_names_of_other_modules_are_seen():
    source = "from a import _b\nclass C:\n    def f(self, x):\n        self._own = x._other + self._own"
    assert private_uses(ast.parse(source)) == {"_b", "_other"}


@pytest.mark.parametrize("pattern", FORBIDDEN)
def test_imports_run_one_way(pattern):
    paths = sorted(ROOT.glob(pattern))
    assert paths
    wrong = [
        f"{path.relative_to(ROOT)} imports {module}"
        for path in paths
        for module, _ in imports(ast.parse(path.read_bytes()))
        if module.partition(".")[0] in FORBIDDEN[pattern] | DEVELOPMENT_ONLY
    ]
    assert wrong == []


def is_in_interface(importer, module, name):
    package = package_of(module)
    if hasattr(importlib.import_module(package), "__path__"):
        exported = importlib.import_module(package).__all__
        # A package may list a whole module, such as the stage's marks.
        return name in {*exported, None} if module == package else module.rpartition(".")[2] in exported
    # A module directly in gda or gda_ui serves all of that package, and lists what it offers outside it.
    return (
        importer.split(".")[0] == module.split(".")[0]
        or module.startswith("gda_ui")
        or name in importlib.import_module(module).__all__
    )


def test_an_import_past_an_interface_is_seen():
    assert is_in_interface("gda_ui.editor", "gda.geometry", "conic")
    assert not is_in_interface("gda_ui.editor", "gda.geometry.conics", "conic")
    assert not is_in_interface("gda_ui.editor", "gda.geometry", "polynomials")
    assert not is_in_interface("gda_ui.editor", "gda.checks", "np")


def test_packages_are_used_only_through_their_interfaces():
    assert len(imports_between_packages()) > 100
    assert [found for found in imports_between_packages() if not is_in_interface(*found)] == []


def test_no_packages_import_each_other():
    order = TopologicalSorter()
    for importer, module, _ in imports_between_packages():
        order.add(package_of(importer), package_of(module))
    packages = list(order.static_order())
    assert packages.index("gda.geometry") < packages.index("gda_ui.stage")


def test_only_lessons_asking_the_room_and_the_catalog_tool_use_features():
    users = {
        package_of(importer)
        for importer, module, _ in imports_between_packages()
        if importer.startswith("gda_ui.") and module.startswith("gda_ui.features.")
    }
    assert users == {"gda_ui.features.ask", "gda_ui.features.lessons", "gda_ui.locale"}


def test_no_module_uses_the_private_names_of_another():
    uses = {module: private_uses(tree) for module, tree in SOURCE.items()}
    assert {module for module, names in uses.items() if names} <= {"gda_ui.streamlit_internals"}, uses


def test_one_module_imports_streamlits_internals():
    internal = (
        "streamlit.runtime",
        "streamlit.web.server",
        "streamlit.elements",
        "streamlit.proto",
        "starlette",
    )
    users = {
        importer
        for importer, tree in SOURCE.items()
        if any(f"{module}.{name}".startswith(internal) for module, name in imports(tree))
    }
    assert users == {"gda_ui.streamlit_internals"}


def modules_loaded_by(statement):
    script = f"{statement}; import sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split())


def test_importing_gda_loads_no_heavy_package():
    loaded = modules_loaded_by("import gda")
    assert "gda" in loaded
    assert loaded & {"pandas", "plotly", "scipy", "sklearn", "streamlit"} == set()


def test_importing_the_features_loads_no_heavy_package():
    features = sorted({package_of(module) for module in SOURCE if module.startswith("gda_ui.features.")})
    loaded = modules_loaded_by(f"import {', '.join(features)}")
    assert "gda_ui.features.fit" in loaded
    assert loaded & {"openpyxl", "pandas", "scipy", "sklearn"} == set()
