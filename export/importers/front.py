"""The steps before an estimator, as features and one linear map; and joining the two."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import exp, inf, log

import numpy as np
from scipy import linalg

from stationkit.export.graph import FloatGraph
from stationkit.export.importers.common import Head, unsupported
from stationkit.export.importers.cuts import Transform, settle
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.features import Feature, feature_values
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.bits import to_float32

# How one feature and its gain and offset change under a step; the last argument is its position.
FeatureStep = Callable[[Feature, float, float, int], tuple[Feature, float, float]]


@dataclass(frozen=True, eq=False)
class Front:
    """values = weights @ features + offset"""

    features: tuple[Feature, ...]
    weights: Floats
    offset: Floats

    @staticmethod
    def of_columns(count: int) -> "Front":
        return Front(tuple(map(Feature, range(count))), np.eye(count), np.zeros(count))

    @staticmethod
    def beside(fronts: Sequence["Front"]) -> "Front":
        features = tuple(feature for front in fronts for feature in front.features)
        weights = linalg.block_diag(*(front.weights for front in fronts))
        return Front(features, weights, np.concatenate([front.offset for front in fronts]))

    @property
    def mixes(self) -> bool:
        """Whether some value is other than a rising function of a single feature."""
        return bool((self.weights < 0).any() or (np.count_nonzero(self.weights, axis=1) != 1).any())

    def select(self, values: Ints) -> "Front":
        weights = self.weights[values]
        used = np.flatnonzero(weights.any(axis=0))
        return Front(tuple(self.features[i] for i in used), weights[:, used], self.offset[values])

    def scale(self, gain: Floats, offset: Floats) -> "Front":
        return Front(self.features, self.weights * gain[:, None], self.offset * gain + offset)

    def mix(self, weights: Floats, offset: Floats) -> "Front":
        return Front(self.features, weights @ self.weights, weights @ self.offset + offset)

    def clip(self, low: float, high: float) -> "Front":
        def step(
            feature: Feature, gain: float, offset: float, _: int
        ) -> tuple[Feature, float, float]:
            limits = [_in_column_units(feature, (limit - offset) / gain) for limit in (low, high)]
            clip = np.clip(feature.clip, limits[0], limits[1]).tolist()
            return replace(feature, clip=(clip[0], clip[1])), gain, offset

        return self._each("A clip", step)

    def log(self, added: float) -> "Front":
        def step(
            feature: Feature, gain: float, offset: float, _: int
        ) -> tuple[Feature, float, float]:
            if feature.log_offset is not None:
                raise unsupported("A logarithm of a logarithm", "one logarithm of each feature")
            return replace(feature, log_offset=(offset + added) / gain + 0.0), 1.0, log(gain)

        return self._each("A logarithm", step)

    def impute(self, missing: float, fills: Floats) -> "Front":
        def step(
            feature: Feature, gain: float, offset: float, i: int
        ) -> tuple[Feature, float, float]:
            if np.isnan(missing) and feature.fill is not None:
                return feature, gain, offset
            if not np.isnan(missing) and (feature, gain, offset) != (Feature(feature.column), 1, 0):
                raise unsupported(
                    f"Imputing the value {missing} after other steps", "doing so first"
                )
            fill = _in_column_units(feature, (float(fills[i]) - offset) / gain)
            if not feature.clip[0] <= fill <= feature.clip[1]:
                raise unsupported("Imputing a value beyond an earlier clip", "imputing first")
            if np.isnan(missing):
                return replace(feature, nan_is_missing=True, fill=fill), gain, offset
            return replace(feature, sentinel=float(missing), fill=fill), gain, offset

        return self._each("Imputing", step)

    def _each(self, what: str, step: FeatureStep) -> "Front":
        if self.mixes:
            raise unsupported(f"{what} after a step that mixes features", "the other order")
        changed = [
            step(self.features[own], float(self.weights[i, own]), float(self.offset[i]), i)
            for i, own in enumerate(self.weights.argmax(axis=1))
        ]
        features, gains, offsets = zip(*changed, strict=True)
        return Front(features, np.diag(gains), np.array(offsets))


def _in_column_units(feature: Feature, value: float) -> float:
    if feature.log_offset is None or np.isinf(value):
        return value
    return exp(value) - feature.log_offset if value < 700 else inf


def cuts_on_columns(front: Front, head: Head) -> bool:
    """Whether the estimator is trees whose every split can be stated on one raw column."""
    return isinstance(head.layers[0], Forest) and not front.mixes


def join(front: Front, head: Head, transform: Transform | None, X: Array) -> FloatGraph:
    """The whole model's graph. `transform` runs the real steps, if there are any."""
    first, *rest = head.layers
    if cuts_on_columns(front, head):
        assert isinstance(first, Forest)
        own = [front.features[i] for i in front.weights.argmax(axis=1)]
        is_scaled, is_shifted = front.weights.max(axis=1) != 1, front.offset != 0
        for i, feature in enumerate(own):
            is_moved = is_shifted[i] or feature != Feature(feature.column)
            needs_raw = i in first.edges or head.sentinel not in (None, 0)
            if (needs_raw and (is_moved or is_scaled[i])) or (head.sentinel == 0 and is_moved):
                raise unsupported(
                    "A step that changes a categorical column, or a model's `missing` value,",
                    "passing such columns through unchanged",
                )
        features, forest = settle(first, own, head, transform, X)
        return FloatGraph.chain(X.shape[1], features, (forest, *rest))
    order = np.argsort([feature.column for feature in front.features], kind="stable")
    features = tuple(front.features[i] for i in order)
    dense = Dense(front.weights[:, order], front.offset)
    if isinstance(first, Forest):
        shifted = _behind(dense, first, head, feature_values(features, X[:4096]), X.dtype)
        unmixed = np.flatnonzero(np.count_nonzero(dense.weights, axis=1) == 1).tolist()
        for i in unmixed:
            splits = np.flatnonzero(first.feature == i)
            if transform is not None and len(splits):
                ties, cuts = _ties(i, first.threshold[splits], features, dense, head, transform, X)
                shifted.threshold[splits[ties]] = cuts[ties]
        first = shifted
    return FloatGraph.chain(X.shape[1], features, (dense, first, *rest))


def _ties(
    i: int,
    cuts: Floats,
    features: Sequence[Feature],
    dense: Dense,
    head: Head,
    transform: Transform,
    X: Array,
) -> tuple[Bools, Floats]:
    """Which cuts on an unmixed input lie on a round value, and cuts that are clear of it.

    Midway between two counts there may be a third, and only the real steps know its side.
    """
    own = int(np.flatnonzero(dense.weights[i])[0])
    feature, gain, offset = features[own], dense.weights[i, own], dense.bias[i]
    raw = np.array([_in_column_units(feature, (cut - offset) / gain) for cut in cuts])
    column = np.nan_to_num(X[:4096, feature.column].astype(np.float64))
    size = np.abs(column).max(initial=1e-30)
    digits = max(0, 4 - int(np.floor(np.log10(size))))
    if not np.allclose(column, column.round(digits), rtol=2.0**-22, atol=0):
        return np.zeros(len(cuts), bool), cuts
    rows = np.tile(X[0], (len(cuts) + 1, 1))
    rows[1:, feature.column] = raw.clip(-3 * size, 3 * size).round(digits)
    with np.errstate(all="ignore"):
        goes_left = np.asarray(transform(rows)[1:, i], head.compares) <= cuts
        values = gain * feature_values([feature], to_float32(rows[1:]))[:, 0] + offset
    noise = 2.0**-21 * np.nanmax(np.abs(np.r_[values, values - offset]), initial=0)
    return np.abs(values - cuts) < noise, values + np.where(goes_left, noise, -noise)


def _behind(dense: Dense, forest: Forest, head: Head, values: Floats, given: np.dtype) -> Forest:
    if forest.edges or head.sentinel is not None:
        raise unsupported("Categories or a `missing` value behind PCA", "plain numeric trees there")
    # Training rows lie on XGBoost's cuts and go right, and on a histogram booster's and go left.
    # They must stay there through the rounding of the steps, and of the inputs to float32.
    side = -1 if head.cuts_on_values else int(head.compares is np.float64)
    values = values[np.isfinite(values).all(axis=1)]
    of_steps = 2.0**-22 * np.abs(values - values.mean(axis=0)).mean(axis=0)
    of_inputs = 2.0**-24 * np.abs(values).mean(axis=0) * (given != np.float32)
    noise = np.abs(dense.weights) @ (of_steps + of_inputs)
    return replace(forest, threshold=forest.threshold + side * noise[forest.feature])
