"""scikit-learn's transformers: before an estimator, and undone after a regressor."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn import preprocessing as pre
from sklearn.compose import ColumnTransformer
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline

from stationkit.export.importers.common import then_scale, unsupported
from stationkit.export.importers.front import Front
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.links import Exp
from stationkit.runtime.arrays import Floats

SCALERS = (pre.StandardScaler, pre.MinMaxScaler, pre.MaxAbsScaler, pre.RobustScaler)
STEPS = (
    "StandardScaler, MinMaxScaler, MaxAbsScaler, RobustScaler, PCA, SimpleImputer, "
    "ColumnTransformer, and FunctionTransformer of numpy.log or numpy.log1p"
)


def unpack(step: Any) -> list[Any]:
    """The steps that do something, with nested pipelines opened."""
    if type(step) is Pipeline:
        return [part for _, inner in step.steps for part in unpack(inner)]
    return [] if step is None or (isinstance(step, str) and step == "passthrough") else [step]


def apply_steps(front: Front, steps: Sequence[Any]) -> Front:
    for step in steps:
        front = _apply(front, step)
    return front


def _apply(front: Front, step: Any) -> Front:
    kind = type(step)
    if kind in SCALERS:
        front = front.scale(*_gain_and_offset(step))
        clips = getattr(step, "clip", False)
        return front.clip(*getattr(step, "feature_range", (-1, 1))) if clips else front
    if kind is PCA:
        weights = np.asarray(step.components_, np.float64)
        if step.whiten:
            floor = np.finfo(step.explained_variance_.dtype).eps
            weights = weights / np.maximum(np.sqrt(step.explained_variance_), floor)[:, None]
        return front.mix(weights, -weights @ step.mean_)
    if kind is SimpleImputer:
        return _impute(front, step)
    if kind is ColumnTransformer and step.sparse_output_:
        raise unsupported("A ColumnTransformer with sparse output", "sparse_threshold=0")
    if kind is ColumnTransformer:
        return Front.beside([_branch(front, step, *each) for each in _branches(step)])
    if kind is pre.FunctionTransformer and not step.kw_args:
        if step.func is None:
            return front
        if step.func in (np.log, np.log1p):
            return front.log(float(step.func is np.log1p))
    raise unsupported(f"The step {_describe(step)}", STEPS)


def _describe(step: Any) -> str:
    function = getattr(step, "func", None)
    return type(step).__name__ + (
        f"({getattr(function, '__name__', function)})" if function else ""
    )


def _gain_and_offset(scaler: Any) -> tuple[Floats, Floats]:
    if type(scaler) is pre.MinMaxScaler:
        return scaler.scale_.astype(np.float64), scaler.min_.astype(np.float64)
    ones = np.ones(scaler.n_features_in_)
    gain = ones if scaler.scale_ is None else ones / scaler.scale_
    centre = (
        scaler.mean_ if getattr(scaler, "with_mean", False) else getattr(scaler, "center_", None)
    )
    return gain, 0 * ones if centre is None else -gain * centre


def _impute(front: Front, imputer: Any) -> Front:
    if imputer.add_indicator:
        raise unsupported("SimpleImputer(add_indicator=True)", "add_indicator=False")
    missing = imputer.missing_values
    fills = np.asarray(imputer.statistics_, np.float64)
    kept = np.flatnonzero(~np.isnan(fills))  # the imputer drops columns that it never saw filled
    is_number = isinstance(missing, int | float | np.number)
    return front.select(kept).impute(float(missing) if is_number else np.nan, fills[kept])


def _branches(step: Any) -> list[tuple[str, Any]]:
    columns = step._transformer_to_input_indices
    return [
        (name, inner) for name, inner, _ in step.transformers_ if inner != "drop" and columns[name]
    ]


def _branch(front: Front, step: Any, name: str, inner: Any) -> Front:
    own = apply_steps(
        front.select(np.array(step._transformer_to_input_indices[name])), unpack(inner)
    )
    gain = np.full(len(own.offset), float((step.transformer_weights or {}).get(name, 1)))
    return own.scale(gain, 0 * gain)


def undo_steps(layers: Sequence[FloatOp], transformer: Any, n_outputs: int) -> tuple[FloatOp, ...]:
    """A regressor's layers, followed by the inverse of the transformer of its target."""
    for step in reversed(unpack(transformer)):
        inverse = getattr(step, "inverse_func", None)
        is_function = type(step) is pre.FunctionTransformer and not step.inv_kw_args
        if type(step) in SCALERS:
            gain, offset = _gain_and_offset(step)
            layers = then_scale(layers, 1 / gain, -offset / gain)
        elif is_function and inverse in (np.exp, np.expm1) and not isinstance(layers[-1], Exp):
            layers = (*layers, Exp(np.full(n_outputs, -float(inverse is np.expm1))))
        elif not (is_function and inverse is None):
            raise unsupported(
                f"The target transformer {_describe(step)}",
                "the four scalers, and one logarithm undone by numpy.exp or numpy.expm1",
            )
    return tuple(layers)
