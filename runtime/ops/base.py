"""What every operation provides, and the proved range of its results."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.records import Record, require

Shape: TypeAlias = tuple[int, ...]  # of one row


@dataclass(frozen=True, eq=False)
class Bounds:
    """Limits that each of a value's integers keeps to, for every input."""

    low: Ints
    high: Ints
    sum_bits: int = 0  # of the largest intermediate on the way to them

    @staticmethod
    def fitting(low: Ints, high: Ints, sum_bits: int = 0) -> "Bounds":
        """Raises UnsoundError unless they fit 32 bits."""
        bounds = Bounds(low.astype(np.int64), high.astype(np.int64), sum_bits)
        require(bounds.value_bits <= 32, "a value's 32 bits")
        return bounds

    @property
    def size(self) -> int:
        return len(self.low)

    @property
    def value_bits(self) -> int:
        return signed_bits(self.low.min(), self.high.max())

    @property
    def wide(self) -> bool:
        return self.sum_bits > 32


@dataclass(frozen=True, eq=False)
class Operation(Record):
    """A layer, or one of the two float conversions."""

    @property
    def shape(self) -> Shape:
        """Of its result. By default flat, from a field or a property `n_out`."""
        return (self.n_out,)  # type: ignore[attr-defined]


@dataclass(frozen=True, eq=False)
class Layer(Operation, ABC):
    """Integers to integers. Its methods take one argument for each input."""

    KIND: ClassVar[int]  # its number in a `.skm` file, for good
    N_INPUTS: ClassVar[int] = 1
    READS_SCALED: ClassVar[bool] = False  # whether its first input ends in an exponent

    @property
    def spare(self) -> int:
        """Words behind its result that its kernel works in."""
        return 0

    @abstractmethod
    def apply(self, *x: Any, **_: Any) -> Ints:
        """The reference, on int64 [rows, size]. Every back end must give these bits."""

    @abstractmethod
    def bounds(self, *x: Any, **_: Any) -> Bounds:
        """Raises UnsoundError unless it is well formed, and no sum overflows for such inputs."""

    @classmethod
    @abstractmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        """Random ones that suit inputs like these rows, and reach every form of their kernels."""

    def is_narrow(self, result: Bounds, *x: Any, **_: Any) -> bool:
        """Whether its narrowest kernels will do."""
        return not result.wide


def random_table(rng: np.random.Generator, bits: int, count: int) -> Ints:
    return rng.integers(-(1 << bits), 1 << bits, count)


def size_bits(x: Ints) -> int:
    """Of the largest of these integers."""
    return int(np.abs(x).max()).bit_length()
