"""NumPy, Parquet and ROOT files."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from stationkit.data.columns import listed
from stationkit.data.sheet import CHUNK_CELLS, Chunk, Sheet, row_place
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError


def _chunk_rows(columns: Sequence[int]) -> int:
    return max(1, CHUNK_CELLS // len(columns))


def of_columns(
    arrays: Sequence[Array], names: Sequence[str] | None, label: int | None = None
) -> Sheet:
    def read(columns: Sequence[int]) -> Iterator[Chunk]:
        size = _chunk_rows(columns)
        for first in range(0, len(arrays[0]), size):
            yield Chunk([arrays[i][first : first + size] for i in columns], row_place(first))

    return Sheet(len(arrays), names, read, label=label)


def _of_array(array: Array, path: Path) -> Sheet:
    if array.dtype.names:
        return of_columns([array[name] for name in array.dtype.names], array.dtype.names)
    if array.ndim != 2 or not array.shape[1]:
        raise StationkitError(f"{path} has the shape {array.shape}; it must be (rows, columns)")
    return of_columns(list(array.T), None)


def open_npy(path: Path, _part: str) -> Sheet:
    return _of_array(np.load(path, mmap_mode="r"), path)


def open_npz(path: Path, part: str) -> Sheet:
    """One array for each column, or one of all rows: the only one, the one named, or X (with y)."""
    with np.load(path) as file:
        names = list(file)
        if not part and "X" in names and (X := file["X"]).ndim == 2:
            y = [_labels(file["y"], len(X), path)] if "y" in names else []
            return of_columns([*X.T, *y], None, label=X.shape[1] if y else None)
        arrays = [file[name] for name in names if name == part or not part]
    if len(arrays) == 1 and (part or arrays[0].ndim == 2 or arrays[0].dtype.names):
        return _of_array(arrays[0], path)
    if not arrays or any(array.ndim != 1 or len(array) != len(arrays[0]) for array in arrays):
        raise StationkitError(
            f"{path} holds {listed(names)}; name the array of rows, as {path}:NAME"
        )
    return of_columns(arrays, names)


def _labels(y: Array, n_rows: int, path: Path) -> Array:
    if y.shape not in ((n_rows,), (n_rows, 1)):
        raise StationkitError(
            f"{path}: y has the shape {y.shape}, and must hold one label for each of the "
            f"{n_rows:,} rows of X; to read X alone, name it as {path}:X"
        )
    return y.reshape(n_rows)


def open_parquet(path: Path, _part: str) -> Sheet:
    from pyarrow import parquet

    file = parquet.ParquetFile(path)
    names = file.schema_arrow.names

    def read(columns: Sequence[int]) -> Iterator[Chunk]:
        first = 0
        wanted = [names[i] for i in set(columns)]
        for batch in file.iter_batches(_chunk_rows(columns), columns=wanted):
            yield Chunk([batch[names[i]] for i in columns], row_place(first))
            first += len(batch)

    return Sheet(len(names), names, read)


def open_root(path: Path, part: str) -> Sheet:
    import uproot

    file = uproot.open(path.open("rb"))  # given a name, uproot would also open a URL
    trees = file.keys(filter_classname=["TTree", "TNtuple*", "*RNTuple"], cycle=False)
    if (part or len(trees) != 1) and part.split(";")[0] not in trees:
        raise StationkitError(
            f"{path} holds the trees {listed(trees) or '(none)'}; name one, as {path}:TREE"
        )
    tree: Any = file[part or trees[0]]
    names = list(tree.keys())

    def read(columns: Sequence[int]) -> Iterator[Chunk]:
        size = _chunk_rows(columns)
        for first in range(0, tree.num_entries, size):
            span = {"entry_start": first, "entry_stop": first + size}
            arrays = [tree[names[i]].array(library="np", **span) for i in columns]
            yield Chunk(arrays, row_place(first))

    return Sheet(len(names), names, read)
