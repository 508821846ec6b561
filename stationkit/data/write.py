"""Writing rows as they come. The file's name picks the format, and it appears only when whole."""

import csv
import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import BinaryIO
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

Columns = Mapping[str, Array]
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
    for number, chunk in enumerate(chunks):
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


def _records(chunk: Columns) -> Array:
    fields = [(name, column.dtype) for name, column in chunk.items()]
    return np.rec.fromarrays(list(chunk.values()), dtype=fields)


def _npy(file: BinaryIO, chunks: Iterator[Columns], _part: str) -> None:
    """NumPy leaves room in the header for the count of rows to grow."""
    first = _records(next(chunks))
    n_rows = 0
    header = npy.header_data_from_array_1_0(first)
    npy.write_array_header_2_0(file, header)
    for records in chain([first], map(_records, chunks)):
        file.write(records.astype(first.dtype, casting="safe").tobytes())
        n_rows += len(records)
    file.seek(0)
    npy.write_array_header_2_0(file, header | {"shape": (n_rows,)})


def _npz(file: BinaryIO, chunks: Iterator[Columns], part: str) -> None:
    records = np.concatenate(list(map(_records, chunks)))
    columns = {name: records[name] for name in records.dtype.names or ()}
    arrays = {part: records} if part else columns
    np.savez(file, allow_pickle=False, **arrays)


def _parquet(file: BinaryIO, chunks: Iterator[Columns], _part: str) -> None:
    from pyarrow import parquet

    tables = (pa.table(dict(chunk)) for chunk in chunks)
    first = next(tables)
    with parquet.ParquetWriter(file, first.schema) as writer:
        for table in chain([first], tables):
            writer.write_table(table)


def _root(file: BinaryIO, chunks: Iterator[Columns], part: str) -> None:
    import uproot

    first = next(chunks)
    texts = [name for name, column in first.items() if column.dtype.kind == "U"]
    types = {name: "string" if name in texts else column.dtype for name, column in first.items()}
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
