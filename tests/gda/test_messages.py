import copy
import pickle

import pytest

import gda
from gda.messages import Message, plural


@pytest.mark.parametrize(("count", "text"), [(0, "0 rows"), (1, "1 row"), (1200, "1,200 rows")])
def test_a_count_chooses_the_wording(count, text):
    assert plural("{count:,} row", "{count:,} rows", count=count) == text


def test_parameters_can_be_lists_and_other_messages():
    inner = Message("class {name}", name="{cod}")
    assert Message("Missing: {names}.", names=(inner, "hake", 3)) == "Missing: class {cod}, hake, 3."


def test_an_error_made_from_plain_text_keeps_its_braces():
    assert str(gda.InputError("Use {0, 1}.")) == "Use {0, 1}."


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda error: pickle.loads(pickle.dumps(error))])
def test_a_copy_of_an_error_keeps_its_template(duplicate):
    error = duplicate(gda.InputError("No class {name}.", name="{cod}"))
    assert str(error) == "No class {cod}."
    assert (error.template, error.parameters) == ("No class {name}.", {"name": "{cod}"})
