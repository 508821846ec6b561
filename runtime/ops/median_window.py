"""A robust mean: of the values that stand next to the weighted median."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Array, Bools, Ints
from stationkit.runtime.limits import MAX_WIDTH
from stationkit.runtime.ops.base import Bounds, Layer
from stationkit.runtime.records import Field, require

LOW_BITS = 31  # of a weight, which is too long for one table
TOTAL_BITS = 62  # of the sum of the weights' sizes


def median_place(weights: Array, half: float) -> Ints:
    """In each row, the first place at which the weights so far exceed `half`."""
    return np.asarray((weights.cumsum(axis=1) > half).argmax(axis=1))


def window(order: Ints, weights: Array, half: float, reach: int) -> Bools:
    """For each row's inputs in this order, whether they count."""
    middle = median_place(weights[order], half)
    return np.asarray(np.abs(np.arange(len(weights)) - middle[:, None]) <= reach)


@dataclass(frozen=True, eq=False)
class MedianWindow(Layer):
    """The mean of the sorted inputs within `reach` places of their weighted median.

    Equal inputs keep their order. The mean is rounded to the nearest integer, and a half up.
    """

    KIND = 16

    reach: Annotated[int, Field(low=0, high=MAX_WIDTH)]
    high_weights: Annotated[Ints, Field("Each input's weight, without its low 31 bits")]
    low_weights: Annotated[Ints, Field("The low 31 bits of each input's weight", low=0)]

    @classmethod
    def of_weights(cls, reach: int, weights: Ints) -> Self:
        high, low = np.divmod(weights, 1 << LOW_BITS)
        return cls(reach, high.astype(np.int32), low.astype(np.int32))

    @property
    def n_out(self) -> int:
        return 1

    @property
    def spare(self) -> int:
        return 2 * len(self.low_weights)  # a merge sort's two lists of positions

    @property
    def weights(self) -> Ints:
        return (self.high_weights.astype(np.int64) << LOW_BITS) + self.low_weights

    @property
    def half(self) -> int:
        return int(self.weights.sum()) >> 1

    def apply(self, x: Ints) -> Ints:
        order = np.argsort(x, axis=1, kind="stable")
        counted = window(order, self.weights, self.half, self.reach)
        total = np.take_along_axis(x, order, axis=1).sum(axis=1, where=counted, keepdims=True)
        count = counted.sum(axis=1, keepdims=True)
        return np.asarray((total + count // 2) // count)

    def bounds(self, x: Bounds) -> Bounds:
        require(len(self.high_weights) == len(self.low_weights) == x.size, "a median's width")
        fits = sum(np.abs(self.weights).tolist()) < 1 << TOTAL_BITS
        require(fits and self.weights.sum() > 0, "a median's weights")
        return Bounds(x.low.min(keepdims=True), x.high.max(keepdims=True), sum_bits=64)

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        n = x.shape[1]
        signed = rng.integers(-(1 << 50), 1 << 50, n)
        yield cls.of_weights(1, signed * np.sign(signed.sum()))
        yield cls.of_weights(0, (1 << 40) + rng.integers(2, size=(n,)))  # the lowest bit decides
        yield cls.of_weights(n // 2, rng.integers(1, 3, (n,)))  # sums of exactly half
