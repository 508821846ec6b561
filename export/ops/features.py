"""The start of every float graph: the columns, through the steps that work on one at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.ops.base import Shape


@dataclass(frozen=True)
class Feature:
    """One input column through the per-feature steps that a Dense layer cannot absorb.

    In order: a missing value becomes `fill`; the value is clipped; it becomes
    ln(value + log_offset). All numbers are in the column's own units. A column may feed several
    features. One that feeds none is never read.
    """

    column: int
    nan_is_missing: bool = False  # otherwise the model has no rule for NaN
    sentinel: float | None = None  # a finite value that also means missing
    fill: float | None = None  # None leaves the value missing, for a Forest to route
    clip: tuple[float, float] = (-inf, inf)
    log_offset: float | None = None  # None takes no logarithm
    lowest: float = -inf  # the model has no rule below this, as where a logarithm feeds a Forest
    accepts: tuple[float, float] | None = None  # a range that the user gave, in float32

    @property
    def stays_missing(self) -> bool:
        return self.fill is None and (self.nan_is_missing or self.sentinel is not None)


@dataclass(frozen=True)
class Features(FloatOp):
    features: tuple[Feature, ...]  # in the order of their columns

    def apply(self, X: Array) -> Floats:
        return feature_values(self.features, X)

    def shape(self, x: Shape) -> Shape:
        return (len(self.features),)


def feature_values(features: Sequence[Feature], X: Array) -> Floats:
    """A value that stays missing is NaN."""
    values = np.empty((len(X), len(features)))
    for position, feature in enumerate(features):
        column = X[:, feature.column]
        fill = np.nan if feature.fill is None else feature.fill
        x = np.where(is_missing(feature, column), fill, column.astype(np.float64))
        x = x.clip(*feature.clip)
        with np.errstate(divide="ignore", invalid="ignore"):
            values[:, position] = (
                x if feature.log_offset is None else np.log(x + feature.log_offset)
            )
    return values


def is_missing(feature: Feature, column: Array) -> Bools:
    missing: Bools = np.isnan(column) & feature.nan_is_missing
    if feature.sentinel is not None:
        with np.errstate(over="ignore"):
            missing |= column.astype(np.float32) == np.float32(feature.sentinel)
    return missing
