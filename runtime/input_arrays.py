"""Inputs that have a shape. In a row they stand one after the other, each flattened."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import prod

import numpy as np

from stationkit.runtime.arrays import Array


@dataclass(frozen=True)
class InputArray:
    name: str
    shape: tuple[int, ...]  # of one row

    @property
    def size(self) -> int:
        return prod(self.shape)

    @property
    def cell_names(self) -> list[str]:
        """As C and ROOT spell them, such as adc[2][17]. A single number keeps the plain name."""
        if self.size == 1:
            return [self.name]
        indices = [[f"[{i}]" for i in range(length)] for length in self.shape]
        return [self.name + "".join(index) for index in product(*indices)]


def column_names(arrays: Sequence[InputArray], count: int) -> list[str]:
    """What columns are called that their user has not named."""
    names = [name for array in arrays for name in array.cell_names]
    return names or [f"x{column}" for column in range(count)]


def plain_names(count: int) -> list[str]:
    """What inputs are called that their user has not named."""
    return ["input"] if count == 1 else [f"input_{i}" for i in range(count)]


def dealt_out(X: Array, arrays: Sequence[InputArray]) -> dict[str, Array]:
    """Flat rows as the rows of each input, in its shape."""
    parts = np.split(X, np.cumsum([array.size for array in arrays])[:-1], axis=1)
    return {a.name: part.reshape(-1, *a.shape) for a, part in zip(arrays, parts, strict=True)}


def as_slice(columns: range) -> slice:
    """NumPy indexes by a slice without a copy."""
    return slice(columns.start, columns.stop, columns.step)
