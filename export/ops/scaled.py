"""Where a network's values get an exponent, and where they lose it. A pass adds both."""

from dataclasses import dataclass

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Floats
from stationkit.runtime.ops.base import Shape
from stationkit.runtime.ops.take import by_sample


@dataclass(frozen=True, eq=False)
class Take(FloatOp):
    """Neighbouring features become the channels of pixels, as (feature - origin) * gain."""

    IS_SCALED = True

    start: int
    n_samples: int
    origin: Floats  # by channel
    gain: Floats

    @property
    def n_channels(self) -> int:
        return len(self.gain)

    def apply(self, x: Floats) -> Floats:
        taken = by_sample(x, self.start, self.n_channels, self.n_samples)
        return (taken - np.tile(self.origin, self.n_samples)) * np.tile(self.gain, self.n_samples)

    def shape(self, x: Shape) -> Shape:
        return self.n_samples, self.n_channels


@dataclass(frozen=True)
class Unscale(FloatOp):
    """Only before a final link function, which is flat where these values stop."""

    GIVES_ANY_FORMAT = True

    from_largest: bool

    def apply(self, x: Floats) -> Floats:
        return x - x.max(axis=1, keepdims=True) if self.from_largest else x
