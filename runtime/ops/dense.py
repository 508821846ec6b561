"""A fully connected layer, with its ReLU or clip."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Ints, exact_product
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.ops.base import Bounds, Layer, random_table, size_bits
from stationkit.runtime.records import Field, Integer, SumShift, Width, require

_WEIGHTS = Field("Weights, neuron by neuron; {op.shift} more fractional bits than the result")


@dataclass(frozen=True, eq=False)
class Dense(Layer):
    """y = clamp((weights @ x >> shift) + bias, low, high)."""

    KIND = 0

    n_in: Width
    n_out: Width
    shift: SumShift
    low: Integer
    high: Integer
    weights: Annotated[Ints, _WEIGHTS]
    bias: Annotated[Ints, Field("Biases, in steps of {result}")]

    @property
    def matrix(self) -> Ints:
        return self.weights.reshape(self.n_out, self.n_in)

    def apply(self, x: Ints) -> Ints:
        y = (exact_product(x, self.matrix.T) >> self.shift) + self.bias
        return np.asarray(y.clip(self.low, self.high))

    def bounds(self, x: Bounds) -> Bounds:
        require(self.n_in == x.size and self.low <= self.high, "a dense layer")
        require(len(self.weights) == self.n_in * self.n_out, "a dense layer's weights")
        require(len(self.bias) == self.n_out, "a dense layer's biases")
        sums = np.array(self.sums(x))
        results = (sums >> self.shift) + self.bias
        bits = signed_bits(min(sums.min(), results.min()), max(sums.max(), results.max()))
        low, high = results.clip(self.low, self.high)
        return Bounds.fitting(low, high, max(bits, self.shift + 1))

    def sums(self, x: Bounds) -> tuple[Ints, Ints]:
        """Limits of each neuron's sum of products, which also hold for every partial sum."""
        low = np.minimum(x.low, 0)
        high = np.maximum(x.high, 0)
        largest = np.abs(self.matrix.astype(np.float64)) @ np.maximum(-low, high)
        require(largest.max() < 2.0**62, "a dense layer's sum")
        up = np.maximum(self.matrix, 0)
        down = np.minimum(self.matrix, 0)
        return up @ low + down @ high, up @ high + down @ low

    def is_narrow(self, result: Bounds, x: Bounds) -> bool:
        """With 32-bit sums of 16-bit inputs and weights, it can multiply two at a time."""
        weight_bits = signed_bits(self.weights.min(), self.weights.max())
        return not result.wide and max(x.value_bits, weight_bits) <= 16

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        n_in = x.shape[1]
        for n_out, weight_bits in ((n_in, 10), (6, 10), (7, 22)):
            shift = max(size_bits(x) + weight_bits - 12, 0)
            weights = random_table(rng, weight_bits, n_in * n_out)
            yield cls(n_in, n_out, shift, -2000, 2000, weights, random_table(rng, 8, n_out))
