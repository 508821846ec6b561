"""A scaled value becomes a fixed-point one, as a final sigmoid or softmax needs it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.ops.base import Bounds, Layer
from stationkit.runtime.ops.scaled import ExponentOffset, fixed, scaled_bounds, split
from stationkit.runtime.records import Flag, Width


@dataclass(frozen=True, eq=False)
class Unscale(Layer):
    """y = q * 2^(e - shift), up to FIXED_LIMIT."""

    KIND = 7
    READS_SCALED = True

    n_out: Width
    shift: ExponentOffset
    from_largest: Flag  # the largest q is first taken off each, which a softmax cannot tell

    def apply(self, x: Ints) -> Ints:
        q, exponent = split(x)
        if self.from_largest:
            q = q - q.max(axis=1, keepdims=True)
        return fixed(q, exponent - self.shift)

    def bounds(self, x: Bounds) -> Bounds:
        q, exponent = scaled_bounds(x, self.n_out)
        ends = (q.low - q.high.max(), 0 * q.high) if self.from_largest else (q.low, q.high)
        return Bounds(*fixed(np.array(ends), exponent - self.shift))

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        usual = int(np.median(x[:, -1])) % 64
        yield cls(x.shape[1] - 1, usual, 0)
        yield cls(x.shape[1] - 1, usual - 16, 1)
