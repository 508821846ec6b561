"""The decision function of a support vector machine with several classes."""

from dataclasses import dataclass

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Floats
from stationkit.runtime.ops.base import Shape
from stationkit.runtime.ops.votes import count_votes, sides


@dataclass(frozen=True)
class Votes(FloatOp):
    """From a score for each pair: each class's votes, plus under a third for its confidence."""

    n_classes: int

    def apply(self, x: Floats) -> Floats:
        confidence = x @ sides(self.n_classes)
        votes = count_votes(x >= 0, self.n_classes)
        return np.asarray(votes + confidence / (3 * (np.abs(confidence) + 1)))

    def shape(self, x: Shape) -> Shape:
        return (self.n_classes,)
