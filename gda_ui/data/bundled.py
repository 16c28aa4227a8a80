"""The classic data sets that come with the app. CREDITS.md, beside their files, gives the sources."""

import csv
from functools import cache
from pathlib import Path

import numpy as np

from gda.checks import frozen
from gda.errors import InputError
from gda_ui.data.dataset import Dataset

_FOLDER = Path(__file__).with_name("classic")
_TITLES_AND_CREDITS = {
    "iris": ("Iris", "Collected by Edgar Anderson; published by R. A. Fisher (1936). CC BY 4.0."),
    "penguins": (
        "Palmer penguins",
        "Collected by Kristen Gorman and Palmer Station LTER; Horst, Hill and Gorman (2020). CC0.",
    ),
    "wine": ("Wine", "Collected by M. Forina and colleagues; Aeberhard and Forina (1992). CC BY 4.0."),
}
BUNDLED: tuple[str, ...] = tuple(_TITLES_AND_CREDITS)


@cache
def load_bundled(name: str) -> Dataset:
    """One of BUNDLED. Every visitor shares it, so its arrays are read-only."""
    if name not in BUNDLED:
        raise InputError(f"There is no data set {name}. Use one of: {', '.join(BUNDLED)}.")
    header, *rows = csv.reader((_FOLDER / f"{name}.csv").read_text(encoding="utf-8").splitlines())
    cells = np.array(rows)
    class_names, classes = np.unique(cells[:, -1], return_inverse=True)
    title, credit = _TITLES_AND_CREDITS[name]
    return Dataset(
        name=title,
        features=frozen(cells[:, :-1].astype(float)),
        classes=frozen(classes),
        class_names=tuple(class_names.tolist()),
        feature_names=tuple(header[:-1]),
        note=credit,
    )
