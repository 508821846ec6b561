"""Any supported file as the rows that a model wants."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from stationkit.data import binary
from stationkit.data.cells import NumberReader, category_codes, plain
from stationkit.data.columns import Wanted, find, folded, is_index, listed
from stationkit.data.sheet import Chunk, Sheet
from stationkit.data.text import open_text
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, first_line


def _open_event(path: Path, _part: str) -> Sheet:
    from stationkit.training.muon.opendata import read_event

    columns = read_event(path)
    return binary.of_columns(list(columns.values()), list(columns))


OPENERS: dict[str, Callable[[Path, str], Sheet]] = {
    ".npy": binary.open_npy,
    ".npz": binary.open_npz,
    ".parquet": binary.open_parquet,
    ".pq": binary.open_parquet,
    ".root": binary.open_root,
    ".json": _open_event,
}
OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".h5", ".hdf5", ".gz", ".zip", ".pkl", ".feather")


@dataclass(frozen=True, eq=False)
class Table:
    X: Array
    names: Sequence[str] | None
    label: Array | None = None
    extra: dict[str, Array] = field(default_factory=dict)
    types: Sequence[np.dtype] = ()  # of the features in the file, unless it is text

    def as_stored(self) -> Array | dict[int, Array]:
        """The rows in the file's types, which decide how exactly a pipeline's steps compute."""
        if all(dtype == self.X.dtype for dtype in self.types):
            return self.X
        return {i: self.X[:, i].astype(dtype) for i, dtype in enumerate(self.types)}


def read_table(
    source: str, wanted: Wanted, label: str | None = None, extra: Sequence[str] = ()
) -> Table:
    """All rows. `label` is a name or an index; `extra` names columns to take too, if present."""
    return read_tables([source], wanted, label, extra)


def read_tables(
    sources: Sequence[str], wanted: Wanted, label: str | None = None, extra: Sequence[str] = ()
) -> Table:
    """The rows of several files, one after the other."""
    chunks = [chunk for source in sources for chunk in read_chunks(source, wanted, label, extra)]
    source = ", ".join(sources)
    labels = [chunk.label for chunk in chunks if chunk.label is not None]
    if len({each.dtype.kind == "U" for each in labels}) > 1:
        raise StationkitError(
            f"{source}: the labels are numbers in one part of the file and text in another"
        )
    y = np.concatenate(labels) if labels else None
    if (
        y is not None
        and y.dtype.kind == "f"
        and (y == np.rint(y)).all()
        and np.abs(y).max() < 2**53
    ):
        y = y.astype(np.int64)
    extras = {
        name: np.concatenate([chunk.extra[name] for chunk in chunks]) for name in chunks[0].extra
    }
    types = [np.result_type(*own) for own in zip(*(chunk.types for chunk in chunks), strict=False)]
    return Table(np.concatenate([chunk.X for chunk in chunks]), chunks[0].names, y, extras, types)


def read_chunks(
    source: str, wanted: Wanted, label: str | None = None, extra: Sequence[str] = ()
) -> Iterator[Table]:
    with _named_errors(source):
        sheet = _open(source, wanted)
        if (
            sheet.names_are_a_guess
            and wanted.names
            and not {*map(folded, sheet.names or ())} & {*map(folded, wanted.names)}
        ):
            sheet = replace(sheet, names=None)
        labels = [] if label is None else [_label_position(sheet, label, source)]
        features = _feature_positions(sheet, wanted, labels, source)
        present = {folded(name): i for i, name in enumerate(sheet.names or ())}
        extras = {name: present[folded(name)] for name in extra if folded(name) in present}
        names = _own_names(sheet, features)
        positions, reader, empty = (
            [*features, *labels, *extras.values()],
            NumberReader(sheet.delimiter),
            True,
        )
        special = {*wanted.categories, *wanted.unread}
        for chunk in sheet.read(positions):
            wheres = [partial(_where, source, sheet, chunk, position) for position in positions]
            numeric = [i for i in range(len(features)) if i not in special]
            columns = dict(
                zip(
                    numeric,
                    reader.chunk([chunk.columns[i] for i in numeric], [wheres[i] for i in numeric]),
                    strict=True,
                )
            )
            columns |= {
                i: _unread(chunk.columns[i], sheet.delimiter, wheres[i]) for i in wanted.unread
            }
            columns |= {
                i: category_codes(chunk.columns[i], own, wheres[i])
                for i, own in wanted.categories.items()
            }
            X = np.column_stack([columns[i] for i in range(len(features))])
            y = (
                reader.labels(chunk.columns[len(features)], wheres[len(features)])
                if labels
                else None
            )
            others = map(plain, chunk.columns[len(features) + len(labels) :])
            empty = False
            stored = [] if sheet.delimiter or wanted.categories else chunk.columns[: len(features)]
            types = [
                own.dtype if own.dtype.kind in "iuf" else X.dtype for own in map(plain, stored)
            ]
            yield Table(X, names, y, dict(zip(extras, others, strict=True)), types)
        if empty:
            raise StationkitError(f"{source} has no rows")


def _unread(cells: Any, delimiter: str, where: Callable[[int], str]) -> Array:
    try:
        return NumberReader(delimiter).chunk([cells], [where])[0]
    except StationkitError:
        return np.zeros(len(cells), np.float32)


def column_names(source: str) -> Sequence[str]:
    with _named_errors(source):
        return _open(source, Wanted()).names or ()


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


def split_source(source: str) -> tuple[Path, str]:
    """The file, and the tree or array in it that follows a colon."""
    match = re.fullmatch(r"(.+\.(?:root|npz)):(.+)", source, re.I)
    return (Path(match[1]), match[2]) if match else (Path(source), "")


def _open(source: str, wanted: Wanted) -> Sheet:
    path, part = split_source(source)
    suffix = path.suffix.lower()
    if suffix in OTHER_FORMATS:
        raise StationkitError(
            f"{source}: {suffix} files are not read; use CSV, TSV, NumPy, Parquet or ROOT"
        )
    return OPENERS[suffix](path, part) if suffix in OPENERS else open_text(path, wanted)


def _where(source: str, sheet: Sheet, chunk: Chunk, position: int, row: int) -> str:
    name = f" ({sheet.names[position]})" if sheet.names else ""
    return f"{source}, {chunk.place(row)}, column {position + 1}{name}"


def _label_position(sheet: Sheet, label: str, source: str) -> int:
    if re.fullmatch(r"-?\d+", label) and label not in (sheet.names or ()):
        # Parquet files hold a saved index last.
        width = sheet.width - bool(sheet.names and is_index(sheet.names[-1]))
        if not -width <= int(label) < width:
            raise StationkitError(
                f"{source} has {width} columns, counted from 0, so none is {label}"
            )
        return int(label) % width
    if sheet.names is None:
        raise StationkitError(
            f"{source} has no header, so the label {label!r} must be a column's index, from 0"
        )
    return find([label], sheet.names, source)[0]


def _feature_positions(sheet: Sheet, wanted: Wanted, labels: list[int], source: str) -> list[int]:
    if wanted.names and sheet.names and not _are_positions(sheet.names):
        positions = find(wanted.names, sheet.names, source)
        if set(labels) & set(positions):
            raise StationkitError(
                f"the label {sheet.names[labels[0]]!r} is one of the model's features"
            )
        return positions
    positions = [i for i in range(sheet.width) if i not in labels]
    if len(positions) != wanted.count:
        positions = [i for i in positions if not (sheet.names and is_index(sheet.names[i]))]
    for spare in (None if labels else sheet.label, None if sheet.names else sheet.index):
        if spare in positions and len(positions) > (wanted.count or len(positions)):
            positions.remove(spare)
    if not positions or wanted.count not in (None, len(positions)):
        has = f" ({listed([sheet.names[i] for i in positions])})" if sheet.names else ""
        hint = "; if one is the label, name it with --label" * (
            not labels and len(positions) - 1 == wanted.count
        )
        raise StationkitError(
            f"{source} has {len(positions)} columns of features{has}, and the model takes "
            f"{wanted.count or 'at least one'}{hint}"
        )
    return positions


def _are_positions(names: Sequence[str]) -> bool:
    own = [name for name in names if not is_index(name)]
    return own == [str(i) for i in range(len(own))]


def _own_names(sheet: Sheet, features: Sequence[int]) -> list[str] | None:
    if sheet.names is None or _are_positions(sheet.names):
        return None
    names = [sheet.names[i] for i in features]
    return names if len(set(names)) == len(names) and all(names) else None
