"""What counts as missing to XGBoost: sparse rows, and sentinels that a model does not record."""

import numpy as np
import pytest
import xgboost
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestRegressor
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MaxAbsScaler

import stationkit
from stationkit.export import pipeline
from stationkit.export.frontends import fitted_inputs
from stationkit.training import recipes
from tests.support import assert_same_branches, table

RNG = np.random.default_rng(0)
X, Y = table(1500)
GAPS = RNG.random(X.shape) < 0.3
Y_OF_GAPS = Y + 2 * GAPS[:, 1]
ZEROS = np.where(GAPS, 0, X)
COUNTS = RNG.poisson([0.5, 2, 5, 990], X.shape).astype(float)
FLAGS = (RNG.random(X.shape) < [0.5, 0.3, 0.1, 0.6]).astype(float)


def trees(kind=xgboost.XGBRegressor, **options):
    return kind(**{"n_estimators": 8, "max_depth": 4} | options)


def read(model, rows, missing=None):
    return pipeline.read(model, fitted_inputs(model), rows, missing)


@pytest.mark.parametrize(
    "estimator",
    [
        trees(),
        make_pipeline(MaxAbsScaler(), trees()),
        make_pipeline(PCA(3), trees()),
        xgboost.XGBRegressor(booster="gblinear", n_estimators=5),
        RandomForestRegressor(3, max_depth=4),
    ],
)
def test_a_sparse_matrix_means_what_it_does_to_the_original(estimator):
    rows = sparse.csr_matrix(np.c_[ZEROS[:, :2], X[:, 2:]] / X.std(axis=0))
    rows.data[::9] = 0  # stored zeros are values
    expected = estimator.fit(rows, Y_OF_GAPS).predict(rows)[:, None]
    assert_same_branches(stationkit.compile(estimator, rows), expected, rows)


def test_a_sparse_matrix_is_refused_where_steps_leave_its_meaning_open():
    estimator = make_pipeline(SimpleImputer(), trees()).fit(X, Y)
    model = stationkit.compile(estimator, X)
    for call in (model.predict, lambda rows: stationkit.compile(estimator, rows)):
        with pytest.raises(stationkit.StationkitError, match="dense rows"):
            call(sparse.csr_matrix(ZEROS))


@pytest.mark.parametrize("sentinel", [-999, -9999, -99, -1, 999, 0])
@pytest.mark.parametrize("method", ["hist", "exact"])
def test_a_sentinel_in_the_rows_is_ambiguous(sentinel, method):
    rows = np.where(GAPS, sentinel, X)
    wrapper = trees(xgboost.XGBClassifier, missing=sentinel, tree_method=method)
    booster = wrapper.fit(rows[:1000], Y_OF_GAPS[:1000] > 1).get_booster()
    with pytest.raises(stationkit.StationkitError, match=f"--missing {sentinel} .*--missing nan"):
        read(booster, rows[1000:])
    assert np.allclose(read(booster, rows, sentinel).predict(rows), wrapper.predict_proba(rows))
    as_value = booster.inplace_predict(rows)
    assert np.allclose(read(booster, rows, np.nan).predict(rows)[:, 1], as_value)


@pytest.mark.parametrize("rows", [ZEROS, COUNTS, FLAGS], ids=["reals", "counts", "flags"])
@pytest.mark.parametrize("method", ["hist", "exact"])
def test_dense_rows_for_a_model_of_sparse_ones_are_ambiguous(rows, method):
    wrapper = trees(tree_method=method).fit(sparse.csr_matrix(rows), Y + (rows[:, 0] == 0))
    with pytest.raises(stationkit.StationkitError, match=r"--missing 0 .*sparse"):
        read(wrapper, rows)
    expected = wrapper.predict(sparse.csr_matrix(rows))
    assert np.allclose(read(wrapper, rows, 0).predict(rows)[:, 0], expected)


@pytest.mark.parametrize("rows", [ZEROS, COUNTS, COUNTS - 1, FLAGS, 2 * FLAGS - 1])
@pytest.mark.parametrize("method", ["hist", "exact"])
@pytest.mark.parametrize("with_nan", [False, True])
def test_ordinary_zeros_and_ones_are_values(rows, method, with_nan):
    y = Y + 3 * (rows[:, 0] > 0) + rows[:, 1] / rows[:, 1].std()
    rows = np.where(GAPS[::-1], np.nan, rows) if with_nan else rows
    wrapper = trees(xgboost.XGBClassifier, tree_method=method)
    wrapper.fit(rows[:1000], y[:1000] > np.median(y))
    source = read(wrapper.get_booster(), rows[1000:])
    assert np.allclose(source.predict(rows), wrapper.predict_proba(rows))


def test_a_cut_shows_that_zero_is_a_count_where_only_training_had_nan():
    wrapper = trees().fit(np.where(GAPS, np.nan, COUNTS), Y + 3 * (COUNTS[:, 0] > 0))
    assert np.allclose(read(wrapper, COUNTS).predict(COUNTS)[:, 0], wrapper.predict(COUNTS))


@pytest.mark.parametrize("booster", ["gbtree", "gblinear"])
def test_a_wrappers_file_forgets_its_sentinel(booster, tmp_path):
    rows, path = np.where(GAPS, -999, X), tmp_path / "model.json"
    xgboost.XGBRegressor(booster=booster, n_estimators=5, missing=-999).fit(rows, Y).save_model(
        path
    )
    with pytest.raises(stationkit.StationkitError, match="--missing -999"):
        stationkit.compile(path, rows)


def test_a_wrapper_is_believed_unless_its_trees_disagree():
    rows = np.where(GAPS, -999, X)
    plain = trees().fit(rows, Y_OF_GAPS)
    assert np.allclose(read(plain, rows).predict(rows)[:, 0], plain.predict(rows))
    reloaded = xgboost.XGBRegressor()
    reloaded.load_model(trees(missing=-999).fit(rows, Y_OF_GAPS).get_booster().save_raw())
    with pytest.raises(stationkit.StationkitError, match="--missing -999"):
        read(reloaded, rows)


def test_zero_stays_missing_behind_a_scaler_that_keeps_it():
    rows = sparse.csr_matrix(ZEROS)
    estimator = make_pipeline(MaxAbsScaler(), trees()).fit(rows, Y_OF_GAPS)
    model = stationkit.compile(estimator, ZEROS, missing=0)
    assert_same_branches(model, estimator.predict(rows)[:, None], ZEROS)


def test_train_records_that_only_nan_is_missing(tmp_path):
    rows = np.where(GAPS, -999, X)
    estimator = recipes.train_table(rows, Y_OF_GAPS, None, "xgb", None, 0).estimator
    recipes.save(estimator, tmp_path / "model.json")
    model = stationkit.compile(tmp_path / "model.json", rows)
    assert_same_branches(model, estimator.predict(rows)[:, None], rows)


def test_a_regressors_file_stays_a_regressor(tmp_path):
    wrapper = trees(objective="binary:logistic").fit(X, 1 / (1 + np.exp(-Y)))
    wrapper.save_model(tmp_path / "model.json")
    predicted = stationkit.compile(tmp_path / "model.json", X).predict(X)
    assert predicted == pytest.approx(wrapper.predict(X), abs=1e-3)


@pytest.mark.parametrize("sentinel", [-9, -10000, -1e30, 5000])
def test_an_unusual_sentinel_is_ambiguous_too(sentinel):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(4000, 4))
    y = X[:, 0] + X[:, 1] * X[:, 2]
    X[rng.random(X.shape) < 0.2] = sentinel
    model = xgboost.XGBRegressor(n_estimators=20, max_depth=4, missing=sentinel)
    with pytest.raises(stationkit.StationkitError, match="ambiguous"):
        stationkit.compile(model.fit(X[:2000], y[:2000]).get_booster(), X[2000:])
