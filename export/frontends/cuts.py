"""Each split's threshold as the last float32 value of its raw column that goes left.

Folding a scaler into a threshold by algebra moves it by a rounding error, and rows that lie on
the cut then change branch. So each cut is searched for through the real steps.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from stationkit.export.frontends.heads import Head
from stationkit.export.ops.features import Feature, is_missing
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Array, Floats, Ints, in_blocks
from stationkit.runtime.bits import FLOAT_MAX, from_keys, order_keys, to_float32

Transform = Callable[[Array], Array]  # raw rows to what the trees see
LOWEST_KEY, HIGHEST_KEY = order_keys([-FLOAT_MAX, FLOAT_MAX]).tolist()


@dataclass(frozen=True, eq=False)
class _Steps:
    """The real steps before the trees, and the cast that the trees then make."""

    features: Sequence[Feature]  # behind each of the trees' inputs
    transform: Transform | None
    compares: type[np.floating]
    row: Array  # an ordinary row, to put probes in

    def rows(self, X: Array) -> Floats:
        with np.errstate(all="ignore"):
            seen = X if self.transform is None else in_blocks(self.transform, X, X.shape[1] // 4)
            return np.asarray(seen, self.compares)

    def probe(self, values: dict[int, Floats]) -> dict[int, Floats]:
        """What each input sees for its own raw values. No two may share a column."""
        X = np.tile(self.row, (max(map(len, values.values())), 1))
        for i, raw in values.items():
            X[: len(raw), self.features[i].column] = raw
        seen = self.rows(X)
        return {i: seen[: len(raw), i] for i, raw in values.items()}

    def probe_keys(self, keys: dict[int, Ints], as_decimals: bool = False) -> dict[int, Floats]:
        values = {}
        for i in keys:
            x = from_keys(keys[i])
            sentinel = self.features[i].sentinel
            if sentinel is not None:  # it would be imputed, so its neighbour speaks for it
                x = np.where(x == np.float32(sentinel), np.nextafter(x, np.float32(np.inf)), x)
            values[i] = x.astype(str).astype(np.float64) if as_decimals else x
        return self.probe(values)


def settle(
    forest: Forest, features: Sequence[Feature], head: Head, transform: Transform | None, X: Array
) -> tuple[tuple[Feature, ...], Forest]:
    """The forest as a first layer, and its features in the order of their columns."""
    dtype = np.float32 if X.dtype == np.float32 else np.float64
    steps = _Steps(features, transform, head.compares, X[0].astype(dtype))
    threshold = _round_down(forest.threshold)
    missing_left = forest.missing_left.copy()
    if transform is not None or head.compares is np.float64:
        seen = steps.rows(X)
        for group in _splits_by_input(forest, features):
            distinct = {i: np.unique(forest.threshold[splits]) for i, splits in group.items()}
            cuts = _search(steps, distinct)
            for i, splits in group.items():
                feature = features[i]
                keys = _respect_rows(
                    cuts[i], distinct[i], feature, X[:, feature.column], seen[:, i]
                )
                which = np.searchsorted(distinct[i], forest.threshold[splits])
                threshold[splits] = from_keys(keys)[which]
                if feature.fill is not None:
                    marker = np.nan if feature.sentinel is None else feature.sentinel
                    imputed = steps.probe({i: np.array([marker])})[i]
                    missing_left[splits] = imputed <= forest.threshold[splits]
    order = np.argsort([feature.column for feature in features], kind="stable")
    position = np.argsort(order).astype(np.int32)
    return tuple(_raw(features[i], head) for i in order), replace(
        forest,
        feature=position[forest.feature],
        threshold=threshold,
        missing_left=missing_left,
        edges={int(position[i]): edges for i, edges in forest.edges.items()},
    )


def _raw(feature: Feature, head: Head) -> Feature:
    nan_is_missing = feature.nan_is_missing if feature.fill is not None else head.routes_nan
    sentinel = head.sentinel if feature.sentinel is None else feature.sentinel
    return Feature(feature.column, nan_is_missing, sentinel, lowest=_lowest(feature))


def _lowest(feature: Feature) -> float:
    """The least float32 value that has a logarithm."""
    if feature.log_offset is None or feature.clip[0] > -feature.log_offset:
        return -np.inf
    return float(np.nextafter(to_float32(-feature.log_offset), np.float32(np.inf)))


def _round_down(thresholds: Floats) -> Floats:
    nearest = to_float32(thresholds)
    with np.errstate(over="ignore"):
        below = np.nextafter(nearest, np.float32(-np.inf))
    return np.where(nearest > thresholds, below, nearest).astype(np.float64)


def _splits_by_input(forest: Forest, features: Sequence[Feature]) -> Iterator[dict[int, Ints]]:
    """The splits on each numeric input, in groups whose inputs all read different columns."""
    order = np.argsort(forest.feature, kind="stable")
    inputs, starts = np.unique(forest.feature[order], return_index=True)
    splits = dict(zip(inputs.tolist(), np.split(order, starts[1:]), strict=False))
    waiting = [i for i in splits if i not in forest.edges]
    while waiting:
        group = {features[i].column: i for i in waiting}.values()
        yield {i: splits[i] for i in group}
        waiting = [i for i in waiting if i not in group]


def _search(steps: _Steps, thresholds: dict[int, Floats]) -> dict[int, Ints]:
    """The key of the last value that goes left, or the one below all accepted values."""
    floors = {i: max(int(order_keys(_lowest(steps.features[i]))), LOWEST_KEY) for i in thresholds}
    left = {i: np.full(len(thresholds[i]), floors[i] - 1) for i in thresholds}
    for bit in reversed(range(32)):
        trial = {i: np.minimum(keys + (1 << bit), HIGHEST_KEY) for i, keys in left.items()}
        for i, seen in steps.probe_keys(trial).items():
            left[i] = np.where(seen > thresholds[i], left[i], trial[i])
    if steps.row.dtype == np.float32:
        return left
    # A float32 value stands for many float64 ones. The likeliest is its shortest decimal.
    for offset in (0, 1):
        trial = {i: (keys + offset).clip(floors[i], HIGHEST_KEY) for i, keys in left.items()}
        for i, seen in steps.probe_keys(trial, as_decimals=True).items():
            right = seen > thresholds[i]
            left[i] = np.where(
                right, np.minimum(left[i], trial[i] - 1), np.maximum(left[i], trial[i])
            )
    return left


def _respect_rows(cuts: Ints, thresholds: Floats, feature: Feature, x: Array, seen: Floats) -> Ints:
    """Move each cut, if need be, to between the calibration rows on its two sides."""
    present = ~np.isnan(x) & ~is_missing(feature, x)
    keys = np.r_[LOWEST_KEY - 1, np.sort(order_keys(x[present] + 0.0)), HIGHEST_KEY + 1]
    n_left = np.searchsorted(np.sort(seen[present]).astype(np.float64), thresholds, "right")
    last_left, first_right = keys[n_left], keys[n_left + 1]
    settled = np.where(last_left < first_right, cuts.clip(last_left, first_right - 1), cuts)
    return np.where(settled == -1, -2, settled)  # minus zero goes where zero does
