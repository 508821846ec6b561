"""Operations that pick among values without arithmetic."""

from dataclasses import dataclass

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Floats
from stationkit.runtime.ops.base import Layer, Shape


@dataclass(frozen=True, eq=False)
class Move(FloatOp):
    """Such a layer means the same on real numbers, so it serves in both kinds of graph."""

    layer: Layer

    def apply(self, x: Floats) -> Floats:
        return np.asarray(self.layer.apply(x), np.float64)

    def shape(self, x: Shape) -> Shape:
        return self.layer.shape
