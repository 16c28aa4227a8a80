"""The bundled data sets hold the published numbers."""

import csv
from pathlib import Path

import numpy as np
import pytest
from sklearn.datasets import load_iris, load_wine

import gda
from gda.messages import Message
from gda_ui.data import bundled
from gda_ui.data.bundled import BUNDLED, load_bundled


@pytest.mark.parametrize(("name", "load"), [("iris", load_iris), ("wine", load_wine)])
def test_rows_match_scikit_learn(name, load):
    assert np.array_equal(load_bundled(name).features, load().data)
    assert np.array_equal(load_bundled(name).classes, load().target)


def test_penguins():
    data = load_bundled("penguins")
    assert data.class_names == ("Adelie", "Chinstrap", "Gentoo")
    assert np.bincount(data.classes).tolist() == [151, 68, 123]
    assert data.features[0].tolist() == [39.1, 18.7, 181, 3750]


@pytest.mark.parametrize("name", BUNDLED)
def test_a_set_is_credited_and_safe_to_share(name):
    data = load_bundled(name)
    assert data is load_bundled(name)
    assert "CC" in data.notes[0]
    assert len(data.feature_names) == data.features.shape[1]
    assert not data.features.flags.writeable
    assert not data.classes.flags.writeable


@pytest.mark.parametrize("name", BUNDLED)
def test_the_names_are_those_of_the_file_and_can_be_translated(name):
    path, data = Path(bundled.__file__).with_name("classic") / f"{name}.csv", load_bundled(name)
    header, *rows = csv.reader(path.read_text("utf-8").splitlines())
    assert list(data.feature_names) == header[:-1]
    assert list(data.class_names) == sorted({row[-1] for row in rows})
    assert all(isinstance(text, Message) for text in (*data.class_names, *data.logarithms().feature_names))


def test_an_unknown_name_is_refused():
    with pytest.raises(gda.InputError, match="iris, penguins, wine"):
        load_bundled("../iris")
