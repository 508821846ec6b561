"""Rows as the original model is given them: with its names, categories and column types."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from stationkit.export.domain import has_no_rule
from stationkit.export.frontends.base import Fitted
from stationkit.export.ops.features import Feature
from stationkit.runtime.arrays import Array


def as_fitted(X: Array, fitted: Fitted) -> Any:
    """Rows in the form that the model was fitted on."""
    if fitted.names is None and not fitted.categories:
        return X
    frame = pd.DataFrame(X, columns=fitted.names)
    for column, names in fitted.categories.items():
        codes = np.where(np.isin(X[:, column], range(len(names))), X[:, column], -1)
        frame.isetitem(column, pd.Categorical.from_codes(codes.astype(int), list(names)))
    return frame


def in_given_types(call: Callable[[Any], Array], X: Array, fitted: Fitted) -> Array:
    """`call` on rows in the types that the user gave, wherever those can hold the rows.

    NumPy takes the logarithm of an int16 in float32, and trees may cut exactly on the result.
    """
    if not fitted.narrow:
        return call(as_fitted(X, fitted))
    typed = pd.DataFrame(X, columns=fitted.names)
    fits = np.ones(len(X), bool)
    for column, dtype in fitted.narrow.items():
        with np.errstate(all="ignore"):
            cast = X[:, column].astype(dtype)
        typed.isetitem(column, cast)
        if dtype != np.float32:
            fits &= (cast == X[:, column]) | (np.isnan(cast) & np.isnan(X[:, column]))
    parts = typed[fits], as_fitted(X[~fits], fitted)
    results = [call(part if fitted.names else np.asarray(part)) for part in parts if len(part)]
    return np.concatenate(results)[np.argsort(np.argsort(~fits, kind="stable"))]


def with_every_value(X: Array, fitted: Fitted, features: Sequence[Feature]) -> Array:
    """More rows, with every value of the 8- and 16-bit columns that steps round coarsely."""
    coarse = [
        (feature, dtype)
        for feature in features
        if (dtype := fitted.narrow.get(feature.column, X.dtype)).itemsize <= 2
        and (dtype.kind == "f" or feature.log_offset is not None)
    ]
    if not coarse:
        return X
    rows = np.tile(X[0], (1 << 16, 1))
    for feature, dtype in coarse:
        values = np.arange(256**dtype.itemsize, dtype=f"u{dtype.itemsize}").view(dtype)
        values = values[np.isfinite(values)].astype(X.dtype)
        rows[:, feature.column] = np.resize(values[~has_no_rule(feature, values)], len(rows))
    return np.concatenate([X, rows])
