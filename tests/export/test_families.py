"""Each supported kind of model against its own predictions."""

import numpy as np
import pandas as pd
import pytest
import xgboost
from sklearn import ensemble as e
from sklearn import linear_model as lm
from sklearn import preprocessing as pre
from sklearn import svm, tree
from sklearn.base import clone
from sklearn.cluster import KMeans
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsRegressor
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline

import stationkit
from tests import support
from tests.support import classes, compiled, fit, table

X, Y = table(800)
TARGETS = {
    "value": Y,
    "positive": np.exp(Y / 2),
    "share": 1 / (1 + np.exp(-Y)),
    "several": np.c_[Y, 1e5 + 300 * Y**2],
    "two": classes(Y, ["h", "g"]),
    "rare": (np.quantile(Y, 0.95) < Y).astype(int),
    "three": classes(Y, [7, 3, 5]),
    "codes": classes(Y, range(3)),
    "labels": np.c_[Y > 0, X[:, 1] > 110].astype(int),
    "groups": np.c_[classes(Y, [7, 3, 5]), X[:, 1] > 110],
}
FEW, NET = {"n_estimators": 8}, {"hidden_layer_sizes": (9, 5), "solver": "lbfgs", "max_iter": 60}


def scaled(estimator):
    return make_pipeline(pre.StandardScaler(), estimator)


def regressor(objective, **settings):
    return xgboost.XGBRegressor(objective=objective, **FEW, **settings)


def logged_target(estimator, forward=np.log, back=np.exp):
    return TransformedTargetRegressor(estimator, func=forward, inverse_func=back)


CASES = [
    *(
        (scaled(MLPRegressor(activation=name, **NET)), "value")
        for name in ("relu", "tanh", "logistic", "identity")
    ),
    (scaled(MLPRegressor(loss="poisson", **NET)), "positive"),
    *((scaled(MLPClassifier(**NET)), target) for target in ("two", "three", "labels")),
    *((lm.LinearRegression(), target) for target in ("value", "several")),
    *(
        (scaled(kind()), "value")
        for kind in (
            lm.Ridge,
            lm.LassoCV,
            lm.HuberRegressor,
            lm.BayesianRidge,
            lm.SGDRegressor,
            svm.LinearSVR,
        )
    ),
    *(
        (scaled(each), "positive")
        for each in (
            lm.PoissonRegressor(),
            lm.GammaRegressor(),
            lm.TweedieRegressor(power=0),
            lm.TweedieRegressor(power=1.5),
        )
    ),
    *(
        (scaled(each), target)
        for target in ("two", "three")
        for each in (
            lm.LogisticRegression(),
            lm.SGDClassifier("log_loss", alpha=0.1),
            lm.RidgeClassifier(),
            svm.LinearSVC(),
        )
    ),
    (scaled(lm.SGDClassifier("modified_huber", alpha=0.1)), "two"),
    (scaled(lm.RidgeClassifier()), "labels"),
    *((scaled(svm.SVR(kernel=kernel)), "value") for kernel in ("rbf", "linear", "sigmoid")),
    *(
        (scaled(svm.SVR(kernel="poly", degree=degree, coef0=coef0)), "value")
        for degree, coef0 in ((2, 1), (3, 0), (4, 0), (5, 1))
    ),
    *(
        (scaled(each), "two")
        for each in (svm.SVC(), svm.SVC(probability=True), svm.NuSVC(kernel="poly"))
    ),
    (svm.SVR(), "value"),
    *(
        (kind(max_depth=7), target)
        for kind in (tree.DecisionTreeRegressor, e.ExtraTreesRegressor)
        for target in ("value", "several")
    ),
    *(
        (each, target)
        for target in ("two", "three", "groups")
        for each in (tree.DecisionTreeClassifier(max_depth=5), e.RandomForestClassifier(6))
    ),
    (e.RandomForestRegressor(5, criterion="poisson"), "positive"),
    (e.RandomForestRegressor(5), "share"),
    *(
        (e.GradientBoostingRegressor(loss=loss, **FEW), "value")
        for loss in ("squared_error", "absolute_error", "huber", "quantile")
    ),
    *((e.GradientBoostingClassifier(**FEW), target) for target in ("rare", "three")),
    (e.GradientBoostingClassifier(loss="exponential", init="zero", **FEW), "two"),
    *(
        (e.HistGradientBoostingRegressor(loss=loss, quantile=0.3, max_iter=8), "positive")
        for loss in ("squared_error", "absolute_error", "poisson", "gamma", "quantile")
    ),
    *((e.HistGradientBoostingClassifier(max_iter=8), target) for target in ("two", "three")),
    *(
        (regressor(name), "positive")
        for name in (
            "reg:squarederror",
            "reg:squaredlogerror",
            "reg:pseudohubererror",
            "reg:absoluteerror",
            "count:poisson",
            "reg:gamma",
            "reg:tweedie",
            "survival:cox",
        )
    ),
    (regressor("reg:logistic"), "share"),
    (regressor("reg:quantileerror", quantile_alpha=[0.45, 0.5, 0.55]), "value"),
    (regressor("reg:squarederror"), "several"),
    (regressor("reg:squarederror", multi_strategy="multi_output_tree"), "several"),
    (regressor("reg:squarederror", booster="dart", rate_drop=0.5), "value"),
    (regressor("reg:squarederror", booster="gblinear"), "value"),
    (regressor("reg:squarederror", tree_method="exact", gamma=3), "value"),
    (xgboost.XGBRFRegressor(**FEW), "value"),
    *((xgboost.XGBClassifier(**FEW), target) for target in ("rare", "codes", "labels")),
    *(
        (xgboost.XGBClassifier(objective=name, **FEW), "rare")
        for name in ("binary:logitraw", "binary:hinge")
    ),
    (xgboost.XGBClassifier(objective="multi:softprob", num_class=2, **FEW), "rare"),
    (
        xgboost.XGBClassifier(objective="multi:softmax", num_parallel_tree=2, subsample=0.7, **FEW),
        "codes",
    ),
    *(
        (make_pipeline(step, end), "value")
        for end in (lm.Ridge(), tree.DecisionTreeRegressor(max_depth=6))
        for step in (
            pre.MinMaxScaler((-2, 5), clip=True),
            pre.MaxAbsScaler(),
            pre.RobustScaler(with_centering=False),
            pre.StandardScaler(with_mean=False),
            pre.StandardScaler(with_std=False, copy=False),
            PCA(3, whiten=True),
            ColumnTransformer(
                [("a", pre.StandardScaler(), [3, 0]), ("b", pre.FunctionTransformer(np.log), [3])],
                remainder="passthrough",
            ),
            ColumnTransformer(
                [("a", PCA(1), slice(0, 2)), ("b", "passthrough", [3]), ("c", "drop", [2])],
                transformer_weights={"b": 3},
            ),
        )
    ),
    (make_pipeline(pre.StandardScaler(), PCA(3), regressor("reg:squarederror")), "value"),
    (logged_target(scaled(lm.Ridge())), "positive"),
    (logged_target(regressor("reg:squarederror"), np.log1p, np.expm1), "positive"),
    (
        TransformedTargetRegressor(scaled(lm.PoissonRegressor()), transformer=pre.MinMaxScaler()),
        "value",
    ),
    (
        TransformedTargetRegressor(scaled(MLPRegressor(**NET)), transformer=pre.StandardScaler()),
        "several",
    ),
    (
        GridSearchCV(scaled(lm.LogisticRegression()), {"logisticregression__C": [0.1, 1]}, cv=2),
        "two",
    ),
    (scaled(GridSearchCV(svm.SVR(), {"C": [0.1, 1]}, cv=2)), "value"),
]


@pytest.mark.parametrize(
    ("estimator", "target"), CASES, ids=[f"{i}-{target}" for i, (_, target) in enumerate(CASES)]
)
def test_a_model_predicts_as_its_original(estimator, target, tmp_path):
    estimator = clone(estimator)
    estimator.set_params(
        **{key: 0 for key in estimator.get_params() if key.endswith("random_state")}
    )
    y = TARGETS[target]
    fit(estimator, X[:400].copy(), y[:400])
    model = stationkit.compile(estimator, X[:400])
    support.assert_faithful(model, support.original_outputs(estimator, X[400:].copy()), X[400:])
    ours, theirs = model.predict(X[400:]), estimator.predict(X[400:].copy())
    if getattr(estimator, "objective", "") == "multi:softprob" and theirs.ndim == 2:
        theirs = theirs.argmax(axis=1)  # XGBoost takes two classes for two labels here
    assert ours.shape == theirs.shape
    if model.manifest.task.outputs != "value":
        assert (ours == theirs).mean() >= 0.995
    support.assert_native_and_onnx_agree(model, tmp_path, support.hostile_rows(model, 100))


def test_digits():
    images, digits = load_digits(return_X_y=True)
    estimator = scaled(MLPClassifier((32,), max_iter=100, random_state=0))
    fit(estimator, images[:1200], digits[:1200])
    model = stationkit.compile(estimator, images)
    support.assert_faithful(model, estimator.predict_proba(images), images)
    assert np.array_equal(model.predict(images), estimator.predict(images))


def test_three_hundred_features_and_many_nodes(tmp_path):
    wide, y = table(2400, 300)
    model = compiled(e.ExtraTreesRegressor(30, max_features=5, random_state=0), wide, y)
    assert len(model.bundle.program.trees_on_columns.slot) > 32_767
    support.assert_c_agrees(model, tmp_path, support.hostile_rows(model, 30), "cortex-m4")


def test_a_very_deep_tree(tmp_path):
    x = np.arange(1500.0)[:, None]
    estimator = tree.DecisionTreeClassifier().fit(x, x[:, 0] % 2)
    model = stationkit.compile(estimator, x)
    assert estimator.get_depth() > 1000
    assert np.array_equal(model.predict(x), estimator.predict(x))
    support.assert_native_and_onnx_agree(model, tmp_path, x.astype(np.float32))
    support.assert_c_agrees(model, tmp_path, x[::50], "host")


def test_an_offset_a_constant_and_an_unused_feature():
    rows = np.c_[X, 1e8 + 1e5 * X[:, 0], np.full(len(X), 5.0), X[::-1, 0]]
    estimator = scaled(lm.Lasso(0.05))
    model = compiled(estimator, rows, Y + X[:, 0])
    assert estimator[-1].coef_[-1] == 0
    rows[0, -1], rows[1, -1] = 3e38, np.nan
    assert model.run(rows[:2])[1].tolist() == [0, 7]


def test_an_offset_beyond_float32_is_refused_with_its_cause():
    rows = pd.DataFrame({"a": X[:, 1], "time": 1e8 + X[:, 0]})
    with pytest.raises(stationkit.StationkitError, match=r"float32.*offset of time"):
        stationkit.compile(fit(scaled(lm.Ridge()), rows, Y), rows)


@pytest.mark.parametrize(
    "estimator",
    [lm.LinearRegression(), tree.DecisionTreeRegressor(), svm.SVR(), regressor("reg:squarederror")],
)
def test_a_constant_model_and_a_single_row(estimator):
    model = stationkit.compile(fit(estimator, X, np.full(len(X), 2.5)), X[:1])
    assert model.predict(X[:1]) == pytest.approx([2.5], rel=1e-3)


class Negated(lm.Ridge):
    def predict(self, X):
        return -super().predict(X)


@pytest.mark.parametrize(
    ("estimator", "target", "named"),
    [
        (KNeighborsRegressor(), "value", "KNeighborsRegressor"),
        (KMeans(2), "value", "KMeans"),
        (Negated(), "value", "Negated"),
        (lm.RANSACRegressor(), "value", "RANSACRegressor"),
        (svm.SVC(probability=True), "three", "3 classes"),
        (make_pipeline(pre.PolynomialFeatures(), lm.Ridge()), "value", "PolynomialFeatures"),
        (make_pipeline(pre.FunctionTransformer(np.abs), lm.Ridge()), "value", "absolute"),
        (make_pipeline(SimpleImputer(add_indicator=True), lm.Ridge()), "value", "add_indicator"),
        (make_pipeline(PCA(), pre.MinMaxScaler(clip=True), lm.Ridge()), "value", "mixes features"),
        (e.GradientBoostingRegressor(init=lm.Ridge(), **FEW), "value", "init"),
        (logged_target(lm.Ridge(), np.sqrt, np.square), "positive", "sqrt"),
        (GridSearchCV(lm.Ridge(), {"alpha": [1]}, refit=False), "value", "refit"),
    ],
)
def test_anything_else_is_refused_by_name(estimator, target, named):
    with pytest.raises(stationkit.StationkitError, match=f"{named}.*not supported. Supported: "):
        stationkit.compile(fit(estimator, X, TARGETS[target]), X)


@pytest.mark.parametrize("estimator", [lm.Ridge(), scaled(svm.SVR()), xgboost.XGBRegressor()])
def test_an_unfitted_model_is_refused(estimator):
    with pytest.raises(stationkit.StationkitError, match="not fitted"):
        stationkit.compile(estimator, X)


def test_size_limits_give_a_quick_refusal(monkeypatch):
    rows = np.zeros((3, 65_537))
    with pytest.raises(stationkit.StationkitError, match="limit is 65,536"):
        stationkit.compile(lm.Ridge().fit(rows, [1, 2, 3]), rows)
    monkeypatch.setattr("stationkit.export.frontends.trees.MAX_NODES", 100)
    with pytest.raises(stationkit.StationkitError, match="limits are 100 nodes"):
        stationkit.compile(tree.DecisionTreeRegressor().fit(X, Y), X)
