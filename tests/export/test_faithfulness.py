"""Guarantee 2 on new rows, measured here by plain formulas and not by the product's own."""

import numpy as np
import onnx.parser
import pandas as pd
import pytest
import xgboost
from scipy import special
from sklearn import ensemble, linear_model, neural_network, svm, tree
from sklearn.base import clone
from sklearn.compose import TransformedTargetRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

import stationkit
from stationkit import StationkitError
from tests import support
from tests.support import assert_faithful, fit, original_outputs

X, Y = support.table(3000)
CALIBRATION, NEW = X[:1500], X[1500:]


def scaled(estimator):
    return make_pipeline(StandardScaler(), estimator)


def network(kind=neural_network.MLPRegressor, **settings):
    return scaled(kind(hidden_layer_sizes=(12,), solver="lbfgs", random_state=0, **settings))


SMOOTH = {
    "linear": fit(scaled(linear_model.Ridge()), CALIBRATION, 450 + Y[:1500]),
    "network": fit(network(max_iter=40), CALIBRATION, Y[:1500]),
    "margin": fit(scaled(svm.LinearSVC()), CALIBRATION, Y[:1500] > 0),
}


def spoilt(value, rows):
    calibration = CALIBRATION.copy()
    calibration[rows, 0] = value
    return calibration


@pytest.mark.parametrize("rows", [[0], [1], [2], [3], slice(50), slice(400), slice(900)])
@pytest.mark.parametrize("name", SMOOTH)
def test_sentinels_leave_the_ordinary_rows_right(name, rows):
    model = stationkit.compile(SMOOTH[name], spoilt(-9999, rows))
    assert_faithful(model, original_outputs(SMOOTH[name], NEW), NEW)
    assert "has -9999 for x0" in model.manifest.notes[-1]


@pytest.mark.parametrize("name", SMOOTH)
def test_a_frequent_sentinel_that_is_not_far_out_loosens_nothing(name):
    model = stationkit.compile(SMOOTH[name], spoilt(-60, slice(150)), optimize="size")
    assert_faithful(model, original_outputs(SMOOTH[name], NEW), NEW)


def test_a_wild_cell_among_zeros_is_named():
    calibration = spoilt(0, slice(None))
    calibration[9, 0] = 4294967295
    with pytest.raises(StationkitError, match=r"row 9 .* has 4294967295 for x0"):
        stationkit.compile(SMOOTH["linear"], calibration)


@pytest.mark.parametrize("row", range(4))  # some are fitted to, and some held out
@pytest.mark.parametrize("name", SMOOTH)
def test_a_cell_too_wild_for_32_bits_is_named(name, row):
    with pytest.raises(StationkitError, match=f"row {row} .* has 4294967295 for x0.*--range x0="):
        stationkit.compile(SMOOTH[name], spoilt(4294967295, [row]))


def test_a_wild_label_leaves_the_other_leaves_right():
    labels = np.where(np.arange(1500) % 100 == 0, 1e5, Y[:1500])
    estimator = fit(tree.DecisionTreeRegressor(random_state=0), CALIBRATION, labels)
    ordinary = NEW[estimator.predict(NEW) < 100]
    model = stationkit.compile(estimator, CALIBRATION, optimize="size")
    assert_faithful(model, original_outputs(estimator, ordinary), ordinary)


def test_a_constant_is_right_to_five_digits():
    estimator = fit(tree.DecisionTreeRegressor(), CALIBRATION, np.full(1500, 97552.32))
    model = stationkit.compile(estimator, CALIBRATION, optimize="size")
    assert model.predict(NEW) == pytest.approx(97552.32, rel=1e-5)


def test_a_wild_cell_does_not_coarsen_the_fixed_point_entry():
    estimator = fit(tree.DecisionTreeRegressor(max_depth=4), CALIBRATION, Y[:1500])
    clean, wild = (stationkit.compile(estimator, rows) for rows in (CALIBRATION, spoilt(4e9, [5])))
    assert wild.manifest.features[0].fixed_shift == clean.manifest.features[0].fixed_shift


@pytest.mark.parametrize(
    "estimator",
    [SMOOTH["network"], fit(ensemble.GradientBoostingRegressor(n_estimators=9), X[:900], Y[:900])],
)
def test_a_given_range_is_the_accepted_one(estimator):
    model = stationkit.compile(estimator, spoilt(4294967295, [7]), ranges={"x0": (-40, 50)})
    assert model.manifest.features[0].accepts == (-40, 50)
    assert "1 of 1,500 calibration rows are outside" in model.manifest.notes[-1]
    assert_faithful(model, original_outputs(estimator, NEW), NEW)
    ends = NEW[:4].copy()
    ends[:, 0] = -40.001, -40, 50, 50.001
    outputs, status = model.run(ends)
    assert status.tolist() == [1, 0, 0, 1]
    assert outputs[1:3, 0] == pytest.approx(estimator.predict(ends[1:3]), rel=2e-3)


@pytest.mark.parametrize(
    ("ranges", "message"),
    [
        ({"x9": (0, 1)}, "lacks the column 'x9'"),
        ({"x1": (5, 1)}, "the lower first"),
        ({"x1": (1, np.inf)}, "two finite numbers"),
        ({"x1": "0:1"}, "two finite numbers"),
        ({"x1": (1e6, 2e6)}, "no calibration row lies within"),
        ({"x1": (0, 500)}, "logarithm of x1"),
    ],
)
def test_a_bad_range_is_named(ranges, message):
    positive = np.abs(CALIBRATION) + 1
    logged = make_pipeline(FunctionTransformer(np.log), linear_model.Ridge())
    with pytest.raises(StationkitError, match=message):
        stationkit.compile(fit(logged, positive, Y[:1500]), positive, ranges=ranges)


@pytest.mark.slow
def test_the_command_line_takes_a_range_where_it_refused_a_cell(cli, tmp_path):
    frame = pd.DataFrame(CALIBRATION, columns=["a=b", "c", "d", "e"]).assign(y=Y[:1500])
    frame.to_csv(tmp_path / "clean.csv", index=False)
    frame.loc[11, "a=b"] = 4294967295
    frame.to_csv(tmp_path / "wild.csv", index=False)
    cli("train", "clean.csv", "--model", "lr", "-o", "m.skops", cwd=tmp_path)
    export = ["export", "m.skops", "--data", "wild.csv", "-o", "m"]
    assert "row 11 (from 0) has 4294967295 for a=b" in cli(*export, status=2, cwd=tmp_path).stderr
    assert "worst row" in cli(*export, "--range", "a=b=-8:8", cwd=tmp_path).stdout
    assert stationkit.load(tmp_path / "m").manifest.features[0].accepts == (-8, 8)


ENERGY = 10 ** (5 * special.ndtr(X[:, 0]))
IN_LOGARITHMS = TransformedTargetRegressor(
    ensemble.GradientBoostingRegressor(n_estimators=30), func=np.log1p, inverse_func=np.expm1
)


@pytest.mark.parametrize("optimize", ["speed", "size"])
@pytest.mark.parametrize(
    "estimator",
    [
        ensemble.RandomForestRegressor(10, min_samples_leaf=3, random_state=0),
        tree.DecisionTreeRegressor(random_state=0),
        xgboost.XGBRegressor(objective="reg:tweedie", n_estimators=60, max_depth=3),
        IN_LOGARITHMS,
    ],
)
def test_energies_over_five_decades_are_right_to_their_size(estimator, optimize):
    fit(estimator, CALIBRATION, ENERGY[:1500])
    model = stationkit.compile(estimator, CALIBRATION, optimize=optimize)
    assert model.predict(NEW) == pytest.approx(estimator.predict(NEW), rel=0.02, abs=0)


@pytest.mark.parametrize("n_sentinels", [0, 30, 300])
def test_a_linear_model_over_five_decades_is_right_to_its_size(n_sentinels):
    rows = np.c_[ENERGY, ENERGY * special.ndtr(X[:, 2])]
    estimator = fit(linear_model.LinearRegression(fit_intercept=False), rows, rows @ [2, 1])
    calibration = rows[:1500].copy()
    calibration[:n_sentinels, 0] = -999
    model = stationkit.compile(estimator, calibration, optimize="size")
    assert model.predict(rows[1500:]) == pytest.approx(rows[1500:] @ [2, 1], rel=0.02, abs=0)


@pytest.mark.parametrize(
    ("ending", "exact"),
    [
        ("y = Softplus(z)", lambda z: np.logaddexp(0, z)),
        ("p = Sigmoid(z) y = Sub(one, p)", lambda z: special.expit(-z)),
        ("p = Sigmoid(z) y = Mul(p, hundred)", lambda z: 100 * special.expit(z)),
    ],
)
def test_a_tail_that_runs_out_to_zero_is_right_down_to_a_millionth(ending, exact):
    text = f"""<ir_version: 8, opset_import: ["": 17]> tail (float[N, 1] x) => (float[N, 1] y)
        <float one = {{1}}, float hundred = {{100}}, float gain = {{9}}>
        {{ z = Mul(x, gain) {ending} }}"""
    model = stationkit.compile(onnx.parser.parse_model(text), CALIBRATION[:, :1])
    expected = exact(9 * NEW[:, 0])
    assert model.predict(NEW[:, :1]) == pytest.approx(expected, rel=0.02, abs=3e-8 * expected.max())
    assert model.bundle.float_onnx


@pytest.mark.slow
def test_a_budget_keeps_small_energies_positive():
    rows = np.c_[ENERGY * (1 + X[:, 2] + 0.5), X[:, 1]]
    forest = fit(ensemble.RandomForestRegressor(10, random_state=0), rows[:900], ENERGY[:900])
    model = stationkit.compile(forest, rows[900:1500], target="cortex-m4", max_flash=3000)
    ratios = model.predict(rows[1500:]) / ENERGY[1500:]
    assert not model.manifest.budget.faithful
    assert ratios.min() > 0.5 and ratios.max() < 2


def test_boosting_that_overshoots_zero_keeps_its_small_values():
    estimator = fit(xgboost.XGBRegressor(n_estimators=60), CALIBRATION, ENERGY[:1500] - 3)
    rows = NEW[np.abs(estimator.predict(NEW)) > 2]
    model = stationkit.compile(estimator, CALIBRATION, optimize="size")
    assert model.predict(rows) == pytest.approx(estimator.predict(rows), rel=0.02, abs=0)


def test_more_decades_than_32_bits_hold_are_refused():
    estimator = fit(tree.DecisionTreeRegressor(), CALIBRATION, ENERGY[:1500] ** 3)
    with pytest.raises(StationkitError, match="train on the logarithm"):
        stationkit.compile(estimator, CALIBRATION)


def probabilities(estimator, rows):
    """XGBoost's own are float32, with hardly a digit right in the column that is 1 - p."""
    if not isinstance(estimator, xgboost.XGBClassifier):
        return estimator.predict_proba(rows)
    margins = estimator.predict(rows, output_margin=True).astype(float)
    return special.softmax(np.c_[0 * margins, margins] if margins.ndim == 1 else margins, axis=1)


@pytest.mark.parametrize("optimize", ["speed", "size"])
@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize(
    "estimator",
    [
        xgboost.XGBClassifier(n_estimators=40, learning_rate=1, reg_lambda=0, min_child_weight=0),
        network(neural_network.MLPClassifier, max_iter=60),
        scaled(linear_model.LogisticRegression(C=1e3)),
    ],
)
def test_small_probabilities_are_right_in_every_column(estimator, n_classes, optimize):
    labels = support.classes(X[:, 0] + Y / 9, range(n_classes))
    estimator = fit(clone(estimator), CALIBRATION, labels[:1500])
    expected = probabilities(estimator, NEW)
    assert ((expected > 1e-6) & (expected < 1e-5))[:, [0, -1]].any(axis=0).all()
    found = stationkit.compile(estimator, CALIBRATION, optimize=optimize).predict_proba(NEW)
    assert found.min() > 0
    assert found == pytest.approx(expected, rel=0.02, abs=2e-8)


@pytest.mark.parametrize("n_classes", [2, 3])
def test_a_forest_keeps_a_rare_class_in_either_column(n_classes):
    labels = support.classes(Y, range(n_classes))
    weights = np.where(np.arange(1500) % 3 == 0, 1e-3, 1)
    forest = ensemble.RandomForestClassifier(7, min_samples_leaf=9, random_state=0)
    expected = fit(forest, CALIBRATION, labels[:1500], sample_weight=weights).predict_proba(NEW)
    found = stationkit.compile(forest, CALIBRATION, optimize="size").predict_proba(NEW)
    assert found == pytest.approx(expected, rel=0.02, abs=2e-8)


def test_the_worst_row_and_the_changed_labels_are_the_true_ones():
    labels = Y > 0
    estimator = fit(network(neural_network.MLPClassifier, max_iter=9), CALIBRATION, labels[:1500])
    model = stationkit.compile(estimator, X, labels, tolerance=0.4, optimize="size", efficiency=0.7)
    rows, stated = model.bundle.golden.held_out, model.manifest.deviation
    ours, theirs = model.predict_proba(rows), estimator.predict_proba(rows)
    assert stated.rows == len(rows)
    assert stated.worst_row == pytest.approx(np.abs(ours - theirs).max() / theirs[:, 1].std(), 1e-3)
    assert stated.changed_labels == (model.predict(rows) != estimator.predict(rows)).sum() > 0
    trigger, step = model.manifest.trigger, model.manifest.steps[-2].step[0]
    kept = special.logit(theirs[:, 1]) >= (trigger.threshold - 0.5) * step
    assert stated.changed_decisions == (model.trigger(rows) != kept).sum() > 0


def test_a_drawn_row_that_falls_on_a_cut_refuses_nothing():
    """With a large offset, few float32 values lie between two cuts."""
    rows = (CALIBRATION[:, :1] + 1000).round(2)
    estimator = fit(ensemble.HistGradientBoostingClassifier(max_iter=20), rows, Y[:1500] > 0)
    new = (NEW[:, :1] + 1000).round(2)
    found = stationkit.compile(estimator, rows).predict_proba(new)
    assert found == pytest.approx(estimator.predict_proba(new), rel=0.02)
