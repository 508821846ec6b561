"""CalibratedClassifierCV: for each fold a classifier, with a sigmoid on each of its scores."""

from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.calibration import CalibratedClassifierCV

from stationkit.export.frontends.base import labels, unsupported
from stationkit.export.frontends.estimators import Estimator
from stationkit.export.frontends.heads import Head, normalised_sigmoids, probabilities
from stationkit.export.frontends.scikit.steps import Parts, take_apart
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.links import Complement, Softmax
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.task import Task


def is_calibrated(parts: Parts) -> bool:
    return type(parts.estimator) is CalibratedClassifierCV


def members(parts: Parts) -> list[Parts]:
    """The models whose outputs are averaged: a calibrated classifier's folds, or the one model."""
    if not is_calibrated(parts):
        return [parts]
    if (method := parts.estimator.method) != "sigmoid":
        raise unsupported(f"CalibratedClassifierCV(method={method!r})", "method='sigmoid'")
    return [_member(parts, fold) for fold in parts.estimator.calibrated_classifiers_]


def _member(outer: Parts, fold: Any) -> Parts:
    inner = take_apart(fold.estimator)
    if is_calibrated(inner):
        raise unsupported("A CalibratedClassifierCV inside another", "calibrating once")
    return replace(inner, steps=outer.steps + inner.steps, fold=fold)


def unlike_folds(how: str) -> StationkitError:
    return unsupported(f"A CalibratedClassifierCV whose folds {how}", "ensemble=False")


def calibrated(estimator: Estimator, fold: Any) -> Estimator:
    """The fold's classifier with its sigmoids. Only the whole model predicts for it now."""
    classes = labels(fold.classes)
    if labels(fold.estimator.classes_) != classes:
        raise unlike_folds("do not all know every class")
    response = _response(estimator.head, fold)
    slopes, offsets = np.transpose([(each.a_, each.b_) for each in fold.calibrators])
    # The calibrators take the first columns, even where those are the scores of pairs.
    weights = np.eye(len(slopes), _n_scores(estimator.head, classes)) * slopes[:, None]
    logits = Dense(-weights, -offsets.astype(np.float64))
    link = probabilities(1) if len(classes) == 2 else normalised_sigmoids(len(classes))
    head = replace(
        estimator.head, rest=(*response, logits, *link), task=Task("probability", classes)
    )
    return replace(estimator, head=head, predict=None, label=None)


def _response(head: Head, fold: Any) -> tuple[FloatOp, ...]:
    """From the head's first result to what the calibrators read: of two classes, one column."""
    if hasattr(fold.estimator, "decision_function"):
        return head.to_decision
    if head.task.outputs != "probability":
        raise unsupported(
            f"Calibrating {head.description}", "classifiers with scores or with probabilities"
        )
    ops = head.rest
    if head.task.is_binary and ops[-1] == Softmax():
        ops = (*ops[:-1], *Softmax().in_parts((2,)))
    return ops[:-1] if ops[-1:] == (Complement(),) else ops


def _n_scores(head: Head, classes: tuple[Any, ...]) -> int:
    if head.task.votes == "by pair":
        return len(classes) * (len(classes) - 1) // 2
    return 1 if len(classes) == 2 else len(classes)
