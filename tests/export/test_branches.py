"""Trees take the original's branch: on cuts, next to them, and on missing values."""

import json

import numpy as np
import pandas as pd
import pytest
import xgboost
from sklearn import ensemble as e
from sklearn import preprocessing as pre
from sklearn import tree
from sklearn.compose import ColumnTransformer
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline

import stationkit
from stationkit.export import pipeline
from stationkit.export.frontends import fitted_inputs
from tests import support
from tests.support import assert_same_branches, fit, original_outputs, table


def random_trees(rng, classify):
    depth = {"max_depth": int(rng.integers(2, 8)), "random_state": 0}
    few = depth | {"n_estimators": int(rng.integers(1, 7))}
    kinds = [
        (tree.DecisionTreeRegressor, tree.DecisionTreeClassifier, depth),
        (e.RandomForestRegressor, e.RandomForestClassifier, few),
        (e.ExtraTreesRegressor, e.ExtraTreesClassifier, few),
        (e.GradientBoostingRegressor, e.GradientBoostingClassifier, few),
        (
            e.HistGradientBoostingRegressor,
            e.HistGradientBoostingClassifier,
            depth | {"max_iter": 5},
        ),
        (xgboost.XGBRegressor, xgboost.XGBClassifier, few),
    ]
    *pair, settings = kinds[rng.integers(len(kinds))]
    return pair[classify](**settings)


def random_steps(rng):
    choices = [
        pre.StandardScaler(),
        pre.MinMaxScaler(clip=bool(rng.integers(2))),
        pre.RobustScaler(),
        pre.MaxAbsScaler(),
        ColumnTransformer(
            [("twice", pre.StandardScaler(), [2, 0]), ("all", "passthrough", [0, 1, 2, 3])]
        ),
    ]
    log = [
        ColumnTransformer(
            [("log", pre.FunctionTransformer(np.log1p), [3])], remainder="passthrough"
        )
    ]
    return log * (rng.random() < 0.25) + [choices[i] for i in rng.permutation(5)[: rng.integers(3)]]


def rows_about_cuts(estimator, X, rng):
    """Rows with one value on a cut, or one float32 step to either side of it."""
    graph = pipeline.read(estimator, fitted_inputs(estimator), X, None).graph
    forest = graph.forest_on_columns
    splits = np.flatnonzero(np.abs(forest.threshold) < 1e30).repeat(3)
    cuts = forest.threshold[splits].astype(np.float32)
    values = np.nextafter(cuts, cuts + np.resize([-1e30, 0, 1e30], len(cuts)).astype(np.float32))
    rows = X[rng.integers(len(X), size=len(splits))]
    columns = [graph.features[i].column for i in forest.feature[splits]]
    # A float64 value that a user types is the shortest decimal of its float32.
    rows[np.arange(len(rows)), columns] = values.astype(str).astype(X.dtype)
    # But a calibration row with the same float32 has the last word.
    return rows[
        (X.dtype == np.float32)
        | ~np.isin(
            values,
            X[~np.isin(X, X.astype(np.float32).astype(str).astype(float))].astype(np.float32),
        )
    ]


@pytest.mark.parametrize("seed", range(60))
def test_random_pipelines(seed):
    rng = np.random.default_rng(seed)
    X, y = table(500, seed=seed)
    X = [X, X.round(2), (X * [5, 1, 200, 1]).round()][seed % 3].astype(
        [np.float64, np.float32][seed % 4 == 0]
    )
    n_classes = int(rng.choice([0, 0, 2, 3]))
    trees, steps = random_trees(rng, n_classes > 0), random_steps(rng)
    imputes = rng.random() < 0.25
    takes_nan = imputes or not type(trees).__name__.startswith("Gradient")
    if takes_nan and rng.random() < 0.5:
        X[rng.random(X.shape) < 0.15] = np.nan
    estimator = make_pipeline(*[SimpleImputer(strategy="median")] * imputes, *steps, trees)
    fit(estimator, X[:300], support.classes(y, range(n_classes))[:300] if n_classes else y[:300])
    model = stationkit.compile(estimator, X[:300], optimize="speed")

    gaps = X[:40].copy()
    gaps[np.arange(40), np.arange(40) % 4] = np.nan
    rows = np.concatenate([X, rows_about_cuts(estimator, X[:300], rng), gaps[: 40 * takes_nan]])
    assert_same_branches(model, original_outputs(estimator, rows), rows)
    if not takes_nan:
        assert model.run(gaps)[1].tolist() == [1, 2, 3, 4] * 10
    gaps[:4] = np.where(np.eye(4), [np.inf, -np.inf] * 2, np.nan_to_num(X[0], nan=1))
    assert model.run(gaps[:4])[1].tolist() == [1, 2, 3, 4]


@pytest.mark.parametrize("optimize", ["speed", "size"])
@pytest.mark.parametrize(
    "trees",
    [
        e.RandomForestRegressor(8, max_depth=10),
        e.HistGradientBoostingRegressor(max_iter=15),
        xgboost.XGBRegressor(n_estimators=15),
    ],
)
def test_the_power_plant_behind_a_scaler(trees, optimize, reference_data):
    plant = pd.read_csv(reference_data("ccpp.csv"))
    X, y = plant.drop(columns="EP"), plant["EP"]
    estimator = fit(make_pipeline(pre.StandardScaler(), trees), X[:4000], y[:4000])
    errors = stationkit.compile(estimator, X[:500], optimize=optimize).predict(
        X
    ) - estimator.predict(X)
    assert np.abs(errors).max() < (0.002 if optimize == "speed" else 0.01) * y.std()


def test_trees_accept_every_finite_value():
    X, y = table()
    estimator = fit(e.RandomForestRegressor(3), X, y)
    rows = np.array([[3e38, -3e38, 1e-45, 0], [-3e38, 1e20, -0.0, -1e-45]], np.float32)
    assert stationkit.compile(estimator, X).predict(rows) == pytest.approx(
        estimator.predict(rows), abs=1e-3
    )


def test_a_tied_vote_goes_to_the_first_class():
    X, y = table(3000)
    noisy = y + np.random.default_rng(0).normal(0, 2, len(y))
    for names in (["g", "h"], [3, 5, 7]):
        estimator = fit(
            e.RandomForestClassifier(6, random_state=0),
            X[:500],
            support.classes(noisy, names)[:500],
        )
        model = stationkit.compile(estimator, X[:500])
        assert (estimator.predict_proba(X) == 0.5).any(axis=1).sum() > 50
        assert np.array_equal(model.predict(X), estimator.predict(X))
        assert model.predict_proba(X).max() == 1


def test_a_sentinel_that_the_file_does_not_record(tmp_path):
    X, y = table()
    X[::5, 1] = -999
    wrapper = xgboost.XGBRegressor(n_estimators=10, missing=-999).fit(X, y + 3 * (X[:, 1] < 0))
    wrapper.get_booster().save_model(tmp_path / "model.ubj")
    for model in (
        stationkit.compile(wrapper, X),
        stationkit.compile(tmp_path / "model.ubj", X, missing=-999),
    ):
        assert_same_branches(model, original_outputs(wrapper, X), X)


def test_a_wrapper_stops_at_its_best_round_and_a_booster_does_not(tmp_path):
    X, y = table()
    wrapper = xgboost.XGBRegressor(n_estimators=60, learning_rate=0.9, early_stopping_rounds=8)
    booster = wrapper.fit(
        X[:300], y[:300], eval_set=[(X[300:], y[300:])], verbose=False
    ).get_booster()
    best, every = wrapper.predict(X)[:, None], booster.inplace_predict(X)[:, None]
    assert support.error(best, every) > 0.01
    wrapper.save_model(tmp_path / "wrapper.json")
    booster.save_model(tmp_path / "booster.json")
    for source, expected in (
        (wrapper, best),
        (tmp_path / "wrapper.json", best),
        (booster, every),
        (tmp_path / "booster.json", every),
    ):
        assert_same_branches(stationkit.compile(source, X), expected, X)


def test_a_file_as_xgboost_1_wrote_it(tmp_path):
    """Its base score is a plain probability, and its trees know no categories."""
    X, y = table()
    wrapper = xgboost.XGBClassifier(n_estimators=5, base_score=0.2).fit(X, y > 1)
    old = json.loads(wrapper.get_booster().save_raw("json"))
    old["version"], trees = [1, 2, 0], old["learner"]["gradient_booster"]["model"]
    old["learner"]["learner_model_param"] = {
        "base_score": "0.2",
        "num_class": "0",
        "num_feature": "4",
    }
    del trees["cats"], trees["iteration_indptr"], trees["gbtree_model_param"]["num_parallel_tree"]
    for each in trees["trees"]:
        for key in [key for key in each if key.startswith("categories") or key == "split_type"]:
            del each[key]
        each["default_left"] = list(map(bool, each["default_left"]))
    (tmp_path / "old.json").write_text(json.dumps(old))
    assert_same_branches(stationkit.compile(tmp_path / "old.json", X), wrapper.predict_proba(X), X)


@pytest.mark.parametrize(
    "estimator",
    [
        xgboost.XGBRegressor(n_estimators=8, enable_categorical=True, max_cat_to_onehot=1),
        e.HistGradientBoostingRegressor(max_iter=8),
    ],
)
def test_categories_by_name_and_by_number(estimator):
    X, y = table()
    rng = np.random.default_rng(0)
    pmt, gain = (
        rng.choice(["north", "south", "west", None], len(y)),
        rng.choice([3, 7, 10, 40], len(y)),
    )
    frame = pd.DataFrame({"x": X[:, 0], "pmt": pd.Categorical(pmt), "gain": pd.Categorical(gain)})
    fit(estimator, frame, y + 2 * (pmt == "south") + (gain % 7 == 3))
    model, expected = stationkit.compile(estimator, frame), original_outputs(estimator, frame)
    assert_same_branches(model, expected, frame)
    assert_same_branches(model, expected, pd.DataFrame({"gain": gain, "x": X[:, 0], "pmt": pmt}))
    with pytest.raises(stationkit.StationkitError, match=r"'pmt': .* no category 'east'"):
        model.predict(frame.assign(pmt="east"))


def test_odd_codes_go_where_the_original_sends_them():
    X, y = table()
    X[:, 0] = np.floor(y) % 4
    odd = X[:9].copy()
    odd[:, 0] = [-1, -0.0, 0.5, 1.999, 3, 4, 1e9, np.nan, -1e-40]
    for estimator in (
        xgboost.XGBRegressor(n_estimators=8, enable_categorical=True, feature_types=list("cqqq")),
        e.HistGradientBoostingRegressor(max_iter=8, categorical_features=[0]),
    ):
        model = stationkit.compile(fit(estimator, X, y), X)
        assert model.predict(odd) == pytest.approx(estimator.predict(odd), abs=2e-3)


@pytest.mark.parametrize("dtype", ["int16", "uint16", "uint8", "float16"])
def test_a_logarithm_of_narrow_columns_cuts_where_numpy_does(dtype):
    rng = np.random.default_rng(0)
    X = rng.integers(0, 250, (900, 3)).astype(dtype)
    estimator = make_pipeline(
        pre.FunctionTransformer(np.log1p), xgboost.XGBRegressor(n_estimators=5)
    )
    fit(estimator, X[:600], np.sin(X[:600].astype(float) / 9).sum(axis=1))
    model = stationkit.compile(estimator, X[:40])
    assert_same_branches(model, original_outputs(estimator, X), X)


def test_one_float32_column_is_scaled_as_in_the_original():
    X, y = table()
    frame = pd.DataFrame(X, columns=list("abcd")).astype({"b": "float32"})
    steps = ColumnTransformer([("b", pre.StandardScaler(), ["b"])], remainder="passthrough")
    estimator = fit(make_pipeline(steps, xgboost.XGBRegressor(n_estimators=20)), frame, y)
    model = stationkit.compile(estimator, frame)
    assert_same_branches(model, original_outputs(estimator, frame), frame)


@pytest.mark.parametrize(
    "trees", [xgboost.XGBRegressor(n_estimators=10), e.HistGradientBoostingRegressor(max_iter=10)]
)
def test_training_rows_keep_their_branch_behind_pca(trees):
    X, y = table(1021)  # a count that puts the histogram's quantiles on rows
    estimator = fit(make_pipeline(pre.StandardScaler(), PCA(3), trees), X, y)
    assert_same_branches(stationkit.compile(estimator, X), original_outputs(estimator, X), X)


def test_a_count_midway_between_two_others_beside_pca():
    X, y = table(300)
    X[:, 3] = 2 * X[:, 3]
    steps = ColumnTransformer([("a", PCA(1), [0, 1]), ("b", pre.StandardScaler(), [3])])
    estimator = fit(make_pipeline(steps, tree.DecisionTreeRegressor(random_state=0)), X, y)
    odd = X + np.array([0, 0, 0, 1])
    assert_same_branches(stationkit.compile(estimator, X), original_outputs(estimator, odd), odd)


def test_raw_margins_classify_as_the_wrapper_does():
    X, y = table()
    estimator = fit(xgboost.XGBClassifier(n_estimators=8, objective="binary:logitraw"), X, y > 0)
    np.testing.assert_array_equal(stationkit.compile(estimator, X).predict(X), estimator.predict(X))
