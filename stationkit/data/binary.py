"""NumPy, Parquet and ROOT files."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from stationkit.data.columns import Wanted
from stationkit.data.lists import HEAD_ROWS, row_shape
from stationkit.data.sheet import CHUNK_CELLS, Chunk, Sheet, row_place
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, listed
from stationkit.runtime.ops.base import Shape

FEWEST_ROWS = 128  # in a chunk, so that the work for each column is spread over many
_LISTS = (pa.types.is_list, pa.types.is_large_list, pa.types.is_fixed_size_list)


def _chunk_rows(shapes: Iterable[Shape]) -> int:
    n_cells = sum(map(prod, shapes))
    return max(FEWEST_ROWS, CHUNK_CELLS // max(n_cells, 1))


def of_columns(
    arrays: Sequence[Array], names: Sequence[str] | None, label: int | None = None
) -> Sheet:
    def shape(column: int) -> Shape:
        return arrays[column].shape[1:]

    def read(columns: Sequence[int]) -> Iterator[Chunk]:
        size = _chunk_rows(map(shape, columns))
        for first in range(0, len(arrays[0]), size):
            parts = {i: arrays[i][first : first + size] for i in columns}
            yield Chunk(parts.__getitem__, row_place(first))

    return Sheet(len(arrays), names, read, label=label, shape=shape)


def _of_matrix(X: Array, y: Array | None = None) -> Sheet:
    """Its columns are taken all at once. The labels are one more."""
    width = X.shape[1]

    def column(rows: slice, i: int) -> Array:
        return y[rows] if y is not None and i == width else X[rows, i]

    def cells(rows: slice, columns: Sequence[int]) -> Array | None:
        return None if width in columns else X[rows].take(columns, axis=1).ravel()

    def read(_columns: Sequence[int]) -> Iterator[Chunk]:
        size = _chunk_rows([(width,)])
        for first in range(0, len(X), size):
            rows = slice(first, first + size)
            yield Chunk(partial(column, rows), row_place(first), partial(cells, rows))

    return Sheet(width, None, read) if y is None else Sheet(width + 1, None, read, label=width)


def _of_array(array: Array, path: Path, wanted: Wanted) -> Sheet:
    if array.dtype.names and array.ndim == 1:
        return of_columns([array[name] for name in array.dtype.names], array.dtype.names)
    if array.ndim < (1 if wanted.count == 1 else 2) or 0 in array.shape[1:] or array.dtype.names:
        raise StationkitError(
            f"{path} has the shape {array.shape}; it must be (rows, columns), or (rows, ...) for "
            "an input that has a shape"
        )
    return _of_matrix(array) if array.ndim == 2 else of_columns([array], None)


def open_npy(path: Path, _part: str, wanted: Wanted) -> Sheet:
    return _of_array(np.asarray(np.load(path, mmap_mode="r")), path, wanted)


def open_npz(path: Path, part: str, wanted: Wanted) -> Sheet:
    """One array for each column, or one of all rows: the only one, the one named, or X (with y)."""
    inputs = [array.name for array in wanted.arrays]
    with np.load(path) as file:
        names = list(file)
        has_inputs = bool(inputs) and set(inputs) <= set(names) and inputs != ["X"]
        if not (part or has_inputs) and "X" in names and (X := file["X"]).ndim > 1:
            return _of_x_and_y(X, _labels(file["y"], len(X), path) if "y" in names else None)
        arrays = {name: file[name] for name in names if name == part or not part}
    if part and arrays:
        return _of_array(arrays[part], path, wanted)
    if len(arrays) == 1 and ((only := arrays[names[0]]).ndim == 2 or only.dtype.names):
        return _of_array(only, path, wanted)
    if has_inputs and not part:  # then others, such as the bins' times, need not be columns
        n_rows = arrays[inputs[0]].shape[:1]
        arrays = {n: each for n, each in arrays.items() if each.shape[:1] == n_rows or n in inputs}
    lengths = {array.shape[:1] for array in arrays.values()}
    if len(lengths) != 1 or () in lengths:
        raise StationkitError(
            f"{path} holds {listed(names)}, which are not columns of one length; name the array "
            f"of rows, as {path}:NAME"
        )
    return of_columns(list(arrays.values()), list(arrays))


def _of_x_and_y(X: Array, y: Array | None) -> Sheet:
    if X.ndim == 2:
        return _of_matrix(X, y)
    return of_columns([X], ["X"]) if y is None else of_columns([X, y], ["X", "y"], label=1)


def _labels(y: Array, n_rows: int, path: Path) -> Array:
    if y.shape not in ((n_rows,), (n_rows, 1)):
        raise StationkitError(
            f"{path}: y has the shape {y.shape}, and must hold one label for each of the "
            f"{n_rows:,} rows of X; to read X alone, name it as {path}:X"
        )
    return y.reshape(n_rows)


def open_parquet(path: Path, _part: str, _wanted: Wanted) -> Sheet:
    from pyarrow import parquet

    file = parquet.ParquetFile(path)
    names, types = file.schema_arrow.names, file.schema_arrow.types

    @cache
    def shape(column: int) -> Shape:
        if not any(is_kind(types[column]) for is_kind in _LISTS):
            return ()
        head = next(file.iter_batches(HEAD_ROWS, columns=[names[column]]), None)
        return () if head is None else row_shape(head[names[column]])

    def read(columns: Sequence[int]) -> Iterator[Chunk]:
        first = 0
        wanted = [names[i] for i in set(columns)]
        for batch in file.iter_batches(_chunk_rows(map(shape, columns)), columns=wanted):
            yield Chunk({i: batch[names[i]] for i in columns}.__getitem__, row_place(first))
            first += len(batch)

    return Sheet(len(names), names, read, shape=shape)


def open_root(path: Path, part: str, _wanted: Wanted) -> Sheet:
    import uproot

    file = uproot.open(path.open("rb"))  # given a name, uproot would also open a URL
    trees = file.keys(filter_classname=["TTree", "TNtuple*", "*RNTuple"], cycle=False)
    if (part or len(trees) != 1) and part.split(";")[0] not in trees:
        raise StationkitError(
            f"{path} holds the trees {listed(trees) or '(none)'}; name one, as {path}:TREE"
        )
    tree: Any = file[part or trees[0]]
    names = list(tree.keys())

    def entries(column: int, first: int, count: int) -> Any:
        return tree[names[column]].array(library="np", entry_start=first, entry_stop=first + count)

    @cache
    def shape(column: int) -> Shape:
        try:
            return row_shape(entries(column, 0, HEAD_ROWS))
        except Exception:  # a branch of objects, which matters only if it is then chosen and read
            return ()

    def read(columns: Sequence[int]) -> Iterator[Chunk]:
        size = _chunk_rows(map(shape, columns))
        widest = tree[names[max(columns, key=lambda column: prod(shape(column)))]]
        for first, end in pairwise(_whole_baskets(tree, widest, size)):
            arrays = {i: entries(i, first, end - first) for i in columns}
            for at in range(0, end - first, size):
                parts = {i: array[at : at + size] for i, array in arrays.items()}
                yield Chunk(parts.__getitem__, row_place(first + at))

    return Sheet(len(names), names, read, shape=shape)


def _whole_baskets(tree: Any, branch: Any, size: int) -> list[int]:
    """Where reads of so many entries or more start and end. Any part of a basket costs it all."""
    clusters = (cluster.num_first_entry for cluster in getattr(tree, "cluster_summaries", ()))
    ends = [0]
    for start in getattr(branch, "entry_offsets", clusters):
        if ends[-1] + size <= start < tree.num_entries:
            ends.append(int(start))
    return [*ends, tree.num_entries] if tree.num_entries else []
