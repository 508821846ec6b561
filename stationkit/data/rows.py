"""Arrays, DataFrames, mappings and tuples as a model's rows."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from stationkit.data.columns import Wanted, category_codes
from stationkit.data.header import Field, Header, Part, merged, names_of, parts_of
from stationkit.data.inputs import arrays_text, by_name, check_shape, input_fields
from stationkit.data.lists import flat_rows, row_shape
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, listed
from stationkit.runtime.input_arrays import InputArray, as_slice


def as_rows(X: Any, wanted: Wanted) -> Array:
    """C-contiguous float32 or float64 rows of the wanted columns. It copies only if it must."""
    try:
        rows = _flattened(X, wanted)
        if rows.dtype.kind not in "biufO":
            raise ValueError(f"their type is {rows.dtype}")
        single = rows.dtype.kind == "f" and rows.itemsize <= 4
        rows = np.ascontiguousarray(rows, np.float32 if single else np.float64)
    except (TypeError, ValueError) as error:
        raise StationkitError(f"the rows are not a table of numbers: {error}") from error
    if rows.ndim != 2 or wanted.count not in (None, rows.shape[1]):
        raise StationkitError(_other_shape(rows.shape, wanted))
    return rows


def _other_shape(shape: tuple[int, ...], wanted: Wanted) -> str:
    if len(wanted.arrays) > 1:
        return (
            f"the rows have the shape {shape}, and the model takes {arrays_text(wanted.arrays)}; "
            f"give a mapping by those names, a tuple in that order, or flat rows of {wanted.count}"
        )
    if wanted.arrays:
        return (
            f"the rows have the shape {shape}, and the model takes {arrays_text(wanted.arrays)}, "
            f"or flat rows of {wanted.count}; put a single row in a list"
        )
    if len(shape) == 2:
        return f"the rows have {shape[1]} columns, and the model takes {wanted.count}"
    way_out = "put a single row in a list" if len(shape) < 2 else "flatten each as in training"
    return f"the rows have the shape {shape}, not (rows, {wanted.count}); {way_out}"


def _flattened(X: Any, wanted: Wanted) -> Array:
    if _has_keys(X):
        return _Keyed(X, wanted).rows()
    if hasattr(X, "toarray"):
        return _from_sparse(X, wanted.absent)
    if _is_one_for_each_input(X, wanted):
        return _side_by_side(_of_inputs(X, wanted.arrays))
    if len(wanted.arrays) != 1:
        return _unmasked(X)
    values = _as_column(X)
    if values.ndim > 2 or (values.ndim == 1 and row_shape(values)):
        return _of_input(values, wanted.arrays[0], "the rows have")
    return values


def _unmasked(X: Any) -> Array:
    if hasattr(type(X), "detach"):  # a PyTorch tensor, which may have a gradient or be on a GPU
        X = X.detach().cpu()
    return np.ma.filled(X.astype(np.float64), np.nan) if np.ma.isMaskedArray(X) else np.asarray(X)


def _as_column(X: Any) -> Array:
    """Lists of unequal lengths stay lists, so that the odd one can be named."""
    try:
        return np.atleast_1d(_unmasked(X))
    except ValueError:
        return np.fromiter(X, object)


def _is_one_for_each_input(X: Any, wanted: Wanted) -> bool:
    """As against a list of flat rows, whose items are numbers."""
    if len(wanted.arrays) < 2 or not isinstance(X, tuple | list):
        return False
    return any(row_shape(_as_column(each)) for each in X[: len(wanted.arrays)])


def _of_inputs(X: Sequence[Any], arrays: Sequence[InputArray]) -> list[Array]:
    if len(X) != len(arrays):
        raise StationkitError(
            f"the model takes {len(arrays)} arrays, and not {len(X)}: {arrays_text(arrays)}"
        )
    return [
        _of_input(_as_column(each), array, f"array {i} (from 0) has")
        for i, (each, array) in enumerate(zip(X, arrays, strict=True))
    ]


def _of_input(values: Array, array: InputArray, subject: str) -> Array:
    shape = row_shape(values)
    check_shape(shape, array, subject)
    return flat_rows(values, shape, lambda row: f"row {row}, input {array.name!r}")


def _side_by_side(blocks: list[Array]) -> Array:
    if len(lengths := list(dict.fromkeys(map(len, blocks)))) > 1:
        raise StationkitError(f"the columns have different numbers of rows: {listed(lengths)}")
    is_whole = len(blocks) == 1 and blocks[0].ndim == 2
    return blocks[0] if is_whole else np.column_stack(blocks)


def _from_sparse(X: Any, absent: float | None) -> Array:
    if absent is None:
        raise StationkitError(
            "XGBoost takes an entry that a sparse matrix leaves out as missing, and this "
            "pipeline's steps may take it as 0. Train it on dense rows, and give it dense rows"
        )
    values: Array = X.toarray()
    if absent == 0:
        return values
    stored = np.zeros(values.shape, bool)
    stored[X.tocoo().coords] = True
    return np.where(stored, values, absent)


def is_frame(X: Any) -> bool:
    return hasattr(X, "columns") and hasattr(X, "__getitem__")


def arrays_in(X: Any) -> list[InputArray]:
    """What each row holds. The arrays of a tuple, and a bare array, have no names."""
    if _has_keys(X):
        header = _Keyed(X, Wanted()).header
        return [field.array for field in header.fields(range(len(header.names)))]
    if hasattr(X, "toarray"):
        return [InputArray("", X.shape[1:])]
    are_several = isinstance(X, tuple) and any(row_shape(_as_column(each)) for each in X)
    return [InputArray("", row_shape(_as_column(each))) for each in (X if are_several else [X])]


def frame_names(X: Any, wanted: Wanted) -> list[str] | None:
    """A DataFrame's names for the wanted columns, unless they are only positions."""
    if is_frame(X) and (table := _Keyed(X, wanted)).is_named:
        return names_of(table.fields)
    return None


def narrow_types(X: Any, wanted: Wanted) -> dict[int, np.dtype]:
    """The columns whose type NumPy does not widen to float64 when it computes."""
    if _has_keys(X):
        types = _Keyed(X, wanted).types()
    else:
        types = [getattr(X, "dtype", np.dtype(np.float64))] * (wanted.count or 0)
    if all(dtype == np.float32 for dtype in types):
        return {}  # as_rows keeps that type
    return {
        i: dtype
        for i, dtype in enumerate(types)
        if isinstance(dtype, np.dtype)
        and dtype.kind in "iuf"
        and np.promote_types(dtype, np.float32) == np.float32
    }


def _has_keys(X: Any) -> bool:
    """Whether columns are taken by key: a mapping, a DataFrame or a structured array."""
    return isinstance(X, Mapping) or is_frame(X) or bool(_record_names(X))


def _record_names(X: Any) -> Sequence[str]:
    return getattr(getattr(X, "dtype", None), "names", None) or ()


class _Keyed:
    """A table whose columns are taken by key."""

    def __init__(self, table: Any, wanted: Wanted) -> None:
        self._table = table
        self._wanted = wanted
        self._values: dict[int, Array] = {}
        if isinstance(table, Mapping):
            self._keys = list(table)
        else:
            self._keys = list(_record_names(table) or getattr(table, "column_names", table.columns))
        self.is_named = any(isinstance(key, str) for key in self._keys)

    @cached_property
    def header(self) -> Header:
        names = [str(key) if self.is_named else "" for key in self._keys]
        return Header("the table", names, lambda column: row_shape(self._held(column)))

    @cached_property
    def fields(self) -> list[Field]:
        header = self.header
        if self._wanted.arrays:
            return self._inputs(header)
        if self._wanted.names is not None and self.is_named:
            return header.find(self._wanted.names)
        return list(map(header.whole, range(len(self._keys))))

    def _inputs(self, header: Header) -> list[Field]:
        """An array is taken by its name alone, which a caller in Python is free to choose."""
        wanted, columns = self._wanted, range(len(self._keys))
        if self.is_named and any(header.size([column]) > 1 for column in columns):
            found = zip(wanted.arrays, by_name(header, wanted), strict=True)
            if lacking := [array for array, fields in found if fields is None]:
                raise StationkitError(
                    f"the table lacks the input {arrays_text(lacking)}; it has {listed(self._keys)}"
                )
        return input_fields(header, wanted, columns, partial(_all_of, header))

    def rows(self) -> Array:
        wanted = self._wanted
        parts = merged(parts_of(self.fields), wanted.categories)
        return _side_by_side([self._block(part, place) for place, part in parts.items()])

    def types(self) -> list[np.dtype]:
        return [self._held(part.column).dtype for part in parts_of(self.fields) for _ in part.cells]

    def _held(self, column: int) -> Array:
        if column not in self._values:
            self._values[column] = _as_column(self._table[self._keys[column]])
        return self._values[column]

    def _block(self, part: Part, place: int) -> Array:
        key, values = self._keys[part.column], self._held(part.column)
        where = partial(_cell, key)
        if part.shape:
            values = flat_rows(values, part.shape, where)[:, as_slice(part.cells)]
        if place in self._wanted.categories:
            return category_codes(values.ravel(), self._wanted.categories[place], where)
        if values.dtype.kind in "biuf":
            return values
        if place in self._wanted.unread:
            return np.zeros(len(values), np.float32)
        return _numbers(self._table[key], values, key)


def _cell(key: Any, row: int) -> str:
    return f"row {row}, column {key!r}"


def _all_of(header: Header, columns: list[int], count: int) -> list[int]:
    if (size := header.size(columns)) != count:
        raise StationkitError(f"the rows have {size} columns, and the model takes {count}")
    return columns


def _numbers(column: Any, values: Array, key: Any) -> Array:
    try:
        if values.dtype.kind != "O":
            return values.astype(np.float64, casting="safe")
        if hasattr(column, "iloc"):  # only pandas converts its own mark for a missing value
            return np.asarray(column.to_numpy(np.float64, na_value=np.nan))
        return values.astype(np.float64)
    except (TypeError, ValueError) as error:
        raise StationkitError(f"the column {key!r} does not hold numbers: {error}") from error
