"""What stands around an estimator: searches, transformers before it and those of its target."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from sklearn import preprocessing as pre
from sklearn.base import BaseEstimator
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.decomposition import PCA
from sklearn.exceptions import NotFittedError
from sklearn.frozen import FrozenEstimator
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import check_is_fitted

from stationkit.export.frontends.base import not_fitted, unsupported
from stationkit.export.frontends.heads import add_scaling
from stationkit.export.frontends.preprocessing import Preprocessing
from stationkit.export.graph import GraphBuilder
from stationkit.export.ops.links import Exp
from stationkit.runtime.arrays import Floats
from stationkit.runtime.program import Value

SCALERS = (pre.StandardScaler, pre.MinMaxScaler, pre.MaxAbsScaler, pre.RobustScaler)
STEPS = (
    "StandardScaler, MinMaxScaler, MaxAbsScaler, RobustScaler, PCA, SimpleImputer, "
    "ColumnTransformer, and FunctionTransformer of numpy.log or numpy.log1p"
)


@dataclass(frozen=True)
class Parts:
    steps: list[Any]
    estimator: Any
    target_transformers: list[Any]  # the innermost first
    fold: Any = None  # the part of a CalibratedClassifierCV that calibrates the estimator


def take_apart(model: Any) -> Parts:
    *steps, last = unpack(model) or [None]
    for part in (*steps, last):
        _check_fitted(part)
    if type(last).__module__.startswith("sklearn.model_selection") and hasattr(last, "cv_results_"):
        if not hasattr(last, "best_estimator_"):
            raise unsupported(f"{type(last).__name__}(refit=False)", "refit=True")
        inner = take_apart(last.best_estimator_)
    elif type(last) is TransformedTargetRegressor:
        inner = take_apart(last.regressor_)
        inner.target_transformers.append(last.transformer_)
    else:
        inner = Parts([], last, [])
    return replace(inner, steps=steps + inner.steps)


def _check_fitted(part: Any) -> None:
    try:
        if isinstance(part, BaseEstimator) and hasattr(part, "fit"):
            check_is_fitted(part)
    except NotFittedError as error:
        raise not_fitted(part) from error


def unpack(step: Any) -> list[Any]:
    """The steps that do something, with nested pipelines and frozen models opened."""
    if type(step) is FrozenEstimator:
        return unpack(step.estimator)
    if type(step) is Pipeline:
        return [part for _, inner in step.steps for part in unpack(inner)]
    return [] if step is None or (isinstance(step, str) and step == "passthrough") else [step]


def apply_steps(before: Preprocessing, steps: Sequence[Any]) -> Preprocessing:
    for step in steps:
        before = _apply(before, step)
    return before


def _apply(before: Preprocessing, step: Any) -> Preprocessing:
    kind = type(step)
    if kind in SCALERS:
        scaled = replace(before, affine=before.affine.scaled(*_gain_and_offset(step)))
        clips = getattr(step, "clip", False)
        return scaled.clip(*getattr(step, "feature_range", (-1, 1))) if clips else scaled
    if kind is PCA:
        weights = np.asarray(step.components_, np.float64)
        if step.whiten:
            floor = np.finfo(step.explained_variance_.dtype).eps
            weights = weights / np.maximum(np.sqrt(step.explained_variance_), floor)[:, None]
        return replace(before, affine=before.affine.then(weights, -weights @ step.mean_))
    if kind is SimpleImputer:
        return _impute(before, step)
    if kind is ColumnTransformer and step.sparse_output_:
        raise unsupported("A ColumnTransformer with sparse output", "sparse_threshold=0")
    if kind is ColumnTransformer:
        return Preprocessing.beside(list(_branches(before, step)))
    if kind is pre.FunctionTransformer and not step.kw_args:
        if step.func is None:
            return before
        if step.func in (np.log, np.log1p):
            return before.log(float(step.func is np.log1p))
    raise unsupported(f"The step {_describe(step)}", STEPS)


def _describe(step: Any) -> str:
    if function := getattr(step, "func", None):
        return f"{type(step).__name__}({getattr(function, '__name__', function)})"
    return type(step).__name__


def _gain_and_offset(scaler: Any) -> tuple[Floats, Floats]:
    if type(scaler) is pre.MinMaxScaler:
        return scaler.scale_.astype(np.float64), scaler.min_.astype(np.float64)
    ones = np.ones(scaler.n_features_in_)
    gain = ones if scaler.scale_ is None else ones / scaler.scale_
    centre = (
        scaler.mean_ if getattr(scaler, "with_mean", False) else getattr(scaler, "center_", None)
    )
    return gain, 0 * ones if centre is None else -gain * centre


def _impute(before: Preprocessing, imputer: Any) -> Preprocessing:
    if imputer.add_indicator:
        raise unsupported("SimpleImputer(add_indicator=True)", "add_indicator=False")
    missing = imputer.missing_values
    fills = np.asarray(imputer.statistics_, np.float64)
    kept = np.flatnonzero(~np.isnan(fills))  # the imputer drops columns that it never saw filled
    is_number = isinstance(missing, int | float | np.number)
    return before.select(kept).impute(float(missing) if is_number else np.nan, fills[kept])


def _branches(before: Preprocessing, step: Any) -> Iterator[Preprocessing]:
    for name, inner, _ in step.transformers_:
        columns = step._transformer_to_input_indices[name]
        if inner != "drop" and columns:
            branch = apply_steps(before.select(np.array(columns)), unpack(inner))
            gain = np.full(len(branch.affine), float((step.transformer_weights or {}).get(name, 1)))
            yield replace(branch, affine=branch.affine.scaled(gain))


def undo_targets(builder: GraphBuilder, y: Value, parts: Parts) -> Value:
    """A regressor's outputs through the inverses of the transformers of its target."""
    for step in (each for inner in parts.target_transformers for each in reversed(unpack(inner))):
        inverse = getattr(step, "inverse_func", None)
        is_function = type(step) is pre.FunctionTransformer and not step.inv_kw_args
        is_exponential = isinstance(builder.producer(y).op, Exp)
        if type(step) in SCALERS:
            gain, offset = _gain_and_offset(step)
            y = add_scaling(builder, y, 1 / gain, -offset / gain)
        elif is_function and inverse in (np.exp, np.expm1) and not is_exponential:
            y = builder.add(Exp(np.full(y.size, -float(inverse is np.expm1))), y)
        elif not (is_function and inverse is None):
            raise unsupported(
                f"The target transformer {_describe(step)}",
                "the four scalers, and one logarithm undone by numpy.exp or numpy.expm1",
            )
    return y
