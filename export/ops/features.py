"""The start of every float graph: the columns, through the steps that work on one at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.input_arrays import as_slice
from stationkit.runtime.ops.base import Shape
from stationkit.runtime.ops.input import TINY


@dataclass(frozen=True)
class Feature:
    """One input column through the per-feature steps that a Dense layer cannot absorb.

    In order: a missing value becomes `fill`; the value is clipped; it becomes
    ln(value + log_offset). All numbers are in the column's own units. A column may feed several
    features. One that feeds none is never read.

    A channel of a waveform is one feature with many samples, and has no rule for missing values.
    """

    column: int
    nan_is_missing: bool = False  # otherwise the model has no rule for NaN
    sentinel: float | None = None  # a finite value that also means missing
    fill: float | None = None  # None leaves the value missing, for a Forest to route
    clip: tuple[float, float] = (-inf, inf)
    log_offset: float | None = None  # None takes no logarithm
    lowest: float = -inf  # the model has no rule below this, as where a logarithm feeds a Forest
    accepts: tuple[float, float] | None = None  # a range that the user gave, in float32
    n_samples: int = 1
    stride: int = 1  # from the column of one sample to that of the next
    tiny_is_missing: bool = False  # whether a sentinel of zero stands for all values up to TINY

    @property
    def columns(self) -> range:
        return range(self.column, self.column + (self.n_samples - 1) * self.stride + 1, self.stride)

    @property
    def alone(self) -> "Feature":
        """As it would read a table of one column."""
        return replace(self, column=0, n_samples=1, stride=1)

    def cells(self, X: Array) -> Array:
        """[rows, samples]"""
        return X[:, as_slice(self.columns)]

    @property
    def stays_missing(self) -> bool:
        return self.fill is None and (self.nan_is_missing or self.sentinel is not None)


@dataclass(frozen=True)
class Features(FloatOp):
    features: tuple[Feature, ...]

    def apply(self, X: Array) -> Floats:
        return feature_values(self.features, X)

    def shape(self, x: Shape) -> Shape:
        return (sum(feature.n_samples for feature in self.features),)


def feature_values(features: Sequence[Feature], X: Array) -> Floats:
    """A channel's samples stand together. A value that stays missing is NaN."""
    values = np.empty((len(X), sum(feature.n_samples for feature in features)))
    start = 0
    for feature in features:
        cells = feature.cells(X)
        fill = np.nan if feature.fill is None else feature.fill
        x = np.where(is_missing(feature, cells), fill, cells.astype(np.float64))
        x = x.clip(*feature.clip)
        with np.errstate(divide="ignore", invalid="ignore"):
            x = x if feature.log_offset is None else np.log(x + feature.log_offset)
        values[:, start : start + feature.n_samples] = x
        start += feature.n_samples
    return values


def is_missing(feature: Feature, column: Array) -> Bools:
    missing: Bools = np.isnan(column) & feature.nan_is_missing
    if feature.sentinel is not None:
        with np.errstate(over="ignore"):
            x = column.astype(np.float32)
        missing |= x == np.float32(feature.sentinel)
        if feature.tiny_is_missing:
            missing |= np.abs(x) <= TINY
    return missing
