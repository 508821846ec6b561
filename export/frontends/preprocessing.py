"""The steps before an estimator, as a rule for each feature and then one linear map."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import exp, inf, log

import numpy as np
from scipy import sparse

from stationkit.export.frontends.affine import Affine
from stationkit.export.frontends.base import unsupported
from stationkit.export.ops.features import Feature
from stationkit.runtime.arrays import Floats, Ints


@dataclass(frozen=True)
class Scaled:
    """feature * gain + offset"""

    feature: Feature
    gain: float = 1.0
    offset: float = 0.0

    @property
    def is_shifted(self) -> bool:
        """Whether more than a factor stands between it and its column."""
        return self.offset != 0 or self.feature != Feature(self.feature.column)

    @property
    def is_changed(self) -> bool:
        return self.is_shifted or self.gain != 1

    def in_column_units(self, value: float) -> float:
        unscaled = (value - self.offset) / self.gain
        if self.feature.log_offset is None or np.isinf(unscaled):
            return unscaled
        return exp(unscaled) - self.feature.log_offset if unscaled < 700 else inf

    def clip(self, low: float, high: float) -> "Scaled":
        limits = np.clip(self.feature.clip, self.in_column_units(low), self.in_column_units(high))
        return replace(self, feature=replace(self.feature, clip=tuple(limits.tolist())))

    def log(self, added: float) -> "Scaled":
        if self.feature.log_offset is not None:
            raise unsupported("A logarithm of a logarithm", "one logarithm of each feature")
        log_offset = (self.offset + added) / self.gain + 0.0  # never minus zero
        return Scaled(replace(self.feature, log_offset=log_offset), offset=log(self.gain))

    def impute(self, missing: float, value: float) -> "Scaled":
        feature = self.feature
        if np.isnan(missing) and feature.fill is not None:
            return self
        if not np.isnan(missing) and self.is_changed:
            raise unsupported(f"Imputing the value {missing} after other steps", "doing so first")
        fill = self.in_column_units(value)
        if not feature.clip[0] <= fill <= feature.clip[1]:
            raise unsupported("Imputing a value beyond an earlier clip", "imputing first")
        if np.isnan(missing):
            return replace(self, feature=replace(feature, nan_is_missing=True, fill=fill))
        return replace(self, feature=replace(feature, sentinel=float(missing), fill=fill))


@dataclass(frozen=True, eq=False)
class Preprocessing:
    features: tuple[Feature, ...]
    affine: Affine  # from the features to the values that the estimator reads

    @staticmethod
    def of_columns(count: int) -> "Preprocessing":
        return Preprocessing(tuple(map(Feature, range(count))), Affine.identity(count))

    @staticmethod
    def of_values(values: Iterable[Scaled]) -> "Preprocessing":
        features, gains, offsets = zip(
            *((v.feature, v.gain, v.offset) for v in values), strict=True
        )
        affine = Affine.identity(len(features)).scaled(np.array(gains), np.array(offsets))
        return Preprocessing(features, affine)

    @staticmethod
    def beside(parts: Sequence["Preprocessing"]) -> "Preprocessing":
        features = tuple(feature for part in parts for feature in part.features)
        weights = sparse.block_diag([part.affine.weights for part in parts], format="csr")
        offset = np.concatenate([part.affine.offset for part in parts])
        return Preprocessing(features, Affine(weights, offset))

    @property
    def mixes(self) -> bool:
        """Whether some value is other than a rising function of a single feature."""
        weights = self.affine.weights
        return bool((weights.data < 0).any() or (weights.count_nonzero(axis=1) != 1).any())

    def value(self, position: int) -> Scaled:
        """One that depends on a single feature."""
        weights = self.affine.weights
        entry = weights.indptr[position]
        feature = self.features[weights.indices[entry]]
        return Scaled(feature, float(weights.data[entry]), float(self.affine.offset[position]))

    def values(self, for_step: str) -> list[Scaled]:
        if self.mixes:
            raise unsupported(f"{for_step} after a step that mixes features", "the other order")
        return [self.value(position) for position in range(len(self.affine))]

    def select(self, values: Ints) -> "Preprocessing":
        """Only these values, and only the features that they need."""
        picked = Preprocessing(self.features, self.affine.picked(values))
        return picked._with_features(np.unique(picked.affine.weights.indices))

    def in_column_order(self) -> "Preprocessing":
        columns = [feature.column for feature in self.features]
        return self._with_features(np.argsort(columns, kind="stable"))

    def _with_features(self, kept: Ints) -> "Preprocessing":
        affine = replace(self.affine, weights=self.affine.weights[:, kept])
        return Preprocessing(tuple(self.features[i] for i in kept), affine)

    def clip(self, low: float, high: float) -> "Preprocessing":
        return self.of_values(value.clip(low, high) for value in self.values("A clip"))

    def log(self, added: float) -> "Preprocessing":
        return self.of_values(value.log(added) for value in self.values("A logarithm"))

    def impute(self, missing: float, fills: Floats) -> "Preprocessing":
        pairs = zip(self.values("Imputing"), fills.tolist(), strict=True)
        return self.of_values(value.impute(missing, fill) for value, fill in pairs)
