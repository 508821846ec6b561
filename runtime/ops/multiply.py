"""Two scaled values, multiplied element by element."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.limits import SHORT_BITS
from stationkit.runtime.ops.base import Bounds, Layer, size_bits
from stationkit.runtime.ops.scaled import Scaled, scaled_bounds, split
from stationkit.runtime.records import SumShift, Width


@dataclass(frozen=True, eq=False)
class Multiply(Scaled, Layer):
    KIND = 8
    N_INPUTS = 2
    READS_SCALED = True

    n_out: Width
    shift: SumShift

    def sums(self, a: Ints, b: Ints) -> tuple[Ints, Ints]:
        (p, e), (q, f) = split(a), split(b)
        return p * q >> self.shift, e + f

    def sum_bounds(self, a: Bounds, b: Bounds) -> tuple[Bounds, int]:
        (p, e), (q, f) = scaled_bounds(a, self.n_out), scaled_bounds(b, self.n_out)
        high = np.maximum(p.low * q.low, p.high * q.high)
        is_square = a is b
        low = 0 * high if is_square else np.minimum(p.low * q.high, p.high * q.low)
        bits = max(signed_bits(low.min(), high.max()), self.shift + 1)
        return Bounds(low >> self.shift, high >> self.shift, bits), e + f

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        yield cls(SHORT_BITS, 12, x.shape[1] - 1, max(2 * size_bits(x) - 28, 0))
