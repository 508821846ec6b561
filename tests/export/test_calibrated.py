"""CalibratedClassifierCV, and the skops files of it and of randomised searches."""

import json
import zipfile

import numpy as np
import pandas as pd
import pytest
import xgboost
from scipy import stats
from sklearn import datasets, ensemble
from sklearn.base import clone
from sklearn.calibration import CalibratedClassifierCV as Calibrated
from sklearn.decomposition import PCA
from sklearn.experimental import enable_halving_search_cv  # noqa: F401
from sklearn.frozen import FrozenEstimator
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, RidgeClassifier, SGDClassifier
from sklearn.model_selection import GridSearchCV, HalvingRandomSearchCV, KFold, RandomizedSearchCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier
from skops import io

import stationkit
from tests import support
from tests.support import assert_faithful, classes, fit

X, Y = support.table(200, 3)
FRESH, FRESH_Y = support.table(1000, 3, seed=1)
TWO, THREE = classes(Y, [0, 1]), classes(Y, [0, 1, 2])
FEW = {"n_estimators": 4, "max_depth": 3, "random_state": 0}
slow = pytest.mark.slow


def scaled(estimator):
    return make_pipeline(StandardScaler(), estimator)


def histogram_booster(**options):
    return ensemble.HistGradientBoostingClassifier(max_iter=4, min_samples_leaf=5, **options)


BASES = {
    "svc": scaled(SVC()),
    "linear svc": scaled(LinearSVC(random_state=0)),
    "forest": scaled(ensemble.RandomForestClassifier(**FEW)),
    "pairs": scaled(SVC(decision_function_shape="ovo")),
    "polynomial": scaled(SVC(kernel="poly", degree=2, coef0=1)),
    "logistic": scaled(LogisticRegression()),
    "ridge": RidgeClassifier(),
    "sgd": scaled(SGDClassifier(loss="log_loss", random_state=0)),
    "mlp": scaled(MLPClassifier((5,), solver="lbfgs", max_iter=20, random_state=0)),
    "tree": DecisionTreeClassifier(max_depth=4, random_state=0),
    "boosted": ensemble.GradientBoostingClassifier(**FEW),
    "histograms": histogram_booster(),
    "xgboost": xgboost.XGBClassifier(**FEW),
}
USUAL = ("svc", "forest")


def exported(estimator, y, rows=X, fresh=FRESH, **options):
    """Each row is held to its own probabilities, so that a wrong branch would show."""
    model = stationkit.compile(fit(estimator, rows, y), rows, **options)
    expected = estimator.predict_proba(fresh)
    assert_faithful(model, expected, fresh)
    assert model.predict_proba(fresh) == pytest.approx(expected, rel=0.02, abs=1e-7)
    is_clear = np.ptp(np.sort(expected)[:, -2:], axis=1) > 0.005
    assert np.array_equal(model.predict(fresh)[is_clear], estimator.predict(fresh)[is_clear])
    return model


@pytest.mark.parametrize("averages", [False, True])
@pytest.mark.parametrize("y", [TWO, THREE], ids=["two", "three"])
@pytest.mark.parametrize(
    "name", [name if name in USUAL else pytest.param(name, marks=slow) for name in BASES]
)
def test_each_family_with_and_without_folds(name, y, averages):
    model = exported(Calibrated(BASES[name], cv=3, ensemble=averages), y)
    assert model.manifest.float_onnx_left_out is None


ARRANGED = {
    "the defaults": scaled(Calibrated()),
    "frozen": Calibrated(FrozenEstimator(fit(scaled(LinearSVC()), FRESH, FRESH_Y > 0))),
    "in a search": GridSearchCV(Calibrated(RidgeClassifier()), {"cv": [2, 3]}, cv=2),
    "around a search": Calibrated(GridSearchCV(RidgeClassifier(), {"alpha": [1, 9]}, cv=2), cv=2),
    "clips": Calibrated(make_pipeline(MinMaxScaler(clip=True), LinearSVC())),
    "half logits": Calibrated(ensemble.GradientBoostingClassifier(loss="exponential", **FEW), cv=2),
}


@pytest.mark.parametrize("name", ARRANGED)
def test_inside_and_around_other_models(name):
    exported(ARRANGED[name], Y > 0)


@slow
@pytest.mark.parametrize(
    "base",
    [
        scaled(SVC(probability=True)),
        make_pipeline(StandardScaler(), PCA(2), DecisionTreeClassifier(max_depth=2)),
        xgboost.XGBClassifier(objective="binary:logitraw", **FEW),
    ],
)
def test_what_the_calibrator_reads(base):
    exported(Calibrated(base, cv=2), TWO)


@slow
@pytest.mark.parametrize(
    "base",
    [
        make_pipeline(SimpleImputer(), StandardScaler(), SVC()),
        make_pipeline(SimpleImputer(), ensemble.RandomForestClassifier(**FEW)),
        histogram_booster(),
        xgboost.XGBClassifier(**FEW),
    ],
)
def test_each_fold_has_its_own_rule_for_missing_values(base):
    rows, fresh = X.copy(), FRESH.copy()
    rows[::5, 0] = fresh[::5, 0] = np.nan
    exported(Calibrated(base, cv=3), THREE, rows, fresh)


@slow
def test_folds_that_know_different_categories():
    rows = np.column_stack([X, np.searchsorted([-1, 0, 1], Y)])
    rows[:12, -1], y = 7, np.r_[[1] * 12, TWO[12:]]
    calibrated = Calibrated(histogram_booster(categorical_features=[3]), cv=3)
    exported(calibrated, y, rows, rows)
    named = pd.DataFrame(rows, columns=list("abcd")).astype({"d": str})
    with pytest.raises(stationkit.StationkitError, match=r"categories.*ensemble=False"):
        stationkit.compile(fit(calibrated, named, y), named)


@pytest.mark.parametrize("averages", [False, True])
@pytest.mark.parametrize("signal", ["g", "h"])
def test_a_trigger_cuts_on_the_probability(signal, averages):
    calibrated = fit(Calibrated(BASES["linear svc"], ensemble=averages), X, classes(Y, ["g", "h"]))
    y = classes(FRESH_Y, ["g", "h"])
    model = stationkit.compile(calibrated, FRESH, y, efficiency=0.9, signal=signal)
    p, kept = calibrated.predict_proba(FRESH)[:, 1], model.trigger(FRESH)
    assert kept[y == signal].mean() == pytest.approx(0.9, abs=0.05)
    is_clear = np.abs(p - model.manifest.trigger.cut) > 1e-3
    assert np.array_equal(
        ((p > model.manifest.trigger.cut) == (signal == "h"))[is_clear], kept[is_clear]
    )
    assert np.diff(p[np.argsort(model.result(FRESH).score)]).min() > -1e-3


@pytest.mark.parametrize(
    ("estimator", "named"),
    [
        (Calibrated(RidgeClassifier(), method="isotonic"), "isotonic.*method='sigmoid'"),
        (Calibrated(KNeighborsClassifier()), "KNeighborsClassifier"),
        (Calibrated(Calibrated(RidgeClassifier(), cv=2), cv=2), "inside another"),
        (Calibrated(RidgeClassifier(), cv=KFold(3)), "every class.*ensemble=False"),
    ],
)
def test_the_rest_is_refused_by_name(estimator, named):
    order = np.argsort(Y)
    y = classes(Y, [0, 1, 2, 3])
    with pytest.raises(stationkit.StationkitError, match=named):
        stationkit.compile(fit(estimator, X[order], y[order]), X)


def test_folds_of_different_kinds_are_refused():
    calibrated = fit(Calibrated(RidgeClassifier(), cv=2), X, TWO)
    calibrated.calibrated_classifiers_[1].estimator = fit(DecisionTreeClassifier(), X, TWO)
    with pytest.raises(stationkit.StationkitError, match=r"kinds of model.*ensemble=False"):
        stationkit.compile(calibrated, X)


@slow
@pytest.mark.parametrize("name", ["svc", "forest", "xgboost"])
@pytest.mark.parametrize("y", [TWO, THREE], ids=["two", "three"])
def test_from_a_skops_file_to_a_device(name, y, tmp_path, cli):
    calibrated = fit(Calibrated(BASES[name]), X, y)
    io.dump(calibrated, tmp_path / "m.skops")
    np.save(tmp_path / "rows.npy", X)
    cli("export", "m.skops", "--data", "rows.npy", "-o", "m", cwd=tmp_path)
    cli("verify", "m", "--target", "cortex-m4", "--target", "cortex-m0plus", cwd=tmp_path)
    assert_faithful(stationkit.load(tmp_path / "m"), calibrated.predict_proba(FRESH), FRESH)


@slow
@pytest.mark.parametrize("seed", range(30))
def test_random_arrangements_are_right(seed):
    rng = np.random.default_rng(seed)
    base = clone(BASES[rng.choice(list(BASES))])
    y = classes(Y + rng.normal(0, rng.choice([0, 1]), len(Y)), range(rng.integers(2, 5)))
    if rng.random() < 0.2:
        estimator = Calibrated(FrozenEstimator(fit(base, X[::2], y[::2])))
    else:
        estimator = Calibrated(base, cv=int(rng.integers(2, 6)), ensemble=rng.random() < 0.7)
        estimator = make_pipeline(rng.choice(["passthrough", MinMaxScaler()]), estimator)
    exported(estimator, y, optimize=str(rng.choice(["speed", "balanced", "size"])))


def searched(kind, path):
    shared = stats.loguniform(0.1, 10)
    steps = Pipeline([("last", Calibrated(SGDClassifier(random_state=0), cv=2))])
    space = {"alpha": shared, "eta0": shared, "l1_ratio": stats.uniform(), "tol": stats.expon()}
    space = {f"last__estimator__{name}": each for name, each in space.items()}
    size = {"n_iter": 2} if kind is RandomizedSearchCV else {"n_candidates": 2, "min_resources": 99}
    search = fit(kind(steps, space, cv=2, random_state=0, **size), X, TWO)
    io.dump(search, path)
    return search


def rewrite_schema(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["schema.json"] = json.dumps(json.loads(members["schema.json"], object_hook=change))
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


@pytest.mark.parametrize("kind", [RandomizedSearchCV, HalvingRandomSearchCV])
def test_a_search_over_distributions_opens_without_rebuilding_them(kind, tmp_path, monkeypatch):
    search = searched(kind, tmp_path / "m.skops")
    # It would run the source text in the file.
    monkeypatch.setattr(stats.rv_continuous, "__setstate__", lambda *_: pytest.fail("rebuilt"))
    model = stationkit.compile(tmp_path / "m.skops", X)
    assert_faithful(model, search.predict_proba(FRESH), FRESH)


def test_what_a_trusted_module_only_imports_needs_trust(tmp_path):
    def renamed(node):
        is_scorer = node.get("__module__") == "sklearn.metrics._scorer"
        return node | {"__class__": "partial"} if is_scorer else node

    searched(RandomizedSearchCV, tmp_path / "m.skops")
    rewrite_schema(tmp_path / "m.skops", renamed)
    with pytest.raises(stationkit.StationkitError, match=r"_scorer\.partial.*--trust-pickle"):
        stationkit.compile(tmp_path / "m.skops", X)


@pytest.mark.slow
def test_many_classes_whose_probabilities_hardly_vary_far_from_the_rows():
    rows, digits = datasets.load_digits(return_X_y=True)
    order = np.random.default_rng(0).permutation(len(rows))[:1200]
    estimator = make_pipeline(StandardScaler(), Calibrated(SVC(), ensemble=False))
    model = stationkit.compile(fit(estimator, rows[order], digits[order]), rows[order])
    assert_faithful(model, estimator.predict_proba(rows[order]), rows[order])
