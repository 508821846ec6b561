"""scikit-learn's linear models, networks and kernel machines."""

from typing import Any

import numpy as np
from scipy import sparse
from sklearn.base import is_classifier

from stationkit.export.importers.common import (
    Head,
    labels,
    link,
    normalised_sigmoids,
    probabilities,
    unsupported,
)
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense, scaling
from stationkit.export.ops.kernel_sum import KernelSum
from stationkit.export.ops.links import Complement
from stationkit.runtime.arrays import Floats
from stationkit.runtime.task import Task

HIDDEN = {"relu": Activation("relu"), "logistic": Activation("sigmoid"), "tanh": Activation("tanh")}


def as_floats(values: Any) -> Floats:
    return np.asarray(values.toarray() if sparse.issparse(values) else values, np.float64)


def _is_multilabel(model: Any) -> bool:
    binarizer = getattr(model, "_label_binarizer", None)
    return binarizer is not None and binarizer.y_type_.startswith("multilabel")


def _decisions(model: Any, n_scores: int) -> Task:
    if _is_multilabel(model):
        return Task("decision", cut=0.0)
    return Task("decision", labels(model.classes_), cut=0.0 if n_scores == 1 else None)


def linear(model: Any) -> Head:
    weights = np.atleast_2d(as_floats(model.coef_))
    n_out, name = len(weights), type(model).__name__
    scores = Dense(weights, as_floats(model.intercept_).ravel() + np.zeros(n_out))
    if not is_classifier(model):
        loss = getattr(model, "_base_loss", None)
        takes_log = loss is not None and type(loss.link).__name__ == "LogLink"
        return Head((scores, *link("log" if takes_log else "identity", n_out)), Task("value"), name)
    if not hasattr(model, "predict_proba"):
        return Head((scores,), _decisions(model, n_out), name)
    ending = probabilities(n_out)
    if getattr(model, "loss", None) == "modified_huber":
        if n_out > 1:
            raise unsupported(f"{name}(loss='modified_huber') with several classes", "two classes")
        ending = (scaling(np.array([0.5]), 0.5), Activation("clip", limits=(0, 1)), Complement())
    elif n_out > 1 and _is_one_against_rest(model):
        ending = normalised_sigmoids(n_out)
    return Head((scores, *ending), Task("probability", labels(model.classes_)), name)


def _is_one_against_rest(model: Any) -> bool:
    says_so = getattr(model, "multi_class", None) == "ovr" or hasattr(model, "loss")
    return says_so or getattr(model, "solver", None) == "liblinear"


def network(model: Any) -> Head:
    layers: list[FloatOp] = []
    for weights, bias in zip(model.coefs_, model.intercepts_, strict=True):
        if layers and model.activation != "identity":
            layers.append(HIDDEN[model.activation])
        layers.append(Dense(as_floats(weights).T, as_floats(bias)))
    sizes = "-".join(map(str, [model.n_features_in_, *map(len, model.intercepts_)]))
    name, n_out = f"{type(model).__name__}({sizes}, {model.activation})", model.n_outputs_
    if not is_classifier(model):
        ending = link("log" if model.out_activation_ == "exp" else "identity", n_out)
        return Head((*layers, *ending), Task("value"), name)
    if _is_multilabel(model):
        return Head((*layers, Activation("sigmoid")), Task("probability", cut=0.5), name)
    return Head((*layers, *probabilities(n_out)), Task("probability", labels(model.classes_)), name)


def kernel_machine(model: Any) -> Head:
    name = type(model).__name__
    if model.kernel not in ("linear", "rbf", "poly", "sigmoid"):
        raise unsupported(f"{name}(kernel={model.kernel!r})", "linear, rbf, poly and sigmoid")
    if is_classifier(model) and len(model.classes_) > 2:
        raise unsupported(f"{name} with {len(model.classes_)} classes", "two classes, or LinearSVC")
    vectors, coefficients = as_floats(model.support_vectors_), as_floats(model.dual_coef_).ravel()
    name += f"({model.kernel}, {len(vectors)} vectors)"
    scores = kernel_layer(
        model.kernel,
        vectors,
        coefficients,
        model.intercept_[0],
        model._gamma,
        model.coef0,
        model.degree,
    )
    if not is_classifier(model):
        return Head((scores,), Task("value"), name)
    if not hasattr(model, "predict_proba"):
        return Head((scores,), _decisions(model, 1), name)
    platt = Activation("platt", -float(model._probA[0]), float(model._probB[0]))
    task = Task("probability", labels(model.classes_), by_score=True)
    return Head((scores, platt, Complement()), task, name)


def kernel_layer(
    kernel: Any,
    vectors: Floats,
    coefficients: Floats,
    bias: float,
    gamma: float,
    coef0: float,
    degree: int,
) -> FloatOp:
    if kernel == "linear" or not len(vectors):
        return Dense((coefficients @ vectors)[None], np.array([bias]))
    return KernelSum(kernel, vectors, coefficients, float(bias), float(gamma), coef0, int(degree))
