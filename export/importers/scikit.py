"""Models with scikit-learn's interface: searches, pipelines and the estimator at their end."""

import copy
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import sklearn
from sklearn import ensemble, neural_network, svm, tree
from sklearn.base import BaseEstimator
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.decomposition import PCA
from sklearn.exceptions import NotFittedError
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.validation import check_is_fitted

from stationkit.export import float_onnx
from stationkit.export.graph import FloatGraph, width
from stationkit.export.importers import boosters, overlap, scikit_smooth, scikit_trees
from stationkit.export.importers.common import (
    Fitted,
    Head,
    refuse_missing,
    unsupported,
    with_layers,
)
from stationkit.export.importers.front import Front, cuts_on_columns, join
from stationkit.export.importers.label_check import check_labels
from stationkit.export.importers.scikit_rows import (
    as_fitted,
    in_given_types,
    through_steps,
    with_every_value,
)
from stationkit.export.importers.scikit_steps import apply_steps, undo_steps, unpack
from stationkit.export.importers.sentinels import refuse_ambiguous
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import scaling
from stationkit.export.source import Source
from stationkit.runtime import training_record
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.task import Task
from stationkit.runtime.training_record import TrainingRecord

# By exact class: a subclass may predict otherwise.
FAMILIES: dict[Callable[[Any], Head], tuple[type, ...]] = {
    scikit_smooth.network: (neural_network.MLPClassifier, neural_network.MLPRegressor),
    scikit_smooth.linear: (svm.LinearSVC, svm.LinearSVR),
    scikit_smooth.kernel_machine: (svm.SVC, svm.SVR, svm.NuSVC, svm.NuSVR),
    scikit_trees.averaged: (
        tree.DecisionTreeClassifier, tree.DecisionTreeRegressor,
        tree.ExtraTreeClassifier, tree.ExtraTreeRegressor,
        ensemble.RandomForestClassifier, ensemble.RandomForestRegressor,
        ensemble.ExtraTreesClassifier, ensemble.ExtraTreesRegressor,
    ),
    scikit_trees.boosted: (ensemble.GradientBoostingClassifier, ensemble.GradientBoostingRegressor),
    scikit_trees.histogram_boosted: (
        ensemble.HistGradientBoostingClassifier, ensemble.HistGradientBoostingRegressor,
    ),
}  # fmt: skip
SUPPORTED = (
    "scikit-learn's linear models, MLPs, SVMs, decision trees, random forests, extra trees and "
    "gradient boosting; XGBoost; ONNX files"
)
METHODS = {"value": "predict", "probability": "predict_proba", "decision": "decision_function"}
LABEL_CHECK_ROWS = 2048


@dataclass(frozen=True)
class _Parts:
    steps: list[Any]
    estimator: Any
    target_transformers: list[Any]  # the innermost first


def _take_apart(model: Any) -> _Parts:
    if not boosters.is_xgboost(model) and not type(model).__module__.startswith("sklearn."):
        raise unsupported(f"The model {type(model).__name__}", SUPPORTED)
    *steps, last = unpack(model) or [None]
    for part in (*steps, last):
        try:
            if isinstance(part, BaseEstimator) and hasattr(part, "fit"):
                check_is_fitted(part)
        except NotFittedError as error:
            raise StationkitError(
                f"the {type(part).__name__} is not fitted: call fit first"
            ) from error
    if type(last).__module__.startswith("sklearn.model_selection") and hasattr(last, "cv_results_"):
        if not hasattr(last, "best_estimator_"):
            raise unsupported(f"{type(last).__name__}(refit=False)", "refit=True")
        inner, own = _take_apart(last.best_estimator_), []
    elif type(last) is TransformedTargetRegressor:
        inner, own = _take_apart(last.regressor_), [last.transformer_]
    else:
        return _Parts(steps, last, [])
    return _Parts(steps + inner.steps, inner.estimator, inner.target_transformers + own)


def _importer(estimator: Any) -> Callable[[Any], Head]:
    for importer, kinds in FAMILIES.items():
        if type(estimator) in kinds:
            return importer
    if type(estimator).__module__.startswith("sklearn.linear_model") and hasattr(
        estimator, "coef_"
    ):
        return scikit_smooth.linear
    raise unsupported(f"The model {type(estimator).__name__}", SUPPORTED)


def fitted_inputs(model: Any) -> Fitted:
    parts = _take_apart(model)
    if boosters.is_xgboost(parts.estimator):
        own = boosters.fitted_inputs(parts.estimator)
    else:
        _importer(parts.estimator)
        known = scikit_trees.known_categories(parts.estimator)
        texts = {i: names for i, names in known.items() if any(isinstance(n, str) for n in names)}
        own = replace(_recorded(parts.estimator), categories=texts, categorical=tuple(texts))
    if parts.steps and own.categories:
        raise unsupported("Named categories behind a pipeline's steps", "integer codes there")
    own = replace(own, absent=_absent(parts.steps, own.absent))
    # A step without state, such as a logarithm, may have recorded nothing.
    fitted = (step for step in parts.steps if hasattr(step, "n_features_in_"))
    if (first := next(fitted, None)) is None:
        return own
    inputs = replace(_recorded(first), absent=own.absent)
    if any(type(step) is ColumnTransformer for step in parts.steps):
        front = apply_steps(Front.of_columns(inputs.count), parts.steps)
        read = {feature.column for feature in front.features}
        return replace(inputs, unread=frozenset(range(inputs.count)) - read)
    return inputs


def _absent(steps: list[Any], to_estimator: float | None) -> float | None:
    """Scalers and logarithms hand a sparse matrix on as it is, and PCA makes it dense."""
    kinds = {type(step) for step in steps}
    if to_estimator == 0:
        return 0.0
    if kinds & {ColumnTransformer, SimpleImputer}:
        return None
    return 0.0 if PCA in kinds else to_estimator


def _recorded(step: Any) -> Fitted:
    names = getattr(step, "feature_names_in_", None)
    return Fitted(step.n_features_in_, None if names is None else tuple(map(str, names)))


def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    parts = _take_apart(model)
    is_xgboost = boosters.is_xgboost(parts.estimator)
    with _quietly():
        front = apply_steps(Front.of_columns(fitted.count), parts.steps)
        if is_xgboost:
            head = boosters.head(parts.estimator, missing)
        else:
            refuse_missing(missing)
            head = _importer(parts.estimator)(parts.estimator)
        for transformer in parts.target_transformers:
            head = with_layers(head, undo_steps(head.layers, transformer, width(0, head.layers)))
        if not parts.steps or not fitted.narrow.keys() & {each.column for each in front.features}:
            fitted = replace(fitted, narrow={})
        transform = partial(through_steps, parts.steps, fitted) if parts.steps else None
        on_cuts = cuts_on_columns(front, head)
        graph = join(front, head, transform, with_every_value(X, fitted, front) if on_cuts else X)
        # A sentinel does not come through a step that shifts or mixes the columns.
        passes_sentinels = not (front.mixes or front.offset.any())
        is_open = is_xgboost and missing is None and not boosters.records_missing(parts.estimator)
        if is_open and passes_sentinels:
            is_wrapper = isinstance(parts.estimator, BaseEstimator)
            refuse_ambiguous(graph, head.counts, fitted, X, is_wrapper)

    # Alone, XGBoost takes a sentinel and codes of categories that its wrapper would not.
    bare = is_xgboost and not parts.target_transformers
    task = head.task

    def run(on_booster: Callable[..., Array], method: str, rows: Array) -> Array:
        with _quietly():
            if bare:
                seen = rows if transform is None else transform(rows)
                return on_booster(parts.estimator, head.sentinel, seen)
            exact = fitted if on_cuts else replace(fitted, narrow={})
            return in_given_types(partial(_call, model, method), rows, exact)

    def predict(rows: Array) -> Floats:
        return np.asarray(run(boosters.predict, METHODS[task.outputs], rows), np.float64)

    if task.outputs == "value" and not bare:
        with _quietly():
            task = replace(task, flat=np.ndim(model.predict(as_fitted(_tame(X), fitted))) == 1)
    names = [type(step).__name__ for step in parts.steps]
    undone = ["inverse target transform"] * bool(parts.target_transformers)
    source = Source(
        graph,
        task,
        " > ".join([*names, head.description, *undone]),
        predict,
        partial(_float_model, model, parts, graph, task),
        ("scikit-learn", "xgboost") if is_xgboost else ("scikit-learn",),
        partial(
            overlap.find_training_rows,
            _training_record(model, predict),
            _overlap_tests(parts, fitted, graph, head),
        ),
    )
    if hasattr(parts.estimator, "classes_"):  # a Booster gives no labels
        check_labels(source, partial(run, boosters.predict_labels, "predict"), X, LABEL_CHECK_ROWS)
    return source


def _training_record(model: Any, predict: Callable[[Array], Floats]) -> TrainingRecord | None:
    """None too if the model has been fitted again since."""
    name = training_record.ATTRIBUTE
    is_xgboost = boosters.is_xgboost(model)
    text = boosters.attribute(model, name) if is_xgboost else getattr(model, name, None)
    if not text:
        return None
    try:
        record = TrainingRecord.decode(text)
    except (TypeError, ValueError) as error:
        raise StationkitError(f"the model's {name} is damaged; train it again") from error
    try:
        return record if record.is_of(predict(np.array(record.probes))[:, -1]) else None
    except ValueError:  # it has other columns by now
        return None


def _overlap_tests(
    parts: _Parts, fitted: Fitted, graph: FloatGraph, head: Head
) -> list[overlap.Test]:
    def through(count: int, rows: Array) -> Array:
        with _quietly():
            return through_steps(parts.steps[:count], fitted, rows) if count else rows

    tests: list[overlap.Test] = []
    if head.counts is not None:
        tests.append(partial(overlap.by_node_counts, graph, head.counts))
    if hasattr(parts.estimator, "support_vectors_"):
        vectors = scikit_smooth.as_floats(parts.estimator.support_vectors_)
        tests.append(
            partial(overlap.by_support_vectors, partial(through, len(parts.steps)), vectors)
        )
    kinds = [type(step) for step in parts.steps]
    if StandardScaler in kinds:
        position = kinds.index(StandardScaler)
        tests.append(partial(overlap.by_moments, partial(through, position), parts.steps[position]))
    return tests


def _float_model(model: Any, parts: _Parts, graph: FloatGraph, task: Task) -> bytes:
    """The converter knows no transformed targets, so their inverse is added after it."""
    undone: tuple[FloatOp, ...] = ()
    if parts.target_transformers:
        n_outputs = graph.result.size
        model = make_pipeline(*parts.steps, parts.estimator)
        undone = (scaling(np.ones(n_outputs)),)
        for transformer in parts.target_transformers:
            undone = undo_steps(undone, transformer, n_outputs)
    return float_onnx.convert(model, parts.estimator, graph, task, undone)


def _tame(X: Array) -> Array:
    return np.nan_to_num(X[:1], posinf=0, neginf=0)


@contextmanager
def _quietly() -> Iterator[None]:
    """Probes and far rows are meant to be extreme, and pipelines warn of names that they drop."""
    with warnings.catch_warnings(action="ignore"), sklearn.config_context(assume_finite=True):
        yield


def _call(model: Any, method: str, rows: Any) -> Array:
    with sklearn.config_context(assume_finite=False):
        y = getattr(model, method)(copy.deepcopy(rows))
    return np.reshape(np.hstack(y) if isinstance(y, list) else y, (len(rows), -1))
