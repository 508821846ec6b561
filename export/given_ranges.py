"""Accepted ranges that a user gives, and the wild cells that call for one."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from stationkit.export.domain import SLIVER, has_no_rule
from stationkit.export.frontends.base import Fitted
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.features import feature_values, is_missing
from stationkit.export.outliers import wild_cells
from stationkit.runtime.arrays import Array, Bools
from stationkit.runtime.bits import to_float32
from stationkit.runtime.errors import StationkitError

Ranges = Mapping[int, tuple[float, float]]  # by column


def with_ranges(graph: FloatGraph, inputs: Fitted, ranges: Ranges) -> FloatGraph:
    if unread := sorted(ranges.keys() - {feature.column for feature in graph.features}):
        raise StationkitError(f"the model never reads {inputs.name(unread[0])}, so it has no range")
    features = []
    for feature in graph.features:
        if feature.column in ranges:
            low, high = ends = to_float32(ranges[feature.column])
            if has_no_rule(replace(feature, sentinel=None), ends).any():
                raise StationkitError(
                    f"the model takes a logarithm of {inputs.name(feature.column)}, and so has no "
                    f"rule for {low:g}; start its range higher"
                )
            feature = replace(feature, accepts=(float(low), float(high)))
        features.append(feature)
    return graph.with_features(features)


def within_ranges(graph: FloatGraph, X: Array) -> Bools:
    """The rows with no value beyond a given range. A missing value lies beyond none."""
    inside = np.ones(len(X), bool)
    for feature in graph.features:
        if feature.accepts is not None:
            x = to_float32(X[:, feature.column])
            beyond = (x < feature.accepts[0]) | (x > feature.accepts[1])
            inside &= ~beyond | is_missing(feature, x)
    return inside


def wildest_cell(graph: FloatGraph, inputs: Fitted, X: Array, rows: Array) -> str | None:
    """Names the cell of these rows that widens an accepted range most, if it does so by far."""
    if graph.forest_on_columns:  # which accepts every value anyway
        return None
    widest, found = float(SLIVER), None
    for feature in (each for each in graph.features if each.accepts is None):
        column = X[rows, feature.column]
        values = feature_values([replace(feature, column=0)], column[:, None])
        wild = wild_cells(values)[:, 0]
        if not wild.any():
            continue
        usual = values[~wild, 0]
        distances = np.abs(values[:, 0] - np.nanmedian(usual))
        at = int(np.nanargmax(distances))
        widening = distances[at] / (np.nanmax(usual) - np.nanmin(usual) or 1.0)
        if widening > widest:
            others = column[~wild & ~is_missing(feature, column)]
            widest = widening
            found = _wild_cell(inputs.name(feature.column), rows[at], column[at], others)
    return found


def _wild_cell(name: str, row: int, value: float, others: Array) -> str:
    usual = f" of {others.min():.7g} to {others.max():.7g}" if len(others) else ""
    return (
        f"calibration row {row} (from 0) has {value:.10g} for {name}, far from its usual "
        f"values{usual}. Remove such rows, or give the range to accept as --range {name}=LOW:HIGH "
        "(in Python, ranges=)"
    )
