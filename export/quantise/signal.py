"""What passes from one layer's quantiser to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import log2
from typing import Literal

import numpy as np

from stationkit.runtime import program as p
from stationkit.runtime import reference
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.proof import Bounds, UnsoundError, layer_bounds


@dataclass(frozen=True)
class Precision:
    """How finely one layer is quantised."""

    value_bits: int  # of its inputs, with the sign
    detail: int  # bits of a weight; curves, leaves and coefficients follow the same scale
    sum_bits: int

    @property
    def error(self) -> float:
        """What a curve or a set of leaves may add, relative to its output."""
        return 2.0 ** (3 - self.detail)


@dataclass(frozen=True)
class Format:
    """What a layer asks of its inputs.

    `free` inputs may each have any step and zero. The others have no zero and steps that are
    powers of two, no finer than `finest`: `own` ones each their own, `common` ones all the same.
    """

    steps: Literal["free", "own", "common"]
    bits: int
    finest: float = 2.0**-100

    def step(self, least: Floats) -> Floats:
        """The finest steps of this format that are no finer than `least`."""
        least = np.maximum(least, self.finest)
        if self.steps == "common":
            least = np.full(len(least), least.max())
        return least if self.steps == "free" else np.exp2(np.ceil(np.log2(least)))

    @property
    def largest(self) -> int:
        return (1 << self.bits - 1) - 1


@dataclass(frozen=True, eq=False)
class Signal:
    """Integers q that stand for q * step + zero: on the rows being fitted, and their bounds."""

    compute: Callable[[], Ints]  # only dense layers look at the rows, so they are run on demand
    n_near: int  # the first rows are calibration rows
    step: Floats
    zero: Floats
    bounds: Bounds

    @cached_property
    def q(self) -> Ints:
        return self.compute()

    @property
    def real(self) -> Floats:
        return self.q * self.step + self.zero

    def through(self, layer: p.Layer, step: Floats, zero: Floats | float = 0.0) -> "Signal":
        bounds = layer_bounds(layer, self.bounds)
        zeros = zero + np.zeros(layer.n_out)
        return Signal(lambda: reference.apply(layer, self.q), self.n_near, step, zeros, bounds)


def integers(values: Floats | Ints) -> Ints:
    """A table of the nearest 32-bit integers."""
    rounded = np.rint(values).ravel()
    if not (np.abs(rounded).max(initial=0) <= p.INT32_MAX):
        raise UnsoundError("a table entry needs more than 32 bits")
    return rounded.astype(np.int32)


def shift_of(step: float) -> int:
    """The fractional bits of a step that is a power of two."""
    return -round(log2(step))


def trailing_zeros(table: Ints) -> int:
    """How many low bits are zero in every entry."""
    together = int(np.bitwise_or.reduce(table.ravel()))
    return max((together & -together).bit_length() - 1, 0)
