"""Fixed-point formats: how finely a node is quantised, and what it asks of its inputs."""

from dataclasses import dataclass
from math import gcd, log2
from typing import Literal, TypeAlias, get_args

import numpy as np

from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bits import INT32_MAX
from stationkit.runtime.records import UnsoundError

Steps: TypeAlias = Literal["free", "separate", "common"]  # each stricter than the one before
DEEP = 16  # small rows keep their digits
SHALLOW = 2  # for a layer whose biases must fit its sums at an exponent of 0


@dataclass(frozen=True)
class Precision:
    """How finely one node is quantised."""

    value_bits: int  # of its inputs, with the sign
    detail: int  # bits of a weight; curves, leaves and coefficients follow the same scale
    sum_bits: int

    @property
    def is_wide(self) -> bool:
        return self.sum_bits > 32

    @property
    def error(self) -> float:
        """What a curve or a set of leaves may add, relative to its output."""
        return 2.0 ** (3 - self.detail)


@dataclass(frozen=True)
class Format:
    """What a node asks of its inputs.

    `free` inputs may each have any step and zero. The others have no zero and steps that are
    powers of two, no finer than `finest`: `separate` ones may differ, and `common` ones not.

    A scaled input's steps may also have to repeat with a `period`, as channels do. Its exponent
    is 0 at `depth` bits below that of a usual row.
    """

    steps: Steps
    bits: int
    finest: float = 2.0**-100
    period: int = 0
    depth: int = DEEP

    def step(self, least: Floats) -> Floats:
        """The finest steps of this format that are no finer than `least`."""
        least = np.maximum(least, self.finest)
        period = 1 if self.steps == "common" else gcd(len(least), self.period)
        least = np.tile(least.reshape(-1, period).max(axis=0), len(least) // period)
        return least if self.steps == "free" else np.exp2(np.ceil(np.log2(least)))

    @property
    def largest(self) -> int:
        return (1 << self.bits - 1) - 1

    def allows(self, step: Floats, zero: Floats) -> bool:
        if self.period and (step[self.period :] != step[: -self.period]).any():
            return False
        if self.steps == "free":
            return True
        are_powers_of_two = (np.frexp(step)[0] == 0.5).all()
        is_common = (step == step[0]).all()
        return bool(are_powers_of_two and not zero.any() and (is_common or self.steps != "common"))

    def meeting(self, other: "Format") -> "Format":
        """The format of a value that both ask for."""
        steps = max(self.steps, other.steps, key=get_args(Steps).index)
        bits, finest = min(self.bits, other.bits), max(self.finest, other.finest)
        period, depth = gcd(self.period, other.period), min(self.depth, other.depth)
        return Format(steps, bits, finest, period, depth)


def integers(values: Floats | Ints) -> Ints:
    """A table of the nearest 32-bit integers."""
    rounded = np.rint(values).ravel()
    if not (np.abs(rounded).max(initial=0) <= INT32_MAX):
        raise UnsoundError("a table entry needs more than 32 bits")
    return rounded.astype(np.int32)


def shift_of(step: float) -> int:
    """The fractional bits of a step that is a power of two."""
    return -round(log2(step))


def trailing_zeros(table: Ints) -> int:
    """How many low bits are zero in every entry."""
    together = int(np.bitwise_or.reduce(table.ravel()))
    return max((together & -together).bit_length() - 1, 0)
