"""XGBoost's trees do not record which value meant "missing". The rows may show that one did.

Where the rows hold a usual sentinel, and the model's outputs depend on how it is read, the trees
must show that it was a value. Otherwise the user has to say.
"""

from collections import Counter

import numpy as np

from stationkit.export.frontends.base import Fitted
from stationkit.export.frontends.node_counts import NodeCounts, divide
from stationkit.export.frontends.trees import just_below
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.bits import FLOAT_MAX, to_float32
from stationkit.runtime.errors import StationkitError

NINES = [sign * (10.0**digits - 1) for digits in range(2, 10) for sign in (-1, 1)]
MARKERS = (*NINES, -99.9, -999.9, -9999.9, -100, -1000, -32768, 65535, -FLOAT_MAX, FLOAT_MAX)
MANY_DISTINCT = 10
RARE_SHARE = 0.002
WIDE_GAP = 0.2  # of a column's whole range
MOST_OTHER_MARKERS = 4
MOST_ROWS = 20_000
MOST_COMPARED = 512
CLEAR_LEAD = 4.0  # of one reading's log-likelihood over the other's
MANY_SPLITS = 100  # with missing values, these would not all send them the same way
STRAY_SHARE = 0.02  # of default directions, which rounding errors in training can turn


def refuse_ambiguous(
    graph: FloatGraph, counts: NodeCounts | None, fitted: Fitted, X: Array, is_wrapper: bool
) -> None:
    """A wrapper says that only NaN is missing, so it is believed unless its trees disagree."""
    forest = graph.forest_on_columns
    x = to_float32(X)[:, [feature.column for feature in graph.features]]
    # Unlike the markers, 0 and -1 are also the ends of ordinary counts.
    values = (*MARKERS, 0) if is_wrapper else (*MARKERS, *_other_markers(x), -1, 0)
    for value in dict.fromkeys(values):
        held = x == np.float32(value)
        if not held.any():
            continue
        looks_like_marker = value in MARKERS or value < -1
        is_suspect = not is_wrapper and looks_like_marker and _stands_apart(x, held, value)
        if forest and counts is not None:
            is_suspect = is_suspect or not _is_value(forest, counts, x, held, value)
            is_suspect = is_suspect and _readings_disagree(forest, x, held)
        if is_suspect:
            row, feature = np.argwhere(held)[0]
            raise _ambiguous(row, fitted.name(graph.features[feature].column), value)


def _other_markers(x: Floats) -> list[float]:
    """The commonest values that are repeated at a column's end, beyond a wide gap."""
    found: Counter[float] = Counter()
    for column in _thinned(x, MOST_ROWS).T:
        finite = column[np.isfinite(column)].astype(np.float64)
        values, counts = np.unique(finite, return_counts=True)
        if len(values) < MANY_DISTINCT:
            continue
        is_wide = np.diff(values) > WIDE_GAP * np.ptp(values)
        for end in (0, -1):
            if counts[end] > max(1, RARE_SHARE * len(column)) and is_wide[end]:
                found[float(values[end])] += int(counts[end])
    return [value for value, _ in found.most_common(MOST_OTHER_MARKERS)]


def _ambiguous(row: int, name: str, value: float) -> StationkitError:
    absent = " (as in a sparse matrix)" if value == 0 else ""
    return StationkitError(
        f"calibration row {row} (from 0) has {value:.9g} for {name}, which is ambiguous: the "
        "XGBoost model does not record whether that means missing, and predicts otherwise if it "
        f"does. Pass --missing {value:.9g} if it was missing in training{absent}, or --missing nan "
        "if it was a value (in Python, missing=)"
    )


def _readings_disagree(forest: Forest, x: Floats, held: Bools) -> bool:
    columns = np.flatnonzero(held.any(axis=0))
    each_once = held[:, columns].argmax(axis=0)
    rows = np.union1d(each_once, _thinned(np.flatnonzero(held.any(axis=1)), MOST_COMPARED))
    as_missing = np.where(held[rows], np.nan, x[rows])
    return not np.array_equal(forest.apply(x[rows]), forest.apply(as_missing))


def _is_value(forest: Forest, counts: NodeCounts, x: Floats, held: Bools, value: float) -> bool:
    if _is_cut_off(forest, x, value):
        return True
    x = _thinned(x, MOST_ROWS)
    held = _thinned(held, MOST_ROWS)
    as_value, as_missing = _misfits(forest, counts, x, np.where(held, np.nan, x))
    # A sentinel would explain why splits were made for missing values where the rows have no NaN.
    unexplained = _saw_missing(forest, x) & ~np.isnan(x).any(axis=0)
    if unexplained.any() and held[:, unexplained].any(axis=0).mean() >= 0.5:
        return as_missing > 2 * as_value + CLEAR_LEAD
    directions = forest.missing_left[np.take(held.any(axis=0), forest.feature)]
    if len(directions) >= MANY_SPLITS and (directions == directions[0]).all():
        return True
    # Rows unlike the training rows fit neither reading, and may favour either by chance.
    return as_value < 2 * as_missing + CLEAR_LEAD


def _thinned(rows: Array, most: int) -> Array:
    return rows[:: 1 + len(rows) // most]


def _stands_apart(x: Floats, held: Bools, value: float) -> bool:
    """Whether some column's other values are all further from this one than they spread."""
    for column in np.flatnonzero(held.any(axis=0)):
        others = x[~held[:, column] & np.isfinite(x[:, column]), column].astype(np.float64)
        if not len(others):
            return True
        gap = max(others.min() - value, value - others.max())
        if gap > max(np.ptp(others) / 2, 10):
            return True
    return False


def _is_cut_off(forest: Forest, x: Floats, value: float) -> bool:
    """Whether a split parts the value from the counts just above it, as only a value can be."""
    starts_there = (np.fmin.reduce(x) == value) & ~(x % 1 > 0).any(axis=0)
    at_next = np.isin(forest.threshold, just_below(np.array([value + 0.5, value + 1])))
    is_numeric = ~np.isin(forest.feature, list(forest.edges))
    return bool((starts_there[forest.feature] & at_next & is_numeric).any())


def _saw_missing(forest: Forest, x: Floats) -> Bools:
    """For each feature, whether the splits on it were made for missing values."""
    numeric = ~np.isin(forest.feature, list(forest.edges))
    feature = forest.feature[numeric]
    cut = forest.threshold[numeric]
    left = forest.missing_left[numeric]

    def count(splits: Bools) -> Ints:
        return np.bincount(feature[splits], minlength=x.shape[1])

    # Without them, all default directions are alike: right, or left for the exact method.
    n_left = count(left)
    n_right = count(~left)
    are_mixed = np.minimum(n_left, n_right) > STRAY_SHARE * (n_left + n_right)
    # To part them from positive values, XGBoost cuts at twice the largest, or just below zero.
    lowest = np.fmin.reduce(x)[feature]
    largest = np.fmax.reduce(x)[feature]
    above_all = ~left & (largest > 0) & np.isclose(cut / 2, largest, rtol=1e-3, atol=0)
    below_all = left & (lowest >= 0) & (cut > -1e-4) & (cut < -1e-7)
    return np.asarray(are_mixed | (count(above_all | below_all) > 0))


def _misfits(forest: Forest, counts: NodeCounts, *readings: Floats) -> tuple[float, float]:
    """How ill each reading fits the nodes' hessians, at the splits where they differ.

    The likelihood has heavy tails, since the rows need not be drawn as the training rows were.
    """

    def by_split(x: Floats) -> dict[int, float]:
        weights = counts.weighings[0](forest, x, None)
        return {each.split: each.z_squared for each in divide(forest, counts.sides, x, weights)}

    first, second = map(by_split, readings)
    pairs = np.reshape([(first[split], second[split]) for split in first.keys() & second], (-1, 2))
    misfits = np.log1p(pairs)
    totals = misfits[np.ptp(misfits, axis=1) > 1].sum(axis=0)
    return float(totals[0]), float(totals[1])
