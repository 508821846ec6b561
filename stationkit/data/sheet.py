"""What every file format's reader gives."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from stationkit.runtime.ops.base import Shape

CHUNK_CELLS = 1 << 21


@dataclass(frozen=True)
class Chunk:
    column: Callable[[int], Any]  # one of those asked for, as a NumPy or Arrow array
    place: Callable[[int], str]  # where one of its rows stands in the file, such as "line 7"
    # The cells of many columns in one such array, row by row. None where they are not stored so.
    cells: Callable[[Sequence[int]], Any] = lambda _columns: None


@dataclass(frozen=True)
class Sheet:
    width: int
    names: Sequence[str] | None
    read: Callable[[Sequence[int]], Iterator[Chunk]]
    label: int | None = None  # a last column that cannot be a feature
    index: int | None = None  # a first column that only counts the rows
    delimiter: str = ""
    shape: Callable[[int], Shape] = lambda _column: ()  # of what a column holds in each row


def row_place(first: int) -> Callable[[int], str]:
    return lambda row: f"row {first + row} (from 0)"
