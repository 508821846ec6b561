"""A model's training rows are recognised, and fresh rows are never taken for them."""

import numpy as np
import pandas as pd
import pytest
import xgboost
from sklearn import ensemble as e
from sklearn import linear_model, svm, tree
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit import StationkitError
from stationkit.export import pipeline
from stationkit.export.frontends import fitted_inputs
from stationkit.export.frontends.files import open_model
from stationkit.training import recipes
from tests.support import classes, fit, table

X, Y = table(6000)
TWO = (Y + np.random.default_rng(1).normal(size=len(Y)) > 0).astype(int)


def finder(model, rows):
    find = pipeline.read(model, fitted_inputs(model), rows[:100], None).find_training_rows
    return lambda X, y: find(X, np.reshape(y, (len(X), -1)).astype(float))


def trained(family, rows, y, path):
    result = recipes.train_table(rows, y, list("abcd"), family, None, 0)
    recipes.save(result.estimator, path)
    return finder(open_model(path, trust_pickle=False), rows), result


def discrete(n, levels, seed):
    rng = np.random.default_rng(seed)
    rows = rng.binomial(levels, 0.5, (n, 4)) + 1.0
    return rows, (rows[:, 0] + rng.normal(size=n) > rows[:, 1]).astype(int)


@pytest.mark.parametrize(
    ("family", "name", "y"),
    [("xgb", "m.json", TWO), ("xgb", "m.skops", Y), ("lr", "m.skops", TWO), ("svr", "m.skops", Y)],
)
def test_train_records_its_rows(family, name, y, tmp_path):
    find, result = trained(family, X[:500], y[:500], tmp_path / name)
    was_trained = (np.arange(len(X)) < 500) & ~np.isin(X[:, 0], result.X_test[:, 0])
    order = np.random.default_rng(0).permutation(len(X))
    for rows in (np.arange(500), order, np.arange(40), np.arange(500, 2000)):
        found = find(X[rows].astype(np.float32), y[rows])
        assert not found.evidence
        assert np.array_equal(found.rows, was_trained[rows])


def test_the_record_takes_any_nan_and_zero_and_text_labels(tmp_path):
    rows = X[:300].copy()
    rows[::3, 0], rows[1::3, 0] = np.nan, 0.0
    find, result = trained("dt", rows, np.array(["h", "g"])[TWO[:300]], tmp_path / "m.skops")
    rows[::3, 0], rows[1::3, 0] = -np.nan, -0.0
    assert find(rows, 1 - TWO[:300]).rows.sum() == result.n_train


def test_rows_saved_with_fewer_digits_are_recognised(tmp_path):
    find, _ = trained("xgb", X[:3000], TWO[:3000], tmp_path / "m.json")
    rounded = np.char.mod("%.5g", X[:3000]).astype(float)
    assert "last digits" in find(rounded, TWO[:3000]).evidence


@pytest.mark.parametrize("levels", [1, 8, 30])
def test_rows_that_repeat_by_chance_are_not_lost(levels, tmp_path):
    rows, y = discrete(3000, levels, seed=0)
    find, result = trained("dt", rows, y, tmp_path / "m.skops")
    assert find(rows, y).rows.sum() == result.n_train
    fresh = find(*discrete(2000, levels, seed=1))
    assert not fresh.evidence
    assert fresh.rows is None or not fresh.rows.any()
    part = find(rows[:2000], y[:2000])
    assert part.rows is None
    assert part.evidence or levels == 1


@pytest.mark.parametrize(
    ("estimator", "y", "spare"),
    [
        (tree.DecisionTreeClassifier(random_state=0), TWO, 600),
        (e.RandomForestClassifier(5, random_state=0), TWO, 600),
        (e.GradientBoostingRegressor(n_estimators=20, max_depth=1), Y, 0),
        (e.HistGradientBoostingClassifier(max_iter=8), TWO, 600),
        (xgboost.XGBClassifier(n_estimators=10), TWO, 600),
        (xgboost.XGBClassifier(n_estimators=20, max_depth=1), TWO, 0),
        (xgboost.XGBClassifier(n_estimators=4), classes(Y, range(3)), 600),
        (make_pipeline(StandardScaler(), xgboost.XGBRegressor(n_estimators=8)), Y, 600),
        (svm.SVC(), TWO, 600),
        (make_pipeline(StandardScaler(), linear_model.LogisticRegression()), TWO, 0),
    ],
)
def test_other_models_show_their_training_rows(estimator, y, spare):
    find = finder(fit(estimator, X[:2400], y[:2400]), X)
    for rows in (slice(2400), slice(2400 + spare)):
        assert find(X[rows], y[rows]).evidence
    for rows in (slice(2400, 4800), slice(2400, None), slice(-300, None), slice(-3, None)):
        found = find(X[rows], y[rows])
        assert found.rows is None
        assert not found.evidence


def test_small_weights_do_not_pass_for_few_rows():
    wrapper = xgboost.XGBRegressor(n_estimators=8, min_child_weight=0)
    find = finder(wrapper.fit(X[:3000], Y[:3000], sample_weight=np.full(3000, 0.01)), X)
    assert not find(X[3000:], Y[3000:]).evidence


@pytest.mark.parametrize(
    "estimator",
    [
        tree.DecisionTreeRegressor(),
        svm.SVR(),
        make_pipeline(StandardScaler(), linear_model.Ridge()),
    ],
)
def test_a_grid_that_is_scanned_again_is_fresh(estimator):
    grid = np.indices((10, 10, 10)).reshape(3, -1).T + 1.0
    first, second = np.sin(grid).sum(axis=1) + np.random.default_rng(0).normal(size=(2, 1000))
    assert not finder(fit(estimator, grid, first), grid)(grid, second).evidence


def test_classes_of_equal_size_are_no_evidence():
    rng = np.random.default_rng(0)
    y = np.arange(2000) % 40
    first, second = 50 * rng.normal(size=(40, 3))[y] + rng.normal(size=(2, 2000, 3))
    assert not finder(fit(tree.DecisionTreeClassifier(), first, y), first)(second, y).evidence


def test_rows_standardised_on_their_own_are_no_evidence():
    first, second = (StandardScaler().fit_transform(rows) for rows in np.split(X, 2))
    estimator = fit(make_pipeline(StandardScaler(), linear_model.Ridge()), first, Y[:3000])
    assert not finder(estimator, first)(second, Y[3000:]).evidence


def test_the_telescope_and_its_repeated_rows(reference_data):
    magic = pd.read_csv(reference_data("magic04.data"), header=None).sample(frac=1, random_state=0)
    rows, y = magic.iloc[:, :10].to_numpy(), (magic[10] == "g").to_numpy()
    for estimator in (e.RandomForestClassifier(3, random_state=0), svm.SVC()):
        find = finder(fit(estimator, rows[:2400], y[:2400]), rows)
        assert find(rows[:3000], y[:3000]).evidence
        assert not find(rows[2400:], y[2400:]).evidence


def test_a_part_of_the_rows_is_found_though_saved_with_fewer_digits():
    X, y = table(3000, columns=8)
    estimator = recipes.train_table(X, y > 0, None, "xgb", None, 0).estimator
    rounded = np.char.mod("%.5g", X[:300]).astype(float)
    with pytest.raises(StationkitError, match="but for their last digits"):
        stationkit.compile(estimator, rounded, y[:300] > 0, efficiency=0.9)
    fresh, y = table(3000, columns=8, seed=1)
    assert stationkit.compile(estimator, fresh, y > 0).manifest.judged_on == "fresh"


@pytest.mark.parametrize("family", ["xgb", "mlp"])
def test_the_record_lapses_when_the_model_is_fitted_further(family):
    X, y = table(600)
    estimator = recipes.train_table(X, y, None, family, None, 0).estimator
    further = {"xgb_model": estimator.get_booster()} if family == "xgb" else {}
    fit(estimator, X, y, **further)
    assert stationkit.compile(estimator, X, y).manifest.judged_on != "fresh"
