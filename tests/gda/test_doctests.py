import doctest
import importlib
import pkgutil

import numpy as np

import gda


def test_the_examples_in_docstrings_give_what_they_show():
    names = ["gda", *(module.name for module in pkgutil.walk_packages(gda.__path__, "gda."))]
    results = [
        doctest.testmod(importlib.import_module(name), extraglobs={"gda": gda, "np": np}) for name in names
    ]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 20
