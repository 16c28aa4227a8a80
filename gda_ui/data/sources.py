"""The sources of data, and the rows that each gives."""

import numpy as np

from gda import InputError
from gda.simulation.populations import GaussianPopulation
from gda_ui.data.bundled import BUNDLED, load_bundled
from gda_ui.data.choice import DataChoice
from gda_ui.data.dataset import Dataset
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.scene.scene import Scene, default_name

SOURCES = {
    "sample": "Sample of the Explorer’s scene",
    "drawn": "Points that I draw",
    **{name: name.capitalize() for name in BUNDLED},
    "table": "My own table",
    **{key: f"Scenario: {scenario.title.lower()}" for key, scenario in SCENARIOS.items()},
}
# Two features that show each bundled set well.
_FIRST_AXES = {"iris": (2, 3), "penguins": (0, 2), "wine": (0, 6)}
_XY = ("x₁", "x₂")


def empty_table(class_count: int) -> Dataset:
    """What stands in for a table that a link asks for, until its file is opened."""
    names = tuple(map(default_name, range(class_count)))
    return Dataset("table", np.empty((0, 2)), np.empty(0, np.intp), names, _XY)


def load(choice: DataChoice, scene: Scene, table: Dataset | None) -> Dataset:
    """The rows of the chosen source, or their logarithms."""
    dataset = _rows(choice, scene, table)
    if choice.logged and not dataset.can_be_logged:
        raise InputError("These data are not all positive, so they have no logarithm. Leave “log” out.")
    return dataset.logged() if choice.logged else dataset


def _rows(choice: DataChoice, scene: Scene, table: Dataset | None) -> Dataset:
    if choice.source in BUNDLED:
        return load_bundled(choice.source)
    if choice.source == "table" and table:
        return table
    if choice.source == "drawn":
        classes = np.array([k for _, k in choice.drawn], np.intp)
        names = tuple(map(default_name, range(max(2, classes.max(initial=0) + 1))))
        return Dataset(
            "drawn", np.array([at for at, _ in choice.drawn], float).reshape(-1, 2), classes, names, _XY
        )
    if scenario := SCENARIOS.get(choice.source):
        population, seed, names = (
            scenario.population,
            scenario.seed + choice.draw,
            (default_name(0), default_name(1)),
        )
    else:
        population, seed, names = GaussianPopulation(scene.model), scene.seed, scene.names
    points, classes = population.sample(choice.size, seed)
    return Dataset("sample", points, classes, names, _XY, population=population)


def first_axes(source: str, table: Dataset | None) -> tuple[int, int]:
    """The two features to show when two are asked for: of a table, the first two that vary."""
    varying = []
    if source == "table" and table:
        varying = np.flatnonzero((table.features != table.features[:1]).any(0)).tolist()
    return (varying[0], varying[1]) if len(varying) > 1 else _FIRST_AXES.get(source, (0, 1))
