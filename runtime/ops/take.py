"""The start of a network: some of the input's channels become a scaled value."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Array, Ints
from stationkit.runtime.limits import MAX_WIDTH, MOST_SCALED_BITS, SHORT_BITS
from stationkit.runtime.ops.base import Bounds, Layer
from stationkit.runtime.ops.scaled import Scaled
from stationkit.runtime.records import Field, Width, require


def by_sample(x: Array, start: int, n_channels: int, n_samples: int) -> Array:
    """From rows where a channel's samples stand together, those where a sample's channels do."""
    channels = x[:, start : start + n_channels * n_samples].reshape(len(x), n_channels, n_samples)
    return channels.swapaxes(1, 2).reshape(len(x), n_channels * n_samples)


@dataclass(frozen=True, eq=False)
class Take(Scaled, Layer):
    KIND = 6

    start: Annotated[int, Field(low=0, high=MAX_WIDTH)]
    n_channels: Width
    n_samples: Width

    @property
    def n_out(self) -> int:
        return self.n_channels * self.n_samples

    def sums(self, x: Ints) -> tuple[Ints, Ints]:
        taken = by_sample(x, self.start, self.n_channels, self.n_samples)
        return taken, np.zeros((len(x), 1), np.int64)

    def sum_bounds(self, x: Bounds) -> tuple[Bounds, int]:
        require(self.start + self.n_out <= x.size, "the channels that it takes")
        return Bounds(*self.sums(np.array([x.low, x.high]))[0]), 0

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        size = x.shape[1]
        yield cls(SHORT_BITS, 5, 0, size, 1)
        if size > 3:
            yield cls(MOST_SCALED_BITS, 0, size % 2, 2, size // 2)
