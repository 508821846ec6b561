"""A support vector machine's sum of kernels."""

from dataclasses import dataclass, replace
from math import inf, log, sqrt
from typing import Literal

import numpy as np

from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import scaling
from stationkit.runtime.arrays import Floats, in_blocks
from stationkit.runtime.ops.base import Shape

VECTORS_PER_BLOCK = 4096  # with more, a block has too few rows to repay preparing its vectors
KERNEL_REACH = 5.6  # widths from a vector at which 2^-|x - v|^2 falls below 2^-31


@dataclass(frozen=True, eq=False)
class KernelSum(FloatOp):
    """y = bias + the sum of coefficient * K(x, vector), for one output or for several.

    K is exp(-gamma |x - v|^2), (gamma x.v + coef0)^degree or tanh(gamma x.v + coef0).
    """

    GIVES_ANY_FORMAT = True
    TAKES_ANY_FORMAT = True  # since it comes to stand behind a dense layer of its own

    kernel: Literal["rbf", "poly", "sigmoid"]
    vectors: Floats  # [vectors, inputs]
    coefficients: Floats  # [vectors, outputs]; for one output, also [vectors]
    bias: Floats | float
    gamma: float
    coef0: float = 0.0
    degree: int = 3
    largest_input: float | None = None  # known once `in_parts` has put a clip before it

    @property
    def matrix(self) -> Floats:
        """The coefficients, [vectors, outputs]."""
        return self.coefficients.reshape(len(self.vectors), -1)

    @property
    def biases(self) -> Floats:
        return np.atleast_1d(self.bias)

    def apply(self, x: Floats) -> Floats:
        total = np.tile(self.biases, (len(x), 1))
        for start in range(0, len(self.vectors), VECTORS_PER_BLOCK):
            block = slice(start, start + VECTORS_PER_BLOCK)
            part = replace(self, vectors=self.vectors[block], coefficients=self.coefficients[block])
            total += in_blocks(part._weighted_sum, x, len(part.vectors))
        return total

    def _weighted_sum(self, x: Floats) -> Floats:
        return self.kernel_matrix(x, self.vectors) @ self.matrix

    def kernel_matrix(self, x: Floats, vectors: Floats) -> Floats:
        """K(x, v) for every row and vector."""
        if self.kernel == "rbf":
            # Centring first keeps the expanded square from cancelling.
            centre = self.vectors.mean(axis=0)
            x, vectors = x - centre, vectors - centre
        values: Floats = x @ vectors.T
        if self.kernel == "rbf":
            values -= 0.5 * np.square(x).sum(axis=1)[:, None]
            values -= 0.5 * np.square(vectors).sum(axis=1)
            values *= 2 * self.gamma
            return np.exp(values.clip(-80, 0, out=values), out=values)
        values = self.gamma * values + self.coef0
        return values**self.degree if self.kernel == "poly" else np.tanh(values)

    def shape(self, x: Shape) -> Shape:
        return (len(self.biases),)

    def in_parts(self, x: Shape) -> list[FloatOp]:
        """A Gaussian becomes 2^-|x - v|^2, on inputs that are clipped where it has died out."""
        if self.kernel != "rbf" or self.largest_input is not None:
            return [self]
        gain = sqrt(self.gamma / log(2))
        centre = (self.vectors.min(axis=0) + self.vectors.max(axis=0)) / 2
        vectors = (self.vectors - centre) * gain
        reach = float(np.abs(vectors).max()) + KERNEL_REACH
        return [
            scaling(np.full(len(centre), gain), -centre * gain),
            Activation("clip", limits=(-reach, reach)),
            replace(self, vectors=vectors, gamma=log(2), largest_input=reach),
        ]

    def rescaled(self, gain: Floats, offset: Floats) -> FloatOp:
        return replace(self, coefficients=self.coefficients * gain, bias=self.bias * gain + offset)

    @property
    def work(self) -> float:
        return len(self.vectors)

    @property
    def n_parameters(self) -> float:
        return inf
