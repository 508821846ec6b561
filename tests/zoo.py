"""Small models that between them use every operation, encoding and form of kernel."""

from functools import cache

import catboost
import numpy as np
import xgboost
from sklearn import ensemble, linear_model, neural_network, svm
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, StandardScaler

import stationkit
from tests.support import classes, fit, table


def _network(sizes, activation="relu", kind=neural_network.MLPRegressor):
    return make_pipeline(
        StandardScaler(),
        kind(
            hidden_layer_sizes=sizes,
            activation=activation,
            max_iter=40,
            solver="lbfgs",
            random_state=0,
        ),
    )


def _front():
    logged = make_pipeline(SimpleImputer(), FunctionTransformer(np.log1p), StandardScaler())
    sentinel = make_pipeline(SimpleImputer(missing_values=0), MinMaxScaler(clip=True))
    return ColumnTransformer(
        [("log", logged, [1, 3]), ("sentinel", sentinel, [0]), ("same", "passthrough", [3])]
    )


def _with_gaps(X):
    X = X.copy()
    X[::7, 1] = np.nan
    return X


def _recipes():
    X, y = table()
    two, three = classes(y, [3, 7]), classes(y, list("abc"))
    codes = np.c_[X, np.floor(y * 2) % 5]
    positive = np.c_[X[:, 0], np.abs(X[:, 1:])]
    exponential = TransformedTargetRegressor(
        linear_model.Ridge(), func=np.log1p, inverse_func=np.expm1
    )
    quantiles = xgboost.XGBRegressor(
        objective="reg:quantileerror", quantile_alpha=[0.3, 0.5, 0.7], n_estimators=4, max_depth=3
    )
    symmetric = catboost.CatBoostRegressor(
        iterations=40, depth=3, border_count=7, verbose=False, allow_writing_files=False
    )
    return {
        "relu": (_network((17, 14, 3)), X, np.c_[y, 1e4 * y**2], {}),
        "sigmoid": (
            _network((5,), "logistic", neural_network.MLPClassifier),
            X,
            two,
            {"y": two, "efficiency": 0.9, "signal": 7},
        ),
        "softmax": (_network((6,), "tanh", neural_network.MLPClassifier), X, three, {}),
        "wide": (_network((9, 4), "tanh"), X, y, {"tolerance": 1e-5}),
        "front": (make_pipeline(_front(), exponential), _with_gaps(positive), np.exp(y), {}),
        "keys": (
            ensemble.RandomForestClassifier(3, max_depth=4, random_state=0),
            _with_gaps(X),
            three,
            {},
        ),
        "ranks": (
            xgboost.XGBClassifier(n_estimators=30, max_depth=3, max_bin=16, missing=50.0),
            _with_gaps(X),
            two == 7,
            {},
        ),
        "sets": (
            ensemble.HistGradientBoostingRegressor(
                max_iter=4, max_depth=3, categorical_features=[4]
            ),
            codes,
            y + 3 * (codes[:, 4] % 2),
            {},
        ),
        "symmetric": (symmetric, _with_gaps(X), y, {}),
        "quantiles": (quantiles, X, y, {}),
        "mixed": (
            make_pipeline(PCA(3), ensemble.GradientBoostingRegressor(n_estimators=5)),
            X,
            y,
            {},
        ),
        "kernel": (make_pipeline(StandardScaler(), svm.SVR()), X[:120], y[:120], {}),
        "wide_kernel": (
            make_pipeline(StandardScaler(), svm.SVC()),
            X[:120],
            two[:120],
            {"tolerance": 1e-4},
        ),
    }


NAMES = list(_recipes())


@cache
def animal(name, optimize="speed"):
    estimator, X, y, options = _recipes()[name]
    return stationkit.compile(fit(estimator, X, y), X, name=name, optimize=optimize, **options)
