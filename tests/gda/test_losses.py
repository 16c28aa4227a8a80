import pickle

import numpy as np
import pandas as pd
import pytest

import gda
from gda.decision import bayes_rule_at
from gda.transforms import pair_of, whitened_model
from tests.support.loss_tables import TWO_CLASS_TABLES, model_with_table, risks_by_scipy, with_losses
from tests.support.two_classes import random_model

PAIR = [[0], [2]], [[[1]], [[1]]]


@pytest.mark.parametrize("dimension", [1, 2, 3])
@pytest.mark.parametrize("seed", range(12))
def test_the_prediction_has_the_least_risk(seed, dimension):
    model = model_with_table(seed, 2 + seed // 2, dimension)
    points, _ = model.sample(300, 0)
    risks = risks_by_scipy(model, points)
    assert model.risks(points) == pytest.approx(risks, abs=1e-12)
    assert risks[np.arange(300), model.predict(points)] == pytest.approx(risks.min(1), abs=1e-12)
    assert risks[np.arange(300), model.discriminants(points).argmax(1)] == pytest.approx(risks.min(1))


@pytest.mark.parametrize("priors", [[0.3, 0.7], [0, 1], [1, 0]])
@pytest.mark.parametrize("table", TWO_CLASS_TABLES.values(), ids=TWO_CLASS_TABLES)
def test_every_table_of_two_classes_has_quadratic_discriminants(table, priors):
    model = with_losses(random_model(1), table, priors)
    points, _ = model.sample(300, 0)
    assert model.rule.is_quadratic
    assert np.array_equal(model.predict(points), (model.predict_proba(points) @ table).round(12).argmin(1))


def test_costs_plus_a_constant_in_each_row_keep_their_conics():
    costed = random_model(0, count=3, costs=[5, 1, 2])
    assert costed.losses.tolist() == [[0, 5, 5], [1, 0, 1], [2, 2, 0]]
    shifted = with_losses(costed, costed.losses + np.array([[1], [0], [3]]))
    assert shifted.costs.tolist() == [5, 1, 2]
    assert gda.conic(shifted, 0, 2).coefficients == pytest.approx(gda.conic(costed, 0, 2).coefficients)
    assert gda.bayes_risk(shifted) == pytest.approx(gda.bayes_risk(costed) + costed.priors @ [1, 0, 3])


def test_a_general_table_has_no_conics_and_no_costs():
    model = model_with_table(1)
    with pytest.raises(gda.InputError, match="not conics"):
        gda.conic(model)
    with pytest.raises(gda.InputError, match="no single cost"):
        _ = model.costs


def test_classes_whose_posteriors_underflow_still_break_a_tie():
    # Far to the right class 2 is certain, and it loses nothing by decision 0 or 1. Class 1 is the next.
    model = gda.Model([[0], [1], [2]], [[[1]]] * 3, losses=[[0, 3, 1], [2, 0, 1], [0, 0, 4]])
    assert model.predict([[50], [1e4], [1e12], [-1e12]]).tolist() == [1, 1, 1, 0]
    assert bayes_rule_at(model, [1e4]).best == [1]


def test_the_steps_at_a_point_show_each_risk():
    # The posteriors are equal midway between the means.
    steps = bayes_rule_at(gda.Model(*PAIR, losses=[[1, 3], [6, 0]]), [1])
    assert steps.risk_terms == pytest.approx(np.array([[0.5, 1.5], [3, 0]]))
    assert (steps.risks.tolist(), steps.best) == (pytest.approx([3.5, 1.5]), [1])
    assert bayes_rule_at(gda.Model(*PAIR, losses=[[1, 3], [2, 0]]), [1]).best == [0, 1]
    assert bayes_rule_at(gda.Model(*PAIR, losses=[[1, 1], [2, 2]]), [7]).best == [0, 1]


@pytest.mark.parametrize(
    "table",
    [
        [[1, 2], [3, 4]],
        {"hake": [3, 4], "cod": [1, 2]},
        {"hake": {"hake": 4, "cod": 3}, "cod": {"cod": 1, "hake": 2}},
        [{"hake": 2, "cod": 1}, pd.Series({"hake": 4, "cod": 3})],
        pd.DataFrame([[4, 3], [2, 1]], index=["hake", "cod"], columns=["hake", "cod"]),
        pd.DataFrame([[2, 1], [4, 3]], index=["cod", "hake"], columns=["hake", "cod"]),
        pd.DataFrame([[3, 4], [1, 2]], index=["hake", "cod"], columns=["cod", "hake"]),
        pd.DataFrame([[1, 2], [3, 4]]),
        # Rows without names follow the columns, as in a covariance.
        pd.DataFrame([[4, 3], [2, 1]], columns=["hake", "cod"]),
    ],
)
def test_a_table_is_matched_by_name(table):
    assert gda.Model(*PAIR, labels=["cod", "hake"], losses=table).losses.tolist() == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ([1, 2], r"shape \(2,\). Give 2 rows of 2"),
        (3, r"shape \(\)"),
        (np.ones((2, 3)), r"shape \(2, 3\)"),
        ([[0, 1], [1]], "rows of equal length"),
        ([[0, "a"], [1, 0]], "real numbers"),
        ([[0, np.nan], [1, 0]], "deciding hake when the class is cod is nan"),
        ([[0, 1], [np.inf, 0]], "deciding cod when the class is hake is inf"),
        ([[-1, 1], [1, 0]], "is -1. Use a finite number, 0 or more"),
        ({"cod": [0, 1]}, "Class hake has no loss"),
        (pd.DataFrame(np.eye(2), index=["cod", "hake"], columns=["cod", "eel"]), "no class 'eel'"),
    ],
)
def test_a_bad_table_is_refused(table, message):
    with pytest.raises(gda.InputError, match=message):
        gda.Model(*PAIR, labels=["cod", "hake"], losses=table)


def test_costs_and_losses_together_are_refused():
    with pytest.raises(gda.InputError, match="only one"):
        gda.Model(*PAIR, costs=[1, 1], losses=1 - np.eye(2))


def test_models_made_from_a_model_keep_its_table():
    model = model_with_table(2)
    copy = pickle.loads(pickle.dumps(model))
    assert not copy.losses.flags.writeable
    assert np.array_equal(copy.losses, model.losses)
    assert np.array_equal(pair_of(model, 3, 1).losses, model.losses[np.ix_([3, 1], [3, 1])])
    assert gda.bayes_risk(whitened_model(model)) == pytest.approx(gda.bayes_risk(model), abs=1e-6)
    means = pd.DataFrame(model.means, columns=["a", "b"])
    named = gda.Model(means, model.covariances, model.priors, losses=model.losses)
    swapped = gda.Model(
        means[["b", "a"]], model.covariances[:, ::-1, ::-1], model.priors, losses=model.losses
    )
    assert gda.bayes_risk(named, swapped) == pytest.approx(gda.bayes_risk(model), abs=1e-6)
