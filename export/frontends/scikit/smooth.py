"""scikit-learn's linear models, networks and kernel machines."""

from itertools import combinations
from math import comb
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.base import is_classifier

from stationkit.export.frontends.base import check_outputs, labels, unsupported
from stationkit.export.frontends.heads import (
    Head,
    Link,
    inverse_link,
    normalised_sigmoids,
    probabilities,
    svm_score,
)
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense, scaling
from stationkit.export.ops.links import Complement
from stationkit.export.ops.votes import Votes
from stationkit.runtime.arrays import Floats
from stationkit.runtime.task import Task

HIDDEN: dict[str, tuple[FloatOp, ...]] = {
    "identity": (),
    "relu": (Activation("relu"),),
    "logistic": (Activation("sigmoid"),),
    "tanh": (Activation("tanh"),),
}


def as_floats(values: Any) -> Floats:
    return np.asarray(values.toarray() if sparse.issparse(values) else values, np.float64)


def inverse_of(loss: Any, n_outputs: int) -> tuple[FloatOp, ...]:
    """Of a regressor's link function."""
    takes_log = loss is not None and type(loss.link).__name__ == "LogLink"
    return inverse_link("log" if takes_log else "identity", n_outputs)


def _is_multilabel(model: Any) -> bool:
    binarizer = getattr(model, "_label_binarizer", None)
    return binarizer is not None and binarizer.y_type_.startswith("multilabel")


def _decisions(model: Any, n_scores: int) -> Task:
    if _is_multilabel(model):
        return Task("decision", cut=0.0)
    return Task("decision", labels(model.classes_), cut=0.0 if n_scores == 1 else None)


def linear(model: Any) -> Head:
    weights = np.atleast_2d(as_floats(model.coef_))
    n_out = len(weights)
    name = type(model).__name__
    scores = Dense(weights, as_floats(model.intercept_).ravel() + np.zeros(n_out))
    if not is_classifier(model):
        return Head(
            scores, inverse_of(getattr(model, "_base_loss", None), n_out), Task("value"), name
        )
    if not hasattr(model, "predict_proba"):
        return Head(scores, (), _decisions(model, n_out), name)
    ending = probabilities(n_out)
    if getattr(model, "loss", None) == "modified_huber":
        if n_out > 1:
            raise unsupported(f"{name}(loss='modified_huber') with several classes", "two classes")
        ending = (scaling(np.array([0.5]), 0.5), Activation("clip", limits=(0, 1)), Complement())
    elif n_out > 1 and _is_one_against_rest(model):
        ending = normalised_sigmoids(n_out)
    return Head(scores, ending, Task("probability", labels(model.classes_)), name)


def _is_one_against_rest(model: Any) -> bool:
    says_so = getattr(model, "multi_class", None) == "ovr" or hasattr(model, "loss")
    return says_so or getattr(model, "solver", None) == "liblinear"


def network(model: Any) -> Head:
    pairs = zip(model.coefs_, model.intercepts_, strict=True)
    first, *later = (Dense(as_floats(weights).T, as_floats(bias)) for weights, bias in pairs)
    hidden = tuple(op for layer in later for op in (*HIDDEN[model.activation], layer))
    sizes = "-".join(map(str, [model.n_features_in_, *map(len, model.intercepts_)]))
    name = f"{type(model).__name__}({sizes}, {model.activation})"
    if not is_classifier(model):
        link: Link = "log" if model.out_activation_ == "exp" else "identity"
        return Head(first, hidden + inverse_link(link, model.n_outputs_), Task("value"), name)
    if _is_multilabel(model):
        return Head(first, (*hidden, Activation("sigmoid")), Task("probability", cut=0.5), name)
    task = Task("probability", labels(model.classes_))
    return Head(first, hidden + probabilities(model.n_outputs_), task, name)


def kernel_machine(model: Any) -> Head:
    name = type(model).__name__
    if model.kernel not in ("linear", "rbf", "poly", "sigmoid"):
        raise unsupported(f"{name}(kernel={model.kernel!r})", "linear, rbf, poly and sigmoid")
    vectors = as_floats(model.support_vectors_)
    has_pairs = is_classifier(model) and len(model.classes_) > 2
    coefficients = _by_pair(model) if has_pairs else as_floats(model.dual_coef_).ravel()
    parameters = model._gamma, model.coef0, model.degree
    scores = svm_score(model.kernel, vectors, coefficients, model.intercept_, parameters)
    name += f"({model.kernel}, {len(vectors)} vectors)"
    if not is_classifier(model):
        return Head(scores, (), Task("value"), name)
    if has_pairs:
        return _voting(model, scores, name)
    if not hasattr(model, "predict_proba"):
        return Head(scores, (), _decisions(model, 1), name)
    platt = Activation("platt", -float(model._probA[0]), float(model._probB[0]))
    task = Task("probability", labels(model.classes_), by_score=True)
    return Head(scores, (platt, Complement()), task, name)


def _by_pair(model: Any) -> Floats:
    """[vectors, pairs]. libsvm keeps a vector's coefficients against each class but its own."""
    n_classes = len(model.classes_)
    check_outputs(comb(n_classes, 2), f"a score for each pair of its {n_classes} classes")
    against = as_floats(model.dual_coef_)
    classes = np.repeat(np.arange(n_classes), model.n_support_)
    columns = [
        np.select([classes == first, classes == second], [against[second - 1], against[first]])
        for first, second in combinations(range(n_classes), 2)
    ]
    return np.column_stack(columns)


def _voting(model: Any, scores: FloatOp, name: str) -> Head:
    classes, kind = labels(model.classes_), type(model).__name__
    if hasattr(model, "predict_proba"):
        raise unsupported(
            f"{kind}(probability=True) with {len(classes)} classes",
            f"CalibratedClassifierCV({kind}(), ensemble=False), which gives probabilities too",
        )
    if model.decision_function_shape == "ovo":
        return Head(scores, (), Task("decision", classes, votes="by pair"), name)
    task = Task("decision", classes, votes=None if model.break_ties else "by class")
    votes = (Votes(len(classes)),)
    return Head(scores, votes, task, name, to_decision=votes)
