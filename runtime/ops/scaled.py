"""Scaled values: integers q that share an exponent e, which is found anew for each row.

They stand for q * 2^e steps, and e is their last word. A layer proves its sums for any such q, so
no range grows from layer to layer, and nothing saturates.
"""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.limits import (
    FIXED_LIMIT,
    LEAST_RESCALE,
    MAX_EXPONENT,
    MOST_SCALED_BITS,
    SHORT_BITS,
)
from stationkit.runtime.ops.base import Bounds, Operation, Shape
from stationkit.runtime.records import Field, require

Exponent: TypeAlias = Annotated[int, Field(low=0, high=MAX_EXPONENT)]
ExponentOffset: TypeAlias = Annotated[int, Field(low=-MAX_EXPONENT, high=MAX_EXPONENT)]


@dataclass(frozen=True, eq=False)
class Scaled(Operation):
    """A layer that makes 32-bit sums with an exponent, and rounds them to a scaled value."""

    bits: Annotated[int, Field(low=1, high=MOST_SCALED_BITS)]  # no result lies beyond 2^bits
    least: ExponentOffset  # the sums' exponent at which the result's is 0

    @abstractmethod
    def sums(self, *x: Any, **_: Any) -> tuple[Ints, Ints]:
        """[rows, n_out], and their exponents as [rows, 1]."""

    @abstractmethod
    def sum_bounds(self, *x: Any, **_: Any) -> tuple[Bounds, int]:
        """Those of the sums, and their highest exponent."""

    @property
    def shape(self) -> Shape:
        return (super().shape[0] + 1,)

    def apply(self, *x: Ints, **_: Any) -> Ints:
        sums, exponent = self.sums(*x)
        sizes = np.maximum(sums.max(axis=1, keepdims=True), ~sums.min(axis=1, keepdims=True))
        shift = self._shift(bit_length(sizes), exponent)
        raised = sums << (LEAST_RESCALE - shift).clip(min=0)
        rounded = (raised >> shift.clip(LEAST_RESCALE, 31) - 1) + 1 >> 1
        return np.hstack([rounded, exponent + shift - self.least])

    def bounds(self, *x: Bounds, **_: Any) -> Bounds:
        sums, exponent = self.sum_bounds(*x)
        require(sums.value_bits <= 32, f"the sums of its {self.kind_name()}")
        highest = exponent + int(self._shift(sums.value_bits - 1, exponent)) - self.least
        require(highest <= MAX_EXPONENT, "an exponent")
        low = np.where(sums.low < 0, -1 << self.bits, 0)
        high = np.where(sums.high > 0, 1 << self.bits, 0)
        return Bounds(np.r_[low, 0], np.r_[high, highest], max(sums.sum_bits, sums.value_bits))

    def _shift(self, size_bits: Ints | int, exponent: Ints | int) -> Ints:
        needed = np.maximum(size_bits - self.bits, self.least - exponent)
        # Long results are also shifted up, or each layer's headroom would shrink them further.
        return np.asarray(np.maximum(needed, LEAST_RESCALE) if self.bits <= SHORT_BITS else needed)


def split(x: Ints) -> tuple[Ints, Ints]:
    """The integers of scaled rows, and their exponents as [rows, 1]."""
    return x[:, :-1], x[:, -1:]


def scaled_bounds(x: Bounds, size: int) -> tuple[Bounds, int]:
    """Those of a scaled value's integers, which always take in 0, and its highest exponent."""
    require(x.size == size + 1 > 1, "a scaled value's width")
    require(x.low[-1] >= 0 and x.high[-1] <= MAX_EXPONENT, "an exponent")
    require(x.value_bits <= 31, "a scaled value's bits")
    return Bounds(np.minimum(x.low[:-1], 0), np.maximum(x.high[:-1], 0)), int(x.high[-1])


def bit_length(x: Ints) -> Ints:
    return np.asarray(np.frexp(x)[1], np.int64)


def down(x: Ints, shift: Ints | int) -> Ints:
    """x >> shift, however far."""
    return np.asarray(x >> np.minimum(shift, 63))


def fixed(x: Ints, exponent: Ints | int) -> Ints:
    """x * 2^exponent, rounded down, and no further out than FIXED_LIMIT."""
    up = np.clip(exponent, 0, FIXED_LIMIT.bit_length() - 1)
    lowered = down(x, np.maximum(-exponent, 0))
    return np.asarray(lowered.clip(-FIXED_LIMIT >> up, FIXED_LIMIT >> up) << up)


def products(weights: Ints, x: Bounds) -> Bounds:
    """Those of each weight times its input, whose bounds take in 0."""
    ends = weights.astype(np.int64) * x.low, weights.astype(np.int64) * x.high
    low, high = np.minimum(*ends), np.maximum(*ends)
    return Bounds(low, high, signed_bits(low.min(initial=0), high.max(initial=0)))


def dot_products(weights: Ints, x: Bounds, shift: int) -> Bounds:
    """Those of their sums along the last axis, after the shift. Partial sums lie within them."""
    terms = products(weights, x)
    largest = np.maximum(-terms.low, terms.high).sum(axis=-1, dtype=np.float64).max()
    require(largest < 2.0**62, "a sum of products")
    low, high = terms.low.sum(axis=-1).ravel(), terms.high.sum(axis=-1).ravel()
    bits = max(signed_bits(low.min(), high.max()), shift + 1)
    return Bounds(low >> shift, high >> shift, bits)
