"""Linear maps. Scalers and PCA are such maps too, and a pass merges neighbours."""

from dataclasses import dataclass
from math import inf

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Floats
from stationkit.runtime.ops.base import Shape

RELU_LIMITS = (0.0, inf)


@dataclass(frozen=True, eq=False)
class Dense(FloatOp):
    """y = weights @ x + bias."""

    GIVES_ANY_FORMAT = True
    TAKES_ANY_FORMAT = True

    weights: Floats  # [outputs, inputs]
    bias: Floats
    clamp: tuple[float, float] | None = None  # the limits of a ReLU or a clip, which a pass fuses

    def sums(self, x: Floats) -> Floats:
        return np.asarray(x @ self.weights.T + self.bias)

    def apply(self, x: Floats) -> Floats:
        return self.sums(x) if self.clamp is None else self.sums(x).clip(*self.clamp)

    def shape(self, x: Shape) -> Shape:
        return (len(self.bias),)

    def rescaled(self, gain: Floats, offset: Floats) -> "Dense | None":
        if self.clamp is not None:
            return None
        return Dense(self.weights * gain[:, None], self.bias * gain + offset)

    @property
    def gain(self) -> Floats | None:
        """Each value's factor, if it only scales and shifts them."""
        diagonal = np.diag(self.weights)
        is_square = self.weights.shape == (len(diagonal), len(diagonal))
        mixes = np.count_nonzero(self.weights) > np.count_nonzero(diagonal)
        return diagonal if is_square and not mixes and self.clamp is None else None

    @property
    def work(self) -> float:
        return len(self.bias)

    @property
    def n_parameters(self) -> float:
        return self.weights.size


def scaling(gain: Floats, offset: Floats | float = 0.0) -> Dense:
    return Dense(np.diag(gain), offset + np.zeros(len(gain)))
