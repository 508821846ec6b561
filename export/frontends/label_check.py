"""The labels that a program would give, held to those of the original."""

from collections.abc import Callable

import numpy as np

from stationkit.export.domain import draw_whole_range, find_domain, has_no_rule
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.links import Softmax
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.errors import StationkitError, first_line
from stationkit.runtime.task import Task

NEAR_TIE = 1e-6  # of a probability, or of the size of the scores: a few steps of a float32


def check_labels(source: Source, label: Callable[[Array], Array], X: Array, count: int) -> None:
    """On up to `count` calibration rows, and as many from across the accepted range."""
    graph = source.graph
    rng = np.random.default_rng(0)
    lacks_rule = [has_no_rule(feature, X[:, feature.column]) for feature in graph.features]
    if source.task.outputs == "value" or np.any(lacks_rule):
        return  # such a row is refused next, by name
    ordinary = X[rng.permutation(len(X))[:count]]
    whole_range = draw_whole_range(graph, find_domain(graph.features, X), X, count, rng)
    for rows, where in (
        (ordinary, "calibration rows"),
        (whole_range, "rows across the accepted range"),
    ):
        if n_wrong := _wrong(source, label, rows, may_saturate=rows is whole_range).sum():
            raise StationkitError(
                f"the label that {source.description} gives does not follow from its outputs on "
                f"{n_wrong:,} of {len(rows):,} {where}, and a program's label always does. Export "
                "the scores that the label is taken from, or scale the inputs if the outputs "
                "saturate"
            )


def _wrong(source: Source, label: Callable[[Array], Array], X: Array, may_saturate: bool) -> Bools:
    task = source.task
    try:
        with np.errstate(all="ignore"):
            outputs = source.predict(X)
            given = np.reshape(label(X), (len(X), -1))
    except Exception as error:  # whatever the user's library raises
        raise StationkitError(f"the original model cannot predict: {first_line(error)}") from error
    if task.by_score:  # the value before the Platt curve
        outputs = source.graph.evaluate(X, source.graph.last_before_complement.input)
        task = Task("decision", task.classes, cut=0.0)
    ours = task.predictions(outputs).reshape(len(X), -1)
    if ours.shape != given.shape:
        return np.ones(len(X), bool)
    differs = (ours != given) & np.isfinite(outputs).all(axis=1, keepdims=True)
    if task.votes:  # where a tie is no matter of rounding
        return np.asarray(differs[:, 0])
    if differs.any() and not may_saturate and task.cut is None and not task.is_binary:
        outputs = _before_sigmoids(source.graph, X, outputs)
    is_tie = _could_win(task, outputs, ours) & _could_win(task, outputs, given)
    return np.asarray((differs & ~is_tie).any(axis=1))


def _before_sigmoids(graph: FloatGraph, X: Array, outputs: Floats) -> Floats:
    """Sigmoids that all reach 1 look like a tie, where the scores before them are far apart."""
    node = graph.last
    has_curve = False
    while _is_squashing(node.op) and node.input is not graph.features_node.output:
        has_curve |= isinstance(node.op, Activation)
        node = graph.producer(node.input)
    return graph.evaluate(X, node.output) if has_curve else outputs


def _is_squashing(layer: FloatOp) -> bool:
    """Whether it is one of the layers of plain or normalised sigmoids."""
    if isinstance(layer, Dense):
        return np.array_equal(layer.weights, -np.eye(len(layer.bias)))
    return layer in (Softmax(), Activation("sigmoid"), Activation("softplus"))


def _could_win(task: Task, outputs: Floats, given: Array) -> Bools:
    """For each row and target, whether the given label wins if rounding errors favour it."""
    sizes = np.abs(np.nan_to_num(outputs)).max(axis=1, keepdims=True)
    slack = NEAR_TIE * np.maximum(sizes, np.median(sizes))
    if task.cut is not None:
        deciding = outputs[:, -1:] if task.is_binary else outputs
        return np.asarray(np.abs(deciding - task.cut) <= slack)
    parts = task.by_group(outputs) if task.groups else [outputs]
    could_win = []
    for scores, classes, labels in zip(parts, task.groups or (task.classes,), given.T, strict=True):
        is_best = scores >= scores.max(axis=1, keepdims=True) - slack
        could_win.append((is_best & (np.array(classes) == labels[:, None])).any(axis=1))
    return np.column_stack(could_win)
