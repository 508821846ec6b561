"""The weighted mean of two values, element by element."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self, TypeAlias

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.limits import WEIGHT_BITS
from stationkit.runtime.ops.base import Bounds, Layer
from stationkit.runtime.records import Field, Width, require

Weight: TypeAlias = Annotated[int, Field(low=0, high=1 << WEIGHT_BITS)]


@dataclass(frozen=True, eq=False)
class Average(Layer):
    """y = first_weight * a + second_weight * b, rounded. The weights have 30 fractional bits."""

    KIND = 15
    N_INPUTS = 2

    n_out: Width
    first_weight: Weight
    second_weight: Weight

    def apply(self, a: Ints, b: Ints) -> Ints:
        half = 1 << WEIGHT_BITS - 1
        return self.first_weight * a + self.second_weight * b + half >> WEIGHT_BITS

    def bounds(self, a: Bounds, b: Bounds) -> Bounds:
        require(a.size == b.size == self.n_out, "an average's width")
        return Bounds.fitting(self.apply(a.low, b.low), self.apply(a.high, b.high), sum_bits=64)

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        weight = int(rng.integers(1 << WEIGHT_BITS))
        yield cls(x.shape[1], weight, (1 << WEIGHT_BITS) - weight)
