"""Trees that are not summed: their answers are sorted, and those in the middle averaged."""

from dataclasses import dataclass

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Floats, in_blocks
from stationkit.runtime.ops.base import Shape
from stationkit.runtime.ops.median_window import window


@dataclass(frozen=True, eq=False)
class SeparateTrees(Forest):
    """Tree i alone gives output i, without bias or scale. Its user depends on their exact order."""

    def apply(self, x: Floats) -> Floats:
        return in_blocks(lambda rows: self.leaves[self.find_leaves(rows).T, 0], x, len(self.roots))


@dataclass(frozen=True, eq=False)
class MedianWindow(FloatOp):
    """The mean of the sorted inputs within `reach` places of their weighted median.

    Equal inputs keep their order, and weights are summed one by one, in float64.
    """

    weights: Floats  # with a positive sum
    reach: int

    @property
    def half(self) -> float:
        return float(self.weights.cumsum()[-1] / 2)

    def apply(self, x: Floats) -> Floats:
        return in_blocks(self._mean, x, len(self.weights))

    def shape(self, x: Shape) -> Shape:
        return (1,)

    @property
    def work(self) -> float:
        return float(len(self.weights) * len(self.weights).bit_length())

    def _mean(self, x: Floats) -> Floats:
        order = np.argsort(x, axis=1, kind="stable")
        counted = window(order, self.weights, self.half, self.reach)
        ordered = np.take_along_axis(x, order, axis=1)
        return np.asarray(ordered.mean(axis=1, where=counted, keepdims=True))
