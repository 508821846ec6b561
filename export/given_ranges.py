"""Accepted ranges that a user gives, and the wild cells that call for one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

import numpy as np

from stationkit.export.domain import SLIVER, extreme_values, has_no_rule
from stationkit.export.frontends.base import Fitted
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.features import Feature, is_missing
from stationkit.export.outliers import extremes, wild_cells
from stationkit.runtime.arrays import Array, Bools
from stationkit.runtime.bits import to_float32
from stationkit.runtime.errors import StationkitError

Given = TypeVar("Given")
Ends = tuple[float, float]
Ranges = Mapping[tuple[int, ...], Ends]  # by the columns that a user has named together


def by_column(given: Mapping[tuple[int, ...], Given]) -> dict[int, Given]:
    """What is given for a channel stands above what is given for its whole array."""
    widest_first = sorted(given.items(), key=lambda item: -len(item[0]))
    return {column: value for columns, value in widest_first for column in columns}


def with_ranges(graph: FloatGraph, inputs: Fitted, ranges: Ranges) -> FloatGraph:
    read = {column for feature in graph.features for column in feature.columns}
    for columns in filter(read.isdisjoint, ranges):
        name = inputs.feature_name(range(columns[0], columns[-1] + 1))
        raise StationkitError(f"the model never reads {name}, so it has no range")
    ends = by_column(ranges)
    return graph.with_features(_with_range(feature, inputs, ends) for feature in graph.features)


def _with_range(feature: Feature, inputs: Fitted, ranges: Mapping[int, Ends]) -> Feature:
    given = {ranges.get(column) for column in feature.columns}
    if len(given) > 1:
        name = inputs.feature_name(feature.columns)
        raise StationkitError(
            f"the samples of a channel share one range; give it for all of {name}, by that name"
        )
    if (ends := given.pop()) is None:
        return feature
    low, high = to_float32(ends).tolist()
    if has_no_rule(replace(feature, sentinel=None), np.array([low, high])).any():
        raise StationkitError(
            f"the model takes a logarithm of {inputs.feature_name(feature.columns)}, and so has no "
            f"rule for {low:g}; start its range higher"
        )
    return replace(feature, accepts=(low, high))


def within_ranges(graph: FloatGraph, X: Array) -> Bools:
    """The rows with no value beyond a given range. A missing value lies beyond none."""
    inside = np.ones(len(X), bool)
    for feature in graph.features:
        if feature.accepts is not None:
            x = to_float32(feature.cells(X))
            beyond = (x < feature.accepts[0]) | (x > feature.accepts[1])
            inside &= (~beyond | is_missing(feature, x)).all(axis=1)
    return inside


def wildest_cell(graph: FloatGraph, inputs: Fitted, X: Array, rows: Array) -> str | None:
    """Names the cell of these rows that widens an accepted range most, if it does so by far."""
    if graph.forest_on_columns:  # which accepts every value anyway
        return None
    widest, found = float(SLIVER), None
    for feature in (each for each in graph.features if each.accepts is None):
        values = extreme_values(feature, X)[rows]
        wild = wild_cells(values)
        if not wild.any():
            continue
        usual = values[~wild]
        distances = np.abs(values - np.nanmedian(usual))
        at = np.unravel_index(np.nanargmax(distances), values.shape)
        widening = distances[at] / (np.nanmax(usual) - np.nanmin(usual) or 1.0)
        if widening > widest:
            cells = extremes(feature.cells(X))[rows]
            others = cells[~wild & ~is_missing(feature, cells)]
            widest = widening
            found = _wild_cell(inputs.feature_name(feature.columns), rows[at[0]], cells[at], others)
    return found


def _wild_cell(name: str, row: int, value: float, others: Array) -> str:
    usual = f" of {others.min():.7g} to {others.max():.7g}" if len(others) else ""
    return (
        f"calibration row {row} (from 0) has {value:.10g} for {name}, far from its usual "
        f"values{usual}. Remove such rows, or give the range to accept as --range {name}=LOW:HIGH "
        "(in Python, ranges=)"
    )
