"""How far outputs are from the original's: RMS error over the spread of the original's outputs."""

from dataclasses import dataclass

import numpy as np

from stationkit.runtime.arrays import Bools, Floats
from stationkit.runtime.manifest import Errors
from stationkit.runtime.program import HIGHEST_POWER

# Outputs that hardly vary have no spread to divide by. These are the least that count:
FAR_FLOOR = 2.0**-10  # across the domain, of the spread on calibration rows
CLASS_FLOOR = 2.0**-4  # for one class, of the spread of all classes together


def spread(expected: Floats, pooled: bool) -> Floats:
    """Each output's standard deviation. A constant output is measured against its size."""
    expected = expected[representable(expected)]
    if not len(expected):
        return np.ones(expected.shape[1])
    own = expected.std(axis=0)
    if pooled:
        own = np.maximum(own, CLASS_FLOOR * np.sqrt(np.square(own).mean()))
    size = np.abs(expected).max(axis=0)
    return np.asarray(np.where(own > size * 1e-12, own, np.where(size > 0, size, 1.0)))


def representable(expected: Floats) -> Bools:
    """The rows whose outputs a program can give. It flags the others."""
    return np.asarray((np.abs(expected) < 2.0 ** (HIGHEST_POWER - 1)).all(axis=1))


def relative_error(outputs: Floats, expected: Floats, scale: Floats) -> float:
    """The worst output's RMS error over `scale`. A flagged row makes it infinite."""
    rows = representable(expected)
    if not rows.any():
        return 0.0
    squares = np.square((outputs[rows].astype(np.float64) - expected[rows]) / scale)
    return float(np.nan_to_num(np.sqrt(squares.mean(axis=0)), nan=np.inf, posinf=np.inf).max())


@dataclass(frozen=True, eq=False)
class Yardstick:
    """The original's outputs on the near and the far check rows."""

    near: Floats
    far: Floats
    pooled: bool  # whether the outputs are one classifier's columns

    @property
    def spreads(self) -> tuple[Floats, Floats]:
        near = spread(self.near, self.pooled)
        return near, np.maximum(spread(self.far, self.pooled), FAR_FLOOR * near)

    def errors(self, outputs: Floats) -> Errors:
        """For outputs on the near rows and then the far ones."""
        near, far = np.split(outputs, [len(self.near)])
        scales = self.spreads
        return Errors(
            relative_error(near, self.near, scales[0]), relative_error(far, self.far, scales[1])
        )
