"""Functions as tables of evenly spaced points, joined by straight lines."""

from typing import Annotated, TypeAlias

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INT32_MAX
from stationkit.runtime.limits import EXP_BITS, EXP_LIMIT, LOG_BITS
from stationkit.runtime.records import Field, require, within

ExponentShift: TypeAlias = Annotated[int, Field(low=0, high=EXP_BITS)]
Exp2Table: TypeAlias = Annotated[
    Ints, Field("2^-u at even steps over [0, 1]; the first entry is 1")
]


def curve(values: Ints, shift: int, u: Ints) -> Ints:
    """The line through points that lie 2^shift apart. The two end segments go on."""
    segment = (u >> shift).clip(0, len(values) - 2)
    rise = np.diff(values.astype(np.int64))[segment]
    return np.asarray(values[segment] + (rise * (u - (segment << shift)) >> shift))


def exp2(values: Ints, shift: int, u: Ints, extra_bits: int = 0, fine_bits: int = 0) -> Ints:
    """2^-u, for u >= 0 with 20 + `fine_bits` fractional bits.

    The result has `extra_bits` more than the table.
    """
    bits = EXP_BITS + fine_bits
    u = np.minimum(u, EXP_LIMIT << fine_bits)
    return curve(values, shift + fine_bits, u & (1 << bits) - 1) << extra_bits >> (u >> bits)


def exp2_table(segment_bits: int, one_bits: int) -> tuple[int, Ints]:
    """The shift and the table of 2^-u over [0, 1]."""
    u = np.linspace(0, 1, (1 << segment_bits) + 1)
    return EXP_BITS - segment_bits, np.rint(np.exp2(one_bits - u)).astype(np.int32)


def log2_table(segment_bits: int) -> tuple[int, Ints]:
    """The shift and the table of log2 over [1, 2]."""
    x = np.linspace(1, 2, (1 << segment_bits) + 1)
    return LOG_BITS - segment_bits, np.rint(np.ldexp(np.log2(x), LOG_BITS)).astype(np.int32)


def check_curve(values: Ints, shift: int, domain_bits: int, top: int) -> None:
    """A curve of fixed domain, which the C interpolates with 32-bit products."""
    require(within(values, 0, top), "a curve's format")
    require(len(values) == (1 << domain_bits - shift) + 1, "a curve's length")
    require(int(np.abs(np.diff(values)).max()) << shift <= INT32_MAX, "a curve's product")
