"""A support vector machine's sum of Gaussians."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Ints, exact_product, in_blocks
from stationkit.runtime.curves import Exp2Table, ExponentShift, check_curve, exp2, exp2_table
from stationkit.runtime.limits import EXP_BITS
from stationkit.runtime.ops.base import Bounds, Layer, random_table, size_bits
from stationkit.runtime.records import Field, Integer, SumShift, Width, require

_COEFFICIENTS = Field("Coefficients; the sum has {op.shift} more fractional bits than the result")


@dataclass(frozen=True, eq=False)
class KernelSum(Layer):
    """y = (sum of coefficient * 2^-u >> shift) + bias, with u = |x - v|^2 >> distance_shift."""

    KIND = 3

    n_in: Width
    vector_shift: Annotated[int, Field(low=0, high=30)]
    distance_shift: SumShift
    exp2_shift: ExponentShift
    shift: SumShift
    bias: Integer
    vectors: Annotated[Ints, Field("Support vectors, in units of 2^{op.vector_shift} input steps")]
    coefficients: Annotated[Ints, _COEFFICIENTS]
    exp2: Exp2Table

    @property
    def n_out(self) -> int:
        return 1

    @property
    def points(self) -> Ints:
        """Each v, in steps of the input."""
        return self.vectors.reshape(-1, self.n_in).astype(np.int64) << self.vector_shift

    def apply(self, x: Ints) -> Ints:
        return in_blocks(self._sum, x, len(self.coefficients))

    def _sum(self, x: Ints) -> Ints:
        points = self.points
        squares = (x * x).sum(axis=1)[:, None] + (points * points).sum(axis=1)
        squares -= 2 * exact_product(x, points.T)
        kernels = exp2(self.exp2, self.exp2_shift, squares >> self.distance_shift)
        return (kernels @ self.coefficients[:, None].astype(np.int64) >> self.shift) + self.bias

    def bounds(self, x: Bounds) -> Bounds:
        require(self.n_in == x.size, "a kernel sum")
        require(0 < len(self.vectors) == len(self.coefficients) * self.n_in, "the support vectors")
        check_curve(self.exp2, self.exp2_shift, EXP_BITS, 1 << 30)
        points = self.points
        require(max(np.abs(points).max(), -x.low.min(), x.high.max()) < 1 << 30, "a kernel's input")
        reach = np.maximum(x.high - points, points - x.low).astype(np.float64)
        squares = np.square(reach).sum(axis=1).max()
        terms = self.coefficients.astype(np.int64) * int(self.exp2.max())
        require(max(squares, np.abs(terms).sum(dtype=np.float64)) < 2.0**62, "a kernel's sum")
        sums = np.array([[terms.clip(max=0).sum()], [terms.clip(min=0).sum()]])
        low, high = (sums >> self.shift) + self.bias
        # The squares are summed unsigned; the terms always have 64 bits.
        return Bounds.fitting(low, high, max(int(squares).bit_length(), self.distance_shift + 1))

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        n_in, n_vectors = x.shape[1], 270  # more than the host takes in one pass
        vector_shift = max(size_bits(x) - 11, 0)
        exp2_shift, table = exp2_table(8, 22)
        yield cls(
            n_in=n_in,
            vector_shift=vector_shift,
            distance_shift=2 * vector_shift,
            exp2_shift=exp2_shift,
            shift=22,
            bias=5,
            vectors=random_table(rng, 10, n_vectors * n_in),
            coefficients=random_table(rng, 14, n_vectors),
            exp2=table,
        )
