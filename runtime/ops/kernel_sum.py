"""A support vector machine's sum of Gaussians, or several sums that share their vectors."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Ints, exact_product, in_blocks
from stationkit.runtime.curves import Exp2Table, ExponentShift, check_curve, exp2, exp2_table
from stationkit.runtime.limits import EXP_BITS, MOST_FINE_BITS
from stationkit.runtime.ops.base import Bounds, Layer, random_table, size_bits
from stationkit.runtime.records import (
    Field,
    Integer,
    SumShift,
    Width,
    empty_table,
    require,
    within,
)

_COEFFICIENTS = Field("Coefficients; the sum has {op.shift} more fractional bits than the result")
_N_TERMS = Field("How many of the coefficients, in turn, belong to each vector", low=0, since=2)
_OUTPUTS = Field("The sum that each coefficient belongs to", since=2)
_BIASES = Field("Biases, in steps of {result}", since=2)


@dataclass(frozen=True, eq=False)
class KernelSum(Layer):
    """y = (sum of coefficient * 2^-u >> shift) + bias, with u = |x - v|^2 >> distance_shift.

    With `biases` there is a sum for each of those, and a vector may have terms in any of them.
    Only then may u have `fine_bits` beyond its usual 20 fractional ones.
    """

    KIND = 3

    n_in: Width
    vector_shift: Annotated[int, Field(low=0, high=30)]
    distance_shift: SumShift
    exp2_shift: ExponentShift
    shift: SumShift
    bias: Integer
    fine_bits: Annotated[int, Field(low=0, high=MOST_FINE_BITS, since=2)]
    vectors: Annotated[Ints, Field("Support vectors, in units of 2^{op.vector_shift} input steps")]
    coefficients: Annotated[Ints, _COEFFICIENTS]
    exp2: Exp2Table
    n_terms: Annotated[Ints, _N_TERMS] = field(default_factory=empty_table)
    outputs: Annotated[Ints, _OUTPUTS] = field(default_factory=empty_table)
    biases: Annotated[Ints, _BIASES] = field(default_factory=empty_table)

    def with_sums(self, coefficients: Ints, biases: Ints) -> Self:
        """From a matrix [vectors, sums]. Of several sums, only the terms that count are kept."""
        if len(biases) == 1:
            return replace(self, coefficients=coefficients.ravel(), bias=int(biases[0]))
        is_term = coefficients != 0
        return replace(
            self,
            coefficients=coefficients[is_term],
            n_terms=is_term.sum(axis=1),
            outputs=np.nonzero(is_term)[1],
            biases=biases,
        )

    @property
    def n_out(self) -> int:
        return len(self.biases) or 1

    @property
    def spare(self) -> int:
        return len(self.biases)  # the high words of the sums

    @property
    def n_vectors(self) -> int:
        return len(self.n_terms if len(self.biases) else self.coefficients)

    @property
    def points(self) -> Ints:
        """Each v, in steps of the input."""
        return self.vectors.reshape(-1, self.n_in).astype(np.int64) << self.vector_shift

    @property
    def offsets(self) -> Ints:
        """Each sum's bias."""
        return self.biases if len(self.biases) else np.array([self.bias])

    @cached_property
    def matrix(self) -> Ints:
        """The coefficients, [vectors, sums]."""
        matrix = np.zeros((self.n_vectors, self.n_out), np.int64)
        np.add.at(matrix, self._places, self.coefficients)
        return matrix

    @property
    def _places(self) -> tuple[Ints, Ints]:
        """Each coefficient's vector and sum."""
        vectors = np.arange(self.n_vectors)
        if not len(self.biases):
            return vectors, np.zeros_like(vectors)
        return np.repeat(vectors, self.n_terms), self.outputs

    def apply(self, x: Ints) -> Ints:
        return in_blocks(self._sum, x, self.n_vectors)

    def _sum(self, x: Ints) -> Ints:
        points = self.points
        squares = (x * x).sum(axis=1)[:, None] + (points * points).sum(axis=1)
        squares -= 2 * exact_product(x, points.T)
        u = squares >> self.distance_shift
        kernels = exp2(self.exp2, self.exp2_shift, u, fine_bits=self.fine_bits)
        return np.asarray((kernels @ self.matrix >> self.shift) + self.offsets)

    def bounds(self, x: Bounds) -> Bounds:
        self._check_tables(x.size)
        points = self.points
        require(max(np.abs(points).max(), -x.low.min(), x.high.max()) < 1 << 30, "a kernel's input")
        reach = np.maximum(x.high - points, points - x.low).astype(np.float64)
        squares = np.square(reach).sum(axis=1).max()
        terms, outputs = self.coefficients.astype(np.int64) * int(self.exp2.max()), self._places[1]
        largest = np.bincount(outputs, np.abs(terms), minlength=1).max()
        require(max(squares, largest) < 2.0**62, "a kernel's sum")
        sums = np.zeros((2, self.n_out), np.int64)
        np.add.at(sums, ((terms > 0).astype(int), outputs), terms)
        low, high = (sums >> self.shift) + self.offsets
        # The squares are summed unsigned; the terms always have 64 bits.
        return Bounds.fitting(low, high, max(int(squares).bit_length(), self.distance_shift + 1))

    def _check_tables(self, n_in: int) -> None:
        require(self.n_in == n_in, "a kernel sum")
        require(0 < len(self.vectors) == self.n_vectors * n_in, "the support vectors")
        check_curve(self.exp2, self.exp2_shift, EXP_BITS, 1 << 30)
        if len(self.biases):
            n_terms = self.n_terms.sum(dtype=np.int64)
            require(n_terms == len(self.coefficients) == len(self.outputs), "a kernel sum's terms")
            require(within(self.outputs, 0, self.n_out - 1), "a kernel sum's terms")
        else:
            require(not self.fine_bits, "a kernel's exponent")

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        n_in, n_vectors = x.shape[1], 270  # more than the host takes in one pass
        vector_shift = max(size_bits(x) - 11, 0)
        exp2_shift, table = exp2_table(8, 22)
        for n_out, fine_bits in ((3, 0), (1, 0), (4, 3)):
            op = cls(
                n_in=n_in,
                vector_shift=vector_shift,
                distance_shift=max(2 * vector_shift - fine_bits, 0),
                exp2_shift=exp2_shift,
                shift=22,
                bias=0,
                fine_bits=fine_bits,
                vectors=random_table(rng, 10, n_vectors * n_in),
                coefficients=empty_table(),
                exp2=table,
            )
            coefficients = random_table(rng, 14, n_vectors * n_out).reshape(n_vectors, n_out)
            coefficients[rng.random(coefficients.shape) < 0.4] = 0
            yield op.with_sums(coefficients, random_table(rng, 8, n_out))
