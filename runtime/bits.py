"""Floats as their bits, and tables packed to the width that they need."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from stationkit.runtime.arrays import Floats, Ints

INT32_MIN = -(1 << 31)
INT32_MAX = (1 << 31) - 1
FLOAT_MAX = float(np.finfo(np.float32).max)
INFINITY_BITS = 0x7F800000
_BLOCK = 1 << 16  # entries; a multiple of 32, so that every block starts on a word


def to_float32(values: ArrayLike) -> Floats:
    """Round to float32. What is too large becomes infinite, which every program flags."""
    with np.errstate(over="ignore", invalid="ignore"):
        return np.asarray(values, np.float32)


def float_bits(values: ArrayLike) -> Ints:
    return to_float32(values).view(np.int32)


def from_bits(bits: ArrayLike) -> Floats:
    return np.asarray(bits).astype(np.int32).view(np.float32)


def order_keys(values: ArrayLike) -> Ints:
    """Integers in the order of the float32 values. Neighbouring floats differ by one."""
    return _mirror_negatives(float_bits(values))


def from_keys(keys: ArrayLike) -> Floats:
    return from_bits(_mirror_negatives(np.asarray(keys).astype(np.int32)))


def _mirror_negatives(bits: Ints) -> Ints:
    return np.asarray(bits ^ ((bits >> 31) & 0x7FFFFFFF))


def signed_bits(low: int, high: int) -> int:
    """The width of the two's-complement format that holds both."""
    return max(int(high), ~int(low), 0).bit_length() + 1


@dataclass(frozen=True, eq=False)
class Packed:
    """Entry i is `base` plus the `bits` bits from bit i * bits on, lowest bit first."""

    count: int
    bits: int
    base: int
    words: Ints

    @staticmethod
    def width(table: Ints) -> int:
        return (int(table.max()) - int(table.min())).bit_length() if len(table) else 0

    @staticmethod
    def of(table: Ints, least_bits: int = 0) -> "Packed":
        base = int(table.min()) if len(table) else 0
        bits = max(Packed.width(table), least_bits)
        packed = np.zeros(4 * n_words(len(table), bits), np.uint8)
        for start in range(0, len(table) if bits else 0, _BLOCK):
            offsets = (table[start : start + _BLOCK].astype(np.int64) - base).astype("<u4")
            digits = np.unpackbits(offsets.view(np.uint8), bitorder="little").reshape(-1, 32)
            block = np.packbits(digits[:, :bits], bitorder="little")
            packed[start * bits // 8 :][: len(block)] = block
        return Packed(len(table), bits, base, packed.view("<u4"))

    def unpack(self) -> Ints:
        table = np.empty(self.count, np.int32)
        padded = np.concatenate([self.words, np.zeros(2, np.uint32)]).astype(np.uint64)
        for start in range(0, self.count, _BLOCK):
            at = np.arange(start, min(start + _BLOCK, self.count), dtype=np.uint64) * self.bits
            pair = padded[at >> 5] | padded[(at >> 5) + 1] << 32
            offsets = (pair >> (at & 31)) & ((1 << self.bits) - 1)
            table[start : start + _BLOCK] = offsets.astype(np.int64) + self.base
        return table


def n_words(count: int, bits: int) -> int:
    return (count * bits + 31) // 32
