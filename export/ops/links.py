"""What turns scores into probabilities, or into positive values."""

from dataclasses import dataclass
from math import log

import numpy as np
from scipy import special

from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.runtime.arrays import Floats
from stationkit.runtime.ops.base import Shape


@dataclass(frozen=True)
class Softmax(FloatOp):
    """Class probabilities from scores."""

    base: float = np.e  # a pass makes it 2
    # Only a network can do these two.
    width: int = 0  # if it is taken over each run of so many
    in_logarithms: bool = False

    def apply(self, x: Floats) -> Floats:
        runs = x.reshape(-1, self.width or x.shape[1])
        function = special.log_softmax if self.in_logarithms else special.softmax
        return np.asarray(function(runs * log(self.base), axis=1)).reshape(x.shape)

    def in_parts(self, x: Shape) -> list[FloatOp]:
        if x != (2,):
            return [self]
        difference = Dense(np.array([[-1.0, 1.0]]), np.zeros(1))
        return [difference, Activation("sigmoid"), Complement()]


@dataclass(frozen=True)
class Complement(FloatOp):
    """One probability p becomes the two columns 1 - p and p. In a chain, only at the end."""

    def apply(self, x: Floats) -> Floats:
        return np.hstack([1 - x, x])

    def shape(self, x: Shape) -> Shape:
        return (2,)


@dataclass(frozen=True)
class Average(FloatOp):
    """Of two sets of probabilities, the second of which has this share in it. Only at the end."""

    share: float

    def apply(self, a: Floats, b: Floats) -> Floats:
        return (1 - self.share) * a + self.share * b


@dataclass(frozen=True, eq=False)
class Exp(FloatOp):
    """y = base^x + offset. In a chain, only at the end; a positive factor belongs before it."""

    offset: Floats  # [outputs]
    base: float = np.e  # a pass makes it 2

    def apply(self, x: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return np.asarray(np.exp(x * log(self.base)) + self.offset)
