"""Telling ordinary values from the few that would swamp any spread."""

from collections.abc import Sequence

import numpy as np

from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.input_arrays import as_slice

WILD_DISTANCES = 100  # typical distances from the median, beyond which an input is wild
FEW = 0.05  # of the rows, at either end
RARE = 0.01  # of the rows
MANY_DISTINCT = 10
LARGE_COUNT = 1000.0  # the scale of a column that is nearly all zeros, which has none of its own
FENCE_WIDTHS = 1.5  # beyond those ends; for a normal distribution that is 6.6 deviations


def wild_cells(X: Array) -> Bools:
    """The cells that lie far from most of their column, as a glitch or a sentinel does."""
    wild = np.zeros(X.shape, bool)
    for column in range(X.shape[1]):
        values = X[:, column].astype(np.float64)
        present = np.isfinite(values)
        if present.any():
            wild[present, column] = _is_far(values[present]) | _is_sentinel(values[present])
    return wild


def extremes(cells: Array) -> Array:
    """What stands for a channel's samples in each row. One by one, every pulse would be wild."""
    return cells if cells.shape[1] == 1 else np.column_stack([cells.min(axis=1), cells.max(axis=1)])


def wild_rows(X: Array, channels: Sequence[range]) -> Bools:
    """Those with a wild cell, or with a wild extreme in one of these channels."""
    single = np.ones(X.shape[1], bool)
    ends = []
    for columns in map(as_slice, channels):
        single[columns] = False
        ends.append(extremes(X[:, columns]))
    return np.asarray(wild_cells(np.column_stack([X[:, single], *ends])).any(axis=1))


def _is_far(values: Floats) -> Bools:
    middle = float(np.median(values))
    distances = np.abs(values - middle)
    return np.asarray(distances > WILD_DISTANCES * _typical(distances, middle))


def _is_sentinel(values: Floats) -> Bools:
    """Among the distinct values a sentinel is only one, however many rows hold it."""
    distinct, counts = np.unique(values, return_counts=True)
    is_repeated = counts > max(1, RARE * len(values))
    stands_apart = ~within_fence(distinct)
    if len(distinct) >= MANY_DISTINCT and distinct[0] < 0 <= distinct[1]:
        stands_apart[0] = True  # the one negative value of a quantity that has none
        is_repeated[0] = counts[0] > 1
    return np.isin(values, distinct[is_repeated & stands_apart])


def _typical(distances: Floats, middle: float) -> float:
    if usual := float(np.median(distances)):
        return usual
    # Most values are the same, so the others set the scale, unless they dwarf that one too.
    others = distances[distances > 0]
    usual = float(np.quantile(others, 0.5, method="lower")) if len(others) else 0.0
    if middle == 0 and len(others) <= RARE * len(distances):
        return min(usual, LARGE_COUNT)
    return min(usual, abs(middle) or usual)


def within_fence(values: Floats) -> Bools:
    """The values that lie among all but a few of them, or not far beyond."""
    low = np.quantile(values, FEW, method="higher")
    high = np.quantile(values, 1 - FEW, method="lower")
    width = abs(high - low) or _typical(np.abs(values - low), float(low))
    reach = FENCE_WIDTHS * width
    return np.asarray((values >= min(low, high) - reach) & (values <= max(low, high) + reach))
