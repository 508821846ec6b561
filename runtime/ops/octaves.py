"""Any function of each integer of a scaled value, from a table for each octave of its size."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.limits import MAX_EXPONENT, MAX_TABLE, SHORT_BITS
from stationkit.runtime.ops.base import Bounds, Layer, random_table
from stationkit.runtime.ops.scaled import (
    Exponent,
    Scaled,
    bit_length,
    down,
    scaled_bounds,
    split,
)
from stationkit.runtime.records import Field, SumShift, Width, require, within

FRACTION_BITS = 30  # of a place within an octave
MOST_DETAIL = 14
MOST_GROWTH = 3


@dataclass(frozen=True, eq=False)
class Octaves(Scaled, Layer):
    """Octave 0 reaches from 0 to 2^start, and each further one twice as far as the one before.

    The tables list the positive side's octaves, and then the negative side's. Beyond its last, a
    side repeats that one, with its power higher by `growth` each time.
    """

    KIND = 11
    READS_SCALED = True

    n_out: Width
    start: Exponent
    n_octaves: Annotated[int, Field(low=2, high=512)]  # on each side
    along_bits: Annotated[int, Field(low=0, high=FRACTION_BITS)]  # of a place within a segment
    shift: SumShift
    growth: Annotated[Ints, Field("How each side's power goes on", 0, MOST_GROWTH)]
    first: Annotated[Ints, Field("Where each octave's values start", 0, MAX_TABLE)]
    detail: Annotated[Ints, Field("Each octave has 2^detail straight segments", 0, MOST_DETAIL)]
    power: Annotated[Ints, Field("The exponent of each octave's values", 0, MAX_EXPONENT)]
    values: Annotated[Ints, Field("The function at the ends of the segments")]

    def sums(self, x: Ints) -> tuple[Ints, Ints]:
        q, exponent = split(x)
        length = bit_length(np.abs(q))
        level: Ints = np.where(q == 0, 0, length + exponent - self.start).astype(np.int64)
        mantissa = np.abs(q) << FRACTION_BITS - length
        place = np.where(level > 0, 2 * mantissa - (1 << FRACTION_BITS), down(mantissa, abs(level)))
        side = (q < 0).astype(np.int64)
        octave = level.clip(0, self.n_octaves - 1)
        entry = side * self.n_octaves + octave
        power = self.power[entry] + self.growth[side] * np.maximum(level - octave, 0)
        highest = power.max(axis=1, keepdims=True)
        shift = np.asarray(self.shift + highest - power)
        return down(self._on_segments(entry, place), shift), highest

    def _on_segments(self, entry: Ints, place: Ints) -> Ints:
        segment, along = np.divmod(place << self.detail[entry], 1 << FRACTION_BITS)
        values, at = self.values.astype(np.int64), self.first[entry] + segment
        rise = (values[at + 1] - values[at]) * (along >> FRACTION_BITS - self.along_bits)
        return np.asarray((values[at] << self.along_bits) + rise)

    def sum_bounds(self, x: Bounds) -> tuple[Bounds, int]:
        q, exponent = scaled_bounds(x, self.n_out)
        require(max(-q.low.min(), q.high.max()) < 1 << FRACTION_BITS, "a curve's input")
        lengths = {len(self.first), len(self.detail), len(self.power)}
        require(lengths == {2 * self.n_octaves} and len(self.growth) == 2, "a curve's octaves")
        ends = self.first + (1 << self.detail.astype(np.int64))
        require(within(ends, 1, len(self.values) - 1), "a curve's segments")
        low, high = int(self.values.min(initial=0)), int(self.values.max(initial=0))
        require(signed_bits(low - high, high - low) <= 32, "a curve's values")
        bits = signed_bits(low - high << self.along_bits, high - low << self.along_bits)
        beyond = max(q.value_bits + exponent - self.start - self.n_octaves + 1, 0)
        powers = self.power.reshape(2, -1)
        highest = max(powers.max(), (powers[:, -1] + self.growth * beyond).max())
        lows, highs = (
            np.full(self.n_out, end << self.along_bits >> self.shift) for end in (low, high)
        )
        return Bounds(lows, highs, bits), int(highest)

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        start = int(np.median(x[:, -1])) % 64 + 8
        for value_bits, along_bits, shift in ((14, 15, 0), (28, 30, 28)):
            octaves = rng.integers(0, 9, 10), rng.integers(0, 4, 10), rng.integers(0, 6, 10)
            tables = np.array([1, 0]), *octaves, random_table(rng, value_bits, 17)
            yield cls(SHORT_BITS, 16, x.shape[1] - 1, start, 5, along_bits, shift, *tables)
