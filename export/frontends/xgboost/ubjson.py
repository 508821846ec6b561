"""UBJSON, as XGBoost writes it. Typed arrays become NumPy arrays."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from stationkit.runtime.arrays import Array

INTEGERS = {b"i": "i1", b"U": "u1", b"I": ">i2", b"l": ">i4", b"L": ">i8"}
UNSIGNED = {b"u": ">u2", b"m": ">u4", b"M": ">u8"}
NUMBERS = INTEGERS | UNSIGNED | {b"d": ">f4", b"D": ">f8"}
CONSTANTS = {b"Z": None, b"T": True, b"F": False}


def is_ubjson(data: bytes) -> bool:
    """Its first key starts with a length, where JSON's starts with a quote."""
    return data[:1] == b"{" and data[1:2] in INTEGERS


def loads(data: bytes) -> Any:
    """Raises ValueError or RecursionError for what is not well formed."""
    return _Reader(data).value()


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    def value(self) -> Any:
        marker = self.take(1)
        if marker in NUMBERS:
            return self.numbers(marker, 1).item()
        if marker in CONSTANTS:
            return CONSTANTS[marker]
        if marker == b"S":
            return self.text()
        if marker == b"[":
            return self.array()
        if marker == b"{":
            return {self.text(): self.value() for _ in self.until(b"}")}
        raise ValueError(f"byte {self.position - 1:,} starts no UBJSON value")

    def array(self) -> Array | list[Any]:
        if self.skip(b"$"):
            marker = self.take(1)
            if marker not in NUMBERS or not self.skip(b"#"):
                raise ValueError(f"byte {self.position - 1:,} starts no array of numbers")
            return self.numbers(marker, self.length())
        entries = range(self.length()) if self.skip(b"#") else self.until(b"]")
        return [self.value() for _ in entries]

    def numbers(self, marker: bytes, count: int) -> Array:
        stored = np.dtype(NUMBERS[marker])
        values = np.frombuffer(self.take(count * stored.itemsize), stored)
        return values.astype(stored.newbyteorder("="))

    def text(self) -> str:
        return self.take(self.length()).decode()

    def length(self) -> int:
        marker = self.take(1)
        if marker not in INTEGERS:
            raise ValueError(f"byte {self.position - 1:,} starts no length")
        return int.from_bytes(self.take(np.dtype(INTEGERS[marker]).itemsize))

    def until(self, end: bytes) -> Iterator[None]:
        while not self.skip(end):
            yield

    def skip(self, marker: bytes) -> bool:
        is_next = self.data.startswith(marker, self.position)
        self.position += is_next
        return is_next

    def take(self, count: int) -> bytes:
        start = self.position
        self.position += count
        if self.position > len(self.data):
            raise ValueError("it ends in the middle of a value")
        return self.data[start : self.position]
