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
    def pick(classifier: Any, regressor: Any, **settings: Any) -> Any:
        return (classifier if classify else regressor)(**settings)

    smooth = scaled if classify else scaled_both_ways
    match family:
        case "lr":
            return scaled(
                linear_model.LogisticRegression(max_iter=1000)
                if classify
                else linear_model.LinearRegression()
            )
        case "dt":
            return pick(
                tree.DecisionTreeClassifier,
                tree.DecisionTreeRegressor,
                max_depth=10,
                min_samples_leaf=5,
                random_state=seed,
            )
        case "rf":
            return pick(
                ensemble.RandomForestClassifier,
                ensemble.RandomForestRegressor,
                n_estimators=30,
                max_depth=8,
                random_state=seed,
            )
        case "xgb":
            return pick(
                xgboost.XGBClassifier,
                xgboost.XGBRegressor,
                n_estimators=100,
                max_depth=5,
                learning_rate=0.15,
                random_state=seed,
            )
        case "svr":
            return smooth(pick(svm.SVC, svm.SVR, C=3.0))
        case "mlp":
            # A few rows make too few steps for Adam.
            solver = (
                {"solver": "lbfgs", "alpha": 0.5}
                if n_rows < 2000
                else {"learning_rate_init": 0.003}
            )
            kinds = neural_network.MLPClassifier, neural_network.MLPRegressor
            return smooth(
                pick(
                    *kinds,
                    hidden_layer_sizes=(32, 16),
                    max_iter=min(200, max(10, 3_000_000 // n_rows)),
                    random_state=seed,
                    **solver,
                )
            )
    raise StationkitError(f"there is no model {family!r}; choose from {', '.join(FAMILIES)}")


def classifies(y: Array, task: str | None) -> bool:
    """Without a stated task, text and two-valued labels are classes."""
    is_text, n_values = y.dtype.kind in "Ub", len(np.unique(y))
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
    order, is_test = np.random.default_rng(seed).permutation(len(X)), np.zeros(len(X), bool)
    X, y = X[order], y[order].astype(str) if classify and y.dtype.kind == "f" else y[order]
    # Every fifth row of each class, so that a rare class is still trained on.
    is_test[np.argsort(y, kind="stable") if classify else slice(None)] = np.arange(len(X)) % 5 == 4
    is_test[np.unique(y, return_index=True)[1] if classify else []] = False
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
    test, predicted = named(X[is_test]), estimator.predict(named(X[is_test]))
    figures = (
        {"accuracy": float((predicted == target[is_test]).mean())}
        if classify
        else metrics.regression(y[is_test], predicted)
    )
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


def fit_quietly(estimator: Any, X: Any, y: Array) -> Any:
    """The recipes stop after a set number of iterations on purpose."""
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return estimator.fit(X, y)


def check_name(path: Path, family: str) -> None:
    """Refuse, before any training, a name that promises another format."""
    suffix = path.suffix.lower()
    if suffix in (".joblib", ".pkl", ".pickle", ".onnx") or (
        suffix in (".json", ".ubj") and family != "xgb"
    ):
        raise StationkitError(
            f"{family} models are written with skops{', or as .json' * (family == 'xgb')}, so "
            f"name the file {path.with_suffix('.skops')}"
        )


def save(estimator: Any, path: Path) -> None:
    with replacing(path) as draft:
        if isinstance(estimator, xgboost.XGBModel) and path.suffix.lower() != ".skops":
            draft.write_bytes(
                estimator.get_booster().save_raw("ubj" if path.suffix.lower() == ".ubj" else "json")
            )
        else:
            from skops import io

            io.dump(estimator, draft)
