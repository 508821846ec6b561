"""The values in rising order, as for several quantiles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from stationkit.runtime.arrays import Array, Ints
from stationkit.runtime.ops.base import Bounds, Layer
from stationkit.runtime.records import Width, require


@dataclass(frozen=True, eq=False)
class Sort(Layer):
    KIND = 5

    n_out: Width

    def apply(self, x: Array) -> Array:
        return np.sort(x, axis=1)

    def bounds(self, x: Bounds) -> Bounds:
        require(self.n_out == x.size, "a layer's width")
        return Bounds(np.sort(x.low), np.sort(x.high))

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        yield cls(x.shape[1])
