"""The same curve of each value, from a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INT32_MAX, signed_bits
from stationkit.runtime.curves import curve
from stationkit.runtime.ops.base import Bounds, Layer, random_table, size_bits
from stationkit.runtime.records import Field, Integer, Width, require

_VALUES = Field("The curve at every 2^{op.shift}th input from {op.start} on, in steps of {result}")


@dataclass(frozen=True, eq=False)
class Lookup(Layer):
    """The line through points 2^shift apart from `start` on. The two end segments go on."""

    KIND = 1

    n_out: Width
    start: Integer
    shift: Annotated[int, Field(low=0, high=30)]
    values: Annotated[Ints, _VALUES]

    def apply(self, x: Ints) -> Ints:
        return curve(self.values, self.shift, x - self.start)

    def bounds(self, x: Bounds) -> Bounds:
        require(self.n_out == x.size and len(self.values) > 1, "a lookup table")
        shift = self.shift
        end = len(self.values) - 1 << shift
        along = Bounds.fitting(x.low - self.start, x.high - self.start)
        first, last = int(along.low.min()), int(along.high.max())
        rises = np.abs(np.diff(self.values.astype(np.int64)))
        require(max(rises.max(), end - min(first, 0)) <= INT32_MAX, "a lookup table")

        beyond = max(int(rises[0]) * -first, int(rises[-1]) * (last - end + (1 << shift)))
        product = max(int(rises.max()) << shift, beyond)
        require(product >> shift <= INT32_MAX, "a lookup's end segment")

        points_between = self.values[max(0, -(-first >> shift)) : max(0, (last >> shift) + 1)]
        reached = np.r_[curve(self.values, shift, np.array([first, last])), points_between]
        low = np.full(self.n_out, reached.min())
        high = np.full(self.n_out, reached.max())
        return Bounds.fitting(low, high, signed_bits(0, product))

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        shift = max(size_bits(x) - 3, 0)  # twelve segments leave some inputs beyond the ends
        for value_bits in (14, 26):
            yield cls(x.shape[1], -6 << shift, shift, random_table(rng, value_bits, 13))
