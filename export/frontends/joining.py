"""Preprocessing and an estimator, joined so that trees keep the original's branches."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from stationkit.export.frontends.base import unsupported
from stationkit.export.frontends.cuts import Transform, settle
from stationkit.export.frontends.heads import Head
from stationkit.export.frontends.preprocessing import Preprocessing, Scaled
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.features import Feature, Features, feature_values
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.bits import to_float32

SAMPLE_ROWS = 4096


def cuts_on_columns(steps: Preprocessing, head: Head) -> bool:
    """Whether the estimator is trees whose every split can be stated on one raw column."""
    return isinstance(head.first, Forest) and not steps.mixes


def join(steps: Preprocessing, head: Head, transform: Transform | None, X: Array) -> list[FloatOp]:
    """The chain from the columns to the outputs. `transform` runs the real steps, if any."""
    first = head.first
    if isinstance(first, Forest) and cuts_on_columns(steps, head):
        values = steps.values("A tree")
        _check_raw_values(values, first, head)
        features, forest = settle(first, [value.feature for value in values], head, transform, X)
        if head.zero_splits:
            features, forest = _with_zero_missing(features, forest, head.zero_splits)
        return [Features(features), forest, *head.rest]
    steps = steps.in_column_order()
    features, affine = steps.features, steps.affine
    is_elementwise = affine.weights.nnz <= len(affine) == len(features)
    if isinstance(first, Dense) and is_elementwise:  # on its own it would be a square matrix
        return [Features(features), affine.then(first.weights, first.bias).dense(), *head.rest]
    if isinstance(first, Forest):
        first = _behind_sums(first, steps, head, transform, X)
    return [Features(features), affine.dense(), first, *head.rest]


def _check_raw_values(values: list[Scaled], forest: Forest, head: Head) -> None:
    """Categories and sentinels are recognised in the raw column. Zero survives a factor."""
    sentinel = head.sentinel
    raw = {*forest.edges, *forest.feature[list(head.zero_splits)].tolist()}
    for position, value in enumerate(values):
        needs_raw = position in raw or sentinel not in (None, 0)
        if (needs_raw and value.is_changed) or (sentinel == 0 and value.is_shifted):
            raise unsupported(
                "A step that changes a categorical column, or a model's `missing` value,",
                "passing such columns through unchanged",
            )


def _with_zero_missing(
    features: Sequence[Feature], forest: Forest, splits: Sequence[int]
) -> tuple[tuple[Feature, ...], Forest]:
    """These splits get features of their own, beside any that other splits still read."""
    keys = 2 * forest.feature
    keys[list(splits)] += 1
    unread = np.setdiff1d(np.arange(len(features)), forest.feature)
    kept = np.union1d(keys, 2 * unread)
    apart = tuple(
        replace(features[i], sentinel=0.0, tiny_is_missing=True) if takes_zero else features[i]
        for i, takes_zero in zip(kept // 2, kept % 2, strict=True)
    )
    edges = {int(np.searchsorted(kept, 2 * i)): each for i, each in forest.edges.items()}
    return apart, replace(forest, feature=np.searchsorted(kept, keys), edges=edges)


def _behind_sums(
    forest: Forest, steps: Preprocessing, head: Head, transform: Transform | None, X: Array
) -> Forest:
    """The forest with its cuts moved clear of the values that rows are likely to lie on."""
    if forest.edges or head.zero_splits or head.sentinel is not None:
        raise unsupported("Categories or a `missing` value behind PCA", "plain numeric trees there")
    # Training rows lie on XGBoost's cuts and go right, and on a histogram booster's and go left.
    # They must stay there through the rounding of the steps, and of the inputs to float32.
    side = -1 if head.cuts_on_values else int(head.compares is np.float64)
    threshold = forest.threshold + side * _rounding_noise(steps, X)[forest.feature]
    for position in np.flatnonzero(steps.affine.weights.count_nonzero(axis=1) == 1).tolist():
        splits = np.flatnonzero(forest.feature == position)
        if transform is not None and len(splits):
            cuts = forest.threshold[splits]
            is_tie, clear = _ties(cuts, position, steps.value(position), head, transform, X)
            threshold[splits[is_tie]] = clear[is_tie]
    return replace(forest, threshold=threshold)


def _rounding_noise(steps: Preprocessing, X: Array) -> Floats:
    features = feature_values(steps.features, X[:SAMPLE_ROWS])
    features = features[np.isfinite(features).all(axis=1)]
    noise = 2.0**-22 * np.abs(features - features.mean(axis=0)).mean(axis=0)
    if X.dtype != np.float32:
        noise += 2.0**-24 * np.abs(features).mean(axis=0)
    return np.asarray(abs(steps.affine.weights) @ noise)


def _ties(
    cuts: Floats, position: int, value: Scaled, head: Head, transform: Transform, X: Array
) -> tuple[Bools, Floats]:
    """Which cuts on an unmixed value lie on a round number, and cuts that are clear of it.

    Midway between two counts there may be a third, and only the real steps know its side.
    """
    column = np.nan_to_num(X[:SAMPLE_ROWS, value.feature.column].astype(np.float64))
    size = np.abs(column).max(initial=1e-30)
    digits = max(0, 4 - int(np.floor(np.log10(size))))
    if not np.allclose(column, column.round(digits), rtol=2.0**-22, atol=0):
        return np.zeros(len(cuts), bool), cuts
    raw = np.array([value.in_column_units(cut) for cut in cuts])
    rows = np.tile(X[0], (len(cuts) + 1, 1))
    rows[1:, value.feature.column] = raw.clip(-3 * size, 3 * size).round(digits)
    with np.errstate(all="ignore"):
        goes_left = np.asarray(transform(rows)[1:, position], head.compares) <= cuts
        scaled = value.gain * feature_values([value.feature], to_float32(rows[1:]))[:, 0]
    seen = scaled + value.offset
    noise = 2.0**-21 * np.nanmax(np.abs(np.r_[seen, scaled]), initial=0)
    return np.abs(seen - cuts) < noise, seen + np.where(goes_left, noise, -noise)
