"""Columns whose rows hold lists, as Arrow, uproot and pandas give them, made into arrays."""

from collections.abc import Callable
from math import prod
from statistics import mode
from typing import Any

import numpy as np

from stationkit.runtime.arrays import Array, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.ops.base import Shape

Where = Callable[[int], str]  # names file, line and column for a row of a chunk
NO_LIST = -1  # in place of a length
HEAD_ROWS = 32  # that tell a column's shape


def plain(column: Any) -> Array:
    if isinstance(column, np.ndarray):
        return column
    return np.asarray(column.to_numpy(zero_copy_only=False))


def row_shape(column: Any) -> Shape:
    """That of most of the first rows, so that an odd first row is the one to be blamed."""
    if _is_regular(column):
        return tuple(column.shape[1:])
    head = column[:HEAD_ROWS]
    lengths = [length for length in _lengths(head).tolist() if length != NO_LIST]
    return (mode(lengths), *row_shape(_items(head))) if lengths else ()


def flat_rows(column: Any, shape: Shape, where: Where) -> Array:
    """[rows, numbers], from a column that must hold an array of this shape in every row."""
    n_rows = len(column)
    for axis, length in enumerate(shape):
        if _is_regular(column) and column.shape[1:] == shape[axis:]:
            break
        lengths = _lengths(column)
        if len(wrong := np.flatnonzero(lengths != length)):
            row, *inner = np.unravel_index(wrong[0], (n_rows, *shape[:axis]))
            raise StationkitError(f"{where(int(row))}: {_fault(inner, lengths[wrong[0]], length)}")
        column = _items(column)
    values = plain(column)
    if values.dtype.kind == "O":
        values = _numbers(values.ravel(), lambda at: where(at // prod(shape)))
    if values.dtype.kind not in "biuf":
        raise StationkitError(f"{where(0)}: the array holds {values.dtype}, and no real numbers")
    return values.reshape(n_rows, prod(shape))


def _fault(inner: list[Any], found: int, usual: int) -> str:
    what = "the list" + (f" at {''.join(f'[{i}]' for i in inner)}" if inner else "")
    cause = "is missing" if found == NO_LIST else f"has {found:,} items"
    return (
        f"{what} {cause}, where others have {usual:,}; a model's input has one shape, so pad or "
        "cut the lists, or remove such rows"
    )


def _numbers(values: Array, where: Where) -> Array:
    """None is a missing number."""
    for at, value in enumerate(values):
        if value is not None and not isinstance(value, int | float | np.number | np.bool_):
            raise StationkitError(f"{where(at)}: {str(value)[:40]!r} in the list is not a number")
    return values.astype(np.float64)


def _is_regular(column: Any) -> bool:
    return isinstance(column, np.ndarray) and (column.ndim > 1 or column.dtype.kind != "O")


def _length(cell: Any) -> int:
    is_list = hasattr(cell, "__len__") and getattr(cell, "ndim", None) != 0
    return len(cell) if is_list and not isinstance(cell, str | bytes | dict) else NO_LIST


def _lengths(column: Any) -> Ints:
    if hasattr(column, "value_lengths"):
        return plain(column.value_lengths().fill_null(NO_LIST))
    if not isinstance(column, np.ndarray):
        return np.full(len(column), NO_LIST)
    if _is_regular(column):
        return np.full(len(column), column.shape[1] if column.ndim > 1 else NO_LIST)
    return np.fromiter(map(_length, column), int, len(column))


def _items(column: Any) -> Any:
    """Those of all the lists, one after the other."""
    if not isinstance(column, np.ndarray):
        return column.flatten()
    if column.ndim > 1:
        return column.reshape(len(column) * column.shape[1], *column.shape[2:])
    filled = (cell for cell in column if _length(cell) > 0)
    lists = [np.asarray(cell) if hasattr(cell, "__array__") else cell for cell in filled]
    if lists and all(_is_regular(each) and each.ndim == 1 for each in lists):
        return np.concatenate(lists)
    return np.fromiter((item for each in lists for item in each), object)
