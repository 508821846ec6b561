"""scikit-learn's models: searches, pipelines and the estimator at their end."""

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

import numpy as np
import sklearn
from sklearn.compose import ColumnTransformer
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import StandardScaler

from stationkit.export.frontends import entry_for, overlap
from stationkit.export.frontends.base import Fitted, quietly, unsupported
from stationkit.export.frontends.estimators import LABEL_CHECK_ROWS, Estimator, LastStep
from stationkit.export.frontends.joining import cuts_on_columns, join
from stationkit.export.frontends.label_check import check_labels
from stationkit.export.frontends.preprocessing import Preprocessing
from stationkit.export.frontends.scikit import (
    averaging,
    calibration,
    conversion,
    families,
    rows,
    smooth,
)
from stationkit.export.frontends.scikit.files import open_file as open_file
from stationkit.export.frontends.scikit.steps import Parts, apply_steps, take_apart, undo_targets
from stationkit.export.graph import FloatGraph, GraphBuilder
from stationkit.export.source import Source
from stationkit.runtime import training_record
from stationkit.runtime.arrays import Array, Floats

METHODS = {"value": "predict", "probability": "predict_proba", "decision": "decision_function"}


@contextmanager
def _quietly() -> Iterator[None]:
    with quietly(), sklearn.config_context(assume_finite=True):
        yield


def owns(model: Any) -> bool:
    return True  # what is not supported is refused by name, once it is taken apart


def _last_step(parts: Parts) -> LastStep:
    entry = entry_for(parts.estimator)
    return cast(LastStep, entry.load() if entry.ends_pipelines else families)


def fitted_inputs(model: Any) -> Fitted:
    first, *others = map(_fitted_inputs, calibration.members(take_apart(model)))
    if any((each.categories, each.unread) != (first.categories, first.unread) for each in others):
        raise calibration.unlike_folds("know different columns or categories")
    return first


def _fitted_inputs(parts: Parts) -> Fitted:
    last = _last_step(parts).fitted_inputs(parts.estimator)
    if parts.steps and (last.categories or last.frame_categories):
        raise unsupported("Named categories behind a pipeline's steps", "integer codes there")
    # A step without state, such as a logarithm, may have recorded nothing.
    first = next((step for step in parts.steps if hasattr(step, "n_features_in_")), None)
    fitted = last if first is None else families.recorded_columns(first)
    if any(type(step) is ColumnTransformer for step in parts.steps):
        steps = apply_steps(Preprocessing.of_columns(fitted.count), parts.steps)
        read = {feature.column for feature in steps.features}
        fitted = replace(fitted, unread=frozenset(range(fitted.count)) - read)
    return replace(fitted, absent=_absent(parts.steps, last.absent))


def _absent(steps: list[Any], to_estimator: float | None) -> float | None:
    """Scalers and logarithms hand a sparse matrix on as it is, and PCA makes it dense."""
    kinds = {type(step) for step in steps}
    if to_estimator == 0:
        return 0.0
    if kinds & {ColumnTransformer, SimpleImputer}:
        return None
    return 0.0 if PCA in kinds else to_estimator


@dataclass(frozen=True, eq=False)
class _Member:
    """A model from its columns to its outputs, or one fold of a calibrated classifier."""

    parts: Parts
    estimator: Estimator
    graph: FloatGraph
    fitted: Fitted  # with the narrow types only if its steps see any
    has_exact_cuts: bool


def _read(parts: Parts, fitted: Fitted, X: Array, missing: float | None) -> _Member:
    steps = apply_steps(Preprocessing.of_columns(fitted.count), parts.steps)
    estimator = _last_step(parts).read_estimator(parts.estimator, missing)
    if parts.fold is not None:
        estimator = calibration.calibrated(estimator, parts.fold)
    if not parts.steps or not fitted.narrow.keys() & {each.column for each in steps.features}:
        fitted = replace(fitted, narrow={})
    has_exact_cuts = cuts_on_columns(steps, estimator.head)
    transform = partial(_through, parts.steps, fitted) if parts.steps else None
    cut_rows = rows.with_every_value(X, fitted, steps.features) if has_exact_cuts else X
    builder = GraphBuilder(fitted.count)
    outputs = builder.chain(join(steps, estimator.head, transform, cut_rows), builder.columns)
    graph = builder.finish(undo_targets(builder, outputs, parts))
    if not (steps.mixes or steps.affine.offset.any()):
        estimator.check_rows(graph, fitted, X)
    return _Member(parts, estimator, graph, fitted, has_exact_cuts)


@_quietly()
def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    parts = take_apart(model)
    members = [_read(each, fitted, X, missing) for each in calibration.members(parts)]
    graph = averaging.mean_of([each.graph for each in members])
    first = members[0]
    estimator, fitted = first.estimator, first.fitted

    task = estimator.head.task
    if estimator.predict and not parts.target_transformers:
        predict = _behind(parts.steps, fitted, estimator.predict)
        label = _behind(parts.steps, fitted, estimator.label) if estimator.label else None
    else:
        typed = fitted if first.has_exact_cuts else replace(fitted, narrow={})
        predict = partial(_outputs, model, METHODS[task.outputs], typed)
        label = partial(_call, model, "predict", typed)
        if task.outputs == "value":
            row = rows.as_fitted(np.nan_to_num(X[:1], posinf=0, neginf=0), fitted)
            task = replace(task, flat=np.ndim(model.predict(row)) == 1)
    # One fold is enough to show training rows, and more would add to the false alarms.
    tree_tests = overlap.tree_tests(first.graph, estimator.head.counts)
    tests = [*tree_tests, *_overlap_tests(first.parts, fitted)]
    source = Source(
        graph,
        task,
        _describe(first.parts, estimator.head.description, len(members)),
        predict,
        partial(conversion.float_model, model, parts, estimator, graph),
        estimator.libraries,
        overlap.finder(getattr(model, training_record.ATTRIBUTE, None), predict, tests),
    )
    if label is not None:
        check_labels(source, label, X, LABEL_CHECK_ROWS)
    return source


def _describe(parts: Parts, estimator: str, n_members: int) -> str:
    names = [*(type(step).__name__ for step in parts.steps), estimator]
    if parts.target_transformers:
        names.append("inverse target transform")
    if parts.fold is not None:
        names.append("sigmoid calibration")
    if n_members > 1:
        names.append(f"mean of {n_members} such folds")
    return " > ".join(names)


def _overlap_tests(parts: Parts, fitted: Fitted) -> Iterator[overlap.Test]:
    if hasattr(parts.estimator, "support_vectors_"):
        vectors = smooth.as_floats(parts.estimator.support_vectors_)
        yield partial(overlap.by_support_vectors, partial(_through, parts.steps, fitted), vectors)
    kinds = [type(step) for step in parts.steps]
    if StandardScaler in kinds:
        position = kinds.index(StandardScaler)
        before = partial(_through, parts.steps[:position], fitted)
        yield partial(overlap.by_moments, before, parts.steps[position])


@_quietly()
def _through(steps: list[Any], fitted: Fitted, X: Array) -> Array:
    """What the real steps of a pipeline make of rows."""

    def each_step(table: Any) -> Array:
        for step in steps:
            table = step.transform(table)
        return np.asarray(table)

    # A step may write into its input.
    return rows.in_given_types(each_step, X.copy(), fitted) if steps else X


def _behind(
    steps: list[Any], fitted: Fitted, call: Callable[[Array], Array]
) -> Callable[[Array], Array]:
    return lambda X: call(_through(steps, fitted, X))


def _outputs(model: Any, method: str, fitted: Fitted, X: Array) -> Floats:
    return np.asarray(_call(model, method, fitted, X), np.float64)


@_quietly()
def _call(model: Any, method: str, fitted: Fitted, X: Array) -> Array:
    def on_table(table: Any) -> Array:
        with sklearn.config_context(assume_finite=False):
            y = getattr(model, method)(copy.deepcopy(table))
        return np.reshape(np.hstack(y) if isinstance(y, list) else y, (len(table), -1))

    return rows.in_given_types(on_table, X, fitted)
