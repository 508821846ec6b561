"""LightGBM's Boosters, wrappers and text files. LightGBM is imported only for one of its own."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from stationkit.export.frontends.base import (
    Fitted,
    labels,
    not_fitted,
    quietly,
    refuse_missing,
    unsupported,
)
from stationkit.export.frontends.estimators import Estimator, without_steps
from stationkit.export.frontends.heads import Head, Link, inverse_link, probabilities
from stationkit.export.frontends.libraries import imported
from stationkit.export.frontends.lightgbm import columns, text, trees
from stationkit.export.graph_onnx import float_model
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import scaling
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.task import Task

OBJECTIVES: dict[Link, tuple[str, ...]] = {
    "identity": (
        "regression", "regression_l1", "huber", "fair", "quantile", "mape", "lambdarank",
        "rank_xendcg",
    ),
    "logit": ("binary", "multiclassova", "cross_entropy"),
    "log": ("poisson", "gamma", "tweedie"),
}  # fmt: skip
LINKS = {objective: link for link, objectives in OBJECTIVES.items() for objective in objectives}
CLASSIFYING = ("binary", "multiclass", "multiclassova")


def owns(model: Any) -> bool:
    import lightgbm

    return isinstance(model, lightgbm.Booster | lightgbm.LGBMModel)


def open_file(path: Path, trust_pickle: bool) -> Any | None:
    content = path.read_text(encoding="utf-8-sig", errors="replace").lstrip()
    if not text.START.match(content):
        return None
    model = text.parse(content)
    _scores_to_values(model)  # LightGBM would print an unknown objective, and raise
    return imported("lightgbm", path, "lightgbm").Booster(model_str=text.write(model))


def _is_wrapper(model: Any) -> bool:
    return hasattr(type(model), "booster_")


def _read(model: Any) -> text.Model:
    """The trees that `predict` uses: after early stopping, those up to the best round."""
    if _is_wrapper(model) and not model.__sklearn_is_fitted__():
        raise not_fitted(model)
    return text.parse((model.booster_ if _is_wrapper(model) else model).model_to_string())


def fitted_inputs(model: Any) -> Fitted:
    return columns.fitted_inputs(_read(model))


def read_estimator(model: Any, missing: float | None) -> Estimator:
    refuse_missing(missing)
    stored = _read(model)
    forest, counts = trees.forest_of(stored)
    slope = float(stored.options["sigmoid"]) if stored.objective in text.HAVE_SLOPES else 1.0
    task = _task(model, stored)
    has_complement = task.outputs == "probability" and stored.n_outputs == 1
    head = Head(
        replace(forest, scale=forest.scale * slope),
        probabilities(1) if has_complement else _scores_to_values(stored),
        task,
        f"LightGBM({stored.objective or 'custom objective'}, {len(forest.roots)} trees)",
        routes_nan=True,
        compares=np.float64,
        counts=counts,
        to_decision=(scaling(np.full(stored.n_outputs, 1 / (forest.scale * slope))),),  # plain sums
        zero_splits=trees.zero_splits(stored),
    )
    gives_labels = _is_wrapper(model) and task.outputs == "probability"
    label = quietly()(model.predict) if gives_labels else None
    predict = partial(_predict, model, has_complement)
    return Estimator(head, ("lightgbm",), predict, label, register_converter=None)


def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    return without_steps(read_estimator(model, missing), fitted, X, float_model)


def _scores_to_values(model: text.Model) -> tuple[FloatOp, ...]:
    objective = model.objective
    if "sqrt" in model.options:
        raise unsupported("LightGBM's reg_sqrt=True", "reg_sqrt=False")
    if objective == "multiclass":
        return probabilities(model.n_outputs)
    if objective == "cross_entropy_lambda":
        return (Activation("softplus"),)
    if objective and objective not in LINKS:
        known = [*LINKS, "multiclass", "cross_entropy_lambda", "one of your own"]
        raise unsupported(f"The LightGBM objective {objective}", ", ".join(known))
    return inverse_link(LINKS.get(objective, "identity"), model.n_outputs)


def _task(model: Any, stored: text.Model) -> Task:
    objective = stored.objective
    if not _is_wrapper(model) and objective in CLASSIFYING:
        return Task("probability", labels(range(max(stored.n_outputs, 2))))
    if not hasattr(model, "classes_"):
        return Task("value")
    if not objective:  # LightGBM then gives raw scores
        return Task("decision", labels(model.classes_), cut=0.0 if stored.n_outputs == 1 else None)
    if objective not in (*CLASSIFYING, "cross_entropy"):
        raise unsupported(f"A classifier with the objective {objective}", "LGBMRegressor")
    return Task("probability", labels(model.classes_))


@quietly()
def _predict(model: Any, has_complement: bool, X: Array) -> Floats:
    y = getattr(model, "predict_proba", model.predict)(X).reshape(len(X), -1)
    return np.hstack([1 - y, y]) if has_complement and y.shape[1] == 1 else np.asarray(y)
