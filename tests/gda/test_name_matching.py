"""Classes and columns that have names are matched by them, and the rest by position."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import gda
from tests.support.confusion_counts import count_confusion

Y = pd.Series(["s"] * 14 + ["h"] * 6)
X = pd.DataFrame(np.random.default_rng(0).normal(size=(20, 2)) * [1, 10], columns=["u", "v"])
X.loc[Y == "h", "u"] += 1
MEANS, COVARIANCES = [[0, 1], [2, 3]], [np.diag([1.0, 2]), np.diag([3.0, 4])]


@pytest.mark.parametrize("y", [Y, Y.map({"h": 0, "s": 1}), Y.map({"h": 1, "s": 2}), Y.astype("category")])
def test_priors_and_prior_counts_follow_a_series_index(y):
    assert_allclose(gda.fit(X, y, priors=y.value_counts(normalize=True)).priors, [0.3, 0.7])
    assert_allclose(gda.fit(X, y, prior_counts=y.value_counts()).priors, np.array([11, 27]) / 38)


def test_cross_validation_follows_a_series_index():
    named = gda.cross_validate(X, Y, priors=pd.Series({"s": 1, "h": 1e-9}))
    assert set(named.predictions) == {"s"}


def test_a_series_without_names_goes_by_position():
    assert_allclose(gda.fit(X, Y, priors=pd.Series([0.1, 0.9])).priors, [0.1, 0.9])
    assert_allclose(gda.Model(MEANS, COVARIANCES, pd.Series({"b": 0.1, "a": 0.9})).priors, [0.1, 0.9])


def test_columns_of_one_table_of_parameters_stay_together():
    classes = pd.DataFrame({"label": [1, 0], "prior": [0.1, 0.9]})
    model = gda.Model(MEANS, COVARIANCES, classes.prior, labels=classes.label)
    assert_allclose(model.priors, [0.1, 0.9])


@pytest.mark.parametrize(
    ("index", "message"),
    [(["s", "x"], "no class 'x'"), (["s"], "Class h has no prior"), (["s", "s"], "more than one prior")],
)
def test_wrong_class_names_are_refused(index, message):
    with pytest.raises(gda.InputError, match=message):
        gda.fit(X, Y, priors=pd.Series(1.0, index))


@pytest.mark.parametrize("named", [dict, pd.Series])
def test_a_models_parameters_are_matched_by_label(named):
    model = gda.Model(
        named({"b": MEANS[1], "a": MEANS[0]}),
        named({"b": COVARIANCES[1], "a": COVARIANCES[0]}),
        named({"b": 3, "a": 1}),
        labels=["a", "b"],
        costs=named({"b": 5, "a": 2}),
    )
    assert_allclose(model.means, MEANS)
    assert_allclose(model.covariances, COVARIANCES)
    assert_allclose([model.priors, model.costs], [[0.25, 0.75], [2, 5]])


@pytest.mark.parametrize("labels", [None, ["h", "s"], ["hake", "sole"]])
def test_a_model_of_grouped_statistics_is_the_fit(labels):
    covariances = {name: X[name == Y][["v", "u"]].cov() for name in "sh"}
    model = gda.Model(X.groupby(Y).mean(), covariances, Y.value_counts(), labels=labels)
    fitted = gda.fit(X, Y, shared=False, unbiased=True)
    assert model.labels.tolist() == (labels or [0, 1])
    assert_allclose(model.predict_proba(X[["v", "u"]]), fitted.predict_proba(X.to_numpy()))


def test_means_in_a_mapping_give_the_labels_and_the_features():
    means = {"b": pd.Series({"u": 0, "v": 1}), "a": pd.Series({"v": 3, "u": 2})}
    model = gda.Model(means, COVARIANCES)
    assert model.labels.tolist() == ["b", "a"]
    assert_allclose(model.means, MEANS)


USES = {
    "predict": lambda rows: gda.fit(X, Y).predict(rows) == "h",
    "discriminants": lambda rows: gda.fit(X, Y, shared=False).discriminants(rows),
    "log posteriors": lambda rows: gda.fit(X, Y).predict_log_proba(rows),
    "likelihood": lambda rows: gda.fit(X, Y).log_likelihood(rows, Y),
    "confusion": lambda rows: count_confusion(gda.fit(X, Y), rows, Y),
    "logistic": lambda rows: gda.fit_logistic(X, Y, quadratic=True).predict_proba(rows),
    "fisher": lambda rows: gda.fisher_projection(X, Y).transform(rows),
    "unpickled": lambda rows: pickle.loads(pickle.dumps(gda.fit(X, Y))).predict_proba(rows),
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_columns_are_found_by_name(use):
    expected = use(X.to_numpy())
    for rows in (X[["v", "u"]], X.assign(label=Y)[["label", "v", "u"]], pd.DataFrame(X.to_numpy())):
        assert_allclose(use(rows), expected)
    with pytest.raises(gda.InputError, match="columns 'v', 'w', but the model has 'u', 'v'"):
        use(X.set_axis(["v", "w"], axis=1))


def test_one_row_is_matched_by_name_and_one_column_is_many_rows():
    model = gda.fit(X, Y)
    assert_allclose(model.predict_proba(X.loc[3, ["v", "u"]]), model.predict_proba(X)[[3]])
    assert len(gda.fit(X[["u"]], Y).predict(X.u)) == 20


def test_feature_names_order_columns_but_do_not_refuse_others():
    model = gda.fit(X.to_numpy(), Y, feature_names=["u", "v"])
    for rows in (X[["v", "u"]], X.set_axis(["a", "b"], axis=1)):
        assert_allclose(model.predict_proba(rows), model.predict_proba(X.to_numpy()))


def test_messages_use_a_data_frames_names():
    with pytest.raises(gda.InputError, match="“w” is constant"):
        gda.fit(X.assign(w=1), Y)


def test_a_truth_takes_the_models_order_of_features():
    model, truth = gda.fit(X, Y), gda.fit(X[["v", "u"]], Y, shared=False)
    expected = gda.error_rate(model, gda.fit(X, Y, shared=False))
    assert gda.error_rate(model, truth.as_truth_for(model)) == pytest.approx(expected)


def test_a_truth_is_matched_to_the_model_by_its_columns():
    source = gda.Model([[0, 0], [3, 1]], [np.diag([1, 4]), np.diag([2, 1])])
    X, y = source.sample(200, seed=0)
    table = pd.DataFrame(X, columns=["length", "mass"])
    model, swapped = gda.fit(table, y), gda.fit(table[["mass", "length"]], y)
    assert gda.error_rate(model, truth=swapped) == pytest.approx(gda.error_rate(model), abs=1e-9)
