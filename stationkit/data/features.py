"""The selected columns of a file as rows of floats, a chunk at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from stationkit.data.cells import NumberReader, as_floats
from stationkit.data.columns import Wanted, category_codes
from stationkit.data.header import Part, merged
from stationkit.data.lists import Where, flat_rows, plain
from stationkit.data.sheet import Chunk
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.input_arrays import as_slice

WhereInChunk = Callable[[int, int], str]  # for a column and a row


class FeatureReader:
    """For one file. An array is read as a whole, and never number by number."""

    def __init__(self, parts: Sequence[Part], wanted: Wanted, numbers: NumberReader) -> None:
        self._parts = merged(parts, wanted.categories)
        self._shapes = {part.column: part.shape for part in parts}
        self._wanted = wanted
        self.columns = list(self._shapes)
        self.numbers = numbers

    def read(self, chunk: Chunk, where: WhereInChunk) -> tuple[Floats, list[np.dtype]]:
        """The rows, and each feature's type in the file."""
        wanted = self._wanted
        is_typed = not (self.numbers.delimiter or wanted.categories)
        may_hold_text = wanted.categories or wanted.unread
        cells = None if may_hold_text else chunk.cells(self.columns)
        if cells is not None:
            X = self._all_at_once(cells, where)
            return X, [_stored_type(cells, X) if is_typed else X.dtype] * X.shape[1]
        stored = self._stored(chunk, where)
        X = np.column_stack(self._floats(stored, where))
        if not is_typed:
            return X, [X.dtype] * X.shape[1]
        types = []
        for place, part in self._parts.items():
            types += [_stored_type(stored[place], X)] * len(part.cells)
        return X, types

    def _all_at_once(self, cells: Any, where: WhereInChunk) -> Floats:
        width = len(self.columns)
        wheres = [lambda at: where(self.columns[at % width], at // width)]
        return self.numbers.chunk([cells], wheres)[0].reshape(-1, width)

    def _stored(self, chunk: Chunk, where: WhereInChunk) -> dict[int, Any]:
        """Each part's cells, by its place in the row."""
        held = {
            i: flat_rows(chunk.column(i), shape, partial(where, i)) if shape else chunk.column(i)
            for i, shape in self._shapes.items()
        }
        return {
            place: held[part.column][:, as_slice(part.cells)] if part.shape else held[part.column]
            for place, part in self._parts.items()
        }

    def _floats(self, stored: dict[int, Any], where: WhereInChunk) -> list[Floats]:
        wanted = self._wanted
        wheres = {place: partial(where, part.column) for place, part in self._parts.items()}
        floats = {}
        for place, cells in stored.items():
            if place in wanted.categories:
                names = plain(cells).ravel()
                floats[place] = category_codes(names, wanted.categories[place], wheres[place])
            elif self._parts[place].shape:
                floats[place] = as_floats(cells)
            elif place in wanted.unread:
                floats[place] = _unread(cells, self.numbers.delimiter, wheres[place])
        rest = [place for place in stored if place not in floats]
        parsed = self.numbers.chunk([stored[i] for i in rest], [wheres[i] for i in rest])
        floats.update(zip(rest, parsed, strict=True))
        return [floats[place] for place in stored]


def _stored_type(cells: Any, X: Floats) -> np.dtype:
    dtype = plain(cells).dtype
    return dtype if dtype.kind in "iuf" else X.dtype


def _unread(cells: Any, delimiter: str, where: Where) -> Array:
    try:
        return NumberReader(delimiter).chunk([cells], [where])[0]
    except StationkitError:
        return np.zeros(len(cells), np.float32)
