"""Any supported files as the rows that a model wants."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np

from stationkit.data import binary
from stationkit.data.cells import NumberReader
from stationkit.data.columns import Wanted, folded
from stationkit.data.features import FeatureReader, WhereInChunk
from stationkit.data.header import Header
from stationkit.data.lists import flat_rows, plain
from stationkit.data.selection import Selection, aligned, select
from stationkit.data.sheet import Chunk, Sheet
from stationkit.data.sources import expand, split_source
from stationkit.data.text import open_text
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, first_line
from stationkit.runtime.input_arrays import InputArray


def _open_json(path: Path, _part: str, _wanted: Wanted) -> Sheet:
    """The reader is chosen by the content. Only Auger's events have one."""
    from stationkit.training.muon import opendata

    way_out = "JSON is read only for such events; save rows as CSV, TSV, NumPy, Parquet or ROOT"
    try:
        content = json.loads(path.read_text(encoding="utf-8-sig"))
    except json.JSONDecodeError as error:
        raise StationkitError(
            f"{path} is not one JSON value ({error}), and so no Auger Open Data event. {way_out}"
        ) from error
    if not opendata.is_event(content):
        raise StationkitError(f"{path} is not an Auger Open Data event. {way_out}")
    columns = opendata.event_columns(content, path)
    return binary.of_columns(list(columns.values()), list(columns))


OPENERS: dict[str, Callable[[Path, str, Wanted], Sheet]] = {
    ".npy": binary.open_npy,
    ".npz": binary.open_npz,
    ".parquet": binary.open_parquet,
    ".pq": binary.open_parquet,
    ".root": binary.open_root,
    ".json": _open_json,
}
OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".h5", ".hdf5", ".gz", ".zip", ".pkl", ".feather")


@dataclass(frozen=True)
class FileRows:
    """Rows that follow each other in one file."""

    selection: Selection
    rows: range


@dataclass(frozen=True, eq=False)
class Table:
    X: Array
    names: Sequence[str] | None
    label: Array | None = None
    extra: dict[str, Array] = field(default_factory=dict)
    types: Sequence[np.dtype] = ()  # of the features in the files
    spans: Sequence[FileRows] = ()

    def as_stored(self) -> Array | dict[int, Array]:
        """The rows in the file's types, which decide how exactly a pipeline's steps compute."""
        if len(distinct := set(self.types)) < 2:
            return self.X.astype(next(iter(distinct), self.X.dtype), copy=False)
        return {i: self.X[:, i].astype(dtype) for i, dtype in enumerate(self.types)}

    def place(self, row: int) -> str:
        """The file that a row came from, and where it stands there."""
        for span in self.spans:
            if row < len(span.rows):
                return f"{span.selection.source}, row {span.rows[row]} (from 0)"
            row -= len(span.rows)
        raise IndexError(row)


def read_tables(
    sources: Sequence[str],
    wanted: Wanted,
    label: str | None = None,
    extra: Sequence[str] = (),
    features: Sequence[str] = (),
) -> Table:
    """The rows of several files or patterns, one after the other.

    `label` and `features` are names or indices; `extra` names columns to take too, if present.
    """
    chunks = list(read_chunks(sources, wanted, label, extra, features))
    types = zip(*{tuple(chunk.types) for chunk in chunks}, strict=True)
    return Table(
        np.concatenate([chunk.X for chunk in chunks]),
        next((chunk.names for chunk in chunks if chunk.names), None),
        None if label is None else _joined_labels(chunks),
        _joined_extras(chunks),
        [np.result_type(*set(dtypes)) for dtypes in types],
        [span for chunk in chunks for span in chunk.spans],
    )


def _joined_labels(chunks: Sequence[Table]) -> Array:
    labels = [np.asarray(chunk.label) for chunk in chunks]
    kinds = [_label_kind(each) for each in labels]
    y = np.concatenate(labels)
    # False and True are 0 and 1, and no other numbers.
    if len(set(kinds)) > 1 and ("text" in kinds or not np.isin(y, (0, 1)).all()):
        other = next(i for i, kind in enumerate(kinds) if kind != kinds[0])
        raise StationkitError(
            f"the labels are {kinds[0]} from {chunks[0].place(0)}, and {kinds[other]} from "
            f"{chunks[other].place(0)}; write them all in one way"
        )
    is_whole = y.dtype.kind == "f" and (y == np.rint(y)).all() and np.abs(y).max() < 2**53
    return y.astype(np.int64) if is_whole else y


def _label_kind(labels: Array) -> str:
    return {"U": "text", "b": "true or false"}.get(labels.dtype.kind, "numbers")


def _joined_extras(chunks: Sequence[Table]) -> dict[str, Array]:
    holders = {name: chunk for chunk in chunks for name in chunk.extra}
    for chunk in chunks:
        for name in holders.keys() - chunk.extra.keys():
            raise StationkitError(
                f"{chunk.spans[0].selection.source} lacks the column {name!r}, which "
                f"{holders[name].spans[0].selection.source} has; give all files the same columns"
            )
    return {name: np.concatenate([chunk.extra[name] for chunk in chunks]) for name in holders}


def read_chunks(
    sources: Sequence[str],
    wanted: Wanted,
    label: str | None = None,
    extra: Sequence[str] = (),
    features: Sequence[str] = (),
    *,
    every_row: bool = False,
) -> Iterator[Table]:
    """As `read_tables`, a part at a time. With `every_row`, an empty row is not passed over."""
    earlier: list[Selection] = []
    for source in expand(sources):
        with _named_errors(source):
            sheet = _open(source, wanted, every_row)
            selection = aligned(select(source, sheet, wanted, label, features), earlier, wanted)
            if selection not in earlier:
                earlier.append(selection)
            yield from _tables(sheet, selection, wanted, extra)


def _tables(
    sheet: Sheet, selection: Selection, wanted: Wanted, extra: Sequence[str]
) -> Iterator[Table]:
    present = {folded(name): i for i, name in enumerate(sheet.names or ())}
    extras = {name: present[folded(name)] for name in extra if folded(name) in present}
    labels = [] if selection.label is None else [selection.label]
    features = FeatureReader(selection.parts, wanted, NumberReader(sheet.delimiter))
    names = _usable_names(selection)
    n_rows = 0
    for chunk in sheet.read([*features.columns, *labels, *extras.values()]):
        where = partial(_where, selection.source, sheet, chunk)
        X, types = features.read(chunk, where)
        label = _labels(sheet, chunk, labels[0], features.numbers, where) if labels else None
        yield Table(
            X,
            names,
            label,
            {name: plain(chunk.column(i)) for name, i in extras.items()},
            types,
            [FileRows(selection, range(n_rows, n_rows + len(X)))],
        )
        n_rows += len(X)
    if not n_rows:
        raise StationkitError(f"{selection.source} has no rows")


def _labels(
    sheet: Sheet, chunk: Chunk, column: int, reader: NumberReader, where: WhereInChunk
) -> Array:
    cells = chunk.column(column)
    if shape := sheet.shape(column):
        cells = flat_rows(cells, shape, partial(where, column))[:, 0]
    return reader.labels(cells, partial(where, column))


def _usable_names(selection: Selection) -> list[str] | None:
    names = selection.feature_names
    return names if names and len(set(names)) == len(names) and all(names) else None


def arrays_in_files(sources: Sequence[str], label: str | None) -> list[InputArray]:
    """What each row of the first file holds beside its label."""
    source = next(iter(expand(sources)))
    with _named_errors(source):
        sheet = _open_again(source)
        columns = select(source, sheet, Wanted(), label, ()).features
        header = Header(source, sheet.names or [""] * sheet.width, sheet.shape)
        return [each.array for each in header.fields(set(columns) - {sheet.label})]


def row_labels(sources: Sequence[str]) -> list[str]:
    """The columns that the reader makes to tell rows apart, if it does so for all these files."""
    are_events = all(source.lower().endswith(".json") for source in expand(sources))
    return ["station"] if are_events else []


def column_names(sources: Sequence[str]) -> set[str]:
    """The names that any of the files has, folded."""
    names: set[str] = set()
    for source in expand(sources):
        with _named_errors(source):
            names.update(map(folded, _open_again(source).names or ()))
    return names


def _open_again(source: str) -> Sheet:
    """For a look at the columns of a file whose rows are read too."""
    if split_source(source)[0].is_fifo():
        raise StationkitError(f"{source} is a pipe, and is needed twice; save it as a file")
    return _open(source, Wanted(), every_row=False)


@contextmanager
def _named_errors(source: str) -> Iterator[None]:
    try:
        yield
    except (StationkitError, MemoryError):
        raise
    except UnicodeDecodeError as error:
        raise StationkitError(f"{source} is not text in UTF-8; save it as CSV in UTF-8") from error
    except OSError as error:
        raise StationkitError(
            f"cannot read {source}: {error.strerror or first_line(error)}"
        ) from error
    except Exception as error:  # a damaged file makes the binary readers raise almost anything
        raise StationkitError(
            f"{source} is damaged, or not what its name says: {first_line(error)}"
        ) from error


def _open(source: str, wanted: Wanted, every_row: bool) -> Sheet:
    path, part = split_source(source)
    suffix = path.suffix.lower()
    if suffix in OTHER_FORMATS:
        raise StationkitError(
            f"{source}: {suffix} files are not read; use CSV, TSV, NumPy, Parquet or ROOT"
        )
    if suffix in OPENERS:
        return OPENERS[suffix](path, part, wanted)
    return open_text(path, wanted, every_row)


def _where(source: str, sheet: Sheet, chunk: Chunk, position: int, row: int) -> str:
    name = f" ({sheet.names[position]})" if sheet.names else ""
    return f"{source}, {chunk.place(row)}, column {position + 1}{name}"
