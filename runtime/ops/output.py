"""The conversion at the end of a program: integers to a row of floats."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from stationkit.runtime.arrays import Bools, Floats, Ints
from stationkit.runtime.bits import from_bits
from stationkit.runtime.curves import Exp2Table, ExponentShift, check_curve, curve
from stationkit.runtime.limits import (
    EXP_BITS,
    HIGHEST_OUTPUT_EXPONENT,
    HIGHEST_POWER,
    LOWEST_POWER,
    MANTISSA_BITS,
    MOST_SCALED_BITS,
)
from stationkit.runtime.ops.base import Bounds, Operation
from stationkit.runtime.ops.input import FRACTIONAL_BITS, as_float_bits, check_offsets
from stationkit.runtime.ops.scaled import scaled_bounds
from stationkit.runtime.records import Field, Integer, Width, empty_table, require, within


@dataclass(frozen=True, eq=False)
class Output(Operation):
    """y = q * 2^-shift, or with an `exp2` table 2^(q * 2^-shift) + offset.

    A `scaled` value ends in an exponent e, and gives q * 2^(e - shift).
    """

    n_out: Width
    one: Integer  # unless 0, the only value p first becomes the pair one - p, p
    exp2_shift: ExponentShift
    scaled: Annotated[int, Field(low=0, high=1, since=2)]
    shift: Annotated[Ints, FRACTIONAL_BITS]
    offset: Annotated[Ints, as_float_bits("Added to each exponential")]
    exp2: Exp2Table

    @staticmethod
    def plain(shift: Ints, one: int = 0, scaled: bool = False) -> "Output":
        return Output(len(shift), one, 0, int(scaled), shift, np.zeros_like(shift), empty_table())

    @property
    def is_exponential(self) -> bool:
        return len(self.exp2) > 0

    def decode(self, x: Ints) -> tuple[Floats, Bools]:
        """The float outputs, and the rows with one beyond its format."""
        if self.scaled:
            power = x[:, -1:] - self.shift
            y = np.ldexp(x[:, :-1].astype(np.float32), power.clip(max=HIGHEST_OUTPUT_EXPONENT))
            return y, np.asarray((power > HIGHEST_OUTPUT_EXPONENT).any(axis=1))
        if self.one:
            x = np.hstack([self.one - x, x])
        if not self.is_exponential:
            return np.ldexp(x.astype(np.float32), -self.shift), np.zeros(len(x), bool)
        power = x << EXP_BITS - self.shift
        top = HIGHEST_POWER << EXP_BITS
        below_top = top - power.clip(LOWEST_POWER << EXP_BITS, top)
        mantissa = curve(self.exp2, self.exp2_shift, below_top & (1 << EXP_BITS) - 1)
        exponent = HIGHEST_POWER - MANTISSA_BITS - (below_top >> EXP_BITS)
        y = np.ldexp(mantissa.astype(np.float32), exponent) + from_bits(self.offset)
        return y, np.asarray((power > top).any(axis=1))

    def check(self, x: Bounds) -> None:
        require(self.n_out == len(self.shift) == len(self.offset), "the output")
        if self.scaled:
            require(not (self.one or self.is_exponential), "a scaled output")
            values = scaled_bounds(x, self.n_out)[0]
            require(values.value_bits <= MOST_SCALED_BITS + 2, "a scaled output")
        elif self.one:
            require((x.size, self.n_out) == (1, 2), "a complement")
            Bounds.fitting(self.one - x.high, self.one - x.low)
        else:
            require(self.n_out == x.size, "the output")
        if self.is_exponential:
            check_curve(self.exp2, self.exp2_shift, EXP_BITS, 1 << MANTISSA_BITS)
            require(within(self.shift, 0, EXP_BITS), "an output's format")
            require(self.exp2.min() >= 1 << MANTISSA_BITS - 1, "an exponential's table")
            check_offsets(self.offset)
