"""The classic data sets that come with the app. classic/CREDITS.md gives their sources."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gda.checks import frozen
from gda.errors import InputError
from gda.messages import Message
from gda_ui.data.dataset import Dataset


class Description(NamedTuple):
    """What is shown of a data set. The names repeat those in its file, so that they can be translated."""

    title: Message
    credit: Message
    first_axes: tuple[int, int]  # two features that show the classes well
    class_names: tuple[Message, ...]
    feature_names: tuple[Message, ...]


BUNDLED = {
    "iris": Description(
        Message("Iris"),
        Message("Collected by Edgar Anderson; published by R. A. Fisher (1936). CC BY 4.0."),
        (2, 3),
        (Message("setosa"), Message("versicolor"), Message("virginica")),
        (
            Message("Sepal length (cm)"),
            Message("Sepal width (cm)"),
            Message("Petal length (cm)"),
            Message("Petal width (cm)"),
        ),
    ),
    "penguins": Description(
        Message("Penguins"),
        Message("Collected by Kristen Gorman and Palmer Station LTER; Horst, Hill and Gorman (2020). CC0."),
        (0, 2),
        (Message("Adelie"), Message("Chinstrap"), Message("Gentoo")),
        (
            Message("Bill length (mm)"),
            Message("Bill depth (mm)"),
            Message("Flipper length (mm)"),
            Message("Body mass (g)"),
        ),
    ),
    "wine": Description(
        Message("Wine"),
        Message("Collected by M. Forina and colleagues; Aeberhard and Forina (1992). CC BY 4.0."),
        (0, 6),
        tuple(Message("Cultivar {number}", number=number) for number in (1, 2, 3)),
        (
            Message("Alcohol"),
            Message("Malic acid"),
            Message("Ash"),
            Message("Alkalinity of ash"),
            Message("Magnesium"),
            Message("Total phenols"),
            Message("Flavanoids"),
            Message("Nonflavanoid phenols"),
            Message("Proanthocyanins"),
            Message("Colour intensity"),
            Message("Hue"),
            Message("OD280/OD315 of diluted wines"),
            Message("Proline"),
        ),
    ),
}


@cache
def load_bundled(name: str) -> Dataset:
    """One of BUNDLED. Every visitor shares it, so its arrays are read-only."""
    if name not in BUNDLED:
        raise InputError("There is no data set {name}. Use one of: {names}.", name=name, names=tuple(BUNDLED))
    about, path = BUNDLED[name], Path(__file__).with_name("classic") / f"{name}.csv"
    cells = np.loadtxt(path, str, delimiter=",", skiprows=1, encoding="utf-8")
    features = frozen(cells[:, :-1].astype(float))
    classes = frozen(np.array([about.class_names.index(label) for label in cells[:, -1]]))
    return Dataset("table", features, classes, about.class_names, about.feature_names, (about.credit,))
