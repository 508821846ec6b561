"""Linear maps that are not operations yet. They are sparse, so scaling or picking costs little."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from stationkit.export.ops.dense import Dense
from stationkit.export.ops.mix import Mix, diagonal_of
from stationkit.runtime.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Affine:
    """y = weights @ x + offset"""

    weights: Any  # a CSR array [outputs, inputs] that stores no zeros
    offset: Floats

    @staticmethod
    def identity(size: int) -> "Affine":
        return Affine(sparse.eye_array(size, format="csr"), np.zeros(size))

    def __len__(self) -> int:
        return len(self.offset)

    @property
    def gain(self) -> Floats | None:
        """Each value's factor, if it only scales and shifts them."""
        return diagonal_of(self.weights)

    def then(self, weights: Any, offset: Floats | float = 0.0) -> "Affine":
        """Followed by another map, with dense or sparse weights."""
        return Affine(sparse.csr_array(weights) @ self.weights, weights @ self.offset + offset)

    def scaled(self, gain: Floats, offset: Floats | float = 0.0) -> "Affine":
        return self.then(sparse.diags_array(gain), offset)

    def picked(self, outputs: Ints) -> "Affine":
        return Affine(self.weights[outputs], self.offset[outputs])

    def mix(self) -> Mix:
        return Mix(self.weights, self.offset)

    def dense(self) -> Dense:
        return Dense(self.weights.toarray(), self.offset)
