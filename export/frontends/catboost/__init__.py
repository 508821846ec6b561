"""CatBoost's models and files, with numeric features. CatBoost is imported only for one."""

from functools import partial
from typing import Any

import numpy as np
from scipy import special

from stationkit.export.frontends.base import Fitted, labels, not_fitted, refuse_missing, unsupported
from stationkit.export.frontends.catboost import files, trees
from stationkit.export.frontends.catboost.files import open_file as open_file
from stationkit.export.frontends.estimators import Estimator, without_steps
from stationkit.export.frontends.heads import Head, inverse_link, probabilities
from stationkit.export.graph_onnx import float_model
from stationkit.export.ops.base import FloatOp
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.task import Label, Task


def owns(model: Any) -> bool:
    import catboost

    return isinstance(model, catboost.CatBoost)


def fitted_inputs(model: Any) -> Fitted:
    if not model.is_fitted():
        raise not_fitted(model)
    files.check_features_of(model)
    names = tuple(model.feature_names_)
    is_named = all(names) and names != tuple(map(str, range(len(names))))
    return Fitted(len(names), names if is_named else None)


def read_estimator(model: Any, missing: float | None) -> Estimator:
    refuse_missing(missing)
    forest, counts = trees.forest_of(files.read_model(model))
    training = files.training_of(model)
    kind = _prediction_type(model, training)
    ending, task = _ending(kind, training, len(forest.bias))
    name = f"CatBoost({training.loss}, {len(forest.roots)} trees)"
    head = Head(forest, ending, task, name, routes_nan=True, counts=counts)
    label = None if task.outputs == "value" else partial(_predict, model, "Class")
    predict = partial(_outputs, model, kind)
    return Estimator(head, ("catboost",), predict, label, register_converter=None)


def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    return without_steps(read_estimator(model, missing), fitted, X, float_model)


def _prediction_type(model: Any, training: files.Training) -> str:
    """That of a classifier's `predict_proba`, or of any other model's `predict`."""
    import catboost

    if isinstance(model, catboost.CatBoostClassifier):
        return "Probability"
    if not isinstance(model, catboost.CatBoostRegressor):
        return "RawFormulaVal"
    if training.loss == "RMSEWithUncertainty":
        raise unsupported("The loss RMSEWithUncertainty", "RMSE, or MultiQuantile for intervals")
    return "Exponent" if training.loss in ("Poisson", "Tweedie") else "RawFormulaVal"


def _ending(kind: str, training: files.Training, n_out: int) -> tuple[tuple[FloatOp, ...], Task]:
    if kind != "Probability" and not training.classifies:
        return inverse_link("log" if kind == "Exponent" else "identity", n_out), Task("value")
    is_multilabel = training.loss in files.MULTILABEL
    classes = () if is_multilabel else _classes(training, n_out)
    cut = training.cut if n_out == 1 or is_multilabel else None
    if kind != "Probability":
        return (), Task("decision", classes, None if cut is None else float(special.logit(cut)))
    if is_multilabel or training.loss == "MultiClassOneVsAll":
        return inverse_link("logit", n_out), Task("probability", classes, cut)
    return probabilities(n_out), Task("probability", classes, None if cut == 0.5 else cut)


def _classes(training: files.Training, n_out: int) -> tuple[Label, ...]:
    classes = training.classes or labels(range(max(n_out, 2)))
    if len(classes) != max(n_out, 2):
        raise unsupported("A CatBoost classifier with classes that it never saw", "those it saw")
    return classes


def _predict(model: Any, kind: str, X: Array) -> Array:
    import catboost

    # It would mark the array that it is given as read-only.
    return np.asarray(catboost.CatBoost.predict(model, X.copy(), kind, verbose=False))


def _outputs(model: Any, kind: str, X: Array) -> Floats:
    return _predict(model, kind, X).reshape(len(X), -1)
