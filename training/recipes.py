"""Small models for a user's own table; fitting and saving any recipe."""

import json
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import xgboost
from sklearn import ensemble, linear_model, neural_network, svm, tree
from sklearn.compose import TransformedTargetRegressor
from sklearn.exceptions import ConvergenceWarning
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from stationkit.runtime import training_record
from stationkit.runtime.arrays import Array, Bools
from stationkit.runtime.errors import StationkitError, first_line
from stationkit.runtime.files import replacing
from stationkit.training import metrics

FAMILIES = ("lr", "dt", "rf", "xgb", "svr", "mlp")
MOST_KERNEL_ROWS = 4000  # each can become a support vector
MOST_CLASSES = 500
LARGEST = np.finfo(np.float32).max


@dataclass(frozen=True, eq=False)
class Trained:
    estimator: Any
    columns: Sequence[str] | None
    n_train: int
    X_test: Array
    y_test: Array
    metrics: dict[str, float]  # on the test rows


def scaled(estimator: Any) -> Any:
    return make_pipeline(StandardScaler(), estimator)


def scaled_both_ways(regressor: Any) -> Any:
    return TransformedTargetRegressor(scaled(regressor), transformer=StandardScaler())


def recipe(family: str, classify: bool, n_rows: int, seed: int) -> Any:
    smooth = scaled if classify else scaled_both_ways
    kind: Any
    match family:
        case "lr" if classify:
            return scaled(linear_model.LogisticRegression(max_iter=1000))
        case "lr":
            return scaled(linear_model.LinearRegression())
        case "dt":
            kind = tree.DecisionTreeClassifier if classify else tree.DecisionTreeRegressor
            return kind(max_depth=10, min_samples_leaf=5, random_state=seed)
        case "rf":
            kind = ensemble.RandomForestClassifier if classify else ensemble.RandomForestRegressor
            return kind(n_estimators=30, max_depth=8, random_state=seed)
        case "xgb":
            kind = xgboost.XGBClassifier if classify else xgboost.XGBRegressor
            return kind(n_estimators=100, max_depth=5, learning_rate=0.15, random_state=seed)
        case "svr":
            kind = svm.SVC if classify else svm.SVR
            return smooth(kind(C=3.0))
        case "mlp":
            kind = neural_network.MLPClassifier if classify else neural_network.MLPRegressor
            iterations = min(200, max(10, 3_000_000 // n_rows))
            network = kind(hidden_layer_sizes=(32, 16), max_iter=iterations, random_state=seed)
            if n_rows < 2000:  # a few rows make too few steps for Adam
                return smooth(network.set_params(solver="lbfgs", alpha=0.5))
            return smooth(network.set_params(learning_rate_init=0.003))
    raise StationkitError(f"there is no model {family!r}; choose from {', '.join(FAMILIES)}")


def classifies(y: Array, task: str | None) -> bool:
    """Without a stated task, text and two-valued labels are classes."""
    is_text = y.dtype.kind in "Ub"
    n_values = len(np.unique(y))
    if task == "regress" and y.dtype.kind == "U":
        raise StationkitError(
            f"the labels are text, such as {str(y[0])!r}, and cannot be regressed"
        )
    classify = task == "classify" or (task is None and (is_text or n_values == 2))
    if classify and not 2 <= n_values <= MOST_CLASSES:
        raise StationkitError(
            f"the label has {n_values:,} distinct values; a classifier needs 2 to {MOST_CLASSES}"
        )
    return classify


def train_table(
    X: Array, y: Array, columns: Sequence[str] | None, family: str, task: str | None, seed: int
) -> Trained:
    classify = classifies(y, task)
    if len(X) < 10:
        raise StationkitError(f"there are {len(X)} rows, and training needs at least 10")
    if classify and family == "svr" and len(np.unique(y)) > 2:
        raise StationkitError(
            "a kernel machine can be exported for two classes only; choose another model"
        )
    _check_values(X, None if classify else y, columns, family)
    if family == "xgb" and (odd := [name for name in columns or () if set(name) & set("[]<")]):
        raise StationkitError(
            f"XGBoost takes no [, ] or < in a name; rename the column {odd[0]!r}, or choose "
            "another model"
        )
    order = np.random.default_rng(seed).permutation(len(X))
    X = X[order]
    y = y[order].astype(str) if classify and y.dtype.kind == "f" else y[order]
    is_test = np.arange(len(X)) % 5 == 4
    if classify:  # every fifth row of each class, and never its first, so that all are trained on
        is_test[np.argsort(y, kind="stable")] = is_test.copy()
        is_test[np.unique(y, return_index=True)[1]] = False
    if not is_test.any():
        raise StationkitError(
            f"the label has {len(np.unique(y))} classes in {len(X)} rows, which leaves none to "
            "test on; give more rows of each class, or name another column with --label"
        )
    return fit(recipe(family, classify, len(X), seed), X, y, columns, is_test, classify)


def _check_values(X: Array, y: Array | None, columns: Sequence[str] | None, family: str) -> None:
    """An exported model's inputs and outputs are float32."""
    unusable = np.abs(X) > LARGEST if family in ("dt", "rf", "xgb") else ~(np.abs(X) <= LARGEST)
    if unusable.any():
        row, column = np.argwhere(unusable)[0]
        name = columns[column] if columns else f"column {column + 1}"
        raise StationkitError(
            f"row {row} (from 0) has {X[row, column]} for {name}; only dt, rf and xgb take "
            "missing values, and none takes infinite ones or those too large for float32"
        )
    if y is not None and len(rows := np.flatnonzero(np.abs(y) > LARGEST)):
        raise StationkitError(
            f"the label {y[rows[0]]} of row {rows[0]} (from 0) is too large for float32; give "
            "the labels in a larger unit"
        )


def fit(
    estimator: Any,
    X: Array,
    y: Array,
    columns: Sequence[str] | None,
    is_test: Bools,
    classify: bool,
) -> Trained:
    def named(rows: Array) -> Any:
        return rows if columns is None else pd.DataFrame(rows, columns=list(columns))

    is_kernel = isinstance(_innermost(estimator), svm.SVC | svm.SVR)
    rows = np.flatnonzero(~is_test)[: MOST_KERNEL_ROWS if is_kernel else None]
    # XGBoost takes classes only as 0, 1, ...
    by_position = isinstance(estimator, xgboost.XGBClassifier)
    classes, positions = np.unique(y, return_inverse=True)
    target = positions if by_position else y
    try:
        fit_quietly(estimator, named(X[rows]), target[rows])
    except ValueError as error:
        raise StationkitError(f"training failed: {first_line(error)}") from error
    if by_position:
        estimator.get_booster().set_attr(classes=json.dumps(classes.tolist()))
    labels = np.unique(y[rows], return_inverse=True)[1] if classify else y[rows]
    _record_training(estimator, X[rows], labels, named)
    test = named(X[is_test])
    predicted = estimator.predict(test)
    if classify:
        figures = {"accuracy": float((predicted == target[is_test]).mean())}
    else:
        figures = metrics.regression(y[is_test], predicted)
    if classify and len(classes) == 2 == len(np.unique(y[is_test])):
        scores = _last_output(estimator, test)
        figures["AUC"] = metrics.auc(positions[is_test] == 1, scores)
    return Trained(estimator, columns, len(rows), X[is_test], y[is_test], figures)


def _last_output(estimator: Any, X: Any) -> Array:
    methods = ("predict_proba", "decision_function", "predict")
    method = next(getattr(estimator, name) for name in methods if hasattr(estimator, name))
    return np.reshape(method(X), (len(X), -1))[:, -1]


def _record_training(
    estimator: Any, X: Array, labels: Array, named: Callable[[Array], Any]
) -> None:
    """What an export needs to know, and the libraries do not store."""
    probes = training_record.probe_rows(X)
    record = training_record.TrainingRecord(
        training_record.pack(training_record.hash_rows(X, labels)),
        training_record.pack(training_record.hash_coarsely(X, labels)),
        probes.tolist(),
        _last_output(estimator, named(probes)).tolist(),
    ).encode()
    if isinstance(estimator, xgboost.XGBModel):
        estimator.get_booster().set_attr(missing="nan", **{training_record.ATTRIBUTE: record})
    else:
        setattr(estimator, training_record.ATTRIBUTE, record)


def _innermost(estimator: Any) -> Any:
    inner = getattr(estimator, "regressor", estimator)
    return inner[-1] if hasattr(inner, "steps") else inner


def fit_quietly(estimator: Any, X: Any, y: Array | None) -> Any:
    """The recipes stop after a set number of iterations on purpose."""
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return estimator.fit(X, y)


def check_name(path: Path, family: str) -> None:
    """Refuse, before any training, a name that promises another format."""
    suffix = path.suffix.lower()
    is_xgboosts = suffix in (".json", ".ubj")
    if suffix in (".joblib", ".pkl", ".pickle", ".onnx") or (is_xgboosts and family != "xgb"):
        ways = "with skops, or as .json" if family == "xgb" else "with skops"
        raise StationkitError(
            f"{family} models are written {ways}, so name the file {path.with_suffix('.skops')}"
        )


def save(estimator: Any, path: Path) -> None:
    suffix = path.suffix.lower()
    with replacing(path) as draft:
        if isinstance(estimator, xgboost.XGBModel) and suffix != ".skops":
            encoding = "ubj" if suffix == ".ubj" else "json"
            draft.write_bytes(estimator.get_booster().save_raw(encoding))
        else:
            from skops import io

            io.dump(estimator, draft)
