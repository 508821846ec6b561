"""Estimators that may stand alone or end a scikit-learn Pipeline."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from stationkit.export.frontends import overlap
from stationkit.export.frontends.base import Fitted, quietly
from stationkit.export.frontends.heads import Head
from stationkit.export.frontends.joining import join
from stationkit.export.frontends.label_check import check_labels
from stationkit.export.frontends.preprocessing import Preprocessing
from stationkit.export.graph import FloatGraph
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array

LABEL_CHECK_ROWS = 2048


@dataclass(frozen=True, eq=False)
class Estimator:
    head: Head
    libraries: tuple[str, ...]
    # Its outputs and its labels, for the values that reach it. Without them, a Pipeline's own
    # methods are called.
    predict: Callable[[Array], Array] | None = None
    label: Callable[[Array], Array] | None = None
    # Refuses calibration rows, where they reach it unshifted.
    check_rows: Callable[[FloatGraph, Fitted, Array], None] = lambda _graph, _fitted, _X: None
    # With skl2onnx. None if no converter can be trusted with it.
    register_converter: Callable[[], None] | None = lambda: None


class LastStep(Protocol):
    """The functions that a front end's module needs for its models to end a Pipeline."""

    def fitted_inputs(self, model: Any) -> Fitted: ...

    def read_estimator(self, model: Any, missing: float | None) -> Estimator: ...


@quietly()
def without_steps(
    estimator: Estimator,
    fitted: Fitted,
    X: Array,
    convert: Callable[[FloatGraph], bytes],
    training_record: str | None = None,
) -> Source:
    head, predict = estimator.head, estimator.predict
    assert predict is not None
    ops = join(Preprocessing.of_columns(fitted.count), head, None, X)
    graph = FloatGraph.chain(fitted.count, ops)
    estimator.check_rows(graph, fitted, X)
    source = Source(
        graph,
        head.task,
        head.description,
        predict,
        partial(convert, graph),
        estimator.libraries,
        overlap.finder(training_record, predict, overlap.tree_tests(graph, head.counts)),
    )
    if estimator.label is not None:
        check_labels(source, estimator.label, X, LABEL_CHECK_ROWS)
    return source
