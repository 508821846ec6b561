"""The conversion at the start of a program: a row of floats to integers, slot by slot."""

from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from functools import cached_property
from typing import Annotated

import numpy as np

from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.bits import (
    INFINITY_BITS,
    float_bits,
    from_bits,
    from_keys,
    order_keys,
    to_float32,
)
from stationkit.runtime.curves import check_curve, curve
from stationkit.runtime.limits import (
    HIGHEST_SHIFT,
    LOG_BITS,
    LOWEST_SHIFT,
    MAX_COLUMNS,
    MAX_TABLE,
    MAX_WIDTH,
    TINY_BITS,
)
from stationkit.runtime.ops.base import Bounds, Operation
from stationkit.runtime.records import Field, empty_table, require, rises, within

TINY = from_bits(TINY_BITS)


class Encoding(IntEnum):
    LINEAR = 0  # round(x * 2^shift) - centre
    LOG = 1  # round(log2(x + log_offset) * 2^shift) - centre
    KEY = 2  # the float's bits; 0 for a negative value
    NEGATIVE_KEY = 3  # the same order for negative values; the top for all others
    RANK = 4  # how many of the slot's cuts lie below x


class Missing(IntFlag):
    NAN = 1
    SENTINEL = 2
    TINY = 4  # with a sentinel of zero: the values about it, too


def _keys(meaning: str) -> Field:
    return Field(f"{meaning}, as order keys of float32 values", is_bit_pattern=True)


def as_float_bits(meaning: str) -> Field:
    return Field(f"{meaning}, as float32 bits", is_bit_pattern=True)


FRACTIONAL_BITS = Field("Fractional bits of each value", LOWEST_SHIFT, HIGHEST_SHIFT)
_ENCODINGS = Field("0 linear, 1 logarithm, 2 key, 3 negative key, 4 rank", codes=Encoding)
_MISSING = Field("What counts as missing: 1 NaN, 2 the sentinel, 3 both{op.tiny}", codes=Missing)
_N_SAMPLES = Field("How many columns each slot reads", 1, MAX_COLUMNS, since=2)
_STRIDE = Field("How far apart each slot's columns lie", 1, MAX_COLUMNS, since=2)


@dataclass(frozen=True, eq=False)
class Input(Operation):
    """A slot converts one column, or all the samples of a channel. Its integers stand together.

    Each table but `cuts` and `log2` has one entry for each slot. Without channels, the last two
    are empty.
    """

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
    n_samples: Annotated[Ints, _N_SAMPLES] = field(default_factory=empty_table)
    stride: Annotated[Ints, _STRIDE] = field(default_factory=empty_table)

    @property
    def n_slots(self) -> int:
        return len(self.column)

    @property
    def has_channels(self) -> bool:
        return len(self.n_samples) > 0

    @property
    def tiny(self) -> str:
        """What the meaning of `missing` adds, if it occurs."""
        return f", 7 also all within {TINY:g} of 0" if (self.missing & Missing.TINY).any() else ""

    @property
    def n_out(self) -> int:
        return int(self.n_samples.sum()) if self.has_channels else self.n_slots

    @cached_property
    def value_slots(self) -> Ints:
        """The slot of each integer."""
        return np.repeat(np.arange(self.n_slots), self.n_samples if self.has_channels else 1)

    @cached_property
    def value_columns(self) -> Ints:
        """The column of each integer."""
        if not self.has_channels:
            return self.column
        slots = self.value_slots
        sample = np.arange(self.n_out) - np.searchsorted(slots, slots)
        return np.asarray(self.column[slots] + sample * self.stride[slots])

    def cuts_of(self, slot: int) -> Ints:
        return self.cuts[self.first_cut[slot] :][: self.n_cuts[slot]]

    def sentinel_ranges(self, slots: Ints) -> tuple[Floats, Floats]:
        """The least and the greatest value that mean missing. NaN where none does."""
        rules = self.missing[slots]
        sentinel = np.where(rules & Missing.SENTINEL, from_bits(self.sentinel[slots]), np.nan)
        reach = np.where(rules & Missing.TINY, TINY, np.float32(0))
        return sentinel - reach, sentinel + reach

    def encode(self, X: Array) -> tuple[Ints, Ints]:
        """The integers, and for each row the first column read that is not accepted, from 1."""
        slots = self.value_slots
        x = to_float32(X[:, self.value_columns])
        rules = self.missing[slots]
        missing = np.isnan(x) & (rules & Missing.NAN != 0)
        if (rules & Missing.SENTINEL).any():
            lowest, highest = self.sentinel_ranges(slots)
            missing |= (lowest <= x) & (x <= highest)
        keys = order_keys(x)
        accepted = keys.clip(self.low[slots], self.high[slots])
        rejected = (accepted != keys) & ~missing
        status = (self.value_columns[rejected.argmax(axis=1)] + 1) * rejected.any(axis=1)
        values = np.where(missing, self.fill[slots], self._encode_all(slots, accepted))
        return values, status.astype(np.int32)

    def encode_keys(self, slot: int, keys: Ints) -> Ints:
        """One slot's integers for accepted values, given as order keys. They never fall."""
        return self._encode_all(np.array([slot]), keys[:, None])[:, 0]

    def _encode_all(self, slots: Ints, keys: Ints) -> Ints:
        """For [rows, slots]."""
        values = keys.astype(np.int64).clip(self.clip_low[slots], self.clip_high[slots])
        for encoding in np.unique(self.encoding[slots]):
            alike = self.encoding[slots] == encoding
            values[:, alike] = self._encode_as(Encoding(encoding), slots[alike], values[:, alike])
        return values

    def _encode_as(self, encoding: Encoding, slots: Ints, keys: Ints) -> Ints:
        shift = self.shift[slots]
        match encoding:
            case Encoding.KEY:
                return np.maximum(keys, 0)
            case Encoding.NEGATIVE_KEY:
                return np.minimum(keys + 1, 0) + INFINITY_BITS
            case Encoding.RANK:
                columns = zip(map(self.cuts_of, slots), keys.T, strict=True)
                return np.column_stack([np.searchsorted(*each) for each in columns])
            case Encoding.LINEAR:
                doubled = np.floor(np.ldexp(from_keys(keys).astype(np.float64), shift + 1))
            case Encoding.LOG:
                x = from_keys(keys) + from_bits(self.log_offset[slots])
                bits = float_bits(x).astype(np.int64)
                whole = (bits >> 23) - 127 << LOG_BITS
                fraction = curve(self.log2, self.log2_shift, bits & 0x7FFFFF)
                doubled = (whole + fraction) >> (LOG_BITS - 1 - shift)
        return np.asarray((doubled.astype(np.int64) + 1 >> 1) - self.centre[slots])

    def bounds(self, n_columns: int) -> Bounds:
        others = ["log2_shift", "cuts", "log2"]
        if not (len(self.n_samples) or len(self.stride)):
            others += ["n_samples", "stride"]
        per_slot = [table for field, table in self.contents() if field.name not in others]
        require(all(len(table) == self.n_slots for table in per_slot), "the slots' tables")
        require(0 < self.n_out <= MAX_WIDTH, "the number of slots")
        require(within(self.value_columns, 0, n_columns - 1), "a slot's column")
        limits = np.r_[self.low, self.high]
        require(within(limits, -INFINITY_BITS, INFINITY_BITS - 1), "a slot's range")
        require((self.low <= self.high).all(), "a slot's range")
        require((self.clip_low <= self.clip_high).all(), "a slot's clip")
        require(np.isfinite(from_bits(self.sentinel)).all(), "a sentinel")
        require(not self.sentinel[self.missing & Missing.TINY != 0].any(), "a sentinel")
        require(within(self.first_cut + self.n_cuts, 0, len(self.cuts)), "a slot's cuts")
        for slot in np.flatnonzero(self.n_cuts).tolist():
            require(rises(self.cuts_of(slot)), "the order of cuts")
        low, high = self._ends()
        fill = np.where(self.missing, self.fill, low)
        slots = self.value_slots
        return Bounds.fitting(np.minimum(low, fill)[slots], np.maximum(high, fill)[slots])

    def _ends(self) -> Ints:
        """The least and the greatest integer of each slot."""
        keys = np.array([self.low, self.high])
        x = from_keys(keys.clip(self.clip_low, self.clip_high)).astype(np.float64)
        linear = self.encoding == Encoding.LINEAR
        logs = self.encoding == Encoding.LOG
        require(np.isfinite(x).all(), "a slot's format")
        require((np.abs(x) < np.exp2(30.0 - self.shift))[:, linear].all(), "a slot's format")
        if logs.any():
            check_curve(self.log2, self.log2_shift, LOG_BITS, 1 << LOG_BITS)
            require(rises(self.log2), "the logarithm's table")
            check_offsets(self.log_offset[logs])
            low, high = x[:, logs] + from_bits(self.log_offset[logs])
            require(low.min() >= 2.0**-124 and high.max() < 2.0**127, "a logarithm's range")
            require(within(self.shift[logs], 0, LOG_BITS - 1), "a logarithm's format")
        ends = self._encode_all(np.arange(self.n_slots), keys)
        require((np.abs(ends[:, linear | logs]) < 1 << 30).all(), "a slot's centre")
        return ends


def check_offsets(bits: Ints) -> None:
    """Sums with such floats are zero or normal floats, which is all that the C adds."""
    size = np.abs(from_bits(bits))
    require(((bits == 0) | (size >= 2.0**-90) & (size <= 2.0**126)).all(), "an offset")
