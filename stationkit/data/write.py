"""Writing rows as they come. The file's name picks the format, and it appears only when whole."""

import csv
import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO, BinaryIO
from zipfile import ZipFile

import numpy as np
import pyarrow as pa
from numpy.lib import format as npy
from pyarrow import csv as arrow_csv

from stationkit.data.read import OTHER_FORMATS
from stationkit.data.sources import split_source
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.files import replacing
from stationkit.runtime.spreadsheet import as_text

Columns = Mapping[str, Array]  # each of the shape [rows], or [rows, ...] for an array in each row
DEFAULT_TREE = "events"


def write_table(target: str | None, chunks: Iterable[Columns]) -> None:
    """Write to a file, or CSV to standard output."""
    if target in (None, "-"):
        return _text(sys.stdout.buffer, iter(chunks), ",")
    path, part = split_source(str(target))
    suffix = path.suffix.lower()
    if suffix in (*OTHER_FORMATS, ".json"):
        raise StationkitError(
            f"cannot write {suffix} files; use .csv, .tsv, .npy, .npz, .parquet or .root"
        )
    rows = iter(chunks)
    if suffix == ".root":
        _refuse_other_parts(path, [part or DEFAULT_TREE])
    elif suffix == ".npz":
        first = next(rows)
        rows = chain([first], rows)
        _refuse_other_parts(path, [part] if part else list(first))
    with replacing(path) as draft, draft.open("w+b" if suffix == ".root" else "wb") as file:
        if suffix in _WRITERS:
            return _WRITERS[suffix](file, rows, part)
        return _text(file, rows, "\t" if suffix == ".tsv" else ",")


def _refuse_other_parts(path: Path, written: Sequence[str]) -> None:
    """The whole file is replaced, so it may hold only what is written anew."""
    folders = {str(folder) for name in written for folder in PurePosixPath(name).parents}
    if others := _parts(path) - {*written, *folders}:
        raise StationkitError(
            f"{path} also holds {', '.join(sorted(others))}, which would be lost; write to a new "
            "file"
        )


def _parts(path: Path) -> set[str]:
    try:
        if not path.is_file() or not path.stat().st_size:
            return set()
        with path.open("rb") as file:
            if path.suffix.lower() == ".npz":
                return {name.removesuffix(".npy") for name in ZipFile(file).namelist()}
            import uproot

            return set(uproot.open(file).keys(cycle=False))
    except OSError as error:
        cause = error.strerror or "it is damaged, or not what its name says"
        raise StationkitError(f"cannot write {path}: {cause}") from error
    except Exception as error:  # a damaged file makes these readers raise almost anything
        raise StationkitError(
            f"{path} is damaged, or not what its name says; delete it, or write to a new file"
        ) from error


def _text(file: BinaryIO, chunks: Iterator[Columns], delimiter: str) -> None:
    for number, chunk in enumerate(map(_flattened, chunks)):
        if number == 0:  # Arrow would put every name in quotation marks
            header = io.StringIO()
            names = map(as_text, chunk)
            csv.writer(header, delimiter=delimiter, lineterminator="\n").writerow(names)
            file.write(header.getvalue().encode())
        columns = dict(chunk)
        quoting = "none"  # Arrow's "needed" quotes all text
        for name, column in chunk.items():
            if column.dtype.kind == "U":
                distinct, which = np.unique(column, return_inverse=True)
                columns[name] = pa.array([as_text(cell) for cell in distinct.tolist()]).take(which)
                if re.search(f'[{delimiter}"\r\n]', "".join(distinct)):
                    quoting = "needed"
        options = arrow_csv.WriteOptions(
            include_header=False, delimiter=delimiter, quoting_style=quoting, batch_size=1 << 14
        )
        arrow_csv.write_csv(pa.table(columns), file, options)


def _flattened(chunk: Columns) -> Columns:
    """A column for each element of an array, named like traces[0][17]."""
    return {
        name + "".join(f"[{i}]" for i in index): column[:, *index]
        for name, column in chunk.items()
        for index in np.ndindex(column.shape[1:])
    }


def _row_type(column: Array) -> np.dtype[np.generic]:
    return np.dtype((column.dtype, column.shape[1:]))


def _records(chunk: Columns) -> Array:
    fields = [(name, _row_type(column)) for name, column in chunk.items()]
    return np.rec.fromarrays(list(chunk.values()), dtype=fields)


def _npy_header(dtype: np.dtype[np.generic], n_rows: int, row_shape: Sequence[int] = ()) -> bytes:
    """Of one length for any count of rows. NumPy's own writers take only Latin-1 names."""
    descr = npy.dtype_to_descr(dtype)
    text = ascii({"descr": descr, "fortran_order": False, "shape": (n_rows, *row_shape)})
    start = npy.magic(2, 0)
    n_before = len(start) + 4
    n_longest = n_before + len(text) - len(str(n_rows)) + len(f"{2**64}\n")
    length = n_longest + -n_longest % npy.ARRAY_ALIGN - n_before
    return start + length.to_bytes(4, "little") + f"{text:<{length - 1}}\n".encode()


def _npy(file: BinaryIO, chunks: Iterator[Columns], _part: str) -> None:
    first = _records(next(chunks))
    n_rows = 0
    file.write(_npy_header(first.dtype, n_rows))
    for records in chain([first], map(_records, chunks)):
        file.write(records.astype(first.dtype, casting="safe").tobytes())
        n_rows += len(records)
    file.seek(0)
    file.write(_npy_header(first.dtype, n_rows))


def _npz(file: BinaryIO, chunks: Iterator[Columns], part: str) -> None:
    """An archive holds one whole array after another, so the chunks wait in a file beside it."""
    if part:
        chunks = ({part: _records(chunk)} for chunk in chunks)
    spooled: dict[str, _SpooledArray] = {}
    with TemporaryFile(dir=Path(file.name).parent) as spool, ZipFile(file, "w") as archive:
        for chunk in chunks:
            for name, column in chunk.items():
                spooled.setdefault(name, _SpooledArray(spool, column)).append(column)
        for name, array in spooled.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                array.save(member)


class _SpooledArray:
    """An array that grows by rows, whose pieces lie in a file that it shares with others."""

    def __init__(self, spool: IO[bytes], like: Array) -> None:
        self._spool = spool
        self._dtype = like.dtype
        self._row_shape = like.shape[1:]
        self._n_rows = 0
        self._pieces: list[tuple[int, int, np.dtype[np.generic]]] = []

    def append(self, rows: Array) -> None:
        self._dtype = np.result_type(self._dtype, rows.dtype)  # later text may be longer
        self._n_rows += len(rows)
        self._pieces.append((self._spool.tell(), rows.nbytes, rows.dtype))
        self._spool.write(rows.tobytes())

    def save(self, file: IO[bytes]) -> None:
        file.write(_npy_header(self._dtype, self._n_rows, self._row_shape))
        for offset, n_bytes, dtype in self._pieces:
            self._spool.seek(offset)
            piece = np.frombuffer(self._spool.read(n_bytes), dtype)
            file.write(piece.astype(self._dtype).tobytes())


def _nested_lists(column: Array) -> pa.Array:
    values = pa.array(column.ravel())
    for size in reversed(column.shape[1:]):
        values = pa.FixedSizeListArray.from_arrays(values, size)
    return values


def _parquet(file: BinaryIO, chunks: Iterator[Columns], _part: str) -> None:
    from pyarrow import parquet

    tables = (pa.table({name: _nested_lists(chunk[name]) for name in chunk}) for chunk in chunks)
    first = next(tables)
    with parquet.ParquetWriter(file, first.schema) as writer:
        for table in chain([first], tables):
            writer.write_table(table)


def _root(file: BinaryIO, chunks: Iterator[Columns], part: str) -> None:
    import uproot

    first = next(chunks)
    texts = [name for name, column in first.items() if column.dtype.kind == "U"]
    types = {name: "string" if name in texts else _row_type(first[name]) for name in first}
    with uproot.recreate(file) as root:
        tree = root.mktree(part or DEFAULT_TREE, types)
        for chunk in chain([first], chunks):
            tree.extend({**chunk, **{name: chunk[name].tolist() for name in texts}})


_WRITERS: dict[str, Callable[[BinaryIO, Iterator[Columns], str], None]] = {
    ".npy": _npy,
    ".npz": _npz,
    ".parquet": _parquet,
    ".pq": _parquet,
    ".root": _root,
}
