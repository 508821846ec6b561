"""Class probabilities from scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.curves import Exp2Table, ExponentShift, check_curve, exp2, exp2_table
from stationkit.runtime.limits import (
    EXP_BITS,
    MAX_CLASSES,
    MOST_EXTRA_BITS,
    PROBABILITY_BITS,
    SOFTMAX_ONE_BITS,
)
from stationkit.runtime.ops.base import Bounds, Layer, size_bits
from stationkit.runtime.records import Field, require


@dataclass(frozen=True, eq=False)
class Softmax(Layer):
    """Probabilities from base-2 scores with `shift` fractional bits."""

    KIND = 4

    n_out: Annotated[int, Field(low=1, high=MAX_CLASSES)]
    shift: ExponentShift
    exp2_shift: ExponentShift
    # Fractional bits beyond 24. With any, no probability is 0.
    extra_bits: Annotated[int, Field(low=0, high=MOST_EXTRA_BITS, since=2)]
    exp2: Exp2Table

    @property
    def half(self) -> int:
        """Rounds each power for the sum. Floored, they would make every probability too large."""
        return (1 << self.extra_bits) >> 1

    def apply(self, x: Ints) -> Ints:
        gap = np.minimum(x.max(axis=1, keepdims=True) - x << EXP_BITS - self.shift, 1 << 30)
        powers = exp2(self.exp2, self.exp2_shift, gap, self.extra_bits)
        total = (powers + self.half >> self.extra_bits).sum(axis=1, keepdims=True)
        shares = powers * ((1 << 52) // total) >> 52 - PROBABILITY_BITS
        return np.asarray(np.maximum(shares, min(self.extra_bits, 1)))

    def bounds(self, x: Bounds) -> Bounds:
        check_curve(self.exp2, self.exp2_shift, EXP_BITS, 1 << SOFTMAX_ONE_BITS)
        require(self.n_out == x.size and self.exp2[0] == 1 << SOFTMAX_ONE_BITS, "a softmax")
        one = 1 << PROBABILITY_BITS + self.extra_bits
        return Bounds(np.zeros_like(x.low), np.full_like(x.low, one))

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        exp2_shift, table = exp2_table(8, SOFTMAX_ONE_BITS)
        shift = int(np.clip(size_bits(x) - 4, 0, EXP_BITS))
        for extra_bits in (0, MOST_EXTRA_BITS):
            yield cls(x.shape[1], shift, exp2_shift, extra_bits, table)
