import weakref

import gda
from gda.geometry.tracing import trace
from tests.support.two_classes import random_model


def test_a_boundary_is_traced_once_and_dropped_with_its_model():
    model = random_model(0, count=3)
    assert trace(model.rule) is trace(model.rule)
    kept = weakref.ref(trace(model.rule).low), weakref.ref(gda.conic(model))
    assert kept[1]() is gda.conic(model)
    del model
    assert [reference() for reference in kept] == [None, None]
