"""The linear and SVM operators of the ai.onnx.ml domain, and how any model operator ends."""

from dataclasses import replace
from typing import Any

import numpy as np

from stationkit.export.frontends.affine import Affine
from stationkit.export.frontends.base import labels, require, unsupported
from stationkit.export.frontends.cuts import Transform
from stationkit.export.frontends.heads import Head, probabilities, svm_score
from stationkit.export.frontends.joining import join
from stationkit.export.frontends.onnx.reader import Call
from stationkit.export.frontends.onnx.tensors import Operand, Tensor, Winner
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.links import Complement
from stationkit.runtime.arrays import Floats
from stationkit.runtime.task import Label, Task

Attributes = dict[str, Any]


def classes_of(a: Attributes) -> tuple[Label, ...]:
    names = ("classlabels_strings", "classlabels_ints", "classlabels_int64s")
    return next((labels(a[name]) for name in names if len(a.get(name, ()))), ())


def floats(a: Attributes, name: str) -> Floats:
    return np.asarray(a.get(f"{name}_as_tensor", a.get(name, ())), np.float64)


def _rows(call: Call, name: str) -> Floats:
    values = floats(call.attributes, name)
    require(len(values) and not len(values) % call.x.size, f"{name} has a wrong length")
    return values.reshape(-1, call.x.size)


def head_of(name: str, scores: FloatOp, n_scores: int, a: Attributes) -> Head:
    """With the operator's post_transform."""
    kind = a.get("post_transform", "NONE")
    classes = classes_of(a)
    if kind == "NONE":
        cut = 0.0 if n_scores == 1 else None
        return Head(scores, (), Task("decision", classes, cut) if classes else Task("value"), name)
    if kind == "LOGISTIC" and not (classes and n_scores == 1):
        task = Task("probability", classes) if classes else Task("value")
        return Head(scores, (Activation("sigmoid"),), task, name)
    if kind == "SOFTMAX" and n_scores == 1 and not classes:
        raise unsupported(f"{name} with a SOFTMAX of one score", "one of two scores or more")
    if kind in ("LOGISTIC", "SOFTMAX"):
        task = Task("probability", classes or tuple(range(n_scores)))
        return Head(scores, probabilities(n_scores), task, name)
    raise unsupported(f"{name} with post_transform={kind}", "NONE, LOGISTIC and SOFTMAX")


def outputs(
    call: Call, head: Head, x: Tensor, transform: Transform | None = None
) -> tuple[Operand, ...]:
    """A regressor's values, or a classifier's label and scores. `transform` gives x for rows."""
    reader = call.reader
    reader.description = head.description
    if steps := x.preprocessing:
        y = reader.builder.chain(join(steps, head, transform, reader.X), reader.builder.columns)
        scores = Tensor(y, Affine.identity(y.size), (1, y.size))
    else:
        scores = reader.add([head.first, *head.rest], x)
    scores = replace(scores, shape=(1, scores.size), task=head.task)
    if head.task.outputs == "decision" and head.task.is_binary and scores.size == 1:
        # The file gives the score with both signs, and the operators differ in their order.
        scores = scores * ([1, -1] if call.kind == "SVMClassifier" else [-1, 1])
    if not call.kind.endswith("Classifier"):
        return (scores,)
    return Winner(scores, head.task.classes, by_operator=True), scores


def linear(call: Call) -> tuple[Operand, ...]:
    a = call.attributes
    weights = _rows(call, "coefficients")
    bias = floats(a, "intercepts") if "intercepts" in a else np.zeros(len(weights))
    is_mirrored = len(classes_of(a)) == len(weights) == 2 and not weights.sum(axis=0).any()
    if is_mirrored and a.get("post_transform") != "SOFTMAX":
        weights, bias = weights[1:], bias[1:]
    return outputs(call, head_of(call.kind, Dense(weights, bias), len(bias), a), call.x)


def svm(call: Call) -> tuple[Operand, ...]:
    a = call.attributes
    classes = classes_of(a)
    if len(classes) > 2 or a.get("one_class") or "support_vectors" not in a:
        raise unsupported(
            f"This {call.kind}", "regressors and two-class machines with support vectors"
        )
    require(len(floats(a, "rho")), "rho is empty")
    require(len(floats(a, "prob_a")) == len(floats(a, "prob_b")), "prob_a does not match prob_b")
    sign = -1.0 if classes else 1.0  # libsvm's score is positive for the first class
    score = svm_score(
        a.get("kernel_type", "LINEAR").lower(),
        _rows(call, "support_vectors"),
        sign * floats(a, "coefficients"),
        sign * floats(a, "rho")[0],
        a.get("kernel_params", (0, 0, 0)),
    )
    if not a.get("prob_a"):
        return outputs(call, head_of(call.kind, score, 1, a), call.x)
    platt = Activation("platt", -a["prob_a"][0], a["prob_b"][0])
    task = Task("probability", classes, by_score=True)
    return outputs(call, Head(score, (platt, Complement()), task, call.kind), call.x)
