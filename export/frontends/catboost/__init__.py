"""CatBoost's models and files, with numeric features. CatBoost is imported only for one."""

from functools import partial
from typing import Any

import numpy as np

from stationkit.export.frontends.base import Fitted, labels, not_fitted, refuse_missing, unsupported
from stationkit.export.frontends.catboost import files, trees
from stationkit.export.frontends.catboost.files import open_file as open_file
from stationkit.export.frontends.estimators import Estimator, without_steps
from stationkit.export.frontends.heads import Head, Link, inverse_link, probabilities
from stationkit.export.graph_onnx import float_model
from stationkit.export.ops.base import FloatOp
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.task import Task

MULTILABEL = ("MultiLogloss", "MultiCrossEntropy")
CLASSIFYING = ("Logloss", "CrossEntropy", "Focal", "MultiClass", "MultiClassOneVsAll", *MULTILABEL)
PREDICTION_TYPES = {"identity": "RawFormulaVal", "log": "Exponent"}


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
    loss = training.loss
    if _classifies(model, training):
        ending, task = _classifier(training, len(forest.bias))
        predict, label = partial(_outputs, model, "Probability"), partial(_predict, model, "Class")
    else:
        link = _link(loss)
        ending, task = inverse_link(link, len(forest.bias)), Task("value")
        predict, label = partial(_outputs, model, PREDICTION_TYPES[link]), None
    name = f"CatBoost({loss}, {len(forest.roots)} trees)"
    head = Head(forest, ending, task, name, routes_nan=True, counts=counts)
    return Estimator(head, ("catboost",), predict, label, register_converter=None)


def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    return without_steps(read_estimator(model, missing), fitted, X, float_model)


def _classifies(model: Any, training: files.Training) -> bool:
    """A wrapper's class says so. A file, or the plain class, goes by how it was trained."""
    import catboost

    if type(model) is catboost.CatBoost:
        return training.loss in CLASSIFYING or bool(training.classes)
    return isinstance(model, catboost.CatBoostClassifier)


def _link(loss: str) -> Link:
    if loss == "RMSEWithUncertainty":
        raise unsupported(f"The CatBoost loss {loss}", "RMSE, or MultiQuantile for intervals")
    return "log" if loss in ("Poisson", "Tweedie") else "identity"


def _classifier(training: files.Training, n_out: int) -> tuple[tuple[FloatOp, ...], Task]:
    if training.loss in MULTILABEL:
        return inverse_link("logit", n_out), Task("probability", cut=0.5)
    classes = training.classes or labels(range(max(n_out, 2)))
    if len(classes) != max(n_out, 2):
        raise unsupported("A CatBoost classifier with classes that it never saw", "those it saw")
    if training.loss == "MultiClassOneVsAll":
        return inverse_link("logit", n_out), Task("probability", classes)
    cut = training.cut if n_out == 1 and training.cut != 0.5 else None
    return probabilities(n_out), Task("probability", classes, cut)


def _predict(model: Any, kind: str, X: Array) -> Array:
    import catboost

    # It would mark the array that it is given as read-only.
    return np.asarray(catboost.CatBoost.predict(model, X.copy(), kind, verbose=False))


def _outputs(model: Any, kind: str, X: Array) -> Floats:
    return _predict(model, kind, X).reshape(len(X), -1)
