"""Convolutions. In a network, a dense layer is one too."""

from dataclasses import dataclass, replace

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Floats, in_blocks
from stationkit.runtime.ops.base import Shape
from stationkit.runtime.ops.conv import Window


@dataclass(frozen=True, eq=False)
class Conv(FloatOp):
    """Passes fuse into it a skip connection, which is its second input, a ReLU and a pool."""

    IS_SCALED = True
    GIVES_ANY_FORMAT = True

    window: Window
    weights: Floats  # [filters, terms]
    bias: Floats
    gains: Floats | None = None  # of the skip connection, by filter
    relu: bool = False
    takes_max: bool = False  # of a pool, which is otherwise added up

    @staticmethod
    def pointwise(n_pixels: int, weights: Floats, bias: Floats) -> "Conv":
        return Conv(Window.pointwise(n_pixels, weights.shape[1], len(bias)), weights, bias)

    def apply(self, x: Floats, skip: Floats | None = None) -> Floats:
        window = self.window
        y = in_blocks(self._sums, x, window.n_positions * window.n_terms) + self.bias
        if skip is not None and self.gains is not None:
            y += skip.reshape(y.shape) * self.gains
        pools = window.pools(np.maximum(y, 0) if self.relu else y)
        return np.asarray(pools.max(axis=2) if self.takes_max else pools.sum(axis=2))

    def _sums(self, x: Floats) -> Floats:
        window = self.window
        groups = zip(window.patches(x), np.split(self.weights, window.groups), strict=True)
        sums = np.hstack([patches @ filters.T for patches, filters in groups])
        return sums.reshape(len(x), window.n_positions, window.n_filters)

    def shape(self, *x: Shape) -> Shape:
        return self.window.out_height, self.window.out_width, self.window.n_filters

    @property
    def is_linear(self) -> bool:
        """And has a result at each position."""
        return not self.relu and self.window.n_pooled == 1

    def scaled(self, gain: Floats, offset: Floats | float = 0.0) -> "Conv":
        """Each filter's sums, before the ReLU and the pool."""
        gains = None if self.gains is None else self.gains * gain
        weights, bias = self.weights * gain[:, None], self.bias * gain + offset
        return replace(self, weights=weights, bias=bias, gains=gains)

    @property
    def work(self) -> float:
        return self.window.n_positions * self.window.n_filters

    @property
    def n_parameters(self) -> float:
        return self.weights.size
