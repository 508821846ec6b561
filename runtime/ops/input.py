"""The conversion at the start of a program: a row of floats to a slot for each integer."""

from dataclasses import dataclass
from enum import IntEnum, IntFlag
from typing import Annotated

import numpy as np

from stationkit.runtime.arrays import Array, Ints
from stationkit.runtime.bits import (
    INFINITY_BITS,
    float_bits,
    from_bits,
    from_keys,
    order_keys,
    to_float32,
)
from stationkit.runtime.curves import check_curve, curve
from stationkit.runtime.limits import HIGHEST_SHIFT, LOG_BITS, LOWEST_SHIFT, MAX_TABLE, MAX_WIDTH
from stationkit.runtime.ops.base import Bounds, Operation
from stationkit.runtime.records import Field, require, rises, within


class Encoding(IntEnum):
    LINEAR = 0  # round(x * 2^shift) - centre
    LOG = 1  # round(log2(x + log_offset) * 2^shift) - centre
    KEY = 2  # the float's bits; 0 for a negative value
    NEGATIVE_KEY = 3  # the same order for negative values; the top for all others
    RANK = 4  # how many of the slot's cuts lie below x


class Missing(IntFlag):
    NAN = 1
    SENTINEL = 2


def _keys(meaning: str) -> Field:
    return Field(f"{meaning}, as order keys of float32 values", is_bit_pattern=True)


def as_float_bits(meaning: str) -> Field:
    return Field(f"{meaning}, as float32 bits", is_bit_pattern=True)


FRACTIONAL_BITS = Field("Fractional bits of each value", LOWEST_SHIFT, HIGHEST_SHIFT)
_ENCODINGS = Field("0 linear, 1 logarithm, 2 key, 3 negative key, 4 rank", codes=Encoding)
_MISSING = Field("What counts as missing: 1 NaN, 2 the sentinel, 3 both", codes=Missing)


@dataclass(frozen=True, eq=False)
class Input(Operation):
    """Each table but `cuts` and `log2` has one entry for each slot."""

    log2_shift: Annotated[int, Field(low=0, high=LOG_BITS)]
    column: Annotated[Ints, Field("The column that each slot reads")]
    encoding: Annotated[Ints, _ENCODINGS]
    low: Annotated[Ints, _keys("The least value that each slot accepts")]
    high: Annotated[Ints, _keys("The greatest value that each slot accepts")]
    clip_low: Annotated[Ints, _keys("Lower clips")]
    clip_high: Annotated[Ints, _keys("Upper clips")]
    missing: Annotated[Ints, _MISSING]
    sentinel: Annotated[Ints, as_float_bits("Values that mean missing")]
    fill: Annotated[Ints, Field("The integer that stands for a missing value")]
    shift: Annotated[Ints, FRACTIONAL_BITS]
    centre: Annotated[Ints, Field("Taken off each slot's integer")]
    log_offset: Annotated[Ints, as_float_bits("Added before the logarithm")]
    first_cut: Annotated[Ints, Field("Where each slot's cuts start", 0, MAX_TABLE)]
    n_cuts: Annotated[Ints, Field("How many cuts each slot has", 0, MAX_TABLE)]
    cuts: Annotated[Ints, _keys("Each slot's cuts in rising order")]
    log2: Annotated[Ints, Field("log2 at even steps over [1, 2]; 23 fractional bits")]

    @property
    def n_out(self) -> int:
        return len(self.column)

    def cuts_of(self, slot: int) -> Ints:
        return self.cuts[self.first_cut[slot] :][: self.n_cuts[slot]]

    def encode(self, X: Array) -> tuple[Ints, Ints]:
        """The integers, and for each row its first column that is not accepted, from 1."""
        values = np.empty((len(X), self.n_out), np.int64, order="F")
        status = np.zeros(len(X), np.int32)
        for slot in reversed(range(self.n_out)):
            x = to_float32(X[:, self.column[slot]])
            missing = np.isnan(x) & bool(self.missing[slot] & Missing.NAN)
            if self.missing[slot] & Missing.SENTINEL:
                missing |= x == from_bits(self.sentinel[slot])
            keys = order_keys(x)
            accepted = keys.clip(self.low[slot], self.high[slot])
            status[(accepted != keys) & ~missing] = self.column[slot] + 1
            values[:, slot] = np.where(missing, self.fill[slot], self.encode_keys(slot, accepted))
        return values, status

    def encode_keys(self, slot: int, keys: Ints) -> Ints:
        """One slot's integers for accepted values, given as order keys. They never fall."""
        keys = keys.astype(np.int64).clip(self.clip_low[slot], self.clip_high[slot])
        shift = int(self.shift[slot])
        match Encoding(self.encoding[slot]):
            case Encoding.KEY:
                return np.maximum(keys, 0)
            case Encoding.NEGATIVE_KEY:
                return np.minimum(keys + 1, 0) + INFINITY_BITS
            case Encoding.RANK:
                return np.searchsorted(self.cuts_of(slot), keys)
            case Encoding.LINEAR:
                doubled = np.floor(np.ldexp(from_keys(keys).astype(np.float64), shift + 1))
            case Encoding.LOG:
                x = from_keys(keys) + from_bits(self.log_offset[slot])
                bits = float_bits(x).astype(np.int64)
                whole = (bits >> 23) - 127 << LOG_BITS
                fraction = curve(self.log2, self.log2_shift, bits & 0x7FFFFF)
                doubled = (whole + fraction) >> (LOG_BITS - 1 - shift)
        return (doubled.astype(np.int64) + 1 >> 1) - int(self.centre[slot])

    def bounds(self, n_columns: int) -> Bounds:
        shared = ("log2_shift", "cuts", "log2")
        per_slot = [table for field, table in self.contents() if field.name not in shared]
        require(0 < self.n_out <= MAX_WIDTH, "the number of slots")
        require(all(len(table) == self.n_out for table in per_slot), "the slots' tables")
        require(within(self.column, 0, n_columns - 1) and rises(self.column), "a slot's column")
        limits = np.r_[self.low, self.high]
        require(within(limits, -INFINITY_BITS, INFINITY_BITS - 1), "a slot's range")
        require((self.low <= self.high).all(), "a slot's range")
        require((self.clip_low <= self.clip_high).all(), "a slot's clip")
        require(np.isfinite(from_bits(self.sentinel)).all(), "a sentinel")
        require(within(self.first_cut + self.n_cuts, 0, len(self.cuts)), "a slot's cuts")
        if (self.encoding == Encoding.LOG).any():
            check_curve(self.log2, self.log2_shift, LOG_BITS, 1 << LOG_BITS)
            require(rises(self.log2), "the logarithm's table")
        low, high = np.transpose([self._slot_ends(slot) for slot in range(self.n_out)])
        fill = np.where(self.missing, self.fill, low)
        return Bounds.fitting(np.minimum(low, fill), np.maximum(high, fill))

    def _slot_ends(self, slot: int) -> Ints:
        keys = np.array([self.low[slot], self.high[slot]])
        x = from_keys(keys.clip(self.clip_low[slot], self.clip_high[slot])).astype(np.float64)
        shift, encoding = int(self.shift[slot]), self.encoding[slot]
        require(np.isfinite(x).all(), "a slot's format")
        if encoding == Encoding.LINEAR:
            require(np.abs(x).max() < 2.0 ** (30 - shift), "a slot's format")
        if encoding == Encoding.LOG:
            check_offsets(self.log_offset[slot : slot + 1])
            x += from_bits(self.log_offset[slot])
            require(x[0] >= 2.0**-124 and x[1] < 2.0**127, "a logarithm's range")
            require(0 <= shift < LOG_BITS, "a logarithm's format")
        require(rises(self.cuts_of(slot)), "the order of cuts")
        ends = self.encode_keys(slot, keys)
        if encoding in (Encoding.LINEAR, Encoding.LOG):
            require(np.abs(ends).max() < 1 << 30, "a slot's centre")
        return ends


def check_offsets(bits: Ints) -> None:
    """Sums with such floats are zero or normal floats, which is all that the C adds."""
    size = np.abs(from_bits(bits))
    require(((bits == 0) | (size >= 2.0**-90) & (size <= 2.0**126)).all(), "an offset")
